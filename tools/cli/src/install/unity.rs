//! The Unity package: its embedded sources, the native libraries, and a `.meta` file for each.
//!
//! Scenes refer to a script by the GUID in its `.meta` file. Ours are a hash of the path, so they
//! are the same in every install and version, for as long as the file keeps its name.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, ensure};
use gua_client::artifacts::update_file;

use crate::ledger::{self, Ledger};

const NAME: &str = "com.gua.unity";
/// Unity ignores a file whose name begins with a dot.
const LEDGER: &str = ".gua-files.json";
/// Stands in for the ledger of a version that kept none: what it wrote, and later ones do not.
const BEFORE_THE_LEDGER: &str = r#"{ "Runtime/Tree/Words.cs": "crc32:2b909228" }"#;
const SOURCES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/unity_files.rs"));

struct Platform {
    /// Its folder, by .NET's name for it.
    folder: &'static str,
    /// Rust's names for its system and processor.
    host: (&'static str, &'static str),
    library: &'static str,
    /// Unity's names for the editor's system, the player's target and the processor.
    unity: (&'static str, &'static str, &'static str),
}

const PLATFORMS: [Platform; 3] = [
    Platform {
        folder: "linux-x64",
        host: ("linux", "x86_64"),
        library: "libgua_runtime.so",
        unity: ("Linux", "Linux64", "x86_64"),
    },
    Platform {
        folder: "win-x64",
        host: ("windows", "x86_64"),
        library: "gua_runtime.dll",
        unity: ("Windows", "Win64", "x86_64"),
    },
    Platform {
        folder: "osx-arm64",
        host: ("macos", "aarch64"),
        library: "libgua_runtime.dylib",
        unity: ("OSX", "OSXUniversal", "ARM64"),
    },
];

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Installation {
    pub package: PathBuf,
    pub files_written: usize,
    pub files_removed: usize,
}

/// Installs or updates the package as an embedded one, which Unity finds with no manifest entry.
pub fn install(project: &Path, libraries: Option<&Path>) -> anyhow::Result<Installation> {
    ensure!(
        project.join("Assets").is_dir() && project.join("ProjectSettings").is_dir(),
        "{} is not a Unity project: it needs the folders Assets and ProjectSettings",
        project.display()
    );
    let files = assemble(libraries)?;
    let package = project.join("Packages").join(NAME);
    let files_removed = remove_leftovers(&package, &files)?;
    let mut files_written = 0;
    for (name, content) in &files {
        let path = package.join(name);
        let changed = update_file(&path, content);
        files_written +=
            usize::from(changed.with_context(|| format!("cannot write {}", path.display()))?);
    }
    Ok(Installation { package, files_written, files_removed })
}

fn assemble(libraries: Option<&Path>) -> anyhow::Result<BTreeMap<String, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for (name, content) in SOURCES {
        add(&mut files, name, content.to_vec(), "");
        if let Some((folder, _)) = name.strip_suffix(".asmdef").and_then(|it| it.rsplit_once('/')) {
            add(&mut files, &format!("{folder}/csc.rsp"), b"-nullable:enable\n".to_vec(), "");
        }
    }
    for (platform, path) in find_libraries(libraries)? {
        let library = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let name = format!("Plugins/{}/{}", platform.folder, platform.library);
        add(&mut files, &name, library, &import_settings(platform));
    }
    Ok(files)
}

fn find_libraries(folder: Option<&Path>) -> anyhow::Result<Vec<(&'static Platform, PathBuf)>> {
    if let Some(folder) = folder {
        let all = PLATFORMS.iter().map(|it| (it, folder.join(it.folder).join(it.library)));
        let found: Vec<_> = all.filter(|(_, path)| path.is_file()).collect();
        ensure!(
            !found.is_empty(),
            "{} holds no library such as linux-x64/libgua_runtime.so",
            folder.display()
        );
        return Ok(found);
    }
    let platform = PLATFORMS.iter().find(|it| it.host == (OS, ARCH));
    let platform = platform.with_context(|| format!("Gua has no Unity library for {OS} {ARCH}"))?;
    let program = env::current_exe().and_then(fs::canonicalize)?;
    let path = program.with_file_name(format!("{DLL_PREFIX}gua_runtime{DLL_SUFFIX}"));
    ensure!(
        path.is_file(),
        "Gua's native library is not at {}. Copy it there from Gua's archive, or build it with \
         `cargo build --release -p gua-ffi`",
        path.display()
    );
    Ok(vec![(platform, path)])
}

/// Adds a file, with `.meta` files for it and its folders. Unity does not import `Samples~` itself.
fn add(files: &mut BTreeMap<String, Vec<u8>>, name: &str, content: Vec<u8>, settings: &str) {
    let folders = name.match_indices('/').map(|(end, _)| (&name[..end], "folderAsset: yes\n"));
    for (path, settings) in folders.chain([(name, settings)]) {
        if !path.ends_with('~') {
            let meta = format!("fileFormatVersion: 2\nguid: {:032x}\n{settings}", guid(path));
            files.insert(format!("{path}.meta"), meta.into_bytes());
        }
    }
    files.insert(name.to_owned(), content);
}

/// FNV-1a, of 128 bits.
fn guid(path: &str) -> u128 {
    format!("{NAME}/{path}")
        .bytes()
        .fold(0x6c62_272e_07bb_0142_62b8_2175_6295_c58d, |hash, byte| {
            (hash ^ u128::from(byte)).wrapping_mul((1 << 88) + 0x13b)
        })
}

/// The library is for one system's editor and player, and no other.
fn import_settings(platform: &Platform) -> String {
    let (system, target, cpu) = platform.unity;
    format!(
        "PluginImporter:
  serializedVersion: 2
  isPreloaded: 0
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: {cpu}
        DefaultValueInitialized: true
        OS: {system}
  - first:
      Standalone: {target}
    second:
      enabled: 1
      settings:
        CPU: {cpu}
"
    )
}

/// An earlier version's script would be compiled with this one's. The ledger lists only texts, so
/// other systems' libraries stay.
fn remove_leftovers(package: &Path, files: &BTreeMap<String, Vec<u8>>) -> anyhow::Result<usize> {
    let texts = files.iter().filter(|(name, _)| !name.starts_with("Plugins/"));
    let texts = texts.filter_map(|(name, content)| Some((&**name, str::from_utf8(content).ok()?)));
    let (ledger, ledger_path) = (Ledger::of(texts), package.join(LEDGER));
    let earlier = match ledger::load(&ledger_path)? {
        Some(earlier) => earlier,
        None => serde_json::from_str(BEFORE_THE_LEDGER)?,
    };
    let mut removed = 0;
    // A file comes before its `.meta`, which stays if the file does: scenes hold its GUID.
    for path in earlier.leftovers(&ledger, package)? {
        if !(path.extension().is_some_and(|it| it == "meta") && path.with_extension("").exists()) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
            removed += 1;
        }
    }
    ledger::save(&ledger, &ledger_path)?;
    Ok(removed)
}
