use super::{STEPS, candidate, example};
use crate::explain::{Frame, Highlight};
use crate::grid::{CandidateSet, Notation};
use crate::inquiry::question;
use crate::step::{Moves, Proof, verify};

fn told(frames: &[Frame]) -> String {
    frames.iter().map(|frame| &frame.text[..]).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_candidate_is_said_to_stay_exactly_when_the_truths_do_not_rule_it_out() {
    for (position, step) in STEPS.iter() {
        let board = position.board();
        for asked in (*board.candidates() - step.place).iter() {
            let frames = question(board, step, asked, Notation::Eureka);
            let text = told(&frames);
            assert!(
                !frames.is_empty() && frames.iter().all(|frame| frame.text.chars().count() <= Frame::LONGEST),
                "{text}"
            );
            assert!(![" .", " ,", "  ", "()"].iter().any(|gap| text.contains(gap)), "{asked} in {step:?}: {text}");
            let stays = text.contains(" stays.");
            if step.eliminate.contains(asked) {
                assert!(frames[0].text.contains("Suppose") && frames.len() > 2, "{text}");
                assert_eq!(frames.last().unwrap().scene.highlights[&asked], Highlight::Eliminated);
            }
            assert!(stays || !position.solution().contains(asked), "{text}");
            if !matches!(step.proof, Proof::Forcing(_)) {
                let alone = step.concluding(Moves::eliminating(CandidateSet::only(asked)));
                assert_eq!(stays, verify(board, position.unique_by(), &alone).is_err(), "{asked} in {step:?}: {text}");
            }
        }
    }
}

#[test]
fn a_survivor_is_told_what_it_lacks() {
    for (name, asked, lack) in [
        ("xyz-wing", "7r4c2", "does not see the pivot r5c5"),
        ("perfect-loop", "7r4c3", "itself a node"),
        ("perfect-loop", "2r1c1", "another digit"),
        ("perfect-loop", "7r1c3", "sees one "),
        ("imperfect-loop-removes", "3r1c1", "only one of those ends, the 3 in r3c3"),
        ("x-wing-columns", "8r2c2", "part of the fish"),
    ] {
        let (position, step) = example(name);
        let text = told(&question(position.board(), &step, candidate(asked), Notation::Eureka));
        assert!(text.contains(lack), "{asked}: {text}");
    }
}
