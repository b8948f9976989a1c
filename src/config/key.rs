//! A key press, as the settings file names it.

use std::{fmt, str::FromStr};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::choice::{listed, pick, suggestion};
use crate::grid::Digit;

const NAMES: &[(&str, KeyCode)] = &[
    ("space", KeyCode::Char(' ')),
    ("enter", KeyCode::Enter),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("shift-tab", KeyCode::BackTab),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("page-up", KeyCode::PageUp),
    ("page-down", KeyCode::PageDown),
];

const PREFIXES: [(&str, KeyModifiers); 2] = [("ctrl", KeyModifiers::CONTROL), ("alt", KeyModifiers::ALT)];

/// A key, perhaps with Ctrl or Alt. Shift shows in the letter's case, so `H` is not `h`. It prints as `ctrl-r`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    modifiers: KeyModifiers,
}

impl Key {
    fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        let code = match code {
            // Terminals send the same byte for Ctrl with either case.
            KeyCode::Char(letter) if modifiers.contains(KeyModifiers::CONTROL) => {
                KeyCode::Char(letter.to_ascii_lowercase())
            }
            code => code,
        };
        Self { code, modifiers: modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) }
    }

    /// The digit that this key types. These keys cannot be bound to actions.
    pub fn digit(self) -> Option<Digit> {
        self.code.as_char().filter(|_| self.modifiers.is_empty()).and_then(Digit::from_char)
    }

    /// What the key always does, if it cannot be bound.
    pub(super) fn fixed_use(self) -> Option<&'static str> {
        match (self.modifiers, self.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => Some("quits"),
            (KeyModifiers::CONTROL, KeyCode::Char('z')) => Some("suspends"),
            _ => self.digit().map(|_| "enters its digit"),
        }
    }

    /// The name for a footer or a help screen: `H`, `Ctrl-R`, `Enter`.
    pub fn label(self) -> String {
        let name = self.to_string();
        if name.chars().count() == 1 {
            return name;
        }
        // Alt tells the two cases of a letter apart, so that letter keeps its case.
        let keeps_case = |word: &str| word.len() == 1 && !self.modifiers.contains(KeyModifiers::CONTROL);
        let capital = |word: &str| match word.split_at_checked(1) {
            Some((first, rest)) if !keeps_case(word) => first.to_uppercase() + rest,
            _ => word.to_owned(),
        };
        name.split('-').map(capital).collect::<Vec<_>>().join("-")
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        // Windows reports a symbol typed with AltGr as Ctrl and Alt together.
        let is_alt_gr = event.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
            && event.code.as_char().is_some_and(|symbol| !symbol.is_ascii_alphabetic());
        Self::new(event.code, if is_alt_gr { KeyModifiers::NONE } else { event.modifiers })
    }
}

/// Takes `ctrl-` or `alt-` from the front of a name.
fn split_prefix(name: &str) -> Option<(KeyModifiers, &str)> {
    let (prefix, rest) = name.split_once(['-', '+']).filter(|(_, rest)| !rest.is_empty())?;
    Some((pick(prefix, &PREFIXES, "").ok()?, rest))
}

fn code_named(name: &str) -> Option<KeyCode> {
    let function = || name.strip_prefix(['f', 'F'])?.parse().ok().filter(|number| (1..=12).contains(number));
    let symbol = name.parse::<char>().ok().filter(|symbol| !symbol.is_control());
    symbol.map(KeyCode::Char).or_else(|| function().map(KeyCode::F)).or_else(|| pick(name, NAMES, "").ok())
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut modifiers = KeyModifiers::NONE;
        let mut name = text;
        while let Some((modifier, rest)) = split_prefix(name) {
            modifiers |= modifier;
            name = rest;
        }
        code_named(name).map(|code| Self::new(code, modifiers)).ok_or_else(|| {
            format!(
                "{text:?} is not a key.{} Allowed: one character (a capital for Shift), f1 to f12, {}; each also \
                 after ctrl- or alt-",
                suggestion(name, NAMES),
                listed(NAMES)
            )
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (prefix, _) in PREFIXES.iter().filter(|(_, modifier)| self.modifiers.contains(*modifier)) {
            write!(f, "{prefix}-")?;
        }
        match (NAMES.iter().find(|(_, code)| *code == self.code), self.code) {
            (Some((name, _)), _) => f.write_str(name),
            (None, KeyCode::F(number)) => write!(f, "f{number}"),
            (None, code) => write!(f, "{code}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> Key {
        name.parse().unwrap()
    }

    #[test]
    fn names_read_back_and_have_labels() {
        let labels =
            [("H", "H"), ("-", "-"), ("ctrl-r", "Ctrl-R"), ("alt-x", "Alt-x"), ("f5", "F5"), ("space", "Space")];
        for (name, label) in labels {
            assert_eq!((key(name).to_string(), key(name).label()), (name.to_owned(), label.to_owned()));
        }
        assert_eq!(key("Ctrl+R"), key("ctrl-r"));
        assert_eq!(key("PageDown"), key("page-down"));
    }

    #[test]
    fn case_tells_keys_apart() {
        let pressed = Key::from(KeyEvent::new(KeyCode::Char('H'), KeyModifiers::SHIFT));
        assert_eq!(pressed, key("H"));
        assert_ne!(pressed, key("h"));
    }

    #[test]
    fn a_misspelt_name_gets_a_suggestion() {
        assert!("escape".parse::<Key>().unwrap_err().contains("Did you mean \"esc\"?"));
    }
}
