//! Where a viewport's picture ends up in the main window, through every viewport that it passes on
//! the way.

use std::collections::HashMap;

use godot::classes::{CanvasItem, SubViewport, SubViewportContainer, Viewport, Window};
use godot::prelude::*;

use super::display::{Display, Samplers};
use super::screens::Screens;
use crate::geometry::{Mapping, sized};

/// Viewports can show each other in a circle.
const MAX_LAYERS: usize = 16;

#[derive(Clone)]
pub struct Surface {
    /// The viewport itself, then each one that shows it. The last is a window of the operating
    /// system, if it is shown.
    pub layers: Vec<Layer>,
    pub shown: bool,
    /// It is a texture on something, so it gets only the input that the game passes on.
    pub forwarded: bool,
}

#[derive(Clone)]
pub struct Layer {
    pub viewport: Gd<Viewport>,
    /// The node of the next layer that shows this one.
    pub host: Option<Gd<Node>>,
    pub pixels_to_window: Mapping,
    /// From the coordinates in which the viewport's controls are laid out.
    pub to_window: Mapping,
}

impl Surface {
    pub fn own(&self) -> &Layer {
        &self.layers[0]
    }

    /// Its windows, innermost first.
    pub fn windows(&self) -> impl Iterator<Item = Gd<Window>> {
        self.layers.iter().filter_map(|layer| layer.viewport.clone().try_cast().ok())
    }
}

impl Layer {
    pub fn area(&self) -> Option<Rect2> {
        self.to_window.enclose(sized(self.viewport.get_visible_rect().size))
    }
}

/// How one viewport's pixels appear in the next.
struct Link {
    outer: Option<Gd<Viewport>>,
    host: Option<Gd<Node>>,
    to_outer: Mapping,
    shown: bool,
    forwarded: bool,
}

#[derive(Default)]
pub struct Surfaces {
    /// What was showing each viewport when it was last looked for.
    displays: HashMap<InstanceId, Display>,
    /// None until a viewport needs it, so that most games never pay for it.
    screens: Option<Screens>,
    samplers: Samplers,
}

impl Surfaces {
    pub fn begin_frame(&mut self) {
        self.displays.retain(|viewport, _| viewport.lookup_validity());
        self.samplers.clear();
        self.screens.iter_mut().for_each(Screens::catch_up);
    }

    fn display_of(&mut self, viewport: &Gd<SubViewport>) -> Option<&Display> {
        let (id, samplers) = (viewport.instance_id(), &mut self.samplers);
        let known = self.displays.remove(&id);
        let display =
            known.filter(|it| it.shows(viewport, samplers) && it.is_seen()).or_else(|| {
                let screens =
                    self.screens.get_or_insert_with(|| Screens::new(&viewport.get_tree()));
                screens.find(viewport, samplers)
            })?;
        Some(self.displays.entry(id).or_insert(display))
    }

    pub fn of(&mut self, viewport: Gd<Viewport>) -> Surface {
        let mut links = Vec::new();
        let mut next = Some(viewport);
        while let Some(viewport) = next.take().filter(|_| links.len() < MAX_LAYERS) {
            let link = match viewport.clone().try_cast::<Window>() {
                Ok(window) => window_link(&window),
                Err(viewport) => self.texture_link(viewport.cast()),
            };
            next = link.outer.clone();
            links.push((viewport, link));
        }
        let mut surface =
            Surface { layers: Vec::new(), shown: links.len() < MAX_LAYERS, forwarded: false };
        let mut to_window = Mapping::IDENTITY;
        for (viewport, link) in links.into_iter().rev() {
            let pixels_to_window = to_window.after(link.to_outer);
            to_window = pixels_to_window.after(viewport.get_final_transform());
            surface.shown &= link.shown;
            surface.forwarded |= link.forwarded;
            surface.layers.push(Layer { viewport, host: link.host, pixels_to_window, to_window });
        }
        surface.layers.reverse();
        surface
    }

    fn texture_link(&mut self, viewport: Gd<SubViewport>) -> Link {
        if let Some(container) =
            viewport.get_parent().and_then(|parent| parent.try_cast::<SubViewportContainer>().ok())
        {
            let pixels = sized(viewport.get_size().to_vector2());
            let area =
                if container.is_stretch_enabled() { sized(container.get_size()) } else { pixels };
            let to_outer = Mapping::from(container.get_global_transform_with_canvas())
                .after(Mapping::fitting(pixels, area));
            let shown = is_seen(&container.clone().upcast());
            return Link {
                outer: container.get_viewport(),
                host: Some(container.upcast()),
                to_outer,
                shown,
                forwarded: false,
            };
        }
        let display = self.display_of(&viewport);
        let host = display.map(Display::node);
        let to_outer =
            display.and_then(|display| display.mapping(viewport.get_size().to_vector2()));
        Link {
            outer: host.as_ref().and_then(|host| host.get_viewport()),
            shown: to_outer.is_some() && display.is_some_and(Display::is_seen),
            to_outer: to_outer.unwrap_or(Mapping::IDENTITY),
            forwarded: true,
            host,
        }
    }
}

fn window_link(window: &Gd<Window>) -> Link {
    let above = |viewport: &Gd<Viewport>| viewport.get_parent()?.get_viewport();
    let ancestors = std::iter::successors(above(&window.clone().upcast()), above);
    let (outer, corner) = if window.is_embedded() {
        (
            ancestors.into_iter().find(|viewport| viewport.is_embedding_subwindows()),
            window.get_position(),
        )
    } else {
        let root = ancestors.last().map_or_else(|| window.clone(), Gd::cast::<Window>);
        (None, window.get_position() - root.get_position())
    };
    let to_outer = Mapping::shift(corner.to_vector2());
    Link { outer, host: None, to_outer, shown: window.is_visible(), forwarded: false }
}

/// Whether an item is visible and has any opacity.
pub fn is_seen(item: &Gd<CanvasItem>) -> bool {
    item.is_visible_in_tree()
        && item.get_self_modulate().a > 0.0
        && drawn_under(item.clone()).all(|item| item.get_modulate().a > 0.0)
}

/// An item, then each ancestor whose opacity and clipping apply to it.
pub fn drawn_under(item: Gd<CanvasItem>) -> impl Iterator<Item = Gd<CanvasItem>> {
    std::iter::successors(Some(item), |item| {
        item.get_parent().filter(|_| !item.is_set_as_top_level())?.try_cast().ok()
    })
}
