//! Curves by which a line joins another smoothly, so that several to one candidate share a head.

use super::Point;
use super::curve::{Bend, Curve};

/// The points at which a trunk may be joined are so far from its end and from each other, in cells.
const JOINS_APART: f32 = 0.3;
/// The lengths that a branch may have, in cells.
const LENGTHS: std::ops::Range<f32> = 0.5..3.0;
/// The cosine of the widest angle between a branch and its trunk. At a wider one it would wiggle.
const LEAST_ALIGNMENT: f32 = 0.8;
/// How far a branch may bow, as a share of its length.
const BOWS: [f32; 3] = [0.0, 0.1, -0.1];

/// The ways from a mark at `tip`, which reaches as far as `clearance`, into the trunk. `cell` is the side of a cell.
pub(super) fn into(trunk: Curve, tip: Point, clearance: f32, cell: f32) -> Vec<Curve> {
    let shares = (1..).map(|count| 1.0 - count as f32 * JOINS_APART * cell / trunk.length());
    let mut curves = Vec::new();
    for share in shares.take_while(|&share| share > 0.1) {
        let join = trunk.at(share);
        let [flow, way] = [trunk.at(share + 0.01) - join, join - tip].map(Point::normalize);
        let distance = tip.distance_to(join);
        if flow.dot(way) < LEAST_ALIGNMENT || !LENGTHS.contains(&((distance - clearance) / cell)) {
            continue;
        }
        let last = join - flow * (distance * 0.35).min(cell * 0.7);
        curves.extend(BOWS.map(|bow| {
            let Curve([_, first, ..]) = Curve::new(tip, join, Bend { depth: bow * distance, ..Bend::STRAIGHT });
            Curve([tip, first, last, join]).trimmed(clearance, 0.0)
        }));
    }
    curves
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_branch_meets_its_trunk_on_it_and_heading_its_way() {
        let trunk = Curve::new(Point::new(0.0, 50.0), Point::new(500.0, 50.0), Bend::STRAIGHT);
        let tip = Point::new(200.0, 20.0);
        let joining = into(trunk, tip, 10.0, 60.0);
        assert!(!joining.is_empty());
        for Curve([.., last, end]) in joining {
            assert!((end.y - 50.0).abs() < 0.5 && (last.y - 50.0).abs() < 0.5 && end.x > tip.x.max(last.x));
        }
    }

    #[test]
    fn no_branch_doubles_back() {
        let trunk = Curve::new(Point::new(0.0, 50.0), Point::new(200.0, 50.0), Bend::STRAIGHT);
        assert!(into(trunk, Point::new(260.0, 40.0), 10.0, 60.0).is_empty());
    }
}
