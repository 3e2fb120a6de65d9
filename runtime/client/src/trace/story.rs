//! What a trace remembers: the steps, and which of them each sight of the game belongs to. The
//! oldest steps and pictures give way, so a test of any length takes bounded memory.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use gua_protocol::{Bounds, CommandKind, JournalEntry, LogEntry, LogLevel, UiTree};
use serde_json::Value;

use super::camera::Shot;
use super::figure::Sketch;
use crate::{journal, summary};

const MOST_STEPS: usize = 1000;
const MOST_PICTURE_BYTES: usize = 24 << 20;
/// Of one step's changes, and of its log entries.
const MOST_LINES: usize = 60;

/// The steps that have ended since the last look, by number.
#[derive(Clone, Copy)]
pub(super) struct Occasion {
    first: usize,
    last: usize,
    pub is_end: bool,
}

impl Occasion {
    pub const START: Self = Self { first: 0, last: 0, is_end: false };

    pub fn through(self, later: Self) -> Self {
        Self { first: self.first, ..later }
    }
}

/// An epoch, and a frame of it.
pub(super) type Moment = (u64, u64);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    #[default]
    Start,
    Read,
    Wait,
    Action,
}

#[derive(Clone, Default)]
pub(super) struct Step {
    /// From 1; the state in which the test found the game is 0.
    pub number: usize,
    pub kind: Kind,
    pub command: String,
    pub fields: Value,
    pub result: Value,
    pub error: Option<String>,
    pub started_ms: u64,
    pub duration_ms: u64,
    /// How often the same request followed it.
    pub repeats: u32,
    pub target: Option<Bounds>,
    /// The first step whose changes may be among these, if they were not looked for in between.
    pub shared_from: Option<usize>,
    /// The later step that has this one's changes, for the same reason.
    pub shared_with: Option<usize>,
    pub changes: Vec<String>,
    pub logs: Vec<LogEntry>,
    pub left_out: usize,
    pub sketch: Option<Arc<Sketch>>,
    pub shot: Option<Arc<Shot>>,
}

impl Step {
    fn moment(&self) -> Option<Moment> {
        self.result["sessionEpoch"].as_u64().zip(self.result["frameSequence"].as_u64())
    }
}

/// One reading of the tree and the log. It is worked out away from the lock that steps take.
pub(super) struct Look {
    tree: UiTree,
    logs: Vec<LogEntry>,
    changes: Vec<String>,
    sketch: Option<Sketch>,
}

impl Look {
    pub fn between(before: Option<&UiTree>, tree: UiTree, logs: Vec<LogEntry>) -> Self {
        let version = |tree: &UiTree| (tree.session_epoch, tree.revision);
        let is_new = before.map(version) != Some(version(&tree));
        let changes = before.filter(|_| is_new).map(|before| summary::changes(before, &tree));
        let changes = changes.iter().flatten().map(ToString::to_string).collect();
        Self { sketch: is_new.then(|| Sketch::of(&tree)), changes, tree, logs }
    }
}

#[derive(Clone, Default)]
pub(super) struct Story {
    pub steps: VecDeque<Step>,
    pub tree: Option<Arc<UiTree>>,
    /// The observed values and World objects at the end.
    pub state: Vec<String>,
    /// Why the last look failed.
    pub unreadable: Option<String>,
    /// Why the last picture could not be taken.
    pub no_picture: Option<String>,
    pub secrets_sent: usize,
    /// The nodes that were given a secret.
    pub secret_nodes: HashSet<String>,
    last_log: Option<LogEntry>,
}

impl Story {
    pub fn new() -> Self {
        Self { steps: [Step::default()].into(), ..Self::default() }
    }

    /// The occasion for a look, unless the step only read something.
    pub fn note_step(&mut self, entry: &JournalEntry) -> Option<Occasion> {
        let kind = kind_of(&entry.command);
        let mut step = Step {
            number: self.end().last + 1,
            kind,
            command: entry.command.clone(),
            fields: entry.fields.clone(),
            result: entry.result.clone().unwrap_or_default(),
            error: entry.error.clone(),
            started_ms: entry.started_ms,
            duration_ms: entry.duration_ms,
            ..Step::default()
        };
        step.error = step.error.or_else(|| unmet(&step.result));
        let node = step.result["nodeId"].as_str().or(step.fields["nodeId"].as_str());
        let mut nodes = self.tree.iter().flat_map(|tree| &tree.nodes);
        step.target = node.and_then(|id| nodes.find(|it| it.id == id)?.bounds.complete());
        if !entry.secret_keys.is_empty() || entry.fields["sensitive"] == true {
            self.note_secret(node, step.started_ms);
        }

        match self.steps.back_mut().filter(|last| is_repeat(last, &step)) {
            Some(last) => {
                last.repeats += 1;
                last.duration_ms += step.duration_ms;
                last.result = step.result;
            }
            None => self.steps.push_back(step),
        }
        if self.steps.len() > MOST_STEPS {
            self.steps.pop_front();
        }
        (kind != Kind::Read).then(|| Occasion { is_end: false, ..self.end() })
    }

    /// A picture that was taken once the step had begun knew nothing of its secret. So those go that
    /// are later than the last frame known to have come before it.
    fn note_secret(&mut self, node: Option<&str>, started_ms: u64) {
        self.secrets_sent += 1;
        self.secret_nodes.extend(node.map(str::to_owned));
        let earlier = self.steps.iter().filter(|it| it.started_ms + it.duration_ms <= started_ms);
        let safe_until = earlier.filter_map(Step::moment).max();
        for step in &mut self.steps {
            step.shot.take_if(|shot| Some(shot.moment) > safe_until);
        }
    }

    pub fn end(&self) -> Occasion {
        let last = self.steps.back().map_or(0, |step| step.number);
        Occasion { first: last, last, is_end: true }
    }

    pub fn note_look(&mut self, occasion: Occasion, look: Look) {
        let Look { tree, mut logs, changes, sketch } = look;
        let last_log = logs.last().cloned();
        // After a reset the numbers start again, so the last one alone would not do.
        let known = logs.iter().rposition(|entry| Some(entry) == self.last_log.as_ref());
        logs.drain(..known.map_or(0, |index| index + 1));
        self.last_log = last_log.or(self.last_log.take());

        let (index, mut earlier) = self.owner(occasion, (tree.session_epoch, tree.frame_sequence));
        earlier.retain(|_| !changes.is_empty() || !logs.is_empty());
        let (number, first) = (self.steps[index].number, earlier.first());
        let shared_from = first.map(|&first| self.steps[first].number);
        earlier.into_iter().for_each(|index| self.steps[index].shared_with = Some(number));
        let step = &mut self.steps[index];
        step.shared_from = step.shared_from.or(shared_from);
        step.changes.extend(changes);
        step.logs.extend(logs);
        step.left_out += trim(&mut step.changes, |line| line.starts_with("~ the screen"));
        step.left_out += trim(&mut step.logs, |entry| entry.level >= LogLevel::Warn);
        step.sketch = sketch.map(Arc::new).or(step.sketch.take());
        (self.tree, self.unreadable) = (Some(Arc::new(tree)), None);
    }

    pub fn note_shot(&mut self, occasion: Occasion, shot: Shot) {
        self.no_picture = None;
        let latest = self.steps.iter().rev().find_map(|step| step.shot.as_ref());
        let (index, _) = self.owner(occasion, shot.moment);
        let same = latest.filter(|latest| latest.png == shot.png).cloned();
        let (mut bytes, mut counted) = (0, HashSet::new());
        let room = MOST_PICTURE_BYTES.max(shot.png.len());
        self.steps[index].shot = same.or_else(|| Some(Arc::new(shot)));
        for step in self.steps.iter_mut().rev() {
            let new = step.shot.as_ref().filter(|shot| counted.insert(Arc::as_ptr(shot)));
            bytes += new.map_or(0, |shot| shot.png.len());
            step.shot.take_if(|_| bytes > room);
        }
    }

    /// The index of the step that a sight belongs to, which is the last action whose effect it may
    /// show; and those of the other actions since the last sight.
    fn owner(&self, occasion: Occasion, seen: Moment) -> (usize, Vec<usize>) {
        let index_of = |number: usize| number.saturating_sub(self.steps[0].number);
        let came_first = |step: &Step| {
            step.number <= occasion.last || step.moment().is_some_and(|ended| ended < seen)
        };
        let actions = (self.steps.range(index_of(occasion.first)..))
            .filter(|step| step.kind == Kind::Action && came_first(step));
        let mut actions: Vec<_> = actions.map(|step| index_of(step.number)).collect();
        let owner =
            actions.last().copied().filter(|_| !occasion.is_end).unwrap_or(index_of(occasion.last));
        actions.retain(|&index| index < owner);
        (owner, actions)
    }
}

fn kind_of(command: &str) -> Kind {
    match CommandKind::from_name(command) {
        Some(CommandKind::Wait | CommandKind::CaptureScreenshot) => Kind::Wait,
        _ if journal::is_read(command) => Kind::Read,
        _ => Kind::Action,
    }
}

/// The protocol does not count a step whose condition never held as an error, but a test does.
fn unmet(result: &Value) -> Option<String> {
    let (frames, seen) = (&result["frames"], result["seen"].as_str()?);
    Some(format!("the condition did not hold within {frames} frames; in the last, {seen}"))
}

/// A loop that polls or steps is one line, but two clicks are two.
fn is_repeat(last: &Step, step: &Step) -> bool {
    (&last.command, &last.fields, &last.error) == (&step.command, &step.fields, &step.error)
        && step.command != CommandKind::Act.name()
}

/// Drops the oldest lines beyond the limit, the important ones last, and counts them.
fn trim<T>(lines: &mut Vec<T>, is_important: impl Fn(&T) -> bool) -> usize {
    let excess = lines.len().saturating_sub(MOST_LINES);
    let mut to_drop = excess;
    lines.retain(|line| {
        let goes = to_drop > 0 && !is_important(line);
        to_drop -= usize::from(goes);
        !goes
    });
    lines.drain(..to_drop);
    excess
}
