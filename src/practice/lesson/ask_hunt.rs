//! Questions that put the learner in the middle of a search: where to start, where to go next, and whether to stop.

use super::ask::reveal;
use super::script::{Script, Slots};
use crate::explain::{Highlight, LinkKind, Narrator, Role};
use crate::grid::CandidateSet;
use crate::inquiry::{Toolkit, bivalue_cells};
use crate::practice::quiz::{Expected, Quiz, Test};
use crate::step::{Node, StrongLink};

/// The chain so far, and the start of its next strong link, which is OFF.
fn up_to_off<'a>(script: &Script<'a>) -> Option<Narrator<'a>> {
    let off = script.links().get(script.followed)?.from;
    let mut narrator = script.sketch(script.followed);
    match script.links()[..script.followed].last() {
        Some(reached) => _ = narrator.draw_weak(reached.to, off),
        None => narrator.set_role(off.cells, Role::Start),
    }
    narrator.show(off, false);
    narrator.letter(off.cells);
    Some(narrator)
}

pub fn partner<'a>(script: &Script<'a>, narrator: &mut Narrator<'a>) -> Option<Quiz> {
    let words = script.words();
    let link = script.links().get(script.followed)?;
    *narrator = up_to_off(script)?;
    narrator.scene.regions = Default::default();
    let partners = Toolkit::Mixed.links_from(script.board, link.from.single()?);
    let others = partners.iter().fold(CandidateSet::EMPTY, |all, link| all | link.to.candidates());
    let digit = (script.toolkit() == Toolkit::OneDigit).then_some(link.to.digit);
    let text = format!("{}. {}", words.off(link.from), words.leaves(link));
    let expected = Expected::One { own: link.to.candidates(), others };
    Some(Quiz::new(expected, Test::Partner(link.from), digit, reveal(script.sketch(script.followed + 1), &text)))
}

pub fn next<'a>(script: &Script<'a>, narrator: &mut Narrator<'a>, crosses: bool) -> Option<Quiz> {
    let words = script.words();
    let so_far = &script.links()[..script.followed];
    let on = so_far.last()?.to;
    let link = script.links().get(script.followed)?;
    *narrator = script.sketch(script.followed);
    let hops = script.toolkit().hops(script.board, so_far);
    let others = hops.iter().fold(CandidateSet::EMPTY, |all, hop| all | hop.from.candidates());
    let answer = match crosses {
        true => reveal(script.sketch(script.followed + 1), &words.hop(on, link)),
        false => {
            reveal(up_to_off(script)?, &format!("{}, so {}. That is a weak link.", words.on(on), words.off(link.from)))
        }
    };
    let digit = (script.toolkit() != Toolkit::Mixed).then_some(on.digit);
    Some(Quiz::new(Expected::One { own: link.from.candidates(), others }, Test::Hop(on), digit, answer))
}

pub fn stop<'a>(script: &Script<'a>, narrator: &mut Narrator<'a>) -> Option<Quiz> {
    let words = script.words();
    let so_far = &script.links()[..script.followed];
    let first = so_far.first()?.from;
    let last = so_far.last()?.to;
    *narrator = script.sketch(script.followed);
    let mut answer = script.sketch(script.followed);
    answer.mark_ends(first, last);
    let text = match first.digit == last.digit {
        true => format!(
            "We know that {}, but no other {} sees both. So we gain nothing yet.",
            words.either(first, last),
            first.digit
        ),
        false => format!(
            "We know that {}. But a cell elsewhere can only be ruled out if both ends have its digit.",
            words.either(first, last)
        ),
    };
    Toolkit::Mixed.payoff(script.board, so_far).is_none().then(|| Quiz::yes_or_no(false, reveal(answer, &text)))
}

/// Every chain of two strong links on the example's digit, each in both directions.
fn short_chains(script: &Script<'_>) -> Vec<[StrongLink; 2]> {
    let links = Toolkit::OneDigit.links_on(script.board, script.digit());
    let starts = links.into_iter().flat_map(|link| [link, link.reversed()]);
    let chains = starts
        .flat_map(|start| Toolkit::OneDigit.hops(script.board, &[start]).into_iter().map(move |hop| [start, hop]));
    chains.collect()
}

pub fn idle<'a>(script: &Script<'a>, narrator: &mut Narrator<'a>) -> Option<(Slots, Quiz)> {
    let Script { board, notation, .. } = *script;
    let is_idle = |chain: &[StrongLink; 2]| {
        Toolkit::OneDigit.payoff(board, chain).is_none() && !chain[1].to.sees(chain[0].from, board.layout())
    };
    let chain = short_chains(script).into_iter().find(is_idle)?;
    let first = chain[0].from;
    let last = chain[1].to;
    *narrator = Narrator::sketching(board, notation, Toolkit::OneDigit, &chain);
    narrator.mark_ends(first, last);
    let mut answer = script.narrator();
    answer.scene = narrator.scene.clone();
    let text = format!(
        "The chain is sound, and one of its ends is {0}. But no other {0} sees both, so it removes nothing.",
        first.digit
    );
    let slots = vec![("{a}", script.words().cells(first.cells)), ("{b}", script.words().cells(last.cells))];
    Some((slots, Quiz::yes_or_no(false, reveal(answer, &text))))
}

pub fn join<'a>(script: &Script<'a>, narrator: &mut Narrator<'a>) -> Option<Quiz> {
    let own: [StrongLink; 2] = script.links().try_into().ok()?;
    let useful =
        short_chains(script).into_iter().filter(|chain| Toolkit::OneDigit.payoff(script.board, chain).is_some());
    let joins = [own].into_iter().chain(useful).map(|[a, b]| a.to.candidates() | b.from.candidates()).collect();
    narrator.focus_on(script.digit());
    let words = script.words();
    let text = format!(
        "{} sees {}, which joins two links. The free ends are {} and {}.",
        words.cells(own[0].to.cells),
        words.cells(own[1].from.cells),
        words.cells(own[0].from.cells),
        words.cells(own[1].to.cells)
    );
    let test = Test::Fixed(
        "Those two must see each other and lie on different links, and the links' other ends must share a target."
            .to_owned(),
    );
    Some(Quiz::new(Expected::OnePair(joins), test, Some(script.digit()), reveal(script.sketch(2), &text)))
}

pub fn pay<'a>(script: &Script<'a>, narrator: &mut Narrator<'a>) -> Option<Quiz> {
    let Script { board, step, .. } = *script;
    let digit = script.digit();
    let (first, last) = step.chain()?.ends();
    let holders = CandidateSet::of_digit(digit, bivalue_cells(board) & board.places(digit));
    let pays = |a: Node, b: Node| !a.sees(b, board.layout()) && a.seers(board).intersects(&b.seers(board));
    let pairs = holders.iter().flat_map(|a| holders.iter().filter(move |&b| a < b).map(move |b| [a, b]));
    let paying = pairs.filter(|&[a, b]| pays(Node::of(a), Node::of(b))).map(CandidateSet::from_iter);
    let expected = Expected::OnePair([first.candidates() | last.candidates()].into_iter().chain(paying).collect());
    narrator.highlight(holders, Highlight::Pattern);
    narrator.set_role(holders.cells(), Role::Pattern);
    narrator.scene.digit = Some(digit);
    let mut answer = script.narrator();
    answer.scene = narrator.scene.clone();
    answer.set_role(first.cells | last.cells, Role::Start);
    let target = step.eliminate.first()?;
    [first, last].into_iter().for_each(|end| answer.join(end, Node::of(target), LinkKind::Sight));
    let words = script.words();
    let text = format!(
        "{} both see {}. If a chain joins them, that goes.",
        words.cells(first.cells | last.cells),
        words.candidate(target)
    );
    let test =
        Test::Fixed(format!("We want two lit cells that do not see each other, and another {digit} that sees both."));
    pays(first, last).then(|| Quiz::new(expected, test, Some(digit), reveal(answer, &text)))
}
