//! The plain chains in a line that has been followed: the whole of it, and each stretch of it.

use super::follow::Trail;
use crate::grid::Board;
use crate::inquiry::chain::bases;
use crate::step::{Basis, Chain, Form, Inference, Node, StrongLink, seers};

/// For each meaning of the last node, the strong links that lead to it, if they are all plain.
pub fn links(board: &Board, trail: &Trail) -> Vec<Vec<StrongLink>> {
    let Some((last, earlier)) = trail.hops.split_last() else { return Vec::new() };
    let back_from = |end: &Inference| {
        let mut links = vec![end.as_link(board)?];
        for hop in earlier.iter().rev() {
            let off = links[links.len() - 1].from.candidates();
            let leads_on = |inference: &&Inference| off.is_subset(&seers(board, inference.on));
            links.push(hop.iter().filter(leads_on).find_map(|inference| inference.as_link(board))?);
        }
        links.reverse();
        Some(links)
    };
    last.iter().filter_map(back_from).collect()
}

/// The forms that the links can take. The one in which they were written comes first.
pub fn forms(board: &Board, links: &[StrongLink], written_as_loop_from: Option<Node>) -> Vec<Chain> {
    let open = Chain { links: links.to_vec(), form: Form::Open };
    let (first, last) = open.ends();
    let sees_both = |start: &Node| [first, last].iter().all(|&end| start.sees(end, board.layout()));
    let refutes = written_as_loop_from.filter(sees_both).and_then(Node::single).map(Form::Refutes);
    let perfect = (links.len() > 1 && last.sees(first, board.layout())).then_some(Form::Perfect);
    let forms = match written_as_loop_from {
        _ if first == last => [Some(Form::Proves), None, None],
        Some(_) => [refutes, perfect, Some(Form::Open)],
        None => [Some(Form::Open), perfect, None],
    };
    forms.into_iter().flatten().map(|form| Chain { form, ..open.clone() }).collect()
}

/// The links with one of their sets exchanged for another that joins the same nodes.
///
/// Arrows do not say which set a link runs through, and in a loop each set locks other digits.
pub fn with_other_set(board: &Board, links: &[StrongLink], index: usize) -> Vec<Vec<StrongLink>> {
    let link = links[index];
    let others = if let Basis::Als(_) = link.basis { bases(board, link.from, link.to) } else { Vec::new() };
    let exchanged = |basis| [&links[..index], &[StrongLink { basis, ..link }], &links[index + 1..]].concat();
    others.into_iter().filter(|&basis| basis != link.basis).map(exchanged).collect()
}

/// The links without any detour that comes back to a node in the state in which it left.
pub fn without_detours(links: &[StrongLink]) -> Vec<StrongLink> {
    let mut kept: Vec<StrongLink> = Vec::new();
    for &link in links {
        if let Some(index) = kept.iter().position(|earlier| earlier.from == link.from) {
            kept.truncate(index);
        }
        match kept.iter().position(|earlier| earlier.to == link.to) {
            Some(index) => kept.truncate(index + 1),
            None => kept.push(link),
        }
    }
    kept
}

/// Every stretch of the links, longest first.
pub fn stretches(links: &[StrongLink]) -> impl Iterator<Item = &[StrongLink]> {
    (1..=links.len()).rev().flat_map(|length| links.windows(length))
}
