//! Lists the files of the Godot addon for embedding, without the libraries that a checkout may hold
//! in `bin/`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let addon =
        PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../sdk-gdscript/addons/gua");
    println!("cargo::rerun-if-changed={}", addon.display());

    let mut table = String::from("&[\n");
    for entry in walkdir::WalkDir::new(&addon).sort_by_file_name() {
        let entry = entry?;
        let is_library = entry.file_name().to_string_lossy().contains("gua_godot.");
        if entry.file_type().is_file() && !is_library {
            let name = entry.path().strip_prefix(&addon)?;
            table += &format!("({name:?}, include_bytes!({:?})),\n", entry.path());
        }
    }
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("addon_files.rs"), table + "]")?;
    Ok(())
}
