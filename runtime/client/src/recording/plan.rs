//! What a recording's steps mean in the runtime's own commands. A replay and an exported test both
//! follow this plan, and a recording is valid if it has one.

use std::ops::Range;

use gua_protocol::{
    CommandKind, Condition, GameInput, Interaction, Locator, RecordedAction, RecordedStep,
    RecordedTarget, Recording, Role, Timeline, parse_fields,
};
use serde_json::Value;

use super::timelines::{self, Held};
use super::{RecordingError, VERSION_WITH_INPUT, condition};

/// The `requestId` of a timeline's inputs, which no real request has.
pub(super) const IN_A_TIMELINE: u64 = 0;
pub(super) const MOST_FRAMES: u32 = 1_000_000;

/// One step, or all the steps of one timeline.
pub(super) struct Move {
    pub steps: Range<usize>,
    /// Since the step before.
    pub delay_ms: u64,
    /// Whether the delay is part of the play, as it is during a hold or between two inputs.
    pub is_paced: bool,
    pub condition: Option<Condition>,
    pub deed: Deed,
}

/// Game input that has a `secret_key`, and an action with a `secret`, lack their text.
pub(super) enum Deed {
    Act {
        locator: Option<Locator>,
        action: Interaction,
        secret: Option<String>,
    },
    Input(GameInput),
    Play(Timeline),
    /// A release with nothing held, which only carries a condition.
    Nothing,
    AtCoordinates,
}

pub(super) fn plan(recording: &Recording) -> Result<Vec<Move>, RecordingError> {
    let steps = &recording.steps;
    let fault = |index: usize| move |cause| RecordingError::BadStep { number: index + 1, cause };
    for (index, step) in steps.iter().enumerate() {
        let earlier = index.checked_sub(1).map(|index| &steps[index]);
        check(step, earlier, recording.schema_version).map_err(fault(index))?;
    }

    let (mut moves, mut held) = (Vec::<Move>::new(), Held::default());
    let mut index = 0;
    while let Some(step) = steps.get(index) {
        let was_holding = !held.is_empty();
        let mut end = index + 1;
        let deed = if frame_of(step).is_some() {
            end += steps[index..].windows(2).take_while(|it| continues(&it[0], &it[1])).count();
            let inputs = (index..end).map(|index| {
                let input = input(&steps[index]).map_err(fault(index))?;
                Ok((frame_of(&steps[index]).unwrap_or_default(), input))
            });
            Deed::Play(timelines::fold(inputs.collect::<Result<_, RecordingError>>()?))
        } else if step.action == RecordedAction::GameInput {
            let input = input(step).map_err(fault(index))?;
            held.apply(&input);
            let is_idle = input == GameInput::ReleaseAllGameInputs && !was_holding;
            if is_idle && step.wait_condition.is_some() {
                Deed::Nothing
            } else {
                Deed::Input(input)
            }
        } else {
            act(step).map_err(fault(index))?
        };
        let condition = step.wait_condition.as_deref().map(|text| {
            condition::parse(text).ok_or("its `waitCondition` is of no known form".to_owned())
        });
        let is_input = |deed: &Deed| matches!(deed, Deed::Input(_) | Deed::Play(_));
        let follows_input = moves.last().is_some_and(|last| is_input(&last.deed));
        let earlier_ms = index.checked_sub(1).map_or(0, |it| steps[it].relative_milliseconds);
        moves.push(Move {
            steps: index..end,
            delay_ms: step.relative_milliseconds - earlier_ms,
            is_paced: was_holding || follows_input && is_input(&deed),
            condition: condition.transpose().map_err(fault(index))?,
            deed,
        });
        index = end;
    }
    Ok(moves)
}

/// The plan, unless it has a step that can be read but not played.
pub(super) fn playable(recording: &Recording) -> Result<Vec<Move>, RecordingError> {
    let moves = plan(recording)?;
    match moves.iter().find(|it| matches!(it.deed, Deed::AtCoordinates)) {
        None => Ok(moves),
        Some(blind) => Err(RecordingError::BadStep {
            number: blind.steps.start + 1,
            cause: "it has only coordinates, where anything may be by now; give it a `target`"
                .into(),
        }),
    }
}

fn check(step: &RecordedStep, earlier: Option<&RecordedStep>, version: u32) -> Result<(), String> {
    let is_early = earlier.is_some_and(|it| step.relative_milliseconds < it.relative_milliseconds);
    let is_too_new = step.action == RecordedAction::GameInput && version < VERSION_WITH_INPUT;
    let faults = [
        (is_early, "its `relativeMilliseconds` is less than that of the step before"),
        (
            step.post_revision < step.pre_revision,
            "its `postRevision` is less than its `preRevision`",
        ),
        (is_too_new, "`game_input` needs a `schemaVersion` of 2"),
    ];
    faults
        .iter()
        .find(|(is_at_fault, _)| *is_at_fault)
        .map_or(Ok(()), |(_, why)| Err((*why).into()))
}

fn frame_of(step: &RecordedStep) -> Option<u32> {
    let is_framed =
        step.action == RecordedAction::GameInput && step.request_id == Some(IN_A_TIMELINE);
    step.event_id.filter(|_| is_framed)?.try_into().ok().filter(|&frame| frame <= MOST_FRAMES)
}

fn continues(earlier: &RecordedStep, step: &RecordedStep) -> bool {
    step.wait_condition.is_none() && frame_of(step) >= frame_of(earlier)
}

fn input(step: &RecordedStep) -> Result<GameInput, String> {
    let Some(Value::Object(mut fields)) = step.arguments.clone() else {
        return Err("its `arguments` are not an object".into());
    };
    if fields.contains_key("type") || fields.contains_key("secretKey") {
        return Err("its `arguments` cannot have a `type` or a `secretKey`".into());
    }
    if step.sensitive != (fields.get("sensitive") == Some(&Value::Bool(true))) {
        return Err("it and its `arguments` must agree on `sensitive`".into());
    }
    let operation = step.operation.as_deref().unwrap_or_default();
    fields.insert("type".into(), operation.into());
    if let Some(key) = &step.secret_key {
        let Some(member) = secret_member(operation) else {
            return Err("only text and an action's value can be sensitive".into());
        };
        if fields.insert(member.into(), "".into()).is_some() {
            return Err(format!("it is sensitive, but its `arguments` have the `{member}`"));
        }
        fields.insert("secretKey".into(), key.as_str().into());
    }
    parse_fields("GameInput", fields.into()).map_err(|why| format!("it is no game input: {why}"))
}

/// The field of a game input command that can be a secret.
pub(super) fn secret_member(command: &str) -> Option<&'static str> {
    match CommandKind::from_name(command)? {
        CommandKind::TextInput => Some("text"),
        CommandKind::SetGameInputAction => Some("value"),
        _ => None,
    }
}

fn act(step: &RecordedStep) -> Result<Deed, String> {
    let value = step.value.clone();
    let named = |what| {
        value.clone().filter(|it| !it.is_empty()).ok_or(format!("its `value` must be {what}"))
    };
    let role = step.target.as_ref().and_then(|target| target.role);
    let action = match step.action {
        RecordedAction::Click | RecordedAction::GameInput => Interaction::Click,
        RecordedAction::Focus => Interaction::Focus,
        RecordedAction::SetValue if step.sensitive => {
            Interaction::SetValue { value: String::new() }
        }
        RecordedAction::SetValue => {
            Interaction::SetValue { value: value.ok_or("it has no `value` to set")? }
        }
        RecordedAction::SetChecked => Interaction::SetChecked {
            checked: value
                .and_then(|it| it.parse().ok())
                .ok_or("its `value` must be \"true\" or \"false\"")?,
        },
        RecordedAction::Select => {
            let chooses_itself = matches!(role, Some(Role::Listitem | Role::Tab));
            Interaction::Select { value: Some(named("an option")?).filter(|_| !chooses_itself) }
        }
        RecordedAction::Scroll => Interaction::Scroll {
            delta_x: step.delta_x,
            delta_y: step.delta_y,
            unit: step.scroll_unit,
        },
        RecordedAction::PressKey => {
            Interaction::PressKey { key: named("a key")?, modifiers: step.modifiers }
        }
    };
    let locator = match step.target.clone() {
        None => return Ok(Deed::AtCoordinates),
        Some(RecordedTarget { current_focus: Some(true), .. }) => match action {
            Interaction::PressKey { .. } => None,
            _ => return Err("only `press_key` can go to `currentFocus`".into()),
        },
        Some(RecordedTarget { id, role, name, scope, .. }) => {
            let within = scope.map(|id| Box::new(Locator { id: Some(id), ..Locator::default() }));
            Some(Locator { id, role, name, within, ..Locator::default() })
        }
    };
    Ok(Deed::Act { locator, action, secret: step.secret_key.clone() })
}
