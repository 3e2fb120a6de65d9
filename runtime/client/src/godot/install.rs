//! Puts the addon in a project and enables it, as ticking the plugin in the editor would.

use std::path::{Path, PathBuf};

use super::addon::Addon;
use super::project::{Project, SETTINGS_FILE};
use super::settings::{Settings, quoted, strings_in};
use crate::artifacts::update_file;
use crate::launch::{IoContext, LaunchError};

const PLUGIN: &str = "res://addons/gua/plugin.cfg";
const AUTOLOAD_NAME: &str = "Gua";
const AUTOLOAD: &str = "*res://addons/gua/gua.gd";

/// What [`install`] did.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Installation {
    /// The addon's folder.
    pub addon: PathBuf,
    /// How many of its files were missing or differed.
    pub files_written: usize,
    /// Whether `project.godot` had to change.
    pub settings_changed: bool,
}

/// Installs or updates the addon. Doing it again changes nothing. `library` is by default beside
/// the running program.
pub fn install(project: &Path, library: Option<&Path>) -> Result<Installation, LaunchError> {
    let project = Project::open(project)?;
    // Replacing a link would cut the project off from the file that it shares.
    let path = dunce::canonicalize(project.folder.join(SETTINGS_FILE))
        .trying_to("open", &project.folder)?;
    let enabled = enable(project.settings(SETTINGS_FILE)?);
    let enabled =
        enabled.map_err(|reason| LaunchError::BadSettings { path: path.clone(), reason })?;

    // The settings come last, so that they never name files that are not there.
    let addon = project.folder.join("addons").join("gua");
    let files_written = Addon::find(library)?.unpack(&addon)?;
    let settings_changed =
        update_file(&path, enabled.text().as_bytes()).trying_to("write", &path)?;
    Ok(Installation { addon, files_written, settings_changed })
}

fn enable(mut settings: Settings) -> Result<Settings, String> {
    let mut plugins = strings_in(settings.get("editor_plugins", "enabled").unwrap_or_default());
    let was_enabled = plugins.iter().any(|plugin| plugin == PLUGIN);
    match settings.get("autoload", AUTOLOAD_NAME).and_then(|value| strings_in(value).pop()) {
        None => settings = settings.with("autoload", AUTOLOAD_NAME, &quoted(AUTOLOAD))?,
        // The editor may have replaced our path with its uid.
        Some(script) if script == AUTOLOAD || was_enabled => {}
        Some(script) => {
            return Err(format!(
                "the autoload {AUTOLOAD_NAME} is already {script}; rename or remove it"
            ));
        }
    }
    if was_enabled {
        return Ok(settings);
    }
    plugins.push(PLUGIN.to_owned());
    let items: Vec<_> = plugins.iter().map(|plugin| quoted(plugin)).collect();
    settings.with("editor_plugins", "enabled", &format!("PackedStringArray({})", items.join(", ")))
}
