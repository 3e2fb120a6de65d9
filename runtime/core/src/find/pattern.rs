//! Comparing text, with bounded work.

use std::borrow::Cow;
use std::sync::Mutex;

use fancy_regex::Expr;
use gua_protocol::{MatchMode, TextMatch, limits};

use super::backtracking;
use super::linear::{Linear, Steps, UNPOISONED};

/// Keeps a pattern such as `(a{999}){999}` from taking memory, and time on every character.
pub(super) const MAX_COMPILED_BYTES: usize = 1 << 20;
pub(super) const TOO_COSTLY: &str = "the regular expression takes too much work. Simplify it, or \
                                     narrow the search with a role, an id or an ancestor";

pub(crate) enum Pattern {
    Exact(String),
    Contains(String),
    /// Like `Exact` and `Contains`, with any run of white space counting as one space.
    SameWords(String),
    ContainsWords(String),
    Linear(Box<Linear>),
    /// A selector's lives for one search, so it carries its own steps.
    LinearOnce(Box<Linear>, Mutex<Steps>),
    Backtracking(fancy_regex::Regex),
}

impl Pattern {
    pub fn new(text: &str, mode: Option<TextMatch>, steps: &mut Steps) -> Result<Self, String> {
        Ok(match mode.unwrap_or(TextMatch::Exact) {
            TextMatch::Exact => Self::Exact(text.to_owned()),
            TextMatch::Contains => Self::Contains(text.to_owned()),
            TextMatch::Regex => Self::Linear(Box::new(Linear::new(within_limit(text)?, steps)?)),
        })
    }

    /// For text that people read, where a line break or an indent is a matter of layout.
    pub fn for_reading(
        text: &str,
        mode: Option<TextMatch>,
        steps: &mut Steps,
    ) -> Result<Self, String> {
        Ok(match Self::new(text, mode, steps)? {
            Self::Exact(text) => Self::SameWords(collapse(&text).into_owned()),
            Self::Contains(text) => Self::ContainsWords(collapse(&text).into_owned()),
            regex => regex,
        })
    }

    /// A criterion of one of Gua's selectors.
    pub fn of_selector(
        text: &str,
        mode: MatchMode,
        max_backtracks: impl FnOnce() -> usize,
    ) -> Result<Self, String> {
        match mode {
            MatchMode::Exact => Ok(Self::Exact(text.to_owned())),
            MatchMode::Contains => Ok(Self::Contains(text.to_owned())),
            MatchMode::Regex => Self::selector_regex(within_limit(text)?, max_backtracks()),
        }
    }

    fn selector_regex(text: &str, max_backtracks: usize) -> Result<Self, String> {
        let tree = Expr::parse_tree(text).map_err(|error| error.to_string())?.expr;
        if backtracking::is_needed_for(&tree) {
            return backtracking::compile(text, &tree, max_backtracks).map(Self::Backtracking);
        }
        let (mut respelled, mut steps) = (String::new(), Steps(limits::MAX_REGEX_STEPS));
        tree.to_str(&mut respelled, 0);
        let regex = Linear::new(&respelled, &mut steps)?;
        Ok(Self::LinearOnce(Box::new(regex), Mutex::new(steps)))
    }

    /// The one text that it accepts, white space apart.
    pub fn only_text(&self) -> Option<&str> {
        match self {
            Self::Exact(text) | Self::SameWords(text) => Some(text),
            _ => None,
        }
    }

    /// Fails only for a regular expression that has run out of steps.
    #[inline]
    pub fn test(&self, text: &str) -> Result<bool, String> {
        self.test_within(text, &mut Steps::default())
    }

    /// For one of many texts, which share their steps.
    #[inline]
    pub fn test_within(&self, text: &str, steps: &mut Steps) -> Result<bool, String> {
        match self {
            Self::Exact(wanted) => Ok(wanted == text),
            Self::Contains(part) => Ok(text.contains(part)),
            Self::SameWords(wanted) => Ok(text.len() >= wanted.len() && *wanted == collapse(text)),
            Self::ContainsWords(part) => Ok(collapse(text).contains(part)),
            Self::Linear(regex) => regex.is_match(text, steps),
            Self::LinearOnce(regex, own) => {
                regex.is_match(text, &mut own.lock().expect(UNPOISONED))
            }
            Self::Backtracking(regex) => regex.is_match(text).map_err(|error| error.to_string()),
        }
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
