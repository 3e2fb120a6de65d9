//! What tools outside Gua need of its spec: an export of it, the changes between two versions, and
//! a verdict on their own documents.

pub mod diff;
pub mod export;
pub mod ledger;
mod messages;
mod reading;
pub mod validate;
