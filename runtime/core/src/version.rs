//! What the runtime and its adapter say of themselves.

use std::collections::BTreeMap;

use gua_protocol::{Capability, Version};

const RUNTIME_VERSION: &str = env!("CARGO_PKG_VERSION");
const GODOT: &str = "godot";

#[derive(Default)]
pub(crate) struct Versions {
    adapters: BTreeMap<String, String>,
    godot_plugin: Option<String>,
}

impl Versions {
    /// An empty version removes the adapter. False if the name is not one that the schema allows.
    pub fn set_adapter(&mut self, name: &str, version: &str) -> bool {
        let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
        if name.is_empty() || !name.bytes().all(is_allowed) {
            return false;
        }
        if version.is_empty() {
            self.adapters.remove(name);
        } else {
            self.adapters.insert(name.to_owned(), version.to_owned());
        }
        true
    }

    pub fn set_godot_plugin(&mut self, version: &str) {
        self.godot_plugin = (!version.is_empty()).then(|| version.to_owned());
        self.set_adapter(GODOT, version);
    }

    pub fn to_wire(&self, capabilities: impl Iterator<Item = Capability>) -> Version {
        Version {
            protocol_schema_version: Version::PROTOCOL_SCHEMA_VERSION.to_owned(),
            core_version: RUNTIME_VERSION.to_owned(),
            runtime_version: RUNTIME_VERSION.to_owned(),
            godot_plugin_version: self.godot_plugin.clone(),
            adapter_versions: self.adapters.clone(),
            abi_version: Version::ABI_VERSION,
            build_id: format!("gua-rust-{RUNTIME_VERSION}"),
            capabilities: capabilities.map(|it| it.name().to_owned()).collect(),
            spatial: None,
        }
    }
}
