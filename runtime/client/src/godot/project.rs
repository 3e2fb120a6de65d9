//! A Godot project's folder, and the settings that it holds.

use std::fs;
use std::path::{Path, PathBuf};

use super::settings::{Settings, strings_in};
use crate::launch::{IoContext, LaunchError};

pub(super) const SETTINGS_FILE: &str = "project.godot";
/// Where Godot keeps what it imported.
pub(super) const DATA_FOLDER: &str = ".godot";

pub(super) struct Project {
    /// Absolute, with no symbolic link in it.
    pub folder: PathBuf,
}

impl Project {
    pub fn open(path: &Path) -> Result<Self, LaunchError> {
        let folder =
            if path.ends_with(SETTINGS_FILE) { path.with_file_name(".") } else { path.to_owned() };
        let folder = dunce::canonicalize(folder).trying_to("open", path)?;
        if folder.join(SETTINGS_FILE).is_file() {
            Ok(Self { folder })
        } else {
            Err(LaunchError::NotAProject(folder))
        }
    }

    pub fn settings(&self, file: &str) -> Result<Settings, LaunchError> {
        let path = self.folder.join(file);
        let text = fs::read_to_string(&path).trying_to("read", &path)?;
        Settings::parse(text).map_err(|reason| LaunchError::BadSettings { path, reason })
    }

    /// A `res://` or `uid://` path. Godot does not look it up itself when it is given a script to
    /// run.
    pub fn main_scene(&self) -> Result<String, LaunchError> {
        self.application_setting("run/main_scene")?.ok_or(LaunchError::NoMainScene)
    }

    /// A script that Godot is given to run takes the place of the main loop, so the game would run
    /// without its own.
    pub fn check_main_loop(&self) -> Result<(), LaunchError> {
        let own = self.application_setting("run/main_loop_type")?.filter(|it| it != "SceneTree");
        own.map_or(Ok(()), |class| Err(LaunchError::OwnMainLoop(class)))
    }

    fn application_setting(&self, key: &str) -> Result<Option<String>, LaunchError> {
        for file in ["override.cfg", SETTINGS_FILE]
            .into_iter()
            .filter(|file| self.folder.join(file).is_file())
        {
            let settings = self.settings(file)?;
            let text = settings.get("application", key).and_then(|value| strings_in(value).pop());
            if let Some(text) = text.filter(|text| !text.is_empty()) {
                return Ok(Some(text));
            }
        }
        Ok(None)
    }
}
