//! `gua install`: puts Gua into an engine's project.

use std::path::PathBuf;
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
}

pub fn run(InstallCommand::Godot { project, json }: InstallCommand) -> anyhow::Result<ExitCode> {
    let done = godot::install(&project, None)?;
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
