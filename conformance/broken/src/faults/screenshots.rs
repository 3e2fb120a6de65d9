//! Mistakes in taking screenshots.

use gua_reference::toolkit::WIDTH;

use crate::{Fault, Twist};

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "old-screenshot",
        caught_by: &[
            "screenshots/capture/the-first-capture-after-a-reset-is-fresh",
            "screenshots/capture/shows-the-game-as-it-is-now",
        ],
        twist: Twist::OldScreenshot,
    },
    Fault {
        name: "screenshot-bottom-up",
        caught_by: &["bounds/pixels/bounds-are-where-the-colour-is"],
        // As OpenGL reads it.
        twist: Twist::Pixels(|pixels| {
            pixels.rchunks(WIDTH as usize * 4).flatten().copied().collect()
        }),
    },
    Fault {
        name: "red-and-blue-swapped",
        caught_by: &["bounds/pixels/bounds-are-where-the-colour-is"],
        twist: Twist::Pixels(|pixels| {
            pixels.chunks(4).flat_map(|it| [it[2], it[1], it[0], it[3]]).collect()
        }),
    },
];
