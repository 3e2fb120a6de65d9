//! Mistakes in performing requests.

use gua_host::protocol::{ActionError, AdapterRequest, Operation, ScrollUnit};
use gua_host::{ActionFailure, Runtime};
use gua_reference::adapter::{perform, widget_of};
use gua_reference::toolkit::Input;
use gua_reference::{Adapter, Faithful};

use crate::{Fault, Twist};

pub const FAULTS: &[Fault] = &[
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
        name: "lines-as-pixels",
        caught_by: &["actions/scroll/a-line-is-more-than-a-pixel"],
        twist: Twist::Operation(|operation| {
            if let Operation::Scroll { unit, .. } = operation {
                *unit = ScrollUnit::Pixels;
            }
        }),
    },
    Fault {
        name: "right-click-is-left",
        caught_by: &["locators/gestures/a-right-click-is-no-left-click"],
        twist: Twist::Operation(|operation| {
            if let Operation::RightClick { offset } = *operation {
                *operation = Operation::LeftClick { offset };
            }
        }),
    },
];

fn succeed(runtime: &Runtime, request: &AdapterRequest) {
    runtime.complete_request(request.request_id, Ok(String::new()));
}
