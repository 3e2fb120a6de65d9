//! The tools that answer in lines: each does one thing, and then tells what has come of it.

use anyhow::{Result, anyhow};
use gua_client::outline::{Detail, View, with_choices};
use gua_client::protocol::{
    ActRequest, ActResult, CommandKind, Commands, FreezeOptions, Interaction, StepRequest,
    Timeline, WaitRequest, parse_fields,
};
use gua_client::text::{quoted, word};
use gua_client::{Error, Game, timeline};
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::{Value, json};

use super::actions::SECRET_KEY;
use crate::call::{Arguments, Call, Reply, parse};
use crate::news::{self, Seen};

pub fn outline(call: &Call, mut arguments: Arguments) -> Result<Reply> {
    let within = arguments.remove("within").map(|it| parse_fields("Locator", it)).transpose()?;
    let is_set = |name: &str| arguments.get(name) == Some(&Value::Bool(true));
    let detail = Detail { all: is_set("all"), ids: is_set("ids"), bounds: is_set("bounds") };

    let (mut game, seen) = call.game_and_seen()?;
    let is_whole = within.is_none();
    let view = View::read(&mut game, within)?;
    let mut lines = news::screen(&view.tree, &view.lines(detail));
    let mut seen = seen.lock();
    if is_whole {
        seen.note(view.tree);
    }
    lines.extend(news::log(&mut game, &mut seen)?);
    Ok(Reply::lines(lines))
}

pub fn state(call: &Call) -> Result<Reply> {
    let mut game = call.game()?;
    let mut lines = [news::state(&mut game)?, news::actions(&mut game)?].concat();
    if lines.is_empty() {
        lines.push(
            "Nothing is published: see `objects`, `observe` and `actions` of `launch`.".into(),
        );
    }
    Ok(Reply::lines(lines))
}

pub fn act(call: &Call, mut fields: Arguments) -> Result<Reply> {
    let secret_key = fields.remove(SECRET_KEY);
    fields.entry("action").or_insert(json!(Interaction::Click));
    fields.insert("returnChanges".into(), true.into());
    let request: ActRequest = parse_fields("ActRequest", fields.clone().into())?;
    fields.extend(secret_key.map(|key| (SECRET_KEY.to_owned(), key)));

    let (mut game, seen) = call.game_and_seen()?;
    let result: ActResult = game
        .request(CommandKind::Act.name(), &fields)
        .map_err(|error| with_choices(error, &request, &mut game))?;
    let target = result.node_id.as_deref().map(|id| format!(" {}", word(id))).unwrap_or_default();
    let mut done = format!("Done: {}{target}", request.action.name());
    for hook in &result.missing_hooks {
        done += &format!("\nThis game's adapter has no {hook}, so that was left out.");
    }
    report(done, &mut game, &seen, Extent::Screen)
}

pub fn wait(call: &Call, arguments: Arguments) -> Result<Reply> {
    let request: WaitRequest = parse_fields("WaitRequest", arguments.into())?;
    let is_of_state = request.until.observed.is_some() || request.until.object.is_some();
    let (mut game, seen) = call.game_and_seen()?;
    let done = format!("It holds in frame {}.", game.wait(&request)?.frame_sequence);
    report(done, &mut game, &seen, if is_of_state { Extent::State } else { Extent::Screen })
}

pub fn freeze(call: &Call) -> Result<Reply> {
    let (mut game, seen) = call.game_and_seen()?;
    let frame = game.engine_freeze(&FreezeOptions::default())?.frame_sequence;
    report(format!("Frozen at frame {frame}."), &mut game, &seen, Extent::State)
}

pub fn resume(call: &Call) -> Result<Reply> {
    let frame = call.game()?.engine_resume()?.frame_sequence;
    Ok(Reply::Text(format!("Running from frame {frame}.")))
}

pub fn step(call: &Call, arguments: Arguments) -> Result<Reply> {
    let StepRequest { frames, until } = parse_fields("StepRequest", arguments.into())?;
    let (mut game, seen) = call.game_and_seen()?;
    let result = match until {
        Some(until) => game.step_until(until, frames)?,
        None => game.step(frames.unwrap_or(1))?,
    };
    let mut done = ran(result.frames, result.frame_sequence);
    if !result.frozen {
        done += " The game runs on, as it is not frozen.";
    }
    report(done, &mut game, &seen, Extent::State)
}

pub fn play(call: &Call, arguments: Arguments) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Play {
        cues: Vec<String>,
        frames: Option<u32>,
        #[serde(default)]
        confirmed: bool,
    }
    let Play { cues, frames, confirmed } = parse(arguments)?;
    let read = |cue: &String| timeline::cue(cue).map_err(|why| anyhow!("{}: {why}", quoted(cue)));
    let mut steps = cues.iter().map(read).collect::<Result<Vec<_>>>()?;
    if confirmed {
        steps.iter_mut().for_each(|step| timeline::confirm(&mut step.input));
    }
    let (mut game, seen) = call.game_and_seen()?;
    let result = game.play_input(&Timeline { steps, frames })?;
    report(ran(result.frames, result.frame_sequence), &mut game, &seen, Extent::State)
}

fn ran(frames: u32, last: u64) -> String {
    format!("Ran {frames} frame{}, to frame {last}.", if frames == 1 { "" } else { "s" })
}

#[derive(PartialEq)]
enum Extent {
    Screen,
    /// World objects and observed values as well.
    State,
}

/// What was done stays done if the game cannot be read afterwards, as after a click on Quit.
fn report(done: String, game: &mut Game, seen: &Mutex<Seen>, extent: Extent) -> Result<Reply> {
    let mut lines = vec![done];
    let mut look = || {
        lines.extend(news::news(game, &mut seen.lock())?);
        if extent == Extent::State {
            lines.extend(news::state(game)?);
        }
        Ok(())
    };
    match look() {
        Ok(()) => {}
        Err(Error::Disconnected) => lines.push("The game has ended.".to_owned()),
        Err(error) => lines.push(format!("The game could not be read afterwards: {error}")),
    }
    Ok(Reply::lines(lines))
}
