//! The changes from one spec to another, judged as `spec/compatibility.md` says.
//!
//! A game reads requests and writes replies, so a schema is compared once for each side that reaches
//! it. Only descriptions and examples are passed over: whatever else differs is reported, if need be
//! as possibly breaking.

mod change;
mod forms;
mod keywords;
mod tables;
mod walk;

use std::collections::HashSet;
use std::path::Path;

pub use change::{Change, Side, Verdict};
use change::{Changes, Effect};
use gua_spec::{Files, Location, SchemaFile, Spec, SpecError, standalone};
use serde::Serialize;
use serde_json::Value;
use walk::Walk;

use crate::messages::{ERROR_REPLY, PUSH, REQUEST_HEADER, SUCCESS_REPLY, exchanges};
use crate::reading::{self, main_definition, members};

/// The definitions that no command names, and where they travel. The last two only list names, and
/// clients expect names that they do not know.
const UNNAMED: [(&str, Side); 6] = [
    (REQUEST_HEADER, Side::Request),
    (SUCCESS_REPLY, Side::Reply),
    (ERROR_REPLY, Side::Reply),
    (PUSH, Side::Reply),
    ("Capability", Side::Catalog),
    ("Refusal", Side::Catalog),
];

/// One of the two specs.
pub struct Edition {
    files: Files,
    spec: Spec,
}

impl Edition {
    /// Reads an export, or a folder like the repository's `spec`.
    pub fn load(folder: &Path) -> Result<Self, SpecError> {
        Self::parse(Files::read(folder)?)
    }

    /// Parses a spec from the text of its files.
    pub fn parse(files: Files) -> Result<Self, SpecError> {
        let spec = Spec::parse(&files)?;
        // Nothing that follows need doubt a reference, or the type of a keyword.
        forms::check(&spec)?;
        Ok(Self { files, spec })
    }
}

/// All the changes between two specs.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Diff {
    /// The old spec's version, if it states one.
    pub old_version: Option<String>,
    /// The new spec's.
    pub new_version: Option<String>,
    /// By side, and then with the worst first.
    pub changes: Vec<Change>,
}

impl Diff {
    /// Compares two specs.
    pub fn new(old: &Edition, new: &Edition) -> Self {
        let mut changes = Changes::default();
        let travelled = compare_messages(&old.spec, &new.spec, &mut changes);
        compare_documents(&old.spec, &new.spec, &travelled, &mut changes);
        compare_copies(old, new, &mut changes);
        tables::compare(old, new, &mut changes);
        Self {
            old_version: reading::version(&old.files).ok(),
            new_version: reading::version(&new.files).ok(),
            changes: changes.into_sorted(),
        }
    }

    /// How many changes have this verdict.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.changes.iter().filter(|change| change.verdict == verdict).count()
    }
}

type Pairs = HashSet<(Location, Location)>;

/// Compares what travels on the wire, and gives the pairs of places that this covered.
fn compare_messages(old: &Spec, new: &Spec, changes: &mut Changes) -> Pairs {
    let mut covered = Pairs::new();
    let mut compare = |side, command, before: &str, after: &str| {
        let mut walk = Walk::new(&old.schemas, &new.schemas, Pairs::new());
        walk.definitions(before, after);
        changes.add_all(side, command, walk.findings);
        covered.extend(walk.seen);
    };
    let (before, after) = (exchanges(old), exchanges(new));
    for before in &before {
        if let Some(after) = after.iter().find(|after| after.name == before.name) {
            compare(Side::Request, Some(&*before.name), before.fields, after.fields);
            compare(Side::Reply, Some(&before.name), &before.command.result, &after.command.result);
        }
    }
    for (definition, side) in UNNAMED {
        compare(side, None, definition, definition);
    }
    covered
}

/// Compares the names by which tools reach the schemas, and whatever never travels on the wire.
fn compare_documents(old: &Spec, new: &Spec, travelled: &Pairs, changes: &mut Changes) {
    let mut walk = Walk::new(&old.schemas, &new.schemas, travelled.clone());
    let file_of = |spec: &'_ Spec, name: &str| spec.schemas.locate(name).map(|at| at.file.clone());
    for file in old.schemas.files() {
        match new.schemas.files().iter().find(|it| it.name == file.name) {
            Some(after) => compare_files(file, after, &mut walk),
            None => walk.note(&file.location, Effect::BREAKING, "the file was removed"),
        }
        for (name, _) in file.definitions() {
            let at = file.location.join("$defs").join(name);
            match file_of(new, name) {
                None => walk.note(&at, Effect::BREAKING, "the definition was removed"),
                Some(other) if other != at.file => {
                    walk.note(&at, Effect::BREAKING, format!("the definition moved to {other}"));
                }
                Some(_) => {}
            }
            walk.definitions(name, name);
        }
    }
    for file in new.schemas.files() {
        for (name, _) in file.definitions().filter(|(name, _)| file_of(old, name).is_none()) {
            let at = file.location.join("$defs").join(name);
            walk.note(&at, Effect::ADDITIVE, "the definition was added");
        }
    }
    changes.add_all(Side::Document, None, walk.findings);
}

fn compare_files(old: &SchemaFile, new: &SchemaFile, walk: &mut Walk) {
    let at = &new.location;
    match (main_definition(old), main_definition(new)) {
        (Some(before), Some(after)) => walk.definitions(before, after),
        (Some(_), None) => walk.note(at, Effect::UNKNOWN, "the file lost its main definition"),
        (None, Some(_)) => walk.note(at, Effect::ADDITIVE, "the file gained a main definition"),
        (None, None) => {}
    }
    // An export gives an id to a file that has none.
    if old.json.get("$id").zip(new.json.get("$id")).is_some_and(|(before, after)| before != after) {
        walk.note(at, Effect::BREAKING, "`$id` changed");
    }
    let handled = ["$id", "$ref", "$defs", "title"];
    walk.add(at, keywords::unclassified(&old.json, &new.json, &handled));
}

/// An export's copy of a definition is not read, so an edit of the copy alone would go unseen.
fn compare_copies(old: &Edition, new: &Edition, changes: &mut Changes) {
    let as_written =
        |edition: &Edition, file: &str| edition.files.json(file).unwrap_or(Value::Null);
    for file in new.spec.schemas.files() {
        let (before, after) =
            (as_written(old, &file.location.file), as_written(new, &file.location.file));
        for (name, copy) in members(&after["$defs"]) {
            if let Some(original) = standalone::original_of(copy)
                && before["$defs"].get(name).is_some_and(|before| before != copy)
                && old.spec.schemas.definition(name) == new.spec.schemas.definition(name)
            {
                let what = format!("this copy changed, but not its original, {original}");
                let at = file.location.join("$defs").join(name);
                changes.add(Side::Document, Verdict::PossiblyBreaking, &at, what, None);
            }
        }
    }
}
