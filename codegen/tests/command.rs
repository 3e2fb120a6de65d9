//! The `gua-codegen` command, run on a copy of the files that it reads.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const SCRIPTS: &str = "sdk-gdscript/addons/gua/generated";

struct Checkout(TempDir);

impl Checkout {
    fn with_sources_of(root: &Path) -> Self {
        let checkout = Self(TempDir::with_prefix("gua checkout ").unwrap());
        for folder in ["spec", "codegen/tests/awkward", "runtime/ffi/src"] {
            let entries = WalkDir::new(root.join(folder)).into_iter();
            for entry in entries.filter_entry(|entry| entry.file_name() != "generated") {
                let source = entry.unwrap().into_path();
                let copy = checkout.0.path().join(source.strip_prefix(root).unwrap());
                match source.is_dir() {
                    true => fs::create_dir_all(copy).unwrap(),
                    false => drop(fs::copy(source, copy).unwrap()),
                }
            }
        }
        checkout
    }

    fn generated() -> Self {
        let checkout = Self::with_sources_of(Path::new(ROOT));
        assert_eq!(checkout.run(&[]).0, Some(0));
        checkout
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn edit(&self, file: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.path(file)).unwrap();
        assert!(text.contains(from));
        fs::write(self.path(file), text.replace(from, to)).unwrap();
    }

    /// The exit status, and all that was printed.
    fn run(&self, arguments: &[&str]) -> (Option<i32>, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gua-codegen"));
        let run = command.args(arguments).arg(self.0.path()).output().unwrap();
        (run.status.code(), String::from_utf8([run.stdout, run.stderr].concat()).unwrap())
    }
}

#[test]
fn output_is_the_same_in_another_process_and_folder() {
    let checkout = Checkout::generated();
    let twin = Checkout::with_sources_of(checkout.0.path());
    let here = gua_codegen::repository(twin.0.path()).unwrap();
    assert_eq!(here.drift(checkout.0.path()).unwrap(), []);
}

#[test]
fn the_check_lists_each_kind_of_drift_and_only_a_run_mends_it() {
    let checkout = Checkout::generated();
    let script = |name| format!("{SCRIPTS}/{name}");
    checkout.edit(&script("limits.gd"), ":= 64", ":= 65");
    checkout.edit(&script("logs.gd"), "\n", "\r\n");
    fs::remove_file(checkout.path(&script("wire.gd"))).unwrap();
    for name in ["keys.gd.uid", "old.gd", "old.gd.uid"] {
        fs::write(checkout.path(&script(name)), "").unwrap();
    }
    let drift = format!(
        "changed  {SCRIPTS}/limits.gd\nmissing  {SCRIPTS}/wire.gd\n\
         stale    {SCRIPTS}/old.gd\nstale    {SCRIPTS}/old.gd.uid\n"
    );

    let advice = "These generated files do not match the spec. Run `make generate`.\n";
    assert_eq!(checkout.run(&["--check"]), (Some(1), format!("{drift}{advice}")));
    assert!(checkout.run(&[]).1.starts_with(&drift));
    assert_eq!(checkout.run(&["--check"]).0, Some(0));
    assert!(checkout.path(&script("keys.gd.uid")).exists());
}

#[test]
fn a_number_that_changes_in_the_spec_changes_in_every_language() {
    let checkout = Checkout::with_sources_of(Path::new(ROOT));
    checkout.edit("spec/schemas/context.schema.json", "\"const\": 128", "\"const\": 8675309");
    let output = gua_codegen::repository(checkout.0.path()).unwrap();
    let changed = output.files().filter(|(_, text)| text.contains("8675309"));
    let extensions: BTreeSet<_> = changed.filter_map(|(path, _)| path.rsplit('.').next()).collect();
    assert_eq!(extensions, ["cs", "gd", "h", "json", "md", "py", "rs", "ts"].into());
}

#[test]
fn a_refused_spec_is_reported_and_nothing_is_written() {
    let checkout = Checkout::with_sources_of(Path::new(ROOT));
    checkout.edit("spec/schemas/envelope.schema.json", "\"pattern\"", "\"format\"");
    let (status, said) = checkout.run(&[]);
    assert_eq!(status, Some(2));
    let place = "error: schemas/envelope.schema.json#/$defs/RunningGame/properties/url/format: ";
    assert!(said.starts_with(place), "{said}");
    assert!(!checkout.path(SCRIPTS).exists());
}

#[test]
fn every_link_in_the_reference_leads_to_a_file_and_heading() {
    let checkout = Checkout::generated();
    let pages = checkout.path("docs/protocol/generated");
    let mut links = BTreeSet::new();
    for page in fs::read_dir(&pages).unwrap().map(|entry| entry.unwrap().path()) {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let link = link.split(')').next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.clone() } else { pages.join(file) };
            links.insert((file, anchor.to_owned()));
        }
    }
    assert!(links.len() > 100);
    for (file, anchor) in links {
        assert!(file.exists(), "{}", file.display());
        if !anchor.is_empty() {
            let text = fs::read_to_string(&file).unwrap().to_lowercase().replace('.', "");
            assert!(text.contains(&format!("\n## {anchor}\n")), "{}#{anchor}", file.display());
        }
    }
}
