//! Forcing chains and nets, one branch at a time.

use super::words::{a_digit, any_digit, by_count, counted, joined};
use super::{Highlight, LinkKind, Narrator, Role};
use crate::grid::{Candidate, CandidateSet, CellSet};
use crate::step::{Basis, Blocked, Exhausted, Line, Node, Refutation, StrongLink, Truth};

/// A longer proof keeps its marks, but shows only the links of the current frame.
const MOST_LINES_WITH_LINKS: usize = 8;

/// Runs each branch of a forcing chain backwards: from each candidate of a truth, to the target being false.
pub fn by_cases(t: &mut Narrator<'_>, refutation: &Refutation) {
    let (words, target) = (t.words, Node::of(refutation.supposed));
    let Exhausted { truth, blocked: cases } = &refutation.contradiction;
    let choices = truth.candidates(t.board);
    t.set_role(choices.cells(), Role::Start);
    t.highlight(choices, Highlight::Pattern);
    let opening = match *truth {
        Truth::Cell(cell) => format!("{} must be {}", words.cell(cell), joined(choices.digits().iter(), "or")),
        Truth::Region(region, digit) => {
            t.shade([region]);
            format!("{} must have its {digit} in {}", words.region(region), words.any_cell(choices.cells()))
        }
    };
    t.say(format!(
        "{opening}. We do not know which, so we follow all {} and see what they agree on.",
        counted(cases.len(), "case")
    ));
    let mut whole = t.scene.clone();
    for (index, case) in cases.iter().enumerate() {
        t.aside(|t| {
            let supposition =
                format!("Case {} of {}: suppose {}.", index + 1, cases.len(), words.on(Node::of(case.candidate)));
            t.show(Node::of(case.candidate), true);
            t.say(&supposition).recap(None, supposition);
            follow_back(t, refutation, *case);
            whole.highlights.extend(t.scene.highlights.iter().filter(|(_, mark)| **mark != Highlight::Pattern));
            whole.roles.extend(&t.scene.roles);
            let new_links: Vec<_> = t.scene.links.iter().filter(|link| !whole.links.contains(link)).copied().collect();
            whole.links.extend(new_links);
        });
    }
    t.scene = whole;
    t.eliminate(target.candidates());
    t.say(format!(
        "One of the cases must be the true one, and in every one of them {}. So remove {} from {}.",
        words.off(target),
        target.digit,
        words.cells(target.cells)
    ));
}

fn follow_back(t: &mut Narrator<'_>, refutation: &Refutation, mut on: Blocked) {
    while let Some(off) = on.by {
        let reason = refutation.lines.iter().find_map(|line| match line {
            Line::Forced(forced, Exhausted { truth, blocked }) if *forced == off => Some((*truth, *blocked.first()?)),
            _ => None,
        });
        t.tell_weak(Node::of(on.candidate), Node::of(off), if reason.is_none() { "Keep that in mind." } else { "" });
        let Some((truth, next)) = reason else { return };
        let basis = match truth {
            Truth::Cell(cell) => Basis::Cell(cell),
            Truth::Region(region, _) => Basis::Region(region),
        };
        t.tell_strong(&StrongLink { from: Node::of(off), to: Node::of(next.candidate), basis }, "");
        on = next;
    }
}

pub fn by_contradiction(t: &mut Narrator<'_>, refutation: &Refutation) {
    let (words, target) = (t.words, Node::of(refutation.supposed));
    t.set_role(target.cells, Role::Start);
    t.show(target, true);
    let plan = match refutation.lemmas().count() {
        0 => "We do not know that yet: we follow what it would force, until something breaks.".to_owned(),
        1 => {
            "Singles alone will not break that. On the way we prove a lemma: a small side argument, which you may skip."
                .to_owned()
        }
        count => format!(
            "Singles alone will not break that. On the way we prove {}: small side arguments, each of which you may skip.",
            counted(count, "lemma")
        ),
    };
    let supposition = format!("Suppose {}.", words.on(target));
    t.say(format!("{supposition} {plan}")).recap(None, supposition);
    argue(t, refutation, "", refutation.truths().len() <= MOST_LINES_WITH_LINKS);
    if let Truth::Region(region, _) = refutation.contradiction.truth {
        t.shade([region]);
    }
    t.eliminate(target.candidates());
    t.say(format!(
        "All that followed from supposing that {}. So the supposition was wrong: remove {} from {}.",
        words.on(target),
        target.digit,
        words.cells(target.cells)
    ));
}

/// Tells the lines and the contradiction. `label` numbers the lemma that they belong to, if any.
fn argue(t: &mut Narrator<'_>, refutation: &Refutation, label: &str, keeps_links: bool) {
    let (words, mut lemmas) = (t.words, 0);
    for line in in_branches(refutation) {
        if !keeps_links {
            t.scene.links.clear();
        }
        match line {
            Line::Forced(forced, rest) => {
                let (reasons, node) = (exhaust(t, rest), Node::of(*forced));
                t.show(node, true);
                if let [only] = rest.blocked[..] {
                    t.draw(only.candidate, *forced, LinkKind::Strong);
                }
                let (left, short_reason) = match rest.truth {
                    Truth::Cell(_) => ("candidate", "its last digit".to_owned()),
                    Truth::Region(region, _) => ("place", format!("last in {}", words.region(region))),
                };
                t.say(format!("{reasons}. That leaves one {left}, so {}.", words.on(node)))
                    .recap(None, format!("{}: {short_reason}", words.on(node)));
            }
            Line::Lemma(lemma) => {
                lemmas += 1;
                let label = if label.is_empty() { lemmas.to_string() } else { format!("{label}.{lemmas}") };
                tell_lemma(t, lemma, &label, Node::of(refutation.supposed));
            }
        }
    }
    if !keeps_links {
        t.scene.links.clear();
    }
    let reasons = exhaust(t, &refutation.contradiction);
    let broken = match refutation.contradiction.truth {
        Truth::Cell(cell) => format!("{} has no digit left", words.cell(cell)),
        Truth::Region(region, digit) => format!("{} has no place for {digit}", words.region(region)),
    };
    t.say(format!("{reasons}. Now {broken}, which is impossible.")).recap(None, format!("But then {broken}"));
}

fn tell_lemma(t: &mut Narrator<'_>, lemma: &Refutation, label: &str, outer: Node) {
    let (words, node, start) = (t.words, Node::of(lemma.supposed), t.frame_count());
    t.aside(|t| {
        t.set_role(node.cells, Role::Start);
        t.show(node, true);
        t.say(format!("Lemma {label}: we show that {}. For that, suppose for a moment that it is.", words.off(node)))
            .recap(None, format!("Lemma {label}: suppose {}", words.on(node)));
        argue(t, lemma, label, false);
    });
    t.show(node, false);
    t.say(format!(
        "That proves lemma {label}: as long as {}, {}. We keep that result, and forget the steps that led to it.",
        words.on(outer),
        words.off(node)
    ))
    .recap(None, format!("Lemma {label}: {}", words.off(node)));
    t.allow_skip_from(start);
}

/// Shows why these candidates of a truth are false, and says so.
fn exhaust(t: &mut Narrator<'_>, Exhausted { truth, blocked }: &Exhausted) -> String {
    let words = t.words;
    let mut groups: Vec<(Option<Candidate>, CandidateSet)> = Vec::new();
    for &Blocked { candidate, by } in blocked {
        t.highlight(CandidateSet::only(candidate), Highlight::Off);
        t.set_role(CellSet::only(candidate.cell), Role::Pattern);
        by.inspect(|&by| t.draw(by, candidate, LinkKind::Weak));
        match groups.iter_mut().find(|(cause, _)| *cause == by) {
            Some((_, group)) => group.insert(candidate),
            None => groups.push((by, CandidateSet::only(candidate))),
        }
    }
    let causes = groups.iter().map(|(by, group)| {
        let cause = match by {
            None => "by a lemma".to_owned(),
            Some(by) if group.cells().contains(by.cell) => format!("it is {}", by.digit),
            Some(by) => format!("{} {}", by_count(group.len(), "it sees", "they see"), words.candidate(*by)),
        };
        let subject =
            if let Truth::Cell(_) = truth { any_digit(group.digits()) } else { words.any_cell(group.cells()) };
        format!("{subject} ({cause})")
    });
    let causes = causes.collect::<Vec<_>>().join(", nor ");
    match *truth {
        Truth::Cell(cell) => format!("{} cannot be {}", words.cell(cell), causes),
        Truth::Region(region, digit) => {
            t.shade([region]);
            format!("{} needs {}, but not in {}", words.region(region), a_digit(digit), causes)
        }
    }
}

/// The lines in an order that finishes each branch before it starts the next.
fn in_branches(refutation: &Refutation) -> Vec<&Line> {
    fn visit<'a>(lines: &'a [Line], needs: Vec<Candidate>, order: &mut Vec<&'a Line>) {
        for need in needs {
            let found = lines.iter().position(|line| subject(line) == need);
            if let Some(index) = found.filter(|&index| !order.iter().any(|told| std::ptr::eq(*told, &lines[index]))) {
                visit(&lines[..index], needs_of(&lines[index]), order);
                order.push(&lines[index]);
            }
        }
    }
    let mut order = Vec::with_capacity(refutation.lines.len());
    visit(&refutation.lines, causes(&refutation.contradiction).collect(), &mut order);
    order
}

const fn subject(line: &Line) -> Candidate {
    match line {
        Line::Forced(candidate, _) => *candidate,
        Line::Lemma(lemma) => lemma.supposed,
    }
}

/// The subjects of the lines that make these candidates false.
fn causes(rest: &Exhausted) -> impl Iterator<Item = Candidate> {
    rest.blocked.iter().map(|blocked| blocked.by.unwrap_or(blocked.candidate))
}

fn needs_of(line: &Line) -> Vec<Candidate> {
    match line {
        Line::Forced(_, rest) => causes(rest).collect(),
        Line::Lemma(lemma) => lemma.lines.iter().flat_map(needs_of).chain(causes(&lemma.contradiction)).collect(),
    }
}
