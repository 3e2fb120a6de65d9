//! One command as the members of a step.

use gua_protocol::{
    ActRequest, ActionFields, CommandKind, GameInput, Interaction, Locator, RecordedAction,
    RecordedStep, RecordedTarget, TextMatch,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::plan::secret_member;

/// One of Gua's seven action commands, as the `act` that does the same.
pub(super) fn as_act(kind: CommandKind, fields: &Value) -> Option<ActRequest> {
    let sent = ActionFields::deserialize(fields).ok()?;
    let action = match kind {
        CommandKind::ClickNode => Interaction::Click,
        CommandKind::FocusNode => Interaction::Focus,
        CommandKind::SetValue => Interaction::SetValue { value: sent.value.unwrap_or_default() },
        CommandKind::SetChecked => Interaction::SetChecked { checked: sent.checked == Some(true) },
        CommandKind::Select => Interaction::Select { value: sent.value },
        CommandKind::Scroll => Interaction::Scroll {
            delta_x: sent.delta_x,
            delta_y: sent.delta_y,
            unit: sent.scroll_unit,
        },
        CommandKind::PressKey => {
            Interaction::PressKey { key: sent.key?, modifiers: sent.modifiers }
        }
        _ => return None,
    };
    let id = sent.node_id.filter(|id| !id.is_empty());
    Some(ActRequest {
        locator: id.map(|id| Locator { id: Some(id), ..Locator::default() }),
        action,
        sensitive: sent.sensitive,
        timeout_ms: None,
        return_changes: None,
        allow_moving: None,
    })
}

/// The locator if the format has its like, else the id of the node that it found.
pub(super) fn target(locator: Option<Locator>, found: Option<&str>) -> Option<RecordedTarget> {
    let none = RecordedTarget::default();
    let Some(Locator { id, role, name, text, match_, within, nth }) = locator else {
        return Some(RecordedTarget { current_focus: Some(true), ..none });
    };
    let scope = within.as_ref().and_then(|within| within.id.clone());
    let has_its_like = role.is_some()
        && (id.is_none() && text.is_none() && nth.is_none())
        && match_.is_none_or(|mode| mode == TextMatch::Exact)
        && within.is_some() == scope.is_some();
    if has_its_like {
        return Some(RecordedTarget { role, name, scope, ..none });
    }
    Some(RecordedTarget { id: Some(id.or(found.map(str::to_owned))?), ..none })
}

pub(super) fn input_step(input: &GameInput) -> RecordedStep {
    let mut arguments = json!(input).as_object().cloned().unwrap_or_default();
    arguments.shift_remove("type");
    let secret_key = arguments.shift_remove("secretKey").and_then(|it| it.as_str().map(Into::into));
    if let Some(member) = secret_member(input.name()).filter(|_| secret_key.is_some()) {
        arguments.shift_remove(member);
    }
    if let GameInput::PointerWheel { delta_x, delta_y, .. } = input {
        arguments.insert("deltaX".into(), delta_x.unwrap_or(0.0).into());
        arguments.insert("deltaY".into(), delta_y.unwrap_or(0.0).into());
    }
    RecordedStep {
        operation: Some(input.name().to_owned()),
        arguments: Some(arguments.into()),
        sensitive: secret_key.is_some(),
        secret_key,
        ..blank(RecordedAction::GameInput)
    }
}

pub(super) fn blank(action: RecordedAction) -> RecordedStep {
    RecordedStep {
        action,
        target: None,
        coordinate_fallback: None,
        value: None,
        delta_x: None,
        delta_y: None,
        scroll_unit: None,
        modifiers: None,
        operation: None,
        arguments: None,
        wait_condition: None,
        sensitive: false,
        secret_key: None,
        relative_milliseconds: 0,
        pre_revision: 0,
        post_revision: 0,
        request_id: None,
        event_id: None,
    }
}
