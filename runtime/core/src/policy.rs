//! Agent policies: what the game lets a Player see of one node or object.
//!
//! This module checks a policy and applies one rule to one field. Which fields there are is for the
//! UI tree and the World tree to say.

use std::collections::BTreeMap;
use std::sync::Arc;

use gua_protocol::{AgentExposure, AgentPolicy, FieldRule, RuleMode};
use serde_json::Value;

use crate::LARGEST_EXACT_INTEGER;

/// What a field holds, and so which rules it takes.
#[derive(Clone, Copy)]
pub(crate) enum FieldKind {
    Text,
    Flag,
    Number {
        min: f64,
    },
    Integer {
        min: i64,
    },
    /// A string, a number, a bool or null.
    Scalar,
    List,
}

impl FieldKind {
    pub const ANY_NUMBER: Self = Self::Number { min: f64::MIN };

    fn takes(self, rule: &Rule) -> bool {
        match (rule, self) {
            (Rule::Keep | Rule::Omit | Rule::Redact, _) => true,
            (Rule::Quantize(_), kind) => !matches!(kind, Self::Text | Self::List),
            (Rule::Replace(value), Self::Scalar) => !value.is_array() && !value.is_object(),
            (Rule::Replace(_), Self::List) => false,
            (Rule::Replace(value), Self::Text) => value.is_string(),
            (Rule::Replace(value), Self::Flag) => value.is_boolean(),
            (Rule::Replace(value), Self::Number { min }) => {
                value.as_f64().is_some_and(|it| it >= min)
            }
            (Rule::Replace(value), Self::Integer { min }) => value.as_f64().is_some_and(|it| {
                it.fract() == 0.0 && (min as f64..=LARGEST_EXACT_INTEGER as f64).contains(&it)
            }),
        }
    }
}

/// A checked policy.
#[derive(Debug, PartialEq)]
pub(crate) struct Policy {
    /// As the game gave it, to tell whether it has changed.
    pub source: AgentPolicy,
    rules: BTreeMap<String, Rule>,
}

impl Policy {
    /// `kind_of` knows the paths. A fault is worded to follow the id of what has the policy.
    pub fn new(
        source: &AgentPolicy,
        kind_of: impl Fn(&str) -> Option<FieldKind>,
    ) -> Result<Self, &'static str> {
        let mut rules = BTreeMap::new();
        for field in &source.field_rules {
            let kind = kind_of(&field.path).ok_or("has a field rule for an unknown path")?;
            let rule = Rule::new(field).filter(|rule| kind.takes(rule));
            rules.insert(
                field.path.clone(),
                rule.ok_or("has a field rule that does not suit its field")?,
            );
        }
        Ok(Self { source: source.clone(), rules })
    }

    pub fn is_private(&self) -> bool {
        self.source.exposure == Some(AgentExposure::Private)
    }

    /// The last rule for the path.
    pub fn rule(&self, path: &str) -> &Rule {
        self.rules.get(path).unwrap_or(&Rule::Keep)
    }

    /// The rules whose paths start with `prefix`, each after the rest of its path.
    pub fn rules_under(&self, prefix: &str) -> impl Iterator<Item = (&str, &Rule)> {
        self.rules.iter().filter_map(move |(path, rule)| Some((path.strip_prefix(prefix)?, rule)))
    }
}

/// What becomes of one field. Each method takes the field as known or unknown, and returns None if
/// a Player is not to get it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Rule {
    #[default]
    Keep,
    Omit,
    Redact,
    Replace(Value),
    Quantize(f64),
}

impl Rule {
    fn new(rule: &FieldRule) -> Option<Self> {
        Some(match rule.mode {
            RuleMode::Keep => Self::Keep,
            RuleMode::Omit => Self::Omit,
            RuleMode::Redact => Self::Redact,
            RuleMode::Replace => Self::Replace(rule.replacement.clone().unwrap_or_default()),
            RuleMode::Quantize => {
                Self::Quantize(rule.quantum.filter(|it| it.is_finite() && *it > 0.0)?)
            }
        })
    }

    pub fn text(&self, text: Option<&Arc<str>>, redacted: &str) -> Option<Arc<str>> {
        match self {
            Self::Keep | Self::Quantize(_) => text.cloned(),
            Self::Omit => None,
            Self::Redact => Some(redacted.into()),
            Self::Replace(value) => value.as_str().map(Arc::from),
        }
    }

    pub fn flag(&self, flag: Option<bool>) -> Option<bool> {
        match self {
            Self::Keep | Self::Quantize(_) => flag,
            Self::Omit => None,
            Self::Redact => flag.and(Some(false)),
            Self::Replace(value) => value.as_bool(),
        }
    }

    pub fn number(&self, number: Option<f64>) -> Option<f64> {
        match self {
            Self::Keep => number,
            Self::Omit => None,
            Self::Redact => number.and(Some(0.0)),
            Self::Replace(value) => value.as_f64(),
            // A quantum so small that this overflows hides nothing anyway.
            Self::Quantize(quantum) => number.map(|exact| {
                Some((exact / quantum).floor() * quantum + 0.0)
                    .filter(|it| it.is_finite())
                    .unwrap_or(exact)
            }),
        }
    }

    /// The value of a request or an event, which is text whatever the field that it is for.
    pub fn reported(&self, value: &str) -> String {
        match self {
            Self::Keep => value.to_owned(),
            Self::Omit | Self::Redact => String::new(),
            Self::Replace(Value::String(text)) => text.clone(),
            Self::Replace(other) => other.to_string(),
            Self::Quantize(_) => {
                self.number(value.parse().ok()).map(|it| it.to_string()).unwrap_or_default()
            }
        }
    }
}
