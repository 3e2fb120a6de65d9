//! The scroll bars inside scroll containers, lists and tree views.

use godot::classes::{HScrollBar, Range, VScrollBar};
use godot::prelude::*;
use gua_host::protocol::NodeState;

/// The horizontal and the vertical bar. They are internal, unlike any that the game has put inside.
pub fn bars(owner: &Node) -> [Option<Gd<Range>>; 2] {
    let public = owner.get_children();
    let mut bars = [None, None];
    for child in owner.get_children_ex().include_internal(true).done().iter_shared() {
        match_class! { child.clone(),
            bar @ HScrollBar => if !public.contains(&child) { bars[0] = Some(bar.upcast()) },
            bar @ VScrollBar => if !public.contains(&child) { bars[1] = Some(bar.upcast()) },
        }
    }
    bars
}

pub fn state(owner: &Node) -> NodeState {
    // A bar that has never been needed has no page, and the range that any new bar has.
    let [(x, max_x), (y, max_y)] = bars(owner).map(|bar| match bar {
        Some(bar) if bar.get_page() > 0.0 => {
            (bar.get_value(), (bar.get_max() - bar.get_page()).max(0.0))
        }
        _ => (0.0, 0.0),
    });
    NodeState {
        scroll_x: Some(x),
        scroll_y: Some(y),
        scroll_max_x: Some(max_x),
        scroll_max_y: Some(max_y),
        ..NodeState::default()
    }
}

pub fn scroll_by(owner: &Node, deltas: [f64; 2]) {
    for (bar, delta) in bars(owner).into_iter().zip(deltas) {
        if let Some(mut bar) = bar.filter(|bar| bar.is_instance_valid()) {
            let value = bar.get_value();
            bar.set_value(value + delta);
        }
    }
}
