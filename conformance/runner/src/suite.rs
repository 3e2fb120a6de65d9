//! Loads cases and scenes, and refuses any that break their schemas or cite no rule.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use gua_spec::{Files, Schemas, Spec};
use include_dir::{Dir, DirEntry, include_dir};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::case::{Case, Level, Profile, Step, Subject};
use crate::messages;
use crate::needs::Needs;

static CASES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../cases");
static SCENES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../scenes");

static CASE_SCHEMA: LazyLock<Schemas> = LazyLock::new(|| {
    let mut files = Files::default();
    let schema = include_str!("../../case.schema.json");
    files.insert("schemas/case.schema.json", schema);
    Schemas::parse(&files).expect("the built-in case schema is sound")
});

/// A file of the suite that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {message}")]
pub struct SuiteError {
    file: String,
    message: String,
}

fn fault(file: impl Display, message: impl Display) -> SuiteError {
    SuiteError { file: file.to_string(), message: message.to_string() }
}

/// Parsed JSON files, by their path from the suite's folder.
type Documents = BTreeMap<String, Value>;

/// All the cases, in the order of their files.
#[derive(Debug)]
pub struct Suite {
    cases: Vec<Case>,
}

impl Suite {
    /// The suite that was built into this program.
    pub fn embedded() -> Result<Self, SuiteError> {
        let mut documents = Documents::new();
        embed("cases", &CASES, &mut documents)?;
        embed("scenes", &SCENES, &mut documents)?;
        Self::parse(&documents)
    }

    /// The suite in the `cases` and `scenes` folders of `root`.
    pub fn read(root: &Path) -> Result<Self, SuiteError> {
        let mut documents = Documents::new();
        read(root, "cases", &mut documents)?;
        if root.join("scenes").exists() {
            read(root, "scenes", &mut documents)?;
        }
        Self::parse(&documents)
    }

    /// Every case.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    fn parse(documents: &Documents) -> Result<Self, SuiteError> {
        let validator = CASE_SCHEMA.validator("CaseFile").expect("it is defined");
        let mut cases = Vec::new();
        let mut ids = BTreeSet::new();
        for (path, file) in documents.iter().filter(|(p, _)| p.starts_with("cases/")) {
            validator.check(file).map_err(|error| fault(path, error))?;
            for own in file["cases"].as_array().into_iter().flatten() {
                let members = [file, own].into_iter().filter_map(Value::as_object);
                let defaults_then_own = members.flatten().filter(|(key, _)| *key != "cases");
                let written: Map<_, _> =
                    defaults_then_own.map(|(key, value)| (key.clone(), value.clone())).collect();
                let case = parse_case(&written.into(), documents)
                    .map_err(|why| fault(path, format!("case {}: {why}", own["id"])))?;
                if !ids.insert(case.id.clone()) {
                    return Err(fault(path, format!("the id {} is taken", own["id"])));
                }
                cases.push(case);
            }
        }
        Ok(Self { cases })
    }
}

#[derive(Deserialize)]
struct WrittenCase {
    id: String,
    rule: String,
    tests: Subject,
    level: Level,
    #[serde(default)]
    slow: bool,
    #[serde(default)]
    profile: Profile,
    steps: Vec<Value>,
}

fn parse_case(written: &Value, documents: &Documents) -> Result<Case, String> {
    let case = WrittenCase::deserialize(written).map_err(|error| error.to_string())?;
    if Spec::embedded().rule(&case.rule).is_none() {
        return Err(format!("the spec has no rule `{}`", case.rule));
    }
    let scene = scene(&written["scene"], documents)?;
    let steps = case.steps.into_iter();
    let steps: Vec<_> = steps
        .map(|json| Step::deserialize(&json).map(|step| (step, json)))
        .collect::<Result<_, _>>()
        .map_err(|error| error.to_string())?;
    if let Some((_, json)) = steps.iter().find(|(step, _)| step.kind.expects_the_impossible()) {
        return Err(format!("an error has no result for `expect` to match, in {json}"));
    }
    let commands = steps.iter().filter_map(|(step, _)| step.kind.command());
    Ok(Case {
        id: case.id,
        rule: case.rule,
        tests: case.tests,
        level: case.level,
        slow: case.slow,
        profile: case.profile,
        needs: Needs::new(written, &scene, commands),
        scene,
        steps,
    })
}

fn scene(written: &Value, documents: &Documents) -> Result<Value, String> {
    let mut scene = match written {
        Value::Null => json!({ "widgets": [] }),
        Value::String(name) => documents
            .get(&format!("scenes/{name}.json"))
            .ok_or(format!("there is no scenes/{name}.json"))?
            .clone(),
        in_place => in_place.clone(),
    };
    if let Some(members) = scene.as_object_mut() {
        members.entry("sceneVersion").or_insert(1.into());
    }
    messages::validate("Scene", &scene).map_err(|error| format!("in its scene, {error}"))?;
    Ok(scene)
}

fn embed(prefix: &str, folder: &Dir<'_>, into: &mut Documents) -> Result<(), SuiteError> {
    folder.entries().iter().try_for_each(|entry| match entry {
        DirEntry::Dir(inner) => embed(prefix, inner, into),
        DirEntry::File(file) => {
            let path = format!("{prefix}/{}", file.path().display());
            insert(path, file.contents(), into)
        }
    })
}

fn read(root: &Path, folder: &str, into: &mut Documents) -> Result<(), SuiteError> {
    let unreadable = |error| fault(root.join(folder).display(), error);
    for entry in fs::read_dir(root.join(folder)).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            read(root, &path, into)?;
        } else {
            let bytes = fs::read(entry.path()).map_err(|error| fault(&path, error))?;
            insert(path, &bytes, into)?;
        }
    }
    Ok(())
}

fn insert(path: String, bytes: &[u8], into: &mut Documents) -> Result<(), SuiteError> {
    if path.ends_with(".json") {
        let document = parse_json(bytes).map_err(|error| fault(&path, error))?;
        into.insert(path, document);
    }
    Ok(())
}

/// Parses a JSON file, with or without a byte order mark.
pub(crate) fn parse_json(bytes: &[u8]) -> serde_json::Result<Value> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}
