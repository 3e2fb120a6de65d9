//! Game state, for an adapter that holds it as the protocol's own documents.

use gua_core::{Timing, with_sample};
use gua_protocol::{ObserveFault, ObservedValue};

use crate::Runtime;

impl Runtime {
    /// Like [`Runtime::sample`], for the next frame. None means that the getter failed.
    pub fn sample_document(
        &self,
        id: u64,
        value: Option<&ObservedValue>,
    ) -> Result<(), ObserveFault> {
        with_sample(value, |sample| self.sample(id, sample, Timing::Staged))
    }
}
