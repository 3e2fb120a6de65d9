//! Game input: the adapter's loop, the map of actions, and owners inside the game.

mod adapter;
mod map;
mod owners;
mod search;

pub use adapter::*;
pub use map::*;
pub use owners::*;
pub use search::*;
