//! The metadata `gua_observe`, by which a node asks for values to be observed.
//!
//! It is read from World objects and from the members of the group `gua_observed`. What it says is
//! compared with what it said a frame ago, so a value keeps its registration for as long as its own
//! entry stays the same.

use std::mem::{replace, take};

use godot::classes::SceneTree;
use godot::prelude::*;
use gua_host::Runtime;
use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use super::Owner;
use super::copies::Copies;
use super::getter::Getter;
use super::reading::{elements, entries, frozen, text};
use super::values::Values;

const GROUP: &str = "gua_observed";
const KEY: &str = "gua_observe";

pub struct Declarations {
    key: StringName,
    by_node: HashMap<InstanceId, Declared>,
    unsettled: Vec<Unsettled>,
    /// The ids of the values that are no longer asked for.
    ended: Vec<u64>,
}

/// The values of one node.
struct Declared {
    owner: Owner<'static>,
    /// It has asked in this frame, in a form that can be read. If not, its values end.
    is_heard: bool,
    /// The whole metadata, if all that it asks for is registered.
    settled: Option<Variant>,
    by_name: HashMap<String, Registered>,
}

struct Registered {
    told: Variant,
    id: u64,
}

/// A node whose metadata may ask for something new.
struct Unsettled {
    node: Gd<Node>,
    told: Variant,
    unregistered: Vec<(String, Variant)>,
}

impl Declarations {
    /// The nodes that may ask for values, beside World objects.
    pub fn askers(tree: &Gd<SceneTree>) -> Array<Gd<Node>> {
        tree.get_nodes_in_group(GROUP)
    }

    /// Notes what a node asks for in this frame.
    pub fn hear<'a>(
        &mut self,
        node: &Gd<Node>,
        owner: impl FnOnce() -> Option<Owner<'a>>,
        complain: &impl Fn(String),
    ) {
        let known = self.by_node.entry(node.instance_id_unchecked());
        if matches!(&known, Entry::Occupied(it) if it.get().is_heard) || !node.has_meta(&self.key) {
            return;
        }
        let (told, Some(owner)) = (node.get_meta(&self.key), owner()) else { return };
        let declared = known.or_insert_with(|| Declared::by(&owner));
        if declared.owner != owner {
            self.ended.extend(replace(declared, Declared::by(&owner)).ids());
        }
        if declared.settled.as_ref() != Some(&told) {
            let Some(asked) = read(&told) else {
                let path = node.get_path();
                return complain(format!(
                    "{path}: its metadata {KEY} is no name, array or dictionary"
                ));
            };
            let unregistered = declared.keep_only(asked, &mut self.ended);
            self.unsettled.push(Unsettled { node: node.clone(), told, unregistered });
        }
        declared.is_heard = true;
    }

    /// Makes `values` what the nodes have asked for, and ends the frame.
    pub fn apply(&mut self, values: &mut Values, runtime: &Runtime, complain: &impl Fn(String)) {
        // First, as a new node may be taking an old one's place.
        let silent = self.by_node.extract_if(|_, declared| !declared.is_heard);
        self.ended.extend(silent.flat_map(|(_, declared)| declared.ids()));
        self.by_node.values_mut().for_each(|declared| declared.is_heard = false);
        self.ended.sort_unstable();
        for id in self.ended.drain(..) {
            values.remove(runtime, id);
        }
        if !self.unsettled.is_empty() {
            values.prune(runtime);
        }
        let mut copies = Copies::default();
        for Unsettled { node, told, unregistered } in self.unsettled.drain(..) {
            if let Some(declared) = self.by_node.get_mut(&node.instance_id_unchecked()) {
                let is_whole = declared.register(&node, unregistered, values, runtime, complain);
                declared.settled = is_whole.then(|| copies.of(&self.key, &told));
            }
        }
    }
}

impl Default for Declarations {
    fn default() -> Self {
        let (by_node, unsettled, ended) = Default::default();
        Self { key: KEY.into(), by_node, unsettled, ended }
    }
}

impl Declared {
    fn by(Owner { source, id }: &Owner) -> Self {
        let owner = Owner { source: *source, id: id.to_string().into() };
        Self { owner, is_heard: false, settled: None, by_name: HashMap::new() }
    }

    fn ids(self) -> impl Iterator<Item = u64> {
        self.by_name.into_values().map(|registered| registered.id)
    }

    /// Returns the rest of what is asked.
    fn keep_only(
        &mut self,
        mut asked: Vec<(String, Variant)>,
        ended: &mut Vec<u64>,
    ) -> Vec<(String, Variant)> {
        let mut before = take(&mut self.by_name);
        asked.retain(|(name, told)| {
            if before.get(name).is_some_and(|known| known.told == *told) {
                self.by_name.extend(before.remove_entry(name));
            }
            !self.by_name.contains_key(name)
        });
        ended.extend(before.into_values().map(|registered| registered.id));
        asked
    }

    /// Returns whether all could be.
    fn register(
        &mut self,
        node: &Gd<Node>,
        unregistered: Vec<(String, Variant)>,
        values: &mut Values,
        runtime: &Runtime,
        complain: &impl Fn(String),
    ) -> bool {
        let mut is_whole = true;
        for (name, told) in unregistered {
            let getter = Getter::new(Some(node), &name, &told);
            match getter.and_then(|it| values.add(runtime, (&self.owner, &name), it, Some(node))) {
                Ok(id) => _ = self.by_name.insert(name, Registered { told: frozen(&told), id }),
                Err(why) => {
                    complain(format!("{name:?} of {} is not observed: {why}", node.get_path()));
                    is_whole = false;
                }
            }
        }
        is_whole
    }
}

/// A property's path, an array of those, or a dictionary from names to getters.
fn read(told: &Variant) -> Option<Vec<(String, Variant)>> {
    let by_name = entries(told).unwrap_or_else(|| {
        let paths = elements(told).unwrap_or_else(|| vec![told.clone()]);
        paths.into_iter().map(|path| (path.clone(), path)).collect()
    });
    by_name.into_iter().map(|(name, told)| Some((text(&name)?, told))).collect()
}
