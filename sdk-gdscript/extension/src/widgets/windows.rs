//! Things with a title bar: windows and foldable containers.

use godot::classes::foldable_container::TitlePosition;
use godot::classes::window::Flags;
use godot::classes::{FoldableContainer, Window};
use godot::prelude::*;
use gua_host::protocol::{NodeState, Role};

use super::{Content, Description, Part, PartKind};

pub fn read(window: &Gd<Window>, shown: bool) -> Content {
    if window.get_parent().is_none() {
        return Description::new(Role::Screen).into();
    }
    let caption = window.atr(&window.get_title()).to_string();
    let parts = (shown && !window.get_flag(Flags::BORDERLESS))
        .then(|| close_button(window))
        .into_iter()
        .collect();
    Content { description: Description { caption, ..Description::new(Role::Dialog) }, parts }
}

/// The operating system does not say where it draws its own close button, so that one has no size.
fn close_button(window: &Gd<Window>) -> Part {
    let icon = window.get_theme_icon("close").filter(|_| window.is_embedded());
    let rect = icon.map(|icon| {
        let [right, up] =
            ["close_h_offset", "close_v_offset"].map(|name| window.get_theme_constant(name));
        Rect2::new(Vector2i::new(window.get_size().x - right, -up).to_vector2(), icon.get_size())
    });
    let description =
        Description { caption: "Close window".into(), ..Description::new(Role::Button) };
    Part {
        kind: PartKind::CloseButton,
        ..Part::item("close", 0, description, rect.unwrap_or_default())
    }
}

/// Its title bar is a toggle that is checked while the content is unfolded.
pub fn read_foldable(foldable: &Gd<FoldableContainer>) -> Content {
    let title = foldable.atr(&foldable.get_title());
    let size = foldable.get_size();
    let height = title_height(foldable, &title).unwrap_or(0.0).min(size.y);
    let top =
        if foldable.get_title_position() == TitlePosition::TOP { 0.0 } else { size.y - height };
    let state = NodeState { checked: Some(!foldable.is_folded()), ..NodeState::default() };
    let description = Description::showing(Role::Checkbox, title).with(state);
    let bar = Part::item("title", 0, description, Rect2::from_components(0.0, top, size.x, height));
    Content {
        description: Description::new(Role::Panel),
        parts: vec![Part { kind: PartKind::Title, ..bar }],
    }
}

fn title_height(foldable: &Gd<FoldableContainer>, title: &GString) -> Option<f32> {
    let style = if foldable.is_folded() { "title_collapsed_panel" } else { "title_panel" };
    let font_size = foldable.get_theme_font_size("font_size");
    let words =
        foldable.get_theme_font("font")?.get_string_size_ex(title).font_size(font_size).done().y;
    let arrow = foldable.get_theme_icon("expanded_arrow")?.get_size().y;
    Some(foldable.get_theme_stylebox(style)?.get_minimum_size().y + words.max(arrow))
}
