//! The look at the screen that tells whether typing may go into a password field.

use gua_protocol::scrubbing::is_masked_textbox;
use gua_protocol::{
    CommandKind, Condition, QueryResult, Refusal, Role, Selector, StateFilter, UiNode, UiTree,
    WaitRequest,
};
use serde_json::value::RawValue;

use super::{Fields, fields_of};
use crate::Error;

pub(crate) fn is_masked(node: &UiNode) -> bool {
    is_masked_textbox(node.role, node.text.as_deref(), node.value.as_deref())
}

/// The textboxes that are visible once the game has shown all that was done to it.
pub(super) fn visible_textboxes(
    send: &mut impl FnMut(&str, &Fields) -> Result<Box<RawValue>, Error>,
) -> Result<Vec<UiNode>, Error> {
    // A read makes do with an old tree if the next frame is late, and a wait never does.
    let current = WaitRequest { until: Condition::default(), timeout_ms: None };
    match send(CommandKind::Wait.name(), &fields_of(&current)?) {
        Err(error) if error.refusal() != Some(Refusal::UnsupportedCommand) => return Err(error),
        _ => {}
    }
    // Most keys are pressed with no textbox in sight, and need not pay for a whole tree.
    let selector = Selector {
        role: Some(Role::Textbox.to_string()),
        visible: Some(StateFilter::MustBeTrue as u32),
        ..Selector::default()
    };
    let found = send(CommandKind::QueryNodes.name(), &fields_of(&selector)?)?;
    if serde_json::from_str::<QueryResult>(found.get())?.matches.is_empty() {
        return Ok(Vec::new());
    }
    let mut tree: UiTree =
        serde_json::from_str(send(CommandKind::GetUiTree.name(), &Fields::new())?.get())?;
    tree.nodes.retain(|node| node.visible && node.role == Role::Textbox);
    Ok(tree.nodes)
}
