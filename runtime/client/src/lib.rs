//! Launches games and drives them over Gua's protocol. Every call blocks, and every wait has a
//! bound.
//!
//! ```no_run
//! use std::time::Duration;
//!
//! use gua_client::godot::GodotGame;
//! use gua_client::launch::Launcher;
//! use gua_client::protocol::{Commands, Condition, Interaction, Locator};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let project = GodotGame { project: "my-game".into(), headless: true, ..GodotGame::default() };
//! let running = Launcher::godot(project).launch()?;
//! let mut game = running.connect()?;
//!
//! let named = |name: &str| Locator { name: Some(name.into()), ..Locator::default() };
//! game.perform(named("Play"), Interaction::Click)?;
//! let playing = Condition { locator: Some(named("Pause")), ..Condition::default() };
//! game.wait_until(playing, Duration::from_secs(5))?;
//! println!("{} nodes", game.get_ui_tree()?.nodes.len());
//! # Ok(())
//! # }
//! ```

pub mod artifacts;
mod cancel;
mod error;
mod game;
pub mod godot;
mod input;
pub mod journal;
pub mod launch;
pub mod outline;
pub mod physics;
mod poll;
pub mod recording;
pub mod shared;
pub mod snippet;
mod socket;
mod subscription;
pub mod summary;
mod target;
pub mod text;
pub mod timeline;
pub mod trace;
pub mod visual;

pub use cancel::Cancel;
pub use error::Error;
pub use game::Game;
pub use gua_protocol as protocol;
pub use input::send_input;
pub use poll::poll;
pub use socket::HangUp;
pub use subscription::{News, Subscription};
pub use target::Target;
