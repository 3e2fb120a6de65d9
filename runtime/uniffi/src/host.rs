//! The runtime that a game embeds. The calls are those of [`gua_host::Runtime`], except that a
//! frame's nodes cross the boundary together.

use std::mem;
use std::sync::Arc;

use gua_host::protocol::{ActionError, AdapterHook, InputAction, InputGrant, ObservationProfile};
use gua_host::{ActionFailure, BridgeOptions, Image, NodeDocument, Runtime};
use parking_lot::{Mutex, RwLock};

use crate::error::{GuaError, Result, duration, from_json, from_name, to_json};

/// How a request ended.
#[derive(uniffi::Enum)]
pub enum Outcome {
    /// The game's handler has run.
    Done,
    /// It cannot be done, for an `ActionError` and a reason that people read.
    Refused { code: i32, reason: String },
    /// Another node is in the way.
    Covered { by: String },
    /// The game's handler threw.
    HandlerFailed { reason: String },
}

/// One game's runtime. Any thread may call it.
#[derive(uniffi::Object)]
pub struct Host {
    /// Gone once it is shut down.
    runtime: RwLock<Option<Arc<Runtime>>>,
    last_nodes: Mutex<Nodes>,
}

/// A node is large, and most are only handed on from one frame to the next.
type Nodes = Vec<Option<Box<NodeDocument>>>;

impl Host {
    pub(crate) fn runtime(&self) -> Result<Arc<Runtime>> {
        self.runtime.read().clone().ok_or(GuaError::Closed("runtime"))
    }
}

#[uniffi::export]
impl Host {
    /// A runtime with no listener, for an adapter with this name, version and `AdapterHook`s.
    #[uniffi::constructor]
    pub fn new(adapter: &str, version: &str, hooks: Vec<String>) -> Result<Arc<Self>> {
        let hooks: Vec<AdapterHook> = hooks.into_iter().map(from_name).collect::<Result<_>>()?;
        let runtime = Runtime::new();
        if !runtime.set_adapter_version(adapter, version) {
            return Err(GuaError::invalid("an adapter's name is made of a-z, 0-9 and _"));
        }
        runtime.set_adapter_hooks(&hooks);
        let runtime = RwLock::new(Some(Arc::new(runtime)));
        Ok(Arc::new(Self { runtime, last_nodes: Mutex::default() }))
    }

    /// Starts to listen, and gives the URL. Port 0 leaves the choice to the environment.
    pub fn start_bridge(&self, port: u16) -> Result<String> {
        let runtime = self.runtime()?;
        BridgeOptions::from_env(port)
            .and_then(|options| runtime.start_bridge(options))
            .map_err(|cause| GuaError::Launch(cause.to_string()))
    }

    /// Stops the bridge. Every later call fails.
    pub fn shut_down(&self) {
        if let Some(runtime) = self.runtime.write().take() {
            runtime.stop_bridge();
        }
    }

    /// Opens a frame, before any widget is read. False if nobody wants it: it is then only counted.
    pub fn begin_frame(&self, screen: &str) -> Result<bool> {
        let runtime = self.runtime()?;
        let is_wanted = runtime.wants_tree();
        if is_wanted {
            runtime.begin_frame(screen);
        } else {
            runtime.skip_frame();
        }
        Ok(is_wanted)
    }

    /// Publishes the open frame, with a JSON array of its nodes. False if it is refused, which is
    /// logged.
    ///
    /// A node is a `NodeDocument`, or an array of all its members in order. Null is the node that
    /// had this place in the last call, unless that ended in an error.
    pub fn end_frame(&self, nodes: &str) -> Result<bool> {
        let runtime = self.runtime()?;
        let mut last_nodes = self.last_nodes.lock();
        let earlier = mem::take(&mut *last_nodes);
        let mut nodes: Nodes = from_json(nodes)?;
        for (node, earlier) in nodes.iter_mut().zip(earlier) {
            *node = node.take().or(earlier);
        }
        for node in &nodes {
            let node = node.as_ref().ok_or_else(|| GuaError::invalid("null repeats no node"))?;
            let role = runtime.role_named(node.role.as_bytes());
            runtime.register_node(&node.view(role));
        }
        *last_nodes = nodes;
        Ok(runtime.end_frame().is_ok())
    }

    /// The oldest `AdapterRequest`, which must be completed.
    pub fn take_request(&self) -> Result<Option<String>> {
        self.runtime()?.take_request().as_ref().map(to_json).transpose()
    }

    /// Ends a request. False if it is not in flight, as after a reset.
    pub fn complete_request(&self, id: u64, outcome: Outcome) -> Result<bool> {
        let outcome = match outcome {
            Outcome::Done => Ok(String::new()),
            Outcome::Refused { code, reason } => {
                let error = ActionError::from_code(code)
                    .ok_or_else(|| GuaError::invalid(format!("{code} is no action error")))?;
                Err(ActionFailure::new(error, reason))
            }
            Outcome::Covered { by } => Err(ActionFailure::covered_by(by)),
            Outcome::HandlerFailed { reason } => Err(ActionFailure::handler_failed(reason)),
        };
        Ok(self.runtime()?.complete_request(id, outcome))
    }

    /// The id of a request for a screenshot.
    pub fn take_capture(&self) -> Result<Option<u64>> {
        Ok(self.runtime()?.take_capture().map(|capture| capture.request_id))
    }

    /// Answers it with rows of red, green, blue and alpha.
    pub fn complete_capture(&self, id: u64, width: u32, height: u32, rgba: &[u8]) -> Result<bool> {
        let image = Image::rgba(width, height, rgba.to_vec()).map_err(GuaError::invalid)?;
        Ok(self.runtime()?.complete_capture(id, Ok(image)))
    }

    /// Answers it with a `CaptureUnavailable`.
    pub fn refuse_capture(&self, id: u64, reason: String) -> Result<bool> {
        Ok(self.runtime()?.complete_capture(id, Err(from_name(reason)?)))
    }

    /// Adds to the log, at a `LogLevel`.
    pub fn add_log(&self, level: String, message: &str) -> Result<()> {
        self.runtime()?.add_log(from_name(level)?, message);
        Ok(())
    }

    /// Sleeps for so long, or until a client is waiting for the game. A frame that ran late has
    /// less than no time left, which is no error.
    pub fn rest(&self, seconds: f64) -> Result<()> {
        self.runtime()?.rest(duration(seconds.max(0.0))?);
        Ok(())
    }

    /// Whether the engine may go on. While it is frozen, this waits for so long and says no.
    pub fn may_run_frame(&self, patience_seconds: f64) -> Result<bool> {
        Ok(self.runtime()?.may_run_frame(duration(patience_seconds)?))
    }

    /// Replaces the game's actions with a JSON array of `InputAction`.
    pub fn publish_input_actions(&self, context: &str, actions: &str) -> Result<()> {
        let actions: Vec<InputAction> = from_json(actions)?;
        self.runtime()?.publish_input_actions(context, &actions).map_err(GuaError::invalid)
    }

    /// Sets the kinds of input that Debug, or a Player, may use: a JSON array of `InputGrant`.
    pub fn grant_input(&self, grants: &str, to_player: bool) -> Result<()> {
        let grants: Vec<InputGrant> = from_json(grants)?;
        let profile =
            if to_player { ObservationProfile::Player } else { ObservationProfile::Debug };
        self.runtime()?.grant_input(profile, &grants);
        Ok(())
    }

    /// Counts one frame of so much unscaled time, for leases and timelines.
    pub fn tick_input(&self, seconds: f64) -> Result<()> {
        self.runtime()?.tick_input(duration(seconds)?.as_secs_f64() * 1000.0);
        Ok(())
    }

    /// The next `AdapterInput` to inject.
    pub fn take_input(&self) -> Result<Option<String>> {
        self.runtime()?.take_input().as_ref().map(to_json).transpose()
    }

    /// Ends an input, once the game has processed it. False if it is not in flight.
    pub fn complete_input(&self, id: u64) -> Result<bool> {
        Ok(self.runtime()?.complete_input(id, Ok(())))
    }

    /// Notes that the game has the input, but that its handler threw. It is completed as usual.
    pub fn note_input_handler_failure(&self, id: u64) -> Result<()> {
        self.runtime()?.with_session(|session, _| session.note_input_handler_failure(id));
        Ok(())
    }

    /// Ends every hold. The adapter then takes the releases as usual.
    pub fn release_all_input(&self) -> Result<()> {
        self.runtime()?.release_all_input();
        Ok(())
    }
}
