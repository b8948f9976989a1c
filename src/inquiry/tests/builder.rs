use super::{STEPS, candidate, candidates, example};
use crate::explain::{Highlight, LinkKind, Shade};
use crate::generate::{self, Exercise};
use crate::grid::{CandidateSet, Layout, Notation};
use crate::inquiry::{ChainBuilder, Coach, Refusal, Toolkit};
use crate::step::{Node, Technique};

fn node(name: &str) -> Node {
    Node::of(candidate(name))
}

fn built(names: &str) -> ChainBuilder {
    let mut builder = ChainBuilder::new(example("perfect-loop").0);
    names.split(' ').for_each(|name| builder.push(node(name)).unwrap());
    builder
}

#[test]
fn a_loop_is_built_and_named_without_saying_how_it_starts() {
    let mut builder = built("7r4c3 7r4c7 7r8c7 7r8c5 7r5c5 7r5c2 7r4c3");
    let step = builder.proven().unwrap();
    assert!(builder.starts_on());
    assert_eq!((step.technique, step.eliminate), (Technique::XCycle, candidates("7r8c1 7r8c2 7r8c9 7r4c6 7r4c9")));
    assert_eq!(builder.push(node("7r4c6")), Err(Refusal::Closed));
    builder.undo();
    assert_eq!(builder.push(node("7r4c3")), Ok(()));
}

#[test]
fn a_refused_link_has_its_reason_and_changes_nothing() {
    let (position, _) = example("perfect-loop");
    let mut builder = built("7r4c3 7r4c7");
    for (name, reason) in [
        ("7r4c6", "Row 4 has two more 7s, in r4c3 and r4c9, so this link is only weak."),
        ("7r5c5", "r4c7 and r5c5 share no region, so there is no strong link."),
        ("7r4c4", "The 7 has already been removed from r4c4."),
        ("7r4c3", "The chain has already been through the 7 in r4c3. It may only come back to its start."),
    ] {
        assert_eq!(builder.push(node(name)).unwrap_err().describe(position.board(), Notation::Eureka), reason);
    }
    assert_eq!(builder.flip(), Err(Refusal::NotStrong(node("7r4c3"), node("7r4c7"))));
    assert_eq!((builder.nodes().len(), builder.proven()), (2, None));
}

#[test]
fn flipping_swaps_the_colours() {
    let mut builder = built("7r4c7 7r8c7");
    let look = |builder: &ChainBuilder| {
        let scene = builder.frames(Notation::Eureka).pop().unwrap().scene;
        (scene.highlights[&candidate("7r4c7")], scene.links[0].kind)
    };
    assert_eq!(look(&builder), (Highlight::Off, LinkKind::Strong));
    builder.flip().unwrap();
    assert_eq!(look(&builder), (Highlight::On, LinkKind::StrongAsWeak));
    assert!(builder.push(node("7r8c5")).is_err());
}

#[test]
fn every_chain_without_sets_can_be_built() {
    for (position, step) in STEPS.iter() {
        let Some(chain) = step.chain().filter(|chain| chain.sets().all(|set| !set.cells.is_several())) else {
            continue;
        };
        let mut builder = ChainBuilder::new(position.clone());
        chain.stops(position.board()).iter().for_each(|stop| builder.push(stop.node).unwrap());
        assert!(step.conclusions().is_subset(&builder.proven().unwrap().conclusions()), "{step:?}");
    }
}

fn exercises(technique: Technique) -> impl Iterator<Item = Exercise> {
    (0..10).map(move |seed| {
        generate::exercise(technique.into(), None, &Layout::classic(), seed, &Default::default()).unwrap()
    })
}

#[test]
fn an_xy_chain_is_built_from_its_cells_alone_starting_in_the_middle() {
    for Exercise { position, step } in exercises(Technique::XyChain) {
        let cells: Vec<_> = step.chain().unwrap().links.iter().map(|link| link.from.cells.first().unwrap()).collect();
        let mut builder = ChainBuilder::new(position.clone());
        cells.iter().for_each(|&cell| builder.push_cell(cell).unwrap().unwrap());
        assert!(builder.proven().is_some(), "{step:?}");

        let mut builder = ChainBuilder::new(position);
        let nodes: Vec<Node> = step.chain().unwrap().nodes().collect();
        nodes[2..].iter().for_each(|&node| builder.push(node).unwrap());
        builder.push_cell(cells[0]).unwrap().unwrap();
        assert!(!builder.grew_at_start() || builder.nodes() == nodes);
        builder.undo();
        assert_eq!(builder.nodes(), nodes[2..]);
    }
}

#[test]
fn a_chain_grows_at_its_start_and_keeps_its_colours() {
    let mut builder = built("7r8c5 7r5c5 7r8c7");
    assert!(builder.grew_at_start() && builder.starts_on());
    builder.push(node("7r4c7")).unwrap();
    assert_eq!(builder.nodes(), ["7r4c7", "7r8c7", "7r8c5", "7r5c5"].map(node));
    assert!(!builder.starts_on());
}

/// Whatever link the player starts from, doing as the coach says ends in a proof, unless it has called a dead end.
#[test]
fn the_coach_finishes_the_players_own_chain() {
    for (technique, toolkit) in [(Technique::XCycle, Toolkit::OneDigit), (Technique::XyChain, Toolkit::Cells)] {
        let mut finished = 0;
        let mut dead_ends = 0;
        for Exercise { position, .. } in exercises(technique).take(4) {
            for link in toolkit.links_among(position.board(), CandidateSet::ALL) {
                let mut chain = ChainBuilder::new(position.clone());
                [link.from, link.to].into_iter().for_each(|node| chain.push(node).unwrap());
                let advice =
                    |chain: &ChainBuilder| Coach { chain, toolkit: Some(toolkit), notation: Notation::Eureka }.advice();
                if advice(&chain)[0].text.starts_with("A dead end") {
                    dead_ends += 1;
                    continue;
                }
                while chain.proven().is_none() {
                    let frames = advice(&chain);
                    assert!(
                        frames[0].text.starts_with("This chain can lead"),
                        "{:?}: {}",
                        chain.nodes(),
                        frames[0].text
                    );
                    let last = frames.last().unwrap();
                    let mut next: Vec<_> = last.scene.highlighted(Highlight::Shade(Shade::Pink)).iter().collect();
                    next.sort_by_key(|each| last.text.find(&format!("{} in {}", each.digit, each.cell)));
                    let is_loose = chain.working_links().1.is_some();
                    chain.push(Node::of(next[usize::from(is_loose)])).unwrap();
                }
                finished += 1;
            }
        }
        assert!(finished > 8 && dead_ends > 0, "{technique}: {finished} {dead_ends}");
    }
}
