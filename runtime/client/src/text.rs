//! Text from outside: reads it from a user's file, and makes it safe to show. A player's name in a
//! label must not move the cursor or set the window's title.

use std::borrow::Cow;
use std::fmt::Write;

/// Why a file's bytes are not text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotText {
    /// This line has bytes that UTF-8 does not allow.
    #[error("line {0} is not UTF-8; save the file as UTF-8")]
    NotUtf8(usize),
    /// It starts as UTF-16, and is cut short or has half a character.
    #[error("it is damaged UTF-16")]
    DamagedUtf16,
    /// It starts with zero bytes.
    #[error("it is binary, UTF-32, or UTF-16 with no byte order mark; save it as UTF-8")]
    Binary,
}

/// The text of a file in UTF-8, or in UTF-16 as PowerShell writes it, without its byte order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>();
        text.ok().filter(|_| odd.is_empty()).map(Cow::Owned).ok_or(NotText::DamagedUtf16)
    };
    match bytes {
        [0, ..] | [_, 0, ..] | [0xff, 0xfe, 0, 0, ..] => Err(NotText::Binary),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            str::from_utf8(rest).map(Cow::from).map_err(|error| {
                NotText::NotUtf8(rest[..error.valid_up_to()].split(|&byte| byte == b'\n').count())
            })
        }
    }
}

/// Characters that a terminal obeys, or that reorder or break what follows them.
fn is_command(character: char) -> bool {
    let is_layout = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    (character.is_control() || is_layout) && !matches!(character, '\n' | '\t')
}

/// Spells out such characters as `\u001b`, and keeps line feeds and tabs. Given JSON, it gives
/// equal JSON.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return text.to_owned();
    }
    let mut safe = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        if is_command(character) {
            let _ = write!(safe, "\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    safe
}

/// The text on one line, as a printable JSON string.
pub fn quoted(text: &str) -> String {
    printable(&serde_json::Value::from(text).to_string())
}

/// The text as it is if it is one plain word, else [`quoted`].
pub fn word(text: &str) -> String {
    let is_plain =
        |character: char| !character.is_whitespace() && !is_command(character) && character != '"';
    if !text.is_empty() && text.chars().all(is_plain) { text.to_owned() } else { quoted(text) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn escape_sequences_are_spelled_out_and_other_text_is_kept() {
        assert_eq!(
            printable("\x1b]0;x\x07 \u{9b}2J\r\u{202e}"),
            r"\u001b]0;x\u0007 \u009b2J\u000d\u202e"
        );
        assert_eq!(printable("開始\t👨‍👩‍👧 e\u{301}\r\nend"), "開始\t👨‍👩‍👧 e\u{301}\nend");
    }

    #[test]
    fn a_file_is_read_in_any_encoding_that_it_declares_or_the_cause_is_named() {
        let units = || "\u{feff}開始 🎮".encode_utf16();
        let little: Vec<_> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = units().flat_map(u16::to_be_bytes).collect();
        for bytes in [&little, &big, "\u{feff}開始 🎮".as_bytes(), "開始 🎮".as_bytes()] {
            assert_eq!(decode(bytes).unwrap(), "開始 🎮");
        }
        assert_eq!(decode(&little[..little.len() - 1]), Err(NotText::DamagedUtf16));
        assert_eq!(decode(b"{\0}\0"), Err(NotText::Binary));
        assert_eq!(decode(b"one\ncaf\xe9"), Err(NotText::NotUtf8(2)));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn quoted_text_has_no_control_character_and_reads_back_as_json(text in "[\\x00-\\xff\u{2020}-\u{2070}]{0,32}") {
            let quoted = quoted(&text);
            prop_assert!(!quoted.contains(char::is_control));
            prop_assert_eq!(serde_json::from_str::<String>(&quoted).unwrap(), text);
        }
    }
}
