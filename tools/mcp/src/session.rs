//! What lasts from call to call: which game is meant, and the one connection to it.
//!
//! A game that this server launched comes before the target. Once it has ended by itself, calls fail
//! rather than reach some other game.

use std::sync::Arc;

use anyhow::{Result, ensure};
use gua_client::Target;
use gua_client::launch::Launcher;
use gua_client::shared::SharedGame;
use parking_lot::Mutex;

use crate::call::Arguments;
use crate::folder::Folder;
use crate::launched::{Launched, Progress};
use crate::news::Seen;
use crate::tools::{Launching, Recorder};

#[derive(Clone)]
pub struct Connection {
    pub game: SharedGame,
    pub seen: Arc<Mutex<Seen>>,
}

pub struct Session {
    pub folder: Folder,
    pub launching: Launching,
    pub recorder: Mutex<Recorder>,
    /// Those of the last launch, for a restart.
    pub launch_arguments: Mutex<Option<Arguments>>,
    /// The game to drive while none has been launched. It is looked up at each connection.
    target: Target,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    launched: Option<Launched>,
    connection: Option<Connection>,
    is_closed: bool,
}

impl State {
    /// The game lets go of whatever the connection held.
    fn disconnect(&mut self) {
        self.connection.take().inspect(|connection| connection.game.close());
    }

    fn let_go(&mut self) {
        self.disconnect();
        self.launched = None;
    }

    fn check_open(&self) -> Result<()> {
        ensure!(!self.is_closed, "the server is ending");
        Ok(())
    }
}

impl Session {
    pub fn new(target: Target, folder: Folder, launching: Launching) -> Self {
        let (recorder, launch_arguments, state) = Default::default();
        Self { folder, launching, recorder, launch_arguments, target, state }
    }

    /// The connection, which is opened afresh if it has ended.
    pub fn connection(&self) -> Result<Connection> {
        let open = |state: &State| state.connection.clone().filter(|it| !it.game.is_closed());
        if let Some(connection) = open(&self.state.lock()) {
            return Ok(connection);
        }
        // Looking for a game may wait for somebody's launch, which must not hold up the end.
        let needs_target = self.state.lock().launched.is_none();
        let found = needs_target.then(|| self.target.url()).transpose()?;

        let mut state = self.state.lock();
        state.check_open()?;
        if let Some(connection) = open(&state) {
            return Ok(connection);
        }
        let url = match &state.launched {
            Some(launched) => launched.progress().url()?,
            None => found.ok_or(gua_client::Error::NoGame)?,
        };
        let connection = Connection { game: SharedGame::connect(&url)?, seen: Arc::default() };
        Ok(state.connection.insert(connection).clone())
    }

    /// Ends the game that was launched before, and begins to start this one.
    pub fn launch(&self, launcher: Launcher) -> Result<Progress> {
        let mut state = self.state.lock();
        state.check_open()?;
        state.let_go();
        Ok(state.launched.insert(Launched::start(launcher)).progress().clone())
    }

    pub fn is_launching(&self) -> bool {
        self.state.lock().launched.as_ref().is_some_and(|it| it.progress().is_starting())
    }

    /// Ends the launched game, and tells whether there was one.
    pub fn stop(&self) -> bool {
        let mut state = self.state.lock();
        let has_launched = state.launched.is_some();
        if has_launched {
            state.let_go();
        }
        has_launched
    }

    pub fn close(&self) {
        let mut state = self.state.lock();
        state.is_closed = true;
        state.let_go();
    }
}
