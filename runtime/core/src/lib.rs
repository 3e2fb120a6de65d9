//! Every rule of the runtime, with no socket, thread or clock.
//!
//! The state comes in two halves, so that a host can lock them apart. A [`FrameBuilder`] belongs
//! to the game's thread, and turns registered nodes into immutable snapshots. A [`Session`] holds
//! what the game and its clients share. Its calls are short: whatever is slow, such as writing
//! JSON or encoding a PNG, leaves it as a [`Message`] or a [`Tree`] to be finished elsewhere.
//!
//! Time is an argument: `now` is how long the runtime has existed.

mod actions;
mod captures;
mod clock;
mod documents;
mod find;
mod frame;
mod image;
mod input;
mod logs;
mod observe;
mod policy;
mod prefetch;
mod ring;
mod secrets;
mod session;
mod spatial;
mod tree;
mod version;
mod wire;
mod world;

pub use actions::{ActionFailure, ActionReport, ActionRequest, Withdrawal};
pub use captures::{Capture, CaptureRequest};
pub use clock::{Clock, ClockStep};
pub use documents::{NodeDocument, ObjectDocument, state_value, with_sample};
pub use frame::{Frame, FrameBuilder, FrameError, FrameStart, NodeView};
pub use image::{BadImage, Image};
pub use input::{InputActions, InputMapError, InputOwner, InputRequest, Submission};
pub use observe::{Changes, Elements, Sample, Scalar, Snapshot, Timing, Visibility};
pub use prefetch::{prefetch, prefetch_bytes, prefetch_later_item};
pub use session::{ConnectionId, Gate, Report, Session};
pub use spatial::{BindError, Bracket, Findings, Hit, PhysicsQuery, Probe, check_spatial_batch};
pub use tree::{Node, Stamp, Tree, Withheld, check_node_policy};
pub use wire::{Message, Request};
pub use world::{ObjectView, StateValue, WorldBuilder, WorldError, WorldFrame, WorldTree};

/// Up to here a JSON number, which is a double to most readers, holds every integer.
pub const LARGEST_EXACT_INTEGER: u64 = (1 << f64::MANTISSA_DIGITS) - 1;

/// A length as the wire's 32-bit count. Every collection has a limit far below that.
fn count(length: usize) -> u32 {
    u32::try_from(length).unwrap_or(u32::MAX)
}

/// `==`, for the text that is compared in every frame. Empty text points at no memory, and given
/// such a pointer glibc's AVX-512 `memcmp` takes 70 ns to compare nothing.
#[inline]
fn same_bytes(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len() && (a.is_empty() || a == b)
}

/// The form of an input action's id and of a World object's kind.
fn is_lower_case_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_lowercase())
        && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'.' | b'-'))
}
