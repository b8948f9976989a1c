//! Subsets and almost locked sets.

use std::collections::BTreeSet;

use super::{transcript, walks_of};
use crate::explain::{Frame, Highlight, Link, LinkKind, Role, WalkOptions, walk};
use crate::fixtures::{classic, drill, steps};
use crate::generate::{self, Share};
use crate::grid::{CandidateSet, Digit, Layout, Notation};

use crate::step::{Proof, Technique};

#[test]
fn a_set_has_one_letter_in_every_picture_of_its_step() {
    for (technique, seed) in [Technique::AlsChain, Technique::AlsAic, Technique::DeathBlossom]
        .into_iter()
        .flat_map(|one| (0..6).map(move |seed| (one, seed)))
    {
        let position = drill(technique, seed);
        let board = position.board();
        let step = &steps(&position, technique)[0];
        let walks = [false, true]
            .map(|is_reversed| walk(board, step, WalkOptions { is_reversed, ..WalkOptions::default() }).frames);
        let answers =
            step.eliminate.iter().flat_map(|target| crate::inquiry::question(board, step, target, Notation::Eureka));
        for frame in walks.into_iter().flatten().chain(answers) {
            for (&cell, role) in &frame.scene.roles {
                let Role::Set(number) = *role else { continue };
                assert!(step.proof.sets()[usize::from(number)].contains(cell), "{}", frame.text);
            }
        }
    }
}

#[test]
fn a_subset_opens_among_all_the_candidates_and_then_accounts_for_each_cell_of_its_region() {
    for seed in 0..4 {
        let position = drill(Technique::HiddenTriple, seed);
        let board = position.board();
        let told = walk(board, &steps(&position, Technique::HiddenTriple)[0], WalkOptions::default());
        assert!(!told.frames[0].scene.is_a_close_up);
        for Frame { scene, text, .. } in &told.frames[1..] {
            assert!(scene.hides_the_rest, "{text}");
            let open = board.layout().cells_of_all(scene.regions) & board.open();
            match scene.sought {
                Some(digit) => assert_eq!(scene.absent[digit], open - scene.cells_with(Role::Subset), "{text}"),
                None => assert_eq!(scene.needed, board.candidates_in(open), "{text}"),
            }
        }
    }
}

#[test]
fn a_chain_of_sets_has_all_its_sets_before_its_cases_and_singles_out_none_of_a_sets_places() {
    for (step, told) in [Technique::AlsChain, Technique::AlsXyWing].into_iter().flat_map(walks_of) {
        let Some(second) = told.frames.iter().position(|frame| frame.text.starts_with("Case 2")) else { continue };
        let introduced = told.frames[..second].iter().filter(|frame| frame.text.starts_with("Set ")).count();
        assert_eq!(introduced, step.proof.sets().len(), "{}", transcript(&told));
        for scene in told.frames.iter().map(|frame| &frame.scene) {
            let possible = scene.highlighted(Highlight::OneOf);
            for link in scene.links.iter().filter(|link| link.kind == LinkKind::Strong && possible.contains(link.to)) {
                let set = scene.sets.values().find(|set| set.contains(link.to.cell)).unwrap();
                let reached =
                    scene.links.iter().filter(|other| other.from == link.from).map(|other| other.to.cell).collect();
                assert!((possible[link.to.digit] & *set).is_subset(reached), "{step:?}");
            }
        }
    }
}

#[test]
fn a_drill_has_small_sets_that_do_not_overlap() {
    for technique in [Technique::AlsXz, Technique::AlsXyWing, Technique::AlsChain, Technique::DeathBlossom] {
        for made in generate::examples(technique.into(), Share { index: 0, among: 3 }, &Default::default()) {
            let made = made.unwrap();
            assert!(!made.step.proof.has_overlap(), "{:?}", made.step);
            assert!(made.step.proof.sets().iter().all(|set| set.len() <= 4), "{:?}", made.step);
        }
    }
}

#[test]
fn what_a_set_must_hold_fades_whole_or_not_at_all() {
    for (_, told) in [Technique::AlsXz, Technique::AlsChain, Technique::AlsAic].into_iter().flat_map(walks_of) {
        for Frame { scene, text, .. } in &told.frames {
            for (&set, digit) in scene.sets.values().flat_map(|set| Digit::all().map(move |digit| (set, digit))) {
                let group = CandidateSet::of_digit(digit, set) & scene.highlighted(Highlight::OneOf);
                assert!(group.is_subset(&scene.past) || !group.intersects(&scene.past), "{text}");
            }
        }
    }
}

#[test]
fn a_verdict_on_two_sets_keeps_their_colours_and_points_from_every_end_or_from_none() {
    for (step, told) in walks_of(Technique::AlsXz).filter(|(_, told)| told.frames.last().unwrap().scene.fades_the_chain)
    {
        let scene = &told.frames.last().unwrap().scene;
        for set in step.proof.sets() {
            assert!(set.iter().all(|cell| matches!(scene.roles[&cell], Role::Set(_))), "{step:?}");
        }
        let pointing: CandidateSet = scene.links.iter().map(|link| link.from).collect();
        assert!(
            pointing == scene.highlighted(Highlight::OneOf) || (pointing.is_empty() && !scene.regions.is_empty()),
            "{step:?}"
        );
    }
}

#[test]
fn no_arrow_in_a_chain_of_sets_joins_cells_that_have_nothing_in_common() {
    let layout = Layout::classic();
    for (_, told) in [Technique::AlsChain, Technique::AlsXyWing, Technique::AlsAic].into_iter().flat_map(walks_of) {
        for frame in &told.frames {
            let is_near = |link: &Link| link.is_inside_a_cell() || layout.peers(link.from.cell).contains(link.to.cell);
            assert!(frame.scene.links.iter().all(is_near), "{}", frame.text);
        }
    }
}

#[test]
fn the_first_set_never_shares_its_colour_with_a_deadly_pattern() {
    let text = "263579814791864...584321697315496782946287351827153...4789.2...65.7.8...13.645.78";
    let position = classic(text);
    let step = steps(&position, Technique::BugPlusN).swap_remove(0);
    let told = walk(position.board(), &step, WalkOptions::default());
    let mut with_a_set = told.frames.iter().filter(|frame| !frame.scene.cells_with(Role::Set(0)).is_empty()).peekable();
    assert!(with_a_set.peek().is_some());
    assert!(told.frames.iter().all(|frame| frame.scene.cells_with(Role::Deadly).is_empty()));
}

#[test]
fn a_step_inside_a_set_leaves_that_set_bright_and_every_other_at_rest() {
    let mut steps = 0;
    for (_, told) in [Technique::AlsXz, Technique::AlsXyWing].into_iter().flat_map(walks_of) {
        for Frame { scene, text, .. } in told.frames.iter().filter(|frame| frame.text.starts_with("Without the")) {
            let is_named = |number: u8| text.contains(&format!("set {}", Role::set_letter(number)));
            let own = *scene.sets.iter().find(|&(&number, _)| is_named(number)).unwrap().1;
            assert!(!scene.resting.intersects(own), "{text}");
            assert!(scene.sets.values().all(|&set| set.intersects(own) || set.is_subset(scene.resting)), "{text}");
            steps += 1;
        }
    }
    assert!(steps > 4, "{steps}");
}

#[test]
fn a_doubly_linked_pair_loses_one_link_from_each_set_in_each_case_and_the_other_in_the_other() {
    let mut sizes = BTreeSet::new();
    let of_two_sets = classic(
        ":0000:x:28.6..........14+2+8..1.+2+8+67.7......14...+18+7..21..3..7...+25..9...8..2..5.......32.6:343 462 \
         463 495 524 565 643 663 943 963::",
    );
    let with_a_cell = classic(
        ":0000:x:+486..+9....1.467..+9.+9.+8312+64.4....9...5...+4.218+2...37+4+69+3..4.....7...5....6..72..8:187 194 \
         198 327 328 397 517 518 519 521 523 544 545 598::",
    );
    for (technique, position) in [(Technique::AlsXz, of_two_sets), (Technique::WxyzWing, with_a_cell)] {
        let board = position.board();
        for step in steps(&position, technique) {
            let Proof::AlsPair(pair) = &step.proof else { continue };
            let told = walk(board, &step, WalkOptions::default());
            let start = |words| told.frames.iter().position(|frame| frame.text.contains(words));
            let Some((second, end)) = start("Case 2").zip(start("Now compare")) else { continue };
            let [one, other] = [second, end].map(|next| told.frames[next - 1].scene.highlighted(Highlight::Off));
            for set in [pair.a, pair.b].into_iter().filter(|set| set.cells.is_several()) {
                let [one, other] = [one, other].map(|lost| lost & CandidateSet::in_cells(set.cells));
                assert_eq!([one.digits().len(), other.digits().len()], [1; 2], "{}", transcript(&told));
                assert_eq!(one.digits() | other.digits(), pair.restricted, "{}", transcript(&told));
            }
            sizes.insert(pair.a.cells.is_several() && pair.b.cells.is_several());
        }
    }
    assert_eq!(sizes.len(), 2);
}
