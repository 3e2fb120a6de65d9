//! Comparing text, with bounded work.

use std::borrow::Cow;

use gua_protocol::{MatchMode, TextMatch, limits};

/// Keeps a pattern such as `(a{999}){999}` from taking memory, and time on every character.
const MAX_COMPILED_BYTES: usize = 1 << 20;

pub(crate) enum Pattern {
    Exact(String),
    Contains(String),
    /// Like `Exact` and `Contains`, with any run of white space counting as one space.
    SameWords(String),
    ContainsWords(String),
    /// Linear in the text, so fit to run inside the game's frame.
    Linear(regex::Regex),
    Backtracking(fancy_regex::Regex),
}

impl Pattern {
    pub fn new(text: &str, mode: Option<TextMatch>) -> Result<Self, String> {
        Ok(match mode.unwrap_or(TextMatch::Exact) {
            TextMatch::Exact => Self::Exact(text.to_owned()),
            TextMatch::Contains => Self::Contains(text.to_owned()),
            TextMatch::Regex => {
                let mut builder = regex::RegexBuilder::new(within_limit(text)?);
                let regex = builder.size_limit(MAX_COMPILED_BYTES).build();
                Self::Linear(regex.map_err(|error| error.to_string())?)
            }
        })
    }

    /// For text that people read, where a line break or an indent is a matter of layout.
    pub fn for_reading(text: &str, mode: Option<TextMatch>) -> Result<Self, String> {
        Ok(match Self::new(text, mode)? {
            Self::Exact(text) => Self::SameWords(collapse(&text).into_owned()),
            Self::Contains(text) => Self::ContainsWords(collapse(&text).into_owned()),
            regex => regex,
        })
    }

    /// A criterion of one of Gua's selectors.
    pub fn of_selector(
        text: &str,
        mode: MatchMode,
        max_steps: impl FnOnce() -> usize,
    ) -> Result<Self, String> {
        match mode {
            MatchMode::Exact => Ok(Self::Exact(text.to_owned())),
            MatchMode::Contains => Ok(Self::Contains(text.to_owned())),
            MatchMode::Regex => Self::backtracking(text, max_steps()),
        }
    }

    fn backtracking(text: &str, max_steps: usize) -> Result<Self, String> {
        let regex = fancy_regex::RegexBuilder::new(within_limit(text)?)
            .delegate_size_limit(MAX_COMPILED_BYTES)
            .backtrack_limit(max_steps)
            .build();
        regex.map(Self::Backtracking).map_err(|error| error.to_string())
    }

    /// The one text that it accepts, white space apart.
    pub fn only_text(&self) -> Option<&str> {
        match self {
            Self::Exact(text) | Self::SameWords(text) => Some(text),
            _ => None,
        }
    }

    /// Fails only for a backtracking pattern that has run out of steps.
    #[inline]
    pub fn test(&self, text: &str) -> Result<bool, String> {
        match self {
            Self::Exact(wanted) => Ok(wanted == text),
            Self::Contains(part) => Ok(text.contains(part)),
            Self::SameWords(wanted) => Ok(text.len() >= wanted.len() && *wanted == collapse(text)),
            Self::ContainsWords(part) => Ok(collapse(text).contains(part)),
            Self::Linear(regex) => Ok(regex.is_match(text)),
            Self::Backtracking(regex) => regex.is_match(text).map_err(|error| error.to_string()),
        }
    }

    #[inline]
    pub fn accepts(&self, text: &str) -> bool {
        self.test(text) == Ok(true)
    }
}

fn collapse(text: &str) -> Cow<'_, str> {
    let text = text.trim_ascii();
    let is_irregular =
        |pair: &[u8]| pair[0].is_ascii_whitespace() && (pair[0] != b' ' || pair[1] == b' ');
    if text.as_bytes().windows(2).any(is_irregular) {
        Cow::Owned(text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
    } else {
        Cow::Borrowed(text)
    }
}

fn within_limit(pattern: &str) -> Result<&str, String> {
    if pattern.len() > limits::MAX_PATTERN_BYTES {
        return Err(format!("the pattern is over {} bytes", limits::MAX_PATTERN_BYTES));
    }
    Ok(pattern)
}
