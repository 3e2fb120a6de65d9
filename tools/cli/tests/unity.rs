//! `gua install unity`. That the installed package compiles and works is `make conformance-unity`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

const PACKAGE: &str = "my game/Packages/com.gua.unity";

fn project() -> TempDir {
    let home = TempDir::new().unwrap();
    for folder in ["my game/Assets", "my game/ProjectSettings", "native/win-x64"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
    }
    fs::write(home.path().join("native/win-x64/gua_runtime.dll"), "library").unwrap();
    home
}

fn install(home: &Path, project: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_gua"))
        .current_dir(home)
        .args(["install", "unity", project, "--libraries", "native"])
        .output()
        .unwrap()
}

#[test]
fn every_asset_has_a_guid_of_its_own_that_never_changes() {
    let home = project();
    assert!(install(home.path(), "my game").status.success());
    let package = home.path().join(PACKAGE);
    let meta = |path: &Path| fs::read_to_string(format!("{}.meta", path.display())).unwrap();

    let mut guids = BTreeSet::new();
    for entry in walkdir::WalkDir::new(&package).min_depth(1) {
        let path = entry.unwrap().into_path();
        if path.extension().is_none_or(|it| it != "meta") && !path.ends_with("Samples~") {
            assert!(guids.insert(meta(&path).lines().nth(1).unwrap().to_owned()), "{path:?}");
        }
    }
    // Users' scenes hold this number.
    assert!(
        meta(&package.join("Runtime/Components/GuaId.cs"))
            .contains("guid: aa047dbd49f8eea344d8676e4d527e8b")
    );
    assert!(meta(&package.join("Plugins/win-x64/gua_runtime.dll")).contains("Standalone: Win64"));
    let manifest = fs::read_to_string(package.join("package.json")).unwrap();
    assert!(manifest.contains(concat!("\"version\": \"", env!("CARGO_PKG_VERSION"), "\"")));
}

#[test]
fn an_update_removes_old_scripts_and_otherwise_changes_nothing() {
    let home = project();
    install(home.path(), "my game");
    let old = home.path().join(PACKAGE).join("Runtime/Old.cs");
    fs::write(&old, "class Old {}").unwrap();

    assert!(install(home.path(), "my game").stdout.starts_with(b"Installed"));
    assert!(!old.exists());
    assert!(install(home.path(), "my game").stdout.starts_with(b"Gua is already up to date"));
}

#[test]
fn a_folder_that_is_no_unity_project_is_left_alone() {
    let home = project();
    let refused = install(home.path(), "native");
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("not a Unity project"));
    assert!(!home.path().join("native/Packages").exists());
}
