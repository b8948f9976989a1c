//! What a teaching page shows on the board, and the names that its words may use for what is shown.

use serde::Deserialize;

use super::script::{Script, Slots};
use crate::explain::{self, Highlight, LinkKind, Narrator, Role, WalkOptions};
use crate::grid::{Board, Candidate, CandidateSet, Digit, Region};
use crate::practice::pattern;
use crate::step::{Form, Node, StrongLink, Truth};

/// Every figure fills `{digit}` (what the step concludes on), `{targets}`, `{target}` (the first of them), `{result}` (`removes the 3
/// in r1c2`) and `{cells}` (those of the pattern).
/// For a chain it fills the cells `{start}` and `{end}` and the candidates `{first}` and
/// `{last}`. While a chain is followed, `{on}` is the candidate that has been reached, `{now}` is its cell, and `{off}`
/// says that the next is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Figure {
    Board,
    /// The digit's candidates.
    Digit,
    /// The digit's candidates and strong links, as the trainer's focus shows them.
    Focus,
    /// The cells with two candidates.
    Bivalue,
    /// The pattern, without its conclusions.
    Pattern,
    /// The pattern with its conclusions.
    Result,
    /// Only the chain's strong links.
    Links,
    /// The chain's first strong link, from which it is then followed.
    Start,
    /// The same, with all that the start sees in pink from now on.
    Watch,
    /// The whole chain, from its start OFF to its end ON.
    Chain,
    /// The chain, with its two ends marked as "one of these".
    Ends,
    /// The chain as a loop through its first target, which is supposed ON.
    Closed,
    /// A perfect loop in its second state.
    Flipped,
    /// A strong link of the pattern in `{region}`, on the digit `{x}`, between `{a}` and `{b}`.
    Strong,
    /// The same, with `{a}` OFF.
    StrongOff,
    /// A weak link in `{region}` between `{a}` and `{b}`, where `{c}` is the one other place for the digit.
    Weak,
}

/// Two places for a digit in a region, and the third if there is one.
pub struct Pair {
    pub region: Region,
    pub a: Candidate,
    pub b: Candidate,
    pub third: Option<Candidate>,
}

impl Pair {
    /// Two of a region's three places, which no other region holds alone.
    pub fn weak(board: &Board, digit: Digit) -> Option<Self> {
        board.layout().regions().find_map(|region| {
            let places: Vec<Candidate> = Truth::Region(region, digit).candidates(board).iter().collect();
            let [a, b, c] = places.try_into().ok()?;
            Truth::of_pair(board, a, b).is_none().then_some(Self { region, a, b, third: Some(c) })
        })
    }

    /// The first strong link in a region that the step rests on, in the direction of its chain if it has one.
    pub fn strong(script: &Script<'_>) -> Option<Self> {
        script.step.truths().into_iter().find_map(|truth| {
            let Truth::Region(region, digit) = truth else { return None };
            let (a, b) = script.board.places_in(region, digit).pair()?;
            let is_reversed = script.links().first().is_some_and(|link| link.from.cells.contains(b));
            let [a, b] = if is_reversed { [b, a] } else { [a, b] }.map(|cell| Candidate::new(cell, digit));
            Some(Self { region, a, b, third: None })
        })
    }

    /// Lights the digit, and names the pair.
    pub fn show(&self, narrator: &mut Narrator<'_>) -> Slots {
        let words = narrator.words;
        narrator.light_digit(self.a.digit);
        narrator.set_role([self.a.cell, self.b.cell].into_iter().collect(), Role::Pattern);
        let cells = [("{a}", Some(self.a)), ("{b}", Some(self.b)), ("{c}", self.third)];
        let cells = cells.into_iter().filter_map(|(slot, at)| Some((slot, words.cell(at?.cell))));
        cells.chain([("{region}", words.region(self.region)), ("{x}", self.a.digit.to_string())]).collect()
    }

    /// The same, with its region and its line.
    pub fn draw(&self, narrator: &mut Narrator<'_>) -> Slots {
        narrator.shade([self.region]);
        narrator.draw(self.a, self.b, if self.third.is_some() { LinkKind::Weak } else { LinkKind::Pair });
        self.show(narrator)
    }
}

impl Figure {
    /// None if the position has nothing of the kind to point at.
    pub fn draw<'a>(self, script: &mut Script<'a>, narrator: &mut Narrator<'a>) -> Option<Slots> {
        let Script { board, step, .. } = *script;
        let digit = script.digit();
        match self {
            Self::Board => {}
            Self::Digit => narrator.light_digit(digit),
            Self::Focus => narrator.focus_on(digit),
            Self::Bivalue => narrator.light_bivalue_cells(),
            Self::Pattern => narrator.scene = pattern::scene(board, step),
            Self::Result => narrator.scene = explain::walk(board, step, WalkOptions::default()).last_scene(),
            Self::Links => {
                narrator.scene.digit = step.chain()?.is_single_digit().then_some(digit);
                narrator.highlight(step.pattern(board), Highlight::Pattern);
                step.chain()?.links.iter().for_each(|link| narrator.join(link.from, link.to, LinkKind::Pair));
            }
            Self::Start | Self::Watch => {
                step.chain()?;
                script.is_watching = self == Self::Watch;
                script.followed = 1;
                *narrator = script.sketch(1);
            }
            Self::Chain => narrator.scene = pattern::scene(board, step),
            Self::Ends => {
                let chain = step.chain()?;
                let (first, last) = chain.ends();
                narrator.scene = pattern::scene(board, step);
                if chain.form != Form::Perfect {
                    narrator.mark_ends(first, last);
                }
            }
            Self::Closed => {
                let (first, last) = step.chain()?.ends();
                let target = Node::of(step.eliminate.first()?);
                narrator.scene = pattern::scene(board, step);
                narrator.scene.regions = Default::default();
                narrator.join(target, first, LinkKind::Weak);
                narrator.join(last, target, LinkKind::Weak);
                narrator.highlight(target.candidates(), Highlight::On);
                narrator.scene.premise = Some(narrator.words.on(target));
                narrator.set_role(target.cells, Role::Start);
            }
            Self::Flipped => flip(script, narrator),
            Self::Strong | Self::StrongOff => {
                let pair = Pair::strong(script)?;
                let slots = pair.draw(narrator);
                if self == Self::StrongOff {
                    narrator.turn(Node::of(pair.a), false);
                    narrator.turn(Node::of(pair.b), true);
                }
                // A lesson on two digits may point at a link on one of them.
                narrator.scene.digit.take_if(|_| step.pattern(board).digits().is_several());
                return Some(slots);
            }
            Self::Weak => return Some(Pair::weak(board, digit)?.draw(narrator)),
        }
        Some(Slots::new())
    }
}

/// Draws a perfect loop with its first node ON.
pub fn flip(script: &Script<'_>, narrator: &mut Narrator<'_>) {
    let side = |end: fn(&StrongLink) -> Node| {
        script.links().iter().fold(CandidateSet::EMPTY, |side, link| side | end(link).candidates())
    };
    narrator.scene = pattern::scene(script.board, script.step);
    narrator.scene.premise = script.links().first().map(|link| script.words().on(link.from));
    narrator.highlight(side(|link| link.from), Highlight::On);
    narrator.highlight(side(|link| link.to), Highlight::Off);
    narrator.scene.links.iter_mut().for_each(|link| std::mem::swap(&mut link.from, &mut link.to));
}
