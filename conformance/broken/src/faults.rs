//! The mistakes, each with the cases that must catch it.

mod actions;
mod input;
mod physics;
mod screenshots;
mod tree;

use crate::Fault;

/// Every mistake.
pub fn faults() -> impl Iterator<Item = &'static Fault> {
    [tree::FAULTS, actions::FAULTS, screenshots::FAULTS, physics::FAULTS, input::FAULTS]
        .into_iter()
        .flatten()
}
