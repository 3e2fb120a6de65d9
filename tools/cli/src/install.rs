//! `gua install`: puts Gua into an engine's project.

mod unity;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Subcommand, ValueHint};
use gua_client::godot;
use gua_client::text::printable;

use crate::terminal;

#[derive(Subcommand)]
pub enum InstallCommand {
    /// Copy the addon into a Godot project and enable it; run it again to update
    Godot {
        /// The folder of the project
        #[arg(value_hint = ValueHint::DirPath)]
        project: PathBuf,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Copy the package into a Unity project; run it again to update
    Unity {
        /// The folder of the project
        #[arg(value_hint = ValueHint::DirPath)]
        project: PathBuf,
        /// Take native libraries from its linux-x64, win-x64 and osx-arm64, not from beside gua
        #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
        libraries: Option<PathBuf>,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: InstallCommand) -> anyhow::Result<ExitCode> {
    match command {
        InstallCommand::Godot { project, json } => into_godot(&project, json),
        InstallCommand::Unity { project, libraries, json } => {
            into_unity(&project, libraries.as_deref(), json)
        }
    }
}

fn into_unity(project: &Path, libraries: Option<&Path>, json: bool) -> anyhow::Result<ExitCode> {
    let done = unity::install(project, libraries)?;
    let package = printable(&done.package.display().to_string());
    if json {
        terminal::print_json(&done)?;
    } else if done.files_written + done.files_removed > 0 {
        terminal::print(format!("Installed Gua in {package}. Press Play, and try `gua tree`."))?;
    } else {
        terminal::print(format!("Gua is already up to date in {package}."))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn into_godot(project: &Path, json: bool) -> anyhow::Result<ExitCode> {
    let done = godot::install(project, None)?;
    let addon = printable(&done.addon.display().to_string());
    if json {
        terminal::print_json(&done)?;
    } else if done.settings_changed {
        terminal::print(format!("Installed Gua in {addon}, and enabled it in project.godot."))?;
        terminal::print(
            "If the editor has the project open, reload it. Then start the game and try `gua tree`.",
        )?;
    } else if done.files_written > 0 {
        terminal::print(format!("Updated Gua in {addon}."))?;
    } else {
        terminal::print(format!("Gua is already up to date in {addon}."))?;
    }
    Ok(ExitCode::SUCCESS)
}
