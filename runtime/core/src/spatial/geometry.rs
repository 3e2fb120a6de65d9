//! The geometry that the rules need: what makes a shape valid, and a box that surely holds it.

use std::array::from_fn;

use gua_protocol::{SpatialBasis, SpatialRegion, SpatialShape, SpatialVector};

/// How far a squared length may be from 1, and a dot product from 0.
const UNIT_TOLERANCE: f64 = 1e-6;

pub(super) type Vector = [f64; 3];

pub(super) fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(super) fn length([x, y, z]: Vector) -> f64 {
    x.hypot(y).hypot(z)
}

pub(super) fn between(from: SpatialVector, to: SpatialVector) -> Vector {
    [to.x - from.x, to.y - from.y, to.z - from.z]
}

/// No more than the length, however a client rounds it.
pub(super) fn least_length(vector: Vector) -> f64 {
    let is_exact = vector.iter().filter(|part| **part != 0.0).count() < 2;
    length(vector) * if is_exact { 1.0 } else { 1.0 - 4.0 * f64::EPSILON }
}

pub(super) fn is_unit(vector: SpatialVector) -> bool {
    (dot(vector.into(), vector.into()) - 1.0).abs() <= UNIT_TOLERANCE
}

pub(super) fn is_orthonormal(&SpatialBasis { x, y, z }: &SpatialBasis) -> bool {
    let pairs = [(x, y), (y, z), (z, x)];
    pairs.into_iter().all(|(a, b)| is_unit(a) && dot(a.into(), b.into()).abs() <= UNIT_TOLERANCE)
}

/// A basis of the same box that an engine can take for a rotation.
pub(super) fn right_handed(basis: SpatialBasis) -> SpatialBasis {
    let (x, y, z): (Vector, Vector, Vector) = (basis.x.into(), basis.y.into(), basis.z.into());
    let cross = from_fn(|i| x[(i + 1) % 3] * y[(i + 2) % 3] - x[(i + 2) % 3] * y[(i + 1) % 3]);
    SpatialBasis { z: z.map(|part| part * dot(cross, z).signum()).into(), ..basis }
}

/// A box along the axes. Each step that builds one rounds outward, so that no query slips past the
/// edge of a region, while one that ends exactly on it stays inside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Extent {
    min: Vector,
    max: Vector,
}

impl From<SpatialRegion> for Extent {
    fn from(region: SpatialRegion) -> Self {
        Self { min: region.min.into(), max: region.max.into() }
    }
}

impl Extent {
    pub fn spanning(a: SpatialVector, b: SpatialVector) -> Self {
        let (a, b): (Vector, Vector) = (a.into(), b.into());
        Self { min: from_fn(|i| a[i].min(b[i])), max: from_fn(|i| a[i].max(b[i])) }
    }

    pub fn around(shape: &SpatialShape) -> Self {
        match *shape {
            SpatialShape::Sphere { center, radius } => {
                Self::spanning(center, center).grown([radius; 3], [radius; 3])
            }
            SpatialShape::Capsule { point_a, point_b, radius } => {
                Self::spanning(point_a, point_b).grown([radius; 3], [radius; 3])
            }
            SpatialShape::Box { center, half_extents: half, basis } => {
                let axes = [(basis.x, half.x), (basis.y, half.y), (basis.z, half.z)];
                let reach = from_fn(|i| {
                    let parts = axes.map(|(axis, half)| product_up(Vector::from(axis)[i], half));
                    parts.into_iter().fold(0.0, sum_up)
                });
                Self::spanning(center, center).grown(reach, reach)
            }
        }
    }

    pub fn swept(self, delta: SpatialVector) -> Self {
        let delta = Vector::from(delta);
        self.grown(delta.map(|part| (-part).max(0.0)), delta.map(|part| part.max(0.0)))
    }

    pub fn grown(self, down: Vector, up: Vector) -> Self {
        Self {
            min: from_fn(|i| -sum_up(-self.min[i], down[i])),
            max: from_fn(|i| sum_up(self.max[i], up[i])),
        }
    }

    pub fn is_ordered(&self) -> bool {
        (0..3).all(|i| self.min[i] <= self.max[i])
    }

    /// False if the box has overflowed, as every region is finite.
    pub fn is_inside(&self, outer: impl Into<Self>) -> bool {
        let outer = outer.into();
        (0..3).all(|i| outer.min[i] <= self.min[i] && self.max[i] <= outer.max[i])
    }

    /// The largest coordinate, whatever its sign.
    pub fn magnitude(&self) -> f64 {
        self.min.iter().chain(&self.max).fold(0.0, |largest, part| part.abs().max(largest))
    }
}

/// Knuth's two-sum finds what the addition lost.
fn sum_up(a: f64, b: f64) -> f64 {
    let sum = a + b;
    let b_part = sum - a;
    let lost = (a - (sum - b_part)) + (b - b_part);
    if lost > 0.0 { sum.next_up() } else { sum }
}

fn product_up(part: f64, half: f64) -> f64 {
    let product = part.abs() * half;
    if part.abs().mul_add(half, -product) > 0.0 { product.next_up() } else { product }
}
