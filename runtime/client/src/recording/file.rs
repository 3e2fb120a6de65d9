//! A recording as a file. Whatever is read here is valid, down to the arguments of each step.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gua_protocol::{RecordedStep, Recording, parse_fields};
use serde_json::Value;

use super::{RecordingError, VERSION_WITH_INPUT, plan};
use crate::artifacts::write_atomically;
use crate::text::decode;

/// Hours of play. A larger file is something else.
const MOST_MEBIBYTES: usize = 64;

/// Reads and checks a file.
pub fn load(path: &Path) -> Result<Recording, RecordingError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(((MOST_MEBIBYTES << 20) + 1) as u64).read_to_end(&mut bytes))
        .map_err(|cause| RecordingError::Unreadable { path: path.to_owned(), cause })?;
    parse(&bytes)
}

/// Reads and checks a file's bytes: UTF-8, or UTF-16 with a byte order mark.
pub fn parse(bytes: &[u8]) -> Result<Recording, RecordingError> {
    if bytes.len() > MOST_MEBIBYTES << 20 {
        return Err(RecordingError::Malformed(format!("it is larger than {MOST_MEBIBYTES} MiB")));
    }
    let json = decode(bytes).map_err(|why| {
        // A cut may fall inside a character.
        let but_the_end = |cut| decode(&bytes[..bytes.len().checked_sub(cut)?]).ok();
        match (1..char::MAX.len_utf8()).find_map(but_the_end) {
            Some(start) => RecordingError::CutShort { line: start.split('\n').count() },
            None => RecordingError::Malformed(why.to_string()),
        }
    })?;
    if json.trim_ascii().is_empty() {
        return Err(RecordingError::Empty);
    }
    from_value(serde_json::from_str(&json).map_err(|error| {
        if error.is_eof() {
            RecordingError::CutShort { line: error.line() }
        } else {
            RecordingError::Malformed(format!("it is not JSON: {error}"))
        }
    })?)
}

/// Checks a document.
pub fn from_value(mut document: Value) -> Result<Recording, RecordingError> {
    // First, as a newer version may differ in anything.
    let version = document["schemaVersion"].as_f64().unwrap_or_default() as u64;
    if version > VERSION_WITH_INPUT.into() {
        return Err(RecordingError::TooNew(version));
    }
    // The steps are read one by one, so that an error can count as people do.
    let steps = document.get_mut("steps").and_then(Value::as_array_mut).map(std::mem::take);
    let mut recording: Recording = parse_fields("Recording", document)
        .map_err(|why| RecordingError::Malformed(why.to_string()))?;
    for (step, number) in steps.into_iter().flatten().zip(1..) {
        let step: RecordedStep = parse_fields("RecordedStep", step)
            .map_err(|why| RecordingError::BadStep { number, cause: why.to_string() })?;
        recording.steps.push(step);
    }
    plan::plan(&recording)?;
    Ok(recording)
}

/// The text of its file, with a step on each line, so that a change shows as one.
pub fn to_json(recording: &Recording) -> String {
    let steps = recording.steps.iter().map(|step| format!("\n    {}", serde_json::json!(step)));
    let (version, steps) = (recording.schema_version, steps.collect::<Vec<_>>().join(","));
    format!("{{\n  \"schemaVersion\": {version},\n  \"steps\": [{steps}\n  ]\n}}\n")
}

/// Writes its file whole or not at all, and makes the folders.
pub fn save(recording: &Recording, path: &Path) -> io::Result<()> {
    write_atomically(path, to_json(recording).as_bytes())
}
