//! The trees that are published, and the ways in which they change from frame to frame.

use std::ffi::{CStr, CString};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use anyhow::Result;
use gua_protocol::UiTree;
use gua_runtime::structs::*;

use crate::library::Runtime;

/// How the nodes hang together.
#[derive(Clone, Copy)]
pub enum Shape {
    /// Path-like ids, and five children to a node.
    Bushy,
    /// Each node is the only child of the one before, and the labels are not ASCII.
    Chain,
    /// Bushy, and each label begins with so many Japanese characters.
    Wordy(usize),
}

/// What differs between one frame and the next.
#[derive(Clone, Copy)]
pub enum Change {
    Nothing,
    /// One label in a hundred.
    Labels,
    AllLabels,
    /// Every node's place in the list, as when a table is sorted anew.
    Order,
    /// Every node's position, as in a scrolling view.
    Positions,
    /// A node near the front comes and goes, which shifts all the others.
    Insertion,
    /// The last node gets an id and a label that were never seen before.
    Identity,
}

const CHILDREN: usize = 5;
const ROLES: [&CStr; CHILDREN] = [c"panel", c"button", c"text", c"checkbox", c"text"];

/// A game's widgets: their strings, and descriptors that point into those.
pub struct Scene {
    ids: Vec<CString>,
    labels: Vec<CString>,
    nodes: Vec<gua_node_descriptor_v3_t>,
    /// What every label begins with.
    preamble: String,
    frame: usize,
}

fn c_string(text: String) -> CString {
    CString::new(text).expect("generated text has no NUL")
}

impl Scene {
    pub fn new(shape: Shape, count: usize) -> Self {
        let preamble = match shape {
            Shape::Bushy => "Item".to_owned(),
            Shape::Chain => "「項目」 \"🎮\"".to_owned(),
            Shape::Wordy(length) => {
                "勇者は暗い洞窟へ入った。".chars().cycle().take(length).collect()
            }
        };
        let (ids, labels, nodes) = Default::default();
        let mut scene = Self { ids, labels, nodes, preamble, frame: 0 };
        for index in 0..count {
            let parent = index.checked_sub(1).map(|before| match shape {
                Shape::Bushy | Shape::Wordy(_) => scene.ids[before / CHILDREN].as_c_str(),
                Shape::Chain => scene.ids[before].as_c_str(),
            });
            let id = match (shape, parent) {
                (Shape::Chain, _) => format!("n{index}"),
                (_, path) => format!("{}/Node{index}", path.unwrap_or_default().to_string_lossy()),
            };
            let (id, label) = (c_string(id), c_string(format!("{} {index}", scene.preamble)));
            scene.nodes.push(descriptor(index, &id, parent, &label));
            scene.ids.push(id);
            scene.labels.push(label);
        }
        scene
    }

    pub fn id(&self, index: usize) -> &CStr {
        &self.ids[index]
    }

    pub fn label(&self, index: usize) -> &CStr {
        &self.labels[index]
    }

    /// Makes the next frame's changes. This is the game's work, and is not timed.
    pub fn advance(&mut self, change: Change) {
        self.frame += 1;
        let (frame, count) = (self.frame, self.ids.len());
        match change {
            Change::Nothing => {}
            Change::Labels => {
                for index in (frame % 100..count).step_by(100) {
                    self.relabel(index);
                }
            }
            Change::AllLabels => (0..count).for_each(|index| self.relabel(index)),
            Change::Order => {
                // The same order in every run, with no pattern that a library could gain by.
                let (hasher, nodes) =
                    (BuildHasherDefault::<DefaultHasher>::default(), &mut self.nodes);
                (1..count).for_each(|it| {
                    nodes.swap(it, hasher.hash_one((frame, it)) as usize % (it + 1))
                });
            }
            Change::Positions => self.nodes.iter_mut().for_each(|node| node.base.bounds.y += 1.5),
            Change::Insertion if self.nodes.len() > count => {
                self.nodes.remove(1);
            }
            Change::Insertion => {
                self.nodes.insert(1, descriptor(1, c"toast", Some(&self.ids[0]), c"Saved"));
            }
            Change::Identity => {
                self.ids[count - 1] = c_string(format!("spawn{frame}"));
                self.nodes[count - 1].base.id = self.ids[count - 1].as_ptr();
                self.relabel(count - 1);
            }
        }
    }

    pub fn publish(&self, runtime: &Runtime) -> Result<()> {
        // SAFETY: the descriptors point at literals, and at strings that `self` owns.
        unsafe { runtime.publish(&self.nodes) }
    }

    pub fn length_of_texts(&self) -> usize {
        let nodes = self.nodes.iter().map(|node| &node.base);
        let texts = nodes.flat_map(|it| [it.id, it.parent_id, it.role, it.label]);
        // SAFETY: as for `publish`.
        texts.filter(|it| !it.is_null()).map(|it| unsafe { CStr::from_ptr(it) }.count_bytes()).sum()
    }

    pub fn json_size_at_most(&self) -> usize {
        self.ids.len() * (512 + self.preamble.len())
    }

    /// Whether the tree has each node in its place, with its label and position.
    pub fn is_shown_by(&self, tree: &UiTree) -> bool {
        let shown =
            tree.nodes.iter().map(|it| (it.label.as_deref(), it.bounds.y.map(|y| y as f32)));
        shown.eq(self.nodes.iter().map(|node| {
            // SAFETY: as for `publish`.
            let label = unsafe { CStr::from_ptr(node.base.label) };
            (label.to_str().ok(), Some(node.base.bounds.y))
        }))
    }

    fn relabel(&mut self, index: usize) {
        self.labels[index] = c_string(format!("{} {index} at {}", self.preamble, self.frame));
        self.nodes[index].base.label = self.labels[index].as_ptr();
    }
}

fn descriptor(
    index: usize,
    id: &CStr,
    parent: Option<&CStr>,
    label: &CStr,
) -> gua_node_descriptor_v3_t {
    let base = gua_node_descriptor_v2_t {
        struct_size: size_of::<gua_node_descriptor_v2_t>() as u32,
        known_mask: GUA_NODE_KNOWN_FOCUSED | parent.map_or(0, |_| GUA_NODE_KNOWN_PARENT_ID),
        id: id.as_ptr(),
        parent_id: parent.map_or(std::ptr::null(), CStr::as_ptr),
        role: ROLES[index % CHILDREN].as_ptr(),
        label: label.as_ptr(),
        bounds: gua_bounds_t {
            x: (index % 10) as f32 * 128.0,
            y: (index / 10) as f32 * 32.0,
            w: 120.0,
            h: 28.0,
        },
        visible: 1,
        enabled: 1,
        ..Default::default()
    };
    gua_node_descriptor_v3_t {
        struct_size: size_of::<gua_node_descriptor_v3_t>() as u32,
        base,
        ..Default::default()
    }
}
