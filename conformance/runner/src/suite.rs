//! Loads cases and scenes, and refuses any that break their schemas or cite no rule.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use gua_spec::{Files, Schemas, Spec};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::case::{Case, Level, Profile, Step, Subject};
use crate::json::{items, parse_json};
use crate::needs::Needs;
use crate::spec::validate;

static CASES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../cases");
static SCENES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../scenes");

const CASE_SCHEMA_TEXT: &str = include_str!("../../case.schema.json");

static CASE_SCHEMA: LazyLock<Schemas> = LazyLock::new(|| {
    let mut files = Files::default();
    files.insert("schemas/case.schema.json", CASE_SCHEMA_TEXT);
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
        for (path, bytes) in built_in() {
            insert(path, bytes, &mut documents)?;
        }
        Self::parse(&documents)
    }

    /// The built-in cases and scenes, their schemas and the rules, each with its path in a folder
    /// that [`Suite::read`] accepts.
    pub fn embedded_files() -> Vec<(String, Vec<u8>)> {
        let spec = Files::embedded();
        let rules = spec.matching("rules", ".md");
        let texts = rules.chain(spec.matching("schemas", ".json"));
        let data = ["limits.json", "roles.json", "keys.json"];
        let texts = texts.chain(data.into_iter().flat_map(|name| spec.matching(name, name)));
        let texts = texts.chain([("case.schema.json", CASE_SCHEMA_TEXT)]);
        let texts = texts.map(|(path, text)| (path.to_owned(), text.as_bytes()));
        built_in().into_iter().chain(texts).map(|(path, bytes)| (path, bytes.into())).collect()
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
            for own in items(&file["cases"]) {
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
        if cases.is_empty() {
            return Err(fault("cases", "the folder has no case in a file named *.json"));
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
    let needs = Needs::new(written, &scene, commands);
    if let Some(name) = needs.misspelt() {
        return Err(format!("the spec has no capability, role or feature `{name}`"));
    }
    Ok(Case {
        id: case.id,
        rule: case.rule,
        tests: case.tests,
        level: case.level,
        slow: case.slow,
        profile: case.profile,
        needs,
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
    validate("Scene", &scene).map_err(|error| format!("in its scene, {error}"))?;
    Ok(scene)
}

/// The built-in cases and scenes, by path.
fn built_in() -> Vec<(String, &'static [u8])> {
    let (mut folders, mut files) = (vec![("cases", &CASES), ("scenes", &SCENES)], Vec::new());
    while let Some((root, folder)) = folders.pop() {
        folders.extend(folder.dirs().map(|inner| (root, inner)));
        let own = folder.files();
        files
            .extend(own.map(|file| (format!("{root}/{}", file.path().display()), file.contents())));
    }
    files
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
