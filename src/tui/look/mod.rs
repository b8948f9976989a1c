//! Colours and glyphs: the settings, as this terminal can show them.

mod colour;
mod glyphs;
mod highlights;
mod palette;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

pub use colour::{Depth, rgb};
pub use glyphs::{Direction, Glyphs, LineSet};
use palette::Palette;

use crate::config::{Config, GlyphSet, LinkStyle, ThemeName, Tint};
use crate::grid::Notation;

/// The least contrast at which a character keeps its own colour.
const LEGIBLE: f32 = 3.0;
const DISCERNIBLE: f32 = 1.7;
const SHADOW: f32 = 1.5;

/// How everything is drawn.
#[derive(Clone, Debug)]
pub struct Look {
    pub notation: Notation,
    pub glyphs: &'static Glyphs,
    /// Whether a conjugate pair that does a weak link's work is dashed, so that solid and dashed alternate.
    links_alternate: bool,
    palette: Palette,
    /// A theme's red for OFF is a fill, and too dark for a thin digit. A user's own is taken as it is.
    off_ink: Color,
    /// Whether colour alone must not carry a meaning.
    pub needs_signs: bool,
    has_shades: bool,

    pub text: Style,
    pub dim: Style,
    pub accent: Style,
    pub title: Style,
    /// The chosen line of a list.
    pub selected: Style,
    pub good: Style,
    pub warning: Style,
    pub bad: Style,
}

impl Look {
    pub fn new(config: &Config, depth: Depth) -> Self {
        let palette = Palette::new(config, depth);
        let ink = |tint| Style::new().fg(palette.get(tint));
        let is_plain = config.theme == ThemeName::None || depth == Depth::None;
        let loud = |tint| if is_plain { ink(tint).bold() } else { ink(tint) };
        Self {
            notation: config.notation,
            glyphs: match config.glyphs {
                GlyphSet::Unicode => &glyphs::UNICODE,
                GlyphSet::Ascii => &glyphs::ASCII,
            },
            links_alternate: match config.links {
                LinkStyle::AsWritten => config.notation != Notation::Arrows,
                LinkStyle::ByKind => false,
                LinkStyle::ByUse => true,
            },
            off_ink: palette.get(if config.colours.contains_key(&Tint::Off) { Tint::Off } else { Tint::Bad }),
            needs_signs: is_plain || config.theme == ThemeName::ColourBlind,
            has_shades: !is_plain && depth != Depth::Sixteen,
            text: ink(Tint::Text),
            dim: if is_plain { ink(Tint::Dim).dim() } else { ink(Tint::Dim) },
            accent: loud(Tint::Accent),
            title: ink(Tint::Text).bold(),
            selected: ink(Tint::Accent).reversed().bold(),
            good: loud(Tint::Good),
            warning: loud(Tint::Warning),
            bad: loud(Tint::Bad),
            palette,
        }
    }

    /// Gives the theme's colours to whatever was drawn without any, so that every theme reads on every terminal.
    /// It is the last thing done to a frame.
    pub fn finish(&self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            for (colour, tint) in [(&mut cell.fg, Tint::Text), (&mut cell.bg, Tint::Background)] {
                if *colour == Color::Reset {
                    *colour = self.palette.get(tint);
                }
            }
        }
    }

    /// Whether there are enough colours for one thing to be a paler shade of another.
    pub const fn has_shades(&self) -> bool {
        self.has_shades
    }

    /// Prose in the characters of the glyph set.
    pub fn spell(&self, text: &str) -> String {
        self.glyphs.spellings.iter().fold(text.to_owned(), |text, &(symbol, spelt)| text.replace(symbol, spelt))
    }

    /// The tint's colour, if this terminal and theme have one for it.
    pub fn fill(&self, tint: Tint) -> Option<Color> {
        Some(self.palette.get(tint)).filter(|&colour| colour != Color::Reset)
    }

    pub fn ink(&self, tint: Tint) -> Style {
        Style::new().fg(self.palette.get(tint))
    }

    /// Ink for something that should recede, even without colour.
    pub fn quiet(&self, tint: Tint) -> Style {
        self.fill(tint).map_or(Style::new().dim(), |_| self.ink(tint))
    }

    /// Black or white on a patch of the tint.
    pub fn chip(&self, tint: Tint) -> Option<Style> {
        self.fill(tint).map(Self::patch)
    }

    /// Black or white on a patch of the colour.
    pub fn patch(paper: Color) -> Style {
        Style::new().bg(paper).fg(colour::ink_on(paper))
    }

    /// A paler form of a cell's colour, for the gutters that join such cells.
    /// Where 256 colours have only a grey for that, it stays as it is.
    pub fn wash(&self, fill: Color) -> Color {
        let paler = colour::halfway(fill, self.palette.get(Tint::Background));
        if colour::is_grey(paler) && !colour::is_grey(fill) { fill } else { paler }
    }

    /// A little stronger than the wash, for the open cells among them.
    pub fn raised(&self, fill: Color) -> Color {
        colour::halfway(fill, self.wash(fill))
    }

    /// `ink`, moved towards black or white if it cannot be read on `paper`.
    pub fn legible(&self, ink: Color, paper: Color) -> Color {
        self.with_contrast(ink, paper, LEGIBLE)
    }

    /// As [`legible`](Self::legible), for ink that is meant to recede.
    pub fn discernible(&self, ink: Color, paper: Color) -> Color {
        self.with_contrast(ink, paper, DISCERNIBLE)
    }

    /// `ink`, faded into `paper` as far as a large shape can bear.
    pub fn shadow(&self, ink: Color, paper: Color) -> Color {
        let faded = colour::halfway(ink, self.paper_or_background(paper));
        self.with_contrast(faded, paper, SHADOW)
    }

    fn paper_or_background(&self, paper: Color) -> Color {
        if paper == Color::Reset { self.palette.get(Tint::Background) } else { paper }
    }

    fn with_contrast(&self, ink: Color, paper: Color, least: f32) -> Color {
        let paper = self.paper_or_background(paper);
        let ink = if ink == Color::Reset { self.palette.get(Tint::Text) } else { ink };
        let reads = |ink: &Color| colour::contrast(*ink, paper).is_none_or(|ratio| ratio >= least);
        if reads(&ink) {
            return ink;
        }
        let clearest = colour::ink_on(paper);
        let half = colour::halfway(ink, clearest);
        let quarter = colour::halfway(ink, half);
        let eighth = colour::halfway(ink, quarter);
        let steps = [colour::halfway(ink, eighth), eighth, quarter, half, self.palette.get(Tint::Dim)];
        steps.into_iter().find(reads).unwrap_or(clearest)
    }
}
