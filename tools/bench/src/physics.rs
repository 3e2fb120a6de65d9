//! The rows for physics queries: the game's thread's time for a batch, on both of Godot's back ends.

use anyhow::{Result, ensure};
use gua_client::launch::Launcher;
use gua_client::physics::Query;
use gua_protocol::{Commands, SpatialItem, SpatialShape, SpatialSubmission};

use crate::gauges::median;
use crate::godot::reported_times;
use crate::programs::{gua, source};
use crate::report::{Report, Target};
use crate::units::Unit;

const QUERIES: u32 = 16;
const REPORTS: usize = 3;
const DOWN: f64 = -4.0;

/// Makes the query that starts at this point and goes down.
type QueryAt = fn([f64; 3]) -> Query;

/// Where a query starts above the crates, and so how many it hits.
#[derive(Clone, Copy)]
struct Fall {
    height: f64,
    hits: usize,
}

const MISS: Fall = Fall { height: 9.0, hits: 0 };
const HIT: Fall = Fall { height: 3.0, hits: 1 };

pub fn figures(report: &mut Report) {
    let kinds: [(&str, QueryAt, f64); 2] = [("rays", ray, 0.1e-3), ("sweeps", sweep, 0.3e-3)];
    for (backend, feature) in [("GodotPhysics3D", ""), ("Jolt Physics", "jolt")] {
        for (kind, query, target) in kinds {
            for (place, fall) in
                [("through empty space", MISS), ("that hit, among 1,024 crates", HIT)]
            {
                let work = format!("{backend}: {QUERIES} {kind} {place}");
                let measure = || batch_time(backend, feature, query, fall);
                report.figure(&work, Unit::Seconds, Target::AtMost(target), measure);
            }
        }
    }
}

fn ray([x, y, z]: [f64; 3]) -> Query {
    Query::ray([x, y, z], [x, y + DOWN, z])
}

fn sweep(start: [f64; 3]) -> Query {
    Query::sweep(SpatialShape::Sphere { center: start.into(), radius: 0.4 }, [0.0, DOWN, 0.0])
}

/// One batch in each tick of a game at real speed, each query above a crate of its own.
fn batch_time(backend: &str, feature: &str, query: QueryAt, fall: Fall) -> Result<f64> {
    let mut gua = gua();
    gua.args(["run", "--headless", "--in-place", "--show-output"]);
    gua.env("GODOT_EDITOR_CUSTOM_FEATURES", feature);
    gua.arg(source("godot")).arg("res://physics.tscn");
    let (listen, reports) = reported_times();
    let running = Launcher::command(gua).echo(listen).echo_after_start().launch()?;
    let mut game = running.connect()?;
    let above = |it: u32| [f64::from(it * 2), fall.height, f64::from(it * 2)];
    let batch = game.physics_batch((0..QUERIES).map(above).map(query).collect())?;
    ensure!(
        game.get_spatial_info()?.provider.engine.backend == backend,
        "{backend} is not running"
    );

    let (submission, mut times) = (SpatialSubmission { batch }, Vec::new());
    let is_right = |item| matches!(item, SpatialItem::Completed { result, .. } if result.hits.len() == fall.hits);
    while times.len() < REPORTS {
        ensure!(
            game.run_spatial_batch(&submission)?.items.into_iter().all(is_right),
            "a query was answered wrongly"
        );
        times.extend(reports.try_iter());
    }
    Ok(median(&mut times))
}
