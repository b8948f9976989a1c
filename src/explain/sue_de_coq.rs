//! A Sue de Coq: as many digits as cells, of which none can be used twice.

use super::words::{all_digits, by_count, joined, number};
use super::{Highlight, Narrator, RecapKind, Role, Shade};
use crate::grid::{CandidateSet, DigitSet};
use crate::step::{Node, Step, SueDeCoq};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, &SueDeCoq { crossing, arms }: &SueDeCoq) {
    let words = narrator.words;
    let board = narrator.board;
    let [(line, line_cells), (block, block_cells)] = arms;
    let cells = crossing | line_cells | block_cells;
    let digits = board.marks_of_all(cells);
    let total = number(cells.len());
    narrator.set_role(cells, Role::Subset);
    narrator.define_role(Role::Subset, format!("our {total} cells"));
    narrator.scene.needed = board.candidates_in(cells);
    narrator.aside(|narrator| {
        narrator.aim_at(step.eliminate);
        narrator.shade([line, block]);
        narrator.say(format!(
            "We will rule out {}, by counting the digits that {total} cells in {} must use.",
            words.targets(step),
            words.regions([line, block].into_iter().collect()),
        ));
    });
    narrator
        .say(format!(
            "Our {total} cells are {}. Between them they have just {total} different candidates: {}. The cells do not \
             all share a row, column or box, so could a digit be used twice?",
            words.cells(cells),
            all_digits(digits)
        ))
        .recap(RecapKind::Plain, format!("{total} cells have {}", all_digits(digits)));
    // A digit that only the crossing has could go with either region.
    let of_block = board.marks_of_all(block_cells);
    let halves = [(line, digits - of_block, Shade::Orange, "Look at"), (block, of_block, Shade::Pink, "That leaves")];
    for (region, own, shade, lead) in halves {
        let name = words.region(region);
        let paint = Highlight::Shade(shade);
        narrator.scene.past = narrator.scene.highlights.keys().copied().collect();
        own.iter().for_each(|digit| narrator.highlight(CandidateSet::of_digit(digit, cells), paint));
        narrator.define(paint, format!("the {}: once at most", all_digits(own)));
        narrator.shade([region]);
        narrator
            .say(format!(
                "{lead} their {} ({}). Those all lie in {name}, which cannot repeat a digit. So our cells use {} once \
                 at most.",
                plurals(own),
                shade.name(),
                by_count(own.len(), "that digit", "each of those digits"),
            ))
            .recap(RecapKind::Plain, format!("{}: once at most", all_digits(own)));
    }
    narrator.scene.past = CandidateSet::EMPTY;
    narrator
        .say(format!(
            "So no digit can be used twice. We have {total} cells to fill and only {total} digits, so our cells must \
             use every one of them: {}.",
            all_digits(digits)
        ))
        .recap(RecapKind::Conclusion, format!("So all {total} digits are used."));
    narrator.scene.highlights.clear();
    narrator.define(Highlight::OneOf, "one of these is true");
    narrator.rule_out_because(
        step.eliminate,
        |target| vec![Node { digit: target.digit, cells: cells & board.places(target.digit) }],
        |held| format!("Our cells must use the {}, in {}.", held[0].digit, words.any_cell(held[0].cells)),
    );
    narrator.add_if_it_fits("(This pattern is named Sue de Coq.)");
}

/// `1s and 4s`.
fn plurals(digits: DigitSet) -> String {
    joined(digits.iter().map(|digit| format!("{digit}s")), "and")
}
