//! Chooses the lines that show a scene's links, and the order in which they get their room.

use crate::explain::{Highlight, Link, LinkKind, Scene};
use crate::sort;

/// The chain's links in their own order, so that nothing else moves them; then lines of sight, the shortest first so
/// that they nest.
pub fn lines(scene: &Scene) -> Vec<Link> {
    let mut lines = scene.links.clone();
    // Characters cannot draw the strokes of an X, so the corners' colours stand for them.
    let is_apart =
        |line: &Link| line.from.cell.row() != line.to.cell.row() && line.from.cell.column() != line.to.cell.column();
    lines.retain(|line| line.kind != LinkKind::Pair || scene.base.is_empty() || !is_apart(line));
    lines.retain(|line| !scene.is_of_a_trail(line));
    // A group's cells are one tile with one letter, so only the step in hand needs a line to each.
    let is_whole = !scene.highlighted(Highlight::Eliminated).is_empty();
    // But a chain that comes in at one cell and leaves from the next would look broken, and a strong link would seem
    // to force the one cell that it meets.
    let is_a_stop = |end| lines.iter().any(|link| link.kind != LinkKind::Bond && [link.from, link.to].contains(&end));
    let is_forced = |end| lines.iter().any(|link| link.kind == LinkKind::Strong && link.to == end);
    let is_passed =
        |bond: Link| (is_a_stop(bond.from) && is_a_stop(bond.to)) || is_forced(bond.from) || is_forced(bond.to);
    let shown = |line: Link| match line.kind {
        LinkKind::Bond
            if scene.letters.contains_key(&line.from.cell)
                && line.from.cell.steps_to(line.to.cell) == 1
                && !is_passed(line) =>
        {
            Vec::new()
        }
        LinkKind::Bond => vec![line],
        // It takes the whole group to force anything, and only one of a group is forced. A line for each would belie that.
        LinkKind::Strong => vec![line],
        _ if line.is_current && !is_whole => scene.forked(line),
        _ => vec![line],
    };
    let mut lines: Vec<Link> = lines.iter().copied().flat_map(shown).collect();
    sort::by_key(&mut lines, |line| match line.kind {
        LinkKind::Sight => (1, line.from.cell.steps_to(line.to.cell)),
        _ => (0, 0),
    });
    lines
}
