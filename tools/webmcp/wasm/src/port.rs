//! The same-page port: each call ends once, when the game has completed it or it is called off.
//!
//! Input has a connection to itself, and so one owner. Calling input off ends that connection,
//! which releases its holds and drops what it has queued, but keeps the page's subscriptions.

use std::collections::VecDeque;
use std::mem::take;
use std::time::Duration;

use gua_core::{Session, Withdrawal};
use gua_protocol::{
    ActionReceipt, CommandKind as Kind, InputReceipt, InputResult, ObserveSubscription,
    PortInputCapability, WebMcpErrorCode as Code, WebMcpFailure, limits,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use crate::client::{Client, Outcome, failure};
use crate::request::{Fields, PortRequest};

/// JavaScript's name for one call of `invoke`.
pub type CallId = u32;

#[derive(Default)]
pub struct Port {
    reader: Client,
    /// Reads and UI actions, of which the reader takes one at a time.
    waiting: VecDeque<Waiting>,
    asked: Option<Asked>,
    /// UI actions by request id. One that nobody awaits stays until its event is drained.
    actions: Vec<(u64, Option<CallId>)>,
    player: Client,
    inputs: Vec<(u64, CallId)>,
    ended: Vec<(CallId, Outcome)>,
}

struct Waiting {
    call: CallId,
    is_action: bool,
    command: Kind,
    fields: Fields,
}

struct Asked {
    call: Option<CallId>,
    is_action: bool,
    command: Kind,
}

impl Port {
    pub fn invoke(&mut self, call: CallId, command: &str, session: &mut Session, now: Duration) {
        if let Some(outcome) = self.start(call, command, session, now).transpose() {
            self.ended.push((call, outcome));
        }
    }

    /// Calls a command off. It then has no outcome.
    pub fn cancel(&mut self, call: CallId, session: &mut Session) {
        self.waiting.retain(|it| it.call != call);
        if let Some(asked) = &mut self.asked {
            asked.call.take_if(|it| *it == call);
        }
        self.actions.retain_mut(|(request_id, awaited_by)| {
            awaited_by.take_if(|it| *it == call).is_none()
                || session.withdraw(*request_id) != Withdrawal::Withdrawn
        });
        if self.inputs.iter().any(|(_, it)| *it == call) {
            self.player.disconnect(session);
            let why = "all input was released, as another input was called off";
            let others = take(&mut self.inputs).into_iter().filter(|(_, it)| *it != call);
            self.ended.extend(others.map(|(_, it)| (it, Err(failure(Code::Aborted, why)))));
        }
    }

    /// The calls that have ended since the last look.
    pub fn settle(&mut self, session: &mut Session, now: Duration) -> Vec<(CallId, Outcome)> {
        self.converse(session, now);
        self.actions.retain(|&(request_id, call)| {
            let Some(event) = session.poll_event(request_id) else { return true };
            self.ended.extend(call.map(|call| (call, Ok(write(&event)))));
            false
        });
        take(&mut self.ended)
    }

    /// Ends the input that the game has processed.
    pub fn collect_inputs(&mut self, session: &mut Session, now: Duration) {
        self.inputs.retain(|&(request_id, call)| {
            let query = Fields::from_iter([("requestId".into(), request_id.into())]);
            let outcome = self.player.ask(Kind::PollGameInput, query, session, now);
            let is_open = outcome.as_ref().is_ok_and(|it| !read::<InputResult>(it).completed);
            if !is_open {
                self.ended.push((call, outcome));
            }
            is_open
        });
    }

    /// Gives the result, if there is one at once.
    fn start(
        &mut self,
        call: CallId,
        command: &str,
        session: &mut Session,
        now: Duration,
    ) -> Result<Option<Box<RawValue>>, WebMcpFailure> {
        let (is_action, command, fields) = match PortRequest::parse(command)? {
            PortRequest::InputCapabilities => {
                let mut offered = session.version().capabilities;
                offered.retain(|name| PortInputCapability::from_name(name).is_some());
                return Ok(Some(write(&offered)));
            }
            PortRequest::InputState => {
                let state = Kind::GetGameInputState;
                return self.player.ask(state, Fields::new(), session, now).map(Some);
            }
            PortRequest::Input(command, fields) => {
                let receipt: InputReceipt = read(&self.player.ask(command, fields, session, now)?);
                self.inputs.push((receipt.request_id, call));
                // A release of nothing needs no frame.
                if command == Kind::ReleaseAllGameInputs {
                    self.collect_inputs(session, now);
                }
                return Ok(None);
            }
            PortRequest::Read(command, fields) => (false, command, fields),
            PortRequest::Action(command, fields) => (true, command, fields),
        };
        if self.waiting.len() >= limits::MAX_OPEN_REQUESTS {
            return Err(failure(Code::InvalidRequest, "too many commands are open"));
        }
        self.waiting.push_back(Waiting { call, is_action, command, fields });
        Ok(None)
    }

    /// Takes the reader's replies and gives it the next commands, until one waits for a frame.
    fn converse(&mut self, session: &mut Session, now: Duration) {
        loop {
            if let Some(Asked { call, is_action, command }) = self.asked {
                match self.reader.receive(session) {
                    None => return,
                    Some(Ok(receipt)) if is_action => {
                        let request_id = read::<ActionReceipt>(&receipt).request_id;
                        if call.is_some() || session.withdraw(request_id) != Withdrawal::Withdrawn {
                            self.actions.push((request_id, call));
                        }
                    }
                    // Nobody else knows of this subscription, and their number is limited.
                    Some(Ok(it)) if call.is_none() && command == Kind::SubscribeObservations => {
                        let id = read::<ObserveSubscription>(&it).subscription_id;
                        let fields = Fields::from_iter([("subscriptionId".into(), id.into())]);
                        let _ =
                            self.reader.ask(Kind::UnsubscribeObservations, fields, session, now);
                    }
                    Some(outcome) => self.ended.extend(call.map(|call| (call, outcome))),
                }
            }
            self.asked = None;
            let Some(Waiting { call, is_action, command, fields }) = self.waiting.pop_front()
            else {
                return;
            };
            self.asked = Some(Asked { call: Some(call), is_action, command });
            self.reader.send(command, fields, session, now);
        }
    }
}

pub fn write(result: &impl Serialize) -> Box<RawValue> {
    to_raw_value(result).expect("the spec's types have only string keys")
}

fn read<T: DeserializeOwned>(result: &RawValue) -> T {
    serde_json::from_str(result.get()).expect("the spec gives each command one type of result")
}
