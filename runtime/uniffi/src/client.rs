//! A connection to a game. Every call blocks, and every wait has a bound.

use std::path::Path;
use std::sync::Arc;
use std::{fs, result};

use gua_client::outline::{Detail, outline};
use gua_client::protocol::{CaptureOptions, Commands, GameInput, Timeline};
use gua_client::timeline::{self, Control};
use gua_client::{Error, Game};
use parking_lot::Mutex;
use serde_json::value::RawValue;

use crate::error::{GuaError, Result, from_json, to_json};

/// A connection to one game. Calls from several threads take turns.
#[derive(uniffi::Object)]
pub struct Connection(Mutex<Option<Game>>);

impl Connection {
    pub(crate) fn with<T>(
        &self,
        call: impl FnOnce(&mut Game) -> result::Result<T, Error>,
    ) -> Result<T> {
        Ok(call(self.0.lock().as_mut().ok_or(GuaError::Closed("game"))?)?)
    }

    fn play_timeline(&self, mut timeline: Timeline, confirmed: bool) -> Result<String> {
        if confirmed {
            timeline.steps.iter_mut().for_each(|step| timeline::confirm(&mut step.input));
        }
        to_json(&self.with(|game| game.play_input(&timeline))?)
    }
}

#[uniffi::export]
impl Connection {
    /// Connects to a URL; with none, to `GUA_BRIDGE_URL`, else to the only game that is running.
    #[uniffi::constructor]
    pub fn new(url: Option<String>) -> Result<Arc<Self>> {
        let game = url.as_deref().map_or_else(Game::find, Game::connect)?;
        Ok(Arc::new(Self(Mutex::new(Some(game)))))
    }

    /// Sends any command with a JSON object of fields, and gives the JSON of its result.
    pub fn request(&self, command: &str, fields: &str) -> Result<String> {
        let fields = from_json(fields)?;
        let result: Box<RawValue> = self.with(|game| game.request(command, &fields))?;
        Ok(Box::<str>::from(result).into())
    }

    /// Sends a `GameInput`, and returns once the game has processed it.
    pub fn send_input(&self, input: &str) -> Result<()> {
        let input: GameInput = from_json(input)?;
        self.with(|game| game.send_input(&input))
    }

    /// Starts to hold a control, such as `move_right` or `key:W`.
    pub fn hold(&self, control: &str) -> Result<()> {
        let bad = |cause: &dyn std::fmt::Display| GuaError::invalid(format!("{control}: {cause}"));
        let input = control.parse::<Control>().map_err(|cause| bad(&cause))?.hold();
        let input = input.ok_or_else(|| bad(&"it cannot be held"))?;
        self.with(|game| game.send_input(&input))
    }

    /// Plays cues such as `jump@12` as one timeline, and gives its `TimelineResult`.
    pub fn play(&self, cues: Vec<String>, confirmed: bool) -> Result<String> {
        let steps = cues.iter().map(|cue| {
            timeline::cue(cue).map_err(|cause| GuaError::invalid(format!("{cue}: {cause}")))
        });
        let steps = steps.collect::<Result<_>>()?;
        self.play_timeline(Timeline { steps, frames: None }, confirmed)
    }

    /// Plays the text of a timeline file, and gives its `TimelineResult`.
    pub fn play_text(&self, text: &str, confirmed: bool) -> Result<String> {
        self.play_timeline(timeline::read(text).map_err(GuaError::invalid)?, confirmed)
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

    /// Writes a fresh screenshot to a PNG file. Bytes are slow to cross the boundary.
    pub fn save_screenshot(&self, path: &str) -> Result<()> {
        let png = self.with(|game| game.capture_png(&CaptureOptions::default()))?;
        let folder = Path::new(path).parent().map_or(Ok(()), fs::create_dir_all);
        folder
            .and_then(|()| fs::write(path, png))
            .map_err(|cause| GuaError::invalid(format!("could not write {path}: {cause}")))
    }

    /// Ends the connection, which releases whatever it holds.
    pub fn disconnect(&self) {
        *self.0.lock() = None;
    }
}
