//! Lessons, drills and the progress screen.

pub mod campaign;
mod chart;
mod course;
mod drill;
mod focus_picker;
mod menu;
mod progress;
mod reader;
mod request;

pub use course::Course;
pub use menu::PracticeMenu;
pub use progress::ProgressScreen;
pub use reader::open_lesson;
pub use request::{DrillRequest, Subject};

use super::app::Canvas;
use super::stage::Panel;

/// Whether these texts fit under what the panel has.
fn has_room(panel: &Panel<'_>, texts: &[&str], canvas: &Canvas) -> bool {
    let room = canvas.panel_foot(u16::MAX.into());
    let all = panel.paragraphs.iter().map(|(text, _)| text.as_str()).chain(texts.iter().copied());
    all.map(|text| textwrap::wrap(text, usize::from(room.width)).len()).sum::<usize>() < room.height.into()
}

/// Adds a line of advice under the panel's text, if there is room for both.
fn with_advice<'a>(panel: Panel<'a>, advice: String, canvas: &Canvas) -> Panel<'a> {
    if has_room(&panel, &[&advice], canvas) { panel.paragraph(advice, canvas.look.accent) } else { panel }
}
