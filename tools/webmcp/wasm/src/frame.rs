//! Publishes what the game says of one frame: its controls, World objects and observed values.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::time::Duration;

use gua_core::{
    FrameBuilder, NodeDocument, ObjectDocument, Session, Timing, Visibility, WorldBuilder,
    WorldError, with_sample,
};
use gua_protocol::{ObserveFault, ObserveSource, ObservedValue, Role};
use serde::Deserialize;

use crate::edit::Edit;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct FrameEdit {
    screen: String,
    nodes: Edit<NodeDocument>,
    objects: Edit<ObjectDocument>,
    value_names: Edit<String>,
    values: Edit<ObservedValue>,
}

#[derive(Default)]
pub struct Publisher {
    nodes: Vec<NodeDocument>,
    objects: Vec<ObjectDocument>,
    value_names: Vec<String>,
    values: Vec<ObservedValue>,
    tree: FrameBuilder,
    world: WorldBuilder,
    /// One for each of `value_names`.
    registrations: Vec<Result<u64, ObserveFault>>,
}

impl Publisher {
    /// A fault in one of the three parts does not cost the other two.
    pub fn publish(
        &mut self,
        frame: FrameEdit,
        session: &mut Session,
        now: Duration,
    ) -> Result<(), Box<dyn Error>> {
        frame.nodes.apply(&mut self.nodes);
        frame.objects.apply(&mut self.objects);
        frame.values.apply(&mut self.values);
        self.tree.begin(&frame.screen, session.start_frame());
        if frame.value_names.touches(&self.value_names) {
            self.rename_values(frame.value_names, session);
        }
        let values = self.sample(session);
        let objects = self.publish_world(&frame.screen, session, now);
        for node in &self.nodes {
            let name = node.role.as_bytes();
            let role = Role::from_bytes(name);
            self.tree
                .register(&node.view(role.unwrap_or_else(|| session.stand_in_for_role(name, now))));
        }
        session.publish(self.tree.finish(), now)?;
        objects?;
        Ok(values?)
    }

    fn publish_world(
        &mut self,
        scene: &str,
        session: &mut Session,
        now: Duration,
    ) -> Result<(), WorldError> {
        if scene.is_empty() {
            return Err(WorldError::UnnamedScene);
        }
        self.world.begin(scene, session.start_world_frame()?);
        for object in &self.objects {
            object.with_view(|view| self.world.register(view));
        }
        session.publish_world(self.world.finish(), now)
    }

    fn sample(&self, session: &mut Session) -> Result<(), String> {
        let mut outcome = Ok(());
        for ((name, id), value) in
            self.value_names.iter().zip(&self.registrations).zip(&self.values)
        {
            let sampled = id.and_then(|id| {
                with_sample(Some(value), |sample| session.sample(id, sample, Timing::Staged))
            });
            outcome = outcome.and(sampled.map_err(|it| format!("cannot observe {name:?}: {it}")));
        }
        outcome
    }

    fn rename_values(&mut self, names: Edit<String>, session: &mut Session) {
        let mut ids =
            BTreeMap::from_iter(self.value_names.iter().cloned().zip(self.registrations.drain(..)));
        names.apply(&mut self.value_names);
        let wanted = BTreeSet::from_iter(&self.value_names);
        for (_, id) in ids.extract_if(.., |name, _| !wanted.contains(name)) {
            // It fails only if there is no such registration.
            let _ = id.and_then(|id| session.unregister_value(id));
        }
        let visibility = Visibility { allow_player: true, sensitive: false };
        for name in wanted {
            ids.entry(name.clone()).or_insert_with(|| {
                session.register_standing_value(ObserveSource::World, "", name, visibility)
            });
        }
        self.registrations.extend(self.value_names.iter().map(|name| ids[name]));
    }
}
