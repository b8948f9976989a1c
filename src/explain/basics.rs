//! Singles, locked candidates and subsets.

use super::witnesses::MOST_SIGHT_LINES;
use super::words::{a_digit, all_digits, any_digit, by_count, capitalised, counted, number};
use super::{Highlight, Link, LinkKind, Narrator, RecapKind, Role};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Region, RegionSet};
use crate::step::{Node, Step, Subset, Technique, Truth};

/// The most candidates that one frame removes from a hidden subset.
const MOST_CROSSES: usize = 5;

pub fn single(narrator: &mut Narrator<'_>, step: &Step, truth: Truth) {
    let placed = step.place.first().expect("a single places a digit");
    let words = narrator.words;
    let Candidate { cell, digit } = placed;
    let text = match truth {
        Truth::Cell(_) => {
            other_digits_are_gone(narrator, placed);
            format!(
                "That leaves only {digit}, so {} is {digit}. A cell with just one digit left is called a Naked Single.",
                words.cell(cell)
            )
        }
        Truth::Region(region, _) => {
            let others = (narrator.board.layout().cells(region) & narrator.board.open()).without(cell);
            let name = words.region(region);
            let cell = words.cell(cell);
            narrator.shade([region]);
            if others.is_empty() {
                format!(
                    "{name} has just one empty cell, and only the {digit} is missing from it. So {cell} is {digit}."
                )
            } else {
                narrator.scene.digit = Some(digit);
                narrator.define(Highlight::Off, format!("no {digit} can go here"));
                narrator.scene.rubbed_out = *narrator.board.candidates();
                // All are marked alike until they are ruled out, or the answer would show at once.
                narrator.scene.what_if =
                    (others | CellSet::only(placed.cell)).iter().map(|cell| (cell, digit)).collect();
                narrator.aside(|narrator| {
                    narrator.set_role(others | CellSet::only(placed.cell), Role::Start);
                    narrator.define_role(Role::Start, "its empty cells");
                    narrator.say(format!(
                        "{name} must have {} somewhere. It has {}: which of them can take it?",
                        a_digit(digit),
                        counted(others.len() + 1, "empty cell")
                    ));
                });
                narrator.scene.regions = RegionSet::EMPTY;
                other_places_are_gone(narrator, region, digit, others);
                narrator.scene.what_if.clear();
                narrator.shade([region]);
                format!("That leaves one place for {digit} in {name}, so {cell} is {digit}.")
            }
        }
    };
    narrator.place(step.place);
    narrator.say(text);
}

fn holders(narrator: &Narrator<'_>, among: CellSet, is_wanted: impl Fn(Digit) -> bool) -> CellSet {
    among.iter().filter(|&cell| narrator.board.value(cell).is_some_and(&is_wanted)).collect()
}

fn other_digits_are_gone(narrator: &mut Narrator<'_>, Candidate { cell, digit }: Candidate) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let mut left = DigitSet::ALL.without(digit);
    let mut opening = format!("Which of 1 to 9 can {} be?", words.cell(cell));
    let in_cell = |digits: DigitSet| digits.iter().map(move |digit| (Candidate::new(cell, digit), Highlight::Off));
    // The cell shows all nine digits, though it has only one as a candidate.
    narrator.scene.highlights.extend(Digit::all().map(|digit| (Candidate::new(cell, digit), Highlight::Pattern)));
    narrator.define(Highlight::Pattern, "still possible");
    narrator.scene.rubbed_out = *narrator.board.candidates();
    narrator.set_role(CellSet::only(cell), Role::Start);
    narrator.define_role(Role::Start, "the cell to fill");
    narrator.define(Highlight::Off, "ruled out");
    narrator.define_role(Role::Pattern, "a digit that is in the way");
    for region in layout.regions_of(cell).iter() {
        let filled = holders(narrator, layout.cells(region), |value| left.contains(value));
        let digits: DigitSet = filled.iter().filter_map(|cell| narrator.board.value(cell)).collect();
        if digits.is_empty() {
            continue;
        }
        left -= digits;
        narrator.scene.highlights.extend(in_cell(digits));
        narrator.set_role(filled, Role::Pattern);
        narrator.shade([region]);
        let [name, still] = [capitalised(&words.region(region)), any_digit(left | DigitSet::only(digit))];
        let rest = if left.is_empty() { String::new() } else { format!("That leaves {still}.") };
        let lead = std::mem::take(&mut opening);
        narrator
            .say(format!(
                "{lead} {name} already has {}, so {} cannot be {}. {rest}",
                all_digits(digits),
                words.cell(cell),
                by_count(digits.len(), "that", "any of those")
            ))
            .recap(RecapKind::Plain, format!("Not {}", any_digit(digits)));
    }
    if !left.is_empty() {
        narrator.scene.highlights.extend(in_cell(left));
        let have = by_count(left.len(), "was", "were");
        narrator.say(format!("{opening} Earlier in the puzzle, {} {have} ruled out of it too.", all_digits(left)));
    }
}

fn other_places_are_gone(narrator: &mut Narrator<'_>, region: Region, digit: Digit, mut left: CellSet) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let placed = holders(narrator, CellSet::ALL, |value| value == digit);
    let reach = |cell: Cell, left: CellSet| (layout.peers(cell) & left).len();
    let mut arrows = Vec::new();
    narrator.define_role(Role::Pattern, format!("{} that is in the way", a_digit(digit)));
    narrator.define_link(LinkKind::Sight, "rules out");
    while let Some(blocker) = placed.iter().filter(|&cell| reach(cell, left) > 0).max_by_key(|&cell| reach(cell, left))
    {
        let blocked = layout.peers(blocker) & left;
        let one_by_one = blocked.iter().filter_map(|cell| words.shared_region([cell, blocker].into_iter().collect()));
        let for_all = words.shared_region(blocked | CellSet::only(blocker));
        let shared = for_all.map_or_else(|| one_by_one.collect(), RegionSet::only);
        narrator.set_role(CellSet::only(blocker), Role::Pattern);
        narrator.scene.what_if.retain(|&cell, _| !blocked.contains(cell));
        // The digit is shown in cells that no longer have it as a candidate.
        let gone = Node { digit, cells: blocked };
        narrator.scene.highlights.extend(gone.candidates().iter().map(|candidate| (candidate, Highlight::Off)));
        let placed = Candidate::new(blocker, digit);
        // An arrow to the nearest place in a line serves for those behind it.
        let is_in_front = |&to: &Candidate| {
            !Link { from: placed, to, kind: LinkKind::Sight, is_current: true }
                .passed()
                .any(|cell| blocked.contains(cell))
        };
        let pointed: Vec<Candidate> = gone.candidates().iter().filter(is_in_front).collect();
        arrows.extend(pointed.iter().map(|&place| [placed, place]));
        narrator.aside(|narrator| {
            narrator.shade(shared.iter().chain([region]));
            pointed.iter().for_each(|&place| narrator.draw(placed, place, LinkKind::Sight));
            let has = by_count(shared.len(), "has its", "have their");
            let cells = words.cells(blocked);
            narrator
                .say(format!(
                    "{} already {has} {digit}, in {}. That rules out {cells}.",
                    words.regions(shared),
                    words.cell(blocker)
                ))
                .recap(RecapKind::Plain, format!("Not {}", words.any_cell(blocked)));
        });

        left -= blocked;
    }
    if !left.is_empty() {
        narrator.scene.what_if.retain(|&cell, _| !left.contains(cell));
        narrator
            .scene
            .highlights
            .extend(CandidateSet::of_digit(digit, left).iter().map(|place| (place, Highlight::Off)));
        narrator.shade([region]);
        narrator.say(format!("{digit} has already been removed from {}.", words.cells(left)));
    }
    if arrows.len() <= MOST_SIGHT_LINES {
        arrows.into_iter().for_each(|[placed, place]| narrator.draw(placed, place, LinkKind::Sight));
    }
}

pub fn locked(narrator: &mut Narrator<'_>, step: &Step, region: Region, digit: Digit) {
    let words = narrator.words;
    let name = words.region(region);
    let places = Node { digit, cells: narrator.board.places_in(region, digit) };
    let other = words.shared_region(places.cells | step.eliminate.cells());
    narrator.scene.digit = Some(digit);
    narrator.highlight(places.candidates(), Highlight::OneOf);
    narrator.define(Highlight::OneOf, format!("one of these is {digit}"));
    narrator.scene.base = RegionSet::only(region);

    narrator.aside(|narrator| show_places(narrator, region, places));

    let Some(other) = other else { return narrator.rule_out(step.eliminate, |_| vec![places]) };
    narrator.eliminate(step.eliminate);
    narrator.scene.cover = RegionSet::only(other);
    if places.cells.len() * step.eliminate.len() == 2 {
        narrator.draw_sight_lines(&[places], step.eliminate);
    } else if step.technique == Technique::Pointing {
        let nearest =
            step.eliminate.iter().min_by_key(|target| places.cells.iter().map(|cell| cell.steps_to(target.cell)).min());
        nearest.into_iter().for_each(|target| narrator.join(places, Node::of(target), LinkKind::Sight));
        narrator.define_link(LinkKind::Sight, "they point this way");
    }
    let other = words.region(other);
    let image = match step.technique {
        Technique::Claiming => format!("We say that {name} claims the {digit} of {other}"),
        _ => format!("We say that the {digit}s point along {other}"),
    };
    narrator
        .say(format!(
            "{} lie in {other} too. One of them is {digit}, so no other cell of {other} can be {digit}. Remove \
             {digit} from {}. {image}.",
            words.cells(places.cells),
            words.cells(step.eliminate.cells()),
        ))
        .recap(RecapKind::Conclusion, format!("So remove {}.", words.removals(step.eliminate)));
}

/// Where a region can have its digit, with the placed digits that keep it from the other cells.
fn show_places(narrator: &mut Narrator<'_>, region: Region, places @ Node { digit, .. }: Node) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let name = words.region(region);
    let open = layout.cells(region) & narrator.board.open();
    let placed = holders(narrator, CellSet::ALL, |value| value == digit);
    let blockers: CellSet = placed.iter().filter(|&cell| layout.peers(cell).intersects(open)).collect();
    let blocked: CellSet = open.iter().filter(|&cell| layout.peers(cell).intersects(blockers)).collect();
    narrator.scene.rubbed_out = *narrator.board.candidates();
    narrator.set_role(blockers, Role::Pattern);
    narrator.define_role(Role::Pattern, format!("{} that is in the way", a_digit(digit)));
    narrator
        .say(format!("{name} must have {}, and it can only go in {}.", a_digit(digit), words.any_cell(places.cells)))
        .recap(RecapKind::Plain, format!("{name}: {}", words.on(places)));
    if !blocked.is_empty() {
        let rule = by_count(blockers.len(), "rules", "rule");
        let named = capitalised(&words.node(Node { digit, cells: blockers }));
        narrator.add_if_it_fits(&format!("{named} {rule} out {}.", words.cells(blocked)));
    }
    narrator.add_if_it_fits(&words.earlier_removals(RegionSet::only(region), digit));
}

fn present(narrator: &mut Narrator<'_>, subset: &Subset, digits: DigitSet) {
    let name = ["pair", "triple", "quad"][subset.cells.len().clamp(2, 4) - 2];
    narrator.define(Highlight::Pattern, format!("the {name}'s digits"));
    narrator.define_role(Role::Subset, format!("the {name}'s cells"));
    digits.iter().for_each(|digit| narrator.highlight(CandidateSet::of_digit(digit, subset.cells), Highlight::Pattern));
    narrator.set_role(subset.cells, Role::Subset);
    narrator.shade([subset.region]);
}

pub fn naked_subset(narrator: &mut Narrator<'_>, step: &Step, subset: &Subset) {
    let words = narrator.words;
    let board = narrator.board;
    let size = number(subset.cells.len());
    let cells = words.cells(subset.cells);
    let digits = all_digits(subset.digits);
    let is_full = subset.cells.iter().all(|cell| board.marks(cell) == subset.digits);
    let remark = if is_full { String::new() } else { format!(" A cell need not have all {size}.") };
    present(narrator, subset, subset.digits);
    narrator
        .say(format!(
            "Look at {cells}, in {}. Together they have only {size} different candidates: {digits}. That is a \
             {}.{remark}",
            words.region(subset.region),
            step.technique
        ))
        .recap(RecapKind::Plain, format!("{cells} have only {digits}"));
    present(narrator, subset, subset.digits);
    narrator
        .say(format!(
            "These {size} cells share {}, so they need {size} different digits. Only {size} are on offer, so the \
             cells hold {digits}, in some order.",
            words.region(subset.region)
        ))
        .recap(RecapKind::Conclusion, format!("So they use up {digits}."));
    let layout = board.layout();
    let holds_a_target = |&region: &Region| layout.cells(region).intersects(step.eliminate.cells());
    let further = step.eliminate.cells() - layout.cells(subset.region);
    let is_needed = |&region: &Region| region == subset.region || layout.cells(region).intersects(further);
    let regions: RegionSet =
        layout.regions_holding(subset.cells).iter().filter(holds_a_target).filter(is_needed).collect();
    let mut inside = CandidateSet::EMPTY;
    let others = (regions - RegionSet::only(subset.region)).iter();
    for region in (regions & RegionSet::only(subset.region)).iter().chain(others) {
        let targets = (step.eliminate - inside) & CandidateSet::in_cells(layout.cells(region));
        if targets.is_empty() {
            continue;
        }
        inside |= targets;
        let name = words.region(region);
        let lead = if region == subset.region { "So".to_owned() } else { format!("{cells} share {name} too, so") };
        narrator.eliminate(targets);
        narrator.shade([region]);
        narrator.say(format!(
            "{lead} no other cell of {name} can be {}. {}",
            any_digit(subset.digits),
            words.orders(targets)
        ));
    }
    narrator.rule_out(step.eliminate - inside, |target| {
        vec![Node { digit: target.digit, cells: subset.cells & board.places(target.digit) }]
    });
}

pub fn hidden_subset(narrator: &mut Narrator<'_>, step: &Step, subset: &Subset) {
    let words = narrator.words;
    let name = words.region(subset.region);
    let size = number(subset.cells.len());
    let digits = all_digits(subset.digits);
    narrator.aside(|narrator| {
        present(narrator, subset, subset.digits);
        narrator.say(format!(
            "We will show that the {digits} of {name} must fill {}. Then no other digit fits in those cells.",
            words.cells(subset.cells)
        ));
    });
    for digit in subset.digits.iter() {
        let places = words.any_cell(narrator.board.places_in(subset.region, digit));
        narrator.aside(|narrator| {
            present(narrator, subset, DigitSet::only(digit));
            narrator.define(Highlight::Pattern, format!("place for {digit}"));
            narrator.count_places(subset.region, digit);
            narrator
                .say(format!("The {digit} of {name} can only go in {places}."))
                .recap(RecapKind::Plain, format!("{digit}: {places}"));
            let earlier = narrator.note_earlier_removals(subset.region, digit);
            narrator.add_if_it_fits(&earlier);
        });
    }
    present(narrator, subset, subset.digits);
    narrator
        .say(format!(
            "So {digits} can only go in {}. Each digit needs a cell of its own, so they fill those {size} cells. As \
             they hide among other candidates, this is a {}.",
            words.cells(subset.cells),
            step.technique
        ))
        .recap(RecapKind::Conclusion, format!("So {digits} fill these cells."));

    // Many crosses at once would bury the digits that stay, so those come a cell at a time.
    let is_crowded = step.eliminate.len() > MOST_CROSSES;
    let parts: Vec<CellSet> =
        if is_crowded { step.eliminate.cells().iter().map(CellSet::only).collect() } else { vec![subset.cells] };
    for cells in parts {
        let lead = match cells.single() {
            Some(cell) => {
                format!(
                    "So {} is {}, and nothing else.",
                    words.cell(cell),
                    any_digit(narrator.board.marks(cell) & subset.digits)
                )
            }
            None => format!("Those cells then have room for nothing but {digits}."),
        };
        let targets = step.eliminate & CandidateSet::in_cells(cells);
        narrator.scene.past = narrator.scene.highlighted(Highlight::Eliminated);
        narrator.eliminate(targets);
        narrator.shade([subset.region]);
        narrator.say(format!("{lead} {}", words.orders(targets)));
    }
}
