//! Moves a cell's candidates among its nine slots, where their own leave no room for a link between them or for a tag.
//!
//! A slot is named by the digit that it normally holds. Each cell in turn swaps the contents of two slots for as long as
//! that lowers a cost, in which leaving a slot counts too. Only the outlook is asked, so nothing moves during a walk.

use std::collections::BTreeMap;

use super::Point;
use crate::explain::{Link, LinkKind, Outlook};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit};

const ROUNDS: usize = 2;
/// The side of a cell, in slots. All lengths here are in slots.
const CELL: f32 = 3.3;

const MOVING_A_MARK: f32 = 3.5;
const MOVING_ANOTHER: f32 = 3.0;
const FOR_EACH_STEP: f32 = 2.0;
const TOUCHING: f32 = 5.0;
/// A diamond or a cross reaches further than other marks.
const TOUCHING_A_SIGN: f32 = 9.0;
const A_SIGN_BESIDE_A_DIGIT: f32 = 1.5;
/// For each slot that a link is shorter than [`ROOMY`].
const TOO_SHORT: f32 = 16.0;
const ROOMY: f32 = 2.8;
/// A link inside a cell that is shorter than this has its ends moved.
const SHORT: f32 = 2.1;
const THROUGH_A_MARK: f32 = 12.0;
const THROUGH_A_DIGIT: f32 = 3.0;
const CROSSING: f32 = 7.0;
/// A group's outline would spill out of its cells.
const OUTLINE_OFF_CENTRE: f32 = 14.0;
const UNDER_A_TAG: f32 = 30.0;

/// The slot of each candidate that has left its own.
pub fn slots(outlook: &Outlook, candidates: CandidateSet) -> BTreeMap<Candidate, Digit> {
    let mut plan = Plan { outlook, candidates, slots: [std::array::from_fn(Digit::from_index); 81] };
    // Cells whose digits are compared keep them where the reader looks for them.
    let is_cramped = |cell: &Cell| {
        let is_short = |[a, b]: [Digit; 2]| offset(a).distance_to(offset(b)) < SHORT;
        let is_tight = outlook.inner_links(*cell).any(is_short) || outlook.bonded().cells().contains(*cell);
        outlook.tags.contains_key(cell) || (!outlook.counted.contains(*cell) && is_tight)
    };
    for cell in (0..ROUNDS).flat_map(|_| outlook.marked.cells().iter().filter(is_cramped)) {
        plan.settle(cell);
    }
    let all = (candidates | outlook.marked) & CandidateSet::in_cells(outlook.marked.cells());
    all.iter().map(|one| (one, plan.slot(one))).filter(|(one, slot)| one.digit != *slot).collect()
}

struct Plan<'a> {
    outlook: &'a Outlook,
    candidates: CandidateSet,
    slots: [[Digit; 9]; 81],
}

/// What the cost of one cell depends on.
struct Surroundings<'a> {
    cell: Cell,
    marks: Vec<Candidate>,
    /// The unmarked candidates that stay in view.
    others: Vec<Candidate>,
    /// Those that end in the cell or pass over it.
    links: Vec<&'a Link>,
}

impl Plan<'_> {
    const fn slot(&self, candidate: Candidate) -> Digit {
        self.slots[candidate.cell.index()][candidate.digit.index()]
    }

    fn spot(&self, candidate: Candidate) -> Point {
        Point::new(candidate.cell.column() as f32, candidate.cell.row() as f32) * CELL + offset(self.slot(candidate))
    }

    fn settle(&mut self, cell: Cell) {
        let outlook = self.outlook;
        let own = CandidateSet::in_cells(CellSet::only(cell));
        let is_near =
            |link: &&Link| [link.from.cell, link.to.cell].contains(&cell) || link.passed().any(|passed| passed == cell);
        // A pattern of one digit has room enough, but for a tag.
        let links = outlook.links.iter().filter(|link| link.kind != LinkKind::Bond && !outlook.is_of_one_digit);
        let around = Surroundings {
            cell,
            marks: (outlook.marked & own).iter().collect(),
            others: ((outlook.used - outlook.marked) & own).iter().filter(|_| !outlook.is_of_one_digit).collect(),
            links: links.filter(is_near).collect(),
        };
        let mut lowest = self.cost(&around);
        loop {
            let mut best = None;
            let movers = around.marks.iter().chain(&around.others).map(|one| one.digit.index());
            for (a, b) in movers.flat_map(|a| (0..9).map(move |b| (a, b))) {
                self.slots[cell.index()].swap(a, b);
                let cost = self.cost(&around);
                self.slots[cell.index()].swap(a, b);
                if cost < lowest - 0.01 {
                    (lowest, best) = (cost, Some((a, b)));
                }
            }
            let Some((a, b)) = best else { return };
            self.slots[cell.index()].swap(a, b);
        }
    }

    fn cost(&self, around: &Surroundings) -> f32 {
        self.moving(around) + self.crowding(around) + self.knotting(around)
    }

    fn moving(&self, around: &Surroundings) -> f32 {
        let of_digit = |one: Candidate| {
            let steps = offset(one.digit).distance_to(offset(self.slot(one)));
            match steps > 0.0 {
                true if around.marks.contains(&one) => MOVING_A_MARK + steps * FOR_EACH_STEP,
                true if self.candidates.contains(one) && !self.outlook.is_of_one_digit => {
                    MOVING_ANOTHER + steps * FOR_EACH_STEP
                }
                _ => 0.0,
            }
        };
        Digit::all().map(|digit| of_digit(Candidate::new(around.cell, digit))).sum()
    }

    fn crowding(&self, Surroundings { cell, marks, others, .. }: &Surroundings) -> f32 {
        let has_sign = |one: Candidate| self.outlook.signed.contains(one);
        // 1 side by side, about a third corner to corner, and else 0.
        let nearness = |a: Candidate, b: Candidate| (1.6 - self.spot(a).distance_to(self.spot(b))).max(0.0) / 0.6;
        let mut cost = 0.0;
        for (index, &mark) in marks.iter().enumerate() {
            for &earlier in &marks[..index] {
                cost += nearness(mark, earlier)
                    * if has_sign(mark) || has_sign(earlier) { TOUCHING_A_SIGN } else { TOUCHING };
            }
            let beside = others.iter().filter(|_| has_sign(mark));
            cost += beside.map(|&other| nearness(mark, other) * A_SIGN_BESIDE_A_DIGIT).sum::<f32>();
        }
        let bonded = self.outlook.bonded();
        let off_centre = |&mark: &Candidate| offset(self.slot(mark)).distance_to(Point::from(1.0));
        cost += marks.iter().filter(|&&mark| bonded.contains(mark)).map(off_centre).sum::<f32>() * OUTLINE_OFF_CENTRE;
        if self.outlook.tags.contains_key(cell) {
            // The larger mark of a pattern of one digit reaches the next line too.
            let reach = usize::from(self.outlook.is_of_one_digit);
            let is_under = |one: &&Candidate, line: usize| (self.slot(**one).index() / 3).abs_diff(line) <= reach;
            let under = |line| marks.iter().chain(others).filter(|one| is_under(one, line)).count();
            cost += under(0).min(under(2)) as f32 * UNDER_A_TAG;
        }
        cost
    }

    fn knotting(&self, Surroundings { cell, marks, others, links }: &Surroundings) -> f32 {
        let ends = |link: &Link| [self.spot(link.from), self.spot(link.to)];
        let mut cost = 0.0;
        for (index, &link) in links.iter().enumerate() {
            let [from, to] = ends(link);
            cost += (ROOMY - from.distance_to(to)).max(0.0) * TOO_SHORT;
            let grazing = |&one: &Candidate| match one == link.from || one == link.to {
                true => 0.0,
                false => 1.0 - distance_to_line(self.spot(one), [from, to]).min(1.0),
            };
            cost += marks.iter().map(grazing).sum::<f32>() * THROUGH_A_MARK;
            cost += others.iter().map(grazing).sum::<f32>() * THROUGH_A_DIGIT;
            let ends_here = |link: &Link| [link.from.cell, link.to.cell].contains(cell);
            let crossed = links[..index].iter().filter(|other| ends_here(link) || ends_here(other));
            cost += crossed.filter(|other| cross(ends(other), [from, to])).count() as f32 * CROSSING;
        }
        cost
    }
}

fn offset(slot: Digit) -> Point {
    Point::new((slot.index() % 3) as f32, (slot.index() / 3) as f32)
}

fn distance_to_line(point: Point, [from, to]: [Point; 2]) -> f32 {
    let share = ((point - from).dot(to - from) / (to - from).length_squared().max(f32::EPSILON)).clamp(0.0, 1.0);
    point.distance_to(from + (to - from) * share)
}

/// Whether each line has the other's ends on its two sides.
fn cross(a: [Point; 2], b: [Point; 2]) -> bool {
    let parts =
        |[from, to]: [Point; 2], [c, d]: [Point; 2]| (to - from).cross(c - from) * (to - from).cross(d - from) < -0.01;
    parts(a, b) && parts(b, a)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn candidate(cell: &str, digit: char) -> Candidate {
        Candidate::new(Cell::parse(cell).unwrap(), Digit::from_char(digit).unwrap())
    }

    /// The slots of two candidates of r5c5 that a link joins.
    fn linked(digits: [char; 2]) -> [Point; 2] {
        let [from, to] = digits.map(|digit| candidate("r5c5", digit));
        let marked: CandidateSet = [from, to].into_iter().collect();
        let links = vec![Link { from, to, kind: LinkKind::Strong, is_current: false }];
        let moved = slots(&Outlook { marked, used: marked, links, ..Outlook::default() }, marked);
        [from, to].map(|end| offset(*moved.get(&end).unwrap_or(&end.digit)))
    }

    #[test]
    fn neighbours_step_apart_and_opposites_stay() {
        let [first, second] = linked(['1', '2']);
        assert!(first.distance_to(second) > 2.0);
        assert_eq!(linked(['3', '7']), [Point::new(2.0, 0.0), Point::new(0.0, 2.0)]);
    }

    #[test]
    fn a_lone_mark_keeps_its_slot_unless_a_tag_needs_the_room() {
        let fin = candidate("r5c5", '5');
        let marked = CandidateSet::only(fin);
        let mut outlook = Outlook { marked, used: marked, is_of_one_digit: true, ..Outlook::default() };
        assert!(slots(&outlook, marked).is_empty());
        outlook.tags.insert(fin.cell, 3);
        assert_ne!(offset(slots(&outlook, marked)[&fin]).y, 1.0);
    }
}
