//! Tells a game where to listen, and recognises its announcement.

use std::env;
use std::fs::File;
use std::path::PathBuf;
use std::process::Command;

use gua_protocol::{RunningGame, environment};

use super::{IoContext, LaunchError, underway};

/// The port and token that one game is told to use. Those of our own environment are passed on.
pub(super) struct BridgeSettings {
    port: Option<String>,
    pub token: Option<String>,
    discovery: PathBuf,
    /// Games from before the launch, one of which may hold the same fixed port or inherited token.
    earlier: Vec<RunningGame>,
    _underway: File,
}

impl BridgeSettings {
    pub fn from_env() -> Result<Self, LaunchError> {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let port = variable(environment::BRIDGE_PORT).filter(|port| port != "0");
        let mut token = variable(environment::BRIDGE_TOKEN);
        // A fixed port is how Gua's own tools connect, and they send no token.
        if token.is_none() && port.is_none() {
            token = Some(gua_discovery::new_token().trying_to("make", "a token")?);
        }
        let discovery = gua_discovery::directory()
            .and_then(std::path::absolute)
            .trying_to("find", "the discovery folder")?;
        let earlier = gua_discovery::running_games().trying_to("read", &discovery)?;
        let _underway = underway::begin(&discovery).trying_to("write to", &discovery)?;
        Ok(Self { port, token, discovery, earlier, _underway })
    }

    pub fn apply(&self, command: &mut Command) {
        command.env(environment::BRIDGE_PORT, self.port.as_deref().unwrap_or("0"));
        command.envs(self.token.iter().map(|token| (environment::BRIDGE_TOKEN, token)));
        // The game's home is moved, so it would not find the user's own folder.
        command.env(environment::DISCOVERY_DIR, &self.discovery);
    }

    /// The game that uses these settings, once it listens.
    pub fn announced(&self) -> Result<Option<RunningGame>, LaunchError> {
        let games = gua_discovery::running_games().trying_to("read", &self.discovery)?;
        Ok(games.into_iter().find(|game| !self.earlier.contains(game) && self.matches(&game.url)))
    }

    fn matches(&self, url: &str) -> bool {
        match (&self.token, &self.port) {
            (Some(token), _) => url.ends_with(&format!("/{token}")),
            (None, Some(port)) => url.trim_end_matches('/').ends_with(&format!(":{port}")),
            (None, None) => false,
        }
    }
}
