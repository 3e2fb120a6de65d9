//! Recording what a connection does, and replaying a recording over one.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use gua_client::Cancel;
use gua_client::journal::Journal;
use gua_client::protocol::Recording;
use gua_client::recording::{self, Recorded, ReplayError, ReplayOptions};
use gua_client::text::printable;

use crate::client::Connection;
use crate::error::{GuaError, Result, duration};

/// Records one connection.
#[derive(uniffi::Object)]
pub struct Recorder {
    connection: Arc<Connection>,
    journal: Journal,
}

#[uniffi::export]
impl Recorder {
    /// Starts to record.
    #[uniffi::constructor]
    pub fn new(connection: Arc<Connection>) -> Result<Arc<Self>> {
        let journal = Journal::of_actions();
        connection.with(|game| {
            game.keep_journal(journal.clone());
            Ok(())
        })?;
        Ok(Arc::new(Self { connection, journal }))
    }

    /// Records no more.
    pub fn stop(&self) {
        // A connection that is closed has stopped already.
        let _ = self.connection.with(|game| {
            game.drop_journal(&self.journal);
            Ok(())
        });
    }

    /// Writes the recording so far, and gives a sentence for each thing that it could not hold.
    pub fn save(&self, path: &str) -> Result<Vec<String>> {
        let Recorded { recording, omitted } = recording::record(&self.journal.entries());
        recording::save(&recording, Path::new(path)).map_err(GuaError::invalid)?;
        Ok(omitted)
    }
}

/// A recording that has been checked, and can be played once.
#[derive(uniffi::Object)]
pub struct Replay {
    recording: Recording,
    options: ReplayOptions,
}

#[uniffi::export]
impl Replay {
    /// Reads a file. A secret that is not given comes from its variable in the environment.
    #[uniffi::constructor]
    pub fn new(
        path: &str,
        secrets: HashMap<String, String>,
        timing: &str,
        timeout: f64,
    ) -> Result<Arc<Self>> {
        let recording = recording::load(Path::new(path)).map_err(GuaError::invalid)?;
        let mut secrets = secrets.into_iter().collect();
        recording::add_secrets_from_environment(&recording, &mut secrets)
            .map_err(GuaError::invalid)?;
        let options = ReplayOptions {
            secrets,
            timing: timing.parse().map_err(GuaError::invalid)?,
            timeout: duration(timeout)?,
            cancel: Cancel::default(),
        };
        recording::check(&recording, &options).map_err(GuaError::invalid)?;
        Ok(Arc::new(Self { recording, options }))
    }

    /// Plays it, and then releases all that the connection holds.
    pub fn play(&self, connection: &Connection) -> Result<()> {
        let outcome = connection.with(|game| {
            game.set_cancel(Some(self.options.cancel.clone()));
            let outcome = recording::replay(game, &self.recording, &self.options, |_| {});
            game.set_cancel(None);
            Ok(outcome)
        })?;
        outcome.map(drop).map_err(|error| {
            let kind = match &error {
                ReplayError::Failed { cause, .. } | ReplayError::NotReleased(cause) => {
                    GuaError::kind_of(cause)
                }
                ReplayError::Refused(_) => GuaError::Invalid,
                ReplayError::Cancelled { .. } => GuaError::Refused,
            };
            kind(printable(&error.to_string()))
        })
    }

    /// Has `play`, on another thread, release its input and return.
    pub fn cancel(&self) {
        self.options.cancel.cancel();
    }
}
