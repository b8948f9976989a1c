//! Chooses the lines that show a scene's links, and the order in which they get their room.

use crate::explain::{Link, LinkKind, Scene};
use crate::sort;

/// The chain's links in their own order, so that nothing else moves them; then lines of sight, the shortest first so
/// that they nest.
pub fn lines(scene: &Scene) -> Vec<Link> {
    let mut lines = scene.links.clone();
    // In characters the strokes of an X are only a smear, so the corners' colours stand for them.
    lines.retain(|line| line.kind != LinkKind::Pair || scene.base.is_empty());
    lines.retain(|line| !scene.is_of_a_trail(line));
    sort::by_key(&mut lines, |line| match line.kind {
        LinkKind::Sight => (1, line.from.cell.steps_to(line.to.cell)),
        _ => (0, 0),
    });
    lines
}
