//! The samples come from tools/picture-model/scenes.py, in fonts that the networks never saw.

use std::io::Cursor;

use serde_json::Value;

use super::digits::Guess;
use super::*;
use crate::grid::Variant;

const PUZZLE: &str = "..21.87....1.....2.7.4521.....3..586..89.........8...3.....1..9754.2.8.1.19.7.65.";

fn board(text: &str) -> Board {
    crate::fixtures::board(text, Variant::CLASSIC)
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/pictures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn reading(bytes: &[u8]) -> Result<Reading, PictureError> {
    read(&mut Cursor::new(bytes), &Layout::classic())
}

#[track_caller]
fn assert_shows(bytes: &[u8], name: &str) {
    let labels: Value = serde_json::from_slice(&sample("labels.json")).unwrap();
    let labelled = |key: &str| board(labels[name][key].as_str().unwrap());
    let reading = reading(bytes).unwrap();
    assert_eq!(reading.values, *labelled("values").values(), "{name}");
    assert_eq!(reading.givens, labelled("givens").givens(), "{name}");
    assert_eq!(Value::from(reading.marks.map(|marks| marks.to_string()).to_vec()), labels[name]["marks"], "{name}");
}

fn png(width: usize, height: usize, colour: impl Fn(usize, usize) -> [u8; 3]) -> Vec<u8> {
    let pixels: Vec<u8> = (0..width * height).flat_map(|index| colour(index % width, index / width)).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

#[test]
fn a_light_screenshot_gives_givens_digits_and_marks() {
    assert_shows(&sample("phone.png"), "phone.png");
}

#[test]
fn a_dark_screenshot_without_lines_is_read_too() {
    assert_shows(&sample("dark.webp"), "dark.webp");
}

#[test]
fn a_photograph_is_read_any_way_up() {
    assert_shows(&sample("photo.jpg"), "photo.jpg");
    let Rgb { width, height, samples } = decode::decode(&mut Cursor::new(sample("photo.jpg"))).unwrap().pixels;
    assert_shows(&png(height, width, |x, y| samples.as_chunks().0[(height - 1 - x) * width + y]), "photo.jpg");
}

#[test]
fn exif_data_undoes_a_mirror() {
    assert_shows(&sample("mirrored.jpg"), "photo.jpg");
}

#[test]
fn a_picture_without_a_puzzle_says_what_it_lacks() {
    for (width, height) in [(1, 1), (1, 3000), (200, 150)] {
        assert_eq!(reading(&png(width, height, |x, y| [(x / 2 + y / 16) as u8; 3])), Err(PictureError::NoGrid));
    }
    let blank_form = png(271, 271, |x, y| [if x % 30 == 0 || y % 30 == 0 { 0 } else { 255 }; 3]);
    assert_eq!(reading(&blank_form), Err(PictureError::NoDigits));
}

#[test]
fn limits_are_kept_before_decoding() {
    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 9000, 8000).write_header());
    assert_eq!(reading(&header), Err(PictureError::ManyPixels(9000, 8000)));
    let mut endless = Cursor::new(header).chain(std::io::repeat(0));
    assert_eq!(read(&mut endless, &Layout::classic()), Err(PictureError::ManyBytes));
}

#[test]
fn damaged_files_and_other_kinds_are_named() {
    for name in ["phone.png", "dark.webp", "photo.jpg"] {
        assert!(matches!(reading(&sample(name)[..100]), Err(PictureError::Damaged(_))), "{name}");
    }
    assert!(reading(b"\0\0\0\x18ftypheic").unwrap_err().to_string().contains("HEIC"));
}

/// [`PUZZLE`] read clearly, except that the 2 in r1c3 looks like a 7, with this chance.
fn with_false_seven(chance: f32) -> settle::Settled {
    let never = Guess { value: None, chance: 0.0 };
    let only = |value| std::array::from_fn(|rank| if rank == 0 { Guess { value, chance: 1.0 } } else { never });
    let mut guesses: [[Guess; 10]; 81] = board(PUZZLE).values().map(only);
    guesses[2][0] = Guess { value: Digit::new(7), chance };
    guesses[2][1] = Guess { value: Digit::new(2), chance: 1.0 - chance };
    settle::settle(&Digits { guesses, handwriting: [-9.0; 81] }, &Layout::classic())
}

#[test]
fn the_rules_settle_a_doubtful_digit_and_say_so() {
    let settled = with_false_seven(0.9);
    assert_eq!(settled.values, *board(PUZZLE).values());
    assert_eq!(settled.unsure, CellSet::only(Cell::at(0, 2)));
}

#[test]
fn the_rules_never_hide_a_clear_mistake() {
    assert_eq!(with_false_seven(0.995).values[2], Digit::new(7));
}
