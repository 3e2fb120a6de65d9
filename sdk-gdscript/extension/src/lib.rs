//! libgua_godot: the Godot adapter.
//!
//! It translates, and leaves every rule to `gua_host`. [`widgets`] says what each control is,
//! [`tree`] keeps a mirror of the scene and publishes it, [`actions`] operates controls as a player
//! would, [`input`] plays the game, and [`session`] runs the frame. Everything here runs on the
//! engine's main thread.

mod actions;
mod api;
mod clock;
mod connection;
mod engine_log;
mod freeze;
mod geometry;
mod input;
mod pacing;
mod physics;
mod policy;
mod request;
mod screenshot;
mod session;
mod state;
mod tree;
mod widgets;
mod wire;

use godot::prelude::{ExtensionLibrary, gdextension};

struct Gua;

// SAFETY: the library calls the engine only from the main thread; the bridge's threads never touch
// it.
#[gdextension(entry_symbol = gua_godot_init)]
unsafe impl ExtensionLibrary for Gua {
    fn on_main_loop_frame() {
        session::end_frame();
    }
}
