//! The kinds of type that every back end can express.

use gua_spec::Location;
use heck::ToPascalCase;
use serde_json::Value;

use crate::doc::Doc;

/// The definitions of one schema file.
#[derive(Debug)]
pub struct Module {
    /// The file's name without its extensions, such as `ui_tree`.
    pub name: String,
    /// The file's title.
    pub title: Doc,
    /// What the file describes.
    pub doc: Doc,
    /// The file.
    pub location: Location,
    /// Its definitions, in the file's order.
    pub definitions: Vec<Definition>,
}

/// One member of a file's `$defs`.
#[derive(Debug)]
pub struct Definition {
    /// Its name, in PascalCase.
    pub name: String,
    /// Its description.
    pub doc: Doc,
    /// Where it is defined.
    pub location: Location,
    /// What it is.
    pub shape: Shape,
}

/// What a definition is.
#[derive(Debug)]
pub enum Shape {
    /// An object with known fields.
    Record(Record),
    /// One of several constants.
    Enum(Enum),
    /// One of several records, told apart by one field.
    Union(Union),
    /// A name for another type. Fields that refer to it take that type.
    Alias(Type),
}

/// An object with known fields.
#[derive(Debug)]
pub struct Record {
    /// The fields, in the spec's order.
    pub fields: Vec<Field>,
    /// Whether the schema refuses other fields. Bindings ignore them either way.
    pub closed: bool,
}

/// One of several records.
#[derive(Debug)]
pub struct Union {
    /// The name of the field that tells them apart.
    pub tag_field: String,
    /// The records, in the spec's order.
    pub variants: Vec<Variant>,
}

/// One variant of a union.
#[derive(Debug)]
pub struct Variant {
    /// The value of the union's tag field.
    pub tag: String,
    /// Its description.
    pub doc: Doc,
    /// Where it is defined.
    pub location: Location,
    /// Its other fields.
    pub record: Record,
}

impl Variant {
    /// Its name in languages where it is a class of its own, such as `ClickOperation`.
    pub fn type_name(&self, union: &Definition) -> String {
        self.tag.to_pascal_case() + &union.name
    }
}

/// A set of constants: all strings, or all integers.
#[derive(Debug)]
pub struct Enum {
    /// The constants, in the spec's order.
    pub members: Vec<Member>,
}

impl Enum {
    /// Whether the constants are integers on the wire.
    pub fn is_integer(&self) -> bool {
        self.members.iter().any(|member| member.code.is_some())
    }

    /// The member that is written as `value`.
    pub fn member_for(&self, value: &Value) -> Option<&Member> {
        self.members.iter().find(|member| member.wire() == *value)
    }
}

/// One constant of an enum.
#[derive(Debug)]
pub struct Member {
    /// The string on the wire, or the title of an integer.
    pub name: String,
    /// The words that its identifiers are made from: the title if it has one, else the name.
    pub words: String,
    /// The integer on the wire, if it is one.
    pub code: Option<i32>,
    /// Its description.
    pub doc: Doc,
    /// Where it is defined.
    pub location: Location,
}

impl Member {
    /// The JSON that stands for it.
    pub fn wire(&self) -> Value {
        self.code.map_or(self.name.as_str().into(), Value::from)
    }
}

/// One field of a record or variant.
#[derive(Debug)]
pub struct Field {
    /// Its name on the wire.
    pub name: String,
    /// Its description, followed by its limits and default.
    pub doc: Doc,
    /// Where it is defined.
    pub location: Location,
    /// The type of its value.
    pub ty: Type,
    /// Whether it is always on the wire.
    pub required: bool,
    /// The only value that a required field may have.
    pub constant: Option<Value>,
    /// What it means to leave an optional field out.
    pub default: Option<Value>,
}

/// When a binding leaves a field off the wire.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Omitted {
    /// The field is required.
    Never,
    /// An optional list or map: empty and absent mean the same.
    WhenEmpty,
    /// Any other optional field: `null` and absent mean the same.
    WhenUnset,
}

impl Field {
    /// When a binding leaves it off the wire.
    pub fn omitted(&self) -> Omitted {
        match self.ty {
            _ if self.required => Omitted::Never,
            Type::List(_) | Type::Map(_) => Omitted::WhenEmpty,
            _ => Omitted::WhenUnset,
        }
    }

    /// Whether a binding can hold nothing in it.
    pub fn can_be_unset(&self) -> bool {
        self.omitted() == Omitted::WhenUnset || matches!(self.ty, Type::Nullable(_))
    }
}

/// The type of a value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type {
    /// `true` or `false`.
    Bool,
    /// An integer whose bounds fit 32 unsigned bits.
    U32,
    /// Any other integer that is never negative.
    U64,
    /// Any other integer.
    I64,
    /// A 64-bit float.
    Number,
    /// Text.
    String,
    /// Any JSON at all.
    Json,
    /// The enum of this name.
    Enum(String),
    /// The record or union of this name.
    Object(String),
    /// An array.
    List(Box<Type>),
    /// An object whose keys are data.
    Map(Box<Type>),
    /// The inner type, or `null`.
    Nullable(Box<Type>),
}

impl Type {
    /// This type without `null`.
    pub fn non_null(&self) -> &Self {
        match self {
            Self::Nullable(inner) => inner,
            other => other,
        }
    }

    /// The definition that this type mentions, if any.
    pub fn mentions(&self) -> Option<&str> {
        match self {
            Self::Enum(name) | Self::Object(name) => Some(name),
            Self::List(inner) | Self::Map(inner) | Self::Nullable(inner) => inner.mentions(),
            _ => None,
        }
    }
}

impl Definition {
    /// The fields of a record, or of all the variants of a union.
    pub fn fields(&self) -> Vec<&Field> {
        match &self.shape {
            Shape::Record(record) => record.fields.iter().collect(),
            Shape::Union(union) => union.variants.iter().flat_map(|v| &v.record.fields).collect(),
            Shape::Enum(_) | Shape::Alias(_) => Vec::new(),
        }
    }

    /// The other definitions that this one is made of, and where it mentions each.
    pub fn mentions(&self) -> Vec<(&str, &Location)> {
        let types = match &self.shape {
            Shape::Alias(ty) => vec![(ty, &self.location)],
            _ => self.fields().iter().map(|f| (&f.ty, &f.location)).collect(),
        };
        let named = types.into_iter().filter_map(|(ty, at)| Some((ty.mentions()?, at)));
        named.collect()
    }

    /// The type of a value of this definition.
    pub fn ty(&self) -> Type {
        match &self.shape {
            Shape::Record(_) | Shape::Union(_) => Type::Object(self.name.clone()),
            Shape::Enum(_) => Type::Enum(self.name.clone()),
            Shape::Alias(ty) => ty.clone(),
        }
    }
}
