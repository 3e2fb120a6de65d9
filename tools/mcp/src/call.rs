//! One call of a tool: its share of the connection, its waits, and what ends them early.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use gua_client::protocol::read_checked;
use gua_client::shared::Interrupter;
use gua_client::{Cancel, Game};
use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::news::Seen;
use crate::session::Session;

/// How long the game has to finish something that it has accepted.
pub const COMPLETION_TIMEOUT: Duration = Duration::from_secs(10);

/// A call's arguments, which its tool's schema has accepted.
pub type Arguments = Map<String, Value>;

/// What a tool answers.
pub enum Reply {
    Text(String),
    Picture { png: Vec<u8>, caption: String },
}

impl Reply {
    pub fn json(value: &impl Serialize) -> Result<Self> {
        Ok(Self::Text(serde_json::to_string(value)?))
    }

    pub fn lines(lines: Vec<String>) -> Self {
        Self::Text(lines.join("\n"))
    }
}

pub fn parse<T: DeserializeOwned>(arguments: Arguments) -> Result<T> {
    Ok(read_checked(arguments.into())?)
}

/// Removes `timeoutMs`.
pub fn take_timeout(arguments: &mut Arguments, default: Duration) -> Duration {
    let milliseconds = arguments.shift_remove("timeoutMs").and_then(|it| it.as_f64());
    milliseconds.map_or(default, |it| Duration::from_millis(it as u64))
}

pub struct Call {
    pub session: Arc<Session>,
    pub cancellation: Cancel,
    interrupters: Mutex<Vec<Interrupter>>,
}

impl Call {
    pub fn new(session: Arc<Session>) -> Self {
        Self { session, cancellation: Cancel::default(), interrupters: Mutex::default() }
    }

    pub fn cancel(&self) {
        self.cancellation.cancel();
        self.interrupters.lock().iter().for_each(Interrupter::interrupt);
    }

    /// The game, which is connected to if need be.
    pub fn game(&self) -> Result<Game> {
        Ok(self.game_and_seen()?.0)
    }

    /// The game, and what the agent has been told of it.
    pub fn game_and_seen(&self) -> Result<(Game, Arc<Mutex<Seen>>)> {
        self.poll(Duration::MAX, || Ok((!self.session.is_launching()).then_some(())))?;
        let connection = self.session.connection()?;
        let (mut game, interrupter) = connection.game.caller();
        self.interrupters.lock().push(interrupter);
        self.check()?;
        if let Some(journal) = self.session.recorder.lock().journal.clone() {
            game.keep_journal(journal);
        }
        Ok((game, connection.seen))
    }

    /// Asks until there is an answer. `None` means that the time is up.
    pub fn poll<T>(
        &self,
        timeout: Duration,
        mut ask: impl FnMut() -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        gua_client::poll(timeout, || self.check().and_then(|()| ask()))
    }

    fn check(&self) -> Result<()> {
        ensure!(!self.cancellation.is_cancelled(), "the call was cancelled");
        Ok(())
    }
}
