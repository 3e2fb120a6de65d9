//! Which game is meant, and how it is found among those that this user is running.

use std::env;

use gua_protocol::environment;

use crate::launch::running_or_starting_games;
use crate::{Error, Game};

/// A game as a user names it. It has no `Debug`, as a URL holds the token.
#[derive(Clone)]
pub enum Target {
    /// The one at this URL.
    Url(String),
    /// The running game that has this process id.
    Process(u32),
    /// The one that [`Game::find`] finds.
    Running,
}

impl Target {
    /// Where it listens now. The URL holds the token.
    pub fn url(&self) -> Result<String, Error> {
        match self {
            Self::Url(url) => Ok(url.clone()),
            Self::Process(pid) => Game::url_of_process(*pid),
            Self::Running => Game::find_url(),
        }
    }
}

impl Game {
    /// Connects to the game that `GUA_BRIDGE_URL` names, else to the only one that is running. If
    /// a game is being launched, it first waits for that.
    pub fn find() -> Result<Self, Error> {
        Self::connect(&Self::find_url()?)
    }

    /// The URL that [`find`](Self::find) connects to. It holds the token.
    pub fn find_url() -> Result<String, Error> {
        if let Some(url) = env::var(environment::BRIDGE_URL).ok().filter(|url| !url.is_empty()) {
            return Ok(url);
        }
        match running_or_starting_games().map_err(Error::Discovery)?.as_slice() {
            [] => Err(Error::NoGame),
            [game] => Ok(game.url.clone()),
            games => Err(Error::SeveralGames(games.iter().map(|game| game.pid).collect())),
        }
    }

    /// Connects to the running game that has this process id.
    pub fn find_process(pid: u32) -> Result<Self, Error> {
        Self::connect(&Self::url_of_process(pid)?)
    }

    /// The URL of the running game that has this process id. It holds the token.
    pub fn url_of_process(pid: u32) -> Result<String, Error> {
        let games = gua_discovery::running_games().map_err(Error::Discovery)?;
        Ok(games.into_iter().find(|game| game.pid == pid).ok_or(Error::NoSuchGame(pid))?.url)
    }
}
