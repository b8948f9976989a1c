//! The second stage of a hint: where to look, without the answer.

use super::words::{all_digits, counted};
use super::{Frame, Highlight, Narrator, Role};
use crate::grid::{Board, CandidateSet, CellSet, Digit, Notation};
use crate::step::{Basis, Branching, Chain, DeadlyShape, Proof, Reason, Step, Technique, Truth};

pub fn frame(board: &Board, step: &Step, notation: Notation) -> Frame {
    let mut narrator = Narrator::of_step(board, step, notation);
    let text = point(&mut narrator, step);
    narrator.say(text);
    narrator.finish().swap_remove(0)
}

fn light_up(narrator: &mut Narrator<'_>, digit: Digit) {
    narrator.highlight(CandidateSet::of_digit(digit, CellSet::ALL), Highlight::Pattern);
}

fn point(narrator: &mut Narrator<'_>, step: &Step) -> String {
    let words = narrator.words;
    match &step.proof {
        Proof::Single(Truth::Cell(cell)) => {
            let region = narrator.board.layout().regions_of(*cell).iter().last().expect("a cell has regions");
            narrator.shade([region]);
            format!("One cell in {} has only one candidate left.", words.region(region))
        }
        Proof::Single(Truth::Region(region, _)) => {
            narrator.shade([*region]);
            let clue = match step.technique {
                Technique::FullHouse => "Which digit does it still lack?",
                _ => "One of the digits that it lacks has only one place left.",
            };
            format!("Look at {}. {clue}", words.region(*region))
        }
        Proof::Locked { region, digit } => {
            light_up(narrator, *digit);
            narrator.shade([*region]);
            format!("Look at where {digit} can go in {}. What do all those places see?", words.region(*region))
        }
        Proof::NakedSubset(subset) => {
            narrator.shade([subset.region]);
            let size = subset.cells.len();
            format!(
                "Look in {} for {} that have only {} between them.",
                words.region(subset.region),
                counted(size, "cell"),
                counted(size, "digit")
            )
        }
        Proof::HiddenSubset(subset) => {
            narrator.shade([subset.region]);
            let size = subset.cells.len();
            format!(
                "Look in {} for {} that fit in only {}.",
                words.region(subset.region),
                counted(size, "digit"),
                counted(size, "cell")
            )
        }
        Proof::Fish(fish) => {
            light_up(narrator, fish.digit);
            narrator.shade(fish.base.first());
            format!("Look at the {}s. Start with {}.", fish.digit, words.regions(fish.base.iter().take(1).collect()))
        }
        Proof::Chain(chain) => point_at_chain(narrator, step, chain),
        Proof::Colouring(colouring) => {
            let root = colouring.cluster.root;
            if step.technique != Technique::Medusa {
                light_up(narrator, root.digit);
            }
            narrator.set_role(CellSet::only(root.cell), Role::Start);
            format!("Colour along the strong links, in two alternating colours. Start from {}.", words.candidate(root))
        }
        Proof::AlsPair(pair) => {
            narrator.letter_set(pair.a.cells);
            format!(
                "Start from {}: {} with one digit to spare. Look for a second such set that shares two digits with it.",
                words.cells(pair.a.cells),
                counted(pair.a.cells.len(), "cell")
            )
        }
        Proof::Blossom(blossom) => {
            narrator.set_role(CellSet::only(blossom.stem), Role::Start);
            format!("Try each candidate of {} in turn. What happens in every case?", words.cell(blossom.stem))
        }
        Proof::SueDeCoq(pattern) => {
            let regions = pattern.arms.map(|(region, _)| region);
            narrator.shade(regions);
            format!(
                "Look at the cells where {} cross, and count their digits.",
                words.regions(regions.into_iter().collect())
            )
        }
        Proof::Rectangle(rectangle) => {
            narrator.set_role(CellSet::only(rectangle.corners[0]), Role::Start);
            let digits = all_digits(rectangle.digits.into_iter().collect());
            format!("Look for a rectangle of {digits} with one corner in {}.", words.cell(rectangle.corners[0]))
        }
        Proof::Bug { .. } => {
            "Every empty cell but one has just two candidates. Count the digits around that one.".to_owned()
        }
        Proof::Branching(branching) => point_at_branching(narrator, branching),
        Proof::Forcing(refutation) => {
            narrator.set_role(CellSet::only(refutation.supposed.cell), Role::Start);
            format!(
                "Try the candidates of {} one at a time, and follow the singles.",
                words.cell(refutation.supposed.cell)
            )
        }
    }
}

fn point_at_branching(narrator: &mut Narrator<'_>, branching: &Branching) -> String {
    let words = narrator.words;
    let start = branching.branches[0].supposed;
    match &branching.split {
        Some(Reason::Deadly(deadly)) if DeadlyShape::of(deadly) == DeadlyShape::Grave => {
            "Nearly every empty cell has just two candidates. Which candidates keep it from being all?".to_owned()
        }
        Some(Reason::Deadly(deadly)) => {
            narrator.set_role(deadly.cells(), Role::Pattern);
            format!(
                "The marked cells must not end up with just {}. What are the ways out?",
                all_digits(deadly.digits())
            )
        }
        Some(Reason::Fish(fish)) => {
            light_up(narrator, fish.digit);
            narrator.shade(fish.base.iter());
            format!("Look at the {}s of {}. Follow what spoils the pattern.", fish.digit, words.regions(fish.base))
        }
        Some(reason @ Reason::Hidden(homes)) => {
            let candidates = reason.candidates(narrator.board);
            narrator.highlight(candidates, Highlight::Pattern);
            narrator.shade(homes.iter().map(|&(region, _)| region));
            format!("Here {} have only one cell to spare. What if they lose one?", all_digits(candidates.digits()))
        }
        Some(Reason::Truth(_) | Reason::Set(_)) | None => {
            narrator.set_role(start.cells(), Role::Start);
            format!("Ask what follows if {}, and what if not.", words.one_of(start))
        }
    }
}

fn point_at_chain(narrator: &mut Narrator<'_>, step: &Step, chain: &Chain) -> String {
    let words = narrator.words;
    let first = chain.links[0];
    if let (Technique::XyWing, Some(pivot)) = (step.technique, chain.links.get(1)) {
        narrator.set_role(pivot.from.cells, Role::Start);
        return format!(
            "The pivot is {}. Look for two cells that it sees, each with two candidates.",
            words.cells(pivot.from.cells)
        );
    }
    let is_single_digit = chain.nodes().all(|node| node.digit == first.from.digit);
    if let (true, Basis::Region(region)) = (is_single_digit, first.basis) {
        light_up(narrator, first.from.digit);
        narrator.shade([region]);
        let digit = first.from.digit;
        let links = counted(chain.links.len(), "strong link");
        return format!("Look at the {digit}s. The chain has {links}, and one of them is in {}.", words.region(region));
    }
    narrator.set_role(first.from.cells, Role::Start);
    narrator.highlight(first.from.candidates(), Highlight::Pattern);
    format!(
        "Ask what follows if {}. The chain has {}.",
        words.off(first.from),
        counted(chain.links.len(), "strong link")
    )
}
