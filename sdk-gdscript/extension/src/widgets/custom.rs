//! The hook through which a game describes and operates a control that it draws itself.

use godot::prelude::*;
use gua_host::protocol::{ControlDescription, ControlPart, NodeState, Operation};

use super::{Content, Description, Part, PartKind};
use crate::wire;

pub const DESCRIBE: &str = "_gua_describe";
const PERFORM: &str = "_gua_perform";

/// Lays what the game says of `node` over what its class says. An error names what is wrong with
/// the game's answer.
pub fn describe(node: &Gd<Node>, content: &mut Content) -> Result<(), String> {
    let answer = node.clone().call(DESCRIBE, &[]);
    let told: ControlDescription = wire::from_script(&answer).map_err(|error| error.to_string())?;
    let own = &mut content.description;
    own.role = told.role.unwrap_or(own.role);
    own.caption = told.label.or_else(|| told.text.clone()).unwrap_or_else(|| own.caption.clone());
    own.text = told.text.or(own.text.take());
    own.value = told.value.or(own.value.take());
    own.enabled = told.enabled.unwrap_or(own.enabled);
    own.state = told.state.map_or(own.state, whole_pairs);
    content.parts.extend(told.parts.into_iter().enumerate().map(part));
    Ok(())
}

fn part((index, told): (usize, ControlPart)) -> Part {
    let [x, y, w, h] =
        [told.bounds.x, told.bounds.y, told.bounds.w, told.bounds.h].map(|number| number as f32);
    let description = Description {
        caption: told.label.or_else(|| told.text.clone()).unwrap_or_default(),
        text: told.text,
        value: told.value,
        enabled: told.enabled.unwrap_or(true),
        state: told.state.map(whole_pairs).unwrap_or_default(),
        ..Description::new(told.role)
    };
    let rect = Rect2::from_components(x, y, w, h);
    Part { kind: PartKind::Custom(index), ..Part::item("part", index as i32, description, rect) }
}

/// Drops what would make the runtime refuse the whole frame for one control's sake.
fn whole_pairs(mut state: NodeState) -> NodeState {
    (state.selection_start, state.selection_end) =
        state.selection_start.zip(state.selection_end).unzip();
    (state.scroll_x, state.scroll_y) = state.scroll_x.zip(state.scroll_y).unzip();
    let limits = state.scroll_max_x.zip(state.scroll_max_y);
    (state.scroll_max_x, state.scroll_max_y) =
        limits.filter(|&(x, y)| x >= 0.0 && y >= 0.0).unzip();
    state.selected_index = state.selected_index.filter(|&index| index >= -1);
    state
}

/// Offers an operation to the game. `Ok(false)` leaves it to the adapter, and an error is the
/// game's reason to refuse.
pub fn perform(
    node: &Gd<Node>,
    operation: &Operation,
    part: Option<usize>,
) -> Result<bool, String> {
    if !node.has_method(PERFORM) {
        return Ok(false);
    }
    let mut request = wire::to_script(operation);
    if let Some(part) = part {
        request.set("part", part as i64);
    }
    let answer = node.clone().call(PERFORM, &[request.to_variant()]);
    match answer.try_to::<GString>() {
        Ok(reason) => Err(reason.to_string()),
        Err(_) => Ok(answer.booleanize()),
    }
}
