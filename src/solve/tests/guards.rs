//! Cases where a technique must not fire.

use crate::analysis::Analysis;
use crate::fixtures::{candidates, drill, example, steps, stuck_positions};
use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Layout, Variant};
use crate::position::{Position, UniqueBy};
use crate::solve::Cancel;
use crate::step::{Basis, Deduction, Escape, Proof, Rectangle, Technique, verify};

fn removes(position: &Position, technique: Technique, name: &str) -> bool {
    steps(position, technique).iter().any(|step| step.eliminate.intersects(&candidates(&[name])))
}

#[test]
fn an_xyz_wing_spares_what_does_not_see_the_pivot() {
    let position = example("xyz-wing").position();
    assert!(removes(&position, Technique::XyzWing, "7r5c6"));
    assert!(!removes(&position, Technique::XyzWing, "7r4c2"));
}

#[test]
fn a_pattern_goes_when_one_of_its_truths_gains_a_candidate() {
    let mut tried = 0;
    let techniques = [Technique::XWing, Technique::XCycle, Technique::XyWing, Technique::XyzWing, Technique::XyChain];
    for (technique, seed) in techniques.into_iter().flat_map(|technique| (0..10).map(move |seed| (technique, seed))) {
        let position = drill(technique, seed);
        let (board, step) = (position.board(), steps(&position, technique).swap_remove(0));
        for spoiler in (step.pattern(&board.with_all_candidates()) & board.removed()).iter() {
            let mut spoiled = board.with_all_candidates();
            spoiled.eliminate_all(&(board.removed() - CandidateSet::only(spoiler)));
            assert!(verify(&spoiled, UniqueBy::Givens, &step).is_err(), "{technique} with {spoiler}");
            let listed = steps(&Position::new(spoiled).unwrap(), technique);
            assert!(listed.iter().all(|other| other.proof != step.proof));
            tried += 1;
        }
    }
    assert!(tried >= 20, "{tried}");
}

#[test]
fn a_rectangle_that_an_extra_region_cuts_is_not_deadly() {
    let is_deadly = |variant, corners: [&str; 4]| {
        let mut board = Board::empty(Layout::new(variant, None));
        let corners = corners.map(|corner| Cell::parse(corner).unwrap());
        let digits = ["1r1c1", "2r1c1"].map(|name| candidates(&[name]).first().unwrap().digit);
        let rectangle = Rectangle { corners, digits, escape: Escape::OneCorner };
        board.eliminate_all(&(CandidateSet::in_cells(rectangle.cells().without(corners[0])) - rectangle.deadly()));
        let eliminate = rectangle.deadly() & CandidateSet::in_cells(CellSet::only(corners[0]));
        let step = Deduction {
            technique: Technique::UniqueRectangle,
            place: CandidateSet::EMPTY,
            eliminate,
            proof: Proof::Rectangle(rectangle),
        };
        verify(&board, UniqueBy::Givens, &step).is_ok()
    };
    let corners = ["r1c1", "r1c4", "r2c4", "r2c1"];
    assert!(is_deadly(Variant::CLASSIC, corners));
    assert!(!is_deadly(Variant::DIAGONAL, corners));
    assert!(!is_deadly(Variant::WINDOKU, corners));
    assert!(!is_deadly(Variant::CLASSIC, ["r1c1", "r1c4", "r4c4", "r4c1"]));
}

#[test]
fn uniqueness_is_not_assumed_when_only_the_marks_give_it() {
    for &technique in Technique::ALL.iter().filter(|technique| technique.assumes_unique()) {
        let original = drill(technique, 5);
        let mut sukaku = Board::empty(original.board().layout().clone());
        let filled = (CellSet::ALL - original.board().open())
            .iter()
            .map(|cell| Candidate::new(cell, original.solution().digit(cell)));
        sukaku.eliminate_all(&(CandidateSet::ALL - *original.board().candidates() - filled.collect()));
        let position = Position::new(sukaku).unwrap();
        assert_eq!(position.unique_by(), UniqueBy::Marks);
        assert_eq!(steps(&position, technique), []);
        assert!(verify(original.board(), UniqueBy::Marks, &steps(&original, technique)[0]).is_err());
    }
}

#[test]
fn an_avoidable_rectangle_needs_digits_that_were_not_given() {
    let placed = drill(Technique::AvoidableRectangle, 5);
    let mut all_given = Board::from_values(placed.board().layout().clone(), *placed.board().values(), CellSet::ALL);
    all_given.eliminate_all(&placed.board().removed());
    assert_ne!(steps(&placed, Technique::AvoidableRectangle), []);
    assert_eq!(steps(&Position::new(all_given).unwrap(), Technique::AvoidableRectangle), []);
}

#[test]
fn a_grouped_link_holds_every_candidate_of_its_region() {
    let mut checked = 0;
    for position in (0..20).flat_map(stuck_positions) {
        for link in Analysis::new(&position, &Cancel::default()).grouped_links() {
            let Basis::Region(region) = link.basis else { panic!("{link:?}") };
            assert_eq!(link.from.cells | link.to.cells, position.board().places_in(region, link.from.digit));
            checked += 1;
        }
    }
    assert!(checked > 100);
}
