//! The one chain search. A technique's [`ChainRule`] narrows it by links, length and shape.
//!
//! 1. [`graph`] holds the strong links that the rule allows, and the weak links between their ends.
//! 2. [`ends`] finds the nodes at which a chain that concludes something ends, so that no others are searched from.
//! 3. [`search`] goes breadth first from each of those, and never lets a path meet a node twice.
//! 4. [`detour`] serves the candidates whose shortest paths all do meet a node twice.

mod detour;
mod ends;
mod graph;
mod search;

use graph::{Graph, GraphBuilder, WeakLinks};
use search::{Paths, Search};

use super::sink::{CONTINUE, Flow, Sink};
use crate::analysis::Analysis;
use crate::grid::{Board, CellSet, DigitSet};
use crate::step::{Chain, ChainRule, Form, Links, Listing, Proof, StrongLink};

pub fn find(analysis: &Analysis<'_>, rule: &ChainRule, listing: Listing, sink: &mut Sink) -> Flow {
    let board = analysis.board;
    let search = Search { lengths: rule.lengths.clone(), paths: paths(rule), finds_loops: listing != Listing::Open };
    let offer = |sink: &mut Sink, chain: Chain| {
        if !(rule.shape)(board, &chain) || rule.links == Links::Cells && is_naked_pair(board, &chain) {
            return CONTINUE;
        }
        sink.offer(rule.conclusions(board, &chain), Proof::Chain(chain))
    };
    for graph in graphs(analysis, rule.links) {
        search.run(&graph, sink, |sink, chain| {
            if listing != Listing::Loop || chain.form != Form::Open {
                return offer(sink, chain);
            }
            let target = chain.conclusions(board).eliminate.first();
            target.map_or(CONTINUE, |target| offer(sink, Chain { form: Form::Refutes(target), ..chain }))
        })?;
    }
    CONTINUE
}

/// A shortest path to a node may be too short for the rule, or have the wrong shape. Then others are needed too.
fn paths(rule: &ChainRule) -> Paths {
    // Sets have too many paths between them to follow all.
    if rule.has_fixed_length() && rule.links != Links::Sets {
        Paths::All
    } else if *rule.lengths.start() > 2 {
        Paths::OneOfEachLength
    } else {
        Paths::Shortest
    }
}

/// Two cells are a naked pair, unless something sees them both from outside their region.
fn is_naked_pair(board: &Board, chain: &Chain) -> bool {
    let layout = board.layout();
    let in_their_regions = || layout.cells_of_all(layout.regions_holding(chain.cells()));
    chain.links.len() == 2 && chain.conclusions(board).eliminate.cells().is_subset(in_their_regions())
}

/// One graph, except that identical cells make one for each pair of digits.
fn graphs<'a>(analysis: &Analysis<'a>, links: Links) -> Vec<Graph<'a>> {
    let new = || GraphBuilder::new(analysis.board);
    let conjugates = || analysis.conjugates().iter().copied();
    let grouped = || analysis.grouped_links().iter().copied();
    let pairs = || new().links(analysis.cell_links()).links(conjugates());
    let graph = match links {
        Links::IdenticalCells => return identical_cells(analysis),
        Links::Conjugates => single_digit(analysis, conjugates()),
        Links::GroupedConjugates => single_digit(analysis, conjugates().chain(grouped())),
        Links::Cells => new().links(analysis.cell_links()).build(WeakLinks::OneDigit),
        Links::TwinCellsAndConjugates => twin_cells(analysis),
        Links::Sets => new().sets(analysis.sets()).build(WeakLinks::OneDigit),
        Links::Pairs => pairs().build(WeakLinks::InCellsToo),
        Links::PairsAndGroups => pairs().links(grouped()).build(WeakLinks::InCellsToo),
        Links::PairsGroupsAndSets => {
            let large_sets = analysis.sets().iter().filter(|view| view.set.cells.is_several());
            pairs().links(grouped()).sets(large_sets).build(WeakLinks::InCellsToo)
        }
    };
    vec![graph]
}

/// Leaves out the digits on which no single-digit chain can conclude anything.
fn single_digit<'a>(analysis: &Analysis<'a>, links: impl Iterator<Item = StrongLink>) -> Graph<'a> {
    let digits = analysis.digits_with_misfits();
    let links = links.filter(|link| digits.contains(link.from.digit));
    GraphBuilder::new(analysis.board).links(links).build(WeakLinks::OneDigit)
}

fn twin_cells<'a>(analysis: &Analysis<'a>) -> Graph<'a> {
    let digits_of = |link: &StrongLink| [link.from.digit, link.to.digit];
    let has_twin =
        |link: &StrongLink| analysis.cell_links().any(|other| other != *link && digits_of(&other) == digits_of(link));
    let twins: Vec<StrongLink> = analysis.cell_links().filter(has_twin).collect();
    let digits: DigitSet = twins.iter().flat_map(digits_of).collect();
    let bridges = analysis.conjugates().iter().copied().filter(|link| digits.contains(link.from.digit));
    GraphBuilder::new(analysis.board).links(twins).links(bridges).build(WeakLinks::OneDigit)
}

fn identical_cells<'a>(analysis: &Analysis<'a>) -> Vec<Graph<'a>> {
    const FEWEST_CELLS: usize = 4;
    let board = analysis.board;
    let mut graphs = Vec::new();
    let mut left = analysis.bivalue();
    while let Some(digits) = left.first().map(|cell| board.marks(cell)) {
        let alike: CellSet = left.iter().filter(|&cell| board.marks(cell) == digits).collect();
        left -= alike;
        if alike.len() >= FEWEST_CELLS {
            let links = analysis.cell_links().filter(|link| link.from.cells.is_subset(alike));
            graphs.push(GraphBuilder::new(board).links(links).build(WeakLinks::OneDigit));
        }
    }
    graphs
}
