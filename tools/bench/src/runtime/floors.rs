//! The least that any runtime must do, done without one. It shows how much of a row's growth is
//! the machine's: what no longer fits its caches costs more for each byte.

use std::hint::black_box;

use anyhow::Result;

use crate::gauges::{median_round, median_time, seconds};
use crate::report::Report;
use crate::scene::{Change, Scene, Shape};

/// About the length of one node's JSON.
const BYTES_PER_NODE: usize = 270;

pub fn growth(report: &mut Report) {
    let sizes = [10_000, 100_000];
    report.floor("No runtime: measure each text of the nodes", sizes, measure_texts);
    report.floor("No runtime: copy as many bytes as their JSON", sizes, copy);
}

fn measure_texts(count: usize) -> Result<f64> {
    let mut scene = Scene::new(Shape::Bushy, count);
    median_round(|| {
        scene.advance(Change::Labels);
        seconds(|| Ok(black_box(scene.length_of_texts())))
    })
}

fn copy(count: usize) -> Result<f64> {
    let [from, mut to] = [1_u8, 2].map(|byte| vec![byte; count * BYTES_PER_NODE]);
    median_time(|| {
        black_box(&mut to).copy_from_slice(black_box(&from));
        Ok(())
    })
}
