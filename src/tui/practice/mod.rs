//! Lessons, drills and the progress screen.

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

/// Adds a line of advice under the panel's text, if there is room for both.
fn with_advice<'a>(panel: Panel<'a>, advice: String, canvas: &Canvas) -> Panel<'a> {
    let room = canvas.panel_foot(u16::MAX.into());
    let lines = |text: &str| textwrap::wrap(text, usize::from(room.width)).len();
    let used: usize = panel.paragraphs.iter().map(|(text, _)| lines(text)).sum();
    if used + lines(&advice) < room.height.into() { panel.paragraph(advice, canvas.look.accent) } else { panel }
}
