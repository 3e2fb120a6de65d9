//! From a key's name to the key and the character that it types.

use gua_protocol::{ActionError, Key, Modifier, Operation};

use super::ActionFailure;

pub(crate) fn key_press(name: &str, modifiers: u32) -> Result<Operation, ActionFailure> {
    let mut characters = name.chars();
    let character = characters.next().filter(|_| characters.next().is_none());
    let key = Key::ALL.iter().copied().find(|&key| match character {
        Some(character) => types(key, character),
        None => is_named(key, name),
    });
    let key = key.ok_or_else(|| {
        let reason = "no key has that name; names are like Enter, Escape, ArrowUp, F5 and a";
        ActionFailure::new(ActionError::InvalidValue, reason)
    })?;

    let shift = Modifier::Shift.code().cast_unsigned();
    let text = key.characters().and_then(|(plain, shifted)| match modifiers {
        0 => character.or(Some(plain)),
        held if held == shift => Some(shifted),
        _ => None,
    });
    Ok(Operation::PressKey { key, modifiers, text: text.map(String::from).unwrap_or_default() })
}

fn is_named(key: Key, name: &str) -> bool {
    key.name().eq_ignore_ascii_case(name) || Key::from_alias(name) == Some(key)
}

/// The keypad repeats characters of the main block, and is reached by name alone.
fn types(key: Key, character: char) -> bool {
    key.characters().is_some_and(|(plain, shifted)| {
        (plain != shifted || key == Key::Space) && [plain, shifted].contains(&character)
    })
}
