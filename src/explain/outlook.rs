//! What the frames of a walk show between them. A board sets its cells out for all of that, so that nothing moves.

use std::collections::BTreeMap;

use super::{Frame, Highlight, Link, LinkKind, Role, Scene};
use crate::grid::{Board, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::sort;

/// A longer walk is set out afresh after so many frames, as it would use every candidate in the end.
const MOST_FRAMES: usize = 45;
/// The most cells with a link inside them that leave a small board room to spare.
const MOST_WITH_ROOM: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    /// False for a scene that is no frame of a walk.
    pub is_known: bool,
    /// The candidates that are crossed out, struck, placed or "one of these".
    pub signed: CandidateSet,
    /// The candidates that are marked, linked or aimed at.
    pub marked: CandidateSet,
    /// Those, and the others of their cells that the reader has to see.
    pub used: CandidateSet,
    /// The only cells that ever show candidates, if every frame hides the rest.
    pub shown: Option<CellSet>,
    /// Each line once, in the order in which they first come.
    pub links: Vec<Link>,
    /// The cells that have a chain's letter or a set's.
    pub lettered: CellSet,
    pub in_sets: CellSet,

    /// The cells that get a note such as `no 5`.
    pub noted: CellSet,
    /// The cells that lose a candidate.
    pub aimed: CellSet,
    pub fins: CellSet,
    /// The length of each cell's longest tag.
    pub tags: BTreeMap<Cell, usize>,
    /// The cells whose digits are counted or compared, and so stay in their order.
    pub counted: CellSet,
    /// Those of them that belong to a set, a subset or a deadly pattern.
    pub listed: CellSet,
    /// The cells that a link passes on its way along their column.
    pub passed: CellSet,
    /// The cells that a link reaches from the next one above or below.
    pub dropped_to: CellSet,
    /// The two digits that are linked inside a cell, left to right.
    pub linked_pairs: BTreeMap<Cell, [Digit; 2]>,
    pub is_of_one_digit: bool,
    /// Whether it shows a fish, whose candidates are read along their lines.
    pub has_bands: bool,
    /// Whether a frame asks the reader to look at every open cell.
    pub is_a_survey: bool,
    /// The cells that need more room than the rest: all that are marked, unless the marks have enough as it is.
    pub cramped: CellSet,
    /// Those of them that need most.
    pub knotted: CellSet,
    /// Whether the marks and links are those of one frame alone.
    pub is_of_one_step: bool,
    /// The greens that then fill their cells.
    pub filled: CandidateSet,
}

/// Gives each frame its outlook.
pub fn share(frames: &mut [Frame], board: &Board) {
    // Once the whole grid has been looked at, the cases that follow are set out like any others.
    let survey = frames.iter().rposition(|frame| frame.scene.needed.cells() == board.open()).map_or(0, |last| last + 1);
    let (opening, rest) = frames.split_at_mut(survey);
    let has_cases = !opening.is_empty() && rest.iter().any(|frame| frame.scene.premise.is_some());
    if has_cases {
        [opening, rest].into_iter().for_each(|part| share_among(part, board))
    } else {
        share_among(frames, board)
    }
}

fn share_among(frames: &mut [Frame], board: &Board) {
    let whole = Outlook::of(&scenes(frames), board);
    if frames.iter().any(|frame| frame.scene.writes_greens_in) {
        // A net's greens hold still anyway, and its other marks last for one step.
        for Frame { scene, .. } in frames {
            let Outlook { marked, used, links, noted, .. } = Outlook::of(&[scene], board);
            let filled = scene.written_in();
            scene.outlook = Outlook { marked, used, links, noted, filled, is_of_one_step: true, ..whole.clone() };
        }
        return;
    }
    for part in frames.chunks_mut(frames.len().div_ceil(frames.len().div_ceil(MOST_FRAMES))) {
        let Outlook { marked, used, links, cramped, knotted, .. } = Outlook::of(&scenes(part), board);
        let outlook = Outlook { marked, used, links, cramped, knotted, ..whole.clone() };
        part.iter_mut().for_each(|frame| frame.scene.outlook.clone_from(&outlook));
    }

    // A BUG's pairs close up once its extras are gone.
    for scene in frames.iter_mut().map(|frame| &mut frame.scene).filter(|_| whole.is_a_survey) {
        scene.outlook.used -= scene.rubbed_out;
        scene.outlook.marked -= scene.rubbed_out;
    }
}

fn scenes(frames: &[Frame]) -> Vec<&Scene> {
    frames.iter().map(|frame| &frame.scene).collect()
}

impl Outlook {
    pub fn of(scenes: &[&Scene], board: &Board) -> Self {
        let mut outlook = Self { is_known: true, is_of_one_digit: true, ..Self::default() };
        scenes.iter().for_each(|scene| outlook.add(scene));
        let is_thinned = scenes.iter().all(|scene| scene.hides_the_rest);
        outlook.shown = is_thinned.then(|| (outlook.used | outlook.marked).cells() & board.open());
        outlook.used &= CandidateSet::in_cells(outlook.marked.cells()) & *board.candidates();
        outlook.used |= outlook.marked;
        outlook.is_a_survey = scenes.iter().any(|scene| scene.needed.cells() == board.open());
        outlook.counted |= if outlook.is_a_survey { board.open() } else { CellSet::EMPTY };
        // The frame that has most of a cell's links knows best, and of those the first.
        let mut fullest: Vec<&Scene> = scenes.iter().copied().rev().collect();
        sort::by_key(&mut fullest, |scene| (!scene.fades_the_chain, scene.links.len()));
        fullest.into_iter().for_each(|scene| outlook.linked_pairs.extend(linked_pairs(&scene.links)));
        // Cells with the same two digits are compared with each other, so all have them in the same order.
        let mut pairs = outlook.links.iter().filter(|link| link.is_inside_a_cell()).map(Link::digits);
        if outlook.linked_pairs.len() > 2 && pairs.next().is_some_and(|first| pairs.all(|pair| pair == first)) {
            outlook.counted |= outlook.linked_pairs.keys().copied().collect();
        }
        // An uneven grid would bend a diagonal.
        let has_diagonal =
            scenes.iter().any(|scene| !(scene.diagonals & (scene.regions | scene.base | scene.cover)).is_empty());
        outlook.cramped = if has_diagonal { CellSet::EMPTY } else { outlook.cramped_cells() };
        outlook.knotted = outlook.cramped & outlook.knotted_cells();
        outlook
    }

    fn add(&mut self, scene: &Scene) {
        let in_sets = scene.sets.values().fold(CellSet::EMPTY, |all, &cells| all | cells);
        for mark in [Highlight::OneOf, Highlight::Eliminated, Highlight::Placed] {
            self.signed |= scene.highlighted(mark);
        }
        self.signed |= scene.struck;
        let ends = scene.links.iter().flat_map(|link| [link.from, link.to]);
        let marked = scene.targets | scene.highlights.keys().copied().chain(ends).collect();
        let whole = in_sets | scene.framed | scene.cells_with(Role::Deadly);
        self.marked |= marked;
        self.used |= scene.needed | CandidateSet::in_cells(whole);
        for &link in scene.links.iter().filter(|link| link.kind != LinkKind::Leads) {
            let link = Link { is_current: false, ..link };
            match self.links.iter_mut().find(|earlier| earlier.is_same_line(&link)) {
                // An outline needs less room than the step that follows it.
                Some(earlier) if earlier.kind == LinkKind::Pair => *earlier = link,
                Some(_) => {}
                None => self.links.push(link),
            }
        }
        self.in_sets |= in_sets;

        self.noted |= scene.absent.cells();
        self.aimed |= (scene.targets | scene.highlighted(Highlight::Eliminated)).cells();
        self.fins |= scene.cells_with(Role::Fin);
        self.lettered |= in_sets | scene.letters.keys().copied().collect();
        let upright = scene.links.iter().filter(|link| link.from.cell.column() == link.to.cell.column());
        self.passed |= upright.clone().flat_map(Link::passed).collect();
        let drops = upright.filter(|link| link.kind != LinkKind::Bond && link.from.cell.steps_to(link.to.cell) == 1);
        self.dropped_to |= drops.map(|link| link.to.cell).collect();
        for (&cell, words) in &scene.tags {
            self.tags.entry(cell).and_modify(|length| *length = words.len().max(*length)).or_insert(words.len());
        }
        // In a net, that colour is a side argument's.
        let subset = if scene.writes_greens_in { CellSet::EMPTY } else { scene.cells_with(Role::Subset) };
        let in_large_sets =
            scene.sets.values().filter(|set| set.is_several()).fold(CellSet::EMPTY, |all, &cells| all | cells);
        self.listed |= in_large_sets | subset | scene.framed;
        self.counted |= self.listed | crowded_cells(scene);
        self.has_bands |= !(scene.base | scene.cover).is_empty();
        self.is_of_one_digit &= scene.digit.is_some();
    }

    /// The cells that keep their candidates in their usual slots, as they are compared with others.
    pub const fn compared(&self) -> CellSet {
        if self.is_of_one_step { CellSet::EMPTY } else { self.counted }
    }

    /// Whether flat cells may have room for wide marks. They have none if their digits are counted, or their chain is long.
    pub fn allows_wide_marks(&self) -> bool {
        let is_of_chains = self.listed.is_empty() && !self.linked_pairs.is_empty() && !self.is_of_one_step;
        (self.counted.is_empty() || is_of_chains) && !self.is_long()
    }

    /// Whether its chain has so many cells that its links need all the room there is.
    fn is_long(&self) -> bool {
        self.linked_pairs.len() > MOST_WITH_ROOM
    }

    fn cramped_cells(&self) -> CellSet {
        let is_full = |cell: Cell| self.marked.digits_in(cell).len() > 2 || self.signed.digits_in(cell).is_several();
        // An X-Wing is known by its shape.
        let is_busy = self.links.iter().any(|link| link.kind != LinkKind::Pair)
            && (!self.has_bands || !self.fins.is_empty())
            || !self.in_sets.is_empty()
            || self.marked.cells().iter().any(is_full);
        if is_busy && !self.is_a_survey { self.marked.cells() | self.in_sets } else { CellSet::EMPTY }
    }

    /// The cells that have a link inside them, many marks, or one that must be read among a set's other digits.
    fn knotted_cells(&self) -> CellSet {
        let inner = self.links.iter().filter(|link| link.is_inside_a_cell()).map(|link| link.from.cell);
        let crowded = self.marked.cells().iter().filter(|&cell| self.marked.digits_in(cell).len() > 2);
        inner.chain(crowded).collect::<CellSet>() | (self.in_sets & self.marked.cells())
    }

    /// The cell in which all nine digits are checked off, as for a naked single.
    pub fn tally(&self) -> Option<Cell> {
        self.marked.cells().single().filter(|&cell| self.marked.digits_in(cell) == DigitSet::ALL)
    }

    /// The candidates that belong to a group.
    pub fn bonded(&self) -> CandidateSet {
        self.links.iter().filter(|link| link.kind == LinkKind::Bond).flat_map(|link| [link.from, link.to]).collect()
    }

    /// The pairs of digits that links join inside the cell.
    pub fn inner_links(&self, cell: Cell) -> impl Iterator<Item = [Digit; 2]> + Clone {
        self.links.iter().filter(move |link| link.is_inside_a_cell() && link.from.cell == cell).map(Link::digits)
    }
}

/// The cells in which a frame marks more than a pair of candidates.
fn crowded_cells(scene: &Scene) -> CellSet {
    let marked: Vec<Cell> = scene.highlights.keys().map(|candidate| candidate.cell).collect();
    marked.iter().copied().filter(|cell| marked.iter().filter(|&other| other == cell).count() > 2).collect()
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
