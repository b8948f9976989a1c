//! A game as it is written on disk.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::file::Stored;
use crate::game::{Game, Move, Opening, Paint};
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, Layout, Pieces, Variant};
use crate::step::Technique;

/// A game that has been checked on its way in, so a save that is valid JSON but no puzzle counts as damaged.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct GameRecord(pub Game);

impl Stored for GameRecord {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
pub struct OpeningFields {
    title: Option<String>,
    variant: String,
    regions: Option<String>,
    givens: String,
    /// The givens and the placed digits.
    values: String,
    /// The candidates that the digits allow, but that are not marked.
    removed: String,
    partial_marks: bool,
}

impl From<Opening> for OpeningFields {
    fn from(Opening { board, has_partial_marks, title }: Opening) -> Self {
        let line = |board: &Board| board.values().iter().map(|value| value.map_or('.', Digit::to_char)).collect();
        Self {
            title,
            variant: board.layout().variant().to_string(),
            regions: board.layout().jigsaw().map(|pieces| pieces.to_string()),
            givens: line(&board.start()),
            values: line(&board),
            removed: words(board.removed().iter()),
            partial_marks: has_partial_marks,
        }
    }
}

impl TryFrom<OpeningFields> for Opening {
    type Error = anyhow::Error;

    fn try_from(fields: OpeningFields) -> anyhow::Result<Self> {
        let pieces = fields.regions.map(|labels| labels.parse::<Pieces>()).transpose()?;
        let layout = Layout::new(fields.variant.parse::<Variant>()?, pieces);
        let givens = digits(&fields.givens)?;
        let givens = Cell::all().filter(|cell| givens[cell.index()].is_some()).collect();
        let mut board = Board::from_values(layout, digits(&fields.values)?, givens);
        let removed = candidates(&fields.removed).context("the candidates are unreadable")?;
        board.eliminate_all(&removed.into_iter().collect());
        Ok(Self { board, has_partial_marks: fields.partial_marks, title: fields.title })
    }
}

#[derive(Serialize, Deserialize)]
struct Fields {
    #[serde(flatten)]
    opening: OpeningFields,
    moves: Vec<String>,
    /// The moves after this many have been undone.
    played: usize,
    hints: BTreeMap<Technique, u32>,
    seconds: u32,
}

impl From<GameRecord> for Fields {
    fn from(GameRecord(game): GameRecord) -> Self {
        let (moves, played) = game.history();
        Self {
            opening: game.opening().clone().into(),
            moves: moves.iter().map(write_move).collect(),
            played,
            seconds: game.clock.as_secs().try_into().unwrap_or(u32::MAX),
            hints: game.hints,
        }
    }
}

impl TryFrom<Fields> for GameRecord {
    type Error = anyhow::Error;

    fn try_from(fields: Fields) -> anyhow::Result<Self> {
        let moves = fields.moves.iter().map(|text| read_move(text).with_context(|| format!("{text:?} is no move")));
        let mut game =
            Game::new(fields.opening.try_into()?)?.with_history(moves.collect::<Result<_, _>>()?, fields.played);
        game.hints = fields.hints;
        game.clock = Duration::from_secs(fields.seconds.into());
        Ok(Self(game))
    }
}

fn digits(line: &str) -> anyhow::Result<[Option<Digit>; 81]> {
    let digits: Vec<Option<Digit>> = line.chars().map(Digit::from_char).collect();
    digits.try_into().map_err(|_| anyhow::anyhow!("a grid does not have 81 cells"))
}

fn words<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn candidates(text: &str) -> Option<Vec<Candidate>> {
    text.split_whitespace().map(Candidate::parse).collect()
}

fn cells(text: &str) -> Option<CellSet> {
    text.split_whitespace().map(Cell::parse).collect()
}

/// A verb, then its lists with semicolons between them.
fn write_move(played: &Move) -> String {
    match played {
        Move::Place(candidate) => format!("place {candidate}"),
        Move::Clear(cell) => format!("clear {cell}"),
        Move::Mark(candidates) => format!("mark {}", words(candidates)),
        Move::Unmark(candidates) => format!("unmark {}", words(candidates)),
        Move::Paint(candidate, Paint::Blue) => format!("blue {candidate}"),
        Move::Paint(candidate, Paint::Orange) => format!("orange {candidate}"),
        Move::Unpaint(candidates) => format!("unpaint {}", words(candidates)),
        Move::Fill(cells) => format!("fill {}", words(cells.iter())),
        Move::Reset(cells) => format!("reset {}", words(cells.iter())),
        Move::Steps { techniques, place, eliminate } => {
            let ids = words(techniques.iter().map(|technique| technique.id()));
            format!("steps {ids}; {}; {}", words(place), words(eliminate))
        }
        Move::Jump { place, eliminate } => format!("jump {}; {}", words(place), words(eliminate)),
    }
}

fn read_move(text: &str) -> Option<Move> {
    let (verb, lists) = text.split_once(' ')?;
    Some(match (verb, lists.split(';').collect::<Vec<_>>().as_slice()) {
        ("place", [candidate]) => Move::Place(Candidate::parse(candidate)?),
        ("clear", [cell]) => Move::Clear(Cell::parse(cell)?),
        ("mark", [list]) => Move::Mark(candidates(list)?),
        ("unmark", [list]) => Move::Unmark(candidates(list)?),
        ("blue", [candidate]) => Move::Paint(Candidate::parse(candidate)?, Paint::Blue),
        ("orange", [candidate]) => Move::Paint(Candidate::parse(candidate)?, Paint::Orange),
        ("unpaint", [list]) => Move::Unpaint(candidates(list)?),
        ("fill", [list]) => Move::Fill(cells(list)?),
        ("reset", [list]) => Move::Reset(cells(list)?),
        ("steps", [ids, place, eliminate]) => {
            let technique = |id| Technique::ALL.iter().copied().find(|technique| technique.id() == id);
            let techniques = ids.split_whitespace().map(technique).collect::<Option<_>>()?;
            Move::Steps { techniques, place: candidates(place)?, eliminate: candidates(eliminate)? }
        }
        ("jump", [place, eliminate]) => Move::Jump { place: candidates(place)?, eliminate: candidates(eliminate)? },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::candidate;

    const SAMPLE: &str = include_str!("../../tests/samples/game-v1.json");

    #[test]
    fn the_sample_of_version_1_opens() {
        let GameRecord(game) = serde_json::from_str(SAMPLE).unwrap();
        assert_eq!(game.board().value(Cell::at(0, 0)), Digit::new(4));
        assert!(!game.board().contains(candidate("7r8c1")));
        assert!(game.painted(Paint::Blue).contains(candidate("7r4c7")));
        assert_eq!((game.history().0.len(), game.history().1), (13, 12));
        assert_eq!((game.hints[&Technique::XCycle], game.clock.as_secs()), (1, 754));
    }

    #[test]
    fn every_kind_of_move_is_written_as_it_was_read() {
        let mut sample: serde_json::Value = serde_json::from_str(SAMPLE).unwrap();
        let record: GameRecord = serde_json::from_value(sample.clone()).unwrap();
        sample.as_object_mut().unwrap().shift_remove("version");
        assert_eq!(serde_json::to_value(record).unwrap(), sample);
    }

    #[test]
    fn valid_json_that_is_no_game_is_refused() {
        for (good, bad) in [("place 4r1c1", "place 4r0c1"), ("\"values\": \".9", "\"values\": \""), ("classic", "x")] {
            assert!(serde_json::from_str::<GameRecord>(&SAMPLE.replace(good, bad)).is_err(), "{bad}");
        }
    }
}
