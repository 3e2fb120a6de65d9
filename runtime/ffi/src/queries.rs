//! Looking nodes up in the last accepted frame.

use std::ffi::{c_char, c_int};

use gua_host::Node;
use gua_host::protocol::{QueryResult, Selector};

use crate::handle::{gua_runtime_t, guard};
use crate::memory::{Buffer, Output, c_text, fits, inline, input, slot};
use crate::structs::*;

/// Copies the nodes that a selector matches, as `query_nodes` gives them. Returns the bytes needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_query_nodes_json(
    runtime: Option<&gua_runtime_t>,
    selector: *const gua_selector_v1_t,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let (selector, buffer) = unsafe { (read_selector(selector), Buffer::new(buffer, size)) };
    guard(runtime, |runtime| match selector {
        Some(selector) => buffer.json(&runtime.host.tree().query(&selector)),
        None => {
            let error = Some("the selector is null, or its struct_size is too small".to_owned());
            buffer.json(&QueryResult { valid: false, error, matches: Vec::new() })
        }
    })
}

/// # Safety
/// The selector keeps the crate's contract.
unsafe fn read_selector(selector: *const gua_selector_v1_t) -> Option<Selector> {
    let code = |code: c_int| Some(code.cast_unsigned());
    // SAFETY: the caller's promise.
    unsafe {
        let (selector, text) = (input(selector)?, |string| c_text(string).map(String::from));
        Some(Selector {
            selector_id: text(selector.id),
            id_match: code(selector.id_match),
            role: text(selector.role),
            role_match: code(selector.role_match),
            name: text(selector.name),
            name_match: code(selector.name_match),
            text: text(selector.text),
            text_match: code(selector.text_match),
            parent_id: text(selector.parent_id),
            direct_child: code(selector.direct_child),
            visible: code(selector.visible),
            enabled: code(selector.enabled),
        })
    }
}

/// Reads a node's flags and texts. Returns 0 if there is no such node, or if a text does not fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_get_node_state_v2(
    runtime: Option<&gua_runtime_t>,
    id: *const c_char,
    state: *mut gua_node_state_v2_t,
) -> c_int {
    // SAFETY: the contract.
    let (id, output) = unsafe { (c_text(id), Output::new(state)) };
    guard(runtime, |runtime| {
        output?.fill(&state_of(runtime.host.tree().node(&id?)?)?);
        Some(true)
    })
}

fn state_of(node: &Node) -> Option<gua_node_state_v2_t> {
    let known = [
        (GUA_NODE_KNOWN_PARENT_ID, node.parent_id.is_some()),
        (GUA_NODE_KNOWN_TEXT, node.text.is_some()),
        (GUA_NODE_KNOWN_VALUE, node.value.is_some()),
        (GUA_NODE_KNOWN_FOCUSED, node.state.focused.is_some()),
        (GUA_NODE_KNOWN_HOVERED, node.state.hovered.is_some()),
        (GUA_NODE_KNOWN_PRESSED, node.state.pressed.is_some()),
        (GUA_NODE_KNOWN_CHECKED, node.state.checked.is_some()),
        (GUA_NODE_KNOWN_SELECTED, node.state.selected.is_some()),
    ];
    let flag = |flag: Option<bool>| c_int::from(flag == Some(true));
    Some(gua_node_state_v2_t {
        struct_size: 0,
        known_mask: known.iter().filter(|(_, is_known)| *is_known).map(|(bit, _)| bit).sum(),
        visible: node.visible.into(),
        enabled: node.enabled.into(),
        focused: flag(node.state.focused),
        hovered: flag(node.state.hovered),
        pressed: flag(node.state.pressed),
        checked: flag(node.state.checked),
        selected: flag(node.state.selected),
        parent_id: inline(node.parent_id.as_deref().unwrap_or_default())?,
        text: inline(node.text.as_deref().unwrap_or_default())?,
        value: inline(node.value.as_deref().unwrap_or_default())?,
    })
}

/// Reads whether a node is visible and enabled. Returns 0 if there is no such node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_get_node_state(
    runtime: Option<&gua_runtime_t>,
    id: *const c_char,
    state: *mut gua_node_state_t,
) -> c_int {
    // SAFETY: the contract.
    let (id, output) = unsafe { (c_text(id), slot(state)) };
    guard(runtime, |runtime| {
        let tree = runtime.host.tree();
        let node = tree.node(&id?)?;
        output?
            .write(gua_node_state_t { visible: node.visible.into(), enabled: node.enabled.into() });
        Some(true)
    })
}

/// Copies the id back if a node has it. Returns 0 if none does, or if it does not fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_find_node_by_id(
    runtime: Option<&gua_runtime_t>,
    id: *const c_char,
    found_id: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract. The id is copied first, as a caller may pass one buffer for both.
    let (id, buffer) = unsafe { (c_text(id).map(String::from), Buffer::new(found_id, size)) };
    guard(runtime, |runtime| copy_id(runtime.host.tree().node(&id?)?, buffer))
}

/// Copies the id of the first node with this label or text. Returns 0 if there is none, or it does not fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_find_node_by_text(
    runtime: Option<&gua_runtime_t>,
    text: *const c_char,
    found_id: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let (text, buffer) = unsafe { (c_text(text), Buffer::new(found_id, size)) };
    guard(runtime, |runtime| {
        let text = &*text?;
        let shows_it = |node: &&Node| &*node.label == text || node.shown_text() == text;
        copy_id(runtime.host.tree().nodes().find(shows_it)?, buffer)
    })
}

/// Copies the id of the first node with this role and label; a null label is any. Returns 0 if there
/// is none, or it does not fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_find_node_by_role(
    runtime: Option<&gua_runtime_t>,
    role: *const c_char,
    label: *const c_char,
    found_id: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let (role, label, buffer) =
        unsafe { (c_text(role), c_text(label), Buffer::new(found_id, size)) };
    guard(runtime, |runtime| {
        let (role, label) = (&*role?, label.as_deref());
        let is_it =
            |node: &&Node| node.role.name() == role && label.is_none_or(|it| it == &*node.label);
        copy_id(runtime.host.tree().nodes().find(is_it)?, buffer)
    })
}

/// A cut id would name another node, or none.
fn copy_id(node: &Node, buffer: Buffer) -> Option<bool> {
    Some(fits(&node.id, buffer.size()) && buffer.text(&node.id).is_some())
}
