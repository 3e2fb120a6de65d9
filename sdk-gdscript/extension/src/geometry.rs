//! Maps between a control's own coordinates and the window's pixels. Needs no engine.

use godot::builtin::{Basis, Rect2, Transform2D, Vector2, Vector3};
use gua_host::protocol::Bounds;

/// A map from one plane to another. It may have perspective, as UI on a 3D quad does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mapping(Basis);

impl Mapping {
    pub const IDENTITY: Self = Self(Basis::IDENTITY);

    /// From the homogeneous images of the two axes and the origin.
    pub fn projective(x: Vector3, y: Vector3, origin: Vector3) -> Self {
        Self(Basis::from_cols(x, y, origin))
    }

    /// Takes `from` onto `to`.
    pub fn fitting(from: Rect2, to: Rect2) -> Self {
        let scale = to.size / from.size;
        let origin = to.position - from.position * scale;
        Transform2D::from_cols(Vector2::new(scale.x, 0.0), Vector2::new(0.0, scale.y), origin)
            .into()
    }

    pub fn shift(by: Vector2) -> Self {
        Transform2D::IDENTITY.translated(by).into()
    }

    /// The map that applies `inner` first.
    pub fn after(self, inner: impl Into<Self>) -> Self {
        Self(self.0 * inner.into().0)
    }

    /// `None` for a point behind the camera, or one that is not finite.
    pub fn point(&self, point: Vector2) -> Option<Vector2> {
        let [x, y, w] = self.0.rows.map(|row| row.x * point.x + row.y * point.y + row.z);
        let image = Vector2::new(x / w, y / w);
        (w > 0.0 && image.is_finite()).then_some(image)
    }

    /// The upright box around the four corners of `rect`.
    pub fn enclose(&self, rect: Rect2) -> Option<Rect2> {
        let (start, end) = (rect.position, rect.end());
        let first = self.point(start)?;
        let (mut low, mut high) = (first, first);
        for corner in [Vector2::new(end.x, start.y), Vector2::new(start.x, end.y), end] {
            let corner = self.point(corner)?;
            (low, high) = (low.coord_min(corner), high.coord_max(corner));
        }
        Some(Rect2::new(low, high - low)).filter(|rect| rect.size.is_finite())
    }

    /// Whether it squashes the plane into a line, as a scale of zero does.
    pub fn is_flat(&self) -> bool {
        !self.0.determinant().is_normal()
    }

    pub fn inverse(&self) -> Option<Self> {
        (!self.is_flat()).then(|| {
            let [a, b, c] = self.0.rows;
            Self(
                Basis::from_cols(b.cross(c), c.cross(a), a.cross(b)) * self.0.determinant().recip(),
            )
        })
    }

    /// The bounds to publish. What cannot be placed gets empty ones, so that it never costs the
    /// frame.
    pub fn bounds(&self, rect: Rect2) -> Bounds {
        let Rect2 { position, size } = self.enclose(rect).unwrap_or_default();
        Bounds { x: position.x.into(), y: position.y.into(), w: size.x.into(), h: size.y.into() }
    }
}

impl From<Transform2D> for Mapping {
    fn from(Transform2D { a, b, origin }: Transform2D) -> Self {
        Self(Basis::from_rows(
            Vector3::new(a.x, b.x, origin.x),
            Vector3::new(a.y, b.y, origin.y),
            Vector3::BACK,
        ))
    }
}

pub fn sized(size: Vector2) -> Rect2 {
    Rect2::new(Vector2::ZERO, size)
}

/// Window pixels at which to try the pointer, best first: the middle of the part of `rect` that
/// lies in `clip`, then a grid over that part. The grid is laid out in the control's own
/// coordinates, so a turned control contains it.
pub fn aim_points(rect: Rect2, to_window: Mapping, clip: Rect2) -> Vec<Vector2> {
    const STOPS: [f32; 5] = [0.5, 0.27, 0.73, 0.04, 0.96];
    let local_clip = to_window.inverse().and_then(|back| back.enclose(clip));
    let Some(seen) = rect.intersect(local_clip.unwrap_or(rect)).filter(|seen| seen.has_area())
    else {
        return Vec::new();
    };
    let mut grid: Vec<_> = STOPS.iter().flat_map(|&y| STOPS.map(|x| Vector2::new(x, y))).collect();
    let off_centre = |stop: &Vector2| stop.distance_squared_to(Vector2::splat(0.5));
    grid.sort_by(|a, b| off_centre(a).total_cmp(&off_centre(b)));
    grid.into_iter()
        .filter_map(|stop| to_window.point(seen.position + seen.size * stop))
        .filter(|&point| clip.contains_point(point))
        .collect()
}

/// How far to scroll `view` so that it shows `target`, or as much of it as fits.
pub fn scroll_to_show(target: Rect2, view: Rect2) -> Vector2 {
    let along = |before: f32, beyond: f32| match (before < 0.0, beyond > 0.0) {
        (true, false) => before.max(beyond),
        (false, true) => before.min(beyond),
        _ => 0.0,
    };
    let (before, beyond) = (target.position - view.position, target.end() - view.end());
    Vector2::new(along(before.x, beyond.x), along(before.y, beyond.y))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: Rect2 = Rect2::from_components(0.0, 0.0, 640.0, 480.0);
    const BUTTON: Rect2 = Rect2::from_components(0.0, 0.0, 100.0, 20.0);

    fn turned(degrees: f32) -> Mapping {
        Transform2D::from_angle_origin(degrees.to_radians(), Vector2::new(200.0, 100.0)).into()
    }

    #[test]
    fn bounds_enclose_all_four_corners_of_a_turned_control() {
        let bounds = turned(90.0).enclose(BUTTON).unwrap();
        assert!(bounds.position.distance_to(Vector2::new(180.0, 100.0)) < 1e-3, "{bounds}");
        assert!(bounds.size.distance_to(Vector2::new(20.0, 100.0)) < 1e-3, "{bounds}");
    }

    #[test]
    fn perspective_shrinks_what_is_far_and_can_be_undone() {
        let receding =
            Mapping::projective(Vector3::new(1.0, 0.0, 0.01), Vector3::UP, Vector3::BACK);
        let far = receding.point(Vector2::new(100.0, 20.0)).unwrap();
        assert_eq!(far, Vector2::new(50.0, 10.0));
        assert!(receding.inverse().unwrap().point(far).unwrap().distance_to(BUTTON.end()) < 1e-3);
    }

    #[test]
    fn what_is_behind_the_camera_or_not_finite_gets_empty_bounds() {
        let behind = Mapping::projective(Vector3::RIGHT, Vector3::UP, Vector3::FORWARD);
        for mapping in
            [behind, Mapping::shift(Vector2::new(f32::NAN, 0.0)), Mapping::shift(Vector2::INF)]
        {
            assert_eq!(mapping.bounds(BUTTON), Bounds::default());
        }
    }

    #[test]
    fn every_aim_point_lies_inside_a_turned_control() {
        let back = turned(45.0).inverse().unwrap();
        let points = aim_points(BUTTON, turned(45.0), WINDOW);
        assert_eq!(points.len(), 25);
        assert!(points.iter().all(|&point| BUTTON.contains_point(back.point(point).unwrap())));
    }

    #[test]
    fn the_first_aim_point_is_the_middle_of_what_can_be_seen() {
        let at =
            |x| aim_points(BUTTON, Mapping::shift(Vector2::new(x, 0.0)), WINDOW).first().copied();
        assert_eq!(at(0.0), Some(Vector2::new(50.0, 10.0)));
        assert_eq!(at(600.0), Some(Vector2::new(620.0, 10.0)));
        assert_eq!(at(640.0), None);
    }

    #[test]
    fn scrolling_moves_no_further_than_needed() {
        let by = |y, height| scroll_to_show(Rect2::from_components(0.0, y, 10.0, height), WINDOW).y;
        assert_eq!(by(100.0, 20.0), 0.0);
        assert_eq!(by(500.0, 20.0), 40.0);
        assert_eq!(by(-30.0, 20.0), -30.0);
        assert_eq!(by(500.0, 900.0), 500.0, "a tall target shows its start");
        assert_eq!(by(-100.0, 900.0), 0.0, "a target that fills the view stays");
    }
}
