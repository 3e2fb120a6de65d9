//! Comparing text, with bounded work.

use gua_protocol::{TextMatch, limits};

/// Keeps a pattern such as `(a{999}){999}` from taking memory, and time on every character.
const MAX_COMPILED_BYTES: usize = 1 << 20;

pub(super) enum Pattern {
    Exact(String),
    Contains(String),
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

    pub fn backtracking(text: &str, max_steps: usize) -> Result<Self, String> {
        let regex = fancy_regex::RegexBuilder::new(within_limit(text)?)
            .delegate_size_limit(MAX_COMPILED_BYTES)
            .backtrack_limit(max_steps)
            .build();
        regex.map(Self::Backtracking).map_err(|error| error.to_string())
    }

    /// Fails only for a backtracking pattern that has run out of steps.
    #[inline]
    pub fn test(&self, text: &str) -> Result<bool, String> {
        match self {
            Self::Exact(wanted) => Ok(wanted == text),
            Self::Contains(part) => Ok(text.contains(part)),
            Self::Linear(regex) => Ok(regex.is_match(text)),
            Self::Backtracking(regex) => regex.is_match(text).map_err(|error| error.to_string()),
        }
    }

    #[inline]
    pub fn accepts(&self, text: &str) -> bool {
        self.test(text) == Ok(true)
    }
}

fn within_limit(pattern: &str) -> Result<&str, String> {
    if pattern.len() > limits::MAX_PATTERN_BYTES {
        return Err(format!("the pattern is over {} bytes", limits::MAX_PATTERN_BYTES));
    }
    Ok(pattern)
}
