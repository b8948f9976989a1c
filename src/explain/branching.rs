//! A proof by cases: why one of them holds, each branch in turn, and what they agree on.

use super::fins::without_fins;
use super::fish_count::takes_one;
use super::narrator::Idea;
use super::reasons::nodes;
use super::words::{Words, a_name, capitalised, joined};
use super::{Highlight, LinkKind, Narrator, Recap, RecapKind, Role, cases, kraken, shapes, split};
use crate::grid::{Board, CandidateSet, Digit};
use crate::sort;
use crate::step::{Basis, Branch, Branching, Fish, Node, Reason, Step, Technique, seers};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, branching: &Branching) {
    let words = narrator.words;
    narrator.skip_link_names();
    narrator.is_new(Idea::Group);
    if kraken::tell(narrator, step, branching).is_some() {
        return;
    }
    // The cases of a deadly pattern come in the order in which its extra candidates are listed.
    let mut branching = branching.clone();
    if matches!(branching.split, Some(Reason::Deadly(_))) {
        sort::by_key(&mut branching.branches, |branch| branch.supposed.iter().map(|one| (one.cell, one.digit)).min());
        branching.branches = grouped(narrator.board, &branching.branches);
    }
    let branching = &branching;
    narrator.aim_at(step.eliminate);
    narrator.scene.digit = only_digit(step, branching);
    narrator.aside(|narrator| {
        narrator.highlight(step.place, Highlight::Pattern);
        match &branching.split {
            Some(reason @ Reason::Fish(fish)) => {
                narrator.scene.base = fish.base;
                narrator.scene.digit = Some(fish.digit);
                narrator.highlight(reason.candidates(narrator.board), Highlight::Pattern);
                narrator.define(Highlight::Pattern, format!("place for {}", fish.digit));
            }
            Some(reason @ Reason::Hidden(homes)) => {
                narrator.shade(homes.iter().map(|&(region, _)| region));
                narrator.highlight(reason.candidates(narrator.board), Highlight::Pattern);
            }
            _ => {}
        }
        narrator.say(format!("We will {}{}", goal(words, step), about(words, step, branching)));
    });
    let refuted =
        branching.branches.iter().find(|branch| branch.is_impossible()).filter(|_| {
            branching.split.is_none() && branching.branches.iter().any(|branch| branch.inferences.is_empty())
        });
    if let Some(branch) = refuted {
        return by_contradiction(narrator, step, branch);
    }
    split::tell(narrator, step, branching);
    if let [only] = &branching.branches[..]
        && only.inferences.is_empty()
        && only.is_on
        && (step.place.is_empty() || branching.deadly().is_some())
    {
        if !step.place.is_empty() {
            branching.split.iter().for_each(|reason| narrator.outline_reason(reason));
            return conclude(narrator, step, "That is the only way to avoid a second solution");
        }
        narrator.highlight(only.supposed, if only.supposed.len() == 1 { Highlight::On } else { Highlight::OneOf });
        narrator.define(Highlight::On, "must be true");
        branching.split.iter().for_each(|reason| narrator.outline_reason(reason));
        return narrator.rule_out(step.eliminate, |_| nodes(only.supposed).collect());
    }
    let links = branching.branches.iter().flat_map(|branch| &branch.inferences);
    for link in links.filter_map(|inference| inference.as_link(words.board)) {
        if let Basis::Als(set) = link.basis
            && set.cells.is_several()
        {
            narrator.foreshow_set(set);
        }
    }
    for index in 0..branching.branches.len() {
        narrator.aside(|narrator| tell_case(narrator, step, branching, index));
    }
    branching.split.iter().for_each(|reason| narrator.outline_reason(reason));
    narrator.scene.regions = Default::default();
    narrator.scene.tags.clear();
    let possible = branching.branches.iter().filter(|branch| !branch.is_impossible());
    if !step.place.is_empty() || possible.clone().any(|branch| !branch.is_on) {
        return conclude(narrator, step, "One of the cases must be true, and each has come to the same result");
    }
    let way = |branch: &Branch| branch.facts().filter(|_| !branch.is_impossible()).collect();
    let ways: Vec<cases::Way> = branching.branches.iter().map(way).collect();
    let lead = match branching.branches.len() {
        1 => format!("We know that {}", words.one_of(branching.starts())),
        count if possible.count() < count => "One of the possible cases must hold".to_owned(),
        count => cases::one_is_true(count),
    };
    cases::conclude(narrator, step, &ways, &lead);
    if step.technique == Technique::AhsAic {
        narrator.add_if_it_fits(shapes::AIC);
    }
}

/// Cases that suppose one digit in cells of one region, and then take the same steps, are one case.
fn grouped(board: &Board, branches: &[Branch]) -> Vec<Branch> {
    let mut cases: Vec<Branch> = Vec::new();
    for branch in branches {
        let is_alike = |case: &&mut Branch| {
            let group = Node::of_all(case.supposed | branch.supposed);
            case.is_on
                && branch.is_on
                && !branch.inferences.is_empty()
                && case.inferences == branch.inferences
                && group.is_some_and(|group| !board.layout().regions_holding(group.cells).is_empty())
        };
        match cases.iter_mut().find(is_alike) {
            Some(case) => case.supposed |= branch.supposed,
            None => cases.push(branch.clone()),
        }
    }
    cases
}

/// A fish's digit, if its cases use no other.
fn only_digit(step: &Step, branching: &Branching) -> Option<Digit> {
    let Some(Reason::Fish(fish)) = &branching.split else { return None };
    let used = branching.branches.iter().flat_map(Branch::facts).fold(step.conclusions(), |all, fact| all | fact);
    used.digits().single().filter(|&digit| digit == fish.digit)
}

/// The fish, if this is the one case in which none of its fins is true.
pub(super) fn fish_that_holds<'a>(branching: &'a Branching, branch: &Branch) -> Option<&'a Fish> {
    let Some(Reason::Fish(fish)) = &branching.split else { return None };
    let mut finless = branching.branches.iter().filter(|branch| !branch.supposed.cells().intersects(fish.fins));
    (finless.next() == Some(branch) && finless.next().is_none()).then_some(fish)
}

pub(super) fn goal(words: Words<'_>, step: &Step) -> String {
    let placed = step.place.iter().map(|placed| words.on(Node::of(placed)));
    let show = (!step.place.is_empty()).then(|| format!("show that {}", joined(placed, "and")));
    let rule_out = (!step.eliminate.is_empty()).then(|| format!("rule out {}", words.candidates(step.eliminate)));
    joined(show.into_iter().chain(rule_out), "and")
}

/// How the step goes about it, as the rest of the sentence that names its goal.
fn about(words: Words<'_>, step: &Step, branching: &Branching) -> String {
    let about = branching.reasons().find_map(|reason| match reason {
        Reason::Deadly(_) => Some(", using the fact that the puzzle has only one solution.".to_owned()),
        Reason::Fish(fish) => {
            Some(format!(", by looking at where {} can put their {}s.", words.regions(fish.base), fish.digit))
        }
        Reason::Hidden(homes) => Some(format!(
            ". We start from the few places for {} in {}, and follow what they force.",
            joined(homes.iter().map(|(_, digit)| digit), "and"),
            words.regions(homes.iter().map(|&(region, _)| region).collect()),
        )),
        Reason::Truth(_) | Reason::Set(_) => None,
    });
    about.unwrap_or_else(|| {
        format!(". This is {}: it follows what a supposition forces.", a_name(step.technique.name()))
    })
}

/// Where a branch first comes to a fact from which an earlier one goes on alike: after how many inferences, and which.
fn merge(board: &Board, step: &Step, branches: &[Branch], index: usize) -> Option<(usize, usize)> {
    let branch = &branches[index];
    let count = branch.inferences.len();
    let follows_on = |branch: &Branch, at: usize| {
        let lost = branch.inferences.get(at).map_or(step.eliminate, |inference| inference.off);
        branch.causes(board, at, lost).iter().all(|cause| cause.inference == Some(at - 1))
    };
    // One more step is quicker told again than looked up.
    (1..count.saturating_sub(1)).filter(|_| step.place.is_empty() && !branch.is_impossible()).find_map(|told| {
        let rest = &branch.inferences[told - 1..];
        let is_alike = |earlier: &Branch| {
            earlier.inferences.ends_with(&rest[1..]) && earlier.facts().any(|fact| fact == rest[0].on)
        };
        let earlier = branches[..index].iter().position(is_alike)?;
        (rest[0].on.len() == 1 && (told..=count).all(|at| follows_on(branch, at))).then_some((told, earlier))
    })
}

fn tell_case(narrator: &mut Narrator<'_>, step: &Step, branching: &Branching, index: usize) {
    let words = narrator.words;
    let whole = &branching.branches[index];
    let number = index + 1;
    let count = branching.branches.len();
    let merge = merge(narrator.board, step, &branching.branches, index);
    let mut branch = whole.clone();
    branch.inferences.truncate(merge.map_or(usize::MAX, |(told, _)| told));
    let mut supposition = words.supposition(&branch);
    narrator.define(Highlight::OneOf, "one of these, in this case");
    let is_a_fin =
        |fish: &Fish| branch.is_on && branch.supposed.cells().single().is_some_and(|cell| fish.fins.contains(cell));
    let fin = if matches!(&branching.split, Some(Reason::Fish(fish)) if is_a_fin(fish)) { "the fin " } else { "" };
    let mut opening = format!("Case {number} of {count}: suppose {fin}{supposition}.");
    if count == 1 {
        opening = format!("We know that {supposition}. Now follow what that forces.");
    } else if let Some(fish) = fish_that_holds(branching, whole) {
        narrator.outline_reason(&Reason::Fish(*fish));
        narrator.highlight(CandidateSet::of_digit(fish.digit, fish.fins), Highlight::Off);
        narrator.scene.roles.retain(|_, role| *role != Role::Fin);
        narrator.scene.needed |= CandidateSet::of_digit(fish.digit, narrator.board.places(fish.digit));
        let premise = without_fins(narrator, fish);
        narrator.aside(|narrator| {
            let first = narrator.frames.len();
            narrator.scene.premise = Some(premise.clone());
            narrator.count_without_fins(fish, &format!("Case {number} of {count}: suppose {premise}."));
            let text = format!("Case {number}: if {premise}:");
            narrator.frames[first].recaps = vec![Recap { letter: None, kind: RecapKind::Supposition, text }];
        });
        let line =
            fish.cover.iter().find(|&line| branch.supposed.cells().is_subset(narrator.board.layout().cells(line)));
        narrator.scene.cover = line.into_iter().collect();
        let gets = line.map(|line| takes_one(words, fish, line, branch.supposed.cells()));
        opening = format!("{}.", gets.unwrap_or_else(|| supposition.clone()));
        supposition = without_fins(narrator, fish);
    }
    let is_immediate = branch.inferences.is_empty() && fish_that_holds(branching, whole).is_none();
    if is_immediate {
        narrator.start_branch(&branch);
    } else {
        let first = narrator.frames.len();
        narrator.tell_branch(&branch, &opening);
        if let Some(fish) = fish_that_holds(branching, whole) {
            let digit = Some(fish.digit).filter(|_| branch.inferences.is_empty());
            for scene in narrator.frames[first..].iter_mut().map(|frame| &mut frame.scene).chain([&mut narrator.scene])
            {
                scene.premise = Some(supposition.clone());
                scene.digit =
                    digit.filter(|&digit| step.conclusions().digits().single() == Some(digit)).or(scene.digit);
            }
        }
        let recaps = narrator.frames[first..].iter_mut().flat_map(|frame| &mut frame.recaps);
        for recap in recaps.take(1).filter(|_| count > 1) {
            (recap.kind, recap.text) = match fish_that_holds(branching, whole) {
                Some(_) => (RecapKind::Plain, capitalised(&words.supposition(&branch))),
                None => (recap.kind, format!("Case {number}: if {supposition}:")),
            };
        }
    }
    if branch.is_impossible() {
        return;
    }
    if let Some(((_, earlier), on)) = merge.zip(branch.facts().last().and_then(Node::of_all)) {
        return cases::rejoin(
            narrator,
            on,
            whole.facts().last().unwrap_or_default(),
            step.eliminate,
            number,
            earlier + 1,
        );
    }

    let mut causes = branch.causes(narrator.board, branch.inferences.len(), step.eliminate);
    causes.reverse();
    let placed = step.place.iter().map(|placed| words.on(Node::of(placed)));
    let result = joined(placed.chain((!step.eliminate.is_empty()).then(|| words.none_of(step.eliminate))), "and");
    let done = match (step.place.is_empty(), count) {
        (false, _) => format!("So in this case {result}."),
        (true, 1) => "That is our goal.".to_owned(),
        (true, _) => cases::done(number),
    };
    let losses = narrator.show_losses(&causes);
    if !is_immediate {
        return narrator.say(format!("{losses} {done}")).recap(RecapKind::Conclusion, format!("Then {result}."));
    }
    let text = match Node::of_all(branch.supposed) {
        _ if !step.place.is_empty() => format!("{opening} Then {result}."),
        Some(on) if branch.is_on => {
            narrator.scene.links.retain(|link| link.kind == LinkKind::Bond);
            format!("{opening} Then {}. {done}", narrator.strike(on, step.eliminate))
        }
        _ => format!("{opening} Then {result}. {done}"),
    };
    narrator.say(text).recap(RecapKind::Conclusion, format!("Then {result}."));
    narrator.recap_before(None, RecapKind::Supposition, format!("Case {number}: if {supposition}:"));
}

fn by_contradiction(narrator: &mut Narrator<'_>, step: &Step, branch: &Branch) {
    let supposition = narrator.words.supposition(branch);
    narrator.tell_branch(branch, &format!("Suppose {supposition}, and watch it go wrong."));
    narrator.forget_case();
    let wrong = format!("All that followed from supposing that {supposition}, so that was wrong");
    if branch.is_on || !step.place.is_empty() || !step.eliminate.is_subset(&seers(narrator.board, branch.supposed)) {
        return conclude(narrator, step, &wrong);
    }
    narrator.highlight(branch.supposed, Highlight::OneOf);
    narrator.say(format!("{wrong}: {}.", narrator.words.one_of(branch.supposed)));
    narrator.rule_out(step.eliminate, |_| nodes(branch.supposed).collect());
}

fn conclude(narrator: &mut Narrator<'_>, step: &Step, reason: &str) {
    let words = narrator.words;
    narrator.place(step.place);
    narrator.eliminate(step.eliminate);
    let mut text = format!("{reason}.");
    step.place.iter().for_each(|placed| text += &format!(" Place {} in {}.", placed.digit, words.cell(placed.cell)));
    if !step.eliminate.is_empty() {
        text += &format!(" Remove {}.", words.removals(step.eliminate));
    }
    let recap = format!("So {}.", super::conclusion(step, words.notation));
    let is_new = narrator.frames.last().is_none_or(|frame| frame.recaps.iter().all(|earlier| earlier.text != recap));
    narrator.say(text);
    if is_new {
        narrator.recap(RecapKind::Conclusion, recap);
    }
}
