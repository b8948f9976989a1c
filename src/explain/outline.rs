//! The outline that a long net opens with: a few stages, each with what it shows, and then the conclusion.
//!
//! A reader can stop there. From any stage, skipping leads to that stage's own frames.

use super::net::broken;
use super::net_order::subject;
use super::words::counted;
use super::{Highlight, Narrator, RecapKind, Role, Scene};

use crate::step::{Line, Node, Refutation};

/// A walk with more frames than this gets an outline.
const LONGEST_WITHOUT: usize = 25;
const MOST_STAGES: usize = 8;
const FEWEST_FRAMES_IN_A_STAGE: usize = 8;

/// Puts an outline before the frames, if they are many. `starts` has the frame of each line, and of the contradiction.
pub fn prepend(narrator: &mut Narrator<'_>, refutation: &Refutation, lines: &[&Line], starts: &[usize]) {
    if narrator.frames.len() <= LONGEST_WITHOUT {
        return;
    }
    let words = narrator.words;
    let mut proof = std::mem::take(&mut narrator.frames);
    let target = Node::of(refutation.supposed);
    let stages = stages(starts, FEWEST_FRAMES_IN_A_STAGE.max(proof.len().div_ceil(MOST_STAGES)));
    narrator.scene = Scene::default();
    let opening = format!(
        "We will show that {}. The proof is long, {} frames, so here first is an outline in {}. Suppose {}.",
        words.off(target),
        proof.len(),
        counted(stages.len(), "stage"),
        words.on(target),
    );
    narrator.suppose(target, true, opening);
    let mut details = Vec::new();
    for (number, stage) in (1..).zip(stages) {
        let first = narrator.frames.len();
        tell_stage(narrator, number, &lines[stage.clone()]);
        proof[starts[stage.start]].open_with(&format!("Stage {number} starts here."));
        details.extend((first..narrator.frames.len()).map(|frame| (frame, starts[stage.start])));
    }
    let emptied = refutation.contradiction.truth.candidates(narrator.board);
    narrator.highlight(emptied, Highlight::Off);
    narrator.set_role(emptied.cells(), Role::Impossible);
    let broken = broken(narrator, &refutation.contradiction);
    narrator
        .say_impossible(format!("After all that, {broken}, which is impossible."))
        .recap(RecapKind::Plain, format!("But then {broken}"));
    details.push((narrator.frames.len() - 1, starts[lines.len()]));
    narrator.scene = Scene::default();
    narrator.eliminate(target.candidates());
    narrator
        .say(format!(
            "So {}. That was the outline, and you can stop here. The {} frames that follow prove every stage.",
            words.off(target),
            proof.len()
        ))
        .recap(RecapKind::Conclusion, format!("So {}.", words.off(target)));

    let offset = narrator.frames.len();
    narrator.frames.iter_mut().for_each(|frame| frame.is_outline = true);
    details.into_iter().for_each(|(frame, detail)| narrator.frames[frame].skip_to = Some(offset + detail));
    proof.iter_mut().filter_map(|frame| frame.skip_to.as_mut()).for_each(|target| *target += offset);
    narrator.frames.append(&mut proof);
}

/// Splits the lines into runs of at least `frames` frames, but for the last.
fn stages(starts: &[usize], frames: usize) -> Vec<std::ops::Range<usize>> {
    let mut stages = Vec::new();
    let mut first = 0;
    for end in 1..starts.len() {
        if starts[end] - starts[first] >= frames || end + 1 == starts.len() {
            stages.push(first..end);
            first = end;
        }
    }
    stages
}

fn tell_stage(narrator: &mut Narrator<'_>, number: usize, lines: &[&Line]) {
    let words = narrator.words;
    narrator.scene.roles.retain(|_, role| *role == Role::Start);
    let is_forced = |line: &Line| matches!(line, Line::Forced(..));
    lines.iter().for_each(|line| narrator.show(Node::of(subject(line)), is_forced(line)));
    let last = lines[lines.len() - 1];
    let result = words.state(Node::of(subject(last)), is_forced(last));
    narrator
        .say(format!(
            "Stage {number} works out the {} in the grey cells. Its last result is that {result}.",
            counted(lines.len(), "mark")
        ))
        .recap(RecapKind::Plain, format!("Stage {number}: {result}"));
}
