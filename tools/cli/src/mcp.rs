//! `gua mcp`: serves an agent on standard input and output.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueHint};
use gua_client::protocol::environment;
use gua_mcp::{Server, Target};

use crate::signals;

/// Let an agent launch, read and play games, as an MCP server on standard input and output
///
/// It needs no game to start. Until the agent launches one, it drives the game that is named or
/// running, and finds it again after a restart. When it ends, it releases the input that it holds
/// and ends the game that it launched.
#[derive(Args)]
pub struct McpArgs {
    /// The URL that `gua run` printed [default: GUA_BRIDGE_URL, else the game that is running]
    #[arg(long)]
    url: Option<String>,
    /// The running game that has this process id
    #[arg(long, conflicts_with = "url")]
    pid: Option<u32>,
    /// The only folder in which it writes: recordings, baselines, pictures and saves
    #[arg(long, value_name = "FOLDER", env = environment::ARTIFACT_DIR, default_value = ".gua", value_hint = ValueHint::DirPath)]
    artifact_dir: PathBuf,
}

pub fn run(args: McpArgs) -> anyhow::Result<ExitCode> {
    let named = args.url.map(Target::Url).or(args.pid.map(Target::Process));
    let server = Server::new(named.unwrap_or(Target::Running), &args.artifact_dir)?;
    let stopper = server.stopper();
    signals::on_stop(move || stopper.stop())?;
    server.run().map(|()| ExitCode::SUCCESS)
}
