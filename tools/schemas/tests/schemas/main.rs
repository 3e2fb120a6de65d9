//! The export, the diff and the validator, through the crate's public interface.

mod diff;
mod diff_tables;
mod export;
mod files;
mod validate;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use gua_schemas::validate::{Report, validate};
use gua_spec::Files;
use gua_spec::examples::{self, Examples};
use serde_json::Value;

static EXAMPLES: LazyLock<BTreeMap<String, Examples>> =
    LazyLock::new(|| examples::all(&Files::embedded()).unwrap());

fn example(definition: &str) -> Value {
    EXAMPLES[definition].valid[0].clone()
}

/// An empty name leaves the schema to be worked out.
fn report(schema: &str, text: &str) -> Report {
    validate(text, (!schema.is_empty()).then(|| schema.parse().unwrap()).as_ref())
}

/// Each fault's line, pointer and message.
fn faults(schema: &str, text: &str) -> Vec<String> {
    let faults = report(schema, text).faults.into_iter();
    faults.map(|it| format!("{}:{} {}", it.line, it.pointer, it.message)).collect()
}
