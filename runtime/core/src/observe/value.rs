//! Typed values: a sample as an adapter lends it, and the checked copy that is kept of it.

use std::collections::HashSet;
use std::sync::Arc;

use gua_protocol::{EnumDefinition, ObservedValue, ScalarType, ValueError};
use serde_json::Value as Json;
use smallvec::SmallVec;

use super::enums::Enums;
use crate::LARGEST_EXACT_INTEGER;
use crate::same_bytes;
use crate::secrets::{Before, Censor, Secrets};
use crate::wire::json_number;

/// One payload of a sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar<'a> {
    /// True or false.
    Bool(bool),
    /// It must fit 53 bits.
    Integer(i64),
    /// It must be finite.
    Number(f64),
    /// A string, or the name of an enum's member. It is checked to be UTF-8 when it has changed.
    Text(&'a [u8]),
}

/// What a getter gave, borrowed for the length of a call. One that is no valid Value is not
/// refused: its registration becomes unavailable, with the code of the fault.
#[derive(Clone, Copy, Debug)]
pub enum Sample<'a> {
    /// A bool, an integer, a number or a string.
    Scalar(Scalar<'a>),
    /// A member of a registered enum type.
    Enum {
        /// The type.
        enum_type: &'a [u8],
        /// The member's name.
        member: &'a [u8],
    },
    /// Scalars of one type, in order.
    List(Elements<'a>),
    /// Distinct scalars of one type.
    Set(Elements<'a>),
    /// There is no value.
    Failed(ValueError),
}

/// The content of a list or a set.
#[derive(Clone, Copy, Debug)]
pub struct Elements<'a> {
    /// The type of every item.
    pub element_type: ScalarType,
    /// Empty, unless the items are an enum's members.
    pub enum_type: &'a [u8],
    /// The items.
    pub items: &'a [Scalar<'a>],
}

/// What a registration holds.
pub(crate) type State = Result<Arc<Value>, ValueError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Single,
    List,
    Set,
}

#[derive(Debug)]
pub(crate) struct Value {
    form: Form,
    element_type: ScalarType,
    pub definition: Option<Arc<EnumDefinition>>,
    /// Most values are a single item.
    items: SmallVec<[Item; 1]>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum Item {
    Bool(bool),
    Integer(i64),
    /// The bits of a finite float that is not -0, for which equal bits are equal numbers.
    Number(u64),
    Text(Box<str>),
}

impl Scalar<'_> {
    /// The type that it has by itself.
    pub fn scalar_type(self) -> ScalarType {
        match self {
            Self::Bool(_) => ScalarType::Bool,
            Self::Integer(_) => ScalarType::Integer,
            Self::Number(_) => ScalarType::Number,
            Self::Text(_) => ScalarType::String,
        }
    }

    #[inline]
    fn is(self, item: &Item) -> bool {
        match (self, item) {
            (Self::Bool(flag), Item::Bool(known)) => flag == *known,
            (Self::Integer(integer), Item::Integer(known)) => integer == *known,
            (Self::Number(number), Item::Number(bits)) => number == f64::from_bits(*bits),
            (Self::Text(text), Item::Text(known)) => same_bytes(text, known.as_bytes()),
            _ => false,
        }
    }
}

impl<'a> Sample<'a> {
    /// Its strings. An enum's members are public names, and do not count.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &'a str> + Clone {
        let items = match self {
            Self::Scalar(only) => std::slice::from_ref(only),
            Self::List(it) | Self::Set(it) if it.element_type == ScalarType::String => it.items,
            _ => &[],
        };
        items.iter().filter_map(|item| match item {
            Scalar::Text(bytes) => str::from_utf8(bytes).ok(),
            _ => None,
        })
    }

    /// Whether this says what `state` says, in the same order. It allocates nothing.
    #[inline]
    pub(super) fn repeats(&self, state: &State) -> bool {
        let repeats = |form, elements: Elements| {
            state.as_ref().is_ok_and(|value| {
                (form, elements.element_type) == (value.form, value.element_type)
                    && same_bytes(
                        elements.enum_type,
                        value.enum_type().unwrap_or_default().as_bytes(),
                    )
                    && elements.items.len() == value.items.len()
                    && elements.items.iter().zip(&value.items).all(|(new, old)| new.is(old))
            })
        };
        self.with_elements(repeats).unwrap_or_else(|error| state.as_ref().err() == Some(&error))
    }

    /// Checks the sample and copies it, without the token and what clients have typed in secret.
    pub(super) fn to_state(self, enums: &Enums, secrets: &Secrets) -> State {
        let value = self.with_elements(|form, elements| Value::new(form, elements, enums))??;
        Ok(Arc::new(value.censored(None, secrets).unwrap_or(value)))
    }

    /// Every value is handled as a collection, most of them as one of a single item.
    #[inline]
    fn with_elements<T>(&self, call: impl FnOnce(Form, Elements) -> T) -> Result<T, ValueError> {
        let (element_type, enum_type, only) = match *self {
            Self::Failed(error) => return Err(error),
            Self::List(elements) => return Ok(call(Form::List, elements)),
            Self::Set(elements) => return Ok(call(Form::Set, elements)),
            Self::Scalar(scalar) => (scalar.scalar_type(), &[][..], scalar),
            Self::Enum { enum_type, member } => (ScalarType::Enum, enum_type, Scalar::Text(member)),
        };
        Ok(call(Form::Single, Elements { element_type, enum_type, items: &[only] }))
    }
}

impl Value {
    fn new(
        form: Form,
        Elements { element_type, enum_type, items }: Elements,
        enums: &Enums,
    ) -> Result<Self, ValueError> {
        let definition = match element_type {
            ScalarType::Enum => Some(Arc::clone(enums.get(enum_type)?)),
            _ if enum_type.is_empty() => None,
            _ => return Err(ValueError::Structure),
        };
        let item = |&scalar| Item::new(scalar, element_type, definition.as_deref());
        let items = items.iter().map(item).collect::<Result<SmallVec<_>, _>>()?;
        if form == Form::Set && members(&items).len() < items.len() {
            return Err(ValueError::Duplicate);
        }
        Ok(Self { form, element_type, definition, items })
    }

    /// None if it has no secret to lose.
    pub(super) fn censored(&self, before: Before<Self>, secrets: &impl Censor) -> Option<Self> {
        if !self.texts().any(|text| secrets.is_in(text)) {
            return None;
        }
        let mut texts = secrets.scrub_items(self, before, Self::texts);
        // Two members of a set may differ only in their secrets, and then become one.
        let mut distinct = HashSet::new();
        texts.retain(|text| !self.is_set() || distinct.insert(text.clone()));
        let items = texts.into_iter().map(|text| Item::Text(text.into())).collect();
        Some(Self { items, definition: None, ..*self })
    }

    pub(super) fn has_texts(&self) -> bool {
        self.element_type == ScalarType::String
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        let items = if self.has_texts() { &*self.items } else { &[] };
        items.iter().filter_map(|item| match item {
            Item::Text(text) => Some(&**text),
            _ => None,
        })
    }

    pub fn is_set(&self) -> bool {
        self.form == Form::Set
    }

    /// Roughly the length of its JSON and its catalog's, found without writing either.
    pub fn bytes(&self) -> usize {
        const PUNCTUATION: usize = 3;
        let item_bytes = |item: &Item| match item {
            Item::Text(text) => text.len() + PUNCTUATION,
            _ => size_of::<f64>(),
        };
        let names = self.definition.iter().flat_map(|it| it.members.iter().chain([&it.enum_type]));
        self.items.iter().map(item_bytes).chain(names.map(|it| it.len() + PUNCTUATION)).sum()
    }

    /// The `value` member of the wire form.
    pub fn payload(&self) -> Json {
        match (self.form, &*self.items) {
            (Form::Single, [only]) => only.to_json(),
            (_, items) => items.iter().map(Item::to_json).collect(),
        }
    }

    pub fn to_wire(&self) -> ObservedValue {
        let (element_type, enum_type) = (self.element_type, self.enum_type().map(str::to_owned));
        let all = || self.items.iter().map(Item::to_json).collect();
        match (self.form, &*self.items) {
            (Form::Single, [Item::Bool(value)]) => ObservedValue::Bool { value: *value },
            (Form::Single, [Item::Integer(value)]) => ObservedValue::Integer { value: *value },
            (Form::Single, [Item::Number(bits)]) => {
                ObservedValue::Number { value: f64::from_bits(*bits) }
            }
            (Form::Single, [Item::Text(text)]) => match enum_type {
                Some(enum_type) => ObservedValue::Enum { enum_type, value: text.to_string() },
                None => ObservedValue::String { value: text.to_string() },
            },
            (Form::Set, _) => ObservedValue::Set { element_type, enum_type, value: all() },
            _ => ObservedValue::List { element_type, enum_type, value: all() },
        }
    }

    #[inline]
    fn enum_type(&self) -> Option<&str> {
        self.definition.as_ref().map(|definition| definition.enum_type.as_str())
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        (self.form, self.element_type) == (other.form, other.element_type)
            && self.enum_type() == other.enum_type()
            && (self.items == other.items
                || (self.is_set() && members(&self.items) == members(&other.items)))
    }
}

impl Item {
    fn new(
        scalar: Scalar,
        element_type: ScalarType,
        definition: Option<&EnumDefinition>,
    ) -> Result<Self, ValueError> {
        let is_member = definition.is_some() && matches!(scalar, Scalar::Text(_));
        if scalar.scalar_type() != element_type && !is_member {
            return Err(ValueError::ElementType);
        }
        match scalar {
            Scalar::Bool(flag) => Ok(Self::Bool(flag)),
            Scalar::Integer(integer) if integer.unsigned_abs() > LARGEST_EXACT_INTEGER => {
                Err(ValueError::Range)
            }
            Scalar::Integer(integer) => Ok(Self::Integer(integer)),
            Scalar::Number(number) if !number.is_finite() => Err(ValueError::NonFinite),
            // Adding zero turns -0 into 0.
            Scalar::Number(number) => Ok(Self::Number((number + 0.0).to_bits())),
            Scalar::Text(bytes) => {
                let text = str::from_utf8(bytes).map_err(|_| ValueError::Unicode)?;
                if definition.is_some_and(|it| !it.members.iter().any(|member| member == text)) {
                    return Err(ValueError::EnumMember);
                }
                Ok(Self::Text(text.into()))
            }
        }
    }

    fn to_json(&self) -> Json {
        match self {
            Self::Bool(flag) => (*flag).into(),
            Self::Integer(integer) => (*integer).into(),
            Self::Number(bits) => json_number(f64::from_bits(*bits)),
            Self::Text(text) => Json::from(&**text),
        }
    }
}

fn members(items: &[Item]) -> HashSet<&Item> {
    items.iter().collect()
}
