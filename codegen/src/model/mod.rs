//! The one model of the spec, from which every back end works.
//!
//! Building it checks everything that a back end relies on: each type can be expressed in every
//! language, each name that a table mentions exists, and no two names become one identifier.

mod check;
mod conditions;
mod node;
mod read;
mod types;

use gua_spec::{Catalog, Location, Spec, SpecError};
use serde_json::Value;

pub use types::{
    Definition, Enum, Field, Member, Module, Omitted, Record, Shape, Type, Union, Variant,
};

/// The schema file whose types only conformance fixtures need.
pub const SCENE_MODULE: &str = "scene";
/// The schema file that the generator's tests add to the spec.
pub const AWKWARD_MODULE: &str = "awkward";

/// The enum that `roles.json` has a row for each member of.
pub const ROLE: &str = "Role";
/// The enum that the rows of `roles.json` list members of.
pub const ACTION: &str = "Action";
/// The enum that `keys.json` describes.
pub const KEY: &str = "Key";
/// The enum that a command's `capability` is a member of.
pub const CAPABILITY: &str = "Capability";
/// The enum that a command's `errors` are members of.
pub const REFUSAL: &str = "Refusal";

/// A checked spec, with its schemas read as types.
#[derive(Debug)]
pub struct Model<'a> {
    /// The spec that it was built from.
    pub spec: &'a Spec,
    /// The spec's tables.
    pub catalog: &'a Catalog,
    /// The types, by schema file.
    pub modules: Vec<Module>,
}

impl<'a> Model<'a> {
    /// Builds the model, or says where the spec holds something that cannot be generated.
    pub fn new(spec: &'a Spec) -> Result<Self, SpecError> {
        let files = spec.schemas.files().iter();
        let modules = files.map(|file| read::module(&spec.schemas, file));
        let model =
            Self { spec, catalog: &spec.catalog, modules: modules.collect::<Result<_, _>>()? };
        spec.schemas.compile()?;
        check::model(&model)?;
        Ok(model)
    }

    /// Every definition, by file and then in the file's order.
    pub fn definitions(&self) -> impl Iterator<Item = &Definition> {
        self.modules.iter().flat_map(|module| &module.definitions)
    }

    /// The types of the schema file `name`.
    pub fn module(&self, name: &str) -> Result<&Module, SpecError> {
        let missing = || Location::new(format!("schemas/{name}.schema.json")).error("is missing");
        self.modules.iter().find(|module| module.name == name).ok_or_else(missing)
    }

    /// The definition `name` and the module that holds it.
    pub fn find(&self, name: &str) -> Option<(&Module, &Definition)> {
        self.modules.iter().find_map(|module| {
            let definition = module.definitions.iter().find(|d| d.name == name)?;
            Some((module, definition))
        })
    }

    /// A definition that a checked type or table mentions.
    pub(crate) fn definition(&self, name: &str) -> &Definition {
        self.find(name).expect("names were checked").1
    }

    /// The module of a definition that a checked type or table mentions.
    pub(crate) fn home(&self, name: &str) -> &Module {
        self.find(name).expect("names were checked").0
    }

    /// An enum that a checked type or table mentions.
    pub(crate) fn enumeration(&self, name: &str) -> &Enum {
        match &self.definition(name).shape {
            Shape::Enum(enumeration) => enumeration,
            _ => unreachable!("{name} was checked to be an enum"),
        }
    }

    /// The member `name` of an enum, as a checked table mentions it.
    pub(crate) fn member(&self, enumeration: &str, name: &str) -> &Member {
        let mut members = self.enumeration(enumeration).members.iter();
        members.find(|member| member.name == name).expect("members were checked")
    }

    /// The member of an enum that a checked `const` or `default` stands for.
    pub(crate) fn member_for(&self, enumeration: &str, value: &Value) -> &Member {
        let member = self.enumeration(enumeration).member_for(value);
        member.expect("values were checked")
    }

    /// Whether the record `name` has no fields, so that a command needs no argument for it.
    pub(crate) fn is_empty_record(&self, name: &str) -> bool {
        matches!(&self.definition(name).shape, Shape::Record(record) if record.fields.is_empty())
    }
}

impl Module {
    /// Whether only fixtures need its types, so that SDKs leave them out.
    pub fn is_for_fixtures(&self) -> bool {
        [SCENE_MODULE, AWKWARD_MODULE].contains(&self.name.as_str())
    }
}

/// Where the command at `index` is in the catalog.
pub(crate) fn command_location(index: usize) -> Location {
    Location::new("commands.json").join("commands").join(index)
}
