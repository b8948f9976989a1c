//! Tells a failed supposition truth by truth. It fits any pattern, so it is the last resort.

use crate::explain::{Highlight, LinkKind, Narrator, Role, a_digit, counted, joined};
use crate::grid::{Candidate, CandidateSet};
use crate::inquiry::trial::{Failure, Need};
use crate::step::{Node, Truth};

/// Why the last candidate of a truth is true.
pub fn last_one(t: &mut Narrator<'_>, truth: Truth, candidate: Candidate) {
    let (words, node) = (t.words, Node::of(candidate));
    let demand = demand(t, Need::of(t.board, truth));
    t.set_role(node.cells, Role::Start);
    t.turn(node, false);
    t.say(format!("Suppose {}. {demand}, and this was its only chance.", words.off(node)));
    t.place(node.candidates());
    t.say(format!("That is impossible, so {}.", words.on(node)));
}

/// `on` holds the candidates that are supposed true so far.
pub fn tell(t: &mut Narrator<'_>, failure: &Failure, on: &mut Vec<Candidate>) {
    let (words, demand) = (t.words, demand(t, failure.need));
    let left: CandidateSet = failure.cases.iter().map(|&(choice, _)| choice).collect();
    t.set_role(failure.need.candidates.cells(), Role::Pattern);
    t.highlight(left, Highlight::Pattern);
    let opening = format!("{demand}.{}", losses(t, failure.need.candidates - left, on));
    match &failure.cases[..] {
        [] => {
            t.say(format!("{opening} That leaves nothing, which is impossible.")).recap(None, "That is impossible");
        }
        [(forced, rest)] => {
            let forced_is = words.on(Node::of(*forced));
            t.turn(Node::of(*forced), true);
            t.say(format!("{opening} So {forced_is}.")).recap(None, forced_is);
            follow(t, *forced, rest, on);
        }
        cases => {
            t.say(format!("{opening} That leaves {}, so we try each.", counted(cases.len(), "case")));
            for (choice, rest) in cases {
                t.aside(|t| {
                    t.turn(Node::of(*choice), true);
                    t.say(format!("Take the case that {}.", words.on(Node::of(*choice))));
                    follow(t, *choice, rest, on);
                });
            }
        }
    }
}

fn follow(t: &mut Narrator<'_>, choice: Candidate, rest: &Failure, on: &mut Vec<Candidate>) {
    on.push(choice);
    tell(t, rest, on);
    on.pop();
}

fn demand(t: &mut Narrator<'_>, need: Need) -> String {
    let words = t.words;
    match need.truth {
        Some(Truth::Cell(cell)) => format!("{} needs a digit", words.cell(cell)),
        Some(Truth::Region(region, digit)) => {
            t.shade([region]);
            format!("{} needs {}", words.region(region), a_digit(digit))
        }
        None => "To avoid two solutions, the pattern needs one of its other candidates".to_owned(),
    }
}

/// Turns the candidates OFF, and says which true candidate rules out each.
fn losses(t: &mut Narrator<'_>, mut lost: CandidateSet, on: &[Candidate]) -> String {
    let (words, mut text) = (t.words, String::new());
    t.highlight(lost, Highlight::Off);
    for &by in on {
        let seen = lost & t.board.layout().seen_by(by);
        lost -= seen;
        seen.iter().for_each(|blocked| t.draw(by, blocked, LinkKind::Weak));
        if !seen.is_empty() {
            let nodes = seen.digits().iter().map(|digit| words.node(Node { digit, cells: seen[digit] }));
            text += &format!(" {} rules out {}.", words.candidate(by), joined(nodes, "and"));
        }
    }
    text
}
