//! A node as an action sees it. It is a copy, so that the mirror is free while the game's handlers
//! run.

use godot::classes::control::MouseFilter;
use godot::classes::{Control, Viewport, Window};
use godot::prelude::*;

use super::entry::{Body, Entry};
use super::{Mirror, Reading, Surface, drawn_under};
use crate::geometry::{Mapping, sized};
use crate::widgets::{Description, Part, PartKind, Widget};

pub struct Target {
    pub id: String,
    /// The widget's node, also if the target is a part of it.
    pub node: Gd<Node>,
    pub widget: Widget,
    pub part: Option<PartKind>,
    /// The parts inside it, each with its id.
    pub parts: Vec<(String, Part)>,
    pub description: Description,
    /// In the widget's own coordinates.
    pub rect: Rect2,
    pub to_window: Mapping,
    pub shown: bool,
    pub hooked: bool,
    pub surface: Surface,
}

impl Target {
    /// The control to which the engine hands the target's input. A window has none.
    pub fn control(&self) -> Option<Gd<Control>> {
        match &self.widget {
            Widget::Tabs(tabs) if self.part.is_some() => tabs.get_tab_bar().map(Gd::upcast),
            _ => self.node.clone().try_cast().ok(),
        }
    }

    /// The window that it is, or is in.
    pub fn window(&self) -> Option<Gd<Window>> {
        self.surface.windows().next()
    }

    pub fn bounds(&self) -> Rect2 {
        self.to_window.enclose(self.rect).unwrap_or_default()
    }

    pub fn is_alive(&self) -> bool {
        self.node.is_instance_valid() && self.node.is_inside_tree()
    }
}

impl Mirror {
    /// Reads the node with this id afresh.
    pub fn target(&mut self, id: &str) -> Option<Target> {
        let has_id = |entry: &Entry| {
            let suffix = id.strip_prefix(&entry.id).filter(|_| entry.is_published());
            suffix.is_some_and(|suffix| {
                suffix.is_empty() || entry.content.parts.iter().any(|part| part.suffix == suffix)
            })
        };
        let index = self.entries.iter().position(has_id)?;
        self.refresh_entry(index, Reading::Full);
        let entry = Some(&self.entries[index])
            .filter(|entry| has_id(entry) && entry.node.is_instance_valid())?;
        let all = &entry.content.parts;
        let position = all.iter().position(|part| part.suffix == id[entry.id.len()..]);
        let part = position.map(|position| &all[position]);
        let inside = all.iter().filter(|inner| position.is_none() || inner.parent == position);
        let mut description =
            part.map_or(&entry.content.description, |part| &part.description).clone();
        description.secret |= entry.sensitive;
        Some(Target {
            id: id.to_owned(),
            node: entry.node.clone(),
            widget: entry.widget.clone()?,
            part: part.map(|part| part.kind.clone()),
            parts: inside.map(|inner| (entry.id_of_part(inner), inner.clone())).collect(),
            description,
            rect: part.map_or(sized(entry.size), |part| part.rect),
            to_window: entry.to_window,
            shown: entry.shown && part.is_none_or(|part| part.shown),
            hooked: entry.marks.hooked,
            surface: self.entries[entry.viewport].surface.clone()?,
        })
    }

    /// The topmost control of a viewport at a pixel of the window, for when the engine will not
    /// say.
    pub fn control_at(&self, viewport: &Gd<Viewport>, point: Vector2) -> Option<Gd<Control>> {
        let viewport = *self.index.get(&viewport.instance_id())?;
        let to_canvas = self.entries[viewport].surface.as_ref()?.own().to_window.inverse()?;
        let point = to_canvas.point(point)?;
        let contains = |control: &Gd<Control>| {
            let local = Mapping::from(control.get_global_transform_with_canvas())
                .inverse()
                .and_then(|back| back.point(point));
            local.is_some_and(|local| sized(control.get_size()).contains_point(local))
        };
        let controls = self.entries.iter().filter_map(|entry| match &entry.body {
            Body::Control(control) if entry.viewport == viewport && control.is_instance_valid() => {
                Some(control)
            }
            _ => None,
        });
        let under_pointer = controls.filter(|control| {
            let mut ancestors = drawn_under((*control).clone().upcast())
                .filter_map(|item| item.try_cast::<Control>().ok());
            control.is_visible_in_tree()
                && control.get_mouse_filter_with_override() != MouseFilter::IGNORE
                && contains(control)
                && ancestors.all(|ancestor| !ancestor.is_clipping_contents() || contains(&ancestor))
        });
        under_pointer.max_by_key(|control| canvas_layer(control)).cloned()
    }
}

pub fn canvas_layer(control: &Gd<Control>) -> i32 {
    control.get_canvas_layer_node().map_or(0, |layer| layer.get_layer())
}
