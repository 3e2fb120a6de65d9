//! Godot's code for each key of the protocol.

use godot::global::{Key as Code, KeyLocation};
use godot::obj::EngineEnum;
use gua_host::protocol::Key;

pub fn engine_key(key: Key) -> (Code, KeyLocation) {
    let location = match key {
        Key::ShiftLeft | Key::ControlLeft | Key::AltLeft | Key::MetaLeft => KeyLocation::LEFT,
        Key::ShiftRight | Key::ControlRight | Key::AltRight | Key::MetaRight => KeyLocation::RIGHT,
        _ => KeyLocation::UNSPECIFIED,
    };
    (named(key).or_else(|| numbered(key)).or_else(|| printed(key)).unwrap_or(Code::NONE), location)
}

fn named(key: Key) -> Option<Code> {
    Some(match key {
        Key::ShiftLeft | Key::ShiftRight => Code::SHIFT,
        Key::ControlLeft | Key::ControlRight => Code::CTRL,
        Key::AltLeft | Key::AltRight => Code::ALT,
        Key::MetaLeft | Key::MetaRight => Code::META,
        Key::ArrowUp => Code::UP,
        Key::ArrowDown => Code::DOWN,
        Key::ArrowLeft => Code::LEFT,
        Key::ArrowRight => Code::RIGHT,
        Key::Home => Code::HOME,
        Key::End => Code::END,
        Key::PageUp => Code::PAGEUP,
        Key::PageDown => Code::PAGEDOWN,
        Key::Tab => Code::TAB,
        Key::Enter => Code::ENTER,
        Key::Escape => Code::ESCAPE,
        Key::Backspace => Code::BACKSPACE,
        Key::Insert => Code::INSERT,
        Key::Delete => Code::DELETE,
        Key::CapsLock => Code::CAPSLOCK,
        Key::NumLock => Code::NUMLOCK,
        Key::ScrollLock => Code::SCROLLLOCK,
        Key::PrintScreen => Code::PRINT,
        Key::Pause => Code::PAUSE,
        Key::ContextMenu => Code::MENU,
        Key::NumpadAdd => Code::KP_ADD,
        Key::NumpadSubtract => Code::KP_SUBTRACT,
        Key::NumpadMultiply => Code::KP_MULTIPLY,
        Key::NumpadDivide => Code::KP_DIVIDE,
        Key::NumpadDecimal => Code::KP_PERIOD,
        Key::NumpadEnter => Code::KP_ENTER,
        _ => return None,
    })
}

/// The function keys and the keypad's digits have codes that run in order.
fn numbered(key: Key) -> Option<Code> {
    [("F", Code::F1.ord() - 1), ("Numpad", Code::KP_0.ord())].into_iter().find_map(
        |(prefix, zero)| {
            Code::try_from_ord(zero + key.name().strip_prefix(prefix)?.parse::<i32>().ok()?)
        },
    )
}

/// The code of any other key is the character printed on it.
fn printed(key: Key) -> Option<Code> {
    Code::try_from_ord(key.characters()?.0.to_ascii_uppercase() as i32)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_key_has_a_code_of_its_own() {
        let codes: HashSet<_> =
            Key::ALL.into_iter().map(engine_key).filter(|&(code, _)| code != Code::NONE).collect();
        assert_eq!(codes.len(), Key::ALL.len());
    }

    #[test]
    fn codes_that_are_worked_out_are_godots() {
        let keys = [Key::KeyQ, Key::Digit7, Key::F24, Key::Numpad9, Key::Backquote, Key::Space];
        let codes = [Code::Q, Code::KEY_7, Code::F24, Code::KP_9, Code::QUOTELEFT, Code::SPACE];
        assert_eq!(keys.map(|key| engine_key(key).0), codes);
    }
}
