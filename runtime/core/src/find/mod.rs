//! Finding nodes in a frame: Gua's selectors, our locators, and conditions on what they find.

mod backtracking;
mod comparison;
mod condition;
mod folding;
mod linear;
mod locator;
mod near;
mod pattern;
mod selector;
mod state;
mod verdicts;
mod wording;

pub(crate) use condition::Expectation;
pub(crate) use locator::{Finder, Miss};
pub(crate) use pattern::Pattern;
pub(crate) use state::{Found, Sighting};
pub(crate) use wording::{describe, quote};
