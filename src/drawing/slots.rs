//! Sets out the candidates of a walk's cells among their nine slots, so that its links run clear of each other.
//!
//! A slot is named by the digit that it normally holds. Each cell in turn tries every pair of slots for its first two
//! marks, and then swaps the contents of two slots for as long as that lowers a cost. Only the outlook is asked, so
//! nothing moves during a walk.

use std::collections::BTreeMap;

use super::Point;
use crate::explain::{Link, LinkKind, Outlook};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit};

const ROUNDS: usize = 3;
pub const MIDDLE: Digit = Digit::from_index(4);
/// The side of a cell, in slots. All lengths here are in slots.
const CELL: f32 = 3.3;

const MOVING_A_MARK: f32 = 0.5;
const MOVING_ANOTHER: f32 = 0.3;
const FOR_EACH_STEP: f32 = 0.2;
/// How much more it costs to move the digits of a cell that shows unmarked ones too.
const AMONG_OTHERS: f32 = 9.0;
/// A cell's only mark is found most quickly in its middle.
const OFF_CENTRE: f32 = 4.0;
/// For each slot that a link along a row or a column runs across it.
const ASLANT: f32 = 0.8;
/// A diamond or a cross in a corner would reach into the next cell.
const A_SIGN_AT_THE_EDGE: f32 = 1.0;
const TOUCHING: f32 = 5.0;
/// A diamond or a cross reaches further than other marks.
const TOUCHING_A_SIGN: f32 = 9.0;
const A_SIGN_BESIDE_A_DIGIT: f32 = 1.5;
/// For each slot that a link is shorter than [`ROOMY`].
const TOO_SHORT: f32 = 16.0;
const ROOMY: f32 = 2.8;
const THROUGH_A_MARK: f32 = 12.0;
const THROUGH_A_DIGIT: f32 = 3.0;
const CROSSING: f32 = 12.0;
/// Two links that leave a mark the same way look like one.
const DOUBLING_BACK: f32 = 8.0;
/// Lines of sight show for a frame or two, mostly without the chain.
const FOR_A_LINE_OF_SIGHT: f32 = 0.3;
/// A group's outline would spill out of its cells.
const OUTLINE_OFF_CENTRE: f32 = 14.0;
const UNDER_A_TAG: f32 = 30.0;

/// The slot of each candidate that has left its own.
pub fn slots(outlook: &Outlook, candidates: CandidateSet) -> BTreeMap<Candidate, Digit> {
    let mut plan = Plan { outlook, candidates, slots: [std::array::from_fn(Digit::from_index); 81] };
    // Cells whose digits are compared keep them where the reader looks for them.
    let linked: CellSet = outlook.links.iter().flat_map(|link| [link.from.cell, link.to.cell]).collect();
    let is_free = |cell: &Cell| {
        outlook.tags.contains_key(cell) || ((linked - outlook.compared()).contains(*cell) && !outlook.is_of_one_digit)
    };
    let mut cells: Vec<Surroundings> =
        outlook.marked.cells().iter().filter(is_free).map(|cell| plan.surroundings(cell)).collect();
    cells.iter().filter(|around| around.others.is_empty()).for_each(|around| plan.put(around.marks[0], MIDDLE));
    outlook.filled.iter().for_each(|green| plan.put(green, MIDDLE));
    cells.retain(|around| !outlook.filled.cells().contains(around.cell));
    for around in (0..ROUNDS).flat_map(|_| &cells) {
        plan.settle(around);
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
    /// Those that end in the cell.
    links: Vec<&'a Link>,
    /// The other links, and the other cells' marks, that are near enough to meet those.
    passing: Vec<&'a Link>,
    passed: Vec<Candidate>,
}

impl<'a> Plan<'a> {
    const fn slot(&self, candidate: Candidate) -> Digit {
        self.slots[candidate.cell.index()][candidate.digit.index()]
    }

    fn spot(&self, candidate: Candidate) -> Point {
        Point::new(candidate.cell.column() as f32, candidate.cell.row() as f32) * CELL + offset(self.slot(candidate))
    }

    /// Whatever was in the slot takes the candidate's old one.
    fn put(&mut self, candidate: Candidate, slot: Digit) {
        let slots = &mut self.slots[candidate.cell.index()];
        let holder = slots.iter().position(|&own| own == slot).unwrap_or(0);
        slots.swap(candidate.digit.index(), holder);
    }

    fn surroundings(&self, cell: Cell) -> Surroundings<'a> {
        let outlook = self.outlook;
        let own = CandidateSet::in_cells(CellSet::only(cell));
        // A pattern of one digit has room enough, but for a tag.
        let all = outlook.links.iter().filter(|_| !outlook.is_of_one_digit);
        let (links, mut passing): (Vec<&Link>, Vec<&Link>) =
            all.partition(|link| [link.from.cell, link.to.cell].contains(&cell));
        let reach = links.iter().fold(CellSet::only(cell), |all, link| all | block(link));
        passing.retain(|link| block(link).intersects(reach));
        let others = if outlook.aimed.contains(cell) { self.candidates } else { outlook.used };
        Surroundings {
            cell,
            marks: (outlook.marked & own).iter().collect(),
            others: ((others - outlook.marked) & own).iter().filter(|_| !outlook.is_of_one_digit).collect(),
            links: links.into_iter().filter(|link| link.kind != LinkKind::Bond).collect(),
            passing,
            passed: (outlook.marked & CandidateSet::in_cells(reach.without(cell))).iter().collect(),
        }
    }

    fn settle(&mut self, around: &Surroundings) {
        let index = around.cell.index();
        let mut best = (self.cost(around), self.slots[index]);
        let mut keep_if_better = |plan: &Self| {
            let cost = plan.cost(around);
            let is_better = cost < best.0 - 0.01;
            if is_better {
                best = (cost, plan.slots[index]);
            }
            best.1
        };
        let mut slots = self.slots[index];
        if let [first, second, ..] = around.marks[..] {
            for (a, b) in Digit::all().flat_map(|a| Digit::all().filter(move |&b| b != a).map(move |b| (a, b))) {
                self.slots[index] = std::array::from_fn(Digit::from_index);
                self.put(first, a);
                self.put(second, b);
                slots = keep_if_better(self);
            }
        }
        loop {
            let start = slots;
            for (&mover, slot) in
                around.marks.iter().chain(&around.others).flat_map(|one| Digit::all().map(move |slot| (one, slot)))
            {
                self.slots[index] = start;
                self.put(mover, slot);
                slots = keep_if_better(self);
            }
            self.slots[index] = slots;
            if slots == start {
                return;
            }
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
        let is_read = self.outlook.compared().contains(around.cell) || !around.others.is_empty();
        let weight = if is_read { AMONG_OTHERS } else { 1.0 };
        Digit::all().map(|digit| of_digit(Candidate::new(around.cell, digit))).sum::<f32>() * weight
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
        let pull = |&mark: &Candidate| match marks.len() {
            _ if bonded.contains(mark) => OUTLINE_OFF_CENTRE,
            1 if others.is_empty() => OFF_CENTRE,
            _ => f32::from(has_sign(mark)) * A_SIGN_AT_THE_EDGE,
        };
        cost += marks.iter().map(|mark| off_centre(mark) * pull(mark)).sum::<f32>();
        if self.outlook.tags.contains_key(cell) {
            // The larger mark of a pattern of one digit reaches the next line too.
            let reach = usize::from(self.outlook.is_of_one_digit);
            let is_under = |one: &&Candidate, line: usize| (self.slot(**one).index() / 3).abs_diff(line) <= reach;
            let under = |line| marks.iter().chain(others).filter(|one| is_under(one, line)).count();
            cost += under(0).min(under(2)) as f32 * UNDER_A_TAG;
        }
        cost
    }

    fn knotting(&self, Surroundings { marks, others, links, passing, passed, .. }: &Surroundings) -> f32 {
        let ends = |link: &Link| [self.spot(link.from), self.spot(link.to)];
        let weight = |link: &Link| if link.kind == LinkKind::Sight { FOR_A_LINE_OF_SIGHT } else { 1.0 };
        let grazing = |link: &Link, things: &[Candidate]| {
            let line = ends(link);
            let things = things.iter().filter(|&&one| one != link.from && one != link.to);
            things.map(|&one| 1.0 - distance_to_line(self.spot(one), line).min(1.0)).sum::<f32>()
        };
        let mut cost = 0.0;
        for link in passing.iter().filter(|link| link.kind != LinkKind::Bond) {
            cost += grazing(link, marks) * THROUGH_A_MARK * weight(link);
        }
        for (index, &link) in links.iter().enumerate() {
            let [from, to] = ends(link);
            cost += (ROOMY - from.distance_to(to)).max(0.0) * TOO_SHORT;
            cost += grazing(link, marks) * THROUGH_A_MARK + grazing(link, others) * THROUGH_A_DIGIT;
            cost += grazing(link, passed) * THROUGH_A_MARK * weight(link);
            let [first, last] = [link.from.cell, link.to.cell];
            cost += ASLANT
                * match [first.row() == last.row(), first.column() == last.column()] {
                    [true, false] => (from.y - to.y).abs(),
                    [false, true] => (from.x - to.x).abs(),
                    _ => 0.0,
                };
            for &other in links[..index].iter().chain(passing) {
                let fault = f32::from(cross(ends(other), [from, to])) * CROSSING
                    + doubling(ends(other), [from, to]) * DOUBLING_BACK;
                cost += fault * weight(link).min(weight(other));
            }
        }
        cost
    }
}

/// The smallest block of cells that holds a link's ends.
fn block(link: &Link) -> CellSet {
    let span = |line: fn(Cell) -> usize| {
        let [a, b] = [link.from.cell, link.to.cell].map(line);
        a.min(b)..=a.max(b)
    };
    span(Cell::row).flat_map(|row| span(Cell::column).map(move |column| Cell::at(row, column))).collect()
}

/// From 1 for two lines that leave one end the same way, down to 0 once they are well apart.
fn doubling([a, b]: [Point; 2], [c, d]: [Point; 2]) -> f32 {
    const APART: f32 = 0.9;
    let mut corners = [[a, b, c, d], [a, b, d, c], [b, a, c, d], [b, a, d, c]].into_iter();
    corners.find(|[end, _, same, _]| end == same).map_or(0.0, |[end, first, _, second]| {
        ((first - end).normalize().dot((second - end).normalize()) - APART).max(0.0) / (1.0 - APART)
    })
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
    fn a_link_that_has_to_pass_a_cell_gets_a_lane_of_its_own() {
        let chain =
            [("r5c7", '6'), ("r7c7", '6'), ("r7c7", '9'), ("r2c7", '9')].map(|(cell, digit)| candidate(cell, digit));
        let link = |ends: &[Candidate]| Link { from: ends[0], to: ends[1], kind: LinkKind::Weak, is_current: false };
        let marked: CandidateSet = chain.into_iter().collect();
        let moved = slots(
            &Outlook { marked, used: marked, links: chain.windows(2).map(link).collect(), ..Outlook::default() },
            marked,
        );
        let [a, b, c, d] = chain
            .map(|one| Point::new(0.0, one.cell.row() as f32 * CELL) + offset(*moved.get(&one).unwrap_or(&one.digit)));
        assert!(!cross([a, b], [c, d]) && distance_to_line(a, [c, d]) > 0.9, "{moved:?}");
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
