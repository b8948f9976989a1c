//! What a legend explains, and in which words, for the character board and the picture alike.

use std::collections::BTreeSet;

use crate::config::Tint;
use crate::drawing::{LegendEntry, Sample};
use crate::explain::{Highlight, LinkKind, Role, Scene, Shade, counted};
use crate::grid::{Cell, CellSet, Region, RegionSet};

/// A mark's meaning in ever more words.
type Wordings = [&'static str; 3];

/// A premise or a walk's own meaning that is longer than this does not fit beside its mark.
const LONGEST_PREMISE: usize = 20;
const LONGEST_NAME: usize = 34;
const LONGEST_SHORT_MEANING: usize = 22;
const EARLIER: Wordings = ["earlier steps", "faded: earlier steps", "faded: the earlier steps"];
/// More sets than this share one entry.
const MOST_SETS: usize = 2;

/// The marks of a scene and the kinds of line that are drawn for it, the most important first.
pub fn entries(scene: &Scene, lines: impl IntoIterator<Item = LinkKind>) -> Vec<LegendEntry> {
    let entry = |sample, wordings: Wordings| LegendEntry { sample, wordings: wordings.map(String::from) };
    let shown = scene.highlights.iter().filter(|(candidate, _)| !scene.what_if.contains_key(&candidate.cell));
    // The mark of an earlier step means what it meant then.
    let is_background =
        |&(&candidate, _): &(&_, &Highlight)| scene.is_faded(candidate) && !scene.past.contains(candidate);
    let (faded, clear): (Vec<_>, Vec<_>) = shown.partition(is_background);
    let highlights: BTreeSet<Highlight> = clear.into_iter().map(|(_, &highlight)| highlight).collect();
    let mark = |&highlight: &Highlight| LegendEntry {
        sample: match scene.highlighted(highlight).is_subset(&scene.past) {
            true if scene.highlighted(highlight).is_subset(&scene.struck) => Sample::Struck(highlight),
            true => Sample::FadedMark(highlight),
            false => Sample::Mark(highlight, home(scene, highlight)),
        },
        wordings: highlight_meaning(scene, highlight, highlights.contains(&Highlight::On)),
    };
    let mut entries: Vec<LegendEntry> = highlights.iter().map(mark).collect();
    entries.extend(scene.what_if.iter().next().map(|(cell, &digit)| match scene.before_swap.get(cell) {
        Some(&old) => {
            entry(Sample::Swap([old, digit]), ["swapped", "before and after the swap", "before and after the swap"])
        }
        None => entry(Sample::WhatIf(digit), ["what if", "only imagined", "a digit that we only imagine"]),
    }));
    let line = |kind| {
        let has_head = scene.links.iter().find(|link| link.kind == kind).is_none_or(|&link| scene.has_arrowhead(link));
        let sample = Sample::Link(kind, has_head || kind == LinkKind::Sight);
        with_own(entry(sample, link_meaning(kind, &highlights)), scene.link_meanings.get(&kind))
    };
    let is_faded = |&kind: &LinkKind| {
        scene.fades_the_chain && !scene.links.iter().any(|link| link.kind == kind && link.is_current)
    };
    // The X of an X-Wing explains itself.
    let lines = lines.into_iter().filter(|&kind| kind != LinkKind::Pair || scene.base.is_empty());
    let (faded_lines, lines): (BTreeSet<LinkKind>, BTreeSet<LinkKind>) = lines.partition(is_faded);
    entries.extend(lines.into_iter().map(line));
    let of_lines = faded_lines.first().map(|&kind| Sample::Faded(kind));
    let faded: BTreeSet<Highlight> = faded.into_iter().map(|(_, &highlight)| highlight).collect();
    let of_marks = faded.into_iter().map(Sample::FadedMark).filter(|_| of_lines.is_none());
    let of_marks: Vec<Sample> = of_marks.collect();
    entries.extend(of_lines.or(of_marks.first().copied()).map(|sample| match sample {
        _ if of_marks.len() > 1 => entry(sample, EARLIER),
        Sample::FadedMark(Highlight::Pattern) if scene.digit.is_some() => {
            entry(sample, ["other places", "the pattern's other places", "the pattern's other places"])
        }
        Sample::Faded(LinkKind::Strong | LinkKind::Weak) => {
            entry(sample, ["earlier steps", "faded: earlier steps", "faded: the steps that led here"])
        }
        _ => entry(sample, EARLIER),
    }));
    let is_shown_with_a_mark = |role| highlights.iter().any(|&highlight| home(scene, highlight) == Some(role));
    for (role, wordings) in roles(scene)
        .into_iter()
        .filter(|&(role, _)| !is_shown_with_a_mark(role) || (role == Role::Target && !scene.goal().is_empty()))
    {
        let own = scene.role_meanings.get(&role);
        entries.push(match scene.goal().first().filter(|_| role == Role::Target) {
            Some(goal) => {
                let is_filled = scene.roles.get(&goal.cell) == Some(&Role::Target);
                with_own(entry(Sample::Goal(goal.digit, is_filled), wordings), own)
            }
            // A target that has turned red no longer looks like the goal that the walk's words are for.
            None if role == Role::Target && !scene.targets.is_empty() => entry(Sample::Role(role), ["our goal"; 3]),
            None => with_own(entry(Sample::Role(role), wordings), own),
        });
    }
    let sets: BTreeSet<u8> = scene
        .roles
        .values()
        .filter_map(|role| if let Role::Set(number) = *role { Some(number) } else { None })
        .collect();
    let own = |&number: &u8| LegendEntry {
        sample: Sample::Role(Role::Set(number)),
        wordings: ["set", "set", "the cells of set"].map(|words| format!("{words} {}", Role::set_letter(number))),
    };
    match sets.first().filter(|_| sets.len() > MOST_SETS) {
        Some(&first) => {
            entries
                .push(entry(Sample::Role(Role::Set(first)), ["a set", "a set", "cells with the same letter: a set"]));
        }
        None => entries.extend(sets.iter().map(own)),
    }
    entries.extend(regions(scene));
    entries.extend(scene.letters.values().min().map(|&first| {
        let role = if is_start_lettered(scene) { Role::Start } else { Role::Pattern };
        entry(Sample::Letter(first, role), ["step order", "step order", "the order of the steps"])
    }));
    // A frame that rubs out other digits too has cleared the whole board.
    entries.extend(scene.digit.filter(|_| !scene.rubbed_out.digits().is_several()).map(|digit| LegendEntry {
        sample: Sample::Candidate(digit),
        wordings: [
            "candidate".to_owned(),
            format!("candidate (only {digit}s shown)"),
            format!("a candidate; all but {digit}s are hidden"),
        ],
    }));
    entries
}

/// With the walk's own words, if it has any. The shortest form stays if they are long.
fn with_own(mut entry: LegendEntry, own: Option<&String>) -> LegendEntry {
    if let Some(own) = own {
        let first = usize::from(own.len() > LONGEST_SHORT_MEANING);
        entry.wordings[first..].fill(own.clone());
        entry.wordings[1] = own.replace(" link: ", ": ");
        // The words rely on the name of a kind of link, so it is the last thing to go.
        if let Some((kind, _)) = own.split_once(" link: ") {
            entry.wordings[0] = format!("{kind} link");
        }
    }
    entry
}

/// The role whose cells are just those that have this highlight, so that one entry explains both.
fn home(scene: &Scene, highlight: Highlight) -> Option<Role> {
    let role = match highlight {
        Highlight::Eliminated => return Some(scene.removal_role()).filter(|&role| role != Role::Subset),
        Highlight::Placed => return Some(Role::Solved),
        Highlight::OneOf => Role::Start,
        Highlight::Extra => Role::Fin,
        Highlight::Pattern => Role::Pattern,
        _ => return None,
    };
    let cells = scene.cells_with(role);
    let marked = scene.highlighted(highlight).cells();
    (!cells.is_empty() && cells == marked).then_some(role)
}

/// Whether the dark blue cells are just those of the first letter, so that one entry explains both.
fn is_start_lettered(scene: &Scene) -> bool {
    let starts = scene.cells_with(Role::Start);
    let firsts: CellSet = scene.letters.iter().filter(|(_, letter)| **letter == 'a').map(|(&cell, _)| cell).collect();
    !starts.is_empty() && starts == firsts
}

/// The cells' colours that need explaining.
fn roles(scene: &Scene) -> Vec<(Role, Wordings)> {
    let aim = (!scene.goal().is_empty()).then_some(Role::Target);
    let roles: BTreeSet<Role> = scene.roles.values().copied().chain(aim).collect();
    let marked: CellSet = scene.highlights.keys().map(|candidate| candidate.cell).collect();
    let is_unmarked = |(cell, role): (&Cell, &Role)| *role == Role::Pattern && !marked.contains(*cell);
    let are_pattern_cells_marked =
        !scene.roles.iter().any(is_unmarked) && !scene.role_meanings.contains_key(&Role::Pattern);
    let meaning = |role: Role| match role {
        Role::Deadly => Some(["pattern", "the pattern", "the cells that could be swapped"]),
        Role::Start if is_start_lettered(scene) => None,
        Role::Start => Some(["start", "the start", "where the argument starts"]),
        Role::Subset => Some(["its cells"; 3]),
        Role::Solved if scene.role_meanings.contains_key(&role) => Some(["solved"; 3]),
        Role::Fin => Some(["fin", "a fin's cell", "the cell of a fin"]),
        Role::Impossible => Some(["impossible", "impossible", "where the rules are broken"]),
        // Their marked candidates explain these, if they have any.
        Role::Pattern if !are_pattern_cells_marked => Some(["cells we use", "cells we use", "a cell that we use"]),
        // The cross explains its own cell.
        Role::Target if scene.highlighted(Highlight::Eliminated).is_empty() || aim.is_some() => {
            Some(["target", "the target", "the cell that will lose a candidate"])
        }
        _ => None,
    };
    roles.iter().filter_map(|&role| Some((role, meaning(role)?))).collect()
}

/// The colours of the regions in play.
fn regions(scene: &Scene) -> Vec<LegendEntry> {
    let digit = scene.digit.or_else(|| scene.highlighted(Highlight::Pattern).digits().single());
    let digit = digit.map_or_else(|| "one".to_owned(), |digit| format!("one {digit}"));
    let each = |regions: RegionSet, name: &str, short: &str, [one, several]: [&str; 2]| match regions.len() {
        1 if !name.is_empty() => [short, one, one].map(|verb| format!("{name} {verb} {digit}")),
        count => {
            let lines = counted(count, noun(regions));
            let long =
                if count == 1 { format!("{lines} {one} {digit}") } else { format!("{lines} {several} {digit} each") };
            [format!("the {}s", noun(regions)), long.clone(), long]
        }
    };
    let [base, cover] = &scene.band_names;
    let name = scene.regions_name.as_deref().filter(|name| name.len() <= LONGEST_NAME);
    let look = [name.filter(|name| name.len() <= LONGEST_SHORT_MEANING), name, name];
    let look = look.map(|name| name.unwrap_or(if scene.is_broken { "impossible" } else { "look here" }).to_owned());
    let diagonal = ["diagonal", "a diagonal", "a diagonal: each digit once"];
    let layers = [
        (!scene.base.is_empty(), Tint::BaseCell, each(scene.base, base, "needs", ["needs", "need"])),
        (
            !scene.cover.is_empty(),
            Tint::CoverCell,
            each(scene.cover, cover, "takes", ["has room for", "have room for"]),
        ),
        (!scene.regions.is_empty(), Tint::of_regions(scene), look),
        (
            !scene.is_under_way && !(scene.diagonals - scene.regions).is_empty(),
            Tint::VariantCell,
            diagonal.map(String::from),
        ),
    ];
    let shown = layers.into_iter().filter(|(is_shown, ..)| *is_shown);
    shown.map(|(_, tint, wordings)| LegendEntry { sample: Sample::Region(tint), wordings }).collect()
}

fn noun(regions: RegionSet) -> &'static str {
    let are_all = |line: fn(usize) -> Region| (regions - (0..9).map(line).collect()).is_empty();
    match (are_all(Region::row), are_all(Region::column)) {
        (true, _) => "row",
        (_, true) => "column",
        _ if regions.iter().all(|region| region < Region::block(0)) => "line",
        _ => "area",
    }
}

fn highlight_meaning(scene: &Scene, highlight: Highlight, has_green: bool) -> [String; 3] {
    let is_lone_pink =
        highlight == Highlight::Shade(Shade::Pink) && scene.highlighted(Highlight::Shade(Shade::Teal)).is_empty();
    let [short, medium, long] =
        if is_lone_pink { ["pink", "pink: look at these", "pink: look at these"] } else { plain_meaning(highlight) };
    if let Some(own) = scene.meanings.get(&highlight) {
        // What stands before a colon, such as a case's number, is its short form.
        let name = own.split_once(": ").map_or(own.as_str(), |(name, _)| name);
        // The usual words for paint are true only of a colouring.
        let is_paint = matches!(highlight, Highlight::Shade(_)) && !scene.is_a_colouring;
        let fits = name.len() <= LONGEST_SHORT_MEANING && !name.starts_with("one of these");
        let short = if fits || is_paint { name } else { short };
        return [short, own, own].map(String::from);
    }
    let Some(premise) = scene.premise.as_ref().filter(|_| matches!(highlight, Highlight::On | Highlight::Off)) else {
        return [short, medium, long].map(String::from);
    };
    if scene.highlighted(highlight) == scene.supposed && scene.highlights.len() == scene.supposed.len() {
        return [format!("supposed {short}"), format!("supposed {short}"), format!("{long}, we suppose")];
    }
    let [near, condition] = match highlight {
        Highlight::Off if has_green => [String::new(), "in the same case".to_owned()],
        _ if premise.len() > LONGEST_PREMISE => ["in this case".to_owned(), "in this case".to_owned()],
        _ => ["in this case".to_owned(), format!("if {premise}")],
    };
    [format!("{short} {near}").trim_end().to_owned(), format!("{short} {condition}"), format!("{long} {condition}")]
}

/// The explanations speak of green and red, so the legend has those words even where there is no colour.
const fn plain_meaning(highlight: Highlight) -> Wordings {
    match highlight {
        Highlight::On => ["true", "true", "green: true"],
        Highlight::Off => ["false", "false", "red: false"],
        Highlight::OneOf => ["at least one true", "at least one is true", "at least one of these is true"],
        Highlight::Eliminated => ["remove", "remove it", "remove this candidate"],
        Highlight::Placed => ["place", "place it", "place it: this is the cell's digit"],
        Highlight::Pattern => ["we use these", "we use these", "a candidate that we use"],
        Highlight::Extra => ["extra", "extra candidate", "an extra candidate, beyond the pattern"],
        Highlight::Shade(Shade::Blue) => ["blue", "blue: all true or all false", "blue: all true, or else all false"],
        Highlight::Shade(Shade::Orange) => {
            ["opposite of blue", "orange: blue's opposite", "orange: the opposite of blue"]
        }
        Highlight::Shade(Shade::Pink) => ["pink", "pink: all true or all false", "pink: all true, or else all false"],
        Highlight::Shade(Shade::Teal) => ["opposite of pink", "teal: pink's opposite", "teal: the opposite of pink"],
    }
}

fn link_meaning(kind: LinkKind, highlights: &BTreeSet<Highlight>) -> Wordings {
    let is_painted = highlights.contains(&Highlight::Shade(Shade::Blue));
    let is_uncertain =
        highlights.iter().any(|highlight| *highlight != Highlight::Off && *highlight != Highlight::Placed);
    match kind {
        LinkKind::Weak if is_painted => ["not both", "not both true", "its ends are not both true"],
        LinkKind::Sight if !is_uncertain => ["rules out", "rules out", "rules out what it points at"],
        LinkKind::Strong | LinkKind::StrongAsWeak => ["false → true", "if false, forces true", "if false, forces true"],
        LinkKind::Weak => ["true → false", "if true, forces false", "if true, forces false"],
        LinkKind::Sight => ["rules out", "rules out, if true", "if true, rules out what it points at"],
        LinkKind::Bond => ["a group", "taken together", "a group: taken together"],
        LinkKind::Leads => ["leads to", "if true, leads to", "if true, it leads step by step to"],
        LinkKind::Pair => ["either/or", "one end is true", "exactly one of its ends is true"],
    }
}
