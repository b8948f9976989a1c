//! Colourings: paint along the strong links that the proof uses, then see what the colours show.

use super::words::{all_digits, any_digit};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role, Shade};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, RegionSet};
use crate::step::{Cluster, ColourRule, Colouring, Conjugates, Node, Step, Technique, Truth};

const FIRST: [Shade; 2] = [Shade::Blue, Shade::Orange];
const SECOND: [Shade; 2] = [Shade::Pink, Shade::Teal];
/// Once the idea has been told, a frame paints so many links.
const LINKS_IN_A_FRAME: usize = 2;
/// So many links after the first have a frame each.
const TOLD_SINGLY: usize = 4;

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, Colouring { cluster, rule }: &Colouring) {
    let words = narrator.words;
    let [blue, orange] = cluster.sides();
    let digit = cluster.root.digit;
    narrator.scene.is_a_colouring = true;
    let painted = if step.technique == Technique::Medusa {
        "some candidates".to_owned()
    } else {
        narrator.scene.digit = Some(digit);
        format!("some of the {digit}s")
    };
    narrator.define_link(LinkKind::Pair, "exactly one end is true");
    // Its light blue would pass for paint, so the target's cell is coloured only at the end.
    narrator.ring(step.eliminate);
    narrator.say(format!(
        "We will rule out {}, by painting {painted} in opposite colours. That is called {}.",
        words.targets(step),
        step.technique
    ));
    paint(narrator, cluster, FIRST);
    match rule {
        ColourRule::SeesBoth => trap(narrator, step, [blue, orange], FIRST),
        ColourRule::Clash(twin) => {
            let clash = clash(narrator, cluster.root, *twin);
            narrator.say(format!("But two blues clash: {clash}. So blue cannot be the true colour."));
            remove_blue(narrator, step);
        }
        ColourRule::Empties(cell) => {
            empties(narrator, blue, *cell);
            remove_blue(narrator, step);
        }
        ColourRule::Bridge(second) => {
            paint(narrator, second, SECOND);
            let clash = clash(narrator, cluster.root, second.root);
            narrator
                .say(format!(
                    "Now look at the blue {} in {} and the pink {} in {}. If both were true, {clash}. So blue and \
                     pink cannot both be true.",
                    cluster.root.digit,
                    words.cell(cluster.root.cell),
                    second.root.digit,
                    words.cell(second.root.cell)
                ))
                .recap(RecapKind::Link(LinkKind::Weak), "Not both blue and pink");
            narrator.aside(|narrator| {
                narrator.scene.links.iter_mut().for_each(|link| link.is_current = true);

                narrator.define(Highlight::Shade(FIRST[1]), "orange: true if blue is false");
                narrator.define(Highlight::Shade(SECOND[1]), "teal: true if pink is false");
                narrator
                    .say(
                        "So at least one of blue and pink is false. If blue is false, its opposite, orange, is true. \
                         If pink is false, its opposite, teal, is true. So orange or teal is true.",
                    )
                    .recap(RecapKind::Conclusion, "So orange or teal is true.");
            });
            trap(narrator, step, [orange, second.sides()[1]], [FIRST[1], SECOND[1]]);
        }
        ColourRule::Overrules(second) => {
            paint(narrator, second, SECOND);
            for (side, shade) in second.sides().into_iter().zip(SECOND.map(Shade::name)) {
                let pair = side.iter().find_map(|theirs| Some((witness(narrator, blue, theirs)?, theirs)));
                let (ours, theirs) = pair.expect("blue sees both colours");
                let clash = clash(narrator, ours, theirs);
                narrator
                    .say(format!("Blue and {shade} cannot both be true: {clash}."))
                    .recap(RecapKind::Link(LinkKind::Weak), format!("Blue rules out {shade}"));
            }
            narrator
                .say("But one of pink and teal is true. Blue would rule out both, so blue cannot be the true colour.");
            remove_blue(narrator, step);
        }
    }
}

fn paint(narrator: &mut Narrator<'_>, cluster: &Cluster, shades: [Shade; 2]) {
    let words = narrator.words;
    let [first, second] = shades.map(Shade::name);
    let root = words.candidate(cluster.root);
    let sides = cluster.sides();
    let colour = |narrator: &mut Narrator<'_>, candidate: Candidate| {
        let shade = shades[usize::from(sides[1].contains(candidate))];
        narrator.highlight(CandidateSet::only(candidate), Highlight::Shade(shade));
        narrator.set_role(CellSet::only(candidate.cell), Role::Pattern);
        shade.name()
    };
    let cross = |narrator: &mut Narrator<'_>, link: &Conjugates, gives_reason: bool| {
        let shade = colour(narrator, link.to);
        narrator.draw(link.from, link.to, LinkKind::Pair);
        let fact = match link.truth {
            Truth::Cell(_) => format!("That cell has only one other candidate, {}", link.to.digit),
            Truth::Region(region, digit) => {
                narrator.shade([region]);
                format!("{} has only one other {digit}, in {}", words.region(region), words.cell(link.to.cell))
            }
        };
        match gives_reason {
            false => format!("{fact}, so that one is {shade}."),
            true => {
                format!("{fact}. Exactly one of the two is true, so the new one gets the opposite colour: {shade}.")
            }
        }
    };
    // What the colours mean is shown once they are all there.
    shades.into_iter().for_each(|shade| narrator.define(Highlight::Shade(shade), shade.name()));
    colour(narrator, cluster.root);
    let opening = if shades == FIRST { "Paint" } else { "Now start afresh with two new colours. Paint" };
    let Some((link, others)) = cluster.links.split_first() else {
        return narrator
            .say(format!("{opening} {root} {first}."))
            .recap(RecapKind::Plain, format!("{root} is {first}"));
    };
    cross(narrator, link, false);
    let pair = match link.truth {
        Truth::Cell(cell) => format!("{} has only {}", words.cell(cell), all_digits(narrator.board.marks(cell))),
        Truth::Region(region, digit) => format!("{} has only two places for {digit}", words.region(region)),
    };
    let both = format!("{root} {first}, and {} {second}", words.candidate(link.to));
    let text = if shades == FIRST {
        format!("{pair}, so one is true (the right answer) and the other false. Give them opposite colours: {both}.")
    } else {
        format!("{pair}, so again just one is true. This separate pair gets two new colours: {both}.")
    };
    let recap = |links: &[Conjugates]| {
        let painted = |link: &Conjugates| {
            let shade = if sides[0].contains(link.to) { first } else { second };
            format!("{} in {} {shade}", link.to.digit, words.cell(link.to.cell))
        };
        links.iter().map(painted).collect::<Vec<_>>().join(", ")
    };
    narrator.say(text).recap(RecapKind::Link(LinkKind::Pair), recap(&[*link]));
    if let Truth::Region(region, digit) = link.truth {
        narrator.add_if_it_fits(&words.earlier_removals(RegionSet::only(region), digit));
    }
    narrator.recap_before(
        None,
        RecapKind::Plain,
        format!("{} in {} {first}", cluster.root.digit, words.cell(cluster.root.cell)),
    );
    let mut latest = link.to;
    let (early, late) = others.split_at(TOLD_SINGLY.min(others.len()));
    for (frame, links) in early.chunks(1).chain(late.chunks(LINKS_IN_A_FRAME)).enumerate() {
        let mut text = String::new();
        for link in links {
            text += &format!(
                "Go {} the {} {} in {}. ",
                if link.from == latest { "on from" } else { "back to" },
                colour(narrator, link.from),
                link.from.digit,
                words.cell(link.from.cell)
            );
            text += &(cross(narrator, link, frame == 0) + " ");
            latest = link.to;
        }
        narrator.say(text).recap(RecapKind::Link(LinkKind::Pair), recap(links));
        if let [Conjugates { truth: Truth::Region(region, digit), .. }] = *links {
            let earlier = narrator.note_earlier_removals(region, digit);
            narrator.add_if_it_fits(&earlier);
        }
    }
    show_meaning(narrator, cluster, shades);
}

/// Follows two lines both ways, to show that a colour is all true or all false.
fn show_meaning(narrator: &mut Narrator<'_>, cluster: &Cluster, shades: [Shade; 2]) {
    let words = narrator.words;
    let [first, second] = shades.map(Shade::name);
    let sides = cluster.sides();
    let shade = |candidate| if sides[0].contains(candidate) { first } else { second };
    let ways = || cluster.links.iter().flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
    let paths = ways().flat_map(|[a, b]| ways().filter(move |&[c, d]| c == b && d != a).map(move |[_, d]| [a, b, d]));
    let is_apart = |path: &[Candidate]| path.iter().map(|one| one.cell).collect::<CellSet>().len() == path.len();
    let Some(path) = paths.clone().min_by_key(|path| (path[0] != cluster.root, !is_apart(path))) else { return };
    // A colouring of four cells in a line is followed from end to end.
    let longer =
        paths.flat_map(|[a, b, c]| ways().filter(move |&[d, e]| d == c && e != b).map(move |[_, e]| vec![a, b, c, e]));
    let mut whole = longer.filter(|path| cluster.links.len() == 3 && is_apart(path));
    let path = whole.next().unwrap_or_else(|| path.to_vec());
    let named = |candidate: Candidate| {
        format!("the {} {} in {}", shade(candidate), candidate.digit, words.cell(candidate.cell))
    };
    for [same, other] in [["true", "false"], ["false", "true"]] {
        narrator.aside(|narrator| {
            let is_first_true = sides[0].contains(path[0]) == (same == "true");
            let [lit, dim] = if is_first_true { [0, 1] } else { [1, 0] };
            narrator.scene.past = sides[dim];
            narrator.scene.struck = sides[dim];
            narrator.define(Highlight::Shade(shades[lit]), format!("{} is true", shades[lit].name()));
            narrator.define(Highlight::Shade(shades[dim]), format!("{} is false", shades[dim].name()));
            path.windows(2).for_each(|pair| narrator.draw(pair[0], pair[1], LinkKind::Pair));
            let follows =
                path[1..].iter().zip([other, same, other]).map(|(&next, state)| format!("{} is {state}", named(next)));
            let [opening, instead] = if same == "true" {
                ["Each line that we drew joins a true candidate to a false one. So", ""]
            } else {
                ["", " instead"]
            };
            narrator.say(format!(
                "{opening} if {} is {same}{instead}, then {}.",
                named(path[0]),
                follows.collect::<Vec<_>>().join(", so ")
            ));
            if cluster.links.len() >= path.len() {
                narrator.add_if_it_fits(&format!("And so on: in that case, every {} is true.", shades[lit].name()));
            }
        });
    }
    shades.into_iter().for_each(|shade| _ = narrator.scene.meanings.remove(&Highlight::Shade(shade)));
    narrator
        .say(format!(
            "True and false swap at every line, just as the colours do. So either every {first} is true and every \
             {second} false, or the other way round. We do not know which."
        ))
        .recap(RecapKind::Conclusion, format!("So {first} or {second} is true."));
}

fn witness(narrator: &Narrator<'_>, side: CandidateSet, target: Candidate) -> Option<Candidate> {
    (side & narrator.board.layout().seen_by(target)).first()
}

/// Draws a weak link without changing any colour, and says why its ends cannot both be true.
fn clash(narrator: &mut Narrator<'_>, a: Candidate, b: Candidate) -> String {
    let words = narrator.words;
    let cells: CellSet = [a.cell, b.cell].into_iter().collect();
    narrator.draw(a, b, LinkKind::Weak);
    match words.shared_region(cells).filter(|_| a.digit == b.digit) {
        Some(region) => {
            narrator.shade([region]);
            format!("{} would be two {}s in {}", words.cells(cells), a.digit, words.region(region))
        }
        None => format!("{} would be both {} and {}", words.cell(a.cell), a.digit, b.digit),
    }
}

fn trap(narrator: &mut Narrator<'_>, step: &Step, sides: [CandidateSet; 2], shades: [Shade; 2]) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let [first, second] = shades.map(Shade::name);
    let least = if shades == FIRST { "" } else { "at least " };
    let witnesses_of = |target| -> Vec<Node> {
        sides.iter().filter_map(|&side| (side & layout.seen_by(target)).first()).map(Node::of).collect()
    };
    let reason = |pair: &[Node]| {
        let [a, b] = [pair[0], pair[1]].map(|node| words.node(node));
        format!("{a} is {first} and {b} is {second}. As {first} or {second} is true, {least}one of those two is true.")
    };
    let told = step.eliminate.first().map(witnesses_of).unwrap_or_default();
    narrator.aside(|narrator| {
        let painted: CandidateSet = narrator.scene.highlights.keys().copied().collect();
        narrator.scene.past = told.iter().fold(painted, |rest, node| rest - node.candidates());
        let target = step.eliminate.first().expect("a colouring removes something");
        narrator.shade(narrator.sightings(target, &told).iter().filter_map(|seen| seen.region));
        narrator.say(format!(
            "Now look at two painted candidates that could each rule out {}. {}",
            words.candidate(target),
            reason(&told)
        ));
    });
    narrator.scene.fades_the_chain = true;
    narrator.rule_out_because(
        step.eliminate,
        witnesses_of,
        |pair| if pair == told { String::new() } else { reason(pair) },
    );
}

fn empties(narrator: &mut Narrator<'_>, blue: CandidateSet, cell: Cell) {
    let words = narrator.words;
    let in_cell = narrator.board.candidates_in(CellSet::only(cell));
    narrator.aside(|narrator| {
        let name = words.cell(cell);
        narrator.scene.premise = Some("blue is true".to_owned());
        narrator.scene.needed = in_cell;
        narrator.scene.links.clear();
        narrator.scene.highlights.retain(|&painted, _| blue.contains(painted));
        narrator.scene.roles.retain(|&own, _| blue.cells().contains(own));
        narrator.set_role(CellSet::only(cell), Role::Subset);
        narrator.define_role(Role::Subset, "the cell to watch");
        narrator
            .say(format!("Suppose blue is true, and look at {name}. It can only be {}.", any_digit(in_cell.digits())))
            .recap(RecapKind::Supposition, "If blue is true:");
        for lost in in_cell.iter() {
            let witness = Node::of(witness(narrator, blue, lost).expect("blue sees every candidate of the cell"));
            narrator.scene.links.clear();
            let drawn = narrator.draw_weak(witness, Node::of(lost));
            let loss = narrator.turned_off(witness, Node::of(lost), &drawn);
            narrator
                .say(format!("{} is blue, and so true. Then {loss}.", words.node(witness)))
                .recap(RecapKind::Plain, words.off(Node::of(lost)));
        }
        narrator.scene.links.clear();
        narrator.set_role(CellSet::only(cell), Role::Impossible);
        narrator
            .say_impossible(format!(
                "That leaves {name} with no digit at all, which is impossible. So blue cannot be the true colour."
            ))
            .recap(RecapKind::Plain, format!("But then {name} has no digit left"));
    });
}

fn remove_blue(narrator: &mut Narrator<'_>, step: &Step) {
    narrator.eliminate(step.eliminate);
    narrator.define(Highlight::Eliminated, "was blue: remove");
    // At full strength, orange would pass for the yellow of a removal.
    narrator.scene.past = narrator.scene.highlighted(Highlight::Shade(Shade::Orange));
    narrator.define(Highlight::Shade(Shade::Orange), "orange: true");
    narrator
        .say(format!(
            "So every candidate that we painted blue is false, and every orange one true. Crosses now mark the ones \
             that were blue: remove {}.",
            narrator.words.removals(step.eliminate)
        ))
        .recap(RecapKind::Conclusion, "So blue is false.");
}
