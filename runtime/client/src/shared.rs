//! One connection that several threads call at once, so that a wait need not hold up the step that
//! ends it, and all of them are one owner of input.
//!
//! Each call gets an ordinary [`Game`]. A thread reads the socket, and hands each reply to the caller
//! that asked. Pushes go to nobody.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use gua_protocol::{CommandKind, MessageId, Refusal};
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::json;
use tungstenite::Utf8Bytes;

use crate::socket::{Link, Socket};
use crate::{Error, Game};

/// How soon the reader of a game that hangs notices that nobody wants its replies any more.
const ORPHAN_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// A connection for several threads. It ends with the last of its clones and callers.
#[derive(Clone)]
pub struct SharedGame(Arc<Exchange>);

struct Exchange {
    /// Gone once the connection has ended.
    writer: Mutex<Option<Socket>>,
    awaited: Mutex<HashMap<MessageId, Sender<Delivery>>>,
}

enum Delivery {
    Reply(MessageId, Utf8Bytes),
    Interruption,
    End,
}

impl SharedGame {
    /// Connects to a `ws://` URL.
    pub fn connect(url: &str) -> Result<Self, Error> {
        let reader = Socket::connect(url)?;
        let writer = Mutex::new(Some(reader.try_clone()?));
        let exchange = Arc::new(Exchange { writer, awaited: Mutex::default() });
        let weak = Arc::downgrade(&exchange);
        thread::spawn(move || deliver(reader, &weak));
        Ok(Self(exchange))
    }

    /// A [`Game`] for one thread, and what cuts its wait short.
    pub fn caller(&self) -> (Game, Interrupter) {
        let (address, inbox) = mpsc::channel();
        let interrupter = Interrupter(address.clone());
        let exchange = Arc::clone(&self.0);
        let share = Share { exchange, address, inbox: Mutex::new(inbox), open: Vec::new() };
        (Game::over(Box::new(share)), interrupter)
    }

    /// Whether the connection has ended.
    pub fn is_closed(&self) -> bool {
        self.0.writer.lock().is_none()
    }

    /// Ends the connection for every caller. The game then releases what it held.
    pub fn close(&self) {
        self.0.close();
    }
}

/// Cuts short the wait of one caller.
#[derive(Clone)]
pub struct Interrupter(Sender<Delivery>);

impl Interrupter {
    /// Fails the caller's present or next wait with `cancelled`, and has the game cancel the request.
    /// The caller can still be used, to clean up.
    pub fn interrupt(&self) {
        let _ = self.0.send(Delivery::Interruption);
    }
}

impl Exchange {
    fn close(&self) {
        self.writer.lock().take();
        for (_, caller) in self.awaited.lock().drain() {
            let _ = caller.send(Delivery::End);
        }
    }

    fn next_id(&self) -> MessageId {
        self.writer.lock().as_mut().map_or(0, Socket::next_id)
    }

    fn send(&self, text: String) -> Result<(), Error> {
        self.writer.lock().as_mut().ok_or(Error::Disconnected)?.send(text)
    }
}

fn deliver(mut socket: Socket, exchange: &Weak<Exchange>) {
    #[derive(Deserialize)]
    struct Addressed {
        id: MessageId,
    }
    loop {
        let received = socket.receive(Instant::now() + ORPHAN_CHECK_INTERVAL);
        let Some(exchange) = exchange.upgrade() else { return };
        let Ok(received) = received else { return exchange.close() };
        if let Some(text) = received
            && let Ok(Addressed { id }) = serde_json::from_str(&text)
            && let Some(caller) = exchange.awaited.lock().remove(&id)
        {
            let _ = caller.send(Delivery::Reply(id, text));
        }
    }
}

/// One caller's part of the connection.
struct Share {
    exchange: Arc<Exchange>,
    address: Sender<Delivery>,
    /// The lock is never contended; a `Game` has to be `Sync`.
    inbox: Mutex<Receiver<Delivery>>,
    /// Its requests that have had no reply.
    open: Vec<MessageId>,
}

impl Share {
    /// The answers go to nobody.
    fn cancel_open_requests(&mut self) {
        for open in self.open.drain(..) {
            self.exchange.awaited.lock().remove(&open);
            let (id, cancel) = (self.exchange.next_id(), CommandKind::Cancel.name());
            let request = json!({ "id": id, "type": cancel, "commandId": open });
            let _ = self.exchange.send(request.to_string());
        }
    }
}

impl Link for Share {
    fn next_id(&mut self) -> MessageId {
        let id = self.exchange.next_id();
        self.exchange.awaited.lock().insert(id, self.address.clone());
        self.open.push(id);
        id
    }

    fn send(&mut self, text: String) -> Result<(), Error> {
        self.exchange.send(text)
    }

    fn receive(&mut self, deadline: Instant) -> Result<Option<Utf8Bytes>, Error> {
        let left = deadline.saturating_duration_since(Instant::now());
        match self.inbox.get_mut().recv_timeout(left) {
            Ok(Delivery::Reply(id, text)) => {
                self.open.retain(|&open| open != id);
                Ok(Some(text))
            }
            Ok(Delivery::Interruption) => {
                self.cancel_open_requests();
                Err(Error::Refused(format!("{}: the caller gave up", Refusal::Cancelled.name())))
            }
            Ok(Delivery::End) => Err(Error::Disconnected),
            Err(_) => Ok(None),
        }
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.cancel_open_requests();
    }
}
