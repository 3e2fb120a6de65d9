//! Lists the files of the Unity package for embedding. The C# SDK's source joins them here, so the
//! repository holds it once.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// Each place in the repository, and where it goes in the package.
const PARTS: [(&str, &str); 6] = [
    ("sdk-csharp/unity/package", ""),
    ("sdk-csharp/Gua.Core", "Sdk/Gua.Core"),
    ("sdk-csharp/Gua.Runtime", "Sdk/Gua.Runtime"),
    ("conformance/fixtures/csharp/generated", "Samples~/Conformance/generated"),
    ("conformance/fixtures/csharp/States.cs", "Samples~/Conformance/States.cs"),
    ("LICENSE", "LICENSE.md"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let mut table = String::from("&[\n");
    for (source, place) in PARTS {
        let source = root.join(source);
        let entries = walkdir::WalkDir::new(&source).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|it| it.file_name() != "bin" && it.file_name() != "obj") {
            let entry = entry?;
            let path = entry.path();
            // Watching a project's own folder would rebuild after every `dotnet build`.
            if entry.depth() > 0 || !place.starts_with("Sdk") {
                println!("cargo::rerun-if-changed={}", path.display());
            }
            let is_project = path.extension().is_some_and(|it| it == "csproj");
            if entry.file_type().is_file() && !is_project {
                let inner = path.strip_prefix(&source)?.to_string_lossy().replace('\\', "/");
                let name = format!("{place}/{inner}");
                table += &format!("({:?}, include_bytes!({path:?})),\n", name.trim_matches('/'));
            }
        }
    }
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("unity_files.rs"), table + "]")?;
    Ok(())
}
