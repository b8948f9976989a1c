//! Tells each frame what only the whole walk knows, so that a board can hide the rest and hold still.

use std::collections::BTreeMap;

use super::{Frame, Highlight, Link, LinkKind, Role, Scene, Words};
use crate::grid::{Board, CandidateSet, Cell, CellSet, Digit};
use crate::sort;
use crate::step::{Proof, Step, Technique};

/// What the frames of a walk show between them. A board keeps room for it in all of them, so that nothing moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    /// False for a scene that is no frame of a walk.
    pub is_known: bool,
    /// The candidates that are crossed out, placed or "one of these".
    pub signed: CandidateSet,
    /// The candidates that have any mark.
    pub marked: CandidateSet,
    /// The cells that have a chain's letter or a set's.
    pub lettered: CellSet,
    /// The length of each cell's longest tag.
    pub tags: BTreeMap<Cell, usize>,
    /// The cells whose digits are all counted.
    pub counted: CellSet,
    /// The cells that a link passes on its way along their column.
    pub passed: CellSet,
    /// The two digits that are linked inside a cell, left to right.
    pub linked_pairs: BTreeMap<Cell, [Digit; 2]>,
    pub is_of_one_digit: bool,
}

impl Outlook {
    fn of(frames: &[Frame]) -> Self {
        let mut outlook = Self { is_known: true, is_of_one_digit: true, ..Self::default() };
        for Frame { scene, .. } in frames {
            let in_sets = scene.sets.values().fold(CellSet::EMPTY, |all, &cells| all | cells);
            for mark in [Highlight::OneOf, Highlight::Eliminated, Highlight::Placed] {
                outlook.signed |= scene.highlighted(mark);
            }
            outlook.marked |= scene.highlights.keys().copied().collect::<CandidateSet>();
            outlook.lettered |= in_sets | scene.letters.keys().copied().collect();
            let upright = scene.links.iter().filter(|link| link.from.cell.column() == link.to.cell.column());
            outlook.passed |= upright.flat_map(Link::passed).collect();
            for (&cell, words) in &scene.tags {
                outlook.tags.entry(cell).and_modify(|length| *length = words.len().max(*length)).or_insert(words.len());
            }
            outlook.counted |= in_sets | scene.framed | crowded_cells(scene);
            outlook.is_of_one_digit &= scene.digit.is_some();
        }
        // The frame that has most of a cell's links knows best, and of those the first.
        let mut fullest: Vec<&Scene> = frames.iter().map(|frame| &frame.scene).rev().collect();
        sort::by_key(&mut fullest, |scene| (!scene.fades_the_chain, scene.links.len()));
        fullest.into_iter().for_each(|scene| outlook.linked_pairs.extend(linked_pairs(&scene.links)));
        outlook
    }
}

/// The cells in which a frame marks more than a pair of candidates.
fn crowded_cells(scene: &Scene) -> CellSet {
    let marked: Vec<Cell> = scene.highlights.keys().map(|candidate| candidate.cell).collect();
    marked.iter().copied().filter(|cell| marked.iter().filter(|&other| other == cell).count() > 2).collect()
}

pub fn inform(frames: &mut [Frame], step: &Step, words: Words<'_>) {
    // The opening shows the pattern among all the pencil marks, as a player has to find it.
    let first_in_detail =
        frames.iter().skip(1).position(|frame| !frame.scene.links.is_empty() || !frame.scene.sets.is_empty());
    for frame in frames.iter_mut().skip(first_in_detail.map_or(usize::MAX, |index| index + 1)) {
        frame.scene.hides_the_rest = true;
        frame.scene.needed |= if frame.scene.targets.is_empty() { step.conclusions() } else { frame.scene.targets };
    }
    close_up(frames, step, words.board);
    for Frame { scene, .. } in frames {
        // A supposition that has been refuted is no longer a start, though the end of a chain stays an end.
        let refuted = scene.highlighted(Highlight::Eliminated).cells() - scene.highlighted(Highlight::OneOf).cells();
        let starts = scene.roles.iter_mut().filter(|(cell, role)| **role == Role::Start && refuted.contains(**cell));
        starts.for_each(|(_, role)| *role = Role::Target);
        let shown = scene.needed | scene.highlights.keys().copied().collect();
        scene.hides_the_rest &= !words.board.candidates().is_subset(&shown);
        name_regions(scene, words);
    }
}

/// Some proofs have no links, and still need only a few cells: a subset, a single, a deadly pattern.
fn close_up(frames: &mut [Frame], step: &Step, board: &Board) {
    let is_a_subset = matches!(step.proof, Proof::NakedSubset(_) | Proof::HiddenSubset(_));
    let is_a_single = matches!(step.technique, Technique::NakedSingle | Technique::FullHouse);
    for Frame { scene, .. } in frames.iter_mut().skip(usize::from(!is_a_single)) {
        let is_deadly = !scene.framed.is_empty() && scene.digit.is_none();
        if !(is_a_subset || is_a_single || is_deadly) {
            continue;
        }
        (scene.hides_the_rest, scene.is_a_close_up) = (true, true);
        if is_a_single {
            // Its evidence is the placed digits.
            let shaded = board.layout().cells_of_all(scene.regions) - board.open();
            let counted = if step.technique == Technique::FullHouse { shaded } else { CellSet::EMPTY };
            scene.needed |= step.place | CandidateSet::in_cells(counted);
        } else if scene.what_if.is_empty() {
            let shaded =
                if scene.links.is_empty() { board.layout().cells_of_all(scene.regions) } else { CellSet::EMPTY };
            scene.needed |= step.conclusions() | board.candidates_in(shaded);
        } else {
            // An imagined solution has no candidates.
            (scene.needed, scene.targets) = Default::default();
            scene.roles.retain(|_, role| *role != Role::Target);
        }
    }
}

/// Gives the legend what it needs to explain the shaded regions.
pub fn name_regions(scene: &mut Scene, words: Words<'_>) {
    scene.band_names = [scene.base, scene.cover].map(|regions| words.regions(regions));
    scene.has_diagonals = words.board.layout().variant().diagonal;
    if !scene.regions.is_empty() {
        scene.regions_name.get_or_insert_with(|| words.regions(scene.regions));
    }
}

/// Gives each frame the links that are to come, and the outlook.
pub fn plan_links(frames: &mut [Frame]) {
    let outlook = Outlook::of(frames);
    // Backwards, so that each run of frames that only add links knows the links of its last.
    let mut all: Vec<Link> = Vec::new();
    for Frame { scene, .. } in frames.iter_mut().rev() {
        let needs_room = |link: &&Link| link.kind != LinkKind::Sight || link.is_inside_a_cell();
        let own: Vec<Link> = scene.links.iter().filter(needs_room).copied().collect();
        let is_among = |links: &[Link], link: &Link| links.iter().any(|other| other.is_same_line(link));
        if !own.iter().all(|link| is_among(&all, link)) {
            all.clone_from(&own);
        }
        scene.upcoming = all.iter().filter(|link| !is_among(&own, link)).copied().collect();
        // The lines of a fork come and go, so no room is kept for them.
        if all.iter().any(|a| all.iter().any(|b| a != b && a.kind == b.kind && (a.from == b.from || a.to == b.to))) {
            scene.upcoming.retain(Link::is_inside_a_cell);
        }
        // Until something is supposed, a deadly pattern's cells are read side by side, so their digits stay in order.
        if !scene.framed.is_empty() && scene.premise.is_none() {
            scene.upcoming.clear();
        }
        scene.outlook.clone_from(&outlook);
    }
}

/// The ends of each link inside a cell, left to right as the chain runs through it.
fn linked_pairs(links: &[Link]) -> impl Iterator<Item = (Cell, [Digit; 2])> {
    links.iter().filter(|link| link.is_inside_a_cell() && link.kind != LinkKind::Pair).map(|inner| {
        let neighbours = links.iter().filter(|link| link.to == inner.from || link.from == inner.to);
        // A link along the row has to go round the other digit if that is in its way, and so counts double.
        let pull = |link: &Link| {
            let [from, to] = [link.from.cell, link.to.cell];
            to.column().cmp(&from.column()) as i32 * (1 + i32::from(from.row() == to.row()))
        };
        let eastward: i32 = neighbours.clone().map(pull).sum();
        let side = |link: &Link| (link.from.cell.row() + link.to.cell.row()).cmp(&(2 * inner.from.cell.row()));
        let pair = match eastward {
            1.. => [inner.from.digit, inner.to.digit],
            // Of two links that leave the same way, the longer has to pass the other's end, and does so on the right.
            0 => match neighbours.collect::<Vec<_>>()[..] {
                [a, b] if side(a) == side(b) => {
                    let longer = if a.passed().count() > b.passed().count() { a } else { b };
                    if longer.to == inner.from {
                        [inner.to.digit, inner.from.digit]
                    } else {
                        [inner.from.digit, inner.to.digit]
                    }
                }
                _ => inner.digits(),
            },
            _ => [inner.to.digit, inner.from.digit],
        };
        (inner.from.cell, pair)
    })
}
