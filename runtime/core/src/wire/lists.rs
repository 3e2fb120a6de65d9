//! Documents that end in long lists.
//!
//! A wire type owns its items, and thousands of those are slow to allocate and outgrow the
//! processor's caches. So the document is written with its lists empty, and each item is made,
//! written into its place and dropped in turn.

use serde::Serialize;

use super::to_json;

type Writer<'a> = dyn FnMut(&mut Vec<u8>) + 'a;

/// Parts the JSON of a document inside the last list that it has, which is empty.
pub(crate) fn split_last(json: &str) -> (&str, &str) {
    let (start, ending) = json.split_at(json.rfind(']').unwrap_or(json.len()));
    debug_assert!(start.ends_with('['), "the schema must put the lists last");
    (start, ending)
}

/// Writes the inside of a list.
pub(crate) fn of(mut items: impl Iterator<Item: Serialize>) -> impl FnMut(&mut Vec<u8>) {
    move |json| {
        for (index, item) in items.by_ref().enumerate() {
            json.extend((index > 0).then_some(b','));
            serde_json::to_writer(&mut *json, &item)
                .expect("the spec's types have only string keys");
        }
    }
}

/// The JSON of a document, with its last lists filled. No text may follow the first of them.
pub(crate) fn fill<const N: usize>(document: &impl Serialize, lists: [&mut Writer; N]) -> String {
    let outline = to_json(document);
    let (mut start, mut endings) = (outline.as_str(), [""; N]);
    for ending in endings.iter_mut().rev() {
        (start, *ending) = split_last(start);
    }
    let mut json = Vec::from(start);
    for (write, ending) in lists.into_iter().zip(endings) {
        write(&mut json);
        json.extend_from_slice(ending.as_bytes());
    }
    String::from_utf8(json).expect("JSON is UTF-8")
}
