//! Solutions with few steps past the basics.
//!
//! 1. The plain solution sets the ceiling, and the length to beat.
//! 2. [`graph`] joins the positions where the basics run out by the steps under that ceiling.
//! 3. [`beam`] searches it for a way to the full grid.
//! 4. [`route`] drops the steps that the others do not need, and swaps the rest for ones of less [`effort`].
//!
//! Steps are chosen by what the basics do after them, and never by the solution.

mod beam;
mod effort;
mod graph;
mod plan;
mod route;

pub use plan::{Outlook, Plan, Prepared};

use self::graph::Graph;
use self::route::Route;
use super::{Cancel, Cancelled, Level, Path, path};
use crate::position::Position;
use crate::step::{Deduction, Step, Technique};

/// The work after which no wider beam is tried. See [`Graph::work`].
const BUDGET: usize = 20_000;
/// Forcing steps are so long that it is worth more to save one.
const BUDGET_WITH_FORCING: usize = 60_000;

/// As few steps past the basics as the search finds, and never more than [`path`] takes.
///
/// It uses the ladder up to `ceiling`, or else up to the hardest technique that [`path`] needs.
pub fn short_path(
    start: &Position,
    ladder: &[Technique],
    ceiling: Option<Technique>,
    cancel: &Cancel,
) -> Result<Path, Cancelled> {
    let ladder = up_to(ladder, ceiling);
    let plain = path(start, &ladder, cancel)?;
    let ladder = if ceiling.is_some() { &ladder } else { used_part(&ladder, &plain) };
    shorten(start, plain, ladder, cancel)
}

/// The ladder as far as the position needs it. That is all of it, if it takes nested nets or more than it has.
pub fn needed_part<'a>(
    start: &Position,
    ladder: &'a [Technique],
    cancel: &Cancel,
) -> Result<&'a [Technique], Cancelled> {
    let plain = quick_path(start, ladder, cancel)?;
    Ok(if plain.is_solved { used_part(ladder, &plain) } else { ladder })
}

/// The plain solution, as far as it goes without nested nets, of which each can take as long as a whole search.
fn quick_path(start: &Position, ladder: &[Technique], cancel: &Cancel) -> Result<Path, Cancelled> {
    let quick: Vec<Technique> = ladder.iter().copied().filter(|&each| each != Technique::NestedForcingNet).collect();
    path(start, &quick, cancel)
}

/// A ceiling that has been turned off stands where it does by default.
fn up_to(ladder: &[Technique], ceiling: Option<Technique>) -> Vec<Technique> {
    match ladder.iter().position(|&technique| Some(technique) == ceiling) {
        Some(last) => ladder[..=last].to_vec(),
        None => ladder.iter().copied().filter(|&technique| ceiling.is_none_or(|last| technique <= last)).collect(),
    }
}

/// The ladder up to the last technique that the path uses.
fn used_part<'a>(ladder: &'a [Technique], path: &Path) -> &'a [Technique] {
    let is_used = |technique: &Technique| path.steps.iter().any(|step| step.technique == *technique);
    &ladder[..ladder.iter().rposition(is_used).map_or(0, |last| last + 1)]
}

fn shorten(start: &Position, plain: Path, ladder: &[Technique], cancel: &Cancel) -> Result<Path, Cancelled> {
    let plain_steps: Vec<&Deduction> = plain.past_the_basics().map(|step| &**step).collect();
    if !plain.is_solved || plain_steps.is_empty() {
        return Ok(plain);
    }
    let has_forcing = ladder.iter().any(|&technique| Level::of(technique) == Level::Extreme);
    let budget = if has_forcing { BUDGET_WITH_FORCING } else { BUDGET };
    let mut graph = Graph::new(start, ladder, cancel);
    let found = beam::search(&mut graph, plain_steps.len(), budget)?;
    let Some(route) = found.or_else(|| Route::default().finish_with(&graph, plain_steps)) else { return Ok(plain) };
    let route = route.pruned(&graph)?.polished(&mut graph, 2 * budget)?.pruned(&graph)?;
    Ok(with_basics(&graph, &route)?.filter(|short| short.is_solved).unwrap_or(plain))
}

/// The route as verified steps, with the basics before, between and after them.
///
/// With an odd choice of basics, such as triples without pairs, the finders may not end where the graph did, and then
/// the route may not hold.
fn with_basics(graph: &Graph<'_>, route: &Route) -> Result<Option<Path>, Cancelled> {
    let basics: Vec<Technique> = graph.ladder.iter().copied().filter(|technique| technique.is_basic()).collect();
    let mut position = graph.start.clone();
    let mut steps = Vec::new();
    let mut deductions = route.deductions_from(0).into_iter();
    loop {
        let routine = path(&position, &basics, graph.cancel)?.steps;
        routine.iter().for_each(|step| position.play(&step.place, &step.eliminate));
        steps.extend(routine);
        let Some(deduction) = deductions.next() else { break };
        let Ok(step) = Step::new(position.board(), position.unique_by(), deduction.clone()) else { return Ok(None) };
        position.play(&step.place, &step.eliminate);
        steps.push(step);
    }
    Ok(Some(Path { steps, is_solved: position.board().is_full() }))
}
