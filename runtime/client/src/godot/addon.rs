//! The Godot addon: its scripts, which are embedded, and its library, which lies beside the running
//! program.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::artifacts::update_file;
use crate::launch::{IoContext, LaunchError};

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/addon_files.rs"));

pub(super) struct Addon {
    library: PathBuf,
}

impl Addon {
    pub fn find(named: Option<&Path>) -> Result<Self, LaunchError> {
        let library = match named {
            Some(library) => library.to_owned(),
            None => env::current_exe()
                .and_then(dunce::canonicalize)
                .trying_to("find", "this program")?
                .with_file_name(library_name()),
        };
        if library.is_file() { Ok(Self { library }) } else { Err(LaunchError::NoLibrary(library)) }
    }

    /// Writes the files that are missing from `folder` or differ, and counts them.
    pub fn unpack(&self, folder: &Path) -> Result<usize, LaunchError> {
        let library = fs::read(&self.library).trying_to("read", &self.library)?;
        let library_path = format!("bin/{}", library_name());
        let mut written = 0;
        for (name, content) in [(library_path.as_str(), library.as_slice())].iter().chain(FILES) {
            let path = folder.join(name);
            written += usize::from(update_file(&path, content).trying_to("write", &path)?);
        }
        Ok(written)
    }
}

fn library_name() -> String {
    format!("{DLL_PREFIX}gua_godot{DLL_SUFFIX}")
}
