//! Divides the screen between the board, the panel and the footer.

mod legend;
mod panel;
#[cfg(test)]
mod tests;

use ratatui::layout::{Rect, Size};

pub use panel::Panel;

use super::board::Scale;

const GAP: u16 = 2;
const NARROWEST_PANEL: u16 = 34;
/// Longer lines are harder to read.
const WIDEST_PANEL: u16 = 64;
/// A title and three lines of text.
const LOWEST_PANEL: u16 = 4;
const HIGHEST_PANEL: u16 = 20;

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
        let sizes = [Scale::Large, Scale::Small].map(Scale::size);
        sizes.into_iter().find_map(|board| Self::beside(area, board).or_else(|| Self::under(area, board)))
    }

    fn beside(area: Rect, board: Size) -> Option<Self> {
        let panel_width = area.width.checked_sub(board.width + GAP + 1).filter(|&width| width >= NARROWEST_PANEL)?;
        let panel_width = panel_width.min(WIDEST_PANEL);
        if area.height < Self::SMALLEST.height.max(board.height + 2) {
            return None;
        }
        // The panel may run on below a small board.
        let whole = centred(area, board.width + GAP + panel_width, Scale::Large.size().height + 3);
        Some(Self {
            board: Rect::new(whole.x, whole.y, board.width, board.height + 1),
            panel: Rect::new(whole.right() - panel_width, whole.y + 1, panel_width, whole.height - 3),
            footer: last_line(area, whole),
        })
    }

    fn under(area: Rect, board: Size) -> Option<Self> {
        let spare = area.height.checked_sub(board.height + LOWEST_PANEL + 1)?;
        // The first spare line goes to the text, and the second to the column labels.
        let height = board.height + u16::from(spare >= 2);
        let whole = centred(area, Self::SMALLEST.width, height + HIGHEST_PANEL + 1);
        // With plenty to spare, a blank line keeps the legend off the footer.
        let panel_height = whole.height - height - 1 - u16::from(spare > LOWEST_PANEL);
        Some(Self {
            board: Rect::new(whole.x, whole.y, board.width, height),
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
