//! Generated types as GDScript sees them: dictionaries in the shape of the wire.

use godot::prelude::*;
use gua_host::protocol::{ObservationProfile, limits};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Reads a dictionary, or an object of a generated class.
pub fn from_script<T: DeserializeOwned>(value: &Variant) -> serde_json::Result<T> {
    let plain = match value.try_to::<Gd<Object>>() {
        Ok(mut object) if object.has_method("to_dict") => object.call("to_dict", &[]),
        _ => value.clone(),
    };
    serde_json::from_value(json(&plain, 0)?)
}

/// The engine's own JSON writer leaves control characters unescaped.
fn json(value: &Variant, depth: usize) -> serde_json::Result<Value> {
    // A dictionary may hold itself.
    if depth > limits::MAX_REQUEST_DEPTH {
        return Err(serde::de::Error::custom("it is nested too deeply"));
    }
    let member =
        |(name, member): (Variant, Variant)| Ok((name.to_string(), json(&member, depth + 1)?));
    Ok(match value.get_type() {
        VariantType::NIL => Value::Null,
        VariantType::BOOL => value.to::<bool>().into(),
        VariantType::INT => value.to::<i64>().into(),
        VariantType::FLOAT => value.to::<f64>().into(),
        VariantType::VECTOR2 => {
            let Vector2 { x, y } = value.to();
            serde_json::json!({ "x": x, "y": y })
        }
        VariantType::DICTIONARY => Value::Object(
            value.to::<AnyDictionary>().iter_shared().map(member).collect::<Result<_, _>>()?,
        ),
        _ => match value
            .try_to::<AnyArray>()
            .or_else(|_| value.try_to_relaxed::<VarArray>().map(VarArray::upcast_any_array))
        {
            Ok(items) => {
                items.iter_shared().map(|item| json(&item, depth + 1)).collect::<Result<_, _>>()?
            }
            Err(_) => value.to_string().into(),
        },
    })
}

/// A member that is left out has its default. None if it has the wrong type.
pub fn member<T: FromGodot + Default>(members: &VarDictionary, name: &str) -> Option<T> {
    members.get(name).map_or(Some(T::default()), |value| value.try_to_relaxed().ok())
}

pub fn profile(as_player: bool) -> ObservationProfile {
    if as_player { ObservationProfile::Player } else { ObservationProfile::Debug }
}

pub fn to_json(document: &impl Serialize) -> String {
    serde_json::to_string(document).unwrap_or_default()
}

pub fn to_script(value: &impl Serialize) -> VarDictionary {
    let value = serde_json::to_value(value).expect("generated types are plain JSON");
    variant(&value).try_to().unwrap_or_default()
}

/// The engine's own JSON parser would turn every integer into a float.
fn variant(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(integer) => integer.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.iter().map(variant).collect::<VarArray>().to_variant(),
        Value::Object(members) => {
            let mut dictionary = VarDictionary::new();
            for (name, member) in members {
                dictionary.set(name.as_str(), &variant(member));
            }
            dictionary.to_variant()
        }
    }
}
