//! How a text is rid of secrets, by the runtime and by its clients alike.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;

use crate::{Role, limits};

/// What stands in a secret's place.
pub const REDACTED: &str = "[redacted]";

/// Where the secrets stand in the text.
pub fn copies_of<'a>(
    secrets: impl IntoIterator<Item = &'a Arc<str>>,
    text: &str,
) -> impl Iterator<Item = Range<usize>> {
    let secrets = secrets.into_iter().filter(|secret| secret.len() <= text.len());
    let found = secrets.flat_map(|secret| text.match_indices(&**secret));
    found.map(|(at, it)| at..at + it.len()).filter(|copy| !is_in_a_mask(text, copy))
}

/// A text may be scrubbed twice, and "[red[redacted]]" would tell the password "acted".
pub fn is_in_a_mask(text: &str, copy: &Range<usize>) -> bool {
    let mut starts = copy.end.saturating_sub(REDACTED.len())..=copy.start;
    starts.any(|at| text.as_bytes()[at..].starts_with(REDACTED.as_bytes()))
}

/// All copies are found before any is replaced, as one may overlap another.
pub fn without(text: &str, mut copies: Vec<Range<usize>>) -> Cow<'_, str> {
    if copies.is_empty() {
        return Cow::Borrowed(text);
    }
    copies.sort_by_key(|copy| copy.start);
    let (mut scrubbed, mut done) = (String::new(), 0);
    for copy in copies {
        if copy.start > done || done == 0 {
            scrubbed.push_str(&text[done..copy.start]);
            scrubbed.push_str(REDACTED);
        }
        done = done.max(copy.end);
    }
    Cow::Owned(scrubbed + &text[done..])
}

/// What to look for to find a secret: the text as it is, as JSON has it in a string, and as errors
/// quote it. Nothing, if it is not worth finding.
pub fn spellings(text: &str) -> Vec<Arc<str>> {
    if !is_worth_finding(text) {
        return Vec::new();
    }
    let quoted = [Value::from(text).to_string(), format!("{text:?}")];
    let escaped = quoted.iter().map(|quoted| &quoted[1..quoted.len() - 1]);
    let mut spellings = Vec::from_iter([text].into_iter().chain(escaped));
    spellings.dedup();
    spellings.into_iter().map(Arc::from).collect()
}

/// Hunting for "1" would garble every number on screen, and so reveal it.
pub fn is_worth_finding(secret: &str) -> bool {
    secret.chars().nth(limits::MIN_SECRET_CHARS - 1).is_some()
}

/// Whether a published node is a textbox whose content is withheld, as a password field's is.
pub fn is_masked_textbox(role: Role, text: Option<&str>, value: Option<&str>) -> bool {
    role == Role::Textbox && text.is_none() && value.is_none()
}
