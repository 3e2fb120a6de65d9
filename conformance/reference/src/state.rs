//! A scene's World objects and observed values, and how an adapter publishes them.

use gua_host::protocol::{
    EnumDefinition, ObserveSource, SceneObject, SceneState, SceneValue, WorldSpace,
};
use gua_host::{ObjectView, Runtime, Visibility, WorldError, state_value};

/// The values that are registered, each with its id.
#[derive(Default)]
pub(crate) struct Publisher(Vec<(SceneValue, u64)>);

impl Publisher {
    /// Samples the values, and publishes a World frame.
    pub fn publish(&mut self, runtime: &Runtime, scene: &str, state: &SceneState) {
        self.keep_only(runtime, &state.values);
        for value in &state.values {
            if let Some(id) = self.id_of(value).or_else(|| self.register(runtime, value)) {
                let _ = runtime.sample_document(id, value.value.as_ref());
            }
        }
        let published = runtime.begin_world_frame(scene).and_then(|()| {
            state.objects.iter().for_each(|object| register_object(runtime, object));
            runtime.end_world_frame()
        });
        match published {
            Ok(()) | Err(WorldError::Reset) => {}
            Err(refusal) => eprintln!("the runtime refused a World frame: {refusal}"),
        }
    }

    /// Unregisters all the others.
    pub fn keep_only(&mut self, runtime: &Runtime, values: &[SceneValue]) {
        let is_gone = |(known, _): &mut (_, _)| !values.iter().any(|it| is_same(it, known));
        for (_, id) in self.0.extract_if(.., is_gone) {
            let _ = runtime.with_session(|session, _| session.unregister_value(id));
        }
    }

    fn id_of(&self, value: &SceneValue) -> Option<u64> {
        self.0.iter().find(|(known, _)| is_same(known, value)).map(|&(_, id)| id)
    }

    fn register(&mut self, runtime: &Runtime, value: &SceneValue) -> Option<u64> {
        let (source, owner) = owner_of(value);
        let visibility = Visibility {
            allow_player: value.allow_player == Some(true),
            sensitive: value.sensitive == Some(true),
        };
        let id = runtime.with_session(|session, _| {
            let register = |it: EnumDefinition| session.register_enum(it);
            value.definition.clone().map_or(Ok(()), register).ok()?;
            session.register_standing_value(source, owner, &value.name, visibility).ok()
        })?;
        self.0.push((value.clone(), id));
        Some(id)
    }
}

fn owner_of(value: &SceneValue) -> (ObserveSource, &str) {
    (value.source.unwrap_or(ObserveSource::World), value.runtime_id.as_deref().unwrap_or_default())
}

fn is_same(a: &SceneValue, b: &SceneValue) -> bool {
    (owner_of(a), &a.name) == (owner_of(b), &b.name)
}

fn register_object(runtime: &Runtime, object: &SceneObject) {
    let tags: Vec<_> = object.tags.iter().map(String::as_str).collect();
    let state: Vec<_> = object.state.iter().map(|(key, it)| (&**key, state_value(it))).collect();
    let is_flat = object.position.len() == 2;
    runtime.register_object(&ObjectView {
        parent_id: object.parent_id.as_deref(),
        description: object.description.as_deref().unwrap_or_default(),
        domain_id: object.domain_id.as_deref().unwrap_or_default(),
        related_ui_node_id: object.related_ui_node_id.as_deref().unwrap_or_default(),
        space: if is_flat { WorldSpace::World2d } else { WorldSpace::World3d },
        position: [0, 1, 2].map(|axis| object.position.get(axis).copied().unwrap_or(0.0)),
        visible_to_player: object.visible_to_player == Some(true),
        active: object.active != Some(false),
        tags: &tags,
        state: &state,
        policy: object.agent_policy.as_ref(),
        ..ObjectView::new(&object.id, &object.kind, &object.label)
    });
}
