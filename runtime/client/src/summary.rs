//! What a game holds and what has changed in it, as short printable lines for people and agents.

use std::fmt;

use gua_protocol::{
    InputAction, InputRisk, InputValueType, ObserveEntry, ObserveSource, ObservedValue, UiTree,
    ValueError, WorldObject, WorldPosition,
};

use crate::outline::{Difference, differences};
use crate::text::{printable, quoted, word};

/// More of them than this are counted, since a whole screen that leaves is not news line by line.
const MOST_DEPARTURES: usize = 8;

/// One line, in the parts that a terminal colours differently.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Summary {
    /// What it is about.
    pub subject: String,
    /// Its state.
    pub facts: String,
    /// What the game says of it.
    pub remark: String,
    /// What matters least.
    pub aside: String,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}{}", self.subject, self.facts, self.remark, self.aside)
    }
}

/// One line of the account of how two trees differ.
#[derive(Debug, Clone, PartialEq)]
pub enum Change<'a> {
    /// The screen has this name now.
    Screen(&'a str),
    /// This many nodes have left, which is too many to list.
    Departures(usize),
    /// One node has come, left or changed.
    Node(Difference<'a>),
}

impl Change<'_> {
    /// `+`, `-` or `~`.
    pub fn sign(&self) -> char {
        match self {
            Self::Node(Difference::Came(_)) => '+',
            Self::Node(Difference::Left(_)) | Self::Departures(_) => '-',
            Self::Node(Difference::Changed { .. }) | Self::Screen(_) => '~',
        }
    }

    /// What a node no longer says, after a space; or nothing.
    pub fn was(&self) -> String {
        match self {
            Self::Node(Difference::Changed { was, .. }) if !was.is_empty() => {
                format!(" (was {})", was.join(" "))
            }
            _ => String::new(),
        }
    }
}

impl fmt::Display for Change<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self {
            Self::Screen(name) => format!("the screen is now {}", word(name)),
            Self::Departures(count) => format!("{count} nodes"),
            Self::Node(difference) => difference.line().to_string(),
        };
        write!(f, "{} {}{}", self.sign(), what.trim_start(), self.was())
    }
}

/// What a player would see differ.
pub fn changes<'a>(before: &'a UiTree, after: &'a UiTree) -> Vec<Change<'a>> {
    let mut nodes = differences(before, after);
    let departures = nodes.iter().take_while(|it| matches!(it, Difference::Left(_))).count();
    let screen = (before.screen != after.screen).then_some(Change::Screen(&after.screen));
    let crowd =
        (departures > MOST_DEPARTURES).then(|| Change::Departures(nodes.drain(..departures).len()));
    screen.into_iter().chain(crowd).chain(nodes.into_iter().map(Change::Node)).collect()
}

/// A World object, with its place and state.
pub fn object(object: &WorldObject) -> Summary {
    let WorldPosition { x, y, z } = object.position;
    let coordinates = [x, y].into_iter().chain(z.map(Some));
    let place: Vec<_> = coordinates.map(|it| it.map_or("?".to_owned(), rounded)).collect();
    let inactive = (!object.active).then(|| " inactive".to_owned());
    let tags = object.tags.iter().flatten().map(|tag| format!(" #{}", word(tag)));
    let state = object.state.iter().map(|(key, it)| format!(" {}={it}", word(key)));
    let label = quoted(object.label.as_deref().unwrap_or_default());
    Summary {
        subject: format!("{} {label} at {}", word(&object.kind), place.join(",")),
        facts: printable(&inactive.into_iter().chain(tags).chain(state).collect::<String>()),
        aside: format!("  {}", word(&object.id)),
        ..Summary::default()
    }
}

/// To two decimals, and never -0.
pub fn rounded(number: f64) -> String {
    ((number * 100.0).round() / 100.0 + 0.0).to_string()
}

/// An observed value.
pub fn observed(entry: &ObserveEntry) -> Summary {
    Summary {
        subject: format!("{} = ", word(&entry.name)),
        facts: value(entry.value.as_ref(), entry.error),
        aside: owner(entry.source, &entry.runtime_id),
        ..Summary::default()
    }
}

/// The owner of an observed value, after a gap. The world goes without saying.
pub fn owner(source: ObserveSource, id: &str) -> String {
    match source {
        ObserveSource::World => String::new(),
        _ => format!("  {source} {}", word(id)),
    }
}

/// An observed value, or why there is none.
pub fn value(value: Option<&ObservedValue>, error: Option<ValueError>) -> String {
    match (value, error) {
        (Some(ObservedValue::Enum { value, .. }), _) => word(value),
        (Some(value), _) => printable(&serde_json::json!(value)["value"].to_string()),
        (None, Some(error)) => format!("<no value: {}>", explain(error)),
        (None, None) => "<no value>".to_owned(),
    }
}

fn explain(error: ValueError) -> &'static str {
    match error {
        ValueError::Structure => "it is null, or there is no such property",
        ValueError::ForbiddenType => "its type cannot be observed; try a part, such as position:x",
        ValueError::GetterFailed => "its getter failed",
        ValueError::NotSampled => "it has not been read yet",
        other => other.name(),
    }
}

/// An action of the game's input, with its id padded to `width`.
pub fn action(action: &InputAction, width: usize) -> Summary {
    let is_button = action.value_type == InputValueType::Button;
    let facts = [
        action.range.map(|range| format!("{}..{}", range.minimum, range.maximum)),
        (is_button && !action.holdable).then(|| "press-only".to_owned()),
        (!action.active).then(|| "inactive".to_owned()),
        (action.risk != InputRisk::Safe).then(|| action.risk.to_string()),
        action.requires_confirmation.then(|| "needs-confirmation".to_owned()),
        action.category.as_deref().map(|category| format!("category={}", word(category))),
    ];
    let tags = action.tags.iter().map(|tag| format!("#{}", word(tag)));
    let mut summary = Summary {
        subject: format!("{:width$}  {}", word(&action.id), action.value_type),
        facts: facts.into_iter().flatten().chain(tags).map(|it| format!(" {it}")).collect(),
        ..Summary::default()
    };
    if !action.description.is_empty() {
        summary.remark = format!("  {}", quoted(&action.description));
    }
    if !action.bindings.is_empty() {
        let bindings: Vec<_> = action.bindings.iter().map(|binding| word(binding)).collect();
        summary.aside = format!("  {}", bindings.join(", "));
    }
    summary
}
