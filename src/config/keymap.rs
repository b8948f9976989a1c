//! Which keys do what.

use super::{Action, Context, Key};

/// The keys of every action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(Vec<Vec<Key>>);

impl Default for Keymap {
    fn default() -> Self {
        let keys = |action: Action| action.default_keys().iter().filter_map(|name| name.parse().ok()).collect();
        Self(Action::all().map(keys).collect())
    }
}

impl Keymap {
    /// What the key does here.
    pub fn action(&self, context: Context, key: Key) -> Option<Action> {
        Action::all().find(|&action| action.contexts().contains(&context) && self.keys(action).contains(&key))
    }

    /// The action's keys, the main one first. There are none if the user has unbound it.
    pub fn keys(&self, action: Action) -> &[Key] {
        &self.0[action as usize]
    }

    pub(super) fn bind(&mut self, action: Action, keys: Vec<Key>) {
        self.0[action as usize] = keys;
    }

    /// A key of this action that another action also has, in a context where both work.
    pub(super) fn conflict(&self, action: Action) -> Option<(Key, Action)> {
        let intersects = |other: &Action| other.contexts().iter().any(|context| action.contexts().contains(context));
        Action::all().filter(|&other| other != action).filter(intersects).find_map(|other| {
            self.keys(action).iter().find(|key| self.keys(other).contains(key)).map(|&key| (key, other))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_keys_all_read_and_never_conflict() {
        let keymap = Keymap::default();
        for action in Action::all() {
            assert_eq!(keymap.keys(action).len(), action.default_keys().len(), "{action:?}");
            assert_eq!(keymap.conflict(action), None, "{action:?}");
        }
    }

    #[test]
    fn a_key_means_what_its_context_says() {
        let keymap = Keymap::default();
        let right = "right".parse().unwrap();
        assert_eq!(keymap.action(Context::Play, right), Some(Action::Right));
        assert_eq!(keymap.action(Context::Walk, right), Some(Action::Next));
    }
}
