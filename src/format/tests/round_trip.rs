//! Each writer's text reads back as all that its format can hold.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::grid::{Cell, CellSet, Digit, Layout, Variant};

/// Some digits of a solution, and some candidates removed. The digits may clash on other layouts, as a reader allows.
fn boards() -> impl Strategy<Value = Board> {
    let cell = (0..10_u8, any::<u16>(), any::<u16>());
    (prop::collection::vec(cell, 81), any::<[bool; 3]>()).prop_map(|(cells, [diagonal, windoku, is_jigsaw])| {
        let layout = Layout::new(Variant { diagonal, windoku }, MAP.parse().ok().filter(|_| is_jigsaw));
        let solution: Vec<Option<Digit>> = solution().chars().map(Digit::from_char).collect();
        let values = std::array::from_fn(|index| solution[index].filter(|_| cells[index].0 < 3));
        let givens: CellSet = Cell::all().filter(|cell| cells[cell.index()].0 < 2).collect();
        let mut board = Board::from_values(layout, values, givens);
        for (cell, (_, one, other)) in Cell::all().zip(cells) {
            let unwanted = board.marks(cell).iter().skip(1).filter(|digit| (one & other) >> digit.index() & 1 == 1);
            unwanted.for_each(|digit| board.eliminate(Candidate::new(cell, digit)));
        }
        board
    })
}

/// Formats that cannot state the layout are told it.
fn read_back(board: &Board, format: Format) -> Board {
    let stated = Defaults { variant: board.layout().variant(), jigsaw: board.layout().jigsaw() };
    let defaults = if format.can_state(board.layout()) { Defaults::default() } else { stated };
    let [entry] = read(write(board, format).as_bytes(), &defaults).collect::<Vec<_>>().try_into().unwrap();
    entry.unwrap().board
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_line_keeps_the_digits(board in boards()) {
        prop_assert_eq!(*read_back(&board, Format::Line).values(), *board.values());
    }

    #[test]
    fn an_sdk_file_keeps_givens_and_placed_digits(board in boards()) {
        prop_assert_eq!(read_back(&board, Format::Sdk), board.with_all_candidates());
    }

    #[test]
    fn a_library_line_keeps_everything(board in boards()) {
        prop_assert_eq!(read_back(&board, Format::Hodoku), board);
    }

    #[test]
    fn a_link_keeps_everything(board in boards()) {
        prop_assume!(Format::SudokuWiki.can_state(board.layout()));
        prop_assert_eq!(read_back(&board, Format::SudokuWiki), board);
    }

    /// These cannot always tell a lone candidate from a digit, so the board has none.
    #[test]
    fn pencil_marks_keep_digits_and_candidates(board in boards()) {
        let mut board = board;
        while let Some(cell) = board.open().iter().find(|&cell| !board.marks(cell).is_several()) {
            board.place(Candidate::new(cell, board.marks(cell).first().unwrap_or(Digit::from_index(0))));
        }
        for format in [Format::Forum, Format::Sukaku] {
            let read = read_back(&board, format);
            prop_assert_eq!((read.values(), read.candidates(), read.layout()), (board.values(), board.candidates(), board.layout()));
        }
    }
}
