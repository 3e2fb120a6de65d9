//! Recordings in Gua's format: made from a journal, kept as files, replayed, and written out as
//! tests.

mod condition;
mod export;
mod file;
mod plan;
mod record;
mod replay;
mod step;
mod timelines;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;
use std::{env, io};

use gua_protocol::Recording;

pub use self::export::{ExportOptions, export};
pub use self::file::{from_value, load, parse, save, to_json};
pub use self::record::{Recorded, record};
pub use self::replay::{Played, ReplayError, ReplayOptions, Timing, check, replay};
pub use crate::snippet::Language;
use crate::text::quoted;

/// The version that brought game input, which is also the newest.
const VERSION_WITH_INPUT: u32 = 2;

/// Why a recording cannot be used. No message quotes a secret.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what the variants and their fields are")]
pub enum RecordingError {
    #[error("could not read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("the recording is empty")]
    Empty,
    #[error("the recording is cut short: it ends in line {line}, before its JSON is complete")]
    CutShort { line: usize },
    #[error(
        "the recording is of version {0}, which is newer than the 1 and 2 that this Gua reads; \
         update Gua"
    )]
    TooNew(u64),
    #[error("this is not a recording: {0}")]
    Malformed(String),
    #[error("step {number} of the recording cannot be played: {cause}")]
    BadStep { number: usize, cause: String },
    #[error("the timeout is longer than a game waits: {0}")]
    LongTimeout(String),
    #[error("the recording needs a secret for {}", listed(.0))]
    MissingSecrets(Vec<String>),
    #[error("the secret {} does not fit its step: {cause}", quoted(key))]
    BadSecret { key: String, cause: String },
    #[error("the secrets {} share the variable {variable}; rename one", listed(keys))]
    SharedVariable { keys: [String; 2], variable: String },
    #[error("{0} is not valid Unicode")]
    BadVariable(String),
    #[error("a test is written in C# or Python")]
    NoTestLanguage,
}

fn listed(keys: &[String]) -> String {
    keys.iter().map(|key| quoted(key)).collect::<Vec<_>>().join(", ")
}

/// The keys of the secrets that a replay needs, in the order of their first use.
pub fn secret_keys(recording: &Recording) -> Vec<String> {
    distinct(recording.steps.iter().filter_map(|step| step.secret_key.as_deref()))
}

/// The actions that were recorded with a confirmation, which a replay gives again.
pub fn confirmed_actions(recording: &Recording) -> Vec<String> {
    let arguments = recording.steps.iter().filter_map(|step| step.arguments.as_ref());
    distinct(
        arguments.filter(|it| it["confirmed"] == true).filter_map(|it| it["actionId"].as_str()),
    )
}

/// The environment variable that holds a secret: `GUA_SECRET_ADMIN_PIN` for `admin-pin`.
pub fn secret_variable(key: &str) -> String {
    let name = key.to_ascii_uppercase().replace(|it: char| !it.is_alphanumeric(), "_");
    format!("GUA_SECRET_{name}")
}

/// Adds to the secrets that were given those of the others that are in the environment.
pub fn add_secrets_from_environment(
    recording: &Recording,
    secrets: &mut BTreeMap<String, String>,
) -> Result<(), RecordingError> {
    let mut taken = HashMap::new();
    for key in secret_keys(recording) {
        let variable = secret_variable(&key);
        let Some(text) = env::var_os(&variable).filter(|_| !secrets.contains_key(&key)) else {
            continue;
        };
        if let Some(other) = taken.insert(variable.clone(), key.clone()) {
            return Err(RecordingError::SharedVariable { keys: [other, key], variable });
        }
        secrets.insert(key, text.into_string().map_err(|_| RecordingError::BadVariable(variable))?);
    }
    Ok(())
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = HashSet::new();
    names.filter(|name| seen.insert(*name)).map(str::to_owned).collect()
}
