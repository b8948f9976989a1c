use std::collections::BTreeSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;

use super::scenes::{self, candidate};
use crate::config::{Config, GlyphSet, LinkStyle};
use crate::explain::{LinkKind, Scene};
use crate::grid::{Board, CandidateSet, Cell, CellSet, Digit, Layout, Notation};
use crate::tui::board::large_digits::Font;
use crate::tui::board::{BoardView, Focus, Scale};
use crate::tui::look::{Depth, Look};

pub const SMALL: Scale = Scale::new(7, 1);
pub const MEDIUM: Scale = Scale::new(7, 3);
pub const LARGE: Scale = Scale::new(15, 5);
const SCALES: [Scale; 2] = [SMALL, MEDIUM];

fn look(depth: Depth) -> Look {
    Look::new(&Config::default(), depth)
}

pub fn draw(view: BoardView, scale: Scale) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, scale.size().width, scale.size().height));
    view.render(buffer.area, &mut buffer);
    buffer
}

pub fn text(buffer: &Buffer) -> String {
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
    insta::assert_snapshot!(scenes.map(|scene| picture(&scene, &look(Depth::None), SMALL)).concat());
}

#[test]
fn a_crowded_jigsaw_with_every_variant() {
    let scene = (scenes::crowded_jigsaw(), Scene::default());
    insta::assert_snapshot!(picture(&scene, &look(Depth::True), SMALL));
}

#[test]
fn focus_shows_the_strong_links_of_a_digit() {
    let board = scenes::example("perfect-loop");
    let look = look(Depth::True);
    let focus = Focus::Digit(Digit::from_index(6));
    let cursor = Cell::parse("r2c2");
    insta::assert_snapshot!(text(&draw(BoardView { focus, cursor, ..BoardView::new(&board, &look) }, SMALL)));
}

#[test]
fn the_ascii_set_is_ascii() {
    let config = Config { glyphs: GlyphSet::Ascii, notation: Notation::Arrows, ..Config::default() };
    let look = Look::new(&config, Depth::None);
    for scene in [scenes::diagonal_fish(), scenes::sampler(), (scenes::crowded_jigsaw(), Scene::default())] {
        assert!(SCALES.iter().all(|&scale| picture(&scene, &look, scale).is_ascii()));
    }
    insta::assert_snapshot!(picture(&scenes::perfect_loop(), &look, SMALL));
}

#[test]
fn links_follow_the_notation_unless_the_setting_or_the_key_says_otherwise() {
    let (board, mut scene) = scenes::perfect_loop();
    scene.links.retain(|link| link.kind == LinkKind::StrongAsWeak);
    let is_solid = |look: &Look| {
        let screen = text(&draw(BoardView { scene: Some(&scene), ..BoardView::new(&board, look) }, MEDIUM));
        assert_ne!(screen.contains('━'), screen.contains('╺'), "{screen}");
        screen.contains('━')
    };
    for (links, notation, expected) in [
        (Config::default().links, Notation::Eureka, false),
        (Config::default().links, Notation::Arrows, true),
        (LinkStyle::ByKind, Notation::Eureka, true),
        (LinkStyle::ByUse, Notation::Arrows, false),
    ] {
        let mut look = Look::new(&Config { links, notation, ..Config::default() }, Depth::True);
        assert_eq!(is_solid(&look), expected);
        look.switch_links();
        assert_eq!(is_solid(&look), !expected);
    }
}

#[test]
fn each_large_digit_has_a_shape_of_its_own() {
    for glyphs in [GlyphSet::Unicode, GlyphSet::Ascii] {
        let look = Look::new(&Config { glyphs, ..Config::default() }, Depth::True);
        for &scale in Scale::TALL {
            let font = Font::of(scale, &look).unwrap();
            let bounds = font.bounds(scale.centre(Cell::at(4, 4)));
            assert!(bounds.points().all(|point| scale.cell_at(point) == Some(Cell::at(4, 4))));
            let shapes: BTreeSet<Vec<char>> = Digit::all().map(|digit| font.shape(digit).collect()).collect();
            assert_eq!(shapes.len(), 9);
            assert!(shapes.iter().all(|shape| shape.len() == bounds.points().count()));
        }
    }
}

#[test]
fn brackets_and_the_letters_of_paint_are_only_for_no_colour() {
    for (depth, expected) in [(Depth::True, false), (Depth::Indexed, false), (Depth::None, true)] {
        let screen = picture(&scenes::sampler(), &look(depth), SMALL);
        assert!(['[', '(', 'b', 'o'].iter().all(|&symbol| screen.contains(symbol) == expected), "{screen}");
    }
}

#[test]
fn without_colour_on_off_and_eliminated_differ() {
    let (board, scene) = scenes::perfect_loop();
    let look = look(Depth::None);
    let view = BoardView { scene: Some(&scene), ..BoardView::new(&board, &look) };
    let buffer = draw(view, SMALL);
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    let modifier = |name| {
        let wanted = candidate(name);
        let is_there = |at: &_| {
            view.hit(buffer.area, *at).is_some_and(|hit| (hit.cell, hit.digit) == (wanted.cell, Some(wanted.digit)))
        };
        buffer[buffer.area.positions().find(is_there).unwrap()].modifier
    };
    assert_eq!(modifier("7r8c7"), Modifier::REVERSED | Modifier::BOLD);
    assert_eq!(modifier("7r8c5"), Modifier::UNDERLINED | Modifier::CROSSED_OUT);
    assert_eq!(modifier("7r4c6"), Modifier::BOLD);
}

#[test]
fn every_candidate_is_shown_once_where_a_click_finds_it() {
    let look = look(Depth::True);
    let bare = |board| (board, Scene::default());
    let empty = Board::empty(Layout::classic());
    for (board, scene) in [scenes::long_chain(), scenes::diagonal_fish(), bare(scenes::crowded_jigsaw()), bare(empty)] {
        for scale in [SMALL, MEDIUM, LARGE] {
            let view = BoardView { scene: Some(&scene), cursor: Cell::parse("r5c5"), ..BoardView::new(&board, &look) };
            let buffer = draw(view, scale);
            let clicked = |at| view.hit(buffer.area, at).and_then(|hit| Some((at, hit.cell, hit.digit?)));
            let is_digit = |at: &Position| buffer[*at].symbol().parse::<u8>().is_ok();
            let mut found = CandidateSet::EMPTY;
            for (at, cell, digit) in buffer.area.positions().filter(is_digit).filter_map(clicked) {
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
    let mut board = scenes::example("xyz-wing");
    let look = look(Depth::True);
    board.place(candidate("7r1c1"));
    board.place(candidate("3r1c2"));
    let marks = CandidateSet::only(candidate("8r1c4"));
    let wrong = CellSet::only(Cell::at(0, 1));
    let screen = text(&draw(BoardView { marks: Some(marks), wrong, ..BoardView::new(&board, &look) }, SMALL));
    assert!(screen.contains("r1     7      !3!      2   ║ 8                     ║"), "{screen}");
}
