use super::STEPS;
use crate::explain::WalkOptions;
use crate::format::{self, Defaults};
use crate::grid::Notation;
use crate::inquiry::{WrittenChain, post};

#[test]
fn our_own_post_reads_back() {
    for ((position, step), notation) in STEPS.iter().zip([Notation::Eureka, Notation::Arrows].into_iter().cycle()) {
        let board = position.board();
        let text = post(board, step, WalkOptions { notation, is_reversed: false });
        let entries: Vec<_> = format::read(text.as_bytes(), &Defaults::default()).collect();
        let [Ok(entry)] = &entries[..] else { panic!("{text}\n{entries:?}") };
        assert_eq!(entry.board.layout(), board.layout());
        // A grid cannot tell a digit from a last candidate.
        if board.open().iter().all(|cell| board.marks(cell).is_several()) {
            assert!((entry.board.values(), entry.board.candidates()) == (board.values(), board.candidates()), "{text}");
        }
        if step.chain().is_some() {
            let checked = WrittenChain::read(&text, board.layout()).unwrap().check(position, true).unwrap();
            assert!(step.conclusions().is_subset(&checked.step.unwrap().conclusions()), "{text}");
        }
    }
}
