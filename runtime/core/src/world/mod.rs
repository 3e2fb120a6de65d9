//! The World Object Tree: immutable snapshots of the game's objects, as each profile sees them.

mod builder;
mod censoring;
mod error;
mod object;
mod projection;
mod query;
mod roster;
mod scene;
mod view;

use std::sync::Arc;

use gua_protocol::{ObservationProfile, WorldObject, WorldObjectTree};

pub use builder::{WorldBuilder, WorldFrame};
pub use error::WorldError;
pub(crate) use object::{KeptObject, Object};
pub(crate) use scene::Scene;
pub use view::{ObjectView, StateValue};

use crate::secrets::OwnSecrets;
use crate::tree::{Stamp, UNKNOWN_SCREEN};
use crate::wire::lists;

/// The scene's name in a game that has not enabled the tree.
const DISABLED_SCENE: &str = "unsupported";

/// One accepted World frame.
#[derive(Clone, Debug)]
pub struct WorldTree {
    pub(crate) stamp: Stamp,
    pub(crate) scene: Arc<Scene>,
    is_enabled: bool,
}

impl WorldTree {
    /// Whether the tree has an object with this id.
    pub fn contains(&self, id: &str) -> bool {
        self.scene.index_of(id).is_some()
    }

    /// The tree in its wire form.
    pub fn to_wire(&self) -> WorldObjectTree {
        WorldObjectTree { objects: self.wire_objects().collect(), ..self.header() }
    }

    /// The same as JSON, and quicker.
    pub fn to_json(&self) -> String {
        lists::fill(&self.header(), [&mut lists::of(self.wire_objects())])
    }

    fn wire_objects(&self) -> impl Iterator<Item = WorldObject> {
        self.scene.objects().map(Object::to_wire)
    }

    /// The wire form without its objects.
    fn header(&self) -> WorldObjectTree {
        WorldObjectTree {
            schema_version: WorldObjectTree::SCHEMA_VERSION,
            session_epoch: self.stamp.epoch,
            frame_sequence: self.stamp.frame,
            revision: self.stamp.revision,
            scene: self.scene.name.to_string(),
            objects: Vec::new(),
        }
    }

    /// Returns whether an object may have come or gone.
    fn advance(&mut self, scene: Arc<Scene>, is_first: bool) -> bool {
        let is_new = is_first || !scene.looks_like(&self.scene);
        self.stamp.frame += 1;
        self.stamp.revision += u64::from(is_new);
        let earlier = std::mem::replace(&mut self.scene, scene);
        !self.scene.has_the_ids_of(&earlier)
    }
}

/// The last accepted frame, and the one that is open.
pub(crate) struct World {
    pub is_enabled: bool,
    pub debug: WorldTree,
    pub player: WorldTree,
    pub open_ticket: Option<u64>,
    pub last_refusal: Option<WorldError>,
    is_blank: bool,
    /// The last Debug scene as it was built, and without the game's secrets. A reset keeps it.
    censored: (Arc<Scene>, Arc<Scene>),
    /// What Debug clients saw at the last UI frame, if there has been a World frame since.
    settled: Option<Arc<Scene>>,
}

impl World {
    pub fn new(epoch: u64) -> Self {
        let stamp = Stamp { epoch, frame: 0, revision: 0 };
        let tree = WorldTree { stamp, scene: Scene::empty(UNKNOWN_SCREEN), is_enabled: true };
        Self {
            is_enabled: false,
            censored: (Arc::clone(&tree.scene), Arc::clone(&tree.scene)),
            settled: None,
            debug: tree.clone(),
            player: tree,
            open_ticket: None,
            last_refusal: None,
            is_blank: true,
        }
    }

    /// The tree that a client is given. Frames are accepted even while it is not enabled, as
    /// observed values go by them.
    pub fn tree(&self, profile: ObservationProfile) -> WorldTree {
        if !self.is_enabled {
            let (stamp, scene) = (self.stamp(profile), Scene::empty(DISABLED_SCENE));
            return WorldTree { stamp, scene, is_enabled: false };
        }
        self.seen_by(profile).clone()
    }

    /// That tree's counters.
    pub fn stamp(&self, profile: ObservationProfile) -> Stamp {
        let stamp = self.seen_by(profile).stamp;
        if self.is_enabled { stamp } else { Stamp { frame: 0, revision: 0, ..stamp } }
    }

    fn seen_by(&self, profile: ObservationProfile) -> &WorldTree {
        match profile {
            ObservationProfile::Debug => &self.debug,
            ObservationProfile::Player => &self.player,
        }
    }

    /// How many objects a client is given.
    pub fn object_count(&self, profile: ObservationProfile) -> usize {
        if self.is_enabled { self.seen_by(profile).scene.objects().count() } else { 0 }
    }

    /// Returns whether an object may have come or gone, for either profile.
    pub fn accept(&mut self, frame: WorldFrame, secrets: &OwnSecrets) -> bool {
        let is_first = std::mem::take(&mut self.is_blank);
        self.last_refusal = None;
        let shown = frame.debug.censored((&self.censored.0, &self.censored.1), secrets);
        let (_, earlier) = std::mem::replace(&mut self.censored, (frame.debug, shown.clone()));
        self.settled.get_or_insert(earlier);
        self.debug.advance(shown, is_first) | self.player.advance(frame.player, is_first)
    }

    pub fn settle(&mut self) {
        self.settled = None;
    }

    pub fn scrub_unsettled(&mut self, secrets: &OwnSecrets) {
        let Some(settled) = &self.settled else { return };
        let shown = self.debug.scene.censored((settled, settled), secrets);
        if !shown.looks_like(&self.debug.scene) {
            self.debug.stamp.revision += 1;
            (self.debug.scene, self.censored.1) = (shown.clone(), shown);
        }
    }

    pub fn reset(&mut self, epoch: u64, clears_objects: bool) {
        if clears_objects {
            let (is_enabled, censored) = (self.is_enabled, self.censored.clone());
            *self = Self { is_enabled, censored, ..Self::new(epoch) };
        }
        let stamp = Stamp { epoch, frame: 0, revision: 0 };
        (self.debug.stamp, self.player.stamp) = (stamp, stamp);
    }
}
