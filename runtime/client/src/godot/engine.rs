//! Finds the Godot executable, and checks that it is recent enough.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::launch::{IoContext, LaunchError};

/// The adapter needs `Logger`, and the launcher `--scene`.
const OLDEST: (u32, u32) = (4, 5);

pub(super) struct Engine {
    executable: PathBuf,
    /// As Godot prints it, such as `4.6.3.stable.official.35e80b3a8`.
    pub version: String,
}

impl Engine {
    pub fn find(named: Option<&Path>) -> Result<Self, LaunchError> {
        let executable = named
            .map(Path::to_owned)
            .or_else(|| {
                env::var_os("GODOT_EXECUTABLE").filter(|path| !path.is_empty()).map(PathBuf::from)
            })
            .or_else(|| ["godot", "godot4"].into_iter().find_map(|name| which::which(name).ok()))
            .ok_or(LaunchError::NoGodot)?;
        let output = Command::new(&executable)
            .arg("--version")
            .output()
            .trying_to("start Godot from", &executable)?;
        let version = String::from_utf8_lossy(&output.stdout)
            .trim()
            .lines()
            .last()
            .unwrap_or_default()
            .to_owned();
        if release(&version).is_none_or(|release| release < OLDEST) {
            return Err(LaunchError::OldGodot { path: executable, version });
        }
        Ok(Self { executable, version })
    }

    pub fn command(&self, project: &Path) -> Command {
        let mut command = Command::new(&self.executable);
        command.arg("--path").arg(project);
        command
    }
}

fn release(version: &str) -> Option<(u32, u32)> {
    let mut numbers = version.split('.').map(|part| part.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}
