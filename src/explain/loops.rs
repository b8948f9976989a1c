//! Chains that come back to their start: a perfect loop agrees with it, and an imperfect one contradicts it.

use super::chain::{follow, follow_from_off};
use super::links::Drawn;
use super::witnesses::MOST_SIGHT_LINES;
use super::words::{Words, a_name, capitalised, counted, joined};
use super::{Highlight, Link, LinkKind, Narrator, Recap, RecapKind, Role, shapes};
use crate::grid::{Candidate, CandidateSet, Cell, Region};
use crate::step::{Basis, Chain, Form, Node, Step, StrongLink, Technique};

/// In strong links.
const MOST_WALKED_TWICE: usize = 4;
/// Past so many further targets, the reader has the idea.
const MOST_RETOLD: usize = 2;

pub fn perfect(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let words = narrator.words;
    let board = narrator.board;
    let (_, start) = chain.ends();
    narrator.aim_at(step.eliminate);
    let mut stops: Vec<Cell> = Vec::new();
    for cell in [start].into_iter().chain(chain.nodes()).flat_map(|node| node.cells.iter()) {
        if !stops.contains(&cell) {
            stops.push(cell);
        }
    }
    narrator.aside(|narrator| {
        shapes::show_nodes(narrator, chain);
        narrator.letter_sets();
        narrator.say(format!(
            "We will rule out {}. We use a loop through {}. We will see that the loop can be filled in only two ways, \
             and that both reach our goal.",
            words.targets(step),
            if stops.len() <= 4 {
                joined(stops.iter().map(|&cell| words.cell(cell)), "and")
            } else {
                counted(chain.cells().len(), "cell")
            }
        ));
    });
    shapes::introduce(narrator, step, chain);
    narrator.letter(start.cells);
    let on = words.on(start);
    narrator.suppose(start, true, format!("Either {on} or not. For the first way, suppose {on}."));
    narrator.recap(RecapKind::Supposition, format!("First way: if {on}:"));
    // The last link only leads back to the start, and to say so would sound like arguing in a circle.
    let (closing, open) = chain.links.split_last().expect("a loop has links");
    let last = follow(narrator, start, &Chain { links: open.to_vec(), form: Form::Open }, 0, "");
    narrator.introduce_set_of(closing);
    narrator.tell_weak(last, closing.from, "That settles the whole loop, the first way.");
    narrator.join(closing.from, start, LinkKind::Strong);
    narrator.scene.links.iter_mut().for_each(|link| link.is_current = false);
    close_a_way(narrator, chain.links.iter().map(|link| link.to));
    narrator.aside(|narrator| second_way(narrator, chain));
    close_a_way(narrator, chain.links.iter().map(|link| link.from));
    let layout = board.layout();
    let witnesses_of = |target: Candidate| {
        let sees = move |node: &Node| node.sees(Node::of(target), layout);
        let first_way = chain.links.iter().map(|link| link.to).filter(sees);
        let pairs =
            first_way.flat_map(|on| chain.links.iter().map(|link| link.from).filter(sees).map(move |off| [on, off]));
        pairs.min_by_key(|[on, off]| !on.sees(*off, layout))
    };
    let by_states: CandidateSet = step.eliminate.iter().filter(|&target| witnesses_of(target).is_some()).collect();
    let first_of_both = narrator.frames.len();
    narrator.aside(|narrator| {
        narrator.forget_case();
        chain.nodes().for_each(|node| narrator.highlight(node.candidates(), Highlight::Pattern));
        narrator.define(Highlight::Pattern, "in the loop");
        // The arrows and letters are the first way's alone.
        narrator.scene.links.retain(|link| link.kind == LinkKind::Bond);
        narrator.scene.letters.clear();
        narrator.rule_out_because(
            by_states,
            |target| witnesses_of(target).into_iter().flatten().collect(),
            |pair| format!("In the first way {}, and in the second {}.", words.on(pair[0]), words.on(pair[1])),
        );
        for link in &chain.links {
            let Basis::Als(set) = link.basis else { continue };
            let held = |target: &Candidate| {
                ![link.from.digit, link.to.digit].contains(&target.digit)
                    && set.digits.contains(target.digit)
                    && set.node(board, target.digit).sees(Node::of(*target), layout)
            };
            let left = step.eliminate - narrator.scene.highlighted(Highlight::Eliminated);
            let Some(letter) = narrator.set_letter_of(link) else { continue };
            narrator.rule_out_because(
                left.iter().filter(held).collect(),
                |target| vec![set.node(board, target.digit)],
                |held| {
                    format!(
                        "Set {letter} loses its {} in one way and its {} in the other, so it always uses its {}.",
                        link.from.digit, link.to.digit, held[0].digit
                    )
                },
            );
        }
    });
    if let Some(frame) = narrator.frames.get_mut(first_of_both) {
        frame.recaps.insert(0, Recap { letter: None, kind: RecapKind::Conclusion, text: "Either way:".to_owned() });
    }
    narrator.eliminate(step.eliminate);
    let homes = by_states.iter().filter_map(witnesses_of).filter(|[on, off]| on.digit == off.digit);
    narrator.shade(homes.filter_map(|[on, off]| words.shared_region(on.cells | off.cells)));
    narrator.define(Highlight::On, "true: in the first way");
    narrator.define(Highlight::Off, "false: in the first way");
    let name = if step.technique == Technique::GeneralizedXWing {
        ""
    } else {
        "A loop that fits both ways is called perfect."
    };
    narrator.say(format!(
        "Here is the whole loop again, filled the first way. The second way swaps green and red. Whichever is right, \
         it rules out {}. {name}",
        words.targets(step)
    ))
    .recap(RecapKind::Supposition, "Now shown: the first way");
}

/// Lists what one way of a perfect loop has made true.
fn close_a_way(narrator: &mut Narrator<'_>, ons: impl Iterator<Item = Node>) {
    let made = capitalised(&joined(ons.map(|on| narrator.words.on(on)), "and"));
    if let Some(frame) = narrator.frames.last_mut() {
        frame.recaps.push(Recap { letter: None, kind: RecapKind::Plain, text: made });
        frame.recaps.push(Recap { letter: None, kind: RecapKind::Conclusion, text: "That fills the loop.".to_owned() });
    }
}

/// The opening of an imperfect loop: where it is going, and the supposition that will fail.
fn suppose_wrongly(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain, start: Node, on: bool) {
    let words = narrator.words;
    let others = step.eliminate - start.candidates();
    let goal = format!(
        "We will {} that {}.",
        if on && !others.is_empty() { "first show" } else { "show" },
        words.state(start, !on)
    );
    let suppose = format!("Suppose {}, and follow", narrator.words.state(start, on));
    let text = if step.technique <= Technique::GroupedXCycle && chain.is_single_digit() {
        format!(
            "{goal} {suppose} the {}s round a loop until we reach a clash. A loop on one digit is called an X-Cycle, and one that clashes is \"imperfect\".",
            chain.ends().0.digit
        )
    } else {
        narrator.aside(|narrator| {
            shapes::show_nodes(narrator, chain);
            narrator.letter_sets();
            narrator.say(format!("{goal} {}", shapes::describe(step, chain)));
        });
        format!("{suppose} what that forces until we reach a clash. A loop that clashes is called imperfect.")
    };
    narrator.letter(start.cells);
    narrator.aside(|narrator| {
        shapes::show_nodes(narrator, chain);
        narrator.suppose(start, on, text);
    });
    narrator.assume(start, on);
}

/// What the nickname in an X-Cycle's title means.
fn nickname(narrator: &Narrator<'_>, step: &Step, chain: &Chain) -> String {
    match chain.familiar_name(narrator.board.layout()).filter(|_| step.technique == Technique::XCycle) {
        Some(name) => format!("Players also call this short loop {}.", a_name(name.name())),
        None => String::new(),
    }
}

/// From the loop's other state. A short loop is walked again, backwards, and a long one is only shown.
fn second_way(narrator: &mut Narrator<'_>, chain: &Chain) {
    let words = narrator.words;
    let (_, start) = chain.ends();
    // The letters give the first way's order.
    narrator.scene.letters.clear();
    narrator.skip_letters();
    let off = words.off(start);
    let opening = format!("For the second way, suppose {off}. The same steps now run backwards round the loop");
    if chain.links.len() <= MOST_WALKED_TWICE {
        let links = chain.links.iter().rev().map(|link| StrongLink { from: link.to, to: link.from, ..*link });
        narrator.scene.highlights.clear();
        narrator.scene.links.clear();
        narrator.suppose(start, false, format!("{opening}."));
        narrator.recap(RecapKind::Supposition, format!("Second way: if {off}:"));
        let backwards = Chain { links: links.collect(), form: Form::Perfect };
        follow_from_off(narrator, &backwards, "That settles it the second way.");
        return;
    }
    chain.links.iter().for_each(|link| narrator.turn(link.to, false));
    chain.links.iter().for_each(|link| narrator.turn(link.from, true));
    narrator.scene.links.iter_mut().for_each(|link| *link = Link { from: link.to, to: link.from, ..*link });
    let forced = joined(chain.links.iter().rev().map(|link| words.on(link.from)), "and");
    narrator.suppose(
        start,
        false,
        format!("{opening}, as each works both ways. So every red turns green, and every green red: {forced}."),
    );
    narrator.recap(RecapKind::Supposition, "Second way: all flip");
}

pub fn proves(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let words = narrator.words;
    let (start, _) = chain.ends();
    let on = words.on(start);
    let off = words.off(start);
    suppose_wrongly(narrator, step, chain, start, false);
    follow_from_off(narrator, chain, &format!("But we supposed that {off}!"));
    // The greens that clash with the last one keep their colour: that they cannot all hold is the point.
    let greens: CandidateSet = chain.links.iter().filter_map(|link| link.to.single()).collect();
    narrator.highlight(greens, Highlight::On);
    if let Some(frame) = narrator.frames.last_mut() {
        frame.scene.highlights.clone_from(&narrator.scene.highlights);
        frame.is_contradiction = true;
    }
    narrator.place(step.place);
    narrator
        .say_impossible(format!(
            "Supposing that {off} has forced the very opposite. So the supposition was wrong, and {on}."
        ))
        .recap(RecapKind::Conclusion, format!("So {on}."));
    if !step.eliminate.is_empty() {
        narrator.scene.highlights.retain(|&candidate, _| step.place.contains(candidate));
        narrator.scene.links.clear();
        narrator.rule_out(step.eliminate, |_| vec![start]);
    }
}

pub fn refutes(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain, target: Candidate) {
    let words = narrator.words;
    let start = Node::of(target);
    let on = words.on(start);
    let off = words.off(start);
    suppose_wrongly(narrator, step, chain, start, true);
    let last = follow(narrator, start, chain, 0, "");
    // The supposition stays green beside the green that it clashes with.
    for frame in narrator.frames.last_mut().into_iter() {
        frame.scene.highlights.insert(target, Highlight::On);
        frame.is_contradiction = true;
    }
    let clash = narrator.tell_clash(last, start);
    narrator.eliminate(start.candidates());
    let removal = words.removals(start.candidates());
    narrator.shade(words.shared_region(last.cells | start.cells).filter(|_| last.digit == start.digit));

    let names = nickname(narrator, step, chain);
    narrator
        .say(format!("Supposing that {on} led round the loop to a clash: {clash}. So remove {removal}. {names}"))
        .recap(RecapKind::Conclusion, format!("So {off}."));
    let others = step.eliminate - start.candidates();
    if others.is_empty() {
        return;
    }
    for other in others.iter().take(MOST_RETOLD) {
        narrator.aside(|narrator| retell(narrator, [chain.ends().0, last], target, other));
        narrator.eliminate(CandidateSet::only(other));
    }
    narrator.eliminate(others);
    narrator.forget_case();
    narrator.define(Highlight::Pattern, "the steps that they share");
    narrator.scene.letters.clear();
    narrator.scene.links.retain(|link| link.from != target && link.to != target);
    narrator.highlight(chain.ends().0.candidates() | last.candidates(), Highlight::OneOf);
    narrator.scene.links.iter_mut().for_each(|link| link.is_current = false);
    let ends = [chain.ends().0, last];
    if (ends[0].cells.len() + last.cells.len()) * step.eliminate.len() <= MOST_SIGHT_LINES {
        narrator.draw_sight_lines(&ends, step.eliminate);
    }
    narrator.say(format!(
        "In all, remove {}. The same steps served each time, because they show that {}. Either would rule out {}.",
        words.removals(step.eliminate),
        words.one_end(ends[0], last),
        if step.eliminate.len() == 2 { "both crossed candidates" } else { "all the crossed candidates" },
    ));
}

/// Closes the same loop through another target, in place of the first.
fn retell(narrator: &mut Narrator<'_>, [first, last]: [Node; 2], previous: Candidate, target: Candidate) {
    let words = narrator.words;
    let start = Node::of(target);
    let scene = &mut narrator.scene;
    scene.links.retain(|link| link.from != previous && link.to != previous);
    if let Some(letter) = scene.letters.remove(&previous.cell) {
        scene.letters.entry(target.cell).or_insert(letter);
    }
    scene.premise = Some(words.on(start));
    narrator.join(start, first, LinkKind::Weak);
    narrator.join(last, start, LinkKind::Weak);
    narrator.scene.links.iter_mut().for_each(|link| link.is_current = false);
    narrator.highlight(start.candidates(), Highlight::On);
    narrator.set_role(start.cells | last.cells, Role::Impossible);
    narrator.define_role(Role::Impossible, "the clash");
    let drawn = [first, last].map(|end| {
        let region = words.shared_region(end.cells | start.cells).filter(|_| end.digit == start.digit);
        Drawn { kind: LinkKind::Weak, region }
    });
    narrator.shade(drawn.iter().filter_map(|drawn| drawn.region));
    let opening = narrator.turned_off(start, first, &drawn[0]);
    narrator
        .say_impossible(format!(
            "Likewise, if {}, then {opening}. The same steps follow, until {}. Then {}, which is impossible.",
            words.on(start),
            words.on(last),
            clash(words, start, last, drawn[1].region),
        ))
        .recap(RecapKind::Conclusion, format!("The same steps clash. So {}.", words.off(start)));
    narrator.recap_before(None, RecapKind::Supposition, format!("If {}:", words.on(start)));
}

/// What is wrong if both nodes are ON: `row 2 has two 3s`.
fn clash(words: Words<'_>, start: Node, last: Node, region: Option<Region>) -> String {
    match region {
        Some(region) => format!("{} has two {}s", words.region(region), start.digit),
        None if last.digit == start.digit => format!("two {}s share a row, column or box", start.digit),
        None => format!("{} holds two digits", words.cells(start.cells)),
    }
}

impl Narrator<'_> {
    /// One frame for a line of reasoning that has turned ON a node that sees its own supposition. Returns what is wrong.
    pub fn tell_clash(&mut self, last: Node, start: Node) -> String {
        let words = self.words;
        let drawn = self.draw_weak(last, start);
        self.highlight(start.candidates(), Highlight::On);
        let clash = clash(words, start, last, drawn.region);
        let text =
            format!("{}, and we supposed that {}. Now {clash}, which is impossible.", words.on(last), words.on(start));
        let roles = self.scene.roles.clone();
        self.set_role(last.cells | start.cells, Role::Impossible);
        self.define_role(Role::Impossible, "the clash");
        self.say_impossible(text).recap(RecapKind::Link(drawn.kind), format!("But then {clash}"));
        self.scene.roles = roles;
        clash
    }
}
