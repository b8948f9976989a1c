use super::{STEPS, candidate, candidates, example};
use crate::explain::{Highlight, LinkKind};
use crate::grid::Notation;
use crate::inquiry::{ChainBuilder, Refusal};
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
    assert_eq!(builder.undo(), Some(node("7r4c3")));
    assert!(builder.next_candidates().contains(candidate("7r4c3")));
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
