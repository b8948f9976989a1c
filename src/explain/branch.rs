//! One branch of a proof by cases: its supposition, and each inference.

use super::links::Drawn;
use super::reasons::nodes;
use super::words::{Words, any_digit};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role};
use crate::grid::CandidateSet;
use crate::step::{Branch, Cause, Inference, Node, Reason, seers};

/// More lines than this from one cause hide more than they show.
const MOST_LINES: usize = 3;

impl Words<'_> {
    /// What the branch starts from: `r4c3 is not 7`.
    pub fn supposition(self, branch: &Branch) -> String {
        if branch.is_on { self.one_of(branch.supposed) } else { self.none_of(branch.supposed) }
    }
}

impl Narrator<'_> {
    /// The supposition, in a frame with this text, and then each inference.
    pub fn tell_branch(&mut self, branch: &Branch, opening: &str) {
        let letter = self.start_branch(branch);
        let recap = format!("If {}:", self.words.supposition(branch));
        self.say(opening).recap_at(letter, RecapKind::Supposition, recap);
        for (index, inference) in branch.inferences.iter().enumerate() {
            let causes = branch.causes(self.board, index, inference.off);
            let is_alike = |earlier: &Inference| earlier.reason == inference.reason && earlier.off == inference.off;
            match (inference.as_link(self.board), &causes[..]) {
                _ if !inference.on.is_empty() && branch.inferences[..index].last().is_some_and(is_alike) => {
                    self.show_all(inference.on, true);
                    self.point_at_reason(&inference.reason);
                    let fact = self.words.one_of(inference.on);
                    self.say(format!("For the same reason, {fact}.")).recap(RecapKind::Plain, fact);
                }
                (Some(link), [Cause { on: None, .. }]) => _ = self.tell_strong(&link, ""),
                (Some(link), [Cause { on: Some(on), .. }]) if let Some(on) = Node::of_all(*on) => {
                    self.tell_hop(on, &link, "");
                }
                _ => self.tell_inference(inference, &causes),
            }
        }
    }

    /// Colours the supposition, and returns its letter.
    pub(super) fn start_branch(&mut self, branch: &Branch) -> Option<char> {
        self.set_role(branch.supposed.cells(), Role::Start);
        self.show_all(branch.supposed, branch.is_on);
        self.scene.premise = Some(self.words.supposition(branch));
        self.scene.supposed = branch.supposed;
        self.letter(branch.supposed.cells())
    }

    /// Shows that one of the candidates is true, or that none is.
    fn show_all(&mut self, candidates: CandidateSet, is_on: bool) {
        match Node::of_all(candidates) {
            Some(node) => self.show(node, is_on),
            None => self.highlight(candidates, if is_on { Highlight::OneOf } else { Highlight::Off }),
        }
        self.set_role(candidates.cells(), Role::Pattern);
    }

    /// Turns OFF what the causes rule out, and says so.
    pub(super) fn show_losses(&mut self, causes: &[Cause]) -> String {
        let words = self.words;
        let sentences = causes.iter().map(|&Cause { on, lost, .. }| {
            self.highlight(lost, Highlight::Off);
            self.set_role(lost.cells(), Role::Pattern);
            let Some(on) = on else { return format!("We supposed that {}.", words.none_of(lost)) };
            // Several digits of one cell leave no room for an arrow between them.
            let lines = if on.len() > 1 && on.cells() == lost.cells() { 0 } else { MOST_LINES };
            nodes(lost).take(lines).for_each(|to| self.join_all(on, to.candidates(), LinkKind::Weak));
            match (Node::of_all(on), Node::of_all(lost)) {
                (Some(on), Some(lost)) if words.shared_region(on.cells | lost.cells).is_some() => {
                    format!("{} {}.", words.since(on), self.loss(on, lost))
                }
                (Some(on), _) if lost.is_subset(&seers(self.board, on.candidates())) => {
                    self.scene
                        .links
                        .retain(|link| !(link.is_current && link.kind == LinkKind::Weak && lost.contains(link.to)));
                    format!("{} {}.", words.since(on), self.strike(on, lost))
                }
                _ if on.cells().single().is_some() && on.cells() == lost.cells() => {
                    format!("{}, so it is not {}.", words.one_of(on), any_digit(lost.digits()))
                }
                _ => format!("{}, which rules out {}.", words.one_of(on), words.candidates(lost)),
            }
        });
        sentences.collect::<Vec<_>>().join(" ")
    }

    /// What a node that is ON does to one that it sees: `r1c7 in the same row is not 8`.
    fn loss(&mut self, on: Node, lost: Node) -> String {
        let region = self.words.shared_region(on.cells | lost.cells).filter(|_| on.digit == lost.digit);
        self.shade(region);
        self.turned_off(on, lost, &Drawn { kind: LinkKind::Weak, region })
    }

    fn join_all(&mut self, from: CandidateSet, to: CandidateSet, kind: LinkKind) {
        if let Some((from, to)) = nodes(from).next().zip(nodes(to).next()) {
            self.join(from, to, kind);
        }
    }

    /// An inference that is no plain link: through a pattern, from several causes, or to a contradiction.
    fn tell_inference(&mut self, inference: &Inference, causes: &[Cause]) {
        let Inference { reason, off, on } = inference;
        self.introduce_reason(reason);
        let losses = self.show_losses(causes);
        self.point_at_reason(reason);
        if on.is_empty() {
            let shortfall = self.shortfall(reason);
            self.set_role(off.cells(), Role::Impossible);
            self.say_impossible(format!("{losses} Now {shortfall}, which is impossible."))
                .recap(RecapKind::Plain, format!("But then {shortfall}"));
            return;
        }
        // A pattern's turn is the step that carries the idea, so it has a frame to itself.
        if !matches!(reason, Reason::Truth(_)) {
            self.say(&losses);
            self.point_at_reason(reason);
        }
        self.show_all(*on, true);
        self.join_all(*off, *on, LinkKind::Strong);
        let letter = self.letter(on.cells());
        let fact = self.words.one_of(*on);
        let need = format!("{}, so {fact}.", self.need(inference));
        if matches!(reason, Reason::Truth(_)) {
            self.say(format!("{losses} {need}"));
        } else {
            self.say(need);
        }
        self.recap_at(letter, RecapKind::Link(LinkKind::Strong), fact);
    }
}
