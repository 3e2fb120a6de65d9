//! The list of mistakes, each with the cases that must catch it.

use gua_host::protocol::{
    ActionError, AdapterRequest, InputChange, Operation, Role, SpatialBasis, SpatialShape,
};
use gua_host::{ActionFailure, Probe, Runtime};
use gua_reference::adapter::{inject, perform, widget_of};
use gua_reference::toolkit::{HEIGHT, Input};
use gua_reference::{Adapter, Faithful};

use crate::{Fault, Twist};

/// Every mistake.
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
        name: "set-checked-toggles",
        caught_by: &["actions/set-checked/is-no-toggle"],
        twist: Twist::Operation(|operation| {
            if matches!(operation, Operation::SetChecked { .. }) {
                *operation = Operation::Click;
            }
        }),
    },
    Fault {
        name: "scrolls-upwards",
        caught_by: &["actions/scroll/positive-is-down"],
        twist: Twist::Operation(|operation| {
            if let Operation::Scroll { delta_y, .. } = operation {
                *delta_y = -*delta_y;
            }
        }),
    },
    Fault {
        name: "alt-and-control-swapped",
        caught_by: &["actions/keys/each-modifier-has-its-own-bit"],
        twist: Twist::Operation(|operation| {
            if let Operation::PressKey { modifiers: modifiers @ (2 | 4), .. } = operation {
                *modifiers ^= 2 | 4;
            }
        }),
    },
    Fault {
        name: "keys-type-nothing",
        caught_by: &["actions/keys/types-into-the-textbox-that-it-names"],
        twist: Twist::Operation(|operation| {
            if let Operation::PressKey { text, .. } = operation {
                text.clear();
            }
        }),
    },
    Fault {
        name: "success-without-the-click",
        caught_by: &["actions/click/presses-the-button-once", "locators/find/by-role-and-name"],
        twist: Twist::Answer(|runtime, _, request| succeed(runtime, &request)),
    },
    Fault {
        name: "result-before-the-handler",
        caught_by: &[
            "actions/results/the-event-waits-for-the-handler",
            "actions/results/the-event-waits-for-a-change-handler",
        ],
        twist: Twist::Answer(|runtime, game, request| {
            succeed(runtime, &request);
            drop(perform(game, &request));
        }),
    },
    Fault {
        name: "failures-swallowed",
        caught_by: &[
            "actions/results/a-handler-that-throws-fails-the-action-and-is-logged",
            "actions/invalid-value/an-option-that-does-not-exist",
            "actions/covered/a-covered-button-is-refused-until-the-cover-goes",
        ],
        twist: Twist::Answer(|runtime, game, request| {
            drop(perform(game, &request));
            succeed(runtime, &request);
        }),
    },
    Fault {
        name: "no-result-for-a-failure",
        caught_by: &["actions/results/a-failure-is-one-event-too"],
        twist: Twist::Answer(|runtime, game, request| {
            if perform(game, &request).is_ok() {
                succeed(runtime, &request);
            }
        }),
    },
    Fault {
        name: "clicks-twice",
        caught_by: &["actions/click/presses-the-button-once"],
        twist: Twist::Answer(|runtime, game, request| {
            drop(perform(game, &request));
            Faithful.answer(runtime, game, request);
        }),
    },
    Fault {
        name: "setter-without-the-handler",
        caught_by: &["actions/set-value/replaces-the-text-and-runs-the-handler"],
        twist: Twist::Answer(|runtime, game, request| {
            let target = request.node_id.as_ref().and_then(|id| widget_of(&game.ui, id));
            if let (Some(target), Operation::SetText { text }) = (target, &request.operation) {
                game.ui[target].text.clone_from(text);
            }
            Faithful.answer(runtime, game, request);
        }),
    },
    Fault {
        name: "key-never-released",
        caught_by: &["actions/keys/is-a-press-and-a-release"],
        twist: Twist::Answer(|runtime, game, request| {
            let Operation::PressKey { key, modifiers, text } = request.operation.clone() else {
                return Faithful.answer(runtime, game, request);
            };
            game.ui.focused = request.node_id.as_ref().and_then(|id| widget_of(&game.ui, id));
            drop(game.input(Input::KeyDown(key, modifiers, text)));
            succeed(runtime, &request);
        }),
    },
    Fault {
        name: "key-needs-a-node",
        caught_by: &["actions/keys/without-a-node-goes-to-the-focused-textbox"],
        twist: Twist::Answer(|runtime, game, request| match request.node_id {
            Some(_) => Faithful.answer(runtime, game, request),
            None => {
                let failure = ActionFailure::from(ActionError::NodeNotFound);
                runtime.complete_request(request.request_id, Err(failure));
            }
        }),
    },
    Fault {
        name: "old-screenshot",
        caught_by: &[
            "screenshots/capture/the-first-capture-after-a-reset-is-fresh",
            "screenshots/capture/shows-the-game-as-it-is-now",
        ],
        twist: Twist::OldScreenshot,
    },
    Fault {
        name: "physics-layers-ignored",
        caught_by: &["spatial/policies/a-filtered-collider-is-a-miss"],
        twist: Twist::Query(|query| query.policy = 0),
    },
    Fault {
        name: "boxes-never-turn",
        caught_by: &[
            "spatial/overlap/a-rotated-box-passes-an-edge",
            "spatial/sweep/a-rotated-box-lands-on-its-edge",
        ],
        twist: Twist::Query(|query| {
            if let Probe::Overlap { shape } | Probe::Cast { shape, .. } = &mut query.probe
                && let SpatialShape::Box { basis, .. } = shape
            {
                *basis = SpatialBasis::IDENTITY;
            }
        }),
    },
    Fault {
        name: "stuck-key",
        caught_by: &[
            "input/keys/a-key-is-down-until-it-is-let-go",
            "input/release/a-killed-client-lets-go-of-w",
        ],
        twist: Twist::Change(|change| {
            if let InputChange::Key { down, .. } = change {
                *down = true;
            }
        }),
    },
    Fault {
        name: "one-gamepad-for-all",
        caught_by: &["input/gamepads/a-button-is-down-on-the-gamepad-that-it-names"],
        twist: Twist::Change(|change| {
            if let InputChange::GamepadButton { gamepad_index, .. } = change {
                *gamepad_index = 0;
            }
        }),
    },
    Fault {
        name: "pointer-y-flipped",
        caught_by: &["input/pointer/a-click-at-a-nodes-centre-reaches-it"],
        twist: Twist::Change(|change| {
            if let InputChange::PointerTo { y, .. } = change {
                *y = f64::from(HEIGHT) - *y;
            }
        }),
    },
    Fault {
        name: "success-before-the-input",
        caught_by: &["input/results/the-result-waits-for-the-games-handler"],
        twist: Twist::Inject(|runtime, game, input| {
            runtime.complete_input(input.request_id, Ok(()));
            Faithful.inject(runtime, game, input);
        }),
    },
    Fault {
        name: "tap-within-a-frame",
        caught_by: &[
            "input/taps/a-key-is-seen-by-polling",
            "input/taps/an-action-is-seen-by-polling",
        ],
        twist: Twist::Inject(|runtime, game, input| {
            let id = input.request_id;
            Faithful.inject(runtime, game, input);
            runtime.tick_input(0.0);
            runtime.complete_input(id, Ok(()));
        }),
    },
    Fault {
        name: "tap-between-ticks",
        caught_by: &["input/taps/each-tap-is-seen-by-a-physics-tick"],
        twist: Twist::Inject(|runtime, game, input| {
            let id = input.request_id;
            Faithful.inject(runtime, game, input);
            runtime.complete_input(id, Ok(()));
        }),
    },
    Fault {
        name: "input-handler-failure-ignored",
        caught_by: &["input/failures/a-hold-whose-handler-throws-is-let-go"],
        twist: Twist::Inject(|_, game, input| drop(inject(game, input.change))),
    },
    Fault {
        name: "held-past-shutdown",
        caught_by: &["input/release/a-shutdown-frees-every-kind"],
        twist: Twist::AbruptEnd,
    },
    Fault {
        name: "freeze-leaks-frames",
        caught_by: &["stepping/freeze/no-frame-runs-however-long-a-client-thinks"],
        twist: Twist::LeakyFreeze,
    },
];

fn succeed(runtime: &Runtime, request: &AdapterRequest) {
    runtime.complete_request(request.request_id, Ok(String::new()));
}
