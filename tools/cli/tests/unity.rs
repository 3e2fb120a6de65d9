//! `gua install unity`. That the installed package compiles and works is `make conformance-unity`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const PACKAGE: &str = "my game/Packages/com.gua.unity";
const LEDGER: &str = ".gua-files.json";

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
        let is_ignored = path.ends_with("Samples~") || path.ends_with(LEDGER);
        if path.extension().is_none_or(|it| it != "meta") && !is_ignored {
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
fn an_update_keeps_the_users_files() {
    let home = project();
    install(home.path(), "my game");
    let own = ["Runtime/Mine.cs", "Runtime/Mine.cs.meta", "Mine.asmdef", "Runtime/Tree/Words.cs"];
    let own = own.map(|name| home.path().join(PACKAGE).join(name));
    for path in &own {
        fs::write(path, "mine").unwrap();
    }

    assert!(install(home.path(), "my game").stdout.starts_with(b"Gua is already up to date"));
    assert!(own.iter().all(|path| path.exists()));
}

#[test]
fn an_update_removes_what_an_earlier_version_wrote_unless_it_was_edited() {
    let home = project();
    install(home.path(), "my game");
    let package = home.path().join(PACKAGE);
    let mut ledger: Value =
        serde_json::from_slice(&fs::read(package.join(LEDGER)).unwrap()).unwrap();
    for name in ["Old.cs", "Old.cs.meta", "Edited.cs", "Edited.cs.meta"] {
        fs::copy(package.join("README.md"), package.join(name)).unwrap();
        ledger[name] = ledger["README.md"].clone();
    }
    fs::write(package.join(LEDGER), format!("\u{feff}{ledger}\r\n")).unwrap();
    fs::write(package.join("Edited.cs"), "mine now").unwrap();
    let native = home.path().join("native");
    fs::rename(native.join("win-x64"), native.join("linux-x64")).unwrap();
    fs::write(native.join("linux-x64/libgua_runtime.so"), "library").unwrap();

    assert!(install(home.path(), "my game").status.success());
    for (name, stays) in
        [("Old.cs", false), ("Edited.cs", true), ("Plugins/win-x64/gua_runtime.dll", true)]
    {
        assert_eq!(package.join(name).exists(), stays, "{name}");
        assert_eq!(package.join(format!("{name}.meta")).exists(), stays, "{name}.meta");
    }
}

#[test]
fn an_install_from_before_the_ledger_loses_the_script_that_would_clash() {
    let home = project();
    install(home.path(), "my game");
    let package = home.path().join(PACKAGE);
    let (words, own) = (package.join("Runtime/Tree/Words.cs"), package.join("Runtime/Mine.cs"));
    fs::remove_file(package.join(LEDGER)).unwrap();
    fs::write(&words, include_str!("unity-words.txt")).unwrap();
    fs::write(&own, "mine").unwrap();

    assert!(install(home.path(), "my game").stdout.starts_with(b"Installed"));
    assert!(!words.exists() && own.exists());
}

#[test]
fn a_folder_that_is_no_unity_project_is_left_alone() {
    let home = project();
    let refused = install(home.path(), "native");
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("not a Unity project"));
    assert!(!home.path().join("native/Packages").exists());
}
