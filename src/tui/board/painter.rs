//! Puts characters on the screen by their place on the board.

use ratatui::buffer::{self, Buffer};
use ratatui::style::{Color, Modifier, Style};

use super::geometry::{Placement, Point};
use crate::tui::look::Look;

pub(super) struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub placement: Placement,
    pub look: &'a Look,
}

impl Painter<'_> {
    fn at(&mut self, point: Point) -> Option<&mut buffer::Cell> {
        self.buffer.cell_mut(self.placement.on_screen(point)?)
    }

    pub fn fill(&mut self, point: Point, colour: Color) {
        if let Some(target) = self.at(point) {
            target.set_bg(colour);
        }
    }

    /// Draws a character over the colour that is there, unless its style brings its own.
    pub fn sketch(&mut self, point: Point, symbol: char, style: Style) {
        if let Some(target) = self.at(point) {
            target.fg = Color::Reset;
            target.modifier = Modifier::empty();
            target.set_char(symbol).set_style(style);
        }
    }

    /// As `sketch`, for a character that must be readable whatever it falls on.
    pub fn print(&mut self, point: Point, symbol: char, style: Style) {
        self.print_with(point, symbol, style, Look::legible);
    }

    /// For a character that recedes: it can still be made out.
    pub fn print_faintly(&mut self, point: Point, symbol: char, style: Style) {
        self.print_with(point, symbol, style, Look::discernible);
    }

    /// For part of a large digit that recedes. Its size makes up for even less contrast.
    pub fn print_shadow(&mut self, point: Point, symbol: char, style: Style) {
        self.print_with(point, symbol, style, Look::shadow);
    }

    /// Fills a point with the colour of a receding large digit.
    pub fn underlay(&mut self, point: Point, style: Style) {
        let look = self.look;
        if let Some((target, ink)) = self.at(point).zip(style.fg) {
            target.bg = look.shadow(ink, target.bg);
        }
    }

    fn print_with(&mut self, point: Point, symbol: char, style: Style, ink: fn(&Look, Color, Color) -> Color) {
        self.sketch(point, symbol, style);
        let look = self.look;
        if let Some(target) = self.at(point) {
            target.fg = ink(look, target.fg, target.bg);
        }
    }

    pub fn write(&mut self, start: Point, text: &str, style: Style) {
        (0..).zip(text.chars()).for_each(|(x, symbol)| self.print(start.by(x, 0), symbol, style));
    }
}
