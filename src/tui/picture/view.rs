//! What the picture shows of a [`BoardView`], and in which colours.

use crate::config::{Choice, Config, ThemeName, Tint};
use crate::drawing::{self, Colour, Colours, Diagram, LegendEntry, MIDDLE, Sample};
use crate::explain::{Highlight, Link, Scene, Shade};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit};
use crate::tui::board::{BoardView, CELL_TINTS, Focus};
use crate::tui::look::{self, Depth, Look};
use crate::tui::stage::meanings;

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
    let contents = view.cleared_contents();
    let digits = |cell: Cell| contents[cell.index()].candidates();
    let shown: CandidateSet =
        Cell::all().flat_map(|cell| digits(cell).iter().map(move |digit| Candidate::new(cell, digit))).collect();
    let mut scene = view.painted_scene(&contents);
    scene.links = lines(&scene, view.look);
    let focused = match view.focus {
        Focus::None => CandidateSet::EMPTY,
        Focus::Places(digit) | Focus::Digit(digit) => CandidateSet::of_digit(digit, CellSet::ALL),
        Focus::Bivalue => CandidateSet::in_cells(Cell::all().filter(|&cell| digits(cell).len() == 2).collect()),
    };
    let mut pairs = view.focused_pairs(&contents);
    // Two cells may be the only places in both a line and a box.
    pairs.sort_by_key(|pair| [pair.from, pair.to]);
    pairs.dedup();
    let selection = view.selection | view.cursor.into_iter().collect();
    let followed = view.scene.filter(|_| view.is_following());
    let written_in = followed.map(Scene::written_in).unwrap_or_default();
    let mut slots = followed.map(|scene| drawing::slots(&scene.outlook, *view.board.candidates())).unwrap_or_default();
    let in_filled_cells = shown & CandidateSet::in_cells(written_in.cells());
    // A red beside a written green takes the corner that faces its arrow.
    let corner = |red: Candidate| {
        let source = scene.links.iter().find(|link| link.to == red).map(|link| link.from.cell);
        let is_before = |line: fn(Cell) -> usize| source.is_some_and(|cell| line(cell) < line(red.cell));
        Digit::from_index(8 - 6 * usize::from(is_before(Cell::row)) - 2 * usize::from(is_before(Cell::column)))
    };
    slots.extend(in_filled_cells.iter().map(|one| (one, if written_in.contains(one) { MIDDLE } else { corner(one) })));
    followed.filter(|scene| scene.outlook.is_a_survey).into_iter().for_each(|scene| slots.extend(two_tiers(scene)));
    // Where one digit is shown alone, its links run from middle to middle. An idle candidate there would look placed.
    for scene in followed.iter().filter(|scene| scene.digit.is_some() && shown.digits().len() == 1) {
        for mark in scene.outlook.marked.iter() {
            let is_tagged = scene.tags.contains_key(&mark.cell);
            let line = slots.get(&mark).unwrap_or(&mark.digit).index() / 3;
            slots.insert(mark, if is_tagged { Digit::from_index(3 * line + 1) } else { MIDDLE });
        }
    }
    Diagram {
        board: view.board,
        notation: view.look.notation,
        emphasised: view.emphasised(),
        scene,
        shown,
        dotted: view.dotted(),
        slots,
        large: written_in,
        enlarged: followed.map(|scene| scene.outlook.cramped).unwrap_or_default(),
        focused,
        pairs,
        underlined: view.underlined,
        coloured: view.coloured.into_iter().zip(CELL_TINTS).chain([(selection, Tint::CursorCell)]).collect(),
        selection,
        wrong: view.wrong,
        pointed_at: view.selected,
    }
}

/// Slots that set what a solution uses against what it leaves over, clear of the pairs in the cells next to theirs.
fn two_tiers(scene: &Scene) -> impl Iterator<Item = (Candidate, Digit)> {
    let used = scene.highlighted(Highlight::Shade(Shade::Orange));
    let slot = move |one: Candidate| {
        let touches = |line: fn(Cell) -> usize| {
            used.cells().iter().any(|other| other.steps_to(one.cell) == 1 && line(other) == line(one.cell))
        };
        let [first, second] = match [touches(Cell::row), touches(Cell::column)] {
            [true, true] => [0, 8],
            [true, false] => [1, 7],
            [false, _] => [3, 5],
        };
        (one, Digit::from_index(if used.contains(one) { first } else { second }))
    };
    (scene.needed & CandidateSet::in_cells(used.cells())).iter().map(slot)
}

pub(super) fn legend(scene: &Scene, has_dots: bool, look: &Look) -> Vec<LegendEntry> {
    let mut entries = meanings::entries(scene, lines(scene, look).iter().map(|link| link.kind));
    if has_dots {
        let wordings = ["hidden", "a hidden candidate", "a candidate, hidden for now"].map(String::from);
        entries.push(LegendEntry { sample: Sample::Hidden, wordings });
    }
    entries
}

/// The scene's links as the settings draw them.
fn lines(scene: &Scene, look: &Look) -> Vec<Link> {
    let mut lines: Vec<Link> = Vec::new();
    for &link in &scene.links {
        let link = Link { kind: look.drawn_as(link.kind), ..link };
        let is_same = |other: &&mut Link| other.kind == link.kind && other.is_same_line(&link);
        match lines.iter_mut().find(is_same) {
            Some(earlier) => earlier.is_current |= link.is_current,
            None => lines.push(link),
        }
    }
    lines
}
