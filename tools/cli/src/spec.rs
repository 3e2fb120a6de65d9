//! `gua spec`: the protocol's schemas for other tools, and what changed between two versions.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, Subcommand, ValueHint};
use gua_client::artifacts::write_atomically;
use gua_client::text::printable;
use gua_schemas::diff::{Change, Diff, Edition, Side, Verdict};
use gua_schemas::export::Export;

use crate::terminal::{self, BAD, FAINT, GOOD, NOTABLE};

const MAX_NAMED_COMMANDS: usize = 4;

/// Export the protocol's schemas, or compare two versions of them
#[derive(Args)]
pub struct SpecArgs {
    #[command(subcommand)]
    command: SpecCommand,
}

#[derive(Subcommand)]
enum SpecCommand {
    /// Write self-contained JSON Schemas, the command catalog, the rules and the examples
    Export {
        /// The folder to write into; only unedited files of an earlier export are replaced
        #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
        folder: PathBuf,
    },
    /// List the changes between two exports, and fail if any is or may be breaking
    Diff {
        /// The folder of the earlier export
        #[arg(value_hint = ValueHint::DirPath)]
        old: PathBuf,
        /// The folder of the later one
        #[arg(value_hint = ValueHint::DirPath)]
        new: PathBuf,
        /// Print the changes as JSON
        #[arg(long)]
        json: bool,
    },
}

pub fn run(SpecArgs { command }: SpecArgs) -> Result<ExitCode> {
    match command {
        SpecCommand::Export { folder } => export(&folder),
        SpecCommand::Diff { old, new, json } => diff(&old, &new, json),
    }
}

fn export(folder: &Path) -> Result<ExitCode> {
    let export = Export::new()?;
    let update = export.update_of(folder)?;
    for path in update.removals {
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    for (path, text) in update.writes {
        write_atomically(&path, text.as_bytes())?;
    }
    let (version, folder) = (export.version, printable(&folder.display().to_string()));
    terminal::print(format!(
        "Wrote spec {version} to {folder}. Its manifest.json lists the schemas."
    ))?;
    Ok(ExitCode::SUCCESS)
}

fn diff(old: &Path, new: &Path, as_json: bool) -> Result<ExitCode> {
    let load = |folder: &Path| {
        Edition::load(folder).with_context(|| format!("cannot read a spec in {}", folder.display()))
    };
    let diff = Diff::new(&load(old)?, &load(new)?);
    let is_additive = diff.count(Verdict::Additive) == diff.changes.len();
    let printed =
        if as_json { terminal::print_json(&diff) } else { terminal::print(account(&diff)) };
    terminal::verdict(printed, if is_additive { 0 } else { terminal::FAILED })
}

fn account(diff: &Diff) -> String {
    let mut lines = Vec::new();
    for changes in diff.changes.chunk_by(|a, b| a.side == b.side) {
        let heading = match changes[0].side {
            Side::Request => "Requests",
            Side::Reply => "Replies",
            Side::Document => "Other documents",
            Side::Catalog => "Catalog",
        };
        lines.push(heading.to_owned());
        lines.extend(changes.iter().map(entry));
        lines.push(String::new());
    }
    let versions = diff.old_version.as_ref().zip(diff.new_version.as_ref());
    let versions = versions.map(|(old, new)| printable(&format!(" from {old} to {new}")));
    let versions = versions.unwrap_or_default();
    let [breaking, possibly, additive] =
        [Verdict::Breaking, Verdict::PossiblyBreaking, Verdict::Additive].map(|it| diff.count(it));
    lines.push(match diff.changes.len() {
        0 => format!("No changes{versions}."),
        _ => format!("Changes{versions}: {breaking} breaking, {possibly} possibly breaking, {additive} additive."),
    });
    lines.join("\n")
}

fn entry(Change { verdict, at, what, commands, .. }: &Change) -> String {
    let (style, verdict) = match verdict {
        Verdict::Breaking => (BAD, "breaking"),
        Verdict::PossiblyBreaking => (NOTABLE, "possibly breaking"),
        Verdict::Additive => (GOOD, "additive"),
    };
    let named: Vec<_> = commands.iter().take(MAX_NAMED_COMMANDS).map(String::as_str).collect();
    let reach = match commands.len() - named.len() {
        _ if named.is_empty() => String::new(),
        0 => format!(", in {}", named.join(", ")),
        more => format!(", in {} and {more} more", named.join(", ")),
    };
    let (what, place) = (printable(what), printable(&format!("{at}{reach}")));
    format!("  {style}{verdict}:{style:#} {what}\n    {FAINT}{place}{FAINT:#}")
}
