//! Unpacks lz-string's base 64. The crates for it cannot stop at a limit, and a short link can unpack to gigabytes.

use std::ops::Range;

use crate::format::{Problem, limits};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The text that the start of `packed` holds. A space stands for `+`, as it does in a query.
pub fn unpack(packed: &str, notation: &'static str) -> Result<String, Problem> {
    let damaged = || Problem::damaged(notation, "its data is cut short or has been altered");
    let sextets = packed.chars().map_while(|symbol| ALPHABET.find(if symbol == ' ' { '+' } else { symbol }));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |place| sextet >> place & 1));
    let mut number =
        |width: u32| (0..width).try_fold(0, |sum, place| Some(sum | bits.next()? << place)).ok_or_else(damaged);

    // Every table entry has been output already, so it is kept as a range of the output.
    let mut units: Vec<u16> = Vec::new();
    let mut table: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous = None;
    while units.len() <= limits::UNPACKED {
        let start = units.len();
        match (number(table.len().ilog2() + 1)?, previous) {
            (2, _) => return Ok(String::from_utf16_lossy(&units)),
            (code @ (0 | 1), _) => {
                units.push(number(8 << code)? as u16);
                table.push(start..start + 1);
            }
            (code, _) if code < table.len() => units.extend_from_within(table[code].clone()),
            (code, Some(previous)) if code == table.len() => {
                units.extend_from_within(previous..start);
                units.push(units[previous]);
            }
            _ => return Err(damaged()),
        }
        table.extend(previous.replace(start).map(|previous| previous..start + 1));
    }
    Err(Problem::LargeUnpacked)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacks_what_another_implementation_packs() {
        for text in ["", "a", r#"{"x":3}"#, "aaaaaaaaaaaaaaaaaaaaaaaaab", "Сложно 数独 🙂 abababababab"] {
            assert_eq!(unpack(&lz_str::compress_to_base64(text), "link").as_deref(), Ok(text));
        }
    }

    #[test]
    fn stops_at_the_limit() {
        let packed = lz_str::compress_to_base64("a".repeat(2 * limits::UNPACKED).as_str());
        assert_eq!(unpack(&packed, "link"), Err(Problem::LargeUnpacked));
    }
}
