//! Chooses the lines that show a scene's links, and the order in which they get their room.

use crate::explain::{Highlight, Link, LinkKind, Scene};
use crate::grid::Cell;
use crate::sort;

/// The chain's links in their own order, so that nothing else moves them; then lines of sight, the shortest first so
/// that they nest.
pub fn lines(scene: &Scene) -> Vec<Link> {
    let simplified = |&link: &Link| if link.kind == LinkKind::Sight { legs(scene, link) } else { vec![link] };
    let mut lines: Vec<Link> = scene.links.iter().flat_map(simplified).collect();
    // Characters cannot draw the strokes of an X, so the corners' colours stand for them.
    let is_apart =
        |line: &Link| line.from.cell.row() != line.to.cell.row() && line.from.cell.column() != line.to.cell.column();
    lines.retain(|line| line.kind != LinkKind::Pair || scene.base.is_empty() || !is_apart(line));
    // The trail of a net would cut across its last step, and its letters give the order.
    if !scene.letters.is_empty() && lines.iter().any(|line| line.kind == LinkKind::Weak) {
        lines.retain(|line| line.kind != LinkKind::Leads);
    }
    sort::by_key(&mut lines, |line| match line.kind {
        LinkKind::Sight => (1, distance(line.from.cell, line.to.cell)),
        _ => (0, 0),
    });
    lines
}

/// A line of sight runs on through the other witnesses in its way, instead of round them. Where a link
/// already joins two of them, that link lights up.
fn legs(scene: &Scene, sight: Link) -> Vec<Link> {
    let Link { from, to, .. } = sight;
    let fellows = scene.links.iter().filter(|other| other.kind == sight.kind && other.is_current == sight.is_current);
    let ends = fellows.filter(|other| other.from == from || other.to == to).flat_map(|other| [other.from, other.to]);
    // One that ran on from a crossed target would seem to be that target's doing.
    let ends = ends.filter(|end| scene.highlights.get(end) != Some(&Highlight::Eliminated));
    let mut stops: Vec<_> =
        ends.filter(|end| end.digit == to.digit && is_between(from.cell, end.cell, to.cell)).collect();
    if stops.is_empty() {
        return vec![sight];
    }
    stops.extend([from, to]);
    sort::by_key(&mut stops, |stop| distance(from.cell, stop.cell));
    stops.dedup();
    let legs = stops.windows(2).map(|pair| Link { from: pair[0], to: pair[1], ..sight });
    let shown = |leg: &Link| scene.links.iter().find(|link| link.kind != LinkKind::Bond && link.is_same_line(leg));
    legs.map(|leg| shown(&leg).map_or(leg, |&link| Link { is_current: link.is_current || leg.is_current, ..link }))
        .collect()
}

fn offset(from: Cell, to: Cell) -> (isize, isize) {
    (to.row() as isize - from.row() as isize, to.column() as isize - from.column() as isize)
}

pub(super) fn distance(from: Cell, to: Cell) -> isize {
    let (down, across) = offset(from, to);
    down.abs() + across.abs()
}

/// Whether `middle` lies on the straight line from one cell to another, and is neither.
fn is_between(from: Cell, middle: Cell, to: Cell) -> bool {
    let first = offset(from, middle);
    let second = offset(middle, to);
    first.0 * second.1 == first.1 * second.0 && first.0 * second.0 + first.1 * second.1 > 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Candidate;

    fn scene(links: &[(&str, &str, LinkKind)]) -> Scene {
        let end = |name| Candidate::parse(name).unwrap();
        let link = |&(from, to, kind)| Link { from: end(from), to: end(to), kind, is_current: true };
        Scene { links: links.iter().map(link).collect(), ..Scene::default() }
    }

    #[test]
    fn a_line_of_sight_runs_on_through_what_is_in_its_way() {
        use LinkKind::{Sight, Weak};
        let told =
            [("7r8c5", "7r8c1", Sight), ("7r8c5", "7r8c2", Sight), ("7r8c7", "7r8c2", Sight), ("7r8c7", "7r8c5", Weak)];
        let drawn = [("7r8c7", "7r8c5", Weak), ("7r8c2", "7r8c1", Sight), ("7r8c5", "7r8c2", Sight)];
        let mut lines = lines(&scene(&told));
        lines.dedup();
        assert_eq!(lines, scene(&drawn).links);
    }
}
