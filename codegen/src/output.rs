//! Generated files in memory, and how they reach a folder or are compared with it.
//!
//! The generator owns every folder below the root that it writes into: any other file there is
//! stale. Files in the root itself are left alone.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fmt, fs, io};

/// The first line of every generated file, in that language's comment.
pub const NOTICE: &str = "Generated from the spec by `make generate`. Do not edit.";

/// Godot writes one of these beside each script, and expects it to be kept.
const SIDECAR_SUFFIX: &str = ".uid";

/// Generated text by path, with forward slashes.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Output(BTreeMap<String, String>);

/// One difference between the output and a folder.
#[derive(Debug, PartialEq, Eq)]
pub enum Drift {
    /// The folder lacks this file.
    Missing(String),
    /// The folder's copy of this file has other content.
    Changed(String),
    /// The generator no longer makes this file.
    Stale(String),
}

impl fmt::Display for Drift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(path) => write!(f, "missing  {path}"),
            Self::Changed(path) => write!(f, "changed  {path}"),
            Self::Stale(path) => write!(f, "stale    {path}"),
        }
    }
}

impl Output {
    /// One file.
    pub fn of(path: impl Into<String>, text: String) -> Self {
        Self(BTreeMap::from([(path.into(), text)]))
    }

    /// Adds a file.
    pub fn add(&mut self, path: impl Into<String>, text: String) {
        self.0.insert(path.into(), text);
    }

    /// Adds every file of `other`.
    pub fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// The same files, inside `folder`.
    #[must_use]
    pub fn inside(self, folder: &str) -> Self {
        let files = self.0.into_iter();
        Self(files.map(|(path, text)| (format!("{folder}/{path}"), text)).collect())
    }

    /// The same files, with `notice` in place of the [`NOTICE`] that each starts with.
    pub(crate) fn with_notice(self, notice: &str) -> Self {
        let files = self.0.into_iter();
        Self(files.map(|(path, text)| (path, text.replacen(NOTICE, notice, 1))).collect())
    }

    /// The path and text of each file.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(path, text)| (&**path, &**text))
    }

    /// How the files under `root` differ from these.
    pub fn drift(&self, root: &Path) -> io::Result<Vec<Drift>> {
        let mut drift = Vec::new();
        for (path, text) in self.files() {
            match fs::read_to_string(root.join(path)) {
                Ok(found) if found.replace("\r\n", "\n") == text => {}
                Ok(_) => drift.push(Drift::Changed(path.to_owned())),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    drift.push(Drift::Missing(path.to_owned()));
                }
                Err(error) => return Err(error),
            }
        }
        drift.extend(self.stale(root)?.into_iter().map(Drift::Stale));
        Ok(drift)
    }

    /// Makes the files under `root` match, touching only those that differ, and lists them.
    pub fn write(&self, root: &Path) -> io::Result<Vec<Drift>> {
        for folder in self.folders().into_iter().chain([""]) {
            fs::create_dir_all(root.join(folder))?;
        }
        let drift = self.drift(root)?;
        for difference in &drift {
            match difference {
                Drift::Missing(path) | Drift::Changed(path) => {
                    fs::write(root.join(path), &self.0[path])?;
                }
                Drift::Stale(path) => fs::remove_file(root.join(path))?,
            }
        }
        Ok(drift)
    }

    fn folders(&self) -> BTreeSet<&str> {
        let parents = self.0.keys().filter_map(|path| path.rsplit_once('/'));
        parents.map(|(folder, _)| folder).collect()
    }

    fn stale(&self, root: &Path) -> io::Result<BTreeSet<String>> {
        let mut stale = BTreeSet::new();
        for folder in self.folders() {
            if !root.join(folder).exists() {
                continue;
            }
            for entry in fs::read_dir(root.join(folder))? {
                let entry = entry?;
                let path = format!("{folder}/{}", entry.file_name().display());
                let owner = path.strip_suffix(SIDECAR_SUFFIX).unwrap_or(&path);
                if entry.path().is_file() && !self.0.contains_key(owner) {
                    stale.insert(path);
                }
            }
        }
        Ok(stale)
    }
}
