//! Rebuilds the crate when a case or scene is added or changed.

fn main() {
    for folder in ["../cases", "../scenes"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
