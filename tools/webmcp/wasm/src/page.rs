//! The messages of `src/runtime/core.ts`: the game's calls and the port's, on one session.

use std::error::Error;
use std::time::Duration;

use gua_core::{Image, Session};
use gua_protocol::{
    ActionError, EnumDefinition, InputAction, InputGrant, ObservationProfile, Screenshot,
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::client::Outcome;
use crate::frame::{FrameEdit, Publisher};
use crate::port::{CallId, Port, write};
use crate::random;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", rename_all_fields = "camelCase")]
enum Message {
    Start { input: Vec<InputGrant>, enums: Vec<EnumDefinition> },
    SetActions { context: String, actions: Vec<InputAction> },
    SetScreenshot(Screenshot),
    TakeRequest {},
    CompleteRequest { request_id: u64, error: Option<ActionError> },
    TakeInput {},
    FailInput { request_id: u64 },
    EndFrame { elapsed_ms: f64 },
    Publish(FrameEdit),
    ReleaseInput {},
    Invoke { call: CallId, command: String },
    Cancel { call: CallId },
}

#[derive(Serialize)]
struct Reply {
    outcome: Result<Box<RawValue>, String>,
    /// Any message may end calls of the port.
    ended: Vec<(CallId, Outcome)>,
}

pub struct Page {
    session: Session,
    publisher: Publisher,
    port: Port,
    /// The input that the game was given for the frame that is running.
    injected: Vec<u64>,
}

impl Page {
    pub fn new() -> Self {
        let mut session = Session::default();
        session.restrict_to_player_build();
        session.set_source_id(&random::source_id());
        session.set_world_enabled(true);
        // A read that comes before the first frame then waits for it.
        session.skip_frame();
        Self { session, publisher: Publisher::default(), port: Port::default(), injected: vec![] }
    }

    pub fn answer(&mut self, message: &[u8], now: Duration) -> Vec<u8> {
        let outcome = self.obey(message, now).map_err(|it| it.to_string());
        let reply = Reply { outcome, ended: self.port.settle(&mut self.session, now) };
        serde_json::to_vec(&reply).expect("a reply has only string keys")
    }

    fn obey(&mut self, message: &[u8], now: Duration) -> Result<Box<RawValue>, Box<dyn Error>> {
        let Self { session, publisher, port, injected } = self;
        match serde_json::from_str(str::from_utf8(message)?).map_err(without_position)? {
            Message::Start { input, enums } => {
                let mask = input.iter().fold(0, |mask, it| mask | it.code().cast_unsigned());
                session.grant_input(ObservationProfile::Debug, mask);
                session.grant_input(ObservationProfile::Player, mask);
                for definition in enums {
                    let name = definition.enum_type.clone();
                    let registered = session.register_enum(definition);
                    registered.map_err(|it| format!("cannot register the enum {name:?}: {it}"))?;
                }
            }
            Message::SetActions { context, actions } => {
                session.publish_input_actions(&context, &actions)?;
            }
            Message::SetScreenshot(Screenshot { data_uri, width, height }) => {
                session.allow_player_screenshots(true);
                session.set_screenshot(Some(Image::data_uri(data_uri, width, height)));
            }
            Message::TakeRequest {} => return Ok(write(&session.take_request(now))),
            Message::CompleteRequest { request_id, error } => {
                session.complete_request(
                    request_id,
                    error.map_or(Ok(""), |it| Err(it.into())),
                    now,
                );
            }
            Message::TakeInput {} => {
                let input = session.take_input(now);
                injected.extend(input.as_ref().map(|it| it.request_id));
                return Ok(write(&input));
            }
            Message::FailInput { request_id } => session.note_input_handler_failure(request_id),
            Message::EndFrame { elapsed_ms } => {
                session.tick_input(elapsed_ms, now);
                complete_inputs(injected, session, now);
                port.collect_inputs(session, now);
                let is_wanted = session.wants_tree();
                if !is_wanted {
                    session.skip_frame();
                }
                return Ok(write(&is_wanted));
            }
            Message::Publish(frame) => publisher.publish(frame, session, now)?,
            Message::ReleaseInput {} => {
                complete_inputs(injected, session, now);
                session.release_all_input(now);
            }
            Message::Invoke { call, command } => port.invoke(call, &command, session, now),
            Message::Cancel { call } => port.cancel(call, session),
        }
        Ok(RawValue::NULL.to_owned())
    }
}

/// The game never sees the message, and a fault that stays must read the same in every frame.
fn without_position(error: serde_json::Error) -> String {
    let position = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&position).to_owned()
}

fn complete_inputs(injected: &mut Vec<u64>, session: &mut Session, now: Duration) {
    for request_id in injected.drain(..) {
        session.complete_input(request_id, None, now);
    }
}
