//! The work that is measured on a library. Each checks its answer, so that a wrong one is never a fast one.

use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gua_protocol::CommandKind;
use serde_json::Value;

use crate::clients;
use crate::library::{Query, Runtime};
use crate::report::{Target, Unit};
use crate::scene::{Change, Scene, Shape};

/// One row of the table.
pub struct Workload {
    pub name: &'static str,
    pub unit: Unit,
    pub target: Target,
    /// How many processes measure it. The table has their median.
    pub runs: usize,
    pub measure: Measure,
}

type Measure = fn(&Runtime) -> Result<f64>;

const fn timed(name: &'static str, target: Target, measure: Measure) -> Workload {
    Workload { name, unit: Unit::Seconds, target, runs: 3, measure }
}

const fn once(name: &'static str, unit: Unit, target: Target, measure: Measure) -> Workload {
    Workload { name, unit, target, runs: 1, measure }
}

const STALL: Duration = Duration::from_secs(5);
const FRAME: Duration = Duration::from_micros(16_667);

#[rustfmt::skip]
pub const ALL: &[Workload] = {
    use {Change::*, Shape::*, Target::*, Unit::*};
    &[
        timed("Publish 1,000 nodes", Faster(25.0), |r| publish(r, Bushy, 1_000, Labels)),
        timed("Publish 10,000 nodes", Faster(25.0), |r| publish(r, Bushy, 10_000, Labels)),
        timed("Publish 1,000 nodes, a client connected", Faster(40.0), publish_to_a_client),
        timed("Publish 1,000 nodes, none changing", Unset, |r| publish(r, Bushy, 1_000, Nothing)),
        timed("Publish 1,000 nodes, all moving", Unset, |r| publish(r, Bushy, 1_000, Positions)),
        timed("Publish 1,000 nodes, one coming and going", Unset, |r| publish(r, Bushy, 1_000, Insertion)),
        timed("Publish a chain 10,000 deep", Unset, |r| publish(r, Chain, 10_000, Labels)),
        timed("JSON after a change, 1,000 nodes", Faster(20.0), |r| json(r, 1_000, Labels)),
        timed("JSON after a change, 10,000 nodes", Faster(20.0), |r| json(r, 10_000, Labels)),
        timed("JSON after all moved, 1,000 nodes", Unset, |r| json(r, 1_000, Positions)),
        timed("Query by role and name, 1,000 nodes", Faster(3.0), |r| query_by_name(r, Nothing)),
        timed("Query by role and name, first after a change", Unset, |r| query_by_name(r, Labels)),
        timed("Query within a parent, 1,000 nodes", Faster(10.0), |r| query_within(r, 1_000)),
        timed("Query within a parent, 10,000 nodes", Faster(100.0), |r| query_within(r, 10_000)),
        once("Sent to a client that asked for nothing", BytesPerSecond, AtMost(0.0), sent_unasked),
        once("Worst frame in 5 s, no client", Seconds, Unset, worst_frame),
        once("Worst frame in 5 s, a client not reading", Seconds, AtMost(0.001), worst_stalled_frame),
        once("Memory for 10,000 nodes", Bytes, AtMost(16e6), memory),
        once("Growth over a million frames of 10 nodes", Bytes, AtMost(0.0), growth),
    ]
};

/// The median time of `work`, over at least 30 rounds and 0.4 s, after 10 rounds of warming up.
fn median_time<S>(state: &mut S, prepare: impl Fn(&mut S), mut work: impl FnMut(&S)) -> f64 {
    const WARM_UP: usize = 10;
    let start = Instant::now();
    let mut times = Vec::new();
    while times.len() < WARM_UP + 30 || start.elapsed() < Duration::from_millis(400) {
        prepare(state);
        let before = Instant::now();
        work(state);
        times.push(before.elapsed().as_secs_f64());
    }
    median(&mut times[WARM_UP..])
}

pub fn median(figures: &mut [f64]) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn buffer_for(count: usize) -> Vec<u8> {
    vec![0; count * 512]
}

fn length_of(json: &[u8], member: &str) -> Result<usize> {
    let document: Value = serde_json::from_slice(json)?;
    Ok(document[member].as_array().with_context(|| format!("no {member} in {document}"))?.len())
}

fn ensure_published(runtime: &Runtime, scene: &Scene, count: usize) -> Result<()> {
    let tree: Value = serde_json::from_slice(runtime.tree_json(&mut buffer_for(count)))?;
    let nodes = tree["nodes"].as_array().context("the tree has no nodes")?;
    let labels: Vec<_> = nodes.iter().rev().take(count - 1).map(|node| &node["label"]).collect();
    let expected = (1..count).rev().map(|index| scene.label(index).to_string_lossy());
    ensure!(labels.iter().map(|label| label.as_str().unwrap_or("")).eq(expected), "a stale tree");
    Ok(())
}

fn publish(runtime: &Runtime, shape: Shape, count: usize, change: Change) -> Result<f64> {
    let mut scene = Scene::new(shape, count);
    let time =
        median_time(&mut scene, |scene| scene.advance(change), |scene| scene.publish(runtime));
    ensure_published(runtime, &scene, count)?;
    Ok(time)
}

fn publish_to_a_client(runtime: &Runtime) -> Result<f64> {
    let received = clients::reading(&runtime.start_bridge()?, &[CommandKind::GetVersion])?;
    let time = publish(runtime, Shape::Bushy, 1_000, Change::Labels)?;
    ensure!(received.load(Ordering::Relaxed) > 0, "the client was not served");
    Ok(time)
}

/// The preparation for a read: one more frame.
fn next_frame(runtime: &Runtime, change: Change) -> impl Fn(&mut Scene) {
    move |scene| {
        scene.advance(change);
        scene.publish(runtime);
    }
}

fn json(runtime: &Runtime, count: usize, change: Change) -> Result<f64> {
    let (mut scene, mut buffer) = (Scene::new(Shape::Bushy, count), buffer_for(count));
    let time = median_time(&mut scene, next_frame(runtime, change), |_| {
        runtime.tree_json(&mut buffer);
    });
    ensure_published(runtime, &scene, count)?;
    Ok(time)
}

fn query_by_name(runtime: &Runtime, change: Change) -> Result<f64> {
    fn query(scene: &Scene) -> Query<'_> {
        Query { role: c"button", name: scene.label(701), ..Query::default() }
    }
    let (mut scene, mut buffer) = (Scene::new(Shape::Bushy, 1_000), buffer_for(1_000));
    let time = median_time(&mut scene, next_frame(runtime, change), |scene| {
        runtime.query(&query(scene), &mut buffer);
    });
    ensure!(
        length_of(runtime.query(&query(&scene), &mut buffer), "matches")? == 1,
        "wrong matches"
    );
    Ok(time)
}

/// Finds one button by role and name under a child of the root.
fn query_within(runtime: &Runtime, count: usize) -> Result<f64> {
    fn query(scene: &Scene, parent: usize) -> Query<'_> {
        Query { role: c"button", name: scene.label(156), parent_id: scene.id(parent) }
    }
    let (mut scene, mut buffer) = (Scene::new(Shape::Bushy, count), buffer_for(count));
    let time = median_time(&mut scene, next_frame(runtime, Change::Labels), |scene| {
        runtime.query(&query(scene, 1), &mut buffer);
    });
    for (parent, matches) in [(1, 1), (2, 0)] {
        let found = length_of(runtime.query(&query(&scene, parent), &mut buffer), "matches")?;
        ensure!(found == matches, "wrong matches");
    }
    Ok(time)
}

/// Publishes 1,000 nodes at 60 Hz, and returns the longest time that a frame took.
fn play(runtime: &Runtime, scene: &mut Scene, duration: Duration) -> Duration {
    let (start, mut worst) = (Instant::now(), Duration::ZERO);
    while start.elapsed() < duration {
        scene.advance(Change::Labels);
        let before = Instant::now();
        scene.publish(runtime);
        worst = worst.max(before.elapsed());
        thread::sleep(FRAME.saturating_sub(before.elapsed()));
    }
    worst
}

/// A listening game that is past its first frames.
fn running_game(runtime: &Runtime) -> Result<(Scene, String)> {
    let (mut scene, url) = (Scene::new(Shape::Bushy, 1_000), runtime.start_bridge()?);
    play(runtime, &mut scene, FRAME * 3);
    Ok((scene, url))
}

fn sent_unasked(runtime: &Runtime) -> Result<f64> {
    let (mut scene, url) = running_game(runtime)?;
    let (received, start) = (clients::reading(&url, &[])?, Instant::now());
    play(runtime, &mut scene, Duration::from_secs(2));
    Ok(received.load(Ordering::Relaxed) as f64 / start.elapsed().as_secs_f64())
}

fn worst_frame(runtime: &Runtime) -> Result<f64> {
    let (mut scene, _) = running_game(runtime)?;
    Ok(play(runtime, &mut scene, STALL).as_secs_f64())
}

fn worst_stalled_frame(runtime: &Runtime) -> Result<f64> {
    let (mut scene, url) = running_game(runtime)?;
    clients::stalled(&url, STALL)?;
    Ok(play(runtime, &mut scene, STALL).as_secs_f64())
}

/// How much the process's resident memory grows during `work`.
fn memory_taken(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let resident = || memory_stats::memory_stats().context("cannot read this process's memory");
    // The first reading pages in the code that reads.
    resident()?;
    let before = resident()?.physical_mem;
    work()?;
    Ok(resident()?.physical_mem.saturating_sub(before) as f64)
}

fn memory(runtime: &Runtime) -> Result<f64> {
    let (mut scene, mut buffer) = (Scene::new(Shape::Bushy, 10_000), buffer_for(10_000));
    // Touched now, so that its pages do not count as the library's.
    std::hint::black_box(&mut buffer).fill(1);
    memory_taken(|| {
        for _ in 0..100 {
            next_frame(runtime, Change::Labels)(&mut scene);
            runtime.tree_json(&mut buffer);
        }
        Ok(())
    })
}

/// Every frame has a new node, and every tenth a read and a click.
fn growth(runtime: &Runtime) -> Result<f64> {
    let (mut scene, mut buffer) = (Scene::new(Shape::Bushy, 10), buffer_for(10));
    let mut run = |frames: usize| {
        for frame in 0..frames {
            next_frame(runtime, Change::Identity)(&mut scene);
            if frame % 10 == 0 {
                runtime.tree_json(&mut buffer);
                ensure!(runtime.click(scene.id(1)), "a click was lost");
            }
        }
        Ok(())
    };
    // First the rings of events fill up, and wrap around their storage.
    run(300_000)?;
    memory_taken(|| run(1_000_000))
}
