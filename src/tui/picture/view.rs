//! What the picture shows of a [`BoardView`], and in which colours.

use crate::config::{Choice, Config, ThemeName, Tint};
use crate::drawing::{Colour, Colours, Diagram};
use crate::explain::{Highlight, Link, LinkKind, Role, Scene, Shade};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet};
use crate::tui::board::{BoardView, CELL_TINTS, Focus};
use crate::tui::look::{self, Depth, Look};

/// The theme in full, however few colours text has. Its background is that of `text`, so that no edge shows.
/// Without a theme the picture is in greys.
pub fn colours(config: &Config, text: &Look, background: Option<Colour>) -> Colours {
    let is_grey = text.fill(Tint::On).is_none();
    let theme = match config.theme {
        ThemeName::None if background.is_some_and(Colour::is_light) => ThemeName::Light,
        ThemeName::None => ThemeName::Dark,
        theme => theme,
    };
    let full = Look::new(&Config { theme, ..config.clone() }, Depth::True);
    let of = |look: &Look, tint| look.fill(tint).and_then(look::rgb).map(Colour::opaque);
    let paper = of(text, Tint::Background).or(background).or(of(&full, Tint::Background));
    let paper = paper.unwrap_or(Colour::opaque([0; 3]));
    Colours::new(|tint| match of(&full, tint) {
        _ if tint == Tint::Background => paper,
        Some(colour) if is_grey => colour.grey(),
        Some(colour) => colour,
        // The user has set it to "default".
        None if tint.name().ends_with("cell") => paper,
        None => paper.ink(),
    })
}

pub(super) fn diagram<'a>(view: &BoardView<'a>) -> Diagram<'a> {
    let mut scene = view.scene.cloned().unwrap_or_default();
    let ends = scene.links.iter().flat_map(|link| [link.from, link.to]);
    let alone = scene.digit.filter(|_| view.cursor.is_none() && view.focus == Focus::None);
    let wanted = alone.map_or(CandidateSet::ALL, |digit| CandidateSet::of_digit(digit, CellSet::ALL));
    let shown = (view.marks.unwrap_or(*view.board.candidates()) & wanted)
        | view.selected.into_iter().collect()
        | scene.highlights.keys().copied().chain(ends).collect();
    for (painted, shade) in view.paint.iter().zip(Shade::ALL) {
        for candidate in (*painted & shown).iter() {
            scene.highlights.entry(candidate).or_insert(Highlight::Shade(shade));
        }
    }
    scene.links = lines(&scene, view.look);
    // Whatever is crossed out lies on a light blue cell, unless its cell has a part in the pattern to show.
    for (candidate, _) in scene.highlights.iter().filter(|(_, highlight)| **highlight == Highlight::Eliminated) {
        scene.roles.entry(candidate.cell).or_insert(Role::Target);
    }
    let open = shown & CandidateSet::in_cells(view.board.open());
    let focused = match view.focus {
        Focus::None => CandidateSet::EMPTY,
        Focus::Places(digit) | Focus::Digit(digit) => open & CandidateSet::of_digit(digit, CellSet::ALL),
        Focus::Bivalue => {
            let is_bivalue = |&cell: &Cell| (open & CandidateSet::in_cells(CellSet::only(cell))).len() == 2;
            open & CandidateSet::in_cells(Cell::all().filter(is_bivalue).collect())
        }
    };
    let layout = view.board.layout();
    let pairs = match view.focus {
        Focus::Digit(digit) => layout
            .regions()
            .filter_map(|region| (layout.cells(region) & focused.cells()).pair())
            .map(|(a, b)| Link {
                from: Candidate::new(a, digit),
                to: Candidate::new(b, digit),
                kind: LinkKind::Strong,
                is_current: false,
            })
            .collect(),
        _ => Vec::new(),
    };
    let selection = view.selection | view.cursor.into_iter().collect();
    Diagram {
        board: view.board,
        notation: view.look.notation,
        emphasised: emphasised(view),
        scene,
        shown,
        focused,
        pairs,
        underlined: view.underlined,
        coloured: view.coloured.into_iter().zip(CELL_TINTS).chain([(selection, Tint::CursorCell)]).collect(),
        selection,
        wrong: view.wrong,
        pointed_at: view.selected,
    }
}

/// The scene's links as the settings draw them.
pub(super) fn lines(scene: &Scene, look: &Look) -> Vec<Link> {
    let mut lines: Vec<Link> = Vec::new();
    for link in crate::tui::board::lines(scene) {
        let link = Link { kind: look.drawn_as(link.kind), ..link };
        let is_same = |other: &&mut Link| {
            other.kind == link.kind && [[link.from, link.to], [link.to, link.from]].contains(&[other.from, other.to])
        };
        match lines.iter_mut().find(is_same) {
            Some(earlier) => earlier.is_current |= link.is_current,
            None => lines.push(link),
        }
    }
    lines
}

fn emphasised(view: &BoardView) -> CandidateSet {
    let scene = match (view.focus, view.scene) {
        (Focus::Places(digit) | Focus::Digit(digit), _) => return CandidateSet::of_digit(digit, CellSet::ALL),
        (Focus::Bivalue, _) => return CandidateSet::EMPTY,
        (Focus::None, None) => return CandidateSet::ALL,
        (Focus::None, Some(scene)) => scene,
    };
    let digits: DigitSet = scene.highlights.keys().map(|marked| marked.digit).collect();
    CandidateSet::in_cells(scene.roles.keys().copied().collect())
        | match digits.single() {
            Some(digit) => CandidateSet::of_digit(digit, CellSet::ALL),
            None if digits.is_empty() => CandidateSet::ALL,
            None => CandidateSet::in_cells(view.board.layout().cells_of_all(scene.regions)),
        }
}
