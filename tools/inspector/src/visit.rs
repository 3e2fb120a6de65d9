//! One page's stay with one game: its three connections, and what its requests mean. All of it blocks.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::ensure;
use base64::prelude::{BASE64_STANDARD, Engine};
use gua_client::journal::Journal;
use gua_client::protocol::{
    ActionName, Commands, Interaction, Push, Recording, Role, UiNode, UiTree,
};
use gua_client::recording::{self, Recorded, ReplayError, ReplayOptions};
use gua_client::shared::{Interrupter, SharedGame};
use gua_client::snippet::{self, Language};
use gua_client::{Cancel, Error, Game};
use parking_lot::Mutex;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};
use tokio::sync::mpsc::Sender;

use crate::messages::{Message, Request};

/// How soon the follower of a quiet game notices that its page has closed.
const PAGE_CHECK_INTERVAL: Duration = Duration::from_millis(250);

pub struct Visit {
    /// Owns the page's input and freeze.
    hands: SharedGame,
    /// A connection is answered in order, and a slow screenshot must not delay a key.
    eyes: SharedGame,
    outbox: Sender<Message>,
    journal: Mutex<Option<Journal>>,
    replay: Mutex<Option<(Cancel, Interrupter)>>,
}

/// Passes on the game's pushes.
pub struct Follower {
    game: Game,
    outbox: Sender<Message>,
}

impl Follower {
    /// Returns once nobody listens, and fails once the game is gone.
    pub fn follow(mut self) -> Result<(), Error> {
        // Subscribing first loses no log entry. The page drops those that come twice.
        let tree = self.game.subscribe_tree()?;
        let logs = self.game.get_logs()?;
        tell(&self.outbox, Message::Joined);
        let mut push = Some(Push::TreeSnapshot { tree, logs, events: Vec::new() });
        while !self.outbox.is_closed() {
            if let Some(push) = push {
                tell(&self.outbox, Message::Push(push.into()));
            }
            push = self.game.next_push(Instant::now() + PAGE_CHECK_INTERVAL)?;
        }
        Ok(())
    }
}

impl Visit {
    pub fn begin(url: &str, outbox: Sender<Message>) -> Result<(Self, Follower), Error> {
        let follower = Follower { game: Game::connect(url)?, outbox: outbox.clone() };
        let (hands, eyes) = (SharedGame::connect(url)?, SharedGame::connect(url)?);
        let (journal, replay) = Default::default();
        Ok((Self { hands, eyes, outbox, journal, replay }, follower))
    }

    /// Ends the open requests too. The game releases what the connections held.
    pub fn end(&self) {
        self.stop_replay();
        self.hands.close();
        self.eyes.close();
    }

    pub fn answer(&self, request: Request) -> anyhow::Result<Box<RawValue>> {
        match request {
            Request::Read { command, fields } => {
                return Ok(self.eyes.caller().0.request_json(&command, &fields)?);
            }
            Request::Operate { command, fields } => {
                return Ok(self.recorded_hands().request_json(&command, &fields)?);
            }
            Request::Locate { node_id } => {
                let tree = self.eyes.caller().0.get_ui_tree()?;
                return Ok(to_raw_value(&snippets(&tree, &node_id))?);
            }
            Request::CheckRecording { file } => return Ok(to_raw_value(&needs(&parse(&file)?))?),
            Request::Input { input } => self.recorded_hands().send_input(&input)?,
            Request::StartRecording => *self.journal.lock() = Some(Journal::of_actions()),
            Request::StopRecording => {
                self.stop_recording().into_iter().for_each(|it| tell(&self.outbox, it));
            }
            Request::Replay { file, secrets } => {
                return Ok(to_raw_value(&self.replay(&parse(&file)?, secrets)?)?);
            }
            Request::StopReplay => self.stop_replay(),
        }
        Ok(RawValue::NULL.to_owned())
    }

    fn recorded_hands(&self) -> Game {
        let (mut game, _) = self.hands.caller();
        if let Some(journal) = self.journal.lock().clone() {
            game.keep_journal(journal);
        }
        game
    }

    /// The recording, if one was being made.
    pub fn stop_recording(&self) -> Option<Message> {
        let entries = self.journal.lock().take()?.entries();
        let Recorded { recording, omitted } = recording::record(&entries);
        Some(Message::Recorded { json: recording::to_json(&recording), omitted })
    }

    /// False if it was stopped.
    fn replay(
        &self,
        recording: &Recording,
        secrets: BTreeMap<String, String>,
    ) -> anyhow::Result<bool> {
        let (mut game, interrupter) = self.hands.caller();
        let options = ReplayOptions { secrets, ..ReplayOptions::default() };
        {
            let mut replay = self.replay.lock();
            ensure!(replay.is_none(), "a replay is under way already");
            *replay = Some((options.cancel.clone(), interrupter));
        }
        let report = |steps| tell(&self.outbox, Message::Played { steps });
        report(0);
        let played = recording::replay(&mut game, recording, &options, |it| report(it.index + 1));
        *self.replay.lock() = None;
        match played {
            Err(ReplayError::Cancelled { .. }) => Ok(false),
            played => Ok(played.map(|_| true)?),
        }
    }

    pub fn stop_replay(&self) {
        if let Some((cancel, interrupter)) = &*self.replay.lock() {
            cancel.cancel();
            interrupter.interrupt();
        }
    }
}

/// News for a page that has closed is simply lost.
fn tell(outbox: &Sender<Message>, message: Message) {
    let _ = outbox.blocking_send(message);
}

fn parse(file: &str) -> anyhow::Result<Recording> {
    Ok(recording::parse(&BASE64_STANDARD.decode(file)?)?)
}

/// What the user is asked before a replay.
fn needs(recording: &Recording) -> Value {
    json!({
        "steps": recording.steps.len(),
        "secretKeys": recording::secret_keys(recording),
        "confirmedActions": recording::confirmed_actions(recording),
    })
}

/// Code that finds the node, uses it and waits for it, in each language.
fn snippets(tree: &UiTree, node_id: &str) -> Option<Value> {
    let locator = snippet::locator_for(tree, node_id)?;
    let usual = tree.nodes.iter().find(|node| node.id == node_id).and_then(usual_action);
    let written = |language| {
        json!({
            "locator": snippet::locator(&locator, language),
            "action": usual.as_ref().map(|action| snippet::action(&locator, action, language)),
            "wait": snippet::wait_visible(&locator, language),
        })
    };
    Some(json!({
        "csharp": written(Language::CSharp),
        "python": written(Language::Python),
        "shell": written(Language::Shell),
    }))
}

/// What a test would most likely do to the node.
fn usual_action(node: &UiNode) -> Option<Interaction> {
    let value = || node.value.clone().or_else(|| node.text.clone());
    let has = |action| node.actions.contains(&action);
    if has(ActionName::SetChecked) {
        Some(Interaction::SetChecked { checked: true })
    } else if has(ActionName::Click) {
        Some(Interaction::Click)
    } else if has(ActionName::SetValue) {
        Some(Interaction::SetValue { value: value().unwrap_or_default() })
    } else if has(ActionName::Select) {
        let is_itself_an_option = node.role == Role::Listitem;
        Some(Interaction::Select { value: if is_itself_an_option { None } else { Some(value()?) } })
    } else {
        None
    }
}
