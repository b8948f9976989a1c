//! Builds a walk: change the scene, say a sentence, and repeat.

use std::collections::{BTreeMap, BTreeSet};

use super::words::{Words, sentence_case};
use super::{Frame, Highlight, Link, LinkKind, Recap, RecapKind, Role, Scene};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Digit, Notation, Region, RegionSet};
use crate::sort;
use crate::step::{Node, Step};

/// Letters for a chain's cells. `u` and `x` mean other things in a forum's grid.
const CHAIN_LETTERS: &str = "abcdefghijklmnopqrstvwyz";

/// Something that a walk explains when it first comes up, and from then on only uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    StrongLink,
    WeakLink,
    Group,
    /// That it does not matter which of a group is true.
    TrueGroup,
    /// What ALS stands for.
    SetName,

    /// Where a box is, or the rule of a variant's extra region.
    Region(Region),
    /// That earlier steps have removed candidates which no placed digit rules out, for the first time or a later one.
    EarlierRemovals(u8),
    /// The same, of one region.
    Removals(Region, Digit),
    Set(CellSet),
    /// A hidden set, a fish or a deadly pattern, by the cells that can meet its need.
    Pattern(CellSet),
}

/// The scene so far, and the frames that have been said.
pub struct Narrator<'a> {
    pub words: Words<'a>,
    pub board: &'a Board,
    pub scene: Scene,
    pub(super) frames: Vec<Frame>,
    /// The whole pattern, if the last frame shows something else.
    pub(super) whole: Option<Scene>,
    /// A supposition for which others will be put later. Only the chain's first link may follow from it.
    pub(super) stand_in: CandidateSet,
    /// The ends of the latest verdict.
    pub(super) ends: Vec<Node>,
    /// The sets that have letters, A first.
    sets: Vec<CellSet>,
    explained: BTreeSet<Idea>,
    /// Whether to say where each box is. A walk does, as it may be the reader's first.
    pub(super) locates_boxes: bool,
    /// The name of the side argument that has refuted each candidate.
    pub(super) refuted_by: BTreeMap<Candidate, String>,
    /// The letters that cells may still be given.
    free_letters: &'static str,
}

impl<'a> Narrator<'a> {
    pub fn new(board: &'a Board, notation: Notation) -> Self {
        Self {
            words: Words { board, notation },
            board,
            scene: Scene::default(),
            frames: Vec::new(),
            whole: None,
            stand_in: CandidateSet::EMPTY,
            ends: Vec::new(),
            sets: Vec::new(),
            explained: BTreeSet::new(),
            locates_boxes: false,
            refuted_by: BTreeMap::new(),
            free_letters: CHAIN_LETTERS,
        }
    }

    /// For telling of a step, whose sets then have the same letters wherever they are shown.
    pub fn of_step(board: &'a Board, step: &Step, notation: Notation) -> Self {
        Self { sets: step.proof.sets(), ..Self::new(board, notation) }
    }

    pub fn finish(self) -> Vec<Frame> {
        self.frames
    }

    /// True only the first time that it is asked about an idea.
    pub fn is_new(&mut self, idea: Idea) -> bool {
        self.explained.insert(idea)
    }

    pub fn has_explained(&self, idea: Idea) -> bool {
        self.explained.contains(&idea)
    }

    /// Highlights those of the candidates that are on the board.
    pub fn highlight(&mut self, candidates: CandidateSet, highlight: Highlight) {
        let present = candidates & *self.board.candidates();
        self.scene.highlights.extend(present.iter().map(|candidate| (candidate, highlight)));
    }

    /// Says in the legend what a highlight stands for.
    pub fn define(&mut self, highlight: Highlight, meaning: impl Into<String>) {
        self.scene.meanings.insert(highlight, meaning.into());
    }

    /// Says in the legend what a role stands for.
    pub fn define_role(&mut self, role: Role, meaning: impl Into<String>) {
        self.scene.role_meanings.insert(role, meaning.into());
    }

    /// Says in the legend what a kind of line stands for.
    pub fn define_link(&mut self, kind: LinkKind, meaning: impl Into<String>) {
        self.scene.link_meanings.insert(kind, meaning.into());
    }

    /// Marks the cells that the walk is going to remove candidates from.
    pub fn aim_at(&mut self, targets: CandidateSet) {
        self.set_role(targets.cells(), Role::Target);
        self.ring(targets);
    }

    /// Marks the candidates that the walk is going to remove, and leaves their cells' colours alone.
    pub fn ring(&mut self, targets: CandidateSet) {
        self.scene.targets = targets;
        let digit = targets.digits().single().filter(|_| targets.len() == 1);
        let which = digit.map_or_else(|| "these".to_owned(), |digit| format!("this {digit}"));
        self.define_role(Role::Target, format!("goal: remove {which}"));
    }

    /// Puts a word or two beside each of the cells.
    pub fn tag(&mut self, cells: CellSet, words: &str) {
        self.scene.tags.extend(cells.iter().map(|cell| (cell, words.to_owned())));
    }

    /// Takes the greens and reds back, for a frame that speaks of more than the case that they hold in.
    pub fn forget_case(&mut self) {
        let decided = self.scene.highlighted(Highlight::On) | self.scene.highlighted(Highlight::Off);
        self.highlight(decided, Highlight::Pattern);
        self.scene.premise = None;
    }

    /// Draws the links of all the cases again, without their colours.
    pub fn recall(&mut self, links: &[Link]) {
        for link in links {
            let ends: CandidateSet = [link.from, link.to].into_iter().collect();
            self.highlight(ends, Highlight::Pattern);
            self.set_role(ends.cells(), Role::Pattern);
            self.draw(link.from, link.to, link.kind);
        }
        self.scene.links.iter_mut().for_each(|link| link.is_current = false);
    }

    /// Colours a node. A group that is ON is only "one of these". A green that the new one rules out loses its colour.
    pub fn turn(&mut self, node: Node, on: bool) {
        match node.single() {
            _ if !on => self.highlight(node.candidates(), Highlight::Off),
            None => self.highlight(node.candidates(), Highlight::OneOf),
            Some(candidate) => {
                let clashing = self.scene.highlighted(Highlight::On) & self.board.layout().seen_by(candidate);
                self.highlight(clashing, Highlight::Pattern);
                self.highlight(node.candidates(), Highlight::On);
            }
        }
    }

    /// Shows a node in its colour, as one unit.
    pub fn show(&mut self, node: Node, on: bool) {
        self.turn(node, on);
        self.bond(node);
        self.set_role(node.cells, Role::Pattern);
    }

    /// Highlights every candidate of the cells as part of the pattern.
    pub fn show_cells(&mut self, cells: CellSet) {
        self.highlight(self.board.candidates_in(cells), Highlight::Pattern);
        self.set_role(cells, Role::Pattern);
    }

    /// Gives the cells a role, unless they have one that says more.
    pub fn set_role(&mut self, cells: CellSet, role: Role) {
        for cell in cells.iter() {
            let current = self.scene.roles.entry(cell).or_insert(role);
            let says_more = match role {
                Role::Pattern => false,
                Role::Target => *current == Role::Pattern,
                Role::Solved | Role::Impossible => true,
                Role::Start | Role::Set(_) | Role::Subset | Role::Fin | Role::Deadly => {
                    matches!(current, Role::Pattern | Role::Target)
                }
            };
            if says_more {
                *current = role;
            }
        }
    }

    pub fn eliminate(&mut self, candidates: CandidateSet) {
        self.highlight(candidates, Highlight::Eliminated);
        self.set_role(candidates.cells(), Role::Target);
    }

    pub fn place(&mut self, candidates: CandidateSet) {
        self.highlight(candidates, Highlight::Placed);
        self.set_role(candidates.cells(), Role::Solved);
    }

    /// Letters a set on the board, and returns its letter. A set that is new gets the next one.
    pub fn letter_set(&mut self, cells: CellSet) -> char {
        if !self.sets.contains(&cells) {
            self.sets.push(cells);
        }
        let number = self.sets.iter().take_while(|&&set| set != cells).count() as u8;
        self.scene.roles.extend(cells.iter().map(|cell| (cell, Role::Set(number))));
        self.scene.sets.insert(number, cells);
        self.scene.letters.retain(|&cell, _| !cells.contains(cell));
        Role::set_letter(number)
    }

    /// Whether the cells are one of the sets that go by a letter.
    pub fn is_set(&self, cells: CellSet) -> bool {
        self.sets.contains(&cells)
    }

    /// Letters all the sets. Where they overlap the smaller gives its colour, so that none vanishes inside another.
    pub fn letter_sets(&mut self) {
        let mut sets = self.sets.clone();
        sort::by_key(&mut sets, |cells| std::cmp::Reverse(cells.len()));
        sets.into_iter().for_each(|cells| _ = self.letter_set(cells));
    }

    /// Gives the next letter of the chain to those of the cells that have none, and returns the letter that they go by.
    pub fn letter(&mut self, cells: CellSet) -> Option<char> {
        let letter_of = |scene: &Scene, cell| match scene.roles.get(&cell) {
            Some(&Role::Set(number)) => Some(Role::set_letter(number)),
            _ => scene.letters.get(&cell).copied(),
        };
        // A set that is yet to be lettered will take its cells' letters away.
        if cells
            .iter()
            .any(|cell| letter_of(&self.scene, cell).is_none() && self.sets.iter().any(|set| set.contains(cell)))
        {
            return None;
        }
        let fresh: CellSet = cells.iter().filter(|&cell| letter_of(&self.scene, cell).is_none()).collect();
        if fresh.is_empty() {
            return letter_of(&self.scene, cells.first()?);
        }
        let latest = self.scene.letters.values().max().copied();
        let next = self.free_letters.chars().find(|&letter| Some(letter) > latest)?;
        self.scene.letters.extend(fresh.iter().map(|cell| (cell, next)));
        Some(next)
    }

    /// For steps that have no order worth showing.
    pub fn skip_letters(&mut self) {
        self.free_letters = "";
    }

    /// Shades regions, for the next frame only.
    pub fn shade(&mut self, regions: impl IntoIterator<Item = Region>) {
        regions.into_iter().for_each(|region| self.scene.regions.insert(region));
    }

    /// Shades a region in which the next frame goes through a digit's places.
    pub fn count_places(&mut self, region: Region, digit: Digit) {
        self.shade([region]);
        self.scene.counted = RegionSet::only(region);
        self.scene.sought = Some(digit);
    }

    /// Draws a line, or brings one that is already there to the fore. A sight line lasts for one frame.
    pub fn draw(&mut self, from: Candidate, to: Candidate, kind: LinkKind) {
        let is_same = |link: &&mut Link| [link.from, link.to] == [from, to] || [link.from, link.to] == [to, from];
        match self.scene.links.iter_mut().find(is_same) {
            Some(link) => link.is_current = true,
            None if from != to => self.scene.links.push(Link { from, to, kind, is_current: true }),
            None => {}
        }
    }

    /// Draws a link between the nearest candidates of two nodes, in different cells if it can.
    pub fn join(&mut self, from: Node, to: Node, kind: LinkKind) {
        let pairs = from.cells.iter().flat_map(|a| to.cells.iter().map(move |b| (a, b)));
        if let Some((a, b)) = pairs.min_by_key(|&(a, b)| (a == b, a.steps_to(b))) {
            self.draw(Candidate::new(a, from.digit), Candidate::new(b, to.digit), kind);
        }
    }

    /// Ties a group's candidates together as one node.
    pub fn bond(&mut self, node: Node) {
        let members = node.candidates().iter();
        members.clone().zip(members.skip(1)).for_each(|(a, b)| self.draw(a, b, LinkKind::Bond));
    }

    /// Whether a group's candidates are tied together in the scene.
    pub(super) fn is_bonded(&self, node: Node) -> bool {
        let bonds = self.scene.links.iter().filter(|link| link.kind == LinkKind::Bond);
        node.candidates().is_subset(&bonds.flat_map(|link| [link.from, link.to]).collect())
    }

    /// Ends a frame. Text that is too long for one runs on into further frames with the same scene.
    pub fn say(&mut self, text: impl AsRef<str>) -> &mut Self {
        let text = self.with_rules(sentence_case(text.as_ref()));
        let text = self.with_box_positions(&text);
        for text in split(&text) {
            self.frames.push(Frame { text, scene: self.scene.clone(), ..Frame::default() });
        }
        self.scene.regions = RegionSet::EMPTY;
        if std::mem::take(&mut self.scene.is_broken) {
            self.scene.regions_name = None;
        }

        self.scene.links.retain(|link| link.kind != LinkKind::Sight);
        self.scene.links.iter_mut().for_each(|link| link.is_current = false);
        self
    }

    /// Ends a frame whose text says that its colours cannot all hold.
    pub fn say_impossible(&mut self, text: impl AsRef<str>) -> &mut Self {
        let first = self.frames.len();
        self.say(text);
        self.frames[first..].iter_mut().for_each(|frame| frame.is_contradiction = true);
        self
    }

    /// Adds a remark that the proof does not need, such as a name, to the last frame.
    pub fn add_if_it_fits(&mut self, remark: &str) {
        let fits = |frame: &&mut Frame| frame.text.chars().count() + remark.chars().count() < Frame::LONGEST;
        if let Some(frame) = self.frames.last_mut().filter(fits).filter(|_| !remark.is_empty()) {
            frame.text = format!("{} {remark}", frame.text);
        }
    }

    /// Sums up the last frame in a few words.
    pub fn recap(&mut self, kind: RecapKind, text: impl AsRef<str>) {
        self.recap_at(None, kind, text);
        // The list has a line for each letter on the board, and the first is the supposition's.
        let first = self.scene.letters.values().max().copied().filter(|&latest| CHAIN_LETTERS.starts_with(latest));
        let start = first.filter(|_| kind == RecapKind::Supposition);
        if let Some(((letter, premise), frame)) = start.zip(self.scene.premise.as_ref()).zip(self.frames.last_mut()) {
            frame.recaps.push(Recap { letter: Some(letter), kind: RecapKind::Plain, text: sentence_case(premise) });
        }
    }

    /// The same, under the letter of the cell or set that the frame has reached.
    pub fn recap_at(&mut self, letter: Option<char>, kind: RecapKind, text: impl AsRef<str>) {
        if let Some(frame) = self.frames.last_mut() {
            frame.recaps = vec![Recap { letter, kind, text: sentence_case(text.as_ref()) }];
        }
    }

    /// Lists a step that the last frame took before the one that sums it up.
    pub fn recap_before(&mut self, letter: Option<char>, kind: RecapKind, text: impl AsRef<str>) {
        if let Some(frame) = self.frames.last_mut() {
            frame.recaps.insert(0, Recap { letter, kind, text: sentence_case(text.as_ref()) });
        }
    }

    /// Lists what follows from the line that sums the last frame up.
    pub fn recap_after(&mut self, kind: RecapKind, text: impl AsRef<str>) {
        if let Some(frame) = self.frames.last_mut() {
            frame.recaps.push(Recap { letter: None, kind, text: sentence_case(text.as_ref()) });
        }
    }

    /// Lists the lettered greens again, after lines that have pushed them out of view.
    pub fn recap_greens(&mut self) {
        let greens = self.scene.highlighted(Highlight::On);
        let mut steps: Vec<(char, Candidate)> =
            greens.iter().filter_map(|green| Some((*self.scene.letters.get(&green.cell)?, green))).collect();
        sort::by_key(&mut steps, |&(letter, _)| letter);
        let line = |(letter, green)| Recap {
            letter: Some(letter),
            kind: RecapKind::Plain,
            text: self.words.on(Node::of(green)),
        };
        let lines: Vec<Recap> = steps.into_iter().map(line).collect();
        self.frames.last_mut().into_iter().for_each(|frame| frame.recaps.extend_from_slice(&lines));
    }

    /// Tells one case, and then puts the scene back as it was.
    pub fn aside(&mut self, tell: impl FnOnce(&mut Self)) {
        let before = self.scene.clone();
        tell(self);
        self.scene = before;
    }
}

/// Breaks between sentences where it can, and else between words.
fn split(text: &str) -> Vec<String> {
    let mut parts = Vec::new();
    let mut rest = text.trim();
    while let Some((limit, _)) = rest.char_indices().nth(Frame::LONGEST) {
        let end = [". ", "; ", ", ", " "].iter().find_map(|gap| rest[..limit].rfind(gap)).map_or(limit, |gap| gap + 1);
        parts.push(rest[..end].trim().to_owned());
        rest = rest[end..].trim();
    }
    parts.push(rest.to_owned());
    parts
}
