//! The journal: what one client sent and what came back, with its secrets taken out. Recordings
//! and traces are made from it.
//!
//! It hands out only redacted entries. A receipt and the polls for its result become one entry.

mod screen;
mod secrets;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use gua_protocol::scrubbing::REDACTED;
use gua_protocol::{ActionError, CommandKind, JournalEntry, Refusal};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

pub(crate) use self::screen::is_masked;
use self::screen::visible_textboxes;
use self::secrets::{SECRET_KEY, SENSITIVE, Secrets};
use crate::Error;

/// How the names of the commands that change nothing begin.
const READS: [&str; 9] = [
    "get_",
    "query_",
    "find_",
    "poll_",
    "guarded_poll_",
    "capture_",
    "cancel",
    "run_spatial_",
    "subscribe_",
];

type Fields = Map<String, Value>;
type Tap = dyn Fn(&JournalEntry) + Send + Sync;

/// One client's journal. Its clones share it, so several connections can feed it.
#[derive(Clone)]
pub struct Journal(Arc<Shared>);

struct Shared {
    began: Instant,
    tap: Option<Box<Tap>>,
    pages: Mutex<Pages>,
}

#[derive(Default)]
struct Pages {
    entries: Vec<JournalEntry>,
    /// Not yet redacted, as their results will tell what is secret. By whether they are game input,
    /// and their request id.
    awaiting: HashMap<(bool, u64), JournalEntry>,
    secrets: Secrets,
}

/// Why a line is no entry. It never quotes the line, which may hold a secret.
#[derive(Debug, thiserror::Error)]
#[error("a line of the journal is not an entry, from column {0} on")]
pub struct BadEntry(usize);

impl Journal {
    /// A journal that keeps every command but plain reads.
    pub fn of_actions() -> Self {
        Self::with(None)
    }

    /// A journal that keeps nothing, and shows each entry to `tap` when its command has ended. A
    /// plain read comes without its result.
    pub fn tapped(tap: impl Fn(&JournalEntry) + Send + Sync + 'static) -> Self {
        Self::with(Some(Box::new(tap)))
    }

    fn with(tap: Option<Box<Tap>>) -> Self {
        Self(Arc::new(Shared { began: Instant::now(), tap, pages: Mutex::default() }))
    }

    /// Reads JSON Lines, as another client wrote them.
    pub fn read(lines: &str) -> Result<Self, BadEntry> {
        let journal = Self::of_actions();
        lines.lines().try_for_each(|line| journal.note_line(line))?;
        Ok(journal)
    }

    /// The time since it began.
    pub fn elapsed(&self) -> Duration {
        self.0.began.elapsed()
    }

    /// What it has kept, in the order in which the commands were sent.
    pub fn entries(&self) -> Vec<JournalEntry> {
        let Pages { entries, awaiting, secrets } = &mut *self.0.pages.lock();
        let unfinished = awaiting.values().map(|entry| secrets.redact(entry.clone()));
        let mut entries: Vec<_> = entries.iter().cloned().chain(unfinished).collect();
        entries.sort_by_key(|entry| entry.started_ms);
        entries
    }

    /// Any text, without the secrets that the journal has seen.
    pub fn scrub(&self, text: &str) -> String {
        self.0.pages.lock().secrets.scrub(text)
    }

    /// Like [`note`](Self::note), for one line of JSON. A blank line is nothing.
    pub fn note_line(&self, line: &str) -> Result<(), BadEntry> {
        if !line.trim().is_empty() {
            self.note(serde_json::from_str(line).map_err(|error| BadEntry(error.column()))?);
        }
        Ok(())
    }

    /// Takes a command as it was sent, secrets and all.
    pub fn note(&self, entry: JournalEntry) {
        let whole = self.0.pages.lock().fold(entry);
        whole.into_iter().for_each(|entry| self.keep(entry));
    }

    /// Takes each request whose result has not been polled for as it is, and waits for it no more.
    pub(crate) fn settle(&self) {
        let mut unfinished = Vec::from_iter(self.0.pages.lock().awaiting.drain().map(|it| it.1));
        unfinished.sort_by_key(|entry| entry.started_ms);
        unfinished.into_iter().for_each(|entry| self.keep(entry));
    }

    fn keep(&self, entry: JournalEntry) {
        let mut pages = self.0.pages.lock();
        let entry = pages.secrets.redact(entry);
        match &self.0.tap {
            Some(tap) => {
                drop(pages);
                tap(&entry);
            }
            None if is_read(&entry.command) => {}
            None => pages.entries.push(entry),
        }
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Pages {
    /// The entry that this one completes, or itself. None while a result is yet to come.
    fn fold(&mut self, mut entry: JournalEntry) -> Option<JournalEntry> {
        if !entry.fields.is_object() {
            entry.fields = json!({});
        }
        let is_input = is_game_input(&entry.command);
        let result = entry.result.as_ref().unwrap_or(&Value::Null);
        let id = result["requestId"].as_u64().or(entry.fields["requestId"].as_u64());
        if is_poll(&entry.command) {
            let succeeded = result["succeeded"].as_bool()?;
            let sent = self.awaiting.remove(&(is_input, id?))?;
            let ended_ms = entry.started_ms.saturating_add(entry.duration_ms);
            return Some(JournalEntry {
                duration_ms: ended_ms.saturating_sub(sent.started_ms),
                error: (!succeeded).then(|| failure(result)),
                result: entry.result,
                ..sent
            });
        }
        if is_read(&entry.command) {
            entry.result = None;
        } else if let Some(id) = id.filter(|_| is_receipt(result)) {
            // One that is displaced was another game's, whose result will never come.
            return self.awaiting.insert((is_input, id), entry);
        }
        Some(entry)
    }
}

fn failure(result: &Value) -> String {
    if let Some(code) = result["errorCode"].as_i64() {
        return crate::input::failure(code).to_string();
    }
    let code = result["error"].as_i64().and_then(|code| code.try_into().ok());
    let name = code.and_then(ActionError::from_code).map_or("error", ActionError::name);
    format!("{name}: the action failed in the game")
}

/// A guarded command counts as its plain form.
pub(crate) fn kind_of(command: &str) -> Option<CommandKind> {
    CommandKind::from_name(command).or_else(|| CommandKind::from_guarded_name(command))
}

/// Whether the command only looks at the game.
pub fn is_read(command: &str) -> bool {
    READS.iter().any(|start| command.trim_start_matches("un").starts_with(start))
}

/// Whether a result only says that a request is queued.
pub(crate) fn is_receipt(result: &Value) -> bool {
    result.as_object().is_some_and(|it| it.len() == 1 && it.contains_key("requestId"))
}

fn is_poll(command: &str) -> bool {
    use CommandKind::{GuardedPollAction, GuardedPollGameInput, PollEvents, PollGameInput};
    matches!(
        kind_of(command),
        Some(PollEvents | GuardedPollAction | PollGameInput | GuardedPollGameInput)
    )
}

/// For a command with a receipt, or a poll. Actions and game input count their requests apart.
fn is_game_input(command: &str) -> bool {
    use CommandKind::{
        ClickNode, FocusNode, GuardedPollAction, PollEvents, PressKey, Scroll, Select, SetChecked,
        SetValue,
    };
    let actions = [ClickNode, FocusNode, SetValue, SetChecked, Select, Scroll, PressKey];
    let mut others = actions.into_iter().chain([PollEvents, GuardedPollAction]);
    !others.any(|kind| kind_of(command) == Some(kind))
}

/// Sends one command through `send`, and notes it in each journal.
///
/// A `secretKey` among the fields names the secret and marks the request as sensitive; it is not
/// sent. Before a command that types wherever the focus is, and after such a timeline, `send` is
/// also used to see whether a password field is on screen.
pub fn exchange(
    journals: &[Journal],
    command: &str,
    fields: &Fields,
    mut send: impl FnMut(&str, &Fields) -> Result<Box<RawValue>, Error>,
) -> Result<Box<RawValue>, Error> {
    let marked = fields.contains_key(SECRET_KEY).then(|| {
        let mut marked = fields.clone();
        if marked.shift_remove(SECRET_KEY).is_some_and(|key| !key.is_null()) {
            marked.insert(SENSITIVE.to_owned(), true.into());
        }
        marked
    });
    let outgoing = marked.as_ref().unwrap_or(fields);
    if journals.is_empty() {
        return send(command, outgoing);
    }

    let fields = Value::Object(fields.clone());
    let looks = secrets::needs_the_screen(command, &fields);
    let mut textboxes = match looks.then(|| visible_textboxes(&mut send)) {
        Some(Err(error)) if error.refusal() == Some(Refusal::Cancelled) => return Err(error),
        seen => seen.and_then(Result::ok),
    };
    let began = Instant::now();
    let outcome = send(command, outgoing);
    let duration_ms = milliseconds(began.elapsed());
    if kind_of(command) == Some(CommandKind::PlayInput) {
        textboxes = textboxes
            .and_then(|before| Some([before, visible_textboxes(&mut send).ok()?].concat()));
    }
    let is_wanted = !is_read(command) || is_poll(command);
    let result = outcome.as_ref().ok().filter(|_| is_wanted);
    let entry = JournalEntry {
        command: command.to_owned(),
        fields,
        duration_ms,
        result: result.and_then(|json| serde_json::from_str(json.get()).ok()).flatten(),
        error: outcome.as_ref().err().map(Error::to_string),
        textboxes,
        ..JournalEntry::default()
    };
    for journal in journals {
        let started_ms = milliseconds(began.saturating_duration_since(journal.0.began));
        journal.note(JournalEntry { started_ms, ..entry.clone() });
    }
    outcome
}

pub(crate) fn fields_of(request: &impl Serialize) -> Result<Fields, Error> {
    Ok(serde_json::from_value(serde_json::to_value(request)?)?)
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
