//! The adapter's calls for game state: World frames, and the samples of observed values.
//!
//! In each collected frame, an adapter samples its standing values, then publishes the World
//! frame, then the UI frame. A wait is then judged on all three as they were at one moment.

use gua_core::{ObjectView, Sample, Timing, WorldError};
use gua_protocol::ObserveFault;

use crate::Runtime;

impl Runtime {
    /// Whether clients are given the World Object Tree. It is off at first.
    pub fn set_world_enabled(&self, is_enabled: bool) {
        self.with_session(|session, _| session.set_world_enabled(is_enabled));
    }

    /// Opens a World frame. Call it before reading any object.
    pub fn begin_world_frame(&self, scene: &str) -> Result<(), WorldError> {
        if scene.is_empty() {
            return Err(WorldError::UnnamedScene);
        }
        let mut frames = self.world_frames.lock();
        frames.begin(scene, self.with_session(|session, _| session.start_world_frame())?);
        Ok(())
    }

    /// Adds an object. False means that no frame is open, or that the frame will be refused.
    #[inline]
    pub fn register_object<Text: AsRef<[u8]> + ?Sized>(&self, object: &ObjectView<Text>) -> bool {
        self.world_frames.lock().register(object)
    }

    /// Adds an object, unless it is not valid by itself. The frame then goes on without it.
    #[inline]
    pub fn try_register_object<Text: AsRef<[u8]> + ?Sized>(
        &self,
        object: &ObjectView<Text>,
    ) -> Result<(), WorldError> {
        self.world_frames.lock().try_register(object)
    }

    /// Dooms the open World frame, for a fault that a binding finds before it has an [`ObjectView`].
    pub fn refuse_world_frame(&self, error: WorldError) {
        self.world_frames.lock().refuse(error);
    }

    /// Publishes the open World frame. A refusal is also logged.
    pub fn end_world_frame(&self) -> Result<(), WorldError> {
        let mut frames = self.world_frames.lock();
        let frame = frames.finish();
        self.with_session(|session, now| session.publish_world(frame, now))
    }

    /// Closes the open World frame, and publishes nothing. False if none is open.
    pub fn abort_world_frame(&self) -> bool {
        let mut frames = self.world_frames.lock();
        frames.abort();
        self.with_session(|session, _| session.abort_world_frame())
    }

    /// Whether the registration has not ended.
    #[inline]
    pub fn is_value_alive(&self, id: u64) -> bool {
        self.shared.quietly(|session| session.is_value_alive(id))
    }

    /// Gives a registration its latest value. Registering is done [with the
    /// session](Runtime::with_session).
    #[inline]
    pub fn sample(&self, id: u64, sample: &Sample, timing: Timing) -> Result<(), ObserveFault> {
        self.shared.quietly(|session| session.sample(id, sample, timing))
    }
}
