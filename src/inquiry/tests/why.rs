use super::{candidate, example, stuck_positions};
use crate::generate;
use crate::grid::{Layout, Notation};
use crate::inquiry::{Finding, refute, why};
use crate::position::Mistake;
use crate::solve::{Cancel, Level};
use crate::step::{Technique, verify};

#[test]
fn the_steps_are_each_proven_in_order_and_the_last_settles_the_candidate() {
    let fresh = (0..3).map(|seed| generate::puzzle(&Layout::classic(), None, seed, &Cancel::default()).unwrap());
    for start in stuck_positions().into_iter().chain(fresh) {
        for asked in start.board().candidates().iter().step_by(13) {
            let answer = why(&start, asked, Technique::ALL, &Cancel::default()).unwrap();
            let mut position = start.clone();
            for (at, step) in &answer.steps {
                assert!(*at == position && position.board().contains(asked));
                assert_eq!(verify(position.board(), position.unique_by(), step), Ok(()), "{step:?}");
                position.play(&step.place, &step.eliminate);
            }
            let is_true = start.solution().contains(asked);
            assert!(!position.board().contains(asked));
            assert_eq!(position.board().value(asked.cell) == Some(asked.digit), is_true);
            assert_eq!(answer.finding, if is_true { Finding::True } else { Finding::False });
            assert_eq!(answer.gives_digit_away(), position.board().open() != start.board().open());
            for dropped in 1..answer.steps.len() {
                let mut position = start.clone();
                let mut others = answer.steps.iter().enumerate().filter(|(index, _)| index + 1 != dropped);
                let are_unchanged = others.all(|(_, (at, step))| {
                    let is_unchanged = step.pattern(at.board()) == step.pattern(position.board());
                    position.play(&step.place, &step.eliminate);
                    is_unchanged
                });
                assert!(!are_unchanged, "step {dropped} is not needed for {asked}");
            }
        }
    }
}

#[test]
fn what_needs_no_proof_or_has_none_gets_a_plain_answer() {
    let (position, _) = example("perfect-loop");
    for (asked, finding, summary) in [
        ("9r1c2", Finding::Absent, "r1c2 is a given 9."),
        ("9r1c1", Finding::Absent, "r1c1 cannot be 9: it sees the 9 in r1c2."),
        ("7r4c4", Finding::Absent, "The 7 has already been removed from r4c4."),
        ("7r8c1", Finding::Unsettled, "The techniques in use do not settle the 7 in r8c1."),
    ] {
        let answer = why(&position, candidate(asked), &[], &Cancel::default()).unwrap();
        assert_eq!((answer.finding, &answer.summary(position.board(), Notation::Eureka)[..]), (finding, summary));
    }
}

#[test]
fn a_wrong_move_is_refuted() {
    let (position, _) = example("imperfect-loop-places");
    let answer = |mistake| refute(&position, mistake, Technique::ALL, &Cancel::default()).unwrap();
    assert_eq!(answer(Mistake::LostCandidate(candidate("2r4c8"))).finding, Finding::True);
    assert_eq!(answer(Mistake::WrongDigit(candidate("2r6c9"))).finding, Finding::False);
}

#[test]
fn a_beginners_puzzle_is_answered_by_singles_and_a_harder_proof_is_only_offered() {
    let puzzle = generate::puzzle(&Layout::classic(), Some(Level::Easy), 1, &Cancel::default()).unwrap();
    let mut offers = 0;
    for asked in puzzle.board().candidates().iter().step_by(3) {
        let answer = why(&puzzle, asked, Technique::ALL, &Cancel::default()).unwrap();
        assert!(answer.steps.iter().all(|(_, step)| Level::of(step.technique) == Level::Easy), "{asked}");
        if let Some(shorter) = &answer.shorter {
            assert!(shorter.finding == answer.finding && shorter.steps.len() < answer.steps.len());
            offers += 1;
        }
    }
    assert!(offers > 0);
}
