//! Splits a file into its documents, and parses each.

use std::{fmt, iter};

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::map::Entry;
use serde_json::{Map, Value};

use super::Fault;

/// The text of one document.
pub(super) struct Source<'a> {
    pub text: &'a str,
    /// The line of the file on which it starts.
    pub line: usize,
}

/// The documents of a file: one to a line, or else one after another however they are laid out.
pub(super) fn documents(text: &str) -> Box<dyn Iterator<Item = Source<'_>> + '_> {
    if is_json_lines(text) {
        let lines = lines(text).zip(1..).filter(|(text, _)| !text.trim_ascii().is_empty());
        return Box::new(lines.map(|(text, line)| Source { text, line }));
    }
    let (mut rest, mut line) = (text, 1);
    Box::new(iter::from_fn(move || {
        // After broken JSON there is no telling where the next document starts.
        let end = first_value_end(rest)?.unwrap_or(rest.len());
        let source = Source { text: &rest[..end], line };
        (rest, line) = (&rest[end..], line + source.text.matches('\n').count());
        Some(source)
    }))
}

/// Files that were joined keep their byte order marks.
fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().map(|line| line.trim_start_matches('\u{feff}'))
}

/// Where the first value of `text` ends, if it has one. This skips any depth without recursion.
fn first_value_end(text: &str) -> Option<serde_json::Result<usize>> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    Some(values.next()?.map(|_| values.byte_offset()))
}

/// A log may start in the middle of a line, so if the first is broken the last decides.
fn is_json_lines(text: &str) -> bool {
    let text = text.trim_ascii();
    let is_whole = |line: &str| serde_json::from_str::<IgnoredAny>(line).is_ok();
    let mut lines = lines(text);
    let (Some(first), Some(last)) = (lines.next(), lines.next_back()) else { return false };
    is_whole(first) || (last.starts_with('{') && is_whole(last) && !first.starts_with('['))
}

impl Source<'_> {
    pub fn parse(&self) -> Result<Value, Fault> {
        let Unambiguous(document) = serde_json::from_str(self.text).map_err(|error| {
            let whole = error.to_string();
            let cause = whole.rsplit_once(" at line ").map_or(&*whole, |(cause, _)| cause);
            let message = match cause {
                "recursion limit exceeded" => "is nested too deeply to be checked".to_owned(),
                _ if error.is_data() => cause.to_owned(),
                _ => format!("is not JSON: {cause} at column {}", error.column()),
            };
            Fault {
                line: self.line + error.line().saturating_sub(1),
                ..Fault::new("", message, "json")
            }
        })?;
        Ok(document)
    }
}

/// JSON in which no object repeats a name. Parsers disagree on which of the two counts.
struct Unambiguous(Value);

impl<'de> Deserialize<'de> for Unambiguous {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Builder).map(Self)
    }
}

struct Builder;

macro_rules! scalars {
    ($($method:ident($scalar:ty)),*) => {$(
        fn $method<E>(self, scalar: $scalar) -> Result<Value, E> {
            Ok(scalar.into())
        }
    )*};
}

impl<'de> Visitor<'de> for Builder {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON")
    }

    scalars!(visit_bool(bool), visit_str(&str), visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let items = iter::from_fn(|| items.next_element().transpose());
        items.map(|item| item.map(|Unambiguous(item)| item)).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        let mut object = Map::new();
        while let Some(name) = members.next_key::<String>()? {
            match object.entry(name) {
                Entry::Vacant(place) => place.insert(members.next_value::<Unambiguous>()?.0),
                Entry::Occupied(first) => {
                    let name = first.key();
                    return Err(A::Error::custom(format!("has `{name:.120}` twice in one object")));
                }
            };
        }
        Ok(object.into())
    }
}
