//! Chains and loops: where the chain is going, the supposition, one frame for each hop, and what that shows.

use super::words::{all_digits, joined, number};
use super::{Highlight, Link, LinkKind, Narrator, RecapKind, Role, shapes};
use crate::grid::{Candidate, CandidateSet};
use crate::step::{Chain, Form, Node, Step, Technique};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    narrator.scene.digit = chain.is_single_digit().then_some(chain.ends().0.digit).filter(|&digit| {
        // A loop that places is about the cell's other candidates too.
        step.conclusions().digits().single() == Some(digit)
    });
    // A chain of cells and sets reads well enough without them.
    if !chain.has_region_link() {
        narrator.skip_link_names();
    }
    match chain.form {
        Form::Open if step.technique == Technique::RemotePair => remote_pair(narrator, step, chain),
        Form::Open => open(narrator, step, chain),
        Form::Perfect => perfect(narrator, step, chain),
        Form::Proves => proves(narrator, step, chain),
        Form::Refutes(target) => refutes(narrator, step, chain, target),
    }
}

/// From the first node, which is OFF, to the last. Returns what is ON there.
fn follow_from_off(narrator: &mut Narrator<'_>, chain: &Chain, ending: &str) -> Node {
    let first = &chain.links[0];
    let on = narrator.tell_strong(first, if chain.links.len() == 1 { ending } else { "" });
    follow(narrator, on, chain, 1, ending)
}

/// From a node that is ON, over the chain's links from the one at `start`. The last frame ends with `ending`.
fn follow(narrator: &mut Narrator<'_>, mut on: Node, chain: &Chain, start: usize, ending: &str) -> Node {
    for (index, link) in chain.links.iter().enumerate().skip(start) {
        on = narrator.tell_hop(on, link, if index + 1 == chain.links.len() { ending } else { "" });
    }
    on
}

/// Letters the chain's first cell, or its first set, before anything is supposed of it.
fn letter_start(narrator: &mut Narrator<'_>, chain: &Chain) {
    narrator.introduce_set_of(&chain.links[0]);
    narrator.letter(chain.ends().0.cells);
}

fn open(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let words = narrator.words;
    let (first, last) = chain.ends();
    narrator.aside(|narrator| {
        narrator.highlight(first.candidates() | last.candidates() | step.eliminate, Highlight::Pattern);
        narrator.set_role(first.cells | last.cells, Role::Start);
        narrator.set_role(step.eliminate.cells(), Role::Target);
        let about = shapes::introduce(narrator, step, chain);
        let goal = format!("We will show that {}, which rules out {}.", words.either(first, last), words.targets(step));
        narrator.say(format!("{goal} {about}"));
    });
    letter_start(narrator, chain);
    let on = words.on(first);
    let off = words.off(first);
    narrator.aside(|narrator| {
        narrator.set_role(first.cells, Role::Start);
        narrator.show(first, true);
        narrator
            .say(format!(
                "There are two cases. In the first, {on}. Then this end is true, and there is nothing to follow."
            ))
            .recap(RecapKind::Plain, format!("If {on}, we are done."));
    });
    narrator.suppose(first, false, format!("In the second case, {off}. Suppose so, and see what it forces."));
    let last = follow_from_off(narrator, chain, "That is the other end.");
    show_ends(narrator, chain, last);
    // The colours hold in the second case only, so they go while both cases are in question.
    let second_case = narrator.scene.clone();
    let decided = second_case.highlighted(Highlight::On) | second_case.highlighted(Highlight::Off);
    narrator.highlight(decided, Highlight::Pattern);
    narrator
        .say(format!(
            "So in the first case {on}, and in the second {}. Either way, at least one of the two ends is true.",
            words.on(last)
        ))
        .recap(RecapKind::Conclusion, format!("So {}.", words.either(first, last)));
    narrator.rule_out(step.eliminate, |_| vec![first, last]);
    narrator.scene = second_case;
    narrator.eliminate(step.eliminate);
    // With groups the picture is full enough, and so is its legend.
    let has_groups = narrator.scene.links.iter().any(|link| link.kind == LinkKind::Bond);
    if let Some(target) = step.eliminate.first().map(Node::of).filter(|_| !has_groups) {
        let ends = [first, last].into_iter().filter(|end| end.cells != target.cells);
        ends.for_each(|end| narrator.join(end, target, LinkKind::Sight));
    }
    narrator.say(format!(
        "The whole chain at a glance: if {off}, every green is true and every red is false, and {}. So one end \
         is true, which rules out {}.",
        words.on(last),
        words.targets(step)
    ));
}

/// Marks the two ends as "one of these", and nothing else. `last` is what is left of the chain's last node.
fn show_ends(narrator: &mut Narrator<'_>, chain: &Chain, last: Node) {
    let (first, whole_last) = chain.ends();
    narrator.highlight(narrator.scene.highlighted(Highlight::OneOf) | whole_last.candidates(), Highlight::Pattern);
    narrator.highlight(first.candidates() | last.candidates(), Highlight::OneOf);
    narrator.set_role(first.cells | last.cells, Role::Start);
}

fn remote_pair(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let words = narrator.words;
    let (first, last) = chain.ends();
    let digits = all_digits(narrator.board.marks_of_all(first.cells));
    let ends = first.cells | last.cells;
    narrator.aside(|narrator| {
        narrator.show_cells(chain.cells());
        chain.nodes().for_each(|node| _ = narrator.letter(node.cells));
        narrator.set_role(step.eliminate.cells(), Role::Target);
        narrator.say(format!(
            "These {} cells all have just {digits}, and each shares a row, column or box with the next. We will show that the \
             ends, {}, act as a pair although they are apart: a Remote Pair.",
            number(chain.links.len()),
            words.cells(ends),
        ));
    });
    let start = chain.links[0];
    let letter = narrator.letter(first.cells);
    narrator.show(first, false);
    narrator.join(first, start.to, LinkKind::Strong);
    narrator.suppose(start.to, true, format!("Suppose {}, and so not {}.", words.on(start.to), first.digit));
    narrator.recap_at(letter, RecapKind::Supposition, format!("If {}:", words.on(start.to)));
    follow(narrator, start.to, chain, 1, "The two ends differ.");
    narrator.aside(|narrator| {
        flip(narrator, chain);
        narrator
            .say(format!(
                "Suppose instead that {}. Then every cell of the chain flips to its other digit, and {}. Again the \
             ends differ.",
                words.on(first),
                words.on(chain.links[chain.links.len() - 1].from),
            ))
            .recap(RecapKind::Supposition, format!("If {}, all flip", words.on(first)));
    });
    narrator.highlight(narrator.board.candidates_in(chain.cells()), Highlight::Pattern);
    narrator.highlight(narrator.board.candidates_in(ends), Highlight::OneOf);
    narrator.set_role(ends, Role::Start);
    narrator
        .say(format!("So {} hold {digits} between them, one way round or the other.", words.cells(ends)))
        .recap(RecapKind::Conclusion, format!("So the ends hold {digits}."));
    for cell in step.eliminate.cells().iter() {
        let targets = step.eliminate & CandidateSet::in_cells([cell].into_iter().collect());
        narrator.eliminate(targets);
        let mut shares = Vec::new();
        for end in ends.iter() {
            let region = words.shared_region([cell, end].into_iter().collect()).expect("a target sees both ends");
            narrator.shade([region]);
            targets
                .iter()
                .take(1)
                .for_each(|target| narrator.draw(Candidate { cell: end, ..target }, target, LinkKind::Sight));
            shares.push(format!("{} with {}", words.region(region), words.cell(end)));
        }
        narrator.say(format!(
            "{} shares {}, so it can be neither digit. Remove {}.",
            words.cell(cell),
            joined(shares, "and"),
            words.removals(targets)
        ));
    }
}

/// Shows every node in its other state, with the links running the other way.
fn flip(narrator: &mut Narrator<'_>, chain: &Chain) {
    chain.links.iter().for_each(|link| narrator.turn(link.to, false));
    chain.links.iter().for_each(|link| narrator.turn(link.from, true));
    narrator.scene.links.iter_mut().for_each(|link| *link = Link { from: link.to, to: link.from, ..*link });
}

fn perfect(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let words = narrator.words;
    let board = narrator.board;
    let (_, start) = chain.ends();
    narrator.aside(|narrator| {
        chain.nodes().for_each(|node| narrator.highlight(node.candidates(), Highlight::Pattern));
        narrator.set_role(chain.cells(), Role::Pattern);
        narrator.set_role(step.eliminate.cells(), Role::Target);
        let about = shapes::introduce(narrator, step, chain);
        let goal = "We will show that the marked loop can be filled in only two ways";
        narrator.say(format!("{goal}, and that both rule out {}. {about}", words.targets(step)));
    });
    narrator.letter(start.cells);
    narrator.suppose(start, true, format!("For the first way, suppose {}.", words.on(start)));
    follow(narrator, start, chain, 0, "That is where we began, and it agrees: a perfect loop.");
    narrator.aside(|narrator| {
        flip(narrator, chain);
        let forced = joined(chain.links.iter().rev().map(|link| words.on(link.from)), "and");
        narrator
            .say(format!(
                "For the second way, suppose {}. The same links now run backwards, and green and red change \
                 places: {forced}.",
                words.off(start),
            ))
            .recap(RecapKind::Supposition, format!("If {}, all flip", words.off(start)));
    });
    let layout = board.layout();
    let witnesses_of = |target: Candidate| {
        let sees = move |node: &Node| node.sees(Node::of(target), layout);
        let first_way = chain.links.iter().map(|link| link.to).filter(sees);
        let pairs =
            first_way.flat_map(|on| chain.links.iter().map(|link| link.from).filter(sees).map(move |off| [on, off]));
        pairs.min_by_key(|[on, off]| !on.sees(*off, layout))
    };
    let by_states: CandidateSet = step.eliminate.iter().filter(|&target| witnesses_of(target).is_some()).collect();
    narrator.aside(|narrator| {
        chain.nodes().for_each(|node| narrator.highlight(node.candidates(), Highlight::Pattern));
        narrator.rule_out_because(
            by_states,
            |target| witnesses_of(target).into_iter().flatten().collect(),
            |pair| format!("In the first way {}, and in the second {}.", words.on(pair[0]), words.on(pair[1])),
        );
        let locked: Vec<Node> = chain.locked_nodes(board).map(|(_, node)| node).collect();
        narrator.rule_out_because(
            step.eliminate - by_states,
            |target| locked.iter().copied().filter(|node| node.sees(Node::of(target), layout)).take(1).collect(),
            |held| {
                format!("In both ways this set loses one of its other digits, so it must use its {}.", held[0].digit)
            },
        );
    });
    narrator.eliminate(step.eliminate);
    narrator.say(format!(
        "Here is the first way again; the second swaps green and red. We need not know which is right, as both rule \
         out {}.",
        words.targets(step)
    ));
}

fn proves(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let words = narrator.words;
    let (start, _) = chain.ends();
    let on = words.on(start);
    let off = words.off(start);
    let about = shapes::describe(step, chain);
    narrator.letter(start.cells);
    narrator.suppose(start, false, format!("We will show that {on}. {about} Suppose {off}, and watch it go wrong."));
    follow_from_off(narrator, chain, "But we supposed that it is not!");
    narrator.frames.last_mut().into_iter().for_each(|frame| frame.is_contradiction = true);
    narrator.place(step.place);
    narrator
        .say(format!(
            "The loop has come back to contradict its start: an imperfect loop. All its colours followed from \
         supposing that {off}. So that was wrong, and {on}."
        ))
        .recap(RecapKind::Conclusion, format!("So {on}."));
    narrator.rule_out(step.eliminate, |_| vec![start]);
}

fn refutes(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain, target: Candidate) {
    let words = narrator.words;
    let start = Node::of(target);
    let on = words.on(start);
    let about = shapes::describe(step, chain);
    narrator.letter(start.cells);
    narrator.suppose(
        start,
        true,
        format!("We will show that {}. {about} Suppose {on}, and watch it go wrong.", words.off(start)),
    );
    let last = follow(narrator, start, chain, 0, "");
    narrator.tell_clash(last, start, "The loop has come back to contradict its start: an imperfect loop.");
    narrator.eliminate(start.candidates());
    let name = shapes::familiar(words, chain).filter(|_| step.technique == Technique::XCycle);
    let verdict = format!(
        "Supposing that {on} forced all these colours, and they clash. So that was wrong. Remove {}.",
        words.removals(start.candidates())
    );
    narrator
        .say([verdict].into_iter().chain(name).collect::<Vec<_>>().join(" "))
        .recap(RecapKind::Conclusion, format!("So {}.", words.off(start)));
    let others = step.eliminate - start.candidates();
    if !others.is_empty() {
        let (first, _) = chain.ends();
        let is_the_start = |link: &Link| link.from == target || link.to == target;
        narrator.scene.links.retain(|link| !is_the_start(link));
        show_ends(narrator, chain, last);
        narrator
            .say(format!(
                "The same links show more. If {}, they lead to {}. So at least one of those two ends is true, \
             whatever {} is.",
                words.off(first),
                words.node(last),
                words.cell(target.cell),
            ))
            .recap(RecapKind::Conclusion, format!("And {}.", words.either(first, last)));
        narrator.rule_out(others, |_| vec![first, last]);
    }
}

impl Narrator<'_> {
    /// One frame for a line of reasoning that has turned ON a node that sees its own supposition.
    pub fn tell_clash(&mut self, last: Node, start: Node, and_then: &str) {
        let words = self.words;
        let drawn = self.draw_weak(last, start);
        self.highlight(start.candidates(), Highlight::On);
        let clash = match drawn.region {
            Some(region) => format!("{} has two {}s", words.region(region), start.digit),
            None if last.digit == start.digit => format!("two {}s are in line", start.digit),
            None => format!("{} holds two digits", words.cells(start.cells)),
        };
        let text = format!(
            "But {}, and we supposed that {}. Now {clash}, which is impossible.",
            words.on(last),
            words.on(start)
        );
        self.say_impossible(format!("{text} {and_then}"))
            .recap(RecapKind::Link(drawn.kind), format!("But then {clash}"));
    }
}
