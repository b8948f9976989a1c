//! Chains that come back to their start: a perfect loop agrees with it, and an imperfect one contradicts it.

use super::chain::{follow, follow_from_off};
use super::links::Drawn;
use super::words::{Words, a_name, capitalised, counted, joined};
use super::{Highlight, LinkKind, Narrator, Recap, RecapKind, Role, shapes};
use crate::grid::{Candidate, CandidateSet, Cell, Region};
use crate::step::{Basis, Chain, Form, Node, Step, StrongLink, Technique};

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
            "We will rule out {}. To do that we follow {} round a loop in two ways: one where {}, and one where it is \
             not. Then we compare them.",
            words.targets(step),
            if stops.len() <= 4 {
                joined(stops.iter().map(|&cell| words.cell(cell)), "and")
            } else {
                counted(chain.cells().len(), "marked cell")
            },
            words.on(start),
        ));
    });
    shapes::introduce(narrator, step, chain);
    narrator.letter(start.cells);
    let on = words.on(start);
    narrator.suppose(start, true, format!("Either {on} or not. For the first way, suppose {on}."));
    narrator.recap(RecapKind::Supposition, format!("First way: if {on}:"));
    let (closing, open) = chain.links.split_last().expect("a loop has links");
    let last = follow(narrator, start, &Chain { links: open.to_vec(), form: Form::Open }, 0, "");
    narrator.introduce_set_of(closing);
    narrator.tell_weak(last, closing.from, "");
    narrator.tell_strong(closing, "We are back at our start with no clash. That ends the first way.");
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
        // The arrowheads and letters are the first way's alone.
        narrator.scene.past = narrator.scene.highlighted(Highlight::Pattern);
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
    narrator.whole = Some(narrator.scene.clone());
    narrator.add_if_it_fits("A loop that fits both ways, like this one, is called perfect.");
}

/// Lists what one way of a perfect loop has made true.
fn close_a_way(narrator: &mut Narrator<'_>, ons: impl Iterator<Item = Node>) {
    let made = capitalised(&joined(ons.map(|on| narrator.words.on(on)), "and"));
    narrator.recap_after(RecapKind::Plain, made);
    narrator.recap_after(RecapKind::Conclusion, "That closes the loop.");
}

/// The opening of an imperfect loop: where it is going, and the supposition that will fail.
fn suppose_wrongly(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain, start: Node, on: bool) {
    let words = narrator.words;
    let others = if on { step.eliminate - start.candidates() } else { CandidateSet::EMPTY };
    let more =
        if others.is_empty() { String::new() } else { format!(", and later rule out {} too", words.few(others)) };
    let goal = format!("We will show that {}{more}.", words.state(start, !on));
    let suppose = format!("Suppose {}, and follow", narrator.words.state(start, on));
    let text = if is_an_x_cycle(step, chain) {
        let digit = chain.ends().0.digit;
        format!("{goal} {suppose} the marked {digit}s round a loop. If that ends in a clash, we supposed wrongly.")
    } else {
        narrator.aside(|narrator| {
            shapes::show_nodes(narrator, chain);
            narrator.letter_sets();
            narrator.say(format!("{goal} {}", shapes::describe(words, step, chain)));
        });
        format!("{suppose} what that forces until we reach a clash. A loop that clashes is called imperfect.")
    };
    narrator.letter(start.cells);
    narrator.aside(|narrator| {
        shapes::show_nodes(narrator, chain);
        if step.proof.sets().is_empty() {
            shapes::draw_the_way(narrator, chain);
        }
        narrator.suppose(start, on, text);
    });
    narrator.assume(start, on);
}

/// A frame on what an imperfect X-Cycle looks like, which is how a player finds the next one.
fn look_back(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain, start: Node) {
    if !is_an_x_cycle(step, chain) {
        return;
    }
    let (kind, action) = if chain.form == Form::Proves { ("strong", "gets") } else { ("weak", "loses") };
    let which = if chain.form != Form::Proves && step.eliminate.len() > 1 { "that" } else { "the" };
    narrator.say_impossible(format!(
        "Strong and weak links take turns round {which} loop, except at {}, where two {kind} ones meet. Such a loop \
         is called imperfect, and that cell {action} its {}.",
        narrator.words.cells(start.cells),
        start.digit
    ));
    if let Some(name) = chain.familiar_name(narrator.board.layout()).filter(|_| step.technique == Technique::XCycle) {
        narrator.add_if_it_fits(&format!("(Players also call a loop of this shape {}.)", a_name(name.name())));
    }
}

/// Names an X-Cycle, in the frame that has drawn its conclusion.
fn add_name(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    if is_an_x_cycle(step, chain) {
        narrator.add_if_it_fits("A loop like this, on one digit, is called an X-Cycle.");
    }
}

fn is_an_x_cycle(step: &Step, chain: &Chain) -> bool {
    step.technique <= Technique::GroupedXCycle && chain.is_single_digit()
}

/// From the loop's other state, backwards.
fn second_way(narrator: &mut Narrator<'_>, chain: &Chain) {
    let (_, start) = chain.ends();
    let off = narrator.words.off(start);
    // The letters give the first way's order.
    narrator.scene.letters.clear();
    narrator.skip_letters();
    narrator.scene.highlights.clear();
    narrator.scene.links.clear();
    narrator.suppose(
        start,
        false,
        format!("For the second way, suppose {off}. This time we go round the loop in the other direction."),
    );
    narrator.recap(RecapKind::Supposition, format!("Second way: if {off}:"));
    let links = chain.links.iter().rev().map(|link| StrongLink { from: link.to, to: link.from, ..*link });
    let last = follow_from_off(narrator, &Chain { links: links.collect(), form: Form::Perfect }, "");
    narrator.tell_weak(last, start, "Again there is no clash. That ends the second way.");
}

/// In a loop that fails, greens keep their colour when a later one clashes with them: that they cannot all hold is the
/// point.
fn keep_greens(narrator: &mut Narrator<'_>, first_frame: usize, chain: &Chain, supposed: CandidateSet) {
    let greens = supposed | chain.links.iter().filter_map(|link| link.to.single()).collect();
    for frame in &mut narrator.frames[first_frame..] {
        let faded = greens & frame.scene.highlighted(Highlight::Pattern);
        frame.scene.highlights.extend(faded.iter().map(|green| (green, Highlight::On)));
        frame.is_contradiction |= !faded.is_empty();
    }
    narrator.frames.last_mut().into_iter().for_each(|frame| frame.is_contradiction = true);
    narrator.highlight(greens, Highlight::On);
}

pub fn proves(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let words = narrator.words;
    let (start, _) = chain.ends();
    let on = words.on(start);
    let off = words.off(start);
    suppose_wrongly(narrator, step, chain, start, false);
    let first_frame = narrator.frames.len();
    follow_from_off(narrator, chain, &format!("But we supposed that {off}!"));
    keep_greens(narrator, first_frame, chain, CandidateSet::EMPTY);
    narrator.place(step.place);
    narrator
        .say_impossible(format!(
            "Supposing that {off} has forced the very opposite. So the supposition was wrong, and {on}."
        ))
        .recap(RecapKind::Conclusion, format!("So {on}."));
    add_name(narrator, step, chain);
    look_back(narrator, step, chain, start);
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
    let others = step.eliminate - start.candidates();
    if !others.is_empty() {
        narrator.stand_in = start.candidates();
    }
    suppose_wrongly(narrator, step, chain, start, true);
    let first_frame = narrator.frames.len();
    let last = follow(narrator, start, chain, 0, "");
    keep_greens(narrator, first_frame, chain, start.candidates());
    narrator.tell_clash(last, start);
    narrator.eliminate(start.candidates());
    let removal = words.removals(start.candidates());
    narrator
        .say_impossible(format!("Supposing that {on} has led round the loop to a clash. So remove {removal}."))
        .recap(RecapKind::Conclusion, format!("So {off}."));
    add_name(narrator, step, chain);
    let mut latest = target;
    for other in others.iter().take(MOST_RETOLD) {
        narrator.scene.past = narrator.scene.highlighted(Highlight::Eliminated);
        retell(narrator, [chain.ends().0, last], latest, other);
        narrator.eliminate(CandidateSet::only(other));
        latest = other;
    }
    if !others.is_empty() {
        narrator.scene.past = CandidateSet::EMPTY;
        narrator.eliminate(others);
        let rest = if others.len() > MOST_RETOLD {
            "The same loop works for the rest."
        } else {
            "So that supposition was wrong too."
        };
        let in_all = format!("In all, remove {}.", words.removals(step.eliminate));
        // The loop is left without the colours of a supposition that has failed.
        narrator.whole = Some(narrator.scene.clone());
        narrator.forget_case();
        narrator.highlight(narrator.scene.highlighted(Highlight::OneOf), Highlight::Pattern);
        narrator.define(Highlight::Pattern, "the loop");
        narrator.say(format!("{rest} {in_all}")).recap(RecapKind::Conclusion, in_all);
    }
    look_back(narrator, step, chain, Node::of(latest));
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

    let drawn = [first, last].map(|end| {
        let region = words.shared_region(end.cells | start.cells).filter(|_| end.digit == start.digit);
        Drawn { kind: LinkKind::Weak, region }
    });
    let roles = narrator.scene.roles.clone();
    narrator.show_clash(last, start, drawn[1].region);
    let opening = narrator.turned_off(start, first, &drawn[0]);
    narrator
        .say_impossible(format!(
            "Another loop works the same way. If {}, then {opening}. The same steps follow, until {}. Then {}, which \
             is impossible.",
            words.on(start),
            words.on(last),
            clash(words, start, last, drawn[1].region),
        ))
        .recap(RecapKind::Conclusion, format!("Impossible again, so {}.", words.off(start)));
    narrator.recap_before(None, RecapKind::Supposition, format!("If {}:", words.on(start)));
    narrator.scene.roles = roles;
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
    /// Reddens the region that two true nodes share, or else their cells.
    fn show_clash(&mut self, last: Node, start: Node, region: Option<Region>) {
        self.shade(region);
        self.scene.is_broken = region.is_some();
        if region.is_some() {
            self.scene.regions_name = Some(clash(self.words, start, last, region));
        } else {
            self.set_role(last.cells | start.cells, Role::Impossible);
            self.define_role(Role::Impossible, "the clash");
        }
    }

    /// One frame for a line of reasoning that has turned ON a node that sees its own supposition.
    pub fn tell_clash(&mut self, last: Node, start: Node) {
        let words = self.words;
        let drawn = self.draw_weak(last, start);
        self.highlight(start.candidates(), Highlight::On);
        let clash = clash(words, start, last, drawn.region);
        let place = drawn.region.map(|region| words.in_the_same(region)).unwrap_or_default();
        let text = format!(
            "{} {} {place} cannot be {}. But we began by supposing that {}! That is the clash: {clash}.",
            words.since(last),
            words.cells(start.cells),
            start.digit,
            words.on(start)
        );
        let text = text.replace("  ", " ");
        let roles = self.scene.roles.clone();
        self.show_clash(last, start, drawn.region);
        self.say_impossible(text).recap(RecapKind::Link(drawn.kind), format!("But then {clash}"));
        self.scene.roles = roles;
    }
}
