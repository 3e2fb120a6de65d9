//! `GuaRequest`: a command from a script of the game itself, with no socket between.
//!
//! Like a run of `gua`, each has a connection of its own, which ends with it.

use std::rc::Rc;
use std::task::{Poll, Waker};

use godot::prelude::*;
use gua_core::{ConnectionId, Request};
use serde_json::Value;

use crate::session::Session;
use crate::wire;

#[derive(GodotClass)]
#[class(no_init)]
pub struct GuaRequest {
    session: Rc<Session>,
    connection: ConnectionId,
}

impl GuaRequest {
    pub fn send(session: Rc<Session>, command: &Variant) -> Self {
        // The core refuses what is no command, as it would any client's.
        let command: Value = wire::from_script(command).unwrap_or_default();
        let request = Request::parse(&command.to_string());
        let connection = session.runtime.with_session(|core, now| {
            let connection = core.connect(false);
            core.receive(connection, request, now);
            connection
        });
        Self { session, connection }
    }
}

#[godot_api]
impl GuaRequest {
    /// The reply as the wire has it, or an empty dictionary until there is one.
    #[func]
    fn take_reply(&self) -> VarDictionary {
        let polled = self.session.runtime.with_session(|core, now| {
            core.advance(now);
            core.poll_message(self.connection, Waker::noop())
        });
        let Poll::Ready(reply) = polled else { return VarDictionary::new() };
        wire::to_script(&serde_json::from_str::<Value>(&reply.into_text()).unwrap_or_default())
    }
}

impl Drop for GuaRequest {
    fn drop(&mut self) {
        self.session.runtime.with_session(|core, _| core.disconnect(self.connection));
    }
}
