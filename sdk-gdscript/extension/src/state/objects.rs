//! The nodes of the group `gua_world_object`, as World objects.

use std::mem::replace;

use godot::classes::SceneTree;
use godot::prelude::*;
use gua_core::{prefetch, prefetch_bytes};
use gua_host::protocol::WorldSpace;
use gua_host::{ObjectView, Runtime, StateValue};
use hashbrown::{HashMap, HashSet};

use super::copies::Copies;
use super::description::Description;
use super::reading::exact;
use crate::tree::ancestry;

const GROUP: &str = "gua_world_object";
/// About the size of the engine's Node2D and Node3D. Too much or too little costs only time.
const BODY_BYTES: usize = 1280;

/// The members of the group in the last frame.
#[derive(Default)]
pub struct Objects {
    /// As the engine gave them. Comparing two of these touches no node.
    group: Array<Gd<Node>>,
    /// In tree order, so parents come first.
    members: Vec<Member>,
    places: HashMap<InstanceId, usize>,
    /// The parent of the last member in this frame, and what lies above. Most have siblings.
    last_parent: Option<(InstanceId, Lineage)>,
}

struct Member {
    node: Gd<Node>,
    /// None if it was left out.
    object: Option<Box<Object>>,
}

struct Object {
    told: Description,
    body: Body,
}

enum Body {
    Flat(Gd<Node2D>),
    Solid(Gd<Node3D>),
}

#[derive(Clone, Copy, Default)]
struct Lineage {
    parent: Option<InstanceId>,
    /// The nearest member above was left out, and may have been private.
    is_orphan: bool,
}

impl Objects {
    /// Adds every member of the group to the open World frame, and then hands it to `visit`.
    pub fn register(
        &mut self,
        tree: &Gd<SceneTree>,
        runtime: &Runtime,
        complain: &impl Fn(String),
        mut visit: impl FnMut(&Self, &Gd<Node>),
    ) {
        self.follow_group(tree.get_nodes_in_group(GROUP));
        let mut ids = HashSet::with_capacity(self.members.len());
        let mut copies = Copies::default();
        self.last_parent = None;
        for place in 0..self.members.len() {
            self.prepare_to_read_after(place);
            let Member { node, object } = &mut self.members[place];
            let node = node.clone();
            let registered = Object::of(&node, object.take(), &mut copies).and_then(|it| {
                if !ids.insert(it.told.id.clone()) {
                    return Err(format!("another object has its id {:?}", it.told.id));
                }
                self.register_one(&node, &it, runtime).map(|()| it)
            });
            let left_out = |why| complain(format!("{} is no World object: {why}", node.get_path()));
            self.members[place].object = registered.map_err(left_out).ok();
            visit(self, &node);
        }
    }

    pub fn is_member(&self, node: InstanceId) -> bool {
        self.places.contains_key(&node)
    }

    pub fn id_of(&self, node: InstanceId) -> Option<&str> {
        Some(&self.members[*self.places.get(&node)?].object.as_ref()?.told.id)
    }

    fn follow_group(&mut self, group: Array<Gd<Node>>) {
        if self.group == group {
            return;
        }
        let mut earlier = replace(&mut self.members, Vec::with_capacity(group.len()));
        let places = replace(&mut self.places, HashMap::with_capacity(group.len()));
        for node in group.iter_shared() {
            let instance = node.instance_id_unchecked();
            let object = places.get(&instance).and_then(|&place| earlier[place].object.take());
            self.places.insert(instance, self.members.len());
            self.members.push(Member { node, object });
        }
        self.group = group;
    }

    /// Thousands of nodes outgrow the processor's caches.
    fn prepare_to_read_after(&self, place: usize) {
        if let Some(Member { node, object: Some(object) }) = self.members.get(place + 2) {
            prefetch_bytes(node.obj_sys().cast(), BODY_BYTES);
            prefetch(&**object);
        }
        if let Some(Member { object: Some(object), .. }) = self.members.get(place + 1) {
            object.told.prepare_to_follow();
        }
    }

    fn register_one(
        &mut self,
        node: &Gd<Node>,
        Object { told, body }: &Object,
        runtime: &Runtime,
    ) -> Result<(), String> {
        let lineage = node.get_parent().map(|it| self.lineage_under(it)).unwrap_or_default();
        let (space, position) = body.place();
        let tags: Vec<&str> = told.tags.iter().map(String::as_str).collect();
        let state: Vec<_> =
            told.state.iter().map(|(key, value)| (key.as_str(), borrowed(value))).collect();
        let view = ObjectView {
            parent_id: lineage.parent.and_then(|parent| self.id_of(parent)),
            description: &told.description,
            domain_id: &told.domain_id,
            related_ui_node_id: &told.related_ui_node_id,
            space,
            position,
            visible_to_player: told.visible_to_player && !lineage.is_orphan,
            active: told.active,
            tags: &tags,
            state: &state,
            policy: told.policy.as_ref(),
            ..ObjectView::new(&told.id, &told.kind, &told.label)
        };
        runtime.try_register_object(&view).map_err(|error| error.to_string())
    }

    fn lineage_under(&mut self, parent: Gd<Node>) -> Lineage {
        let instance = parent.instance_id_unchecked();
        if let Some((_, lineage)) = self.last_parent.filter(|(last, _)| *last == instance) {
            return lineage;
        }
        let above = ancestry(parent).map(|node| node.instance_id_unchecked());
        let mut members = above.filter(|&node| self.is_member(node)).peekable();
        let lineage = Lineage {
            is_orphan: members.peek().is_some_and(|&nearest| self.id_of(nearest).is_none()),
            parent: members.find(|&node| self.id_of(node).is_some()),
        };
        self.last_parent = Some((instance, lineage));
        lineage
    }
}

impl Object {
    fn of(
        node: &Gd<Node>,
        earlier: Option<Box<Self>>,
        copies: &mut Copies,
    ) -> Result<Box<Self>, String> {
        if let Some(mut object) = earlier {
            object.told.follow(node, copies)?;
            return Ok(object);
        }
        let mut told = Description::default();
        told.follow(node, copies)?;
        let flat = node.clone().try_cast().map(Body::Flat);
        let body = flat.or_else(|other| other.try_cast().map(Body::Solid));
        Ok(Box::new(Self { told, body: body.or(Err("it is neither a Node2D nor a Node3D"))? }))
    }
}

impl Body {
    fn place(&self) -> (WorldSpace, [f64; 3]) {
        match self {
            Self::Flat(node) => {
                let Vector2 { x, y } = node.get_global_position();
                (WorldSpace::World2d, [x, y, 0.0].map(exact))
            }
            Self::Solid(node) => {
                (WorldSpace::World3d, node.get_global_position().to_array().map(exact))
            }
        }
    }
}

fn borrowed(value: &StateValue<String>) -> StateValue<&str> {
    match value {
        StateValue::Null => StateValue::Null,
        StateValue::Text(text) => StateValue::Text(text),
        StateValue::Number(number) => StateValue::Number(*number),
        StateValue::Bool(flag) => StateValue::Bool(*flag),
    }
}
