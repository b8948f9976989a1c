//! A proof by cases: why one of them holds, each branch in turn, and what they agree on.

use super::reasons::nodes;
use super::words::{Words, a_name, counted, joined};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role};
use crate::grid::CandidateSet;
use crate::step::{Branch, Branching, Cause, Inference, Node, Step, Technique};

/// More lines than this from one cause hide more than they show.
const MOST_LINES: usize = 3;

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, branching: &Branching) {
    let words = narrator.words;
    narrator.set_role(step.eliminate.cells(), Role::Target);
    narrator.highlight(step.conclusions(), Highlight::Pattern);
    let goal = format!("We will {}. {}", goal(words, step), about(step, branching));
    let refuted =
        branching.branches.iter().find(|branch| branch.is_impossible()).filter(|_| {
            branching.split.is_none() && branching.branches.iter().any(|branch| branch.inferences.is_empty())
        });
    if let Some(branch) = refuted {
        narrator.say(goal);
        return by_contradiction(narrator, step, branch);
    }
    narrator.say(goal);
    split(narrator, branching);
    let count = branching.branches.len();
    let mut witnesses = CandidateSet::EMPTY;
    for (number, branch) in (1..).zip(&branching.branches) {
        let supposition = words.supposition(branch);
        let opening = match count {
            1 => format!("So {supposition}."),
            _ => format!("Case {number} of {count}: suppose {supposition}."),
        };
        // A lone way out that is simply placed needs no frame but the last.
        if count == 1 && branch.inferences.is_empty() && step.eliminate.is_empty() {
            continue;
        }
        narrator.aside(|narrator| witnesses |= tell_case(narrator, step, branch, &opening));
    }
    narrator.highlight(witnesses, if witnesses.len() == 1 { Highlight::On } else { Highlight::OneOf });
    let reason = match count {
        1 => "That is the only way out",
        _ if branching.branches.iter().any(Branch::is_impossible) => "Only the possible cases count",
        _ => "One of the cases is the true one, and they all agree",
    };
    conclude(narrator, step, reason);
}

fn goal(words: Words<'_>, step: &Step) -> String {
    let placed = step.place.iter().map(|placed| words.on(Node::of(placed)));
    let show = (!step.place.is_empty()).then(|| format!("show that {}", joined(placed, "and")));
    let rule_out = (!step.eliminate.is_empty()).then(|| format!("rule out {}", words.targets(step)));
    joined(show.into_iter().chain(rule_out), "and")
}

/// What the step's name means.
fn about(step: &Step, branching: &Branching) -> String {
    match step.technique {
        Technique::KrakenFish => {
            "This is a Kraken Fish: a pattern on one digit that nearly holds, with a chain from what spoils it.".into()
        }
        Technique::AhsAic => "This chain runs through a few digits that have only one cell to spare.".into(),
        Technique::UniquenessChain => "This chain uses the fact that the puzzle has only one solution.".into(),
        _ if branching.deadly().is_some() => "We use the fact that the puzzle has only one solution.".into(),
        technique => format!("This is {}: it follows what a supposition forces.", a_name(technique.name())),
    }
}

/// Says why one of the cases holds.
fn split(narrator: &mut Narrator<'_>, branching: &Branching) {
    let words = narrator.words;
    let choices = branching.branches.iter().fold(CandidateSet::EMPTY, |all, branch| all | branch.supposed);
    let Some(reason) = &branching.split else {
        narrator.set_role(choices.cells(), Role::Start);
        narrator.say(format!("Either {}, or not. We follow both cases.", words.one_of(choices)));
        return;
    };
    narrator.introduce_reason(reason);
    narrator.point_at_reason(reason);
    let need = narrator.need(&Inference { reason: reason.clone(), off: CandidateSet::EMPTY, on: choices });
    let cases: Vec<String> = branching.branches.iter().map(|branch| words.one_of(branch.supposed)).collect();
    narrator.aside(|narrator| {
        narrator.highlight(choices, Highlight::OneOf);
        let text = match cases.len() {
            1 => format!("{need}, and only {} can give it one.", words.candidates(choices)),
            count => format!("{need}. That makes {}: {}.", counted(count, "case"), cases.join("; or ")),
        };
        narrator.say(text);
    });
    narrator.scene.regions = Default::default();
}

/// Returns the facts by which the case reaches the eliminations.
fn tell_case(narrator: &mut Narrator<'_>, step: &Step, branch: &Branch, opening: &str) -> CandidateSet {
    let words = narrator.words;
    if !branch.inferences.is_empty() {
        narrator.tell_branch(branch, opening);
    }
    if branch.is_impossible() {
        return CandidateSet::EMPTY;
    }
    let causes = branch.causes(narrator.board, branch.inferences.len(), step.eliminate);
    let moves = [(step.place, true), (step.eliminate, false)].into_iter().filter(|(moves, _)| !moves.is_empty());
    let outcome = moves.map(|(moves, is_on)| match is_on {
        true => joined(moves.iter().map(|placed| words.on(Node::of(placed))), "and"),
        false => words.none_of(moves),
    });
    let outcome = joined(outcome, "and");
    if branch.inferences.is_empty() {
        let letter = narrator.start_branch(branch);
        narrator.show_losses(&causes);
        narrator.say(format!("{opening} Then at once {outcome}."));
        narrator.recap_at(letter, RecapKind::Supposition, format!("If {}: done", words.supposition(branch)));
    } else {
        let losses = narrator.show_losses(&causes);
        let text = if step.place.is_empty() {
            format!("{losses} That is what we set out to show.")
        } else {
            format!("{losses} So in this case {outcome}.")
        };
        narrator.say(text).recap(RecapKind::Conclusion, format!("So {outcome}."));
    }
    let has_witnesses = causes.iter().all(|cause| cause.on.is_some());
    let witnesses = causes.iter().filter_map(|cause| cause.on).fold(CandidateSet::EMPTY, |all, on| all | on);
    // A case that only supposes the target false stands for itself.
    if has_witnesses { witnesses } else { witnesses | branch.supposed }
}

fn by_contradiction(narrator: &mut Narrator<'_>, step: &Step, branch: &Branch) {
    let supposition = narrator.words.supposition(branch);
    narrator.aside(|narrator| narrator.tell_branch(branch, &format!("Suppose {supposition}, and watch it go wrong.")));
    conclude(narrator, step, &format!("All that followed from supposing that {supposition}, so that was wrong"));
}

fn conclude(narrator: &mut Narrator<'_>, step: &Step, reason: &str) {
    let words = narrator.words;
    narrator.place(step.place);
    narrator.eliminate(step.eliminate);
    let mut text = format!("{reason}.");
    step.place.iter().for_each(|placed| text += &format!(" {}.", words.on(Node::of(placed))));
    if !step.eliminate.is_empty() {
        text += &format!(" Remove {}.", words.removals(step.eliminate));
    }
    narrator.say(text).recap(RecapKind::Conclusion, format!("So {}.", super::conclusion(step, words.notation)));
}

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
    fn start_branch(&mut self, branch: &Branch) -> Option<char> {
        self.set_role(branch.supposed.cells(), Role::Start);
        self.show_all(branch.supposed, branch.is_on);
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
    fn show_losses(&mut self, causes: &[Cause]) -> String {
        let words = self.words;
        let sentences = causes.iter().map(|&Cause { on, lost, .. }| {
            self.highlight(lost, Highlight::Off);
            self.set_role(lost.cells(), Role::Pattern);
            let Some(on) = on else { return format!("We supposed that {}.", words.none_of(lost)) };
            nodes(lost).take(MOST_LINES).for_each(|to| self.join_all(on, to.candidates(), LinkKind::Weak));
            format!("{}, which rules out {}.", words.one_of(on), words.candidates(lost))
        });
        sentences.collect::<Vec<_>>().join(" ")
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
            self.say_impossible(format!("{losses} Now {shortfall}, which is impossible."))
                .recap(RecapKind::Plain, format!("But then {shortfall}"));
            return;
        }
        self.show_all(*on, true);
        self.join_all(*off, *on, LinkKind::Strong);
        let letter = self.letter(on.cells());
        let fact = self.words.one_of(*on);
        self.say(format!("{losses} {}, so {fact}.", self.need(inference)));
        self.recap_at(letter, RecapKind::Link(LinkKind::Strong), fact);
    }
}
