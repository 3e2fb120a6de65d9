//! `gua inspect`: serves the Inspector, and prints its address.

use std::process::ExitCode;

use anyhow::{Context, anyhow};
use clap::Args;
use gua_client::Error;
use gua_inspector::Inspector;
use serde_json::json;

use crate::drive::failure;
use crate::game::Common;
use crate::terminal;

/// Serve a web page that shows a running game, and print its address
///
/// The page has the live tree, the picture, locators to copy, game input, freezing and recording.
/// It waits for a game that has yet to start, and carries on when one is restarted.
#[derive(Args)]
pub struct InspectArgs {
    /// The port to serve on, at 127.0.0.1 [default: a free one]
    #[arg(long)]
    port: Option<u16>,
    #[command(flatten)]
    common: Common,
}

pub fn run(InspectArgs { port, common }: InspectArgs) -> anyhow::Result<ExitCode> {
    // Waiting would mend no other error.
    if let Err(error) = common.connect()
        && !matches!(error, Error::NoGame | Error::Unreachable { .. })
    {
        return Err(anyhow!(failure::account(&error, "that", None)));
    }
    let port = port.unwrap_or_default();
    let inspector =
        Inspector::bind(port).with_context(|| format!("cannot listen on 127.0.0.1:{port}"))?;
    common.print(&json!({ "url": inspector.url() }), || inspector.url().to_owned())?;
    terminal::note("Open that address in a browser. Ctrl-C ends the Inspector.");
    let target = common.game.target();
    inspector.serve(move || target.url())?;
    Ok(ExitCode::SUCCESS)
}
