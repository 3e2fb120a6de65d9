// Generated from the spec by `make generate`. Do not edit.

//! What a test client says to `gua trace`, between the entries of its journal. No game sees
//! it.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// Asks for the trace so far to be written.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TraceRequest {
    /// The HTML file. Not empty.
    #[serde(rename = "saveAs")]
    pub save_as: String,
    /// The name of the test.
    pub title: String,
    /// Why the test failed; absent if it has not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    /// The comparison that failed it, whose images are then shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparison: Option<ScreenshotComparison>,
}
