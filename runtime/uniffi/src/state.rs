//! The host's calls for game state: World objects and observed values.

use gua_host::protocol::{EnumDefinition, ObservedValue};
use gua_host::{ObjectDocument, Visibility};
use serde_json::value::RawValue;

use crate::error::{GuaError, Result, from_json, from_name};
use crate::host::Host;

/// A value to observe.
#[derive(uniffi::Record)]
pub struct Registration {
    name: String,
    /// An `ObserveSource`.
    source: String,
    /// The id of the node or object that it belongs to; empty for the world.
    owner: String,
    /// The JSON of its `EnumDefinition`, if it has one.
    definition: Option<String>,
    allow_player: bool,
    sensitive: bool,
}

#[uniffi::export]
impl Host {
    /// Offers the World Object Tree to clients.
    pub fn enable_world(&self) -> Result<()> {
        self.runtime()?.set_world_enabled(true);
        Ok(())
    }

    /// Opens a World frame, before any object is read.
    pub fn begin_world_frame(&self, scene: &str) -> Result<()> {
        self.runtime()?.begin_world_frame(scene).map_err(GuaError::invalid)
    }

    /// Publishes it, with a JSON array of its objects. False if it is refused, which is logged.
    pub fn end_world_frame(&self, objects: &str) -> Result<bool> {
        let runtime = self.runtime()?;
        // One at a time, as thousands of documents would outgrow the processor's caches.
        for object in from_json::<Vec<&RawValue>>(objects)? {
            let object: ObjectDocument =
                from_json(object.get()).inspect_err(|_| _ = runtime.abort_world_frame())?;
            object.with_view(|view| runtime.register_object(view));
        }
        Ok(runtime.end_world_frame().is_ok())
    }

    /// Closes an open World frame, and publishes nothing.
    pub fn abort_world_frame(&self) -> Result<()> {
        self.runtime()?.abort_world_frame();
        Ok(())
    }

    /// Registers a value, which outlives resets, and gives its id.
    pub fn register_value(&self, value: Registration) -> Result<u64> {
        let Registration { name, owner, allow_player, sensitive, .. } = &value;
        let source = from_name(value.source.clone())?;
        let definition: Option<EnumDefinition> =
            value.definition.as_deref().map(from_json).transpose()?;
        let visibility = Visibility { allow_player: *allow_player, sensitive: *sensitive };
        let refused = |cause: &str| GuaError::invalid(format!("cannot observe {name}: {cause}"));
        self.runtime()?.with_session(|session, _| {
            if let Some(definition) = definition {
                session.register_enum(definition).map_err(|cause| refused(cause.name()))?;
            }
            let id = session.register_standing_value(source, owner, name, visibility);
            id.map_err(|cause| refused(cause.name()))
        })
    }

    /// Ends a registration, unless it has ended already.
    pub fn unregister_value(&self, id: u64) -> Result<()> {
        self.runtime()?.with_session(|session, _| _ = session.unregister_value(id));
        Ok(())
    }

    /// Takes a JSON array of pairs: a registration's id, and its `ObservedValue`. With null, or a
    /// malformed one, that registration is unavailable.
    pub fn sample(&self, values: &str) -> Result<()> {
        let runtime = self.runtime()?;
        for (id, value) in from_json::<Vec<(u64, &RawValue)>>(values)? {
            let value: Option<ObservedValue> = from_json(value.get()).ok();
            let _ = runtime.sample_document(id, value.as_ref());
        }
        Ok(())
    }
}
