//! Where baselines and the evidence of failures are kept, in Gua's layout.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gua_protocol::ScreenshotComparison;
use serde::Serialize;
use walkdir::WalkDir;

use super::{BadImage, Picture, VisualError, read_png};
use crate::artifacts::{BadName, file_in, safe_name, write_atomically};

const MANIFEST: &str = "comparison.json";

/// The two folders of a comparison.
#[derive(Debug, Clone)]
pub struct Folders {
    /// Holds `NAME/VARIANT.png`.
    pub baselines: PathBuf,
    /// Gets `NAME/VARIANT/TIME/` for each failure.
    pub artifacts: PathBuf,
}

impl Folders {
    /// `baselines` and `visual` in one folder.
    pub fn under(root: impl AsRef<Path>) -> Self {
        Self { baselines: root.as_ref().join("baselines"), artifacts: root.as_ref().join("visual") }
    }

    pub(super) fn baseline(&self, name: &str, variant: &str) -> Result<PathBuf, BadName> {
        file_in(&self.baselines.join(safe_name(name)?), variant, "png")
    }
}

/// A PNG and its pixels.
pub(super) struct Image {
    pub png: Vec<u8>,
    pub picture: Picture,
}

impl Image {
    pub fn decode(png: Vec<u8>) -> Result<Self, BadImage> {
        Ok(Self { picture: Picture::decode(&png)?, png })
    }

    /// `None` if there is no such file.
    pub fn open(path: &Path) -> Result<Option<Self>, BadImage> {
        match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            file => Self::decode(read_png(file?)?).map(Some),
        }
    }
}

/// Writes a failure's files into a new folder, and names them in its manifest. That comes last, so
/// a folder that has one is whole.
pub(super) fn keep_failure(
    folders: &Folders,
    manifest: &mut ScreenshotComparison,
    actual: &[u8],
    expected: Option<&[u8]>,
    diff: &Picture,
) -> Result<(), VisualError> {
    let parent = folders.artifacts.join(safe_name(&manifest.name)?);
    let folder = new_folder_in(&parent.join(safe_name(&manifest.variant)?))?;
    let write = |name: &str, png: &[u8]| {
        write_atomically(&folder.join(name), png).map(|()| text_of(&folder.join(name)))
    };
    manifest.actual_path = Some(write("actual.png", actual)?);
    manifest.expected_path = expected.map(|png| write("expected.png", png)).transpose()?;
    manifest.diff_path = Some(write("diff.png", &diff.encode()?)?);
    manifest.artifact_directory = Some(text_of(&folder));
    manifest.comparison_path = Some(text_of(&folder.join(MANIFEST)));
    write(MANIFEST, &serde_json::to_vec_pretty(manifest).map_err(io::Error::from)?)?;
    Ok(())
}

/// Named by the time in milliseconds, or the first one after it that no other test has taken.
fn new_folder_in(parent: &Path) -> io::Result<PathBuf> {
    let mut time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    let mut create = || {
        fs::create_dir_all(parent)?;
        loop {
            let folder = parent.join(time.to_string());
            match fs::create_dir(&folder) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => time += 1,
                result => return result.map(|()| folder),
            }
        }
    };
    create().map_err(|cause| {
        io::Error::new(cause.kind(), format!("could not write in {}: {cause}", parent.display()))
    })
}

pub(super) fn text_of(path: &Path) -> String {
    path.display().to_string()
}

/// What failed comparisons have left behind.
#[derive(Debug, Serialize)]
pub struct Stored {
    /// The manifest of the last.
    pub latest: Option<ScreenshotComparison>,
    /// Every file, sorted.
    pub files: Vec<PathBuf>,
}

/// Lists the evidence of the failures of one name, or of all.
pub fn stored(folders: &Folders, name: Option<&str>) -> Result<Stored, VisualError> {
    let mut root = folders.artifacts.clone();
    root.extend(name.map(safe_name).transpose()?);
    let entries = WalkDir::new(root).sort_by_file_name().into_iter().flatten();
    let files = entries.filter(|it| it.file_type().is_file()).map(|it| it.into_path());
    let files: Vec<_> = files.collect();
    let manifests = files.iter().filter(|file| file.ends_with(MANIFEST));
    let latest = manifests.max_by_key(|file| file.metadata().and_then(|it| it.modified()).ok());
    let read = |path: &PathBuf| {
        let manifest = fs::read(path).and_then(|json| Ok(serde_json::from_slice(&json)?));
        manifest.map_err(|cause| VisualError::Manifest(path.clone(), cause))
    };
    Ok(Stored { latest: latest.map(read).transpose()?, files })
}
