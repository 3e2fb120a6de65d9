//! `gua validate`: checks files of documents or wire messages.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};
use gua_client::text::printable;
use gua_schemas::validate::{Fault, Report, SchemaName, validate};
use serde::Serialize;
use serde_json::json;

use crate::reading::{self, STANDARD_INPUT};
use crate::terminal::{self, BAD, FAINT, GOOD, NOTABLE};

const MAX_SHOWN_POINTER_CHARS: usize = 200;

/// Check JSON or JSON Lines against the protocol's schemas and rules
#[derive(Args)]
#[command(
    after_help = "Exit status: 0 all is valid, 1 something is not, 2 something could not be checked."
)]
pub struct ValidateArgs {
    /// The files to check; standard input if there is none, or for `-`
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath, default_value = STANDARD_INPUT, hide_default_value = true)]
    files: Vec<PathBuf>,
    /// What each document must be, if that is not plain: a schema such as ui_tree, version_v1,
    /// actions, observe_v1, game_input, spatial, scene or recording; a definition such as UiNode; or
    /// a message such as act.request or act.reply
    #[arg(long, value_name = "NAME")]
    schema: Option<SchemaName>,
    /// Print the verdicts as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Checked {
    file: String,
    #[serde(flatten)]
    report: Report,
    /// Why the file could not be checked at all.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(ValidateArgs { files, schema, json }: ValidateArgs) -> Result<ExitCode> {
    let (mut all, mut printed) = (Vec::new(), Ok(()));
    for path in files {
        let is_standard_input = path == Path::new(STANDARD_INPUT);
        let file = if is_standard_input { "<stdin>".into() } else { path.display().to_string() };
        let checked = match check(&path, schema.as_ref()) {
            Ok(report) => Checked { file, report, error: None },
            Err(error) => {
                Checked { file, report: Report::default(), error: Some(format!("{error:#}")) }
            }
        };
        if !json {
            printed = printed.and_then(|()| terminal::print(account(&checked)));
        }
        all.push(checked);
    }
    let status = if all.iter().any(|it| it.report.invalid > 0) {
        terminal::FAILED
    } else if all.iter().any(|it| it.error.is_some() || it.report.unrecognised > 0) {
        terminal::NOT_TRIED
    } else {
        0
    };
    if json {
        printed = terminal::print_json(&json!({ "ok": status == 0, "files": all }));
    }
    terminal::verdict(printed, status)
}

fn check(path: &Path, schema: Option<&SchemaName>) -> Result<Report> {
    let report = validate(&reading::text(path).context("cannot read it")?, schema);
    ensure!(report.documents > 0, "it is empty");
    Ok(report)
}

/// A line for each fault, as editors and CI read them, and one for the file.
fn account(Checked { file, report, error }: &Checked) -> String {
    let file = one_line(file);
    if let Some(error) = error {
        return format!("{file}: {NOTABLE}not checked{NOTABLE:#}: {}", one_line(error));
    }
    let fault = |Fault { line, pointer, message, rule }: &Fault| {
        let subject = if pointer.is_empty() { "the document" } else { pointer };
        let text = one_line(&format!("{subject:.MAX_SHOWN_POINTER_CHARS$} {message}"));
        format!("{file}:{line}: {text} {FAINT}[{rule}]{FAINT:#}")
    };
    let mut lines: Vec<_> = report.faults.iter().map(fault).collect();
    if report.unlisted > 0 {
        lines.push(format!("{file}: and {} more", report.unlisted));
    }
    lines.push(format!("{file}: {}", summary(report)));
    lines.join("\n")
}

fn summary(report: &Report) -> String {
    let &Report { documents, invalid, unrecognised, .. } = report;
    let counts = [
        (documents - invalid - unrecognised, GOOD, "valid"),
        (invalid, BAD, "invalid"),
        (unrecognised, NOTABLE, "not checked"),
    ];
    let number = |count: usize| if documents == 1 { String::new() } else { format!("{count} ") };
    let counts = counts.into_iter().filter(|(count, ..)| *count > 0);
    let counts =
        counts.map(|(count, style, word)| format!("{style}{}{word}{style:#}", number(count)));
    let counts = counts.collect::<Vec<_>>().join(", ");
    let schemas = report.schemas.iter().map(|(name, &count)| format!("{}{name}", number(count)));
    match schemas.collect::<Vec<_>>().join(", ") {
        schemas if schemas.is_empty() => counts,
        schemas => format!("{counts} ({schemas})"),
    }
}

/// A name in the document must not pass for a line of the report.
fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n")
}
