//! Which branch of a union a value was meant to be, when it fits none.
//!
//! The number of faults is a poor guide: the right branch may find one in each of a thousand items,
//! where a wrong one only misses a few fields. So branches are judged by the value's surface.

use std::collections::HashSet;

use jsonschema::ValidationError;
use jsonschema::error::ValidationErrorKind as Kind;

use crate::error::join_pointer;

/// The value's members and theirs, as a wrapper holds its document's tag one level down.
const SURFACE_LEVELS: usize = 2;

type Errors<'a> = &'a [ValidationError<'static>];

/// The errors of the closest of the `branches` that refused the value at `here`.
pub(crate) fn closest<'a>(here: &str, branches: Vec<Errors<'a>>) -> Option<Errors<'a>> {
    let surfaces: Vec<_> = branches.iter().map(|errors| Surface::new(here, errors)).collect();
    // A member that has the wrong constant for one branch, and suits another, acts as a tag.
    let constants = surfaces.iter().flat_map(|surface| &surface.wrong_constants);
    let tags: HashSet<_> =
        constants.filter(|tag| surfaces.iter().any(|surface| !surface.blames(tag))).collect();
    let distance = |(errors, surface): &(Errors, &Surface)| {
        let wrong_tags = tags.iter().filter(|tag| surface.blames(tag)).count();
        (wrong_tags, surface.blamed_at(1), surface.blamed_at(2), errors.len())
    };
    branches.into_iter().zip(&surfaces).min_by_key(distance).map(|(errors, _)| errors)
}

/// What one branch finds wrong near the top of the value, as pointers from the value.
#[derive(Default)]
struct Surface {
    blamed: HashSet<String>,
    wrong_constants: Vec<String>,
}

impl Surface {
    fn new(here: &str, errors: Errors) -> Self {
        let mut surface = Self::default();
        for error in errors {
            let at = error.instance_path().as_str().strip_prefix(here).unwrap_or_default();
            let blamed = match error.kind() {
                Kind::Required { property } => {
                    vec![join_pointer(at, property.as_str().unwrap_or_default())]
                }
                Kind::AdditionalProperties { unexpected } => {
                    unexpected.iter().map(|name| join_pointer(at, name)).collect()
                }
                _ => vec![at.to_owned()],
            };
            for pointer in blamed.into_iter().filter(|it| level(it) <= SURFACE_LEVELS) {
                if matches!(error.kind(), Kind::Constant { .. }) {
                    surface.wrong_constants.push(pointer.clone());
                }
                surface.blamed.insert(pointer);
            }
        }
        surface
    }

    /// Whether it finds fault with this member, or with the member that holds it.
    fn blames(&self, pointer: &str) -> bool {
        let holder = pointer.rsplit_once('/').map_or("", |(holder, _)| holder);
        self.blamed.contains(pointer) || (!holder.is_empty() && self.blamed.contains(holder))
    }

    fn blamed_at(&self, wanted: usize) -> usize {
        self.blamed.iter().filter(|pointer| level(pointer) == wanted).count()
    }
}

fn level(pointer: &str) -> usize {
    pointer.matches('/').count()
}
