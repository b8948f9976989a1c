//! A forcing chain, told forwards: from each candidate of a cell or a region to the target being false.
//!
//! Every proof by cases ends its cases, and itself, in the ways that are here.

use super::reasons::nodes;
use super::words::{Words, a_digit, by_count, counted, joined};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role};
use crate::grid::{Board, Candidate, CandidateSet};
use crate::step::{Blocked, Exhausted, Line, Node, Refutation, Step, StrongLink, Truth, seers};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, refutation: &Refutation) {
    let words = narrator.words;
    let target = Node::of(refutation.supposed);
    let Exhausted { truth, blocked: cases } = &refutation.contradiction;
    let choices = truth.candidates(narrator.board);
    let show_choices = |narrator: &mut Narrator<'_>| {
        narrator.highlight(choices, Highlight::OneOf);
        if let Truth::Region(region, digit) = *truth {
            narrator.count_places(region, digit);
        }
    };
    let demand = match *truth {
        Truth::Cell(cell) => format!("{} must be {}", words.cell(cell), joined(choices.digits().iter(), "or")),
        Truth::Region(region, digit) => {
            format!("{} must have its {digit} in {}", words.region(region), words.any_cell(choices.cells()))
        }
    };
    narrator.aim_at(target.candidates());
    narrator.aside(|narrator| {
        narrator.set_role(choices.cells(), Role::Start);
        narrator.define_role(Role::Start, "a case starts here");
        show_choices(narrator);
        narrator.say(format!(
            "We will show that {}. Our starting point is that {demand}, though we do not know which.",
            words.off(target)
        ));
        show_choices(narrator);
        narrator.say(format!(
            "That makes {}. We follow the steps that each one forces. If all of them reach our goal, we need not know \
             which case is right. A proof like this is called a Forcing Chain.",
            counted(cases.len(), "case")
        ));
    });
    narrator.skip_link_names();
    let mut ways: Vec<Way> = Vec::new();
    let mut reached: Vec<(Candidate, usize)> = Vec::new();
    for (number, case) in (1..).zip(cases) {
        let mut links = links_from(refutation, *case);
        let ons: Vec<Candidate> =
            [case.candidate].into_iter().chain(links.iter().filter_map(|link| link.to.single())).collect();
        let earlier_case = |on: &Candidate| reached.iter().find(|(earlier, _)| earlier == on).map(|&(_, case)| case);
        let merge = ons[..links.len().saturating_sub(1)]
            .iter()
            .enumerate()
            .find_map(|(index, on)| Some((index, earlier_case(on)?)));
        links.truncate(merge.map_or(links.len(), |(index, _)| index));
        ways.push(ons.iter().copied().map(CandidateSet::only).collect());
        let last = ons.last().copied().into_iter().collect();
        reached.extend(ons.into_iter().map(|on| (on, number)));

        narrator.aside(|narrator| {
            let start = Node::of(case.candidate);
            narrator.letter(start.cells);
            narrator.suppose(start, true, format!("Case {number} of {}: suppose {}.", cases.len(), words.on(start)));
            narrator.recap(RecapKind::Supposition, format!("Case {number}: if {}:", words.on(start)));
            let end = links.iter().fold(start, |on, link| narrator.tell_hop(on, link, ""));
            if let Some((_, earlier)) = merge {
                return rejoin(narrator, end, last, target.candidates(), number, earlier);
            }
            let drawn = narrator.draw_weak(end, target);
            let loss = narrator.turned_off(end, target, &drawn);
            narrator
                .say(format!("{} {loss}. {}", words.since(end), done(number)))
                .recap(RecapKind::Conclusion, format!("Then {}.", words.off(target)));
        });
    }
    conclude(narrator, step, &ways, &one_is_true(ways.len()));
}

/// One branch of the refutation, backwards. Its last link turns ON a candidate that sees the target.
fn links_from(refutation: &Refutation, mut on: Blocked) -> Vec<StrongLink> {
    let mut links = Vec::new();
    loop {
        let step_back = refutation.lines.iter().find_map(|line| match line {
            Line::Forced(forced, rest) if Some(*forced) == on.by => Some((*forced, rest)),
            _ => None,
        });
        let Some((off, rest)) = step_back else { return links };
        on = rest.blocked[0];
        links.push(StrongLink::of_pair(off, on.candidate, rest.truth));
    }
}

/// How a case ends once it has ruled the targets out.
pub fn done(number: usize) -> String {
    format!("That is our goal, so case {number} is done.")
}

/// Ends a case that has come to a node from which an earlier one has shown the way to `end`.
pub fn rejoin(
    narrator: &mut Narrator<'_>,
    on: Node,
    end: CandidateSet,
    targets: CandidateSet,
    number: usize,
    earlier: usize,
) {
    let words = narrator.words;
    narrator.highlight(targets, Highlight::Off);
    // The words name where the steps end, so the board shows it.
    let last = Node::of_all(end).filter(|last| last.single().is_some() && !end.intersects(&on.candidates()));
    if let Some(last) = last {
        narrator.highlight(end, Highlight::On);
        narrator.join(on, last, LinkKind::Leads);
    }
    nodes(targets).for_each(|target| narrator.join(last.unwrap_or(on), target, LinkKind::Leads));
    narrator.define_link(LinkKind::Leads, format!("as in case {earlier}"));
    narrator
        .say(format!(
            "{}, just as in case {earlier}. {} rules out {}, so case {number} is done too.",
            words.on(on),
            if end == on.candidates() {
                "That".to_owned()
            } else {
                format!("The same steps follow, until {}. That", words.one_of(end))
            },
            words.few(targets)
        ))
        .recap(RecapKind::Conclusion, format!("Then as in case {earlier}: done."));
}

/// The usual reason for [`conclude`].
pub fn one_is_true(count: usize) -> String {
    format!("One of the {} must hold", counted(count, "case"))
}

/// What a case supposes, and then each thing that it forces on its way to the targets. Empty if it is impossible.
pub type Way = Vec<CandidateSet>;

/// The last frame of a proof by cases: where they end, and what that removes.
///
/// `reason` says that one of the cases is true.
pub fn conclude(narrator: &mut Narrator<'_>, step: &Step, ways: &[Way], reason: &str) {
    let words = narrator.words;
    let numbers = (1..=ways.len()).filter(|number| !ways[number - 1].is_empty());
    let ways: Vec<&Way> = ways.iter().filter(|way| !way.is_empty()).collect();
    let ends: Vec<Way> = ways.iter().map(|way| ends_of(narrator.board, way, step.eliminate)).collect();
    let all_ends = ends.iter().flatten().fold(CandidateSet::EMPTY, |all, &end| all | end);
    let starts = ways.iter().fold(CandidateSet::EMPTY, |all, way| all | way[0]);
    narrator.scene.regions = Default::default();
    // Cases that end in several facts at once have no one end to show, so their starts stand for them.
    if ways.len() > 1 && ends.iter().any(|facts| facts.len() > 1 || facts[0].digits().is_several()) {
        let removals = words.removals(step.eliminate);
        narrator.highlight(starts, Highlight::OneOf);
        narrator.define(Highlight::OneOf, "the cases: one is true");
        narrator.set_role(starts.cells(), Role::Pattern);
        narrator.eliminate(step.eliminate);
        return narrator
            .say(format!(
                "{reason}, and each of them has ruled out {}. So remove {removals}.",
                Some(words.few(step.eliminate))
                    .filter(|named| named.starts_with("the "))
                    .unwrap_or_else(|| format!("the same {}", words.few(step.eliminate)))
            ))
            .recap(RecapKind::Conclusion, format!("So remove {removals}."));
    }
    narrator.scene.roles.retain(|_, role| *role != Role::Fin);
    narrator.set_role((starts | all_ends).cells(), Role::Pattern);
    narrator.scene.highlights.retain(|_, highlight| *highlight != Highlight::Pattern);
    narrator.highlight(starts, Highlight::Pattern);
    narrator.highlight(all_ends, if all_ends.len() == 1 && ways.len() == 1 { Highlight::On } else { Highlight::OneOf });
    narrator.define(Highlight::OneOf, "at least one of these is true");
    narrator.define(Highlight::Pattern, "a case starts here");
    narrator.define(Highlight::On, "must be true");
    narrator.define_link(LinkKind::Leads, "leads to");
    for (way, ends) in ways.iter().zip(&ends) {
        for &end in ends.iter().filter(|&&end| end != way[0]) {
            nodes(way[0]).zip(nodes(end)).take(1).for_each(|(start, end)| narrator.join(start, end, LinkKind::Leads));
        }
    }
    narrator.scene.links.iter_mut().for_each(|link| link.is_current = false);
    let mut witnesses: Vec<Node> = Vec::new();
    for node in ends.iter().flatten().flat_map(|&end| nodes(end)) {
        if !witnesses.contains(&node) {
            witnesses.push(node);
        }
    }
    let results: Vec<(usize, CandidateSet)> = numbers.zip(ends.iter().map(|facts| facts[0])).collect();
    let lead = match &results[..] {
        _ if ways.len() == 1 => format!("{reason}, and what that forces"),
        [(_, fact), rest @ ..] if rest.iter().all(|(_, other)| other == fact) => {
            format!("{reason}, and in every case {}. That", words.one_of(*fact))
        }
        _ => format!("{reason}. {} Each of those", listed(words, &results)),
    };
    narrator.give_verdict(&witnesses, step.eliminate, &lead);
}

/// `Cases 1 and 2 put a 7 in r9c5. Case 3 put a 7 in r3c7.`
pub fn listed(words: Words<'_>, results: &[(usize, CandidateSet)]) -> String {
    let mut alike: Vec<(CandidateSet, Vec<usize>)> = Vec::new();
    for &(number, fact) in results {
        match alike.iter_mut().find(|(earlier, _)| *earlier == fact) {
            Some((_, cases)) => cases.push(number),
            None => alike.push((fact, vec![number])),
        }
    }
    let sentence = |(fact, cases): &(CandidateSet, Vec<usize>)| {
        let place =
            Node::of_all(*fact).map(|node| format!("{} in {}", a_digit(node.digit), words.any_cell(node.cells)));
        format!(
            "{} {} put {}.",
            by_count(cases.len(), "case", "cases"),
            joined(cases, "and"),
            place.unwrap_or_default()
        )
    };
    alike.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

/// The latest facts of a case that between them rule out all the targets.
fn ends_of(board: &Board, way: &Way, mut targets: CandidateSet) -> Way {
    let mut is_needed = |fact: &CandidateSet| {
        let seen = targets & seers(board, *fact);
        targets -= seen;
        !seen.is_empty()
    };
    let ends: Way = way.iter().rev().copied().filter(|fact| is_needed(fact)).collect();
    if ends.is_empty() { way[way.len() - 1..].to_vec() } else { ends }
}
