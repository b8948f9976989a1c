//! The rules of a variant, as a list of regions.

use std::sync::{Arc, OnceLock};
use std::{array, fmt, str::FromStr};

use super::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Pieces, Region, RegionKind, RegionSet, folding};

/// The regions that a puzzle has besides rows, columns and boxes. It prints as `diagonal,windoku`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    pub diagonal: bool,
    pub windoku: bool,
}

impl Variant {
    pub const CLASSIC: Self = Self { diagonal: false, windoku: false };
    pub const DIAGONAL: Self = Self { diagonal: true, windoku: false };
    pub const WINDOKU: Self = Self { diagonal: false, windoku: true };
    pub const DIAGONAL_WINDOKU: Self = Self { diagonal: true, windoku: true };
}

/// A variant's name that is not known.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0:?} is not a variant: use classic, diagonal or windoku, joined by commas")]
pub struct UnknownVariant(String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, UnknownVariant> {
        text.split(',').try_fold(Self::CLASSIC, |variant, name| match name.trim().to_lowercase().as_str() {
            "classic" => Ok(variant),
            "diagonal" => Ok(Self { diagonal: true, ..variant }),
            "windoku" => Ok(Self { windoku: true, ..variant }),
            _ => Err(UnknownVariant(name.to_owned())),
        })
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match (self.diagonal, self.windoku) {
            (false, false) => "classic",
            (true, false) => "diagonal",
            (false, true) => "windoku",
            (true, true) => "diagonal,windoku",
        })
    }
}

/// The regions of a puzzle, and which cells see each other through them.
pub struct Layout {
    variant: Variant,
    jigsaw: Option<Pieces>,
    kinds: Vec<RegionKind>,
    cells: Vec<CellSet>,
    members: Vec<[Cell; 9]>,
    regions_of: [RegionSet; 81],
    peers: [CellSet; 81],
}

impl Layout {
    pub fn classic() -> Arc<Self> {
        Self::new(Variant::CLASSIC, None)
    }

    /// The layout of a variant, with jigsaw pieces in place of the boxes if they are given.
    pub fn new(variant: Variant, jigsaw: Option<Pieces>) -> Arc<Self> {
        static WITH_BOXES: [OnceLock<Arc<Layout>>; 4] = [const { OnceLock::new() }; 4];
        match jigsaw.filter(|pieces| *pieces != Pieces::boxes()) {
            Some(pieces) => Arc::new(Self::build(variant, Some(pieces))),
            None => WITH_BOXES[usize::from(variant.diagonal) + 2 * usize::from(variant.windoku)]
                .get_or_init(|| Arc::new(Self::build(variant, None)))
                .clone(),
        }
    }

    fn build(variant: Variant, jigsaw: Option<Pieces>) -> Self {
        let block = if jigsaw.is_some() { RegionKind::Piece } else { RegionKind::Box };
        let mut kinds: Vec<RegionKind> =
            [RegionKind::Row, RegionKind::Column, block].into_iter().flat_map(|kind| (0..9).map(kind)).collect();
        if variant.diagonal {
            kinds.extend([RegionKind::MainDiagonal, RegionKind::AntiDiagonal]);
        }
        if variant.windoku {
            kinds.extend((0..4).map(RegionKind::Window));
        }
        let pieces = jigsaw.unwrap_or_else(Pieces::boxes);
        let cells: Vec<CellSet> =
            kinds.iter().map(|&kind| Cell::all().filter(|&cell| holds(kind, &pieces, cell)).collect()).collect();
        let members = cells
            .iter()
            .map(|cells| {
                let mut members = [Cell::at(0, 0); 9];
                members.iter_mut().zip(cells.iter()).for_each(|(member, cell)| *member = cell);
                members
            })
            .collect();
        let regions_of: [RegionSet; 81] = array::from_fn(|index| {
            let all = (0..cells.len() as u8).map(Region);
            all.filter(|region| cells[region.index()].contains(Cell::from_index(index))).collect()
        });
        let peers = array::from_fn(|index| {
            let seen = regions_of[index].iter().fold(CellSet::EMPTY, |seen, region| seen | cells[region.index()]);
            seen.without(Cell::from_index(index))
        });
        Self { variant, jigsaw, kinds, cells, members, regions_of, peers }
    }

    pub const fn variant(&self) -> Variant {
        self.variant
    }

    pub const fn jigsaw(&self) -> Option<Pieces> {
        self.jigsaw
    }

    /// Rows, then columns, then boxes or pieces, then the variant's own regions.
    #[inline]
    pub fn regions(&self) -> impl DoubleEndedIterator<Item = Region> + Clone + use<> {
        (0..self.cells.len() as u8).map(Region)
    }

    /// The falling one first. Empty unless they are regions.
    pub fn diagonals(&self) -> RegionSet {
        self.regions()
            .filter(|&region| matches!(self.kind(region), RegionKind::MainDiagonal | RegionKind::AntiDiagonal))
            .collect()
    }

    #[inline]
    pub fn kind(&self, region: Region) -> RegionKind {
        self.kinds[region.index()]
    }

    #[inline]
    pub fn cells(&self, region: Region) -> CellSet {
        self.cells[region.index()]
    }

    /// The same cells in order, which is quicker to loop over.
    #[inline]
    pub fn members(&self, region: Region) -> &[Cell; 9] {
        &self.members[region.index()]
    }

    /// The cells of all these regions.
    pub fn cells_of_all(&self, regions: RegionSet) -> CellSet {
        regions.iter().fold(CellSet::EMPTY, |cells, region| cells | self.cells(region))
    }

    pub const fn regions_of(&self, cell: Cell) -> RegionSet {
        self.regions_of[cell.index()]
    }

    /// The regions that hold every one of the cells. None does for no cells.
    #[inline]
    pub fn regions_holding(&self, cells: CellSet) -> RegionSet {
        cells.iter().map(|cell| self.regions_of(cell)).reduce(|shared, regions| shared & regions).unwrap_or_default()
    }

    /// The regions that hold any of the cells.
    #[inline]
    pub fn regions_meeting(&self, cells: CellSet) -> RegionSet {
        cells.iter().fold(RegionSet::EMPTY, |regions, cell| regions | self.regions_of(cell))
    }

    /// Those of the cells that are the only one in some region. None if a region has none of them.
    #[inline]
    pub fn alone(&self, cells: CellSet) -> Option<CellSet> {
        let has_boxes = self.jigsaw.is_none();
        let unfolded = &self.cells[if has_boxes { 27 } else { 18 }..];
        unfolded.iter().try_fold(folding::alone(cells, has_boxes)?, |alone, &region| {
            let here = cells & region;
            (!here.is_empty()).then(|| alone | std::hint::select_unpredictable(here.is_several(), CellSet::EMPTY, here))
        })
    }

    /// Takes the digit of each of these cells, which have just one, from their peers.
    #[inline]
    pub fn clear_peers(&self, places: &mut CandidateSet, singles: CellSet) {
        for digit in DigitSet::matching(|digit| places[digit].intersects(singles)).iter() {
            (places[digit] & singles).iter().for_each(|cell| places[digit] -= self.peers(cell));
        }
    }

    /// The other cells that share a region with this one.
    pub const fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that see every one of these.
    #[inline]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |common, cell| common & self.peers(cell))
    }

    /// Whether two candidates cannot both be true, because they share a cell, or a digit and a region.
    pub fn sees(&self, a: Candidate, b: Candidate) -> bool {
        if a.digit == b.digit { self.peers(a.cell).contains(b.cell) } else { a.cell == b.cell }
    }

    /// Every candidate that sees this one.
    #[inline]
    pub fn seen_by(&self, candidate: Candidate) -> CandidateSet {
        let mut seen = CandidateSet::in_cells(CellSet::only(candidate.cell));
        seen[candidate.digit] = self.peers(candidate.cell);
        seen
    }
}

fn holds(kind: RegionKind, pieces: &Pieces, cell: Cell) -> bool {
    let row = cell.row() as u8;
    let column = cell.column() as u8;
    let is_across_window = |line: u8, window: u8| (1 + 4 * window..4 + 4 * window).contains(&line);
    match kind {
        RegionKind::Row(number) => row == number,
        RegionKind::Column(number) => column == number,
        RegionKind::Box(number) | RegionKind::Piece(number) => pieces.of(cell) == number,
        RegionKind::MainDiagonal => row == column,
        RegionKind::AntiDiagonal => row + column == 8,
        RegionKind::Window(number) => is_across_window(row, number / 2) && is_across_window(column, number % 2),
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        (self.variant, self.jigsaw) == (other.variant, other.jigsaw)
    }
}

impl Eq for Layout {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.variant)?;
        self.jigsaw.map_or(Ok(()), |pieces| write!(f, " {pieces}"))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn every_region_has_nine_cells() {
        let layout = Layout::new(Variant::DIAGONAL_WINDOKU, None);
        assert_eq!(layout.regions().count(), Region::MOST);
        assert!(layout.regions().all(|region| layout.cells(region).len() == 9));
    }

    #[test]
    fn cells_are_alone_as_counting_each_region_says() {
        let layouts = [Layout::classic(), Layout::new(Variant::DIAGONAL_WINDOKU, None), crate::generate::jigsaw(1)];
        let random = &mut rand_pcg::Pcg64::seed_from_u64(0);
        for layout in layouts.iter().cycle().take(600) {
            let cells: CellSet = Cell::all().filter(|_| random.random_ratio(1, 3)).collect();
            let parts = layout.regions().map(|region| cells & layout.cells(region));
            let alone = parts.clone().filter_map(CellSet::single).collect();
            assert_eq!(layout.alone(cells), parts.clone().all(|part| !part.is_empty()).then_some(alone));
        }
    }

    #[test]
    fn extra_regions_add_peers() {
        let peers = |variant, cell| Layout::new(variant, None).peers(Cell::parse(cell).unwrap()).len();
        assert_eq!(peers(Variant::CLASSIC, "r5c5"), 20);
        assert_eq!(peers(Variant::DIAGONAL, "r5c5"), 32);
        assert_eq!(peers(Variant::WINDOKU, "r4c4"), 24);
    }

    #[test]
    fn a_map_of_the_boxes_is_no_jigsaw() {
        assert_eq!(Layout::new(Variant::CLASSIC, Some(Pieces::boxes())), Layout::classic());
    }
}
