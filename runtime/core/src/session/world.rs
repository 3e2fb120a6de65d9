//! The game's side of the World Object Tree.

use std::sync::Arc;
use std::time::Duration;

use gua_protocol::{LogLevel, ObservationProfile};

use super::Session;
use super::game::Game;
use crate::frame::FrameStart;
use crate::observe::FrameKind;
use crate::world::{WorldError, WorldFrame, WorldTree};

/// World frames.
impl Session {
    /// As [`Session::share_secrets`], for a World frame.
    pub fn share_secrets_with_world(&self, frames: &mut crate::WorldBuilder) {
        frames.adopt(self.game.secrets.clone());
    }

    /// Whether clients are given the tree. It is off at first.
    pub fn set_world_enabled(&mut self, is_enabled: bool) {
        self.game.world.is_enabled = is_enabled;
        self.game.freshness.expect_world_frames(is_enabled);
    }

    /// To be called just before the adapter starts to read its objects.
    pub fn start_world_frame(&mut self) -> Result<FrameStart, WorldError> {
        let game = &mut self.game;
        if game.world.open_ticket.is_some() {
            return Err(WorldError::AlreadyOpen);
        }
        let ticket = *game.world.open_ticket.insert(game.freshness.issue_ticket());
        game.freshness.expect_world_frames(true);
        game.observations.open_frame(FrameKind::World);
        Ok(FrameStart { ticket, secrets: Arc::clone(&game.secrets) })
    }

    /// Makes a frame the World tree, or logs why the builder refused it.
    pub fn publish_world(
        &mut self,
        frame: Result<WorldFrame, WorldError>,
        now: Duration,
    ) -> Result<(), WorldError> {
        let outcome = self.game.accept_world_frame(frame);
        self.advance(now);
        outcome
    }

    /// Closes the open World frame, and publishes nothing. False if none is open.
    pub fn abort_world_frame(&mut self) -> bool {
        self.game.observations.discard_frame(FrameKind::World);
        self.game.world.open_ticket.take().is_some()
    }

    /// The last accepted World frame. A runtime in the Player profile gives no other view.
    pub fn world_tree(&self, profile: ObservationProfile) -> WorldTree {
        self.game.world.tree(self.game.view_for(profile))
    }
}

impl Game {
    /// The World tree that clients are given.
    pub fn world_tree(&self) -> WorldTree {
        self.world.tree(self.profile)
    }

    fn accept_world_frame(
        &mut self,
        frame: Result<WorldFrame, WorldError>,
    ) -> Result<(), WorldError> {
        let ticket = self.world.open_ticket.take();
        let frame = frame.inspect_err(|refusal| {
            self.observations.discard_frame(FrameKind::World);
            // The same fault comes back sixty times a second, and is logged once.
            if self.world.last_refusal.replace(refusal.clone()).as_ref() != Some(refusal) {
                self.add_log(LogLevel::Error, &format!("A World frame was refused: {refusal}"));
            }
        })?;
        self.freshness.note_world_published(ticket.ok_or(WorldError::Reset)?);
        self.begin_state_embargo();
        let is_reshaped = self.world.accept(frame, &self.own_secrets);
        self.commit_values(FrameKind::World, is_reshaped);
        Ok(())
    }
}
