//! Colourings: paint along the strong links that the proof uses, then see what the colours show.

use super::title::eliminations;
use super::words::all_digits;
use super::{Highlight, LinkKind, Narrator, Role, Shade};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet};
use crate::step::{Cluster, ColourRule, Colouring, Node, Step, Truth};

const FIRST: [Shade; 2] = [Shade::Blue, Shade::Orange];
const SECOND: [Shade; 2] = [Shade::Pink, Shade::Teal];

pub fn tell(t: &mut Narrator<'_>, step: &Step, Colouring { cluster, rule }: &Colouring) {
    let (words, [blue, orange]) = (t.words, cluster.sides());
    t.set_role(CellSet::only(cluster.root.cell), Role::Start);
    let opening = format!(
        "Colour {} blue. That does not say that it is true: blue and orange will stand for two opposite possibilities.",
        words.candidate(cluster.root)
    );
    paint(t, cluster, FIRST, &opening);
    match rule {
        ColourRule::SeesBoth => trap(t, step, [blue, orange], FIRST),
        ColourRule::Clash(twin) => {
            let sight = t.sight(Node::of(cluster.root), &[Node::of(*twin)]);
            t.say(format!(
                "But two blues clash: {sight}. They cannot both be true, so blue cannot be the true colour."
            ));
            remove_blue(t, step);
        }
        ColourRule::Empties(cell) => {
            empties(t, blue, *cell);
            remove_blue(t, step);
        }
        ColourRule::Bridge(second) => {
            paint_second(t, second);
            let region = weak_link(t, cluster.root, second.root);
            t.say(format!(
                "Blue {} sees pink {}{region}, so blue and pink cannot both be true. At least one of their opposites, orange or teal, must be.",
                words.cell(cluster.root.cell),
                words.cell(second.root.cell),
            ))
            .recap(Some(LinkKind::Weak), "So orange or teal is true");
            trap(t, step, [orange, second.sides()[1]], [FIRST[1], SECOND[1]]);
        }
        ColourRule::Overrules(second) => {
            paint_second(t, second);
            for (side, shade) in second.sides().into_iter().zip(SECOND) {
                if let Some((ours, theirs)) = side.iter().find_map(|theirs| Some((witness(t, blue, theirs)?, theirs))) {
                    let region = weak_link(t, ours, theirs);
                    let (ours, theirs, shade) = (words.cell(ours.cell), words.cell(theirs.cell), shade.name());
                    t.say(format!(
                        "Blue {ours} sees {shade} {theirs}{region}. So if blue were true, {shade} would be false."
                    ))
                    .recap(Some(LinkKind::Weak), format!("Blue rules out {shade}"));
                }
            }
            t.say("But one of pink and teal is true. Blue would rule out both, so blue cannot be the true colour.");
            remove_blue(t, step);
        }
    }
}

fn paint_second(t: &mut Narrator<'_>, cluster: &Cluster) {
    let opening = format!(
        "Now start a second, separate colouring, in pink and teal. Colour {} pink.",
        t.words.candidate(cluster.root)
    );
    paint(t, cluster, SECOND, &opening);
}

fn paint(t: &mut Narrator<'_>, cluster: &Cluster, shades: [Shade; 2], opening: &str) {
    let (words, sides) = (t.words, cluster.sides());
    let colour = |t: &mut Narrator<'_>, candidate: Candidate| {
        let shade = shades[usize::from(sides[1].contains(candidate))];
        t.highlight(CandidateSet::only(candidate), Highlight::Shade(shade));
        t.set_role(CellSet::only(candidate.cell), Role::Pattern);
        shade.name()
    };
    let shade = colour(t, cluster.root);
    t.say(opening).recap(None, format!("{} is {shade}", words.candidate(cluster.root)));
    for link in &cluster.links {
        let (before, shade) = (colour(t, link.from), colour(t, link.to));
        t.draw(link.from, link.to, LinkKind::Strong);
        let reason = match link.truth {
            Truth::Cell(cell) => {
                format!("{} has only two candidates, {}", words.cell(cell), all_digits(t.board.marks(cell)))
            }
            Truth::Region(region, digit) => {
                t.shade([region]);
                format!("{} has only two places for {digit}", words.region(region))
            }
        };
        let (from, to) = (words.candidate(link.from), words.candidate(link.to));
        t.say(format!(
            "{reason}, so exactly one of the two is true. {from} is {before}, so {to} takes the opposite colour, {shade}."
        ))
        .recap(Some(LinkKind::Strong), format!("{to} is {shade}"));
    }
    if !cluster.links.is_empty() {
        let [a, b] = shades.map(Shade::name);
        t.say(format!("Each link has one true end and one false end. So either every {a} is true and every {b} false, or the other way round."))
            .recap(None, format!("All {a}, or all {b}"));
    }
}

fn witness(t: &Narrator<'_>, side: CandidateSet, target: Candidate) -> Option<Candidate> {
    (side & t.board.layout().seen_by(target)).first()
}

/// Draws a weak link without changing any colour, and says where it runs.
fn weak_link(t: &mut Narrator<'_>, from: Candidate, to: Candidate) -> String {
    let region = t.words.shared_region([from.cell, to.cell].into_iter().collect());
    t.draw(from, to, LinkKind::Weak);
    t.shade(region);
    region.map(|region| format!(" {}", t.words.through(region))).unwrap_or_default()
}

fn trap(t: &mut Narrator<'_>, step: &Step, sides: [CandidateSet; 2], [a, b]: [Shade; 2]) {
    let layout = t.board.layout();
    t.rule_out(
        step.eliminate,
        |_| format!("One is {} and one is {}; one of them is true", a.name(), b.name()),
        |target| sides.iter().filter_map(|&side| (side & layout.seen_by(target)).first()).map(Node::of).collect(),
    );
}

fn empties(t: &mut Narrator<'_>, blue: CandidateSet, cell: Cell) {
    let (words, in_cell) = (t.words, t.board.candidates_in(CellSet::only(cell)));
    t.set_role(CellSet::only(cell), Role::Pattern);
    t.aside(|t| {
        t.highlight(in_cell, Highlight::Off);
        let mut losses = Vec::new();
        for lost in in_cell.iter() {
            if let Some(blue) = witness(t, blue, lost) {
                losses.push(format!("{} to {}{}", lost.digit, words.cell(blue.cell), weak_link(t, blue, lost)));
            }
        }
        t.say(format!(
            "Suppose blue is true. Then {} loses {}. It has nothing left, so blue cannot be the true colour.",
            words.cell(cell),
            losses.join(", ")
        ));
    });
}

fn remove_blue(t: &mut Narrator<'_>, step: &Step) {
    t.eliminate(step.eliminate);
    t.say(format!(
        "The blues stand or fall together, so they are all false. Remove {}.",
        eliminations(t.words, step.eliminate)
    ));
}
