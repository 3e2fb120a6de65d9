//! From a key's name to the key and the character that it types.

use gua_protocol::{ActionError, Key, Modifier, Operation};

use super::ActionFailure;

pub(crate) fn key_press(name: &str, modifiers: u32) -> Result<Operation, ActionFailure> {
    let mut characters = name.chars();
    let character = characters.next().filter(|_| characters.next().is_none());
    let key = Key::spelled(name).ok_or_else(|| {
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
