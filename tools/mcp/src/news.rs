//! What an agent is told of a game: whatever is new since it last looked, in few lines.

use std::collections::HashMap;

use gua_client::outline::{Detail, Line, outline};
use gua_client::protocol::{Commands, LogEntry, LogLevel, UiTree};
use gua_client::text::{printable, word};
use gua_client::{Error, Game, summary};

/// An agent pays for each line, and a game can have thousands of nodes or log an error each frame.
const MOST_NODES: usize = 300;
const MOST_ITEMS: usize = 50;
const MOST_PROBLEMS: usize = 10;
const MOST_MESSAGES: usize = 5;
const LONGEST_MESSAGE: usize = 1000;

/// What the agent has been told over one connection. A call holds its lock while it reads the log,
/// or an earlier reading would pass for a reset.
#[derive(Default)]
pub struct Seen {
    tree: Option<UiTree>,
    last_log: u64,
}

impl Seen {
    pub fn note(&mut self, tree: UiTree) {
        self.tree = Some(tree);
    }
}

/// What has changed on screen, and what has been logged. A new screen is outlined whole.
pub fn news(game: &mut Game, seen: &mut Seen) -> Result<Vec<String>, Error> {
    let tree = game.first_tree()?;
    let before = seen.tree.replace(tree.clone());
    let mut lines = match before.filter(|before| before.screen == tree.screen) {
        None => screen(&tree, &outline(&tree, Detail::default())),
        Some(before) => match &summary::changes(&before, &tree)[..] {
            [] => vec!["Nothing on screen has changed.".to_owned()],
            changes => first(MOST_NODES, changes.iter(), "see `outline`"),
        },
    };
    lines.extend(log(game, seen)?);
    Ok(lines)
}

pub fn screen(tree: &UiTree, outline: &[Line]) -> Vec<String> {
    let mut lines = vec![format!("# Screen {}", word(&tree.screen))];
    lines.extend(first(MOST_NODES, outline.iter(), "ask `outline` for a part with `within`"));
    lines
}

/// The entries that the agent has not been told of.
pub fn log(game: &mut Game, seen: &mut Seen) -> Result<Vec<String>, Error> {
    let entries = if_offered(game.get_logs())?.unwrap_or_default();
    let last = entries.last().map_or(0, |entry| entry.sequence);
    let told = std::mem::replace(&mut seen.last_log, last);
    // A reset counts from 1 again.
    let new = entries.iter().filter(|entry| entry.sequence > told || last < told);
    Ok(section("Log", digest(new)))
}

/// The first problems, since later ones follow from them, and the last other messages.
fn digest<'a>(entries: impl Iterator<Item = &'a LogEntry>) -> Vec<String> {
    let mut counts = HashMap::new();
    let distinct = entries.filter(|entry| {
        let count = counts.entry((entry.level, &entry.message)).or_insert(0);
        *count += 1;
        *count == 1
    });
    let (problems, messages): (Vec<_>, Vec<_>) =
        distinct.partition(|it| it.level >= LogLevel::Warn);
    let recent = &messages[messages.len().saturating_sub(MOST_MESSAGES)..];
    let mut shown: Vec<_> = problems.iter().take(MOST_PROBLEMS).chain(recent).collect();
    shown.sort_by_key(|entry| entry.sequence);

    let line = |LogEntry { level, message, .. }: &LogEntry| {
        let count = counts[&(*level, message)];
        let times = if count > 1 { format!(" ({count} times)") } else { String::new() };
        // Later lines are indented, so that none can pass for an entry or a heading.
        let message = printable(message.trim_end()).replace('\n', "\n  ");
        let rest = if message.chars().nth(LONGEST_MESSAGE).is_some() { "…" } else { "" };
        format!("{level}{times}: {message:.LONGEST_MESSAGE$}{rest}")
    };
    let mut lines: Vec<_> = shown.iter().map(|entry| line(entry)).collect();
    lines.extend(more(problems.len() + messages.len() - shown.len(), "see `get_logs`"));
    lines
}

/// The World objects and observed values, if there are any.
pub fn state(game: &mut Game) -> Result<Vec<String>, Error> {
    let objects = if_offered(game.get_world_object_tree())?.map(|tree| tree.objects);
    let objects = objects.iter().flatten().map(summary::object);
    let mut lines = section("Objects", first(MOST_ITEMS, objects, "see `find_world_objects`"));

    let values = if_offered(game.get_observe_snapshot())?.map(|it| it.document.entries);
    let values = values.iter().flatten().map(summary::observed);
    lines.extend(section("Values", first(MOST_ITEMS, values, "see `get_observe_snapshot`")));
    Ok(lines)
}

/// The actions that `play` takes, if there are any.
pub fn actions(game: &mut Game) -> Result<Vec<String>, Error> {
    let actions = if_offered(game.get_game_input_actions())?.map(|map| map.actions);
    let actions = actions.iter().flatten().map(|action| summary::action(action, 0));
    Ok(section("Actions", first(MOST_ITEMS, actions, "see `find_game_input_actions`")))
}

fn if_offered<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    use gua_client::protocol::Refusal::{Unsupported, UnsupportedCommand};
    match result {
        Err(error) if matches!(error.refusal(), Some(Unsupported | UnsupportedCommand)) => Ok(None),
        result => result.map(Some),
    }
}

fn section(heading: &str, mut lines: Vec<String>) -> Vec<String> {
    if !lines.is_empty() {
        lines.insert(0, format!("# {heading}"));
    }
    lines
}

fn first(most: usize, mut items: impl Iterator<Item: ToString>, advice: &str) -> Vec<String> {
    let mut lines: Vec<_> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    lines.extend(more(items.count(), advice));
    lines
}

fn more(count: usize, advice: &str) -> Option<String> {
    (count > 0).then(|| format!("… and {count} more: {advice}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digest_of(log: impl Iterator<Item = (LogLevel, String)>) -> Vec<String> {
        let entry = |((level, message), sequence)| LogEntry { sequence, level, message };
        digest(log.zip(1..).map(entry).collect::<Vec<_>>().iter())
    }

    #[test]
    fn an_error_in_every_frame_is_one_line_that_no_chatter_pushes_out() {
        let errors = (0..600).map(|_| (LogLevel::Error, "null instance\n# Screen".to_owned()));
        let chatter = (0..100).map(|index| (LogLevel::Info, format!("tick {index}")));
        let lines = digest_of(errors.chain(chatter));
        assert_eq!(lines[0], "error (600 times): null instance\n  # Screen");
        assert_eq!(lines[5..], ["info: tick 99", "… and 95 more: see `get_logs`"]);
    }

    #[test]
    fn a_message_that_is_cut_short_says_so() {
        let whole = "é".repeat(LONGEST_MESSAGE);
        let log = [whole.clone(), whole.repeat(2)].map(|message| (LogLevel::Info, message));
        assert_eq!(
            digest_of(log.into_iter()),
            [format!("info: {whole}"), format!("info: {whole}…")]
        );
    }
}
