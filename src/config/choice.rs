//! Settings whose value is one of a few names.

use crate::grid::Notation;

/// A type whose every value has a name in the settings file.
pub trait Choice: Copy + PartialEq + 'static {
    const NAMED: &[(&str, Self)];

    fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }
}

/// Defines an enum together with the names of its values.
macro_rules! choice {
    ($(#[$doc:meta])* $choice:ident { $($(#[$about:meta])* $variant:ident $name:literal)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $choice {
            $($(#[$about])* $variant,)*
        }

        impl $crate::config::Choice for $choice {
            const NAMED: &[(&str, Self)] = &[$(($name, Self::$variant),)*];
        }
    };
}
pub(super) use choice;

impl Choice for Notation {
    const NAMED: &[(&str, Self)] = &[
        ("eureka", Self::Eureka),
        ("arrows", Self::Arrows),
        ("nice-loop", Self::NiceLoop),
        ("sudokuwiki", Self::SudokuWiki),
    ];
}

choice! {
    /// Which links are drawn solid.
    LinkStyle {
        /// As the notation in force writes them: by use with Eureka, and by kind with arrows.
        AsWritten "by-notation"
        /// Every strong link, even where the chain uses it as a weak one.
        ByKind "by-kind"
        /// Only those used as strong, so that solid and dashed alternate.
        ByUse "by-use"
    }
}

choice! {
    ThemeName {
        /// Light on a terminal that says that it is light, and otherwise dark.
        Auto "auto"
        Dark "dark" Light "light" ColourBlind "colour-blind" None "none"
    }
}

choice! {
    /// What the board is made of.
    BoardStyle { Auto "auto" Picture "picture" Characters "characters" }
}

choice! {
    GlyphSet { Unicode "unicode" Ascii "ascii" }
}

choice! {
    /// Who writes the pencil marks.
    Candidates { Automatic "automatic" Manual "manual" }
}

choice! {
    /// When a wrong digit is pointed out.
    Mistakes {
        /// As soon as it differs from the solution.
        AtOnce "at-once"
        /// When it repeats a digit in a region.
        Clashes "clashes"
        OnRequest "on-request"
    }
}

choice! {
    /// Which step the trainer's hint gives.
    Hints {
        /// The next step of a short solution.
        Useful "useful"
        Easiest "easiest"
    }
}

/// A name without regard to case, separators or American spelling.
fn plain(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "").replace("color", "colour")
}

/// The value that has this name, or a complaint that it is not `what`.
pub(super) fn pick<T: Copy>(name: &str, named: &[(&str, T)], what: &str) -> Result<T, String> {
    let wanted = plain(name);
    if let Some(&(_, value)) = named.iter().find(|(known, _)| plain(known) == wanted) {
        return Ok(value);
    }
    Err(format!("{name:?} is not {what}.{} Allowed: {}", suggestion(name, named), listed(named)))
}

/// A question that offers the nearest name, or nothing if none is near.
pub(super) fn suggestion<T>(name: &str, named: &[(&str, T)]) -> String {
    let wanted = plain(name);
    let scored = named.iter().map(|(known, _)| (strsim::jaro_winkler(&plain(known), &wanted), known));
    let nearest = scored.filter(|&(score, _)| score > 0.78).max_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map(|(_, known)| format!(" Did you mean {known:?}?")).unwrap_or_default()
}

pub(super) fn listed<T>(named: &[(&str, T)]) -> String {
    named.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ")
}
