//! `gua mcp`: the MCP server with which agents launch, read and play games.
//!
//! The tools are declared in `spec/tools.json`. Each call blocks a thread of its own, and all of
//! them share one connection to the game.

mod call;
mod catalog;
mod failure;
mod folder;
mod launched;
mod news;
mod server;
mod session;
mod tools;

pub use server::{Server, Stopper};
pub use tools::Launching;
