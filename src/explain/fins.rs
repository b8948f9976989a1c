//! A fish's fins: the places that keep it from being a plain one.

use super::fish::{kind_of, size_name};
use super::words::{a_digit, a_name, by_count, counted};
use super::{Highlight, Narrator, RecapKind, Role};
use crate::grid::{CandidateSet, CellSet, Region, Variant};
use crate::step::{Fish, Technique};

/// `the fin, r5c4, is not 7`, `no fin is 7`.
pub fn without_fins(narrator: &Narrator<'_>, fish: &Fish) -> String {
    match fish.fins.single() {
        Some(fin) => format!("the fin, {}, is not {}", narrator.words.cell(fin), fish.digit),
        None => format!("no fin is {}", fish.digit),
    }
}

fn mark_fins(narrator: &mut Narrator<'_>, fish: &Fish) {
    narrator.highlight(CandidateSet::of_digit(fish.digit, fish.fins), Highlight::Extra);
    narrator.set_role(fish.fins, Role::Fin);
    narrator.define(Highlight::Extra, "fin");
    narrator.define_role(Role::Fin, "fin");
    narrator.scene.cover = fish.cover;
}

/// A frame on the shape of a fish of rows and columns, which is how a player finds the next one.
pub fn look_back(narrator: &mut Narrator<'_>, fish: &Fish, technique: Technique) {
    let name = match technique {
        Technique::KrakenFish => format!("Kraken {}", size_name(fish)),
        _ => technique.name().to_owned(),
    };
    let words = narrator.words;
    mark_fins(narrator, fish);
    let count = fish.fins.len();
    narrator.say(format!(
        "This shape is {}. The {}s of {} almost fit in {}. The {}, {}, {}.",
        a_name(&name),
        fish.digit,
        words.regions(fish.base),
        words.regions(fish.cover),
        by_count(count, "exception", "exceptions"),
        words.cells(fish.fins),
        by_count(count, "is called a fin", "are called fins"),
    ));
    let fins = by_count(count, "the fin", "the fins");
    let others = |line: Region| narrator.board.places_in(line, fish.digit) - fish.fins;
    let remark = match fish.base.iter().find(|&line| others(line).len() == 1) {
        _ if technique == Technique::KrakenFish => "(In a Kraken, it takes a chain to rule a fin out.)".to_owned(),
        Some(line)
            if matches!(
                technique,
                Technique::SashimiXWing | Technique::SashimiSwordfish | Technique::SashimiJellyfish
            ) =>
        {
            format!("(Sashimi means that {} has only one place for {} besides {fins}.)", words.region(line), fish.digit)
        }
        _ if narrator.board.layout().variant() == Variant::default() => {
            format!(
                "We can remove any other {} from those {}s only if it shares a box with {fins}.",
                fish.digit,
                kind_of(fish.cover)
            )
        }
        _ => return,
    };
    narrator.add_if_it_fits(&remark);
}

pub fn show_fins(narrator: &mut Narrator<'_>, fish: &Fish) {
    let words = narrator.words;
    mark_fins(narrator, fish);
    narrator.tag(fish.fins, "fin");
    let strays = fish.fins - narrator.board.layout().cells_of_all(fish.cover);
    let shared = fish.fins - strays;
    let called = |cells: CellSet| by_count(cells.len(), "is called a fin", "are called fins");
    let cover = words.regions(fish.cover);
    let mut text = match strays.is_empty() {
        true => format!("All those places lie in {cover}."),
        false if !fish.is_rows_against_columns() => {
            format!(
                "The marked places all lie in {cover}, except for {}, which {}.",
                words.cells(strays),
                called(strays)
            )
        }
        false => format!(
            "Except for {}, all the places for {} in these {} lie in just {}: {cover}. The {} {}.",
            words.cells(strays),
            fish.digit,
            counted(fish.base.len(), kind_of(fish.base)),
            counted(fish.cover.len(), kind_of(fish.cover)),
            by_count(strays.len(), "exception", "exceptions"),
            called(strays)
        ),
    };
    let fins = format!("{}: {}", by_count(fish.fins.len(), "Fin", "Fins"), words.cells(fish.fins));
    if !shared.is_empty() {
        narrator.say(std::mem::take(&mut text));
        let twice = shared.first().map(|cell| fish.base & narrator.board.layout().regions_of(cell)).unwrap_or_default();
        text = format!(
            "We are going to count one {digit} for each of {}. But {} in {} would serve {} at once, and spoil the \
             count. So we treat {}.",
            words.regions(fish.base),
            a_digit(fish.digit),
            words.any_cell(shared),
            if shared.is_several() { "two of them".to_owned() } else { words.regions(twice) },
            by_count(shared.len(), "it as a fin", "those as fins"),
            digit = fish.digit,
        );
    }
    narrator.say(text).recap(RecapKind::Plain, fins);
}
