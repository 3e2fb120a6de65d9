//! One node of the mirror, and how it is read again in each frame.

use std::cell::Cell;
use std::rc::Rc;

use godot::classes::{CanvasItem, Control, Viewport, Window};
use godot::prelude::*;
use gua_host::protocol::Role;

use super::Reading;
use super::exposure::{Exposure, PolicyReader};
use super::ids::Naming;
use super::labels::is_blank;
use super::surface::{Surface, Surfaces};
use crate::connection::Connection;
use crate::geometry::Mapping;
use crate::widgets::{Content, Description, Widget, custom};

pub enum Body {
    Control(Gd<Control>),
    Window(Gd<Window>),
    SubViewport(Gd<Viewport>),
    /// Not a control, but it moves, hides and fades those below it.
    Item(Gd<CanvasItem>),
    Other,
}

/// A widget, or an ancestor of one.
pub struct Entry {
    pub node: Gd<Node>,
    pub body: Body,
    /// `None` if it is not published.
    pub widget: Option<Widget>,
    pub parent: Option<usize>,
    /// The nearest published ancestor.
    pub owner: Option<usize>,
    /// The entry of the viewport that it is drawn in, or its own if it is one.
    pub viewport: usize,
    /// One past its last descendant.
    pub end: usize,
    pub sibling_index: i32,
    /// It is, or is in, a popup that the engine keeps ready for one of its widgets. It is published
    /// only while open.
    pub spare: bool,
    pub id: String,
    /// `None` until the node's name has been read.
    pub naming: Option<Naming>,
    pub marks: Marks,
    pub exposure: Exposure,
    pub content: Content,
    pub accessible_name: String,
    pub tooltip: String,
    pub size: Vector2,
    pub to_window: Mapping,
    pub shown: bool,
    /// It or an ancestor has no opacity.
    faded: bool,
    /// It or an ancestor is marked `gua_sensitive`.
    pub sensitive: bool,
    pub surface: Option<Surface>,
    pub hints: Rc<Hints>,
    _connections: Vec<Connection>,
    /// Why the game's description of it was last refused, so that the log says it once.
    complaint: Option<String>,
}

/// What the game says of a node through its metadata and script.
#[derive(Default, PartialEq)]
pub struct Marks {
    pub id: Option<String>,
    sensitive: Option<bool>,
    pub hooked: bool,
}

pub struct Hints {
    redrawn: Cell<bool>,
    /// It gained or lost metadata or a script. A new value under an old key is not announced.
    remarked: Cell<bool>,
}

impl Entry {
    pub fn new(node: Gd<Node>) -> Self {
        let body = match_class! { node.clone(),
            control @ Control => Body::Control(control),
            window @ Window => Body::Window(window),
            viewport @ Viewport => Body::SubViewport(viewport),
            item @ CanvasItem => Body::Item(item),
            _ => Body::Other,
        };
        let hints = Rc::new(Hints { redrawn: true.into(), remarked: true.into() });
        let listen = |signal, flag: fn(&Hints) -> &Cell<bool>| {
            let hints = hints.clone();
            Connection::new(&node, signal, move |_| flag(&hints).set(true))
        };
        let mut connections = vec![listen("property_list_changed", |hints| &hints.remarked)];
        if matches!(body, Body::Control(_)) {
            connections.push(listen("draw", |hints| &hints.redrawn));
        }
        Self {
            node,
            body,
            widget: None,
            parent: None,
            owner: None,
            viewport: 0,
            end: 0,
            sibling_index: 0,
            spare: false,
            id: String::new(),
            naming: None,
            marks: Marks::default(),
            exposure: Exposure::default(),
            content: Description::new(Role::Panel).into(),
            accessible_name: String::new(),
            tooltip: String::new(),
            size: Vector2::ZERO,
            to_window: Mapping::IDENTITY,
            shown: false,
            faded: false,
            sensitive: false,
            surface: None,
            hints,
            _connections: connections,
            complaint: None,
        }
    }

    pub fn without_name(self) -> Self {
        Self { naming: None, ..self }
    }

    /// Makes the next refresh read its content, whatever the engine has announced.
    pub fn distrust(&self) {
        self.hints.redrawn.set(true);
    }

    /// `before` holds its ancestors, already refreshed. Returns whether its id may have to change.
    pub fn refresh(
        &mut self,
        before: &[Entry],
        surfaces: &mut Surfaces,
        names: &MetaNames,
        reading: Reading,
    ) -> bool {
        // The game's hook on an earlier control may have freed this one.
        if !self.node.is_instance_valid() {
            (self.shown, self.widget, self.surface) = (false, None, None);
            return false;
        }
        let parent = self.parent.map(|parent| &before[parent]);
        // A node that blocks its signals announces no new metadata, and a Player must not gain by it.
        let may_be_marked =
            self.hints.remarked.get() || names.policies.is_player || reading == Reading::Full;
        let mut renamed = self.refresh_marks(names);
        self.sensitive =
            self.marks.sensitive == Some(true) || parent.is_some_and(|parent| parent.sensitive);
        let was_shown = self.shown;
        self.refresh_place(parent, before, surfaces);
        let was_private = self.exposure.is_private;
        self.refresh_exposure(parent, &names.policies, may_be_marked);
        renamed |= names.policies.is_player && was_private != self.exposure.is_private;
        let Some(widget) = self.widget.as_ref().filter(|_| self.shown || !self.spare) else {
            return renamed;
        };
        let announces =
            reading == Reading::Settled && was_shown && self.shown && !self.marks.hooked;
        if self.hints.redrawn.take() || !announces || widget.may_have_changed(&self.content) {
            self.content = widget.read(self.shown);
            self.size = match &self.body {
                Body::Control(control) => control.get_size(),
                Body::Window(window) => window.get_size().to_vector2(),
                _ => Vector2::ZERO,
            };
        }
        self.refresh_names();
        if self.marks.hooked {
            self.ask_the_game();
        }
        self.expose_parts(&names.policies);
        renamed
    }

    fn refresh_marks(&mut self, names: &MetaNames) -> bool {
        let remarked = self.hints.remarked.take();
        if !remarked && self.marks.id.is_none() && self.marks.sensitive.is_none() {
            return false;
        }
        let meta = |name: &StringName, known: bool| {
            let present = if remarked { self.node.has_meta(name) } else { known };
            present.then(|| self.node.get_meta(name))
        };
        let marks = Marks {
            id: meta(&names.id, self.marks.id.is_some())
                .map(|id| if id.is_nil() { String::new() } else { id.to_string() }),
            sensitive: meta(&names.sensitive, self.marks.sensitive.is_some())
                .map(|flag| flag.booleanize()),
            hooked: if remarked {
                self.node.has_method(custom::DESCRIBE)
            } else {
                self.marks.hooked
            },
        };
        if remarked {
            self.distrust();
        }
        std::mem::replace(&mut self.marks, marks).id != self.marks.id
    }

    fn refresh_place(&mut self, parent: Option<&Entry>, before: &[Entry], surfaces: &mut Surfaces) {
        let faded = |item: &CanvasItem| {
            item.get_modulate().a <= 0.0
                || (parent.is_some_and(|parent| parent.faded) && !item.is_set_as_top_level())
        };
        match &self.body {
            Body::Control(control) => {
                let Some(surface) = &before[self.viewport].surface else { return };
                // Each call through a `Gd` checks once more that the control is alive.
                let control: &Control = control;
                // What is not visible hides all below it, whatever its opacity.
                let visible = surface.shown && control.is_visible_in_tree();
                self.faded = visible && faded(control);
                self.to_window =
                    surface.own().to_window.after(control.get_global_transform_with_canvas());
                self.shown = visible
                    && !self.faded
                    && control.get_self_modulate().a > 0.0
                    && !self.to_window.is_flat()
                    && self.to_window.point(Vector2::ZERO).is_some();
            }
            Body::Window(window) => self.set_surface(surfaces.of(window.clone().upcast())),
            Body::SubViewport(viewport) => self.set_surface(surfaces.of(viewport.clone())),
            Body::Item(item) => self.faded = faded(item),
            Body::Other => {}
        }
    }

    fn set_surface(&mut self, surface: Surface) {
        self.to_window = surface.own().pixels_to_window;
        self.shown = surface.shown;
        self.surface = Some(surface);
    }

    fn refresh_names(&mut self) {
        match &self.body {
            Body::Control(control) => {
                let control: &Control = control;
                overwrite(&mut self.accessible_name, &control.get_accessibility_name());
                if is_blank(&self.content.description.caption) || self.sensitive {
                    let tooltip = control.get_tooltip_text();
                    overwrite(
                        &mut self.tooltip,
                        &if tooltip.is_empty() { tooltip } else { control.atr(&tooltip) },
                    );
                }
            }
            Body::Window(window) => {
                overwrite(&mut self.accessible_name, &window.get_accessibility_name())
            }
            _ => {}
        }
    }

    fn ask_the_game(&mut self) {
        let complaint = custom::describe(&self.node, &mut self.content).err();
        if let Some(reason) = complaint.as_ref().filter(|_| complaint != self.complaint) {
            let path = self.node.get_path();
            godot_warn!("Gua ignores what {} of {path} returned: {reason}", custom::DESCRIBE);
        }
        self.complaint = complaint;
    }
}

/// The names of the metadata, made once since making one takes a lock.
pub struct MetaNames {
    id: StringName,
    sensitive: StringName,
    pub policies: PolicyReader,
}

impl MetaNames {
    pub fn new(is_player: bool) -> Self {
        let policies = PolicyReader::new(is_player);
        Self { id: "gua_id".into(), sensitive: "gua_sensitive".into(), policies }
    }
}

fn overwrite(buffer: &mut String, text: &GString) {
    buffer.clear();
    buffer.extend(text.chars());
}
