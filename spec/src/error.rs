//! What is wrong with a spec, and where.

use std::fmt;

/// A place in the spec: a file and a JSON pointer into it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    /// The file, relative to the spec's folder, with forward slashes.
    pub file: String,
    /// The JSON pointer; empty for the whole file.
    pub pointer: String,
}

impl Location {
    /// The whole of `file`.
    pub fn new(file: impl Into<String>) -> Self {
        Self { file: file.into(), pointer: String::new() }
    }

    /// The member or item `step` of the value at this place.
    #[must_use]
    pub fn join(&self, step: impl fmt::Display) -> Self {
        Self { file: self.file.clone(), pointer: join_pointer(&self.pointer, step) }
    }

    /// Whether `other` is this place, or inside the value here.
    pub fn contains(&self, other: &Self) -> bool {
        let rest = other.pointer.strip_prefix(&self.pointer);
        self.file == other.file && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    /// An error at this place.
    pub fn error(&self, message: impl fmt::Display) -> SpecError {
        SpecError { location: self.clone(), message: message.to_string() }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.pointer.as_str() {
            "" => f.write_str(&self.file),
            pointer => write!(f, "{}#{pointer}", self.file),
        }
    }
}

/// The JSON pointer of the member or item `step` of the value at `pointer`.
pub fn join_pointer(pointer: &str, step: impl fmt::Display) -> String {
    let step = step.to_string().replace('~', "~0").replace('/', "~1");
    format!("{pointer}/{step}")
}

/// A spec that cannot be read or used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{location}: {message}")]
pub struct SpecError {
    /// Where the fault is.
    pub location: Location,
    /// What the fault is.
    pub message: String,
}
