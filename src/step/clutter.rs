//! How hard a proof's picture is to read. It decides between proofs of one size that conclude the same.
//!
//! Each case is sketched as straight strokes from cell to cell, and its faults are counted.

use super::{Branch, Chain, Deduction, Form, Line, Node, Proof, Refutation};
use crate::grid::{Cell, CellSet};

/// A stroke that runs over another of the proof's cells seems to stop there.
const OVER_A_STOP: usize = 3;
const CROSSING: usize = 2;
/// For each stroke more than two at one cell.
const KNOT: usize = 2;
/// For each further cell of a group, and for each fin.
const FURTHER_CELL: usize = 2;
/// Between a cell and the one under it, there is little room for an arrow.
const STUB: usize = 1;

impl Deduction {
    pub fn clutter(&self) -> usize {
        let targets = self.eliminate.cells();
        match &self.proof {
            Proof::Chain(chain) => Sketch::of_chain(chain, targets).faults(),
            Proof::Branching(branching) => {
                branching.branches.iter().map(|branch| Sketch::of_branch(branch, targets).faults()).sum()
            }
            Proof::Forcing(refutation) => Sketch::of_refutation(refutation).faults(),
            Proof::Fish(fish) => fish.fins.len() * FURTHER_CELL,
            _ => 0,
        }
    }
}

#[derive(Default)]
struct Sketch {
    strokes: Vec<[Cell; 2]>,
    stops: CellSet,
    further_cells: usize,
}

impl Sketch {
    fn of_chain(chain: &Chain, targets: CellSet) -> Self {
        let (first, last) = chain.ends();
        let mut sketch = Self::default();
        sketch.follow(chain.nodes().map(|node: Node| node.cells));
        chain.sets().for_each(|set| sketch.stops |= set.cells);
        match chain.form {
            Form::Perfect => sketch.join(last.cells, first.cells),
            Form::Proves => {}
            Form::Open | Form::Refutes(_) => {
                let target: CellSet = targets.first().into_iter().collect();
                [first, last].into_iter().for_each(|end| sketch.join(end.cells, target));
            }
        }
        sketch
    }

    fn of_branch(branch: &Branch, targets: CellSet) -> Self {
        let steps = branch.inferences.iter().flat_map(|inference| [inference.off.cells(), inference.on.cells()]);
        let mut sketch = Self::default();
        sketch.follow([branch.supposed.cells()].into_iter().chain(steps).chain(targets.first().map(CellSet::only)));
        sketch
    }

    /// Without its side arguments, which are drawn apart.
    fn of_refutation(refutation: &Refutation) -> Self {
        let forced = refutation.lines.iter().filter_map(|line| match line {
            Line::Forced(candidate, rest) => Some((Some(candidate.cell), rest)),
            Line::Lemma(_) => None,
        });
        let mut sketch = Self::default();
        for (cell, rest) in forced.chain([(None, &refutation.contradiction)]) {
            for blocked in &rest.blocked {
                let lost = CellSet::only(blocked.candidate.cell);
                sketch.join(blocked.by.map(|by| by.cell).into_iter().collect(), lost);
                sketch.join(lost, cell.into_iter().collect());
            }
        }
        sketch
    }

    fn follow(&mut self, nodes: impl Iterator<Item = CellSet>) {
        let mut before = CellSet::EMPTY;
        for cells in nodes {
            self.further_cells += cells.len().saturating_sub(1);
            self.join(before, cells);
            before = cells;
        }
    }

    /// A stroke between the nearest cells of two groups.
    fn join(&mut self, from: CellSet, to: CellSet) {
        self.stops |= from | to;
        let pairs = from.iter().flat_map(|a| to.iter().map(move |b| [a, b]));
        self.strokes.extend(pairs.min_by_key(|&[a, b]| a.steps_to(b)).filter(|[a, b]| a != b));
    }

    fn faults(&self) -> usize {
        let Self { strokes, stops, further_cells } = self;
        let of_stroke = |(index, &stroke): (usize, &[Cell; 2])| {
            let [from, to] = stroke;
            stops.iter().filter(|&stop| runs_over(stroke, stop)).count() * OVER_A_STOP
                + strokes[..index].iter().filter(|&&other| cross(stroke, other)).count() * CROSSING
                + usize::from(from.column() == to.column() && from.row().abs_diff(to.row()) == 1) * STUB
        };
        let of_stop = |stop: Cell| strokes.iter().filter(|ends| ends.contains(&stop)).count().saturating_sub(2) * KNOT;
        strokes.iter().enumerate().map(of_stroke).chain(stops.iter().map(of_stop)).sum::<usize>()
            + further_cells * FURTHER_CELL
    }
}

/// Positive on one side of the stroke's line, negative on the other, and 0 on it.
fn side([from, to]: [Cell; 2], cell: Cell) -> isize {
    let offset = |end: Cell| [end.row() as isize - from.row() as isize, end.column() as isize - from.column() as isize];
    let [[a, b], [c, d]] = [to, cell].map(offset);
    a * d - b * c
}

fn runs_over(stroke @ [from, to]: [Cell; 2], cell: Cell) -> bool {
    // Along any line, cells come in their own order.
    from.min(to) < cell && cell < from.max(to) && side(stroke, cell) == 0
}

fn cross(a: [Cell; 2], b: [Cell; 2]) -> bool {
    let parts = |stroke, [c, d]: [Cell; 2]| side(stroke, c) * side(stroke, d) < 0;
    parts(a, b) && parts(b, a)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults(way: &str) -> usize {
        let mut sketch = Sketch::default();
        sketch.follow(way.split(' ').map(|name| CellSet::only(Cell::parse(name).unwrap())));
        sketch.faults()
    }

    #[test]
    fn each_fault_counts_once_and_an_open_way_has_none() {
        assert_eq!(faults("r1c1 r1c5 r4c5 r4c8"), 0);
        assert_eq!(faults("r1c1 r1c8 r1c5"), OVER_A_STOP);
        assert_eq!(faults("r3c1 r3c8 r1c8 r1c5 r6c5"), CROSSING);
        assert_eq!(faults("r1c1 r2c1"), STUB);
        assert_eq!(faults("r1c1 r1c5 r5c5 r5c1 r1c1 r3c3"), KNOT);
    }
}
