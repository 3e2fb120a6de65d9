// Generated from the spec by `make generate`. Do not edit.

//! The keys of a keyboard. Their aliases and the characters that they type are in
//! `keys.json`.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// A physical key, by its W3C code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum Key {
    /// `KeyA`.
    KeyA,
    /// `KeyB`.
    KeyB,
    /// `KeyC`.
    KeyC,
    /// `KeyD`.
    KeyD,
    /// `KeyE`.
    KeyE,
    /// `KeyF`.
    KeyF,
    /// `KeyG`.
    KeyG,
    /// `KeyH`.
    KeyH,
    /// `KeyI`.
    KeyI,
    /// `KeyJ`.
    KeyJ,
    /// `KeyK`.
    KeyK,
    /// `KeyL`.
    KeyL,
    /// `KeyM`.
    KeyM,
    /// `KeyN`.
    KeyN,
    /// `KeyO`.
    KeyO,
    /// `KeyP`.
    KeyP,
    /// `KeyQ`.
    KeyQ,
    /// `KeyR`.
    KeyR,
    /// `KeyS`.
    KeyS,
    /// `KeyT`.
    KeyT,
    /// `KeyU`.
    KeyU,
    /// `KeyV`.
    KeyV,
    /// `KeyW`.
    KeyW,
    /// `KeyX`.
    KeyX,
    /// `KeyY`.
    KeyY,
    /// `KeyZ`.
    KeyZ,
    /// `Digit0`.
    Digit0,
    /// `Digit1`.
    Digit1,
    /// `Digit2`.
    Digit2,
    /// `Digit3`.
    Digit3,
    /// `Digit4`.
    Digit4,
    /// `Digit5`.
    Digit5,
    /// `Digit6`.
    Digit6,
    /// `Digit7`.
    Digit7,
    /// `Digit8`.
    Digit8,
    /// `Digit9`.
    Digit9,
    /// `F1`.
    F1,
    /// `F2`.
    F2,
    /// `F3`.
    F3,
    /// `F4`.
    F4,
    /// `F5`.
    F5,
    /// `F6`.
    F6,
    /// `F7`.
    F7,
    /// `F8`.
    F8,
    /// `F9`.
    F9,
    /// `F10`.
    F10,
    /// `F11`.
    F11,
    /// `F12`.
    F12,
    /// `F13`.
    F13,
    /// `F14`.
    F14,
    /// `F15`.
    F15,
    /// `F16`.
    F16,
    /// `F17`.
    F17,
    /// `F18`.
    F18,
    /// `F19`.
    F19,
    /// `F20`.
    F20,
    /// `F21`.
    F21,
    /// `F22`.
    F22,
    /// `F23`.
    F23,
    /// `F24`.
    F24,
    /// `Numpad0`.
    Numpad0,
    /// `Numpad1`.
    Numpad1,
    /// `Numpad2`.
    Numpad2,
    /// `Numpad3`.
    Numpad3,
    /// `Numpad4`.
    Numpad4,
    /// `Numpad5`.
    Numpad5,
    /// `Numpad6`.
    Numpad6,
    /// `Numpad7`.
    Numpad7,
    /// `Numpad8`.
    Numpad8,
    /// `Numpad9`.
    Numpad9,
    /// `ShiftLeft`.
    ShiftLeft,
    /// `ShiftRight`.
    ShiftRight,
    /// `ControlLeft`.
    ControlLeft,
    /// `ControlRight`.
    ControlRight,
    /// `AltLeft`.
    AltLeft,
    /// `AltRight`.
    AltRight,
    /// `MetaLeft`.
    MetaLeft,
    /// `MetaRight`.
    MetaRight,
    /// `ArrowUp`.
    ArrowUp,
    /// `ArrowDown`.
    ArrowDown,
    /// `ArrowLeft`.
    ArrowLeft,
    /// `ArrowRight`.
    ArrowRight,
    /// `Home`.
    Home,
    /// `End`.
    End,
    /// `PageUp`.
    PageUp,
    /// `PageDown`.
    PageDown,
    /// `Space`.
    Space,
    /// `Tab`.
    Tab,
    /// `Enter`.
    Enter,
    /// `Escape`.
    Escape,
    /// `Backspace`.
    Backspace,
    /// `Insert`.
    Insert,
    /// `Delete`.
    Delete,
    /// `Backquote`.
    Backquote,
    /// `Minus`.
    Minus,
    /// `Equal`.
    Equal,
    /// `BracketLeft`.
    BracketLeft,
    /// `BracketRight`.
    BracketRight,
    /// `Backslash`.
    Backslash,
    /// `Semicolon`.
    Semicolon,
    /// `Quote`.
    Quote,
    /// `Comma`.
    Comma,
    /// `Period`.
    Period,
    /// `Slash`.
    Slash,
    /// `CapsLock`.
    CapsLock,
    /// `NumLock`.
    NumLock,
    /// `ScrollLock`.
    ScrollLock,
    /// `PrintScreen`.
    PrintScreen,
    /// `Pause`.
    Pause,
    /// `ContextMenu`.
    ContextMenu,
    /// `NumpadAdd`.
    NumpadAdd,
    /// `NumpadSubtract`.
    NumpadSubtract,
    /// `NumpadMultiply`.
    NumpadMultiply,
    /// `NumpadDivide`.
    NumpadDivide,
    /// `NumpadDecimal`.
    NumpadDecimal,
    /// `NumpadEnter`.
    NumpadEnter,
}

impl Key {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 116] = [
        Self::KeyA,
        Self::KeyB,
        Self::KeyC,
        Self::KeyD,
        Self::KeyE,
        Self::KeyF,
        Self::KeyG,
        Self::KeyH,
        Self::KeyI,
        Self::KeyJ,
        Self::KeyK,
        Self::KeyL,
        Self::KeyM,
        Self::KeyN,
        Self::KeyO,
        Self::KeyP,
        Self::KeyQ,
        Self::KeyR,
        Self::KeyS,
        Self::KeyT,
        Self::KeyU,
        Self::KeyV,
        Self::KeyW,
        Self::KeyX,
        Self::KeyY,
        Self::KeyZ,
        Self::Digit0,
        Self::Digit1,
        Self::Digit2,
        Self::Digit3,
        Self::Digit4,
        Self::Digit5,
        Self::Digit6,
        Self::Digit7,
        Self::Digit8,
        Self::Digit9,
        Self::F1,
        Self::F2,
        Self::F3,
        Self::F4,
        Self::F5,
        Self::F6,
        Self::F7,
        Self::F8,
        Self::F9,
        Self::F10,
        Self::F11,
        Self::F12,
        Self::F13,
        Self::F14,
        Self::F15,
        Self::F16,
        Self::F17,
        Self::F18,
        Self::F19,
        Self::F20,
        Self::F21,
        Self::F22,
        Self::F23,
        Self::F24,
        Self::Numpad0,
        Self::Numpad1,
        Self::Numpad2,
        Self::Numpad3,
        Self::Numpad4,
        Self::Numpad5,
        Self::Numpad6,
        Self::Numpad7,
        Self::Numpad8,
        Self::Numpad9,
        Self::ShiftLeft,
        Self::ShiftRight,
        Self::ControlLeft,
        Self::ControlRight,
        Self::AltLeft,
        Self::AltRight,
        Self::MetaLeft,
        Self::MetaRight,
        Self::ArrowUp,
        Self::ArrowDown,
        Self::ArrowLeft,
        Self::ArrowRight,
        Self::Home,
        Self::End,
        Self::PageUp,
        Self::PageDown,
        Self::Space,
        Self::Tab,
        Self::Enter,
        Self::Escape,
        Self::Backspace,
        Self::Insert,
        Self::Delete,
        Self::Backquote,
        Self::Minus,
        Self::Equal,
        Self::BracketLeft,
        Self::BracketRight,
        Self::Backslash,
        Self::Semicolon,
        Self::Quote,
        Self::Comma,
        Self::Period,
        Self::Slash,
        Self::CapsLock,
        Self::NumLock,
        Self::ScrollLock,
        Self::PrintScreen,
        Self::Pause,
        Self::ContextMenu,
        Self::NumpadAdd,
        Self::NumpadSubtract,
        Self::NumpadMultiply,
        Self::NumpadDivide,
        Self::NumpadDecimal,
        Self::NumpadEnter,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::KeyA => "KeyA",
            Self::KeyB => "KeyB",
            Self::KeyC => "KeyC",
            Self::KeyD => "KeyD",
            Self::KeyE => "KeyE",
            Self::KeyF => "KeyF",
            Self::KeyG => "KeyG",
            Self::KeyH => "KeyH",
            Self::KeyI => "KeyI",
            Self::KeyJ => "KeyJ",
            Self::KeyK => "KeyK",
            Self::KeyL => "KeyL",
            Self::KeyM => "KeyM",
            Self::KeyN => "KeyN",
            Self::KeyO => "KeyO",
            Self::KeyP => "KeyP",
            Self::KeyQ => "KeyQ",
            Self::KeyR => "KeyR",
            Self::KeyS => "KeyS",
            Self::KeyT => "KeyT",
            Self::KeyU => "KeyU",
            Self::KeyV => "KeyV",
            Self::KeyW => "KeyW",
            Self::KeyX => "KeyX",
            Self::KeyY => "KeyY",
            Self::KeyZ => "KeyZ",
            Self::Digit0 => "Digit0",
            Self::Digit1 => "Digit1",
            Self::Digit2 => "Digit2",
            Self::Digit3 => "Digit3",
            Self::Digit4 => "Digit4",
            Self::Digit5 => "Digit5",
            Self::Digit6 => "Digit6",
            Self::Digit7 => "Digit7",
            Self::Digit8 => "Digit8",
            Self::Digit9 => "Digit9",
            Self::F1 => "F1",
            Self::F2 => "F2",
            Self::F3 => "F3",
            Self::F4 => "F4",
            Self::F5 => "F5",
            Self::F6 => "F6",
            Self::F7 => "F7",
            Self::F8 => "F8",
            Self::F9 => "F9",
            Self::F10 => "F10",
            Self::F11 => "F11",
            Self::F12 => "F12",
            Self::F13 => "F13",
            Self::F14 => "F14",
            Self::F15 => "F15",
            Self::F16 => "F16",
            Self::F17 => "F17",
            Self::F18 => "F18",
            Self::F19 => "F19",
            Self::F20 => "F20",
            Self::F21 => "F21",
            Self::F22 => "F22",
            Self::F23 => "F23",
            Self::F24 => "F24",
            Self::Numpad0 => "Numpad0",
            Self::Numpad1 => "Numpad1",
            Self::Numpad2 => "Numpad2",
            Self::Numpad3 => "Numpad3",
            Self::Numpad4 => "Numpad4",
            Self::Numpad5 => "Numpad5",
            Self::Numpad6 => "Numpad6",
            Self::Numpad7 => "Numpad7",
            Self::Numpad8 => "Numpad8",
            Self::Numpad9 => "Numpad9",
            Self::ShiftLeft => "ShiftLeft",
            Self::ShiftRight => "ShiftRight",
            Self::ControlLeft => "ControlLeft",
            Self::ControlRight => "ControlRight",
            Self::AltLeft => "AltLeft",
            Self::AltRight => "AltRight",
            Self::MetaLeft => "MetaLeft",
            Self::MetaRight => "MetaRight",
            Self::ArrowUp => "ArrowUp",
            Self::ArrowDown => "ArrowDown",
            Self::ArrowLeft => "ArrowLeft",
            Self::ArrowRight => "ArrowRight",
            Self::Home => "Home",
            Self::End => "End",
            Self::PageUp => "PageUp",
            Self::PageDown => "PageDown",
            Self::Space => "Space",
            Self::Tab => "Tab",
            Self::Enter => "Enter",
            Self::Escape => "Escape",
            Self::Backspace => "Backspace",
            Self::Insert => "Insert",
            Self::Delete => "Delete",
            Self::Backquote => "Backquote",
            Self::Minus => "Minus",
            Self::Equal => "Equal",
            Self::BracketLeft => "BracketLeft",
            Self::BracketRight => "BracketRight",
            Self::Backslash => "Backslash",
            Self::Semicolon => "Semicolon",
            Self::Quote => "Quote",
            Self::Comma => "Comma",
            Self::Period => "Period",
            Self::Slash => "Slash",
            Self::CapsLock => "CapsLock",
            Self::NumLock => "NumLock",
            Self::ScrollLock => "ScrollLock",
            Self::PrintScreen => "PrintScreen",
            Self::Pause => "Pause",
            Self::ContextMenu => "ContextMenu",
            Self::NumpadAdd => "NumpadAdd",
            Self::NumpadSubtract => "NumpadSubtract",
            Self::NumpadMultiply => "NumpadMultiply",
            Self::NumpadDivide => "NumpadDivide",
            Self::NumpadDecimal => "NumpadDecimal",
            Self::NumpadEnter => "NumpadEnter",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"KeyA" => Some(Self::KeyA),
            b"KeyB" => Some(Self::KeyB),
            b"KeyC" => Some(Self::KeyC),
            b"KeyD" => Some(Self::KeyD),
            b"KeyE" => Some(Self::KeyE),
            b"KeyF" => Some(Self::KeyF),
            b"KeyG" => Some(Self::KeyG),
            b"KeyH" => Some(Self::KeyH),
            b"KeyI" => Some(Self::KeyI),
            b"KeyJ" => Some(Self::KeyJ),
            b"KeyK" => Some(Self::KeyK),
            b"KeyL" => Some(Self::KeyL),
            b"KeyM" => Some(Self::KeyM),
            b"KeyN" => Some(Self::KeyN),
            b"KeyO" => Some(Self::KeyO),
            b"KeyP" => Some(Self::KeyP),
            b"KeyQ" => Some(Self::KeyQ),
            b"KeyR" => Some(Self::KeyR),
            b"KeyS" => Some(Self::KeyS),
            b"KeyT" => Some(Self::KeyT),
            b"KeyU" => Some(Self::KeyU),
            b"KeyV" => Some(Self::KeyV),
            b"KeyW" => Some(Self::KeyW),
            b"KeyX" => Some(Self::KeyX),
            b"KeyY" => Some(Self::KeyY),
            b"KeyZ" => Some(Self::KeyZ),
            b"Digit0" => Some(Self::Digit0),
            b"Digit1" => Some(Self::Digit1),
            b"Digit2" => Some(Self::Digit2),
            b"Digit3" => Some(Self::Digit3),
            b"Digit4" => Some(Self::Digit4),
            b"Digit5" => Some(Self::Digit5),
            b"Digit6" => Some(Self::Digit6),
            b"Digit7" => Some(Self::Digit7),
            b"Digit8" => Some(Self::Digit8),
            b"Digit9" => Some(Self::Digit9),
            b"F1" => Some(Self::F1),
            b"F2" => Some(Self::F2),
            b"F3" => Some(Self::F3),
            b"F4" => Some(Self::F4),
            b"F5" => Some(Self::F5),
            b"F6" => Some(Self::F6),
            b"F7" => Some(Self::F7),
            b"F8" => Some(Self::F8),
            b"F9" => Some(Self::F9),
            b"F10" => Some(Self::F10),
            b"F11" => Some(Self::F11),
            b"F12" => Some(Self::F12),
            b"F13" => Some(Self::F13),
            b"F14" => Some(Self::F14),
            b"F15" => Some(Self::F15),
            b"F16" => Some(Self::F16),
            b"F17" => Some(Self::F17),
            b"F18" => Some(Self::F18),
            b"F19" => Some(Self::F19),
            b"F20" => Some(Self::F20),
            b"F21" => Some(Self::F21),
            b"F22" => Some(Self::F22),
            b"F23" => Some(Self::F23),
            b"F24" => Some(Self::F24),
            b"Numpad0" => Some(Self::Numpad0),
            b"Numpad1" => Some(Self::Numpad1),
            b"Numpad2" => Some(Self::Numpad2),
            b"Numpad3" => Some(Self::Numpad3),
            b"Numpad4" => Some(Self::Numpad4),
            b"Numpad5" => Some(Self::Numpad5),
            b"Numpad6" => Some(Self::Numpad6),
            b"Numpad7" => Some(Self::Numpad7),
            b"Numpad8" => Some(Self::Numpad8),
            b"Numpad9" => Some(Self::Numpad9),
            b"ShiftLeft" => Some(Self::ShiftLeft),
            b"ShiftRight" => Some(Self::ShiftRight),
            b"ControlLeft" => Some(Self::ControlLeft),
            b"ControlRight" => Some(Self::ControlRight),
            b"AltLeft" => Some(Self::AltLeft),
            b"AltRight" => Some(Self::AltRight),
            b"MetaLeft" => Some(Self::MetaLeft),
            b"MetaRight" => Some(Self::MetaRight),
            b"ArrowUp" => Some(Self::ArrowUp),
            b"ArrowDown" => Some(Self::ArrowDown),
            b"ArrowLeft" => Some(Self::ArrowLeft),
            b"ArrowRight" => Some(Self::ArrowRight),
            b"Home" => Some(Self::Home),
            b"End" => Some(Self::End),
            b"PageUp" => Some(Self::PageUp),
            b"PageDown" => Some(Self::PageDown),
            b"Space" => Some(Self::Space),
            b"Tab" => Some(Self::Tab),
            b"Enter" => Some(Self::Enter),
            b"Escape" => Some(Self::Escape),
            b"Backspace" => Some(Self::Backspace),
            b"Insert" => Some(Self::Insert),
            b"Delete" => Some(Self::Delete),
            b"Backquote" => Some(Self::Backquote),
            b"Minus" => Some(Self::Minus),
            b"Equal" => Some(Self::Equal),
            b"BracketLeft" => Some(Self::BracketLeft),
            b"BracketRight" => Some(Self::BracketRight),
            b"Backslash" => Some(Self::Backslash),
            b"Semicolon" => Some(Self::Semicolon),
            b"Quote" => Some(Self::Quote),
            b"Comma" => Some(Self::Comma),
            b"Period" => Some(Self::Period),
            b"Slash" => Some(Self::Slash),
            b"CapsLock" => Some(Self::CapsLock),
            b"NumLock" => Some(Self::NumLock),
            b"ScrollLock" => Some(Self::ScrollLock),
            b"PrintScreen" => Some(Self::PrintScreen),
            b"Pause" => Some(Self::Pause),
            b"ContextMenu" => Some(Self::ContextMenu),
            b"NumpadAdd" => Some(Self::NumpadAdd),
            b"NumpadSubtract" => Some(Self::NumpadSubtract),
            b"NumpadMultiply" => Some(Self::NumpadMultiply),
            b"NumpadDivide" => Some(Self::NumpadDivide),
            b"NumpadDecimal" => Some(Self::NumpadDecimal),
            b"NumpadEnter" => Some(Self::NumpadEnter),
            _ => None,
        }
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
