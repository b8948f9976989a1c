//! Steps as plain text for a person.

use std::collections::BTreeMap;

use super::picture::picture;
use crate::explain::{self, Highlight, Scene, WalkOptions};
use crate::format::Annotations;
use crate::grid::{Board, Notation};
use crate::inquiry;
use crate::solve::Payoff;
use crate::step::Step;

const WIDTH: usize = 80;

/// What to say when there is no step.
pub fn no_step(board: &Board) -> &'static str {
    if board.is_full() { "The grid is solved." } else { "No step was found with these techniques." }
}

/// One line of a list that has `count` in all.
pub fn listed(
    number: usize,
    count: usize,
    board: &Board,
    step: &Step,
    payoff: Option<Payoff>,
    notation: Notation,
) -> String {
    let title = explain::title(board, step, notation);
    let conclusion = explain::conclusion(step, notation);
    let tag = payoff.map_or_else(String::new, |payoff| format!(" ({})", explain::payoff_tag(payoff)));
    format!("{number:0$}. {title}: {conclusion}{tag}\n", count.to_string().len())
}

/// The title, the marked grid, the written chain and every sentence of the walk.
pub fn in_full(board: &Board, step: &Step, notation: Notation) -> String {
    let walk = explain::walk(board, step, WalkOptions { notation, is_reversed: false });
    let scene = walk.last_scene();
    let annotations = inquiry::annotations(board, step, &scene);
    let mut parts = vec![
        wrapped("", &format!("{}: {}", walk.title, explain::conclusion(step, notation))),
        picture(board, Some(&annotations), notation) + &wrapped("   ", &legend(&annotations)),
        colours(&scene, notation),
    ];
    // A chain stays on one line, so that it can be copied.
    parts.extend(walk.written.map(|chain| chain + "\n").or_else(|| as_a_chain(board, step, notation)));
    parts.extend(explain::why_in_eureka(board, step, notation).map(|why| wrapped("", &format!("{why}."))));
    let digits = walk.frames.len().to_string().len();
    parts.push(
        (1..).zip(&walk.frames).map(|(number, frame)| wrapped(&format!("{number:digits$}. "), &frame.text)).collect(),
    );
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// For a step that is not told as a chain, where another solver's notation for chains has been asked for.
fn as_a_chain(board: &Board, step: &Step, notation: Notation) -> Option<String> {
    (matches!(notation, Notation::NiceLoop | Notation::SudokuWiki) && !step.technique.is_basic()).then(|| {
        let reading = explain::writable_reading(board, step);
        match reading.and_then(|reading| explain::written_step(board, &reading, notation)) {
            Some(chain) => format!("As a chain: {chain}\n"),
            None => "This step is not one chain, so it cannot be written in this notation.\n".to_owned(),
        }
    })
}

fn wrapped(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.len());
    let options = textwrap::Options::new(WIDTH).initial_indent(lead).subsequent_indent(&indent);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
}

fn legend(annotations: &Annotations) -> String {
    let has = |is_kind: fn(&char) -> bool| annotations.letters.values().any(is_kind);
    let keys = [
        (has(char::is_ascii_lowercase), "a, b, ... the chain's cells in order"),
        (has(char::is_ascii_uppercase), "A, B, ... the sets"),
        (has(|&sign| sign == '*'), "* the pattern"),
        (has(|&sign| sign == '#'), "# a fin"),
        (has(|&sign| sign == '@'), "@ gets its digit"),
        (!annotations.eliminated.is_empty(), "- before a candidate that goes"),
    ];
    keys.into_iter().filter_map(|(is_used, key)| is_used.then_some(key)).collect::<Vec<_>>().join("; ")
}

/// The candidates of each colour, which the sentences of a colouring speak of and plain text cannot show.
fn colours(scene: &Scene, notation: Notation) -> String {
    let mut shaded = BTreeMap::<_, Vec<String>>::new();
    for (candidate, mark) in &scene.highlights {
        if let Highlight::Shade(shade) = mark {
            shaded.entry(shade).or_default().push(format!("{}{}", candidate.digit, notation.cell(candidate.cell)));
        }
    }
    shaded
        .iter()
        .map(|(shade, names)| wrapped(&format!("{:8}", format!("{}:", shade.name())), &names.join(" ")))
        .collect()
}
