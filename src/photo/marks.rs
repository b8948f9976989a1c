//! Reads pencil marks by their shapes, wherever they stand, and then by their places if the app keeps to some.

use std::array::from_fn;
use std::sync::LazyLock;

use super::geometry::Point;
use super::network::{Map, Network};
use super::patch::Patches;
use super::raster::quantile;
use crate::brute::Solutions;
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet};

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("../../assets/picture/marks.bin")));

/// Log odds beyond which a mark is clearly there, or clearly not, whatever the rules say.
const CLEAR: f32 = 3.0;
/// Log odds within which a mark is unsure.
const DOUBTFUL: f32 = 1.0;
/// How far a mark may stand from its digit's usual place, in cells.
const STRAY: f32 = 0.11;
/// A photograph with clear marks in fewer cells than this has only specks or handwriting.
const FEWEST_IN_PHOTO: usize = 10;

pub struct Seen {
    pub marks: [DigitSet; 81],
    pub unsure: CellSet,
}

/// The best sign of one digit in a cell.
#[derive(Clone, Copy)]
struct Peak {
    log_odds: f32,
    /// In cells.
    place: Point,
}

pub fn read(patches: &Patches, board: &Board, is_screenshot: bool) -> Seen {
    let maps: Vec<(Cell, Map)> = board.open().iter().map(|cell| (cell, NETWORK.run(patches.for_marks(cell)))).collect();
    let peaks: Vec<[Peak; 9]> = maps.iter().map(|(_, map)| from_fn(|digit| peak(map, digit, |_| true))).collect();
    let mut seen = Seen { marks: [DigitSet::EMPTY; 81], unsure: CellSet::EMPTY };
    let has_clear = |peaks: &[Peak; 9]| peaks.iter().any(|peak| peak.log_odds > CLEAR);
    let marked: CellSet =
        maps.iter().zip(&peaks).filter(|(_, peaks)| has_clear(peaks)).map(|((cell, _), _)| *cell).collect();
    if !is_screenshot && marked.len() < FEWEST_IN_PHOTO {
        return Seen { unsure: marked, ..seen };
    }
    let homes = homes(&peaks);
    let solutions = super::solve(board.values(), board.layout());
    for ((cell, map), peaks) in maps.iter().zip(&peaks) {
        for digit in Digit::all() {
            let own = peaks[digit.index()];
            let log_odds = homes.as_ref().map_or(own.log_odds, |homes| by_place(map, homes, digit, own));
            let candidate = Candidate::new(*cell, digit);
            let is_true = matches!(&solutions, Solutions::One(solution) if solution.contains(candidate));
            let needed = match board.contains(candidate) {
                false => CLEAR,
                true if is_true && marked.contains(*cell) => -CLEAR,
                true => 0.0,
            };
            if log_odds > needed {
                seen.marks[cell.index()].insert(digit);
            }
            if board.contains(candidate) && (needed.min(-DOUBTFUL)..DOUBTFUL).contains(&log_odds) {
                seen.unsure.insert(*cell);
            }
        }
    }
    if !is_screenshot {
        seen.unsure |= marked;
    }
    seen
}

/// Sums the odds of a digit over some of the map's places.
fn peak(map: &Map, digit: usize, is_wanted: impl Fn(Point) -> bool) -> Peak {
    let mut odds = f32::MIN_POSITIVE;
    let mut moment = Point::default();
    for (index, scores) in map.values.chunks(map.channels).enumerate() {
        let place = Point::new((index % map.side) as f32, (index / map.side) as f32) * (1.0 / map.side as f32);
        if is_wanted(place) {
            let weight = scores[digit].min(40.0).exp();
            odds += weight;
            moment = moment + place * weight;
        }
    }
    Peak { log_odds: odds.ln(), place: moment * (1.0 / odds) }
}

/// The place of each digit that was seen often enough, if the app gives every digit a place of its own.
fn homes(peaks: &[[Peak; 9]]) -> Option<[Option<Point>; 9]> {
    let clear = |digit: usize| peaks.iter().map(move |peaks| peaks[digit]).filter(|peak| peak.log_odds > CLEAR);
    let homes: [Option<Point>; 9] = from_fn(|digit| {
        let middle = |axis: fn(Peak) -> f32| quantile(&mut clear(digit).map(axis).collect::<Vec<_>>(), 0.5);
        (clear(digit).count() >= 3).then(|| Point::new(middle(|peak| peak.place.x), middle(|peak| peak.place.y)))
    });
    let known = || homes.iter().enumerate().filter_map(|(digit, home)| Some((digit, (*home)?)));
    let distances = known().flat_map(|(digit, home)| clear(digit).map(move |peak| (peak.place - home).length()));
    let is_home: Vec<bool> = distances.map(|distance| distance < STRAY).collect();
    let are_kept = is_home.iter().filter(|&&is_home| is_home).count() * 10 >= is_home.len() * 9;
    let are_apart =
        known().all(|(digit, home)| known().all(|(it, other)| it == digit || (home - other).length() > 1.4 * STRAY));
    (known().count() >= 5 && are_kept && are_apart).then_some(homes)
}

/// Any mark in a digit's own place is that digit, and no mark in another's place is.
fn by_place(map: &Map, homes: &[Option<Point>; 9], digit: Digit, own: Peak) -> f32 {
    let is_at = |home: Point, place: Point| (place - home).length() < STRAY;
    match homes[digit.index()] {
        Some(home) => {
            let there = |shape: usize| peak(map, shape, |place| is_at(home, place)).log_odds;
            (0..9).map(|shape| there(shape) + if shape == digit.index() { 1.5 } else { 0.0 }).fold(f32::MIN, f32::max)
        }
        None if homes.iter().flatten().any(|&home| is_at(home, own.place)) => f32::MIN,
        None => own.log_odds,
    }
}
