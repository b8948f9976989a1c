//! Divides the screen between the board, the panel and the footer.

mod legend;
pub mod meanings;
mod mentions;
mod panel;
mod recaps;
#[cfg(test)]
mod tests;
mod wrap;

use ratatui::layout::{Rect, Size};

pub use panel::Panel;

use super::board::Scale;

const GAP: u16 = 2;
const NARROWEST_PANEL: u16 = 34;
/// A board grows wider only if it leaves the panel this much.
const COMFORTABLE_PANEL: u16 = 41;
/// Longer lines are harder to read.
const WIDEST_PANEL: u16 = 64;
/// A title, three lines of text and the legend.
const LOWEST_PANEL: u16 = 5;
const HIGHEST_PANEL: u16 = 20;
const TALLEST_BESIDE_A_SMALL_BOARD: u16 = 38;

/// The parts of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub board: Rect,
    /// Beside the board if there is width, and otherwise under it.
    pub panel: Rect,
    /// One line.
    pub footer: Rect,
}

impl Stage {
    pub const SMALLEST: Size = Size::new(80, 24);

    /// The roomiest arrangement that fits, centred in the area.
    pub fn fit(area: Rect) -> Option<Self> {
        if area.width < Self::SMALLEST.width {
            return None;
        }
        [Scale::TALL, Scale::FLAT].into_iter().find_map(|scales| {
            let beside = |panel| scales.iter().find_map(|scale| Self::beside(area, scale.size(), panel));
            let under = || scales.iter().find_map(|scale| Self::under(area, scale.size()));
            beside(COMFORTABLE_PANEL).or_else(|| beside(NARROWEST_PANEL)).or_else(under)
        })
    }

    fn beside(area: Rect, board: Size, narrowest_panel: u16) -> Option<Self> {
        let panel_width = area.width.checked_sub(board.width + GAP + 1).filter(|&width| width >= narrowest_panel)?;
        let panel_width = panel_width.min(WIDEST_PANEL);
        if area.height < Self::SMALLEST.height.max(board.height + 1) {
            return None;
        }
        let framed = board.height + Scale::FRAME_LINES;
        // The panel may run on below a small board.
        let whole = centred(area, board.width + GAP + panel_width, framed.max(TALLEST_BESIDE_A_SMALL_BOARD) + 2);
        Some(Self {
            board: Rect::new(whole.x, whole.y, board.width, framed.min(whole.height - 1)),
            panel: Rect::new(whole.right() - panel_width, whole.y + 1, panel_width, whole.height - 3),
            footer: last_line(area, whole),
        })
    }

    fn under(area: Rect, board: Size) -> Option<Self> {
        let spare = area.height.checked_sub(board.height + LOWEST_PANEL + 1).filter(|_| board.width <= area.width)?;
        // The first spare lines go to the text, and the next to the board's frame.
        let height = board.height + if spare >= 2 + Scale::FRAME_LINES { Scale::FRAME_LINES } else { 0 };
        let whole = centred(area, Self::SMALLEST.width.max(board.width), height + HIGHEST_PANEL + 1);
        // With plenty to spare, a blank line keeps the legend off the footer.
        let panel_height = whole.height - height - 1 - u16::from(spare > LOWEST_PANEL);
        Some(Self {
            board: Rect::new(whole.x, whole.y, whole.width, height),
            panel: Rect::new(whole.x, whole.y + height, whole.width, panel_height),
            footer: last_line(area, whole),
        })
    }
}

/// As much of that size as there is, in the middle of the area.
fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The bottom line of `whole`, run on to the area's right edge.
const fn last_line(area: Rect, whole: Rect) -> Rect {
    Rect::new(whole.x, whole.bottom() - 1, area.right() - whole.x, 1)
}
