//! Scrolls a target into view.

use godot::classes::{Control, ScrollContainer};
use godot::prelude::*;
use gua_host::ActionFailure;

use super::stage::Stage;
use crate::geometry::{Mapping, scroll_to_show, sized};
use crate::tree::{Target, drawn_under};
use crate::widgets::{PartKind, Widget, scrolling};

/// Scrolls the target's own widget and then each container around it, and returns the target as it
/// is after that. With an `offset`, only that pixel of it has to show.
pub async fn reveal(
    stage: &Stage,
    mut target: Target,
    offset: Option<Vector2>,
) -> Result<Target, ActionFailure> {
    if scroll_own_widget(&target) {
        stage.settle().await;
        target = stage.locate(&target.id)?;
    }
    for depth in 0.. {
        let containers = surroundings(&target).into_iter();
        let mut containers = containers
            .filter_map(|(control, to_window)| Some((control.try_cast().ok()?, to_window)));
        let Some((container, to_window)): Option<(Gd<ScrollContainer>, Mapping)> =
            containers.nth(depth)
        else {
            break;
        };
        let bounds = target.bounds();
        let wanted = offset
            .map_or(bounds, |offset| Rect2::new(bounds.position + offset, Vector2::ZERO).grow(1.0));
        if to_window
            .inverse()
            .and_then(|back| back.enclose(wanted))
            .is_some_and(|wanted| scroll_to(&container, wanted))
        {
            stage.settle().await;
            target = stage.locate(&target.id)?;
        }
    }
    Ok(target)
}

/// The controls in which the target is drawn, innermost first, each with its map to the window.
pub fn surroundings(target: &Target) -> Vec<(Gd<Control>, Mapping)> {
    let layers = &target.surface.layers;
    let starts = std::iter::once(Some(target.node.clone()))
        .chain(layers.iter().map(|layer| layer.host.clone()));
    let mut found = Vec::new();
    for (layer, start) in layers.iter().zip(starts) {
        let items = start.and_then(|start| start.try_cast().ok()).into_iter().flat_map(drawn_under);
        found.extend(items.skip(1).filter_map(|item| item.try_cast::<Control>().ok()).map(
            |control| {
                let to_window = layer.to_window.after(control.get_global_transform_with_canvas());
                (control, to_window)
            },
        ));
    }
    found
}

/// Returns whether anything may have moved.
fn scroll_own_widget(target: &Target) -> bool {
    match (target.widget.clone(), &target.part) {
        (Widget::List(list), Some(PartKind::Item(_))) => return scroll_to(&list, target.rect),
        (Widget::Tree(mut tree), Some(PartKind::TreeRow(item) | PartKind::TreeCell(item))) => {
            tree.scroll_to_item(item)
        }
        (Widget::Menu(mut menu), Some(PartKind::Item(index))) => menu.scroll_to_item(*index),
        (Widget::TabBar(_) | Widget::Tabs(_), Some(PartKind::Item(index)))
            if !target.rect.has_area() =>
        {
            if let Some(bar) = target.control() {
                bar.cast::<godot::classes::TabBar>().ensure_tab_visible(*index);
            }
        }
        _ => return false,
    }
    true
}

/// Scrolls so that `wanted`, in the control's own coordinates, is clear of its frame and bars.
fn scroll_to(owner: &Control, wanted: Rect2) -> bool {
    let mut view = sized(owner.get_size());
    if let Some(frame) = owner.get_theme_stylebox("panel") {
        view = Rect2::new(frame.get_offset(), view.size - frame.get_minimum_size());
    }
    let [horizontal, vertical] =
        scrolling::bars(owner).map(|bar| bar.filter(|bar| bar.is_visible()));
    let bars = Vector2::new(
        vertical.map_or(0.0, |bar| bar.get_size().x),
        horizontal.map_or(0.0, |bar| bar.get_size().y),
    );
    view.size -= bars;
    if owner.is_layout_rtl() {
        view.position.x += bars.x;
    }
    let before = scrolling::state(owner);
    let by = scroll_to_show(wanted, view).round();
    scrolling::scroll_by(owner, [by.x.into(), by.y.into()]);
    by != Vector2::ZERO && (!owner.is_inside_tree() || scrolling::state(owner) != before)
}
