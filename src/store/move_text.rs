//! A move as it is written on disk: a verb, then its lists with semicolons between them.

use crate::explain::Shade;
use crate::game::Move;
use crate::grid::{Candidate, Cell, CellSet};
use crate::step::Technique;

pub fn words<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn candidates(text: &str) -> Option<Vec<Candidate>> {
    text.split_whitespace().map(Candidate::parse).collect()
}

fn cells(text: &str) -> Option<CellSet> {
    text.split_whitespace().map(Cell::parse).collect()
}

fn shade(name: &str) -> Option<Shade> {
    Shade::ALL.into_iter().find(|shade| shade.name() == name)
}

fn techniques(ids: &str) -> Option<Vec<Technique>> {
    ids.split_whitespace().map(|id| id.parse().ok()).collect()
}

pub fn write(played: &Move) -> String {
    match played {
        Move::Place(candidate) => format!("place {candidate}"),
        Move::Clear(cell) => format!("clear {cell}"),
        Move::Mark(candidates) => format!("mark {}", words(candidates)),
        Move::Unmark(candidates) => format!("unmark {}", words(candidates)),
        Move::Note(candidates) => format!("note {}", words(candidates)),
        Move::Unnote(candidates) => format!("unnote {}", words(candidates)),
        Move::Paint(candidates, shade) => format!("{} {}", shade.name(), words(candidates)),
        Move::Unpaint(candidates) => format!("unpaint {}", words(candidates)),
        Move::Colour(cells, Some(shade)) => format!("colour {}; {}", shade.name(), words(cells.iter())),
        Move::Colour(cells, None) => format!("uncolour {}", words(cells.iter())),
        Move::Fill(cells) => format!("fill {}", words(cells.iter())),
        Move::Reset(cells) => format!("reset {}", words(cells.iter())),
        Move::Adopt(cells) => format!("adopt {}", words(cells.iter())),
        Move::Renote(cells) => format!("renote {}", words(cells.iter())),
        Move::Steps { techniques, place, eliminate, notes } => {
            let ids = words(techniques.iter().map(|technique| technique.id()));
            let notes = if notes.is_empty() { String::new() } else { format!("; {}", words(notes)) };
            format!("steps {ids}; {}; {}{notes}", words(place), words(eliminate))
        }
        Move::Proved { technique, place, eliminate } => {
            format!("proved {}; {}; {}", technique.id(), words(place), words(eliminate))
        }
        Move::Jump { place, eliminate } => format!("jump {}; {}", words(place), words(eliminate)),
    }
}

pub fn read(text: &str) -> Option<Move> {
    let (verb, lists) = text.split_once(' ')?;
    Some(match (verb, lists.split(';').collect::<Vec<_>>().as_slice()) {
        ("place", [candidate]) => Move::Place(Candidate::parse(candidate)?),
        ("clear", [cell]) => Move::Clear(Cell::parse(cell)?),
        ("mark", [list]) => Move::Mark(candidates(list)?),
        ("unmark", [list]) => Move::Unmark(candidates(list)?),
        ("note", [list]) => Move::Note(candidates(list)?),
        ("unnote", [list]) => Move::Unnote(candidates(list)?),
        ("unpaint", [list]) => Move::Unpaint(candidates(list)?),
        ("colour", [name, list]) => Move::Colour(cells(list)?, Some(shade(name)?)),
        ("uncolour", [list]) => Move::Colour(cells(list)?, None),
        ("fill", [list]) => Move::Fill(cells(list)?),
        ("reset", [list]) => Move::Reset(cells(list)?),
        ("adopt", [list]) => Move::Adopt(cells(list)?),
        ("renote", [list]) => Move::Renote(cells(list)?),
        ("steps", [ids, place, eliminate, notes @ ..]) => Move::Steps {
            techniques: techniques(ids)?,
            place: candidates(place)?,
            eliminate: candidates(eliminate)?,
            notes: candidates(&notes.concat())?,
        },
        ("proved", [id, place, eliminate]) => {
            Move::Proved { technique: id.parse().ok()?, place: candidates(place)?, eliminate: candidates(eliminate)? }
        }
        ("jump", [place, eliminate]) => Move::Jump { place: candidates(place)?, eliminate: candidates(eliminate)? },
        (name, [list]) => Move::Paint(candidates(list)?, shade(name)?),
        _ => return None,
    })
}
