//! The files that tools leave behind: how a user's name for one becomes a file name that stays in
//! its folder, and a write that leaves either the old file or the whole new one.

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use tempfile::NamedTempFile;

use crate::text::quoted;

/// With an extension, this is within every file system's 255 bytes.
const LONGEST_NAME: usize = 200;
/// Windows opens a device for these, in any folder and with any extension.
const DEVICES: [&str; 4] = ["CON", "PRN", "AUX", "NUL"];
const NUMBERED_DEVICES: [&str; 2] = ["COM", "LPT"];
/// Where Unix names a process's open files. Replacing one would lose all that is written to it later.
const DESCRIPTORS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];

/// Why a name cannot be that of a file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what the variants are")]
pub enum BadName {
    #[error("{} cannot name a file: it needs one of A-Z, a-z, 0-9 or _", quoted(.0))]
    Empty(String),
    #[error("{} cannot name a file: Windows keeps it for a device", quoted(.0))]
    Device(String),
    #[error("a file's name may have {LONGEST_NAME} characters, and this one has {0}")]
    TooLong(usize),
}

/// Gua's rule: each run of characters outside `A-Za-z0-9._-` becomes a hyphen, and hyphens at
/// either end go. What is left is one plain file name on every system.
pub fn safe_name(name: &str) -> Result<String, BadName> {
    let is_unsafe = |it: char| !it.is_ascii_alphanumeric() && !matches!(it, '.' | '_' | '-');
    let parts: Vec<_> = name.split(is_unsafe).filter(|part| !part.is_empty()).collect();
    let safe = parts.join("-").trim_matches('-').to_owned();
    if safe.len() > LONGEST_NAME {
        Err(BadName::TooLong(safe.len()))
    } else if safe.chars().all(|it| matches!(it, '.' | '-')) {
        Err(BadName::Empty(name.to_owned()))
    } else if is_device(&safe) {
        Err(BadName::Device(name.to_owned()))
    } else {
        Ok(safe)
    }
}

/// The file of this name and extension, directly in `root`.
pub fn file_in(root: &Path, name: &str, extension: &str) -> Result<PathBuf, BadName> {
    Ok(root.join(format!("{}.{extension}", safe_name(name)?)))
}

/// Creates or replaces a user's file, and the folders that it needs. A link stays a link, and its
/// target is replaced. The error names the path.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let write = || {
        let Some(target) = replaceable(path) else { return fs::write(path, bytes) };
        let draft = draft_of(&target, bytes)?;
        draft.as_file().sync_data()?;
        Ok(draft.persist(target).map(drop)?)
    };
    write().map_err(|cause| {
        io::Error::new(cause.kind(), format!("could not write {}: {cause}", path.display()))
    })
}

/// The file that `path` leads to. None for what can only be written to: a device, a pipe, a file
/// that is named as an open descriptor, or a link to nothing.
fn replaceable(path: &Path) -> Option<PathBuf> {
    let is_special = path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
    if is_special || DESCRIPTORS.iter().any(|start| path.starts_with(start)) {
        None
    } else if path.is_symlink() {
        fs::canonicalize(path).ok()
    } else {
        Some(path.to_owned())
    }
}

/// Gives one of Gua's own files this content, and says whether it had to change.
///
/// It is replaced in one step, so an open editor keeps the library that it has mapped. A link in its
/// place is replaced too: it may have come with somebody else's project, and lead anywhere.
pub fn update_file(path: &Path, content: &[u8]) -> io::Result<bool> {
    if fs::read(path).is_ok_and(|old| old == content) {
        return Ok(false);
    }
    draft_of(path, content)?.persist(path)?;
    Ok(true)
}

/// A file beside `path` that is ready to take its place, with the permissions of any that is there.
fn draft_of(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let path = path::absolute(path)?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    // Not `tempfile_in`, whose files only their owner may read.
    let mut draft = tempfile::Builder::new().make_in(folder, |it| fs::File::create_new(it))?;
    if let Some(old) = path.symlink_metadata().ok().filter(fs::Metadata::is_file) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    Ok(draft)
}

fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_uppercase();
    let unnumbered = stem.strip_suffix(|it: char| it.is_ascii_digit());
    DEVICES.contains(&&*stem) || unnumbered.is_some_and(|it| NUMBERED_DEVICES.contains(&it))
}

#[cfg(test)]
mod tests {
    use std::path::Component;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_name_keeps_its_words_and_loses_its_separators() {
        assert_eq!(safe_name("  Main menu: v1.2_b! ").unwrap(), "Main-menu-v1.2_b");
        assert_eq!(safe_name("../../saves\\slot").unwrap(), "..-..-saves-slot");
        assert_eq!(safe_name("a - b").unwrap(), "a---b");
    }

    #[test]
    fn a_name_that_no_file_can_have_is_refused() {
        for name in ["", " ", ".", "..", "/../", "設定"] {
            assert_eq!(safe_name(name), Err(BadName::Empty(name.into())));
        }
        for name in ["nul", "Com1.old"] {
            assert_eq!(safe_name(name), Err(BadName::Device(name.into())));
        }
        assert_eq!(safe_name(&"a".repeat(201)), Err(BadName::TooLong(201)));
    }

    #[test]
    fn a_write_replaces_the_file_and_one_that_fails_leaves_nothing_behind() {
        let root = tempfile::tempdir().unwrap();
        let file = root.path().join("new folder/file.txt");
        write_atomically(&file, b"first").unwrap();
        write_atomically(&file, b"second").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"second");

        let error = write_atomically(file.parent().unwrap(), b"over a folder").unwrap_err();
        assert!(error.to_string().contains("new folder"), "{error}");
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_pipe_is_written_to_and_not_replaced() {
        let root = tempfile::tempdir().unwrap();
        let pipe = root.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let mut reader = fs::File::options().read(true).write(true).open(&pipe).unwrap();
        write_atomically(&pipe, b"sent").unwrap();

        assert!(!pipe.is_file());
        let mut received = [0; 4];
        io::Read::read_exact(&mut reader, &mut received).unwrap();
        assert_eq!(&received, b"sent");
    }

    #[cfg(unix)]
    #[test]
    fn a_file_that_is_named_by_its_descriptor_stays_open() {
        use std::os::fd::AsRawFd;

        let log = NamedTempFile::new().unwrap();
        let mut output = fs::File::options().append(true).open(log.path()).unwrap();
        write_atomically(format!("/dev/fd/{}", output.as_raw_fd()).as_ref(), b"report").unwrap();
        output.write_all(b", and more").unwrap();
        assert_eq!(fs::read_to_string(log.path()).unwrap(), "report, and more");
    }

    #[cfg(unix)]
    #[test]
    fn a_private_file_stays_private() {
        use std::os::unix::fs::PermissionsExt;

        let file = NamedTempFile::new().unwrap();
        write_atomically(file.path(), b"new").unwrap();
        assert_eq!(file.path().metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[cfg(unix)]
    #[test]
    fn a_users_link_is_written_through_and_one_among_our_own_files_is_not() {
        let root = tempfile::tempdir().unwrap();
        let (link, target) = (root.path().join("link"), root.path().join("target"));
        std::os::unix::fs::symlink("target", &link).unwrap();
        for content in ["made", "replaced"] {
            write_atomically(&link, content.as_bytes()).unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read_to_string(&target).unwrap(), content);
        }

        assert!(update_file(&link, b"ours").unwrap());
        assert_eq!([link, target].map(|it| fs::read_to_string(it).unwrap()), ["ours", "replaced"]);
    }

    #[cfg(unix)]
    #[test]
    fn one_of_our_own_files_takes_no_permissions_from_a_link() {
        use std::os::unix::fs::PermissionsExt;

        let root = tempfile::tempdir().unwrap();
        let [link, target, plain] = ["link", "target", "plain"].map(|it| root.path().join(it));
        fs::write(&target, "theirs").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o777)).unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        let [replaced, made] = [link, plain].map(|path| {
            update_file(&path, b"ours").unwrap();
            path.metadata().unwrap().permissions()
        });
        assert_eq!(replaced, made);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_safe_name_is_one_plain_part_of_a_path(name in "[./\\\\: \\x00aé-]{0,8}") {
            if let Ok(safe) = safe_name(&name) {
                let parts: Vec<_> = Path::new(&safe).components().collect();
                prop_assert_eq!(parts, [Component::Normal(safe.as_ref())]);
                prop_assert_eq!(safe_name(&safe).unwrap(), safe);
            }
        }
    }
}
