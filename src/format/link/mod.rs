//! Links to puzzle sites, and the packed strings in them, which are also pasted alone.

mod coach;
mod exchange;
mod fpuzzles;
mod json;
mod lz;
mod rules;
mod solo;
mod sudokupad;
pub mod sudokuwiki;

use percent_encoding::percent_decode_str;

use super::error::Parsed;

/// Reads the first link or packed string in the line. A link to any other page is prose.
///
/// `is_variant_named` says that the user has vouched for a variant which a link only draws.
pub fn parse(text: &str, is_variant_named: bool) -> Option<Parsed> {
    if !text.contains(|symbol: char| symbol.is_ascii_alphabetic()) {
        return None;
    }
    let text = percent_decode_str(text).decode_utf8_lossy();
    coach::parse(&text)
        .or_else(|| sudokupad::parse(&text, is_variant_named))
        .or_else(|| fpuzzles::parse(&text, is_variant_named))
        .or_else(|| exchange::parse(&text))
        .or_else(|| solo::parse(&text))
        .or_else(|| sudokuwiki::parse(&text))
}

/// Reads the JSON that a link would pack, where it stands bare.
pub fn parse_object(text: &str, is_variant_named: bool) -> Option<Parsed> {
    let text = Some(text).filter(|text| text.starts_with('{'))?;
    coach::parse_object(text).or_else(|| fpuzzles::parse_object(text, is_variant_named))
}

/// What follows a lower-case marker, which the text may have in either case.
fn after<'a>(text: &'a str, marker: &str) -> Option<&'a str> {
    text.to_ascii_lowercase().find(marker).map(|start| &text[start + marker.len()..])
}

/// The text up to where a link ends in prose.
fn link_only(text: &str) -> &str {
    text.split([' ', '\t', '"', '\'', '<', '>', '[', ']', ')', ',']).next().unwrap_or_default()
}

/// The value of a query parameter.
fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', ';', '#']).skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// The runs of letters and digits.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_ascii_alphanumeric())
}
