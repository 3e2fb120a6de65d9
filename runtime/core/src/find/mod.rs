//! Finding nodes in a frame: Gua's selectors, our locators, and conditions on what they find.

mod condition;
mod locator;
mod near;
mod pattern;
mod selector;
mod wording;

pub(crate) use condition::Expectation;
pub(crate) use locator::{Finder, Miss};
pub(crate) use wording::{describe, quote};
