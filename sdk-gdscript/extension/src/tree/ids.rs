//! Ids that are the same from run to run: the game's `gua_id`, or else the node's path.
//!
//! Godot names an unnamed node after a count of all the nodes so far, such as `@Button@312`. In a
//! path that becomes `Button@0`: the lowest number that no sibling of its class holds, which it
//! then keeps for as long as it stays.
//!
//! In the Player profile a private node takes no number and no id that another could have had.

use std::borrow::Cow;
use std::hash::Hash;
use std::ops::Range;
use std::rc::Rc;

use godot::prelude::*;
use hashbrown::{HashMap, HashSet};

use super::Mirror;
use super::entry::Entry;
use crate::widgets::owned;

const ROOT: &str = "root";

/// The numbers of automatically named nodes. They outlive a mirror, so that a client may come and
/// go.
pub type Ordinals = Numbering<InstanceId, (Option<InstanceId>, Rc<str>, bool)>;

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

/// A node's name, or its class if Godot made the name up.
pub struct Naming {
    name: Rc<str>,
    is_automatic: bool,
}

impl Naming {
    fn of(node: &Gd<Node>) -> Self {
        let name = owned(&(&node.get_name()).into());
        let class = automatic(&name);
        Self { name: class.unwrap_or(&name).into(), is_automatic: class.is_some() }
    }
}

impl Entry {
    /// Its label, if nothing better names it.
    pub(super) fn name(&self) -> &str {
        self.naming.as_ref().map_or("", |naming| &naming.name)
    }
}

/// The ids that a frame has handed out.
#[derive(Default)]
struct Taken<'a>(HashSet<Cow<'a, str>>);

impl<'a> Taken<'a> {
    /// The first to ask for an id gets it. One that could be a part's, such as `list$item:0`,
    /// nobody gets.
    fn claim(&mut self, wanted: &str) -> Option<String> {
        let like_a_part = wanted.rsplit_once('$').is_some_and(|(_, end)| end.contains(':'));
        (!wanted.is_empty() && !like_a_part && self.0.insert(wanted.to_owned().into()))
            .then(|| wanted.to_owned())
    }

    fn claim_path(&mut self, path: &'a str) -> Cow<'a, str> {
        let mut id = Cow::Borrowed(path);
        while !self.0.insert(id.clone()) {
            id.to_mut().push('~');
        }
        id
    }
}

impl Mirror {
    pub(super) fn name_entries(&mut self, ordinals: &mut Ordinals) {
        for entry in self.entries.iter_mut().filter(|entry| entry.naming.is_none()) {
            // A hook of the game's may have freed a node since the survey.
            if entry.node.is_instance_valid() {
                entry.naming = Some(Naming::of(&entry.node));
            } else {
                entry.widget = None;
            }
        }
        let instance = |entry: &Entry| entry.node.instance_id_unchecked();
        let unnamed = self.entries.iter().filter_map(|entry| {
            let class = Rc::clone(&entry.naming.as_ref().filter(|it| it.is_automatic)?.name);
            let parent = entry.parent.map(|parent| instance(&self.entries[parent]));
            Some((instance(entry), (parent, class, self.is_apart(entry))))
        });
        ordinals.update(unnamed.collect());

        let (text, paths) = self.paths(ordinals);
        let mut taken = Taken(HashSet::with_capacity(paths.len()));
        let wish = |(index, entry): (usize, &Entry)| {
            let id = entry.marks.id.clone().filter(|_| entry.widget.is_some())?;
            Some((self.is_apart(entry), index, id))
        };
        let mut wishes: Vec<_> = self.entries.iter().enumerate().filter_map(wish).collect();
        wishes.sort_by_key(|&(is_apart, ..)| is_apart);
        let mut given = vec![None; paths.len()];
        for (_, index, id) in wishes {
            given[index] = taken.claim(&id);
        }
        let named = self.entries.iter_mut().zip(given).zip(paths);
        for ((entry, given), path) in named.filter(|((entry, _), _)| entry.widget.is_some()) {
            let refused = entry.marks.id.as_ref().filter(|id| !id.is_empty() && given.is_none());
            let id = given.map_or_else(|| taken.claim_path(&text[path]), Cow::Owned);
            if id != entry.id {
                if let Some(wanted) = refused {
                    godot_warn!(
                        "The gua_id \"{wanted}\" is reserved or taken, so \"{id}\" keeps its path as id."
                    );
                }
                entry.id = id.into_owned();
            }
        }
    }

    fn is_apart(&self, entry: &Entry) -> bool {
        self.meta_names.policies.is_player && entry.exposure.is_private
    }

    /// All paths in one text, and where each entry's is.
    fn paths(&self, ordinals: &Ordinals) -> (String, Vec<Range<usize>>) {
        let top = self.scope.and_then(|scope| self.index.get(&scope).copied()).unwrap_or(0);
        let (mut text, mut paths) = (String::new(), Vec::<Range<usize>>::new());
        for (index, entry) in self.entries.iter().enumerate() {
            let start = text.len();
            if index == top {
                text.push_str(ROOT);
            } else {
                if let Some(parent) = entry.parent.filter(|&parent| parent != top) {
                    text.extend_from_within(paths[parent].clone());
                    text.push('/');
                }
                text.push_str(entry.name());
                if let Some(number) = ordinals.number(entry.node.instance_id_unchecked()) {
                    let kind = if self.is_apart(entry) { "private" } else { "" };
                    text += &format!("@{kind}{number}");
                }
            }
            paths.push(start..text.len());
        }
        (text, paths)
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
