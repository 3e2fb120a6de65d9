//! The host's calls for game state: World objects and observed values.

use gua_host::protocol::{AgentPolicy, EnumDefinition, ObservedValue, WorldSpace};
use gua_host::{ObjectView, Visibility, state_value};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::error::{GuaError, Result, from_json, from_name};
use crate::host::Host;

/// One World object. The fields are those of [`ObjectView`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Object {
    id: String,
    parent_id: Option<String>,
    kind: String,
    label: String,
    description: String,
    domain_id: String,
    related_ui_node_id: String,
    position: Position,
    visible_to_player: bool,
    active: bool,
    tags: Vec<String>,
    state: Map<String, Value>,
    policy: Option<AgentPolicy>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a position of two or three numbers")]
enum Position {
    Flat([f64; 2]),
    Solid([f64; 3]),
}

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
        for object in from_json::<Vec<Object>>(objects)? {
            let tags: Vec<_> = object.tags.iter().map(String::as_str).collect();
            let state = object.state.iter().map(|(key, value)| (&**key, state_value(value)));
            let (space, position) = match object.position {
                Position::Flat([x, y]) => (WorldSpace::World2d, [x, y, 0.0]),
                Position::Solid(position) => (WorldSpace::World3d, position),
            };
            runtime.register_object(&ObjectView {
                parent_id: object.parent_id.as_deref(),
                description: &object.description,
                domain_id: &object.domain_id,
                related_ui_node_id: &object.related_ui_node_id,
                space,
                position,
                visible_to_player: object.visible_to_player,
                active: object.active,
                tags: &tags,
                state: &state.collect::<Vec<_>>(),
                policy: object.policy.as_ref(),
                ..ObjectView::new(&object.id, &object.kind, &object.label)
            });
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

    /// Gives a registration its `ObservedValue`. With none, or a malformed one, it is unavailable.
    pub fn sample(&self, id: u64, value: Option<String>) -> Result<()> {
        let value: Option<ObservedValue> = value.and_then(|json| from_json(&json).ok());
        let _ = self.runtime()?.sample_document(id, value.as_ref());
        Ok(())
    }
}
