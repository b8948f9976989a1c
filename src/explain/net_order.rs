//! The order in which the lines of a net are told.

use crate::grid::{Candidate, CandidateSet, Layout};
use crate::sort;
use crate::step::{Exhausted, Line, Refutation};

/// One of several side arguments as the end of the main one, if it refutes the only choice that is left.
pub fn flattened(layout: &Layout, refutation: &Refutation) -> Option<Refutation> {
    let lemmas: Vec<&Refutation> = refutation.lemmas().collect();
    lemmas.iter().rev().filter(|_| lemmas.len() > 1).find_map(|last| ending_with(layout, refutation, last))
}

fn ending_with(layout: &Layout, refutation: &Refutation, last: &Refutation) -> Option<Refutation> {
    let mut lines: Vec<Line> = refutation.lines.iter().filter(|line| subject(line) != last.supposed).cloned().collect();
    let mut rest = refutation.contradiction.clone();
    let count = rest.blocked.len();
    rest.blocked.retain(|blocked| blocked.candidate != last.supposed);
    if rest.blocked.len() == count || lines.iter().flat_map(needs_of).any(|need| need == last.supposed) {
        return None;
    }
    lines.push(Line::Forced(last.supposed, rest));
    lines.extend(last.lines.iter().cloned());
    let mut subjects = CandidateSet::only(refutation.supposed);
    for line in &lines {
        let is_at_odds = |&other: &Candidate| other == subject(line) || layout.seen_by(other).contains(subject(line));
        if matches!(line, Line::Forced(..)) && subjects.iter().any(|other| is_at_odds(&other)) {
            return None;
        }
        subjects |= matches!(line, Line::Forced(..)).then(|| subject(line)).into_iter().collect::<CandidateSet>();
    }
    Some(Refutation { supposed: refutation.supposed, lines, contradiction: last.contradiction.clone() })
}

/// The same proof, in which a place whose cell has been filled is lost for that plain reason and no other.
pub fn with_plain_causes(refutation: &Refutation) -> Refutation {
    fn restated(refutation: &Refutation, mut filled: CandidateSet) -> Refutation {
        let restate = |rest: &Exhausted, filled: CandidateSet| {
            let mut rest = rest.clone();
            for blocked in rest.blocked.iter_mut().filter(|blocked| blocked.by.is_some()) {
                let is_filler = |green: &Candidate| green.cell == blocked.candidate.cell && *green != blocked.candidate;
                blocked.by = filled.iter().find(is_filler).or(blocked.by);
            }
            rest
        };
        filled.insert(refutation.supposed);
        let mut lines = Vec::new();
        for line in in_branches(refutation) {
            lines.push(match line {
                Line::Forced(forced, rest) => Line::Forced(*forced, restate(rest, filled)),
                Line::Lemma(lemma) => Line::Lemma(restated(lemma, filled)),
            });
            filled |= matches!(line, Line::Forced(..)).then(|| subject(line)).into_iter().collect::<CandidateSet>();
        }
        Refutation { supposed: refutation.supposed, lines, contradiction: restate(&refutation.contradiction, filled) }
    }
    restated(refutation, CandidateSet::EMPTY)
}

/// The lines in an order that finishes each branch before it starts the next.
pub fn in_branches(refutation: &Refutation) -> Vec<&Line> {
    fn visit<'a>(lines: &'a [Line], mut needs: Vec<Candidate>, order: &mut Vec<&'a Line>) {
        // A side argument comes just before the line that wants its result.
        sort::by_key(&mut needs, |&need| {
            lines.iter().any(|line| matches!(line, Line::Lemma(_)) && subject(line) == need)
        });
        for need in needs {
            let found = lines.iter().position(|line| subject(line) == need);
            if let Some(index) = found.filter(|&index| !order.iter().any(|told| std::ptr::eq(*told, &lines[index]))) {
                visit(&lines[..index], needs_of(&lines[index]), order);
                order.push(&lines[index]);
            }
        }
    }
    let mut order = Vec::with_capacity(refutation.lines.len());
    visit(&refutation.lines, causes(&refutation.contradiction).collect(), &mut order);
    order
}

pub const fn subject(line: &Line) -> Candidate {
    match line {
        Line::Forced(candidate, _) => *candidate,
        Line::Lemma(lemma) => lemma.supposed,
    }
}

/// The subjects of the lines that make these candidates false.
fn causes(rest: &Exhausted) -> impl Iterator<Item = Candidate> {
    rest.blocked.iter().map(|blocked| blocked.by.unwrap_or(blocked.candidate))
}

pub fn needs_of(line: &Line) -> Vec<Candidate> {
    match line {
        Line::Forced(_, rest) => causes(rest).collect(),
        Line::Lemma(lemma) => needs_of_lemma(lemma),
    }
}

pub fn needs_of_lemma(lemma: &Refutation) -> Vec<Candidate> {
    lemma.lines.iter().flat_map(needs_of).chain(causes(&lemma.contradiction)).collect()
}
