//! A client's message, read only as far as its top-level members.

use std::collections::HashSet;
use std::fmt;

use gua_protocol::limits;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// The members stay unparsed, so that a bad field cannot cost the request its id.
pub(crate) struct Envelope<'a> {
    text: &'a str,
    members: Vec<(String, &'a RawValue)>,
}

impl<'a> Envelope<'a> {
    /// Text that is no JSON object has no members.
    pub fn open(text: &'a str) -> Self {
        let mut reader = serde_json::Deserializer::from_str(text);
        let members = reader.deserialize_map(Members).ok().filter(|_| reader.end().is_ok());
        Self { text, members: members.unwrap_or_default() }
    }

    /// Each name with its JSON, repeats included.
    pub fn members(&self) -> impl Iterator<Item = (&str, &str)> {
        self.members.iter().map(|(name, json)| (name.as_str(), json.get()))
    }

    /// The JSON of the first member with this name.
    pub fn member(&self, wanted: &str) -> Option<&str> {
        self.members().find_map(|(name, json)| (name == wanted).then_some(json))
    }

    /// The members that belong to the command.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.members().filter(|(name, _)| !matches!(*name, "id" | "type"))
    }

    pub fn repeats_a_name(&self) -> bool {
        let mut names = HashSet::new();
        !self.members().all(|(name, _)| names.insert(name))
    }

    /// serde_json has a limit too, but it is not ours and cannot be set.
    pub fn is_too_deep(&self) -> bool {
        let (mut depth, mut in_string, mut bytes) = (0_usize, false, self.text.bytes());
        while let Some(byte) = bytes.next() {
            match byte {
                b'"' => in_string = !in_string,
                b'\\' => drop(bytes.next()),
                b'[' | b'{' if !in_string => depth += 1,
                b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > limits::MAX_REQUEST_DEPTH {
                return true;
            }
        }
        false
    }
}

struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
