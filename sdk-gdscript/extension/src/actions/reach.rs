//! Finds a pixel at which a player's pointer would get to the target, or says what is in the way.
//!
//! The test is the engine's own: the pointer moves there, and the engine says which control it is
//! over.

use godot::classes::control::MouseFilter;
use godot::classes::notify::NodeNotification;
use godot::classes::window::Flags;
use godot::classes::{Control, Window};
use godot::prelude::*;
use gua_host::ActionFailure;
use gua_host::protocol::ActionError;

use super::pointer::Spot;
use super::reveal::{reveal, surroundings};
use super::stage::Stage;
use crate::geometry::{aim_points, sized};
use crate::tree::{Layer, Target, canvas_layer, drawn_under};
use crate::widgets::{PartKind, Widget};

#[derive(Clone, Copy, Default)]
pub struct Aim {
    /// The target itself must get the pointer's events. Otherwise it is enough that nothing lies
    /// over it.
    pub receives: bool,
    /// The one pixel to try, from the corner of its bounds.
    pub offset: Option<Vector2>,
    /// See [`Spot::polled`].
    pub polled: bool,
}

fn hidden(reason: &str) -> ActionFailure {
    ActionFailure::new(ActionError::Hidden, reason)
}

/// Leaves the pointer on the target. Nothing is pressed.
pub async fn reach(
    stage: &Stage,
    target: Target,
    aim: Aim,
) -> Result<(Target, Spot), ActionFailure> {
    if target.node != stage.root.clone().upcast() {
        refuse_behind_modal(stage, &target)?;
    }
    let target = reveal(stage, target, aim.offset).await?;
    let tooltips = stage.mirror().tooltips();
    // They give way to the pointer, but only a frame later.
    tooltips
        .into_iter()
        .filter(|tooltip| Some(tooltip) != target.window().as_ref())
        .for_each(|mut tooltip| tooltip.hide());

    let window = target.surface.windows().last().ok_or_else(|| hidden("it is in no window"))?;
    let mut first_obstacle = None;
    for point in points(&target, aim) {
        let mut spot = Spot::new(point, &window, &stage.root);
        spot.polled = aim.polled || target.hooked || target.surface.forwarded;
        move_onto(stage, &target, &spot).await;
        // The game's handler for the entering pointer may have done anything.
        if !target.is_alive()
            || !target.surface.layers.iter().all(|layer| layer.viewport.is_instance_valid())
        {
            return Err(ActionFailure::new(
                ActionError::NodeNotFound,
                "it vanished as the pointer came",
            ));
        }
        match obstacle(stage, &target, point, aim) {
            None => return Ok((target, spot)),
            obstacle => first_obstacle = first_obstacle.or(obstacle),
        }
    }
    Err(first_obstacle
        .unwrap_or_else(|| hidden("it is outside the window, cut off, or has no size")))
}

pub fn refuse_behind_modal(stage: &Stage, target: &Target) -> Result<(), ActionFailure> {
    let modal = target.window().and_then(|window| stage.mirror().modal_over(&window));
    modal.map_or(Ok(()), |modal| Err(stage.covered_by(&modal)))
}

/// The pixels that are worth trying, best first.
pub fn points(target: &Target, aim: Aim) -> Vec<Vector2> {
    // A window's close button lies outside the window.
    let outside = matches!(target.part, Some(PartKind::CloseButton))
        || matches!(target.widget, Widget::Window(_)) && target.surface.layers.len() > 1;
    let viewports = target.surface.layers.iter().skip(outside.into()).filter_map(Layer::area);
    let clipping = surroundings(target).into_iter().filter_map(|(control, to_window)| {
        control.is_clipping_contents().then(|| to_window.enclose(sized(control.get_size())))?
    });
    let Some(clip) = viewports.chain(clipping).reduce(|a, b| a.intersect(b).unwrap_or_default())
    else {
        return Vec::new();
    };
    if let Some(offset) = aim.offset {
        return Vec::from_iter(
            Some(target.bounds().position + offset).filter(|&point| clip.contains_point(point)),
        );
    }
    let mut points = aim_points(target.rect, target.to_window, clip);
    let back = target.to_window.inverse();
    points.retain(|&point| {
        back.and_then(|back| back.point(point)).is_some_and(|local| is_on_part(target, local))
    });
    points
}

/// Asks the widget whether a point in its own coordinates is on the part, and on nothing else
/// inside that.
fn is_on_part(target: &Target, local: Vector2) -> bool {
    match (&target.widget, &target.part) {
        (Widget::List(list), Some(PartKind::Item(index))) => {
            list.get_item_at_position_ex(local).exact(true).done() == *index
        }
        (Widget::Tree(tree), Some(PartKind::TreeRow(item) | PartKind::TreeCell(item))) => {
            tree.get_item_at_position(local).as_ref() == Some(item)
        }
        _ => true,
    }
}

async fn move_onto(stage: &Stage, target: &Target, spot: &Spot) {
    if let Widget::Menu(mut menu) = target.widget.clone()
        && menu.is_embedded()
    {
        // An open submenu would take the motion.
        menu.grab_focus();
    }
    let by_hand = !engine_follows_pointer(stage, target);
    if by_hand {
        for layer in &target.surface.layers {
            layer.viewport.clone().notify(NodeNotification::VP_MOUSE_ENTER);
        }
    }
    stage.pointer.move_to(spot);
    if target.surface.forwarded {
        stage.hold().await;
    } else if by_hand && target.is_alive() {
        let layer = target.surface.own();
        let under = stage.mirror().control_at(&layer.viewport, spot.point);
        stage.pointer.enter_by_hand(
            under.filter(|under| Some(under) != layer.viewport.gui_get_hovered_control().as_ref()),
        );
    }
}

/// Where windows are the operating system's, the engine hovers only in the one that the display's
/// pointer is over.
pub fn engine_follows_pointer(stage: &Stage, target: &Target) -> bool {
    stage.root.is_embedding_subwindows() || target.surface.forwarded
}

fn obstacle(stage: &Stage, target: &Target, point: Vector2, aim: Aim) -> Option<ActionFailure> {
    if target.node == stage.root.clone().upcast() {
        return None;
    }
    let hovered = |layer: &Layer| match engine_follows_pointer(stage, target) {
        true => layer.viewport.gui_get_hovered_control(),
        false => stage.mirror().control_at(&layer.viewport, point),
    };
    let layers = &target.surface.layers;
    let inner = |index: usize| index.checked_sub(1).map(|inner| &layers[inner]);
    for (index, layer) in layers.iter().enumerate().rev() {
        // The windows inside a window are part of it.
        let own = index == 0 && target.control().is_none();
        let window = window_at(layer, point).filter(|_| !own);
        if let Some(window) = window.filter(|window| {
            inner(index).is_none_or(|inner| inner.viewport != window.clone().upcast())
        }) {
            return Some(stage.covered_by(&window));
        }
    }
    let Some(control) = target.control() else {
        let missed = matches!((&target.widget, &target.part), (Widget::Menu(menu), Some(PartKind::Item(index)))
            if target.description.enabled && !menu.is_item_separator(*index) && menu.get_focused_item() != *index);
        return missed.then(|| hidden("the menu does not follow the pointer to it"));
    };
    let hit = hovered(target.surface.own());
    if hit.as_ref().is_some_and(|hit| {
        passes_to(hit, &control) || (!aim.receives && control.is_ancestor_of(hit))
    }) {
        return None;
    }
    let over_a_host = layers.windows(2).find_map(|pair| {
        let (host, hit) = (pair[0].host.as_ref()?, hovered(&pair[1])?);
        let behind =
            host.clone().try_cast().is_ok_and(|host| hit == host || !is_above(&hit, &host));
        (!behind && hit.get_mouse_filter_with_override() == MouseFilter::STOP).then_some(hit)
    });
    let takes_pointer = control.get_mouse_filter_with_override() != MouseFilter::IGNORE;
    match over_a_host.or(hit.filter(|hit| is_above(hit, &control))) {
        Some(cover) => Some(stage.covered_by(&cover)),
        None if takes_pointer => Some(hidden("the pointer does not get to it")),
        None if aim.receives => Some(hidden("its mouse filter ignores the pointer")),
        None => None,
    }
}

/// The topmost window that a viewport has drawn at a pixel, title bar included.
fn window_at(layer: &Layer, point: Vector2) -> Option<Gd<Window>> {
    let point = layer.to_window.inverse()?.point(point)?;
    let windows: Vec<_> = layer.viewport.get_embedded_subwindows().iter_shared().collect();
    windows.into_iter().rfind(|window| {
        let mut rect =
            Rect2::new(window.get_position().to_vector2(), window.get_size().to_vector2());
        if !window.get_flag(Flags::BORDERLESS) {
            let [title, margin] = ["title_height", "resize_margin"]
                .map(|name| window.get_theme_constant(name) as f32);
            rect = rect.grow_individual(margin, title + margin, margin, margin);
        }
        rect.contains_point(point)
    })
}

/// Whether pointer events that the engine hands to `hit` get to `target`.
fn passes_to(hit: &Gd<Control>, target: &Gd<Control>) -> bool {
    let mut controls =
        drawn_under(hit.clone().upcast()).filter_map(|item| item.try_cast::<Control>().ok());
    let last = controls.find(|control| {
        control == target || control.get_mouse_filter_with_override() == MouseFilter::STOP
    });
    last.as_ref() == Some(target) && target.get_mouse_filter_with_override() != MouseFilter::IGNORE
}

fn is_above(control: &Gd<Control>, other: &Gd<Control>) -> bool {
    let in_front = || {
        control.is_greater_than(other)
            || (control.is_set_as_top_level() && !control.is_ancestor_of(other))
    };
    canvas_layer(control).cmp(&canvas_layer(other)).then_with(|| in_front().cmp(&false)).is_gt()
}
