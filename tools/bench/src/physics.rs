//! The rows for physics queries: the game's thread's time for a batch, on both of Godot's back ends.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use gua_client::launch::Launcher;
use gua_client::physics::Query;
use gua_protocol::{Commands, SpatialItem, SpatialShape, SpatialSubmission};

use crate::godot::reported_times;
use crate::report::{Row, Target, Unit};
use crate::workloads::median;

const QUERIES: u32 = 16;
const REPORTS: usize = 3;
const DOWN: f64 = -4.0;

/// Makes the query above the crate at this coordinate.
type QueryAt = fn(f64) -> Query;

pub fn rows() -> Result<Vec<Row>> {
    let kinds: [(&str, QueryAt, f64); 2] = [("rays", ray, 0.1e-3), ("sweeps", sweep, 0.3e-3)];
    let mut rows = Vec::new();
    for (backend, feature) in [("GodotPhysics3D", ""), ("Jolt Physics", "jolt")] {
        eprintln!("{backend}");
        for (kind, query, target) in kinds {
            rows.push(Row {
                work: format!("{backend}: {QUERIES} {kind} that hit, among 1,024 crates"),
                unit: Unit::Seconds,
                ours: batch_time(backend, feature, query)?,
                other: None,
                target: Target::AtMost(target),
            });
        }
    }
    Ok(rows)
}

fn ray(x: f64) -> Query {
    Query::ray([x, 3.0, x], [x, 3.0 + DOWN, x])
}

fn sweep(x: f64) -> Query {
    Query::sweep(SpatialShape::Sphere { center: [x, 3.0, x].into(), radius: 0.4 }, [0.0, DOWN, 0.0])
}

/// One batch in each tick of a game at real speed, each query onto a crate of its own.
fn batch_time(backend: &str, feature: &str, query: QueryAt) -> Result<f64> {
    let mut gua = Command::new(std::env::current_exe()?.with_file_name(format!("gua{EXE_SUFFIX}")));
    gua.args(["run", "--headless", "--in-place"]).env("GODOT_EDITOR_CUSTOM_FEATURES", feature);
    gua.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("godot")).arg("res://physics.tscn");
    let (listen, reports) = reported_times();
    let running = Launcher::command(gua).echo(listen).launch()?;
    let mut game = running.connect()?;
    let batch = game.physics_batch((0..QUERIES).map(|it| query(f64::from(it * 2))).collect())?;
    ensure!(
        game.get_spatial_info()?.provider.engine.backend == backend,
        "{backend} is not running"
    );

    let (submission, mut times) = (SpatialSubmission { batch }, Vec::new());
    let has_hit =
        |item| matches!(item, SpatialItem::Completed { result, .. } if result.hits.len() == 1);
    while times.len() < REPORTS {
        ensure!(
            game.run_spatial_batch(&submission)?.items.into_iter().all(has_hit),
            "a query missed"
        );
        times.extend(reports.try_iter());
    }
    Ok(median(&mut times))
}
