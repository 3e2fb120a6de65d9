//! The artifact folder, which is the only place where the server writes.
//!
//! A name becomes one plain part of a path, and no link inside the folder is followed: the folder
//! may have come with a project that somebody else wrote.

use std::io;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use gua_client::artifacts::safe_name;

pub struct Folder(PathBuf);

impl Folder {
    /// Nothing is created until something is written.
    pub fn new(root: &Path) -> io::Result<Self> {
        path::absolute(root).map(Self)
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    /// The folder that has these names, each inside the one before.
    pub fn folder(&self, names: &[&str]) -> Result<PathBuf> {
        names.iter().try_fold(self.0.clone(), |path, name| unlinked(path.join(safe_name(name)?)))
    }

    /// A file in such a folder.
    pub fn file(&self, folders: &[&str], name: &str, extension: &str) -> Result<PathBuf> {
        unlinked(gua_client::artifacts::file_in(&self.folder(folders)?, name, extension)?)
    }
}

fn unlinked(path: PathBuf) -> Result<PathBuf> {
    ensure!(
        !path.is_symlink(),
        "{} is a symbolic link, which could lead out of the artifact folder",
        path.display()
    );
    Ok(path)
}
