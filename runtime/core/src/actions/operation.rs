//! Parses a request's arguments, so that no adapter has to.

use gua_protocol::{Action, ActionError, Operation, Role};

use super::request::is_an_option;
use super::{ActionFailure, ActionRequest, key_press};
use crate::tree::Node;

/// No reason quotes an argument, which may be a secret.
pub(crate) fn operation(
    request: &ActionRequest,
    target: Option<&Node>,
) -> Result<Operation, ActionFailure> {
    if let Some(gesture) = &request.gesture {
        return Ok(gesture.clone());
    }
    Ok(match request.action {
        Action::Click => Operation::Click,
        Action::Focus => Operation::Focus,
        Action::SetValue => match target.filter(|node| node.role == Role::Slider) {
            Some(slider) => Operation::SetNumber { number: number(&request.value, slider)? },
            None => Operation::SetText { text: request.value.clone() },
        },
        Action::SetChecked => Operation::SetChecked { checked: request.checked },
        Action::Select => {
            let chooses_itself = target.is_some_and(|node| is_an_option(node.role));
            Operation::Select { choice: (!chooses_itself).then(|| request.value.clone()) }
        }
        Action::Scroll => Operation::Scroll {
            delta_x: request.delta_x,
            delta_y: request.delta_y,
            unit: request.scroll_unit,
        },
        Action::PressKey => key_press(&request.key, request.modifiers)?,
    })
}

fn number(text: &str, slider: &Node) -> Result<f64, ActionFailure> {
    let invalid = |reason| ActionFailure::new(ActionError::InvalidValue, reason);
    let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
    let number = number.ok_or_else(|| invalid("the value is not a finite number".to_owned()))?;

    let min = slider.state.range_min.unwrap_or(f64::NEG_INFINITY);
    let max = slider.state.range_max.unwrap_or(f64::INFINITY);
    // An engine's 0.1 is often a 32-bit one, which the 64-bit 0.1 just misses.
    if (min as f32..=max as f32).contains(&(number as f32)) {
        Ok(number.max(min).min(max))
    } else {
        Err(invalid(format!("the value is outside the range {min} to {max}")))
    }
}
