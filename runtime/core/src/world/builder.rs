//! Building World frames on the game's thread.
//!
//! As with nodes, each object is compared in place with the one that stood there last time. Nothing
//! is copied until one differs, so an unchanged frame allocates nothing, and a refused frame leaves
//! the last one as it was.

use std::sync::Arc;

use gua_protocol::limits;

use super::object::{Facts, Object};
use super::{ObjectView, Scene, WorldError, projection};
use crate::frame::FrameStart;
use crate::policy::Policy;
use crate::secrets::Secrets;
use crate::tree::Shape;

/// A valid World frame, ready for its session to publish.
#[derive(Clone)]
pub struct WorldFrame {
    pub(super) debug: Arc<Scene>,
    pub(super) player: Arc<Scene>,
}

/// What the builder remembers of one object.
#[derive(Clone)]
pub(super) struct Slot {
    described: Arc<Facts>,
    /// Without the token, and the secrets that clients have typed.
    pub published: Object,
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
    last: Option<WorldFrame>,
    last_slots: Vec<Slot>,
    /// How many objects the open frame has.
    cursor: usize,
    /// All of those, once one has differed from the last frame's. Until then it is empty.
    slots: Vec<Slot>,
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
        self.cursor = 0;
        self.slots.clear();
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
        if self.cursor >= limits::MAX_WORLD_OBJECTS {
            return Err(WorldError::TooManyObjects);
        }
        let position = view.checked_position()?;
        let id = view.id.as_ref();
        let in_place = self.last_slots.get(self.cursor).filter(|it| it.id().as_bytes() == id);
        let before = in_place.or_else(|| {
            let index = self.last.as_ref()?.debug.index_of(str::from_utf8(id).ok()?)?;
            self.last_slots.get(index)
        });
        let mut slot = match before {
            Some(same) if same.holds(view) => {
                if self.slots.is_empty()
                    && in_place.is_some()
                    && same.published.position == position
                {
                    self.cursor += 1;
                    return Ok(());
                }
                same.clone()
            }
            _ => Slot::new(view, before, &self.secrets)?,
        };
        slot.published.position = position;
        self.is_reshaped |=
            in_place.is_none_or(|it| it.described.parent_id != slot.described.parent_id);
        self.copy_unchanged_start();
        self.slots.push(slot);
        self.cursor += 1;
        Ok(())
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
        self.is_reshaped |= self.cursor != self.last_slots.len();
        let same_shape = self.last.as_ref().filter(|_| !self.is_reshaped);
        let shape = match same_shape {
            Some(last) if self.slots.is_empty() && last.debug.name == self.scene => {
                return Ok(last.clone());
            }
            last => last.map(|last| Arc::clone(&last.debug.shape)),
        };
        self.copy_unchanged_start();
        let slots = &self.slots;
        let links = |index: usize| (slots[index].id(), slots[index].described.parent_id.as_deref());
        let shape = match shape {
            Some(shape) => shape,
            None => Arc::new(Shape::linking(slots.len(), links).map_err(WorldError::of_shape)?),
        };

        let scene =
            |objects| Arc::new(Scene { name: self.scene.clone(), objects, shape: shape.clone() });
        let frame = WorldFrame {
            debug: scene(slots.iter().map(|slot| Some(slot.published.clone())).collect()),
            player: scene(projection::objects(slots, &shape)),
        };
        std::mem::swap(&mut self.slots, &mut self.last_slots);
        Ok(self.last.insert(frame).clone())
    }

    fn copy_unchanged_start(&mut self) {
        if self.slots.is_empty() {
            self.slots.extend_from_slice(&self.last_slots[..self.cursor]);
        }
    }
}

impl Slot {
    fn new<Text: AsRef<[u8]> + ?Sized>(
        view: &ObjectView<Text>,
        before: Option<&Self>,
        secrets: &Secrets,
    ) -> Result<Self, WorldError> {
        let described = Arc::new(view.to_facts()?);
        let before = before.map(|slot| (&slot.described, &slot.published.facts));
        let facts = described.censored(before, secrets);
        let policy = view.policy.map(|policy| Policy::new(policy, projection::kind_of));
        let policy = policy.transpose().map_err(|fault| view.fault(fault))?.map(Arc::new);
        Ok(Self {
            described,
            for_players: projection::facts(&facts, policy.as_deref()),
            published: Object { facts, position: view.checked_position()? },
            policy,
        })
    }

    /// Whether the view says what this does, but for the position.
    #[inline]
    fn holds<Text: AsRef<[u8]> + ?Sized>(&self, view: &ObjectView<Text>) -> bool {
        view.describes(&self.described) && view.policy == self.policy.as_ref().map(|it| &it.source)
    }

    #[inline]
    fn id(&self) -> &str {
        &self.described.id
    }
}
