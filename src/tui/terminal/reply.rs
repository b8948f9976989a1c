//! What a terminal says when it is asked about itself.

use ratatui::layout::Size;

use crate::drawing::Colour;

/// An answer to one of the probe's questions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix is probed"))]
pub enum Reply {
    Background(Colour),
    /// Such as `XTerm(379)`.
    Name(String),
    KittyImages,
    /// In pixels.
    CharacterSize(Size),
    /// The text area, in pixels.
    WindowSize(Size),
    /// How many colours a Sixel image may have.
    SixelColours(usize),
    PixelMouse,
    /// The primary device attributes, which every terminal gives. They are asked for last, and so end the answers.
    Attributes {
        has_sixel: bool,
    },
}

/// How the replies start that run on to a string terminator.
#[cfg(unix)]
pub const STRING_STARTS: [&[u8]; 3] = [b"\x1b]11;", b"\x1b_G", b"\x1bP>|"];

#[cfg(unix)]
impl Reply {
    /// Reads a whole escape sequence. None if it is no reply, or says no.
    pub fn parse(sequence: &[u8]) -> Option<Self> {
        let text = str::from_utf8(sequence).ok()?.strip_prefix('\x1b')?;
        let text = text.trim_end_matches("\x1b\\").trim_end_matches('\x07');
        if let Some(colour) = text.strip_prefix("]11;") {
            return parse_colour(colour).map(Self::Background);
        }
        if let Some(name) = text.strip_prefix("P>|") {
            return Some(Self::Name(name.to_owned()));
        }
        if text.starts_with("_G") {
            return text.ends_with(";OK").then_some(Self::KittyImages);
        }
        let body = text.strip_prefix('[')?;
        let is_private = body.starts_with('?');
        let numbers: Vec<u16> =
            body.split(|symbol: char| !symbol.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect();
        match (is_private, &numbers[..], body.chars().next_back()?) {
            (true, _, 'c') => Some(Self::Attributes { has_sixel: numbers.iter().skip(1).any(|&number| number == 4) }),
            (true, &[1, 0, colours], 'S') => Some(Self::SixelColours(colours.into())),
            // The mode is known, and is on or off.
            (true, [1016, 1 | 2], 'y') => Some(Self::PixelMouse),
            (false, &[6, height, width], 't') => Some(Self::CharacterSize(Size::new(width, height))),
            (false, &[4, height, width], 't') => Some(Self::WindowSize(Size::new(width, height))),
            _ => None,
        }
    }
}

/// Reads `rgb:RRRR/GGGG/BBBB`, where each part has from one to four hexadecimal digits.
#[cfg(unix)]
fn parse_colour(text: &str) -> Option<Colour> {
    let mut parts = text.split_once(':')?.1.split('/').map(|part| {
        let value = u32::from(u16::from_str_radix(part, 16).ok().filter(|_| part.len() <= 4)?);
        Some((value * 255 / ((1 << (4 * part.len())) - 1)) as u8)
    });
    Some(Colour::opaque([parts.next()??, parts.next()??, parts.next()??]))
}
