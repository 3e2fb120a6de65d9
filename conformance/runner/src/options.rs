//! What a run is asked to do.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::case::Level;

/// What becomes of the remaining cases once some have failed. Known failures do not count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AfterFailures {
    /// The first failure ends the run.
    Stop,
    /// In a run with many failures, a rule that is known to be broken is not checked again, and
    /// waits are shorter.
    SkipBrokenRules,
    /// Every case runs.
    KeepGoing,
}

/// What to run, and how to judge it.
#[derive(Debug, Clone)]
pub struct Options {
    /// The program that starts the fixture, and its arguments.
    pub command: Vec<OsString>,
    /// The program that serves as a client to be killed; by default this one. See
    /// [`CLIENT_ARGUMENT`](crate::CLIENT_ARGUMENT).
    pub client: Option<PathBuf>,
    /// Run only the cases whose id contains one of these. Empty runs all.
    pub filters: Vec<String>,
    /// `Gua` leaves out the cases that only this implementation promises.
    pub level: Level,
    /// Capabilities, roles and features whose cases may not be skipped.
    pub required: Vec<String>,
    /// What the adapter is not meant to have. A required case may be skipped for want of these.
    pub excused: Vec<String>,
    /// The ids of cases that are expected to fail.
    pub known_failures: BTreeSet<String>,
    /// Also run the cases that sit out one of the spec's timeouts.
    pub slow: bool,
    /// How long the fixture may take to listen.
    pub startup_timeout: Duration,
    /// How long it may take to answer, or to run a frame.
    pub patience: Duration,
    /// A wait for something to appear gives up once the game has had both this long and
    /// `fair_frames`. Time alone would fail a busy machine, and frames alone a game that runs flat
    /// out.
    pub fair_time: Duration,
    /// See `fair_time`.
    pub fair_frames: u64,
    /// How far to go once cases have failed.
    pub after_failures: AfterFailures,
    /// Whether a failure gets the next case a new process, which it cannot have spoiled.
    pub restarts: bool,
    /// Set from any thread to end the run.
    pub interrupted: Arc<AtomicBool>,
}

impl Options {
    /// The defaults, for this command.
    pub fn new(command: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self {
            command: command.into_iter().map(Into::into).collect(),
            client: None,
            filters: Vec::new(),
            level: Level::Strict,
            required: Vec::new(),
            excused: Vec::new(),
            known_failures: BTreeSet::new(),
            slow: false,
            startup_timeout: Duration::from_secs(60),
            patience: Duration::from_secs(10),
            fair_time: Duration::from_secs(1),
            fair_frames: 120,
            after_failures: AfterFailures::SkipBrokenRules,
            restarts: true,
            interrupted: Arc::default(),
        }
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }
}
