//! Where the bridge listens, and for whom.

use std::env;
use std::io;
use std::path::PathBuf;

use gua_protocol::environment;

/// How to listen. It has no `Debug`, so that the token cannot be logged by accident.
#[derive(Clone, Default)]
pub struct BridgeOptions {
    /// 0 picks a free port.
    pub port: u16,
    /// The path that clients must ask for. None gives a free port a random one, and a fixed port none.
    pub token: Option<String>,
    /// The browser origins that may connect.
    pub allowed_origins: Vec<String>,
    /// Where to announce the URL. None keeps it from this user's tools too.
    pub discovery_dir: Option<PathBuf>,
}

/// Why the bridge did not start.
#[derive(Debug, thiserror::Error)]
pub enum BridgeError {
    /// The variable is not a port number.
    #[error("{name} is {0:?}, which is not a port from 0 to 65535", name = environment::BRIDGE_PORT)]
    BadPort(String),
    /// The token could not be a URL's path.
    #[error("{} may hold only letters, digits, - and _", environment::BRIDGE_TOKEN)]
    BadToken,
    /// This runtime listens on another port.
    #[error("the bridge is already listening on port {0}")]
    AlreadyListening(u16),
    /// Most often another program has the port.
    #[error("cannot listen on 127.0.0.1:{port}: {source}")]
    Listen {
        /// The port that was asked for.
        port: u16,
        /// What the system said.
        source: io::Error,
    },
    /// The system gave no thread, or no random bytes.
    #[error("cannot start the bridge: {0}")]
    System(#[from] io::Error),
}

impl BridgeOptions {
    /// The options that the environment asks for. A `port` other than 0 wins over its variable.
    pub fn from_env(port: u16) -> Result<Self, BridgeError> {
        let port = match variable(environment::BRIDGE_PORT).filter(|_| port == 0) {
            Some(text) => text.parse().map_err(|_| BridgeError::BadPort(text))?,
            None => port,
        };
        let origins = variable(environment::ALLOWED_ORIGINS).unwrap_or_default();
        let origins = origins.split(',').map(str::trim).filter(|origin| !origin.is_empty());
        Ok(Self {
            port,
            token: variable(environment::BRIDGE_TOKEN),
            allowed_origins: origins.map(str::to_owned).collect(),
            discovery_dir: gua_discovery::directory().ok(),
        })
    }

    /// The token that is in force.
    pub(super) fn settle_token(&self) -> Result<Option<String>, BridgeError> {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        match &self.token {
            Some(token) if token.is_empty() || !token.bytes().all(is_allowed) => {
                Err(BridgeError::BadToken)
            }
            None if self.port == 0 => Ok(Some(gua_discovery::new_token()?)),
            token => Ok(token.clone()),
        }
    }
}

/// Bytes that are not Unicode must fail a check, rather than read as "unset".
pub(crate) fn variable(name: &str) -> Option<String> {
    Some(env::var_os(name)?.to_string_lossy().trim().to_owned()).filter(|value| !value.is_empty())
}
