//! Makes room for a link between two candidates that lie side by side in a cell.
//!
//! A cell's nine slots are named by the digits that they normally hold. While the player only follows a scene, an end
//! of such a link may step into a free slot beside its own.

use std::collections::BTreeMap;

use super::BoardView;
use super::contents::Content;
use crate::explain::{Link, Scene};
use crate::grid::{Candidate, Cell, Digit, DigitSet};

impl BoardView<'_> {
    /// The two digits that a link joins inside the cell, the lower first, if it has just one such link.
    pub(super) fn inner_link(&self, cell: Cell) -> Option<[Digit; 2]> {
        let links = self
            .scene
            .filter(|scene| self.is_following() && (scene.hides_the_rest || !scene.links.is_empty()))?
            .planned_links();
        let mut inner = links.filter(|link| link.is_inside_a_cell() && link.from.cell == cell);
        inner.next().filter(|_| inner.next().is_none()).map(Link::digits)
    }

    /// The same two digits, left to right as the whole walk has them.
    pub(super) fn linked_pair(&self, cell: Cell) -> Option<[Digit; 2]> {
        let ends = self.inner_link(cell)?;
        let usual = self.scene?.outlook.linked_pairs.get(&cell).copied();
        Some(usual.filter(|pair| ends.iter().all(|end| pair.contains(end))).unwrap_or(ends))
    }

    /// As [`Self::slots`], but the same in every frame of a walk after its opening.
    pub fn steady_slots(&self, contents: &[Content; 81]) -> BTreeMap<Candidate, Digit> {
        let is_in_detail = |scene: &&Scene| self.is_following() && (scene.hides_the_rest || !scene.links.is_empty());
        let Some(scene) = self.scene.filter(is_in_detail) else { return BTreeMap::new() };
        let moves = scene.outlook.linked_pairs.iter().flat_map(|(&cell, &[left, right])| {
            let ends = [left.min(right), left.max(right)];
            let is_used = |&digit: &Digit| scene.outlook.marked.contains(Candidate::new(cell, digit));
            let others = contents[cell.index()].candidates() - ends.into_iter().collect();
            let fixed = others.iter().filter(is_used).collect();
            let chosen = corners(ends, fixed).filter(|_| !scene.outlook.counted.contains(cell));
            moves(cell, ends, others, chosen.or_else(|| room_for(ends, others, fixed)))
        });
        moves.collect()
    }

    /// The slot of each candidate that has left its own.
    pub(super) fn slots(&self, contents: &[Content; 81]) -> BTreeMap<Candidate, Digit> {
        let mut slots = BTreeMap::new();
        for (cell, ends) in Cell::all().filter_map(|cell| Some((cell, self.inner_link(cell)?))) {
            let all = contents[cell.index()].candidates();
            let others = all - ends.into_iter().collect();
            let is_marked = |&digit: &Digit| {
                self.scene.is_some_and(|scene| scene.highlights.contains_key(&Candidate::new(cell, digit)))
            };
            slots.extend(moves(cell, ends, others, room_for(ends, others, others.iter().filter(is_marked).collect())));
        }
        slots
    }
}

/// Slots that part the ends. In a full cell, those of the others that are not `fixed` give way.
fn room_for(ends: [Digit; 2], others: DigitSet, fixed: DigitSet) -> Option<[Digit; 2]> {
    apart(ends, others).or_else(|| apart(ends, fixed))
}

/// The nearest two opposite corners, which give a link the most room, if no fixed candidate is in the way.
fn corners(ends: [Digit; 2], fixed: DigitSet) -> Option<[Digit; 2]> {
    let diagonals = [[0, 8], [2, 6]].map(|pair| pair.map(Digit::from_index));
    let is_clear = |pair: &[Digit; 2]| pair.iter().chain([&Digit::from_index(4)]).all(|&slot| !fixed.contains(slot));
    let moved = |pair: &[Digit; 2]| {
        [offset(ends[0], pair[0]), offset(ends[1], pair[1])]
            .as_flattened()
            .iter()
            .map(|part| part * part)
            .sum::<isize>()
    };
    diagonals.into_iter().filter(is_clear).min_by_key(moved)
}

/// The candidates that leave their slots when the ends take the chosen ones. Those that they oust take what they leave.
fn moves(cell: Cell, ends: [Digit; 2], others: DigitSet, chosen: Option<[Digit; 2]>) -> Vec<(Candidate, Digit)> {
    let chosen = chosen.unwrap_or(ends);
    let ousted = others.iter().filter(|other| chosen.contains(other));
    let left = ends.into_iter().filter(|end| !chosen.contains(end));
    let moves = ends.into_iter().zip(chosen).chain(ousted.zip(left));
    moves.filter(|(digit, slot)| digit != slot).map(|(digit, slot)| (Candidate::new(cell, digit), slot)).collect()
}

/// Down and across, from one slot to another.
const fn offset(from: Digit, to: Digit) -> [isize; 2] {
    let [from, to] = [from.index() as isize, to.index() as isize];
    [to / 3 - from / 3, to % 3 - from % 3]
}

fn steps(from: Digit, to: Digit) -> isize {
    let [down, across] = offset(from, to);
    down.abs().max(across.abs())
}

/// The nearest two slots that have a free one between them and keep the ends' order.
fn apart([first, second]: [Digit; 2], taken: DigitSet) -> Option<[Digit; 2]> {
    let near = |digit| (DigitSet::ALL - taken).iter().filter(move |&slot| steps(digit, slot) <= 1);
    let is_clear = |&[a, b]: &[Digit; 2]| {
        let is_between = |other| offset(a, other) == offset(other, b);
        a < b && steps(a, b) == 2 && !taken.iter().any(is_between)
    };
    let effort = |&[a, b]: &[Digit; 2]| {
        let moved: isize = [offset(first, a), offset(second, b)].as_flattened().iter().map(|part| part.abs()).sum();
        let turned = offset(a, b).map(isize::signum) != offset(first, second).map(isize::signum);
        (moved, turned)
    };
    let pairs = near(first).flat_map(|a| near(second).map(move |b| [a, b]));
    pairs.filter(is_clear).min_by_key(effort)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spaced(ends: &str, taken: &str) -> Option<String> {
        let digits = |text: &str| text.chars().map(|digit| Digit::from_char(digit).unwrap()).collect::<Vec<_>>();
        let ends = digits(ends).try_into().unwrap();
        apart(ends, digits(taken).into_iter().collect()).map(|slots| slots.map(Digit::to_char).iter().collect())
    }

    #[test]
    fn neighbours_step_apart_and_others_stay() {
        assert_eq!(spaced("12", "").as_deref(), Some("13"));
        assert_eq!(spaced("47", "").as_deref(), Some("17"));
        assert_eq!(spaced("18", "").as_deref(), Some("18"));
        assert_eq!(spaced("12", "3456789"), None);
    }
}
