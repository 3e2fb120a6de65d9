//! Which files of a folder are Gua's to remove: those that it wrote, as long as nobody has edited
//! them. The folder may hold its user's own files too, and copies of ours.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use gua_client::text::decode;
use serde::{Deserialize, Serialize};

/// A file that exists, but cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {}", .0.display())]
pub struct Unreadable(PathBuf, #[source] io::Error);

/// The checksum of each file that was written, by its path in the folder with forward slashes.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Ledger(BTreeMap<String, String>);

impl Ledger {
    /// The ledger of these paths and texts.
    pub fn of<'a>(files: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        Self(files.map(|(name, text)| (name.to_owned(), checksum(text))).collect())
    }

    /// Whether this is the text that was written under this name.
    pub fn has(&self, name: &str, text: &str) -> bool {
        self.0.get(name) == Some(&checksum(text))
    }

    /// Its files that `later` lacks, and that are still in `folder` as they were written.
    pub fn leftovers(&self, later: &Self, folder: &Path) -> Result<Vec<PathBuf>, Unreadable> {
        let mut leftovers = Vec::new();
        for name in self.0.keys().filter(|name| !later.0.contains_key(*name)) {
            let is_inside =
                Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
            let path = folder.join(name);
            if is_inside && read(&path)?.is_some_and(|text| self.has(name, &text)) {
                leftovers.push(path);
            }
        }
        Ok(leftovers)
    }
}

/// The file's text, if it exists. Git or an editor may have given it CRLF line ends or a byte order
/// mark, which is no edit.
pub fn read(path: &Path) -> Result<Option<String>, Unreadable> {
    match fs::read(path) {
        Ok(bytes) => {
            let text = decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes));
            Ok(Some(text.replace("\r\n", "\n")))
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Unreadable(path.to_owned(), error)),
    }
}

fn checksum(text: &str) -> String {
    format!("crc32:{:08x}", crc32fast::hash(text.as_bytes()))
}
