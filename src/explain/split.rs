//! The start of a proof by cases: why one of them has to hold.

use super::branching::{fish_that_holds, goal};
use super::fins::without_fins;
use super::reasons::deadly_noun;
use super::words::{all_digits, any_digit, by_count, counted, joined};
use super::{Highlight, Narrator, RecapKind, Role, bug};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet};
use crate::step::{Branch, Branching, DeadlyShape, Fish, Inference, Reason, Step};

/// Says why one of the cases holds.
pub fn tell(narrator: &mut Narrator<'_>, step: &Step, branching: &Branching) {
    let words = narrator.words;
    let choices = branching.starts();
    let Some(reason) = &branching.split else {
        narrator.set_role(choices.cells(), Role::Start);
        narrator.highlight(choices, Highlight::Pattern);
        narrator.say(format!("Either {}, or not. We follow both cases.", words.one_of(choices)));
        return;
    };
    // A fish is counted in the case that has no fin, if there is just one such case.
    match branching.branches.iter().find_map(|branch| fish_that_holds(branching, branch)) {
        Some(fish) => narrator.aside(|narrator| narrator.introduce_fish(fish)),
        None => narrator.introduce_reason(reason),
    }
    let pattern = narrator.scene.clone();
    if !matches!(reason, Reason::Fish(_)) {
        narrator.point_at_reason(reason);
    }
    let case = |branch: &Branch| {
        fish_that_holds(branching, branch)
            .map_or_else(|| words.one_of(branch.supposed), |fish| without_fins(narrator, fish))
    };
    let cases: Vec<String> = branching.branches.iter().map(case).collect();
    narrator.aside(|narrator| {
        narrator.outline_reason(reason);
        match reason {
            Reason::Fish(fish) => {
                narrator.scene.cover = fish.cover;
                narrator.scene.digit = Some(fish.digit);
                narrator.point_at_reason(reason);
                narrator.scene.regions = Default::default();
                narrator.highlight(CandidateSet::of_digit(fish.digit, fish.fins), Highlight::Extra);
            }
            _ if choices.len() == 1 => {
                narrator.highlight(choices, Highlight::On);
                narrator.define(Highlight::On, "must be true");
            }
            _ => narrator.highlight(choices, Highlight::OneOf),
        }
        let need = narrator.need(&Inference { reason: reason.clone(), off: CandidateSet::EMPTY, on: choices });
        let by_cell = choices.cells().iter().map(|cell| choices & CandidateSet::in_cells(CellSet::only(cell)));
        let listed: Vec<String> = match choices.digits().is_several() {
            true => by_cell.map(|own| words.candidates(own)).collect(),
            false => vec![words.candidates(choices)],
        };
        let is_plain = listed.iter().all(|phrase| !phrase.contains(" and "));
        let listed = if is_plain { joined(listed, "and") } else { joined_with_commas(&listed) };
        let are = by_count(choices.len(), "is", "are");
        let choices_are = match reason {
            Reason::Deadly(deadly) if DeadlyShape::of(deadly) != DeadlyShape::Grave => {
                format!(
                    "The only other {} in the {} {are} {listed}.",
                    by_count(choices.len(), "candidate", "candidates"),
                    deadly_noun(deadly)
                )
            }
            Reason::Hidden(_) => {
                let digits = reason.candidates(narrator.board).digits();
                let lacks = |cell| {
                    let lacking = digits - choices.digits_in(cell);
                    (!lacking.is_empty())
                        .then(|| format!("{} can take only the {}", words.cell(cell), any_digit(digits - lacking)))
                };
                let lacks: Vec<String> = choices.cells().iter().filter_map(lacks).collect();
                if lacks.is_empty() {
                    String::new()
                } else {
                    format!("Of {}, {}.", all_digits(digits), lacks.join(", and "))
                }
            }
            _ => String::new(),
        };
        let is_a_bug = matches!(reason, Reason::Deadly(deadly) if DeadlyShape::of(deadly) == DeadlyShape::Grave);
        let name = if is_a_bug { bug::name(choices.len()) } else { String::new() };
        if cases.len() == 1 {
            // The next frame begins with it, if it is one candidate that has been named.
            let is_named = choices.len() == 1 && !choices_are.is_empty();
            let least = if choices.len() > 1 && choices.digits().len() == 1 { "at least " } else { "" };
            let so = if is_named { String::new() } else { format!("So {least}{}.", words.one_of(choices)) };
            narrator.say(format!("{need}. {choices_are} {so}"));
            narrator.add_if_it_fits(&name);
            return narrator.recap(RecapKind::Conclusion, format!("So {least}{}.", words.one_of(choices)));
        }
        let mut preface = String::new();
        match reason {
            Reason::Fish(_) => {}
            Reason::Hidden(_) => {
                narrator.say(format!("{need}."));
                preface = choices_are;
            }
            _ => _ = narrator.say(format!("{need}. {choices_are}")),
        }
        narrator.add_if_it_fits(&name);
        if is_a_bug {
            narrator.recap(RecapKind::Conclusion, "So at least one extra is true.");
        }
        let lead = match reason {
            Reason::Fish(fish) if fish.fins.is_several() => {
                let sorted = if cases.len() > fish.fins.len() {
                    "Taking the fins one by one, we get"
                } else {
                    "We sort that into"
                };
                format!("Either no fin is {}, or at least one is. {sorted}", fish.digit)
            }
            Reason::Fish(fish) => format!("Either the fin is {} or it is not. So there are", fish.digit),
            Reason::Deadly(deadly) if DeadlyShape::of(deadly) != DeadlyShape::Grave => {
                let grouped = if cases.len() < choices.len() { "We sort them into" } else { "That makes" };
                format!("At least one of those is true. {grouped}")
            }
            _ => "So there are".to_owned(),
        };
        let numbered: Vec<String> = (1..).zip(&cases).map(|(number, case)| format!("Case {number}: {case}.")).collect();
        narrator.say(format!("{preface} {lead} {}. {}", counted(cases.len(), "case"), numbered.join(" ")));
        match reason {
            Reason::Fish(fish) => explain_kraken(narrator, step, fish),
            _ => narrator.add_if_it_fits(&format!("In each, we will {}.", goal(words, step))),
        }
    });
    // A pattern that has given its cases need not show all its candidates beside their chains.
    if branching.branches.iter().any(|branch| !branch.inferences.is_empty()) && matches!(reason, Reason::Hidden(_)) {
        narrator.scene = pattern;
    }
    narrator.scene.regions = Default::default();
}

/// Names the fins that are too far from the targets to rule them out directly.
fn explain_kraken(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let is_far = |&fin: &Cell| !step.eliminate.intersects(&layout.seen_by(Candidate::new(fin, fish.digit)));
    let far: CellSet = fish.fins.iter().filter(is_far).collect();
    if far.is_empty() || !step.place.is_empty() {
        narrator.say(
            "We will show that each case reaches our goal. Some need a chain of steps, which makes this pattern a \
             Kraken.",
        );
        return;
    }
    narrator.scene.past = narrator.scene.highlights.keys().copied().filter(|one| !far.contains(one.cell)).collect();
    narrator.say(format!(
        "{} {} no row, column or box with {}, and so cannot reach our goal at once. We will get there by a chain of \
         steps, which makes this pattern a Kraken.",
        words.cells(far),
        by_count(far.len(), "shares", "share"),
        words.any_cell(step.eliminate.cells())
    ));
}

/// `a, b, and c`, for phrases that have an "and" of their own.
fn joined_with_commas(phrases: &[String]) -> String {
    match phrases {
        [rest @ .., last] if !rest.is_empty() => format!("{}, and {last}", rest.join(", ")),
        _ => phrases.concat(),
    }
}
