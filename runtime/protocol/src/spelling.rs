//! The ways in which people name a key.

use crate::Key;

impl Key {
    /// The key with this name, in any case, or this alias; or that types this one character.
    pub fn spelled(name: &str) -> Option<Self> {
        let mut characters = name.chars();
        let character = characters.next().filter(|_| characters.next().is_none());
        Self::ALL.into_iter().find(|&key| match character {
            Some(character) => key.types(character),
            None => key.name().eq_ignore_ascii_case(name) || Self::from_alias(name) == Some(key),
        })
    }

    /// The keypad repeats characters of the main block, and is reached by name alone.
    fn types(self, character: char) -> bool {
        self.characters().is_some_and(|(plain, shifted)| {
            (plain != shifted || self == Self::Space) && [plain, shifted].contains(&character)
        })
    }
}
