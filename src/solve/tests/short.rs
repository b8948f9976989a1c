//! What a step opens, short solutions, and the hints that follow them.

use std::sync::LazyLock;

use crate::fixtures::{EXPERT, board, stuck_positions};
use crate::grid::{CandidateSet, Variant};
use crate::position::Position;
use crate::solve::{self, Cancel, Cancelled, Finish, Path, Payoff, Plan};
use crate::step::{Deduction, Family, Step, Technique, verify};

const ALL: &[Technique] = Technique::ALL;

/// Where the basics first run out, on every kind of layout.
static STUCK: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let generated = (0..30).filter_map(|seed| stuck_positions(seed).into_iter().next());
    generated.chain([expert()]).collect()
});

fn expert() -> Position {
    after_basics(Position::new(board(EXPERT, Variant::CLASSIC)).unwrap(), ALL)
}

fn only(ladder: &[Technique], is_wanted: impl Fn(Technique) -> bool) -> Vec<Technique> {
    ladder.iter().copied().filter(|&technique| is_wanted(technique)).collect()
}

fn plain(position: &Position, ladder: &[Technique]) -> Path {
    solve::path(position, ladder, &Cancel::default()).unwrap()
}

fn short(position: &Position, ladder: &[Technique], ceiling: Option<Technique>) -> Path {
    solve::short_path(position, ladder, ceiling, &Cancel::default()).unwrap()
}

fn after<'a>(mut position: Position, steps: impl IntoIterator<Item = &'a Step>) -> Position {
    for step in steps {
        assert_eq!(verify(position.board(), position.unique_by(), step), Ok(()));
        position.play(&step.place, &step.eliminate);
    }
    position
}

fn after_basics(position: Position, ladder: &[Technique]) -> Position {
    let path = plain(&position, &only(ladder, Technique::is_basic));
    after(position, &path.steps)
}

fn hint(plan: &mut Plan, position: &Position) -> Step {
    plan.next_step(position, ALL, None, &Cancel::default()).unwrap().unwrap()
}

#[test]
fn a_payoff_is_what_the_finders_then_do() {
    let singles = only(ALL, |technique| technique.family() == Family::Singles);
    let mut finishes = std::collections::BTreeSet::new();
    for start in STUCK.iter() {
        for step in solve::steps(start, &[Technique::Aic, Technique::XCycle], &Cancel::default()).unwrap() {
            let played = after(start.clone(), [&step]);
            let open = after_basics(played.clone(), ALL).board().open();
            let finish = if plain(&played, &singles).is_solved { Finish::Singles } else { Finish::Basics };
            let opens = start.board().open().len() - open.len();
            let payoff = Payoff { opens, finishes: open.is_empty().then_some(finish) };
            assert_eq!(Payoff::of(start.board(), &step), payoff);
            finishes.insert(payoff.finishes);
        }
    }
    assert_eq!(finishes.len(), 3);
}

#[test]
fn a_short_solution_is_no_harder_no_longer_and_needs_every_step() {
    let mut saved = 0;
    for start in STUCK.iter() {
        let plain = plain(start, ALL);
        let short = short(start, ALL, None);
        assert!(short.is_solved && after(start.clone(), &short.steps).board().is_full());
        let hardest = |path: &Path| path.steps.iter().map(|step| step.technique).max();
        assert!(hardest(&short) <= hardest(&plain));
        let steps: Vec<&Step> = short.past_the_basics().collect();
        saved += plain.past_the_basics().count().checked_sub(steps.len()).expect("it is no longer");
        for left_out in 0..steps.len() {
            let mut position = start.clone();
            for step in steps[..left_out].iter().chain(&steps[left_out + 1..]) {
                if verify(position.board(), position.unique_by(), step).is_ok() {
                    position = after_basics(after(position, [*step]), ALL);
                }
            }
            assert!(!position.board().is_full(), "step {left_out} is not needed");
        }
    }
    assert!(saved > STUCK.len(), "{saved}");
}

#[test]
fn where_one_step_would_finish_it_is_the_solution() {
    let mut found = 0;
    for start in STUCK.iter() {
        let ladder = only(ALL, |technique| technique <= Technique::Aic);
        let listed = solve::steps(start, &ladder, &Cancel::default()).unwrap();
        if listed.iter().any(|step| Payoff::of(start.board(), step).finishes.is_some()) {
            assert_eq!(short(start, ALL, Some(Technique::Aic)).past_the_basics().count(), 1);
            found += 1;
        }
    }
    assert!(found > 3);
}

#[test]
fn a_low_ceiling_leaves_the_grid_unsolved() {
    let path = short(&expert(), ALL, Some(Technique::XWing));
    assert!(!path.is_solved && path.steps.iter().all(|step| step.technique <= Technique::XWing));
}

#[test]
fn techniques_that_are_off_stay_off() {
    use Technique as T;
    for off in [&[T::XyChain, T::XCycle][..], &[T::NakedPair, T::HiddenPair, T::Claiming], &[T::NakedSingle]] {
        let ladder = only(ALL, |technique| !off.contains(&technique));
        for start in STUCK.iter().step_by(3) {
            let path = short(start, &ladder, None);
            assert!(path.steps.iter().all(|step| !off.contains(&step.technique)));
            let plain = plain(start, &ladder);
            assert_eq!(after(start.clone(), &path.steps).board().is_full(), plain.is_solved);
            assert!(path.past_the_basics().count() <= plain.past_the_basics().count());
        }
    }
}

#[test]
fn hints_keep_to_the_short_solution() {
    for start in STUCK.iter() {
        let solution = short(start, ALL, None);
        let mut left = solution.past_the_basics().count();
        let mut plan = Plan::default();
        let mut position = start.clone();
        for step in &solution.steps {
            let hint = hint(&mut plan, &position);
            if !step.technique.is_basic() {
                left -= 1;
                let outlook = plan.outlook(position.board(), &hint).unwrap();
                assert_eq!((&hint, outlook.later_steps), (step, left));
                assert!(outlook.prepares.is_some() || Payoff::of(position.board(), step).opens > 0);
            }
            position = after(position, [step]);
        }
    }
}

#[test]
fn a_plan_outlives_half_of_a_step_but_not_a_step_of_the_players_own() {
    let mut halves = 0;
    for start in STUCK.iter() {
        let mut plan = Plan::default();
        let planned = hint(&mut plan, start);
        let mut position = start.clone();
        position.play(&CandidateSet::EMPTY, &planned.eliminate.iter().skip(1).collect());
        if position != *start && after_basics(position.clone(), ALL) == position {
            let rest: Deduction = Deduction::clone(&hint(&mut plan, &position));
            assert_eq!((rest.proof, rest.eliminate.len()), (planned.proof.clone(), 1));
            halves += 1;
        }
    }
    assert!(halves > 0);

    let start = expert();
    let mut plan = Plan::default();
    let planned = hint(&mut plan, &start);
    let reach = after_basics(after(start.clone(), [&planned]), ALL);
    let listed = solve::available(&start, ALL, &Cancel::default()).unwrap();
    let own = listed.iter().find(|step| step.eliminate.intersects(reach.board().candidates())).unwrap();
    let position = after_basics(after(start, [own]), ALL);
    assert_eq!(plan.outlook(position.board(), &planned), None);
    assert_eq!(hint(&mut plan, &position), hint(&mut Plan::default(), &position));
}

#[test]
fn a_search_can_be_stopped() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(solve::short_path(&expert(), ALL, None, &cancel), Err(Cancelled));
}
