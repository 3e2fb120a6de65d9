//! `PopupMenu` and `MenuBar`. Neither tells where its items are, so this lays them out from the
//! theme as they do.

use godot::classes::{Control, MenuBar, PanelContainer, PopupMenu, ScrollContainer};
use godot::prelude::*;
use gua_host::protocol::{NodeState, Role};

use super::{Content, Description, Part, child_of_class, translated};
use crate::geometry::Mapping;

pub fn read(menu: &Gd<PopupMenu>, shown: bool) -> Content {
    let texts: Vec<GString> = (0..menu.get_item_count())
        .map(|index| {
            translated(menu, menu.get_item_auto_translate_mode(index), &menu.get_item_text(index))
        })
        .collect();
    let rects = shown.then(|| item_rects(menu, &texts)).flatten().unwrap_or_default();
    let item = |(index, text): (i32, GString)| {
        let rect = rects.get(index as usize).copied().unwrap_or_default();
        if menu.is_item_separator(index) {
            let heading = Some(Description::showing(Role::Text, text));
            return heading
                .filter(|heading| !heading.caption.is_empty())
                .map(|heading| Part::item("item", index, heading, rect));
        }
        let checked = menu.is_item_checkable(index).then(|| menu.is_item_checked(index));
        let description = Description::showing(Role::Menuitem, text)
            .or_caption(|| menu.atr(&menu.get_item_tooltip(index)))
            .with(NodeState { checked, ..NodeState::default() })
            .enabled(!menu.is_item_disabled(index));
        Some(Part::item("item", index, description, rect))
    };
    let parts = (0..).zip(texts).filter_map(item).collect();
    Content { description: Description::new(Role::Menu), parts }
}

fn item_rects(menu: &Gd<PopupMenu>, texts: &[GString]) -> Option<Vec<Rect2>> {
    let panel = child_of_class::<PanelContainer>(menu)?;
    let scroll = child_of_class::<ScrollContainer>(&panel)?;
    let sheet = child_of_class::<Control>(&scroll)?;
    let to_menu =
        Mapping::from(menu.get_final_transform() * sheet.get_global_transform_with_canvas());
    let gap = menu.get_theme_constant("v_separation") as f32;
    let mut top = 0.0;
    let mut rects = Vec::new();
    for (index, text) in (0..).zip(texts) {
        let height = item_height(menu, index, text)?.floor() + gap;
        rects.push(to_menu.enclose(Rect2::from_components(
            0.0,
            top,
            sheet.get_size().x,
            height,
        ))?);
        top += height;
    }
    Some(rects)
}

fn item_height(menu: &Gd<PopupMenu>, index: i32, text: &GString) -> Option<f32> {
    let separator = menu.is_item_separator(index);
    let (font, size) =
        if separator { ("font_separator", "font_separator_size") } else { ("font", "font_size") };
    let (font, size) = (menu.get_theme_font(font)?, menu.get_theme_font_size(size));
    let words = match text.is_empty() {
        true if separator => 0.0,
        true => font.get_height_ex().font_size(size).done(),
        false => font.get_string_size_ex(text).font_size(size).done().y,
    };
    let icon = menu.get_item_icon(index).map_or(0.0, |icon| {
        let limits =
            [menu.get_theme_constant("icon_max_width"), menu.get_item_icon_max_width(index)];
        let width = limits.into_iter().filter(|&limit| limit > 0).fold(icon.get_width(), i32::min);
        icon.get_size().y * width as f32 / icon.get_size().x.max(1.0)
    });
    let decorations = if separator {
        let lines = ["separator", "labeled_separator_left", "labeled_separator_right"];
        lines
            .iter()
            .filter_map(|&name| menu.get_theme_stylebox(name))
            .map(|line| line.get_minimum_size().y)
            .collect()
    } else if menu.is_item_checkable(index) {
        let marks = ["checked", "radio_checked"];
        marks
            .iter()
            .filter_map(|&name| menu.get_theme_icon(name))
            .map(|mark| mark.get_size().y)
            .collect()
    } else {
        Vec::new()
    };
    Some(decorations.into_iter().fold(words.max(icon), f32::max))
}

pub fn read_bar(bar: &Gd<MenuBar>) -> Content {
    let padding =
        bar.get_theme_stylebox("normal").map(|style| style.get_minimum_size()).unwrap_or_default();
    let (font, font_size) = (bar.get_theme_font("font"), bar.get_theme_font_size("font_size"));
    let mut left = 0.0;
    let title = |index| {
        let text = bar.atr(&bar.get_menu_title(index));
        let words =
            font.as_ref().map(|font| font.get_string_size_ex(&text).font_size(font_size).done());
        let size = words.unwrap_or_default() + padding;
        let x = if bar.is_layout_rtl() { bar.get_size().x - left - size.x } else { left };
        let shown = !bar.is_menu_hidden(index) && !bar.is_native_menu();
        if shown {
            left = (left + size.x).floor() + bar.get_theme_constant("h_separation") as f32;
        }
        let description =
            Description::showing(Role::Menuitem, text).enabled(!bar.is_menu_disabled(index));
        Part {
            shown,
            ..Part::item("item", index, description, Rect2::new(Vector2::new(x, 0.0), size))
        }
    };
    Content {
        description: Description::new(Role::Menu),
        parts: (0..bar.get_menu_count()).map(title).collect(),
    }
}
