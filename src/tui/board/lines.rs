//! Chooses the lines that show a scene's links, and the order in which they get their room.

use crate::explain::{Highlight, Link, LinkKind, Scene, is_in_a_line};
use crate::sort;

/// The chain's links in their own order, so that nothing else moves them; then lines of sight, the shortest first so
/// that they nest.
pub fn lines(scene: &Scene) -> Vec<Link> {
    let mut lines = scene.links.clone();
    // In characters the strokes of an X are only a smear, so the corners' colours stand for them.
    lines.retain(|line| line.kind != LinkKind::Pair || scene.base.is_empty());

    let mut lines: Vec<Link> = lines.into_iter().flat_map(|line| branches(scene, line)).collect();
    sort::by_key(&mut lines, |line| match line.kind {
        LinkKind::Sight => (1, line.from.cell.steps_to(line.to.cell)),
        _ => (0, 0),
    });
    lines
}

/// A band is too faint to say that a line to one of a group is a line to all. So a link reaches each, unless it runs
/// along their line anyway. Even then, a weak one has room to branch in the gutter of a row.
fn branches(scene: &Scene, link: Link) -> Vec<Link> {
    let [from, to] = [link.from, link.to].map(|end| scene.group_of(end));
    // A strong link from each would say that one is enough.
    let is_a_step = (link.kind == LinkKind::Weak || (link.kind == LinkKind::Strong && from.len() == 1))
        && scene.premise.is_some()
        && scene.highlighted(Highlight::Eliminated).is_empty();
    let is_level = link.from.cell.row() == link.to.cell.row();
    let is_passed = is_in_a_line(from | to) && !(is_level && link.kind == LinkKind::Weak);
    // A line that forks at its other end already is one trunk.
    let is_forked = from.len() > 1
        && scene.links.iter().any(|other| *other != link && other.kind == link.kind && from.contains(other.from));
    if !is_a_step || from.len().min(to.len()) > 1 || is_passed || is_forked {
        return vec![link];
    }
    from.iter().flat_map(|from| to.iter().map(move |to| Link { from, to, ..link })).collect()
}
