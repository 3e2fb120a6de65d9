//! The exports, called as a C program would call them.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every pointer here is to a live local or a literal"
)]

mod actions;
#[cfg(unix)]
mod c_program;
mod context;
mod frames;
mod game;
mod input;
mod layout;
mod player;
mod screenshots;
mod state;
mod time;
