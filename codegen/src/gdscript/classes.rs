//! Records, unions and enums as inner classes, each with the code that reads and writes it.

use heck::{ToShoutySnakeCase, ToSnakeCase};

use super::syntax::{class_name, document, literal, quoted, statement, variable};
use super::values::Script;
use crate::doc::Doc;
use crate::model::{Definition, Enum, Field, Omitted, Record, Shape, Type, Union, Variant};
use crate::source::Source;

/// The constant of an enum's class that lists its members.
pub const MEMBERS_CONSTANT: &str = "WIRE_VALUES";

impl Script<'_> {
    pub fn declare(&self, source: &mut Source, definition: &Definition) {
        match &definition.shape {
            Shape::Record(record) => self.record(source, definition, record),
            Shape::Union(union) => self.union(source, definition, union),
            Shape::Enum(enumeration) => self.enumeration(source, definition, enumeration),
            Shape::Alias(of) => self.alias(source, definition, of),
        }
    }

    fn record(&self, source: &mut Source, definition: &Definition, record: &Record) {
        let name = class_name(&definition.name);
        class(source, &definition.doc, &name, "RefCounted", |source| {
            self.variables(source, record);
            from_dict(source, &name);
            self.read_method(source, "read", &name, record);
            to_dict(source, "{}", record);
        });
    }

    fn union(&self, source: &mut Source, definition: &Definition, union: &Union) {
        let Union { tag_field, variants } = union;
        let tag_variable = variable(tag_field);
        let (name, tag) = (class_name(&definition.name), quoted(tag_field));
        let class_of = |variant: &Variant| class_name(&variant.type_name(definition));
        let dispatch = |source: &mut Source| {
            for variant in variants {
                let read = format!("parsed = {}.read_members(wire)", class_of(variant));
                source.under(format!("{}:", quoted(&variant.tag)), |s| statement(s, &read));
            }
            let refuse = format!("wire.member({tag}).refuse(\"must be a known variant\")");
            source.under("_:", |source| source.line(refuse));
        };
        class(source, &definition.doc, &name, "RefCounted", |source| {
            source.line("## Which variant this is on the wire.");
            source.line(format!("var {tag_variable}: String"));
            from_dict(source, &name);
            method(source, &format!("static func read(wire: GuaWire) -> {name}"), |source| {
                source.line(format!("var parsed: {name}"));
                source.under(format!("match wire.member({tag}).as_string():"), dispatch);
                source.line("return parsed");
            });
            method(source, "func to_dict() -> Dictionary", |source| {
                source.line(format!("return {{{tag}: {tag_variable}}}"));
            });
        });
        for variant in variants {
            class(source, &variant.doc, &class_of(variant), &name, |source| {
                self.variables(source, &variant.record);
                method(source, "func _init() -> void", |source| {
                    source.line(format!("{tag_variable} = {}", quoted(&variant.tag)));
                });
                self.read_method(source, "read_members", &class_of(variant), &variant.record);
                if !variant.record.fields.is_empty() {
                    to_dict(source, "super()", &variant.record);
                }
            });
        }
    }

    fn enumeration(&self, source: &mut Source, definition: &Definition, enumeration: &Enum) {
        let ty = self.ty(&definition.ty());
        let members = enumeration.members.iter();
        let members = members.map(|member| (member.words.to_shouty_snake_case(), member));
        class(source, &definition.doc, &class_name(&definition.name), "RefCounted", |source| {
            for (name, member) in members.clone() {
                document(source, &member.doc);
                source.line(format!("const {name} := {}", literal(&member.wire())));
            }
            source.line("## Every member, in the spec's order.");
            source.under(format!("const {MEMBERS_CONSTANT}: Array[{ty}] = ["), |source| {
                members.for_each(|(name, _)| source.line(name + ","));
            });
            source.line("]");
            method(source, &format!("static func read(wire: GuaWire) -> {ty}"), |source| {
                let read = format!("wire.as_{}()", ty.to_lowercase());
                source.line(format!("return wire.one_of({MEMBERS_CONSTANT}, {read})"));
            });
        });
    }

    fn alias(&self, source: &mut Source, definition: &Definition, of: &Type) {
        let name = definition.name.to_snake_case();
        source.gap(2);
        document(source, &definition.doc);
        let header = format!("static func read_{name}(wire: GuaWire) -> {}:", self.ty(of));
        source.under(header, |source| match of {
            Type::Nullable(inner) => {
                source.under("if wire.value == null:", |source| source.line("return null"));
                self.read(source, inner, "wire", &|value| format!("return {value}"), 0);
            }
            _ => self.read(source, of, "wire", &|value| format!("return {value}"), 0),
        });
    }

    fn variables(&self, source: &mut Source, record: &Record) {
        for field in &record.fields {
            let of = field.ty.non_null();
            let (exact, mut doc) = (self.ty(of), field.doc.clone());
            let mut ty = exact.clone();
            if field.can_be_unset() {
                ty = self.ty(&Type::Nullable(Box::new(of.clone())));
                doc = doc.and(&format!("`{exact}`, or null."));
            }
            let initial = field.constant.as_ref().map(|value| format!(" = {}", literal(value)));
            document(source, &doc);
            source.line(format!(
                "var {}: {ty}{}",
                variable(&field.name),
                initial.unwrap_or_default()
            ));
        }
    }

    fn read_method(&self, source: &mut Source, name: &str, class: &str, record: &Record) {
        method(source, &format!("static func {name}(wire: GuaWire) -> {class}"), |source| {
            source.line(format!("var parsed := {class}.new()"));
            if record.fields.is_empty() {
                source.line("wire.as_dictionary()");
            }
            record.fields.iter().for_each(|field| self.read_field(source, field));
            source.line("return parsed");
        });
    }

    fn read_field(&self, source: &mut Source, field: &Field) {
        let (key, target) = (quoted(&field.name), format!("parsed.{}", variable(&field.name)));
        let wire = format!("wire.member({key})");
        let store = |value: &str| format!("{target} = {value}");
        let read = |source: &mut Source| match &field.ty {
            Type::List(_) | Type::Map(_) => self.fill(source, &field.ty, &wire, &target, 0),
            other => self.read(source, other.non_null(), &wire, &store, 0),
        };
        match (field.required, field.can_be_unset()) {
            (false, _) => source.under(format!("if wire.has({key}):"), read),
            (true, true) => source.under(format!("if {wire}.value != null:"), read),
            (true, false) => read(source),
        }
    }
}

fn class(source: &mut Source, doc: &Doc, name: &str, base: &str, body: impl FnOnce(&mut Source)) {
    source.gap(2);
    document(source, doc);
    source.under(format!("class {name}:"), |source| {
        source.line(format!("extends {base}"));
        source.gap(1);
        body(source);
    });
}

fn method(source: &mut Source, signature: &str, body: impl FnOnce(&mut Source)) {
    source.gap(1);
    source.under(format!("{signature}:"), body);
}

fn from_dict(source: &mut Source, class: &str) {
    source.gap(1);
    source.line("## Reads parsed JSON. If it does not fit, reports where and returns null.");
    source.under(format!("static func from_dict(dict: Dictionary) -> {class}:"), |source| {
        source.line("return GuaWire.parse(dict, read)");
    });
}

fn to_dict(source: &mut Source, start: &str, record: &Record) {
    method(source, "func to_dict() -> Dictionary", |source| {
        source.line(format!("var dict: Dictionary = {start}"));
        for field in &record.fields {
            let name = variable(&field.name);
            let value = match field.ty.non_null() {
                Type::Object(_) | Type::List(_) | Type::Map(_) => format!("GuaWire.write({name})"),
                _ => name.clone(),
            };
            let write =
                |s: &mut Source| statement(s, &format!("dict[{}] = {value}", quoted(&field.name)));
            match field.omitted() {
                Omitted::Never => write(source),
                Omitted::WhenEmpty => source.under(format!("if not {name}.is_empty():"), write),
                Omitted::WhenUnset => source.under(format!("if {name} != null:"), write),
            }
        }
        source.line("return dict");
    });
}
