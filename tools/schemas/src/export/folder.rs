//! Fits an export into a folder that may hold an earlier export, and its user's own files.
//!
//! The manifest has a checksum of each exported file. Only a file that still matches it is ever
//! replaced or removed, so nothing that a person wrote or edited is lost.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;
use serde_json::json;

use super::{Export, MANIFEST};

/// Why an export cannot go into a folder.
#[derive(Debug, thiserror::Error)]
pub enum Obstacle {
    /// The user's file is where one of the export's belongs.
    #[error(
        "{} was not exported by Gua, or has been edited since. Move it, or choose another folder.",
        .0.display()
    )]
    Foreign(PathBuf),
    /// A file in that place cannot be read.
    #[error("cannot read {}", .0.display())]
    Unreadable(PathBuf, #[source] io::Error),
}

/// What brings a folder up to date.
#[derive(Debug, Default)]
pub struct Update {
    /// The files of an earlier export that this one lacks.
    pub removals: Vec<PathBuf>,
    /// The files to write, in this order, so that an export that is cut short can be run again.
    pub writes: Vec<(PathBuf, String)>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Manifest {
    exported_files: BTreeMap<String, String>,
}

impl Export {
    /// Works out the update of `folder`, and changes nothing.
    pub fn update_of(&self, folder: &Path) -> Result<Update, Obstacle> {
        let manifest_path = folder.join(MANIFEST);
        let earlier = match read(&manifest_path)? {
            Some(text) => serde_json::from_str::<Manifest>(&text)
                .map_err(|_| Obstacle::Foreign(manifest_path.clone()))?,
            None => Manifest::default(),
        };
        let is_as_exported =
            |name: &str, text: &str| earlier.exported_files.get(name) == Some(&checksum(text));

        let mut update = Update::default();
        for name in earlier.exported_files.keys().filter(|name| !self.files.contains_key(*name)) {
            let is_inside =
                Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
            let path = folder.join(name);
            if is_inside && read(&path)?.is_some_and(|text| is_as_exported(name, &text)) {
                update.removals.push(path);
            }
        }
        let mut manifest = self.index.clone();
        for (name, text) in &self.files {
            manifest["exportedFiles"][name] = json!(checksum(text));
            let path = folder.join(name);
            match read(&path)? {
                Some(old) if old == *text => {}
                Some(old) if !is_as_exported(name, &old) => return Err(Obstacle::Foreign(path)),
                _ => update.writes.push((path, text.clone())),
            }
        }
        update.writes.push((manifest_path, format!("{manifest:#}\n")));
        Ok(update)
    }
}

/// The file's text, if it exists. Git may have given it CRLF line ends, which is no edit.
fn read(path: &Path) -> Result<Option<String>, Obstacle> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Obstacle::Unreadable(path.to_owned(), error)),
    }
}

fn checksum(text: &str) -> String {
    format!("crc32:{:08x}", crc32fast::hash(text.as_bytes()))
}
