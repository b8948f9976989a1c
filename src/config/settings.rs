//! The settings in force.

use std::collections::BTreeMap;

use ratatui::style::Color;
use toml::Value;

use super::{Action, BoardStyle, Candidates, Choice, GlyphSet, Hints, Keymap, LinkStyle, Mistakes, ThemeName, Tint};
use crate::grid::Notation;
use crate::step::Technique;

/// The version of the settings file that this program writes, and the newest that it reads.
pub(super) const VERSION: i64 = 1;

/// Everything that the user can set. `config.toml.example` explains each field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub notation: Notation,
    pub links: LinkStyle,
    pub theme: ThemeName,
    pub board: BoardStyle,
    pub glyphs: GlyphSet,
    pub candidates: Candidates,
    pub mistakes: Mistakes,
    pub hints: Hints,
    pub coach: bool,
    pub clock: bool,
    pub mouse: bool,
    pub techniques: Techniques,
    /// The colours that replace the theme's.
    pub colours: BTreeMap<Tint, Color>,
    pub keys: Keymap,
}

/// Which techniques hints use, and in what order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Techniques {
    pub order: Vec<Technique>,
    pub disabled: Vec<Technique>,
    pub uniqueness: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            notation: Notation::default(),
            links: LinkStyle::AsWritten,
            theme: ThemeName::Auto,
            board: BoardStyle::Auto,
            glyphs: GlyphSet::Unicode,
            candidates: Candidates::Automatic,
            mistakes: Mistakes::Clashes,
            hints: Hints::Useful,
            coach: false,
            clock: true,
            mouse: true,
            techniques: Techniques { order: Vec::new(), disabled: Vec::new(), uniqueness: true },
            colours: BTreeMap::new(),
            keys: Keymap::default(),
        }
    }
}

impl Config {
    /// The techniques that are on, in the order in which a hint tries them.
    ///
    /// Those that the user ordered go together, where the easiest of them stands by default. So naming two chains
    /// does not put them before the singles.
    pub fn ladder(&self) -> Vec<Technique> {
        let Techniques { order, disabled, uniqueness } = &self.techniques;
        // A named shape of an ordered technique moves with it.
        let leads_in = |shape: &Technique, ordered: &Technique| {
            shape < ordered && shape.parents() == [*ordered] && !order.contains(shape)
        };
        let with_shapes =
            |ordered| Technique::ALL.iter().filter(move |shape| leads_in(shape, ordered)).chain([ordered]);
        let moved: Vec<&Technique> = order.iter().flat_map(with_shapes).collect();
        let unordered = Technique::ALL.iter().filter(|technique| !moved.contains(technique));
        let (before, after): (Vec<_>, Vec<_>) =
            unordered.partition(|&technique| order.iter().all(|ordered| technique < ordered));
        let is_on = |technique: &Technique| {
            let is_orphaned =
                !order.contains(technique) && technique.parents().iter().any(|parent| disabled.contains(parent));
            !disabled.contains(technique) && !is_orphaned && (*uniqueness || !technique.assumes_unique())
        };
        before.into_iter().chain(moved).chain(after).copied().filter(is_on).collect()
    }

    /// A settings file that gives exactly these settings.
    pub fn to_toml(&self) -> String {
        let Self {
            notation,
            links,
            theme,
            board,
            glyphs,
            candidates,
            mistakes,
            hints,
            coach,
            clock,
            mouse,
            techniques,
            colours,
            keys,
        } = self;
        let ids = |list: &[Technique]| Value::from(list.iter().map(|technique| technique.id()).collect::<Vec<_>>());
        let names = |action| Value::from(keys.keys(action).iter().map(ToString::to_string).collect::<Vec<_>>());
        let colour_name = |colour: &Color| match colour {
            Color::Reset => "default".to_owned(),
            colour => colour.to_string().to_lowercase(),
        };
        [
            lines([
                ("version", VERSION.into()),
                ("notation", notation.name().into()),
                ("links", links.name().into()),
                ("theme", theme.name().into()),
                ("board", board.name().into()),
                ("glyphs", glyphs.name().into()),
                ("candidates", candidates.name().into()),
                ("mistakes", mistakes.name().into()),
                ("hints", hints.name().into()),
                ("coach", (*coach).into()),
                ("clock", (*clock).into()),
                ("mouse", (*mouse).into()),
            ]),
            "\n[techniques]\n".to_owned(),
            lines([
                ("order", ids(&techniques.order)),
                ("disabled", ids(&techniques.disabled)),
                ("uniqueness", techniques.uniqueness.into()),
            ]),
            "\n[colours]\n".to_owned(),
            lines(colours.iter().map(|(tint, colour)| (tint.name(), colour_name(colour).into()))),
            "\n[keys]\n".to_owned(),
            lines(Action::all().map(|action| (action.name(), names(action)))),
        ]
        .concat()
    }
}

fn lines(settings: impl IntoIterator<Item = (&'static str, Value)>) -> String {
    settings.into_iter().map(|(name, value)| format!("{name} = {value}\n")).collect()
}
