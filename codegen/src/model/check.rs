//! What must hold across the whole model: usable names, and tables that agree with the schemas.

use gua_spec::{Location, SpecError};
use heck::{ToPascalCase, ToSnakeCase};
use serde_json::Value;

use super::{ACTION, CAPABILITY, KEY, Model, REFUSAL, ROLE, command_location};
use super::{Definition, Field, Module, Record, Shape, Type};
use crate::names::Scope;

pub fn model(model: &Model) -> Result<(), SpecError> {
    let mut type_names = scope();
    for module in &model.modules {
        let file = &module.location;
        scope().claim_words(&module.name, file)?;
        if module.name != module.name.to_snake_case() {
            return Err(file.error("the file's name must be in snake_case"));
        }
        for item in &module.definitions {
            type_names.claim_words(&item.name, &item.location)?;
            if let Shape::Union(union) = &item.shape {
                for variant in &union.variants {
                    type_names.claim(&variant.type_name(item), &variant.location)?;
                }
            }
            definition(model, item)?;
            dependencies(model, module, item)?;
        }
    }
    commands(model)?;
    constants("limits.json", model.catalog.limits.keys())?;
    constants("environment.json", model.catalog.environment.keys())?;
    roles(model)?;
    keys(model)
}

fn scope() -> Scope {
    Scope::new("the bindings", &[])
}

fn definition(model: &Model, definition: &Definition) -> Result<(), SpecError> {
    let expected = definition.name.to_pascal_case();
    if definition.name != expected {
        return Err(definition.location.error(format!("must be named `{expected}`")));
    }
    let mut names = scope();
    match &definition.shape {
        Shape::Record(fields) => record(model, fields, names),
        Shape::Enum(enumeration) => (enumeration.members.iter())
            .try_for_each(|member| names.claim_words(&member.words, &member.location)),
        Shape::Union(union) => union.variants.iter().try_for_each(|variant| {
            names.claim_words(&variant.tag, &variant.location)?;
            let mut fields = scope();
            let tag_at = variant.location.join("properties").join(&union.tag_field);
            fields.claim_words(&union.tag_field, &tag_at)?;
            record(model, &variant.record, fields)
        }),
        Shape::Alias(_) => Ok(()),
    }
}

fn record(model: &Model, record: &Record, mut names: Scope) -> Result<(), SpecError> {
    for field in &record.fields {
        names.claim_words(&field.name, &field.location)?;
        for (keyword, value) in [("const", &field.constant), ("default", &field.default)] {
            if value.as_ref().is_some_and(|v| !is_literal(model, field, v)) {
                let why = "must be a boolean, number, string or enum member of the field's type";
                return Err(field.location.join(keyword).error(why));
            }
        }
    }
    Ok(())
}

fn is_literal(model: &Model, field: &Field, value: &Value) -> bool {
    let ty = if field.required { &field.ty } else { field.ty.non_null() };
    match ty {
        Type::Bool => value.is_boolean(),
        Type::U32 => value.as_u64().is_some_and(|n| u32::try_from(n).is_ok()),
        Type::U64 => value.is_u64(),
        Type::I64 => value.is_i64(),
        Type::Number => value.is_number(),
        Type::String => value.is_string(),
        Type::Enum(name) => model.enumeration(name).member_for(value).is_some(),
        _ => false,
    }
}

/// SDKs leave the fixtures' types out, so nothing else may need one.
fn dependencies(model: &Model, module: &Module, item: &Definition) -> Result<(), SpecError> {
    for (name, at) in item.mentions() {
        if model.home(name).is_for_fixtures() && !module.is_for_fixtures() {
            return Err(at.error(format!("`{name}` is only for fixtures")));
        }
    }
    if always_contains(model, item, &item.name, &mut Vec::new()) {
        return Err(item.location.error("always contains itself, so no value of it can end"));
    }
    Ok(())
}

fn always_contains<'a>(
    model: &'a Model,
    outer: &'a Definition,
    sought: &str,
    seen: &mut Vec<&'a str>,
) -> bool {
    let Shape::Record(record) = &outer.shape else {
        return false;
    };
    record.fields.iter().any(|field| match &field.ty {
        Type::Object(name) if field.required && !seen.contains(&name.as_str()) => {
            seen.push(name);
            name == sought || always_contains(model, model.definition(name), sought, seen)
        }
        _ => false,
    })
}

fn member(model: &Model, enumeration: &str, name: &str, at: &Location) -> Result<(), SpecError> {
    match model.find(enumeration).map(|(_, found)| &found.shape) {
        Some(Shape::Enum(found)) if found.members.iter().any(|m| m.name == name) => Ok(()),
        _ => Err(at.error(format!("`{name}` is not a member of `{enumeration}`"))),
    }
}

fn commands(model: &Model) -> Result<(), SpecError> {
    let mut names = scope();
    for (index, command) in model.catalog.commands.iter().enumerate() {
        let at = command_location(index);
        let shape = |name| {
            let found = model.find(name).filter(|(home, _)| !home.is_for_fixtures());
            found.map(|(_, definition)| &definition.shape)
        };
        names.claim_words(&command.name, &at.join("name"))?;
        let expected = command.name.to_snake_case();
        if command.name != expected {
            return Err(at.join("name").error(format!("must be `{expected}`")));
        }
        if let Some(name) = command.guarded_name() {
            names.claim_words(&name, &at.join("guardedRequest"))?;
        }
        let guarded = command.guarded_request.iter().map(|request| ("guardedRequest", request));
        for (member, request) in guarded.chain([("request", &command.request)]) {
            let Some(Shape::Record(record)) = shape(request) else {
                return Err(at.join(member).error("must name a record in `$defs`"));
            };
            if let Some(field) = record.fields.iter().find(|it| matches!(&*it.name, "id" | "type"))
            {
                let why = format!("has a field `{}`, which is the envelope's", field.name);
                return Err(at.join(member).error(why));
            }
        }
        if shape(&command.result).is_none() {
            return Err(at.join("result").error("must name a member of `$defs`"));
        }
        member(model, CAPABILITY, &command.capability, &at.join("capability"))?;
        for (index, error) in command.errors.iter().enumerate() {
            member(model, REFUSAL, error, &at.join("errors").join(index))?;
        }
    }
    Ok(())
}

fn constants<'a>(file: &str, mut keys: impl Iterator<Item = &'a String>) -> Result<(), SpecError> {
    let mut names = scope();
    keys.try_for_each(|key| names.claim_words(key, &Location::new(file).join(key)))
}

fn roles(model: &Model) -> Result<(), SpecError> {
    let (file, table) = (Location::new("roles.json"), &model.catalog.roles);
    if table.is_empty() {
        return Err(file.error("needs a row for each role"));
    }
    for (role, actions) in table {
        member(model, ROLE, role, &file.join(role))?;
        for (index, action) in actions.iter().enumerate() {
            member(model, ACTION, action, &file.join(role).join(index))?;
        }
    }
    let mut roles = model.enumeration(ROLE).members.iter();
    match roles.find(|role| !table.contains_key(&role.name)) {
        Some(role) => Err(file.join(&role.name).error("is missing")),
        None => Ok(()),
    }
}

fn keys(model: &Model) -> Result<(), SpecError> {
    // Names and aliases ignore case.
    let mut spellings = Scope::new("the key names", &[]);
    if let Some((_, Definition { shape: Shape::Enum(keys), .. })) = model.find(KEY) {
        let mut keys = keys.members.iter();
        keys.try_for_each(|key| spellings.claim(&key.name.to_ascii_lowercase(), &key.location))?;
    } else {
        return Err(Location::new("keys.json").error(format!("needs an enum named `{KEY}`")));
    }
    for (name, key) in &model.catalog.keys {
        let at = Location::new("keys.json").join(name);
        member(model, KEY, name, &at)?;
        if key.characters.is_some() && key.typed().is_none() {
            return Err(at.join("characters").error("must be two characters: plain, then shifted"));
        }
        for (index, alias) in key.aliases.iter().enumerate() {
            spellings.claim(&alias.to_ascii_lowercase(), &at.join("aliases").join(index))?;
        }
    }
    Ok(())
}
