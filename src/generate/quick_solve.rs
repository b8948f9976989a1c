//! A quick way through a puzzle, for searches that look at thousands of them.

use crate::analysis::Analysis;
use crate::position::Position;
use crate::solve::{Cancel, Cancelled};
use crate::step::{Deduction, Family, Technique};
use crate::technique::{self, Want};

/// The best step of the technique; or all of them, if they are singles.
fn some_steps(analysis: &Analysis<'_>, technique: Technique) -> Vec<Deduction> {
    let want = if technique.family() == Family::Singles { Want::Instances } else { Want::Best };
    technique::find(analysis, technique, want)
}

pub fn applies(analysis: &Analysis<'_>, technique: Technique) -> bool {
    !technique::find(analysis, technique, Want::Best).is_empty()
}

/// Solves as far as the techniques up to `hardest` reach, and shows `visit` each position with its easiest technique.
pub fn quick_solve(
    start: &Position,
    hardest: Technique,
    cancel: &Cancel,
    mut visit: impl FnMut(&Position, &Analysis<'_>, Technique),
) -> Result<Position, Cancelled> {
    let mut position = start.clone();
    while !position.board().is_full() {
        let analysis = Analysis::new(&position, cancel);
        let ladder = Technique::ALL.iter().take_while(|&&technique| technique <= hardest);
        let found = ladder.map(|&technique| some_steps(&analysis, technique)).find(|steps| !steps.is_empty());
        cancel.check()?;
        let Some(steps) = found else { break };
        visit(&position, &analysis, steps[0].technique);
        steps.iter().for_each(|step| position.play(&step.place, &step.eliminate));
    }
    Ok(position)
}
