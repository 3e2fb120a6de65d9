//! Why a case failed, with all that a stranger needs to mend their adapter.

use serde::Serialize;
use serde_json::Value;

use crate::excerpt::{mask, shorten};
use crate::pixels::Picture;

const MAX_SHOWN_VALUE_CHARS: usize = 1500;

/// What every check returns. The failure is boxed because it is large and rare.
pub(crate) type Checked<T = ()> = Result<T, Box<Failure>>;

/// The first check of a case that did not hold.
#[derive(Debug, Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    /// What went wrong, in a sentence.
    pub message: String,
    /// The number and JSON of the step; none if the scene never came up.
    pub step: Option<String>,
    /// What should have come, as JSON.
    pub expected: Option<String>,
    /// What came, as JSON.
    pub received: Option<String>,
    /// The last messages on the wire, oldest first.
    pub wire: Vec<String>,
    /// The end of what the fixture printed during the case.
    pub output: String,
    /// The scene that the fixture was asked to build, as JSON.
    pub scene: String,
    /// The rule that any message must keep, if the failure is the breach of one.
    #[serde(skip)]
    pub(crate) breaks: Option<&'static str>,
    #[serde(skip)]
    pub(crate) picture: Option<Picture>,
}

/// A failure that its message explains.
pub(crate) fn failure(message: impl Into<String>) -> Box<Failure> {
    Box::new(Failure { message: message.into(), ..Failure::default() })
}

impl Failure {
    pub(crate) fn breaking(mut self: Box<Self>, rule: &'static str) -> Box<Self> {
        self.breaks = Some(rule);
        self
    }

    /// Replaces the secrets in every text.
    pub(crate) fn mask(&mut self, secrets: &[&str], stand_in: &str) {
        let Self { message, step, expected, received, wire, output, scene, .. } = self;
        let optional = [step, expected, received].into_iter().flatten();
        for text in [message, output, scene].into_iter().chain(optional).chain(wire) {
            *text = mask(text, secrets, stand_in);
        }
    }

    pub(crate) fn expected(mut self: Box<Self>, value: &Value) -> Box<Self> {
        self.expected = Some(shorten(&value.to_string(), MAX_SHOWN_VALUE_CHARS));
        self
    }

    pub(crate) fn received(mut self: Box<Self>, value: &Value) -> Box<Self> {
        self.received = Some(shorten(&value.to_string(), MAX_SHOWN_VALUE_CHARS));
        self
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_secret_is_masked_where_json_has_escaped_it() {
        let secret = r#"open "se\same""#;
        let mut leak = failure(format!("it is {secret}")).received(&json!([secret]));

        leak.mask(&[secret], "[secret]");

        assert_eq!(leak.message, "it is [secret]");
        assert_eq!(leak.received.unwrap(), r#"["[secret]"]"#);
    }
}
