//! Checks a file of documents against the built-in spec, and against the runtime's own rules.
//!
//! No fault quotes a value, which may be a secret; the runtime's rules name ids. Time is linear in
//! the size of the file.

mod json;
mod lines;
mod names;
mod runtime;
mod shapes;
mod traffic;
mod trees;

use std::collections::BTreeMap;

use gua_spec::{Schemas, Violation};
use json::Source;
use names::Kind;
pub use names::{SchemaName, UnknownSchema};
use serde::Serialize;
use serde_json::Value;
use traffic::Traffic;

use crate::reading::items;

/// The faults of one file that are listed. The rest are only counted.
pub const MAX_LISTED_FAULTS: usize = 200;

/// The rule of a fault which only says that something went unchecked.
const UNRECOGNISED: &str = "unrecognised";

/// One thing that is wrong with a document.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Fault {
    /// The line of the value, from 1; for a missing member, that of its object.
    pub line: usize,
    /// The JSON pointer from the document to the value.
    pub pointer: String,
    /// What is wrong with it.
    pub message: String,
    /// A keyword's place among the schemas, a rule's id, `json` for the syntax, `recording` for
    /// what a replay would not read, or `unrecognised`.
    pub rule: String,
}

impl Fault {
    /// Its line is found later, and only if it is listed.
    fn new(pointer: impl Into<String>, message: impl Into<String>, rule: &str) -> Self {
        Self { line: 0, pointer: pointer.into(), message: message.into(), rule: rule.to_owned() }
    }
}

/// The verdict on one file.
#[derive(Debug, Default, Serialize)]
pub struct Report {
    /// How many documents it holds, broken ones included.
    pub documents: usize,
    /// How many of them have a fault.
    pub invalid: usize,
    /// How many went unchecked, as it is not plain what they are.
    pub unrecognised: usize,
    /// How many were checked against each schema.
    pub schemas: BTreeMap<String, usize>,
    /// The first faults, by line.
    pub faults: Vec<Fault>,
    /// How many more there are.
    pub unlisted: usize,
}

/// Checks the JSON or JSON Lines in `text`. Without a `schema`, each document is checked as what it
/// plainly is, a reply as the answer to the request before it that has its `id`, and an array of
/// documents as a log.
pub fn validate(text: &str, schema: Option<&SchemaName>) -> Report {
    // Files that were joined keep their byte order marks.
    let text = text.replace("\n\u{feff}", "\n");
    let mut checker = Checker { schema, report: Report::default(), traffic: Traffic::default() };
    for source in json::documents(&text) {
        match source.parse() {
            Ok(log) if schema.is_none() && names::is_log(&log) => {
                for (index, (item, source)) in items(&log).iter().zip(source.items()).enumerate() {
                    checker.document(item, &source, &format!("/{index}"));
                }
            }
            Ok(document) => checker.document(&document, &source, ""),
            Err(fault) => {
                let listed = checker.report.count(vec![fault]);
                checker.report.faults.extend(listed);
            }
        }
    }
    checker.report
}

struct Checker<'a> {
    schema: Option<&'a SchemaName>,
    report: Report,
    traffic: Traffic,
}

impl Checker<'_> {
    /// Checks a document, which is at `pointer` if its log is an array.
    fn document(&mut self, document: &Value, source: &Source, pointer: &str) {
        let mut faults = match names::kind_of(document, self.schema) {
            Ok(kind) => {
                let (used, faults) = match kind {
                    Kind::Definition(name) => (name.to_owned(), check(name, document, "")),
                    Kind::Request(exchange) => {
                        self.traffic.request(exchange, document, source.text)
                    }
                    Kind::Reply(exchange) => self.traffic.reply(exchange, document),
                };
                *self.report.schemas.entry(used).or_default() += 1;
                faults
            }
            Err(candidates) => vec![unrecognised(&candidates)],
        };
        // Whoever names the envelope's schema has not asked about the result.
        faults
            .retain(|it| self.schema.is_none() || it.rule != UNRECOGNISED || it.pointer.is_empty());
        let mut listed = self.report.count(faults);
        lines::place(&mut listed, source);
        listed.iter_mut().for_each(|fault| fault.pointer.insert_str(0, pointer));
        self.report.faults.extend(listed);
    }
}

impl Report {
    /// Counts a document with these `faults`, and gives those that can still be listed.
    fn count(&mut self, mut faults: Vec<Fault>) -> Vec<Fault> {
        self.documents += 1;
        if faults.iter().any(|fault| fault.rule != UNRECOGNISED) {
            self.invalid += 1;
        } else if !faults.is_empty() {
            self.unrecognised += 1;
        }
        let room = MAX_LISTED_FAULTS - self.faults.len();
        self.unlisted += faults.len().saturating_sub(room);
        faults.truncate(room);
        faults
    }
}

fn unrecognised(candidates: &[&str]) -> Fault {
    let doubt = match candidates {
        [] => "is not plainly any of Gua's documents".to_owned(),
        _ => format!("could be {}", candidates.join(" or ")),
    };
    Fault::new("", format!("{doubt}; name its schema with --schema"), UNRECOGNISED)
}

/// Everything that is wrong with `value` as a `definition`. It stands at `pointer` in its document.
fn check(definition: &str, value: &Value, pointer: &str) -> Vec<Fault> {
    let validator = Schemas::embedded().validator(definition).expect("the name is the spec's");
    let as_fault = |Violation { pointer: inner, constraint, message }| Fault {
        line: 0,
        pointer: format!("{pointer}{inner}"),
        message,
        rule: constraint.to_string(),
    };
    let mut faults: Vec<_> = validator.violations(value).into_iter().map(as_fault).collect();
    faults.dedup();
    runtime::check(definition, value, pointer, &mut faults);
    faults
}
