//! Fits an export into a folder that may hold an earlier export, and its user's own files.
//!
//! The manifest has a checksum of each exported file. Only a file that still matches it is ever
//! replaced or removed, so nothing that a person wrote or edited is lost.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::json;

use super::{Export, MANIFEST};
use crate::ledger::{Ledger, Unreadable, read};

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
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
}

/// What brings a folder up to date.
#[derive(Debug)]
pub struct Update {
    /// The files of an earlier export that this one lacks.
    pub removals: Vec<PathBuf>,
    /// The files to write, in this order, so that an export that is cut short can be run again.
    pub writes: Vec<(PathBuf, String)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Manifest {
    exported_files: Ledger,
}

impl Export {
    /// Works out the update of `folder`, and changes nothing.
    pub fn update_of(&self, folder: &Path) -> Result<Update, Obstacle> {
        let manifest_path = folder.join(MANIFEST);
        let earlier = match read(&manifest_path)? {
            Some(text) => {
                serde_json::from_str::<Manifest>(&text)
                    .map_err(|_| Obstacle::Foreign(manifest_path.clone()))?
                    .exported_files
            }
            None => Ledger::default(),
        };
        let mut writes = Vec::new();
        for (name, text) in &self.files {
            let path = folder.join(name);
            match read(&path)? {
                Some(old) if old == *text => {}
                Some(old) if !earlier.has(name, &old) => return Err(Obstacle::Foreign(path)),
                _ => writes.push((path, text.clone())),
            }
        }
        let ledger = Ledger::of(self.files.iter().map(|(name, text)| (&**name, &**text)));
        let mut manifest = self.index.clone();
        manifest["exportedFiles"] = json!(ledger);
        writes.push((manifest_path, format!("{manifest:#}\n")));
        Ok(Update { removals: earlier.leftovers(&ledger, folder)?, writes })
    }
}
