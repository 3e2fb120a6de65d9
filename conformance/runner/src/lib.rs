//! Checks an adapter against the spec, over a socket.
//!
//! The runner knows only the spec's data and raw WebSocket, so it cannot share a bug with the
//! runtime or the clients that it checks. Load a [`Suite`], [`run`] it, and render the [`Report`].
//! A game that has no fixture can still have a [`check`].

mod case;
mod check;
mod client;
mod connection;
mod excerpt;
mod failure;
mod fixture;
mod json;
mod messages;
mod mirror;
mod needs;
mod options;
mod pattern;
mod pixels;
mod report;
mod run;
mod session;
mod spec;
mod steps;
mod suite;
mod wire_log;

pub use case::{Case, Level, Subject};
pub use check::{CheckError, Checkup, Finding, check};
pub use client::{CLIENT_ARGUMENT, run_client};
pub use failure::Failure;
pub use options::{AfterFailures, Options};
pub use report::{CaseResult, Problem, Report, Status, Summary};
pub use run::{RunError, choose, run};
pub use suite::{Suite, SuiteError};
