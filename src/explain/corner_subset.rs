//! A rectangle whose extra candidates join other cells of a region: whichever is true, the same digits are used up.

use super::words::{all_digits, any_digit, by_count, counted, number};
use super::{Highlight, Narrator, RecapKind, Role};
use crate::grid::CandidateSet;
use crate::step::{Node, Step, Subset};

/// One of `extras` is known to be true.
pub fn tell(narrator: &mut Narrator<'_>, step: &Step, subset: &Subset, extras: CandidateSet) {
    let words = narrator.words;
    let board = narrator.board;
    let region = words.region(subset.region);
    let digits = all_digits(subset.digits);
    let size = subset.cells.len();
    // The goal would compete with the cells that are counted.
    narrator.scene.targets = CandidateSet::EMPTY;
    narrator.scene.roles.retain(|_, role| *role != Role::Target);
    narrator.set_role(subset.cells, Role::Pattern);
    narrator.scene.needed |= board.candidates_in(subset.cells);
    narrator.aside(|narrator| {
        narrator.show_cells(subset.cells);
        narrator.define(Highlight::Pattern, format!("only {digits}"));
        narrator.shade([subset.region]);
        narrator.say(format!(
            "Both those corners are in {region}. So {} {}, which {} only {}{}. We try each extra digit, and see what \
             it does to {}.",
            by_count(size, "is", "are"),
            words.cells(subset.cells),
            by_count(size, "has", "have"),
            all_digits(board.marks_of_all(subset.cells)),
            by_count(size, "", " between them"),
            by_count(size, "that cell", "those cells"),
        ));
    });
    for (number, digit) in (1..).zip(extras.digits().iter()) {
        narrator.aside(|narrator| tell_case(narrator, subset, Node { digit, cells: extras[digit] }, number));
    }

    let members = extras | board.candidates_in(subset.cells);
    let inside = step.eliminate & CandidateSet::in_cells(board.layout().cells(subset.region));
    narrator.highlight(members, Highlight::Pattern);
    narrator.define(Highlight::Pattern, format!("these use up {digits}"));
    narrator.eliminate(inside);
    narrator.shade([subset.region]);
    let removal = match inside.is_empty() {
        true => String::new(),
        false => format!("So no other cell of {region} can be {}. {}", any_digit(subset.digits), words.orders(inside)),
    };
    narrator
        .say(format!("In each case, {digits} all end up among {}. {removal}", words.cells(members.cells())))
        .recap(RecapKind::Conclusion, format!("So these cells use up {digits}."));
    narrator
        .rule_out(step.eliminate - inside, |target| vec![Node { digit: target.digit, cells: members[target.digit] }]);
}

fn tell_case(narrator: &mut Narrator<'_>, subset: &Subset, on: Node, case: usize) {
    let words = narrator.words;
    let size = subset.cells.len();
    let lost = Node { cells: subset.cells & narrator.board.places(on.digit), ..on };
    let left = all_digits(subset.digits.without(on.digit));
    narrator.scene.highlights.clear();
    narrator.assume(on, true);
    narrator.define(Highlight::On, "true in this case");
    narrator.shade([subset.region]);
    let loss = match lost.cells.is_empty() {
        true => String::new(),
        false => format!("Then {}.", narrator.strike(on, lost.candidates())),
    };
    let rest = narrator.board.candidates_in(subset.cells) - lost.candidates();
    let cells = words.cells(subset.cells);
    narrator.highlight(rest, if size == 1 { Highlight::On } else { Highlight::Pattern });
    narrator.define(Highlight::Pattern, format!("left for {}", counted(size, "cell")));
    let result = match size {
        1 => format!("That leaves {cells} only its {left}."),
        2 => format!("That leaves {cells} just {left}, so they use both."),
        _ => format!("That leaves {cells} just {left}, so they use all {}.", number(size)),
    };
    narrator
        .say(format!(
            "Case {case}: suppose {}. {loss} {result} So {} are all used.",
            words.on(on),
            all_digits(subset.digits)
        ))
        .recap(RecapKind::Plain, format!("{cells}: {left}"));
    narrator.recap_before(None, RecapKind::Supposition, format!("Case {case}: if {}:", words.on(on)));
}
