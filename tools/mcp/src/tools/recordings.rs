//! Recording what the agent does, and replaying it. A recording outlasts a restart of the game.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use gua_client::journal::Journal;
use gua_client::protocol::Recording;
use gua_client::recording::{self, Recorded, ReplayOptions};
use serde::Deserialize;
use serde_json::{Value, json};

use super::pictures::name_in;
use crate::call::{Arguments, COMPLETION_TIMEOUT, Call, Reply, parse, take_timeout};

const RECORDINGS: &str = "recordings";
const UNDER_WAY: &str = "a recording is under way; `stop_recording` ends it";
const NONE_YET: &str = "there is no recording yet; `stop_recording` ends one";

#[derive(Default)]
pub struct Recorder {
    /// Present while recording.
    pub journal: Option<Journal>,
    last: Option<Recording>,
}

pub fn start(call: &Call) -> Result<Reply> {
    let mut recorder = call.session.recorder.lock();
    ensure!(recorder.journal.is_none(), UNDER_WAY);
    recorder.journal = Some(Journal::of_actions());
    Reply::json(&json!({
        "recording": true,
        "startedAt": format!("{:.3}", jiff::Timestamp::now()),
        "artifactDirectory": call.session.folder.root().display().to_string(),
    }))
}

pub fn stop(call: &Call) -> Result<Reply> {
    let mut recorder = call.session.recorder.lock();
    let journal = recorder.journal.take().context("nothing is being recorded")?;
    let Recorded { recording, omitted } = recording::record(&journal.entries());
    let mut result = json!({ "recording": recording, "stepCount": recording.steps.len() });
    if !omitted.is_empty() {
        result["omitted"] = omitted.into();
    }
    recorder.last = Some(recording);
    Reply::json(&result)
}

pub fn save(call: &Call, arguments: Arguments) -> Result<Reply> {
    let name = name_in(&arguments).unwrap_or_default();
    let path = call.session.folder.file(&[RECORDINGS], name, "json")?;
    // The one before would be saved under the name that was meant for this one.
    ensure!(call.session.recorder.lock().journal.is_none(), UNDER_WAY);
    let last = last(call)?;
    recording::save(&last, &path)?;
    Reply::json(&json!({ "path": path.display().to_string(), "stepCount": last.steps.len() }))
}

pub fn replay(call: &Call, mut arguments: Arguments) -> Result<Reply> {
    #[derive(Default, Deserialize)]
    #[serde(default, rename_all = "camelCase", deny_unknown_fields)]
    struct Options {
        recording: Option<Value>,
        name: Option<String>,
        secrets: BTreeMap<String, String>,
        timing_mode: Option<String>,
    }
    let timeout = take_timeout(&mut arguments, COMPLETION_TIMEOUT);
    let Options { recording, name, secrets, timing_mode } = parse(arguments)?;
    let recording = match (recording, name) {
        (Some(given), _) => recording::from_value(given)?,
        (_, Some(name)) => {
            recording::load(&call.session.folder.file(&[RECORDINGS], &name, "json")?)?
        }
        _ => last(call)?,
    };
    let timing = timing_mode.map(|it| it.parse()).transpose().map_err(|why| anyhow!("{why}"))?;
    let options = ReplayOptions {
        secrets,
        timing: timing.unwrap_or_default(),
        timeout,
        cancel: call.cancellation.clone(),
    };
    let steps = recording::replay(&mut call.game()?, &recording, &options, |_| ())?;
    Reply::json(&json!({ "ok": true, "steps": steps }))
}

fn last(call: &Call) -> Result<Recording> {
    call.session.recorder.lock().last.clone().context(NONE_YET)
}
