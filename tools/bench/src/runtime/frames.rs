//! Publishing and reading trees. Each checks its answer, so that a wrong one is never a fast one.

use anyhow::{Context, Result, ensure};
use gua_protocol::{QueryResult, UiTree};

use crate::gauges::{cost_of_rounds, seconds, with_memory_taken};
use crate::library::{Query, Runtime};
use crate::report::Cost;
use crate::scene::{Change, Scene, Shape};

/// Room for the scene as JSON. It is touched now, so that its pages do not count as the library's.
fn buffer_for(scene: &Scene) -> Vec<u8> {
    std::hint::black_box(vec![1; scene.json_size_at_most()])
}

fn ensure_published(runtime: &Runtime, scene: &Scene) -> Result<()> {
    let tree: UiTree = serde_json::from_slice(runtime.tree_json(&mut buffer_for(scene)))?;
    ensure!(scene.is_shown_by(&tree), "a stale tree");
    Ok(())
}

pub fn publish(runtime: &Runtime, shape: Shape, count: usize, change: Change) -> Result<Cost> {
    let mut scene = Scene::new(shape, count);
    let cost = cost_of_rounds(|| {
        scene.advance(change);
        seconds(|| scene.publish(runtime))
    })?;
    ensure_published(runtime, &scene)?;
    Ok(cost)
}

/// The cost of `read` after each new frame.
fn reading(
    runtime: &Runtime,
    scene: &mut Scene,
    change: Change,
    read: impl Fn(&Scene, &mut [u8]),
) -> Result<Cost> {
    let mut buffer = buffer_for(scene);
    cost_of_rounds(|| {
        scene.advance(change);
        scene.publish(runtime)?;
        seconds(|| {
            read(scene, &mut buffer);
            Ok(())
        })
    })
}

pub fn json(runtime: &Runtime, shape: Shape, count: usize, change: Change) -> Result<Cost> {
    let mut scene = Scene::new(shape, count);
    let cost = reading(runtime, &mut scene, change, |_, buffer| _ = runtime.tree_json(buffer))?;
    ensure_published(runtime, &scene)?;
    Ok(cost)
}

pub fn query_by_name(runtime: &Runtime, count: usize, change: Change) -> Result<Cost> {
    query(runtime, Scene::new(Shape::Bushy, count), change, |scene| Query {
        role: c"button",
        name: scene.label(701),
        ..Query::default()
    })
}

/// Finds one button by role and name under a child of the root.
pub fn query_within(runtime: &Runtime, shape: Shape, count: usize) -> Result<Cost> {
    query(runtime, Scene::new(shape, count), Change::Labels, |scene| Query {
        role: c"button",
        name: scene.label(156),
        parent_id: scene.id(1),
    })
}

/// The query is to match one node, and none if it looks under a node that comes later.
fn query(
    runtime: &Runtime,
    mut scene: Scene,
    change: Change,
    of: fn(&Scene) -> Query,
) -> Result<Cost> {
    let cost = reading(runtime, &mut scene, change, |scene, buffer| {
        _ = runtime.query(&of(scene), buffer)
    })?;
    let elsewhere = Query { parent_id: scene.id(702), ..of(&scene) };
    for (query, matches) in [(of(&scene), 1), (elsewhere, 0)] {
        let found: QueryResult =
            serde_json::from_slice(runtime.query(&query, &mut buffer_for(&scene)))?;
        ensure!(found.matches.len() == matches, "wrong matches");
    }
    Ok(cost)
}

pub fn memory(runtime: &Runtime) -> Result<f64> {
    let mut scene = Scene::new(Shape::Bushy, 10_000);
    let cost =
        reading(runtime, &mut scene, Change::Labels, |_, buffer| _ = runtime.tree_json(buffer))?;
    cost.bytes.context("no memory was measured")
}

/// Every frame has a new node, and every tenth a read and a click.
pub fn leak(runtime: &Runtime) -> Result<f64> {
    let mut scene = Scene::new(Shape::Bushy, 10);
    let mut buffer = buffer_for(&scene);
    let mut run = |frames: usize| {
        for frame in 0..frames {
            scene.advance(Change::Identity);
            scene.publish(runtime)?;
            if frame % 10 == 0 {
                runtime.tree_json(&mut buffer);
                ensure!(runtime.click(scene.id(1)), "a click was lost");
            }
        }
        Ok(())
    };
    // First the rings of events fill up, and wrap around their storage.
    run(300_000)?;
    Ok(with_memory_taken(|| run(1_000_000))?.1)
}
