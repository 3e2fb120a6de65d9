//! `gua replay`: plays a recording, or writes it out as a test.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use gua_client::journal::Journal;
use gua_client::protocol::Recording;
use gua_client::recording::{
    self, ExportOptions, Language, Played, Recorded, ReplayError, ReplayOptions, Timing,
    secret_variable,
};
use gua_client::text::quoted;
use gua_client::{Cancel, Error};
use serde_json::json;

use crate::drive::failure;
use crate::game::Common;
use crate::terminal::{self, FAINT};
use crate::{signals, values};

const HELP: &str = "\
A secret comes from the variable GUA_SECRET_<KEY>, such as GUA_SECRET_PASSWORD, or else is asked for.

Examples:
  gua replay login.json
  gua replay login.json --timing skip_delays
  gua replay login.json --export python > test_login.py";

/// Play a recording, or write it out as a C# or Python test
#[derive(Args)]
#[command(after_help = HELP)]
pub struct ReplayArgs {
    /// The recording
    file: PathBuf,
    /// What to wait for before a step: its condition or else its delay; only its delay; or only its
    /// condition, except while playing
    #[arg(long, value_name = "MODE", default_value = Timing::default().name(), value_parser = values::one_of(Timing::ALL, Timing::name))]
    timing: Timing,
    /// How long each step may wait
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = values::duration)]
    timeout: Duration,
    /// Print a test for NUnit or pytest, and play nothing
    #[arg(long, value_name = "LANGUAGE", value_parser = values::one_of([Language::CSharp, Language::Python], Language::name))]
    #[arg(conflicts_with_all = ["timing", "timeout", "url", "pid", "json"])]
    export: Option<Language>,
    /// The Godot project that the exported test starts
    #[arg(long, value_name = "FOLDER", requires = "export")]
    project: Option<String>,
    /// For an SDK: the first line of standard input is a JSON object of secrets, and its end cancels
    #[arg(long, hide = true)]
    driven: bool,
    /// For an SDK: write the file from the journal on standard input, and print what it lacks
    #[arg(long, hide = true)]
    write_from_journal: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: ReplayArgs) -> anyhow::Result<ExitCode> {
    let outcome = match args.export {
        Some(language) => export(&args, language),
        None if args.write_from_journal => write_from_journal(&args),
        None => play(&args),
    };
    let Err(error) = outcome else { return Ok(ExitCode::SUCCESS) };
    args.common.print_error(&error);
    if let Some(cause) = error.downcast_ref::<Error>() {
        let account = failure::account(cause, "that", None);
        return Ok(terminal::report(&anyhow!(account), terminal::NOT_TRIED));
    }
    let was_tried = error.downcast_ref().is_some_and(|it| !matches!(it, ReplayError::Refused(_)));
    Ok(terminal::report(&error, if was_tried { terminal::FAILED } else { terminal::NOT_TRIED }))
}

fn export(args: &ReplayArgs, language: Language) -> anyhow::Result<()> {
    let name = args.file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let options = ExportOptions { name, project: args.project.clone() };
    let test = recording::export(&recording::load(&args.file)?, language, &options)?;
    Ok(terminal::print_bytes(test.as_bytes())?)
}

fn write_from_journal(args: &ReplayArgs) -> anyhow::Result<()> {
    let mut lines = Vec::new();
    io::Read::read_to_end(&mut io::stdin(), &mut lines)?;
    let lines = gua_client::text::decode(&lines).context("could not read the journal")?;
    let journal = Journal::read(&lines)?;
    let Recorded { recording, omitted } = recording::record(&journal.entries());
    recording::save(&recording, &args.file)?;
    omitted.iter().for_each(|what| terminal::note(&format!("The recording lacks {what}.")));
    Ok(terminal::print_json(&omitted)?)
}

fn play(args: &ReplayArgs) -> anyhow::Result<()> {
    let cancel = Cancel::default();
    let given = if args.driven { follow_the_driver(cancel.clone())? } else { BTreeMap::new() };
    let recording = recording::load(&args.file)?;
    let secrets = secrets(&recording, given)?;
    let options = ReplayOptions { secrets, timing: args.timing, timeout: args.timeout, cancel };
    recording::check(&recording, &options)?;

    let mut game = args.common.connect()?;
    game.set_cancel(Some(options.cancel.clone()));
    let cancel = options.cancel.clone();
    signals::on_stop(move || cancel.cancel())?;
    let played = recording::replay(
        &mut game,
        &recording,
        &options,
        |Played { index, description, .. }| {
            if !args.common.json {
                // A reader that has left is no reason to stop half way.
                let _ = terminal::print(format!("{FAINT}{:>3}{FAINT:#} {description}", index + 1));
            }
        },
    )?;
    args.common.print(&json!({ "steps": played }), || {
        format!("replayed {}", terminal::counted(played.len(), "step"))
    })
}

fn follow_the_driver(cancel: Cancel) -> anyhow::Result<BTreeMap<String, String>> {
    let line = io::stdin().lines().next().transpose()?.unwrap_or_default();
    signals::on_end_of_input(move || cancel.cancel());
    // serde's own message would quote a secret.
    serde_json::from_str(&line).ok().context("the secrets are not a JSON object of texts")
}

/// Adds the secrets that are in the environment, and asks a person for the rest.
fn secrets(
    recording: &Recording,
    mut secrets: BTreeMap<String, String>,
) -> anyhow::Result<BTreeMap<String, String>> {
    recording::add_secrets_from_environment(recording, &mut secrets)?;
    let mut missing = Vec::new();
    for key in recording::secret_keys(recording) {
        if secrets.contains_key(&key) {
            continue;
        }
        if io::stdin().is_terminal() {
            let text = rpassword::prompt_password(format!("Secret {}: ", quoted(&key)));
            secrets.insert(key, text.context("could not read the secret")?);
        } else {
            missing.push(format!("{} in {}", quoted(&key), secret_variable(&key)));
        }
    }
    ensure!(
        missing.is_empty(),
        "the recording needs a secret that is not set: {}",
        missing.join(", ")
    );
    Ok(secrets)
}
