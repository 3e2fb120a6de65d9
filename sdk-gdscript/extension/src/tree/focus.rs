//! Which window has the keyboard and which control has the focus. Each of Godot's windows has a
//! focus of its own.

use godot::classes::Window;
use godot::classes::window::Flags;
use godot::prelude::*;

use super::entry::{Body, Entry};
use super::{Mirror, Surface};

impl Mirror {
    fn viewports(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.viewports.iter().map(|&index| &self.entries[index])
    }

    fn open_windows(&self) -> impl DoubleEndedIterator<Item = (&Gd<Window>, &Surface)> {
        self.viewports().filter(|entry| entry.shown).filter_map(|entry| match &entry.body {
            Body::Window(window) if window.is_instance_valid() => {
                Some((window, entry.surface.as_ref()?))
            }
            _ => None,
        })
    }

    /// The modal window that keeps all input from `window`.
    pub fn modal_over(&self, window: &Gd<Window>) -> Option<Gd<Window>> {
        let parent = |other: &Gd<Window>| other.get_parent()?.get_window();
        let mut others = self.open_windows().map(|(other, _)| other);
        others
            .rfind(|other| {
                other.is_exclusive()
                    && other.is_transient()
                    && parent(other).as_ref() == Some(window)
            })
            .cloned()
    }

    /// The open menus and other popups, which take every key until they close.
    pub fn popups(&self) -> impl DoubleEndedIterator<Item = Gd<Window>> {
        self.open_windows()
            .map(|(window, _)| window.clone())
            .filter(|window| window.get_flag(Flags::POPUP))
    }

    pub fn tooltips(&self) -> Vec<Gd<Window>> {
        let windows = self.open_windows().map(|(window, _)| window.clone());
        windows.filter(|window| window.get_theme_type_variation() == "TooltipPanel").collect()
    }

    /// Remembers where the keyboard was taken, since a display may refuse to focus a window.
    pub fn set_key_window(&mut self, window: &Gd<Window>) {
        self.key_window = Some(window.instance_id());
    }

    /// The surface of the window that a key would go to.
    pub fn keyboard_surface(&self) -> Option<&Surface> {
        let find = |wanted: &dyn Fn(&Gd<Window>) -> bool| {
            self.open_windows()
                .rfind(|(window, _)| wanted(window))
                .map(|(window, _)| window.clone())
        };
        let mut window = (self.popups().next_back())
            .or_else(|| find(&|window| window.is_embedded() && window.has_focus()))
            .or_else(|| {
                find(&|window| {
                    !window.is_embedded() && Some(window.instance_id()) == self.key_window
                })
            })
            .or_else(|| find(&|window| *window != self.root && window.has_focus()))
            .unwrap_or_else(|| self.root.clone());
        while let Some(modal) = self.modal_over(&window) {
            window = modal;
        }
        self.entries[*self.index.get(&window.instance_id())?].surface.as_ref()
    }

    /// The published entry that has the keyboard focus.
    pub(super) fn focused(&self) -> Option<usize> {
        let window = self.keyboard_surface()?.windows().next();
        let viewports =
            self.viewports().filter_map(|entry| Some(&entry.surface.as_ref()?.own().viewport));
        let mut owners = viewports
            .filter(|viewport| viewport.is_instance_valid())
            .filter_map(|viewport| viewport.gui_get_focus_owner());
        self.published_for(&owners.find(|owner| owner.get_window() == window)?.upcast())
    }
}
