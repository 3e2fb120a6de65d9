//! The spec's files as text, wherever they came from.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

use crate::examples::GENERATED_FOLDER;
use crate::{Location, SpecError};

// Separate statics, so that a program which only validates links only the schemas.
static SCHEMAS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/schemas");
static RULES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rules");
static EXAMPLES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/examples");
static TABLES: [(&str, &str); 7] = [
    ("commands.json", include_str!("../commands.json")),
    ("compatibility.md", include_str!("../compatibility.md")),
    ("environment.json", include_str!("../environment.json")),
    ("keys.json", include_str!("../keys.json")),
    ("limits.json", include_str!("../limits.json")),
    ("roles.json", include_str!("../roles.json")),
    ("version.json", include_str!("../version.json")),
];

/// The text of a spec's files, by path from the spec's folder.
#[derive(Debug, Clone, Default)]
pub struct Files(BTreeMap<String, String>);

impl Files {
    /// The files that were built into this program.
    pub fn embedded() -> Self {
        let mut files = Self::embedded_schemas();
        files.insert_embedded("rules", &RULES);
        files.insert_embedded("examples", &EXAMPLES);
        for (path, text) in TABLES {
            files.insert(path, text);
        }
        files
    }

    pub(crate) fn embedded_schemas() -> Self {
        let mut files = Self::default();
        files.insert_embedded("schemas", &SCHEMAS);
        files
    }

    fn insert_embedded(&mut self, folder: &str, directory: &Dir<'_>) {
        for file in directory.files() {
            let path = format!("{folder}/{}", file.path().display()).replace('\\', "/");
            self.insert(&path, &String::from_utf8_lossy(file.contents()));
        }
        for inner in directory.dirs() {
            self.insert_embedded(folder, inner);
        }
    }

    /// Reads the spec in `root`.
    pub fn read(root: &Path) -> Result<Self, SpecError> {
        let mut files = Self::default();
        for prefix in ["", "schemas/", "rules/", "examples/", GENERATED_FOLDER] {
            let folder = root.join(prefix);
            if prefix.starts_with("examples/") && !folder.exists() {
                continue;
            }
            let unreadable = |error| Location::new(folder.display().to_string()).error(error);
            for entry in fs::read_dir(&folder).map_err(unreadable)? {
                let entry = entry.map_err(unreadable)?;
                let path = format!("{prefix}{}", entry.file_name().display());
                if path.ends_with(".json") || path.ends_with(".md") {
                    let text = fs::read_to_string(entry.path())
                        .map_err(|error| Location::new(&path).error(error))?;
                    files.insert(&path, &text);
                }
            }
        }
        Ok(files)
    }

    /// Adds or replaces a file. A byte order mark and CRLF line ends are dropped.
    pub fn insert(&mut self, path: &str, text: &str) {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        self.0.insert(path.to_owned(), text);
    }

    /// The path and text of each file whose path starts with `prefix` and ends with `suffix`.
    pub fn matching<'a>(
        &'a self,
        prefix: &'a str,
        suffix: &'a str,
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0
            .iter()
            .filter(move |(path, _)| path.starts_with(prefix) && path.ends_with(suffix))
            .map(|(path, text)| (path.as_str(), text.as_str()))
    }

    /// Parses one JSON file.
    pub fn json<T: DeserializeOwned>(&self, path: &str) -> Result<T, SpecError> {
        let file = Location::new(path);
        let text = self.0.get(path).ok_or_else(|| file.error("is missing"))?;
        serde_json::from_str(text).map_err(|error| file.error(error))
    }
}
