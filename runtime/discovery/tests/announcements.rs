//! What an announcement leaves on disk, and who may read it.

use std::fs;

use gua_discovery::{Announcement, running_games_in};

const URL: &str = "ws://127.0.0.1:1/token";

#[test]
fn what_a_crashed_game_left_is_not_listed_and_is_removed() {
    let (live, crashed) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let _announcement = Announcement::new(live.path(), URL, 1).unwrap();
    // The same files with nobody holding the lock.
    for entry in fs::read_dir(live.path()).unwrap().map(Result::unwrap) {
        let content = fs::read(entry.path()).unwrap_or_default();
        fs::write(crashed.path().join(entry.file_name()), content).unwrap();
    }

    assert_eq!(running_games_in(live.path()).unwrap()[0].url, URL);
    assert_eq!(running_games_in(crashed.path()).unwrap(), []);
    assert_eq!(fs::read_dir(crashed.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn only_this_user_can_read_the_url() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let _announcement = Announcement::new(folder.path(), URL, 1).unwrap();
    let paths = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
    let holders = paths.filter(|path| fs::read_to_string(path).unwrap().contains(URL));
    let modes: Vec<_> =
        holders.map(|path| path.metadata().unwrap().permissions().mode() & 0o777).collect();
    assert_eq!(modes, [0o600]);
}
