//! The ids and files of desktop games.

use serde_json::{Value, json};

use super::*;
use crate::grid::{Cell, Digit, Layout, Variant};

fn down_the_columns() -> impl Iterator<Item = Cell> {
    (0..81).map(|index| Cell::at(index % 9, index / 9))
}

pub fn solo() -> String {
    let runs = (1..=9).rev().map(|length| (".".repeat(length), char::from(b'a' + length as u8 - 1).to_string()));
    runs.fold(PUZZLE.replace("21", "2_1"), |id, (blanks, letter)| id.replace(&blanks, &letter))
}

pub fn gnome_saved() -> Value {
    let board = in_progress();
    let cell = |cell: Cell| {
        json!({
            "position": [cell.row(), cell.column()],
            "value": board.value(cell).map_or(0, Digit::value),
            "fixed": board.givens().contains(cell),
            "earmarks": board.marks(cell).iter().map(Digit::value).collect::<Vec<_>>(),
        })
    };
    json!({ "difficulty_category": "Hard {\"", "cells": Cell::all().map(cell).collect::<Vec<_>>() })
}

pub fn gnome_shared() -> String {
    let board = board(PUZZLE);
    let cells_of = |digit| Cell::all().filter(|&cell| board.value(cell) == Some(digit)).collect::<Vec<_>>();
    let cells: Vec<Vec<Cell>> = Digit::all().map(cells_of).collect();
    let counts = cells.chunks(2).map(|pair| pair[0].len() + 9 * pair.get(1).map_or(0, Vec::len));
    let places = cells.iter().flatten().map(|cell| cell.row() + 9 * cell.column());
    format!("#{}", counts.chain(places).map(|number| char::from(number as u8 + 33)).collect::<String>())
}

pub fn ksudoku(kind: &str, history: &str) -> String {
    let board = board(PUZZLE);
    let symbol = |cell| board.value(cell).map_or('_', |digit| char::from(b'a' + digit.value()));
    let values: String = down_the_columns().map(symbol).collect();
    let clique = |label| {
        let cells = down_the_columns().enumerate().filter(|(_, cell)| MAP.as_bytes()[cell.index()] == label);
        format!("<clique size='9'>{}</clique>", cells.map(|(index, _)| format!("{index} ")).collect::<String>())
    };
    let cliques: String = (b'1'..=b'9').map(clique).collect();
    format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order='9' specific-type='{kind}'>{cliques}</graph>\n\
         <values>{values}</values><solution>bcd</solution></puzzle><history>{history}</history></game></ksudoku>"
    )
}

#[test]
fn solo_ids_are_read_with_their_rules() {
    assert_eq!(board(format!("3x3:{}", solo())), board(PUZZLE));
    assert_eq!(board(format!("See https://example.org/js/solo.html#3x3%3A{}.", solo())), board(PUZZLE));
    assert_eq!(board(format!("3x3xdu:{}", solo())).layout().variant(), Variant::DIAGONAL);
    assert_refused("3x3k:zzzc,__aaa___a_a,10_6_8a11", "killer");
    assert_refused("2x3:a1b2c3d4e5f6a1b2", "2x3");
    assert_refused("3x3db#529619113385357", "seed");
    assert_refused(format!("3x3:{}b", solo()), "83");
}

#[test]
fn gnome_games_are_read_on_one_line_or_many() {
    assert_eq!(board(gnome_saved().to_string()), in_progress());
    assert_eq!(puzzles(format!("{:#}\n{OTHER}", gnome_saved()))[1], OTHER);
    assert_eq!(board(format!("{:#}", gnome_saved())), in_progress());
    assert_refused(&format!("{:#}", gnome_saved())[..900], "GNOME Sudoku game is damaged");
    assert_eq!(board(gnome_shared()), board(PUZZLE));
    assert_eq!(puzzles(format!("#a-comment-without-any-spaces-in-it\n{OTHER}")), [OTHER]);
}

#[test]
fn ksudoku_games_keep_their_moves_and_layout() {
    let history = "<simple-event index='0' value='6'/><simple-event index='0' value='4'/>\
                   <simple-event index='9' value='6'/><simple-event index='9' value='0'/>\
                   <simple-event index='1' markers='110111111'/>";
    assert_eq!(board(ksudoku("Plain", history)), in_progress());
    assert_eq!(board(ksudoku("XSudoku", "")).layout().variant(), Variant::DIAGONAL);
    assert_eq!(*board(ksudoku("Jigsaw", "")).layout(), Layout::new(Variant::CLASSIC, Some(MAP.parse().unwrap())));
    assert_refused(ksudoku("KillerSudoku", ""), "KillerSudoku");
}

#[test]
fn a_hodoku_solution_file_is_named() {
    assert_refused([b"PK\x03\x04".as_slice(), &[0; 26], b"SudokuData\x01\x02"].concat(), "save the puzzle as text");
    assert_refused("<?xml version='1.0'?><java class='java.beans.XMLDecoder'/>", ".hsol");
}
