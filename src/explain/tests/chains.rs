//! Chains, loops and their verdicts.

use super::claims::cells_in;
use super::{transcript, walks_of};
use crate::explain::{Frame, Highlight, Link, LinkKind, Role, WalkOptions, walk};
use crate::fixtures::{drill, steps};
use crate::grid::{CandidateSet, CellSet};
use crate::position::Position;
use crate::step::{Form, Step, Technique};

#[test]
fn an_open_chain_crosses_its_targets_out_last_and_keeps_both_ends() {
    let walks = [Technique::XyChain, Technique::SWing, Technique::EmptyRectangle].into_iter().flat_map(walks_of);
    for (step, told) in walks.filter(|(step, _)| step.chain().is_some_and(|chain| chain.form == Form::Open)) {
        let is_crossed = |frame: &&Frame| !frame.scene.highlighted(Highlight::Eliminated).is_empty();
        let verdicts: Vec<&Frame> = told.frames.iter().skip_while(|frame| !is_crossed(frame)).collect();
        assert!(verdicts.len() <= step.eliminate.len() && verdicts.iter().all(is_crossed), "{}", transcript(&told));
        let scene = told.last_scene();
        let ends = scene.highlighted(Highlight::OneOf);
        assert!(ends.len() > 1 && ends.cells().iter().all(|cell| scene.roles[&cell] == Role::Start), "{step:?}");
    }
}

#[test]
fn a_verdict_takes_no_side_and_goes_target_by_target_if_its_lines_would_be_many() {
    let techniques =
        [Technique::XyChain, Technique::Aic, Technique::AlsXz, Technique::AlsChain, Technique::FinnedSwordfish];
    let mut further = 0;
    for (step, told) in techniques.into_iter().flat_map(walks_of) {
        for scene in told.frames.iter().map(|frame| &frame.scene).filter(|scene| scene.fades_the_chain) {
            let arrows = scene.links.iter().filter(|&&link| link.kind == LinkKind::Sight && scene.has_arrowhead(link));
            assert!(arrows.count() <= 4, "{}", transcript(&told));
            assert!((scene.highlighted(Highlight::On) | scene.highlighted(Highlight::Off)).is_empty(), "{step:?}");
            further += usize::from(scene.highlighted(Highlight::Eliminated) != step.eliminate);
        }
    }
    assert!(further > 0);
}

#[test]
fn each_of_a_few_ends_has_its_own_arrow_to_the_target() {
    let techniques = [Technique::AlsXz, Technique::EmptyRectangle, Technique::GroupedAic, Technique::FinnedSwordfish];
    let mut with_groups = 0;
    for (_, told) in techniques.into_iter().flat_map(walks_of) {
        for Frame { scene, text, .. } in told.frames.iter().filter(|frame| frame.scene.fades_the_chain) {
            let ends = scene.highlighted(Highlight::OneOf);
            let crossed = scene.highlighted(Highlight::Eliminated);
            let sights = || scene.links.iter().filter(|link| link.kind == LinkKind::Sight);
            assert!(sights().all(|link| crossed.contains(link.to)), "{text}");
            if ends.len() <= 3 && text.starts_with("One of") {
                assert_eq!(sights().map(|link| link.from).collect::<CandidateSet>(), ends, "{text}");
                with_groups += usize::from(ends.len() == 3);
            }
        }
    }
    assert!(with_groups > 0);
}

#[test]
fn an_outline_draws_the_route_that_the_chain_then_takes() {
    for (_, told) in walks_of(Technique::XyChain).filter(|(step, _)| step.chain().unwrap().form == Form::Open) {
        let whole = told.frames.iter().find(|frame| frame.text.starts_with("Here is the whole chain")).unwrap();
        let hops = whole.scene.links.iter().map(|link| [link.from, link.to]);
        let route = told.frames[1].scene.links.iter().map(|link| [link.from, link.to]);
        assert_eq!(route.collect::<Vec<_>>(), hops.collect::<Vec<_>>());
    }
}

#[test]
fn a_group_is_bonded_and_has_one_link() {
    let mut groups = 0;
    for (_, told) in walks_of(Technique::GroupedXCycle) {
        for Frame { scene, text, .. } in told.frames.iter().filter(|frame| frame.text.starts_with("One of")) {
            let links: Vec<_> =
                scene.links.iter().filter(|link| link.is_current && link.kind != LinkKind::Bond).collect();
            assert_eq!(links.len(), 1, "{text}");
            assert!(
                scene.group_of(links[0].from).is_subset(&(scene.highlighted(Highlight::OneOf) - scene.past)),
                "{text}"
            );
            assert!(scene.group_of(links[0].from).len() > 1, "{text}");
            groups += 1;
        }
    }
    assert!(groups > 0);
}

#[test]
fn only_the_supposition_and_the_step_in_hand_are_bright_until_the_chain_is_shown_whole() {
    for (_, told) in walks_of(Technique::XyChain).filter(|(step, _)| step.chain().unwrap().form == Form::Open) {
        let whole = told.frames.iter().position(|frame| frame.text.starts_with("Here is the whole chain")).unwrap();
        assert!(told.frames[whole].scene.past.is_empty());
        for Frame { scene, text, .. } in &told.frames[4..whole] {
            let bright = (scene.highlighted(Highlight::On) | scene.highlighted(Highlight::Off)) - scene.past;
            let named: CellSet = cells_in(text).into_iter().collect();
            assert_eq!(bright.cells(), named | scene.supposed.cells(), "{text}");
        }
    }
}

#[test]
fn steps_that_are_retold_for_another_target_use_the_first_only_to_start() {
    // Here the first target also sees a place of a later group.
    let text = ":0000:x:5...9....+2..47......6+5+28.+3..2+1.8..5.+8.9+7...+123..2+14+86+9.8.1....3..2..71.8..4+8.2.7.:\
                312 322 344 418 437 477 552 577 592 595 627 656 685 713 741 977::";
    let position = Position::new(crate::fixtures::board(text, Default::default())).unwrap();
    let steps = steps(&position, Technique::GroupedXCycle);
    let mut retold = 0;
    for step in steps.iter().filter(|step| step.eliminate.len() > 1) {
        let Form::Refutes(first) = step.chain().unwrap().form else { continue };
        let told = walk(position.board(), step, WalkOptions::default());
        let whole = told.frames.iter().find(|frame| frame.text.starts_with("Supposing that")).unwrap();
        assert_eq!(whole.scene.links.iter().filter(|link| link.from == first).count(), 1, "{}", transcript(&told));
        retold += 1;
    }
    assert!(retold > 0);
}

#[test]
fn a_loop_that_fails_takes_no_green_back() {
    let walks = [Technique::XCycle, Technique::GroupedXCycle].into_iter().flat_map(walks_of);
    for (_, told) in walks.filter(|(step, _)| step.chain().unwrap().form != Form::Perfect) {
        let steps = told.frames.iter().take_while(|frame| !frame.text.starts_with("Supposing that"));
        let greens: Vec<CandidateSet> = steps.map(|frame| frame.scene.highlighted(Highlight::On)).collect();
        assert!(greens.windows(2).all(|pair| pair[0].is_subset(&pair[1])), "{}", transcript(&told));
    }
}

#[test]
fn an_xy_chain_is_lettered_from_its_outline_on_and_keeps_those_letters() {
    for (step, told) in walks_of(Technique::XyChain).filter(|(step, _)| step.chain().unwrap().form == Form::Open) {
        let outline = &told.frames[1].scene.letters;
        assert_eq!(outline.len(), step.chain().unwrap().cells().len());
        for frame in &told.frames[2..] {
            assert!(frame.scene.letters.iter().all(|(cell, letter)| outline[cell] == *letter), "{}", frame.text);
        }
    }
}

#[test]
fn a_remote_pairs_verdict_leads_with_its_lines_of_sight() {
    for (_, told) in walks_of(Technique::RemotePair) {
        let current: Vec<_> = told.frames.last().unwrap().scene.links.iter().filter(|link| link.is_current).collect();
        assert!(current.len() == 2 && current.iter().all(|link| link.kind == LinkKind::Sight), "{current:?}");
    }
}

#[test]
fn a_group_that_is_true_has_one_ring_or_a_line_to_each_of_its_candidates() {
    for seed in [0, 1, 2, 851] {
        let position = drill(Technique::EmptyRectangle, seed);
        let told = walk(position.board(), &steps(&position, Technique::EmptyRectangle)[0], WalkOptions::default());
        for Frame { scene, text, .. } in told.frames.iter().filter(|frame| frame.scene.premise.is_some()) {
            let group = scene.highlighted(Highlight::OneOf);
            let is_forced = |link: &&Link| link.is_current && link.kind == LinkKind::Strong && group.contains(link.to);
            let reached: CandidateSet = scene.links.iter().filter(is_forced).map(|link| link.to).collect();
            assert!(reached.is_empty() || reached == group || scene.rings().contains(&group), "{text}");
        }
    }
}

#[test]
fn a_loop_with_several_targets_ends_without_the_marks_of_a_refuted_supposition() {
    let mut loops = 0;
    for position in (0..12).map(|seed| drill(Technique::GroupedXCycle, seed)) {
        let is_repeated =
            |step: &Step| step.eliminate.len() > 1 && matches!(step.chain().unwrap().form, Form::Refutes(_));
        for step in steps(&position, Technique::GroupedXCycle).into_iter().filter(is_repeated) {
            let told = walk(position.board(), &step, WalkOptions::default());
            let marks = &told.frames.last().unwrap().scene.highlights;
            assert!(marks.values().all(|mark| matches!(mark, Highlight::Pattern | Highlight::Eliminated)), "{marks:?}");
            loops += 1;
        }
    }
    assert!(loops > 0);
}
