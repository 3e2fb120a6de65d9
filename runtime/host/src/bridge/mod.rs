//! The WebSocket bridge: one thread that carries messages between clients and the session.

mod client;
mod gate;
mod options;

use std::net::{Ipv4Addr, TcpListener as StdListener};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gua_discovery::Announcement;
use gua_protocol::{LogLevel, limits};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use gate::Gate;
pub(crate) use options::variable;
pub use options::{BridgeError, BridgeOptions};

use crate::shared::Shared;

/// Sockets at any stage. Handshakes need room beside the clients, if only to be told "too many".
const MAX_SOCKETS: usize = 4 * limits::MAX_CONNECTIONS;
/// How long a game that is quitting waits for its last replies to be written.
const FAREWELL: Duration = Duration::from_millis(250);
/// `accept` fails again at once while the process is out of descriptors.
const ACCEPT_RETRY: Duration = Duration::from_millis(50);

/// Listens until it is dropped.
pub(crate) struct Bridge {
    pub url: String,
    pub port: u16,
    announcement: Option<Announcement>,
    stop: watch::Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Bridge {
    pub fn start(shared: Arc<Shared>, options: BridgeOptions) -> Result<Self, BridgeError> {
        let token = options.settle_token()?;
        let listener = StdListener::bind((Ipv4Addr::LOCALHOST, options.port))
            .map_err(|source| BridgeError::Listen { port: options.port, source })?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let path = token.as_ref().map(|token| format!("/{token}")).unwrap_or_default();
        let url = format!("ws://{address}{path}");
        shared.with(|session, _| session.withhold_token(token.as_deref()));

        let announcement = options.discovery_dir.and_then(|directory| {
            let warn = |error: &_| {
                let warning =
                    format!("Tools cannot find this game: {}: {error}", directory.display());
                shared.with(|session, now| session.add_log(LogLevel::Warn, &warning, now));
            };
            Announcement::new(&directory, &url, address.port()).inspect_err(warn).ok()
        });

        let executor = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .thread_name("gua-writer")
            .build()?;
        let listener = {
            let _inside = executor.enter();
            TcpListener::from_std(listener)?
        };
        let gate = Arc::new(Gate::new(token, options.allowed_origins));
        let (stop, stopped) = watch::channel(());
        let thread = thread::Builder::new()
            .name("gua-bridge".to_owned())
            .spawn(move || executor.block_on(listen(listener, gate, shared, stopped)))?;
        Ok(Self { url, port: address.port(), announcement, stop, thread: Some(thread) })
    }
}

impl Drop for Bridge {
    /// Joins the thread, since the game may be about to unload this library.
    fn drop(&mut self) {
        self.announcement = None;
        self.stop.send_replace(());
        if let Some(thread) = self.thread.take() {
            // A panic there has been printed already, and must not spread to the game.
            let _ = thread.join();
        }
    }
}

async fn listen(
    listener: TcpListener,
    gate: Arc<Gate>,
    shared: Arc<Shared>,
    mut stopped: watch::Receiver<()>,
) {
    let mut clients = JoinSet::new();
    loop {
        tokio::select! {
            _ = stopped.changed() => break,
            Some(_) = clients.join_next() => {}
            accepted = listener.accept(), if clients.len() < MAX_SOCKETS => match accepted {
                Ok((socket, _)) => {
                    let (gate, shared) = (Arc::clone(&gate), Arc::clone(&shared));
                    clients.spawn(client::serve(socket, gate, shared, stopped.clone()));
                }
                Err(_) => sleep(ACCEPT_RETRY).await,
            },
        }
    }
    drop(listener);
    let _ = timeout(FAREWELL, async { while clients.join_next().await.is_some() {} }).await;
}
