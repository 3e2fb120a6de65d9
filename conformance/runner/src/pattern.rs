//! The little language of cases: patterns that match JSON, and the values that they save.
//!
//! An object matches if the keys that it names do. A key that starts with `$` is an operator, and
//! a string such as `$tree/revision` is a saved value followed by a JSON pointer into it.

use regex::Regex;
use serde_json::{Map, Value, json};

use crate::failure::{Checked, failure};
use crate::json::escaped;

/// How far `$near` may be off: engines round to whole pixels.
const NEAR: f64 = 1.0;
/// How far `$about` may be off: physics engines search for a contact, and stop when it is close.
const ABOUT: f64 = 0.01;

/// The values that a case has saved, and those that the runner gives it, oldest first.
#[derive(Debug, Clone, Default)]
pub(crate) struct Variables(Vec<(String, Value)>);

/// Where a value parts from its pattern; `None` if it matches.
type Difference = Option<String>;

impl Variables {
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        self.0.push((name.to_owned(), value.into()));
    }

    /// `template` with its saved values, sums, repeats and joins worked out.
    pub fn fill(&self, template: &Value) -> Checked<Value> {
        match template {
            Value::String(text) => match variable_name(text) {
                Some(path) => self.look_up(path),
                None => Ok(template.clone()),
            },
            Value::Array(items) => items.iter().map(|item| self.fill(item)).collect(),
            Value::Object(members) => match expression(members) {
                Some((operator, operands)) => evaluate(operator, &self.fill(operands)?),
                None => members
                    .iter()
                    .map(|(key, value)| Ok((key.clone(), self.fill(value)?)))
                    .collect(),
            },
            _ => Ok(template.clone()),
        }
    }

    /// [`fill`](Self::fill), for a whole number.
    pub fn count(&self, template: &Value) -> Checked<u64> {
        let count = self.fill(template)?.as_u64();
        count.ok_or_else(|| failure(format!("the case needs a whole number for {template}")))
    }

    /// [`fill`](Self::fill), for text. Any other value gives its JSON.
    pub fn text(&self, template: &Value) -> Checked<String> {
        Ok(plain(&self.fill(template)?))
    }

    fn look_up(&self, path: &str) -> Checked<Value> {
        let (name, pointer) = path.split_at(path.find('/').unwrap_or(path.len()));
        let latest = self.0.iter().rfind(|(saved, _)| saved == name);
        let value = latest.and_then(|(_, value)| value.pointer(pointer));
        let missing = || failure(format!("nothing was saved as `${path}`"));
        value.cloned().ok_or_else(missing)
    }

    /// Fails unless `actual` matches. `what` names it in the message.
    pub fn expect(&mut self, what: &str, pattern: &Value, actual: &Value) -> Checked {
        let Some(difference) = self.difference(pattern, Some(actual), "")? else {
            return Ok(());
        };
        let expected = self.fill(pattern).unwrap_or_else(|_| pattern.clone());
        let mismatch = failure(format!("{what}{difference}"));
        Err(mismatch.expected(&expected).received(actual))
    }

    pub fn matches(&mut self, pattern: &Value, actual: &Value) -> Checked<bool> {
        Ok(self.difference(pattern, Some(actual), "")?.is_none())
    }

    /// What does not match saves nothing, or a search would keep a part of its last candidate.
    fn difference(
        &mut self,
        pattern: &Value,
        actual: Option<&Value>,
        at: &str,
    ) -> Checked<Difference> {
        let saved_before = self.0.len();
        Ok(self.walk(pattern, actual, at)?.inspect(|_| self.0.truncate(saved_before)))
    }

    fn walk(&mut self, pattern: &Value, actual: Option<&Value>, at: &str) -> Checked<Difference> {
        let differs = |wanted: String| Ok(Some(describe(at, actual, &wanted)));
        match (pattern, actual) {
            (Value::Object(members), _) if expression(members).is_none() => {
                for (key, inner) in members {
                    let difference = if key.starts_with('$') {
                        self.operator(key, inner, actual, at)?
                    } else if let Some(Value::Object(object)) = actual {
                        self.difference(inner, object.get(key), &format!("{at}/{key}"))?
                    } else {
                        return differs("an object".into());
                    };
                    if difference.is_some() {
                        return Ok(difference);
                    }
                }
                if members.is_empty() && !actual.is_some_and(Value::is_object) {
                    return differs("an object".into());
                }
                Ok(None)
            }
            (Value::Array(patterns), Some(Value::Array(items)))
                if patterns.len() == items.len() =>
            {
                self.first_difference(patterns.iter().zip(items), at)
            }
            (Value::Array(_), _) => differs(brief(pattern)),
            _ => match self.fill(pattern)? {
                wanted if actual.is_some_and(|actual| equal(&wanted, actual)) => Ok(None),
                wanted => differs(brief(&wanted)),
            },
        }
    }

    fn first_difference<'a>(
        &mut self,
        pairs: impl Iterator<Item = (&'a Value, &'a Value)>,
        at: &str,
    ) -> Checked<Difference> {
        for (index, (pattern, item)) in pairs.enumerate() {
            let difference = self.difference(pattern, Some(item), &format!("{at}/{index}"))?;
            if difference.is_some() {
                return Ok(difference);
            }
        }
        Ok(None)
    }

    fn operator(
        &mut self,
        name: &str,
        operand: &Value,
        actual: Option<&Value>,
        at: &str,
    ) -> Checked<Difference> {
        let holds = match (name, actual) {
            ("$absent", _) => flag(name, operand)? == actual.is_none(),
            ("$not", _) => self.difference(operand, actual, at)?.is_some(),
            ("$anyOf" | "$allOf", _) => {
                let options = operand.as_array().ok_or_else(|| misuse(name))?;
                let differences = options.iter().map(|o| self.difference(o, actual, at));
                let differences: Vec<_> = differences.collect::<Checked<_>>()?;
                if name == "$allOf" {
                    return Ok(differences.into_iter().flatten().next());
                }
                differences.contains(&None)
            }
            ("$every", Some(Value::Array(items))) => {
                return self.first_difference(items.iter().map(|item| (operand, item)), at);
            }
            ("$some", Some(Value::Array(items))) => {
                let matches = items.iter().map(|item| self.matches(operand, item));
                matches.collect::<Checked<Vec<_>>>()?.contains(&true)
            }
            ("$length", Some(Value::Array(items))) => self.matches(operand, &items.len().into())?,
            ("$json", Some(Value::String(text))) => match serde_json::from_str(text) {
                Ok(inner) => return self.difference(operand, Some(&inner), at),
                Err(_) => false,
            },
            ("$save", Some(actual)) => {
                self.set(operand.as_str().ok_or_else(|| misuse(name))?, actual.clone());
                true
            }
            ("$every" | "$some" | "$length" | "$json" | "$save", _) => false,
            _ => compare(name, &self.fill(operand)?, actual)?,
        };
        let operand = self.fill(operand).unwrap_or_else(|_| operand.clone());
        Ok((!holds).then(|| describe(at, actual, &brief(&json!({ name: operand })))))
    }
}

/// The operators that compare with a value, rather than with a further pattern.
fn compare(name: &str, operand: &Value, actual: Option<&Value>) -> Checked<bool> {
    let number = |holds: fn(f64, f64) -> bool| {
        let limit = operand.as_f64().ok_or_else(|| misuse(name))?;
        let actual = actual.and_then(Value::as_f64);
        Ok(actual.is_some_and(|actual| holds(actual, limit)))
    };
    let text = actual.and_then(Value::as_str);
    let wanted = plain(operand);
    match name {
        "$gt" => number(|actual, limit| actual > limit),
        "$gte" => number(|actual, limit| actual >= limit),
        "$lt" => number(|actual, limit| actual < limit),
        "$lte" => number(|actual, limit| actual <= limit),
        "$near" => number(|actual, target| (actual - target).abs() <= NEAR),
        "$about" => match operand.as_array() {
            Some(parts) if !(2..=3).contains(&parts.len()) => Err(misuse(name)),
            Some(parts) => {
                parts.iter().zip(["x", "y", "z"]).try_fold(true, |holds, (part, axis)| {
                    Ok(compare(name, part, actual.and_then(|vector| vector.get(axis)))? && holds)
                })
            }
            None => number(|actual, target| (actual - target).abs() <= ABOUT),
        },
        "$integer" => Ok(flag(name, operand)? == actual.is_some_and(|n| n.is_u64() || n.is_i64())),
        "$is" => Ok(actual.is_some_and(|actual| equal(operand, actual))),
        "$contains" => Ok(text.is_some_and(|text| text.contains(&wanted))),
        "$startsWith" => Ok(text.is_some_and(|text| text.starts_with(&wanted))),
        "$mentions" => Ok(actual
            .map(Value::to_string)
            .is_some_and(|json| json.contains(&wanted) || json.contains(&escaped(&wanted)))),
        "$regex" => {
            let regex = Regex::new(&wanted).map_err(|_| misuse(name))?;
            Ok(text.is_some_and(|text| regex.is_match(text)))
        }
        _ => Err(failure(format!("the case uses an unknown operator, `{name}`"))),
    }
}

fn flag(operator: &str, operand: &Value) -> Checked<bool> {
    operand.as_bool().ok_or_else(|| misuse(operator))
}

fn expression(members: &Map<String, Value>) -> Option<(&str, &Value)> {
    let (key, operands) = members.iter().next().filter(|_| members.len() == 1)?;
    matches!(key.as_str(), "$sum" | "$difference" | "$repeat" | "$join").then_some((key, operands))
}

fn evaluate(operator: &str, operands: &Value) -> Checked<Value> {
    let operands = operands.as_array().ok_or_else(|| misuse(operator))?;
    let value = match (operator, operands.as_slice()) {
        ("$repeat", [Value::String(text), times]) => {
            let times = times.as_u64().and_then(|times| usize::try_from(times).ok());
            times.map(|times| text.repeat(times).into())
        }
        ("$join", _) => Some(operands.iter().map(plain).collect::<String>().into()),
        ("$sum", _) => {
            let whole = operands.iter().try_fold(0_i64, |sum, it| sum.checked_add(it.as_i64()?));
            let fractional: Option<f64> = operands.iter().map(Value::as_f64).sum();
            whole.map(Value::from).or(fractional.map(Value::from))
        }
        ("$difference", [left, right]) => {
            let whole = left.as_i64().and_then(|left| left.checked_sub(right.as_i64()?));
            let fractional = left.as_f64().zip(right.as_f64()).map(|(left, right)| left - right);
            whole.map(Value::from).or(fractional.map(Value::from))
        }
        _ => None,
    };
    value.ok_or_else(|| misuse(operator))
}

fn variable_name(text: &str) -> Option<&str> {
    let name = text.strip_prefix('$')?;
    name.starts_with(char::is_alphabetic).then_some(name)
}

/// Equality in which `8` and `8.000` are the same number.
pub(crate) fn equal(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Number(left), Value::Number(right)) => left.as_f64() == right.as_f64(),
        (Value::Array(left), Value::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(l, r)| equal(l, r))
        }
        (Value::Object(left), Value::Object(right)) => {
            let in_right = |(key, value)| right.get::<String>(key).is_some_and(|r| equal(value, r));
            left.len() == right.len() && left.iter().all(in_right)
        }
        _ => left == right,
    }
}

fn plain(value: &Value) -> String {
    let text = value.as_str();
    text.map_or_else(|| value.to_string(), str::to_owned)
}

fn brief(value: &Value) -> String {
    crate::excerpt::shorten(&value.to_string(), 120)
}

fn describe(at: &str, actual: Option<&Value>, wanted: &str) -> String {
    let place = at.strip_prefix('/').map(|member| format!(": `{member}`"));
    let actual = actual.map_or("absent".into(), brief);
    format!("{} is {actual}, not {wanted}", place.unwrap_or_default())
}

fn misuse(operator: &str) -> Box<crate::Failure> {
    failure(format!("the case gives `{operator}` a wrong operand"))
}

#[cfg(test)]
mod tests;
