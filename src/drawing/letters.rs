//! Where the letters of chains and sets stand in their cells.

use super::{Diagram, Geometry, Point};
use crate::explain::{Link, LinkKind, Role};
use crate::grid::{Candidate, Cell, Digit};
use std::collections::BTreeMap;

/// A letter in a free place of its cell. A set's stands on a tab.
#[derive(Clone, Copy, Debug)]
pub(super) struct Letter {
    pub symbol: char,
    pub cell: Cell,
    pub at: Point,
}

impl Letter {
    /// Only what is inside a cell decides where its letters go, so they hold still while a walk goes on.
    pub fn place_all(diagram: &Diagram, geometry: Geometry, tags: &BTreeMap<Cell, Point>) -> Vec<Self> {
        let mut letters = Vec::new();
        for cell in Cell::all() {
            let alarm = diagram.wrong.contains(cell).then_some('!');
            let mut taken: Vec<Point> = diagram
                .candidates(cell)
                .chain(diagram.dotted.iter().filter(|one| one.cell == cell))
                .map(|candidate| diagram.spot(geometry, candidate))
                .collect();
            let is_inside = |link: &&Link| link.from.cell == cell && link.is_inside_a_cell();
            let middle = |link: &Link| (diagram.spot(geometry, link.from) + diagram.spot(geometry, link.to)) / 2.0;
            taken.extend(diagram.scene.links.iter().chain(&diagram.scene.outlook.links).filter(is_inside).map(middle));
            // A link's first stretch takes room too.
            let leaving =
                diagram.scene.outlook.links.iter().flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
            let leaving = leaving.filter(|[own, other]| own.cell == cell && other.cell != cell && !geometry.is_roomy);
            taken.extend(leaving.map(|ends| {
                let [from, to] = ends.map(|end| diagram.spot(geometry, end));
                from + (to - from).normalize() * (1.5 * geometry.pitch())
            }));
            // So does one that only passes by.
            let passing = diagram.scene.outlook.links.iter().filter(|link| link.passed().any(|own| own == cell));
            taken.extend(passing.filter(|_| diagram.scene.letters.contains_key(&cell)).flat_map(|link| {
                let [from, to] = [link.from, link.to].map(|end| diagram.spot(geometry, end));
                let way = (to - from).normalize();
                let nearest = from + way * (geometry.centre(cell) - from).dot(way);
                [-1.0, 0.0, 1.0].map(|steps| nearest + way * (steps * geometry.pitch()))
            }));
            let bonds = diagram.scene.links.iter().filter(|link| link.kind == LinkKind::Bond);
            let necks = bonds.flat_map(|bond| {
                let [from, to] = [bond.from, bond.to].map(|end| diagram.spot(geometry, end));
                [1.0, 2.0]
                    .map(|steps| (to - from).normalize() * (steps * geometry.pitch()))
                    .map(|way| [from + way, to - way])
            });
            taken.extend(necks.flatten().filter(|&at| geometry.cell_at(at) == Some(cell)));
            let tag = tags.values().copied().filter(|&at| geometry.cell_at(at) == Some(cell));
            taken.extend(tag.flat_map(|at| [-1.0, 0.0, 1.0].map(|x| at + Point::new(x * geometry.pitch(), 0.0))));
            let letter = diagram.scene.letters.get(&cell).filter(|_| !diagram.scene.repeats_a_letter(cell));
            let others = [letter.copied(), alarm];
            for symbol in diagram.scene.set_letters(cell).into_iter().chain(others.into_iter().flatten()) {
                let at = free_place(geometry, cell, &taken, shared_corner(diagram, symbol));
                taken.push(at);
                letters.push(Self { symbol, cell, at });
            }
        }
        letters
    }
}

/// The corner slots, in the order in which letters take them.
const CORNERS: [usize; 4] = [6, 0, 2, 8];

/// For a set's letter, a corner that is free in all the set's cells.
fn shared_corner(diagram: &Diagram, symbol: char) -> Option<usize> {
    let (_, &cells) = diagram.scene.sets.iter().find(|&(&number, _)| Role::set_letter(number) == symbol)?;
    let digits = diagram.board.marks_of_all(cells);
    // Beside an 8, a B would be read as another.
    let beside_an_eight = |&corner: &usize| corner >= 6 && digits.contains(Digit::from_index(7));
    CORNERS.into_iter().filter(|&corner| !digits.contains(Digit::from_index(corner))).min_by_key(beside_an_eight)
}

/// The first free corner, so that most letters stand alike. Failing that the roomiest slot, or else the top edge.
fn free_place(geometry: Geometry, cell: Cell, taken: &[Point], preferred: Option<usize>) -> Point {
    // The larger marks of a pattern of one digit reach into the nearer corners.
    let clearance = if geometry.is_roomy { 1.6 } else { 0.9 };
    let mut geometry = geometry;
    geometry.is_roomy = false;
    let room = |at: Point| taken.iter().map(|other| other.distance_to(at)).fold(geometry.cell, f32::min);
    let slots: Vec<Point> = Digit::all().map(|digit| geometry.spot(Candidate::new(cell, digit))).collect();
    let best = |indices: &[usize]| {
        let free = indices.iter().rev().map(|&index| slots[index]).filter(|&at| room(at) > geometry.pitch() * 0.4);
        free.max_by_key(|&at| room(at).min(2.0 * geometry.pitch()) as u32)
    };
    let on_edge = slots[0] + Point::new(0.5, -0.6) * geometry.pitch();
    let corner = preferred
        .into_iter()
        .chain(CORNERS)
        .map(|index| slots[index])
        .find(|&at| room(at) > geometry.pitch() * clearance);
    corner.or_else(|| best(&[0, 2, 6, 8])).or_else(|| best(&[1, 3, 5, 7, 4])).unwrap_or(on_edge)
}
