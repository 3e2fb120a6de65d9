//! `play_input`: game input by frame.
//!
//! A timeline is an input owner of its own, so however it ends, ending that owner releases exactly
//! what it held.

use std::collections::{HashMap, VecDeque};

use gua_protocol::scrubbing::is_masked_textbox;
use gua_protocol::{
    InputError, InputKind, Refusal, Role, Timeline, TimelineResult, limits, reasons,
};

use super::game::Game;
use crate::count;
use crate::input::{InputOwner, InputRequest, OwnerKind, Submission};
use crate::tree::Content;
use crate::wire::{Answer, refuse};

pub(crate) struct Playback {
    /// By frame.
    cues: VecDeque<Cue>,
    owner: Option<InputOwner>,
    /// The input's count of frames when the first cue was due.
    start: Option<u64>,
    /// The places of the cues that have no result yet, by request id.
    open: HashMap<u64, String>,
    failure: Option<String>,
    types: bool,
    /// It types, and one of its frames showed a control that keeps its content secret.
    may_have_typed_a_secret: bool,
}

struct Cue {
    frame: u64,
    /// Its index among the steps that the client sent; None for the release at the end.
    step: Option<usize>,
    request: InputRequest,
}

impl Cue {
    fn place(&self) -> String {
        match self.step {
            Some(step) => format!("step {step}, at frame {},", self.frame),
            None => "the release at the end".to_owned(),
        }
    }
}

impl Playback {
    pub fn new(timeline: Timeline) -> Result<Self, String> {
        let mut steps: Vec<_> = timeline.steps.iter().enumerate().collect();
        steps.sort_by_key(|(_, step)| step.frame);
        let (mut cues, mut releases) = (Vec::new(), Vec::<Option<Cue>>::new());
        let mut release_of = HashMap::new();
        let mut end = u64::from(timeline.frames.unwrap_or(0));

        for (index, step) in steps {
            let mut request = InputRequest::of(&step.input);
            request.lease_ms.get_or_insert(limits::MAX_LEASE_MS.cast_signed());
            let cue = Cue { frame: step.frame.into(), step: Some(index), request };
            cue.request
                .check_form()
                .map_err(|error| failure(error, &cue.place(), "is not valid"))?;
            let last = cue.frame + u64::from(step.frames.unwrap_or(1));
            end = end.max(if cue.request.is_release() { cue.frame } else { last });

            if let Some(request) = cue.request.undone() {
                // A hold that follows on from another takes over, with no neutral frame between.
                let control = (request.kind, request.device_index, request.target.clone());
                if let Some(earlier) = release_of.insert(control, releases.len()) {
                    releases[earlier].take_if(|release| release.frame >= cue.frame);
                }
                releases.push(step.frames.map(|_| Cue { frame: last, step: cue.step, request }));
            } else if step.frames.is_some() {
                return Err(refuse(
                    Refusal::InvalidRequest,
                    format!("{} has \"frames\" but holds nothing", cue.place()),
                ));
            }
            cues.push(cue);
        }

        let finale = Cue { frame: end, step: None, request: InputRequest::release_all() };
        let releases = releases.into_iter().flatten().filter(|release| release.frame < end);
        let mut cues: Vec<_> = releases.chain(cues).chain([finale]).collect();
        cues.sort_by_key(|cue| cue.frame);
        let types =
            |cue: &Cue| matches!(cue.request.kind, InputKind::Keyboard | InputKind::TextInput);
        Ok(Self {
            types: cues.iter().any(types),
            may_have_typed_a_secret: false,
            cues: cues.into(),
            owner: None,
            start: None,
            open: HashMap::new(),
            failure: None,
        })
    }

    /// Refuses, before anything is pressed, a timeline that needs input which is not granted.
    /// Actions are checked when their frame comes, as the map may change on the way.
    pub(super) fn admit(&mut self, game: &mut Game) -> Result<(), String> {
        let grants = game.input.grants(game.profile);
        if grants.0 == 0 {
            return Err(Refusal::Unsupported.to_string());
        }
        if let Some(cue) =
            self.cues.iter().find(|it| !it.request.is_release() && !grants.allows(it.request.kind))
        {
            return Err(failure(InputError::Unsupported, &cue.place(), reasons::INPUT_NOT_GRANTED));
        }
        self.owner = Some(game.input.add_owner(OwnerKind::Timeline));
        Ok(())
    }

    pub(super) fn has_started(&self) -> bool {
        self.start.is_some()
    }

    pub(super) fn feed(&mut self, game: &mut Game) {
        let Some(owner) = self.owner else { return };
        let frame = game.input.ticks - *self.start.get_or_insert(game.input.ticks);
        while self.failure.is_none()
            && let Some(cue) = self.cues.pop_front_if(|cue| cue.frame <= frame)
        {
            let place = cue.place();
            match game.enqueue_input(Submission {
                owner,
                profile: game.profile,
                request: cue.request,
                guard: None,
            }) {
                Ok(request_id) => drop(self.open.insert(request_id, place)),
                Err(error) => {
                    self.failure = Some(failure(error, &place, "was refused"));
                    self.stop(game);
                }
            }
        }
    }

    pub(super) fn advance(&mut self, game: &mut Game) -> Option<Answer> {
        let owner = self.owner?;
        self.may_have_typed_a_secret |= self.types && shows_a_masked_textbox(&game.tree.content);
        for (request_id, code) in game.input.take_results(owner) {
            if let (Some(place), Some(code)) = (self.open.remove(&request_id), code) {
                let error = InputError::from_code(code).unwrap_or(InputError::InvalidLease);
                self.failure.get_or_insert_with(|| failure(error, &place, "failed in the game"));
            }
        }
        if game.input.has_lost_a_hold(owner) {
            let how = "ended early: its lease ran out, or the game withdrew that input";
            self.failure.get_or_insert_with(|| failure(InputError::InvalidLease, "a hold", how));
        }
        if let Some(failure) = self.failure.take() {
            return Some(Answer::error(failure + ". Nothing is held."));
        }
        let stamp = game.tree.stamp;
        let frames = count((game.input.ticks - self.start?) as usize);
        (self.cues.is_empty() && self.open.is_empty()).then(|| {
            Answer::ok(&TimelineResult {
                frames,
                session_epoch: stamp.epoch,
                frame_sequence: stamp.frame,
                revision: stamp.revision,
                sensitive: self.may_have_typed_a_secret.then_some(true),
            })
        })
    }

    pub(super) fn stop(&self, game: &mut Game) {
        if let Some(owner) = self.owner {
            game.input.remove_owner(owner);
        }
    }
}

fn shows_a_masked_textbox(tree: &Content) -> bool {
    let textboxes = tree.entries.candidates(|role| role == Role::Textbox, None);
    textboxes
        .map(|it| tree.node_at(it))
        .any(|it| it.visible && is_masked_textbox(it.role, it.text.as_deref(), it.value.as_deref()))
}

fn failure(error: InputError, what: &str, how: &str) -> String {
    refuse(error, format!("{what} {how}"))
}
