//! A walk and its frames: the words that go with each scene.

use super::{LinkKind, Scene};
use crate::grid::{CandidateSet, CellSet};

/// One idea: a few sentences, and the board that goes with them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// At most [`Frame::LONGEST`] characters.
    pub text: String,
    /// The short lines that stand for this frame in the list of what has been said so far.
    pub recaps: Vec<Recap>,
    pub scene: Scene,
    /// Whether the text says that the greens and reds cannot all hold.
    pub is_contradiction: bool,
    /// Whether it belongs to the outline that a long proof opens with.
    pub is_outline: bool,
    /// The frame to skip to: in a side argument its result, and in an outline the details of this stage.
    pub skip_to: Option<usize>,
}

impl Frame {
    pub const LONGEST: usize = 230;

    /// Puts a sentence before the text, if it fits.
    pub(super) fn open_with(&mut self, sentence: &str) {
        if sentence.chars().count() + self.text.chars().count() < Self::LONGEST {
            self.text = format!("{sentence} {}", self.text);
        }
    }
}

/// What a line does in the list of what has been said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecapKind {
    /// It opens a case, and the lines after it hold only in that case.
    Supposition,
    /// It follows along a link of this kind.
    Link(LinkKind),
    Plain,
    /// What a case, or the whole chain, has shown.
    Conclusion,
}

/// A frame in a few words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recap {
    /// The letter of the cell or set that it speaks of.
    pub letter: Option<char>,
    pub kind: RecapKind,
    pub text: String,
}

/// A step, told frame by frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Walk {
    /// Such as `X-Cycle on 3, imperfect loop (Skyscraper)`.
    pub title: String,
    /// Where to look, without the answer: the second stage of a hint.
    pub clue: Frame,
    /// Never empty. The last one shows every conclusion.
    pub frames: Vec<Frame>,
    /// The last frame with all of its chain, where the frame itself leaves that out.
    pub whole: Option<Scene>,
    /// The chain in the chosen notation, if the step is one.
    pub written: Option<String>,
    /// Whether the step can also be told from its other end.
    pub is_reversible: bool,
}

impl Walk {
    /// The whole pattern in its full colours, with every conclusion.
    pub fn last_scene(&self) -> Scene {
        let last = self.whole.as_ref().or(self.frames.last().map(|frame| &frame.scene));
        let last = last.expect("a walk is never empty").clone();
        Scene {
            fades_the_chain: false,
            is_a_close_up: false,
            is_under_way: false,
            resting: CellSet::EMPTY,
            past: CandidateSet::EMPTY,
            ..last
        }
    }
}
