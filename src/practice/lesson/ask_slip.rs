//! Questions on the slips that people make with a chain: a false step, a wrong stop, or a removal too many.

use super::ask::reveal;
use super::figure::Figure;
use super::script::{Script, Slots};
use crate::explain::Narrator;
use crate::grid::{Candidate, CandidateSet, CellSet};
use crate::inquiry::Toolkit;
use crate::practice::quiz::{Expected, Quiz, Test};
use crate::step::{Form, Moves, Node, StrongLink, verify};

/// The sound removals that are shown beside the false one.
const MOST_SOUND: usize = 2;

fn only(candidate: Candidate) -> Expected {
    Expected::One { own: CandidateSet::only(candidate), others: CandidateSet::EMPTY }
}

/// The example's last hop goes instead to a link that is near, but out of sight.
pub fn blind_step<'a>(script: &Script<'a>, narrator: &mut Narrator<'a>) -> Option<Quiz> {
    let words = script.words();
    let board = script.board;
    let toolkit = script.toolkit();
    let (_, sound) = script.links().split_last()?;
    let on = sound.last()?.to.single()?;
    let cells_of =
        |links: &[StrongLink]| links.iter().fold(CellSet::EMPTY, |all, link| all | link.from.cells | link.to.cells);
    let is_new = |link: &StrongLink, before: &[StrongLink]| !cells_of(&[*link]).intersects(cells_of(before));
    let unseen = CandidateSet::of_digit(on.digit, board.places(on.digit) - board.layout().peers(on.cell));
    let blind = unseen
        .iter()
        .filter_map(|off| Some((off, toolkit.links_from(board, off).into_iter().find(|link| is_new(link, sound))?)));
    let distance = |off: Candidate| off.cell.steps_to(on.cell);
    let (off, link) = blind.min_by_key(|&(off, _)| distance(off))?;
    let mut links = [sound, &[link]].concat();
    links.push(toolkit.hops(board, &links).into_iter().find(|hop| is_new(hop, &links))?);
    narrator.draw_chain(&links);
    narrator.scene.digit = (toolkit == Toolkit::OneDigit).then_some(on.digit);
    let mut answer = script.narrator();
    answer.draw_chain(sound);
    answer.scene.digit = narrator.scene.digit;
    answer.point_out(CandidateSet::only(off), "the slip");
    let text = format!(
        "{} and {} share no row, column or box, so both could be {}. The chain breaks there, and the rest of it proves nothing.",
        words.cell(on.cell),
        words.cell(off.cell),
        on.digit
    );
    let test = Test::Fixed("Go along the chain. Each red after the first must see the green before it.".to_owned());
    Some(Quiz::new(only(off), test, narrator.scene.digit, reveal(answer, &text)))
}

/// The example goes on over one weak link, and stops there.
pub fn loose_end<'a>(script: &Script<'a>, narrator: &mut Narrator<'a>) -> Option<(Slots, Quiz)> {
    let words = script.words();
    let (first, last) = script.step.chain()?.ends();
    let onward = last.seers(script.board) - first.seers(script.board) - script.step.pattern(script.board);
    let off = onward.iter().find(|off| off.digit == last.digit)?;
    narrator.draw_chain(script.links());
    narrator.draw_weak(last, Node::of(off));
    narrator.scene.digit = Some(last.digit);
    let mut answer = script.narrator();
    answer.scene = narrator.scene.clone();
    let text = format!(
        "In the very case that we followed, both {} and {} are OFF. A chain only proves something when it stops on an ON, after a strong link.",
        words.cells(first.cells),
        words.cell(off.cell)
    );
    Some((vec![("{a}", words.cell(off.cell))], Quiz::yes_or_no(false, reveal(answer, &text))))
}

/// Among the example's removals is one that does not follow.
pub fn overreach<'a>(script: &mut Script<'a>, narrator: &mut Narrator<'a>) -> Option<Quiz> {
    let words = script.words();
    let Script { board, step, position, .. } = *script;
    let chain = step.chain()?;
    let (first, last) = chain.ends();
    let is_loop = chain.form == Form::Perfect;
    let is_tempting = |lure: &Candidate| match is_loop {
        true => lure.digit == first.digit,
        false => {
            let ends = first.cells | last.cells;
            let is_at_hand = match first.digit == last.digit {
                true => board.marks_of_all(ends).contains(lure.digit),
                false => [first.digit, last.digit].contains(&lure.digit),
            };
            is_at_hand && board.layout().common_peers(ends).contains(lure.cell)
        }
    };
    let is_unproved = |&lure: &Candidate| {
        verify(board, position.unique_by(), &step.concluding(Moves::eliminating(CandidateSet::only(lure)))).is_err()
    };
    let lure = (*board.candidates() - step.pattern(board)).iter().filter(is_tempting).find(is_unproved)?;
    Figure::Ends.draw(script, narrator)?;
    let mut answer = script.narrator();
    answer.scene = narrator.scene.clone();
    let claimed = step.eliminate.iter().take(MOST_SOUND).chain([lure]).collect();
    narrator.point_out(claimed, "to check");
    answer.point_out(CandidateSet::only(lure), "must stay");
    answer.eliminate(step.eliminate);
    let name = words.candidate(lure);
    let (rule, fault) = match is_loop {
        true => (
            "a green and a red",
            format!("{name} does not see both colours, so it can be true in one of the two ways."),
        ),
        false => {
            let blind = [first, last].into_iter().find(|end| end.digit != lure.digit)?;
            let fault =
                format!("{name} is in sight of both end cells. But if {}, that does not stop it.", words.on(blind));
            ("both ends, by its own digit or in its own cell", fault)
        }
    };
    let test = Test::Fixed(format!("Test each pink one. It may go only if it sees {rule}."));
    Some(Quiz::new(only(lure), test, is_loop.then_some(lure.digit), reveal(answer, &format!("{fault} It must stay."))))
}
