//! Chains and loops: a supposition, one frame for each link, what that shows, and the conclusions.

use super::words::{all_digits, joined};
use super::{Highlight, Link, LinkKind, Narrator, Role};
use crate::grid::{Candidate, CandidateSet};
use crate::step::{Chain, Form, Node, Step, Stop, StrongLink, Technique};

pub fn tell(t: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let stops = chain.stops(t.board);
    follow(t, chain, &stops);
    match chain.form {
        Form::Open if step.technique == Technique::RemotePair => remote_pair(t, step, chain),
        Form::Open => open(t, step, chain),
        Form::Perfect => perfect(t, step, chain, &stops),
        Form::Proves => proves(t, step, chain),
        Form::Refutes(target) => refutes(t, chain, target),
    }
}

fn follow(t: &mut Narrator<'_>, chain: &Chain, stops: &[Stop]) {
    let (words, first) = (t.words, stops[0]);
    t.set_role(first.node.cells, Role::Start);
    t.show(first.node, first.on);
    let supposition = format!("Suppose {}.", words.state(first.node, first.on));
    let meaning = if first.on { "ON" } else { "OFF" };
    t.say(format!("{supposition} We do not know that yet: we turn it {meaning} only to see what would follow."))
        .recap(None, supposition);
    for (index, pair) in stops.windows(2).enumerate() {
        let (from, to) = (pair[0].node, pair[1].node);
        let closing = match chain.form {
            _ if index + 2 < stops.len() => "",
            Form::Open => "",
            Form::Perfect => "We are back at the start, just as we supposed it: a perfect loop.",
            Form::Proves => "But we began by supposing the opposite.",
            Form::Refutes(_) => "But we began by supposing that it is.",
        };
        match pair[1].basis {
            Some(basis) => {
                t.tell_strong(&StrongLink { from, to, basis }, closing);
            }
            None => t.tell_weak(from, to, closing),
        }
    }
}

fn open(t: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let (words, (first, last)) = (t.words, chain.ends());
    let (start, end) = (words.on(first), words.on(last));
    t.say(format!("So if {}, then {end}. And if that supposition is wrong, then {start}. Either way, at least one end of the chain is true.", words.off(first)))
        .recap(None, format!("So {start}, or {end}"));
    name_the_shape(t, step.technique);
    t.rule_out(step.eliminate, |_| "Those are the two ends, and one of them is true".to_owned(), |_| vec![first, last]);
}

/// Says what to look for next time, for the chains that are known by their shape.
fn name_the_shape(t: &mut Narrator<'_>, technique: Technique) {
    let shape = match technique {
        Technique::Skyscraper => {
            "two parallel strong links, like towers. Their feet see each other, so one of their tops is true"
        }
        Technique::TwoStringKite => {
            "a strong link in a row and one in a column, like strings that meet in one block. One of their far ends is true"
        }
        Technique::TurbotFish => {
            "two strong links of any kind, with an end of one seeing an end of the other. One of the other two ends is true"
        }
        Technique::EmptyRectangle => {
            "a block whose places lie on just two lines, and a strong link that reaches one of those lines from outside"
        }
        Technique::WWing => {
            "two cells with the same two digits, and a strong link that keeps them from both taking one of those digits"
        }
        Technique::GeneralizedXWing => {
            "two strong links whose ends see each other in pairs. It works like an X-Wing, but the regions may be of any kind"
        }
        _ => return,
    };
    t.say(format!("This shape is the {technique}: {shape}."));
}

fn remote_pair(t: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let (words, (first, last)) = (t.words, chain.ends());
    let (digits, ends) = (all_digits(t.board.marks_of_all(first.cells)), words.cells(first.cells | last.cells));
    t.aside(|t| {
        flip(t, chain.nodes().zip([true, false].into_iter().cycle()));
        t.say(format!(
            "Suppose instead that {}. Every cell of the chain has just {digits}, so each one flips to its other digit.",
            words.on(first)
        ));
    });
    t.say(format!(
        "Either way the digits alternate, and {ends} come out different. Between them they hold both {digits}."
    ))
    .recap(None, format!("{ends} hold {digits}"));
    t.rule_out(
        step.eliminate,
        |digit| format!("One of those is {digit}"),
        |target| [first, last].map(|end| Node { digit: target.digit, ..end }).to_vec(),
    );
}

/// Shows the nodes in these states, with the links running the other way.
fn flip(t: &mut Narrator<'_>, states: impl Iterator<Item = (Node, bool)>) {
    states.for_each(|(node, on)| t.turn(node, on));
    t.scene.links.iter_mut().for_each(|link| *link = Link { from: link.to, to: link.from, ..*link });
}

fn perfect(t: &mut Narrator<'_>, step: &Step, chain: &Chain, stops: &[Stop]) {
    let (words, board, layout) = (t.words, t.board, t.board.layout());
    let with_state = |on: bool| stops[1..].iter().filter(move |stop| stop.on == on).map(|stop| stop.node);
    let (start, before_start) = (stops[0].node, stops[stops.len() - 2].node);
    t.aside(|t| {
        flip(t, stops.iter().map(|stop| (stop.node, !stop.on)));
        t.say(format!(
            "Now suppose instead that {}. Then {}, and the same links run backwards round the loop. Every ON turns OFF, and every OFF turns ON.",
            words.off(start),
            words.on(before_start),
        ));
    });
    let named = |on: bool| joined(with_state(on).map(|node| words.any_cell(node.cells)), "and");
    let is_short_and_plain =
        stops.len() <= 9 && stops.iter().all(|stop| stop.node.digit == start.digit && stop.node.single().is_some());
    let states = if is_short_and_plain {
        format!("either the {}s are in {}, or they are in {}", start.digit, named(true), named(false))
    } else {
        "either all that are shown ON are true, or all that are shown OFF are".to_owned()
    };
    t.say(format!("So the loop has just two states: {states}. We need not know which. A candidate that sees one of each kind loses both ways."))
        .recap(None, "The loop has just two states");
    let witnesses_of = |target: Candidate| {
        let seen = |on| with_state(on).filter(move |node| node.sees(Node::of(target), layout));
        let pairs = seen(true).flat_map(|on| seen(false).map(move |off| [on, off]));
        pairs.min_by_key(|[on, off]| !on.sees(*off, layout))
    };
    name_the_shape(t, step.technique);
    let by_colours: CandidateSet = step.eliminate.iter().filter(|&target| witnesses_of(target).is_some()).collect();
    let mut frames = t.rule_out_in_groups(
        by_colours,
        |_| "That is one ON and one OFF: in either state one of them is true".to_owned(),
        |target| witnesses_of(target).map(Vec::from).unwrap_or_default(),
    );
    let by_locks = step.eliminate - by_colours;
    if !by_locks.is_empty() {
        let locked: Vec<Node> = chain.locked_nodes(board).map(|(_, node)| node).collect();
        locked.iter().for_each(|node| t.highlight(node.candidates() - by_colours, Highlight::Pattern));
        t.say("In either state, each set in the loop lacks one of its two linked digits. So it always holds all of its other digits.");
        let lock_on = |target: Candidate| {
            locked.iter().copied().filter(|node| node.sees(Node::of(target), layout)).take(1).collect()
        };
        frames += t.rule_out_in_groups(by_locks, |digit| format!("The set always holds {digit}"), lock_on);
    }
    if frames > 1 {
        t.sum_up(step.eliminate);
    }
}

fn proves(t: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let (words, (start, _)) = (t.words, chain.ends());
    let (off, on) = (words.off(start), words.on(start));
    t.place(step.place);
    let action = start
        .single()
        .map(|placed| format!(" Place {} in {}.", placed.digit, words.cell(placed.cell)))
        .unwrap_or_default();
    t.say(format!(
        "The supposition has contradicted itself: if {off}, then {on}. So it was wrong, and {on} after all.{action}"
    ))
    .recap(None, format!("So {on}"));
    t.rule_out(step.eliminate, |digit| format!("One of those is {digit}"), |_| vec![start]);
}

fn refutes(t: &mut Narrator<'_>, chain: &Chain, target: Candidate) {
    let (words, (first, last), node) = (t.words, chain.ends(), Node::of(target));
    t.eliminate(node.candidates());
    t.say(format!(
        "The supposition has contradicted itself: if {}, then {}. So it was wrong, and the {} must go.",
        words.on(node),
        words.off(node),
        target.digit
    ))
    .recap(None, format!("So {}", words.off(node)));
    let sight = t.sight(node, &[first, last]);
    t.scene.links.retain(|link| link.kind != LinkKind::Sight);
    t.say(format!(
        "The short way to see it: the links show that {}, or else {}. {sight}, so remove {} from {}.",
        words.on(first),
        words.on(last),
        target.digit,
        words.cell(target.cell),
    ));
}
