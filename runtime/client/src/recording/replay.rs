//! Plays a recording. All that can be refused is refused before the first command, and whatever
//! happens after it, the last command lets go of all input.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

pub use gua_protocol::ReplayTiming as Timing;
use gua_protocol::{
    ActRequest, Commands, GameInput, InputValueType, Interaction, RecordedAction, RecordedStep,
    Recording, Refusal, WaitRequest, limits, parse_fields,
};
use serde::Serialize;
use serde_json::json;

use super::plan::{Deed, Move, playable};
use super::{RecordingError, secret_keys};
use crate::text::{printable, quoted, word};
use crate::{Cancel, Error, send_input};

/// How to replay. It holds secrets, so it cannot be printed.
#[derive(Clone)]
pub struct ReplayOptions {
    /// The text of each secret, by its key.
    pub secrets: BTreeMap<String, String>,
    /// What to do about the time between steps.
    pub timing: Timing,
    /// How long each condition, action or input may take.
    pub timeout: Duration,
    /// Ends a delay, and stops the replay before its next command. To end a command that is under
    /// way too, give the same to [`Game::set_cancel`](crate::Game::set_cancel).
    pub cancel: Cancel,
}

impl Default for ReplayOptions {
    fn default() -> Self {
        Self {
            secrets: BTreeMap::new(),
            timing: Timing::default(),
            timeout: Duration::from_secs(10),
            cancel: Cancel::default(),
        }
    }
}

impl ReplayOptions {
    fn timeout_ms(&self) -> u32 {
        self.timeout.as_millis().try_into().unwrap_or(u32::MAX).max(1)
    }
}

/// A step that has been played.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Played {
    /// Its place in the recording, from 0.
    pub index: usize,
    /// What it did.
    pub action: RecordedAction,
    /// The same for people, on one printable line.
    pub description: String,
}

/// Why a replay did not play all of a recording. Steps are numbered from 1.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what the variants and their fields are")]
pub enum ReplayError {
    /// Nothing was sent.
    #[error(transparent)]
    Refused(#[from] RecordingError),
    #[error("{cause}\nThe replay stopped at step {number}: {description}")]
    Failed { number: usize, description: String, cause: Error },
    #[error("the replay was cancelled at step {number}")]
    Cancelled { number: usize },
    #[error("every step was played, but the input could not be released: {0}")]
    NotReleased(Error),
}

/// Plays a recording over any connection, and tells `on_step` of each step that is done.
pub fn replay(
    game: &mut impl Commands<Error = Error>,
    recording: &Recording,
    options: &ReplayOptions,
    mut on_step: impl FnMut(&Played),
) -> Result<Vec<Played>, ReplayError> {
    let moves = prepare(recording, options)?;
    let mut player = Player { game, options, last_step: Instant::now() };
    let mut played = Vec::new();
    let outcome = moves.into_iter().try_for_each(|next| {
        let (steps, number) = (next.steps.clone(), next.steps.start + 1);
        match player.play(next) {
            Ok(true) => {}
            Err(cause) if !options.cancel.is_cancelled() && !was_cancelled(&cause) => {
                let description = describe(&recording.steps[steps.start]);
                return Err(ReplayError::Failed { number, description, cause });
            }
            _ => return Err(ReplayError::Cancelled { number }),
        }
        for (step, index) in recording.steps[steps.clone()].iter().zip(steps) {
            let step = Played { index, action: step.action, description: describe(step) };
            on_step(&step);
            played.push(step);
        }
        Ok(())
    });
    let released = release(game, options.timeout);
    outcome?;
    released.map(|()| played).map_err(ReplayError::NotReleased)
}

/// Refuses what [`replay`] would refuse before its first command.
pub fn check(recording: &Recording, options: &ReplayOptions) -> Result<(), RecordingError> {
    prepare(recording, options).map(drop)
}

fn was_cancelled(error: &Error) -> bool {
    error.refusal() == Some(Refusal::Cancelled)
}

fn release(game: &mut impl Commands<Error = Error>, timeout: Duration) -> Result<(), Error> {
    let patience = timeout.max(Duration::from_millis(limits::FRAME_TIMEOUT_MS));
    match send_input(game, &GameInput::ReleaseAllGameInputs, patience) {
        // A game that has quit, as its last click may ask, holds nothing. Nor does one without input.
        Err(Error::Disconnected) => Ok(()),
        Err(error) if error.refusal() == Some(Refusal::Unsupported) => Ok(()),
        outcome => outcome.map(drop),
    }
}

/// The plan, with its secrets filled in.
fn prepare(recording: &Recording, options: &ReplayOptions) -> Result<Vec<Move>, RecordingError> {
    let mut moves = playable(recording)?;
    // Game input is waited for here, where there is no limit.
    if moves.iter().any(|it| it.condition.is_some() || matches!(it.deed, Deed::Act { .. })) {
        let wait = json!({ "until": {}, "timeoutMs": options.timeout_ms() });
        parse_fields::<WaitRequest>("WaitRequest", wait)
            .map_err(|why| RecordingError::LongTimeout(why.to_string()))?;
    }
    let mut missing = secret_keys(recording);
    missing.retain(|key| !options.secrets.contains_key(key));
    if !missing.is_empty() {
        return Err(RecordingError::MissingSecrets(missing));
    }
    for Move { deed, .. } in &mut moves {
        if let Deed::Act { action: Interaction::SetValue { value }, secret: Some(key), .. } = deed {
            value.clone_from(&options.secrets[key]);
        }
        for input in deed.inputs() {
            let key = match input {
                GameInput::TextInput { text, secret_key: Some(key), .. } => {
                    text.clone_from(&options.secrets[key]);
                    key.clone()
                }
                GameInput::SetGameInputAction { value, secret_key: Some(key), .. } => {
                    *value = options.secrets[key].as_str().into();
                    key.clone()
                }
                _ => continue,
            };
            parse_fields::<GameInput>("GameInput", json!(input))
                .map_err(|why| RecordingError::BadSecret { key, cause: why.to_string() })?;
        }
    }
    Ok(moves)
}

impl Deed {
    fn inputs(&mut self) -> Vec<&mut GameInput> {
        match self {
            Self::Input(input) => vec![input],
            Self::Play(timeline) => timeline.steps.iter_mut().map(|it| &mut it.input).collect(),
            _ => Vec::new(),
        }
    }
}

struct Player<'a, Connection> {
    game: &'a mut Connection,
    options: &'a ReplayOptions,
    /// Delays count from here, so the time that a step takes does not add up.
    last_step: Instant,
}

impl<Connection: Commands<Error = Error>> Player<'_, Connection> {
    /// False if it was cancelled before it acted.
    fn play(&mut self, mut next: Move) -> Result<bool, Error> {
        let ReplayOptions { timing, timeout, cancel, .. } = self.options;
        let timeout_ms = Some(self.options.timeout_ms());
        match next.condition.filter(|_| *timing != Timing::PreserveDelays) {
            _ if cancel.is_cancelled() => {}
            Some(until) => drop(self.game.wait(&WaitRequest { until, timeout_ms })?),
            None if *timing == Timing::SkipDelays && !next.is_paced => {}
            None => cancel.sleep_until(self.last_step + Duration::from_millis(next.delay_ms)),
        }
        if cancel.is_cancelled() {
            return Ok(false);
        }
        self.last_step = Instant::now();
        next.deed.inputs().into_iter().try_for_each(|input| self.type_secret(input))?;
        match next.deed {
            Deed::Act { locator, action, secret } => drop(self.game.act(&ActRequest {
                locator,
                action,
                sensitive: secret.map(|_| true),
                timeout_ms,
                return_changes: None,
                // The recorded delay has let things settle, and what still moves may do so forever.
                allow_moving: Some(*timing != Timing::SkipDelays),
            })?),
            Deed::Input(input) => drop(send_input(self.game, &input, *timeout)?),
            Deed::Play(timeline) => {
                self.game.play_input(&timeline)?;
                self.last_step = Instant::now();
            }
            Deed::Nothing | Deed::AtCoordinates => {}
        }
        Ok(true)
    }

    /// A secret is given as text. For an action that takes no text, it is the value's JSON.
    fn type_secret(&mut self, input: &mut GameInput) -> Result<(), Error> {
        if let GameInput::SetGameInputAction { action_id, value, secret_key: Some(_), .. } = input
            && let Some(parsed) = value.as_str().and_then(|text| serde_json::from_str(text).ok())
        {
            let actions = self.game.get_game_input_actions()?.actions;
            if actions.iter().any(|it| it.id == *action_id && it.value_type != InputValueType::Text)
            {
                *value = parsed;
            }
        }
        Ok(())
    }
}

/// Reads like `visible:menu, then click button "Play"`.
fn describe(step: &RecordedStep) -> String {
    let mut words = vec![word(step.operation.as_deref().unwrap_or(step.action.name()))];
    if let Some(target) = &step.target {
        words.extend(target.role.map(|role| role.to_string()));
        words.extend(target.name.as_deref().map(quoted));
        words.extend(target.id.as_deref().map(|id| format!("id={}", word(id))));
    }
    words.extend(step.value.as_deref().map(|value| format!("value={}", word(value))));
    let arguments = step.arguments.iter().filter_map(|it| it.as_object()).flatten();
    words.extend(arguments.map(|(name, value)| {
        format!(
            "{}={}",
            word(name),
            value.as_str().map_or_else(|| printable(&value.to_string()), word)
        )
    }));
    words.extend(step.secret_key.as_deref().map(|key| format!("secret={}", word(key))));
    match &step.wait_condition {
        Some(condition) => format!("wait for {}, then {}", word(condition), words.join(" ")),
        None => words.join(" "),
    }
}
