//! Chains: where the chain is going, the supposition, one frame for each hop, and what that shows.

use super::narrator::Idea;
use super::words::{a_digit, by_count};
use super::{Highlight, Narrator, RecapKind, Role, cases, generalized_x_wing, loops, remote_pair, shapes};

use crate::grid::{Board, Candidate, CandidateSet};
use crate::step::{Basis, Chain, Form, Node, Step, StrongLink, Technique};

const MOST_IN_A_SHAPE: usize = 4;

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    narrator.scene.digit = chain.is_single_digit().then_some(chain.ends().0.digit).filter(|&digit| {
        // A loop that places is about the cell's other candidates too.
        step.conclusions().digits().single() == Some(digit)
    });
    // Only the techniques that are taught as strong and weak links have a use for those words.
    let is_of_links =
        matches!(step.technique, Technique::XCycle | Technique::GroupedXCycle | Technique::XChain | Technique::Aic);
    if !is_of_links || !chain.has_region_link() {
        narrator.skip_link_names();
    }
    if !matches!(step.technique, Technique::GroupedXCycle | Technique::GroupedAic) {
        narrator.is_new(Idea::Group);
    }

    match chain.form {
        Form::Open if step.technique == Technique::RemotePair => remote_pair::tell(narrator, step, chain),
        Form::Open => open(narrator, step, &narrowed(narrator.board, chain), chain.ends().1),
        Form::Perfect if step.technique == Technique::GeneralizedXWing => {
            generalized_x_wing::tell(narrator, step, chain)
        }
        Form::Perfect => loops::perfect(narrator, step, chain),
        Form::Proves => loops::proves(narrator, step, chain),
        Form::Refutes(target) => loops::refutes(narrator, step, &narrowed(narrator.board, chain), target),
    }
}

/// From the first node, which is OFF, to the last. Returns what is ON there.
pub fn follow_from_off(narrator: &mut Narrator<'_>, chain: &Chain, ending: &str) -> Node {
    let first = &chain.links[0];
    let on = narrator.tell_strong(first, if chain.links.len() == 1 { ending } else { "" });
    follow(narrator, on, chain, 1, ending)
}

/// From a node that is ON, over the chain's links from the one at `start`. The last frame ends with `ending`.
pub fn follow(narrator: &mut Narrator<'_>, mut on: Node, chain: &Chain, start: usize, ending: &str) -> Node {
    for (index, link) in chain.links.iter().enumerate().skip(start) {
        on = narrator.tell_hop_slowly(on, link, if index + 1 == chain.links.len() { ending } else { "" });
    }
    on
}

/// The chain with each weak link ruling out all that it can of the next region, as a reader would.
fn narrowed(board: &Board, chain: &Chain) -> Chain {
    let mut links = chain.links.clone();
    for index in 1..links.len() {
        let on = links[index - 1].to;
        let link = &mut links[index];
        let Some(region) = board.layout().regions_holding(on.cells | link.from.cells).first() else { continue };
        let seen = (link.to.cells & board.layout().cells(region)) - on.cells;
        if matches!(link.basis, Basis::Region(_)) && on.digit == link.to.digit && seen != link.to.cells {
            link.from.cells |= seen;
            link.to.cells -= seen;
        }
    }
    Chain { links, form: chain.form }
}

/// `whole_last` is the end that the written chain has, which may have more cells.
fn open(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain, whole_last: Node) {
    let words = narrator.words;
    let (first, _) = chain.ends();
    narrator.aim_at(step.eliminate);
    plan(narrator, step, chain);
    // A pattern that is known by its shape keeps it through the cases.
    if chain.cells().len() <= MOST_IN_A_SHAPE && !chain.has_large_set() {
        narrator.set_role(chain.cells(), Role::Pattern);
    }
    narrator.letter(first.cells);
    narrator.aside(|narrator| first_case(narrator, &chain.links[0], step));

    let off = words.off(first);
    narrator.assume(first, false);
    let supposed = match narrator.set_letter_of(&chain.links[0]) {
        Some(letter) => format!("set {letter} gets no {}. That means that {off}", first.digit),
        None => off.clone(),
    };
    narrator
        .say(format!("Case 2: suppose {supposed}. We follow what that forces, one step at a time."))
        .recap(RecapKind::Supposition, format!("Case 2: if {off}:"));
    let last = follow_from_off(narrator, chain, "");
    let name = shapes::name_of_the_whole(step, chain);
    if let Some(name) = &name {
        narrator.say(format!("Here is the whole chain. It shows that if {off}, then {}. {name}", words.on(last)));
    }
    narrator.aside(|narrator| {
        let losses = narrator.strike(last, step.eliminate);
        let again = if name.is_some() { "In this case " } else { "" };
        narrator
            .say(format!("{again}{} {losses}. That is the same result as in case 1.", words.since(last)))
            .recap(RecapKind::Conclusion, format!("Again {}.", words.none_of(step.eliminate)));
        let reds = narrator.scene.highlighted(Highlight::Off);
        if let Some(cell) =
            step.eliminate.cells().iter().find(|&cell| reds.digits_in(cell) == narrator.board.marks(cell))
        {
            narrator.add_if_it_fits(&format!(
                "(It also leaves {} no digit, so this case cannot even happen. Then case 1 must hold, with the same \
                 result.)",
                words.cell(cell)
            ));
        }
    });
    if let Some(name) = shapes::name_of_a_wing(words, step, chain) {
        narrator.shade(chain.links.iter().filter_map(shapes::region_of));
        narrator.say(name);
    }
    let groups = narrator.scene.highlighted(Highlight::OneOf);
    narrator.highlight(groups | whole_last.candidates(), Highlight::Pattern);
    let has_groups = chain.links.iter().rev().skip(1).any(|link| link.to.cells.is_several());
    narrator.define(Highlight::Pattern, if has_groups { "true group in case 2" } else { "ruled out in case 2" });
    mark_ends(narrator, [first, last]);
    let letters = [&chain.links[0], &chain.links[chain.links.len() - 1]].map(|link| narrator.set_letter_of(link));
    let lead = match letters {
        [Some(a), Some(b)] if first.digit == last.digit && (first.cells | last.cells).len() > 2 => {
            words.by_sets([a, b], [first, last])
        }
        _ => words.by_cases(first, last),
    };
    narrator.give_verdict(&[first, last], step.eliminate, &lead);
    if step.technique == Technique::AlsAic {
        narrator.add_if_it_fits(shapes::AIC);
    }
}

fn mark_ends(narrator: &mut Narrator<'_>, [first, last]: [Node; 2]) {
    narrator.highlight(first.candidates() | last.candidates(), Highlight::OneOf);
    narrator.scene.roles.extend((first.cells | last.cells).iter().map(|cell| (cell, Role::Start)));
    narrator.define(Highlight::OneOf, "at least one of these is true");
    narrator.define_role(Role::Start, "the chain's ends");
}

/// What will be shown, and with what.
fn plan(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let words = narrator.words;
    let (first, _) = chain.ends();
    // On the way, some of the last group may be ruled out.
    let mut rehearsal = Narrator::of_step(narrator.board, step, words.notation);
    rehearsal.assume(first, false);
    let last = follow_from_off(&mut rehearsal, chain, "");
    narrator.aside(|narrator| tell_the_plan(narrator, step, [first, last]));
    if !chain.has_large_set() {
        return shapes::introduce(narrator, step, chain);
    }
    narrator.letter_sets();
    narrator.aside(|narrator| {
        if step.technique == Technique::AlsAic {
            mark_ends(narrator, [first, last]);
            narrator.letter_sets();
            narrator.define_role(Role::Start, "an end of the chain");
        }
        narrator.say(shapes::describe(words, step, chain));
    });
    // The sets are explained before the cases, so that none interrupts them.
    chain.links.iter().for_each(|link| narrator.introduce_set_of(link));
}

/// The opening frame: that one of the ends is true, and what that would do.
pub fn tell_the_plan(narrator: &mut Narrator<'_>, step: &Step, [first, last]: [Node; 2]) {
    let words = narrator.words;
    let goal = format!("We will rule out {}", words.targets(step));
    mark_ends(narrator, [first, last]);
    narrator.define(Highlight::OneOf, "to show: one of these is true");
    narrator.define_role(Role::Start, "the cells to watch");
    let count = (first.cells | last.cells).len();
    let claim = match count {
        _ if first.digit != last.digit => words.either(first, last),
        ..=3 => words.one_end(first, last),
        _ => format!("one of the cells with a diamond is {}", first.digit),
    };
    let which = if count <= 2 || first.digit != last.digit { "Either" } else { "Any of them" };
    let target = step.eliminate.first().filter(|_| step.eliminate.len() == 1);
    let why = target.map_or_else(
        || format!("{which} would rule {} out.", by_count(step.eliminate.len(), "it", "them")),
        |target| reach(narrator, [first, last], target),
    );
    narrator.say(format!("{goal}. Our plan is to show that {claim}. {why}"));
}

/// Why either end would rule the target out, in the order in which the plan has named them.
fn reach(narrator: &mut Narrator<'_>, mut ends: [Node; 2], target: Candidate) -> String {
    let effects = narrator.effects(target, &ends);
    ends.sort_by_key(|end| end.cells.first());
    narrator.shade(narrator.sightings(target, &ends).into_iter().filter_map(|seen| seen.region));
    effects.unwrap_or_else(|| {
        let cell = narrator.words.cell(target.cell);
        let ties = narrator.ties(target, &ends).replacen(&cell, "it", 1);
        format!("Whichever it is, {cell} cannot be {}, as {ties}.", target.digit)
    })
}

/// The end at which the chain starts is true, and needs no chain to reach the targets.
fn first_case(narrator: &mut Narrator<'_>, link: &StrongLink, step: &Step) {
    let words = narrator.words;
    let first = link.from;
    let claim = words.on(first);
    let opening = match (narrator.set_letter_of(link), first.single()) {
        (Some(letter), _) => format!(
            "Either set {letter} gets {} or it does not. Case 1: suppose it does. Its {} would be in {}. {}",
            a_digit(first.digit),
            first.digit,
            words.any_cell(first.cells),
            by_count(first.cells.len(), "Then", "Whichever it is,"),
        ),
        (None, Some(_)) => format!("Either {claim} or it is not. Case 1: suppose it is {}. Then", first.digit),
        (None, None) => format!("There are two cases. Case 1: suppose {}", words.since(first)),
    };
    narrator.assume(first, true);
    let own = narrator.board.candidates_in(first.cells);
    narrator.scene.needed |= if own.len() == 2 { own } else { CandidateSet::EMPTY };
    let losses = narrator.strike(first, step.eliminate);
    narrator
        .say(format!("{opening} {losses}. {}", cases::done(1)))
        .recap(RecapKind::Conclusion, format!("Then {}.", words.none_of(step.eliminate)));
    narrator.recap_before(None, RecapKind::Supposition, format!("Case 1: if {claim}:"));
}
