//! Records and unions as C# classes, each with the code that reads and writes it.

use heck::ToPascalCase;

use super::special_cases::STRUCTS;
use super::syntax::{self, block, expression_block, quoted, summary, type_name};
use crate::doc::Doc;
use crate::model::{Definition, Field, Model, Omitted, Record, Shape, Type, Union, Variant};
use crate::source::Source;

/// The members that every record declares or inherits.
pub const MEMBER_NAMES: [&str; 10] = [
    "Equals",
    "Finalize",
    "FromJson",
    "GetHashCode",
    "GetType",
    "MemberwiseClone",
    "ReferenceEquals",
    "ToJson",
    "ToString",
    "WriteMembers",
];

const READ_DOC: &str = "Reads it from parsed JSON. Unknown members are ignored.";

pub fn record(source: &mut Source, model: &Model, definition: &Definition, record: &Record) {
    let name = type_name(&definition.name);
    let is_struct = STRUCTS.contains(&definition.name.as_str());
    let kind = if is_struct { "partial struct" } else { "sealed partial class" };
    summary(source, &definition.doc);
    block(source, &format!("public {kind} {name} : IGuaRecord"), |source| {
        properties(source, model, record);
        text_conversions(source, &name);
        summary(source, &Doc::new(READ_DOC));
        let signature = format!("public static {name} FromJson(GuaJsonValue json)");
        read_method(source, model, &signature, record);
        write_method(source, model, "public", None, record);
    });
}

pub fn union(source: &mut Source, model: &Model, definition: &Definition, union: &Union) {
    let Union { tag_field, variants } = union;
    let name = type_name(&definition.name);
    let class_of = |variant: &Variant| type_name(&variant.type_name(definition));
    let (tag, tag_property) = (quoted(tag_field), tag_field.to_pascal_case());
    summary(source, &definition.doc);
    block(source, &format!("public abstract partial class {name} : IGuaRecord"), |source| {
        block(source, &format!("private protected {name}()"), |_| {});
        summary(source, &Doc::new("Which variant this is on the wire."));
        source.line(format!("public abstract string {tag_property} {{ get; }}"));
        text_conversions(source, &name);
        summary(source, &Doc::new(READ_DOC));
        let header = format!(
            "public static {name} FromJson(GuaJsonValue json) => json.Required({tag}, static value => value.AsString()) switch"
        );
        expression_block(source, &header, |source| {
            for variant in variants {
                let (tag, class) = (quoted(&variant.tag), class_of(variant));
                source.line(format!("{tag} => {class}.ReadMembers(json),"));
            }
            let problem = quoted(&format!("must be a variant of {}", definition.name));
            source.line(format!("_ => throw new GuaJsonException({problem}).Inside({tag}),"));
        });
        inherit_doc(source);
        source.line("public abstract void WriteMembers(GuaJsonWriter writer);");
    });
    for variant in variants {
        let class = class_of(variant);
        summary(source, &variant.doc);
        block(source, &format!("public sealed partial class {class} : {name}"), |source| {
            inherit_doc(source);
            let value = quoted(&variant.tag);
            source.line(format!("public override string {tag_property} => {value};"));
            properties(source, model, &variant.record);
            let write_tag = format!("writer.Name({tag}).Value({tag_property});");
            write_method(source, model, "public override", Some(write_tag), &variant.record);
            source.gap(1);
            let signature = format!("internal static {class} ReadMembers(GuaJsonValue json)");
            read_method(source, model, &signature, &variant.record);
        });
    }
}

fn inherit_doc(source: &mut Source) {
    source.gap(1);
    source.line("/// <inheritdoc/>");
}

fn text_conversions(source: &mut Source, name: &str) {
    summary(source, &Doc::new("Reads it from JSON text."));
    source.line(format!(
        "public static {name} FromJson(string json) => FromJson(GuaJsonValue.Parse(json));"
    ));
    summary(source, &Doc::new("Writes it as JSON text."));
    source.line("public string ToJson() => new GuaJsonWriter().Value(this).ToString();");
}

fn property_type(field: &Field) -> String {
    let mark = if field.can_be_unset() { "?" } else { "" };
    syntax::ty(field.ty.non_null()) + mark
}

fn properties(source: &mut Source, model: &Model, record: &Record) {
    for field in &record.fields {
        let (ty, name) = (property_type(field), field.name.to_pascal_case());
        let initial = initial_value(model, field).map(|value| format!(" = {value};"));
        summary(source, &field.doc);
        source.line(format!("public {ty} {name} {{ get; set; }}{}", initial.unwrap_or_default()));
    }
}

fn initial_value(model: &Model, field: &Field) -> Option<String> {
    if let Some(constant) = &field.constant {
        return Some(syntax::literal(model, &field.ty, constant));
    }
    let value = match &field.ty {
        ty if field.can_be_unset() || syntax::is_value_type(ty) => return None,
        Type::String => "\"\"",
        Type::Json => "GuaJsonValue.Null",
        // No variant is more natural than another; writing refuses a union that was never set.
        Type::Object(name) if matches!(model.definition(name).shape, Shape::Union(_)) => "null!",
        _ => "new()",
    };
    Some(value.to_owned())
}

fn read_method(source: &mut Source, model: &Model, signature: &str, record: &Record) {
    if record.fields.is_empty() {
        return block(source, signature, |source| {
            source.line("_ = json.Members; // Throws unless it is an object.");
            source.line("return new();");
        });
    }
    expression_block(source, &format!("{signature} => new()"), |source| {
        for field in &record.fields {
            let (method, of, fallback) = match field.omitted() {
                Omitted::Never => ("Required", &field.ty, ""),
                Omitted::WhenUnset => ("Optional", field.ty.non_null(), ""),
                Omitted::WhenEmpty => ("Optional", &field.ty, " ?? new()"),
            };
            let (name, ty) = (field.name.to_pascal_case(), property_type(field));
            let (key, reader) = (quoted(&field.name), syntax::reader(model, of));
            source.line(format!("{name} = json.{method}<{ty}>({key}, {reader}){fallback},"));
        }
    });
}

fn write_method(
    source: &mut Source,
    model: &Model,
    modifiers: &str,
    first: Option<String>,
    record: &Record,
) {
    inherit_doc(source);
    let signature = format!("{modifiers} void WriteMembers(GuaJsonWriter writer)");
    block(source, &signature, |source| {
        first.into_iter().for_each(|line| source.line(line));
        for field in &record.fields {
            write_field(source, model, field);
        }
    });
}

fn write_field(source: &mut Source, model: &Model, field: &Field) {
    let name = field.name.to_pascal_case();
    let statement = |of, value: &str| {
        format!("writer.Name({}).{};", quoted(&field.name), syntax::write(model, of, value))
    };
    let of = field.ty.non_null();
    let (condition, value) = match field.omitted() {
        Omitted::Never => return source.line(statement(&field.ty, &name)),
        Omitted::WhenEmpty => (format!("{name}.Count > 0"), name),
        Omitted::WhenUnset if syntax::is_value_type(of) => {
            (format!("{name}.HasValue"), format!("{name}.Value"))
        }
        Omitted::WhenUnset => (format!("{name} is not null"), name),
    };
    block(source, &format!("if ({condition})"), |source| source.line(statement(of, &value)));
}
