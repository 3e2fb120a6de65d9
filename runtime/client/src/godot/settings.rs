//! Reads and edits `project.godot`, keeping every byte that an edit does not concern.
//!
//! It looks like an INI file, but a value may span lines, and a line of a string may look like a
//! section.

use std::ops::Range;

pub(super) struct Settings {
    text: String,
    items: Vec<Item>,
}

/// An assignment, or with no key a section's header.
struct Item {
    section: String,
    key: Option<String>,
    value: Range<usize>,
}

impl Settings {
    pub fn parse(text: String) -> Result<Self, String> {
        let mut items = Vec::new();
        let mut section = "";
        let mut at = 0;
        loop {
            let rest =
                text[at..].trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            at = text.len() - rest.len();
            let Some(line) = rest.lines().next() else { break };
            let fault = |what| format!("line {} {what}", text[..at].matches('\n').count() + 1);
            if line.starts_with(';') {
                at += line.len();
            } else if let Some(header) = line.strip_prefix('[') {
                section = header.split_once(']').ok_or_else(|| fault("has no closing bracket"))?.0;
                at += section.len() + "[]".len();
                items.push(Item { section: section.trim().to_owned(), key: None, value: at..at });
            } else {
                let (key, _) = line.split_once('=').ok_or_else(|| fault("is not a setting"))?;
                let value = rest[key.len() + 1..].trim_start_matches([' ', '\t']);
                let length =
                    value_length(value).ok_or_else(|| fault("has a value that never ends"))?;
                let start = text.len() - value.len();
                at = start + length;
                let key = Some(key.trim().trim_matches('"').to_owned());
                items.push(Item { section: section.trim().to_owned(), key, value: start..at });
            }
        }
        Ok(Self { text, items })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The value as it is written.
    pub fn get(&self, section: &str, key: &str) -> Option<&str> {
        self.find(section, key).map(|item| &self.text[item.value.clone()])
    }

    /// The keys of a section, in their order.
    pub fn keys(&self, section: &str) -> Vec<String> {
        let items = self.items.iter().filter(|item| item.section == section);
        items.filter_map(|item| item.key.clone()).collect()
    }

    /// Replaces a value, or adds it to the end of its section.
    pub fn with(&self, section: &str, key: &str, value: &str) -> Result<Self, String> {
        let newline = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut text = self.text.clone();
        if let Some(item) = self.find(section, key) {
            text.replace_range(item.value.clone(), value);
        } else if let Some(last) = self.items.iter().rfind(|item| item.section == section) {
            let line_end = text[last.value.end..]
                .find(['\r', '\n'])
                .map_or(text.len(), |at| last.value.end + at);
            let gap = if last.key.is_none() { newline } else { "" };
            text.insert_str(line_end, &format!("{gap}{newline}{key}={value}"));
        } else {
            let gap = if text.ends_with('\n') { "" } else { newline };
            text += &format!("{gap}{newline}[{section}]{newline}{newline}{key}={value}{newline}");
        }
        Self::parse(text)
    }

    /// As in Godot, the last of two assignments counts.
    fn find(&self, section: &str, key: &str) -> Option<&Item> {
        self.items.iter().rfind(|item| item.section == section && item.key.as_deref() == Some(key))
    }
}

/// A value ends with its line or at a comment, unless a string or bracket is open.
fn value_length(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let mut at = 0;
    while let Some(byte) = text.as_bytes().get(at) {
        match byte {
            b'"' => at += read_string(&text[at + 1..])?.1,
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.checked_sub(1)?,
            b'\n' | b';' if depth == 0 => break,
            b';' => at += text[at..].find('\n')?,
            _ => {}
        }
        at += 1;
    }
    (depth == 0).then(|| text[..at].trim_end().len())
}

/// Reads from after an opening quote: the content, and the bytes up to and with the closing quote.
fn read_string(text: &str) -> Option<(String, usize)> {
    let mut content = String::new();
    let mut characters = text.char_indices();
    loop {
        match characters.next()? {
            (at, '"') => return Some((content, at + 1)),
            // Godot escapes nothing but quotes and backslashes when it saves settings.
            (_, '\\') => content.push(characters.next()?.1),
            (_, character) => content.push(character),
        }
    }
}

/// The strings in a value: one for a string, and the items of an array.
pub(super) fn strings_in(mut value: &str) -> Vec<String> {
    let mut strings = Vec::new();
    while let Some((_, rest)) = value.split_once('"')
        && let Some((string, length)) = read_string(rest)
    {
        strings.push(string);
        value = &rest[length..];
    }
    strings
}

pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn parse(text: &str) -> Settings {
        Settings::parse(text.to_owned()).unwrap()
    }

    #[test]
    fn text_inside_a_string_is_neither_a_section_nor_a_setting() {
        let settings =
            parse("[a]\nabout=\"one \\\"\n[b]\nkey=1 ; (\"\nkey={\n\"}\": [2]\n} ; note\n");
        assert_eq!(settings.get("a", "key"), Some("{\n\"}\": [2]\n}"));
        assert_eq!(settings.get("b", "key"), None);
    }

    #[test]
    fn an_edit_keeps_the_byte_order_mark_comments_and_line_endings() {
        let settings = parse("\u{feff}; top\r\n[a]\r\n\r\nx = 1 ; why\r\n\r\n[b]\r\ny=2");
        let edited = settings
            .with("a", "x", "3")
            .and_then(|s| s.with("a", "z", "4"))
            .and_then(|s| s.with("c", "w", "5"));
        assert_eq!(
            edited.unwrap().text(),
            "\u{feff}; top\r\n[a]\r\n\r\nx = 3 ; why\r\nz=4\r\n\r\n[b]\r\ny=2\r\n\r\n[c]\r\n\r\nw=5\r\n"
        );
    }

    #[test]
    fn a_file_that_was_cut_short_is_refused_with_its_line() {
        let error = Settings::parse("[a]\n\nx=PackedStringArray(\"one\",".into()).err();
        assert_eq!(error.as_deref(), Some("line 3 has a value that never ends"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_string_reads_back_and_leaves_its_neighbours_alone(string in r#"[a-c\[\]"\\;=\n\r é(]{0,24}"#) {
            let edited = parse("[a]\nx=1\n[b]\ny=2\n").with("a", "s", &quoted(&string)).unwrap();
            prop_assert_eq!(strings_in(edited.get("a", "s").unwrap()), [string]);
            prop_assert_eq!((edited.get("a", "x"), edited.get("b", "y")), (Some("1"), Some("2")));
        }

        #[test]
        fn whatever_parses_can_be_edited(text in r#"(\[a\]|x=|[\[\]"\\;=\n\r é()]){0,16}"#) {
            if let Ok(settings) = Settings::parse(text) {
                let edited = settings.with("a", "x", "7").unwrap();
                prop_assert_eq!(edited.get("a", "x"), Some("7"));
            }
        }
    }
}
