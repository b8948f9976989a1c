//! The picture board, with the test answering as a terminal would.

use std::collections::BTreeSet;

use crate::harness::{BINARY, ENTER, Home, PUZZLE, RIGHT, Session};

const ASK_ATTRIBUTES: &str = "\x1b[c";
const END_OF_FRAME: &str = "\x1b[?2026l";

/// A terminal: its answers, the last of which it gives whenever it is asked, and how its images start.
struct Kind {
    answers: &'static str,
    attributes: &'static str,
    image: &'static str,
}

const KITTY: Kind =
    Kind { answers: "\x1b_Gi=31;OK\x1b\\\x1b[?1016;2$y\x1b[6;20;10t", attributes: "\x1b[?62;c", image: "\x1b_Ga=T" };
const SIXEL: Kind = Kind { answers: "\x1b[?1;0;256S\x1b[6;19;10t", attributes: "\x1b[?63;4c", image: "\x1bP0;1;0q" };
const ITERM: Kind = Kind { answers: "\x1bP>|iTerm2 3.5\x1b\\", attributes: "\x1b[?62;4c", image: "\x1b]1337;File=" };

struct Terminal {
    session: Session,
    kind: Kind,
    answered: usize,
}

impl Terminal {
    /// Once the first picture shows.
    fn new(mut session: Session, kind: Kind) -> Self {
        session.wait_until("the probe", |session| session.raw().contains(ASK_ATTRIBUTES));
        session.press(kind.answers);
        let mut terminal = Self { session, kind, answered: 0 };
        terminal.wait_for_image(0);
        terminal
    }

    #[track_caller]
    fn wait_until(&mut self, what: &str, holds: impl Fn(&Session) -> bool) {
        let held = crate::harness::eventually(|| {
            while self.answered < self.session.raw().matches(ASK_ATTRIBUTES).count() {
                self.session.press(self.kind.attributes);
                self.answered += 1;
            }
            holds(&self.session).then_some(())
        });
        assert!(held.is_some(), "expected {what:?} on this screen:\n{}", self.session.screen().contents());
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |session| session.text().contains(text) && is_between_frames(&session.raw()));
    }

    /// For a whole frame with an image, after so many bytes of output.
    #[track_caller]
    fn wait_for_image(&mut self, after: usize) {
        let image = self.kind.image;
        self.wait_until("an image", |session| {
            let raw = session.raw();
            raw[after..].contains(image) && is_between_frames(&raw)
        });
    }

    fn written(&self) -> usize {
        self.session.raw().len()
    }
}

/// The images that kitty would still hold.
fn kitty_images(session: &Session) -> BTreeSet<String> {
    let mut images = BTreeSet::new();
    for command in session.raw().split("\x1b_G").skip(1) {
        let id = command.split([',', ';']).take(4).find(|key| key.starts_with("i=")).map(str::to_owned);
        if command.starts_with("a=T") {
            images.extend(id);
        } else if command.starts_with("a=d") {
            images.retain(|image| id.as_ref().is_some_and(|id| id != image));
        }
    }
    images
}

fn is_between_frames(raw: &str) -> bool {
    raw.rfind(END_OF_FRAME) > raw.rfind("\x1b[?2026h")
}

#[test]
fn each_protocol_draws_the_board_and_redraws_it_after_a_move_or_a_resize() {
    for kind in [KITTY, SIXEL, ITERM] {
        let home = Home::new();
        let mut terminal = Terminal::new(home.start(&[PUZZLE]), kind);
        terminal.wait_for("49 cells to go");
        assert!(!terminal.session.text().contains("r9"), "the character board is gone");
        let before = terminal.written();
        terminal.session.press("4");
        terminal.wait_for("48 cells to go");
        terminal.wait_for_image(before);
        let before = terminal.written();
        terminal.session.resize(120, 40);
        terminal.wait_for_image(before);
    }
}

#[test]
fn no_image_is_left_behind_by_a_page_by_ctrl_z_or_by_quitting() {
    let home = Home::new();
    let script = format!("set -m; '{BINARY}' {PUZZLE}; echo in the shell; read line; fg; echo all done");
    let mut terminal = Terminal::new(home.run("sh", &["-c", &script]), KITTY);
    let tiles = kitty_images(&terminal.session).len();
    for (away, sign, back) in [("?", "Pasting a puzzle", ENTER), ("\x1a", "in the shell", "\n")] {
        terminal.session.press(away);
        terminal.wait_for(sign);
        assert!(kitty_images(&terminal.session).is_empty(), "{sign}");
        terminal.session.press(back);
        // The signal that follows `fg` may draw the board a second time.
        terminal.wait_until("every tile", |session| kitty_images(session).len() == tiles);
    }
    terminal.session.press("q");
    terminal.wait_until("the shell", |session| session.text().contains("all done"));
    let raw = terminal.session.raw();
    assert!(kitty_images(&terminal.session).is_empty() && raw.rfind("\x1b[?1016l") > raw.rfind("\x1b[?1016h"));
}

#[test]
fn a_click_in_pixels_picks_a_candidate() {
    let home = Home::new();
    let mut terminal = Terminal::new(home.start(&[PUZZLE]), KITTY);
    terminal.session.press("w");
    terminal.wait_for("Which candidate?");
    // The board is 456 pixels wide, and this is the top middle of its first cell.
    terminal.session.press("\x1b[<0;45;30M\x1b[<0;45;30m");
    terminal.wait_until("an answer", |session| !session.text().contains("Which candidate?"));
    if terminal.session.text().contains("Spoiler") {
        terminal.session.press(ENTER);
    }
    terminal.wait_for("r1c1 is not 2");
}

#[test]
fn keys_among_the_answers_are_kept_and_late_answers_are_not_keys() {
    let home = Home::new();
    let mut session = home.play();
    session.press(&format!("4\x1b]11;rgb:fafa/fafa/fafa\x1b\\{RIGHT}\x1bP>|XTerm(379)\x1b\\{RIGHT}\x1b[?64;1c6"));
    session.wait_for("47 cells to go");
    session.wait_until("the light theme", |session| {
        session.screen().cell(0, 0).is_some_and(|cell| cell.bgcolor() == vt100::Color::Rgb(0xfb, 0xfa, 0xf7))
    });
    assert!(!session.raw().contains(SIXEL.image));
}

#[test]
fn a_chosen_theme_and_the_character_board_ask_the_terminal_nothing() {
    let home = Home::new();
    std::fs::write(home.path().join("config.toml"), "theme = 'dark'\nboard = 'characters'").unwrap();
    assert!(!home.play().raw().contains(ASK_ATTRIBUTES));
}

#[test]
fn tmux_and_no_color_are_not_asked_about_images() {
    for variable in ["TMUX=/tmp/socket,1,0", "NO_COLOR=1"] {
        let home = Home::new();
        let session = home.run("env", &[variable, BINARY, PUZZLE]);
        session.wait_for("49 cells to go");
        assert!(!session.raw().contains("\x1b_G"), "{variable}");
    }
}

#[test]
fn a_png_is_written_to_a_file_and_never_to_the_terminal() {
    let home = Home::new();
    let script = format!("'{BINARY}' share {PUZZLE} --png > hint.png; '{BINARY}' share {PUZZLE} --png");
    home.run("sh", &["-c", &script]).wait_for("not for the terminal");
    assert!(std::fs::read(home.path().join("hint.png")).unwrap().starts_with(b"\x89PNG"));
}
