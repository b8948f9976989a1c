//! A Kraken fish, told from its target: along each chain backwards to a place that is lost, and then by the count.

use super::shortage::Shortage;
use super::{Highlight, Narrator, RecapKind, finned_fish, fins, fish};
use crate::grid::{Board, Candidate, CandidateSet, CellSet};
use crate::step::{Branch, Branching, Fish, Node, Reason, Step, StrongLink};

const MOST_ARMS: usize = 2;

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
    // Chains that end alike are told more briefly as cases that join.
    if arms.len() > MOST_ARMS
        || arms.windows(2).any(|pair| pair[0].links.iter().any(|link| pair[1].links.contains(link)))
    {
        return None;
    }

    narrator.scene.digit = Some(fish.digit).filter(|&digit| digit == target.digit);
    narrator.define(Highlight::Pattern, format!("place for {}", fish.digit));
    fish::open_with(narrator, step, fish);
    narrator.aim_at(step.eliminate);
    fish::present(narrator, fish);
    narrator.aside(|narrator| {
        finned_fish::suppose(narrator, fish, target, seen, true);
        for arm in &arms {
            narrator.aside(|narrator| follow(narrator, fish, target, arm));
            narrator.highlight(arm.lost.candidates(), Highlight::Off);
        }
        shortage.tell(narrator);
    });
    finned_fish::conclude(narrator, step);
    fins::look_back(narrator, fish, step.technique);
    Some(())
}

fn follow(narrator: &mut Narrator<'_>, fish: &Fish, target: Candidate, Arm { links, lost }: &Arm) {
    let words = narrator.words;
    let start = Node::of(target);
    narrator.scene.links.clear();
    narrator.scene.digit = narrator
        .scene
        .digit
        .filter(|&digit| links.iter().all(|link| link.from.digit == digit && link.to.digit == digit));
    narrator.highlight(lost.candidates(), Highlight::Extra);
    narrator.define(Highlight::Extra, "the chain leads here");
    narrator.letter(start.cells);
    narrator.say(format!(
        "Supposing that {} rules out more: {}. That takes a chain of steps, which we follow before we count what is \
         left.",
        words.on(start),
        words.candidates(CandidateSet::of_digit(fish.digit, lost.cells)),
    ));
    narrator.recap(RecapKind::Supposition, format!("A chain, if {}:", words.on(start)));
    let last = links.iter().fold(start, |on, link| narrator.tell_hop_slowly(on, link, ""));
    narrator.tell_weak(last, *lost, "That ends the chain.");
    narrator.recap(RecapKind::Plain, words.off(*lost));
}
