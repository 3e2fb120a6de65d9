//! Mistakes in answering physics queries.

use gua_host::Probe;
use gua_host::protocol::{SpatialBasis, SpatialShape};

use crate::{Fault, Twist};

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "physics-layers-ignored",
        caught_by: &["spatial/policies/a-filtered-collider-is-a-miss"],
        twist: Twist::Query(|query| query.policy = 0),
    },
    Fault {
        name: "boxes-never-turn",
        caught_by: &[
            "spatial/overlap/a-rotated-box-passes-an-edge",
            "spatial/sweep/a-rotated-box-lands-on-its-edge",
        ],
        twist: Twist::Query(|query| {
            if let Probe::Overlap { shape } | Probe::Cast { shape, .. } = &mut query.probe
                && let SpatialShape::Box { basis, .. } = shape
            {
                *basis = SpatialBasis::IDENTITY;
            }
        }),
    },
    Fault {
        name: "miss-for-a-failed-query",
        caught_by: &["spatial/locked/a-query-that-cannot-run-yet-is-no-miss"],
        twist: Twist::MissWhileLocked,
    },
    Fault {
        name: "blind-from-inside",
        caught_by: &["spatial/raycast/a-ray-wholly-inside-a-collider-is-no-miss"],
        twist: Twist::Findings(|findings| findings.hits.retain(|hit| !hit.is_inside)),
    },
    Fault {
        name: "normals-point-inward",
        caught_by: &["spatial/raycast/a-ray-gives-the-point-distance-and-normal"],
        twist: Twist::Findings(|findings| {
            for normal in findings.hits.iter_mut().filter_map(|hit| hit.normal.as_mut()) {
                *normal = <[f64; 3]>::from(*normal).map(|it| -it).into();
            }
        }),
    },
];
