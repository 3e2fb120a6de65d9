//! Registering nodes. Every form becomes the same view, which borrows the caller's strings.
//!
//! This runs for each node of each frame, so it copies no text and allocates only for a policy.

use std::ffi::{c_char, c_int};

use gua_host::protocol::{AgentPolicy, Bounds, NodeState};
use gua_host::{FrameError, NodeView, Runtime, prefetch_later_item};

use crate::handle::{gua_runtime_t, guard};
use crate::memory::{SHORT_STRUCT, c_bytes, covers, input};
use crate::policy::read_policy;
use crate::structs::*;

/// Adds a node to the open frame. Returns 0 if no frame is open, or if the frame will be refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_add_node(
    runtime: Option<&gua_runtime_t>,
    node: *const gua_node_t,
) -> c_int {
    // SAFETY: the contract.
    guard(runtime, |runtime| unsafe { add(&runtime.host, next_node(node)?, None) })
}

/// `gua_runtime_add_node` with what a Player may see of the node, and do to it. A bad policy costs the frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_add_node_with_policy(
    runtime: Option<&gua_runtime_t>,
    node: *const gua_node_t,
    policy: *const gua_agent_policy_v1_t,
) -> c_int {
    guard(runtime, |gua_runtime_t { host, .. }| {
        // SAFETY: the contract.
        unsafe {
            let node = next_node(node)?;
            match input(policy).ok_or(NO_POLICY).and_then(|policy| read_policy(policy)) {
                Ok(policy) => add(host, node, policy.as_ref()),
                Err(fault) => refuse(host, node.id.bytes(), fault),
            }
        }
    })
}

/// # Safety
/// The node's texts keep the crate's contract.
#[inline(always)]
unsafe fn add(host: &Runtime, node: &gua_node_t, policy: Option<&AgentPolicy>) -> Option<bool> {
    // SAFETY: the caller's promise.
    let view = unsafe {
        NodeView {
            id: node.id.bytes().unwrap_or_default(),
            parent_id: node.parent_id.bytes(),
            role: node
                .role
                .bytes()
                .map(|name| host.role_named(name))
                .or_else(|| refuse(host, node.id.bytes(), NO_ROLE))?,
            label: node.label.bytes().unwrap_or_default(),
            text: node.text.bytes(),
            value: node.value.bytes(),
            visible: node.visible != 0,
            enabled: node.enabled != 0,
            bounds: node.bounds.into(),
            state: node.state.into(),
            sensitive: node.sensitive != 0,
            policy,
        }
    };
    Some(host.register_node(&view))
}

/// Gua's form of `gua_runtime_add_node_with_policy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_register_node_v4(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_node_descriptor_v4_t,
) -> c_int {
    guard(runtime, |gua_runtime_t { host, .. }| {
        // SAFETY: the contract.
        unsafe {
            let gua_node_descriptor_v4_t { base, agent_policy: policy, .. } =
                next_node(descriptor)?;
            if !covers(base.struct_size, base)
                || !covers(base.base.struct_size, &base.base)
                || !covers(policy.struct_size, policy)
            {
                return refuse(host, None, SHORT_STRUCT);
            }
            match read_policy(policy) {
                Ok(policy) => register(host, &base.base, Some(base), policy.as_ref()),
                Err(fault) => refuse(host, c_bytes(base.base.id), fault),
            }
        }
    })
}

/// `gua_runtime_register_node_v4` without a policy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_register_node_v3(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_node_descriptor_v3_t,
) -> c_int {
    // SAFETY: the contract.
    guard(runtime, |runtime| unsafe {
        let node = next_node(descriptor)?;
        register(&runtime.host, &node.base, Some(node), None)
    })
}

/// `gua_runtime_register_node_v3` without a caret, a scroll position or a range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_register_node_v2(
    runtime: Option<&gua_runtime_t>,
    descriptor: *const gua_node_descriptor_v2_t,
) -> c_int {
    // SAFETY: the contract.
    guard(runtime, |runtime| unsafe {
        let node = next_node(descriptor)?;
        register(&runtime.host, node, None, None)
    })
}

/// Adds a root of which nothing more is known.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_register_node(
    runtime: Option<&gua_runtime_t>,
    id: *const c_char,
    role: *const c_char,
    label: *const c_char,
    bounds: gua_bounds_t,
    visible: c_int,
    enabled: c_int,
) {
    let struct_size = size_of::<gua_node_descriptor_v2_t>() as u32;
    let node = gua_node_descriptor_v2_t {
        struct_size,
        id,
        role,
        label,
        bounds,
        visible,
        enabled,
        ..Default::default()
    };
    // SAFETY: the contract.
    unsafe { gua_runtime_register_node_v2(runtime, &node) };
}

/// # Safety
/// As for [`input`].
#[inline(always)]
unsafe fn next_node<'a, T>(node: *const T) -> Option<&'a T> {
    prefetch_later_item(node);
    // SAFETY: the caller's promise.
    unsafe { input(node) }
}

const NO_ROLE: &str = "has no role";
const NO_POLICY: &str = "has a policy that is null, or whose struct_size is too small";

/// # Safety
/// The node's strings keep the crate's contract.
#[inline(always)]
unsafe fn register(
    host: &Runtime,
    node: &gua_node_descriptor_v2_t,
    details: Option<&gua_node_descriptor_v3_t>,
    policy: Option<&AgentPolicy>,
) -> Option<bool> {
    if !covers(node.struct_size, node) {
        return refuse(host, None, SHORT_STRUCT);
    }
    // SAFETY: the caller's promise. A string whose bit is not set is never read.
    let mut view = unsafe {
        let known = |bit: u64, string| {
            (node.known_mask & bit != 0).then(|| c_bytes(string).unwrap_or_default())
        };
        NodeView {
            id: c_bytes(node.id).unwrap_or_default(),
            parent_id: known(GUA_NODE_KNOWN_PARENT_ID, node.parent_id),
            role: c_bytes(node.role)
                .map(|name| host.role_named(name))
                .or_else(|| refuse(host, c_bytes(node.id), NO_ROLE))?,
            label: c_bytes(node.label).unwrap_or_default(),
            text: known(GUA_NODE_KNOWN_TEXT, node.text),
            value: known(GUA_NODE_KNOWN_VALUE, node.value),
            visible: node.visible != 0,
            enabled: node.enabled != 0,
            bounds: node.bounds.into(),
            state: flags(node).into(),
            sensitive: false,
            policy,
        }
    };
    // Few nodes have numbers in their state, and converting all eleven is slow.
    if let Some(details) = details.filter(|_| node.known_mask >= GUA_NODE_KNOWN_CARET_POSITION) {
        view.state = detailed_state(details).into();
    }
    Some(host.register_node(&view))
}

/// Dooms the frame, and gives nothing to go on with.
#[cold]
fn refuse<T>(host: &Runtime, id: Option<&[u8]>, fault: &'static str) -> Option<T> {
    let id = String::from_utf8_lossy(id.unwrap_or_default()).into_owned();
    host.refuse_frame(FrameError::BadNode { id, fault });
    None
}

#[inline]
fn flags(node: &gua_node_descriptor_v2_t) -> gua_state_t {
    gua_state_t {
        // The higher bits are for members that this struct lacks.
        known_mask: node.known_mask & (GUA_NODE_KNOWN_CARET_POSITION - 1),
        focused: node.focused,
        hovered: node.hovered,
        pressed: node.pressed,
        checked: node.checked,
        selected: node.selected,
        ..gua_state_t::default()
    }
}

#[inline]
fn detailed_state(node: &gua_node_descriptor_v3_t) -> gua_state_t {
    gua_state_t {
        known_mask: node.base.known_mask,
        caret_position: node.caret_position,
        selection_start: node.selection_start,
        selection_end: node.selection_end,
        scroll_x: node.scroll_x,
        scroll_y: node.scroll_y,
        scroll_max_x: node.scroll_max_x,
        scroll_max_y: node.scroll_max_y,
        range_value: node.range_value,
        range_min: node.range_min,
        range_max: node.range_max,
        selected_index: node.selected_index,
        ..flags(&node.base)
    }
}

impl From<gua_bounds_t> for Bounds {
    #[inline]
    fn from(gua_bounds_t { x, y, w, h }: gua_bounds_t) -> Self {
        Self { x: x.into(), y: y.into(), w: w.into(), h: h.into() }
    }
}

impl From<gua_state_t> for NodeState {
    #[inline(always)]
    fn from(state: gua_state_t) -> Self {
        let known = |bit: u64| state.known_mask & bit != 0;
        let flag = |bit, flag: c_int| known(bit).then_some(flag != 0);
        // A negative position becomes a huge one, for which the core refuses the frame.
        let position = |bit, position: i64| known(bit).then_some(position.cast_unsigned());
        let number = |bit, number: f64| known(bit).then_some(number);
        Self {
            focused: flag(GUA_NODE_KNOWN_FOCUSED, state.focused),
            hovered: flag(GUA_NODE_KNOWN_HOVERED, state.hovered),
            pressed: flag(GUA_NODE_KNOWN_PRESSED, state.pressed),
            checked: flag(GUA_NODE_KNOWN_CHECKED, state.checked),
            selected: flag(GUA_NODE_KNOWN_SELECTED, state.selected),
            caret_position: position(GUA_NODE_KNOWN_CARET_POSITION, state.caret_position),
            selection_start: position(GUA_NODE_KNOWN_SELECTION, state.selection_start),
            selection_end: position(GUA_NODE_KNOWN_SELECTION, state.selection_end),
            scroll_x: number(GUA_NODE_KNOWN_SCROLL, state.scroll_x),
            scroll_y: number(GUA_NODE_KNOWN_SCROLL, state.scroll_y),
            scroll_max_x: number(GUA_NODE_KNOWN_SCROLL_MAX, state.scroll_max_x),
            scroll_max_y: number(GUA_NODE_KNOWN_SCROLL_MAX, state.scroll_max_y),
            range_value: number(GUA_NODE_KNOWN_RANGE_VALUE, state.range_value),
            range_min: number(GUA_NODE_KNOWN_RANGE_MIN, state.range_min),
            range_max: number(GUA_NODE_KNOWN_RANGE_MAX, state.range_max),
            selected_index: known(GUA_NODE_KNOWN_SELECTED_INDEX).then_some(state.selected_index),
        }
    }
}
