//! A proof by contradiction: the evidence of forcing chains and nets.

use super::Truth;
use crate::grid::Candidate;

/// A candidate that is false under the suppositions in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocked {
    pub candidate: Candidate,
    /// The true candidate that sees it, or none if a lemma has refuted it.
    pub by: Option<Candidate>,
}

/// A truth, and those of its candidates that are false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exhausted {
    pub truth: Truth,
    pub blocked: Vec<Blocked>,
}

/// One inference of a refutation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// The candidate is true, because the rest of its truth is false.
    Forced(Candidate, Exhausted),
    /// A further supposition fails, so its candidate is false.
    Lemma(Refutation),
}

/// Supposing a candidate true leaves some truth with nothing. Every line is needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub supposed: Candidate,
    pub lines: Vec<Line>,
    pub contradiction: Exhausted,
}

impl Refutation {
    /// The truths in order of use, with repeats.
    pub fn truths(&self) -> Vec<Truth> {
        let mut truths = Vec::with_capacity(self.lines.len() + 1);
        for line in &self.lines {
            match line {
                Line::Forced(_, rest) => truths.push(rest.truth),
                Line::Lemma(lemma) => truths.extend(lemma.truths()),
            }
        }
        truths.push(self.contradiction.truth);
        truths
    }

    pub fn lemmas(&self) -> impl Iterator<Item = &Self> {
        self.lines.iter().filter_map(|line| if let Line::Lemma(lemma) = line { Some(lemma) } else { None })
    }
}
