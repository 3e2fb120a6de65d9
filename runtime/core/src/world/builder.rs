//! Building World frames on the game's thread.
//!
//! As with nodes, each object is compared with the one that stood there last time. An unchanged
//! frame allocates nothing, and a refused frame leaves the last one as it was.

use std::sync::Arc;

use gua_protocol::{WorldPosition, limits};

use super::object::Facts;
use super::{ObjectView, Scene, WorldError, projection};
use crate::frame::FrameStart;
use crate::policy::Policy;
use crate::prefetch::{LOOKAHEAD, prefetch};
use crate::secrets::Secrets;
use crate::tree::Shape;

/// A valid World frame, ready for its session to publish.
#[derive(Clone, Default)]
pub struct WorldFrame {
    pub(super) debug: Arc<Scene>,
    pub(super) player: Arc<Scene>,
}

/// What the builder remembers of one object.
#[derive(Clone)]
pub(super) struct Slot {
    sketch: Arc<[u8]>,
    described: Arc<Facts>,
    /// Without the token, and the secrets that clients have typed.
    published: Arc<Facts>,
    pub policy: Option<Arc<Policy>>,
    /// Its facts under its policy. None if the object itself is withheld from players.
    pub for_players: Option<Arc<Facts>>,
}

/// Turns registered objects into World frames.
#[derive(Default)]
pub struct WorldBuilder {
    /// Whether a frame is open, and whether it is already lost.
    open: Option<Result<(), WorldError>>,
    scene: Arc<str>,
    secrets: Arc<Secrets>,
    last: WorldFrame,
    /// The objects of the last frame.
    slots: Vec<Slot>,
    /// Of each object of the open frame.
    positions: Vec<WorldPosition>,
    /// Its slot, or None where the last frame has the same one in that place.
    changes: Vec<Option<Slot>>,
    /// Of the object that is being registered.
    sketch: Vec<u8>,
    /// An id, a parent or the order differs from the last frame's.
    is_reshaped: bool,
}

impl WorldBuilder {
    /// Opens a frame.
    pub fn begin(&mut self, scene: &str, start: FrameStart) {
        if &*self.scene != scene {
            self.scene = scene.into();
        }
        self.secrets = start.secrets;
        self.open = Some(Ok(()));
        self.positions.clear();
        self.changes.clear();
        self.is_reshaped = false;
    }

    /// Censors the objects that are registered from now on with these secrets.
    pub(crate) fn adopt(&mut self, secrets: Arc<Secrets>) {
        self.secrets = secrets;
    }

    /// Adds an object to the open frame. False means that there is none, or that it will be refused.
    #[inline]
    pub fn register<Text: AsRef<[u8]> + ?Sized>(&mut self, view: &ObjectView<Text>) -> bool {
        matches!(self.open, Some(Ok(())))
            && self.try_register(view).map_err(|error| self.refuse(error)).is_ok()
    }

    /// Like [`WorldBuilder::register`], but an object that is not valid by itself is only left out.
    #[inline]
    pub fn try_register<Text: AsRef<[u8]> + ?Sized>(
        &mut self,
        view: &ObjectView<Text>,
    ) -> Result<(), WorldError> {
        self.open.clone().unwrap_or(Err(WorldError::NotBegun))?;
        let index = self.positions.len();
        if index >= limits::MAX_WORLD_OBJECTS {
            return Err(WorldError::TooManyObjects);
        }
        let position = view.checked_position()?;
        self.slots.get(index + LOOKAHEAD).inspect(|slot| prefetch::<[u8]>(&slot.sketch));
        view.write_sketch(&mut self.sketch);
        let is_known = self.slots.get(index).is_some_and(|slot| slot.holds(view, &self.sketch));
        let change = (!is_known).then(|| self.slot_for(view, index)).transpose()?;
        self.changes.push(change);
        self.positions.push(position);
        Ok(())
    }

    /// For an object that is not the one that stood at `index`, or not as it was.
    fn slot_for<Text: AsRef<[u8]> + ?Sized>(
        &mut self,
        view: &ObjectView<Text>,
        index: usize,
    ) -> Result<Slot, WorldError> {
        let id = view.id.as_ref();
        let in_place = self.slots.get(index).filter(|it| it.described.id.as_bytes() == id);
        let before = in_place
            .or_else(|| self.slots.get(self.last.debug.index_of(str::from_utf8(id).ok()?)?));
        let slot = match before {
            Some(same) if same.holds(view, &self.sketch) => same.clone(),
            _ => Slot::new(view, &self.sketch, before, &self.secrets)?,
        };
        self.is_reshaped |=
            in_place.is_none_or(|it| it.described.parent_id != slot.described.parent_id);
        Ok(slot)
    }

    /// Dooms the open frame, for a fault that a binding finds before it can make an [`ObjectView`].
    pub fn refuse(&mut self, error: WorldError) {
        if matches!(self.open, Some(Ok(()))) {
            self.open = Some(Err(error));
        }
    }

    /// Closes the open frame, and publishes nothing.
    pub fn abort(&mut self) {
        self.open = None;
    }

    /// Closes the open frame.
    pub fn finish(&mut self) -> Result<WorldFrame, WorldError> {
        self.open.take().unwrap_or(Err(WorldError::NotBegun))?;
        self.is_reshaped |= self.positions.len() != self.slots.len();
        let has_changes = self.is_reshaped || self.changes.iter().any(Option::is_some);
        let last = &self.last.debug;
        if !has_changes && *last.positions == self.positions && last.name == self.scene {
            return Ok(self.last.clone());
        }
        let shape = if self.is_reshaped { Arc::new(self.link()?) } else { last.shape.clone() };

        let [mut debug, mut player] = [last, &self.last.player].map(|it| it.roster.clone());
        if has_changes {
            self.keep_changes();
            let published = self.slots.iter().map(|slot| Some(&slot.published));
            debug = debug.followed_by(&Vec::from_iter(published));
            player = player.followed_by(&projection::survivors(&self.slots, &shape));
        }
        let scene = |roster, positions| {
            Arc::new(Scene { name: self.scene.clone(), roster, positions, shape: shape.clone() })
        };
        let positions = Arc::from(self.positions.as_slice());
        self.last = WorldFrame {
            player: scene(player, projection::positions(&self.slots, &positions)),
            debug: scene(debug, positions),
        };
        Ok(self.last.clone())
    }

    fn link(&self) -> Result<Shape, WorldError> {
        let links = |index: usize| {
            let slot = self.changes[index].as_ref().unwrap_or_else(|| &self.slots[index]);
            (slot.described.id.as_str(), slot.described.parent_id.as_deref())
        };
        Shape::linking(self.changes.len(), links).map_err(WorldError::of_shape)
    }

    fn keep_changes(&mut self) {
        self.slots.truncate(self.changes.len());
        for (index, change) in self.changes.drain(..).enumerate() {
            match (self.slots.get_mut(index), change) {
                (Some(slot), Some(change)) => *slot = change,
                (_, change) => self.slots.extend(change),
            }
        }
    }
}

impl Slot {
    fn new<Text: AsRef<[u8]> + ?Sized>(
        view: &ObjectView<Text>,
        sketch: &[u8],
        before: Option<&Self>,
        secrets: &Secrets,
    ) -> Result<Self, WorldError> {
        let described = Arc::new(view.to_facts()?);
        let published =
            described.censored(before.map(|it| (&it.described, &it.published)), secrets);
        let policy = view.policy.map(|policy| Policy::new(policy, projection::kind_of));
        let policy = policy.transpose().map_err(|fault| view.fault(fault))?.map(Arc::new);
        let for_players = projection::facts(&published, policy.as_deref());
        Ok(Self { sketch: sketch.into(), described, published, policy, for_players })
    }

    /// Whether the view, which has that sketch, says what this does.
    #[inline]
    fn holds<Text: ?Sized>(&self, view: &ObjectView<Text>, sketch: &[u8]) -> bool {
        *self.sketch == *sketch && view.policy == self.policy.as_ref().map(|it| &it.source)
    }
}
