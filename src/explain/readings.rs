//! The same deduction, told as other techniques.

use crate::grid::{Board, CandidateSet, CellSet, Region, RegionKind, RegionSet};
use crate::position::UniqueBy;
use crate::step::{
    Als, AlsPair, Basis, Blossom, Chain, Deduction, Fish, Form, Node, Petal, Proof, Step, StrongLink, Technique,
};

/// The step itself, and then each other way of telling it.
pub fn readings(board: &Board, step: &Step) -> Vec<Step> {
    let retold = |technique, proof| Deduction::new(technique, step.moves(), proof);
    let others: Vec<Deduction> = match &step.proof {
        Proof::Fish(fish) => {
            as_loop(board, fish).map(|chain| retold(Technique::XCycle, Proof::Chain(chain))).into_iter().collect()
        }
        Proof::Chain(chain) => chain_readings(board, step, chain),
        Proof::AlsPair(pair) => {
            let wing = as_wing(board, pair).filter(|_| step.technique == Technique::XyzWing);
            let wing = wing.map(|wing| retold(Technique::XyzWing, Proof::Blossom(wing)));
            let chain = as_chain(board, step, pair).map(|chain| retold(Technique::AlsAic, Proof::Chain(chain)));
            wing.into_iter().chain(chain).collect()
        }
        _ => Vec::new(),
    };
    // No other reading assumes uniqueness, so none is granted it.
    let verified = others.into_iter().filter_map(|other| Step::expected(board, UniqueBy::Marks, other));
    [step.clone()].into_iter().chain(verified.filter(|other| other != step)).collect()
}

fn chain_readings(board: &Board, step: &Deduction, chain: &Chain) -> Vec<Deduction> {
    let in_form = |technique, form| Deduction::of_chain(technique, board, Chain { form, ..chain.clone() });
    let is_of_pairs = !chain.has_group();
    let is_single_digit = chain.is_single_digit();
    match chain.form {
        Form::Open if matches!(step.technique, Technique::XyWing | Technique::XyChain) && chain.links.len() == 3 => {
            [Technique::XyWing, Technique::XyChain].map(|technique| in_form(technique, Form::Open)).to_vec()
        }
        Form::Perfect if is_single_digit => as_fish(board, step, chain).into_iter().collect(),
        Form::Refutes(_) if is_single_digit && is_of_pairs => vec![in_form(Technique::XChain, Form::Open)],
        Form::Open if is_single_digit => {
            let cycle = if is_of_pairs { Technique::XCycle } else { Technique::GroupedXCycle };
            let loops = step.eliminate.first().map(|target| in_form(cycle, Form::Refutes(target)));
            is_of_pairs.then(|| in_form(Technique::XChain, Form::Open)).into_iter().chain(loops).collect()
        }
        _ => Vec::new(),
    }
}

/// A fish with two places in each base line is a perfect loop, if they all join up.
fn as_loop(board: &Board, fish: &Fish) -> Option<Chain> {
    let layout = board.layout();
    let node = |cell| Node { digit: fish.digit, cells: CellSet::only(cell) };
    let body = layout.cells_of_all(fish.base) & board.places(fish.digit);
    let partner = |cell, regions: RegionSet| {
        let region = (layout.regions_of(cell) & regions).first()?;
        Some((region, (body & layout.cells(region)).without(cell).single()?))
    };
    let start = body.first().filter(|_| fish.fins.is_empty())?;
    let mut from = start;
    let mut links = Vec::new();
    while links.len() < fish.base.len() && (links.is_empty() || from != start) {
        let (region, to) = partner(from, fish.base)?;
        links.push(StrongLink { from: node(from), to: node(to), basis: Basis::Region(region) });
        from = partner(to, fish.cover)?.1;
    }
    (from == start && links.len() == fish.base.len()).then_some(Chain { links, form: Form::Perfect })
}

/// A perfect loop is a fish if its strong links run one way and its weak links the other.
fn as_fish(board: &Board, step: &Deduction, chain: &Chain) -> Option<Deduction> {
    let layout = board.layout();
    let technique =
        *[Technique::XWing, Technique::Swordfish, Technique::Jellyfish].get(chain.links.len().checked_sub(2)?)?;
    let digit = chain.ends().0.digit;
    let cells = chain.cells();
    let lines = |is_kind: fn(RegionKind) -> bool| -> RegionSet {
        layout
            .regions()
            .filter(|&region: &Region| is_kind(layout.kind(region)) && layout.cells(region).intersects(cells))
            .collect()
    };
    let rows = lines(|kind| matches!(kind, RegionKind::Row(_)));
    let columns = lines(|kind| matches!(kind, RegionKind::Column(_)));
    let (base, cover) = [(rows, columns), (columns, rows)].into_iter().find(|&(base, cover)| {
        base.len() == chain.links.len()
            && cover.len() == base.len()
            && layout.cells_of_all(base) & board.places(digit) == cells
    })?;
    let eliminate = step.eliminate & CandidateSet::of_digit(digit, layout.cells_of_all(cover));
    let proof = Proof::Fish(Fish { digit, base, cover, fins: CellSet::EMPTY });
    (!eliminate.is_empty()).then_some(Deduction { technique, place: CandidateSet::EMPTY, eliminate, proof })
}

fn as_wing(board: &Board, pair: &AlsPair) -> Option<Blossom> {
    let stem = pair.a.cells.iter().find(|&cell| board.marks(cell).len() == 3)?;
    let wings = [Als::of(board, pair.a.cells.without(stem)), pair.b];
    let digit = (wings[0].digits & wings[1].digits).single()?;
    let petals = wings.into_iter().map(|set| Some(Petal { link: set.digits.without(digit).single()?, set }));
    Some(Blossom { stem, digit, petals: petals.collect::<Option<_>>()? })
}

fn as_chain(board: &Board, step: &Deduction, pair: &AlsPair) -> Option<Chain> {
    let link = pair.restricted.single()?;
    let digit = step.eliminate.digits().single()?;
    let across = |set: Als, from, to| StrongLink {
        from: set.node(board, from),
        to: set.node(board, to),
        basis: Basis::Als(set),
    };
    let chain = Chain { links: vec![across(pair.b, digit, link), across(pair.a, link, digit)], form: Form::Open };
    (chain.ends().0 != chain.ends().1).then_some(chain)
}
