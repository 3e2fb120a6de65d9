//! A private copy of a project in the user's cache, brought up to date file by file.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{env, io, thread};

use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};

use super::project::DATA_FOLDER;
use crate::artifacts::update_file;
use crate::launch::{IoContext, LaunchError, Stopper};

const RECORD_FILE: &str = "record.json";
const LOCK_INTERVAL: Duration = Duration::from_millis(20);

/// The files and folders of a project, by their paths within it. A folder comes before its content.
pub(super) type Listing = BTreeMap<PathBuf, Stamp>;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub modified: SystemTime,
    /// `None` for a folder.
    size: Option<u64>,
}

/// Lists a project, following links, without hidden folders such as `.git`.
pub(super) fn list(project: &Path) -> Result<Listing, LaunchError> {
    let wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let hidden = entry.depth() > 0 && name.starts_with('.') && name != DATA_FOLDER;
        entry.file_type().is_file() || (entry.file_type().is_dir() && !hidden)
    };
    let mut listing = Listing::new();
    // What cannot be listed, such as a dangling link, is of no use to Godot either.
    for entry in WalkDir::new(project).follow_links(true).into_iter().filter_entry(wanted).flatten()
    {
        let (Ok(name), Ok(metadata)) = (entry.path().strip_prefix(project), entry.metadata())
        else {
            continue;
        };
        let modified = metadata.modified().trying_to("read", entry.path())?.max(UNIX_EPOCH);
        // Godot cannot name a file that is not Unicode.
        if name.to_str().is_some() {
            listing.insert(
                name.to_owned(),
                Stamp { modified, size: metadata.is_file().then_some(metadata.len()) },
            );
        }
    }
    Ok(listing)
}

/// What the copy was made from.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    source: PathBuf,
    files: Listing,
    /// The version of Godot that imported these very files, if one did.
    imported_by: Option<String>,
}

/// While it is open, other launches of the same project wait.
pub(super) struct Mirror {
    home: PathBuf,
    record: Record,
    _lock: File,
}

impl Mirror {
    pub fn open(
        source: &Path,
        stopper: &Stopper,
        say: &mut dyn FnMut(&str),
    ) -> Result<Self, LaunchError> {
        let shelf = dirs::cache_dir().unwrap_or_else(env::temp_dir).join("gua").join("projects");
        remove_orphans(&shelf);
        let mut hasher = DefaultHasher::new();
        source.hash(&mut hasher);
        let home = shelf.join(format!("{:016x}", hasher.finish()));
        let lock = fs::create_dir_all(&home)
            .and_then(|()| File::create(home.join("lock")))
            .trying_to("create", &home)?;
        let take_lock = || match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(false),
            locked => locked.map(|()| true).trying_to("lock", &home),
        };
        if !take_lock()? {
            say("Waiting for another launch of this project to finish its import");
            // A wait inside the system's call could not be stopped.
            while !take_lock()? {
                stopper.check()?;
                thread::sleep(LOCK_INTERVAL);
            }
        }
        let record = read_record(&home)
            .unwrap_or_else(|| Record { source: source.to_owned(), ..Record::default() });
        Ok(Self { home, record, _lock: lock })
    }

    pub fn folder(&self) -> PathBuf {
        self.home.join("project")
    }

    pub fn is_current(&self, listing: &Listing, engine: &str) -> bool {
        let imported = self.record.imported_by.as_deref() == Some(engine)
            && self.folder().join(DATA_FOLDER).is_dir();
        imported && self.record.files == *listing
    }

    /// Copies what changed and removes what is gone. What an import added to the copy stays.
    pub fn update(&mut self, listing: Listing, stopper: &Stopper) -> Result<(), LaunchError> {
        let folder = self.folder();
        // With no record of its files, a copy that was cut short is made afresh the next time.
        let old = std::mem::take(&mut self.record.files);
        self.record.imported_by = None;
        self.save()?;
        if old.is_empty() {
            remove(&folder)?;
        }
        for (name, stamp) in &old {
            if listing.get(name).is_none_or(|new| new.size.is_some() != stamp.size.is_some()) {
                remove(&folder.join(name))?;
            }
        }
        for (name, stamp) in &listing {
            stopper.check()?;
            let (source, copy) = (self.record.source.join(name), folder.join(name));
            if old.get(name) != Some(stamp) || !copy.exists() {
                copy_entry(&source, &copy, stamp).trying_to("copy", &source)?;
            }
        }
        self.record.files = listing;
        self.save()
    }

    pub fn mark_imported(&mut self, engine: &str) -> Result<(), LaunchError> {
        self.record.imported_by = Some(engine.to_owned());
        self.save()
    }

    fn save(&self) -> Result<(), LaunchError> {
        let path = self.home.join(RECORD_FILE);
        let json = serde_json::to_vec(&self.record).trying_to("write", &path)?;
        update_file(&path, &json).map(drop).trying_to("write", &path)
    }
}

fn read_record(home: &Path) -> Option<Record> {
    serde_json::from_slice(&fs::read(home.join(RECORD_FILE)).ok()?).ok()
}

/// Removes the copies of projects that no longer exist. What cannot be removed now is tried again
/// the next time.
fn remove_orphans(shelf: &Path) {
    for home in fs::read_dir(shelf).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if read_record(&home).is_some_and(|record| !record.source.exists()) {
            let _ = fs::remove_dir_all(home);
        }
    }
}

fn remove(path: &Path) -> Result<(), LaunchError> {
    let Ok(metadata) = fs::symlink_metadata(path) else { return Ok(()) };
    if metadata.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }
        .trying_to("remove", path)
}

fn copy_entry(source: &Path, copy: &Path, stamp: &Stamp) -> io::Result<()> {
    if stamp.size.is_none() {
        return fs::create_dir_all(copy);
    }
    // A new file, because a game from an earlier launch may have the old one mapped. It is writable
    // whatever the source is, and keeps the source's time, by which Godot knows what it has already
    // imported.
    let _ = fs::remove_file(copy);
    let (mut reader, mut writer) = (File::open(source)?, File::create(copy)?);
    io::copy(&mut reader, &mut writer)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        const OWNER_WRITES: u32 = 0o200;
        writer.set_permissions(fs::Permissions::from_mode(
            reader.metadata()?.permissions().mode() | OWNER_WRITES,
        ))?;
    }
    writer.set_modified(stamp.modified)
}
