//! Asks the terminal whether it shows images and whether it is light, and judges by its answers.

use ratatui::layout::Size;

use super::reply::Reply;
use crate::config::{BoardStyle, Config, GlyphSet, ThemeName};
use crate::drawing::Colour;
use crate::tui::look::Depth;

const ASK_BACKGROUND: &str = "\x1b]11;?\x1b\\";
/// For its name, whether it takes kitty's images, its Sixel colours, and whether it reports clicks in pixels.
const ASK_IMAGES: &str = "\x1b[>0q\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[?1;1;0S\x1b[?1016$p";
pub const ASK_SIZES: &str = "\x1b[16t\x1b[14t";
pub const ASK_ATTRIBUTES: &str = "\x1b[c";

/// Terminals that have had 16 million colours for as long as they have told their names.
const TRUE_COLOUR: [&str; 9] = ["xterm", "kitty", "foot", "wezterm", "iterm2", "vte", "konsole", "ghostty", "mintty"];
/// The size that Windows Terminal gives every character in Sixel, and near enough where the terminal scales.
const USUAL_CHARACTER: Size = Size::new(10, 20);
/// With fewer, as on a real VT340, the meanings of the colours would run together.
const FEWEST_SIXEL_COLOURS: usize = 64;

/// A way of sending images.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel { colours: usize },
    Iterm,
}

/// How the terminal shows pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graphics {
    pub protocol: Protocol,
    /// In pixels.
    pub character: Size,
    /// Whether clicks are reported in pixels.
    pub has_pixel_mouse: bool,
}

/// What is known of the terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub background: Option<Colour>,
    /// None for the character board.
    pub graphics: Option<Graphics>,
    /// The settings ask for the picture, and the terminal has said that it shows none.
    pub is_picture_refused: bool,
    /// Whether it has 16 million colours, which the environment may not say, as over ssh.
    pub has_true_colour: bool,
}

/// The questions for this terminal, and its answers so far.
#[derive(Clone, Debug, Default)]
pub struct Probe {
    is_forced: bool,
    asks_background: bool,
    asks_images: bool,
    /// In lower case. The environment's, until the terminal gives its own: another terminal may have set that.
    name: String,
    background: Option<Colour>,
    has_answered: bool,
    has_true_colour: bool,
    has_kitty_images: bool,
    has_sixel: bool,
    sixel_colours: Option<usize>,
    has_pixel_mouse: bool,
    character: Option<Size>,
    window: Option<Size>,
}

impl Probe {
    /// `variable` looks up the environment.
    pub fn new(config: &Config, variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default().to_lowercase();
        let term = value("TERM");
        let is_term = |starts: &[&str]| starts.iter().any(|start| term.starts_with(start));
        let has_colour = Depth::detect(&variable) != Depth::None && config.theme != ThemeName::None;
        // These print what they do not understand.
        let is_primitive = term.is_empty() || is_term(&["linux", "dumb", "vt", "cons", "eterm"]);
        // A multiplexer drops images when it repaints, and takes kitty's question for a title.
        let is_multiplexed =
            is_term(&["tmux", "screen"]) || ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| !value(name).is_empty());
        let is_in_doubt = is_primitive
            || is_multiplexed
            || !has_colour
            || config.glyphs == GlyphSet::Ascii
            || value("TERM_PROGRAM") == "apple_terminal";
        let is_forced = config.board == BoardStyle::Picture;
        let asks_images = is_forced || (config.board == BoardStyle::Auto && !is_in_doubt);
        let konsole = if value("KONSOLE_VERSION").is_empty() { "" } else { "konsole" };
        Self {
            is_forced,
            asks_background: asks_images || (config.theme == ThemeName::Auto && has_colour && !is_primitive),
            asks_images,
            name: [&term, &value("TERM_PROGRAM"), &value("LC_TERMINAL"), konsole].join(" "),
            ..Self::default()
        }
    }

    /// All but [`ASK_ATTRIBUTES`]. Empty if there is nothing to ask, or no way to read the answers.
    pub fn questions(&self) -> String {
        let questions =
            [(self.asks_background, ASK_BACKGROUND), (self.asks_images, ASK_IMAGES), (self.asks_images, ASK_SIZES)];
        questions.into_iter().filter(|&(is_asked, _)| is_asked && cfg!(unix)).map(|(_, question)| question).collect()
    }

    pub fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Background(colour) => self.background = Some(colour),
            Reply::Name(name) => {
                self.name = name.to_lowercase();
                self.has_true_colour = TRUE_COLOUR.iter().any(|known| self.name.starts_with(known));
            }
            Reply::KittyImages => self.has_kitty_images = true,
            Reply::CharacterSize(size) => self.character = Some(size),
            Reply::WindowSize(size) => self.window = Some(size),
            Reply::SixelColours(colours) => self.sixel_colours = Some(colours),
            Reply::PixelMouse => self.has_pixel_mouse = true,
            Reply::Attributes { has_sixel } => {
                self.has_answered = true;
                self.has_sixel = has_sixel;
            }
        }
    }

    /// `grid` is the size in characters, and `pixels` the size that the system gives, which may be zero.
    pub fn findings(&self, grid: Size, pixels: Size) -> Findings {
        let protocol = self.protocol().filter(|_| self.asks_images);
        let graphics = protocol.and_then(|protocol| {
            let measured = self.character_size(grid, pixels);
            // The other two are scaled to fit their characters, and Sixel is not.
            let can_guess = self.is_forced || !matches!(protocol, Protocol::Sixel { .. });
            // iTerm2 and its like may count a click in points, and images in pixels.
            let has_pixel_mouse = self.has_pixel_mouse && measured.is_some() && protocol != Protocol::Iterm;
            Some(Graphics { protocol, character: measured.or(can_guess.then_some(USUAL_CHARACTER))?, has_pixel_mouse })
        });
        Findings {
            background: self.background,
            graphics,
            is_picture_refused: self.is_forced && graphics.is_none(),
            has_true_colour: self.has_true_colour,
        }
    }

    fn protocol(&self) -> Option<Protocol> {
        let is_named = |names: &[&str]| names.iter().any(|name| self.name.contains(name));
        let colours = self.sixel_colours.unwrap_or(256).min(256);
        // These have several protocols, of which iTerm2's works best. The last three may have images turned off.
        let prefers_iterm = is_named(&["iterm", "wezterm", "mintty"])
            || (is_named(&["konsole", "vscode", "xterm.js"]) && (self.has_sixel || !self.has_answered));
        if !self.has_answered && !self.is_forced {
            None
        } else if prefers_iterm {
            Some(Protocol::Iterm)
        } else if self.has_kitty_images || (!self.has_answered && is_named(&["kitty", "ghostty"])) {
            Some(Protocol::Kitty)
        } else if (self.has_sixel || !self.has_answered) && (self.is_forced || colours >= FEWEST_SIXEL_COLOURS) {
            Some(Protocol::Sixel { colours: colours.max(2) })
        } else {
            None
        }
    }

    fn character_size(&self, grid: Size, pixels: Size) -> Option<Size> {
        let divided =
            |all: Size| Some(Size::new(all.width.checked_div(grid.width)?, all.height.checked_div(grid.height)?));
        let is_plausible = |size: &Size| (4..=80).contains(&size.width) && (8..=160).contains(&size.height);
        [self.character, self.window.and_then(divided), divided(pixels)].into_iter().flatten().find(is_plausible)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANSWER: Reply = Reply::Attributes { has_sixel: false };
    const SIXEL: Reply = Reply::Attributes { has_sixel: true };
    const SIZE: Reply = Reply::CharacterSize(Size::new(9, 18));

    fn probe(board: BoardStyle, variables: &[(&str, &str)]) -> Probe {
        let variables = [variables, &[("TERM", "xterm-256color")]].concat();
        let variable = |name: &str| variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned());
        Probe::new(&Config { board, ..Config::default() }, variable)
    }

    fn protocol(mut probe: Probe, replies: &[Reply]) -> Option<Protocol> {
        replies.iter().for_each(|reply| probe.hear(reply.clone()));
        probe.findings(Size::new(80, 24), Size::ZERO).graphics.map(|graphics| graphics.protocol)
    }

    #[test]
    fn the_answers_choose_the_protocol() {
        let auto = |replies: &[Reply]| protocol(probe(BoardStyle::Auto, &[]), replies);
        let name = |name: &str| Reply::Name(name.to_owned());
        assert_eq!(auto(&[Reply::KittyImages, ANSWER]), Some(Protocol::Kitty));
        assert_eq!(auto(&[SIZE, SIXEL]), Some(Protocol::Sixel { colours: 256 }));
        assert_eq!(auto(&[name("WezTerm 2024"), Reply::KittyImages, SIXEL]), Some(Protocol::Iterm));
        assert_eq!(auto(&[name("xterm.js(5.5)"), SIZE, ANSWER]), None);
        let inherited = probe(BoardStyle::Auto, &[("TERM_PROGRAM", "iTerm.app")]);
        assert_eq!(protocol(inherited, &[name("XTerm(379)"), SIZE, ANSWER]), None);
    }

    #[test]
    fn a_terminals_own_name_vouches_for_its_colours() {
        for (name, expected) in [(Some("XTerm(379)"), true), (Some("tmux 3.3a"), false), (None, false)] {
            let mut probe = probe(BoardStyle::Auto, &[]);
            name.into_iter().for_each(|name| probe.hear(Reply::Name(name.to_owned())));
            assert_eq!(probe.findings(Size::new(80, 24), Size::ZERO).has_true_colour, expected, "{name:?}");
        }
    }

    #[test]
    fn in_doubt_there_are_no_pictures() {
        let doubts = [("TMUX", "/tmp/x"), ("TERM", "screen"), ("NO_COLOR", "1"), ("TERM_PROGRAM", "Apple_Terminal")];
        for variable in doubts {
            let probe = probe(BoardStyle::Auto, &[variable]);
            assert!(!probe.questions().contains("_G"), "{variable:?}");
            assert_eq!(protocol(probe, &[SIZE, SIXEL]), None, "{variable:?}");
        }
        let zero = Reply::CharacterSize(Size::ZERO);
        for replies in [&[][..], &[SIZE, ANSWER], &[zero, SIXEL], &[SIZE, Reply::SixelColours(16), SIXEL]] {
            assert_eq!(protocol(probe(BoardStyle::Auto, &[]), replies), None, "{replies:?}");
        }
        assert_eq!(probe(BoardStyle::Auto, &[("TERM", "linux")]).questions(), "");
    }

    #[test]
    fn the_setting_overrides_doubt_but_not_a_plain_no() {
        let forced = || probe(BoardStyle::Picture, &[("TMUX", "/tmp/x")]);
        assert_eq!(protocol(forced(), &[SIXEL]), Some(Protocol::Sixel { colours: 256 }));
        assert_eq!(protocol(forced(), &[]), Some(Protocol::Sixel { colours: 256 }));
        assert_eq!(protocol(forced(), &[ANSWER]), None);
        assert_eq!(protocol(probe(BoardStyle::Characters, &[]), &[Reply::KittyImages, ANSWER]), None);
    }
}
