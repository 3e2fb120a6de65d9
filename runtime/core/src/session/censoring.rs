//! Keeps the game's own secrets out of what a Debug client sees.
//!
//! A password is known only once a UI frame has its field, and the same frame's log entries, World
//! objects and observed values come before that. So those are scrubbed again when the frame brings
//! a new secret, and clients wait for the frame.

use std::borrow::Cow;
use std::sync::Arc;

use gua_protocol::{CommandKind, Role};

use super::game::Game;
use crate::secrets::{Before, Embargo, OwnSecrets};
use crate::tree::{Content, Entries, Entry, Node};
use crate::world::WorldTree;

/// The last frame as it was built, and as Debug clients see it. A reset keeps it, so that what was
/// on screen before a secret is still known.
pub(super) struct Censored {
    built: Arc<Content>,
    shown: Arc<Content>,
    /// What its masked controls hold, other than passwords. It is kept out of messages only: a
    /// sensitive panel's "Cancel" must not garble the other buttons.
    captions: Vec<Arc<str>>,
    /// The World tree when the embargo on it began.
    released_world: Option<WorldTree>,
}

impl Censored {
    pub fn new() -> Self {
        let blank = Content::empty();
        Self { built: Arc::clone(&blank), shown: blank, captions: Vec::new(), released_world: None }
    }

    pub fn shown_for<'a>(&'a self, content: &'a Arc<Content>) -> &'a Arc<Content> {
        if Arc::ptr_eq(content, &self.built) { &self.shown } else { content }
    }
}

impl Game {
    /// Whether its answer has to wait for the next UI frame.
    pub fn is_under_embargo(&self, command: CommandKind) -> bool {
        use CommandKind::{
            GetDiagnostics, GetLogs, GetObserveSnapshot, GetWorldObjectTree, PollObservations,
            QueryWorldObjects, SubscribeObservations,
        };
        match command {
            GetLogs | GetDiagnostics => self.log.embargo.is_on(),
            GetWorldObjectTree
            | QueryWorldObjects
            | GetObserveSnapshot
            | SubscribeObservations
            | PollObservations => self.state_embargo.is_on(),
            _ => false,
        }
    }

    /// World objects or observed values are about to change between two UI frames. Games without a
    /// password field do not pay for the wait.
    pub fn begin_state_embargo(&mut self) {
        if self.own_secrets.has_password_field() && !self.state_embargo.is_on() {
            self.censored.released_world = Some(self.world_tree());
            self.state_embargo.begin();
        }
    }

    /// For a reader that cannot wait for a moment with no embargo, as it might miss every one.
    pub fn released_world(&self) -> WorldTree {
        let now = self.world_tree();
        let earlier = self.censored.released_world.clone().filter(|_| self.state_embargo.is_on());
        earlier.filter(|it| it.stamp.epoch == now.stamp.epoch).unwrap_or(now)
    }

    /// For a log entry or a failure.
    pub fn scrub<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.secrets.scrub_message(&self.censored.captions, text) {
            Cow::Borrowed(text) => self.own_secrets.scrub(text),
            Cow::Owned(text) => self.own_secrets.scrub(&text).into_owned().into(),
        }
    }

    /// To be called with each accepted frame, before anything sees it.
    pub fn censor_frame(&mut self, content: &Arc<Content>, withheld: &[(Arc<str>, Arc<str>)]) {
        if self.is_player() {
            return;
        }
        let Self { own_secrets: secrets, censored, observations, .. } = self;
        let is_new = !Arc::ptr_eq(content, &censored.built);
        let is_password = |id: &str| {
            content.entry(id).is_some_and(|it| it.is_secret && it.node.role == Role::Textbox)
        };
        if is_new {
            censored.captions.clear();
            // A node's value comes after its text, which may be only bullets.
            for texts in withheld.chunk_by(|(id, _), (next, _)| id == next) {
                match texts {
                    [.., (id, value)] if is_password(id) => secrets.note_password(id, value),
                    _ => censored.captions.extend(texts.iter().map(|(_, text)| Arc::clone(text))),
                }
            }
        }
        secrets.retain(|id| !is_new || is_password(id), |id| observations.is_alive(id));
        if is_new {
            censored.shown = censor_tree(content, &censored.built, &censored.shown, secrets);
            censored.built = Arc::clone(content);
        }
        if secrets.take_news() {
            self.log.scrub_unsettled(secrets);
            self.world.scrub_unsettled(secrets);
            observations.scrub_unsettled(secrets);
        }
    }

    /// What has been published by the end of a UI frame was there before any later secret.
    pub fn settle(&mut self) {
        self.log.settle();
        self.world.settle();
        self.observations.settle();
        (self.state_embargo, self.censored.released_world) = (Embargo::None, None);
    }
}

fn censor_tree(
    content: &Arc<Content>,
    built: &Content,
    shown: &Content,
    secrets: &OwnSecrets,
) -> Arc<Content> {
    if secrets.is_empty() {
        return Arc::clone(content);
    }
    let censor = |(index, entry): (usize, &Arc<Entry>)| {
        let is_it = |old: &Arc<Entry>| Arc::ptr_eq(old, entry) || old.node.id == entry.node.id;
        let in_place = built.entries.get(index).filter(|old| is_it(old)).map(|_| index);
        let place = in_place.or_else(|| built.index_of(&entry.node.id));
        let censored = match place.map(|it| (&built.entries[it], &shown.entries[it])) {
            Some((built, shown)) if Arc::ptr_eq(built, entry) => {
                (!Arc::ptr_eq(built, shown)).then(|| Arc::clone(shown))?
            }
            before => {
                let before = before.map(|(built, shown)| (&built.node, &shown.node));
                let node = censor_node(&entry.node, before, secrets)?;
                Arc::new(Entry::new(node, entry.is_secret, entry.policy.clone()))
            }
        };
        Some((index, censored))
    };
    let censored: Vec<_> = content.entries.iter().enumerate().filter_map(censor).collect();
    if censored.is_empty() {
        return Arc::clone(content);
    }
    let mut entries: Entries = content.entries.iter().collect();
    censored.iter().for_each(|(index, entry)| entries.set(*index, entry));
    let Content { screen, shape, focused, .. } = &**content;
    Arc::new(Content::new(screen.clone(), entries, Arc::clone(shape), *focused))
}

/// None if the node stays as it is.
fn censor_node(node: &Node, before: Before<Node>, secrets: &OwnSecrets) -> Option<Node> {
    let has_only_moved = before.is_some_and(|(_, shown)| shown.texts().eq(node.texts()));
    if has_only_moved || !node.needs_scrubbing(before, secrets) {
        return None;
    }
    Some(node.scrubbed(before, secrets)).filter(|scrubbed| scrubbed != node)
}
