//! JSON that is nearly right: the spec's examples with damage, and the check of what comes back.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use gua_spec::examples::Examples;
use gua_spec::{Files, Schemas};
use serde_json::{Value, json};

use crate::Dice;

static EXAMPLES: LazyLock<BTreeMap<String, Examples>> =
    LazyLock::new(|| gua_spec::examples::all(&Files::embedded()).expect("the spec is sound"));

/// A valid example of the definition.
pub fn example(definition: &str, dice: &mut Dice) -> Value {
    dice.pick(&EXAMPLES[definition].valid).clone()
}

/// Changes the document in a few places, or in none.
pub fn damage(document: &mut Value, dice: &mut Dice) {
    for _ in 3..dice.below(7) {
        damage_once(document, dice);
    }
}

fn damage_once(value: &mut Value, dice: &mut Dice) {
    let choice = dice.below(16);
    match value {
        _ if choice == 15 => {
            *value = dice.pick(&[json!(null), json!([]), json!({}), json!(0), json!("")]).clone()
        }
        Value::Object(members) if choice == 14 => {
            drop(members.insert(dice.text(), dice.number().into()))
        }
        Value::Object(members) if !members.is_empty() => {
            let name = members.keys().nth(dice.below(members.len())).cloned().unwrap_or_default();
            match choice {
                13 => drop(members.remove(&name)),
                _ => damage_once(&mut members[&name], dice),
            }
        }
        Value::Array(items) if !items.is_empty() => {
            let index = dice.below(items.len());
            match choice {
                14 => drop(items.remove(index)),
                13 => items.extend(vec![items[index].clone(); *dice.pick(&[1, 2, 64])]),
                _ => damage_once(&mut items[index], dice),
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(_) => {
            let number = dice.number();
            *value = if number.fract() == 0.0 && choice < 12 {
                (number as i64).into()
            } else {
                number.into()
            };
        }
        _ => *value = dice.text().into(),
    }
}

/// The document's text, now and then cut short or with something put into it.
pub fn written(document: &Value, dice: &mut Dice) -> Vec<u8> {
    let mut text = document.to_string().into_bytes();
    if dice.one_in(12) {
        let start = dice.below(text.len());
        let end = start + dice.below(text.len() - start + 1) * dice.below(2);
        text.splice(start..end, dice.bytes());
    }
    text
}

#[track_caller]
pub fn assert_valid(definition: &str, document: &Value) {
    let validator = Schemas::embedded().validator(definition).expect("it is in the spec");
    if let Err(violation) = validator.check(document) {
        panic!("not a valid {definition}, as {violation}: {document}");
    }
}
