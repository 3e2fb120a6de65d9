//! A copy of the game's tree that its pushes keep current, with the log entries and events that
//! come along.

use std::time::{Duration, Instant};

use gua_protocol::{ActionEvent, Commands, LogEntry, Push, UiTree};

use crate::{Error, Game};

/// A connection that follows the game. Dropping it ends the pushes.
pub struct Subscription {
    game: Game,
    tree: UiTree,
}

/// What came with one push, besides the tree's changes.
#[derive(Debug, Clone, PartialEq)]
pub struct News {
    /// What the game logged.
    pub logs: Vec<LogEntry>,
    /// Actions that ended, and what a real player did.
    pub events: Vec<ActionEvent>,
}

impl Game {
    /// Starts to follow the tree, the log and events.
    pub fn subscribe(mut self) -> Result<Subscription, Error> {
        let tree = self.subscribe_tree()?;
        Ok(Subscription { game: self, tree })
    }
}

impl Subscription {
    /// The tree as of the last push that [`receive`](Self::receive) returned.
    pub fn tree(&self) -> &UiTree {
        &self.tree
    }

    /// The connection, for commands. Pushes that come meanwhile are kept for
    /// [`receive`](Self::receive).
    pub fn game(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Waits for the next push and applies it. `None` means that nothing happened in that time.
    pub fn receive(&mut self, timeout: Duration) -> Result<Option<News>, Error> {
        let (logs, events) = match self.game.next_push(Instant::now() + timeout)? {
            Some(Push::TreeChanges { changes, logs, events }) => {
                self.tree.apply(changes);
                (logs, events)
            }
            Some(Push::TreeSnapshot { tree, logs, events }) => {
                self.tree = tree;
                (logs, events)
            }
            Some(Push::Snapshot { .. }) | None => return Ok(None),
        };
        Ok(Some(News { logs, events }))
    }
}
