//! A connection to a game. Every call blocks, and every wait has a bound.

use std::path::Path;
use std::result;
use std::sync::Arc;

use gua_client::artifacts::write_atomically;
use gua_client::outline::{Detail, outline};
use gua_client::protocol::{CaptureOptions, Commands, GameInput, InputError, Timeline};
use gua_client::text::decode;
use gua_client::timeline::{self, Control};
use gua_client::{Error, Game, HangUp};
use parking_lot::Mutex;

use crate::error::{GuaError, Result, from_json, to_json};

const CLOSED: GuaError = GuaError::Closed("game");
const NO_INPUT: &str = "the game has not granted this input, or does not take it\n\
    At launch, actions=[\"jump\"] grants an action, and raw_input=True the devices.";

/// A connection to one game. Calls from several threads take turns.
#[derive(uniffi::Object)]
pub struct Connection {
    game: Mutex<Option<Game>>,
    /// Gone once it is closed.
    hang_up: Mutex<Option<HangUp>>,
}

impl Connection {
    pub(crate) fn with<T>(
        &self,
        call: impl FnOnce(&mut Game) -> result::Result<T, Error>,
    ) -> Result<T> {
        self.ensure_open()?;
        let outcome = call(self.game.lock().as_mut().ok_or(CLOSED)?);
        outcome.or_else(|error| self.ensure_open().and(Err(error.into())))
    }

    fn ensure_open(&self) -> Result<()> {
        self.hang_up.lock().as_ref().map(drop).ok_or(CLOSED)
    }

    /// Like `with`, for game input, which a game may refuse with no reason.
    fn with_input<T>(&self, call: impl FnOnce(&mut Game) -> result::Result<T, Error>) -> Result<T> {
        let unsupported = InputError::Unsupported.name();
        let explained = |error| match error {
            Error::Refused(text) if text.ends_with(unsupported) => {
                Error::Refused(format!("{text}: {NO_INPUT}"))
            }
            error => error,
        };
        self.with(|game| call(game).map_err(explained))
    }

    fn play_timeline(&self, mut timeline: Timeline, confirmed: bool) -> Result<String> {
        if confirmed {
            timeline.steps.iter_mut().for_each(|step| timeline::confirm(&mut step.input));
        }
        to_json(&self.with_input(|game| game.play_input(&timeline))?)
    }
}

#[uniffi::export]
impl Connection {
    /// Connects to a URL; with none, to `GUA_BRIDGE_URL`, else to the only game that is running.
    #[uniffi::constructor]
    pub fn new(url: Option<String>) -> Result<Arc<Self>> {
        let (game, hang_up) = Game::connect_with_hang_up(&url.map_or_else(Game::find_url, Ok)?)?;
        Ok(Arc::new(Self { game: Mutex::new(Some(game)), hang_up: Mutex::new(Some(hang_up)) }))
    }

    /// Sends any command with a JSON object of fields, and gives the JSON of its result.
    pub fn request(&self, command: &str, fields: &str) -> Result<String> {
        let fields = from_json(fields)?;
        let result = self.with(|game| game.request_json(command, &fields))?;
        Ok(Box::<str>::from(result).into())
    }

    /// Sends a `GameInput`, and returns once the game has processed it.
    pub fn send_input(&self, input: &str) -> Result<()> {
        let input: GameInput = from_json(input)?;
        self.with_input(|game| game.send_input(&input))
    }

    /// Starts to hold a control, such as `move_right` or `key:W`.
    pub fn hold(&self, control: &str) -> Result<()> {
        let bad = |cause: &dyn std::fmt::Display| GuaError::invalid(format!("{control}: {cause}"));
        let input = control.parse::<Control>().map_err(|cause| bad(&cause))?.hold();
        let input = input.ok_or_else(|| bad(&"it cannot be held"))?;
        self.with_input(|game| game.send_input(&input))
    }

    /// Plays cues such as `jump@12` as one timeline, and gives its `TimelineResult`.
    pub fn play(&self, cues: Vec<String>, confirmed: bool) -> Result<String> {
        let steps = cues.iter().map(|cue| {
            timeline::cue(cue).map_err(|cause| GuaError::invalid(format!("{cue}: {cause}")))
        });
        let steps = steps.collect::<Result<_>>()?;
        self.play_timeline(Timeline { steps, frames: None }, confirmed)
    }

    /// Plays the bytes of a timeline file, and gives its `TimelineResult`.
    pub fn play_file(&self, file: &[u8], confirmed: bool) -> Result<String> {
        let text = decode(file).map_err(GuaError::invalid)?;
        self.play_timeline(timeline::read(&text).map_err(GuaError::invalid)?, confirmed)
    }

    /// Runs frames until a `Condition` holds, and gives the `StepResult`.
    pub fn step_until(&self, condition: &str, most_frames: u32) -> Result<String> {
        let until = from_json(condition)?;
        to_json(&self.with(|game| game.step_until(until, Some(most_frames)))?)
    }

    /// What is on screen, as `gua tree` shows it.
    pub fn outline(&self) -> Result<String> {
        let tree = self.with(Game::first_tree)?;
        let lines = outline(&tree, Detail::default());
        Ok(lines.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))
    }

    /// A fresh PNG, which is also saved if there is a path.
    pub fn screenshot(&self, path: Option<String>) -> Result<Vec<u8>> {
        let png = self.with(|game| game.capture_png(&CaptureOptions::default()))?;
        if let Some(path) = path {
            write_atomically(Path::new(&path), &png).map_err(GuaError::invalid)?;
        }
        Ok(png)
    }

    /// Ends the connection, which releases whatever it holds, and fails any other thread's call.
    pub fn disconnect(&self) {
        let hang_up = self.hang_up.lock().take();
        match self.game.try_lock() {
            Some(mut game) => *game = None,
            None => hang_up.into_iter().for_each(HangUp::now),
        }
    }
}
