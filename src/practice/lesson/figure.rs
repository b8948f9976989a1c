//! What a teaching page shows on the board, and the names that its words may use for what is shown.

use serde::Deserialize;

use crate::explain::{self, Frame, Highlight, LinkKind, Narrator, Role, WalkOptions, all_digits, capitalised};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Digit, Notation};
use crate::practice::pattern;
use crate::step::{Basis, Node, Step, StrongLink, Truth};

/// Every figure fills `{digit}` (what the step concludes on), `{targets}` and `{cells}` (those of the pattern).
/// For a chain it also fills `{start}` and `{end}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Figure {
    Board,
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
    /// The chain, with its two ends picked out.
    Ends,
    /// A strong link of the pattern in `{region}`, on the digit `{x}`, between `{a}` and `{b}`.
    Strong,
    /// The same, with `{a}` OFF.
    StrongOff,
    /// A weak link in `{region}` between `{a}` and `{b}`, where `{c}` is the one other place for the digit.
    Weak,
    WeakOn,
    WeakOff,
    /// A cell `{a}` of the pattern with only `{x}` and `{y}`, and `{x}` OFF.
    Cell,
    /// A step of the chain from `{x}` ON in `{a}` to `{x}` OFF in `{b}`, and so `{y}` ON there.
    Hop,
}

type Slots = Vec<(&'static str, String)>;

impl Figure {
    /// None if the position has nothing of the kind to point at, or the words come out too long.
    pub fn frame(self, text: &str, board: &Board, step: &Step, notation: Notation) -> Option<Frame> {
        let mut narrator = Narrator::new(board, notation);
        let words = narrator.words;
        let concluded = step.conclusions();
        let mut slots = self.draw(&mut narrator, step, concluded.first()?.digit)?;
        slots.push(("{digit}", all_digits(concluded.digits())));
        slots.push(("{targets}", words.cells(concluded.cells())));
        slots.push(("{cells}", words.cells(step.pattern(board).cells())));
        if let Some((start, end)) = step.chain().map(|chain| chain.ends()) {
            slots.extend([("{start}", words.cells(start.cells)), ("{end}", words.cells(end.cells))]);
        }
        let filled = slots.iter().fold(text.to_owned(), |text, (slot, value)| text.replace(slot, value));
        let filled = filled.replace(" a 8", " an 8").replace("A 8", "An 8");
        let text: String = filled.split_inclusive(". ").map(capitalised).collect();
        (text.chars().count() <= Frame::LONGEST).then(|| Frame { text, scene: narrator.scene, ..Frame::default() })
    }

    fn draw(self, narrator: &mut Narrator<'_>, step: &Step, digit: Digit) -> Option<Slots> {
        let board = narrator.board;
        match self {
            Self::Board => {}
            Self::Focus => focus(narrator, digit),
            Self::Bivalue => {
                let cells: CellSet = board.open().iter().filter(|&cell| board.marks(cell).len() == 2).collect();
                narrator.highlight(board.candidates_in(cells), Highlight::Pattern);
            }
            Self::Pattern => narrator.scene = pattern::scene(board, step),
            Self::Result => narrator.scene = explain::walk(board, step, WalkOptions::default()).frames.pop()?.scene,
            Self::Links => {
                narrator.highlight(step.pattern(board), Highlight::Pattern);
                step.chain()?.links.iter().for_each(|link| narrator.join(link.from, link.to, LinkKind::Strong));
            }
            Self::Ends => {
                let (start, end) = step.chain()?.ends();
                narrator.scene = pattern::scene(board, step);
                narrator.set_role(start.cells | end.cells, Role::Start);
            }
            Self::Strong | Self::StrongOff => return strong(narrator, step, self == Self::StrongOff),
            Self::Weak | Self::WeakOn | Self::WeakOff => return self.weak(narrator, digit),
            Self::Cell => {
                let link = step.chain()?.links.iter().find(is_in_cell)?;
                cross(narrator, link, true);
                return Some(cell_slots(narrator, link, "{a}"));
            }
            Self::Hop => {
                let is_hop = |pair: &&[StrongLink]| is_in_cell(&&pair[1]) && pair[0].to.digit == pair[1].from.digit;
                let [first, second] = step.chain()?.links.windows(2).find(is_hop)? else { return None };
                cross(narrator, first, true);
                narrator.draw_weak(first.to, second.from);
                cross(narrator, second, true);
                return Some(
                    [cell_slots(narrator, second, "{b}"), vec![("{a}", narrator.words.cells(first.to.cells))]].concat(),
                );
            }
        }
        Some(Slots::new())
    }

    fn weak(self, narrator: &mut Narrator<'_>, digit: Digit) -> Option<Slots> {
        let board = narrator.board;
        let words = narrator.words;
        let (region, [a, b, c]) = board.layout().regions().find_map(|region| {
            let places: Vec<Candidate> = Truth::Region(region, digit).candidates(board).iter().collect();
            let [a, b, c] = places.try_into().ok()?;
            // Two places that a second region holds alone would be a strong link after all.
            Truth::of_pair(board, a, b).is_none().then_some((region, [a, b, c]))
        })?;
        narrator.shade([region]);
        narrator.highlight([a, b, c].into_iter().collect(), Highlight::Pattern);
        narrator.draw(a, b, LinkKind::Weak);
        match self {
            Self::WeakOn => {
                [(a, true), (b, false), (c, false)].into_iter().for_each(|(at, on)| narrator.turn(Node::of(at), on))
            }
            Self::WeakOff => narrator.turn(Node::of(a), false),
            _ => narrator.highlight(CandidateSet::only(c), Highlight::Extra),
        }
        let cells = [("{a}", a), ("{b}", b), ("{c}", c)].map(|(slot, at)| (slot, words.cell(at.cell)));
        Some(cells.into_iter().chain([("{region}", words.region(region))]).collect())
    }
}

fn is_in_cell(link: &&StrongLink) -> bool {
    matches!(link.basis, Basis::Cell(_))
}

fn cell_slots(narrator: &Narrator<'_>, link: &StrongLink, cell_slot: &'static str) -> Slots {
    let cell = narrator.words.cells(link.from.cells);
    vec![(cell_slot, cell), ("{x}", link.from.digit.to_string()), ("{y}", link.to.digit.to_string())]
}

fn cross(narrator: &mut Narrator<'_>, link: &StrongLink, is_supposed: bool) {
    narrator.highlight(link.from.candidates() | link.to.candidates(), Highlight::Pattern);
    narrator.join(link.from, link.to, LinkKind::Strong);
    if is_supposed {
        narrator.turn(link.from, false);
        narrator.turn(link.to, true);
    }
}

fn focus(narrator: &mut Narrator<'_>, digit: Digit) {
    let board = narrator.board;
    narrator.highlight(CandidateSet::of_digit(digit, CellSet::ALL), Highlight::Pattern);
    for (a, b) in board.layout().regions().filter_map(|region| board.places_in(region, digit).pair()) {
        narrator.draw(Candidate::new(a, digit), Candidate::new(b, digit), LinkKind::Strong);
    }
}

fn strong(narrator: &mut Narrator<'_>, step: &Step, is_supposed: bool) -> Option<Slots> {
    let board = narrator.board;
    let words = narrator.words;
    let (region, digit, (a, b)) = step.truths().into_iter().find_map(|truth| match truth {
        Truth::Region(region, digit) => Some((region, digit, board.places_in(region, digit).pair()?)),
        Truth::Cell(_) => None,
    })?;
    let [from, to] = [a, b].map(|cell| Node::of(Candidate::new(cell, digit)));
    narrator.shade([region]);
    cross(narrator, &StrongLink { from, to, basis: Basis::Region(region) }, is_supposed);
    let region = words.region(region);
    Some(vec![("{a}", words.cell(a)), ("{b}", words.cell(b)), ("{region}", region), ("{x}", digit.to_string())])
}
