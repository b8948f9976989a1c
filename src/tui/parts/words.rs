//! Small phrases that must read the same everywhere.

use crate::explain::capitalised;
use crate::game::Game;
use crate::grid::Layout;
use crate::solve::Level;
use crate::step::Technique;

/// `an X-Cycle`, `a Swordfish`, `a Pointing step`.
pub fn with_article(technique: Technique) -> String {
    let name = technique.name();
    let article = if name.starts_with(['A', 'E', 'X']) { "an" } else { "a" };
    let noun = if matches!(technique, Technique::Pointing | Technique::Claiming) { " step" } else { "" };
    format!("{article} {name}{noun}")
}

/// `Classic`, `Diagonal + Windoku`, `Jigsaw`.
pub fn layout_name(layout: &Layout) -> String {
    let variant = layout.variant();
    let rules = [(variant.diagonal, "Diagonal"), (variant.windoku, "Windoku"), (layout.jigsaw().is_some(), "Jigsaw")];
    let names: Vec<&str> = rules.into_iter().filter_map(|(applies, name)| applies.then_some(name)).collect();
    if names.is_empty() { "Classic".to_owned() } else { names.join(" + ") }
}

/// The game's title, or else its variant.
pub fn game_name(game: &Game) -> String {
    game.opening().title.clone().unwrap_or_else(|| format!("{} Sudoku", layout_name(game.board().layout())))
}

/// `Hard`.
pub fn level_name(level: Level) -> String {
    capitalised(level.name())
}

/// The text's lines, cut at the width and nowhere else, as a grid or a link must be.
pub fn fold(text: &str, width: u16) -> Vec<String> {
    let fold_line = |line: &str| {
        let symbols: Vec<char> = line.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol }).collect();
        let pieces = symbols.chunks(usize::from(width).max(1)).map(String::from_iter);
        pieces.chain(line.is_empty().then(String::new)).collect::<Vec<_>>()
    };
    text.split('\n').flat_map(fold_line).collect()
}
