//! Runs typify on one bundle that is lowered from the model.
//!
//! The bundle keeps the structure and drops everything that typify turns into a newtype, ignores
//! or gets wrong: limits, defaults, aliases, closed objects and references across files.

use gua_spec::{Location, SpecError};
use serde_json::{Map, Value, json};
use typify::{TypeSpace, TypeSpaceSettings};

use crate::model::{Definition, Model, Record, Shape, Type, Variant};

/// typify's items for every record, enum and union of the model.
pub fn typify(model: &Model) -> Result<Vec<syn::Item>, SpecError> {
    let failed = |error: &dyn std::fmt::Display| Location::new("schemas").error(error);
    let lowered = model.definitions().filter_map(|d| Some((d.name.clone(), definition(d)?)));
    let bundle = json!({ "definitions": lowered.collect::<Map<_, _>>() });

    let mut settings = TypeSpaceSettings::default();
    let mut space = TypeSpace::new(settings.with_map_type("::std::collections::BTreeMap"));
    let root = serde_json::from_value(bundle).map_err(|error| failed(&error))?;
    space.add_root_schema(root).map_err(|error| failed(&error))?;
    let file: syn::File = syn::parse2(space.to_stream()).map_err(|error| failed(&error))?;
    Ok(file.items)
}

fn definition(definition: &Definition) -> Option<Value> {
    Some(match &definition.shape {
        Shape::Record(fields) => record(fields),
        // Listed by their words, from which typify names the variants.
        Shape::Enum(enumeration) => {
            let words: Vec<_> = enumeration.members.iter().map(|m| &m.words).collect();
            json!({ "type": "string", "enum": words })
        }
        Shape::Union(union) => {
            let variants = union.variants.iter().map(|variant| tagged(&union.tag_field, variant));
            json!({ "oneOf": variants.collect::<Vec<_>>() })
        }
        Shape::Alias(_) => return None,
    })
}

fn record(record: &Record) -> Value {
    let fields = record.fields.iter();
    let mut properties: Map<_, _> = fields.clone().map(|f| (f.name.clone(), ty(&f.ty))).collect();
    let required: Vec<_> = fields.filter(|f| f.required).map(|f| &f.name).collect();
    // typify emits nothing for an impossible property, but seeing one keeps it from making a map
    // of an empty record, or tuple variants of a union whose variants share one field name.
    properties.insert("$impossible".to_owned(), json!(false));
    json!({ "type": "object", "properties": properties, "required": required })
}

fn tagged(tag_field: &str, variant: &Variant) -> Value {
    let mut schema = record(&variant.record);
    schema["properties"][tag_field] = json!({ "type": "string", "enum": [variant.tag] });
    if let Some(required) = schema["required"].as_array_mut() {
        required.push(tag_field.into());
    }
    schema
}

fn ty(of: &Type) -> Value {
    match of {
        Type::Bool => json!({ "type": "boolean" }),
        Type::U32 => json!({ "type": "integer", "format": "uint32" }),
        Type::U64 => json!({ "type": "integer", "format": "uint64" }),
        Type::I64 => json!({ "type": "integer", "format": "int64" }),
        Type::Number => json!({ "type": "number" }),
        Type::String => json!({ "type": "string" }),
        Type::Json => json!(true),
        Type::Enum(name) | Type::Object(name) => json!({ "$ref": format!("#/definitions/{name}") }),
        Type::List(item) => json!({ "type": "array", "items": ty(item) }),
        Type::Map(value) => json!({ "type": "object", "additionalProperties": ty(value) }),
        Type::Nullable(inner) => json!({ "oneOf": [ty(inner), { "type": "null" }] }),
    }
}
