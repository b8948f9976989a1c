//! A Remote Pair: cells with the same two candidates, whose ends always differ.

use super::chain::follow;
use super::words::{all_digits, any_digit, joined};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role, Shade};
use crate::grid::{CandidateSet, CellSet};
use crate::step::{Chain, Node, Step};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let words = narrator.words;
    let (first, last) = chain.ends();
    let pair = narrator.board.marks_of_all(first.cells);
    let digits = all_digits(pair);
    let ends = first.cells | last.cells;
    chain.nodes().for_each(|node| _ = narrator.letter(node.cells));
    narrator.set_role(chain.cells(), Role::Pattern);
    narrator.aim_at(step.eliminate);
    narrator.scene.needed = narrator.board.candidates_in(chain.cells());
    narrator.define(Highlight::Pattern, format!("only {digits} in these cells"));
    narrator.aside(|narrator| {
        narrator.show_cells(chain.cells());
        chain.links.windows(2).for_each(|pair| narrator.join(pair[0].to, pair[1].from, LinkKind::Pair));
        narrator.define_link(LinkKind::Pair, "the route");
        let cells = joined(chain.links.iter().map(|link| words.cells(link.from.cells)), "and");
        narrator.say(format!(
            "We will rule out {}. We use a chain of cells: {cells}. Each has only {digits}, and shares a row, column \
             or box with the next. We will compare the first cell with the last.",
            if step.eliminate.cells().len() <= 2 { words.candidates(step.eliminate) } else { words.targets(step) },
        ));
    });
    narrator.aside(|narrator| {
        let start = chain.links[0].to;
        let text =
            format!("{} is {}. Case 1: suppose it is {}.", words.cells(start.cells), any_digit(pair), start.digit);
        narrator.suppose(start, true, text);
        narrator.recap(RecapKind::Supposition, format!("Case 1: if {}:", words.on(start)));
        follow(
            narrator,
            start,
            chain,
            1,
            &format!(
                "So in this case the two ends, {}, hold one {}.",
                words.cells(ends),
                joined(pair.iter(), "and one")
            ),
        );
    });
    second_case(narrator, chain);
    narrator.forget_case();
    narrator.set_role(ends, Role::Start);
    narrator.define_role(Role::Start, "the two ends");
    narrator.aside(|narrator| {
        narrator.scene.links.clear();
        narrator.scene.highlights.clear();
        for (shade, number) in [Shade::Orange, Shade::Pink].into_iter().zip(1..=2) {
            let own = chain.links.iter().filter_map(|link| if number == 1 { link.to } else { link.from }.single());
            narrator.highlight(own.filter(|one| ends.contains(one.cell)).collect(), Highlight::Shade(shade));
            narrator.define(Highlight::Shade(shade), format!("true in case {number}"));
        }
        narrator
            .say(format!(
                "So the two ends, {}, hold {digits}, one way round in case 1 (orange) and the other in case 2 (pink). \
                 They act as a pair although they are apart: a Remote Pair.",
                words.cells(ends)
            ))
            .recap(RecapKind::Conclusion, format!("So the ends hold {digits}."));
    });
    narrator.scene.highlights.clear();
    narrator.scene.links.clear();
    narrator.scene.fades_the_chain = true;
    for cell in step.eliminate.cells().iter() {
        let targets = step.eliminate & CandidateSet::in_cells(CellSet::only(cell));
        for (index, target) in targets.iter().enumerate() {
            let digit = target.digit;
            narrator.eliminate(CandidateSet::only(target));
            narrator.highlight(CandidateSet::in_cells(ends), Highlight::Pattern);
            narrator.highlight(CandidateSet::of_digit(digit, ends), Highlight::OneOf);
            narrator.define(Highlight::OneOf, format!("one of these is {digit}"));
            narrator.draw_sight_lines(&[Node { digit, cells: ends }], CandidateSet::only(target));
            let shares = ends.iter().map(|end| {
                let region = words.shared_region([cell, end].into_iter().collect()).expect("a target sees both ends");
                narrator.shade([region]);
                format!("{} with {}", words.region(region), words.cell(end))
            });
            let shares = joined(shares, "and");
            let name = words.cell(cell);
            narrator
                .say(match index {
                    0 => {
                        format!(
                            "{name} shares {shares}. One of those two ends is {digit}, so remove {digit} from {name}."
                        )
                    }
                    _ => format!("Likewise one of the two ends is {digit}, so remove {digit} from {name} too."),
                })
                .recap(RecapKind::Conclusion, format!("So remove {digit} from {name}."));
        }
    }
}

/// The same cells in the same order, each with its other digit.
fn second_case(narrator: &mut Narrator<'_>, chain: &Chain) {
    let words = narrator.words;
    let mut previous = None;
    for link in &chain.links {
        previous.into_iter().for_each(|on| narrator.join(on, link.to, LinkKind::Weak));
        if previous.is_some() {
            narrator.show(link.to, false);
            narrator.join(link.to, link.from, LinkKind::Strong);
        }
        narrator.show(link.from, true);
        previous = Some(link.from);
    }
    let first = chain.links[0].from;
    let last = words.on(chain.links[chain.links.len() - 1].from);
    let on = words.on(first);
    let text = format!(
        "Case 2: suppose {on}. Then in the same way {}. Again the two ends hold one of each.",
        joined(chain.links[1..].iter().map(|link| words.on(link.from)), "and")
    );
    narrator.aside(|narrator| {
        // The cells are set out for the first case, so these links would cross. The letters give the order.
        narrator.scene.links.clear();
        narrator.suppose(first, true, text);
        narrator.recap(RecapKind::Supposition, format!("Case 2: if {on}, {last}"));
    });
    narrator.scene.links.iter_mut().for_each(|link| link.is_current = false);
}
