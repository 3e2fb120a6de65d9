//! Turns a journal into a recording, and says what Gua's format could not hold.

use gua_protocol::{
    ActRequest, CommandKind, GameInput, Interaction, JournalEntry, RecordedAction, RecordedStep,
    Recording, Timeline, TimelineResult, WaitRequest, WaitResult,
};
use serde::Deserialize;
use serde_json::Value;

use super::plan::{IN_A_TIMELINE, MOST_FRAMES};
use super::step::{as_act, blank, input_step, target};
use super::timelines::{self, Held};
use super::{VERSION_WITH_INPUT, condition};
use crate::journal::{REDACTED, is_read, is_receipt, kind_of};

/// A game with a fixed timestep runs a timeline flat out. A replay that goes by the clock needs the
/// time that a player would take.
const USUAL_FRAME_MS: f64 = 1000.0 / 60.0;
/// Timelines are joined up to this many inputs, which one request is sure to hold.
const MOST_JOINED_INPUTS: usize = 2000;

/// A recording, and how it falls short of what was done.
#[derive(Debug, Clone, PartialEq)]
pub struct Recorded {
    /// In the oldest version of the format that can hold it.
    pub recording: Recording,
    /// A sentence for each kind of thing that is not in it. Show these to the user.
    pub omitted: Vec<String>,
}

/// Records the commands that succeeded, among a journal's redacted entries.
pub fn record(entries: &[JournalEntry]) -> Recorded {
    let mut recorder = Recorder::default();
    for entry in entries.iter().filter(|entry| !is_read(&entry.command)) {
        recorder.now_ms = entry.started_ms + recorder.lead_ms;
        if let Err(why) = recorder.take(entry) {
            recorder.omit(why);
        }
    }
    recorder.flush_waits(0);
    let has_input = recorder.steps.iter().any(|step| step.action == RecordedAction::GameInput);
    let schema_version = if has_input { VERSION_WITH_INPUT } else { 1 };
    let omitted = recorder.omissions.iter().map(Omission::to_string).collect();
    Recorded { recording: Recording { schema_version, steps: recorder.steps }, omitted }
}

#[derive(Default)]
struct Recorder {
    steps: Vec<RecordedStep>,
    omissions: Vec<Omission>,
    /// Conditions that wait for a step to hang on, each with the time at which it held.
    waits: Vec<(String, u64)>,
    held: Held,
    /// The timelines that the last steps came from.
    run: Option<Run>,
    revision: u64,
    now_ms: u64,
    /// How far the recording's clock is ahead of the journal's.
    lead_ms: u64,
    timeline_ended_ms: u64,
}

/// Timelines in a row become one, with the frames that passed between them.
struct Run {
    first_frame_sequence: u64,
    frames: u64,
    inputs: usize,
}

struct Omission {
    what: String,
    steps_before: usize,
    count: usize,
}

impl std::fmt::Display for Omission {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let place = match self.steps_before {
            0 => "at the start".to_owned(),
            steps => format!("after step {steps}"),
        };
        match self.count {
            1 => write!(f, "{} ({place})", self.what),
            count => write!(f, "{} ({count} times, first {place})", self.what),
        }
    }
}

fn read<'a, T: Deserialize<'a>>(json: &'a Value, command: &str) -> Result<T, String> {
    T::deserialize(json).map_err(|_| format!("`{command}` in a form that Gua's format lacks"))
}

impl Recorder {
    /// The error says what was left out.
    fn take(&mut self, entry: &JournalEntry) -> Result<(), String> {
        let JournalEntry { command, fields, .. } = entry;
        let (kind, result) = (kind_of(command), entry.result.as_ref().unwrap_or(&Value::Null));
        if entry.error.is_some() {
            return match kind {
                Some(CommandKind::PlayInput) => {
                    Err("a timeline that failed, maybe part way".into())
                }
                _ => Ok(()),
            };
        }
        if is_receipt(result) {
            return Err(format!("`{command}`, as its result was never polled for"));
        }
        let steps = fields["steps"].as_array().into_iter().flatten();
        if steps.map(|step| &step["input"]).chain([fields]).any(|it| it["code"] == REDACTED) {
            let what = if kind == Some(CommandKind::PlayInput) {
                "a timeline's keys, and so all of it,"
            } else {
                "a key,"
            };
            return Err(format!("{what} as a password field may have been on screen"));
        }
        if entry.started_ms < self.timeline_ended_ms && kind != Some(CommandKind::Wait) {
            self.omit(format!("that `{command}` came during a timeline: it now follows it"));
        }
        let unheld = || format!("`{command}`, for which Gua's format has no step");
        match kind.ok_or_else(unheld)? {
            CommandKind::Act => self.act(read(fields, command)?, fields, result),
            CommandKind::Wait => {
                self.wait(read(fields, command)?, &read(result, command)?, entry.duration_ms)
            }
            CommandKind::PlayInput => {
                self.timeline(read(fields, command)?, &read(result, command)?, entry);
                Ok(())
            }
            kind => {
                if let Some(request) = as_act(kind, fields) {
                    return self.act(request, fields, result);
                }
                let mut input = fields.clone();
                input["type"] = kind.name().into();
                let input: GameInput = read(&input, command).map_err(|_| unheld())?;
                self.push(input_step(&input));
                self.held.apply(&input);
                Ok(())
            }
        }
    }

    fn act(&mut self, request: ActRequest, fields: &Value, result: &Value) -> Result<(), String> {
        let secret_key = fields["secretKey"].as_str().map(str::to_owned);
        let (name, node_id) = (request.action.name(), result["nodeId"].as_str());
        let is_secret = request.sensitive == Some(true);
        let mut step =
            blank(RecordedAction::from_name(name).ok_or_else(|| {
                format!("the gesture `{name}`, for which Gua's format has no step")
            })?);
        match request.action {
            Interaction::SetValue { .. } if is_secret && secret_key.is_some() => {
                (step.sensitive, step.secret_key) = (true, secret_key);
            }
            Interaction::SetChecked { .. }
            | Interaction::Select { value: Some(_) }
            | Interaction::PressKey { .. }
                if is_secret =>
            {
                return Err(format!(
                    "a `{name}` that may be secret: Gua's format has keys only for whole texts and values"
                ));
            }
            Interaction::SetValue { value } => step.value = Some(value),
            Interaction::SetChecked { checked } => step.value = Some(checked.to_string()),
            Interaction::Select { value } => {
                // A row chooses itself, whatever the value, but the format demands one.
                let label = request.locator.as_ref().and_then(|locator| locator.name.as_deref());
                let choices = [value.as_deref(), label, node_id, Some(name)];
                step.value =
                    choices.into_iter().flatten().find(|it| !it.is_empty()).map(Into::into);
            }
            Interaction::Scroll { delta_x, delta_y, unit } => {
                (step.delta_x, step.delta_y, step.scroll_unit) = (delta_x, delta_y, unit);
            }
            Interaction::PressKey { key, modifiers } => {
                (step.value, step.modifiers) = (Some(key), modifiers.filter(|&sum| sum != 0));
            }
            _ => {}
        }
        let target = target(request.locator, node_id);
        step.target = Some(target.ok_or(format!("a `{name}` whose node the game did not name"))?);
        step.post_revision = result["revision"].as_u64().unwrap_or(self.revision);
        step.pre_revision = self.revision.min(step.post_revision);
        self.revision = step.post_revision;
        if request.allow_moving == Some(true) {
            self.omit("`allowMoving`, which an exported test or `skip_delays` will need".into());
        }
        self.push(step);
        Ok(())
    }

    fn wait(&mut self, request: WaitRequest, met: &WaitResult, took_ms: u64) -> Result<(), String> {
        let (conditions, is_whole) = condition::write(request.until, &met.nodes);
        self.waits.extend(conditions.into_iter().map(|it| (it, self.now_ms + took_ms)));
        self.revision = met.revision;
        let beyond = "a wait for other than one known node's state, exact text or value";
        if is_whole { Ok(()) } else { Err(beyond.to_owned()) }
    }

    fn timeline(&mut self, timeline: Timeline, played: &TimelineResult, entry: &JournalEntry) {
        let (mut inputs, end) = timelines::unfold(timeline);
        // The frames after the last input are kept by a release, which to a timeline is its end.
        if end > 0 && inputs.iter().all(|(frame, input)| timelines::end_after(*frame, input) < end)
        {
            if self.held.is_empty() {
                inputs.push((end, GameInput::ReleaseAllGameInputs));
            } else {
                self.omit("the idle frames that end a timeline during a hold".into());
            }
        }
        let began = played.frame_sequence.saturating_sub(played.frames.into());
        let offset_in = |run: &Run| began.saturating_sub(run.first_frame_sequence).max(run.frames);
        let joined = self.run.take().filter(|run| {
            self.waits.is_empty()
                && run.inputs + inputs.len() <= MOST_JOINED_INPUTS
                && offset_in(run) + u64::from(end) <= MOST_FRAMES.into()
        });
        let mut run = joined.unwrap_or(Run { first_frame_sequence: began, frames: 0, inputs: 0 });
        let offset = offset_in(&run);
        (run.frames, run.inputs) = (offset + u64::from(end) + 1, run.inputs + inputs.len());

        let frame_ms =
            USUAL_FRAME_MS.max(entry.duration_ms as f64 / f64::from(played.frames.max(1)));
        let time_of = |frame: u32| (f64::from(frame) * frame_ms) as u64;
        let began_ms = self.now_ms;
        for (frame, input) in inputs {
            self.now_ms = began_ms + time_of(frame);
            let (request_id, event_id) = (Some(IN_A_TIMELINE), Some(offset + u64::from(frame)));
            self.push(RecordedStep { request_id, event_id, ..input_step(&input) });
        }
        self.lead_ms += time_of(end).saturating_sub(entry.duration_ms);
        self.timeline_ended_ms = entry.started_ms + entry.duration_ms;
        self.run = Some(run).filter(|run| run.inputs > 0);
    }

    fn push(&mut self, mut step: RecordedStep) {
        self.flush_waits(1);
        step.wait_condition = self.waits.pop().map(|(condition, _)| condition);
        self.append(step, self.now_ms);
    }

    fn append(&mut self, mut step: RecordedStep, at_ms: u64) {
        let earliest = self.steps.last().map_or(0, |last| last.relative_milliseconds);
        step.relative_milliseconds = at_ms.max(earliest);
        self.steps.push(step);
        self.run = None;
    }

    /// A step has room for one condition. Each of the others gets a step that does nothing.
    fn flush_waits(&mut self, keep: usize) {
        let kept = self.waits.split_off(self.waits.len().saturating_sub(keep));
        for (condition, at_ms) in std::mem::replace(&mut self.waits, kept) {
            if self.held.is_empty() {
                let idle = input_step(&GameInput::ReleaseAllGameInputs);
                self.append(RecordedStep { wait_condition: Some(condition), ..idle }, at_ms);
            } else {
                self.omit("a wait during a hold, with no step of its own to precede".into());
            }
        }
    }

    fn omit(&mut self, what: String) {
        match self.omissions.iter_mut().find(|it| it.what == what) {
            Some(earlier) => earlier.count += 1,
            None => {
                self.omissions.push(Omission { what, steps_before: self.steps.len(), count: 1 })
            }
        }
    }
}
