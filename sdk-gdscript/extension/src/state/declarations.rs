//! The metadata `gua_observe`, by which a node asks for values to be observed.
//!
//! It is read from World objects and from the members of the group `gua_observed`. What it says is
//! compared with what it said a frame ago, so a value keeps its registration for as long as its own
//! entry stays the same.

use std::collections::HashMap;

use godot::classes::SceneTree;
use godot::prelude::*;
use gua_host::Runtime;

use super::getter::Getter;
use super::reading::{elements, entries, text};
use super::values::Values;
use super::{Owner, meta};

const GROUP: &str = "gua_observed";
const KEY: &str = "gua_observe";

#[derive(Default)]
pub struct Declarations(HashMap<InstanceId, Vec<Registered>>);

#[derive(PartialEq)]
struct Declaration {
    owner: Owner,
    name: String,
    told: Variant,
}

struct Registered {
    declaration: Declaration,
    id: u64,
}

impl Declarations {
    /// Makes `values` what the nodes now ask for. `objects` are the members of the World's group.
    pub fn follow(
        &mut self,
        tree: &Gd<SceneTree>,
        objects: Array<Gd<Node>>,
        owner_of: impl Fn(&Gd<Node>) -> Option<Owner>,
        values: &mut Values,
        runtime: &Runtime,
        complain: &mut impl FnMut(String),
    ) {
        let (key, mut before, mut new) =
            (StringName::from(KEY), std::mem::take(&mut self.0), Vec::new());
        let mut ended = Vec::new();
        for node in objects.iter_shared().chain(tree.get_nodes_in_group(GROUP).iter_shared()) {
            let told = meta(&node, &key).filter(|_| !self.0.contains_key(&node.instance_id()));
            let Some((told, owner)) = told.and_then(|told| Some((told, owner_of(&node)?))) else {
                continue;
            };
            let Some(mut asked) = read(&told, &owner) else {
                complain(format!(
                    "{}: its metadata {KEY} is no name, array or dictionary",
                    node.get_path()
                ));
                continue;
            };
            let mut kept = before.remove(&node.instance_id()).unwrap_or_default();
            ended.extend(kept.extract_if(.., |it| !asked.contains(&it.declaration)));
            asked.retain(|it| kept.iter().all(|kept| kept.declaration != *it));
            self.0.insert(node.instance_id(), kept);
            new.extend(asked.into_iter().map(|declaration| (node.clone(), declaration)));
        }

        // First, as a new node may be taking an old one's place.
        ended.extend(before.into_values().flatten());
        ended.sort_unstable_by_key(|it| it.id);
        for Registered { id, .. } in ended {
            values.remove(runtime, id);
        }
        for (node, mut declaration) in new {
            let Declaration { owner, name, told } = &mut declaration;
            let getter = Getter::new(Some(&node), name, told);
            match getter.and_then(|getter| values.add(runtime, (owner, name), getter, None)) {
                Ok(id) => {
                    // The game may change its own dictionary in place.
                    if told.get_type() == VariantType::DICTIONARY {
                        *told = told.call("duplicate", &[true.to_variant()]);
                    }
                    self.0
                        .entry(node.instance_id())
                        .or_default()
                        .push(Registered { declaration, id });
                }
                Err(why) => {
                    complain(format!("{name:?} of {} is not observed: {why}", node.get_path()))
                }
            }
        }
    }
}

/// A property's path, an array of those, or a dictionary from names to getters.
fn read(told: &Variant, owner: &Owner) -> Option<Vec<Declaration>> {
    let by_name = entries(told).unwrap_or_else(|| {
        let paths = elements(told).unwrap_or_else(|| vec![told.clone()]);
        paths.into_iter().map(|path| (path.clone(), path)).collect()
    });
    let declaration =
        |(name, told)| Some(Declaration { owner: owner.clone(), name: text(&name)?, told });
    by_name.into_iter().map(declaration).collect()
}
