//! A node as an adapter describes it, and the checks that make a [`Node`] of it.

use std::sync::Arc;

use gua_protocol::{AgentPolicy, Bounds, NodeState, Role};

use super::FrameError;
use crate::LARGEST_EXACT_INTEGER;
use crate::tree::{Node, Withheld};

/// One control, borrowed from the adapter for the length of a call.
///
/// The text may be `[u8]`, which is then checked to be UTF-8 only when it has changed.
#[derive(Debug)]
pub struct NodeView<'a, Text: ?Sized = str> {
    /// Not empty, unique in the frame, and the same from frame to frame.
    pub id: &'a Text,
    /// A node of the same frame, registered before or after this one. None or empty on a root.
    pub parent_id: Option<&'a Text>,
    /// What kind of control it is.
    pub role: Role,
    /// What a person would call it. Never a textbox's content.
    pub label: &'a Text,
    /// The text that it displays. None means that the adapter cannot tell.
    pub text: Option<&'a Text>,
    /// Its value. None means that it has none, or that the adapter cannot tell.
    pub value: Option<&'a Text>,
    /// Whether a player could see it, perhaps after scrolling.
    pub visible: bool,
    /// Whether it takes input.
    pub enabled: bool,
    /// Physical pixels, with the origin at the top left.
    pub bounds: Bounds,
    /// What else the adapter observes.
    pub state: NodeState,
    /// The control holds a secret. Its text and value are never published; if they are given, the
    /// runtime also keeps them out of the log.
    pub sensitive: bool,
    /// What a Player may see of it and do to it. None allows everything.
    pub policy: Option<&'a AgentPolicy>,
}

impl<'a> NodeView<'a> {
    /// A visible, enabled root with no size, for use with `..` in a struct expression.
    pub fn new(id: &'a str, role: Role, label: &'a str) -> Self {
        Self {
            id,
            parent_id: None,
            role,
            label,
            text: None,
            value: None,
            visible: true,
            enabled: true,
            bounds: Bounds::default(),
            state: NodeState::default(),
            sensitive: false,
            policy: None,
        }
    }
}

impl<Text: AsRef<[u8]> + ?Sized> NodeView<'_, Text> {
    /// Checks the view and copies it, sharing with `before` the text that has not changed.
    pub(super) fn to_node(&self, before: Option<&Node>) -> Result<Node, FrameError> {
        let bad = |fault| self.fault(fault);
        let own = |text: &Text, known: Option<&Arc<str>>| match known {
            Some(known) if known.as_bytes() == text.as_ref() => Ok(Arc::clone(known)),
            _ => str::from_utf8(text.as_ref())
                .map(Arc::from)
                .map_err(|_| bad("has text that is not UTF-8")),
        };
        let optional = |text: Option<&Text>, known: fn(&Node) -> &Option<Arc<str>>| {
            text.map(|text| own(text, before.and_then(|node| known(node).as_ref()))).transpose()
        };

        if self.id.as_ref().is_empty() {
            return Err(bad("has an empty id"));
        }
        check_state(&self.state).map_err(bad)?;
        Ok(Node {
            id: own(self.id, before.map(|node| &node.id))?,
            parent_id: optional(self.parent(), |node| &node.parent_id)?,
            role: self.role,
            label: own(self.label, before.map(|node| &node.label))?,
            text: optional(self.text, |node| &node.text)?,
            value: optional(self.value, |node| &node.value)?,
            visible: self.visible,
            enabled: self.enabled,
            bounds: self.rounded_bounds()?,
            state: self.state,
            withheld: Withheld::default(),
        })
    }

    pub(super) fn rounded_bounds(&self) -> Result<Bounds, FrameError> {
        round(self.bounds).map_err(|fault| self.fault(fault))
    }

    pub(super) fn fault(&self, fault: &'static str) -> FrameError {
        FrameError::BadNode { id: String::from_utf8_lossy(self.id.as_ref()).into_owned(), fault }
    }

    fn parent(&self) -> Option<&Text> {
        self.parent_id.filter(|id| !id.as_ref().is_empty())
    }
}

/// Engines hold 32-bit floats, whose noise would otherwise be printed and count as change.
fn round(bounds: Bounds) -> Result<Bounds, &'static str> {
    let [x, y, w, h] = [bounds.x, bounds.y, bounds.w, bounds.h]
        // Adding zero turns -0 into 0.
        .map(|pixels| (pixels * 1000.0).round() / 1000.0 + 0.0);
    if ![x, y, w, h].iter().all(|pixels| pixels.is_finite()) {
        Err("has bounds that are not finite")
    } else if w < 0.0 || h < 0.0 {
        Err("has a negative size")
    } else {
        Ok(Bounds { x, y, w, h })
    }
}

fn check_state(state: &NodeState) -> Result<(), &'static str> {
    let scroll_max = [state.scroll_max_x, state.scroll_max_y];
    let numbers =
        [state.scroll_x, state.scroll_y, state.range_value, state.range_min, state.range_max];
    let positions = [state.caret_position, state.selection_start, state.selection_end];
    let indices = -1..=LARGEST_EXACT_INTEGER.cast_signed();

    if numbers.iter().chain(&scroll_max).flatten().any(|number| !number.is_finite()) {
        Err("has state that is not finite")
    } else if scroll_max.iter().flatten().any(|&max| max < 0.0) {
        Err("has a negative scroll maximum")
    } else if positions.iter().flatten().any(|&position| position > LARGEST_EXACT_INTEGER) {
        Err("has a caret or selection out of range")
    } else if state.selected_index.is_some_and(|index| !indices.contains(&index)) {
        Err("has a selected index out of range")
    } else if state.selection_start.is_some() != state.selection_end.is_some()
        || state.scroll_x.is_some() != state.scroll_y.is_some()
        || state.scroll_max_x.is_some() != state.scroll_max_y.is_some()
    {
        Err("has only one half of a pair in its state")
    } else {
        Ok(())
    }
}
