//! Checks a document against one definition, and says what is wrong in a person's words.
//!
//! A message never quotes a value from the document, which may be a secret. Where a union
//! fails, only the variant that the document was meant to be is reported.

use std::fmt;
use std::sync::Arc;

use jsonschema::ValidationError;
use jsonschema::error::{TypeKind, ValidationErrorKind as Kind};
use serde_json::Value;

use crate::Location;
use crate::closest::closest;
use crate::error::join_pointer;
use crate::landmarks::Landmarks;
use crate::schemas::location_of;

const MAX_LISTED_CHOICES: usize = 20;
const MAX_SHOWN_POINTER_CHARS: usize = 120;

/// One way in which a document breaks its schema.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Violation {
    /// The JSON pointer of the offending value, or of the missing member.
    pub pointer: String,
    /// The keyword that it breaks.
    pub constraint: Location,
    /// What is expected there, such as `must be at least 1`.
    pub message: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = &self.message;
        match self.pointer.strip_prefix('/') {
            Some(field) => write!(f, "`{field:.MAX_SHOWN_POINTER_CHARS$}` {message}"),
            None => write!(f, "the value {message}"),
        }
    }
}

impl std::error::Error for Violation {}

/// Checks documents against one definition.
#[derive(Debug)]
pub struct Validator {
    compiled: jsonschema::Validator,
    landmarks: Arc<Landmarks>,
}

impl Validator {
    pub(crate) fn new(compiled: jsonschema::Validator, landmarks: Arc<Landmarks>) -> Self {
        Self { compiled, landmarks }
    }

    /// Accepts `document`, or reports the first thing that is wrong with it.
    pub fn check(&self, document: &Value) -> Result<(), Violation> {
        let first = |error| explain(&error, &self.landmarks).swap_remove(0);
        self.compiled.validate(document).map_err(first)
    }

    /// Everything that is wrong with `document`.
    pub fn violations(&self, document: &Value) -> Vec<Violation> {
        let errors = self.compiled.iter_errors(document);
        errors.flat_map(|error| explain(&error, &self.landmarks)).collect()
    }
}

/// The violations behind one error; never none.
fn explain(error: &ValidationError<'_>, landmarks: &Landmarks) -> Vec<Violation> {
    let (here, constraint) = (error.instance_path().as_str(), constraint_of(error));
    if let Some((condition, description)) = landmarks.condition(&constraint) {
        let message = format!("breaks this condition: {description}");
        return vec![Violation {
            pointer: here.to_owned(),
            constraint: condition.clone(),
            message,
        }];
    }
    let violation = |pointer: String, message: String| {
        vec![Violation { pointer, constraint: constraint.clone(), message }]
    };
    match error.kind() {
        Kind::OneOfNotValid { context } | Kind::AnyOf { context } => {
            let choice = Choice { here, tag: landmarks.tag(&constraint) };
            let open = |errors: &&Vec<ValidationError<'_>>| {
                !errors.is_empty() && !errors.iter().any(|error| choice.is_ruled_out_by(error))
            };
            match closest(here, context.iter().filter(open).map(Vec::as_slice).collect()) {
                Some(errors) => errors.iter().flat_map(|error| explain(error, landmarks)).collect(),
                None => {
                    let (pointer, message) = choice.nothing_fits(context);
                    violation(pointer, message)
                }
            }
        }
        Kind::Required { property } => {
            let name = property.as_str().unwrap_or_default();
            violation(join_pointer(here, name), "is required".into())
        }
        Kind::AdditionalProperties { unexpected } if !unexpected.is_empty() => {
            let unknown = |name| violation(join_pointer(here, name), "is not a known field".into());
            unexpected.iter().flat_map(unknown).collect()
        }
        Kind::PropertyNames { error } => vec![Violation {
            pointer: here.to_owned(),
            constraint: constraint_of(error),
            message: format!("has a key that {}", expectation(error)),
        }],
        _ => violation(here.to_owned(), expectation(error)),
    }
}

fn constraint_of(error: &ValidationError<'_>) -> Location {
    let absolute = error.absolute_keyword_location();
    location_of(absolute.map_or("", |uri| uri.as_str()))
}

/// A value that had to fit one of several branches.
struct Choice<'a> {
    here: &'a str,
    /// The field that picks the branch, if they are the variants of a union.
    tag: Option<&'a str>,
}

impl Choice<'_> {
    /// Whether `error` shows that the value is of another type, constant or variant altogether.
    fn is_ruled_out_by(&self, error: &ValidationError<'_>) -> bool {
        let path = error.instance_path().as_str();
        let is_at_tag = || self.tag.is_some_and(|tag| path == join_pointer(self.here, tag));
        match error.kind() {
            Kind::Type { .. } => path == self.here,
            Kind::Constant { .. } => path == self.here || is_at_tag(),
            Kind::Required { property } => path == self.here && property.as_str() == self.tag,
            _ => false,
        }
    }

    /// The pointer and message for a value that is ruled out of every branch.
    fn nothing_fits(&self, branches: &[Vec<ValidationError<'static>>]) -> (String, String) {
        let mut pointer = self.here;
        let mut choices = Vec::new();
        for error in branches.iter().flatten().filter(|error| self.is_ruled_out_by(error)) {
            let choice = match error.kind() {
                Kind::Type { kind } => type_names(kind),
                Kind::Constant { expected_value } => expected_value.to_string(),
                _ => {
                    return (join_pointer(self.here, self.tag.unwrap_or("")), "is required".into());
                }
            };
            pointer = error.instance_path().as_str();
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        (pointer.to_owned(), one_of(&choices))
    }
}

fn expectation(error: &ValidationError<'_>) -> String {
    match error.kind() {
        Kind::Type { kind } => format!("must be {}", type_names(kind)),
        Kind::Constant { expected_value } => format!("must be {expected_value}"),
        Kind::Enum { options } => {
            let options = options.as_array().into_iter().flatten();
            one_of(&options.map(Value::to_string).collect::<Vec<_>>())
        }
        Kind::Minimum { limit } => format!("must be at least {limit}"),
        Kind::Maximum { limit } => format!("must be at most {limit}"),
        Kind::ExclusiveMinimum { limit } => format!("must be greater than {limit}"),
        Kind::ExclusiveMaximum { limit } => format!("must be less than {limit}"),
        Kind::MinLength { limit: 1 } | Kind::MinItems { limit: 1 } => "must not be empty".into(),
        Kind::MinLength { limit } => format!("must have at least {limit} characters"),
        Kind::MaxLength { limit } => format!("must have at most {limit} characters"),
        Kind::MinItems { limit } => format!("must have at least {limit} items"),
        Kind::MaxItems { limit } => format!("must have at most {limit} items"),
        Kind::MinProperties { limit: 1 } => "must have a field".into(),
        Kind::MaxProperties { limit } => format!("must have at most {limit} fields"),
        Kind::Pattern { pattern } => format!("must match {pattern}"),
        Kind::UniqueItems => "must not repeat an item".into(),
        _ => format!("is not valid: {}", error.masked()),
    }
}

fn one_of(choices: &[String]) -> String {
    match choices {
        [] => "fits none of the allowed forms".into(),
        [only] => format!("must be {only}"),
        [rest @ .., last] if choices.len() <= MAX_LISTED_CHOICES => {
            format!("must be {} or {last}", rest.join(", "))
        }
        _ => format!("must be one of the {} known values", choices.len()),
    }
}

fn type_names(kind: &TypeKind) -> String {
    let types = match kind {
        TypeKind::Single(only) => vec![*only],
        TypeKind::Multiple(set) => set.iter().collect(),
    };
    let with_article = |name: String| match name.as_str() {
        "null" => name,
        "array" | "integer" | "object" => format!("an {name}"),
        _ => format!("a {name}"),
    };
    let names = types.iter().map(|name| with_article(name.to_string()));
    names.collect::<Vec<_>>().join(" or ")
}
