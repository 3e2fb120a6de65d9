//! A game and its clients at one table, with a clock that moves only when told.

use std::task::{Poll, Waker};
use std::time::Duration;

use gua_core::{
    ConnectionId, FrameBuilder, FrameError, NodeView, ObjectView, Request, Session, WorldBuilder,
    WorldError,
};
use gua_protocol::{AdapterRequest, Bounds, ResetOptions, ResetResult, Role};
use gua_spec::Schemas;
use serde_json::{Value, json};

pub struct Table {
    pub session: Session,
    pub frames: FrameBuilder,
    pub world_frames: WorldBuilder,
    pub now: Duration,
    pub client: ConnectionId,
}

pub fn button<'a>(id: &'a str, label: &'a str) -> NodeView<'a> {
    NodeView::new(id, Role::Button, label)
}

pub fn panel<'a>(id: &'a str, parent_id: Option<&'a str>) -> NodeView<'a> {
    NodeView { parent_id, ..NodeView::new(id, Role::Panel, id) }
}

pub fn at(x: f64, node: NodeView) -> NodeView {
    NodeView { bounds: Bounds { x, y: 0.0, w: 10.0, h: 10.0 }, ..node }
}

pub fn hidden(node: NodeView) -> NodeView {
    NodeView { visible: false, ..node }
}

pub fn disabled(node: NodeView) -> NodeView {
    NodeView { enabled: false, ..node }
}

#[track_caller]
pub fn assert_valid(definition: &str, document: &Value) {
    let validator = Schemas::embedded().validator(definition).unwrap();
    assert!(validator.check(document).is_ok(), "not a valid {definition}: {document}");
}

impl Table {
    pub fn new() -> Self {
        let mut session = Session::default();
        let client = session.connect(false);
        Self {
            session,
            frames: FrameBuilder::default(),
            world_frames: WorldBuilder::default(),
            now: Duration::ZERO,
            client,
        }
    }

    /// A table at which these nodes have been standing still.
    pub fn showing(nodes: &[NodeView]) -> Self {
        let mut table = Self::new();
        table.show(nodes);
        table.show(nodes);
        table
    }

    pub fn begin(&mut self) {
        self.frames.begin("screen", self.session.start_frame());
    }

    pub fn end(&mut self) -> Result<(), FrameError> {
        self.session.publish(self.frames.finish(), self.now)
    }

    pub fn try_show(&mut self, nodes: &[NodeView]) -> Result<(), FrameError> {
        self.begin();
        for node in nodes {
            self.frames.register(node);
        }
        self.end()
    }

    #[track_caller]
    pub fn show(&mut self, nodes: &[NodeView]) {
        self.try_show(nodes).unwrap();
    }

    pub fn begin_world(&mut self) {
        self.session.set_world_enabled(true);
        self.world_frames.begin("scene", self.session.start_world_frame().unwrap());
    }

    pub fn end_world(&mut self, objects: &[ObjectView]) -> Result<(), WorldError> {
        for object in objects {
            self.world_frames.register(object);
        }
        self.session.publish_world(self.world_frames.finish(), self.now)
    }

    #[track_caller]
    pub fn show_world(&mut self, objects: &[ObjectView]) {
        self.begin_world();
        self.end_world(objects).unwrap();
    }

    pub fn pass_ms(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.session.advance(self.now);
    }

    pub fn send_text(&mut self, text: &str) {
        self.session.receive(self.client, Request::parse(text), self.now);
    }

    /// Observe's commands need an id, and get one.
    pub fn send(&mut self, mut request: Value) {
        if request["type"].as_str().is_some_and(|name| name.contains("observ"))
            && request["id"].is_null()
        {
            request["id"] = json!(1);
        }
        self.send_text(&request.to_string());
    }

    pub fn message(&mut self) -> Option<Value> {
        match self.session.poll_message(self.client, Waker::noop()) {
            Poll::Ready(message) => Some(serde_json::from_str(&message.into_text()).unwrap()),
            Poll::Pending => None,
        }
    }

    #[track_caller]
    pub fn result(&mut self) -> Value {
        let mut reply = self.message().expect("no reply yet");
        assert_valid("SuccessReply", &reply);
        reply["result"].take()
    }

    #[track_caller]
    pub fn error(&mut self) -> String {
        let reply = self.message().expect("no reply yet");
        assert_valid("ErrorReply", &reply);
        reply["error"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn ask(&mut self, request: Value) -> Value {
        self.send(request);
        self.result()
    }

    #[track_caller]
    pub fn refusal(&mut self, request: Value) -> String {
        self.send(request);
        self.error()
    }

    #[track_caller]
    pub fn read(&mut self, command: &str) -> Value {
        self.ask(json!({ "type": command }))
    }

    pub fn take(&mut self) -> Option<AdapterRequest> {
        self.session.take_request(self.now)
    }

    /// The game takes the next request and handles it.
    #[track_caller]
    pub fn perform(&mut self, value: &str) -> AdapterRequest {
        let request = self.take().expect("nothing is queued");
        assert!(self.session.complete_request(request.request_id, Ok(value), self.now));
        request
    }

    pub fn reset_in_process(&mut self, flags: u32) {
        let options = ResetOptions {
            flags: Some(flags),
            flags_version: Some(2),
            expected_session_epoch: 0,
            strict: None,
        };
        assert_eq!(self.session.reset(&options, self.now).result, ResetResult::Done);
    }

    pub fn log(&self) -> Vec<String> {
        self.session.logs().iter().map(|entry| entry.message.clone()).collect()
    }
}
