//! Timelines as people write them: `move_right+30 jump@12` holds one action for 30 frames, and
//! presses another on frame 12.
//!
//! A cue is `CONTROL[@FRAME][+FRAMES]`. Whether the game has such an action, or grants such input,
//! is for the game to say.

use std::str::FromStr;

use gua_protocol::{
    CoordinateSpace, GameInput, GamepadAxis, GamepadButton, Key, PointerButton, PointerMode,
    Timeline, TimelineStep, WheelUnit, parse_fields,
};
use serde_json::{Value, json};

use crate::text::quoted;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Why a control, a cue or a file is no input. It names the place.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(String);

/// Something to press, hold or do: `jump`, `move=1,0`, `key:W`, `mouse:primary`, `pad:south`,
/// `pad1:left_stick_x=-1`, `pointer:120,40`, `pointer-by:8,0`, `wheel:0,3` or `text:hello`.
#[derive(Debug, Clone, PartialEq)]
pub struct Control(GameInput);

impl Control {
    /// The input that starts to hold it. None if it happens once, as typing does.
    pub fn hold(&self) -> Option<GameInput> {
        match self.0.clone() {
            GameInput::PressGameInputAction { action_id, .. } => Some(set(action_id, true.into())),
            GameInput::SetGameInputAction { value: Value::String(_), .. }
            | GameInput::PointerMove { .. }
            | GameInput::PointerWheel { .. }
            | GameInput::TextInput { .. } => None,
            input => Some(input),
        }
    }

    /// The step that holds it from `frame` for so many frames; or with none, presses it once.
    pub fn at(&self, frame: u32, frames: Option<u32>) -> Result<TimelineStep, BadInput> {
        // Not every button action may be held, so a press stays one.
        let is_press = frames.is_none() && matches!(self.0, GameInput::PressGameInputAction { .. });
        match self.hold().filter(|_| !is_press) {
            Some(input) => Ok(TimelineStep { frame, input, frames: frames.or(Some(1)) }),
            None if frames.is_none() => Ok(TimelineStep { frame, input: self.0.clone(), frames }),
            None => Err(bad("motion, the wheel and text cannot be held")),
        }
    }
}

impl FromStr for Control {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let Some((device, what)) = text.split_once(':').filter(|(it, _)| !it.contains('=')) else {
            return checked(action(text));
        };
        checked(match device {
            "key" => {
                let code = Key::spelled(what).ok_or_else(|| {
                    bad("expected a key such as W, Space, ArrowLeft or ShiftLeft")
                })?;
                GameInput::KeyDown { code, lease_ms: None }
            }
            "mouse" => {
                let button = PointerButton::from_name(what)
                    .ok_or_else(|| expected(&PointerButton::ALL.map(PointerButton::name)))?;
                GameInput::PointerButtonDown { button, lease_ms: None }
            }
            "pointer" => {
                let ((x, y), space) = (pair(what)?, CoordinateSpace::ViewportPixels);
                let mode = PointerMode::Absolute;
                GameInput::PointerMove { mode, coordinate_space: Some(space), x, y }
            }
            "pointer-by" => {
                let (x, y) = pair(what)?;
                GameInput::PointerMove { mode: PointerMode::Delta, coordinate_space: None, x, y }
            }
            "wheel" => {
                let ((x, y), wheel_unit) = (pair(what)?, Some(WheelUnit::Lines));
                GameInput::PointerWheel { delta_x: Some(x), delta_y: Some(y), wheel_unit }
            }
            "text" => GameInput::TextInput { text: what.into(), sensitive: None, secret_key: None },
            "pad" => gamepad(None, what)?,
            _ => match device.strip_prefix("pad").and_then(|index| index.parse().ok()) {
                Some(index) => gamepad(Some(index), what)?,
                None => {
                    let devices = ["key", "mouse", "pointer", "pointer-by", "wheel", "pad", "text"];
                    return Err(bad(format!("before the colon, {}", expected(&devices))));
                }
            },
        })
    }
}

/// Reads `CONTROL[@FRAME][+FRAMES]`. By default it is a press on frame 0.
pub fn cue(text: &str) -> Result<TimelineStep, BadInput> {
    let (rest, frames) = split_count(text, '+')?;
    let (control, frame) = split_count(rest, '@')?;
    if frames == Some(0) {
        return Err(bad("a hold lasts at least 1 frame"));
    }
    if split_count(control, '+')?.1.is_some() && !control.starts_with("text:") {
        return Err(bad("the order is CONTROL@FRAME+FRAMES"));
    }
    if control.contains(['@', '+']) && !control.contains([':', '=']) {
        return Err(bad("expected one CONTROL@FRAME+FRAMES, with whole numbers from 0"));
    }
    control.parse::<Control>()?.at(frame.unwrap_or(0), frames)
}

/// Reads a file: the protocol's `Timeline` as JSON, or else a cue on each line that is neither
/// empty nor starts with `#`.
pub fn read(text: &str) -> Result<Timeline, BadInput> {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    if is_json(text) {
        let document = serde_json::from_str(text).map_err(bad)?;
        return parse_fields("Timeline", document).map_err(bad);
    }
    let steps = cue_lines(text).map(|(line, number)| {
        cue(line).map_err(|why| bad(format!("line {number}, {}: {why}", quoted(line))))
    });
    let steps: Vec<_> = steps.collect::<Result<_, _>>()?;
    if steps.is_empty() { Err(bad("it has no cue")) } else { Ok(Timeline { steps, frames: None }) }
}

/// The line, from 1, of each step that [`read`] gives. A file of JSON has none.
pub fn line_numbers(text: &str) -> Vec<u32> {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    if is_json(text) { Vec::new() } else { cue_lines(text).map(|(_, number)| number).collect() }
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}

fn cue_lines(text: &str) -> impl Iterator<Item = (&str, u32)> {
    let lines = text.lines().map(str::trim).zip(1..);
    lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
}

/// Gives an action the confirmation that it may require. Other input needs none.
pub fn confirm(input: &mut GameInput) {
    if let GameInput::PressGameInputAction { confirmed, .. }
    | GameInput::SetGameInputAction { confirmed, .. } = input
    {
        *confirmed = Some(true);
    }
}

fn action(text: &str) -> GameInput {
    let Some((id, value)) = text.split_once('=') else {
        return GameInput::PressGameInputAction { action_id: text.into(), confirmed: None };
    };
    let value = match pair(value) {
        Ok((x, y)) => json!({ "x": x, "y": y }),
        Err(_) => number(value)
            .map(Value::from)
            .or_else(|| serde_json::from_str(value).ok())
            .unwrap_or_else(|| value.into()),
    };
    set(id.into(), value)
}

fn set(action_id: String, value: Value) -> GameInput {
    let (lease_ms, confirmed, sensitive, secret_key) = Default::default();
    GameInput::SetGameInputAction { action_id, value, lease_ms, confirmed, sensitive, secret_key }
}

fn gamepad(gamepad_index: Option<u32>, what: &str) -> Result<GameInput, BadInput> {
    let Some((axis, value)) = what.split_once('=') else {
        let button = GamepadButton::from_name(what).ok_or_else(|| {
            let buttons = expected(&GamepadButton::ALL.map(GamepadButton::name));
            bad(format!("{buttons}; or an axis with its value, as in left_stick_x=-1"))
        })?;
        return Ok(GameInput::GamepadButtonDown { button, gamepad_index, lease_ms: None });
    };
    let axis = GamepadAxis::from_name(axis)
        .ok_or_else(|| expected(&GamepadAxis::ALL.map(GamepadAxis::name)))?;
    let value = number(value).ok_or_else(|| bad("expected a number after ="))?;
    Ok(GameInput::SetGamepadAxis { axis, value, gamepad_index, lease_ms: None })
}

/// The spec knows the form of an id, and every range.
fn checked(input: GameInput) -> Result<Control, BadInput> {
    parse_fields("GameInput", json!(input)).map(Control).map_err(|fault| match input {
        GameInput::PressGameInputAction { .. } => {
            bad("expected an action's id, which is in lower case, or raw input such as key:Space")
        }
        _ => bad(fault),
    })
}

/// Takes a mark and the digits after it off the end, if they are there.
fn split_count(text: &str, mark: char) -> Result<(&str, Option<u32>), BadInput> {
    let is_count =
        |digits: &str| !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit());
    // The sign in `move=+1` or `move=0,+1` is no mark.
    let is_sign =
        |rest: &str| mark == '+' && rest.ends_with(['=', ',']) && !rest.starts_with("key:");
    match text.rsplit_once(mark).filter(|(rest, digits)| is_count(digits) && !is_sign(rest)) {
        Some((rest, digits)) => {
            Ok((rest, Some(digits.parse().map_err(|_| bad("that is too many frames"))?)))
        }
        None => Ok((text, None)),
    }
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn pair(text: &str) -> Result<(f64, f64), BadInput> {
    let numbers = text.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
    numbers.ok_or_else(|| bad("expected two numbers, such as 40,-8"))
}

fn expected(names: &[&str]) -> BadInput {
    bad(format!("expected one of {}", names.join(", ")))
}

fn bad(why: impl ToString) -> BadInput {
    BadInput(why.to_string())
}
