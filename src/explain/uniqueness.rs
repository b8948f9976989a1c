//! Uniqueness steps: the two solutions that would otherwise exist, and what avoiding them forces.

use super::title::rectangle_type;
use super::words::{Words, all_digits, any_digit, by_count, joined};
use super::{Highlight, LinkKind, Narrator, RecapKind, corner_subset};
use crate::grid::{Candidate, CandidateSet, CellSet, Digit, RegionSet};

use crate::step::{Escape, Node, Rectangle, Step, Technique, fillings};

pub fn rectangle(narrator: &mut Narrator<'_>, step: &Step, rectangle: &Rectangle) {
    let extras = narrator.board.candidates_in(rectangle.cells()) - rectangle.deadly();
    two_solutions(narrator, step, rectangle);
    escape(narrator, step, rectangle, extras);
    narrator.add_if_it_fits(&name(narrator.words, step, rectangle));
}

/// What the title means, unless the opening has said that.
fn name(words: Words<'_>, step: &Step, rectangle: &Rectangle) -> String {
    let mark = match (step.technique, rectangle.escape) {
        (Technique::HiddenRectangle, _) => return String::new(),
        (Technique::AvoidableRectangle, _) => {
            return "(A rectangle with corners that we filled in ourselves is called an Avoidable Rectangle.)"
                .to_owned();
        }
        (_, Escape::OneCorner) => "only one corner has extra candidates".to_owned(),
        (_, Escape::OneDigit) => "the extra candidates are all the same digit".to_owned(),
        (_, Escape::Subset(_)) => "the extra candidates join with other cells".to_owned(),
        (_, Escape::Confined { digit, regions } | Escape::Hidden { digit, regions, .. }) => {
            format!("it rests on the {digit} of {} being in a corner", words.regions(regions))
        }
    };
    format!("Players call this type {}, as {mark}.", rectangle_type(words.board, rectangle))
}

/// What the corners hold besides the pair.
fn variety(words: Words<'_>, step: &Step, rectangle: &Rectangle) -> String {
    let extras = words.board.candidates_in(rectangle.cells()) - rectangle.deadly();
    let pair = all_digits(rectangle.deadly().digits());
    let plain = rectangle.cells() - extras.cells();
    let also = |cell| {
        let digits = extras.digits_in(cell);
        format!("{} has an extra {}", words.cell(cell), all_digits(digits))
    };
    let more = extras.cells().iter().map(also).collect::<Vec<_>>().join(". ");
    let has = by_count(plain.len(), "has", "have");
    let others = match plain.is_empty() {
        true => format!("Every corner also has candidates other than {pair}"),
        false if !plain.intersects(words.board.open()) => {
            let can_be = |cell| format!("{} can still be {}", words.cell(cell), any_digit(words.board.marks(cell)));
            let open = joined(extras.cells().iter().map(can_be), "and");
            let filled = words.board.filled() & CandidateSet::in_cells(plain);
            format!("{} already. {open}", joined(filled.iter().map(|own| words.on(Node::of(own))), "and"))
        }
        false => format!("{} {has} nothing but {pair}. {more}", words.cells(plain)),
    };
    if step.technique == Technique::HiddenRectangle {
        return match plain.is_empty() || !plain.intersects(words.board.open()) {
            true => format!("{others}. That hides the rectangle, so it is called a Hidden Rectangle."),
            false => format!(
                "{} {has} nothing but {pair}. The other corners have more candidates, so this is called a Hidden \
                 Rectangle.",
                words.cells(plain)
            ),
        };
    }
    format!("{others}.")
}

/// What follows from the corners not being left with just the pair.
fn escape(narrator: &mut Narrator<'_>, step: &Step, rectangle: &Rectangle, extras: CandidateSet) {
    let words = narrator.words;
    let pair = any_digit(rectangle.digits.into_iter().collect());
    if let Escape::Confined { digit, regions } | Escape::Hidden { digit, regions, .. } = rectangle.escape {
        return confined(narrator, step, rectangle, digit, regions);
    }
    narrator.scene.highlights.clear();
    if let Some(supposed) = step.eliminate.first().filter(|_| (rectangle.cells() & narrator.board.open()).len() == 1) {
        narrator.eliminate(step.eliminate);
        narrator.say(format!(
            "The puzzle has only one solution, so it was wrong to suppose that {}. Remove {}.",
            words.on(Node::of(supposed)),
            words.removals(step.eliminate)
        ));
        return;
    }
    narrator.highlight(extras, if extras.len() == 1 { Highlight::On } else { Highlight::OneOf });
    narrator.define(Highlight::On, "must be true");
    let others = words.one_of(extras);
    narrator
        .say(format!(
            "But the puzzle has only one solution, so some corner must hold a digit other than {pair}. The only other \
             {} {}, so {others}.",
            by_count(extras.len(), "candidate in the corners is", "candidates in the corners are"),
            words.candidates(extras),
        ))
        .recap(RecapKind::Conclusion, format!("So {others}."));
    match rectangle.escape {
        Escape::OneDigit => {
            narrator.rule_out(step.eliminate, |target| vec![Node { digit: target.digit, cells: extras.cells() }])
        }
        Escape::Subset(subset) => corner_subset::tell(narrator, step, &subset, extras),
        Escape::OneCorner | Escape::Confined { .. } | Escape::Hidden { .. } => {
            if extras.len() > 1 {
                narrator.scene.highlights.retain(|&marked, _| !extras.contains(marked));
            }
            narrator.eliminate(step.eliminate);
            narrator.say(format!("{others}, so remove {}.", words.removals(step.eliminate)));
        }
    }
}

fn two_solutions(narrator: &mut Narrator<'_>, step: &Step, rectangle: &Rectangle) {
    let words = narrator.words;
    let board = narrator.board;
    let cells = rectangle.cells();
    let deadly = rectangle.deadly();
    let pair = all_digits(deadly.digits());
    narrator.frame_deadly(&deadly);
    narrator.highlight(deadly - step.eliminate, Highlight::Pattern);
    narrator.define(Highlight::Pattern, format!("the rectangle's {pair}"));
    narrator.aim_at(step.eliminate);
    narrator.say(format!(
        "We will rule out {}, using the fact that the puzzle has only one solution. Look at {pair} in the rectangle \
         {}.",
        words.targets(step),
        words.cells(cells),
    ));
    narrator.aside(|narrator| {
        let extras = board.candidates_in(cells) - deadly;
        narrator.highlight(
            if step.technique == Technique::UniqueRectangle { extras } else { CandidateSet::EMPTY },
            Highlight::Extra,
        );
        narrator.define(Highlight::Extra, "an extra candidate");
        narrator.say(variety(words, step, rectangle));
    });
    let placed = cells - board.open();
    if !placed.is_empty() {
        narrator.scene.highlights.clear();
        let own = board.filled() & CandidateSet::in_cells(placed);
        narrator.scene.highlights.extend(own.iter().map(|digit| (digit, Highlight::Pattern)));
        narrator.define(Highlight::Pattern, "we filled these in");
        narrator.say(format!(
            "{} {} not among the puzzle's starting digits: we filled {} in ourselves. That will matter in a moment.",
            words.cells(placed),
            by_count(placed.len(), "is", "are"),
            by_count(placed.len(), "it", "them"),
        ));
    }
    // The filling that a target would force is the one to imagine.
    let target = step.eliminate.first();
    let present = *board.candidates() | board.filled();
    let fit =
        |filling: &CandidateSet| ((*filling & present).len(), target.is_some_and(|target| filling.contains(target)));
    let first = fillings(board.layout(), &deadly).into_iter().max_by_key(fit).expect("a rectangle can be filled");
    narrator.tell_swap(&deadly, first);
}

/// The digit cannot leave the rectangle in these regions, so any of the targets would force the swap.
fn confined(narrator: &mut Narrator<'_>, step: &Step, rectangle: &Rectangle, digit: Digit, regions: RegionSet) {
    let words = narrator.words;
    let board = narrator.board;
    let places: Vec<String> = regions.iter().map(|region| words.only_places(region, digit)).collect();
    narrator.scene.highlights.clear();
    narrator.highlight(board.candidates_in(rectangle.cells()) - rectangle.deadly(), Highlight::Extra);
    narrator.define(Highlight::Extra, "the other digits");
    narrator.say(format!(
        "But the puzzle has only one solution, so some corner must hold a digit other than {pair}. We will see that \
         if {}, all four corners end up as {pair}.",
        words.any_of(step.eliminate),
        pair = any_digit(rectangle.digits.into_iter().collect()),
    ));
    narrator.scene.highlights.clear();
    narrator.aside(|narrator| {
        narrator.shade(regions.iter());
        (narrator.scene.counted, narrator.scene.sought) = (regions, Some(digit));
        narrator.highlight(CandidateSet::of_digit(digit, board.layout().cells_of_all(regions)), Highlight::Pattern);
        narrator.define(Highlight::Pattern, format!("place for {digit}"));
        narrator
            .say(format!("For that we need to know where the {digit} can go. {}.", places.join(". ")))
            .recap(RecapKind::Plain, format!("Only corners can take {digit} in {}", words.regions(regions)));
        narrator.add_if_it_fits(&words.earlier_removals(regions, digit));
    });
    for (index, target) in step.eliminate.iter().enumerate() {
        let opening = if index == 0 { "Suppose" } else { "Now start again. Suppose" };
        narrator.aside(|narrator| {
            let supposition = words.on(Node::of(target));
            narrator.letter(CellSet::only(target.cell));
            narrator.suppose(
                Node::of(target),
                true,
                format!("{opening} {supposition}, and see what that does to the other corners."),
            );
            force_the_swap(narrator, rectangle, target, digit, regions);
        });
    }
    narrator.eliminate(step.eliminate);
    narrator
        .say(format!(
            "If {}, the puzzle has a second solution. It has only one, so remove {}.",
            words.any_of(step.eliminate),
            words.removals(step.eliminate)
        ))
        .recap(RecapKind::Conclusion, format!("So remove {}.", words.removals(step.eliminate)));
}

/// The candidate that each corner has, counted round the rectangle, if its two digits take turns from the target.
fn corners_from(rectangle: &Rectangle, target: Candidate) -> impl Fn(usize) -> Candidate + Copy {
    let start = rectangle.corners.iter().take_while(|&&corner| corner != target.cell).count();
    let shift = start + usize::from(rectangle.digits[1] == target.digit);
    move |index| Candidate::new(rectangle.corners[index % 4], rectangle.digits[(index + shift) % 2])
}

/// Fills the corners one by one from the target.
fn force_the_swap(
    narrator: &mut Narrator<'_>,
    rectangle: &Rectangle,
    target: Candidate,
    digit: Digit,
    regions: RegionSet,
) {
    let words = narrator.words;
    let board = narrator.board;
    let pair = rectangle.digits.into_iter().collect();
    let corner = corners_from(rectangle, target);
    let mut filled = CellSet::only(target.cell);
    // A corner follows from a filled neighbour if it has only the pair, or if it is the last place for the digit.
    let sides = (0..4).flat_map(|index| [[corner(index), corner(index + 1)], [corner(index + 1), corner(index)]]);
    for [from, to] in sides.cycle().take(8 * 3) {
        if !filled.contains(from.cell) || filled.contains(to.cell) {
            continue;
        }
        let shared = board.layout().regions_holding([from.cell, to.cell].into_iter().collect());
        let last_place = (shared & regions).first().filter(|_| to.digit == digit);
        let since = words.since(Node::of(from));
        let is_known = last_place.is_some()
            && narrator.scene.highlights.get(&Candidate { digit, ..from }) == Some(&Highlight::Off);
        let reason = match (last_place, shared.first()) {
            (Some(region), _) => {
                let leaves = format!("is not {digit}. That leaves {} only one place for {digit}", words.region(region));
                if is_known {
                    format!("we saw that {} {leaves}", words.cell(from.cell))
                } else {
                    format!("{since} it {leaves}")
                }
            }
            (None, Some(region)) if board.marks(to.cell).is_subset(pair) => {
                format!(
                    "{since} {cell} {} is not {}. {cell} has only {}",
                    words.in_the_same(region),
                    from.digit,
                    all_digits(pair),
                    cell = words.cell(to.cell)
                )
            }
            _ => continue,
        };
        filled.insert(to.cell);
        // Four cells have no room for all the arrows, and the letters give their order.
        narrator.scene.links.clear();
        narrator.highlight(CandidateSet::only(to), Highlight::On);
        let lost =
            if last_place.is_some() { Candidate { digit, ..from } } else { Candidate { digit: from.digit, ..to } };
        if board.contains(from) && board.contains(lost) && board.contains(to) {
            narrator.highlight(CandidateSet::only(lost), Highlight::Off);
            if !is_known {
                narrator.draw(from, lost, LinkKind::Weak);
            }
            narrator.draw(lost, to, LinkKind::Strong);
        }
        narrator.shade(last_place.or(shared.first()));
        let on = words.on(Node::of(to));
        let letter = narrator.letter(CellSet::only(to.cell));
        narrator.say(format!("{reason}, so {on}.")).recap_at(letter, RecapKind::Plain, on);
    }
    narrator.scene.highlights.clear();
    narrator.scene.links.clear();
    narrator.scene.letters.clear();
    narrator.imagine((0..4).map(corner).collect());
    let only = format!("all four corners hold only {}", all_digits(pair));
    narrator.say(format!("Now {only}. That is the pattern that we must avoid.")).recap(RecapKind::Plain, only);
    narrator.imagine((0..4).map(|index| Candidate { digit: corner(index + 1).digit, ..corner(index) }).collect());
    narrator
        .say_impossible(format!(
            "We could swap them, as shown, and get a second solution. So supposing that {} has failed.",
            words.on(Node::of(target))
        ))
        .recap(RecapKind::Conclusion, "That gives two solutions.");
}
