//! What installing the addon does to `project.godot`. The tests of `gua` have Godot run the result.

use std::fs;

use gua_client::godot::{Installation, install};
use gua_client::launch::LaunchError;
use tempfile::TempDir;

struct Project(TempDir);

impl Project {
    fn new(settings: &str) -> Self {
        let folder = TempDir::with_prefix("my game ").unwrap();
        fs::write(folder.path().join("project.godot"), settings).unwrap();
        fs::write(folder.path().join("library"), "machine code").unwrap();
        Self(folder)
    }

    fn install(&self) -> Result<Installation, LaunchError> {
        install(self.0.path(), Some(&self.0.path().join("library")))
    }

    fn settings(&self) -> String {
        fs::read_to_string(self.0.path().join("project.godot")).unwrap()
    }
}

#[test]
fn other_plugins_the_byte_order_mark_and_line_endings_are_kept() {
    let project = Project::new(
        "\u{feff}[autoload]\r\n\r\nMusic=\"*res://music.gd\"\r\n\r\n\
         [editor_plugins]\r\n\r\nenabled=PackedStringArray(\"res://addons/a (b)/plugin.cfg\")\r\n",
    );
    project.install().unwrap();
    assert_eq!(
        project.settings(),
        "\u{feff}[autoload]\r\n\r\nMusic=\"*res://music.gd\"\r\nGua=\"*res://addons/gua/gua.gd\"\r\n\r\n\
         [editor_plugins]\r\n\r\n\
         enabled=PackedStringArray(\"res://addons/a (b)/plugin.cfg\", \"res://addons/gua/plugin.cfg\")\r\n"
    );
}

#[test]
fn installing_again_writes_only_what_differs() {
    let project = Project::new("config_version=5");
    let first = project.install().unwrap();
    assert!(first.settings_changed && first.addon.join("plugin.cfg").is_file());
    let settings = project.settings();

    assert_eq!(
        project.install().unwrap(),
        Installation { files_written: 0, settings_changed: false, ..first.clone() }
    );
    fs::write(first.addon.join("gua.gd"), "an older version").unwrap();
    assert_eq!(
        project.install().unwrap(),
        Installation { files_written: 1, settings_changed: false, ..first }
    );
    assert_eq!(project.settings(), settings);
}

#[test]
fn settings_that_cannot_be_edited_safely_leave_the_project_untouched() {
    for (settings, cause) in [
        ("[autoload]\nGua=\"*res://guards.gd\"\n", "the autoload Gua is already *res://guards.gd"),
        ("[application]\n<<<<<<< HEAD\n", "line 2 is not a setting"),
    ] {
        let project = Project::new(settings);
        let error = project.install().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(project.settings(), settings);
        assert!(!project.0.path().join("addons").exists());
    }
}

#[cfg(unix)]
#[test]
fn a_linked_settings_file_stays_linked_and_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let project = Project::new("config_version=5\n");
    let [link, shared] = ["project.godot", "shared.godot"].map(|name| project.0.path().join(name));
    fs::rename(&link, &shared).unwrap();
    fs::set_permissions(&shared, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&shared, &link).unwrap();

    project.install().unwrap();
    assert!(link.is_symlink() && project.settings().contains("[editor_plugins]"));
    assert_eq!(fs::metadata(shared).unwrap().permissions().mode() & 0o777, 0o640);
}
