//! Asks for an entry's memory a few entries before it is read. With thousands of controls, that
//! saves up to half of a frame's work.

use gua_core::{prefetch, prefetch_bytes};

use super::Mirror;
use super::entry::Entry;

/// A control takes longer than memory does, so a short lead is enough.
const LEAD: usize = 4;
/// About the sizes of the engine's classes. Too much or too little costs only time.
const NODE_BYTES: usize = 768;
const CONTROL_BYTES: usize = 2560;

impl Mirror {
    pub(super) fn prepare_to_refresh_after(&self, index: usize) {
        if let Some(entry) = self.upcoming(index) {
            prefetch_bytes(entry.node.obj_sys().cast(), CONTROL_BYTES);
            prefetch(&*entry.hints);
        }
    }

    /// For a loop that runs from the last entry to the first.
    pub(super) fn prepare_to_survey_before(&self, index: usize) {
        let earlier = |turns| self.entries.get(index.checked_sub(turns)?);
        earlier(4 * LEAD).inspect(|&entry| prefetch(entry));
        earlier(2 * LEAD).inspect(|entry| prefetch_bytes(entry.node.obj_sys().cast(), NODE_BYTES));
    }

    pub(super) fn prepare_to_publish_after(&self, index: usize) {
        if let Some(entry) = self.upcoming(index) {
            prefetch(entry.id.as_str());
            prefetch(entry.name());
        }
    }

    /// The entry whose turn is near, with its words asked for.
    fn upcoming(&self, index: usize) -> Option<&Entry> {
        self.entries.get(index + 2 * LEAD).inspect(|&entry| prefetch(entry));
        let entry = self.entries.get(index + LEAD)?;
        let words = &entry.content.description;
        let texts = words.text.iter().chain(&words.value).chain([&words.caption]);
        texts.for_each(|text| prefetch(text.as_str()));
        Some(entry)
    }
}
