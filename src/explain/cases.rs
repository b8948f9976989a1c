//! A forcing chain, told forwards: from each candidate of a cell or a region to the target being false.
//!
//! Every proof by cases ends its cases, and itself, in the ways that are here.

use super::reasons::nodes;

use super::words::{counted, joined};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role, Shade};
use crate::grid::{Candidate, CandidateSet};
use crate::step::{Blocked, Exhausted, Line, Node, Refutation, Step, StrongLink, Truth};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, refutation: &Refutation) {
    let words = narrator.words;
    let target = Node::of(refutation.supposed);
    let Exhausted { truth, blocked: cases } = &refutation.contradiction;
    let choices = truth.candidates(narrator.board);
    let show_choices = |narrator: &mut Narrator<'_>| {
        narrator.highlight(choices, Highlight::OneOf);
        if let Truth::Region(region, _) = *truth {
            narrator.shade([region]);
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
        narrator.say(format!("We will show that {}. {demand}, though we do not know which.", words.off(target)));
        show_choices(narrator);
        narrator.say(format!(
            "That makes {}. We follow the chain of steps that each one forces: a Forcing Chain.",
            counted(cases.len(), "case")
        ));
    });
    narrator.skip_link_names();
    narrator.skip_letters();
    let mut ways: Vec<Way> = Vec::new();
    let mut reached: Vec<(Candidate, usize)> = Vec::new();
    for (number, case) in (1..).zip(cases) {
        let mut links = links_from(refutation, *case);
        let ons: Vec<Candidate> =
            [case.candidate].into_iter().chain(links.iter().filter_map(|link| link.to.single())).collect();
        let earlier_case = |on: &Candidate| reached.iter().find(|(earlier, _)| earlier == on).map(|&(_, case)| case);
        let merge = ons[..links.len()].iter().enumerate().find_map(|(index, on)| Some((index, earlier_case(on)?)));
        links.truncate(merge.map_or(links.len(), |(index, _)| index));
        ways.push(ons.iter().copied().map(CandidateSet::only).collect());
        reached.extend(ons.into_iter().map(|on| (on, number)));

        narrator.aside(|narrator| {
            let start = Node::of(case.candidate);

            narrator.suppose(start, true, format!("Case {number} of {}: suppose {}.", cases.len(), words.on(start)));
            narrator.recap(RecapKind::Supposition, format!("Case {number}: if {}:", words.on(start)));
            let end = links.iter().fold(start, |on, link| narrator.tell_hop(on, link, ""));
            if let Some((_, earlier)) = merge {
                return rejoin(narrator, end, target.candidates(), number, earlier);
            }
            let drawn = narrator.draw_weak(end, target);
            let loss = narrator.turned_off(end, target, &drawn);
            narrator
                .say(format!("{} {loss}. {}", words.since(end), done(number)))
                .recap(RecapKind::Conclusion, format!("So {}.", words.off(target)));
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
    format!("That is what we want, so case {number} is done.")
}

/// Ends a case that has come to a node from which an earlier one has shown the way.
pub fn rejoin(narrator: &mut Narrator<'_>, on: Node, targets: CandidateSet, number: usize, earlier: usize) {
    let words = narrator.words;
    narrator.highlight(targets, Highlight::Off);
    nodes(targets).for_each(|target| narrator.join(on, target, LinkKind::Leads));
    narrator.define_link(LinkKind::Leads, format!("the same steps as in case {earlier}"));
    narrator
        .say(format!(
            "{}, just as in case {earlier}. The same steps follow from there, and rule out {}. So case {number} \
             is done.",
            words.on(on),
            words.few(targets)
        ))
        .recap(RecapKind::Conclusion, format!("Then as in case {earlier}: done."));
}

/// The usual opening of [`conclude`].
pub fn one_is_true(count: usize) -> String {
    format!("One of the {} must be true, and each", counted(count, "case"))
}

/// What a case supposes, and then each thing that it forces on its way to the targets.
pub type Way = Vec<CandidateSet>;

const CASE_SHADES: [Shade; 4] = [Shade::Orange, Shade::Teal, Shade::Pink, Shade::Blue];
/// More arrows than this, and each case gets just one.
const MOST_ARROWS: usize = 8;

/// The last frame of a proof by cases: each in a colour of its own, from its start to what they all remove.
///
/// `lead` is the subject of "has ruled out".
pub fn conclude(narrator: &mut Narrator<'_>, step: &Step, ways: &[Way], lead: &str) {
    let words = narrator.words;
    let is_coloured = (2..=CASE_SHADES.len()).contains(&ways.len());
    let is_short = is_coloured && ways.iter().map(Vec::len).sum::<usize>() <= MOST_ARROWS;
    // Backwards, so that what two cases share has the colour of the earlier one.
    for (index, way) in ways.iter().enumerate().rev() {
        let way = if is_short { &way[..] } else { &way[..1] };
        let mark = if is_coloured { Highlight::Shade(CASE_SHADES[index]) } else { Highlight::OneOf };
        let meaning = if is_coloured {
            format!("case {}: {}", index + 1, words.one_of(way[0]))
        } else {
            "a case starts here".to_owned()
        };
        narrator.define(mark, meaning);

        for &fact in way {
            narrator.set_role(fact.cells(), Role::Pattern);
            narrator.highlight(fact, mark);
            nodes(fact).for_each(|node| narrator.bond(node));
        }
        let stops: Vec<Node> = way.iter().filter_map(|&fact| nodes(fact).next()).collect();
        stops.windows(2).for_each(|pair| narrator.join(pair[0], pair[1], LinkKind::Leads));
        let mut targets: Vec<Node> = step.eliminate.iter().map(Node::of).collect();
        // With many, each case points at the nearest.
        if targets.len() * ways.len() > MOST_ARROWS / 2 || !step.eliminate.cells().is_several() {
            targets = nodes(step.eliminate).take(1).collect();
        }
        targets.into_iter().for_each(|target| narrator.join(stops[stops.len() - 1], target, LinkKind::Leads));
    }
    narrator.define_link(LinkKind::Leads, "leads to");
    narrator.eliminate(step.eliminate);
    let removals = words.removals(step.eliminate);
    narrator
        .say(match step.eliminate.len() {
            1 => format!("{lead} has ruled out {}. So remove it.", words.targets(step)),
            _ => format!("{lead} lets us remove {removals}."),
        })
        .recap(RecapKind::Conclusion, format!("So remove {removals}."));
}
