use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;

use super::scenes::{self, candidate};
use crate::config::{Config, GlyphSet, LinkStyle};
use crate::explain::Scene;
use crate::grid::{Board, CandidateSet, Cell, CellSet, Digit, Layout, Notation};
use crate::tui::board::{BoardView, Focus, Scale};
use crate::tui::look::{Depth, Look};

const SCALES: [Scale; 2] = [Scale::Small, Scale::Large];

fn look(depth: Depth) -> Look {
    Look::new(&Config::default(), depth)
}

fn draw(view: BoardView, scale: Scale) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, scale.size().width, scale.size().height));
    view.render(buffer.area, &mut buffer);
    buffer
}

fn text(buffer: &Buffer) -> String {
    let line = |row: Rect| row.positions().map(|position| buffer[position].symbol()).collect::<String>();
    buffer.area.rows().map(|row| line(row) + "\n").collect()
}

fn picture((board, scene): &(Board, Scene), look: &Look, scale: Scale) -> String {
    text(&draw(BoardView { scene: Some(scene), ..BoardView::new(board, look) }, scale))
}

#[test]
fn chains_at_both_sizes() {
    let look = look(Depth::True);
    for (name, scene) in [("perfect_loop", scenes::perfect_loop()), ("long_chain", scenes::long_chain())] {
        insta::assert_snapshot!(name, SCALES.map(|scale| picture(&scene, &look, scale)).concat());
    }
}

#[test]
fn signs_stand_in_for_colour() {
    let scenes = [scenes::diagonal_fish(), scenes::sampler()];
    insta::assert_snapshot!(scenes.map(|scene| picture(&scene, &look(Depth::None), Scale::Small)).concat());
}

#[test]
fn a_crowded_jigsaw_with_every_variant() {
    let scene = (scenes::crowded_jigsaw(), Scene::default());
    insta::assert_snapshot!(picture(&scene, &look(Depth::True), Scale::Small));
}

#[test]
fn focus_shows_the_strong_links_of_a_digit() {
    let (board, look) = (scenes::example("perfect-loop"), look(Depth::True));
    let (focus, cursor) = (Focus::Digit(Digit::from_index(6)), Cell::parse("r2c2"));
    insta::assert_snapshot!(text(&draw(BoardView { focus, cursor, ..BoardView::new(&board, &look) }, Scale::Small)));
}

#[test]
fn the_ascii_set_is_ascii() {
    let config = Config { glyphs: GlyphSet::Ascii, notation: Notation::Arrows, ..Config::default() };
    let look = Look::new(&config, Depth::None);
    for scene in [scenes::diagonal_fish(), scenes::sampler(), (scenes::crowded_jigsaw(), Scene::default())] {
        assert!(SCALES.iter().all(|&scale| picture(&scene, &look, scale).is_ascii()));
    }
    insta::assert_snapshot!(picture(&scenes::perfect_loop(), &look, Scale::Small));
}

#[test]
fn links_drawn_by_use_dash_the_strong_link_that_is_used_as_weak() {
    let row_5 = |links| {
        let look = Look::new(&Config { links, ..Config::default() }, Depth::True);
        picture(&scenes::perfect_loop(), &look, Scale::Large).lines().nth(19).unwrap().to_owned()
    };
    assert!(row_5(LinkStyle::ByKind).contains("━━━━━━━━7"));
    assert!(row_5(LinkStyle::ByUse).contains("╌╌╌╌╌╌╌╌7"));
}

#[test]
fn without_colour_on_off_and_eliminated_differ() {
    let ((board, scene), look) = (scenes::perfect_loop(), look(Depth::None));
    let view = BoardView { scene: Some(&scene), ..BoardView::new(&board, &look) };
    let buffer = draw(view, Scale::Small);
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    let modifier = |name| {
        let wanted = candidate(name);
        let is_there = |at: &_| {
            view.hit(buffer.area, *at).is_some_and(|hit| (hit.cell, hit.digit) == (wanted.cell, Some(wanted.digit)))
        };
        buffer[buffer.area.positions().find(is_there).unwrap()].modifier
    };
    assert_eq!(modifier("7r8c7"), Modifier::REVERSED | Modifier::BOLD);
    assert_eq!(modifier("7r8c5"), Modifier::UNDERLINED);
    assert_eq!(modifier("7r4c6"), Modifier::CROSSED_OUT | Modifier::BOLD);
}

#[test]
fn every_candidate_is_shown_once_where_a_click_finds_it() {
    let look = look(Depth::True);
    let bare = |board| (board, Scene::default());
    let empty = Board::empty(Layout::classic());
    for (board, scene) in [scenes::long_chain(), scenes::diagonal_fish(), bare(scenes::crowded_jigsaw()), bare(empty)] {
        for scale in SCALES {
            let view = BoardView { scene: Some(&scene), cursor: Cell::parse("r5c5"), ..BoardView::new(&board, &look) };
            let buffer = draw(view, scale);
            let clicked = |at| view.hit(buffer.area, at).and_then(|hit| Some((at, hit.cell, hit.digit?)));
            let mut found = CandidateSet::EMPTY;
            for (at, cell, digit) in buffer.area.positions().filter_map(clicked) {
                assert_eq!(buffer[at].symbol(), digit.to_string());
                assert!(!found[digit].contains(cell));
                found[digit].insert(cell);
            }
            assert_eq!(&found, board.candidates());
        }
    }
}

#[test]
fn manual_marks_replace_the_candidates_and_a_mistake_has_a_sign() {
    let (mut board, look) = (scenes::example("xyz-wing"), look(Depth::True));
    board.place(candidate("7r1c1"));
    board.place(candidate("3r1c2"));
    let marks = CandidateSet::only(candidate("8r1c4"));
    let wrong = CellSet::only(Cell::at(0, 1));
    let screen = text(&draw(BoardView { marks: Some(&marks), wrong, ..BoardView::new(&board, &look) }, Scale::Small));
    assert!(screen.contains("r1 ║  (7)     !3!     [2]  ║   8                   ║"), "{screen}");
}
