//! `ItemList` and its rows.

use godot::classes::ItemList;
use godot::prelude::*;
use gua_host::protocol::Role;

use super::{Content, Description, Part, scrolling, translated};

pub fn read(list: &Gd<ItemList>) -> Content {
    let state = scrolling::state(list);
    // Each call through a `Gd` checks once more that the list is alive.
    let list: &ItemList = list;
    let scrolled =
        Vector2::new(state.scroll_x.unwrap_or(0.0) as f32, state.scroll_y.unwrap_or(0.0) as f32);
    let mirror_width = list.is_layout_rtl().then(|| list.get_size().x);
    let row = |index| {
        let mut rect = list.get_item_rect(index).abs();
        if let Some(width) = mirror_width {
            rect.position.x = width - rect.end().x + 2.0 * scrolled.x;
        }
        rect.position -= scrolled;
        let text =
            translated(list, list.get_item_auto_translate_mode(index), &list.get_item_text(index));
        let description = Description::showing(Role::Listitem, text)
            .or_caption(|| list.atr(&list.get_item_tooltip(index)))
            .enabled(can_be_chosen(list, index))
            .selected(list.is_selected(index));
        Part::item("item", index, description, rect)
    };
    Content::choosing(
        Description::new(Role::List).with(state),
        (0..list.get_item_count()).map(row).collect(),
    )
}

pub fn may_have_changed(list: &ItemList, rows: &[Part]) -> bool {
    list.get_item_count() as usize != rows.len()
        || (0..).zip(rows).any(|(index, row)| can_be_chosen(list, index) != row.description.enabled)
}

fn can_be_chosen(list: &ItemList, index: i32) -> bool {
    !list.is_item_disabled(index) && list.is_item_selectable(index)
}
