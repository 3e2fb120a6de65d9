//! Splits a file into its documents, and parses each.

use std::{fmt, iter};

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::map::Entry;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::Fault;

/// The text of one document.
pub(super) struct Source<'a> {
    pub text: &'a str,
    /// The line of the file on which it starts.
    pub line: usize,
}

/// The documents of a file, however they are laid out.
pub(super) fn documents(text: &str) -> Box<dyn Iterator<Item = Source<'_>> + '_> {
    if is_damaged_log(text) {
        let lines = text.lines().zip(1..).filter(|(text, _)| !text.trim_ascii().is_empty());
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

/// Where the first value of `text` ends, if it has one. This skips any depth without recursion.
fn first_value_end(text: &str) -> Option<serde_json::Result<usize>> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    Some(values.next()?.map(|_| values.byte_offset()))
}

/// Such a text is read by lines, so that a bad one costs only itself, even if it is the first.
fn is_damaged_log(text: &str) -> bool {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    if values.all(|value| value.is_ok()) {
        return false;
    }
    let is_whole = |line: &str| serde_json::from_str::<IgnoredAny>(line).is_ok();
    let lines = || text.lines().filter(|line| !line.trim_ascii().is_empty());
    let objects = lines().filter(|line| line.starts_with('{') && is_whole(line));
    lines().next().is_some_and(is_whole) || 2 * objects.count() >= lines().count()
}

impl Source<'_> {
    /// The text of each item, if this is an array.
    pub fn items(&self) -> impl Iterator<Item = Source<'_>> {
        let items = serde_json::from_str::<Vec<&RawValue>>(self.text).unwrap_or_default();
        let mut lines = self.line_finder();
        items.into_iter().map(move |item| Source { text: item.get(), line: lines(item.get()) })
    }

    /// Gives the line on which a part of the text starts. It must be asked in the text's order.
    pub fn line_finder(&self) -> impl FnMut(&str) -> usize {
        let (mut line, mut counted) = (self.line, 0);
        move |part| {
            let start = part.as_ptr().addr() - self.text.as_ptr().addr();
            line += self.text[counted..start].matches('\n').count();
            counted = start;
            line
        }
    }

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
