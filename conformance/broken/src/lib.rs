//! Deliberately broken adapters, which test the conformance suite itself.
//!
//! Each is the reference adapter with one mistake that a real author might make, and names the
//! cases that must catch it. `gua conformance -- gua-broken NAME` shows what its report is like.

use gua_host::protocol::{ActionError, AdapterRequest, CaptureUnavailable, Operation, Role};
use gua_host::{ActionFailure, Image, Runtime};
use gua_reference::adapter::{Node, describe, perform, widget_of};
use gua_reference::toolkit::{HEIGHT, Handle, Input, Ui};
use gua_reference::{Adapter, Faithful, Game};

/// One mistake.
#[derive(Debug)]
pub struct Fault {
    /// What it is called on the command line.
    pub name: &'static str,
    /// The ids of cases that must fail on it.
    pub caught_by: &'static [&'static str],
    twist: Twist,
}

/// Where in an adapter a mistake is.
#[derive(Debug, Clone, Copy)]
enum Twist {
    /// In how it describes each widget.
    Node(fn(&Ui, Handle, &mut Node)),
    /// In how it reads an operation.
    Operation(fn(&mut Operation)),
    /// In how it performs and completes a request.
    Answer(fn(&Runtime, &mut Game, AdapterRequest)),
    /// It delivers the image that it made for the capture before.
    OldScreenshot,
}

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
];

fn succeed(runtime: &Runtime, request: &AdapterRequest) {
    runtime.complete_request(request.request_id, Ok(String::new()));
}

/// The reference adapter with one fault.
pub struct Broken {
    twist: Twist,
    last_image: Option<Image>,
}

impl Broken {
    /// The adapter that has the fault of this name.
    pub fn named(name: &str) -> Option<Self> {
        let fault = FAULTS.iter().find(|fault| fault.name == name)?;
        Some(Self { twist: fault.twist, last_image: None })
    }
}

impl Adapter for Broken {
    fn describe(&mut self, game: &Game) -> Vec<Node> {
        let mut nodes = describe(&game.ui);
        if let Twist::Node(twist) = self.twist {
            game.ui.all().zip(&mut nodes).for_each(|(widget, node)| twist(&game.ui, widget, node));
        }
        nodes
    }

    fn answer(&mut self, runtime: &Runtime, game: &mut Game, mut request: AdapterRequest) {
        match self.twist {
            Twist::Answer(twist) => return twist(runtime, game, request),
            Twist::Operation(twist) => twist(&mut request.operation),
            _ => {}
        }
        Faithful.answer(runtime, game, request);
    }

    fn screenshot(&mut self, game: &Game) -> Result<Image, CaptureUnavailable> {
        let fresh = Faithful.screenshot(game)?;
        let old = self.last_image.replace(fresh.clone());
        Ok(old.filter(|_| matches!(self.twist, Twist::OldScreenshot)).unwrap_or(fresh))
    }
}
