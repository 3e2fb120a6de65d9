//! Makes a game's text safe to show. A player's name in a label must not move the cursor or set the
//! window's title.

use std::fmt::Write;

/// Characters that a terminal obeys, or that reorder or break what follows them.
fn is_command(character: char) -> bool {
    let is_layout = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    (character.is_control() || is_layout) && !matches!(character, '\n' | '\t')
}

/// Spells out such characters as `\u001b`, and keeps line feeds and tabs. Given JSON, it gives
/// equal JSON.
pub fn printable(text: &str) -> String {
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
