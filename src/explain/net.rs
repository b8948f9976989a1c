//! A net: one supposition, and each single that it forces, until something breaks.
//!
//! Only the links of the current frame are drawn. The greens stay, lettered in order, and carry the rest.

use super::net_order::{flattened, in_branches, needs_of, needs_of_lemma, with_plain_causes};
use super::words::{a_digit, all_digits, any_digit, joined};
use super::{Highlight, Link, LinkKind, Narrator, RecapKind, Role, outline};
use crate::grid::{Candidate, CandidateSet, CellSet};

use crate::step::{Blocked, Exhausted, Line, Node, Refutation, Truth};

/// A net with no more causes than this has an arrow from each to what it forced.
const LONGEST_TRAIL: usize = 10;
/// The last frame shows what empties a cell or a region, if no more arrows than this can.
const MOST_LAST_ARROWS: usize = 3;
/// So many greens of the main argument stay in view during a side argument.
const MOST_KEPT: usize = 14;
/// A step whose reasons grow longer than this goes on in another frame.
const LONGEST_REASONS: usize = 135;
/// So many filled cells are named with their digits.
const MOST_SPELT: usize = 3;

pub fn tell(narrator: &mut Narrator<'_>, refutation: &Refutation) {
    let words = narrator.words;
    let flat = flattened(narrator.board.layout(), refutation);
    let refutation = &with_plain_causes(flat.as_ref().unwrap_or(refutation));
    let target = Node::of(refutation.supposed);
    let on = words.on(target);
    let plan = "and follow what it forces until something breaks.";
    let name = match refutation.lemmas().count() {
        0 => "The steps branch and join again, so this is called a net.",
        1 => "On the way we test a second supposition inside this one, so this is called a nested net.",
        _ => "On the way we test further suppositions inside this one, so this is called a nested net.",
    };
    narrator.scene.writes_greens_in = true;
    narrator.letter(target.cells);
    narrator.suppose(
        target,
        true,
        format!("We will show that {}. Suppose {on} (step a), {plan} {name}", words.off(target)),
    );
    let lines = in_branches(refutation);
    let starts = argue(narrator, refutation, &lines, "");
    if let Truth::Region(region, _) = refutation.contradiction.truth {
        narrator.shade([region]);
        narrator.scene.regions_name = Some(broken(narrator, &refutation.contradiction));
        narrator.scene.is_broken = true;
    }
    narrator.scene.links.clear();
    draw_trail(narrator, &lines);
    let Exhausted { blocked, .. } = &refutation.contradiction;
    for (by, candidate) in blocked.iter().filter_map(|blocked| Some((blocked.by?, blocked.candidate))) {
        let marks = [by, candidate].map(|end| narrator.scene.highlights.get(&end).copied());
        if by.cell != candidate.cell && marks == [Some(Highlight::On), Some(Highlight::Off)] {
            let is_few = blocked.len() <= MOST_LAST_ARROWS;
            let has_trail = narrator.scene.links.iter().any(|link| link.kind == LinkKind::Leads);
            if is_few || has_trail {
                let kind = if is_few { LinkKind::Weak } else { LinkKind::Leads };
                narrator.scene.links.push(Link { from: by, to: candidate, kind, is_current: is_few });
            }
        }
    }
    // Greens that have been disproved must not outshine the removal.
    let causes: CandidateSet = blocked.iter().filter_map(|blocked| blocked.by).collect();
    narrator.scene.needed |= causes;
    narrator.scene.past = narrator.scene.highlighted(Highlight::On) - causes;
    narrator.eliminate(target.candidates());
    narrator
        .say_impossible(format!(
            "So supposing that {on} has led, step by step, to this: {}. That is impossible, so remove {}.",
            broken(narrator, &refutation.contradiction),
            words.removals(target.candidates()),
        ))
        .recap(RecapKind::Conclusion, format!("So {}.", words.off(target)));
    outline::prepend(narrator, refutation, &lines, &starts);
}

/// Joins each forced candidate to those that forced it, unless so many arrows would tangle.
fn draw_trail(narrator: &mut Narrator<'_>, lines: &[&Line]) {
    let mut trail = Vec::new();
    for line in lines {
        let Line::Forced(forced, rest) = line else { continue };
        trail.extend(rest.blocked.iter().filter_map(|blocked| Some([blocked.by?, *forced])));
    }
    trail.dedup();
    if trail.len() <= LONGEST_TRAIL {
        trail.into_iter().for_each(|[cause, forced]| narrator.draw(cause, forced, LinkKind::Leads));
        narrator.scene.links.iter_mut().for_each(|link| link.is_current = false);
        narrator.define_link(LinkKind::Leads, "helps to force");
    }
}

/// Tells the lines and the contradiction, and returns the frame at which each of those starts.
///
/// `label` numbers the side argument that they belong to, if any.
fn argue(narrator: &mut Narrator<'_>, refutation: &Refutation, lines: &[&Line], label: &str) -> Vec<usize> {
    let words = narrator.words;
    // The letters are the main argument's, so that none stands for two cells.
    let letter_of =
        |narrator: &mut Narrator<'_>, node: Node| label.is_empty().then(|| narrator.letter(node.cells)).flatten();
    let mut starts = Vec::new();
    let mut lemmas = 0;
    for (index, line) in lines.iter().enumerate() {
        starts.push(narrator.frames.len());
        match line {
            Line::Forced(forced, rest) => {
                let before = narrator.scene.clone();
                let node = Node::of(*forced);
                // A side argument's steps have a colour in place of letters.
                let own_cells = if label.is_empty() { CellSet::EMPTY } else { node.cells };
                let reasons = exhaust(narrator, rest);
                narrator.show(node, true);
                narrator.set_role(own_cells, Role::Subset);
                let letter = letter_of(narrator, node);
                // Inside its cell, an arrow would push the green out of the middle.
                if let [only] = rest.blocked[..]
                    && only.candidate.cell != forced.cell
                {
                    narrator.draw(only.candidate, *forced, LinkKind::Strong);
                }
                let on = words.on(node);
                if matches!(rest.truth, Truth::Region(..))
                    && !narrator.scene.links.iter().any(|link| link.to == *forced)
                {
                    narrator.set_role(node.cells, Role::Solved);
                    narrator.define_role(Role::Solved, "this step");
                }
                // The next line starts another branch, and leaves this one's result waiting.
                let waits = lines.get(index + 1).is_some_and(|next| !needs_of(next).contains(forced));
                narrator.say(format!("{reasons} So {on}{}.", step_named(letter))).recap_at(
                    letter,
                    RecapKind::Plain,
                    on,
                );
                narrator.add_if_it_fits(if waits { "We keep that for later." } else { "" });
                narrator.scene = before;
                narrator.scene.highlights.retain(|marked, _| marked.cell != forced.cell);
                narrator.show(node, true);
                letter_of(narrator, node);
                narrator.set_role(own_cells, Role::Subset);
            }
            Line::Lemma(lemma) => {
                lemmas += 1;
                let label = if label.is_empty() { lemmas.to_string() } else { format!("{label}.{lemmas}") };
                tell_lemma(narrator, lemma, &label, refutation);
            }
        }
    }
    starts.push(narrator.frames.len());
    let reasons = exhaust(narrator, &refutation.contradiction);
    let broken = broken(narrator, &refutation.contradiction);

    if let Truth::Cell(cell) = refutation.contradiction.truth {
        narrator.set_role(CellSet::only(cell), Role::Impossible);
    } else {
        narrator.scene.regions_name = Some(broken.clone());
        narrator.scene.is_broken = true;
    }
    let need = match refutation.contradiction.truth {
        Truth::Cell(cell) => format!("{} must have a digit, so this is impossible", words.cell(cell)),
        Truth::Region(region, digit) => {
            format!("{} must have {}, so this is impossible", words.region(region), a_digit(digit))
        }
    };
    let mut blame = match (label.is_empty(), lemmas) {
        (true, 0) => String::new(),
        (true, _) => format!("So the main supposition, that {}, fails.", words.on(Node::of(refutation.supposed))),
        (false, _) => format!("So the side supposition, that {}, fails.", words.on(Node::of(refutation.supposed))),
    };
    let mut text = format!("{reasons} So {broken}.");
    // The walk's last frame says that this is impossible.
    if reasons.len() > LONGEST_REASONS && label.is_empty() {
        blame.clear();
    } else if reasons.len() > LONGEST_REASONS {
        narrator.aside(|narrator| _ = narrator.say_impossible(std::mem::replace(&mut text, format!("But {need}."))));
    } else {
        text += " That is impossible.";
    }
    narrator.say_impossible(format!("{text} {blame}")).recap(RecapKind::Plain, format!("But then {broken}"));
    starts
}

/// `r4c3 has no digit left`.
pub fn broken(narrator: &Narrator<'_>, contradiction: &Exhausted) -> String {
    match contradiction.truth {
        Truth::Cell(cell) => format!("{} has no digit left", narrator.words.cell(cell)),
        Truth::Region(region, digit) => format!("{} has no place for {digit}", narrator.words.region(region)),
    }
}

fn tell_lemma(narrator: &mut Narrator<'_>, lemma: &Refutation, label: &str, outer: &Refutation) {
    let words = narrator.words;
    let node = Node::of(lemma.supposed);
    let start = narrator.frames.len();
    let is_alone = label == "1" && outer.lemmas().count() == 1 && lemma.lemmas().count() == 0;
    let [opened, name] = if is_alone {
        ["a side argument".to_owned(), "the side argument".to_owned()]
    } else {
        [format!("side argument {label}"), format!("side argument {label}")]
    };
    let truth = first_use(outer, lemma.supposed);
    let choices = truth.map(|truth| truth.candidates(narrator.board)).unwrap_or_default();

    narrator.aside(|narrator| {
        // Of a long argument, only what the side argument uses stays on the board.
        let gone = choices & narrator.scene.highlighted(Highlight::Off);
        let kept: CandidateSet = narrator.refuted_by.keys().copied().collect();
        let greens = Some(narrator.scene.highlighted(Highlight::On)).filter(|all| all.len() <= MOST_KEPT);
        let used = gone
            | kept
            | greens.unwrap_or_default()
            | needs_of_lemma(lemma).into_iter().chain([outer.supposed]).collect();
        narrator.scene.highlights.retain(|&candidate, _| used.contains(candidate));
        narrator.scene.roles.retain(|&cell, _| used.cells().contains(cell));
        narrator.scene.letters.retain(|&cell, _| used.cells().contains(cell));
        let seen = seen_by_greens(narrator);
        let lost = Some(choices & seen).filter(|lost| !lost.contains(lemma.supposed)).unwrap_or_default() - gone;
        let left = choices - gone - lost;
        let is_reasoned = truth.is_some_and(|truth| narrow_down(narrator, truth, lost | gone, left));
        narrator.highlight(lost, Highlight::Off);
        let aim = match truth {
            Some(truth) if left != choices => {
                narrator.scene.needed = choices;
                narrator.highlight(left, Highlight::Pattern);
                narrator.define(Highlight::Pattern, "still possible");
                let (subject, rest) = match truth {
                    Truth::Cell(cell) => (words.cell(cell), any_digit(left.digits())),
                    Truth::Region(region, digit) => {
                        narrator.count_places(region, digit);
                        (format!("the {digit} of {}", words.region(region)), words.any_cell(left.cells()))
                    }
                };
                format!(
                    "{} {subject} only {rest}. To {}",
                    if is_reasoned { "That leaves" } else { "The steps so far leave" },
                    if left.len() > 1 { "narrow that down" } else { "test that" }
                )
            }
            Some(Truth::Region(region, digit)) => {
                narrator.count_places(region, digit);
                narrator.scene.needed = CandidateSet::of_digit(digit, narrator.board.places_in(region, digit));
                format!("{}. To narrow that down", words.only_places(region, digit))
            }
            Some(Truth::Cell(cell)) => {
                narrator.scene.needed = choices;
                narrator.highlight(left, Highlight::Pattern);
                narrator.define(Highlight::Pattern, "its other candidates");
                format!("{} can be {}. To narrow that down", words.cell(cell), any_digit(choices.digits()))
            }
            None => format!("To go on, we need to know that {}. To show that", words.off(node)),
        };
        let text = format!(
            "{aim}, we start {opened}. Still supposing that {}, suppose for a moment also that {}.",
            words.on(Node::of(outer.supposed)),
            words.on(node)
        );
        narrator.define_role(Role::Subset, "the side argument");
        narrator.assume(node, true);
        narrator.scene.roles.insert(lemma.supposed.cell, Role::Subset);
        narrator.scene.premise = Some(format!("{} and {}", words.on(Node::of(outer.supposed)), words.on(node)));
        narrator.say(text);
        narrator.recap_at(None, RecapKind::Supposition, format!("{name}: if also {}:", words.on(node)));
        narrator.scene.highlights.retain(|&one, mark| *mark != Highlight::Pattern && !lost.contains(one));
        argue(narrator, lemma, &in_branches(lemma), label);
    });
    let outer = words.on(Node::of(outer.supposed));
    narrator.show(node, false);
    narrator.refuted_by.insert(lemma.supposed, name.clone());
    let after = narrator.scene.clone();
    narrator.highlight(choices & seen_by_greens(narrator), Highlight::Off);
    narrator.scene.needed = choices;
    narrator
        .say(format!(
            "That ends {name}: as long as {outer}, {}. We keep that result, and rub out the steps of the side \
             argument.",
            words.off(node)
        ))
        .recap_at(None, RecapKind::Supposition, format!("Back to: if {outer}:"));
    narrator.recap_before(None, RecapKind::Conclusion, format!("So {}.", words.off(node)));
    narrator.recap_greens();
    narrator.scene = after;
    let result = narrator.frames.len() - 1;
    narrator.frames[start..result].iter_mut().for_each(|frame| _ = frame.skip_to.get_or_insert(result));
}

fn seen_by_greens(narrator: &Narrator<'_>) -> CandidateSet {
    let greens = narrator.scene.highlighted(Highlight::On).iter();
    greens.fold(CandidateSet::EMPTY, |all, green| all | narrator.board.layout().seen_by(green))
}

/// A frame on why some of a truth's candidates are lost, to greens or to side arguments, if any are.
fn narrow_down(narrator: &mut Narrator<'_>, truth: Truth, lost: CandidateSet, left: CandidateSet) -> bool {
    let greens = narrator.scene.highlighted(Highlight::On);
    let blocked = |candidate: Candidate| {
        let seers = greens & narrator.board.layout().seen_by(candidate);
        Blocked { candidate, by: seers.iter().min_by_key(|green| green.cell != candidate.cell) }
    };
    let rest = Exhausted { truth, blocked: lost.iter().map(blocked).collect() };
    if !lost.is_empty() {
        narrator.aside(|narrator| {
            let reasons = exhaust(narrator, &rest);
            narrator.highlight(left, Highlight::Pattern);
            narrator.define(Highlight::Pattern, "still possible");
            narrator.say(reasons);
        });
    }
    !lost.is_empty()
}

/// The truth that loses a candidate by a lemma.
fn first_use(refutation: &Refutation, refuted: Candidate) -> Option<Truth> {
    let uses =
        |rest: &Exhausted| rest.blocked.contains(&Blocked { candidate: refuted, by: None }).then_some(rest.truth);
    let in_lines = refutation.lines.iter().find_map(|line| match line {
        Line::Forced(_, rest) => uses(rest),
        Line::Lemma(lemma) => first_use(lemma, refuted),
    });
    in_lines.or_else(|| uses(&refutation.contradiction))
}

fn step_named(letter: Option<char>) -> String {
    letter.map_or_else(String::new, |letter| format!(" (step {letter})"))
}

/// ` But r3c4 is already 2 (step g), and r3c5 is already 7 (step b).`
fn filled_in(narrator: &Narrator<'_>, greens: CandidateSet) -> String {
    let words = narrator.words;
    let fact = |Candidate { cell, digit }| {
        format!("{} is already {digit}{}", words.cell(cell), step_named(narrator.scene.letters.get(&cell).copied()))
    };
    match greens.len() {
        0 => String::new(),
        1..=MOST_SPELT => format!(" But {}.", joined(greens.iter().map(fact), "and")),
        _ => format!(" But {} are already filled.", words.cells(greens.cells())),
    }
}

fn yet_to_check(narrator: &Narrator<'_>, truth: Truth, left: CandidateSet) -> String {
    match truth {
        Truth::Cell(_) => format!("Next we look at {}.", all_digits(left.digits())),
        Truth::Region(..) => format!("Next we look at {}.", narrator.words.cells(left.cells())),
    }
}

/// Shows why these candidates of a truth are false, and says so in whole sentences.
fn exhaust(narrator: &mut Narrator<'_>, Exhausted { truth, blocked }: &Exhausted) -> String {
    let words = narrator.words;
    // A cell with its green written in is no place for another digit. Several such are told at once, with no arrows.
    let is_filler = |by: &Candidate| {
        matches!(truth, Truth::Region(..))
            && blocked.iter().any(|own| own.by == Some(*by) && own.candidate.cell == by.cell)
    };
    let fillers: CandidateSet = blocked.iter().filter_map(|own| own.by).filter(is_filler).collect();
    let fillers = if fillers.len() > 1 { fillers } else { CandidateSet::EMPTY };
    let open = truth.candidates(narrator.board) - CandidateSet::in_cells(fillers.cells());
    let blocked: Vec<&Blocked> = blocked.iter().filter(|own| open.contains(own.candidate)).collect();
    let mut causes: Vec<Option<Candidate>> = Vec::new();
    for blocked in &blocked {
        if !causes.contains(&blocked.by) {
            causes.push(blocked.by);
        }
    }
    narrator.scene.needed = truth.candidates(narrator.board) | fillers;
    narrator.highlight(truth.candidates(narrator.board) - open, Highlight::Off);
    let lost_to = |cause| -> CandidateSet {
        blocked.iter().filter(|blocked| blocked.by == cause).map(|blocked| blocked.candidate).collect()
    };
    let mut text = match *truth {
        Truth::Cell(cell) => {
            format!("{} can be {}.", words.cell(cell), any_digit(narrator.board.marks(cell)))
        }
        Truth::Region(region, digit) => {
            narrator.count_places(region, digit);
            let earlier = narrator.note_earlier_removals(region, digit);
            let lead = if earlier.is_empty() { earlier } else { format!("{earlier} So ") };
            format!("{lead}{}.{}", words.only_places(region, digit), filled_in(narrator, fillers))
        }
    };
    let is_one_reason = causes.len() == 1;
    let mut left = open;
    for cause in causes {
        let goes_on = text.len() > LONGEST_REASONS;
        if goes_on {
            narrator.aside(|narrator| {
                narrator.highlight(left, Highlight::Pattern);
                narrator.define(Highlight::Pattern, "in the next frame");
                narrator.say(format!("{text} {}", yet_to_check(narrator, *truth, left)));
            });
            narrator.scene.links.clear();
            text = String::new();
        }
        let lost = lost_to(cause);
        left -= lost;
        narrator.highlight(lost, Highlight::Off);
        narrator.set_role(lost.cells(), Role::Pattern);
        // A green that fills the cell says it without an arrow.
        cause.inspect(|&by| {
            lost.iter().filter(|lost| lost.cell != by.cell).for_each(|lost| narrator.draw(by, lost, LinkKind::Weak))
        });
        narrator.scene.needed |= cause.into_iter().collect::<CandidateSet>();

        let subject = match truth {
            Truth::Cell(_) => any_digit(lost.digits()),
            Truth::Region(..) => words.any_cell(lost.cells()),
        };
        let not = match *truth {
            Truth::Cell(_) if !goes_on => format!("It is not {subject}"),
            Truth::Region(_, digit) if !goes_on => format!("The {digit} is not in {subject}"),
            Truth::Cell(cell) => format!("{} cannot be {subject} either", words.cell(cell)),
            Truth::Region(region, digit) => {
                format!("The {digit} of {} cannot go in {subject} either", words.region(region))
            }
        };
        let step = step_named(cause.and_then(|by| narrator.scene.letters.get(&by.cell).copied()));
        text += &match cause {
            None if lost.len() == 1 => {
                let name = lost.first().and_then(|lost| narrator.refuted_by.get(&lost));
                format!(" {not}, as {} showed.", name.map_or("a side argument", String::as_str))
            }
            None => format!(" {not}, as side arguments showed."),
            Some(by) if lost.cells() == CellSet::only(by.cell) => {
                let is = if narrator.scene.supposed.contains(by) { "we supposed is" } else { "is already" };
                format!(" {not}, which {is} {}{step}.", by.digit)
            }
            Some(by) => {
                let region = words.shared_region(lost.cells() | CellSet::only(by.cell));
                // A cell's step has no region of its own to shade.
                narrator.shade(region.filter(|_| is_one_reason && matches!(truth, Truth::Cell(_))));
                let place = region.map_or_else(String::new, |region| format!(" {}", words.in_the_same(region)));
                format!(" {not}, because {}{place} is {}{step}.", words.cell(by.cell), by.digit)
            }
        };
    }
    text
}
