//! Guarded requests, which run only if the game is still as the client last saw it. Unlike Gua's
//! plain actions they belong to their connection, and so do their results.

use std::collections::HashMap;
use std::time::Duration;

use gua_protocol::{
    ActionError, ActionFields, CommandKind, GameInput, Guard, GuardedFields, GuardedQuery,
    InputFields, InputReceipt, InputResult, Refusal, StrictAction, limits, parse_fields,
};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::connection::Connection;
use super::game::Game;
use crate::actions::{ActionRequest, Audience, OpenRequest, action_of};
use crate::wire::Answer;

/// A guarded command that has passed the strict checks.
pub(crate) struct Guarded {
    guard: Guard,
    errand: Errand,
}

enum Errand {
    Action(Box<ActionRequest>),
    Input(CommandKind, Box<InputFields>),
    PollAction(u64),
    PollInput(u64),
}

impl Guarded {
    /// `kind` is the plain command, or one of the two polls.
    pub fn parse(kind: CommandKind, mut fields: Map<String, Value>) -> Result<Self, Refusal> {
        let all: GuardedFields =
            parse_fields("GuardedFields", json!(fields)).map_err(|_| Refusal::InvalidGuard)?;
        let guard = Guard {
            expected_session_epoch: all.expected_session_epoch,
            expected_profile: all.expected_profile,
            expected_revision: all.expected_revision,
        };
        let request_id =
            || strictly::<GuardedQuery>("GuardedQuery", json!(fields)).map(|it| it.request_id);
        let errand = match kind {
            CommandKind::GuardedPollAction => Errand::PollAction(request_id()?),
            CommandKind::GuardedPollGameInput => Errand::PollInput(request_id()?),
            _ => {
                let guard_fields = json!(guard);
                fields.retain(|name, _| guard_fields.get(name).is_none());
                fields.insert("type".to_owned(), kind.name().into());
                Errand::parse(kind, Value::Object(fields))?
            }
        };
        Ok(Self { guard, errand })
    }
}

impl Errand {
    fn parse(kind: CommandKind, command: Value) -> Result<Self, Refusal> {
        Ok(match action_of(kind) {
            Some(action) => {
                strictly::<StrictAction>("StrictAction", command.clone())?;
                let fields: ActionFields = strictly("ActionFields", command)?;
                Self::Action(Box::new(ActionRequest::from_fields(action, fields)))
            }
            None => {
                strictly::<GameInput>("GameInput", command.clone())?;
                Self::Input(kind, strictly("InputFields", command)?)
            }
        })
    }
}

fn strictly<T: DeserializeOwned>(definition: &str, value: Value) -> Result<T, Refusal> {
    parse_fields(definition, value).map_err(|_| Refusal::InvalidRequest)
}

/// A connection's guarded requests whose results it has not read, by id.
#[derive(Default)]
pub(super) struct Unread {
    actions: HashMap<u64, Guard>,
    inputs: HashMap<u64, Guard>,
}

impl Unread {
    pub fn has_input(&self, request_id: u64) -> bool {
        self.inputs.contains_key(&request_id)
    }

    /// Discards the requests whose guards `is_void` picks, and their results.
    pub fn discard(&mut self, game: &mut Game, is_void: impl Fn(&Guard) -> bool) {
        self.inputs.retain(|_, guard| !is_void(guard));
        for (request_id, _) in self.actions.extract_if(|_, guard| is_void(guard)) {
            game.queue.withdraw(request_id, Audience::Asker);
            game.queue.abandon(request_id);
            game.private_results.remove(&request_id);
            game.guarded_actions -= 1;
        }
    }
}

impl Connection {
    pub(super) fn answer_guarded(
        &mut self,
        Guarded { guard, errand }: Guarded,
        game: &mut Game,
        now: Duration,
    ) -> Answer {
        let is_full =
            self.guarded.actions.len() + self.guarded.inputs.len() >= limits::MAX_GUARDED_REQUESTS;
        let is_current = (guard.expected_session_epoch, guard.expected_profile)
            == (game.tree.stamp.epoch, game.profile);
        let receipt = match errand {
            Errand::PollAction(_) | Errand::PollInput(_) if !is_current => {
                Err(Refusal::StaleGuard.to_string())
            }
            Errand::PollAction(request_id) => {
                return self.poll_guarded_action(request_id, guard, game);
            }
            Errand::PollInput(request_id) => {
                return self.poll_guarded_input(request_id, guard, game);
            }
            _ if is_full => Err(Refusal::GuardedRequestLimit.to_string()),
            Errand::Action(request) => self.submit_guarded_action(*request, guard, game, now),
            Errand::Input(command, fields) => {
                self.submit_input(command, *fields, Some(guard), game).inspect(|&id| {
                    self.guarded.inputs.insert(id, guard);
                })
            }
        };
        receipt.map_or_else(Answer::error, |request_id| Answer::ok(&InputReceipt { request_id }))
    }

    fn submit_guarded_action(
        &mut self,
        request: ActionRequest,
        guard: Guard,
        game: &mut Game,
        now: Duration,
    ) -> Result<u64, String> {
        let accepted = if game.guarded_actions >= limits::MAX_GUARDED_REQUESTS {
            Err(ActionError::InvalidArgument)
        } else {
            game.enqueue(
                OpenRequest {
                    guard: Some(guard),
                    ..OpenRequest::new(request, game.profile, Audience::Asker)
                },
                now,
            )
        };
        let request_id = accepted.map_err(|error| format!("{}{error}", Refusal::ActionRejected))?;
        game.guarded_actions += 1;
        self.guarded.actions.insert(request_id, guard);
        Ok(request_id)
    }

    fn poll_guarded_action(&mut self, request_id: u64, guard: Guard, game: &mut Game) -> Answer {
        let event = match self.guarded.actions.get(&request_id) {
            Some(original) if *original != guard => {
                return Answer::error(Refusal::StaleGuard.name());
            }
            Some(_) => game.private_results.remove(&request_id).map(|(event, _)| event),
            None => None,
        };
        if event.is_some() {
            self.guarded.actions.remove(&request_id);
            game.guarded_actions -= 1;
        }
        Answer::ok(&event)
    }

    fn poll_guarded_input(&mut self, request_id: u64, guard: Guard, game: &mut Game) -> Answer {
        match self.guarded.inputs.get(&request_id) {
            None => Answer::error(Refusal::InvalidRequest.name()),
            Some(original) if *original != guard => Answer::error(Refusal::StaleGuard.name()),
            Some(_) => {
                let result = game.input.take_result(self.owner, request_id);
                if result.completed {
                    self.guarded.inputs.remove(&request_id);
                }
                Answer::ok(&InputResult { session_epoch: Some(game.tree.stamp.epoch), ..result })
            }
        }
    }
}
