//! The server behind `gua inspect`: it serves one page, and stands between that page and a game.
//!
//! The page never learns the game's URL. Each open page has connections of its own to the game, and
//! they end with it, which is what releases its input and its freeze.

mod http;
mod messages;
mod page;
mod visit;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use gua_discovery::gate::Gate;

pub use http::MAX_PAGES;

/// Gives the URL of the game to show. It is asked again and again while a page has no game.
type FindGame = Arc<dyn Fn() -> Result<String, gua_client::Error> + Send + Sync>;

/// A server that has its port, and is yet to answer on it.
pub struct Inspector {
    listener: TcpListener,
    gate: Gate,
    url: String,
}

impl Inspector {
    /// Listens on the loopback address, behind a new token. Port 0 picks a free port.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let token = gua_discovery::new_token()?;
        let own_origins =
            [format!("http://{address}"), format!("http://localhost:{}", address.port())];
        Ok(Self {
            listener,
            url: format!("http://{address}/{token}"),
            gate: Gate { token: Some(token), allowed_origins: own_origins.into() },
        })
    }

    /// The page's address. Whoever has it can operate the game.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Serves until the process ends. `find_game` gives the URL of the game to show.
    pub fn serve(
        self,
        find_game: impl Fn() -> Result<String, gua_client::Error> + Send + Sync + 'static,
    ) -> io::Result<()> {
        let executor = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        executor.block_on(http::listen(self.listener, self.gate, Arc::new(find_game)))
    }
}
