//! An object as an adapter describes it, and the checks that make [`Facts`] of it.

use std::collections::HashSet;

use gua_protocol::{AgentExposure, AgentPolicy, WorldPosition, WorldSpace};
use serde_json::Value;

use super::WorldError;
use super::object::Facts;
use crate::wire::json_number;
use crate::{count, is_lower_case_name};

/// One game object, borrowed from the adapter for the length of a call.
///
/// The text may be `[u8]`, which is then checked to be UTF-8 only when it has changed.
#[derive(Debug)]
pub struct ObjectView<'a, Text: ?Sized = str> {
    /// Not empty, unique in the frame, and the same from frame to frame.
    pub id: &'a Text,
    /// An object of the same frame, registered before or after this one. None on a root.
    pub parent_id: Option<&'a Text>,
    /// What sort of thing it is: a lower-case letter, then those, digits, `_`, `.` and `-`.
    pub kind: &'a Text,
    /// What a person would call it.
    pub label: &'a Text,
    /// More about it. Empty if there is nothing to say.
    pub description: &'a Text,
    /// Its id in the game's own data. Empty if it has none.
    pub domain_id: &'a Text,
    /// The UI node that belongs to it. Empty if none does.
    pub related_ui_node_id: &'a Text,
    /// Which coordinates count.
    pub space: WorldSpace,
    /// In the engine's own units. All three must be finite, even in 2D.
    pub position: [f64; 3],
    /// Whether the game's rules let a player know of it.
    pub visible_to_player: bool,
    /// Whether it takes part in the game at present.
    pub active: bool,
    /// Distinct, and none empty.
    pub tags: &'a [&'a Text],
    /// With distinct keys, none empty, in any order.
    pub state: &'a [(&'a Text, StateValue<&'a Text>)],
    /// What a Player client may see of it. None means everything.
    pub policy: Option<&'a AgentPolicy>,
}

/// One value of an object's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StateValue<Text> {
    /// Known to be nothing.
    Null,
    /// A string.
    Text(Text),
    /// It must be finite.
    Number(f64),
    /// True or false.
    Bool(bool),
}

impl<'a> ObjectView<'a> {
    /// An active root at the origin of 2D space that players do not see, for use with `..` in a
    /// struct expression.
    pub fn new(id: &'a str, kind: &'a str, label: &'a str) -> Self {
        Self {
            id,
            parent_id: None,
            kind,
            label,
            description: "",
            domain_id: "",
            related_ui_node_id: "",
            space: WorldSpace::World2d,
            position: [0.0; 3],
            visible_to_player: false,
            active: true,
            tags: &[],
            state: &[],
            policy: None,
        }
    }
}

impl<Text: AsRef<[u8]> + ?Sized> ObjectView<'_, Text> {
    /// Spells out all but the position and the policy, so that two views are compared as two runs
    /// of bytes. Published facts lie in a dozen places, and comparing with them waits for each.
    #[inline]
    pub(super) fn write_sketch(&self, sketch: &mut Vec<u8>) {
        let text = |sketch: &mut Vec<u8>, text: &Text| {
            sketch.extend(count(text.as_ref().len()).to_ne_bytes());
            sketch.extend_from_slice(text.as_ref());
        };
        let is_3d = self.space == WorldSpace::World3d;
        let flags = [is_3d, self.visible_to_player, self.active, self.parent_id.is_some()];
        sketch.clear();
        sketch.extend(flags.map(u8::from));
        sketch.extend(count(self.tags.len()).to_ne_bytes());
        let Self { id, kind, label, description, domain_id, related_ui_node_id, .. } = *self;
        let texts = [id, kind, label, description, domain_id, related_ui_node_id];
        texts.iter().chain(&self.parent_id).chain(self.tags).for_each(|it| text(sketch, it));
        for &(key, value) in self.state {
            text(sketch, key);
            match value {
                StateValue::Null => sketch.push(b'0'),
                StateValue::Bool(flag) => sketch.push(if flag { b't' } else { b'f' }),
                StateValue::Number(number) => {
                    sketch.push(b'#');
                    sketch.extend(number.to_ne_bytes());
                }
                StateValue::Text(value) => {
                    sketch.push(b'"');
                    text(sketch, value);
                }
            }
        }
    }

    #[inline]
    pub(super) fn checked_position(&self) -> Result<WorldPosition, WorldError> {
        if !self.position.iter().all(|coordinate| coordinate.is_finite()) {
            return Err(self.fault("has a position that is not finite"));
        }
        // Adding zero turns -0 into 0.
        let [x, y, z] = self.position.map(|coordinate| Some(coordinate + 0.0));
        Ok(WorldPosition { x, y, z: z.filter(|_| self.space == WorldSpace::World3d) })
    }

    pub(super) fn to_facts(&self) -> Result<Facts, WorldError> {
        let own = |text: &Text| {
            let text = str::from_utf8(text.as_ref()).map(str::to_owned);
            text.map_err(|_| self.fault("has text that is not UTF-8"))
        };
        let optional = |text| Ok(Some(own(text)?).filter(|text| !text.is_empty()));
        let state_entry = |&(key, value): &(&Text, StateValue<&Text>)| {
            let value = match value {
                StateValue::Null => Value::Null,
                StateValue::Text(text) => own(text)?.into(),
                StateValue::Number(number) if number.is_finite() => json_number(number),
                StateValue::Number(_) => return Err(self.fault("has state that is not finite")),
                StateValue::Bool(flag) => flag.into(),
            };
            Ok((own(key)?, value))
        };

        let mut facts = Facts {
            id: own(self.id)?,
            parent_id: self.parent_id.map(own).transpose()?,
            kind: own(self.kind)?,
            label: Some(own(self.label)?),
            description: optional(self.description)?,
            domain_id: optional(self.domain_id)?,
            related_ui_node_id: optional(self.related_ui_node_id)?,
            space: self.space,
            visible_to_player: self.visible_to_player,
            active: self.active,
            exposure: self.policy.and_then(|it| it.exposure).unwrap_or(AgentExposure::Auto),
            tags: Some(self.tags.iter().copied().map(own).collect::<Result<_, _>>()?),
            state: self.state.iter().map(state_entry).collect::<Result<_, _>>()?,
        };
        facts.state.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
        check_names(&facts).map_err(|fault| self.fault(fault))?;
        Ok(facts)
    }

    pub(super) fn fault(&self, fault: &'static str) -> WorldError {
        WorldError::BadObject { id: String::from_utf8_lossy(self.id.as_ref()).into_owned(), fault }
    }
}

fn check_names(facts: &Facts) -> Result<(), &'static str> {
    let mut tags = HashSet::new();

    if facts.id.is_empty() || facts.parent_id.as_deref() == Some("") {
        Err("has an empty id or parent id")
    } else if !is_lower_case_name(&facts.kind) {
        Err("has a kind that is not a lower-case letter and then a-z, 0-9, '_', '.' or '-'")
    } else if facts.tags.iter().flatten().any(|tag| tag.is_empty() || !tags.insert(tag)) {
        Err("has an empty or repeated tag")
    } else if facts.state.first().is_some_and(|(key, _)| key.is_empty())
        || facts.state.windows(2).any(|pair| pair[0].0 == pair[1].0)
    {
        Err("has an empty or repeated key in its state")
    } else {
        Ok(())
    }
}
