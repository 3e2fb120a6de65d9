//! The reference adapter: a small widget set, a game made of it, and the adapter between that game
//! and the runtime. It is the example to read before writing an adapter, and a real game for tests.
//!
//! ```
//! use gua_reference::{Faithful, Fixture};
//!
//! let scene = r#"{ "sceneVersion": 1, "widgets": [
//!     { "id": "start", "role": "button", "rect": { "x": 0, "y": 0, "w": 90, "h": 30 } }
//! ] }"#;
//! let mut fixture = Fixture::new(Faithful);
//! fixture.show(serde_json::from_str(scene)?);
//! fixture.collect();
//!
//! assert!(fixture.runtime().tree().node("start").is_some());
//! # Ok::<(), serde_json::Error>(())
//! ```

pub mod adapter;
mod fixture;
mod game;
mod physics;
mod probes;
mod state;
pub mod toolkit;

pub use adapter::{Adapter, Faithful, Headless};
pub use fixture::{Fixture, FixtureError};
pub use game::{Bug, Game};
pub use physics::Physics;
