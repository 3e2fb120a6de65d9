//! Shows other processes that a game is being started, so that `gua run game & gua tree` works.
//!
//! Each launch shares a lock on one file, which the system releases however the launch ends.

use std::fs::File;
use std::io;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use gua_protocol::RunningGame;

use super::{ANNOUNCEMENT_INTERVAL, DEFAULT_START_TIMEOUT};

const LOCK_FILE: &str = "launching";
/// A launcher that was started together with us needs a moment to take the lock.
const HEAD_START: Duration = Duration::from_millis(300);

/// The launch counts as underway until the file is dropped.
pub(super) fn begin(discovery: &Path) -> io::Result<File> {
    gua_discovery::create_directory(discovery)?;
    let lock =
        File::options().append(true).read(true).create(true).open(discovery.join(LOCK_FILE))?;
    lock.lock_shared()?;
    Ok(lock)
}

/// The running games. While one is being started, this waits until it is ready or has failed.
pub(crate) fn running_or_starting_games() -> io::Result<Vec<RunningGame>> {
    let lock = gua_discovery::directory()?.join(LOCK_FILE);
    let began = Instant::now();
    loop {
        let is_underway = File::open(&lock).is_ok_and(|lock| lock.try_lock().is_err());
        let games = gua_discovery::running_games()?;
        let patience = if is_underway { DEFAULT_START_TIMEOUT } else { HEAD_START };
        if !(is_underway || games.is_empty()) || began.elapsed() >= patience {
            return Ok(games);
        }
        thread::sleep(ANNOUNCEMENT_INTERVAL);
    }
}
