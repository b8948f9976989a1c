//! The verdicts on an answer, and the grading of chains that the player has built or written.

use crate::explain::{self, Frame, Narrator, WalkOptions, number};
use crate::grid::{Board, Notation};
use crate::inquiry::WrittenChain;
use crate::position::Position;
use crate::practice::{Naming, pattern};
use crate::step::{Proof, Step, Technique, verify};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// Some of a step's conclusions, or all of them and something that does not follow.
    Partly,
    /// Right so far, but the step concludes more. The player may add to the answer.
    Incomplete,
    /// By this technique, but not with the ending that was asked for. The player may try again.
    OtherEnding,
    /// True, but not by this technique. The player may try again.
    Beside,
    /// Sound, but more than singles are left, where the drill was to crack the puzzle. The player may try again.
    StillStuck,
    /// A written chain that cannot be checked, and may well be sound. The player may try again.
    Unchecked,
    /// Wrong for the first time. The player may try again, for half the credit.
    Missed,
    Wrong,
    GivenUp,
}

impl Verdict {
    /// Whether the drill is over.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Right | Self::Partly | Self::Wrong | Self::GivenUp)
    }
}

/// How the marks compare with a step's conclusions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub found: usize,
    pub missed: usize,
    /// Marks that are true, but do not follow.
    pub strays: usize,
}

impl Tally {
    pub fn credit(self) -> f64 {
        self.found as f64 / (self.found + self.missed + self.strays) as f64
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub verdict: Verdict,
    /// From 0 to 1.
    pub credit: f64,
    /// The verdict and its reasons, on the board. Never empty.
    pub frames: Vec<Frame>,
    /// The step nearest to the answer, to walk through once the verdict is final.
    pub step: Step,
    pub(super) tally: Tally,
    /// What was wrong with the answer, in a frame that gives no pattern away.
    pub(super) fault: Option<Box<Frame>>,
}

pub struct Grader<'a> {
    pub position: &'a Position,
    pub example: &'a Step,
    pub accepted: &'a [Step],
    /// None if any technique counts.
    pub technique: Option<Technique>,
    pub notation: Notation,
}

impl<'a> Grader<'a> {
    pub(super) fn board(&self) -> &'a Board {
        self.position.board()
    }

    pub(super) fn narrator(&self) -> Narrator<'a> {
        Narrator::new(self.board(), self.notation)
    }

    pub(super) fn without_credit(&self, verdict: Verdict, frames: Vec<Frame>, step: &Step) -> Grade {
        Grade { verdict, credit: 0.0, frames, step: step.clone(), tally: Tally::default(), fault: None }
    }

    /// A wrong answer's grade, without the right answer. On a bare board, the pattern stays hidden too.
    pub fn second_try(&self, wrong: Grade, is_bare: bool) -> Grade {
        let mut frames = wrong.frames;
        frames.pop();
        let frames = wrong.fault.filter(|_| is_bare).map_or(frames, |fault| vec![*fault]);
        self.without_credit(Verdict::Missed, frames, self.example)
    }

    /// Says how much is missing, and not where.
    pub fn incomplete(&self, partly: &Grade) -> Grade {
        let rest = match partly.step.place.is_empty() {
            true => "The same pattern removes more",
            false => "The same pattern also places a digit",
        };
        let text = format!("Right so far, with {} more to find. {rest}.", number(partly.tally.missed));
        self.without_credit(Verdict::Incomplete, vec![Frame { text, ..Frame::default() }], self.example)
    }

    pub fn still_stuck(&self, sound: Grade) -> Grade {
        let text = "That holds, but singles will not finish the puzzle after it. Look for a removal that leaves a cell with one candidate, or a digit with one place.";
        let frame = Frame { text: text.to_owned(), ..sound.frames[0].clone() };
        self.without_credit(Verdict::StillStuck, vec![frame], self.example)
    }

    pub fn written(&self, chain: &WrittenChain, allows_uniqueness: bool) -> Grade {
        let board = self.board();
        let saying = |text| Frame { text, ..Frame::default() };
        let fault = match chain.check(self.position, allows_uniqueness) {
            Err(doubt) if !doubt.is_wrong() => {
                return self.without_credit(Verdict::Unchecked, vec![doubt.frame(board, self.notation)], self.example);
            }
            Err(bad) => bad.frame(board, self.notation),
            Ok(checked) => match (checked.objection(board, self.notation), &checked.step) {
                (Some(objection), _) => saying(objection),
                (None, Some(step)) => return self.step(step),
                (None, None) => {
                    let text = "Every link holds, but the chain removes nothing and places nothing. Try again.";
                    return self.without_credit(Verdict::Beside, vec![saying(text.to_owned())], self.example);
                }
            },
        };
        self.without_credit(Verdict::Wrong, [vec![fault], self.answer(self.example)].concat(), self.example)
    }

    pub(super) fn answer(&self, step: &Step) -> Vec<Frame> {
        let walk = explain::walk(self.board(), step, WalkOptions { notation: self.notation, is_reversed: false });
        let mut narrator = self.narrator();
        narrator.scene = walk.last_scene();
        narrator.say(format!(
            "The answer: {}. It shows that {}.",
            walk.title,
            explain::conclusion(step, self.notation)
        ));
        narrator.finish()
    }

    pub fn given_up(&self) -> Grade {
        self.without_credit(Verdict::GivenUp, self.answer(self.example), self.example)
    }

    pub fn step(&self, step: &Step) -> Grade {
        let step = &self.technique.map_or_else(Naming::default, Naming::of_drill).name(self.board(), step.clone());
        let mut narrator = self.narrator();
        if let Err(flaw) = verify(self.board(), self.position.unique_by(), step) {
            narrator.say(format!("No: that is not a proof, because {flaw}."));
            return self.without_credit(
                Verdict::Wrong,
                [narrator.finish(), self.answer(self.example)].concat(),
                self.example,
            );
        }
        match self.technique.filter(|&technique| !self.is_instance(step, technique)) {
            None => self.full_credit(step),
            Some(technique) => {
                narrator.scene = pattern::scene(self.board(), step);
                let own = step.technique;
                narrator.say(format!("Your {own} is sound, but this drill asks for the {technique}. Try again."));
                self.without_credit(Verdict::Beside, narrator.finish(), self.example)
            }
        }
    }

    /// A chain counts under any name that its links allow, whichever name it was given.
    fn is_instance(&self, step: &Step, technique: Technique) -> bool {
        let is_same_pattern = |other: &Step| other.pattern(self.board()) == step.pattern(self.board());
        let has_allowed_links = step.chain().is_some_and(|chain| technique.definition().accepts(self.board(), chain));
        // The cases of a fish may happen to be all of a region too, and are then named after that.
        let has_same_cases = |other: &Step| match (&step.proof, &other.proof) {
            (Proof::Branching(own), Proof::Branching(other)) => own.starts() == other.starts(),
            _ => false,
        };
        let is_listed = self.accepted.iter().any(|other| is_same_pattern(other) || has_same_cases(other));
        step.technique == technique || has_allowed_links || is_listed
    }
}
