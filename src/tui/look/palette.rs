//! A theme's colours, as one terminal can show them.

use std::collections::BTreeMap;

use ratatui::style::Color;

use super::Depth;
use crate::config::{Choice, Config, ThemeName, Tint};

const DARK: &str = include_str!("../../../assets/themes/dark.toml");
const LIGHT: &str = include_str!("../../../assets/themes/light.toml");
const COLOUR_BLIND: &str = include_str!("../../../assets/themes/colour-blind.toml");

/// A colour for every tint. `Reset` stands for none.
#[derive(Clone, Debug)]
pub(super) struct Palette([Color; Tint::NAMED.len()]);

impl Palette {
    pub(super) fn new(config: &Config, depth: Depth) -> Self {
        let mut colours = [Color::Reset; Tint::NAMED.len()];
        let files: &[&str] = match (config.theme, depth) {
            // Every colour stays `Reset`: under NO_COLOR any change of colour would also wipe bold and reverse.
            (ThemeName::None, _) | (_, Depth::None) => return Self(colours),
            (ThemeName::Auto | ThemeName::Dark, _) => &[DARK],
            (ThemeName::Light, _) => &[LIGHT],
            (ThemeName::ColourBlind, _) => &[DARK, COLOUR_BLIND],
        };
        for theme in files.iter().map(|file| read(file)) {
            for &(name, tint) in Tint::NAMED {
                if let Some(colour) = theme.get(name).and_then(|by_depth| by_depth.get(depth as usize)) {
                    colours[tint as usize] = colour.parse().unwrap_or(Color::Reset);
                }
            }
        }
        for (&tint, &colour) in &config.colours {
            colours[tint as usize] = depth.nearest(colour);
        }
        Self(colours)
    }

    pub(super) const fn get(&self, tint: Tint) -> Color {
        self.0[tint as usize]
    }
}

fn read(file: &str) -> BTreeMap<String, [String; 3]> {
    toml::from_str(file).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::super::Look;
    use super::super::colour::{contrast, is_grey};
    use super::*;

    #[test]
    fn the_theme_files_are_complete_and_hold_only_colours() {
        for (file, is_whole) in [(DARK, true), (LIGHT, true), (COLOUR_BLIND, false)] {
            let theme = read(file);
            assert!(if is_whole { theme.len() == Tint::NAMED.len() } else { !theme.is_empty() });
            for (name, colours) in theme {
                assert!(Tint::NAMED.iter().any(|(known, _)| *known == name), "{name}");
                assert!(colours.iter().all(|colour| colour == "default" || colour.parse::<Color>().is_ok()), "{name}");
            }
        }
    }

    #[test]
    fn every_theme_keeps_its_meanings_apart_at_every_depth() {
        for theme in [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind] {
            for depth in [Depth::True, Depth::Indexed, Depth::Sixteen] {
                let palette = Palette::new(&Config { theme, ..Config::default() }, depth);
                let marks = [Tint::On, Tint::Off, Tint::Eliminated, Tint::Placed, Tint::Pattern, Tint::Extra];
                let shades = [Tint::On, Tint::Off, Tint::Eliminated, Tint::Blue, Tint::Orange, Tint::Pink, Tint::Teal];
                let states = [Tint::On, Tint::Off, Tint::Eliminated, Tint::OneOf];
                for group in [&marks[..], &shades, &states] {
                    let colours: std::collections::HashSet<_> = group.iter().map(|&tint| palette.get(tint)).collect();
                    assert_eq!(colours.len(), group.len(), "{theme:?} {depth:?}");
                }
                for tint in [Tint::Text, Tint::Dim, Tint::Candidate, Tint::Faded, Tint::StrongLink, Tint::WeakLink] {
                    let ratio = contrast(palette.get(tint), palette.get(Tint::Background)).unwrap();
                    assert!(ratio >= 3.0, "{tint:?} in {theme:?} {depth:?}: {ratio}");
                }
            }
        }
    }

    #[test]
    fn no_set_has_the_colour_of_another_kind_of_cell() {
        use Tint::*;
        let cells = [
            SetACell,
            SetBCell,
            SetCCell,
            SetDCell,
            SetECell,
            SetFCell,
            VariantCell,
            RegionCell,
            StartCell,
            TargetCell,
        ];
        for theme in [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind] {
            for depth in [Depth::True, Depth::Indexed] {
                let palette = Palette::new(&Config { theme, ..Config::default() }, depth);
                let colours: std::collections::HashSet<_> = cells.iter().map(|&tint| palette.get(tint)).collect();
                assert_eq!(colours.len(), cells.len(), "{theme:?} {depth:?}");
            }
        }
    }

    #[test]
    fn a_fishs_two_kinds_of_band_keep_their_hues_in_256_colours() {
        for theme in [ThemeName::Dark, ThemeName::Light] {
            let look = Look::new(&Config { theme, ..Config::default() }, Depth::Indexed);
            let [base, cover] = [Tint::BaseCell, Tint::CoverCell].map(|tint| look.wash(look.fill(tint).unwrap()));
            assert!(base != cover && !is_grey(base) && !is_grey(cover), "{theme:?}");
        }
    }

    #[test]
    fn a_users_colour_wins_unless_there_is_no_colour() {
        let config = Config { colours: [(Tint::On, Color::Cyan)].into(), ..Config::default() };
        assert_eq!(Palette::new(&config, Depth::True).get(Tint::On), Color::Cyan);
        assert!(Palette::new(&config, Depth::None).0.iter().all(|&colour| colour == Color::Reset));
    }
}
