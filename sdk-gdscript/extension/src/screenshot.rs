//! Pictures of the whole window, in the same pixels as bounds.

use std::cell::Cell;

use godot::classes::image::{Format, Interpolation};
use godot::classes::{DisplayServer, Engine, Image, RenderingServer, Window};
use godot::prelude::*;
use gua_host::Runtime;
use gua_host::protocol::CaptureUnavailable;

use crate::geometry::{Mapping, sized};

pub fn is_headless() -> bool {
    DisplayServer::singleton().get_name() == "headless"
}

/// Answers capture requests between frames. The engine's picture then shows every action that has
/// completed.
#[derive(Default)]
pub struct Camera {
    request: Cell<Option<u64>>,
    was_drawing: Cell<bool>,
}

impl Camera {
    pub fn serve(&self, runtime: &Runtime, root: &Gd<Window>) {
        let drawing = RenderingServer::singleton().is_render_loop_enabled();
        let drew = self.was_drawing.replace(drawing) && drawing;
        let next = || runtime.take_capture().map(|capture| capture.request_id);
        while let Some(request) = self.request.take().or_else(next) {
            // A game that has drawn before has only paused its rendering, and its picture is old.
            let will_draw = drawing || Engine::singleton().get_frames_drawn() > 0;
            if !drew && will_draw && !is_headless() {
                return self.request.set(Some(request));
            }
            runtime.complete_capture(request, capture(root).and_then(|image| pixels_of(&image)));
        }
    }
}

/// The main window, with the operating system's other windows of the game drawn over it.
pub fn capture(root: &Gd<Window>) -> Result<Gd<Image>, CaptureUnavailable> {
    if is_headless() {
        return Err(CaptureUnavailable::Headless);
    }
    let drawn =
        Engine::singleton().get_frames_drawn() > 0 && DisplayServer::singleton().window_can_draw();
    let picture = drawn.then(|| picture_of(root)).flatten();
    let mut picture = picture.ok_or(CaptureUnavailable::RenderingDisabled)?;
    for window in other_windows(root) {
        if let Some(other) = picture_of(&window) {
            let whole = Rect2i::new(Vector2i::ZERO, other.get_size());
            picture.blit_rect(&other, whole, window.get_position() - root.get_position());
        }
    }
    Ok(picture)
}

/// The operating system's windows of the game, oldest first.
pub fn other_windows(root: &Gd<Window>) -> Vec<Gd<Window>> {
    let display = DisplayServer::singleton();
    let window = |&id| {
        let instance = display.window_get_attached_instance_id_ex().window_id(id).done();
        Gd::<Window>::try_from_instance_id(InstanceId::try_from_i64(instance as i64)?).ok()
    };
    display.get_window_list().as_slice().iter().filter_map(window).filter(|it| it != root).collect()
}

pub fn pixels_of(image: &Gd<Image>) -> Result<gua_host::Image, CaptureUnavailable> {
    let mut image = image.clone();
    if image.get_format() != Format::RGBA8 || image.has_mipmaps() {
        image = image
            .get_region(Rect2i::new(Vector2i::ZERO, image.get_size()))
            .ok_or(CaptureUnavailable::Unsupported)?;
        image.convert(Format::RGBA8);
    }
    gua_host::Image::rgba(
        image.get_width() as u32,
        image.get_height() as u32,
        image.get_data().to_vec(),
    )
    .map_err(|_| CaptureUnavailable::Unsupported)
}

/// A window's texture holds neither the bars beside a stretched game nor the enlargement of a
/// pixelated one.
fn picture_of(window: &Gd<Window>) -> Option<Gd<Image>> {
    let mut content = window.get_texture()?.get_image().filter(|image| !image.is_empty())?;
    if window.is_using_hdr_2d() {
        content.convert(Format::RGBA8);
        content.linear_to_srgb();
    }
    content.convert(Format::RGBA8);
    let size = window.get_size();
    if content.get_size() == size {
        return Some(content);
    }
    let to_window =
        window.get_final_transform() * window.get_global_canvas_transform().affine_inverse();
    let area = Mapping::from(to_window).enclose(sized(window.get_visible_rect().size))?;
    let (corner, shown) = (area.position.round().to_vector2i(), area.size.round().to_vector2i());
    content.resize_ex(shown.x, shown.y).interpolation(Interpolation::NEAREST).done();
    let mut picture = Image::create_empty(size.x, size.y, false, Format::RGBA8)?;
    picture.fill(Color::BLACK);
    picture.blit_rect(&content, Rect2i::new(Vector2i::ZERO, shown), corner);
    Some(picture)
}
