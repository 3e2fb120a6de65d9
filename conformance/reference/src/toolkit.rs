//! A small widget set that knows nothing of the runtime: it stands in for a game engine's UI.
//!
//! It lays out nothing. It transforms, clips, scrolls, hit-tests, takes input and paints, and tells
//! the game what the player did through [`Signal`]s.

mod build;
mod controls;
mod devices;
mod geometry;
mod input;
mod paint;

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

pub use devices::Devices;
use gua_host::protocol::{Role, SceneFeature, SceneWidget};
pub use input::{Button, Input, Signal};
use kurbo::{Point, Rect, Vec2};

/// The width of the window, in physical pixels.
pub const WIDTH: u32 = 640;
/// Its height.
pub const HEIGHT: u32 = 480;
/// The height of a row, and of one line of scrolling.
pub const LINE: f64 = 24.0;

/// A widget's place in its [`Ui`]. It stays valid after the widget is removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Handle(usize);

/// A widget: what the scene asked for, and what has become of it since.
#[derive(Debug)]
pub struct Widget {
    /// What the scene asked for, without its children.
    pub plan: SceneWidget,
    /// Its path among its siblings, which does not depend on what else has been built.
    pub path: String,
    /// The widget that holds it.
    pub parent: Option<Handle>,
    /// For a row, tab or menu item: the widget whose choice it is.
    pub owner: Option<Handle>,
    /// Where it is, in its parent's content.
    pub rect: Rect,
    /// Its caption or name, before translation.
    pub label: String,
    /// A textbox's content.
    pub text: String,
    /// The characters before the caret.
    pub caret: usize,
    /// A slider's value.
    pub number: f64,
    /// Whether it is toggled on; none if it does not toggle.
    pub checked: Option<bool>,
    /// The index of the chosen item.
    pub chosen: Option<usize>,
    /// How far its content is scrolled.
    pub scroll: Vec2,
    /// Its own opacity.
    pub alpha: f64,
    /// Whether it is hidden itself.
    pub hidden: bool,
    /// Whether it refuses input itself.
    pub disabled: bool,
    /// Whether it has been destroyed.
    pub removed: bool,
}

impl Widget {
    /// What kind of widget it is.
    pub fn role(&self) -> Role {
        self.plan.role
    }

    /// Whether it is a textbox that shows dots.
    pub fn is_secret(&self) -> bool {
        self.plan.secret == Some(true)
    }

    /// Windows, menus and layers lie over the rest, and are not clipped by their parents.
    fn floats(&self) -> bool {
        matches!(self.role(), Role::Dialog | Role::Menu) || self.is(SceneFeature::Layer)
    }

    fn is(&self, variant: SceneFeature) -> bool {
        self.plan.variant == Some(variant)
    }

    fn is_modal(&self) -> bool {
        self.role() == Role::Dialog && !self.is(SceneFeature::Window)
    }

    /// Whether its content can be larger than it is.
    pub fn scrolls(&self) -> bool {
        use Role::{List, Menu, Scrollarea, Tablist};
        matches!(self.role(), Scrollarea | List | Tablist | Menu)
    }

    /// Whether one of its items stays chosen. A menu's only set something off.
    pub fn keeps_a_choice(&self) -> bool {
        matches!(self.role(), Role::Combobox | Role::List | Role::Tablist)
    }

    fn stops_pointer(&self) -> bool {
        let passive = matches!(self.role(), Role::Panel | Role::Text | Role::Image);
        !passive || self.plan.solid == Some(true) || !self.plan.listens.is_empty()
    }

    /// Whether it can have the keyboard focus.
    pub fn takes_focus(&self) -> bool {
        use Role::{Button, Checkbox, Combobox, List, Radio, Slider, Tab, Textbox};
        matches!(self.role(), Button | Checkbox | Radio | Textbox | Slider | Combobox | List | Tab)
    }
}

/// All the widgets of one scene, and the state of the pointer and keyboard.
#[derive(Debug, Default)]
pub struct Ui {
    /// Parents come before their children.
    widgets: Vec<Widget>,
    /// From back to front.
    stacking: Vec<Handle>,
    zoom: f64,
    translations: HashMap<String, String>,
    pointer: Point,
    signals: Vec<(Handle, Signal)>,
    /// While the game is paused, only `unpausable` widgets take input.
    pub paused: bool,
    /// The widget that has the keyboard focus.
    pub focused: Option<Handle>,
    /// The widget under the pointer.
    pub hovered: Option<Handle>,
    /// The widget on which the primary button went down, while it is held.
    pub pressed: Option<Handle>,
}

impl Index<Handle> for Ui {
    type Output = Widget;

    fn index(&self, handle: Handle) -> &Widget {
        &self.widgets[handle.0]
    }
}

impl IndexMut<Handle> for Ui {
    fn index_mut(&mut self, handle: Handle) -> &mut Widget {
        &mut self.widgets[handle.0]
    }
}

impl Ui {
    /// Every widget that has not been removed, parents first.
    pub fn all(&self) -> impl Iterator<Item = Handle> {
        (0..self.widgets.len()).map(Handle).filter(|&widget| self.exists(widget))
    }

    /// The widget that the scene calls `id`.
    pub fn find(&self, id: &str) -> Option<Handle> {
        self.all().find(|&widget| self[widget].plan.id == id)
    }

    /// `widget`, then its parent, and so on.
    pub fn lineage(&self, widget: Handle) -> impl Iterator<Item = Handle> {
        std::iter::successors(Some(widget), |&child| self[child].parent)
    }

    /// The rows, tabs or menu items of `owner`, in order.
    pub fn items(&self, owner: Handle) -> impl Iterator<Item = Handle> {
        self.all().filter(move |&item| self[item].owner == Some(owner))
    }

    fn children(&self, parent: Handle) -> impl Iterator<Item = Handle> {
        self.all().filter(move |&child| self[child].parent == Some(parent))
    }

    /// Whether neither it nor an ancestor has been removed.
    pub fn exists(&self, widget: Handle) -> bool {
        self.lineage(widget).all(|step| !self[step].removed)
    }

    /// Whether it takes part in the scene. A clear widget does: it still stops the pointer.
    fn is_shown(&self, widget: Handle) -> bool {
        self.lineage(widget).all(|step| !self[step].hidden && !self[step].removed)
    }

    fn opacity(&self, widget: Handle) -> f64 {
        self.lineage(widget).map(|step| self[step].alpha).product()
    }

    /// Whether a player could see it, perhaps after scrolling.
    pub fn is_visible(&self, widget: Handle) -> bool {
        self.is_shown(widget) && self.opacity(widget) > 0.0
    }

    /// Whether it takes input now.
    pub fn is_enabled(&self, widget: Handle) -> bool {
        let unpausable = |step: Handle| self[step].plan.unpausable == Some(true);
        let running = !self.paused || self.lineage(widget).any(unpausable);
        running && !self[widget].disabled && self[widget].owner.is_none_or(|o| !self[o].disabled)
    }

    /// `message` in the player's language.
    pub fn translate<'a>(&'a self, message: &'a str) -> &'a str {
        self.translations.get(message).map_or(message, String::as_str)
    }
}
