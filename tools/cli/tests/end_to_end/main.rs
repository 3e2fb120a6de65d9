//! The `gua` executable against real Godot.
//!
//! They need Godot, the library from `cargo build -p gua-godot`, and for screenshots a display.

mod drive;
mod harness;
mod input;
mod install;
mod messages;
mod physics;
#[cfg(unix)]
mod processes;
mod replay;
mod run;
mod state;
