//! Why a game could not be started, or a project could not be prepared.

use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;
use std::{fmt, io};

/// Why a game could not be started, or a project could not be prepared. No message holds the token.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the variants and their fields are")]
pub enum LaunchError {
    #[error("could not {action} {}: {cause}", .path.display())]
    Io { action: &'static str, path: PathBuf, cause: io::Error },
    #[error("{} is not a Godot project: it has no project.godot", .0.display())]
    NotAProject(PathBuf),
    #[error("in {}, {reason}", .path.display())]
    BadSettings { path: PathBuf, reason: String },
    #[error("the project has no main scene; name a scene to run")]
    NoMainScene,
    #[error(
        "the project has a main loop of its own, {0}, which loading Gua from outside would replace\n\
         Add Gua with `gua install godot PROJECT`, then start it with \
         `gua run -- godot --path PROJECT`."
    )]
    OwnMainLoop(String),
    #[error("Godot was not found: set GODOT_EXECUTABLE, or put `godot` on the PATH")]
    NoGodot,
    #[error("Gua needs Godot 4.5 or later, but {} gives its version as {version:?}", .path.display())]
    OldGodot { path: PathBuf, version: String },
    #[error(
        "Gua's library for Godot is not at {}\n\
         It comes with `gua` in the release archive and with `make install`, but not with `cargo install`.\n\
         In a checkout of Gua, `cargo build --release -p gua-godot` builds it. Keep it beside `gua`.",
        .0.display()
    )]
    NoLibrary(PathBuf),
    #[error("Godot could not import the project{0}")]
    Import(Excerpt),
    #[error("a script of the game does not load{0}")]
    BrokenScript(Excerpt),
    #[error("the game ended before it was ready ({status}){output}")]
    Exited { status: ExitStatus, output: Excerpt },
    #[error("the game did not {missing} within {waited:?}{output}")]
    NotReady { missing: &'static str, waited: Duration, output: Excerpt },
    #[error("stopped before the game was ready")]
    Stopped,
}

/// Lines that a process wrote, shown indented below a message.
#[derive(Debug, Default)]
pub struct Excerpt(pub Vec<String>);

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|line| write!(f, "\n  {line}"))
    }
}

/// Adds what was being done, and to which file, to an I/O error.
pub(crate) trait IoContext<T> {
    fn trying_to(self, action: &'static str, path: impl AsRef<Path>) -> Result<T, LaunchError>;
}

impl<T, E: Into<io::Error>> IoContext<T> for Result<T, E> {
    fn trying_to(self, action: &'static str, path: impl AsRef<Path>) -> Result<T, LaunchError> {
        self.map_err(|cause| LaunchError::Io {
            action,
            path: path.as_ref().to_owned(),
            cause: cause.into(),
        })
    }
}
