//! Mistakes in describing widgets.

use gua_host::protocol::Role;
use gua_reference::toolkit::HEIGHT;

use crate::{Fault, Twist};

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "y-flipped",
        caught_by: &[
            "bounds/pixels/the-origin-is-top-left-and-y-grows-down",
            "bounds/pixels/bounds-are-where-the-colour-is",
        ],
        twist: Twist::Node(|_, _, node| {
            node.bounds.y = f64::from(HEIGHT) - node.bounds.y - node.bounds.h
        }),
    },
    Fault {
        name: "logical-pixels",
        caught_by: &[
            "bounds/pixels/scaled-ui-is-measured-in-physical-pixels",
            "bounds/pixels/scaled-ui-is-where-its-colour-is",
        ],
        twist: Twist::Node(|ui, widget, node| {
            (node.bounds.w, node.bounds.h) = ui[widget].rect.size().into();
        }),
    },
    Fault {
        name: "bounds-from-the-parent",
        caught_by: &[
            "bounds/pixels/a-child-is-measured-from-the-window",
            "bounds/follow/a-scrolled-control",
        ],
        twist: Twist::Node(|ui, widget, node| {
            (node.bounds.x, node.bounds.y) = ui[widget].rect.origin().into();
        }),
    },
    Fault {
        name: "false-for-unknown",
        caught_by: &["tree/state/a-button-has-no-checked-or-range"],
        twist: Twist::Node(|_, _, node| node.state.checked = node.state.checked.or(Some(false))),
    },
    Fault {
        name: "absent-for-false",
        caught_by: &["tree/state/an-unchecked-checkbox-says-false"],
        twist: Twist::Node(|_, _, node| node.state.checked = node.state.checked.filter(|&on| on)),
    },
    Fault {
        name: "visible-under-a-hidden-parent",
        caught_by: &["tree/nodes/a-hidden-ancestor-hides-its-descendants"],
        twist: Twist::Node(|ui, widget, node| node.visible = !ui[widget].hidden),
    },
    Fault {
        name: "bad-number-accepted",
        caught_by: &["actions/invalid-value/a-number-outside-the-range"],
        // The runtime can refuse only what is outside a range that it has been told.
        twist: Twist::Node(|_, _, node| {
            (node.state.range_min, node.state.range_max) = (None, None)
        }),
    },
    Fault {
        name: "leaked-password",
        caught_by: &[
            "actions/secrets/a-password-is-not-published",
            "actions/secrets/a-request-for-a-password-is-sensitive-unasked",
        ],
        twist: Twist::Node(|_, _, node| node.sensitive = false),
    },
    Fault {
        name: "labelled-by-its-content",
        caught_by: &["actions/secrets/a-textbox-is-not-labelled-by-its-content"],
        twist: Twist::Node(|_, _, node| {
            if node.role == Role::Textbox {
                node.label = node.value.clone().unwrap_or_default();
            }
        }),
    },
    Fault {
        name: "hidden-nodes-dropped",
        caught_by: &["tree/nodes/a-hidden-control-stays"],
        twist: Twist::Tree(|nodes| nodes.retain(|node| node.visible)),
    },
    Fault {
        name: "flat-tree",
        caught_by: &["tree/nodes/parents-are-the-widgets-that-hold-them"],
        twist: Twist::Node(|_, _, node| node.parent_id = None),
    },
    Fault {
        name: "ids-by-position",
        caught_by: &["engine/ids/ids-survive-the-removal-of-a-sibling"],
        twist: Twist::Node(|ui, widget, node| {
            if ui[widget].plan.anonymous == Some(true) {
                node.id = format!("control-{}", ui.all().take_while(|&it| it != widget).count());
            }
        }),
    },
    Fault {
        name: "always-enabled",
        caught_by: &["tree/nodes/a-disabled-node-has-no-actions"],
        twist: Twist::Node(|_, _, node| node.enabled = true),
    },
    Fault {
        name: "opacity-ignored",
        caught_by: &["engine/visibility/a-control-without-opacity-is-not-visible"],
        twist: Twist::Node(|ui, widget, node| {
            node.visible = ui.lineage(widget).all(|it| !ui[it].hidden)
        }),
    },
    Fault {
        name: "value-in-a-fixed-buffer",
        caught_by: &["tree/nodes/a-long-value-is-not-cut"],
        twist: Twist::Node(|_, _, node| {
            if let Some(value) = &mut node.value {
                value.truncate(value.floor_char_boundary(255));
            }
        }),
    },
    Fault {
        name: "caret-in-bytes",
        caught_by: &["tree/state/the-caret-counts-characters"],
        twist: Twist::Node(|ui, widget, node| {
            let before = ui[widget].text.chars().take(ui[widget].caret);
            let bytes = before.map(|it| it.len_utf8() as u64).sum();
            node.state.caret_position = node.state.caret_position.and(Some(bytes));
        }),
    },
    Fault {
        name: "labels-untranslated",
        caught_by: &["engine/labels/captions-are-translated"],
        twist: Twist::Node(|ui, widget, node| node.label.clone_from(&ui[widget].label)),
    },
];
