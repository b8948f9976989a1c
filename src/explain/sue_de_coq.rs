//! A Sue de Coq: as many digits as cells, of which none can be used twice.

use super::sets::open_with;
use super::words::{a_digit, all_digits, any_digit, by_count, joined, number};
use super::{Highlight, Narrator, RecapKind, Shade};
use crate::grid::{CandidateSet, CellSet, DigitSet};
use crate::step::{Step, SueDeCoq};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, &SueDeCoq { crossing, arms }: &SueDeCoq) {
    let words = narrator.words;
    let board = narrator.board;
    let regions = arms.map(|(region, _)| region);
    let both = words.regions(regions.into_iter().collect());
    let digits = board.marks_of_all(crossing);
    let about = format!("We use three sets of cells in {both}, and count their digits: a pattern named Sue de Coq.");
    open_with(narrator, step, &about);
    narrator.letter_set(crossing);
    narrator.shade(regions);
    narrator
        .say(format!("Set A is {}, in both {both}. Its candidates are {}.", words.cells(crossing), all_digits(digits)))
        .recap(RecapKind::Plain, format!("Set A has {}", all_digits(digits)));
    let arm_digits = arms.map(|(_, cells)| board.marks_of_all(cells));
    let only_in_a = digits - arm_digits[0] - arm_digits[1];
    for (&(region, cells), supply) in arms.iter().zip(arm_digits) {
        let letter = narrator.letter_set(cells);
        narrator.shade([region]);
        narrator
            .say(format!(
                "Set {letter} is {}, in {}. It has only {}.",
                words.cells(cells),
                words.region(region),
                all_digits(supply)
            ))
            .recap(RecapKind::Plain, format!("Set {letter} has {}", all_digits(supply)));
    }
    let total = number(step.size());
    narrator.say(format!(
        "Together the three sets have {total} cells, and just {total} digits to fill them with: {}. We will see that \
         none of those digits can be used twice.",
        all_digits(digits | arm_digits[0] | arm_digits[1])
    ));
    let paint = |narrator: &mut Narrator<'_>, digits: DigitSet, cells: CellSet, shade: Shade| {
        narrator.scene.past = narrator.scene.highlights.keys().copied().collect();
        digits
            .iter()
            .for_each(|digit| narrator.highlight(CandidateSet::of_digit(digit, cells), Highlight::Shade(shade)));
        narrator.define(Highlight::Shade(shade), format!("the {}: once at most", all_digits(digits)));
    };
    for ((&(region, cells), supply), shade) in arms.iter().zip(arm_digits).zip([Shade::Orange, Shade::Blue]) {
        let name = words.region(region);
        paint(narrator, supply, crossing | cells, shade);
        narrator.shade([region]);
        narrator
            .say(format!(
                "In our {total} cells, every {} ({}) lies in {name}. As {name} can hold a digit only once, our cells \
                 can use each of these once at most.",
                all_digits(supply),
                shade.name()
            ))
            .recap(RecapKind::Plain, format!("{}: once at most", all_digits(supply)));
    }
    if !only_in_a.is_empty() {
        paint(narrator, only_in_a, crossing, Shade::Pink);
        narrator.shade(regions);
        narrator
            .say(format!(
                "That leaves the {} (pink), which only set A has. Set A lies in both {both}, so {} too can be used \
                 once at most.",
                all_digits(only_in_a),
                by_count(only_in_a.len(), "that digit", "each of those digits")
            ))
            .recap(RecapKind::Plain, format!("{}: once at most", all_digits(only_in_a)));
    }
    narrator.scene.past = CandidateSet::EMPTY;
    narrator
        .say(format!(
            "So we have {total} cells to fill, and {total} digits that can each be used once at most: {}. Leave one \
             out, and a cell would stay empty. So the sets must use every one of them.",
            all_digits(digits | arm_digits[0] | arm_digits[1])
        ))
        .recap(RecapKind::Conclusion, format!("So all {total} digits are used."));

    let paints = narrator.scene.highlights.clone();
    narrator.scene.meanings.values_mut().for_each(|meaning| *meaning = "in the sets".to_owned());
    let mut left = step.eliminate;
    for ((region, cells), own) in arms.into_iter().zip(arm_digits) {
        let used = own | only_in_a;
        let outside = board.layout().cells(region) - crossing - cells;
        let targets: CandidateSet =
            left.iter().filter(|target| outside.contains(target.cell) && used.contains(target.digit)).collect();
        if targets.is_empty() {
            continue;
        }
        left -= targets;
        let used = targets.digits();
        let name = words.region(region);
        narrator.scene.highlights.retain(|_, mark| *mark == Highlight::Eliminated);
        narrator.scene.past = narrator.scene.highlighted(Highlight::Eliminated);
        narrator.scene.highlights.extend(paints.iter().filter(|(one, _)| used.contains(one.digit)));
        narrator.eliminate(targets);
        narrator.shade([region]);
        narrator
            .say(format!(
                "As the sets use all {total} digits, they hold {}. Their {} all lie in {name}, so no cell of {name} \
                 outside the sets can be {}. {}",
                joined(used.iter().map(a_digit), "and"),
                joined(used.iter().map(|digit| format!("{digit}s")), "and"),
                any_digit(used),
                words.orders(targets)
            ))
            .recap(RecapKind::Conclusion, format!("So no other {} in {name}.", any_digit(used)));
    }
}
