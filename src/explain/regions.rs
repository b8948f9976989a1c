//! Says where a box is, or what a variant's region demands, the first time that a walk uses it.

use super::narrator::Idea;
use super::{Frame, Narrator, Scene};
use crate::grid::{Cell, Region, RegionKind, RegionSet};

const BOX_POSITIONS: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

impl Narrator<'_> {
    /// Tells the rule of each diagonal or window that is new: in a frame of its own in a walk, and else in the text.
    pub(super) fn with_rules(&mut self, mut text: String) -> String {
        for region in (self.scene.regions | self.scene.base | self.scene.cover).iter() {
            let Some(rule) = self.rule_of(region).filter(|_| self.is_new(Idea::Region(region))) else { continue };
            if self.locates_boxes && !self.frames.is_empty() {
                let Scene { digit, targets, role_meanings, .. } = self.scene.clone();
                let scene =
                    Scene { digit, targets, role_meanings, regions: RegionSet::only(region), ..Scene::default() };
                self.frames.push(Frame { text: rule, scene, ..Frame::default() });
            } else {
                text = format!("{rule} {text}");
            }
        }
        text
    }

    /// One frame on the rule of both diagonals, for a proof in which either may be why a cell lacks a digit.
    pub(super) fn tell_diagonals(&mut self) {
        let words = self.words;
        let diagonals = self.board.layout().diagonals();
        if diagonals.len() < 2 {
            return;
        }
        let corner = |row, column| words.cell(Cell::at(row, column));
        self.aside(|narrator| {
            diagonals.iter().for_each(|diagonal| _ = narrator.is_new(Idea::Region(diagonal)));
            narrator.shade(diagonals.iter());
            narrator.say(format!(
                "This puzzle has an extra rule: each long diagonal holds every digit once, just as a row does. The \
                 falling diagonal runs from {} to {}, and the rising diagonal from {} to {}.",
                corner(0, 0),
                corner(8, 8),
                corner(8, 0),
                corner(0, 8)
            ));
        });
    }

    fn rule_of(&self, region: Region) -> Option<String> {
        let words = self.words;
        let course = |from, to| format!(", from {} to {},", words.cell(Cell::at(from, 0)), words.cell(Cell::at(to, 8)));
        let course = match self.board.layout().kind(region) {
            RegionKind::MainDiagonal => course(0, 8),
            RegionKind::AntiDiagonal => course(8, 0),
            RegionKind::Window(_) => String::new(),
            _ => return None,
        };
        Some(format!("In this puzzle {}{course} holds each digit once, just as a row does.", words.region(region)))
    }

    /// `box 7 (bottom left)`, for each box that has not been named before.
    pub(super) fn with_box_positions(&mut self, text: &str) -> String {
        if !self.locates_boxes {
            return text.to_owned();
        }
        let layout = self.board.layout();
        let mut located = String::new();
        for letter in text.chars() {
            let follows_box = located.ends_with("box ") || located.ends_with("Box ");
            located.push(letter);
            let Some(number) = letter.to_digit(10).filter(|&number| follows_box && number > 0) else { continue };
            let region = layout.regions().find(|&region| layout.kind(region) == RegionKind::Box(number as u8 - 1));
            if region.is_some_and(|region| self.is_new(Idea::Region(region))) {
                located += &format!(" ({})", BOX_POSITIONS[number as usize - 1]);
            }
        }
        located
    }
}
