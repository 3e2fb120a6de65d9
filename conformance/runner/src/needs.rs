//! What a case needs of an adapter, and what an adapter offers.
//!
//! Most needs are read off the case: the roles in its scene, the features whose names the scene
//! uses, and the capabilities of the commands that it sends.

use std::collections::BTreeSet;
use std::fmt;

use gua_spec::Spec;
use serde_json::Value;

use crate::json::{items, strings};
use crate::spec::choices;

/// Something that an adapter may or may not offer.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    Capability(String),
    Role(String),
    Feature(String),
}

impl Need {
    /// What a name in `requires`, `unless` or `--require` stands for.
    pub fn named(name: &str) -> Self {
        if is_choice("SceneFeature", name) {
            Self::Feature(name.into())
        } else if is_choice("Role", name) {
            Self::Role(name.into())
        } else {
            Self::Capability(name.into())
        }
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Capability(name) => write!(f, "capability {name}"),
            Self::Role(name) => write!(f, "role {name}"),
            Self::Feature(name) => write!(f, "feature {name}"),
        }
    }
}

fn is_choice(definition: &str, name: &str) -> bool {
    choices(definition).any(|choice| choice["const"] == name)
}

/// What one adapter and its fixture offer.
pub(crate) type Offer = BTreeSet<Need>;

/// Reads the offer from a `Version` and a `FixtureManifest`.
pub(crate) fn offer(version: &Value, manifest: &Value) -> Offer {
    let capabilities = strings(&version["capabilities"]).map(|it| Need::Capability(it.into()));
    let roles = strings(&manifest["roles"]).map(|it| Need::Role(it.into()));
    let features = strings(&manifest["features"]).map(|it| Need::Feature(it.into()));
    capabilities.chain(roles).chain(features).collect()
}

/// When a case applies.
#[derive(Debug, Clone, Default)]
pub(crate) struct Needs {
    present: BTreeSet<Need>,
    absent: BTreeSet<Need>,
}

impl Needs {
    pub fn new<'a>(
        written: &Value,
        scene: &Value,
        commands: impl Iterator<Item = &'a str>,
    ) -> Self {
        let named = |list: &str| strings(&written[list]).map(Need::named);
        let mut needs =
            Self { present: named("requires").collect(), absent: named("unless").collect() };
        needs.read_scene(scene);
        let known = commands.filter_map(|name| Spec::embedded().catalog.command(name));
        let capabilities = known.map(|command| Need::Capability(command.capability.clone()));
        needs.present.extend(capabilities);
        needs.present = &needs.present - &needs.absent;
        needs
    }

    fn read_scene(&mut self, part: &Value) {
        for item in items(part) {
            self.read_scene(item);
        }
        for (key, value) in part.as_object().into_iter().flatten() {
            self.note_feature(key);
            match (key.as_str(), value.as_str()) {
                ("role", Some(role)) => drop(self.present.insert(Need::Role(role.into()))),
                ("variant" | "type", Some(name)) => self.note_feature(name),
                ("listens", _) => strings(value).for_each(|name| self.note_feature(name)),
                _ => self.read_scene(value),
            }
        }
    }

    fn note_feature(&mut self, name: &str) {
        if is_choice("SceneFeature", name) {
            self.present.insert(Need::Feature(name.into()));
        }
    }

    /// Why the case does not apply to an adapter, if it does not.
    pub fn unmet(&self, offer: &Offer) -> Option<String> {
        match self.absent.intersection(offer).next() {
            Some(unwanted) => Some(format!("is for adapters without {unwanted}")),
            None => self.lacking(offer),
        }
    }

    /// What the case needs and an adapter lacks, if anything.
    pub fn lacking(&self, offer: &Offer) -> Option<String> {
        let missing: Vec<_> = self.present.difference(offer).map(Need::to_string).collect();
        (!missing.is_empty()).then(|| format!("needs {}", missing.join(", ")))
    }

    /// A name that the spec does not have. No adapter offers it, so the case would never run.
    pub fn misspelt(&self) -> Option<&str> {
        self.present.union(&self.absent).find_map(|need| match need {
            Need::Capability(name) if !is_choice("Capability", name) => Some(name.as_str()),
            _ => None,
        })
    }

    pub fn capabilities(&self) -> impl Iterator<Item = &str> {
        self.present.iter().filter_map(|need| match need {
            Need::Capability(name) => Some(name.as_str()),
            _ => None,
        })
    }

    pub fn includes(&self, need: &Need) -> bool {
        self.present.contains(need)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn offering(features: Value) -> Offer {
        let version = json!({ "capabilities": ["semantic_actions_v2"] });
        offer(&version, &json!({ "roles": ["text"], "features": features }))
    }

    #[test]
    fn a_case_needs_what_its_scene_and_commands_use() {
        let scene = json!({ "widgets": [{ "role": "text", "label": "tooltip", "children": [
            { "role": "checkbox", "variant": "switch", "alpha": 0, "listens": ["keys", "pointer"],
              "effects": [{ "type": "throw" }, { "type": "log" }] },
        ]}]});
        let needs = Needs::new(&json!({}), &scene, ["click_node", "act"].into_iter());

        assert_eq!(
            needs.unmet(&offering(json!([]))).unwrap(),
            "needs capability locators_v1, role checkbox, feature alpha, feature pointer, \
             feature switch, feature throw"
        );
    }

    #[test]
    fn unless_overrides_an_implied_need() {
        let written = json!({ "unless": ["locators_v1", "color"] });
        let needs = Needs::new(&written, &json!({}), ["act"].into_iter());

        assert_eq!(needs.unmet(&offering(json!([]))), None);
        assert_eq!(
            needs.unmet(&offering(json!(["color"]))).unwrap(),
            "is for adapters without feature color"
        );
    }
}
