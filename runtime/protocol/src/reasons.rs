//! The words with which our runtime ends some refusals.
//!
//! The wire has one code, `unsupported`, for all that a game cannot or will not do. A client that
//! has advice of its own for each cause tells them apart by these. They are no part of the spec, and
//! another runtime may say something else.

/// The adapter lacks the hook for gestures.
pub const NO_GESTURES: &str = "this game's adapter has no gestures";
/// A Player asked for a gesture.
pub const GESTURES_NEED_DEBUG: &str = "gestures need the Debug profile";
/// A step of a timeline is of a kind that the game withholds.
pub const INPUT_NOT_GRANTED: &str = "needs input that the game has not granted";
/// The game withholds its physics.
pub const PHYSICS_NOT_GRANTED: &str = "the game has not granted physics queries";
/// The next step after a click on a node that takes none.
pub const USE_A_GESTURE: &str = "; the left_click gesture takes any node";
/// The next step after a locator matched several nodes.
pub const NARROW_THE_LOCATOR: &str = "\nNarrow the locator with a role, an id, within or nth.";
