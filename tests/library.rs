//! The public facade, as a program outside the crate uses it.

use niceloop::{Error, Level, Notation, Position, Technique};

const CLASSIC: &str = ".45..728.6.34..9..2..59..7...7.....98.6..5.37.3.9..16...8...34.........6..43...91";
const DIAGONAL: &str = "Variant: diagonal\n:0000:x:...261..363...97.1..1..5........4.......8.2.....1.7435....135.8..847.3.976....14.:282 295::";

#[test]
fn a_position_prints_as_text_that_reads_back() {
    for text in [CLASSIC, DIAGONAL] {
        let mut position: Position = text.parse().unwrap();
        position.apply(&position.hint().unwrap()).unwrap();
        assert_eq!(position.to_string().parse::<Position>().unwrap(), position);
    }
}

#[test]
fn errors_tell_unreadable_from_unusable() {
    assert!(matches!(CLASSIC[..80].parse::<Position>(), Err(Error::Unreadable(why)) if why.contains("80")));
    assert!(
        matches!(CLASSIC.replacen('.', "4", 1).parse::<Position>(), Err(Error::Unusable(why)) if why.contains("r1c1"))
    );
}

#[test]
fn a_hint_from_another_puzzle_is_refused() {
    let foreign = DIAGONAL.parse::<Position>().unwrap().steps(Technique::GeneralizedXWing).remove(0);
    let mut position: Position = CLASSIC.parse().unwrap();
    assert_eq!(position.apply(&foreign), Err(Error::ForeignHint));
    assert_eq!(position, CLASSIC.parse().unwrap());
}

#[test]
fn frames_say_what_is_on_and_off() {
    let cycles = CLASSIC.parse::<Position>().unwrap().steps(Technique::XCycle);
    let places =
        cycles.iter().find(|hint| hint.placements().iter().any(|c| (c.digit(), c.row(), c.column()) == (2, 4, 8)));
    let frames = places.unwrap().walk(Notation::Arrows);
    assert!(frames[0].text.contains("Suppose D8 is not 2,"));
    assert_eq!((frames[1].off[0].to_string(), frames[1].on.len()), ("2r4c8".to_owned(), 1));
}

#[test]
fn a_solved_grid_has_no_hint_and_no_difficulty() {
    let mut position: Position = CLASSIC.parse().unwrap();
    position.solve().iter().for_each(|hint| position.apply(hint).unwrap());
    let rating = position.rate();
    assert_eq!((position.hint(), rating.difficulty, rating.level, rating.hardest), (None, 0.0, Level::Easy, None));
}
