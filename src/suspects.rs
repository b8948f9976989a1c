//! Which digits may be wrong on a board that has no solution, and does not say which digits were given.

use crate::brute::{self, Solution, Solutions};
use crate::grid::{Board, Candidate, Cell, CellSet, Notation};
use crate::position::Unusable;

/// Beyond pairs there are too many sets to try, so digits are put back one at a time, in this many orders.
const ORDERS: usize = 27;
/// More than these are counted and not named.
const MOST_NAMED: usize = 8;

/// Digits without which the board can be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suspects {
    /// Taking away any one of these is enough.
    OneOf(Vec<Candidate>),
    /// No one digit is enough. Two are the fewest possible; more are the fewest found.
    Together(Vec<Candidate>),
}

impl Suspects {
    /// None unless the fault is that the digits have no solution, and the board takes them all for givens.
    pub fn find(board: &Board, fault: &Unusable) -> Option<Self> {
        let says_which = board.givens() != CellSet::ALL - board.open();
        if says_which || !matches!(fault, Unusable::Clash { .. } | Unusable::NoSolution(_)) {
            return None;
        }
        if solve_with(board, board.givens()) != Solutions::None {
            return None;
        }
        let digits = |cells: CellSet| cells.iter().filter_map(|cell| Some(Candidate::new(cell, board.value(cell)?)));
        let cells = || board.givens().iter();
        let alone = cures(board, cells().map(CellSet::only))?;
        if !alone.is_empty() {
            return Some(Self::OneOf(alone.into_iter().flat_map(digits).collect()));
        }
        let pairs = cells().flat_map(|a| cells().filter(move |&b| a < b).map(move |b| [a, b].into_iter().collect()));
        let fewest = cures(board, pairs)?.first().copied().or_else(|| {
            let found: Option<Vec<CellSet>> = (0..ORDERS).map(|order| left_out(board, order)).collect();
            found?.into_iter().min_by_key(|suspects| suspects.len())
        })?;
        Some(Self::Together(digits(fewest).collect()))
    }

    pub fn cells(&self) -> CellSet {
        let (Self::OneOf(digits) | Self::Together(digits)) = self;
        digits.iter().map(|digit| digit.cell).collect()
    }

    /// A clause that names them.
    pub fn describe(&self, notation: Notation) -> String {
        let (Self::OneOf(digits) | Self::Together(digits)) = self;
        let name = |suspect: &Candidate| format!("{} in {}", suspect.digit, notation.cell(suspect.cell));
        let mut names: Vec<String> = digits.iter().take(MOST_NAMED).map(name).collect();
        names.extend((digits.len() > MOST_NAMED).then(|| format!("{} more", digits.len() - MOST_NAMED)));
        let names = names.join(", ");
        match self {
            Self::OneOf(_) if digits.len() == 1 => {
                format!("an entered digit may be wrong: it solves without the {names}")
            }
            Self::OneOf(_) => format!("an entered digit may be wrong: it solves without any one of {names}"),
            Self::Together(_) => format!("entered digits may be wrong: it solves without all of {names}"),
        }
    }
}

/// Why the board cannot be used, with the suspects if there are any.
pub fn diagnosis(board: &Board, fault: &Unusable, notation: Notation) -> String {
    let suspects = Suspects::find(board, fault).map(|suspects| format!("; {}", suspects.describe(notation)));
    fault.describe(notation) + &suspects.unwrap_or_default()
}

fn solve_with(board: &Board, kept: CellSet) -> Solutions {
    let values = std::array::from_fn(|index| board.values()[index].filter(|_| kept.contains(Cell::from_index(index))));
    brute::solve(&Board::from_values(board.layout().clone(), values, kept))
}

/// Those of the sets without which there is a solution. A real puzzle has exactly one, so such sets put out the others.
/// None if the solver gives up on one, as it would then take long over each.
fn cures(board: &Board, sets: impl Iterator<Item = CellSet>) -> Option<Vec<CellSet>> {
    let mut proper = Vec::new();
    let mut loose = Vec::new();
    for set in sets {
        match solve_with(board, board.givens() - set) {
            Solutions::One(_) => proper.push(set),
            Solutions::Several(..) => loose.push(set),
            Solutions::None => {}
            Solutions::Undecided => return None,
        }
    }
    Some(if proper.is_empty() { loose } else { proper })
}

/// Puts the digits back one at a time, and returns those that would leave no solution. None if it cannot be told.
fn left_out(board: &Board, order: usize) -> Option<CellSet> {
    let any = |solutions| -> Option<Solution> {
        let (Solutions::One(solution) | Solutions::Several(solution, _)) = solutions else { return None };
        Some(solution)
    };
    let mut kept = CellSet::EMPTY;
    let mut witness = any(solve_with(board, kept))?;
    // A stride that is no multiple of 3 visits all 81 cells.
    let cells = (0..81).map(|turn| Cell::from_index((turn * (3 * order + 1) + 7 * order) % 81));
    for cell in cells.filter(|&cell| board.givens().contains(cell)) {
        if board.value(cell) != Some(witness.digit(cell)) {
            witness = match solve_with(board, kept | CellSet::only(cell)) {
                Solutions::None => continue,
                solutions => any(solutions)?,
            };
        }
        kept.insert(cell);
    }
    Some(board.givens() - kept)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::game;
    use crate::grid::Digit;
    use crate::position::Position;

    /// The test puzzle, with its first rows filled in and these cells wrong, as if all were givens.
    fn spoilt(wrong: &[Cell]) -> Board {
        let game = game();
        let values = std::array::from_fn(|index| {
            let cell = Cell::from_index(index);
            let right = game.puzzle().solution().digit(cell);
            match wrong.contains(&cell) {
                true => Some(Digit::from_index((right.index() + 1) % 9)),
                false => game.board().value(cell).or((index < 45).then_some(right)),
            }
        });
        Board::from_values(game.board().layout().clone(), values, CellSet::ALL)
    }

    fn suspects(board: &Board) -> Option<Suspects> {
        Suspects::find(board, &Position::new(board.clone()).unwrap_err())
    }

    #[test]
    fn the_wrong_digits_are_the_suspects() {
        let cells = [Cell::at(0, 0), Cell::at(3, 3), Cell::at(1, 7)];
        for count in 1..=3 {
            let found = suspects(&spoilt(&cells[..count])).unwrap();
            assert_eq!(found.cells(), cells[..count].iter().copied().collect());
            assert_eq!(matches!(found, Suspects::OneOf(_)), count == 1);
        }
    }

    #[test]
    fn a_board_that_names_its_givens_has_a_mistake_and_no_suspects() {
        let board = spoilt(&[Cell::at(0, 0)]);
        assert_eq!(
            suspects(&Board::from_values(board.layout().clone(), *board.values(), game().board().givens())),
            None
        );
    }
}
