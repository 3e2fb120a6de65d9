//! `TabBar`, `TabContainer` and their tabs.

use godot::classes::{TabBar, TabContainer};
use godot::prelude::*;
use gua_host::protocol::Role;

use super::{Content, Description, Part};

/// `origin` is where the bar is in the widget that is published for it.
pub fn read(bar: &Gd<TabBar>, origin: Vector2) -> Content {
    let tab = |index| {
        let mut rect = bar.get_tab_rect(index);
        // A tab that is scrolled out of the bar is nowhere, whatever rectangle the engine has kept
        // for it.
        if bar.get_tab_idx_at_point(rect.center()) != index {
            rect = Rect2::default();
        }
        rect.position += origin;
        let description = Description::showing(Role::Tab, bar.atr(&bar.get_tab_title(index)))
            .or_caption(|| bar.atr(&bar.get_tab_tooltip(index)))
            .enabled(!bar.is_tab_disabled(index))
            .selected(bar.get_current_tab() == index);
        Part {
            shown: bar.is_visible() && !bar.is_tab_hidden(index),
            ..Part::item("tab", index, description, rect)
        }
    };
    Content::choosing(Description::new(Role::Tablist), (0..bar.get_tab_count()).map(tab).collect())
}

pub fn read_container(tabs: &Gd<TabContainer>) -> Content {
    match tabs.get_tab_bar() {
        Some(bar) => read(&bar, bar.get_position()),
        None => Description::new(Role::Tablist).into(),
    }
}
