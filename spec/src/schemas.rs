//! The JSON Schemas: every named definition, and a validator for each.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use jsonschema::Registry;
use serde_json::{Value, json};

use crate::landmarks::Landmarks;
use crate::{Files, Location, SpecError, Validator, standalone};

const FOLDER: &str = "schemas/";
const SUFFIX: &str = ".schema.json";
const BASE_URI: &str = "gua://spec/";

/// One `*.schema.json` file.
#[derive(Debug)]
pub struct SchemaFile {
    /// The file's name without `.schema.json`, such as `ui_tree`.
    pub name: String,
    /// The file, as a place in the spec.
    pub location: Location,
    /// The file's content.
    pub json: Value,
}

impl SchemaFile {
    /// The name and schema of each member of `$defs`, in the file's order.
    pub fn definitions(&self) -> impl Iterator<Item = (&str, &Value)> {
        let members = self.json["$defs"].as_object().into_iter().flatten();
        members.map(|(name, schema)| (name.as_str(), schema))
    }
}

#[derive(Debug)]
struct Definition {
    location: Location,
    validator: OnceLock<Result<Validator, SpecError>>,
}

/// All the schemas of a spec. A definition's name is unique over all files.
#[derive(Debug)]
pub struct Schemas {
    files: Vec<SchemaFile>,
    definitions: BTreeMap<String, Definition>,
    landmarks: Arc<Landmarks>,
    registry: OnceLock<Result<Registry<'static>, SpecError>>,
}

impl Schemas {
    /// The schemas that were built into this program.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Schemas> = LazyLock::new(|| {
            Schemas::parse(&Files::embedded_schemas()).expect("the built-in schemas are sound")
        });
        &EMBEDDED
    }

    /// Parses the schemas among `sources`, which may be in their [`standalone`] form.
    pub fn parse(sources: &Files) -> Result<Self, SpecError> {
        let mut files = Vec::new();
        let mut definitions = BTreeMap::new();
        let mut landmarks = Landmarks::default();
        for (path, _) in sources.matching(FOLDER, SUFFIX) {
            let file = SchemaFile {
                name: path[FOLDER.len()..path.len() - SUFFIX.len()].to_owned(),
                location: Location::new(path),
                json: standalone::to_source(sources.json(path)?),
            };
            for (name, schema) in file.definitions() {
                let location = file.location.join("$defs").join(name);
                landmarks.note(schema, &location);
                let definition =
                    Definition { location: location.clone(), validator: OnceLock::new() };
                if let Some(first) = definitions.insert(name.to_owned(), definition) {
                    let first = first.location;
                    return Err(location.error(format!("this name is taken by {first}")));
                }
            }
            files.push(file);
        }
        Ok(Self { files, definitions, landmarks: Arc::new(landmarks), registry: OnceLock::new() })
    }

    /// The files, by name.
    pub fn files(&self) -> &[SchemaFile] {
        &self.files
    }

    /// Where the definition `name` is.
    pub fn locate(&self, name: &str) -> Option<&Location> {
        Some(&self.definitions.get(name)?.location)
    }

    /// The definition `name`.
    pub fn definition(&self, name: &str) -> Option<&Value> {
        self.at(self.locate(name)?)
    }

    /// The `$ref` that points to the definition `name` from any of the files.
    pub fn reference(&self, name: &str) -> Option<String> {
        Some(self.locate(name)?.to_string().split_off(FOLDER.len()))
    }

    /// The JSON at a place in one of the schema files.
    pub fn at(&self, location: &Location) -> Option<&Value> {
        let mut files = self.files.iter();
        let file = files.find(|file| file.location.file == location.file)?;
        file.json.pointer(&location.pointer)
    }

    /// The name of the definition that a `$ref` written at `from` points to.
    pub fn resolve<'a>(&self, reference: &'a str, from: &Location) -> Result<&'a str, SpecError> {
        let unknown = || from.error(format!("`{reference}` is not a member of any `$defs`"));
        let (file, name) = reference.split_once("#/$defs/").ok_or_else(unknown)?;
        let file = match file {
            "" => from.file.clone(),
            _ => format!("{FOLDER}{file}"),
        };
        match self.locate(name) {
            Some(target) if target.file == file => Ok(name),
            _ => Err(unknown()),
        }
    }

    /// The validator of the definition `name`, compiled on first use.
    ///
    /// # Panics
    /// If the schemas do not compile, which [`Schemas::compile`] rules out.
    pub fn validator(&self, name: &str) -> Option<&Validator> {
        let compiled = self.compiled(self.definitions.get(name)?);
        Some(compiled.unwrap_or_else(|error| panic!("{error}")))
    }

    /// Compiles every definition now, to find any that is not valid JSON Schema.
    pub fn compile(&self) -> Result<(), SpecError> {
        let mut definitions = self.definitions.values();
        definitions.try_for_each(|definition| self.compiled(definition).map(drop))
    }

    fn compiled<'a>(&self, definition: &'a Definition) -> Result<&'a Validator, SpecError> {
        let compiled = definition.validator.get_or_init(|| {
            let location = &definition.location;
            jsonschema::options()
                .offline()
                .with_registry(self.registry()?)
                .build(&json!({ "$ref": format!("{BASE_URI}{location}") }))
                .map(|compiled| Validator::new(compiled, Arc::clone(&self.landmarks)))
                .map_err(|error| location.error(error))
        });
        compiled.as_ref().map_err(Clone::clone)
    }

    fn registry(&self) -> Result<&Registry<'static>, SpecError> {
        let registry = self.registry.get_or_init(|| {
            let files = self.files.iter();
            let resources = files.map(|f| (format!("{BASE_URI}{}", f.location), f.json.clone()));
            Registry::new()
                .extend(resources)
                .and_then(|builder| builder.prepare())
                .map_err(|error| Location::new(FOLDER).error(error))
        });
        registry.as_ref().map_err(Clone::clone)
    }
}

/// The place in the spec that the absolute location of a keyword stands for.
pub(crate) fn location_of(uri: &str) -> Location {
    let (resource, pointer) = uri.split_once('#').unwrap_or((uri, ""));
    let name = resource.rsplit('/').next().unwrap_or(resource);
    Location { file: format!("{FOLDER}{name}"), pointer: pointer.to_owned() }
}
