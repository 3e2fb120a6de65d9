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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FrameDocument {
    screen: String,
    nodes: Vec<NodeDocument>,
    #[serde(default)]
    objects: Vec<ObjectDocument>,
    #[serde(default)]
    values: Vec<(String, ObservedValue)>,
}

#[derive(Default)]
pub struct Publisher {
    nodes: FrameBuilder,
    objects: WorldBuilder,
    /// The registrations of the last frame's values, each after its name.
    values: Vec<(String, Result<u64, ObserveFault>)>,
}

impl Publisher {
    /// A fault in one of the three parts does not cost the other two.
    pub fn publish(
        &mut self,
        frame: &FrameDocument,
        session: &mut Session,
        now: Duration,
    ) -> Result<(), Box<dyn Error>> {
        self.nodes.begin(&frame.screen, session.start_frame());
        let values = self.sample(&frame.values, session);
        let objects = self.publish_world(frame, session, now);
        for node in &frame.nodes {
            let name = node.role.as_bytes();
            let role = Role::from_bytes(name);
            self.nodes
                .register(&node.view(role.unwrap_or_else(|| session.stand_in_for_role(name, now))));
        }
        session.publish(self.nodes.finish(), now)?;
        objects?;
        Ok(values?)
    }

    fn publish_world(
        &mut self,
        frame: &FrameDocument,
        session: &mut Session,
        now: Duration,
    ) -> Result<(), WorldError> {
        if frame.screen.is_empty() {
            return Err(WorldError::UnnamedScene);
        }
        self.objects.begin(&frame.screen, session.start_world_frame()?);
        for object in &frame.objects {
            object.with_view(|view| self.objects.register(view));
        }
        session.publish_world(self.objects.finish(), now)
    }

    fn sample(
        &mut self,
        values: &[(String, ObservedValue)],
        session: &mut Session,
    ) -> Result<(), String> {
        let names = values.iter().map(|(name, _)| name);
        if !self.values.iter().map(|(name, _)| name).eq(names.clone()) {
            self.register(names.collect(), session);
        }
        let mut outcome = Ok(());
        for ((name, value), (_, id)) in values.iter().zip(&self.values) {
            let sampled = id.and_then(|id| {
                with_sample(Some(value), |sample| session.sample(id, sample, Timing::Staged))
            });
            outcome = outcome.and(sampled.map_err(|it| format!("cannot observe {name:?}: {it}")));
        }
        outcome
    }

    fn register(&mut self, names: Vec<&String>, session: &mut Session) {
        let wanted = BTreeSet::from_iter(names.iter().copied());
        let mut ids = BTreeMap::from_iter(self.values.drain(..));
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
        self.values.extend(names.into_iter().map(|name| (name.clone(), ids[name])));
    }
}
