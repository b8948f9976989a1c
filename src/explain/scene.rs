//! What one frame of a walk shows, in terms of the puzzle and not of any screen.

use std::collections::{BTreeMap, BTreeSet};

use super::Outlook;
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Layout, RegionSet};

/// What is being said about a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Highlight {
    /// Supposed or deduced true.
    On,
    /// Supposed or deduced false.
    Off,
    /// At least one of these is true: the two ends of a chain, or a group that is ON.
    OneOf,
    Eliminated,
    Placed,
    /// Part of the pattern, with nothing supposed about it yet.
    Pattern,
    /// What keeps a pattern from being the simple one: a fin, or a way out of a deadly pattern.
    Extra,
    /// A colour of a colouring. It does not mean true or false.
    Shade(Shade),
}

/// Blue and orange are the two sides of one cluster, pink and teal those of a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shade {
    Blue,
    Orange,
    Pink,
    Teal,
}

impl Shade {
    pub const ALL: [Self; 4] = [Self::Blue, Self::Orange, Self::Pink, Self::Teal];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Orange => "orange",
            Self::Pink => "pink",
            Self::Teal => "teal",
        }
    }
}

/// The part that a whole cell plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Where the chain or the supposition starts, and at its conclusion both ends; a pivot; a stem.
    Start,
    /// It loses a candidate.
    Target,
    /// It gets its digit.
    Solved,
    /// The proof rests on it.
    Pattern,
    /// It belongs to a lettered set: 0 is A, 1 is B, and so on.
    Set(u8),
    /// It is one of the cells of a pair, a triple or a quad.
    Subset,
    /// It holds a fin.
    Fin,
    /// It is one of the cells whose digits could be swapped for a second solution.
    Deadly,
    /// Where a supposition breaks the rules.
    Impossible,
}

impl Role {
    /// Sets take so many colours in turn.
    pub const SET_COLOURS: u8 = 6;

    /// Whether a cell keeps showing it beside the light blue of a candidate that it loses.
    pub const fn outlasts_a_cross(self) -> bool {
        matches!(self, Self::Start | Self::Set(_) | Self::Deadly)
    }

    /// The letter that names a set.
    pub const fn set_letter(number: u8) -> char {
        (b'A' + number % 26) as char
    }
}

/// The kinds of line between two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LinkKind {
    /// One of the two ends is true.
    Strong,
    /// A strong link that the argument only needs as a weak one. A setting draws it as weak.
    StrongAsWeak,
    /// The two ends are not both true.
    Weak,
    /// From a witness to the candidate that it rules out.
    Sight,
    /// Joins the candidates of a group into one node. It has no direction.
    Bond,
    /// Stands for a whole line of reasoning, from a supposition to what it has forced.
    Leads,
    /// Exactly one of the two ends is true. It has no direction.
    Pair,
}

/// A line from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub kind: LinkKind,
    /// Whether this frame speaks of it. Other links recede.
    pub is_current: bool,
}

impl Link {
    /// Whether the two join the same candidates, either way round.
    pub fn is_same_line(&self, other: &Self) -> bool {
        [[other.from, other.to], [other.to, other.from]].contains(&[self.from, self.to])
    }

    /// The digits of its ends, the lower first.
    pub fn digits(&self) -> [Digit; 2] {
        [self.from.digit.min(self.to.digit), self.from.digit.max(self.to.digit)]
    }

    pub fn is_inside_a_cell(&self) -> bool {
        self.from.cell == self.to.cell
    }

    /// The cells between its ends, if it runs along a row or a column.
    pub fn passed(&self) -> impl Iterator<Item = Cell> + use<> {
        let [first, last] = [self.from.cell.min(self.to.cell), self.from.cell.max(self.to.cell)];
        let is_in_line = first.row() == last.row() || first.column() == last.column();
        let step = if first.row() == last.row() { 1 } else { 9 };
        (first.index() + step..last.index()).step_by(step).filter(move |_| is_in_line).map(Cell::from_index)
    }
}

/// Everything that is drawn over the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub highlights: BTreeMap<Candidate, Highlight>,
    /// What the greens and reds follow from: `r4c3 is 7`.
    pub premise: Option<String>,
    /// The candidates that the premise is about.
    pub supposed: CandidateSet,
    /// What a highlight stands for here, in a few words, where the walk can say more than the legend would.
    pub meanings: BTreeMap<Highlight, String>,
    pub roles: BTreeMap<Cell, Role>,
    /// The same as `meanings`, for roles.
    pub role_meanings: BTreeMap<Role, String>,
    /// The same, for kinds of line.
    pub link_meanings: BTreeMap<LinkKind, String>,
    /// The cells of each lettered set. A cell that two sets share has one role, and both letters.
    pub sets: BTreeMap<u8, CellSet>,
    /// The order of a chain's cells: a, b, c and so on. The cells of a group share a letter.
    pub letters: BTreeMap<Cell, char>,
    /// A word or two for a cell, where it has room: `pivot`, `fin`.
    pub tags: BTreeMap<Cell, String>,
    /// The one digit that the pattern is about, if the others play no part.
    pub digit: Option<Digit>,
    /// Oldest first. A link keeps its place in later frames, so a router that takes them in order is steady.
    pub links: Vec<Link>,
    /// Cells that keep a frame round them, whatever role colours them.
    pub framed: CellSet,
    /// The regions that this frame speaks of.
    pub regions: RegionSet,
    /// Whether the rules are broken in them.
    pub is_broken: bool,
    /// Those of them in which it goes through a digit's places, so that all their candidates matter.
    pub counted: RegionSet,
    /// That digit, unless there are several.
    pub sought: Option<Digit>,
    /// The names of `regions`, for the legend.
    pub regions_name: Option<String>,
    /// The diagonals that are regions of this puzzle.
    pub diagonals: RegionSet,
    pub is_a_colouring: bool,
    /// A fish's base regions.
    pub base: RegionSet,
    /// A fish's cover regions.
    pub cover: RegionSet,
    /// The names of `base` and `cover`, for the legend.
    pub band_names: [String; 2],
    /// Digits shown in place of what their cells hold, as in "what if it were filled like this".
    pub what_if: BTreeMap<Cell, Digit>,
    /// What those cells held before a swap.
    pub before_swap: BTreeMap<Cell, Digit>,
    /// Whether a board that is short of room may hide the candidates that the frame has no use for.
    pub hides_the_rest: bool,
    /// Whether it is a frame of a walk, past the opening.
    pub is_under_way: bool,
    /// Whether the frame is about one step, so that even a board with room does better to hide them.
    pub is_a_close_up: bool,
    /// Unmarked candidates that the reader must see to check the words.
    pub needed: CandidateSet,
    /// The digit whose places are counted, in each open cell of their region that lacks it and plays no part.
    pub absent: CandidateSet,
    /// The candidates that the walk is going to remove.
    pub targets: CandidateSet,
    /// The links that the next frames add. A board keeps room for them, so that nothing moves when they come.
    pub upcoming: Vec<Link>,
    pub outlook: Outlook,
    /// Whether the chain is only the background to a verdict, so that its links and colours fade.
    pub fades_the_chain: bool,
    /// Whether a green fills its cell, as a digit that is written in does.
    pub writes_greens_in: bool,
    /// The cells of the sets that the step in hand leaves alone, whose colours fade.
    pub resting: CellSet,
    /// Painted candidates that are false in the case that the frame tries.
    pub struck: CandidateSet,
    /// Candidates that are taken off the board without a trace, unless they are marked.
    pub rubbed_out: CandidateSet,
    /// The marks of earlier steps, which fade so that the step in hand stands out.
    pub past: CandidateSet,
}

impl Scene {
    /// The meaning of a weak link that has no direction.
    pub const RIVALS: &str = "not both";
    /// The name of regions that stand in for lines of sight.
    pub const RULED_OUT_HERE: &str = "where they rule it out";

    /// The candidates that have this highlight.
    pub fn highlighted(&self, wanted: Highlight) -> CandidateSet {
        self.highlights.iter().filter(|(_, highlight)| **highlight == wanted).map(|(&candidate, _)| candidate).collect()
    }

    pub fn cells_with(&self, role: Role) -> CellSet {
        self.roles.iter().filter(|(_, own)| **own == role).map(|(&cell, _)| cell).collect()
    }

    /// The targets that are shown as such, which they are until they get a mark or their cell a digit.
    pub fn goal(&self) -> CandidateSet {
        let is_shown =
            |target: &Candidate| !self.what_if.contains_key(&target.cell) && !self.highlights.contains_key(target);
        self.targets.iter().filter(is_shown).collect()
    }

    /// The greens that fill their cells.
    pub fn written_in(&self) -> CandidateSet {
        if !(self.writes_greens_in && self.is_a_close_up) {
            return CandidateSet::EMPTY;
        }
        let greens = self.highlighted(Highlight::On);
        // One red has room beside it.
        let has_room = |green: &Candidate| {
            let mut others = self.highlights.iter().filter(|(other, _)| other.cell == green.cell && *other != green);
            others
                .next()
                .is_none_or(|(_, &mark)| mark == Highlight::Off && self.needed.digits_in(green.cell).len() <= 2)
                && others.next().is_none()
        };
        greens.iter().filter(has_room).collect()
    }

    /// The role whose colour a cell has when it loses a candidate. In a colouring, light blue would pass for paint, and
    /// a hidden subset would lose its shape under it.
    pub fn removal_role(&self) -> Role {
        let losers = self.highlighted(Highlight::Eliminated).cells();
        match self.is_a_colouring {
            true => Role::Pattern,
            false if losers.intersects(self.cells_with(Role::Subset)) => Role::Subset,
            false => Role::Target,
        }
    }

    /// The candidate with all those that bonds tie to it.
    pub fn group_of(&self, candidate: Candidate) -> CandidateSet {
        let bonds = self.links.iter().filter(|link| link.kind == LinkKind::Bond);
        let mut group = CandidateSet::only(candidate);
        for _ in bonds.clone() {
            let touching = bonds.clone().filter(|bond| group.contains(bond.from) || group.contains(bond.to));
            group |= touching.flat_map(|bond| [bond.from, bond.to]).collect::<CandidateSet>();
        }
        group
    }

    /// The candidates that each ring goes round. A group that has an outsider in its midst gets a ring for each member.
    pub fn rings(&self) -> Vec<CandidateSet> {
        let mut rings: Vec<CandidateSet> = Vec::new();
        let bonds = || self.links.iter().filter(|link| link.kind == LinkKind::Bond);
        for bond in bonds() {
            if rings.iter().any(|ring| ring.contains(bond.from)) {
                continue;
            }
            let group = self.group_of(bond.from);
            let mut passed = bonds().filter(|bond| group.contains(bond.from)).flat_map(Link::passed);
            if passed.any(|cell| self.highlights.contains_key(&Candidate { cell, ..bond.from })) {
                rings.extend(group.iter().map(CandidateSet::only));
            } else {
                rings.push(group);
            }
        }
        rings
    }

    /// Whether an earlier cell of the same ring has this cell's letter. A ring needs it only once.
    pub fn repeats_a_letter(&self, cell: Cell) -> bool {
        let Some(letter) = self.letters.get(&cell) else { return false };
        let has_it = |own: Cell| own < cell && self.letters.get(&own) == Some(letter);
        self.rings().iter().map(|ring| ring.cells()).any(|cells| cells.contains(cell) && cells.iter().any(has_it))
    }

    /// The links that are drawn, and those that are to come.
    pub fn planned_links(&self) -> impl Iterator<Item = &Link> + Clone {
        self.links.iter().chain(&self.upcoming)
    }

    /// The cells that have a role, a mark or a target, or that a link touches now or later.
    pub fn cells_in_play(&self) -> CellSet {
        let ends = self.planned_links().flat_map(|link| [link.from, link.to]);
        let marked = self.highlights.keys().copied().chain(ends).chain(self.targets.iter());
        marked.map(|candidate| candidate.cell).chain(self.roles.keys().copied()).collect()
    }

    /// The current links that rest on a digit having just so many places.
    pub fn counting_links(&self) -> impl Iterator<Item = &Link> {
        let counts = |link: &&Link| link.is_current && matches!(link.kind, LinkKind::Strong | LinkKind::Pair);
        self.links.iter().filter(counts).filter(|link| !link.is_inside_a_cell())
    }

    /// The cells of the regions in which the frame counts a digit's places.
    pub fn counted_cells(&self, layout: &Layout) -> CellSet {
        let ends = |link: &Link| [link.from.cell, link.to.cell].into_iter().collect();
        let of_links =
            self.counting_links().fold(RegionSet::EMPTY, |all, link| all | layout.regions_holding(ends(link)));
        layout.cells_of_all(self.regions & (of_links | self.counted))
    }

    /// The cells of a counted region that need not list their candidates, as a mark or a note says enough.
    pub fn accounted_for(&self) -> CellSet {
        let ends = self.links.iter().filter(|link| link.is_current).flat_map(|link| [link.from, link.to]);
        let ends = ends.fold(CandidateSet::EMPTY, |all, end| all | self.group_of(end));
        let marked =
            self.highlights.iter().filter(|&(one, &mark)| mark == Highlight::On || Some(one.digit) == self.sought);
        (ends | self.absent | marked.map(|(&one, _)| one).collect()).cells()
    }

    /// The diagonals that lose their colour, as the frame does not speak of them.
    pub fn idle_diagonals(&self) -> RegionSet {
        if self.is_under_way { self.diagonals - self.regions - self.base - self.cover } else { RegionSet::EMPTY }
    }

    /// The colour of a cell in a colouring of one digit, where the whole cell can wear it.
    pub fn shade_of(&self, cell: Cell) -> Option<Shade> {
        let candidate = Candidate::new(cell, self.digit?);
        match self.highlights.get(&candidate) {
            Some(&Highlight::Shade(shade)) if !self.past.contains(candidate) => Some(shade),
            _ => None,
        }
    }

    /// Whether a candidate's mark is only the background to what the frame says.
    pub fn is_faded(&self, candidate: Candidate) -> bool {
        let is_of_the_chain = |mark: &Highlight| matches!(mark, Highlight::On | Highlight::Off | Highlight::Pattern);
        self.past.contains(candidate)
            || (self.fades_the_chain && self.highlights.get(&candidate).is_some_and(is_of_the_chain))
    }

    /// A verdict by itself: the ends, what they rule out, and the cells that the pattern is named for.
    pub fn without_the_chain(&self) -> Self {
        let mut scene = Self { upcoming: Vec::new(), letters: BTreeMap::new(), base: RegionSet::EMPTY, ..self.clone() };
        scene.links.retain(|link| link.is_current);
        scene.highlights.retain(|&candidate, mark| !self.is_faded(candidate) || matches!(mark, Highlight::Shade(_)));
        let marked: CellSet = scene.highlights.keys().map(|candidate| candidate.cell).collect();
        scene.sets.retain(|_, cells| cells.intersects(marked));
        let sets = &scene.sets;
        scene.roles.retain(|_, role| !matches!(role, Role::Set(number) if !sets.contains_key(number)));
        scene.roles.retain(|&cell, role| marked.contains(cell) || !matches!(role, Role::Pattern | Role::Fin));
        scene
    }

    /// Whether the tags of these cells say all that the tags do. A `twin` without its `bridge` would mislead.
    pub fn are_tags_told_by(&self, cells: CellSet) -> bool {
        self.tags.values().all(|words| cells.iter().any(|cell| self.tags.get(&cell) == Some(words)))
    }

    /// Whether a link is part of a net's trail. Where there is no room for that, letters give the order.
    pub fn is_of_a_trail(&self, link: &Link) -> bool {
        !link.is_current && link.kind == LinkKind::Leads && !self.letters.is_empty()
    }

    /// Whether the links that are not current recede. They do behind a current one, and behind a step inside a set.
    pub fn has_lead(&self) -> bool {
        self.links.iter().any(|link| link.is_current && link.kind != LinkKind::Sight) || !self.past.is_empty()
    }

    /// The role that colours a cell. A cell that the walk has left behind loses its grey or its light blue.
    pub fn shown_role(&self, cell: Cell) -> Option<Role> {
        let mut marks = self.highlights.keys().filter(|marked| marked.cell == cell).peekable();
        let is_past = marks.peek().is_some() && marks.all(|&marked| self.past.contains(marked));
        self.roles
            .get(&cell)
            .copied()
            .filter(|role| !is_past || !(*role == Role::Pattern || (*role == Role::Target && self.premise.is_none())))
    }

    /// Whether a link fades along with the marks of earlier steps.
    pub fn is_earlier(&self, link: Link) -> bool {
        !link.is_current && (self.fades_the_chain || !self.past.is_empty())
    }

    pub fn is_link_end(&self, candidate: Candidate) -> bool {
        self.planned_links().any(|link| link.from == candidate || link.to == candidate)
    }

    /// Whether a link ends in an arrowhead. A line of sight that only passes through another witness does not.
    pub fn has_arrowhead(&self, link: Link) -> bool {
        match link.kind {
            LinkKind::Bond | LinkKind::Pair => false,
            LinkKind::Leads => true,
            // Behind a verdict, a chain ties its two ends together and runs neither way.
            _ if self.is_earlier(link) && (self.fades_the_chain || self.premise.is_none()) => false,
            // Two rivals exclude each other.
            LinkKind::Weak if self.link_meanings.get(&LinkKind::Weak).is_some_and(|words| words == Self::RIVALS) => {
                false
            }
            LinkKind::Sight => {
                self.highlights.get(&link.to) == Some(&Highlight::Eliminated)
                    || !self.links.iter().any(|other| other.kind == LinkKind::Sight && other.from == link.to)
            }
            // The links of a colouring work both ways.
            _ => !matches!(self.highlights.get(&link.to), Some(Highlight::Shade(_))),
        }
    }

    /// The letters of the sets that a cell is shown to be in.
    pub fn set_letters(&self, cell: Cell) -> Vec<char> {
        let Some(&role) = self.roles.get(&cell) else { return Vec::new() };
        let mut numbers: BTreeSet<u8> =
            self.sets.iter().filter(|(_, cells)| cells.contains(cell)).map(|(&number, _)| number).collect();
        if let Role::Set(number) = role {
            numbers.insert(number);
        }
        numbers.into_iter().map(Role::set_letter).collect()
    }
}
