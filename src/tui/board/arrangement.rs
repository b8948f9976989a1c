//! Chooses where the candidates of a chain's cells stand, so that its links run straight.
//!
//! Each cell offers a few arrangements. For each link in turn, its two cells take the pair that suits all links best
//! while the other cells stay as they are. Two rounds of that settle the whole chain.

use std::collections::BTreeMap;
use std::ops::Range;

use super::geometry::Point;
use crate::explain::{Link, LinkKind};
use crate::grid::{Candidate, Cell, Digit, DigitSet};
use crate::sort;

const ROUNDS: usize = 2;
/// A link in a row or a column whose ends are not in line has to bend.
const OUT_OF_LINE: i32 = 9;
/// So does one that has a third cell's candidate in its way.
const OBSTRUCTED: i32 = 12;
/// The least odd arrangements of a cell, so many at most, are tried.
const MOST_TRIED: usize = 20;
/// A link has to go round whatever stands between its end and the side that it comes from.
const BLOCKED: i32 = 8;
/// Of two links at one cell that would cross, one has to go a long way round.
const CROSSING: i32 = 20;

/// A link that is only an arrowhead is easily missed, and does not show its kind.
const LONE_HEAD: i32 = 18;

/// One way to set a cell out.
#[derive(Clone, Debug, Default)]
pub(super) struct Arrangement {
    pub digits: Vec<(Digit, Point)>,
    /// Where its letters start, if it keeps room for them.
    pub letters: Option<Point>,
    /// Whether its marks have room for a blank of their colour at each side.
    pub is_padded: bool,
    /// How far it is from the way that cells usually look.
    pub oddness: i32,
}

impl Arrangement {
    fn point(&self, digit: Digit) -> Option<Point> {
        self.digits.iter().find(|(own, _)| *own == digit).map(|&(_, point)| point)
    }

    /// With just these digits, if it has them all.
    pub fn only(&self, digits: DigitSet) -> Option<Self> {
        let digits = digits.iter().map(|digit| Some((digit, self.point(digit)?))).collect::<Option<_>>()?;
        Some(Self { digits, ..*self })
    }

    /// Brings a letter near its digits. At the edge of a wide cell, it could belong to the next.
    pub fn close_up_the_letter(&mut self) {
        // That leaves room for a patch or a sign, and for the one that stands for hidden candidates.
        const FARTHEST: i32 = 3;
        let columns = || self.digits.iter().map(|(_, point)| point.x);
        if let Some((letter, (first, last))) = self.letters.as_mut().zip(columns().min().zip(columns().max())) {
            letter.x = letter.x.clamp(first - FARTHEST, last + FARTHEST + 2);
        }
    }

    /// Whether a flat cell over these columns has a place left for one more sign, clear of the letter.
    pub fn has_room_for_a_sign(&self, mut columns: Range<i32>) -> bool {
        let digits = || self.digits.iter().map(|(_, point)| point.x);
        let Some((first, last)) = digits().min().zip(digits().max()) else { return true };
        columns
            .any(|x| !(first - 1..=last + 1).contains(&x) && self.letters.is_none_or(|letter| letter.x.abs_diff(x) > 1))
    }

    /// How far the digits that both have would move.
    pub fn distance_to(&self, other: &Self) -> i32 {
        let moved = |&(digit, from): &(Digit, Point)| {
            other.point(digit).map(|to| (to.x - from.x).abs() + (to.y - from.y).abs())
        };
        self.digits.iter().filter_map(moved).sum()
    }

    /// Whether two digits that both have would pass each other.
    pub fn is_reordered_in(&self, other: &Self) -> bool {
        let is_turned = |pair: &[(Digit, Point)]| {
            let moved = other.point(pair[0].0).zip(other.point(pair[1].0));
            moved.is_some_and(|(first, second)| (first.x < second.x) != (pair[0].1.x < pair[1].1.x))
        };
        self.digits.windows(2).any(is_turned)
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        self.digits.iter().map(|&(_, point)| point).chain(self.letters)
    }

    fn stands_between(&self, end: Point, towards: i32) -> bool {
        self.points().any(|other| other.y == end.y && (other.x - end.x).signum() == towards)
    }
}

/// One arrangement for each cell, out of those on offer.
pub(super) fn choose(mut offers: BTreeMap<Cell, Vec<Arrangement>>, links: &[Link]) -> BTreeMap<Cell, Arrangement> {
    for options in offers.values_mut() {
        sort::by_key(options, |option| option.oddness);
        options.truncate(MOST_TRIED);
    }
    let mut plan = Plan { chosen: [None; 81] };
    offers.iter().for_each(|(cell, options)| plan.chosen[cell.index()] = options.first());
    let is_movable = |link: &&Link| [link.from, link.to].iter().all(|end| offers.contains_key(&end.cell));
    let (sights, chain): (Vec<Link>, Vec<Link>) = links
        .iter()
        .filter(|link| !link.is_inside_a_cell())
        .filter(is_movable)
        .partition(|link| link.kind == LinkKind::Sight);
    for link in (0..ROUNDS).flat_map(|_| &chain) {
        plan.settle([link.from.cell, link.to.cell].map(|cell| (cell, &offers[&cell][..])), &chain);
    }
    // Lines of sight come and go, so they move only the cells that the chain leaves alone.
    let all = [&chain[..], &sights].concat();
    for link in &sights {
        let options = |cell: Cell| match plan.chosen[cell.index()] {
            Some(fixed) if chain.iter().any(|link| link.from.cell == cell || link.to.cell == cell) => {
                std::slice::from_ref(fixed)
            }
            _ => &offers[&cell][..],
        };
        let pair = [link.from.cell, link.to.cell].map(|cell| (cell, options(cell)));
        plan.settle(pair, &all);
    }
    Cell::all().filter_map(|cell| Some((cell, plan.chosen[cell.index()]?.clone()))).collect()
}

/// The arrangement that each cell has for now.
struct Plan<'a> {
    chosen: [Option<&'a Arrangement>; 81],
}

impl<'a> Plan<'a> {
    /// Gives two cells the cheapest pair of their options.
    fn settle(&mut self, [(a, of_a), (b, of_b)]: [(Cell, &'a [Arrangement]); 2], links: &[Link]) {
        let is_affected = |link: &&Link| {
            [a, b]
                .into_iter()
                .any(|cell| [link.from.cell, link.to.cell].contains(&cell) || link.passed().any(|own| own == cell))
        };
        let affected: Vec<&Link> = links.iter().filter(is_affected).collect();
        let cells = |link: &Link| [link.from.cell, link.to.cell];
        let neighbours: Vec<[&Link; 2]> = affected
            .iter()
            .enumerate()
            .flat_map(|(index, &one)| affected[..index].iter().map(move |&other| [one, other]))
            .filter(|[one, other]| cells(one).iter().any(|cell| cells(other).contains(cell)))
            .collect();
        let pairs = of_a.iter().flat_map(|first| of_b.iter().map(move |second| [first, second]));
        let best = pairs.min_by_key(|&[first, second]| {
            self.chosen[a.index()] = Some(first);
            self.chosen[b.index()] = Some(second);
            first.oddness
                + second.oddness
                + affected.iter().map(|link| self.cost(link)).sum::<i32>()
                + neighbours.iter().filter(|[a, b]| self.cross(a, b)).count() as i32 * CROSSING
        });
        self.chosen[a.index()] = best.map(|[first, _]| first);
        self.chosen[b.index()] = best.map(|[_, second]| second);
    }

    /// Whether straight lines for the two links would cross.
    fn cross(&self, a: &Link, b: &Link) -> bool {
        let point = |end: Candidate| self.chosen[end.cell.index()]?.point(end.digit);
        let [Some(a), Some(b)] = [a, b].map(|link| point(link.from).zip(point(link.to))) else { return false };
        let side = |(from, to): (Point, Point), at: Point| {
            ((to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x)).signum()
        };
        let parts = |line, (first, last): (Point, Point)| side(line, first) * side(line, last) < 0;
        parts(a, b) && parts(b, a)
    }

    fn cost(&self, link: &Link) -> i32 {
        let [from, to] = [link.from, link.to]
            .map(|end| self.chosen[end.cell.index()].and_then(|cell| Some((cell, cell.point(end.digit)?))));
        let Some(((first, start), (last, end))) = from.zip(to) else { return 0 };
        let cost_if = |is_so: bool, cost| i32::from(is_so) * cost;
        let towards = (end.x - start.x).signum();
        let blocks = i32::from(first.stands_between(start, towards)) + i32::from(last.stands_between(end, -towards));
        // A group's band runs behind whatever is in its way.
        let blocks = if link.kind == LinkKind::Bond { 0 } else { blocks };
        let mut on_the_way = link.passed().filter_map(|cell| self.chosen[cell.index()]).flat_map(Arrangement::points);
        if link.from.cell.row() == link.to.cell.row() {
            // One that has to take the gutter anyway can come down on either digit.
            let is_obstructed = on_the_way.any(|point| point.y == start.y);
            let going_round = if is_obstructed { BLOCKED + 2 * blocks } else { blocks * BLOCKED };
            cost_if(start.y != end.y, OUT_OF_LINE)
                + cost_if(last.is_padded && start.x.abs_diff(end.x) < 6, OUT_OF_LINE)
                + going_round
        } else if link.from.cell.column() != link.to.cell.column() {
            blocks
        } else if start.y.abs_diff(end.y) == 2
            && matches!(link.kind, LinkKind::Strong | LinkKind::StrongAsWeak | LinkKind::Weak)
        {
            // Between two lines there is room for an arrowhead alone. So the ends step apart, and the link has a shaft.
            match start.x.abs_diff(end.x) {
                0 => LONE_HEAD,
                across if across < 2 + u32::from(last.is_padded) => LONE_HEAD + OUT_OF_LINE,
                _ => cost_if(first.stands_between(start, towards), 3),
            }
        } else {
            cost_if(start.x != end.x, OUT_OF_LINE)
                + cost_if(on_the_way.any(|point| point.x.abs_diff(start.x) <= 1), OBSTRUCTED)
        }
    }
}
