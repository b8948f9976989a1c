//! Takes out of a frame what would hide the step that it speaks of.

use std::collections::{BTreeMap, BTreeSet};

use super::forks::{MOST_IN_A_FORK, fork_links};
use super::words::sentence_case;
use super::{Frame, Highlight, Link, LinkKind, RecapKind, Role, Scene};
use crate::grid::{Board, Candidate, CandidateSet, CellSet, RegionSet};

const MOST_LINES_OVER_A_CHAIN: usize = 2;
/// The links that a chain of sets keeps before its latest.
const MOST_EARLIER: usize = 7;
/// More shaded regions than this run together into one shape.
const MOST_SHADED: usize = 2;
/// A net's last frame shows how its steps hang together, unless that takes more arrows than this.
const LONGEST_TRAIL: usize = 12;
/// A case with fewer stops has no order to show.
pub(super) const FEWEST_LETTERS: usize = 3;

pub fn sharpen(frames: &mut [Frame], board: &Board) {
    drop_needless_letters(frames);
    let has_side_argument = frames.iter().any(|frame| frame.skip_to.is_some());
    let has_sets = frames.iter().any(|frame| !frame.scene.sets.is_empty());
    let mut latest = CandidateSet::EMPTY;
    let mut before = BTreeMap::new();
    for Frame { scene, recaps, .. } in frames {
        let is_new = |(candidate, mark): &(&Candidate, &Highlight)| before.get(*candidate) != Some(*mark);
        let news: CandidateSet = scene.highlights.iter().filter(is_new).map(|(&candidate, _)| candidate).collect();
        before.clone_from(&scene.highlights);
        if scene.fades_the_chain {
            clear_verdict(scene);
        } else {
            if scene.links.iter().filter(|link| scene.is_of_a_trail(link)).count() > LONGEST_TRAIL || has_side_argument
            {
                scene.links = scene.links.iter().copied().filter(|link| !scene.is_of_a_trail(link)).collect();
            }
            let spoken_of = spoken_of(scene);
            // A frame that introduces a set has no step of its own, and keeps the one before.
            latest = [spoken_of, news & decided(scene), latest]
                .into_iter()
                .find(|step| !step.is_empty())
                .unwrap_or_default();
            if !scene.sets.is_empty() && scene.premise.is_some() && !scene.links.is_empty() {
                keep_to_the_step(scene, latest);
            } else if !spoken_of.is_empty() && scene.premise.is_some() {
                // A fish's places fade too, while a chain is followed across it.
                let places = if scene.letters.is_empty() || scene.base.is_empty() {
                    CandidateSet::EMPTY
                } else {
                    scene.highlighted(Highlight::Pattern)
                };
                scene.past = (decided(scene) | places) - spoken_of - news;
            }
            // A deadly pattern's corners are the point of its cases.
            scene.past -=
                (scene.supposed - CandidateSet::in_cells(scene.resting)) | CandidateSet::in_cells(scene.framed);
            // A net's step may take several frames, and counts all its reds in the last.
            if scene.writes_greens_in {
                scene.past -= scene.needed;
                // A step without arrows has only its brightness to set it apart.
                if spoken_of.is_empty() && !news.is_empty() && scene.highlighted(Highlight::Eliminated).is_empty() {
                    scene.past |= decided(scene) - news - scene.supposed - scene.needed;
                }
            }
            fork_links(scene);
            drop_spent_groups(scene);
        }
        free_colours(scene);
        // A clash is between two marks, whatever other places their region has.
        if let Some(digit) = scene.digit.filter(|_| scene.is_broken) {
            scene.rubbed_out |=
                CandidateSet::of_digit(digit, board.layout().cells_of_all(scene.regions) & board.places(digit));
        }
        // A deadly pattern has the first set's colour, so in a walk with sets it is grey.
        if has_sets && !scene.cells_with(Role::Deadly).is_empty() {
            scene.roles.values_mut().filter(|role| **role == Role::Deadly).for_each(|role| *role = Role::Pattern);
            let meaning = scene.role_meanings.remove(&Role::Deadly).filter(|_| scene.premise.is_none());
            scene.role_meanings.extend(meaning.map(|meaning| (Role::Pattern, meaning)));
        }
        drop_knots(scene, board);
        // The list has a stroke only for a link that the board draws.
        if !scene.links.iter().any(|link| link.is_current && link.kind != LinkKind::Bond) {
            recaps
                .iter_mut()
                .filter(|recap| matches!(recap.kind, RecapKind::Link(_)))
                .for_each(|recap| recap.kind = RecapKind::Plain);
        }
    }
}

/// The candidates that a case has made true or false, alone or as a group.
fn decided(scene: &Scene) -> CandidateSet {
    scene.highlighted(Highlight::On) | scene.highlighted(Highlight::Off) | scene.highlighted(Highlight::OneOf)
}

/// Among sets, an earlier group without a link would pass for the one in hand.
fn drop_spent_groups(scene: &mut Scene) {
    let earlier = scene.highlighted(Highlight::OneOf) & scene.past;
    let is_spent = |&one: &Candidate| {
        !scene.sets.is_empty() && !scene.group_of(one).iter().any(|member| scene.is_link_end(member))
    };
    let spent: CandidateSet = earlier.iter().filter(is_spent).collect();
    scene.highlights.retain(|&one, _| !spent.contains(one));
}

/// A cell has room for one arrow, and a deadly pattern's crowded corner for none. Its green and its reds say it better.
fn drop_knots(scene: &mut Scene, board: &Board) {
    let inner: Vec<Link> = scene.links.iter().copied().filter(Link::is_inside_a_cell).collect();
    let crowded: CellSet = scene.framed.iter().filter(|&cell| board.marks(cell).len() > 2).collect();
    let is_knotted = |link: &Link| {
        crowded.contains(link.from.cell) || inner.iter().filter(|other| other.from == link.from).count() > 1
    };
    scene.links.retain(|link| !link.is_inside_a_cell() || !is_knotted(link));
}

/// Beside the letters of several sets, a second alphabet would only confuse. In the corners of a deadly pattern,
/// letters would pass for candidates.
fn drop_needless_letters(frames: &mut [Frame]) {
    let has_sets = frames.iter().any(|frame| frame.scene.sets.len() > 1 && !frame.scene.letters.is_empty());
    let count = |frame: &Frame| frame.scene.letters.values().collect::<BTreeSet<_>>().len();
    let is_one_case = |a: &Frame, b: &Frame| {
        let starts_anew = count(a) == 1 && a.scene.letters != b.scene.letters && count(b) == 1;
        a.scene.letters.is_empty() == b.scene.letters.is_empty() && count(a) <= count(b) && !starts_anew
    };
    for case in frames.chunk_by_mut(is_one_case) {
        let is_in_corners = |frame: &Frame| frame.scene.letters.keys().all(|&cell| frame.scene.framed.contains(cell));
        // A net's words name its steps by their letters.
        let is_short = |frame: &Frame| count(frame) < FEWEST_LETTERS && !frame.scene.writes_greens_in;
        if has_sets || case.iter().all(is_in_corners) || case.iter().all(is_short) {
            for frame in case {
                frame.scene.letters.clear();
                // Without its letter, the supposition's own line only repeats the one above.
                let is_opening = frame.recaps.iter().any(|recap| recap.kind == RecapKind::Supposition);
                let premise = frame.scene.premise.as_deref().filter(|_| is_opening).map(sentence_case);
                frame.recaps.retain(|recap| Some(&recap.text) != premise.as_ref());
                frame.recaps.iter_mut().for_each(|recap| _ = recap.letter.take_if(|letter| letter.is_lowercase()));
            }
        }
    }
}

/// The ends of the current links, each with its group.
fn spoken_of(scene: &Scene) -> CandidateSet {
    let current = scene.links.iter().filter(|link| link.is_current && link.kind != LinkKind::Bond);
    current.flat_map(|link| [link.from, link.to]).fold(CandidateSet::EMPTY, |all, end| all | scene.group_of(end))
}

/// A faded chain stays behind a verdict only if both are plain, and it keeps out of the ends' and the targets' cells.
fn clear_verdict(scene: &mut Scene) {
    let sights = scene.links.iter().filter(|link| link.kind == LinkKind::Sight);
    let aimed = sights.map(|link| link.to).collect::<CandidateSet>() & scene.highlighted(Highlight::Eliminated);
    if scene.regions.len() > MOST_SHADED && aimed.len() == 1 {
        scene.regions = RegionSet::EMPTY;
    }
    let is_painted = scene.highlights.values().any(|mark| matches!(mark, Highlight::Shade(_)));
    let has_start = scene.roles.values().any(|&role| role == Role::Start);
    if !scene.cover.is_empty() || !scene.sets.is_empty() || !(has_start || is_painted) {
        return keep_to_the_ends(scene);
    }
    let targets = scene.highlighted(Highlight::Eliminated).cells();
    let is_in_the_way = |link: &Link| match link.kind {
        LinkKind::Sight => false,
        LinkKind::Bond | LinkKind::Leads => true,
        _ => {
            (link.is_inside_a_cell() && !is_painted)
                || targets.contains(link.from.cell)
                || targets.contains(link.to.cell)
        }
    };
    let sights = scene.links.iter().filter(|link| link.kind == LinkKind::Sight).count();
    let is_crowded = sights > MOST_LINES_OVER_A_CHAIN;
    if is_crowded || sights == scene.links.len() || scene.links.iter().any(is_in_the_way) {
        *scene = scene.without_the_chain();
        return;
    }
    scene.letters.clear();
    // Greens and reds held in one case only, and a verdict speaks of all.
    let decided = scene.highlights.values_mut().filter(|mark| matches!(mark, Highlight::On | Highlight::Off));
    decided.for_each(|mark| *mark = Highlight::Pattern);
}

/// A fish's bands and the sets on the way have done their work. The ends are left, in the colours by which the reader
/// knows them.
fn keep_to_the_ends(scene: &mut Scene) {
    let sights = scene.links.iter().filter(|link| link.kind == LinkKind::Sight);
    let proven = scene.highlighted(Highlight::On) & sights.map(|link| link.from).collect::<CandidateSet>();
    let ends = (scene.highlighted(Highlight::OneOf) | proven).cells();
    let stems: CellSet = scene.tags.keys().copied().collect();
    *scene = Scene { cover: RegionSet::EMPTY, ..scene.without_the_chain() };
    scene.highlights.extend(proven.iter().map(|candidate| (candidate, Highlight::On)));
    scene.sets.retain(|_, cells| cells.intersects(ends));
    let Scene { sets, roles, .. } = scene;
    roles.retain(|&cell, role| stems.contains(cell) || matches!(role, Role::Fin | Role::Deadly));
    for (&number, cells) in sets.iter() {
        roles.extend(cells.iter().map(|cell| (cell, Role::Set(number))));
    }
    ends.iter().for_each(|cell| _ = roles.entry(cell).or_insert(Role::Pattern));
    for cell in (scene.targets | scene.highlighted(Highlight::Eliminated)).cells().iter() {
        scene.roles.entry(cell).or_insert(Role::Target);
    }
}

/// Sets are too crowded for a whole chain. So earlier marks fade, and the trail goes back only as far as it is a single line.
fn keep_to_the_step(scene: &mut Scene, step: CandidateSet) {
    // What a set must hold is one group, even if no bond ties it together.
    let possible = scene.highlighted(Highlight::OneOf);
    let groups = scene
        .sets
        .values()
        .flat_map(|&set| possible.digits().iter().map(move |digit| CandidateSet::of_digit(digit, set) & possible));
    let step = groups.filter(|&group| !(group & step).is_empty()).fold(step, |all, group| all | group);
    let touched = scene.sets.values().filter(|cells| step.cells().is_subset(**cells));
    let in_the_set = CandidateSet::in_cells(touched.fold(CellSet::EMPTY, |all, &cells| all | cells));
    scene.past = decided(scene) - step - in_the_set;
    let all = |is_wanted: bool| {
        scene
            .sets
            .values()
            .filter(|set| set.intersects(step.cells()) == is_wanted)
            .fold(CellSet::EMPTY, |all, &set| all | set)
    };
    scene.resting = all(false) - all(true);
    let is_plain = |link: &&Link| {
        let is_in_a_set = |cells: CellSet| scene.sets.values().any(|set| set.is_several() && set.intersects(cells));
        let [from, to] = [link.from, link.to].map(|end| scene.group_of(end));
        let is_a_fork = (to.len() == 1 || (from.len() == 1 && link.kind != LinkKind::Strong))
            && from.len().max(to.len()) <= MOST_IN_A_FORK;
        is_a_fork || !is_in_a_set((from | to).cells())
    };
    let earlier = scene.links.iter().rev().filter(|link| link.kind != LinkKind::Bond && !link.is_current);
    let tail: Vec<Link> = earlier.take_while(is_plain).take(MOST_EARLIER).copied().collect();
    let reached = tail.iter().fold(step, |all, link| all | scene.group_of(link.from) | scene.group_of(link.to));
    scene.links.retain(|link| match link.kind {
        LinkKind::Bond => reached.contains(link.from),
        _ => link.is_current || tail.contains(link),
    });
}

/// In a long chain of sets, one keeps its colour until the chain reaches a later one that needs it.
fn free_colours(scene: &mut Scene) {
    let numbers: Vec<u8> = scene.sets.keys().copied().collect();
    let reached = decided(scene).cells();
    let latest = scene.sets.iter().filter(|(_, cells)| cells.intersects(reached)).map(|(&number, _)| number).max();
    let last = latest.unwrap_or(0).max(Role::SET_COLOURS - 1);
    let is_outdated = |number: u8| scene.premise.is_some() && (number > last || number + Role::SET_COLOURS <= last);
    let outdated: Vec<u8> = numbers.iter().copied().filter(|&number| is_outdated(number)).collect();
    scene.sets.retain(|number, _| !outdated.contains(number));
    scene.roles.retain(|_, role| !matches!(role, Role::Set(number) if outdated.contains(number)));
    // A cell that two sets share keeps the colour of the one that stays.
    for (&number, cells) in scene.sets.iter().filter(|_| !outdated.is_empty()) {
        cells.iter().for_each(|cell| _ = scene.roles.entry(cell).or_insert(Role::Set(number)));
    }
}
