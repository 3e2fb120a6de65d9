//! Observed values in a session: the game's calls, and the subscriptions of the game and of each
//! connection.

use std::collections::BTreeMap;

use gua_protocol::{
    EnumDefinition, EnumDefinitions, ObservationProfile, ObserveFault, ObserveSource,
    ObserveSubscription, Refusal, ValueError, limits,
};

use super::Session;
use super::game::Game;
use crate::find::Sighting;
use crate::observe::{
    Changes, Cursor, FrameKind, Observations, Sample, Sampled, Sight, Snapshot, Timing, Trees,
    Visibility,
};
use crate::tree::{Projection, Tree};
use crate::wire::Answer;
use crate::world::World;

/// Owners and registrations.
impl Session {
    /// Names this runtime in every Observe document. A host sets it once, to something random.
    pub fn set_source_id(&mut self, id: &str) {
        self.game.observations.source_id = Some(id.into());
    }

    /// Registers an enum type for good. Doing so again with the same members changes nothing.
    pub fn register_enum(&mut self, definition: EnumDefinition) -> Result<(), ValueError> {
        self.game.observations.enums.register(definition)
    }

    /// Every registered enum type.
    pub fn enums(&self) -> EnumDefinitions {
        self.game.observations.enums.to_wire()
    }

    /// Creates the owner of a node or object of the last frame, or with an empty id the world's.
    /// It ends when a frame lacks the id, and at any reset.
    pub fn create_owner(&mut self, source: ObserveSource, id: &str) -> Result<u64, ObserveFault> {
        self.game.observe(|observations, trees| observations.create_owner(source, id, trees))
    }

    /// Ends an owner and its registrations.
    pub fn destroy_owner(&mut self, owner: u64) -> Result<(), ObserveFault> {
        self.game.observe(|observations, trees| observations.destroy_owner(owner, trees))
    }

    /// Registers a name under an owner, for as long as that lives.
    pub fn register_value(
        &mut self,
        owner: u64,
        name: &str,
        visibility: Visibility,
    ) -> Result<u64, ObserveFault> {
        self.game.prepare_for_players(visibility.allow_player);
        self.game.observe(|it, trees| it.register(owner, name, visibility, trees))
    }

    /// Registers a name until it is unregistered, and needs no owner. Clients see the value
    /// whenever a frame has its node or object: also after a reset, or if the thing comes later.
    pub fn register_standing_value(
        &mut self,
        source: ObserveSource,
        id: &str,
        name: &str,
        visibility: Visibility,
    ) -> Result<u64, ObserveFault> {
        self.game.prepare_for_players(visibility.allow_player);
        self.game.observations.register_standing(source, id, name, visibility)
    }

    /// Ends a registration of either sort.
    pub fn unregister_value(&mut self, registration: u64) -> Result<(), ObserveFault> {
        self.game.observe(|observations, trees| observations.unregister(registration, trees))
    }

    /// Whether the registration has not ended.
    pub fn is_value_alive(&self, registration: u64) -> bool {
        self.game.observations.is_alive(registration)
    }

    /// Gives a registration its latest value.
    #[inline]
    pub fn sample(
        &mut self,
        registration: u64,
        sample: &Sample,
        timing: Timing,
    ) -> Result<(), ObserveFault> {
        let game = &mut self.game;
        let sampled = match timing {
            Timing::Staged => game.observations.stage(registration, sample, &game.secrets)?,
            Timing::Immediate => {
                game.begin_state_embargo();
                let trees = trees(&game.full_tree, game.projection.as_ref(), &game.world);
                let (secrets, own) = (&game.secrets, &game.own_secrets);
                game.observations.publish(registration, sample, secrets, own, trees)?
            }
        };
        if sampled == Sampled::Dropped && !game.is_player() {
            game.own_secrets.note_value(registration, sample.texts());
        }
        Ok(())
    }

    /// How many events, and bytes of them, each profile keeps. Both must be above 0.
    pub fn set_observe_history(&mut self, events: usize, bytes: usize) -> Result<(), ObserveFault> {
        self.game.observations.set_history_limits(events, bytes)
    }
}

/// Reading values from inside the game. A runtime in the Player profile gives no other view.
impl Session {
    /// Every value.
    pub fn observe_snapshot(&mut self, profile: ObservationProfile) -> Snapshot {
        self.game.prepare_for_players(profile == ObservationProfile::Player);
        self.game.observations.snapshot(self.game.view_for(profile), self.game.trees())
    }

    /// The id of a new subscription, and the snapshot from which its changes go on.
    pub fn subscribe_observations(&mut self, profile: ObservationProfile) -> (u64, Snapshot) {
        self.game.prepare_for_players(profile == ObservationProfile::Player);
        let id = self.game.observations.new_id(ObservationProfile::Debug);
        (id, self.subscriptions.add(id, self.game.view_for(profile), &self.game))
    }

    /// What has happened since the last poll.
    pub fn poll_observations(&mut self, subscription: u64) -> Result<Changes, ObserveFault> {
        self.subscriptions.poll(subscription, &self.game).ok_or(ObserveFault::Stale)
    }

    /// Ends a subscription.
    pub fn unsubscribe_observations(&mut self, subscription: u64) -> Result<(), ObserveFault> {
        self.subscriptions.0.remove(&subscription).map(drop).ok_or(ObserveFault::Stale)
    }
}

/// One reader's subscriptions, by id.
#[derive(Default)]
pub(super) struct Subscriptions(BTreeMap<u64, (ObservationProfile, Cursor)>);

impl Subscriptions {
    pub fn answer_subscribe(&mut self, game: &mut Game) -> Answer {
        if self.0.len() >= limits::MAX_OBSERVE_SUBSCRIPTIONS {
            return rejected();
        }
        let subscription_id = game.observations.new_id(game.profile);
        let snapshot = self.add(subscription_id, game.profile, game);
        Answer::later(move || ObserveSubscription {
            subscription_id,
            snapshot: snapshot.into_wire(),
        })
    }

    pub fn answer_poll(&mut self, id: u64, game: &Game) -> Answer {
        self.poll(id, game).map_or_else(rejected, |it| Answer::deferred(move || Ok(it.to_json())))
    }

    pub fn answer_unsubscribe(&mut self, id: u64) -> Answer {
        self.0.remove(&id).map_or_else(rejected, |_| Answer::ok(&()))
    }

    fn add(&mut self, id: u64, profile: ObservationProfile, game: &Game) -> Snapshot {
        self.0.insert(id, (profile, game.observations.cursor(profile, game.trees())));
        game.observations.snapshot(profile, game.trees())
    }

    /// A Debug subscription does not outlive the Debug profile.
    fn poll(&mut self, id: u64, game: &Game) -> Option<Changes> {
        let (profile, cursor) = self.0.get_mut(&id).filter(|it| game.view_for(it.0) == it.0)?;
        Some(game.observations.poll(*profile, cursor, game.trees()))
    }
}

fn rejected() -> Answer {
    Answer::error(Refusal::ObserveRejected.name())
}

impl Game {
    pub fn answer_snapshot(&self) -> Answer {
        let snapshot = self.observations.snapshot(self.profile, self.trees());
        Answer::deferred(move || Ok(snapshot.into_json()))
    }

    /// The samples that go with a frame take effect.
    pub fn commit_values(&mut self, frame: FrameKind, is_reshaped: bool) {
        let trees = trees(&self.full_tree, self.projection.as_ref(), &self.world);
        self.observations.commit_frame(frame, is_reshaped, &self.own_secrets, trees);
    }

    /// Changes the observed values, which follow the trees.
    fn observe<T>(&mut self, change: impl FnOnce(&mut Observations, Trees) -> T) -> T {
        let trees = trees(&self.full_tree, self.projection.as_ref(), &self.world);
        change(&mut self.observations, trees)
    }

    /// What conditions are judged on.
    pub fn sighting(&self) -> Sighting<'_> {
        Sighting {
            ui: &self.tree.content,
            scene: self.world_tree().scene,
            observations: &self.observations,
            profile: self.profile,
        }
    }

    /// A Player runtime has no other view to give, whatever is asked for.
    pub fn view_for(&self, asked: ObservationProfile) -> ObservationProfile {
        if self.is_player() { self.profile } else { asked }
    }

    /// The Player's UI tree is kept only once something needs it.
    fn prepare_for_players(&mut self, is_needed: bool) {
        if is_needed {
            self.projection();
        }
    }

    fn trees(&self) -> Trees<'_> {
        trees(&self.full_tree, self.projection.as_ref(), &self.world)
    }
}

/// Without a projection, no value allows players, and nothing reads their side.
fn trees<'a>(ui: &'a Tree, projection: Option<&'a Projection>, world: &'a World) -> Trees<'a> {
    Trees {
        debug: Sight { ui, world: &world.debug },
        player: Sight { ui: projection.map_or(ui, |it| &it.tree), world: &world.player },
    }
}
