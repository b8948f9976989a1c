//! A proof by cases in the making: what its cases agree on, which are missing, and how it is drawn.

use super::{ChainBuilder, Path, is_on};
use crate::explain::{self, Highlight, LinkKind, Narrator, Role, Scene, WalkOptions, Words};
use crate::grid::{Board, CandidateSet, Notation};
use crate::inquiry::written::reason_for_cases;
use crate::step::{Branch, Inference, Node, Reason, Step, Truth};

/// The player's cases as they stand.
pub struct Cases<'a> {
    chain: &'a ChainBuilder,
    pub finished: Vec<Branch>,
    pub(super) current: Option<Branch>,
}

fn as_branch(board: &Board, path: &Path) -> Branch {
    let mut branch = Branch::new(path.start.candidates(), true);
    let links = path.strong_links(board, true).expect("a case holds from ON");
    links.iter().for_each(|link| branch.push(board, Inference::of_link(link)));
    branch
}

/// What a case is after: the node at which it ends OFF, or all that sees the one at which it ends ON.
fn aim_of(board: &Board, path: &Path) -> CandidateSet {
    if is_on(true, path.links.len()) { path.end().seers(board) } else { path.end().candidates() }
}

impl<'a> Cases<'a> {
    pub fn of(chain: &'a ChainBuilder) -> Self {
        let branch = |path| as_branch(chain.board(), path);
        Self { chain, finished: chain.finished_cases().map(branch).collect(), current: chain.path().map(branch) }
    }

    const fn board(&self) -> &'a Board {
        self.chain.board()
    }

    pub(super) fn starts(&self) -> CandidateSet {
        self.finished.iter().chain(&self.current).fold(CandidateSet::EMPTY, |all, branch| all | branch.supposed)
    }

    /// Why one of the cases is true, once none is missing.
    pub(super) fn split(&self) -> Option<Reason> {
        reason_for_cases(self.board(), self.starts(), self.chain.allows_uniqueness)
    }

    /// What every finished case rules out, unless it is impossible.
    pub(super) fn agreed(&self) -> CandidateSet {
        let possible = self.finished.iter().filter(|branch| !branch.is_impossible());
        possible.fold(*self.board().candidates(), |agreed, branch| agreed & branch.ruled_out(self.board()))
    }

    /// Of what is agreed, that which the finished cases were led to. Nodes on the way rule out too much to show.
    fn targets(&self) -> CandidateSet {
        let possible = self.chain.finished_cases().zip(&self.finished).filter(|(_, branch)| !branch.is_impossible());
        match possible.map(|(path, _)| aim_of(self.board(), path)).reduce(|a, b| a & b) {
            Some(aims) if aims.is_empty() => self.agreed(),
            Some(aims) => aims,
            None => CandidateSet::EMPTY,
        }
    }

    /// The current case in its colours, over the finished ones and what they rule out.
    pub fn scene(&self, notation: Notation, proven: Option<&Step>) -> Scene {
        let board = self.board();
        let mut narrator = Narrator::new(board, notation);
        let mut drawn: Vec<&Path> = self.chain.finished_cases().collect();
        if let Some(step) = proven {
            narrator.scene = explain::walk(board, step, WalkOptions::default()).last_scene();
            drawn.extend(self.chain.path());
        } else if let Some(frame) = self.chain.frames(notation).pop() {
            narrator.scene = frame.scene;
        }
        let on_top = narrator.scene.clone();
        narrator.scene.links.clear();
        for path in drawn {
            for (number, link) in (1..).zip(&path.links) {
                narrator.highlight(link.to.candidates(), Highlight::Pattern);
                narrator.join(link.from, link.to, if is_on(true, number) { LinkKind::Strong } else { LinkKind::Weak });
            }
            path.nodes().for_each(|node| narrator.bond(node));
            narrator.highlight(path.start.candidates(), Highlight::Pattern);
            narrator.set_role(path.start.cells, Role::Start);
        }
        narrator.scene.links.iter_mut().for_each(|link| link.is_current = false);
        for link in on_top.links {
            narrator
                .scene
                .links
                .retain(|old| ![[link.from, link.to], [link.to, link.from]].contains(&[old.from, old.to]));
            narrator.scene.links.push(link);
        }
        if proven.is_none() {
            narrator.point_out(self.targets(), "target");
        }
        narrator.scene.highlights.extend(on_top.highlights);
        narrator.scene
    }

    /// Which case to start next, as far as the starts so far show.
    pub fn what_is_missing(&self, words: Words<'_>) -> String {
        let starts = self.starts();
        match (self.split(), Truth::around(self.board(), starts).filter(|_| self.finished.len() > 1)) {
            (Some(split), _) => self.why_enough(words, &split),
            (None, Some(truth)) => format!(
                "Pick what the next case supposes true. To split on {}, you still need {}.",
                words.home_of_truth(truth),
                words.candidates(truth.candidates(self.board()) - starts)
            ),
            (None, None) => {
                "Pick what the next case supposes true: another candidate of the same cell, region or pattern."
                    .to_owned()
            }
        }
    }

    fn why_enough(&self, words: Words<'_>, split: &Reason) -> String {
        let pattern = match split {
            Reason::Deadly(_) if !self.chain.allows_uniqueness => {
                return "These are the ways out of a deadly pattern, but the settings turn uniqueness off.".to_owned();
            }
            Reason::Truth(truth) => format!("all of {}", words.home_of_truth(*truth)),
            Reason::Set(_) => "two digits of an almost locked set".to_owned(),
            Reason::Hidden(_) => "two cells of an almost hidden set".to_owned(),
            Reason::Fish(fish) => format!("the fins and a cover line of a fish in {}", words.regions(fish.base)),
            Reason::Deadly(_) => "every way out of a deadly pattern".to_owned(),
        };
        format!("No case is missing: they start from {pattern}.")
    }

    /// Where the next case has to lead. `undo` names a key.
    pub fn aim(&self, words: Words<'_>, undo: &str) -> String {
        let targets = self.targets();
        match targets.len() {
            _ if self.agreed().is_empty() => {
                format!("The cases so far rule out nothing in common. Press {undo} to go back, and lead one further.")
            }
            0 => "The cases so far contradict themselves, so the next may lead anywhere.".to_owned(),
            1 | 2 => format!("Lead it to rule out {}, as {}.", words.candidates(targets), self.as_before()),
            _ => format!("Lead it to rule out one of the pink candidates, as {}.", self.as_before()),
        }
    }

    fn as_before(&self) -> &'static str {
        if self.finished.len() == 1 { "case 1 does" } else { "the others do" }
    }

    /// What to do with a case that ends ON, and does not yet complete a proof. `next` names a key.
    pub fn progress(&self, words: Words<'_>, next: &str) -> String {
        let current = self.current.as_ref().expect("a case has been started");
        let reached = self.targets() & current.ruled_out(self.board());
        let split = self.split();
        if let Some(split) = split.as_ref().filter(|split| split.deadly().is_some() && !self.chain.allows_uniqueness) {
            return self.why_enough(words, split);
        }
        match reached.len() {
            _ if current.is_impossible() => {
                format!("This case contradicts itself, so it is done. {next} starts the next.")
            }
            0 if self.targets().is_empty() => {
                format!("Go on with a weak link until it sees your target. Then {next} starts the next case.")
            }
            0 if split.is_some() => {
                "This is the last case. Next, a weak link, until it sees a pink candidate.".to_owned()
            }
            0 => "Next, a weak link. Go on until it sees a pink candidate.".to_owned(),
            1 | 2 => format!("This case rules out {} too. {next} starts the next.", words.candidates(reached)),
            _ => format!("This case rules out pink candidates too. {next} starts the next."),
        }
    }
}

impl Truth {
    /// The cell that holds all these candidates, or else the region that does and has fewest others.
    pub(in crate::inquiry) fn around(board: &Board, candidates: CandidateSet) -> Option<Self> {
        let of_region = Node::of_all(candidates).and_then(|Node { digit, cells }| {
            let regions = board.layout().regions_holding(cells).iter();
            let fullest = regions.min_by_key(|&region| board.places_in(region, digit).len());
            fullest.map(|region| Self::Region(region, digit))
        });
        candidates.cells().single().map(Self::Cell).or(of_region)
    }
}

impl Words<'_> {
    /// `r4c3`, or `the 7s of row 4`.
    fn home_of_truth(self, truth: Truth) -> String {
        match truth {
            Truth::Cell(cell) => self.cell(cell),
            Truth::Region(region, digit) => format!("the {digit}s of {}", self.region(region)),
        }
    }
}
