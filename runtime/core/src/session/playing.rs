//! Game input in a session: the clients' commands, and the adapter's calls.

use std::time::Duration;

use gua_protocol::{
    AdapterInput, CommandKind, Guard, InputAction, InputActionSearch, InputError, InputFields,
    InputKind, InputReceipt, InputResult, InputState, ObservationProfile, Refusal,
};

use super::Session;
use super::connection::Connection;
use super::game::Game;
use crate::input::{InputActions, InputMapError, InputOwner, InputRequest, OwnerKind, Submission};
use crate::wire::Answer;

impl Game {
    pub fn enqueue_input(&mut self, mut submission: Submission) -> Result<u64, InputError> {
        self.check_input(&submission)?;
        let request = &mut submission.request;
        let focused =
            self.full_tree.content.focused.map(|it| self.full_tree.content.node_at(it).id.clone());
        let typed_into = focused.filter(|_| request.kind == InputKind::TextInput);
        request.sensitive |= typed_into.as_ref().is_some_and(|id| self.is_masked(id));
        match request.value.as_str() {
            Some(text) if request.sensitive => self.secrets.learn(typed_into.as_deref(), text),
            Some(text) => self.note_clear_text(text),
            None => {}
        }
        self.input.enqueue(submission)
    }

    pub fn check_input(&self, submission: &Submission) -> Result<(), InputError> {
        if self.is_player() && submission.profile == ObservationProfile::Debug {
            Err(InputError::Unsupported)
        } else if submission
            .guard
            .is_some_and(|it| it.expected_session_epoch != self.tree.stamp.epoch)
        {
            Err(InputError::InvalidArgument)
        } else {
            self.input.check(submission)
        }
    }

    pub fn answer_actions(&self, search: Option<InputActionSearch>, with_metadata: bool) -> Answer {
        match (self.input.actions(self.profile, self.tree.stamp.epoch), search) {
            (None, _) => Answer::error(Refusal::Unsupported.name()),
            (Some(actions), None) => Answer::later(move || actions.all(with_metadata)),
            (Some(actions), Some(search)) => {
                Answer::later(move || actions.find(&search, with_metadata))
            }
        }
    }
}

impl Connection {
    pub(super) fn submit_input(
        &self,
        command: CommandKind,
        fields: InputFields,
        guard: Option<Guard>,
        game: &mut Game,
    ) -> Result<u64, String> {
        let request = InputRequest::from_wire(command, fields).map_err(|it| it.to_string())?;
        let submission = Submission { owner: self.owner, profile: game.profile, request, guard };
        game.enqueue_input(submission).map_err(|error| format!("{}{error}", Refusal::InputRejected))
    }

    pub(super) fn answer_input(
        &self,
        command: CommandKind,
        fields: InputFields,
        game: &mut Game,
    ) -> Answer {
        let receipt = self.submit_input(command, fields, None, game);
        receipt.map_or_else(Answer::error, |request_id| Answer::ok(&InputReceipt { request_id }))
    }

    pub(super) fn answer_input_poll(&self, request_id: u64, game: &mut Game) -> Answer {
        if self.guarded.has_input(request_id) {
            return Answer::error(Refusal::GuardedPollRequired.name());
        }
        Answer::ok(&game.input.take_result(self.owner, request_id))
    }
}

/// Game input, for the adapter.
impl Session {
    /// Sets the kinds of input that a profile may use, as a sum of `InputGrant`s. Debug's are what
    /// the adapter can inject, so they come first. Holds that are no longer allowed end.
    pub fn grant_input(&mut self, profile: ObservationProfile, grants: u32) {
        self.game.input.grant(profile, grants);
    }

    /// The grants that are in force. A Player runtime has none for Debug.
    pub fn input_grants(&self, profile: ObservationProfile) -> u32 {
        if self.offers_profile(profile) { self.game.input.grants(profile).0 } else { 0 }
    }

    /// Replaces the map of actions. Holds on actions that are gone end.
    pub fn publish_input_actions(
        &mut self,
        context: &str,
        actions: &[InputAction],
    ) -> Result<(), InputMapError> {
        self.game.input.publish(context, actions)
    }

    /// Counts one frame, which took this much unscaled time. Returns how many holds expired.
    pub fn tick_input(&mut self, elapsed_ms: f64, now: Duration) -> usize {
        let elapsed_ms = if elapsed_ms.is_finite() { elapsed_ms.max(0.0) } else { 0.0 };
        self.change(now, |game| game.input.tick(elapsed_ms))
    }

    /// The next change to inject. It is to be completed once the game has processed it.
    pub fn take_input(&mut self, now: Duration) -> Option<AdapterInput> {
        // Whether input shared the frame that follows a click would otherwise be a matter of luck.
        if self.game.engine.is_frozen() && self.game.freshness.owes_a_frame_to_the_ui() {
            return None;
        }
        for connection in self.connections.values_mut() {
            for (index, drive) in connection.drives.iter_mut().enumerate() {
                drive.feed(&mut self.game, index == 0);
            }
        }
        self.change(now, |game| {
            let (input, is_requested) = game.input.take()?;
            if is_requested {
                game.freshness.note_input();
            }
            game.follow_input(&input);
            Some(input)
        })
    }

    /// Ends a change, with an error code if it failed. False if it is not in flight.
    pub fn complete_input(&mut self, id: u64, error: Option<i32>, now: Duration) -> bool {
        self.change(now, |game| game.input.complete(id, error))
    }

    /// Before a change is completed: it was applied, but the game's handler failed. Its request
    /// fails, and a hold that it began ends, but a release stands.
    pub fn note_input_handler_failure(&mut self, id: u64) {
        self.game.input.note_handler_failure(id);
    }

    /// Ends every hold and request, for an adapter that is shutting down or changing scenes. It
    /// then takes the releases as usual.
    pub fn release_all_input(&mut self, now: Duration) {
        self.change(now, |game| game.input.interrupt());
    }
}

/// Game input, for a test or an agent inside the game.
impl Session {
    /// The actions as a profile sees them. None unless it has semantic input.
    pub fn input_actions(&self, profile: ObservationProfile) -> Option<InputActions> {
        self.game
            .input
            .actions(profile, self.game.tree.stamp.epoch)
            .filter(|_| self.offers_profile(profile))
    }

    /// A new owner, such as each connection is.
    pub fn add_input_owner(&mut self) -> InputOwner {
        self.game.input.add_owner(OwnerKind::InProcess)
    }

    /// Ends the owner as a disconnect would. False if it is not one that `add_input_owner` made.
    pub fn remove_input_owner(&mut self, owner: InputOwner) -> bool {
        self.game.input.is_in_process(owner) && self.game.input.remove_owner(owner)
    }

    /// Queues a request, and returns its id.
    pub fn enqueue_input(&mut self, submission: Submission) -> Result<u64, InputError> {
        self.game.enqueue_input(submission)
    }

    /// What `enqueue_input` would say, whoever the owner is.
    pub fn check_input(&self, submission: &Submission) -> Result<(), InputError> {
        self.game.check_input(submission)
    }

    /// What came of a request, which stays unread.
    pub fn input_result(&self, owner: InputOwner, request_id: u64) -> InputResult {
        self.game.input.result(owner, request_id)
    }

    /// What came of a request, once.
    pub fn take_input_result(&mut self, owner: InputOwner, request_id: u64) -> InputResult {
        self.game.input.take_result(owner, request_id)
    }

    /// What an owner holds.
    pub fn input_state(&self, owner: InputOwner) -> InputState {
        self.game.input.state(owner)
    }

    /// Whether any hold of the owner has ever expired. None if there is no such owner.
    pub fn has_lease_expired(&self, owner: InputOwner) -> Option<bool> {
        self.game.input.has_lease_expired(owner)
    }

    fn offers_profile(&self, profile: ObservationProfile) -> bool {
        !self.game.is_player() || profile == ObservationProfile::Player
    }
}
