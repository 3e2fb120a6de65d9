//! The registered values, and running their getters.

use std::collections::BTreeMap;

use godot::prelude::*;
use gua_host::protocol::{ObserveFault, ValueError};
use gua_host::{Runtime, Sample, Timing};

use super::Owner;
use super::getter::Getter;
use crate::actions::Stage;

#[derive(Default)]
pub struct Values {
    /// By the id of the standing registration.
    all: BTreeMap<u64, Value>,
    left_by_pruning: usize,
}

struct Value {
    getter: Getter,
    /// The node with which it ends.
    lifetime: Option<InstanceId>,
}

impl Values {
    /// An error says why not. A node that has been freed holds its names until [`Self::prune`].
    pub fn add(
        &mut self,
        runtime: &Runtime,
        (owner, name): (&Owner, &str),
        getter: Getter,
        lifetime: Option<&Gd<Node>>,
    ) -> Result<u64, String> {
        // Sampling prunes too, but nothing is sampled while nobody is connected.
        if self.all.len() > 2 * self.left_by_pruning {
            self.prune(runtime);
        }
        if let Some(definition) = getter.definition() {
            let registered = runtime.with_session(|session, _| session.register_enum(definition));
            registered.map_err(|error| format!("its enum type cannot be registered: {error}"))?;
        }
        let id = runtime.with_session(|session, _| {
            session.register_standing_value(owner.source, &owner.id, name, getter.visibility)
        });
        let id = id.map_err(|fault| match fault {
            ObserveFault::Duplicate => {
                format!("its owner ({}) has a value of that name", owner.source)
            }
            _ => "its name or its owner's id is not valid".to_owned(),
        })?;
        self.all.insert(id, Value { getter, lifetime: lifetime.map(Gd::instance_id) });
        Ok(id)
    }

    pub fn remove(&mut self, runtime: &Runtime, id: u64) -> bool {
        self.all.remove(&id).is_some()
            && runtime.with_session(|session, _| session.unregister_value(id)).is_ok()
    }

    /// Ends those whose nodes have been freed.
    pub fn prune(&mut self, runtime: &Runtime) {
        let is_over = |value: &Value| value.lifetime.is_some_and(|node| !node.lookup_validity());
        let over = self.all.iter().filter(|(_, value)| is_over(value)).map(|(&id, _)| id);
        for id in over.collect::<Vec<_>>() {
            self.remove(runtime, id);
        }
        self.left_by_pruning = self.all.len();
    }

    pub fn sample_all(&mut self, runtime: &Runtime, stage: &Stage) {
        self.prune(runtime);
        if !self.all.is_empty() {
            stage.note_script_error();
        }
        self.all.retain(|&id, value| value.sample(id, runtime, stage, Timing::Staged));
    }

    /// Publishes one value at once. False if there is no such value.
    pub fn notify(&self, id: u64, runtime: &Runtime, stage: &Stage) -> bool {
        stage.note_script_error();
        self.all.get(&id).is_some_and(|value| value.sample(id, runtime, stage, Timing::Immediate))
    }
}

impl Value {
    /// A getter with a script error returns its type's default, so only the log can tell that it
    /// failed. Errors from before must have been taken: they belong to the action in flight.
    fn sample(&self, id: u64, runtime: &Runtime, stage: &Stage, timing: Timing) -> bool {
        let value = self.getter.get().filter(|_| stage.log.take_script_error().is_none());
        let publish = |sample: &Sample| runtime.sample(id, sample, timing).is_ok();
        match value {
            Some(value) => self.getter.shape.sample(&value, publish),
            None => publish(&Sample::Failed(ValueError::GetterFailed)),
        }
    }
}
