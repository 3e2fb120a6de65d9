//! The host and the client, for the languages that uniffi serves: Python, Kotlin and Swift.
//!
//! The protocol's documents cross as JSON text. Each language parses that natively, many times
//! faster than uniffi lifts a record, and the interface stays the same when the spec grows.

mod client;
mod error;
mod host;
mod launch;
mod recording;
mod state;
mod trace;
mod visual;

uniffi::setup_scaffolding!();

/// This library's version, for a package to compare with its own.
#[uniffi::export]
pub fn version() -> String {
    env!("CARGO_PKG_VERSION").to_owned()
}
