//! Samples, and the frames with which they take effect.
//!
//! Bindings sample every value in every frame, and nearly all are as they were. Such a sample is
//! compared in place and dropped, so a frame does work only for what has changed.

use std::ops::ControlFlow::{self, Break, Continue};

use gua_protocol::{ObserveBoundary, ObserveFault, ObserveSource, ValueError};

use super::owners::Registration;
use super::value::{Sample, State};
use super::{Observations, Trees};
use crate::secrets::{OwnSecrets, Secrets};

/// When a sample takes effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// With the frame of its owner's tree, which must be open unless the registration is standing.
    Staged,
    /// At once.
    Immediate,
}

/// What became of a sample.
#[derive(PartialEq, Eq)]
pub(crate) enum Sampled {
    Kept,
    /// Its registration is sensitive.
    Dropped,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FrameKind {
    Ui,
    World,
}

impl FrameKind {
    /// A standing World property goes with any frame, so that it needs no World tree.
    pub(super) fn samples(self, source: ObserveSource, is_standing: bool) -> bool {
        match source {
            ObserveSource::Ui => self == Self::Ui,
            ObserveSource::Object => self == Self::World,
            ObserveSource::World => self == Self::World || is_standing,
        }
    }
}

impl Registration {
    #[inline]
    fn goes_with(&self, frame: FrameKind) -> bool {
        frame.samples(self.identity.source, self.standing.is_some())
    }
}

impl Observations {
    #[inline]
    pub fn stage(
        &mut self,
        id: u64,
        sample: &Sample,
        secrets: &Secrets,
    ) -> Result<Sampled, ObserveFault> {
        let id = match self.resolve(id, sample, secrets)? {
            Continue(id) => id,
            Break(sampled) => return Ok(sampled),
        };
        let registration = self.registrations.get_mut(&id).ok_or(ObserveFault::Stale)?;
        if registration.standing.is_none()
            && !self.open_frames.iter().any(|&frame| registration.goes_with(frame))
        {
            return Err(ObserveFault::NoOpenFrame);
        }
        if registration.visibility.sensitive {
            return Ok(Sampled::Dropped);
        }
        match &mut registration.staged {
            None if sample.repeats(&registration.reading.state) => {}
            Some(staged) => *staged = sample.to_state(&self.enums, secrets),
            None => {
                registration.staged = Some(sample.to_state(&self.enums, secrets));
                self.staged.push(id);
            }
        }
        Ok(Sampled::Kept)
    }

    pub fn publish(
        &mut self,
        id: u64,
        sample: &Sample,
        secrets: &Secrets,
        own: &OwnSecrets,
        trees: Trees,
    ) -> Result<Sampled, ObserveFault> {
        let id = match self.resolve(id, sample, secrets)? {
            Continue(id) => id,
            Break(sampled) => return Ok(sampled),
        };
        let registration = self.registrations.get_mut(&id).ok_or(ObserveFault::Stale)?;
        if registration.visibility.sensitive {
            return Ok(Sampled::Dropped);
        }
        let state = sample.to_state(&self.enums, secrets);
        // The frame must not bring back an older sample.
        if let Some(staged) = &mut registration.staged {
            staged.clone_from(&state);
        }
        self.apply(id, state, ObserveBoundary::Explicit, own, trees);
        self.settle_player(trees);
        Ok(Sampled::Kept)
    }

    pub fn open_frame(&mut self, frame: FrameKind) {
        self.discard_frame(frame);
        self.open_frames.push(frame);
    }

    /// A standing registration's sample was not tied to this frame, and waits for the next.
    pub fn discard_frame(&mut self, frame: FrameKind) {
        self.open_frames.retain(|&open| open != frame);
        self.staged.retain(|id| {
            let Some(registration) = self.registrations.get_mut(id) else { return false };
            if registration.standing.is_none() && registration.goes_with(frame) {
                registration.staged = None;
            }
            registration.staged.is_some()
        });
    }

    /// `trees` show the frame already. Unless it `is_reshaped`, nothing has come or gone.
    pub fn commit_frame(
        &mut self,
        frame: FrameKind,
        is_reshaped: bool,
        own: &OwnSecrets,
        trees: Trees,
    ) {
        self.open_frames.retain(|&open| open != frame);
        if is_reshaped {
            self.follow_owners(frame, trees);
        }
        self.bind_standings(frame, trees);

        let mut staged = std::mem::take(&mut self.staged);
        staged.sort_unstable();
        staged.retain(|&id| {
            let Some(registration) = self.registrations.get_mut(&id) else { return false };
            if !registration.goes_with(frame) {
                return true;
            }
            if let Some(state) = registration.staged.take() {
                self.apply(id, state, ObserveBoundary::Frame, own, trees);
            }
            false
        });
        self.staged = staged;
        self.settle_player(trees);
    }

    /// The ordinary registration that a sample is for. A standing one that none serves keeps the
    /// sample until one does.
    #[inline]
    fn resolve(
        &mut self,
        id: u64,
        sample: &Sample,
        secrets: &Secrets,
    ) -> Result<ControlFlow<Sampled, u64>, ObserveFault> {
        if let Sample::Failed(ValueError::NotSampled | ValueError::Sensitive) = sample {
            return Err(ObserveFault::BadArgument);
        }
        let Some(standing) = self.standings.get_mut(id) else { return Ok(Continue(id)) };
        if let Some(id) = standing.registration {
            return Ok(Continue(id));
        } else if standing.visibility.sensitive {
            return Ok(Break(Sampled::Dropped));
        }
        if !standing.waiting.as_ref().is_some_and(|state| sample.repeats(state)) {
            standing.waiting = Some(sample.to_state(&self.enums, secrets));
        }
        Ok(Break(Sampled::Kept))
    }

    /// Ends the owners whose things have gone, and finds out which a player sees.
    fn follow_owners(&mut self, frame: FrameKind, trees: Trees) {
        let of_this_tree = self.owners.iter().filter(|(_, it)| frame.samples(it.source, false));
        let affected = of_this_tree.filter_map(|(&id, owner)| {
            let is_gone = !trees.debug.has(owner.source, &owner.runtime_id);
            (is_gone || owner.is_misjudged(trees)).then_some((id, is_gone))
        });
        for (id, is_gone) in affected.collect::<Vec<_>>() {
            if is_gone {
                self.end_owner(id, trees);
            } else {
                self.review_for_player(id, trees);
            }
        }
    }

    fn apply(
        &mut self,
        id: u64,
        state: State,
        boundary: ObserveBoundary,
        own: &OwnSecrets,
        trees: Trees,
    ) {
        let changed = self.registrations.get_mut(&id).filter(|it| it.reading.state != state);
        let Some(registration) = changed else { return };
        if state.as_ref().is_ok_and(|value| value.has_texts()) {
            self.unsettled.entry(id).or_insert_with(|| registration.reading.for_debug().clone());
        }
        let next = registration.reading.followed_by(state, own);
        let before = std::mem::replace(&mut registration.reading, next);
        let change = (boundary, Some(&before), Some(&registration.reading));
        Self::record(&mut self.history, &mut self.player, registration, change, trees);
    }
}
