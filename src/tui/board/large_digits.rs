//! The shapes of the solved digits in tall cells.

use super::geometry::{Bounds, Point, Scale};
use crate::grid::Digit;
use crate::tui::look::Look;

/// The digits 1 to 9 side by side, with one space between them.
#[derive(Clone, Copy)]
pub(super) struct Font(&'static [&'static str]);

const SMALL: Font = Font(&[
    "▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█",
    " █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█",
    "▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀",
]);

/// A character has only two colours, so where a link crosses a digit, the digit has to fill its characters whole. These
/// are the small shapes with that much of them in the top line, and in the middle one.
const SOLID_TOP: Font = Font(&[
    "██  ███ ███ █ █ ███ ███ ███ ███ ███",
    " █  ▄▄█  ▄█ █▄█ █▄▄ █▄▄   █ █▄█ █▄█",
    "▄█▄ █▄▄ ▄▄█   █ ▄▄█ █▄█   █ █▄█ ▄▄█",
]);

const SOLID_MIDDLE: Font = Font(&[
    "▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█",
    " █  ███  ██ ███ ███ ███   █ ███ ███",
    "▄█▄ █▄▄ ▄▄█   █ ▄▄█ █▄█   █ █▄█ ▄▄█",
]);

const LARGE: Font = Font(&[
    "  ▄    ▄▄▄   ▄▄▄     ▄  ▄▄▄▄▄  ▄▄▄  ▄▄▄▄▄  ▄▄▄   ▄▄▄ ",
    " ▀█   ▀   █ ▀   █  ▄▀█  █▄▄▄  █        ▄▀ █   █ █   █",
    "  █     ▄▀    ▀▀▄ █▄▄█▄     █ █▀▀▀▄  ▄▀   ▄▀▀▀▄  ▀▀▀█",
    " ▄█▄  ▄█▄▄▄ ▀▄▄▄▀    █  ▀▄▄▄▀ ▀▄▄▄▀  █    ▀▄▄▄▀  ▄▄▄▀",
]);

#[rustfmt::skip]
const ASCII: Font = Font(&[
    "     _   _       _   _  __   _   _ ",
    "/|   _|  _| |_| |_  |_    | |_| |_|",
    " |  |_   _|   |  _| |_|   | |_|  _|",
]);

impl Font {
    /// None for a flat cell, whose digit is one character.
    pub fn of(scale: Scale, look: &Look) -> Option<Self> {
        match scale.height {
            1 => None,
            _ if !look.glyphs.has_blocks => Some(ASCII),
            ..5 => Some(SMALL),
            _ => Some(LARGE),
        }
    }

    /// The shapes that can still be read when a link runs along this line of them.
    pub fn crossed_at(self, line: i32) -> Self {
        match line {
            0 if self.0 == SMALL.0 => SOLID_TOP,
            1 if self.0 == SMALL.0 => SOLID_MIDDLE,
            _ => self,
        }
    }

    fn width(self) -> usize {
        self.0[0].chars().count() / 9
    }

    pub fn bounds(self, centre: Point) -> Bounds {
        let width = self.width() as i32;
        let height = self.0.len() as i32;
        let first = centre.by(-width / 2, -height / 2);
        Bounds { first, last: first.by(width - 1, height - 1) }
    }

    /// The digit's characters, in the order of the points of its bounds.
    pub fn shape(self, digit: Digit) -> impl Iterator<Item = char> {
        let width = self.width();
        self.0.iter().flat_map(move |line| line.chars().skip(digit.index() * (width + 1)).take(width))
    }
}
