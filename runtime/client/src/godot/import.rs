//! Finds or makes an imported form of a project.
//!
//! An import writes `.import` and `.uid` files among the sources, and runs editor plugins that may
//! write more. So we never import the project itself: unless the editor has, we import a copy and
//! run that.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::engine::Engine;
use super::mirror::{self, Listing, Mirror};
use super::project::{DATA_FOLDER, Project};
use crate::launch::{Ending, LaunchError, Supervisor, move_user_folder};

/// Enough for a large project. It ends an editor plugin that hangs.
const IMPORT_TIMEOUT: Duration = Duration::from_secs(30 * 60);

/// The folder to run.
pub(super) fn imported(
    project: &Project,
    engine: &Engine,
    supervisor: &Supervisor,
    say: &mut dyn FnMut(&str),
) -> Result<PathBuf, LaunchError> {
    let listing = mirror::list(&project.folder)?;
    if editor_has_seen_everything(&listing) {
        return Ok(project.folder.clone());
    }
    let mut mirror = Mirror::open(&project.folder, supervisor.stopper, say)?;
    if !mirror.is_current(&listing, &engine.version) {
        say(&format!("Importing a copy of the project in {}", mirror.folder().display()));
        mirror.update(listing, supervisor.stopper)?;
        import(&mirror.folder(), engine, supervisor)?;
        mirror.mark_imported(&engine.version)?;
    }
    Ok(mirror.folder())
}

/// The editor rewrites `filesystem_cache<N>` after each scan, and `filesystem_update<N>` when it
/// saves a file.
fn editor_has_seen_everything(listing: &Listing) -> bool {
    let editor = Path::new(DATA_FOLDER).join("editor");
    let is_scan = |name: &Path| {
        name.strip_prefix(&editor)
            .is_ok_and(|name| name.to_string_lossy().starts_with("filesystem_"))
    };
    let newest = |wanted: &dyn Fn(&Path) -> bool| {
        listing.iter().filter(|(name, _)| wanted(name)).map(|(_, stamp)| stamp.modified).max()
    };
    newest(&is_scan) >= newest(&|name| !name.starts_with(DATA_FOLDER))
}

fn import(folder: &Path, engine: &Engine, supervisor: &Supervisor) -> Result<(), LaunchError> {
    // The first import of a project that has an extension crashes as it exits. Only a second
    // failure is a real one.
    let mut may_crash = true;
    loop {
        let mut command = engine.command(folder);
        command.args(["--headless", "--import"]);
        move_user_folder(&mut command, &supervisor.scratch.join("editor"))?;
        let process = supervisor.spawn(command, Box::new(|_| ()))?;
        match process.wait_for(IMPORT_TIMEOUT) {
            Some(Ending::Exited(status)) if status.success() => return Ok(()),
            Some(Ending::Exited(_)) if may_crash => may_crash = false,
            Some(Ending::Stopped) => return Err(LaunchError::Stopped),
            _ => return Err(LaunchError::Import(process.output.excerpt())),
        }
    }
}
