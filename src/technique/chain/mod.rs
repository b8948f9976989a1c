//! The techniques that are one chain search, narrowed by its links, its length and its shape.

mod detour;
mod graph;
mod scout;
mod search;

use graph::{Graph, GraphBuilder, WeakLinks};
use search::{Paths, Search};

use super::sink::{Flow, GO_ON, Sink};
use crate::analysis::Analysis;
use crate::grid::{Board, CandidateSet, CellSet, DigitSet, RegionKind};
use crate::step::{Basis, Chain, Form, Node, Proof, StrongLink, Technique};

/// A chain of one strong link is only a locked candidate.
const ANY_LOOP: Search = Search { lengths: 2..=usize::MAX, paths: Paths::Shortest, finds_loops: true };
const ANY_OPEN: Search = Search { finds_loops: false, ..ANY_LOOP };
const TWO_LINKS: Search = Search { lengths: 2..=2, paths: Paths::All, finds_loops: false };
const THREE_LINKS: Search = Search { lengths: 3..=3, ..TWO_LINKS };

fn offer(board: &Board, sink: &mut Sink, chain: Chain) -> Flow {
    let (place, eliminate) = chain.conclusions(board);
    sink.offer(place, eliminate, Proof::Chain(chain))
}

fn offer_those(graph: &Graph<'_>, search: &Search, sink: &mut Sink, is_wanted: impl Fn(&Chain) -> bool) -> Flow {
    search.run(graph, sink, |sink, chain| if is_wanted(&chain) { offer(graph.board, sink, chain) } else { GO_ON })
}

/// Gives an open chain as one imperfect loop for each candidate that it removes.
fn offer_as_loops(graph: &Graph<'_>, sink: &mut Sink) -> Flow {
    ANY_LOOP.run(graph, sink, |sink, chain| {
        if chain.form != Form::Open {
            return offer(graph.board, sink, chain);
        }
        let (_, targets) = chain.conclusions(graph.board);
        targets.iter().try_for_each(|target| {
            offer(graph.board, sink, Chain { links: chain.links.clone(), form: Form::Refutes(target) })
        })
    })
}

/// The graph of these lists' links, for the digits on which a single-digit chain might conclude something.
fn single_digit<'a>(analysis: &Analysis<'a>, lists: &[&[StrongLink]]) -> Graph<'a> {
    let digits = analysis.digits_with_misfits();
    let links = lists.iter().flat_map(|list| list.iter().copied()).filter(|link| digits.contains(link.from.digit));
    GraphBuilder::new(analysis.board).links(links).build(WeakLinks::OneDigit)
}

fn bivalue<'a>(analysis: &Analysis<'a>) -> Graph<'a> {
    GraphBuilder::new(analysis.board).links(analysis.cell_links()).build(WeakLinks::OneDigit)
}

fn all_pairs<'a>(analysis: &Analysis<'a>) -> GraphBuilder<'a> {
    GraphBuilder::new(analysis.board).links(analysis.cell_links()).links(analysis.conjugates().iter().copied())
}

pub fn x_cycle(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    offer_as_loops(&single_digit(analysis, &[analysis.conjugates()]), sink)
}

pub fn grouped_x_cycle(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    offer_as_loops(&single_digit(analysis, &[analysis.conjugates(), analysis.grouped_links()]), sink)
}

pub fn x_chain(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    offer_those(&single_digit(analysis, &[analysis.conjugates()]), &ANY_OPEN, sink, |_| true)
}

pub fn generalized_x_wing(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let search = Search { finds_loops: true, ..TWO_LINKS };
    offer_those(&single_digit(analysis, &[analysis.conjugates()]), &search, sink, |chain| chain.form == Form::Perfect)
}

/// A Skyscraper, a Two-String Kite or a Turbot Fish, whichever the sink is for. The last includes the other two.
pub fn turbot(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let wanted = sink.technique();
    offer_those(&single_digit(analysis, &[analysis.conjugates()]), &TWO_LINKS, sink, |chain| {
        wanted == Technique::TurbotFish || chain.familiar_name(analysis.layout) == Some(wanted)
    })
}

/// A block whose places lie in one row and one column, and a conjugate pair in a line outside it.
pub fn empty_rectangle(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let layout = analysis.layout;
    let is_cross = |link: &StrongLink| {
        let places = link.from.cells | link.to.cells;
        let kinds = || layout.regions_holding(places).iter().map(|region| layout.kind(region));
        !kinds().any(RegionKind::is_line)
    };
    let is_pair = |link: &StrongLink| link.from.single().and(link.to.single()).is_some() && !is_cross(link);
    let graph = single_digit(analysis, &[analysis.conjugates(), analysis.grouped_links()]);
    offer_those(&graph, &TWO_LINKS, sink, |chain| is_pair(&chain.links[0]) && is_cross(&chain.links[1]))
}

pub fn xy_wing(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    offer_those(&bivalue(analysis), &THREE_LINKS, sink, |chain| !is_in_one_region(analysis, cells_of(chain)))
}

pub fn xy_chain(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    // Two cells are a naked pair, unless something sees them both from outside their region.
    offer_those(&bivalue(analysis), &ANY_OPEN, sink, |chain| {
        let regions = analysis.layout.regions_holding(cells_of(chain));
        chain.links.len() > 2
            || !chain.conclusions(analysis.board).1.cells().is_subset(analysis.layout.cells_of_all(regions))
    })
}

fn cells_of(chain: &Chain) -> CellSet {
    chain.nodes().fold(CellSet::EMPTY, |cells, node| cells | node.cells)
}

fn is_in_one_region(analysis: &Analysis<'_>, cells: CellSet) -> bool {
    !analysis.layout.regions_holding(cells).is_empty()
}

/// Two cells with the same two digits, joined by a conjugate pair.
pub fn w_wing(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let has_twin = |link: &StrongLink| {
        analysis
            .cell_links()
            .any(|other| other != *link && (other.from.digit, other.to.digit) == (link.from.digit, link.to.digit))
    };
    let twins: Vec<StrongLink> = analysis.cell_links().filter(has_twin).collect();
    let digits: DigitSet = twins.iter().flat_map(|link| [link.from.digit, link.to.digit]).collect();
    let bridges = analysis.conjugates().iter().copied().filter(|link| digits.contains(link.from.digit));
    let graph = GraphBuilder::new(analysis.board).links(twins).links(bridges).build(WeakLinks::OneDigit);
    offer_those(
        &graph,
        &THREE_LINKS,
        sink,
        |chain| matches!(chain.links[..], [first, bridge, last] if matches!((first.basis, bridge.basis, last.basis), (Basis::Cell(_), Basis::Region(_), Basis::Cell(_)))),
    )
}

/// An even number of cells with the same two digits. The ends differ, so what sees both loses both digits.
pub fn remote_pair(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let board = analysis.board;
    let mut left = analysis.bivalue();
    while let Some(digits) = left.first().map(|cell| board.marks(cell)) {
        let alike: CellSet = left.iter().filter(|&cell| board.marks(cell) == digits).collect();
        left -= alike;
        if alike.len() < 4 {
            continue;
        }
        let links = analysis.cell_links().filter(|link| link.from.cells.is_subset(alike));
        let graph = GraphBuilder::new(board).links(links).build(WeakLinks::OneDigit);
        Search { lengths: 4..=usize::MAX, paths: Paths::OneOfEachLength, ..ANY_OPEN }.run(
            &graph,
            sink,
            |sink, chain| {
                let (first, last) = chain.ends();
                let seers = analysis.layout.common_peers(first.cells | last.cells) - cells_of(&chain);
                let eliminations = digits
                    .iter()
                    .map(|digit| Node { digit, cells: seers }.candidates())
                    .fold(CandidateSet::EMPTY, |all, more| all | more);
                let is_told_whole = !chain.conclusions(board).1.is_empty();
                if is_told_whole {
                    sink.eliminate(eliminations & *board.candidates(), Proof::Chain(chain))
                } else {
                    GO_ON
                }
            },
        )?;
    }
    GO_ON
}

pub fn aic(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    offer_those(&all_pairs(analysis).build(WeakLinks::InCellsToo), &ANY_LOOP, sink, |_| true)
}

pub fn grouped_aic(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let graph = all_pairs(analysis).links(analysis.grouped_links().iter().copied());
    offer_those(&graph.build(WeakLinks::InCellsToo), &ANY_LOOP, sink, |_| true)
}

pub fn als_aic(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    let larger_sets = analysis.sets().iter().filter(|view| view.set.cells.is_several());
    let graph = all_pairs(analysis).links(analysis.grouped_links().iter().copied()).sets(larger_sets);
    offer_those(&graph.build(WeakLinks::InCellsToo), &ANY_LOOP, sink, |_| true)
}

fn sets_only<'a>(analysis: &Analysis<'a>) -> Graph<'a> {
    GraphBuilder::new(analysis.board).sets(analysis.sets()).build(WeakLinks::OneDigit)
}

pub fn als_xy_wing(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    offer_those(
        &sets_only(analysis),
        &Search { paths: Paths::OneOfEachLength, finds_loops: true, ..THREE_LINKS },
        sink,
        |_| true,
    )
}

pub fn als_chain(analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    offer_those(&sets_only(analysis), &ANY_LOOP, sink, |_| true)
}
