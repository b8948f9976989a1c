//! What the name of a chain means, said of the board that it is on.

use super::emphasis::FEWEST_LETTERS;
use super::words::{Words, a_name, all_digits, joined, number};
use super::{Highlight, LinkKind, Narrator, Role, Scene};
use crate::grid::{CellSet, Region, RegionSet};
use crate::step::{Basis, Chain, Form, Links, Node, Step, StrongLink, Technique};

/// The frames that explain the step's name. A pattern that is known by its shape is also drawn.
pub fn introduce(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    if step.technique == Technique::EmptyRectangle && empty_rectangle(narrator, chain).is_some() {
        return;
    }
    let words = narrator.words;
    let shape = match step.technique {
        Technique::WWing => w_wing(words, chain),
        Technique::XCycle => None,

        Technique::TurbotFish | Technique::GeneralizedXWing | Technique::XChain => familiar(words, chain),
        technique if chain.familiar_name(narrator.board.layout()) == Some(technique) => familiar(words, chain),
        _ => None,
    };
    narrator.aside(|narrator| {
        show_nodes(narrator, chain);
        let Some(shape) = shape else {
            let is_wing = (Technique::MWing..=Technique::HWing).contains(&step.technique);
            let text = if is_wing { lettered_wing(narrator, step, chain) } else { describe(step, chain) };
            let is_plain = step.proof.sets().is_empty() && !chain.links.iter().any(|link| link.has_group());
            let is_lettered = !is_wing && is_plain && chain.form == Form::Open && chain.cells().len() >= FEWEST_LETTERS;
            if is_lettered {
                chain.nodes().for_each(|node| _ = narrator.letter(node.cells));
            }
            narrator.say(format!("{text} {}", if is_lettered { "Letters show the order." } else { "" }));
            return;
        };
        narrator.define_link(LinkKind::Pair, "one or the other is true");
        for link in &chain.links {
            if link.own_cells().len() <= 2 {
                narrator.join(link.from, link.to, LinkKind::Pair);
            }
            narrator.shade(region_of(link));
        }
        narrator.say(shape.facts);
        narrator.shade(shape.joints);
        narrator.define_link(LinkKind::Weak, Scene::RIVALS);
        let last = (chain.form == Form::Perfect).then(|| [chain.links[chain.links.len() - 1], chain.links[0]]);
        for [before, after] in chain.links.windows(2).map(|pair| [pair[0], pair[1]]).chain(last) {
            narrator.join(before.to, after.from, LinkKind::Weak);
        }
        narrator.say(shape.name);
    });
}

/// Puts all the chain's candidates in view.
pub fn show_nodes(narrator: &mut Narrator<'_>, chain: &Chain) {
    chain.nodes().for_each(|node| narrator.highlight(node.candidates(), Highlight::Pattern));
    narrator.define(Highlight::Pattern, if chain.form == Form::Open { "we will use these" } else { "in the loop" });
    narrator.set_role(chain.cells(), Role::Pattern);
}

/// A pattern in two frames: its strong links, and then how they meet and what it is called.
struct Shape {
    facts: String,
    joints: Vec<Region>,
    name: String,
}

/// What kind of chain it is, from the links that its technique allows.
pub fn describe(step: &Step, chain: &Chain) -> String {
    let name = a_name(step.technique.name());
    let digit = chain.ends().0.digit;
    let run = if chain.form == Form::Open { "a chain" } else { "a loop" };
    let aic = format!(
        "We use {run} of forced steps. Its steps say \"is\" and \"is not\" by turns, so it is called an \
         alternating inference chain, or AIC"
    );
    let rule = step.technique.definition().chain_rule();
    match rule.map_or(Links::PairsGroupsAndSets, |rule| rule.links) {
        Links::Conjugates | Links::GroupedConjugates => {
            format!("We use {name}: {run} of forced steps on just one digit, here the marked {digit}s.")
        }
        Links::Sets if chain.has_large_set() => format!(
            "We use {run} of {} sets of cells, each in its own colour. We will look at each set when we come to it.",
            number(step.proof.sets().len())
        ),
        Links::Cells | Links::IdenticalCells | Links::Sets => {
            format!(
                "We use {name}: {run} of cells with two candidates each. The digit that one cell gets will knock a candidate out of the next."
            )
        }
        Links::PairsGroupsAndSets if chain.has_large_set() => {
            format!("{aic}. It also uses sets of cells, which are coloured.")
        }
        Links::Pairs | Links::TwinCellsAndConjugates | Links::PairsAndGroups | Links::PairsGroupsAndSets => {
            format!("{aic}.")
        }
    }
}

/// Draws the wing's strong links.
fn lettered_wing(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) -> String {
    narrator.define_link(LinkKind::Pair, "one or the other is true");
    chain.links.iter().for_each(|link| narrator.join(link.from, link.to, LinkKind::Pair));
    format!(
        "We use {} either-or facts, each drawn as a line. We will check each when we come to it, and join them into a \
         short chain. Players call this one {}.",
        number(chain.links.len()),
        a_name(&wing_name(step, chain)),
    )
}

/// A wing that closes is a ring.
pub fn wing_name(step: &Step, chain: &Chain) -> String {
    let name = step.technique.name();
    if chain.form == Form::Perfect { name.replace("Wing", "Ring") } else { name.to_owned() }
}

const fn region_of(link: &StrongLink) -> Option<Region> {
    if let Basis::Region(region) = link.basis { Some(region) } else { None }
}

/// Why a chain of two conjugate pairs has its familiar name.
fn familiar(words: Words<'_>, chain: &Chain) -> Option<Shape> {
    let name = chain.familiar_name(words.board.layout())?;
    let [first, second] = chain.links[..] else { return None };
    let layout = words.board.layout();
    let digit = first.from.digit;
    let facts = [first, second].map(|link| region_of(&link).map(|region| words.only_places(region, digit)));
    let mut meetings = vec![first.to.cells | second.from.cells];
    meetings.extend((chain.form == Form::Perfect).then_some(second.to.cells | first.from.cells));
    let joint = |cells: &CellSet| {
        let fits = |&region: &Region| name != Technique::TwoStringKite || !layout.kind(region).is_line();
        layout.regions_holding(*cells).iter().find(fits)
    };
    let joints: Vec<Region> = meetings.iter().map(joint).collect::<Option<_>>()?;
    let shares = meetings.iter().zip(&joints);
    let shares = shares.map(|(&cells, &joint)| format!("{} share {}", words.cells(cells), words.region(joint)));
    let ties = match name {
        _ if chain.form == Form::Perfect => ". That ties the four cells into a loop".to_owned(),
        _ => format!(", so they cannot both be {digit}"),
    };
    let image = match name {
        Technique::Skyscraper => {
            let lie = if (0..9).map(Region::column).any(|column| column == joints[0]) { " on their side" } else { "" };
            let towers = words.regions([first, second].iter().filter_map(region_of).collect());
            format!("Picture {towers} as two towers{lie}, joined by {}:", words.region(joints[0]))
        }
        Technique::TwoStringKite => {
            let strings = words.regions([first, second].iter().filter_map(region_of).collect());
            format!("Picture that box as a kite, with {strings} as its strings:")
        }
        _ if chain.form == Form::Perfect => "Players call such a loop".to_owned(),
        _ => "Two such pairs of places, joined at one end, are called".to_owned(),
    };
    let [Some(first), Some(second)] = facts else { return None };
    Some(Shape {
        facts: format!("{first}. {second}."),
        name: format!("{}{ties}. {image} {}.", shares.collect::<Vec<_>>().join(", and "), a_name(name.name())),
        joints,
    })
}

/// Shows the four cells that give the name, and what they do for the chain.
fn empty_rectangle(narrator: &mut Narrator<'_>, chain: &Chain) -> Option<()> {
    let words = narrator.words;
    let layout = words.board.layout();
    let link = chain.links.iter().find(|link| region_of(link).is_some_and(|region| !layout.kind(region).is_line()))?;
    let region = region_of(link)?;
    let places = Node { cells: link.from.cells | link.to.cells, ..link.from };
    let crosses = (0..9).flat_map(|row| (0..9).map(move |column| [Region::row(row), Region::column(column)]));
    let block = layout.cells(region);
    let covers = |[row, column]: &[Region; 2]| {
        let lines: [CellSet; 2] = [layout.cells(*row), layout.cells(*column)];
        places.cells.is_subset(lines[0] | lines[1]) && block.intersects(lines[0] & lines[1])
    };
    let cross: RegionSet = crosses.into_iter().find(covers)?.into_iter().collect();
    let empty = block - layout.cells_of_all(cross);
    let digit = places.digit;
    narrator.aside(|narrator| {
        narrator.highlight(places.candidates(), Highlight::Pattern);
        narrator.define(Highlight::Pattern, format!("place for {digit}"));
        narrator.shade([region]);
        let lines = joined(cross.iter().map(|line| words.region(line)), "or");
        narrator.say(format!(
            "We will use {}, where every place for {digit} lies in {lines}.",
            words.region(region),
        ));
        narrator.set_role(empty, Role::Deadly);
        narrator.scene.framed = empty;
        narrator.define_role(Role::Deadly, format!("empty of {digit}s"));
        narrator.shade([region]);
        narrator.say(format!("The four cells of the box outside those two lines are empty of {digit}s. They give the pattern its name: Empty Rectangle."));
    });
    Some(())
}

fn w_wing(words: Words<'_>, chain: &Chain) -> Option<Shape> {
    let [first, bridge, last] = chain.links[..] else { return None };
    let meetings = [first.to.cells | bridge.from.cells, bridge.to.cells | last.from.cells];
    let joints: Vec<Region> = meetings.iter().filter_map(|&cells| words.shared_region(cells)).collect();
    let digit = bridge.from.digit;
    Some(Shape {
        facts: format!(
            "{} are twins: both have only {}. {}, and we call those two places the bridge.",
            words.cells(first.from.cells | last.to.cells),
            all_digits(words.board.marks_of_all(first.from.cells)),
            words.only_places(region_of(&bridge)?, digit),
        ),
        name: format!(
            "{} shares {} with {}, and {} shares {} with {}. So the bridge joins the twins. That is called a W-Wing.",
            words.cells(first.to.cells),
            words.region(*joints.first()?),
            words.cells(bridge.from.cells),
            words.cells(last.from.cells),
            words.region(*joints.get(1)?),
            words.cells(bridge.to.cells),
        ),
        joints,
    })
}
