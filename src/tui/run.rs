//! The loop that joins the trainer to a real terminal.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use ratatui::layout::Rect;

use super::Start;
use super::app::{App, Appearance, Jobs, Services};
use super::look::{Depth, Look};
use super::picture::{self, PictureStyle};
use super::start::COMMON_SCREENS;
use super::terminal::{self, Events, Findings, Message, Suspension, Terminal};
use crate::clock;
use crate::config::{Config, GlyphSet, Paths, ThemeName};
use crate::drawing::Colour;
use crate::format::{self, Format};
use crate::store::UnsavedGame;

/// About one refresh of a screen.
const JOB_GRACE_PERIOD: Duration = Duration::from_millis(16);
/// Keys that are already waiting are handled before the next drawing, but not for longer than this.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

/// Runs the trainer until the player leaves it.
pub fn run(start: Start, config: Config) -> anyhow::Result<()> {
    Terminal::check()?;
    let paths = Paths::find()?;
    // Before signals are caught or keys are read, as this may wait for standard input.
    let first_screen = start.prepare()?;
    let events = Events::new()?;
    if !events.await_foreground()? {
        return Ok(());
    }
    let mut terminal = Terminal::open(&config)?;
    events.listen()?;

    let appearance = appearance(&config, Findings::default());
    let seed = clock::now().timestamp_micros().cast_unsigned();
    let mut services =
        Services::new(config, paths, Jobs { wake: events.waker(), grace_period: JOB_GRACE_PERIOD }, seed);
    let mut app =
        App::new(first_screen(&mut services), COMMON_SCREENS, services, appearance, Rect::from(terminal.size()));

    let ending = serve(&mut app, &mut terminal, &events);
    let unsaved = app.save();
    terminal.settle(&events);
    drop(terminal);
    for UnsavedGame { game, cause, .. } in unsaved {
        let board = game.board();
        let format = if Format::Hodoku.can_state(board.layout()) { Format::Hodoku } else { Format::Forum };
        let position = format::write(board, format);
        let _ = writeln!(
            io::stderr(),
            "niceloop: the game could not be saved: {cause}\nPaste this into niceloop to go on from its position:\n{position}"
        );
    }
    // A terminal that has closed is an ordinary way to leave.
    Ok(ending.or_else(|error| Terminal::check().map_or(Ok(()), |()| Err(error)))?)
}

fn serve(app: &mut App, terminal: &mut Terminal, events: &Events) -> io::Result<()> {
    let mut last_tick = Instant::now();
    let mut tick = |app: &mut App, was_running: bool| {
        let elapsed = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
        app.tick(if was_running { elapsed } else { Duration::ZERO });
    };
    let mut findings = Findings::default();
    let mut config = app.config().clone();
    loop {
        tick(app, true);
        if config != *app.config() {
            terminal.reconfigure(&config, app.config())?;
            config = app.config().clone();
            app.set_appearance(appearance(&config, findings));
        }
        let wait = terminal.wait();
        if wait.is_none() {
            if std::mem::replace(&mut findings, terminal.findings()) != findings {
                app.set_appearance(appearance(app.config(), findings));
                if findings.is_picture_refused {
                    app.say("The settings ask for the picture board, but this terminal shows no pictures.");
                }
            }
            terminal.draw(|buffer| app.draw(buffer))?;
        }
        if let Some(text) = app.take_clipboard() {
            terminal.copy(&text)?;
        }
        let first = events.next(wait.or(app.next_change()).unwrap_or(Duration::MAX));
        // The wait belongs to the screen that was showing, not to one that the key opens.
        tick(app, !matches!(first, Message::Continued));
        let began = Instant::now();
        for message in std::iter::once(first).chain(events.waiting()) {
            let is_ctrl_z = matches!(&message, Message::Input(event) if is_control(event, 'z'));
            match if is_ctrl_z { Message::Suspend(Suspension::Key) } else { message } {
                Message::End => return Ok(()),
                Message::Input(event) if is_control(&event, 'c') => app.quit(),
                Message::Input(event) => app.handle(event),
                Message::Reply(reply) => terminal.hear(reply),
                Message::Resized => resize(app, terminal)?,
                Message::Suspend(suspension) => {
                    app.save();
                    if terminal.settle(events) {
                        return Ok(());
                    }
                    terminal.suspend(events, suspension)?;
                    if !come_back(app, terminal, events)? {
                        return Ok(());
                    }
                    tick(app, false);
                }
                Message::Continued => {
                    if terminal.settle(events) || !come_back(app, terminal, events)? {
                        return Ok(());
                    }
                    tick(app, false);
                }
                Message::Wake => {}
            }
            if app.has_quit() {
                return Ok(());
            }
            if began.elapsed() > LONGEST_BATCH {
                break;
            }
        }
    }
}

/// Takes the terminal again after a stop. False if the program is to end instead.
fn come_back(app: &mut App, terminal: &mut Terminal, events: &Events) -> io::Result<bool> {
    if !events.await_foreground()? {
        return Ok(false);
    }
    terminal.retake()?;
    resize(app, terminal).map(|()| true)
}

fn resize(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    terminal.resize()?;
    app.handle(Event::Resize(terminal.size().width, terminal.size().height));
    Ok(())
}

/// The settings, as this terminal can show them.
fn appearance(config: &Config, findings: Findings) -> Appearance {
    let is_light = config.theme == ThemeName::Auto && findings.background.is_some_and(Colour::is_light);
    let theme = if is_light { ThemeName::Light } else { config.theme };
    let glyphs = if terminal::lacks_unicode() && findings.graphics.is_none() { GlyphSet::Ascii } else { config.glyphs };
    let config = Config { theme, glyphs, ..config.clone() };
    let depth = match Depth::detect(terminal::variable) {
        // Whatever TERM says, a terminal with images has 256 colours, and text can then match the picture exactly.
        Depth::Sixteen if findings.graphics.is_some() => Depth::Indexed,
        Depth::Indexed if findings.has_true_colour => Depth::True,
        depth => depth,
    };
    let look = Look::new(&config, depth);
    let pictures = findings.graphics.map(|graphics| PictureStyle {
        character: graphics.character,
        has_pixel_mouse: graphics.has_pixel_mouse,
        colours: picture::colours(&config, &look, findings.background),
    });
    Appearance { look, pictures }
}

fn is_control(event: &Event, letter: char) -> bool {
    matches!(event, Event::Key(key) if key.kind != KeyEventKind::Release
        && key.modifiers == KeyModifiers::CONTROL
        && key.code == KeyCode::Char(letter))
}
