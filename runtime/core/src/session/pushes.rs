//! Messages that nobody asked for one by one.
//!
//! Nothing is queued. A connection remembers how far it has been told, and the next push is
//! worked out when it can take one, so a slow reader costs the game nothing.

use gua_protocol::{InspectorSnapshot, Push, limits};

use super::game::Game;
use crate::image::Image;
use crate::ring::{Mark, owned};
use crate::tree::{Stamp, Tree};
use crate::wire::Answer;

/// How far a subscriber has been told.
pub(super) struct Subscription {
    tree: Tree,
    logs: Mark,
    events: Mark,
}

impl Subscription {
    pub fn up_to_date(game: &Game) -> Self {
        Self {
            tree: game.tree.clone(),
            logs: game.log.entries.mark(),
            events: game.recent_events.mark(),
        }
    }

    pub fn is_behind(&self, game: &Game) -> bool {
        version(self.tree.stamp) != version(game.tree.stamp)
            || self.logs < game.log.released()
            || self.events != game.recent_events.mark()
    }

    pub fn catch_up(&mut self, game: &Game) -> Answer {
        let told = std::mem::replace(self, Self::up_to_date(game));
        self.logs = game.log.released().max(told.logs);
        let (logs, events) =
            (game.log.entries.between(told.logs, self.logs), game.recent_events.since(told.events));
        let tree = game.tree.clone();
        Answer::later(move || {
            let (logs, events) = (owned(logs), owned(events));
            let (was, is) = (told.tree.stamp, tree.stamp);
            if was.epoch == is.epoch
                && is.revision - was.revision <= limits::MAX_REVISIONS_BEHIND as u64
            {
                Push::TreeChanges { changes: tree.changes_since(&told.tree), logs, events }
            } else {
                Push::TreeSnapshot { tree: tree.to_wire(), logs, events }
            }
        })
    }
}

/// How far Gua's Inspector has been told.
#[derive(Default)]
pub(super) struct InspectorFeed {
    told: Option<[(u64, u64); 2]>,
}

impl InspectorFeed {
    pub fn is_behind(&self, game: &Game) -> bool {
        self.told != Some(versions(game))
    }

    pub fn catch_up(&mut self, game: &Game) -> Answer {
        self.told = Some(versions(game));
        let (tree, world) = (game.tree.clone(), game.released_world());
        let (logs, screenshot) =
            (game.log.entries.between(Mark::default(), game.log.released()), game.screenshot());
        Answer::later(move || Push::Snapshot {
            snapshot: InspectorSnapshot {
                ui_tree: tree.to_wire(),
                world_object_tree: world.to_wire(),
                logs: owned(logs),
                screenshot: Image::to_wire(screenshot.as_ref()),
            },
        })
    }
}

fn versions(game: &Game) -> [(u64, u64); 2] {
    [game.tree.stamp, game.released_world().stamp].map(version)
}

fn version(stamp: Stamp) -> (u64, u64) {
    (stamp.epoch, stamp.revision)
}
