//! An X-Wing whose lines may be diagonals. Like a plain one, it is told by its two ways.

use super::{Highlight, LinkKind, Narrator, RecapKind, Shade, shapes};
use crate::grid::Candidate;
use crate::step::{Chain, Node, Step, StrongLink};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let [first, second] = chain.links[..] else { unreachable!("an X-Wing has two lines") };
    let digit = first.from.digit;
    narrator.skip_letters();
    narrator.aim_at(step.eliminate);
    narrator.aside(|narrator| {
        shapes::show_nodes(narrator, chain);
        narrator.say(format!(
            "We will rule out {}. We use {}. We will see that two of those cells must be {digit}, in one of just two \
             ways.",
            words.targets(step),
            words.cells(chain.cells())
        ));
    });
    narrator.tell_diagonals();
    shapes::introduce(narrator, step, chain);
    let home = shapes::region_of(&first).map(|region| words.region(region)).unwrap_or_default();
    let opening = format!("{home} has two places for {digit}, so we try each. First way: suppose");
    let reversed = StrongLink { from: second.to, to: second.from, ..second };
    let ways = [[first.to, second.to], [first.from, second.from]];
    shapes::show_nodes(narrator, chain);
    narrator.aside(|narrator| tell_way(narrator, first.to, &second, [&opening, "First way:"]));
    narrator.aside(|narrator| {
        tell_way(narrator, first.from, &reversed, ["Second way: suppose instead that", "Second way:"])
    });
    let witnesses_of = |target: Candidate| {
        let sees = |node: &Node| node.sees(Node::of(target), layout);
        let pairs = ways[0].into_iter().flat_map(|one| ways[1].map(|other| [one, other]));
        let best = pairs.filter(|pair| pair.iter().all(sees)).min_by_key(|[one, other]| !one.sees(*other, layout));
        best.into_iter().flatten().collect()
    };
    for (way, (shade, name)) in
        ways.into_iter().zip([(Shade::Orange, "the first way"), (Shade::Pink, "the second way")])
    {
        narrator.highlight(way[0].candidates() | way[1].candidates(), Highlight::Shade(shade));
        narrator.define(Highlight::Shade(shade), name);
    }
    narrator.rule_out_because(step.eliminate, witnesses_of, |pair| {
        format!(
            "One of the two ways must hold. In the first way (orange) {}, and in the second (pink) {}.",
            words.on(pair[0]),
            words.on(pair[1])
        )
    });

    narrator.join(first.from, first.to, LinkKind::Strong);
    narrator.join(first.to, second.from, LinkKind::Weak);
    narrator.join(second.from, second.to, LinkKind::Strong);
    narrator.join(second.to, first.from, LinkKind::Weak);
    for (way, mark) in ways.into_iter().zip([Highlight::On, Highlight::Off]) {
        way.into_iter().for_each(|node| narrator.highlight(node.candidates(), mark));
    }
    narrator.define(Highlight::On, "true: in the first way");
    narrator.define(Highlight::Off, "false: in the first way");
    narrator.whole = Some(narrator.scene.clone());
}

/// One corner is supposed, and `link` gives the opposite one.
fn tell_way(narrator: &mut Narrator<'_>, corner: Node, link: &StrongLink, [opening, either]: [&str; 2]) {
    let words = narrator.words;
    narrator.assume(corner, true);
    let drawn = narrator.draw_weak(corner, link.from);
    let loss = narrator.turned_off(corner, link.from, &drawn);
    narrator.say(format!("{opening} {}. Then {loss}.", words.on(corner)));
    let filled = words.cells(corner.cells | link.to.cells);
    narrator.tell_strong(link, &format!("So this way puts the {}s in {filled}.", corner.digit));
    narrator.recap(RecapKind::Plain, format!("{either} {filled} are {}", corner.digit));
}
