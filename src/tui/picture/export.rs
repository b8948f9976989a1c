//! A frame as a picture for other people.

use super::view;
use crate::config::{Config, ThemeName};
use crate::drawing::{Diagram, Page};
use crate::explain::Frame;
use crate::grid::{Board, CellSet};
use crate::tui::board::BoardView;
use crate::tui::look::{Depth, Look};

/// In the light theme, which suits a page or a forum, unless the theme is the colour-blind one.
pub fn page(board: &Board, frame: &Frame, title: &str, config: &Config) -> Page {
    let config = match config.theme {
        ThemeName::Light | ThemeName::ColourBlind => config.clone(),
        // The user's own colours were chosen for another background.
        _ => Config { theme: ThemeName::Light, colours: [].into(), ..config.clone() },
    };
    let look = Look::new(&config, Depth::True);
    let view = BoardView { scene: Some(&frame.scene), ..BoardView::new(board, &look) };
    // Others may want to read the puzzle back from it, so its grid stays even.
    let diagram = Diagram { enlarged: CellSet::EMPTY, ..view::diagram(&view) };
    Page::new(
        &diagram,
        &view::legend(&frame.scene, !diagram.dotted.is_empty(), &look),
        title,
        &frame.text,
        &view::colours(&config, &look, None),
    )
}
