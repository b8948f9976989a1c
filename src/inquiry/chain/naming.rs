//! The narrowest technique that a chain is an instance of.

use crate::grid::{Board, CellSet};
use crate::step::{Basis, Chain, Form, StrongLink, Technique};

pub fn technique_of(board: &Board, chain: &Chain) -> Technique {
    let (links, (first, last)) = (&chain.links, chain.ends());
    let is_in_region = |link: &StrongLink| matches!(link.basis, Basis::Region(_));
    let has_sets = chain.sets().next().is_some();
    let passes_digits_on =
        links.windows(2).all(|pair| pair[0].to.digit == pair[1].from.digit) && first.digit == last.digit;
    let is_of_cells = links.len() > 1 && passes_digits_on && !links.iter().any(is_in_region);
    match () {
        () if chain.nodes().all(|node| node.digit == first.digit) => of_one_digit(board, chain),
        () if is_of_cells && has_sets => of_sets(board, chain),
        () if is_of_cells => of_cells(board, chain),
        () if has_sets => Technique::AlsAic,
        () if !links.iter().all(is_pair) => Technique::GroupedAic,
        () if passes_digits_on && is_w_wing(chain) => Technique::WWing,
        () => Technique::Aic,
    }
}

fn is_pair(link: &StrongLink) -> bool {
    link.from.single().and(link.to.single()).is_some()
}

fn of_one_digit(board: &Board, chain: &Chain) -> Technique {
    let layout = board.layout();
    let is_in_line = |link: &StrongLink| {
        layout.regions_holding(link.from.cells | link.to.cells).iter().any(|region| layout.kind(region).is_line())
    };
    let are_pairs = chain.links.iter().all(is_pair);
    let is_empty_rectangle =
        |pair: &StrongLink, block: &StrongLink| is_pair(pair) && is_in_line(pair) && !is_in_line(block);
    match (&chain.links[..], chain.form) {
        ([StrongLink { basis: Basis::Region(region), .. }], Form::Open | Form::Refutes(_)) => {
            if layout.kind(*region).is_line() { Technique::Claiming } else { Technique::Pointing }
        }
        (_, Form::Open) if are_pairs => chain.familiar_name(layout).unwrap_or(Technique::XChain),
        (_, Form::Perfect) if are_pairs => chain.familiar_name(layout).unwrap_or(Technique::XCycle),
        _ if are_pairs => Technique::XCycle,
        ([a, b], Form::Open) if is_empty_rectangle(a, b) || is_empty_rectangle(b, a) => Technique::EmptyRectangle,
        _ => Technique::GroupedXCycle,
    }
}

fn of_cells(board: &Board, chain: &Chain) -> Technique {
    let cells = chain.nodes().fold(CellSet::EMPTY, |cells, node| cells | node.cells);
    match (cells.len(), chain.form) {
        (count, _) if count < chain.links.len() => Technique::Aic,
        (3, Form::Open) if board.layout().regions_holding(cells).is_empty() => Technique::XyWing,
        (4.., Form::Open) if board.marks_of_all(cells).len() == 2 => Technique::RemotePair,
        _ => Technique::XyChain,
    }
}

fn of_sets(board: &Board, chain: &Chain) -> Technique {
    let (first, last) = chain.ends();
    let ends = first.cells | last.cells;
    let has_pivot = ends.len() == 3 && board.marks_of_all(ends).len() == 3 && chain.truths().len() == 3;
    match chain.links.len() {
        2 if has_pivot && chain.form == Form::Open => Technique::XyzWing,
        2 => Technique::AlsXz,
        3 => Technique::AlsXyWing,
        _ => Technique::AlsChain,
    }
}

/// Two cells, and a conjugate pair between them. The digits are known to be passed on.
fn is_w_wing(chain: &Chain) -> bool {
    let bases: Vec<Basis> = chain.links.iter().map(|link| link.basis).collect();
    chain.form == Form::Open && matches!(bases[..], [Basis::Cell(a), Basis::Region(_), Basis::Cell(b)] if a != b)
}
