//! What the name of a chain means, said of the board that it is on.

use super::emphasis::FEWEST_LETTERS;

use super::words::{Words, a_name, all_digits, capitalised, joined, number};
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
            if step.proof.sets().is_empty() {
                draw_the_way(narrator, chain);
            }
            let text = describe(words, step, chain);
            let is_plain = step.proof.sets().is_empty() && !chain.links.iter().any(|link| link.has_group());
            let is_lettered = is_plain && chain.form == Form::Open && chain.cells().len() >= FEWEST_LETTERS;
            if is_lettered {
                chain.nodes().for_each(|node| _ = narrator.letter(node.cells));
            }
            if chain.form == Form::Open {
                narrator.set_role(chain.ends().0.cells, Role::Start);
            }
            narrator.say(text).add_if_it_fits(if is_lettered { "Letters show the order." } else { "" });
            return;
        };
        narrator.define_link(LinkKind::Pair, "one or the other is true");
        for link in &chain.links {
            if link.own_cells().len() <= 2 {
                narrator.join(link.from, link.to, LinkKind::Pair);
            }
            narrator.shade(region_of(link));
        }
        tag_the_twins(narrator, step, chain);
        narrator.say(shape.facts);
        narrator.skip_earlier_removals();
        narrator.scene.links.iter_mut().for_each(|link| link.is_current = true);
        narrator.shade(shape.joints);
        narrator.define_link(LinkKind::Weak, Scene::RIVALS);
        let last = (chain.form == Form::Perfect).then(|| [chain.links[chain.links.len() - 1], chain.links[0]]);
        for [before, after] in chain.links.windows(2).map(|pair| [pair[0], pair[1]]).chain(last) {
            narrator.join(before.to, after.from, LinkKind::Weak);
        }
        narrator.say(shape.name);
    });
}

/// Names the parts of a W-Wing on the board.
fn tag_the_twins(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    if let (Technique::WWing, [first, bridge, last]) = (step.technique, &chain.links[..]) {
        narrator.scene.letters.clear();
        narrator.set_role(first.from.cells | last.to.cells, Role::Start);
        narrator.define_role(Role::Start, "the twins");
        narrator.tag(first.from.cells | last.to.cells, "twin");
        narrator.tag(bridge.from.cells | bridge.to.cells, "bridge");
        narrator.define_role(Role::Pattern, "the bridge");
    }
}

/// Its way from cell to cell, before anything is said of its links.
pub fn draw_the_way(narrator: &mut Narrator<'_>, chain: &Chain) {
    let mut nodes: Vec<Node> = chain.links.iter().flat_map(|link| [link.from, link.to]).collect();
    nodes.iter().for_each(|&node| narrator.bond(node));
    match chain.form {
        Form::Perfect => nodes.push(nodes[0]),
        Form::Refutes(target) => nodes = [vec![Node::of(target)], nodes, vec![Node::of(target)]].concat(),
        Form::Open | Form::Proves => {}
    }
    for pair in nodes.windows(2) {
        narrator.join(pair[0], pair[1], LinkKind::Pair);
    }
    narrator.define_link(LinkKind::Pair, if chain.form == Form::Open { "the route" } else { "the way round" });
}

/// Puts all the chain's candidates in view.
pub fn show_nodes(narrator: &mut Narrator<'_>, chain: &Chain) {
    chain.nodes().for_each(|node| narrator.highlight(node.candidates(), Highlight::Pattern));
    narrator.define(Highlight::Pattern, "we will use these");
    narrator.set_role(chain.cells(), Role::Pattern);
}

/// A pattern in two frames: its strong links, and then how they meet and what it is called.
struct Shape {
    facts: String,
    joints: Vec<Region>,
    name: String,
}

/// What kind of chain it is, from the links that its technique allows.
pub fn describe(words: Words<'_>, step: &Step, chain: &Chain) -> String {
    let name = a_name(&wing_name(step, chain));
    let (first, last) = chain.ends();
    let run = match chain.form {
        Form::Open => {
            format!("a chain of forced steps from {} to {}", words.any_cell(first.cells), words.any_cell(last.cells))
        }
        _ => "a loop of forced steps".to_owned(),
    };
    let sets = step.proof.sets().len();
    let rule = step.technique.definition().chain_rule();
    match rule.map_or(Links::PairsGroupsAndSets, |rule| rule.links) {
        Links::Conjugates | Links::GroupedConjugates => {
            format!("We use {run}, on just one digit: the marked {}s. That is called {name}.", first.digit)
        }
        Links::Sets if chain.has_large_set() => format!(
            "We use a {} through {} coloured sets of cells, from A to {}. Players call that {name}. First we look at \
             the sets, and at what ALS means.",
            if chain.form == Form::Open { "chain" } else { "loop" },
            number(sets),
            Role::set_letter(sets.max(1) as u8 - 1),
        ),
        Links::Cells | Links::IdenticalCells | Links::Sets => format!(
            "We use {run}. Each of its cells has just two candidates, so losing one leaves the other. That is called \
             {name}."
        ),
        _ if chain.has_large_set() => {
            let kind = if chain.form == Form::Open { "chain" } else { "loop" };
            let letters = joined((0..sets as u8).map(Role::set_letter), "and");
            format!(
                "We use a {kind} of forced steps. Part of it runs through the cells marked {letters}, so we look at \
                 those first."
            )
        }
        _ if chain.form == Form::Open && step.technique != Technique::AlsAic => {
            format!("We use {run}, through the marked candidates.")
        }
        _ => match step.technique {
            Technique::Aic | Technique::GroupedAic | Technique::AlsAic => {
                format!("We use {run}. {ALTERNATING}.")
            }
            _ => format!("We use {run}, through the marked candidates. Players call it {name}."),
        },
    }
}

pub const AIC: &str = "(AIC means a chain whose steps alternate between \"is\" and \"is not\".)";

/// Why an AIC has that name.
const ALTERNATING: &str =
    "Its steps say \"is not\" and \"is\" by turns, so it is called an alternating inference chain, or AIC";

/// What to add when an open chain is shown whole. None for one that is too short to need that, or too crowded,
/// and for a wing that is shown whole when it is named.
pub fn name_of_the_whole(step: &Step, chain: &Chain) -> Option<String> {
    let name = match step.technique {
        _ if chain.has_large_set()
            || (chain.links.len() < 3
                && !matches!(step.technique, Technique::XChain | Technique::Aic | Technique::GroupedAic)) =>
        {
            return None;
        }
        Technique::XChain if chain.has_region_link() => {
            "Its strong and weak links take turns, with a strong one at each end.".to_owned()
        }
        Technique::Aic | Technique::GroupedAic => format!("{ALTERNATING}."),
        technique if is_shapeless_wing(technique) => return None,
        _ => String::new(),
    };
    Some(name)
}

fn is_shapeless_wing(technique: Technique) -> bool {
    (Technique::MWing..=Technique::HWing).contains(&technique)
}

/// What makes a chain one of the wings that have no shape to know them by.
pub fn name_of_a_wing(words: Words<'_>, step: &Step, chain: &Chain) -> Option<String> {
    let fact = |link: &StrongLink| match region_of(link) {
        Some(region) => format!("{} has only two places for {}", words.region(region), link.to.digit),
        None => {
            format!("{} has only {}", words.cells(link.to.cells), all_digits(words.board.marks_of_all(link.to.cells)))
        }
    };
    is_shapeless_wing(step.technique).then(|| {
        let facts = chain.links.iter().map(fact).collect::<Vec<_>>().join("; ");
        format!(
            "Here is the whole chain. It rests on three facts: {facts}. Players call such a chain {}.",
            a_name(step.technique.name())
        )
    })
}

/// A wing that closes is a ring.
pub fn wing_name(step: &Step, chain: &Chain) -> String {
    let name = step.technique.name();
    if chain.form == Form::Perfect { name.replace("Wing", "Ring") } else { name.to_owned() }
}

pub const fn region_of(link: &StrongLink) -> Option<Region> {
    if let Basis::Region(region) = link.basis { Some(region) } else { None }
}

/// Why a chain of two conjugate pairs has its familiar name.
fn familiar(words: Words<'_>, chain: &Chain) -> Option<Shape> {
    let name = chain.familiar_name(words.board.layout())?;
    let [first, second] = chain.links[..] else { return None };
    let layout = words.board.layout();
    let digit = first.from.digit;
    let fact = |region| {
        let earlier = words.earlier_removals(RegionSet::only(region), digit);
        format!("{}. {earlier}", capitalised(&words.only_places(region, digit)))
    };
    let facts = [first, second].map(|link| region_of(&link).map(fact));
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
            let towers = words.regions([first, second].iter().filter_map(region_of).collect());
            let turn = if joints[0] < Region::column(0) { "Picture" } else { "Turn the board sideways, and picture" };
            format!("{turn} {towers} as two towers that stand on {}:", words.region(joints[0]))
        }
        Technique::TwoStringKite => {
            let strings = words.regions([first, second].iter().filter_map(region_of).collect());
            format!("Picture that box as a kite, with {strings} as its strings:")
        }
        _ if chain.form == Form::Perfect => "Players call such a loop".to_owned(),
        _ => "Two either-or pairs that are joined at one end like this are called".to_owned(),
    };

    let [Some(first), Some(second)] = facts else { return None };
    Some(Shape {
        facts: format!("{first} {second}"),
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
        narrator.set_role(block - empty, Role::Pattern);
        narrator.define_role(Role::Pattern, format!("{} in the box", words.regions(cross)));
        let lines = joined(cross.iter().map(|line| words.region(line)), "or");
        narrator.say(format!(
            "We will use {}, where every place for {digit} lies in {lines}. Those places are {}.",
            words.region(region),
            words.cells(places.cells)
        ));
        narrator.set_role(empty, Role::Deadly);
        narrator.scene.framed = empty;
        narrator.define_role(Role::Deadly, format!("no candidate {digit} here"));
        narrator.say(format!(
            "Outside those two lines, the box has four cells: {}. They are the corners of a rectangle, and none can \
             be {digit}, so the pattern is called an Empty Rectangle.",
            words.cells(empty)
        ));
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
            "{} are twins: both have only {}. {}, and we call those two places the bridge. {}",
            words.cells(first.from.cells | last.to.cells),
            all_digits(words.board.marks_of_all(first.from.cells)),
            words.only_places(region_of(&bridge)?, digit),
            words.earlier_removals(RegionSet::only(region_of(&bridge)?), digit),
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
