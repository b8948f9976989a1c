//! A deadly pattern of a few cells: one way to fill it, and the swap that would be a second solution.

use super::reasons::{deadly_noun, nodes};
use super::words::{Words, a_digit, all_digits, joined, number};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role, bug};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Layout, Region, RegionSet};
use crate::step::{DeadlyShape, Node, fillings, twin};

impl Narrator<'_> {
    pub(super) fn introduce_deadly(&mut self, deadly: &CandidateSet, ways_out: CandidateSet) {
        let words = self.words;
        let shape = DeadlyShape::of(deadly);
        if shape == DeadlyShape::Grave {
            return bug::introduce(self, deadly, ways_out);
        }
        let digits = all_digits(deadly.digits());
        self.highlight(*deadly, Highlight::Pattern);
        self.define(Highlight::Pattern, format!("the {}'s {digits}", deadly_noun(deadly)));
        self.frame_deadly(deadly);
        let order = in_loop_order(self.board.layout(), deadly.cells());
        let round = joined(order.iter().map(|&cell| words.cell(cell)), "and");
        // The goal's cell would pass for one of the pattern's.
        let (targets, roles) = (std::mem::take(&mut self.scene.targets), self.scene.roles.clone());
        self.scene.roles.retain(|_, role| *role != Role::Target);
        self.say(match shape {
            DeadlyShape::Loop => format!("Look at the candidates {digits} in these cells: {round}."),
            DeadlyShape::Extended => format!(
                "Look at {digits} in {}. They make a stretched rectangle, with {} cells in each of {}.",
                words.cells(deadly.cells()),
                number(deadly.cells().len() / 2),
                long_sides(words, deadly.cells())
            ),
            _ => format!("Look at the rectangle of {}, and at its candidates {digits}.", words.cells(deadly.cells())),
        });

        let all = fillings(self.board.layout(), deadly);
        let present = *self.board.candidates() | self.board.filled();
        // The example should use no candidate that is gone, before the swap or after it.
        let layout = self.board.layout();
        let kept = |filling: CandidateSet| (filling & present).len();
        let swapped = |filling: &CandidateSet| {
            swap_lines(layout, *filling).map(|(_, second)| second).or_else(|| twin(layout, &all, filling))
        };
        let first =
            all.iter().max_by_key(|filling| (kept(**filling), swapped(filling).map(kept))).expect("it can be filled");
        self.tell_swap(deadly, *first);
        (self.scene.targets, self.scene.roles) = (targets, roles);
    }

    /// Gives the pattern's cells their colour and their frame.
    pub(super) fn frame_deadly(&mut self, deadly: &CandidateSet) {
        self.set_role(deadly.cells(), Role::Deadly);
        self.scene.framed = deadly.cells();
        self.define_role(Role::Deadly, format!("the {}", deadly_noun(deadly)));
    }

    /// Two frames: the pattern filled like `first`, and then with its digits swapped.
    pub(super) fn tell_swap(&mut self, deadly: &CandidateSet, first: CandidateSet) {
        let words = self.words;
        let layout = self.board.layout();
        let digits = all_digits(deadly.digits());
        let by_lines = swap_lines(layout, first).filter(|_| DeadlyShape::of(deadly) == DeadlyShape::Extended);
        let second = by_lines.map(|(_, second)| second).or_else(|| twin(layout, &fillings(layout, deadly), &first));
        let second = second.expect("the verifier has found a twin");
        let is_part_filled = !deadly.cells().is_subset(self.board.open());
        let (example, swap) = match (by_lines, DeadlyShape::of(deadly)) {
            (Some((lines, _)), _) => (
                "The board shows one way to fill them".to_owned(),
                format!(
                    "Now let the two cells in each {} swap their digits",
                    if lines[0] < Region::column(0) { "column" } else { "row" }
                ),
            ),
            (None, DeadlyShape::Extended) => (
                format!("For example, we have {}", spelt(words, first)),
                format!("Now move them round: {}", spelt(words, second)),
            ),
            (None, DeadlyShape::Loop) => {
                ("The board shows one way to fill them".to_owned(), format!("Now swap {digits} in just these cells"))
            }
            (None, _) => (
                format!("{} have {}", if is_part_filled { "We" } else { "For example, we" }, spelt(words, first)),
                format!("Now swap {digits} in just these cells"),
            ),
        };
        let boxes: RegionSet =
            layout.regions_meeting(deadly.cells()).iter().filter(|&one| !layout.kind(one).is_line()).collect();
        let met = layout.regions_meeting(deadly.cells());
        let [rows, columns] = [Region::row, Region::column].map(|line| met & (0..9).map(line).collect());
        self.aside(|narrator| {
            narrator.scene.highlights.clear();
            narrator.imagine(first);
            let size = number(deadly.cells().len());
            let open = first & CandidateSet::in_cells(narrator.board.open());
            // The filled cells need no imagining.
            narrator.scene.what_if.retain(|&cell, _| open.cells().contains(cell));
            narrator.say(match open.first().filter(|_| open.len() == 1) {
                Some(last) => format!(
                    "Suppose {}. Then these {size} cells hold only {digits}. Imagine the rest of the grid finished: \
                     that is one solution.",
                    words.on(Node::of(last))
                ),
                None => format!(
                    "Could these {size} cells end up with only {digits}? Imagine the whole puzzle solved that way. \
                     {example}."
                ),
            });

            narrator.aside(|narrator| narrator.show_loop(deadly, first));
            [first, second].into_iter().for_each(|filling| narrator.imagine(filling));
            let check_the_boxes = |narrator: &mut Self| {
                narrator.shade(boxes.iter());
                narrator.say(format!(
                    "{} also keep the digits that they had. So the grid still follows every rule.",
                    words.regions(boxes)
                ));
            };
            let second_solution = |narrator: &mut Self| {
                narrator.aside(|narrator| {
                    narrator.scene.needed |= narrator.board.filled() & CandidateSet::in_cells(narrator.board.givens());
                    let own = deadly.cells() - narrator.board.open();
                    narrator.say(match own.is_empty() {
                        true => "A solution only has to follow the rules and keep the puzzle's starting digits (shown \
                                 bright). The swap touches none of those, so the swapped grid would be a second \
                                 solution."
                            .to_owned(),
                        false => format!(
                            "The swap changes what we wrote in {}. But a solution only has to follow the rules and \
                             keep the puzzle's starting digits (shown bright). The swapped grid does both, so it \
                             would be a second solution.",
                            words.cells(own)
                        ),
                    });
                })
            };
            if DeadlyShape::of(deadly) == DeadlyShape::Extended {
                match by_lines {
                    Some((lines, _)) => {
                        let sides: RegionSet = lines.into_iter().collect();
                        let across = (rows | columns) - sides;
                        narrator.shade(across.iter());
                        narrator.say(format!("{swap}. {} each keep the digits that they had.", words.regions(across)));
                        narrator.shade(lines);
                        narrator.say(format!(
                            "{} keep theirs too, as each still has {digits} in these cells.",
                            words.regions(sides)
                        ));
                        check_the_boxes(narrator);
                    }
                    None => {
                        narrator.say(format!("{swap}."));
                        narrator.shade(boxes.iter());
                        narrator.say(
                            "Every row, column and box still has the same digits. So the grid still keeps every rule.",
                        );
                    }
                }
                second_solution(narrator);
                let size = number(deadly.digits().len());
                narrator.say(match by_lines.filter(|_| deadly.cells().len() == 2 * deadly.digits().len()) {
                    Some(([one, other], _)) => format!(
                        "That was one example. But however we fill them, our {size} cells of {} must hold {digits}, \
                         and so must those of {}. So the same swap always works.",
                        words.region(one),
                        words.region(other)
                    ),
                    None => format!(
                        "That was one example. Whichever way {digits} fill these cells, such a swap gives a second \
                         solution."
                    ),
                });
            } else {
                let each = joined(deadly.digits().iter().map(|digit| format!("one {digit}")), "and");

                narrator.shade(rows.iter());
                narrator.say(format!("{swap}. {} each still have {each}.", words.regions(rows)));
                narrator.shade(columns.iter());
                narrator.say(format!("{} each still have {each}, too.", words.regions(columns)));
                check_the_boxes(narrator);
                second_solution(narrator);
            }
            narrator.recap(RecapKind::Plain, format!("With just {digits}: two solutions"));
            // A digit that was missing only because of a corner that has now changed needs no excuse.
            let blocked = (first - open).iter().fold(CandidateSet::EMPTY, |all, one| all | layout.seen_by(one));
            let missing =
                (second - blocked - *narrator.board.candidates()) & CandidateSet::in_cells(narrator.board.open());
            if let Some(gone) = missing.first() {
                narrator.scene.roles.insert(gone.cell, Role::Fin);
                narrator.define_role(Role::Fin, format!("had no {}", gone.digit));
                narrator.say(format!(
                    "The swap puts {} in {}, where we had crossed that candidate out. Even so, the swapped grid \
                     breaks no rule, so it would count as a second solution.",
                    a_digit(gone.digit),
                    words.cell(gone.cell)
                ));
            }
        });
    }

    /// Joins each cell of a unique loop to the next, by its candidate in `stops`. Other patterns are known by their shape.
    fn show_loop(&mut self, deadly: &CandidateSet, stops: CandidateSet) {
        if DeadlyShape::of(deadly) != DeadlyShape::Loop || !stops.is_subset(self.board.candidates()) {
            return;
        }
        let order = in_loop_order(self.board.layout(), deadly.cells());
        let stops = order.iter().filter_map(|&cell| stops.iter().find(|stop| stop.cell == cell));
        stops.clone().zip(stops.cycle().skip(1)).for_each(|(from, to)| self.draw(from, to, LinkKind::Pair));
        self.define_link(LinkKind::Pair, "the way round");
        self.say(format!(
            "The cells form a loop. Each line joins two that share a row, column or box, and those two must differ. \
             So {} take turns all the way round.",
            all_digits(deadly.digits())
        ));
    }

    /// Shows the cells filled like this, beside what they were last imagined to hold.
    pub(super) fn imagine(&mut self, filling: CandidateSet) {
        let filling = filling.iter().map(|one| (one.cell, one.digit)).collect();
        self.scene.before_swap = std::mem::replace(&mut self.scene.what_if, filling);
    }
}

/// The two rows or columns that a stretched rectangle lies in.
fn long_sides(words: Words<'_>, cells: CellSet) -> String {
    let rows: RegionSet = cells.iter().map(|cell| Region::row(cell.row())).collect();
    let columns: RegionSet = cells.iter().map(|cell| Region::column(cell.column())).collect();
    words.regions(if rows.len() < columns.len() { rows } else { columns })
}

/// `4 in r1c5 and r5c4, and 7 in r1c4 and r5c5`.
fn spelt(words: Words<'_>, filling: CandidateSet) -> String {
    let places = nodes(filling).map(|node| format!("{} in {}", node.digit, words.cells(node.cells)));
    places.collect::<Vec<_>>().join(", and ")
}

/// The two lines that a filling lies in, and its twin in which they have traded digits, if it has one.
fn swap_lines(layout: &Layout, filling: CandidateSet) -> Option<([Region; 2], CandidateSet)> {
    let first = filling.cells().first()?;
    let last = filling.cells().last()?;
    let across = |cell: Cell| Cell::at(if cell.row() == first.row() { last.row() } else { first.row() }, cell.column());
    let along =
        |cell: Cell| Cell::at(cell.row(), if cell.column() == first.column() { last.column() } else { first.column() });
    let rows = [first.row(), last.row()].map(Region::row);
    let is_in_two_rows = filling.cells().is_subset(layout.cells_of_all(rows.into_iter().collect()));
    let lines = if is_in_two_rows { rows } else { [first.column(), last.column()].map(Region::column) };
    let moved =
        |one: Candidate| Candidate { cell: if is_in_two_rows { across(one.cell) } else { along(one.cell) }, ..one };
    let swapped: CandidateSet = filling.iter().map(moved).collect();
    let twin = twin(layout, &[swapped], &filling).filter(|twin| twin.cells() == filling.cells())?;
    Some((lines, twin))
}

/// The cells in an order in which each sees the next and the last the first, along lines where that can be done.
fn in_loop_order(layout: &Layout, cells: CellSet) -> Vec<Cell> {
    fn extend(layout: &Layout, path: &mut Vec<Cell>, left: CellSet) -> bool {
        let last = path[path.len() - 1];
        if left.is_empty() {
            return layout.peers(last).contains(path[0]);
        }
        let (in_line, others): (Vec<Cell>, Vec<Cell>) = (layout.peers(last) & left)
            .iter()
            .partition(|next| next.row() == last.row() || next.column() == last.column());
        in_line.into_iter().chain(others).any(|next| {
            path.push(next);
            let is_closed = extend(layout, path, left.without(next));
            path.truncate(if is_closed { usize::MAX } else { path.len() - 1 });
            is_closed
        })
    }
    let start = cells.first().expect("a pattern has cells");
    let mut path = vec![start];
    if extend(layout, &mut path, cells.without(start)) { path } else { cells.iter().collect() }
}
