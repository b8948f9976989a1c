//! Divides the screen between a square picture and the words that go with it.

use ratatui::layout::{Rect, Size};

use crate::tui::stage::Stage;

const GAP: u16 = 2;
const NARROWEST_PANEL: u16 = 31;
/// Longer lines are harder to read.
const WIDEST_PANEL: u16 = 64;
/// Under the board: a title, the text, a few lines of the list, and the legend.
const PANEL_ROWS: u16 = 16;
/// In pixels. Candidates cannot be read on a smaller board, and a larger one only costs time and memory.
const SMALLEST_SIDE: u32 = 340;
const LARGEST_SIDE: u32 = 2000;

/// The arrangement with the largest board, for characters of this size in pixels. None if that is too small.
pub fn stage(area: Rect, character: Size) -> Option<Stage> {
    let side = |columns: u16, rows: u16| {
        let width = u32::from(columns) * u32::from(character.width);
        width.min(u32::from(rows) * u32::from(character.height)).min(LARGEST_SIDE)
    };
    let size = |side: u32| {
        Size::new(side.div_ceil(character.width.into()) as u16, side.div_ceil(character.height.into()) as u16)
    };
    // The last row is the footer's. A Sixel image that reached it would scroll the screen.
    let rows = area.height.checked_sub(1)?;
    let panel_width = (area.width * 3 / 10).clamp(NARROWEST_PANEL, WIDEST_PANEL);
    let side_beside = side(area.width.checked_sub(panel_width + GAP + 1)?, rows);
    let side_above = side(area.width, rows.saturating_sub(PANEL_ROWS));
    // Words read better beside the board, so they go under it only for a board that is much larger.
    if side_above > side_beside + side_beside / 5 {
        (side_above >= SMALLEST_SIDE).then(|| above(area, size(side_above)))
    } else {
        (side_beside >= SMALLEST_SIDE).then(|| beside(area, size(side_beside)))
    }
}

fn beside(area: Rect, board: Size) -> Stage {
    let panel_width = (area.width - board.width - GAP - 1).min(WIDEST_PANEL);
    // The panel may run on below a board that the width holds back.
    let height = area.height.min(board.height.max(2 * PANEL_ROWS) + 1);
    let whole = area.centered((board.width + GAP + panel_width + 1).into(), height.into());
    let top = u16::from(height > Stage::SMALLEST.height);
    Stage {
        board: Rect::new(whole.x, whole.y, board.width, board.height),
        panel: Rect::new(whole.x + board.width + GAP, whole.y + top, panel_width, height - 1 - top),
        footer: footer(area, whole),
    }
}

fn above(area: Rect, board: Size) -> Stage {
    let width = board.width.max(Stage::SMALLEST.width);
    let whole = area.centered(width.into(), area.height.min(board.height + 2 * PANEL_ROWS).into());
    Stage {
        board: Rect::new(whole.x + (width - board.width) / 2, whole.y, board.width, board.height),
        panel: Rect::new(whole.x + 1, whole.y + board.height + 1, width - 2, whole.height - board.height - 2),
        footer: footer(area, whole),
    }
}

const fn footer(area: Rect, whole: Rect) -> Rect {
    Rect::new(whole.x, whole.bottom() - 1, area.right() - whole.x, 1)
}
