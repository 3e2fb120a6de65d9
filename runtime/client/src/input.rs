//! Game input and steps, each waited for until the game has done it. A whole timeline is
//! [`Commands::play_input`], and [`timeline`](crate::timeline) reads one.

use std::time::Duration;

use gua_protocol::{
    CommandKind, Commands, Condition, GameInput, InputError, InputQuery, InputReceipt, InputResult,
    StepRequest, StepResult,
};

use crate::journal::fields_of;
use crate::{Error, Game, poll};

impl Game {
    /// Sends one input, and returns once the game has processed it. A hold lasts until it is
    /// released, its lease runs out, or this connection ends.
    ///
    /// Gua's protocol has only a poll for the result. A reset drops the request without one, which
    /// shows as [`Error::Unanswered`] when the patience is used up.
    pub fn send_input(&mut self, input: &GameInput) -> Result<(), Error> {
        let patience = self.patience();
        send_input(self, input, patience).map(drop)
    }

    /// Runs this many frames. A frozen game then stops again.
    pub fn step(&mut self, frames: u32) -> Result<StepResult, Error> {
        self.engine_step(&StepRequest { frames: Some(frames), until: None })
    }

    /// Runs frames until the condition holds. If it does not within `most` of them, or the
    /// protocol's default, that is an error.
    pub fn step_until(&mut self, until: Condition, most: Option<u32>) -> Result<StepResult, Error> {
        match self.engine_step(&StepRequest { frames: most, until: Some(until) })? {
            StepResult { met: Some(false), frames, seen, .. } => {
                Err(Error::NotMet { frames, seen: seen.unwrap_or_default() })
            }
            result => Ok(result),
        }
    }
}

/// [`Game::send_input`] for any connection.
pub fn send_input(
    game: &mut impl Commands<Error = Error>,
    input: &GameInput,
    patience: Duration,
) -> Result<InputResult, Error> {
    let kind = CommandKind::from_name(input.name()).expect("each input is a command");
    let mut fields = fields_of(input)?;
    fields.remove("type");
    let InputReceipt { request_id } = game.call(kind, &fields)?;

    let result = poll(patience, || {
        let result = game.poll_game_input(&InputQuery { request_id })?;
        match result.succeeded {
            Some(true) => Ok(Some(result)),
            Some(false) => Err(failure(result.error_code.unwrap_or_default())),
            None => Ok(None),
        }
    })?;
    result.ok_or_else(|| Error::Unanswered { command: kind.name().to_owned(), waited: patience })
}

/// In the words of a timeline's failure. An adapter may have codes of its own.
pub(crate) fn failure(code: i64) -> Error {
    let known = code.try_into().ok().and_then(InputError::from_code);
    let name = known.map_or_else(|| format!("error {code}"), |error| error.to_string());
    Error::Refused(format!("{name}: the input failed in the game"))
}
