//! Ids that are the same from run to run: the game's `gua_id`, or else the node's path.
//!
//! Godot names an unnamed node after a count of all the nodes so far, such as `@Button@312`. In a
//! path that becomes `Button@0`: the lowest number that no sibling of its class holds, which it
//! then keeps for as long as it stays.
//!
//! In the Player profile a private node takes no number and no id that another could have had.

use std::hash::Hash;

use godot::prelude::*;
use hashbrown::{HashMap, HashSet};

use super::Mirror;
use super::entry::Entry;
use crate::widgets::owned;

const ROOT: &str = "root";

/// The numbers of automatically named nodes. They outlive a mirror, so that a client may come and
/// go.
pub type Ordinals = Numbering<InstanceId, (Option<InstanceId>, String, bool)>;

/// Numbers the members of groups from 0.
pub struct Numbering<Member, Group>(HashMap<Member, (Group, u32)>);

impl<Member, Group> Default for Numbering<Member, Group> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Member: Copy + Eq + Hash, Group: Clone + Eq + Hash> Numbering<Member, Group> {
    /// Forgets all who are not among `members`, and numbers the newcomers in order.
    fn update(&mut self, members: Vec<(Member, Group)>) {
        let mut old = std::mem::take(&mut self.0);
        let mut newcomers = Vec::new();
        for (member, group) in members {
            match old.remove(&member).filter(|(former, _)| *former == group) {
                Some(kept) => drop(self.0.insert(member, kept)),
                None => newcomers.push((member, group)),
            }
        }
        let held: HashSet<_> = self.0.values().cloned().collect();
        let mut next = HashMap::new();
        for (member, group) in newcomers {
            let number = next.entry(group.clone()).or_insert(0);
            while held.contains(&(group.clone(), *number)) {
                *number += 1;
            }
            self.0.insert(member, (group, *number));
            *number += 1;
        }
    }

    fn number(&self, member: Member) -> Option<u32> {
        self.0.get(&member).map(|&(_, number)| number)
    }
}

/// The class in a name that Godot made up.
fn automatic(name: &str) -> Option<&str> {
    name.strip_prefix('@')?.rsplit_once('@').map(|(class, _)| class)
}

/// The ids that a frame has handed out.
#[derive(Default)]
struct Taken(HashSet<String>);

impl Taken {
    /// The first to ask for an id gets it. One that could be a part's, such as `list$item:0`,
    /// nobody gets.
    fn claim(&mut self, wanted: &str) -> Option<String> {
        let like_a_part = wanted.rsplit_once('$').is_some_and(|(_, end)| end.contains(':'));
        (!wanted.is_empty() && !like_a_part && self.0.insert(wanted.to_owned()))
            .then(|| wanted.to_owned())
    }

    fn claim_path(&mut self, path: &str) -> String {
        let mut id = path.to_owned();
        while !self.0.insert(id.clone()) {
            id.push('~');
        }
        id
    }
}

impl Mirror {
    pub(super) fn name_entries(&mut self, ordinals: &mut Ordinals) {
        // A hook of the game's may have freed a node since the survey.
        let freed = self.entries.iter_mut().filter(|entry| !entry.node.is_instance_valid());
        freed.for_each(|entry| entry.widget = None);
        let name = |node: &Gd<Node>| {
            if node.is_instance_valid() { owned(&(&node.get_name()).into()) } else { String::new() }
        };
        let names: Vec<_> = self.entries.iter().map(|entry| name(&entry.node)).collect();
        let instance = |index: usize| self.entries[index].node.instance_id_unchecked();
        let is_player = self.meta_names.policies.is_player;
        let is_apart = |entry: &Entry| is_player && entry.exposure.is_private;
        let unnamed = names.iter().enumerate().filter_map(|(index, name)| {
            let entry = &self.entries[index];
            let group = (entry.parent.map(instance), automatic(name)?.to_owned(), is_apart(entry));
            Some((instance(index), group))
        });
        ordinals.update(unnamed.collect());

        let mut taken = Taken(HashSet::with_capacity(names.len()));
        let mut given = vec![None; names.len()];
        for apart in [false, true] {
            for (entry, given) in self.entries.iter().zip(&mut given) {
                if entry.widget.is_some() && is_apart(entry) == apart {
                    *given = entry.marks.id.as_ref().and_then(|id| taken.claim(id));
                }
            }
        }
        let top = self.scope.and_then(|scope| self.index.get(&scope).copied()).unwrap_or(0);
        let mut paths: Vec<String> = Vec::with_capacity(names.len());
        for (index, ((entry, name), given)) in
            self.entries.iter_mut().zip(&names).zip(given).enumerate()
        {
            automatic(name).unwrap_or(name).clone_into(&mut entry.name);
            let step = match ordinals.number(entry.node.instance_id_unchecked()) {
                Some(number) if is_apart(entry) => format!("{}@private{number}", entry.name),
                Some(number) => format!("{}@{number}", entry.name),
                None => name.clone(),
            };
            paths.push(match entry.parent {
                _ if index == top => ROOT.to_owned(),
                Some(parent) if parent != top => [&paths[parent], "/", &step].concat(),
                _ => step,
            });
            if entry.widget.is_some() {
                let refused =
                    entry.marks.id.as_ref().filter(|id| !id.is_empty() && given.is_none());
                let id = given.unwrap_or_else(|| taken.claim_path(&paths[index]));
                if let Some(wanted) = refused.filter(|_| id != entry.id) {
                    godot_warn!(
                        "The gua_id \"{wanted}\" is reserved or taken, so \"{id}\" keeps its path as id."
                    );
                }
                entry.id = id;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(numbering: &mut Numbering<char, u8>, members: &[(char, u8)]) -> Vec<u32> {
        numbering.update(members.to_vec());
        members.iter().map(|&(member, _)| numbering.number(member).unwrap()).collect()
    }

    #[test]
    fn a_number_stays_when_siblings_come_and_go() {
        let mut numbering = Numbering::default();
        assert_eq!(numbers(&mut numbering, &[('a', 0), ('b', 0), ('c', 0)]), [0, 1, 2]);
        assert_eq!(numbers(&mut numbering, &[('b', 0), ('c', 0)]), [1, 2]);
        assert_eq!(
            numbers(&mut numbering, &[('d', 0), ('e', 0), ('c', 0), ('b', 0)]),
            [0, 3, 2, 1]
        );
    }

    #[test]
    fn a_node_that_changes_parent_is_numbered_among_its_new_siblings() {
        let mut numbering = Numbering::default();
        assert_eq!(numbers(&mut numbering, &[('a', 0), ('b', 1)]), [0, 0]);
        assert_eq!(numbers(&mut numbering, &[('a', 1), ('b', 1)]), [1, 0]);
    }

    #[test]
    fn only_names_that_godot_made_up_lose_their_count() {
        assert_eq!(["@Button@312", "Button2", "@odd"].map(automatic), [Some("Button"), None, None]);
    }

    #[test]
    fn no_two_nodes_get_one_id() {
        let mut taken = Taken::default();
        assert_eq!(taken.claim("Menu/Start").as_deref(), Some("Menu/Start"));
        assert_eq!(
            [taken.claim("Menu/Start"), taken.claim(""), taken.claim("list$item:0")],
            [None, None, None]
        );
        assert_eq!(taken.claim_path("Menu/Start"), "Menu/Start~");
    }
}
