//! Tests of one value, such as "below 10".

use std::collections::HashSet;

use gua_protocol::Comparison;
use serde_json::Value;

use super::wording::{MAX_QUOTED_BYTES, quote, unless_long};
use crate::logs::shorten;
use crate::wire::json_number;

/// Whether `actual` passes every test. The order of a set's elements does not count.
pub(super) fn holds(comparison: &Comparison, actual: &Value, is_set: bool) -> bool {
    let Comparison { equal_to, not_equal_to, below, at_most, above, at_least, contains } =
        comparison;
    let is = |wanted: &Value| match (wanted, actual) {
        (Value::Array(wanted), Value::Array(actual)) if is_set => is_same_set(wanted, actual),
        _ => is_same(wanted, actual),
    };
    let is_part = |part: &Value| match (part, actual) {
        (Value::String(part), Value::String(whole)) => whole.contains(part),
        (_, Value::Array(elements)) => has(elements, part),
        _ => false,
    };
    let is_within = |bound: &Option<f64>, test: fn(&f64, &f64) -> bool| {
        bound.is_none_or(|bound| actual.as_f64().is_some_and(|number| test(&number, &bound)))
    };
    equal_to.as_ref().is_none_or(is)
        && !not_equal_to.as_ref().is_some_and(is)
        && contains.as_ref().is_none_or(is_part)
        && is_within(below, f64::lt)
        && is_within(at_most, f64::le)
        && is_within(above, f64::gt)
        && is_within(at_least, f64::ge)
}

/// Reads on from "to", like `be above 0 and be below 10`.
pub(super) fn wanted(comparison: &Comparison) -> String {
    let Comparison { equal_to, not_equal_to, below, at_most, above, at_least, contains } =
        comparison;
    let bounds = [("above", above), ("at least", at_least), ("below", below), ("at most", at_most)];
    let bounds = bounds.iter().filter_map(|(how, bound)| Some(format!("be {how} {}", (**bound)?)));
    let values = [("be", equal_to), ("not be", not_equal_to), ("contain", contains)];
    let values = values
        .iter()
        .filter_map(|(how, it)| Some(format!("{how} {}", unless_long(it.as_ref()?.to_string()))));
    values.chain(bounds).collect::<Vec<_>>().join(" and ")
}

/// A value as an error gives it.
pub(super) fn show(value: &Value) -> String {
    match value {
        Value::String(text) => quote(text),
        other => shorten(&other.to_string(), MAX_QUOTED_BYTES),
    }
}

/// It runs in every frame, so it takes linear time, and stops at the first stranger.
fn is_same_set(wanted: &[Value], actual: &[Value]) -> bool {
    let member = |it: &Value| it.as_f64().map_or_else(|| it.clone(), json_number);
    let members: HashSet<_> = actual.iter().map(member).collect();
    let found: Option<HashSet<_>> = wanted.iter().map(|it| members.get(&member(it))).collect();
    found.is_some_and(|found| found.len() == members.len())
}

fn has(elements: &[Value], wanted: &Value) -> bool {
    elements.iter().any(|element| is_same(element, wanted))
}

fn is_same(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Number(left), Value::Number(right)) => left.as_f64() == right.as_f64(),
        (Value::Array(left), Value::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(a, b)| is_same(a, b))
        }
        _ => left == right,
    }
}
