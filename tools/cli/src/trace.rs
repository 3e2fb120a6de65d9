//! `gua trace`: makes the traces of a test client that does not link the library, as C#'s does not.

use std::io;
use std::process::ExitCode;

use anyhow::Context;
use clap::Args;
use gua_client::Game;
use gua_client::protocol::TraceRequest;
use gua_client::trace::Tracer;
use serde_json::json;

use crate::terminal;

const HELP: &str = "\
It follows the game in GUA_BRIDGE_URL, else the one that is running, and prints {} once it does.
Each line of its input is a JournalEntry, or a TraceRequest such as
  {\"saveAs\": \"trace.html\", \"title\": \"The level starts\", \"failure\": \"It did not.\"}
which it answers with {\"file\": …} or {\"error\": …}. It ends with its input.";

/// Turn a test client's journal into an HTML trace; the SDKs do this by themselves
#[derive(Args)]
#[command(after_help = HELP)]
pub struct TraceArgs {}

pub fn run(_: TraceArgs) -> anyhow::Result<ExitCode> {
    let tracer = Tracer::start(&Game::find()?)?;
    terminal::print_json(&json!({}))?;
    for (line, number) in io::stdin().lines().zip(1..) {
        let line = line.with_context(|| format!("could not read line {number}"))?;
        if let Ok(request) = serde_json::from_str::<TraceRequest>(&line) {
            terminal::print_json(&match tracer.save(&request) {
                Ok(()) => json!({ "file": request.save_as }),
                Err(error) => json!({ "error": error.to_string() }),
            })?;
        } else if !line.trim().is_empty() {
            // The parser's own message could quote a secret.
            tracer.journal().note_line(&line).ok().with_context(|| {
                format!("line {number} is neither a JournalEntry nor a TraceRequest")
            })?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
