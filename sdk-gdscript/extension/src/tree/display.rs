//! A node that shows a `SubViewport`'s texture, and where on it each pixel lands.
//!
//! Only flat displays are understood. UI on anything else is reported as not visible, rather than
//! in a wrong place.

use std::collections::HashMap;

use godot::classes::base_material_3d::{BillboardMode, Flags, TextureParam};
use godot::classes::plane_mesh::Orientation;
use godot::classes::texture_rect::StretchMode;
use godot::classes::{
    BaseMaterial3D, Material, MeshInstance3D, PlaneMesh, Shader, ShaderMaterial, Sprite2D,
    Sprite3D, SubViewport, Texture2D, TextureRect, ViewportTexture,
};
use godot::prelude::*;

use super::surface::is_seen;
use crate::geometry::{Mapping, sized};

/// The texture uniforms of each shader. Listing them is slow, and many meshes share a shader.
pub type Samplers = HashMap<InstanceId, Vec<StringName>>;

#[derive(Clone)]
pub enum Display {
    Rect(Gd<TextureRect>),
    Sprite(Gd<Sprite2D>),
    Sprite3D(Gd<Sprite3D>),
    Plane(Gd<MeshInstance3D>),
}

impl Display {
    pub fn of(node: Gd<Node>) -> Option<Self> {
        match_class! { node,
            rect @ TextureRect => Some(Self::Rect(rect)),
            sprite @ Sprite2D => Some(Self::Sprite(sprite)),
            sprite @ Sprite3D => Some(Self::Sprite3D(sprite)),
            mesh @ MeshInstance3D => Some(Self::Plane(mesh)),
            _ => None,
        }
    }

    /// The signal before which [`Self::may_show_a_viewport`] does not change.
    pub fn announcement(&self) -> Option<&'static str> {
        match self {
            Self::Rect(_) => None,
            Self::Sprite(_) | Self::Sprite3D(_) => Some("texture_changed"),
            Self::Plane(_) => Some("property_list_changed"),
        }
    }

    pub fn may_show_a_viewport(&self) -> bool {
        let is_live = |texture: Gd<Texture2D>| texture.try_cast::<ViewportTexture>().is_ok();
        match self {
            Self::Rect(_) => true,
            Self::Sprite(sprite) => sprite.get_texture().is_some_and(is_live),
            Self::Sprite3D(sprite) => sprite.get_texture().is_some_and(is_live),
            Self::Plane(mesh) => {
                mesh.get_mesh().is_some_and(|it| it.try_cast::<PlaneMesh>().is_ok())
            }
        }
    }

    pub fn node(&self) -> Gd<Node> {
        match self {
            Self::Rect(rect) => rect.clone().upcast(),
            Self::Sprite(sprite) => sprite.clone().upcast(),
            Self::Sprite3D(sprite) => sprite.clone().upcast(),
            Self::Plane(mesh) => mesh.clone().upcast(),
        }
    }

    pub fn shows(&self, viewport: &Gd<SubViewport>, samplers: &mut Samplers) -> bool {
        let textures = match self {
            Self::Rect(rect) if rect.is_instance_valid() => Vec::from_iter(rect.get_texture()),
            Self::Sprite(sprite) if sprite.is_instance_valid() => {
                Vec::from_iter(sprite.get_texture())
            }
            Self::Sprite3D(sprite) if sprite.is_instance_valid() => {
                Vec::from_iter(sprite.get_texture())
            }
            Self::Plane(mesh) if mesh.is_instance_valid() => {
                plane_of(mesh).map(|(_, paint)| textures(paint, samplers)).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        textures.into_iter().any(|texture| is_texture_of(texture, viewport))
            && self.node().is_inside_tree()
    }

    pub fn is_seen(&self) -> bool {
        match self {
            Self::Rect(_) | Self::Sprite(_) => is_seen(&self.node().cast()),
            Self::Sprite3D(sprite) => sprite.is_visible_in_tree() && sprite.get_modulate().a > 0.0,
            Self::Plane(mesh) => mesh.is_visible_in_tree(),
        }
    }

    /// From the pixels of a texture of this size to the viewport that the display is in.
    pub fn mapping(&self, size: Vector2) -> Option<Mapping> {
        let fit =
            |area, flip_h, flip_v| Mapping::fitting(sized(size), flipped(area, flip_h, flip_v));
        match self {
            Self::Rect(rect) => {
                let area = stretched(rect.get_stretch_mode(), size, rect.get_size());
                let fit = fit(area, rect.is_flipped_h(), rect.is_flipped_v());
                Some(Mapping::from(rect.get_global_transform_with_canvas()).after(fit))
            }
            Self::Sprite(sprite) if sprite.is_region_enabled() => None,
            Self::Sprite(sprite) => {
                let fit = fit(sprite.get_rect(), sprite.is_flipped_h(), sprite.is_flipped_v());
                Some(Mapping::from(sprite.get_global_transform_with_canvas()).after(fit))
            }
            Self::Sprite3D(sprite)
                if sprite.is_region_enabled() || sprite.get_axis() != Vector3Axis::Z =>
            {
                None
            }
            Self::Sprite3D(sprite) => {
                let (area, metre) = (sprite.get_item_rect(), sprite.get_pixel_size());
                let axes = [Vector3::RIGHT * metre, Vector3::UP * metre, Vector3::ZERO];
                let facing = (sprite.get_billboard_mode(), true);
                Some(project(sprite, axes, facing)?.after(fit(
                    area,
                    sprite.is_flipped_h(),
                    !sprite.is_flipped_v(),
                )))
            }
            Self::Plane(mesh) => {
                let (plane, paint) = plane_of(mesh)?;
                let (right, down) = match plane.get_orientation() {
                    Orientation::X => (Vector3::FORWARD, Vector3::DOWN),
                    Orientation::Y => (Vector3::RIGHT, Vector3::BACK),
                    _ => (Vector3::RIGHT, Vector3::DOWN),
                };
                let facing = paint.try_cast::<BaseMaterial3D>().map_or(
                    (BillboardMode::DISABLED, true),
                    |paint| {
                        (paint.get_billboard_mode(), paint.get_flag(Flags::BILLBOARD_KEEP_SCALE))
                    },
                );
                let area = Rect2::new(-plane.get_size() / 2.0, plane.get_size());
                Some(
                    project(mesh, [right, down, plane.get_center_offset()], facing)?
                        .after(fit(area, false, false)),
                )
            }
        }
    }
}

fn plane_of(mesh: &Gd<MeshInstance3D>) -> Option<(Gd<PlaneMesh>, Gd<Material>)> {
    Some((mesh.get_mesh()?.try_cast().ok()?, mesh.get_active_material(0)?))
}

fn textures(material: Gd<Material>, samplers: &mut Samplers) -> Vec<Gd<Texture2D>> {
    match_class! { material,
        standard @ BaseMaterial3D => {
            [TextureParam::ALBEDO, TextureParam::EMISSION].into_iter().filter_map(|slot| standard.get_texture(slot)).collect()
        },
        custom @ ShaderMaterial => {
            let Some(shader) = custom.get_shader() else { return Vec::new() };
            let names = samplers.entry(shader.instance_id()).or_insert_with(|| samplers_of(&shader));
            names.iter().filter_map(|name| custom.get_shader_parameter(name).try_to().ok()).collect()
        },
        _ => Vec::new(),
    }
}

fn samplers_of(shader: &Gd<Shader>) -> Vec<StringName> {
    let name = |uniform: Variant| {
        let uniform = uniform.try_to::<VarDictionary>().ok()?;
        let is_texture = uniform.get("type")? == VariantType::OBJECT.ord().to_variant();
        uniform.get("name").filter(|_| is_texture)?.try_to_relaxed().ok()
    };
    shader.get_shader_uniform_list().iter_shared().filter_map(name).collect()
}

/// A texture made in the editor is another object than the viewport's own, and names the viewport
/// by its path.
fn is_texture_of(texture: Gd<Texture2D>, viewport: &Gd<SubViewport>) -> bool {
    texture.try_cast::<ViewportTexture>().is_ok_and(|texture| {
        let named = texture
            .get_local_scene()
            .and_then(|scene| scene.get_node_or_null(&texture.get_viewport_path_in_scene()));
        named == Some(viewport.clone().upcast()) || viewport.get_texture() == Some(texture)
    })
}

/// From a plane in a node's own space, given by two axes and an origin, to the viewport whose
/// camera sees it.
fn project(
    node: &Node3D,
    [x, y, origin]: [Vector3; 3],
    (billboard, keeps_scale): (BillboardMode, bool),
) -> Option<Mapping> {
    let viewport = node.get_viewport()?;
    let camera = viewport.get_camera_3d()?;
    let (eye, mut model) = (camera.get_camera_transform(), node.get_global_transform());
    if billboard != BillboardMode::DISABLED {
        let right = Vector3::UP.cross(eye.basis.col_c()).normalized_or_zero();
        let upright = Basis::from_cols(right, Vector3::UP, right.cross(Vector3::UP));
        let scale = if keeps_scale { model.basis.get_scale() } else { Vector3::ONE };
        model.basis = if billboard == BillboardMode::FIXED_Y { upright } else { eye.basis }
            * Basis::from_scale(scale);
    }
    let to_clip = camera.get_camera_projection() * Projection::from(eye.affine_inverse() * model);
    let half = viewport.get_visible_rect().size / 2.0;
    let image = |Vector3 { x, y, z }, w| {
        let clip = to_clip * Vector4::new(x, y, z, w);
        Vector3::new(half.x * (clip.w + clip.x), half.y * (clip.w - clip.y), clip.w)
    };
    Some(Mapping::projective(image(x, 0.0), image(y, 0.0), image(origin, 1.0)))
}

/// Where a `TextureRect` of size `frame` draws a texture.
fn stretched(mode: StretchMode, texture: Vector2, frame: Vector2) -> Rect2 {
    let ratio = frame / texture;
    let centred = |size| Rect2::new((frame - size) / 2.0, size);
    match mode {
        StretchMode::SCALE => sized(frame),
        StretchMode::KEEP_CENTERED => centred(texture),
        StretchMode::KEEP_ASPECT => sized(texture * ratio.x.min(ratio.y)),
        StretchMode::KEEP_ASPECT_CENTERED => centred(texture * ratio.x.min(ratio.y)),
        StretchMode::KEEP_ASPECT_COVERED => centred(texture * ratio.x.max(ratio.y)),
        _ => sized(texture),
    }
}

/// The same area, run through backwards along the flipped axes.
fn flipped(mut area: Rect2, horizontally: bool, vertically: bool) -> Rect2 {
    if horizontally {
        (area.position.x, area.size.x) = (area.end().x, -area.size.x);
    }
    if vertically {
        (area.position.y, area.size.y) = (area.end().y, -area.size.y);
    }
    area
}
