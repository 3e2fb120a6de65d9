//! The GDScript type of each of the model's types, and the statements that read one.

use super::syntax::{class_name, script_constant, statement};
use crate::model::{Model, Module, Type};
use crate::source::Source;

/// The script of one module, which decides how each class is named in it.
pub struct Script<'a> {
    pub model: &'a Model<'a>,
    pub module: &'a Module,
}

/// Turns an expression into the statement that stores it.
pub type Store<'a> = &'a dyn Fn(&str) -> String;

impl Script<'_> {
    fn class(&self, name: &str) -> String {
        match self.model.home(name) {
            home if home.name == self.module.name => class_name(name),
            home => format!("{}.{}", script_constant(home), class_name(name)),
        }
    }

    /// Only an object can be null in GDScript, and typed collections do not nest.
    pub fn ty(&self, of: &Type) -> String {
        let element = |of| {
            let ty = self.ty(of);
            ty.split('[').next().unwrap_or(&ty).to_owned()
        };
        match of {
            Type::Bool => "bool".into(),
            Type::U32 | Type::U64 | Type::I64 => "int".into(),
            Type::Number => "float".into(),
            Type::Enum(name) if self.model.enumeration(name).is_integer() => "int".into(),
            Type::String | Type::Enum(_) => "String".into(),
            Type::Object(name) => self.class(name),
            Type::List(item) => format!("Array[{}]", element(item)),
            Type::Map(value) => format!("Dictionary[String, {}]", element(value)),
            Type::Nullable(inner) if matches!(**inner, Type::Object(_)) => self.ty(inner),
            Type::Nullable(_) | Type::Json => "Variant".into(),
        }
    }

    /// Adds the statements that read a value from the `GuaWire` expression `wire` and store it.
    pub fn read(&self, source: &mut Source, of: &Type, wire: &str, store: Store, depth: usize) {
        let value = match of {
            Type::Bool => format!("{wire}.as_bool()"),
            Type::U32 | Type::U64 | Type::I64 => format!("{wire}.as_int()"),
            Type::Number => format!("{wire}.as_float()"),
            Type::String => format!("{wire}.as_string()"),
            Type::Json => format!("{wire}.value"),
            Type::Enum(name) | Type::Object(name) => format!("{}.read({wire})", self.class(name)),
            Type::List(_) | Type::Map(_) => {
                let local = numbered("collected", depth);
                let empty = if matches!(of, Type::List(_)) { "[]" } else { "{}" };
                source.line(format!("var {local}: {} = {empty}", self.ty(of)));
                self.fill(source, of, wire, &local, depth);
                local
            }
            Type::Nullable(inner) => {
                let read = |source: &mut Source| self.read(source, inner, wire, store, depth);
                source.under(format!("if {wire}.value == null:"), |s| s.line(store("null")));
                return source.under("else:", read);
            }
        };
        statement(source, &store(&value));
    }

    /// Adds the loop that reads a list or map into the empty collection `target`.
    pub fn fill(&self, source: &mut Source, of: &Type, wire: &str, target: &str, depth: usize) {
        let element = numbered("element", depth);
        match of {
            Type::List(item) => {
                let store = |value: &str| format!("{target}.append({value})");
                source.under(format!("for {element}: GuaWire in {wire}.items():"), |source| {
                    self.read(source, item, &element, &store, depth + 1);
                });
            }
            Type::Map(value) => {
                let key = format!("{element}_key");
                let store = |value: &str| format!("{target}[{key}] = {value}");
                source.under(format!("for {key}: String in {wire}.as_dictionary():"), |source| {
                    source.line(format!("var {element} := {wire}.member({key})"));
                    self.read(source, value, &element, &store, depth + 1);
                });
            }
            _ => unreachable!("only collections are filled"),
        }
    }
}

fn numbered(name: &str, depth: usize) -> String {
    match depth {
        0 => name.to_owned(),
        _ => format!("{name}_{}", depth + 1),
    }
}
