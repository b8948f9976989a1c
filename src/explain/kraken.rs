//! A Kraken fish, told from its target: along each chain backwards to a place that is lost, and then by the count.

use super::shortage::Shortage;
use super::words::counted;
use super::{Highlight, Narrator, RecapKind, finned_fish, fins, fish};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, RegionSet};
use crate::step::{Branch, Branching, Node, Reason, Step, StrongLink};

const MOST_ARMS: usize = 3;

/// A chain from the target to some of the fish's places.
struct Arm {
    links: Vec<StrongLink>,
    lost: Node,
}

impl Arm {
    /// None unless the branch is one plain chain that ends in sight of the target.
    fn of(board: &Board, branch: &Branch, target: Candidate) -> Option<Self> {
        let lost = Node::of_all(branch.supposed).filter(|_| branch.is_on && !branch.is_impossible())?;
        let links = branch.inferences.iter().rev().map(|inference| Some(inference.as_link(board)?.reversed()));
        let links: Vec<StrongLink> = links.collect::<Option<_>>()?;
        let ons = [Node::of(target)].into_iter().chain(links.iter().map(|link| link.to));
        let offs = links.iter().map(|link| link.from).chain([lost]);
        let is_a_chain = ons.zip(offs).all(|(on, off)| on.sees(off, board.layout()));
        (is_a_chain && links.iter().all(|link| link.own_cells().len() <= 2 || link.from.digit == link.to.digit))
            .then_some(Self { links, lost })
    }

    /// How many links the two start with alike.
    fn shared_with(&self, other: &Self) -> usize {
        self.links.iter().zip(&other.links).take_while(|(own, theirs)| own == theirs).count()
    }
}

/// None, with nothing said, if the step has to be told by its cases.
pub fn tell(narrator: &mut Narrator<'_>, step: &Step, branching: &Branching) -> Option<()> {
    let board = narrator.board;
    let Some(Reason::Fish(fish)) = &branching.split else { return None };
    let target = step.eliminate.first().filter(|_| step.conclusions().len() == 1 && fish.is_rows_against_columns())?;
    let mut arms: Vec<Arm> =
        branching.branches.iter().map(|branch| Arm::of(board, branch, target)).collect::<Option<_>>()?;
    let further = arms.iter().fold(CellSet::EMPTY, |all, arm| all | arm.lost.cells);
    let shortage = Some(Shortage::new(narrator, fish, target, further)).filter(Shortage::is_proven)?;
    let seen = shortage.lost & board.layout().seen_by(target)[fish.digit];
    arms.retain(|arm| !arm.lost.cells.is_subset(seen));
    if arms.len() > MOST_ARMS {
        return None;
    }

    narrator.scene.digit = Some(fish.digit).filter(|&digit| digit == target.digit);
    narrator.define(Highlight::Pattern, format!("place for {}", fish.digit));
    fish::open_with(narrator, step, fish);
    narrator.aim_at(step.eliminate);
    fish::present(narrator, fish);
    narrator.aside(|narrator| {
        finned_fish::suppose(narrator, fish, target, seen, true);
        for (index, arm) in arms.iter().enumerate() {
            let known = arms[..index].iter().map(|earlier| earlier.shared_with(arm)).max();
            narrator.aside(|narrator| follow(narrator, target, &arms, index, known));
            narrator.highlight(arm.lost.candidates(), Highlight::Off);
        }
        if !arms.is_empty() {
            narrator.scene.links.clear();
            let words = narrator.words;
            narrator.say(format!(
                "Now back to {}. If {}, they have lost the red places for {}: {}.",
                words.regions(fish.base),
                words.on(Node::of(target)),
                fish.digit,
                words.cells(shortage.lost)
            ));
        }
        shortage.tell(narrator);
    });
    finned_fish::conclude(narrator, step);
    fins::look_back(narrator, fish, step.technique);
    Some(())
}

/// Shows all the places that chains will take, before the first of several.
fn announce(narrator: &mut Narrator<'_>, supposed: &str, arms: &[Arm]) {
    let lost = Node { cells: arms.iter().fold(CellSet::EMPTY, |all, arm| all | arm.lost.cells), ..arms[0].lost };
    narrator.highlight(lost.candidates(), Highlight::Pattern);
    narrator.define(Highlight::Pattern, "the chains lead here");
    narrator.say(format!(
        "Supposing that {supposed} also rules out {}. To show that takes {} of steps. Afterwards we come back and \
         count the places that are left.",
        narrator.words.node(lost),
        counted(arms.len(), "chain")
    ));
}

/// `known` is how many of its links an earlier chain has told, if there was one.
fn follow(narrator: &mut Narrator<'_>, target: Candidate, arms: &[Arm], index: usize, known: Option<usize>) {
    let Arm { links, lost } = &arms[index];
    let name = format!("Chain {} of {}", index + 1, arms.len());
    let words = narrator.words;
    let supposed = words.on(Node::of(target));
    let (told, links) = links.split_at(known.unwrap_or(0));
    narrator.scene.links.clear();
    narrator.scene.digit = narrator
        .scene
        .digit
        .filter(|&digit| told.iter().chain(links).all(|link| link.from.digit == digit && link.to.digit == digit));
    // The fish would outshine the chain.
    narrator.scene.base = RegionSet::EMPTY;
    narrator.scene.highlights.retain(|_, mark| *mark != Highlight::Pattern);
    narrator.scene.past = narrator.scene.highlighted(Highlight::Off);
    narrator.highlight(lost.candidates(), Highlight::Pattern);
    narrator.define(Highlight::Pattern, "the chain leads here");
    narrator.letter(CellSet::only(target.cell));
    // The steps that it shares with an earlier chain are drawn and lettered as they were, without their frames.
    let first = narrator.frames.len();
    let start = told.iter().fold(Node::of(target), |on, link| narrator.tell_hop_slowly(on, link, ""));
    narrator.frames.truncate(first);
    narrator.show(start, true);
    let aim = words.node(*lost);
    if index == 0 && arms.len() > 1 {
        narrator.aside(|narrator| announce(narrator, &supposed, arms));
    }
    narrator.say(match (known, told.is_empty()) {
        (None, _) if arms.len() > 1 => {
            format!("{name} will rule out {aim}. It starts from our supposition that {supposed}.")
        }
        (None, _) => format!(
            "Next we will show that supposing {supposed} also rules out {aim}. That takes a chain of steps. \
             Afterwards we come back and count the places that are left."
        ),
        (Some(_), true) => {
            format!("{name} will rule out {aim}. Again it starts from our supposition that {supposed}.")
        }
        (Some(_), false) => format!(
            "{name} will rule out {aim}. It branches off an earlier one, so we keep the steps up to where {}.",
            words.on(start)
        ),
    });
    narrator.recap_at(None, RecapKind::Supposition, format!("A chain, if {supposed}:"));
    narrator.recap_greens();
    narrator.scene.past = CandidateSet::EMPTY;
    let last = links.iter().fold(start, |on, link| narrator.tell_hop_slowly(on, link, ""));
    narrator.tell_weak(last, *lost, "That is what the chain was for.");
    narrator.recap(RecapKind::Plain, words.off(*lost));
}
