//! The enum types that a game has registered. They outlive a reset, as the game's code does.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use gua_protocol::{EnumDefinition, EnumDefinitions, ValueError};

#[derive(Default)]
pub(crate) struct Enums(BTreeMap<String, Arc<EnumDefinition>>);

impl Enums {
    /// Registering a type again with the same members, in any order, keeps the first order.
    pub fn register(&mut self, definition: EnumDefinition) -> Result<(), ValueError> {
        let members: HashSet<_> = definition.members.iter().collect();
        if !is_type_name(&definition.enum_type)
            || members.is_empty()
            || members.contains(&String::new())
        {
            return Err(ValueError::Structure);
        }
        if members.len() < definition.members.len() {
            return Err(ValueError::Duplicate);
        }
        match self.0.get(&definition.enum_type) {
            Some(known) if members == known.members.iter().collect() => {}
            Some(_) => return Err(ValueError::EnumConflict),
            None => drop(self.0.insert(definition.enum_type.clone(), Arc::new(definition))),
        }
        Ok(())
    }

    pub fn get(&self, name: &[u8]) -> Result<&Arc<EnumDefinition>, ValueError> {
        let name = str::from_utf8(name).ok().filter(|name| is_type_name(name));
        self.0.get(name.ok_or(ValueError::Structure)?).ok_or(ValueError::EnumUnknown)
    }

    pub fn to_wire(&self) -> EnumDefinitions {
        catalog(self.0.values())
    }
}

pub(super) fn catalog<'a>(
    definitions: impl IntoIterator<Item = &'a Arc<EnumDefinition>>,
) -> EnumDefinitions {
    EnumDefinitions {
        schema_version: EnumDefinitions::SCHEMA_VERSION,
        enums: definitions.into_iter().map(|it| EnumDefinition::clone(it)).collect(),
    }
}

fn is_type_name(name: &str) -> bool {
    let is_identifier = |part: &str| {
        part.starts_with(|first: char| !first.is_ascii_digit())
            && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    };
    name.contains('.') && name.split('.').all(is_identifier)
}
