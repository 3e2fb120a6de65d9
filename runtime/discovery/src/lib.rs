//! How a running game tells this user's tools where it listens, and [keeps others out](gate).
//!
//! A game writes its URL into a file that only its user can read, and holds a lock on a second file
//! beside it. The system drops that lock however the game ends, so a crash leaves nothing that
//! looks alive. There are two files because a lock on Windows also keeps readers out.

pub mod gate;

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use gua_protocol::RunningGame;
use gua_protocol::environment;
use tempfile::NamedTempFile;

const URL_EXTENSION: &str = "json";
const LOCK_EXTENSION: &str = "lock";

/// The folder in which this user's games announce themselves.
pub fn directory() -> io::Result<PathBuf> {
    let named = std::env::var_os(environment::DISCOVERY_DIR).filter(|dir| !dir.is_empty());
    let own = || Some(dirs::cache_dir()?.join("gua").join("running"));
    named.map(PathBuf::from).or_else(own).ok_or_else(|| {
        let why = format!("this user has no cache folder; set {}", environment::DISCOVERY_DIR);
        io::Error::new(ErrorKind::NotFound, why)
    })
}

/// Makes that folder if it is missing, for this user alone.
pub fn create_directory(directory: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(directory)
}

/// 128 random bits, for the path of a URL.
pub fn new_token() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(io::Error::other)?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// This user's games that are listening, by process id.
pub fn running_games() -> io::Result<Vec<RunningGame>> {
    running_games_in(&directory()?)
}

/// The live games of one folder. What dead ones left there is removed.
pub fn running_games_in(directory: &Path) -> io::Result<Vec<RunningGame>> {
    let entries = match fs::read_dir(directory) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut games = Vec::new();
    for entry in entries {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == URL_EXTENSION) {
            games.extend(read_if_alive(&path));
        }
    }
    games.sort_by_key(|game| game.pid);
    Ok(games)
}

fn read_if_alive(path: &Path) -> Option<RunningGame> {
    let game = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
    let is_dead = File::open(path.with_extension(LOCK_EXTENSION)).ok()?.try_lock_shared().is_ok();
    if is_dead {
        remove(path);
    }
    (!is_dead).then_some(game)
}

/// Failure leaves a file that nobody takes for a live game, and the next reader tries again.
fn remove(path: &Path) {
    let _ = fs::remove_file(path);
    let _ = fs::remove_file(path.with_extension(LOCK_EXTENSION));
}

/// Lists this process as a running game until it is dropped.
#[derive(Debug)]
pub struct Announcement {
    path: PathBuf,
    _lock: File,
}

impl Announcement {
    /// The port tells apart the bridges of one process.
    pub fn new(directory: &Path, url: &str, port: u16) -> io::Result<Self> {
        create_directory(directory)?;
        running_games_in(directory)?;

        let pid = std::process::id();
        let path = directory.join(format!("{pid}-{port}.{URL_EXTENSION}"));
        let lock = File::create(path.with_extension(LOCK_EXTENSION))?;
        lock.try_lock()?;
        // A temporary file is private from the start, and appears under its name only when whole.
        let file = NamedTempFile::new_in(directory)?;
        serde_json::to_writer(&file, &RunningGame { url: url.to_owned(), pid })?;
        file.persist(&path)?;
        Ok(Self { path, _lock: lock })
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        remove(&self.path);
    }
}
