// Generated from the spec by `make generate`. Do not edit.

//! The types of each schema file.

mod actions;
mod adapter;
mod context;
mod diagnostics;
mod envelope;
mod keys;
mod locators;
mod logs;
mod observe_v1;
mod policy;
mod publications;
mod scene;
mod screenshots;
mod selectors;
mod spatial;
mod spatial_host;
mod state_conditions;
mod tree_changes;
mod ui_tree;
mod value_v1;
mod version_v1;
mod world_tree;
pub use actions::*;
pub use adapter::*;
pub use context::*;
pub use diagnostics::*;
pub use envelope::*;
pub use keys::*;
pub use locators::*;
pub use logs::*;
pub use observe_v1::*;
pub use policy::*;
pub use publications::*;
pub use scene::*;
pub use screenshots::*;
pub use selectors::*;
pub use spatial::*;
pub use spatial_host::*;
pub use state_conditions::*;
pub use tree_changes::*;
pub use ui_tree::*;
pub use value_v1::*;
pub use version_v1::*;
pub use world_tree::*;
