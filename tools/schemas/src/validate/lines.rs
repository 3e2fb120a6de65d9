//! Finds the line that a JSON pointer leads to.

use std::collections::HashMap;

use gua_spec::join_pointer;
use serde_json::value::RawValue;

use super::Fault;
use super::json::Source;

/// Gives each fault its line, and sorts them by it. However many there are, each part of the text
/// is read once for each level that it is nested.
pub(super) fn place(faults: &mut [Fault], source: &Source) {
    let mut found = vec![source.text; faults.len()];
    let pointers = faults.iter().map(|fault| fault.pointer.as_str());
    descend(source.text.trim_ascii_start(), pointers.enumerate().collect(), &mut found);

    let mut places: Vec<_> = found.into_iter().zip(faults.iter_mut()).collect();
    places.sort_by_key(|(value, _)| value.as_ptr());
    let mut line_of = source.line_finder();
    for (value, fault) in places {
        fault.line = line_of(value);
    }
    faults.sort_by_key(|fault| fault.line);
}

/// Notes in `found` the text of the deepest value on the path of each of the numbered `pointers`.
fn descend<'a>(value: &'a str, pointers: Vec<(usize, &str)>, found: &mut [&'a str]) {
    let mut by_step: HashMap<&str, Vec<_>> = HashMap::new();
    for (index, pointer) in pointers {
        found[index] = value;
        if let Some(rest) = pointer.strip_prefix('/') {
            let (step, rest) = pointer.split_at(1 + rest.find('/').unwrap_or(rest.len()));
            by_step.entry(step).or_default().push((index, rest));
        }
    }
    if by_step.is_empty() {
        return;
    }
    for (step, child) in children(value) {
        if let Some(pointers) = by_step.remove(step.as_str()) {
            descend(child.get(), pointers, found);
        }
    }
}

/// The members or items of `value`, each with its pointer from there.
fn children(value: &str) -> Vec<(String, &RawValue)> {
    if let Ok(members) = serde_json::from_str::<HashMap<String, &RawValue>>(value) {
        return members.into_iter().map(|(name, child)| (join_pointer("", name), child)).collect();
    }
    let items = serde_json::from_str::<Vec<&RawValue>>(value).unwrap_or_default();
    items.into_iter().enumerate().map(|(index, child)| (format!("/{index}"), child)).collect()
}
