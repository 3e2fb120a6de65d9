//! The Godot addon: its scripts, which are embedded, and its library, which lies beside the running
//! program.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::env::{self};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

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
            written += usize::from(update_file(&folder.join(name), content)?);
        }
        Ok(written)
    }
}

fn library_name() -> String {
    format!("{DLL_PREFIX}gua_godot{DLL_SUFFIX}")
}

/// Gives a file this content, and says whether it had to change.
///
/// The file is replaced in one step, so a crash leaves no half of it, and an open editor keeps the
/// library it mapped.
pub fn update_file(path: &Path, content: &[u8]) -> Result<bool, LaunchError> {
    if fs::read(path).is_ok_and(|old| old == content) {
        return Ok(false);
    }
    replace(path, content).trying_to("write", path)?;
    Ok(true)
}

fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // Unlike the default of `tempfile`, this gives a new file the permissions that the user
    // expects.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(content)?;
    if let Ok(old) = fs::metadata(path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(path)?;
    Ok(())
}
