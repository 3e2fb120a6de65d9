//! What the runtime knows of the game, whoever is connected.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use gua_protocol::{ActionEvent, AdapterHook, LogLevel, ObservationProfile, Role, limits};
use serde_json::{Map, Value};

use super::censoring::Censored;
use super::engine::Engine;
use super::freshness::Freshness;
use super::typing::Typing;
use crate::actions::{ActionFailure, History, Queue};
use crate::captures::Captures;
use crate::clock::Clock;
use crate::frame::{Frame, FrameError, FrameStart};
use crate::input::Input;
use crate::logs::Log;
use crate::observe::{FrameKind, Observations};
use crate::ring::Ring;
use crate::secrets::{Embargo, OwnSecrets, Secrets};
use crate::spatial::Scheduler;
use crate::tree::{Content, Projection, Shape, Tree};
use crate::version::Versions;
use crate::world::World;

/// An adapter that makes up role names must not fill memory with them.
const MAX_ROLE_WARNINGS: usize = 64;

pub(super) struct Game {
    pub profile: ObservationProfile,
    pub is_built_for_players: bool,
    pub allows_player_screenshots: bool,
    /// What clients see: `full_tree` without the game's secrets in Debug, and `projection` in Player.
    pub tree: Tree,
    pub full_tree: Tree,
    pub projection: Option<Projection>,
    /// The frame before, to tell whether a node is still.
    pub previous: Arc<Content>,
    pub world: World,
    pub observations: Observations,
    pub freshness: Freshness,
    /// A reset has discarded the frames with lower tickets.
    pub first_live_ticket: u64,
    pub queue: Queue,
    pub unread_events: Ring<ActionEvent>,
    /// Every event, for subscribers.
    pub recent_events: Ring<ActionEvent>,
    /// By request id, until the asker collects it.
    pub private_results: HashMap<u64, (Arc<ActionEvent>, Option<ActionFailure>)>,
    /// Over all connections, how many have not been read.
    pub guarded_actions: usize,
    pub input: Input,
    pub clock: Clock,
    pub is_clock_enabled: bool,
    pub engine: Engine,
    pub history: History,
    pub captures: Captures,
    pub spatial: Scheduler,
    pub log: Log,
    pub secrets: Arc<Secrets>,
    pub own_secrets: OwnSecrets,
    pub censored: Censored,
    pub state_embargo: Embargo,
    pub typing: Typing,
    pub versions: Versions,
    pub hooks: Vec<AdapterHook>,
    pub environment: Arc<Map<String, Value>>,
    last_refusal: Option<FrameError>,
    unknown_roles: HashSet<Vec<u8>>,
}

impl Game {
    pub fn new() -> Self {
        Self {
            profile: ObservationProfile::Debug,
            is_built_for_players: false,
            allows_player_screenshots: false,
            tree: Tree::empty(1),
            full_tree: Tree::empty(1),
            projection: None,
            previous: Content::empty(),
            world: World::new(1),
            observations: Observations::default(),
            freshness: Freshness::default(),
            first_live_ticket: 0,
            queue: Queue::default(),
            unread_events: Ring::new(limits::MAX_UNREAD_EVENTS),
            recent_events: Ring::new(limits::MAX_UNREAD_EVENTS),
            private_results: HashMap::new(),
            guarded_actions: 0,
            input: Input::default(),
            clock: Clock::default(),
            is_clock_enabled: false,
            engine: Engine::default(),
            history: History::new(),
            captures: Captures::default(),
            spatial: Scheduler::default(),
            log: Log::new(),
            secrets: Arc::default(),
            own_secrets: OwnSecrets::default(),
            censored: Censored::new(),
            state_embargo: Embargo::None,
            typing: Typing::default(),
            versions: Versions::default(),
            hooks: Vec::new(),
            environment: Arc::default(),
            last_refusal: None,
            unknown_roles: HashSet::new(),
        }
    }

    pub fn start_frame(&mut self) -> FrameStart {
        self.observations.open_frame(FrameKind::Ui);
        FrameStart { ticket: self.freshness.issue_ticket(), secrets: Arc::clone(&self.secrets) }
    }

    pub fn accept_frame(&mut self, frame: Result<Frame, FrameError>) -> Result<(), FrameError> {
        let frame = (frame.inspect_err(|refusal| self.log_refusal(refusal)))
            .and_then(|it| {
                (it.ticket >= self.first_live_ticket).then_some(it).ok_or(FrameError::Reset)
            })
            .inspect_err(|_| self.observations.discard_frame(FrameKind::Ui))?;
        let earlier_shapes = self.shapes();
        let stamp = &mut self.full_tree.stamp;
        stamp.frame += 1;
        if stamp.revision == 0 || !frame.content.looks_like(&self.full_tree.content) {
            stamp.revision += 1;
        }
        self.previous = Arc::clone(&self.tree.content);
        self.censor_frame(&frame.content, &frame.withheld_texts);
        self.full_tree.content = frame.content;
        self.update_views();
        let mut shapes = earlier_shapes.iter().zip(self.shapes());
        self.commit_values(FrameKind::Ui, shapes.any(|(was, is)| !Arc::ptr_eq(was, &is)));
        self.settle();
        self.clock.note_frame();
        self.freshness.note_published(frame.ticket);
        self.last_refusal = None;
        Ok(())
    }

    /// Of the whole tree and the Player's. While they last, no node comes or goes.
    fn shapes(&self) -> [Arc<Shape>; 2] {
        let player = self.projection.as_ref().map_or(&self.full_tree, |it| &it.tree);
        [&self.full_tree, player].map(|tree| Arc::clone(&tree.content.shape))
    }

    pub fn count_uncollected_frame(&mut self) {
        self.full_tree.stamp.frame += 1;
        self.update_views();
        self.clock.note_frame();
        self.freshness.note_skipped_frame();
    }

    /// Why no current tree is to be had, worded to follow a colon.
    pub fn why_no_frames(&self) -> String {
        match self.last_refusal.as_ref().filter(|_| !self.is_player()) {
            Some(refusal) => format!("the game's frames are being refused: {refusal}"),
            None => "the game is not running frames".to_owned(),
        }
    }

    /// A Player's log is always empty.
    pub fn add_log(&mut self, level: LogLevel, message: &str) {
        if !self.is_player() {
            let message = self.scrub(message);
            self.log.add(level, &message);
        }
    }

    pub fn stand_in_for_role(&mut self, name: &[u8]) -> Role {
        if self.unknown_roles.len() < MAX_ROLE_WARNINGS && !self.unknown_roles.contains(name) {
            self.unknown_roles.insert(name.to_vec());
            let (name, panel) = (String::from_utf8_lossy(name), Role::Panel);
            self.add_log(
                LogLevel::Warn,
                &format!("The unknown role {name:?} is published as {panel}"),
            );
        }
        Role::Panel
    }

    /// The same fault comes back sixty times a second, and is logged once.
    fn log_refusal(&mut self, refusal: &FrameError) {
        if self.last_refusal.as_ref() != Some(refusal) {
            self.add_log(LogLevel::Error, &format!("A frame was refused: {refusal}"));
            self.last_refusal = Some(refusal.clone());
        }
    }
}
