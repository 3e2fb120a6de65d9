//! The ledger that a command keeps beside the files it writes, so that a later run removes
//! nothing else.

use std::path::Path;

use anyhow::{Context, Result};
use gua_client::artifacts::update_file;
pub use gua_schemas::ledger::Ledger;
use serde_json::json;

pub fn load(path: &Path) -> Result<Option<Ledger>> {
    let ledger = gua_schemas::ledger::read(path)?.map(|text| serde_json::from_str(&text));
    ledger.transpose().with_context(|| format!("{} is damaged; delete it", path.display()))
}

pub fn save(ledger: &Ledger, path: &Path) -> Result<()> {
    let saved = update_file(path, format!("{:#}\n", json!(ledger)).as_bytes());
    saved.map(drop).with_context(|| format!("cannot write {}", path.display()))
}
