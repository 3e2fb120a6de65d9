//! What the game and its clients share, and every way in which either may change it.
//!
//! This module has the clients' side; [`adapter`] has the game's. After each change, every waiting
//! command gets to advance, and a connection that has something to send is woken.

mod adapter;
mod censoring;
mod clocking;
mod commands;
mod connection;
mod driving;
mod engine;
mod freshness;
mod game;
mod guards;
mod observing;
mod playing;
mod profile;
mod pushes;
mod report;
mod requests;
mod reset;
mod spatial;
mod timeline;
mod typing;
mod waiting;
mod world;

use std::collections::BTreeMap;
use std::task::{Poll, Waker};
use std::time::Duration;

pub(crate) use commands::Task;
use connection::Connection;
pub use engine::Gate;
use freshness::Lag;
use game::Game;
pub(crate) use guards::Guarded;
use observing::Subscriptions;
use pushes::InspectorFeed;
pub use report::Report;

use crate::input::OwnerKind;
use crate::wire::{Message, Request};

/// Names a client for as long as it is connected. Never used again after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(u64);

/// One runtime's state.
pub struct Session {
    game: Game,
    connections: BTreeMap<ConnectionId, Connection>,
    last_connection: u64,
    /// The game's own, to observed values.
    subscriptions: Subscriptions,
}

impl Default for Session {
    fn default() -> Self {
        Self {
            game: Game::new(),
            connections: BTreeMap::new(),
            last_connection: 0,
            subscriptions: Subscriptions::default(),
        }
    }
}

impl Session {
    /// Admits a client. One that came with an allowed Origin is taken for Gua's Inspector.
    pub fn connect(&mut self, has_origin: bool) -> ConnectionId {
        self.last_connection += 1;
        let id = ConnectionId(self.last_connection);
        let connection = self.connections.entry(id).or_default();
        connection.inspector = has_origin.then(InspectorFeed::default);
        connection.owner = self.game.input.add_owner(OwnerKind::Connection);
        connection.asker = self.game.spatial.join();
        // No frame has been collected for this log, so the secrets in it are not known yet.
        if self.game.freshness.lag() == Lag::Unknown {
            self.game.log.hold_unsettled();
        }
        id
    }

    /// Ends the client's waits, captures, holds and freeze. Gua's plain actions stay queued.
    pub fn disconnect(&mut self, id: ConnectionId) {
        if let Some(connection) = self.connections.remove(&id) {
            connection.close(&mut self.game);
        }
    }

    /// Starts on a request. Its reply comes from [`Session::poll_message`].
    ///
    /// After a request that [is in order](Request::is_in_order), the connection's next one must
    /// wait for the message that [ends it](Message::ends_in_order_request).
    pub fn receive(&mut self, id: ConnectionId, request: Request, now: Duration) {
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.receive(request, &mut self.game, now);
            self.advance(now);
        }
    }

    /// The next thing to send to the client. If there is none, `waker` is woken when there is,
    /// or when one waits for a [deadline](Session::next_deadline).
    pub fn poll_message(&mut self, id: ConnectionId, waker: &Waker) -> Poll<Message> {
        let Some(connection) = self.connections.get_mut(&id) else { return Poll::Pending };
        let message = connection.next_message(&self.game);
        connection.waker = message.is_none().then(|| waker.clone());
        message.map_or(Poll::Pending, Poll::Ready)
    }

    /// A reply that is still to be sent, or else the last push, for a host that is shutting down.
    pub fn take_reply(&mut self, id: ConnectionId) -> Option<Message> {
        self.connections.get_mut(&id)?.next_message(&self.game)
    }

    /// When [`Session::advance`] must next be called for this client, if nothing else happens.
    pub fn next_deadline(&self, id: ConnectionId) -> Option<Duration> {
        let own = self.connections.get(&id)?.next_deadline();
        [own, self.game.log.embargo.deadline(), self.game.state_embargo.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Before the bridge stops: answers the actions that are done but wait for the next frame, as
    /// a click that quits the game would for ever.
    pub fn conclude(&mut self, now: Duration) {
        self.game.settle();
        for connection in self.connections.values_mut() {
            connection.answer_waiters(|waiter| waiter.without_next_frame(&self.game));
        }
        self.advance(now);
    }

    /// Ends the commands that can end, or whose time is up.
    pub fn advance(&mut self, now: Duration) {
        self.game.log.embargo.advance(now);
        self.game.state_embargo.advance(now);
        for connection in self.connections.values_mut() {
            connection.advance(&mut self.game, now);
        }
        for connection in self.connections.values_mut() {
            if (connection.has_message(&self.game) || connection.is_under_embargo(&self.game))
                && let Some(waker) = connection.waker.take()
            {
                waker.wake();
            }
        }
    }
}
