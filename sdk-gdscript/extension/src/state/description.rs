//! What a node's metadata `gua_world_`… says of it as a World object.
//!
//! Nothing tells of a change to metadata, so it is looked at in every frame. Having the engine
//! compare it with a copy is several times quicker than reading it again.

use godot::prelude::*;
use gua_core::{LARGEST_EXACT_INTEGER, prefetch};
use gua_host::StateValue;
use gua_host::protocol::AgentPolicy;

use super::copies::Copies;
use super::reading::{elements, entries, text};
use crate::policy;

const PREFIX: &str = "gua_world_";

#[derive(Default)]
pub struct Description {
    pub id: String,
    pub kind: String,
    pub label: String,
    pub description: String,
    pub domain_id: String,
    pub related_ui_node_id: String,
    pub visible_to_player: bool,
    pub active: bool,
    pub tags: Vec<String>,
    pub state: Vec<(String, StateValue<String>)>,
    pub policy: Option<AgentPolicy>,
    /// What it was read from: the node's name, the keys of all its metadata, and ours among those.
    name: StringName,
    keys: Array<StringName>,
    fields: Vec<Field>,
}

struct Field {
    key: StringName,
    memory: Memory,
}

/// How a field is treated in the next frame.
#[derive(PartialEq)]
enum Memory {
    ReadAgain,
    /// It is read again once it differs from this.
    Copy(Variant),
    /// The game's own, which may hold anything.
    Ignored,
}

impl Description {
    /// Becomes what the node says now. After an error it is of no further use.
    pub fn follow(&mut self, node: &Gd<Node>, copies: &mut Copies) -> Result<(), String> {
        let (name, keys) = (node.get_name(), node.get_meta_list());
        if self.name != name || self.keys != keys {
            *self = Self::unread(name, copies.of_keys(keys));
        }
        let mut fields = std::mem::take(&mut self.fields);
        for Field { key, memory } in &mut fields {
            if *memory == Memory::Ignored {
                continue;
            }
            let value = node.get_meta(&*key);
            if !matches!(memory, Memory::Copy(told) if *told == value) {
                let read =
                    self.read(&key.to_string()[PREFIX.len()..], &value, || copies.of(key, &value));
                *memory = read
                    .ok_or_else(|| format!("its metadata {key} has a value of the wrong type"))?;
            }
        }
        self.fields = fields;
        if self.id.is_empty() {
            return Err(format!("it has no metadata {PREFIX}id"));
        }
        Ok(())
    }

    pub fn prepare_to_follow(&self) {
        prefetch(self.fields.as_slice());
        prefetch(self.tags.as_slice());
        prefetch(self.state.as_slice());
        [&self.id, &self.kind, &self.label].iter().for_each(|text| prefetch(text.as_str()));
    }

    fn unread(name: StringName, keys: Array<StringName>) -> Self {
        let ours = keys.iter_shared().filter(|key| key.to_string().starts_with(PREFIX));
        Self {
            kind: "object".to_owned(),
            label: name.to_string(),
            active: true,
            fields: ours.map(|key| Field { key, memory: Memory::ReadAgain }).collect(),
            name,
            keys,
            ..Self::default()
        }
    }

    fn read(
        &mut self,
        field: &str,
        value: &Variant,
        copy: impl FnOnce() -> Variant,
    ) -> Option<Memory> {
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
            _ => return Some(Memory::Ignored),
        }
        // An object stays equal to itself whatever becomes of it.
        let is_object = value.get_type() == VariantType::OBJECT;
        Some(if is_object { Memory::ReadAgain } else { Memory::Copy(copy()) })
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
