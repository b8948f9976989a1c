//! Tells a failed supposition truth by truth. It fits any pattern, so it is the last resort.

use crate::explain::{Highlight, LinkKind, Narrator, RecapKind, Role, a_digit, counted, joined};
use crate::grid::{Candidate, CandidateSet};
use crate::inquiry::trial::{Failure, Need};
use crate::step::{Node, Truth};

/// Why the last candidate of a truth is true.
pub fn last_one(narrator: &mut Narrator<'_>, truth: Truth, candidate: Candidate) {
    let words = narrator.words;
    let node = Node::of(candidate);
    let demand = demand(narrator, Need::of(narrator.board, truth));
    narrator.set_role(node.cells, Role::Start);
    narrator.turn(node, false);
    narrator.say(format!("Suppose {}. {demand}, and this was its only chance.", words.off(node)));
    narrator.place(node.candidates());
    narrator.say(format!("That is impossible, so {}.", words.on(node)));
}

/// `on` holds the candidates that are supposed true so far.
pub fn tell(narrator: &mut Narrator<'_>, failure: &Failure, on: &mut Vec<Candidate>) {
    let words = narrator.words;
    let demand = demand(narrator, failure.need);
    let left: CandidateSet = failure.cases.iter().map(|&(choice, _)| choice).collect();
    narrator.set_role(failure.need.candidates.cells(), Role::Pattern);
    narrator.highlight(left, Highlight::Pattern);
    let opening = format!("{demand}.{}", losses(narrator, failure.need.candidates - left, on));
    match &failure.cases[..] {
        [] => {
            narrator
                .say_impossible(format!("{opening} That leaves nothing, which is impossible."))
                .recap(RecapKind::Plain, "That is impossible");
        }
        [(forced, rest)] => {
            let forced_is = words.on(Node::of(*forced));
            narrator.turn(Node::of(*forced), true);
            narrator.say(format!("{opening} So {forced_is}.")).recap(RecapKind::Plain, forced_is);
            follow(narrator, *forced, rest, on);
        }
        cases => {
            narrator.say(format!("{opening} That leaves {}, so we try each.", counted(cases.len(), "case")));
            for (choice, rest) in cases {
                narrator.aside(|narrator| {
                    narrator.turn(Node::of(*choice), true);
                    narrator.say(format!("Take the case that {}.", words.on(Node::of(*choice))));
                    follow(narrator, *choice, rest, on);
                });
            }
        }
    }
}

fn follow(narrator: &mut Narrator<'_>, choice: Candidate, rest: &Failure, on: &mut Vec<Candidate>) {
    on.push(choice);
    tell(narrator, rest, on);
    on.pop();
}

fn demand(narrator: &mut Narrator<'_>, need: Need) -> String {
    let words = narrator.words;
    match need.truth {
        Some(Truth::Cell(cell)) => format!("{} needs a digit", words.cell(cell)),
        Some(Truth::Region(region, digit)) => {
            narrator.shade([region]);
            format!("{} needs {}", words.region(region), a_digit(digit))
        }
        None => "To avoid two solutions, the pattern needs one of its other candidates".to_owned(),
    }
}

/// Turns the candidates OFF, and says which true candidate rules out each.
fn losses(narrator: &mut Narrator<'_>, mut lost: CandidateSet, on: &[Candidate]) -> String {
    let words = narrator.words;
    let mut text = String::new();
    narrator.highlight(lost, Highlight::Off);
    for &by in on {
        let seen = lost & narrator.board.layout().seen_by(by);
        lost -= seen;
        seen.iter().for_each(|blocked| narrator.draw(by, blocked, LinkKind::Weak));
        if !seen.is_empty() {
            let nodes = seen.digits().iter().map(|digit| words.node(Node { digit, cells: seen[digit] }));
            text += &format!(" {} rules out {}.", words.candidate(by), joined(nodes, "and"));
        }
    }
    text
}
