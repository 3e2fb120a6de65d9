//! Physics queries: who may ask what, in which order the engine is asked, and what its answers mean.
//!
//! An engine only runs a ray, an overlap or a cast, and says what it hit. Everything that a client
//! reads is built here, so a query that failed cannot be mistaken for one that found nothing.

mod batch;
mod binding;
mod engine;
mod geometry;
mod held;
mod order;
mod result;
mod scheduler;

use batch::Batch;
pub use binding::BindError;
pub use engine::{Bracket, Findings, Hit, PhysicsQuery, Probe};
use gua_protocol::Refusal;
pub(crate) use order::Order;
pub(crate) use scheduler::{Asker, Scheduler};

/// Why a command was refused. Gua's commands give only the code.
pub(crate) struct Refused {
    pub code: Refusal,
    pub why: String,
}

impl Refused {
    pub fn new(code: Refusal, why: impl Into<String>) -> Self {
        Self { code, why: why.into() }
    }
}

/// Checks what the schema of a batch cannot state. The error starts with the place, such as
/// `batch/queries/0`.
pub fn check_spatial_batch(batch: gua_protocol::SpatialBatch) -> Result<(), String> {
    batch::Batch::new(batch).map(drop)
}
