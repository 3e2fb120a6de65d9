//! The nodes of the group `gua_world_object`, as World objects.

use std::collections::{HashMap, HashSet};

use godot::classes::SceneTree;
use godot::prelude::*;
use gua_core::LARGEST_EXACT_INTEGER;
use gua_host::protocol::{AgentPolicy, WorldSpace};
use gua_host::{ObjectView, Runtime, StateValue};

use super::reading::{elements, entries, exact, text};
use crate::policy;
use crate::tree::ancestry;

const GROUP: &str = "gua_world_object";
const PREFIX: &str = "gua_world_";

/// The members of the group in the last frame, each with its id unless it was left out.
#[derive(Default)]
pub struct Objects(HashMap<InstanceId, Option<String>>);

/// What a node's metadata says.
#[derive(Default)]
struct Description {
    id: String,
    kind: String,
    label: String,
    description: String,
    domain_id: String,
    related_ui_node_id: String,
    visible_to_player: bool,
    active: bool,
    tags: Vec<String>,
    state: Vec<(String, StateValue<String>)>,
    policy: Option<AgentPolicy>,
}

impl Objects {
    /// Adds every member of the group to the open World frame, and returns them all.
    pub fn register(
        &mut self,
        tree: &Gd<SceneTree>,
        runtime: &Runtime,
        complain: &mut impl FnMut(String),
    ) -> Array<Gd<Node>> {
        // They come in tree order, so parents come first.
        let members = tree.get_nodes_in_group(GROUP);
        let mut ids = HashSet::with_capacity(members.len());
        self.0.clear();
        for node in members.iter_shared() {
            let registered = Description::of(&node).and_then(|description| {
                if !ids.insert(description.id.clone()) {
                    return Err(format!("another object has its id {:?}", description.id));
                }
                self.register_one(&node, &description, runtime).map(|()| description.id)
            });
            let left_out = |why| complain(format!("{} is no World object: {why}", node.get_path()));
            self.0.insert(node.instance_id(), registered.map_err(left_out).ok());
        }
        members
    }

    pub fn is_member(&self, node: &Gd<Node>) -> bool {
        self.0.contains_key(&node.instance_id())
    }

    pub fn id_of(&self, node: &Gd<Node>) -> Option<&str> {
        self.0.get(&node.instance_id())?.as_deref()
    }

    fn register_one(
        &self,
        node: &Gd<Node>,
        told: &Description,
        runtime: &Runtime,
    ) -> Result<(), String> {
        let (space, position) = place(node).ok_or("it is neither a Node2D nor a Node3D")?;
        let mut ancestors =
            ancestry(node.clone()).skip(1).filter_map(|it| self.0.get(&it.instance_id()));
        let nearest = ancestors.next();
        // The ancestor that was left out may have been private.
        let is_orphan = nearest.is_some_and(Option::is_none);
        let tags: Vec<&str> = told.tags.iter().map(String::as_str).collect();
        let state: Vec<_> =
            told.state.iter().map(|(key, value)| (key.as_str(), borrowed(value))).collect();
        let view = ObjectView {
            parent_id: nearest.into_iter().chain(ancestors).find_map(Option::as_deref),
            description: &told.description,
            domain_id: &told.domain_id,
            related_ui_node_id: &told.related_ui_node_id,
            space,
            position,
            visible_to_player: told.visible_to_player && !is_orphan,
            active: told.active,
            tags: &tags,
            state: &state,
            policy: told.policy.as_ref(),
            ..ObjectView::new(&told.id, &told.kind, &told.label)
        };
        runtime.try_register_object(&view).map_err(|error| error.to_string())
    }
}

impl Description {
    fn of(node: &Gd<Node>) -> Result<Self, String> {
        let mut told = Self {
            kind: "object".to_owned(),
            label: node.get_name().to_string(),
            active: true,
            ..Self::default()
        };
        for key in node.get_meta_list().iter_shared() {
            let name = key.to_string();
            if let Some(field) = name.strip_prefix(PREFIX) {
                let read = told.read(field, &node.get_meta(&key));
                read.ok_or_else(|| format!("its metadata {name} has a value of the wrong type"))?;
            }
        }
        if told.id.is_empty() {
            return Err(format!("it has no metadata {PREFIX}id"));
        }
        Ok(told)
    }

    fn read(&mut self, field: &str, value: &Variant) -> Option<()> {
        match field {
            "id" => self.id = text(value)?,
            "kind" => self.kind = text(value)?,
            "label" => self.label = text(value)?,
            "description" => self.description = text(value)?,
            "domain_id" => self.domain_id = text(value)?,
            "related_ui_node_id" => self.related_ui_node_id = text(value)?,
            "visible_to_player" => self.visible_to_player = value.try_to().ok()?,
            "active" => self.active = value.try_to().ok()?,
            "tags" => self.tags = elements(value)?.iter().map(text).collect::<Option<_>>()?,
            "state" => {
                let entry = |(key, value): &(_, _)| Some((text(key)?, state_value(value)?));
                self.state = entries(value)?.iter().map(entry).collect::<Option<_>>()?;
            }
            _ if policy::MEMBERS.contains(&field) => {
                policy::read_member(self.policy.get_or_insert_default(), field, value).ok()?;
            }
            _ => {}
        }
        Some(())
    }
}

fn place(node: &Gd<Node>) -> Option<(WorldSpace, [f64; 3])> {
    match node.clone().try_cast::<Node2D>() {
        Ok(flat) => {
            let Vector2 { x, y } = flat.get_global_position();
            Some((WorldSpace::World2d, [x, y, 0.0].map(exact)))
        }
        Err(other) => {
            let position = other.try_cast::<Node3D>().ok()?.get_global_position();
            Some((WorldSpace::World3d, position.to_array().map(exact)))
        }
    }
}

fn state_value(value: &Variant) -> Option<StateValue<String>> {
    Some(match value.get_type() {
        VariantType::NIL => StateValue::Null,
        VariantType::BOOL => StateValue::Bool(value.to()),
        VariantType::FLOAT => StateValue::Number(value.to()),
        VariantType::INT => {
            let integer =
                Some(value.to::<i64>()).filter(|it| it.unsigned_abs() <= LARGEST_EXACT_INTEGER);
            StateValue::Number(integer? as f64)
        }
        _ => StateValue::Text(text(value)?),
    })
}

fn borrowed(value: &StateValue<String>) -> StateValue<&str> {
    match value {
        StateValue::Null => StateValue::Null,
        StateValue::Text(text) => StateValue::Text(text),
        StateValue::Number(number) => StateValue::Number(*number),
        StateValue::Bool(flag) => StateValue::Bool(*flag),
    }
}
