//! The runtime that an engine adapter embeds: the core, its locks, and its WebSocket bridge.
//!
//! Each frame, an adapter collects, then dispatches, then captures:
//!
//! ```
//! use gua_host::protocol::{ActionError, CaptureUnavailable, Operation, Role};
//! use gua_host::{NodeView, Runtime};
//!
//! # fn press(_: &str) {}
//! let runtime = Runtime::new();
//!
//! if runtime.wants_tree() {
//!     runtime.begin_frame("title");
//!     runtime.register_node(&NodeView::new("start", Role::Button, "Start"));
//!     runtime.end_frame()?;
//! } else {
//!     runtime.skip_frame();
//! }
//! while let Some(request) = runtime.take_request() {
//!     let outcome = match (&request.operation, &request.node_id) {
//!         (Operation::Click, Some(id)) => Ok(press(id)).map(|()| String::new()),
//!         _ => Err(ActionError::Unsupported.into()),
//!     };
//!     runtime.complete_request(request.request_id, outcome);
//! }
//! if let Some(capture) = runtime.take_capture() {
//!     runtime.complete_capture(capture.request_id, Err(CaptureUnavailable::Headless));
//! }
//! # Ok::<(), gua_host::FrameError>(())
//! ```

mod bridge;
mod documents;
mod input;
mod runtime;
mod shared;
mod spatial;
mod state;

pub use bridge::{BridgeError, BridgeOptions};
pub use gua_core::{
    ActionFailure, ActionReport, ActionRequest, BadImage, Capture, CaptureRequest, Clock,
    ClockStep, FrameError, Image, InputActions, InputMapError, InputOwner, InputRequest, Node,
    NodeView, Report, Session, Stamp, Submission, Tree, Withdrawal, Withheld,
};
pub use gua_core::{BindError, Bracket, Findings, Hit, PhysicsQuery, Probe, check_node_policy};
pub use gua_core::{
    Changes, Elements, ObjectView, Sample, Scalar, Snapshot, StateValue, Timing, Visibility,
    WorldError, WorldTree,
};
pub use gua_core::{NodeDocument, ObjectDocument, prefetch_later_item, state_value};
pub use gua_protocol as protocol;
pub use runtime::Runtime;
