use super::*;
use crate::explain::Shade;
use crate::grid::{Candidate, Cell, CellSet, Digit, Layout};
use crate::position::Mistake;

/// Its r1c1 is open, and may be 4, 6, 7, 8 or 2.
pub const PUZZLE: &str = ".9..1.3......354......4.15.93..8....5.61.3894148.2.5..3.1.589...............9.6.8";

/// Singles and pointing lead to one X-Cycle, which removes 4r4c3, and singles then finish it.
pub const HARD: &str = "..1..6....5.3.1.6.3.6...9.......78..78.....32..39.......2...4.7.4.6.8.1....7..2..";
/// It takes several steps past the basics.
pub const HARDER: &str = "6.14....3.84.......3..78...8..5.43......9......26.3..4...95..3.......86.4....67.1";

pub fn board() -> Board {
    board_of(PUZZLE)
}

pub fn board_of(givens: &str) -> Board {
    let digits: Vec<Option<Digit>> = givens.chars().map(Digit::from_char).collect();
    Board::from_values(Layout::classic(), digits.try_into().unwrap(), CellSet::ALL)
}

pub fn game() -> Game {
    Game::new(Opening::new(board())).unwrap()
}

pub fn candidate(text: &str) -> Candidate {
    Candidate::parse(text).unwrap()
}

/// The true candidate of an open cell, and a false one.
pub fn right_and_wrong(cell: &str) -> (Candidate, Candidate) {
    let game = game();
    let cell = Cell::parse(cell).unwrap();
    let right = game.puzzle().solution().digit(cell);
    (Candidate::new(cell, right), Candidate::new(cell, game.board().marks(cell).without(right).first().unwrap()))
}

#[test]
fn clearing_a_digit_brings_back_only_the_marks_that_it_hid() {
    let mut game = game();
    game.play(Move::Unmark(vec![candidate("7r1c3")]));
    let before = game.board().clone();
    game.play(Move::Place(candidate("7r1c1")));
    assert!(!game.board().contains(candidate("7r2c1")));
    game.play(Move::Clear(Cell::at(0, 0)));
    assert_eq!(*game.board(), before);
}

#[test]
fn a_given_cannot_be_changed() {
    let mut game = game();
    assert!(!game.play(Move::Place(candidate("1r1c2"))));
    assert!(!game.play(Move::Clear(Cell::at(0, 1))));
    assert!(!game.undo());
}

#[test]
fn undo_and_redo_retrace_moves_and_a_new_move_ends_the_redo() {
    let mut game = game();
    game.play(Move::Paint(vec![candidate("7r1c1")], Shade::Blue));
    game.play(Move::Paint(vec![candidate("7r1c1")], Shade::Orange));
    assert!(game.painted()[Shade::Blue as usize].is_empty());
    assert!(game.undo());
    assert!(game.painted()[Shade::Blue as usize].contains(candidate("7r1c1")));
    assert!(game.redo() && !game.redo());
    assert!(game.painted()[Shade::Orange as usize].contains(candidate("7r1c1")));
    game.undo();
    game.play(Move::Place(candidate("7r1c1")));
    assert!(!game.redo());
}

#[test]
fn recovery_goes_back_to_before_the_mistake_and_can_be_redone() {
    let mut game = game();
    let (right, _) = right_and_wrong("r1c1");
    let (_, wrong) = right_and_wrong("r9c1");
    game.play(Move::Place(right));
    let sound = game.board().clone();
    game.play(Move::Place(wrong));
    game.play(Move::Place(right_and_wrong("r1c9").0));
    assert_eq!(game.status(), BoardStatus::Mistakes(vec![Mistake::WrongDigit(wrong)]));
    assert_eq!(game.moves_since_sound(), Some(2));
    game.recover();
    assert_eq!(*game.board(), sound);
    assert!(game.redo());
}

#[test]
fn mistakes_in_the_opening_are_reset_in_one_move() {
    let mut opened = board();
    opened.place(right_and_wrong("r1c1").1);
    opened.eliminate(right_and_wrong("r9c2").0);
    let mut game = Game::new(Opening::new(opened.clone())).unwrap();
    assert_eq!(game.moves_since_sound(), None);
    game.recover();
    assert_eq!(*game.board(), board());
    game.undo();
    assert_eq!(*game.board(), opened);
}

#[test]
fn notes_are_kept_apart_from_the_candidates() {
    let mut game = Game::new(Opening::new(board()).unmarked()).unwrap();
    let (right, wrong) = right_and_wrong("r1c1");
    game.play(game.pencil(wrong.digit, CellSet::only(wrong.cell)).unwrap());
    assert_eq!(game.shown_marks(), CandidateSet::only(wrong));
    assert!(matches!(game.status(), BoardStatus::Sound(position) if *position.board() == board()));
    game.marks = Marks::All;
    game.play(game.pencil(right.digit, CellSet::only(right.cell)).unwrap());
    assert_eq!(game.mistakes(), [Mistake::LostCandidate(right)]);
    assert_eq!(game.notes(), CandidateSet::only(wrong));
}

#[test]
fn erasing_a_note_rules_it_out_only_where_the_notes_list_every_candidate() {
    let mut game = Game::new(Opening::new(board()).unmarked()).unwrap();
    let cell = Cell::at(0, 0);
    let all: Vec<Candidate> = board().candidates_in(CellSet::only(cell)).iter().collect();
    let pencil = |game: &Game, index: usize| game.pencil(all[index].digit, CellSet::only(cell)).unwrap();
    game.play(Move::Note(all[..2].to_vec()));
    game.play(Move::Note(vec![all[2]]));
    assert_eq!(pencil(&game, 0), Move::Unnote(vec![all[0]]));
    game.play(Move::Note(all[3..].to_vec()));
    assert_eq!(pencil(&game, 0), Move::Unmark(vec![all[0]]));
    assert_eq!(pencil(&game, 3), Move::Unnote(vec![all[3]]), "a slip of the hand");
}

#[test]
fn a_jump_reaches_its_board_from_anywhere() {
    let mut target = board();
    target.place(right_and_wrong("r1c1").0);
    target.eliminate(right_and_wrong("r9c2").1);
    let mut game = game();
    game.play(Move::Place(right_and_wrong("r8c8").1));
    game.play(Move::jump_to(&target));
    assert_eq!(*game.board(), target);
}

#[test]
fn a_full_grid_is_solved_only_if_it_is_right() {
    let mut game = game();
    let solution = *game.puzzle().solution();
    for cell in board().open().iter() {
        game.play(Move::Place(Candidate::new(cell, solution.digit(cell))));
    }
    assert!(game.is_solved());
    game.play(Move::Place(right_and_wrong("r1c1").1));
    assert!(!game.is_solved());
}

#[test]
fn undone_steps_are_not_counted_but_hints_are() {
    let example = crate::fixtures::example("perfect-loop");
    let mut after = example.position().board().clone();
    let mut game = Game::new(Opening::new(after.clone())).unwrap();
    after.eliminate_all(&example.step().eliminate);
    game.count_hint(&example.step());
    game.play(Move::steps(&example.position(), [&example.step()]));
    assert_eq!(*game.board(), after);
    assert_eq!(game.encounters()[&Technique::XCycle], Encounters { hints: 1, applied: 1 });
    game.undo();
    assert_eq!(game.encounters()[&Technique::XCycle], Encounters { hints: 1, applied: 0 });
}
