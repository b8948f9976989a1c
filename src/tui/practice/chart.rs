//! Charts of shares from 0 to 1, in block characters or in ASCII.

use crate::config::GlyphSet;

/// From empty to full.
const fn fills(glyphs: GlyphSet) -> &'static [char] {
    match glyphs {
        GlyphSet::Unicode => &[' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'],
        GlyphSet::Ascii => &[' ', '_', '.', 'o', '#'],
    }
}

/// `45%`.
pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

fn scaled(share: f64, most: usize) -> usize {
    (share.clamp(0.0, 1.0) * most as f64).round() as usize
}

/// A level bar.
pub fn bar(share: f64, width: usize, glyphs: GlyphSet) -> String {
    let (full, empty) = if glyphs == GlyphSet::Ascii { ("#", "-") } else { ("■", "·") };
    full.repeat(scaled(share, width)) + &empty.repeat(width - scaled(share, width))
}

/// One column for each share, as rows from the top. A share of nothing still shows.
pub fn columns(shares: &[f64], height: usize, glyphs: GlyphSet) -> Vec<String> {
    let fills = fills(glyphs);
    let steps = fills.len() - 1;
    let fill =
        |share: f64, row: usize| fills[scaled(share, height * steps).max(1).saturating_sub(row * steps).min(steps)];
    (0..height).rev().map(|row| shares.iter().map(|&share| fill(share, row)).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_rise_with_their_shares() {
        assert_eq!(columns(&[0.0, 0.25, 0.75, 1.0, 7.0], 2, GlyphSet::Unicode), ["  ▄██", "▁▄███"]);
        assert_eq!(bar(0.5, 4, GlyphSet::Ascii), "##--");
    }
}
