//! Builds a walk: change the scene, say a sentence, and repeat.

use super::words::{Words, capitalised};
use super::{Frame, Highlight, Link, LinkKind, Recap, Role, Scene};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, Notation, Region, RegionSet};
use crate::step::{Node, Step};

/// The scene so far, and the frames that have been said.
pub struct Narrator<'a> {
    pub words: Words<'a>,
    pub board: &'a Board,
    pub scene: Scene,
    frames: Vec<Frame>,
    /// The sets that have letters, A first.
    sets: Vec<CellSet>,
}

impl<'a> Narrator<'a> {
    pub fn new(board: &'a Board, notation: Notation) -> Self {
        Self { words: Words { board, notation }, board, scene: Scene::default(), frames: Vec::new(), sets: Vec::new() }
    }

    /// For telling of a step, whose sets then have the same letters wherever they are shown.
    pub fn of_step(board: &'a Board, step: &Step, notation: Notation) -> Self {
        Self { sets: step.proof.sets(), ..Self::new(board, notation) }
    }

    /// Letters a set on the board, and returns its letter. A set that is new gets the next one.
    pub fn letter_set(&mut self, cells: CellSet) -> char {
        let number = self.sets.iter().position(|&set| set == cells).unwrap_or_else(|| {
            self.sets.push(cells);
            self.sets.len() - 1
        }) as u8;
        self.scene.roles.extend(cells.iter().map(|cell| (cell, Role::Set(number))));
        Role::set_letter(number)
    }

    /// Letters all the sets. Where they overlap the smaller shows, so that none vanishes inside another.
    pub fn letter_sets(&mut self) {
        let mut sets = self.sets.clone();
        sets.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
        sets.into_iter().for_each(|cells| _ = self.letter_set(cells));
    }

    pub fn finish(self) -> Vec<Frame> {
        self.frames
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// Marks those of the candidates that are on the board.
    pub fn highlight(&mut self, candidates: CandidateSet, mark: Highlight) {
        self.scene.highlights.extend((candidates & *self.board.candidates()).iter().map(|candidate| (candidate, mark)));
    }

    pub fn turn(&mut self, node: Node, on: bool) {
        self.highlight(node.candidates(), if on { Highlight::On } else { Highlight::Off });
    }

    /// Gives the cells a role, unless they have one that says more.
    pub fn set_role(&mut self, cells: CellSet, role: Role) {
        for cell in cells.iter() {
            let current = self.scene.roles.entry(cell).or_insert(role);
            if *current == Role::Pattern || matches!(role, Role::Target | Role::Solved) {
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

    /// Shades regions, for the next frame only.
    pub fn shade(&mut self, regions: impl IntoIterator<Item = Region>) {
        self.scene.regions |= regions.into_iter().collect();
    }

    /// Draws a line, or brings one that is already there to the fore. A sight line lasts for one frame.
    pub fn draw(&mut self, from: Candidate, to: Candidate, kind: LinkKind) {
        let is_same = |link: &&mut Link| (link.from, link.to) == (from, to) || (link.from, link.to) == (to, from);
        match self.scene.links.iter_mut().find(is_same) {
            Some(link) => link.is_current = true,
            None if from != to => self.scene.links.push(Link { from, to, kind, is_current: true }),
            None => {}
        }
    }

    /// Draws a link between the nearest candidates of two nodes.
    pub fn join(&mut self, from: Node, to: Node, kind: LinkKind) {
        let pairs = from.cells.iter().flat_map(|a| to.cells.iter().map(move |b| (a, b)));
        if let Some((a, b)) = pairs.min_by_key(|(a, b)| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column())) {
            self.draw(Candidate::new(a, from.digit), Candidate::new(b, to.digit), kind);
        }
    }

    /// Ties a group's candidates together as one node.
    pub fn bond(&mut self, node: Node) {
        let members = node.candidates().iter();
        members.clone().zip(members.skip(1)).for_each(|(a, b)| self.draw(a, b, LinkKind::Bond));
    }

    /// Ends a frame. Text that is too long for one runs on into further frames with the same scene.
    pub fn say(&mut self, text: impl AsRef<str>) -> &mut Self {
        for text in split(&sentence_case(text.as_ref())) {
            self.frames.push(Frame { text, recap: None, scene: self.scene.clone(), skip_to: None });
        }
        self.scene.regions = RegionSet::EMPTY;
        self.scene.links.retain(|link| link.kind != LinkKind::Sight);
        self.scene.links.iter_mut().for_each(|link| link.is_current = false);
        self
    }

    /// Sums up the last frame in a few words.
    pub fn recap(&mut self, link: Option<LinkKind>, text: impl AsRef<str>) {
        if let Some(frame) = self.frames.last_mut() {
            frame.recap = Some(Recap { link, text: capitalised(text.as_ref()) });
        }
    }

    /// Tells one case, and then puts the scene back as it was.
    pub fn aside(&mut self, tell: impl FnOnce(&mut Self)) {
        let before = self.scene.clone();
        tell(self);
        self.scene = before;
    }

    /// Lets the frames from `start` on be skipped, up to the last one said.
    pub fn allow_skip_from(&mut self, start: usize) {
        let last = self.frames.len() - 1;
        for frame in &mut self.frames[start..last] {
            frame.skip_to.get_or_insert(last);
        }
    }
}

/// Capitalises each sentence, so that phrases can be put together without regard to where they fall.
fn sentence_case(text: &str) -> String {
    text.split_inclusive(". ").map(capitalised).collect()
}

/// Breaks between sentences where it can, and else between words.
fn split(text: &str) -> Vec<String> {
    let (mut parts, mut rest) = (Vec::new(), text.trim());
    while let Some((limit, _)) = rest.char_indices().nth(Frame::LONGEST) {
        let end = [". ", "; ", ", ", " "].iter().find_map(|gap| rest[..limit].rfind(gap)).map_or(limit, |gap| gap + 1);
        parts.push(rest[..end].trim().to_owned());
        rest = rest[end..].trim();
    }
    parts.push(rest.to_owned());
    parts
}
