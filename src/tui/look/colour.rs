//! What colours a terminal has, and which of them can be read on which.

use ratatui::style::Color;

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    True,
    Indexed,
    Sixteen,
    None,
}

impl Depth {
    /// Judges by the environment, which `variable` looks up.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default().to_lowercase();
        let terminal = value("TERM");
        let is_any_of = |names: &[&str]| names.iter().any(|name| terminal.contains(name));
        if !value("NO_COLOR").is_empty() || is_any_of(&["dumb", "vt100", "vt220", "-mono"]) {
            Self::None
        } else if ["truecolor", "24bit"].contains(&value("COLORTERM").as_str())
            || is_any_of(&["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"])
            || (cfg!(windows) && terminal.is_empty())
        {
            Self::True
        } else if is_any_of(&["256"]) {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    /// The nearest colour that the terminal has.
    pub(super) fn nearest(self, colour: Color) -> Color {
        let Some(wanted) = rgb(colour) else { return colour };
        let nearest = match (self, colour) {
            (Self::None, _) => None,
            (Self::Sixteen, _) => BASIC.iter().map(|&(basic, _)| basic).min_by_key(|&basic| distance(basic, wanted)),
            (Self::Indexed, Color::Rgb(..)) => Some(nearest_indexed(wanted)),
            _ => Some(colour),
        };
        nearest.unwrap_or(Color::Reset)
    }
}

/// The levels of red, green and blue in the colour cube of a terminal with 256 colours.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

fn distance(colour: Color, wanted: [u8; 3]) -> u32 {
    rgb(colour).into_iter().flatten().zip(wanted).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

/// The nearer of the nearest colour in the cube and the nearest grey.
fn nearest_indexed(wanted: [u8; 3]) -> Color {
    let level = |part: u8| CUBE.windows(2).filter(|pair| part > pair[0].midpoint(pair[1])).count() as u8;
    let [red, green, blue] = wanted.map(level);
    let in_cube = Color::Indexed(16 + 36 * red + 6 * green + blue);
    let mean = wanted.into_iter().map(u16::from).sum::<u16>() / 3;
    let grey = Color::Indexed(232 + (mean.saturating_sub(3) / 10).min(23) as u8);
    if distance(in_cube, wanted) <= distance(grey, wanted) { in_cube } else { grey }
}

/// The sixteen colours, as terminals typically show them.
const BASIC: [(Color, [u8; 3]); 16] = [
    (Color::Black, [0, 0, 0]),
    (Color::Red, [205, 30, 30]),
    (Color::Green, [10, 170, 50]),
    (Color::Yellow, [205, 190, 10]),
    (Color::Blue, [20, 70, 210]),
    (Color::Magenta, [190, 40, 190]),
    (Color::Cyan, [10, 180, 200]),
    (Color::Gray, [210, 210, 210]),
    (Color::DarkGray, [110, 110, 110]),
    (Color::LightRed, [250, 80, 80]),
    (Color::LightGreen, [50, 230, 90]),
    (Color::LightYellow, [250, 250, 70]),
    (Color::LightBlue, [80, 130, 245]),
    (Color::LightMagenta, [235, 105, 235]),
    (Color::LightCyan, [60, 220, 240]),
    (Color::White, [255, 255, 255]),
];

/// Red, green and blue. The terminal's default colour is not known.
pub fn rgb(colour: Color) -> Option<[u8; 3]> {
    match colour {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(index @ ..16) => Some(BASIC[usize::from(index)].1),
        Color::Indexed(grey @ 232..) => Some([8 + (grey - 232) * 10; 3]),
        Color::Indexed(index) => Some([36, 6, 1].map(|step| CUBE[usize::from((index - 16) / step % 6)])),
        named => BASIC.iter().find(|(basic, _)| *basic == named).map(|&(_, rgb)| rgb),
    }
}

pub(super) fn is_grey(colour: Color) -> bool {
    rgb(colour).is_some_and(|[red, green, blue]| red == green && green == blue)
}

/// The contrast ratio, from 1 to 21, much as the web's accessibility guidelines define it.
pub(super) fn contrast(a: Color, b: Color) -> Option<f32> {
    let luminance = |colour| {
        let parts = rgb(colour)?.into_iter().zip([0.2126, 0.7152, 0.0722]);
        Some(0.05 + parts.map(|(part, weight)| (f32::from(part) / 255.0).powf(2.2) * weight).sum::<f32>())
    };
    let a = luminance(a)?;
    let b = luminance(b)?;
    Some(a.max(b) / a.min(b))
}

/// Black or white, whichever reads better on `paper`.
pub(super) fn ink_on(paper: Color) -> Color {
    let (black, white) = match paper {
        Color::Reset => return Color::Reset,
        // A terminal's own scheme may soften its named black and white.
        Color::Rgb(..) | Color::Indexed(_) => (Color::Indexed(16), Color::Indexed(231)),
        _ => (Color::Black, Color::White),
    };
    if contrast(black, paper) > contrast(white, paper) { black } else { white }
}

/// Halfway from one colour to another. Among sixteen colours there is nothing between, and it stays as it is.
pub(super) fn halfway(from: Color, to: Color) -> Color {
    let Some((start, end)) = rgb(from).zip(rgb(to)) else { return from };
    let [red, green, blue] = std::array::from_fn(|part| start[part].midpoint(end[part]));
    match from {
        Color::Rgb(..) => Color::Rgb(red, green, blue),
        Color::Indexed(16..) => nearest_indexed([red, green, blue]),
        _ => from,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_gives_the_depth() {
        let depth = |pairs: &[(&str, &str)]| {
            Depth::detect(|name| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned()))
        };
        assert_eq!(depth(&[("TERM", "xterm"), ("COLORTERM", "truecolor"), ("NO_COLOR", "")]), Depth::True);
        assert_eq!(depth(&[("TERM", "tmux-256color")]), Depth::Indexed);
        assert_eq!(depth(&[("TERM", "linux")]), Depth::Sixteen);
        assert_eq!(depth(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), Depth::None);
    }

    #[test]
    fn a_colour_is_brought_within_the_terminals_reach() {
        let orange = Color::Rgb(255, 135, 0);
        assert_eq!(Depth::True.nearest(orange), orange);
        assert_eq!(Depth::Indexed.nearest(orange), Color::Indexed(208));
        for exact in (16..=255).map(Color::Indexed) {
            assert_eq!(rgb(nearest_indexed(rgb(exact).unwrap())), rgb(exact));
        }
        assert_eq!(Depth::Sixteen.nearest(Color::Indexed(160)), Color::Red);
    }
}
