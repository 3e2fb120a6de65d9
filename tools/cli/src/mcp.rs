//! `gua mcp`: serves an agent on standard input and output.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueHint};
use gua_client::protocol::environment;
use gua_mcp::{Launching, Server};

use crate::game::GameArgs;
use crate::signals;

/// Let an agent launch, read and play games, as an MCP server on standard input and output
///
/// It needs no game to start. Until the agent launches one, it drives the game that is named or
/// running, and finds it again after a restart. When it ends, it releases the input that it holds
/// and ends the game that it launched.
#[derive(Args)]
pub struct McpArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The only folder in which it writes: recordings, baselines, pictures and saves
    #[arg(long, value_name = "FOLDER", env = environment::ARTIFACT_DIR, default_value = ".gua", value_hint = ValueHint::DirPath)]
    artifact_dir: PathBuf,
    /// Let launched games use your own saves and settings, as an editor needs for its licence
    #[arg(long)]
    real_user_dir: bool,
    /// The command that starts a game with Gua in it, which the agent can then launch and restart
    #[arg(last = true)]
    command: Vec<OsString>,
}

pub fn run(args: McpArgs) -> anyhow::Result<ExitCode> {
    let launching = Launching { command: args.command, real_user_folder: args.real_user_dir };
    let server = Server::new(args.game.target(), &args.artifact_dir, launching)?;
    let stopper = server.stopper();
    signals::on_stop(move || stopper.stop())?;
    server.run().map(|()| ExitCode::SUCCESS)
}
