//! The rows for WebMCP, which a script beside it measures in Chromium.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::process::Command;

use anyhow::{Context, Result, anyhow};

use crate::gauges::BALLAST_BYTES;
use crate::programs::{figures_of, source};
use crate::report::{Cost, Report};

const SIZES: [usize; 2] = [1_000, 10_000];

pub fn growth(report: &mut Report) {
    // One browser measures them all, as starting it takes longer than a row.
    let figures = LazyCell::new(|| anyhow::Ok([measure(0)?, measure(BALLAST_BYTES)?]));
    for (work, task) in [
        ("publish nodes, 1% with new labels", "publish"),
        ("read a tree of nodes", "read"),
        ("click one of so many nodes", "click"),
        ("find the nearest of World objects", "find"),
        ("publish World objects and observed values, all still", "publishState"),
        ("publish World objects and observed values, all moving", "publishMoving"),
        ("read observed values", "readValues"),
    ] {
        report.growth(&format!("WebMCP: {work}"), SIZES, |size| {
            let figures = figures.as_ref().map_err(|error| anyhow!("{error:#}"))?;
            let [warm, cold] = figures.each_ref().map(|it| it.get(&size)?.get(task).copied());
            Ok(Cost { cold, ..warm.context("the script has no such task")?.into() })
        });
    }
}

/// Seconds, by size and task.
fn measure(ballast: usize) -> Result<HashMap<usize, HashMap<String, f64>>> {
    let mut node = Command::new("node");
    node.current_dir(source("..")).args(["--import", "tsx", "webmcp/bench/main.ts"]);
    figures_of(node.arg(ballast.to_string()).args(SIZES.map(|size| size.to_string())))
}
