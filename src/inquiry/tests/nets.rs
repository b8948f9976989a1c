//! Chains that nest or fork in the middle, and deadly patterns that are guarded from outside.

use std::sync::LazyLock;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::krakens::{assert_proves, check, node, onward};
use super::notations::survives_mangling;
use super::true_candidates;
use crate::analysis::Analysis;
use crate::explain;
use crate::fixtures::{self, drill, steps};
use crate::grid::{CandidateSet, Notation, RegionSet, Variant};
use crate::inquiry::{WrittenChain, looks_like_chain};
use crate::position::Position;
use crate::solve::Cancel;
use crate::step::{Branch, Branching, Moves, Proof, Reason, Step, Technique, seers};

static KRAKENS: LazyLock<Vec<(Position, Step)>> = LazyLock::new(|| {
    let of_drill = |technique, seed| {
        let position = drill(technique, seed);
        let step = steps(&position, technique).remove(0);
        (position, step)
    };
    let techniques = [Technique::UniquenessChain, Technique::AhsAic, Technique::KrakenFish];
    techniques.into_iter().flat_map(|technique| (0..2).map(move |seed| of_drill(technique, seed))).collect()
});

fn branching(step: &Step) -> &Branching {
    let Proof::Branching(branching) = &step.proof else { panic!("{step:?}") };
    branching
}

fn forwards(branch: &Branch) -> String {
    onward(branch).iter().fold(node(branch.supposed), |text, (sign, node)| format!("{text} {sign} {node}"))
}

fn backwards(branch: &Branch) -> String {
    onward(branch).iter().fold(node(branch.supposed), |text, (sign, node)| format!("{node} {sign} {text}"))
}

/// The branches in each layout, the longest first, as people write them.
fn layouts(branches: &[Branch], targets: CandidateSet) -> Vec<String> {
    let mut branches = branches.to_vec();
    branches.sort_by_key(|branch| std::cmp::Reverse(branch.inferences.len()));
    let first = backwards(&branches[0]);
    let all: Vec<String> = branches.iter().map(forwards).collect();
    let mut texts = vec![
        format!("Kraken, as the grid shows\n{}\n", all.join("\n")),
        format!("{first}\n    ||\n    {}\n", all[1..].join("\n    ||\n    ")),
    ];
    match &branches[1..] {
        [second] => texts.push(format!("[{first} == {}]", forwards(second))),
        [second, third] => {
            let nested = format!("{} == {}", backwards(second), forwards(third));
            texts.extend([format!("{first} = [{nested}]"), format!("{first} = {{almost a chain: {nested}}}")]);
        }
        _ => {}
    }
    if branches[1..].iter().all(|branch| branch.inferences.is_empty()) {
        texts.push(format!("{first} == {}", all[1..].join("|")));
    }
    let claims: Vec<String> = targets.iter().map(|target| format!("-{target}")).collect();
    texts.into_iter().map(|text| format!("{text} => {}; 12 singles", claims.join(", "))).collect()
}

#[test]
fn a_kraken_is_accepted_however_it_is_laid_out() {
    for (position, step) in KRAKENS.iter() {
        for text in layouts(&branching(step).branches, step.eliminate) {
            assert!(looks_like_chain(&text), "{text}");
            assert_proves(position, &text, step);
            let without = check(position, &text, false).ok().and_then(|checked| checked.step);
            assert!(without.is_none_or(|step| step.deadly().is_none()), "{text}");
        }
    }
}

#[test]
fn a_false_link_in_any_layout_does_not_hold_and_is_drawn() {
    let mut tried = 0;
    for (position, step) in KRAKENS.iter() {
        let board = position.board();
        let mut branches = branching(step).branches.clone();
        let last = branches.iter_mut().find_map(|branch| branch.inferences.last_mut()).unwrap();
        // It is false, and sees the node before it in a cell or region that has a true candidate elsewhere.
        let wrong = (seers(board, last.off) - last.on - true_candidates(position)).first();
        let Some(slip) = wrong.filter(|_| !last.off.intersects(&true_candidates(position))) else {
            continue;
        };
        last.on = CandidateSet::only(slip);
        for text in layouts(&branches, step.eliminate) {
            let Err(fault) = WrittenChain::read(&text, board.layout()).unwrap().check(position, true) else {
                panic!("{text}")
            };
            let frame = fault.frame(board, Notation::Eureka);
            assert!(fault.is_wrong() && frame.scene.highlights.contains_key(&slip), "{text}: {}", frame.text);
            tried += 1;
        }
    }
    assert!(tried > 3, "{tried}");
}

#[test]
fn a_mangled_net_is_refused_or_proves_only_what_is_true() {
    let random = &mut Pcg64::seed_from_u64(4);
    let mut checked = 0;
    for (position, step) in KRAKENS.iter() {
        for text in layouts(&branching(step).branches, step.eliminate).into_iter().chain(as_hodoku_prints_it(step)) {
            checked += (0..4).filter(|_| survives_mangling(position, &text, random)).count();
        }
    }
    assert!(checked > 15, "{checked}");
}

fn as_hodoku_prints_it(step: &Step) -> Option<String> {
    let Branching { split: Some(Reason::Fish(fish)), branches } = branching(step) else { return None };
    let lines = |regions: RegionSet| {
        let letter = if regions.first().unwrap().index() < 9 { "r" } else { "c" };
        regions.iter().fold(letter.to_owned(), |text, line| format!("{text}{}", line.index() % 9 + 1))
    };
    let target = step.eliminate.first()?;
    let mut text = format!("Kraken Fish Type 1: => {}<>{}\n  Finned Fish: ", target.cell, target.digit);
    text += &format!("{} {} {}", fish.digit, lines(fish.base), lines(fish.cover));
    fish.fins.iter().for_each(|fin| text += &format!(" f{fin}"));
    for (branch, fin) in branches[1..].iter().flat_map(|branch| branch.supposed.iter().map(move |fin| (branch, fin))) {
        let mut at = fin.cell;
        text += &format!("\n  {at}");
        let nodes = branch.inferences.iter().flat_map(|hop| [('-', hop.off.first()), ('=', hop.on.first())]);
        for (sign, next) in nodes.chain([('-', Some(target))]) {
            let next = next?;
            if std::mem::replace(&mut at, next.cell) != next.cell {
                text += &format!(" {sign}{}{sign} {at}", next.digit);
            }
        }
    }
    Some(text)
}

#[test]
fn hodokus_kraken_fish_is_read() {
    let texts: Vec<_> =
        KRAKENS.iter().filter_map(|(position, step)| Some((position, step, as_hodoku_prints_it(step)?))).collect();
    assert!(!texts.is_empty());
    for (position, step, text) in texts {
        let first = CandidateSet::only(step.eliminate.first().unwrap());
        assert_proves(position, &text, &concluding(position, step, first));
    }
}

fn concluding(position: &Position, step: &Step, targets: CandidateSet) -> Step {
    Step::new(position.board(), position.unique_by(), step.concluding(Moves::eliminating(targets))).unwrap()
}

#[test]
fn a_rectangle_may_be_guarded_from_outside() {
    let mut tried = 0;
    for position in (0..8).map(|seed| drill(Technique::UniquenessChain, seed)) {
        let board = position.board();
        let cancel = Cancel::default();
        let analysis = Analysis::new(&position, &cancel);
        let is_whole = |deadly: &CandidateSet| deadly.len() == 8 && deadly.is_subset(board.candidates());
        for deadly in analysis.deadly_search(4).unwrap().loops(4).into_iter().filter(is_whole).take(2) {
            // Its two rows, its two columns or its two boxes.
            for kind in 0..3 {
                let regions = board.layout().regions().filter(|region| region.index() / 9 == kind);
                let homes =
                    regions.map(|region| board.layout().cells(region)).filter(|cells| cells.intersects(deadly.cells()));
                let around =
                    homes.fold(CandidateSet::EMPTY, |all, cells| all | board.candidates_in(cells - deadly.cells()));
                let guardians: CandidateSet = around.iter().filter(|one| deadly.digits().contains(one.digit)).collect();
                let kraken = board.candidates().iter().find_map(|target| {
                    let branches =
                        analysis.reaches().branches(guardians, target).filter(|branches| branches.len() > 1)?;
                    branches.iter().any(|branch| !branch.inferences.is_empty()).then_some((target, branches))
                });
                let Some((target, branches)) = kraken else { continue };
                for text in layouts(&branches, CandidateSet::only(target)) {
                    let text =
                        format!("UR using externals\n{}", text.trim_start_matches("Kraken, as the grid shows\n"));
                    let checked = check(&position, &text, true).unwrap_or_else(|error| panic!("{text}: {error}"));
                    assert_eq!(checked.objection(board, Notation::Eureka), None, "{text}");
                    let step = checked.step.unwrap();
                    explain::check_walk(board, &step, &explain::walk(board, &step, Default::default()));
                    tried += usize::from(step.deadly() == Some(deadly));
                }
            }
        }
    }
    assert!(tried > 1, "{tried}");
}

#[test]
fn one_chain_may_run_through_two_deadly_patterns() {
    const TWO_RECTANGLES: &str = ":0000:x:....26...354..8......45...8.7....1.9.......6..49...7.52..7..4.1+4.521....7...6+4...:237 238 345 355 356 637 682 811 843 852 853 912 914 932 897 892 597 893 459 252::";
    let position = Position::new(fixtures::board(TWO_RECTANGLES, Variant::CLASSIC)).unwrap();
    let text = "(2)r5c3 =UR= (9)r9c2 - (9)r9c7 =UR= (8)r5c7 => -2r5c7";
    let step = check(&position, text, true).unwrap().step.unwrap();
    assert_eq!((step.technique, step.deadly_patterns().len()), (Technique::UniquenessChain, 2));
    assert_proves(&position, text, &step);
    assert!(check(&position, text, false).unwrap_err().contains("turn uniqueness off"));
}
