//! Rebuilds the crate when a file is added to or changed in an embedded folder.

fn main() {
    for folder in ["schemas", "rules", "examples"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
