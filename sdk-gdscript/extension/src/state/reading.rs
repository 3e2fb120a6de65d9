//! Variants as the protocol's Values.

use godot::builtin::{AnyArray, AnyDictionary};
use godot::prelude::*;
use gua_host::protocol::{ScalarType, ValueError};
use gua_host::{Elements, Sample, Scalar};

/// An enum type, and the integer by which GDScript knows each member.
pub struct EnumType {
    pub name: String,
    pub members: Vec<(String, i64)>,
}

/// How a getter's results are to be taken.
#[derive(Default)]
pub struct Shape {
    pub is_set: bool,
    pub enum_type: Option<EnumType>,
}

enum Item {
    Plain(Scalar<'static>),
    Text(String),
}

impl Shape {
    /// Hands `take` the sample that `value` stands for. A vector or a colour is a list of its
    /// components.
    pub fn sample<T>(&self, value: &Variant, take: impl FnOnce(&Sample) -> T) -> T {
        let enum_type = self.enum_type.as_ref().map_or(&[][..], |it| it.name.as_bytes());
        let Some(elements) = elements(value).or_else(|| components(value)) else {
            let item = if value.is_nil() { Err(ValueError::Structure) } else { self.item(value) };
            return take(&match (item.as_ref().map(Item::scalar), &self.enum_type) {
                (Err(error), _) => Sample::Failed(*error),
                (Ok(Scalar::Text(member)), Some(_)) => Sample::Enum { enum_type, member },
                (Ok(scalar), _) => Sample::Scalar(scalar),
            });
        };
        let items = match elements.iter().map(|it| self.item(it)).collect::<Result<Vec<_>, _>>() {
            Ok(items) => items,
            Err(error) => return take(&Sample::Failed(error)),
        };
        let mut items: Vec<_> = items.iter().map(Item::scalar).collect();
        // GDScript mixes the two freely, as in [0, 0.5, 1].
        if items.iter().any(|item| matches!(item, Scalar::Number(_))) {
            items.iter_mut().for_each(|item| {
                if let Scalar::Integer(integer) = *item {
                    *item = Scalar::Number(integer as f64);
                }
            });
        }
        let element_type = match (&self.enum_type, items.first()) {
            (Some(_), _) => ScalarType::Enum,
            (None, Some(first)) => first.scalar_type(),
            (None, None) => declared_element_type(value),
        };
        let elements = Elements { element_type, enum_type, items: &items };
        take(&if self.is_set { Sample::Set(elements) } else { Sample::List(elements) })
    }

    fn item(&self, value: &Variant) -> Result<Item, ValueError> {
        match (value.get_type(), &self.enum_type) {
            (VariantType::INT, Some(EnumType { members, .. })) => {
                let member = members.iter().find(|(_, code)| *code == value.to::<i64>());
                member.map(|(name, _)| Item::Text(name.clone())).ok_or(ValueError::EnumMember)
            }
            (VariantType::BOOL | VariantType::FLOAT, Some(_)) => Err(ValueError::ElementType),
            (VariantType::BOOL, _) => Ok(Item::Plain(Scalar::Bool(value.to()))),
            (VariantType::INT, _) => Ok(Item::Plain(Scalar::Integer(value.to()))),
            (VariantType::FLOAT, _) => Ok(Item::Plain(Scalar::Number(value.to()))),
            _ => text(value).map(Item::Text).ok_or(ValueError::ForbiddenType),
        }
    }
}

impl Item {
    fn scalar(&self) -> Scalar<'_> {
        match self {
            Self::Plain(scalar) => *scalar,
            Self::Text(text) => Scalar::Text(text.as_bytes()),
        }
    }
}

pub fn text(value: &Variant) -> Option<String> {
    let kinds = [VariantType::STRING, VariantType::STRING_NAME, VariantType::NODE_PATH];
    kinds.contains(&value.get_type()).then(|| value.stringify().to_string())
}

/// Of an array of any sort: untyped, typed or packed.
pub fn elements(value: &Variant) -> Option<Vec<Variant>> {
    let is_array = value.get_type().ord() >= VariantType::ARRAY.ord();
    let array = is_array.then(|| value.try_to_relaxed::<AnyArray>().ok())??;
    Some(array.iter_shared().collect())
}

/// Of a dictionary, typed or not.
pub fn entries(value: &Variant) -> Option<Vec<(Variant, Variant)>> {
    let is_dictionary = value.get_type() == VariantType::DICTIONARY;
    Some(is_dictionary.then(|| value.try_to::<AnyDictionary>().ok())??.iter_shared().collect())
}

/// A copy that stays as it is when the game changes its own array or dictionary in place.
pub fn frozen(value: &Variant) -> Variant {
    match value.get_type() {
        VariantType::DICTIONARY | VariantType::ARRAY => {
            value.call("duplicate", &[true.to_variant()])
        }
        packed if packed.ord() > VariantType::ARRAY.ord() => value.call("duplicate", &[]),
        _ => value.clone(),
    }
}

/// The 64-bit float that is written as the engine's 32-bit one is: 0.1, not 0.10000000149.
pub fn exact(number: real) -> f64 {
    if number.fract() == 0.0 {
        number.into()
    } else {
        number.to_string().parse().unwrap_or(f64::NAN)
    }
}

fn components(value: &Variant) -> Option<Vec<Variant>> {
    let numbers = |numbers: &[real]| numbers.iter().map(|&it| exact(it).to_variant()).collect();
    let integers = |integers: &[i32]| integers.iter().map(ToGodot::to_variant).collect();
    Some(match value.get_type() {
        VariantType::VECTOR2 => numbers(&value.to::<Vector2>().to_array()),
        VariantType::VECTOR3 => numbers(&value.to::<Vector3>().to_array()),
        VariantType::VECTOR2I => integers(&value.to::<Vector2i>().to_array()),
        VariantType::VECTOR3I => integers(&value.to::<Vector3i>().to_array()),
        VariantType::COLOR => {
            let Color { r, g, b, a } = value.to();
            numbers(&[r, g, b, a])
        }
        _ => return None,
    })
}

/// An empty array that does not say is taken for one of strings.
fn declared_element_type(array: &Variant) -> ScalarType {
    let declared = match array.get_type() {
        VariantType::ARRAY => VariantType::from_ord(array.call("get_typed_builtin", &[]).to()),
        packed => packed,
    };
    match declared {
        VariantType::BOOL => ScalarType::Bool,
        VariantType::INT
        | VariantType::PACKED_BYTE_ARRAY
        | VariantType::PACKED_INT32_ARRAY
        | VariantType::PACKED_INT64_ARRAY => ScalarType::Integer,
        VariantType::FLOAT
        | VariantType::PACKED_FLOAT32_ARRAY
        | VariantType::PACKED_FLOAT64_ARRAY => ScalarType::Number,
        _ => ScalarType::String,
    }
}
