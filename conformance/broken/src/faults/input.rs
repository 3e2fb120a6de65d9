//! Mistakes in injecting game input, and in holding the engine.

use gua_host::protocol::{CoordinateSpace, InputChange};
use gua_reference::adapter::inject;
use gua_reference::toolkit::HEIGHT;
use gua_reference::{Adapter, Faithful};

use crate::{Fault, Twist};

pub const FAULTS: &[Fault] = &[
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
    Fault {
        name: "one-owner-releases-another",
        caught_by: &[
            "input/neighbours/a-release-frees-only-its-own-control",
            "input/neighbours/a-client-that-leaves-frees-only-its-own-key",
        ],
        // It cleans up after a client by clearing the engine's input, whoever holds it.
        twist: Twist::Inject(|runtime, game, input| {
            if matches!(input.change, InputChange::Key { down: false, .. }) {
                game.devices.keys.clear();
                game.devices.actions.values_mut().for_each(|value| *value = false.into());
            }
            Faithful.inject(runtime, game, input);
        }),
    },
    Fault {
        name: "wheel-upside-down",
        caught_by: &["input/pointer/a-positive-turn-of-the-wheel-is-right-and-down"],
        twist: Twist::Change(|change| {
            if let InputChange::Wheel { delta_y, .. } = change {
                *delta_y = -*delta_y;
            }
        }),
    },
    Fault {
        name: "fractions-as-pixels",
        caught_by: &["input/pointer/a-normalized-position-is-a-fraction-of-the-window"],
        twist: Twist::Change(|change| {
            if let InputChange::PointerTo { space, .. } = change {
                *space = CoordinateSpace::ViewportPixels;
            }
        }),
    },
];
