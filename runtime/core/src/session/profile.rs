//! Debug and Player: which tree a reader gets, and what else a Player is kept from.

use gua_protocol::{Capability, InputGrant, ObservationProfile, Version};

use super::Session;
use super::game::Game;
use crate::image::Image;
use crate::secrets::OwnSecrets;
use crate::tree::{Projection, Tree};

impl Game {
    pub fn is_player(&self) -> bool {
        self.profile == ObservationProfile::Player
    }

    /// The Player's tree is worked out from its first use on, so a Debug game never pays for it.
    pub fn projection(&mut self) -> &Tree {
        &self.projection.get_or_insert_with(|| Projection::of(&self.full_tree)).tree
    }

    /// A Player runtime has no other tree to give, whatever is asked for.
    pub fn tree_for(&mut self, profile: ObservationProfile) -> Tree {
        match profile {
            ObservationProfile::Debug => self.tree.clone(),
            ObservationProfile::Player => self.projection().clone(),
        }
    }

    /// To be called after every change to `full_tree`.
    pub fn update_views(&mut self) {
        if let Some(projection) = &mut self.projection {
            projection.follow(&self.full_tree);
        }
        self.tree = if self.is_player() {
            self.projection().clone()
        } else {
            let Tree { stamp, content } = &self.full_tree;
            Tree { stamp: *stamp, content: self.censored.shown_for(content).clone() }
        };
    }

    pub fn allows_screenshots(&self) -> bool {
        !self.is_player() || self.allows_player_screenshots
    }

    pub fn screenshot(&self) -> Option<Image> {
        self.captures.stored.clone().filter(|_| self.allows_screenshots())
    }

    /// A new capability does not compile until it is here.
    pub fn offers(&self, capability: Capability) -> bool {
        let grants = self.input.grants(self.profile);
        match capability {
            Capability::WorldObjectTreeV1 => self.world.is_enabled,
            Capability::VirtualClockV1 => self.offers_clock(),
            Capability::EngineStepV1 => self.offers_stepping(),
            Capability::SemanticGameInputV1
            | Capability::SemanticGameInputSearchV1
            | Capability::SemanticGameInputMetadataV1 => grants.has(InputGrant::Semantic),
            Capability::RawKeyboardInputV1 => grants.has(InputGrant::Keyboard),
            Capability::RawPointerInputV1 => grants.has(InputGrant::Pointer),
            Capability::RawGamepadInputV1 => grants.has(InputGrant::Gamepad),
            Capability::TextInputV1 => grants.has(InputGrant::Text),
            Capability::GameInputLeaseV1 | Capability::InputTimelineV1 => grants.0 != 0,
            Capability::VersionV1
            | Capability::GuardedDispatchV1
            | Capability::SemanticUiTreeV2
            | Capability::DetailedSemanticStateV1
            | Capability::SemanticActionsV2
            | Capability::CaptureScreenshotV1
            | Capability::DiagnosticsV1
            | Capability::ContextResetV1
            | Capability::AgentProjectionV1
            | Capability::ObserveV1
            | Capability::LocatorsV1
            | Capability::TreeChangesV1 => true,
            Capability::SpatialReadR1 | Capability::SpatialRunV1 => self.spatial.is_bound(),
        }
    }

    pub fn version(&self) -> Version {
        let capabilities = Capability::ALL.into_iter().filter(|&it| self.offers(it));
        Version { spatial: self.spatial.advertisement(), ..self.versions.to_wire(capabilities) }
    }
}

/// The profile.
impl Session {
    /// What every client of this runtime may see.
    pub fn profile(&self) -> ObservationProfile {
        self.game.profile
    }

    /// Switches to Player for good, and forgets what was recorded under Debug. The host does this
    /// only while no client can connect.
    pub fn restrict_to_player(&mut self) {
        let game = &mut self.game;
        if !game.is_player() {
            game.profile = ObservationProfile::Player;
            game.update_views();
            game.previous = game.tree.content.clone();
            game.queue.clear();
            game.input.reset();
            game.engine.stays_frozen = false;
            game.unread_events.clear();
            game.history.operations.clear();
            game.history.events.clear();
            game.log.clear();
            game.own_secrets = OwnSecrets::default();
            game.spatial.unbind();
            game.captures.make_stale(game.tree.stamp);
        }
    }

    /// As [`Session::restrict_to_player`], for a build that ships: its clients get no clock either.
    pub fn restrict_to_player_build(&mut self) {
        self.restrict_to_player();
        self.game.is_built_for_players = true;
    }

    /// Pixels are never redacted, so a Player gets none unless the game says so.
    pub fn allow_player_screenshots(&mut self, is_allowed: bool) {
        self.game.allows_player_screenshots = is_allowed;
    }

    /// The last accepted frame as a Player sees it, whatever the runtime's profile.
    pub fn player_tree(&mut self) -> Tree {
        self.game.projection().clone()
    }
}
