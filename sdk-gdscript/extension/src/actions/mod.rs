//! Operates controls as a player would.
//!
//! Each action first checks that a player could get to its target, and only then acts. The runtime
//! may try again after a check has failed, but never once the game has had the input.

mod click;
mod gestures;
mod keyboard;
mod keys;
mod pointer;
mod reach;
mod reveal;
mod select;
mod stage;
mod values;

use gua_host::ActionFailure;
use gua_host::protocol::{ActionError, AdapterRequest, Operation};

use crate::tree::Target;
use crate::widgets::{PartKind, Widget, custom};
use gestures::Gesture;
pub use keyboard::{key_event, keyboard_window};
pub use keys::engine_key;
pub use pointer::Spot;
use reach::{Aim, reach};
pub use stage::{Stage, Wake};

/// The value to report, or why the action failed.
pub type Outcome = Result<String, ActionFailure>;

fn invalid(reason: &str) -> ActionFailure {
    ActionFailure::new(ActionError::InvalidValue, reason)
}

fn unsupported() -> ActionFailure {
    ActionFailure::new(
        ActionError::Unsupported,
        "the control cannot do that, and its _gua_perform did not",
    )
}

pub async fn perform(stage: &Stage, request: &AdapterRequest) -> Outcome {
    let outcome = attempt(stage, request).await;
    if stage.acted.get() { outcome.map_err(ActionFailure::after_input) } else { outcome }
}

async fn attempt(stage: &Stage, request: &AdapterRequest) -> Outcome {
    let operation = &request.operation;
    let Some(id) = &request.node_id else {
        let Operation::PressKey { key, modifiers, text } = operation else {
            return Err(unsupported());
        };
        return keyboard::press_key(stage, None, *key, *modifiers, text)
            .await
            .map(|()| String::new());
    };
    let target = stage.locate(id)?;
    let (gesture, offset) = match operation {
        Operation::Hover { offset } => (Gesture::Hover, offset),
        Operation::LeftClick { offset } => (Gesture::LeftClick, offset),
        Operation::DoubleClick { offset } => (Gesture::DoubleClick, offset),
        Operation::RightClick { offset } => (Gesture::RightClick, offset),
        Operation::Tap { offset } => (Gesture::Tap, offset),
        Operation::Drag { offset, to_node_id, by } => {
            (Gesture::Drag { to: to_node_id.as_deref(), by: *by }, offset)
        }
        _ => return operate(stage, target, operation).await,
    };
    gestures::perform(stage, target, gesture, *offset).await.map(|()| String::new())
}

/// One of the seven actions of the roles.
async fn operate(stage: &Stage, target: Target, operation: &Operation) -> Outcome {
    if !target.description.enabled {
        return Err(ActionFailure::new(ActionError::Disabled, "it is disabled"));
    }
    if !target.node.can_process() && !matches!(target.part, Some(PartKind::CloseButton)) {
        return Err(ActionFailure::new(
            ActionError::Disabled,
            "the game's pause or its process mode has stopped it",
        ));
    }
    match (operation, &target.widget) {
        (Operation::Focus | Operation::PressKey { .. }, _) => {
            use_keyboard(stage, target, operation).await
        }
        (Operation::Click, Widget::Window(window)) if !window.is_embedded() => {
            reach::refuse_behind_modal(stage, &target)?;
            click::request_close(stage, window.clone());
            Ok(String::new())
        }
        // Its own open menu is not in the way.
        (Operation::Select { choice: Some(choice) }, Widget::Options(options))
            if options.get_popup().is_some_and(|menu| menu.is_visible()) =>
        {
            values::select_option(stage, options, choice)
        }
        (Operation::Select { .. }, _) if !target.hooked && target.part.is_some() => {
            select::choose(stage, target).await
        }
        (Operation::Select { choice: Some(choice) }, widget)
            if !target.hooked && !matches!(widget, Widget::Options(_)) =>
        {
            select::choose(stage, select::find_choice(stage, &target, choice)?).await
        }
        _ => use_pointer(stage, target, operation).await,
    }
}

async fn use_keyboard(stage: &Stage, target: Target, operation: &Operation) -> Outcome {
    keyboard::refuse_if_blocked(stage, &target)?;
    let target = reveal::reveal(stage, target, None).await?;
    if !game_performs(stage, &target, operation)? {
        match operation {
            Operation::PressKey { key, modifiers, text } => {
                keyboard::press_key(stage, Some(&target), *key, *modifiers, text).await?;
            }
            _ => keyboard::focus(stage, &target)?,
        }
    }
    Ok(String::new())
}

async fn use_pointer(stage: &Stage, target: Target, operation: &Operation) -> Outcome {
    let clicks = matches!(operation, Operation::Click | Operation::SetChecked { .. });
    // A tree view asks the display where the pointer is before it presses one of its buttons.
    let aim = Aim {
        receives: clicks && !target.hooked,
        offset: None,
        polled: matches!(target.part, Some(PartKind::TreeCell(_))),
    };
    let (target, spot) = reach(stage, target, aim).await?;
    if let Widget::Button(button) = &target.widget
        && button.base.is_disabled()
    {
        return Err(ActionFailure::new(
            ActionError::Disabled,
            "it was disabled as the pointer came",
        ));
    }
    let requested = match operation {
        Operation::SetText { text } | Operation::Select { choice: Some(text) } => text.clone(),
        Operation::SetNumber { number } => number.to_string(),
        Operation::SetChecked { checked } => checked.to_string(),
        _ => String::new(),
    };
    let unchanged = matches!(operation, Operation::SetChecked { checked } if target.description.state.checked == Some(*checked));
    if unchanged || game_performs(stage, &target, operation)? {
        return Ok(requested);
    }
    match (operation, &target.widget) {
        (Operation::SetChecked { checked: false }, Widget::Button(button))
            if button.base.get_button_group().is_some_and(|group| !group.is_allow_unpress()) =>
        {
            Err(invalid("a radio is turned off by choosing another of its group"))
        }
        (Operation::SetChecked { checked }, Widget::Button(button)) if target.part.is_none() => {
            click::toggle(stage, &target, &spot, &button.base, *checked).await.map(|()| requested)
        }
        (Operation::SetText { text }, _) => values::set_text(stage, &target, text),
        (Operation::SetNumber { number }, _) => values::set_number(stage, &target, *number),
        (Operation::Scroll { delta_x, delta_y, unit }, _) => {
            values::scroll(stage, &target, [*delta_x, *delta_y], *unit)
        }
        (Operation::Select { choice: Some(choice) }, Widget::Options(options)) => {
            values::select_option(stage, options, choice)
        }
        (Operation::Select { choice: Some(choice) }, _) if target.part.is_none() => {
            select::choose(stage, select::find_choice(stage, &target, choice)?).await
        }
        _ => click::click(stage, &target, &spot).await.map(|()| requested),
    }
}

/// Offers the operation to the game's own hook.
fn game_performs(
    stage: &Stage,
    target: &Target,
    operation: &Operation,
) -> Result<bool, ActionFailure> {
    let part = match target.part {
        _ if !target.hooked => return Ok(false),
        None => None,
        Some(PartKind::Custom(index)) => Some(index),
        Some(_) => return Ok(false),
    };
    stage.acted.set(true);
    let performed =
        custom::perform(&target.node, operation, part).map_err(|reason| invalid(&reason))?;
    stage.note_script_error();
    Ok(performed || stage.script_error.borrow().is_some() || !target.is_alive())
}
