//! The rows of the runtime itself.
//!
//! Each figure comes from a process of its own, so that no library inherits another's heap or threads.
//! The libraries take turns, so that both meet the same machine.

mod clock;
mod floors;
mod frames;
mod input;
mod sockets;
mod state;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use gua_protocol::environment;

use crate::gauges::median;
use crate::library::Runtime;
use crate::programs::{figures_of, this};
use crate::report::{Cost, Report, Target};
use crate::scene::{Change, Shape};
use crate::units::Unit;

/// How many processes measure a time. The table has their median.
const RUNS: usize = 3;

/// Work of one size.
struct Single {
    name: &'static str,
    unit: Unit,
    target: Target,
    runs: usize,
    /// Gua v0.18 can do it too.
    is_shared: bool,
    measure: fn(&Runtime) -> Result<f64>,
}

/// Work of two sizes.
struct Pair {
    name: &'static str,
    sizes: [usize; 2],
    /// Gua v0.18 can do it too, within minutes.
    is_shared: bool,
    measure: fn(&Runtime, usize) -> Result<Cost>,
}

const fn timed(name: &'static str, target: Target, measure: fn(&Runtime) -> Result<f64>) -> Single {
    Single { name, unit: Unit::Seconds, target, runs: RUNS, is_shared: true, measure }
}

const fn once(
    name: &'static str,
    unit: Unit,
    target: Target,
    measure: fn(&Runtime) -> Result<f64>,
) -> Single {
    Single { unit, runs: 1, ..timed(name, target, measure) }
}

const fn pair(
    name: &'static str,
    small: usize,
    measure: fn(&Runtime, usize) -> Result<Cost>,
) -> Pair {
    Pair { name, sizes: [small, small * 10], is_shared: true, measure }
}

const fn ours(
    name: &'static str,
    small: usize,
    measure: fn(&Runtime, usize) -> Result<Cost>,
) -> Pair {
    Pair { is_shared: false, ..pair(name, small, measure) }
}

#[rustfmt::skip]
const SINGLES: &[Single] = {
    use {Change::*, Shape::*, Target::*, Unit::*, frames::*, sockets::*};
    &[
        timed("Publish 1,000 nodes", Faster(25.0), |r| Ok(publish(r, Bushy, 1_000, Labels)?.seconds)),
        timed("Publish 10,000 nodes", Faster(25.0), |r| Ok(publish(r, Bushy, 10_000, Labels)?.seconds)),
        timed("Publish 1,000 nodes, a client connected", Faster(40.0), publish_to_a_client),
        timed("JSON after a change, 1,000 nodes", Faster(20.0), |r| Ok(json(r, Bushy, 1_000, Labels)?.seconds)),
        timed("JSON after a change, 10,000 nodes", Faster(20.0), |r| Ok(json(r, Bushy, 10_000, Labels)?.seconds)),
        timed("Query by role and name, 1,000 nodes", Faster(3.0), |r| Ok(query_by_name(r, 1_000, Nothing)?.seconds)),
        timed("Query within a parent, 1,000 nodes", Faster(10.0), |r| Ok(query_within(r, Bushy, 1_000)?.seconds)),
        timed("Query within a parent, 10,000 nodes", Faster(100.0), |r| Ok(query_within(r, Bushy, 10_000)?.seconds)),
        Single { is_shared: false, ..timed("1,000 World objects and observed values, unchanged", AtMost(0.2e-3), |_| Ok(state::frame(1_000, 0.0)?.seconds)) },
        once("Sent to a client that asked for nothing", BytesPerSecond, AtMost(0.0), sent_unasked),
        once("Worst frame in 5 s, no client", Seconds, Unset, worst_frame),
        once("Worst frame in 5 s, a client not reading", Seconds, AtMost(0.001), worst_stalled_frame),
        once("Memory for 10,000 nodes", Bytes, AtMost(16e6), memory),
        once("Growth over a million frames of 10 nodes", Bytes, AtMost(0.0), leak),
    ]
};

#[rustfmt::skip]
const PAIRS: &[Pair] = {
    use {Change::*, Shape::*, frames::*, sockets::*};
    &[
        pair("Publish nodes, 1% with new labels", 10_000, |r, n| publish(r, Bushy, n, Labels)),
        pair("Publish nodes, all with new labels", 1_000, |r, n| publish(r, Bushy, n, AllLabels)),
        pair("Publish nodes, all moving", 1_000, |r, n| publish(r, Bushy, n, Positions)),
        pair("Publish nodes, one inserted at the front", 1_000, |r, n| publish(r, Bushy, n, Insertion)),
        pair("Publish nodes, shuffled", 1_000, |r, n| publish(r, Bushy, n, Order)),
        ours("Publish nodes to Players, one inserted at the front", 1_000, |r, n| r.serve_players().and_then(|()| publish(r, Bushy, n, Insertion))),
        pair("Publish a chain of nodes", 1_000, |r, n| publish(r, Chain, n, Labels)),
        pair("Publish CJK characters, in each of 100 nodes", 1_000, |r, n| publish(r, Wordy(n), 100, Labels)),
        pair("JSON of nodes, 1% with new labels", 10_000, |r, n| json(r, Bushy, n, Labels)),
        pair("JSON of nodes, all with new labels", 1_000, |r, n| json(r, Bushy, n, AllLabels)),
        pair("JSON of nodes, all moving", 1_000, |r, n| json(r, Bushy, n, Positions)),
        pair("JSON of new CJK characters, in each of 100 nodes", 1_000, |r, n| json(r, Wordy(n), 100, AllLabels)),
        pair("Query nodes by role and name, after a change", 10_000, |r, n| query_by_name(r, n, Labels)),
        ours("Query within a chain of nodes", 1_000, |r, n| query_within(r, Chain, n)),
        ours("Publish nodes, a regular expression waiting", 1_000, publish_to_a_pattern),
        Pair { sizes: [3, 32], ..pair("Publish 1,000 nodes to subscribed clients", 0, publish_to_subscribers) },
        ours("Publish World objects and observed values, all moving", 1_000, |_, n| state::frame(n, 0.5)),
        ours("Find the ten nearest of World objects, all moving", 1_000, |_, n| state::nearest(n)),
        ours("JSON of World objects, all moving", 1_000, |_, n| state::tree(n)),
        ours("JSON of observed values, all changed", 1_000, |_, n| state::snapshot(n)),
        ours("Poll a subscription for changes of observed values", 1_000, |_, n| state::changes(n)),
        ours("Play presses of one key, all in one frame", 400, |_, n| input::presses_of_a_key(n)),
        ours("Play presses of different actions, all in one frame", 400, |_, n| input::presses_of_actions(n)),
        ours("Take the steps of one run of the clock", 10_000, |_, n| clock::steps(n)),
    ]
};

/// What a measuring process prints: the figure, and the bytes that it took.
type Printed = [f64; 2];

pub fn measure_here(row: &str, size: Option<usize>, library: &Path) -> Result<Printed> {
    let runtime = Runtime::load(library)?;
    if let Some(single) = SINGLES.iter().find(|single| single.name == row) {
        return Ok([(single.measure)(&runtime)?, 0.0]);
    }
    let pair = PAIRS.iter().find(|pair| pair.name == row).context("no row has that name")?;
    let cost = (pair.measure)(&runtime, size.unwrap_or(pair.sizes[1]))?;
    Ok([cost.seconds, cost.bytes.unwrap_or_default()])
}

pub fn figures(report: &mut Report, other: Option<&Path>) {
    for Single { name, unit, target, runs, is_shared, .. } in SINGLES {
        report.comparison(name, *unit, *target, || {
            let cost = take_turns(name, None, *runs, other.filter(|_| *is_shared))?;
            Ok((cost.seconds, cost.other))
        });
    }
}

pub fn growth(report: &mut Report, other: Option<&Path>) {
    for Pair { name, sizes, is_shared, .. } in PAIRS {
        report.growth(name, *sizes, |size| {
            let other = other.filter(|_| *is_shared && size == sizes[1]);
            let cold = Some(time_from_cold(name, size)?);
            Ok(Cost { cold, ..take_turns(name, Some(size), RUNS, other)? })
        });
    }
    floors::growth(report);
}

fn take_turns(row: &str, size: Option<usize>, runs: usize, other: Option<&Path>) -> Result<Cost> {
    let (mut figures, mut memory, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for run in 0..runs {
        let [figure, bytes] = measure_apart(row, size, &our_library(), false)?;
        figures.push(figure);
        memory.push(bytes);
        // No target rests on its time for a pair, and that is the slowest work of all.
        if let Some(other) = other.filter(|_| size.is_none() || run == 0) {
            others.push(measure_apart(row, size, other, false)?[0]);
        }
    }
    Ok(Cost {
        seconds: median(&mut figures),
        cold: None,
        bytes: Some(median(&mut memory)).filter(|&bytes| bytes > 0.0),
        other: other.map(|_| median(&mut others)),
    })
}

fn time_from_cold(row: &str, size: usize) -> Result<f64> {
    let times = (0..RUNS).map(|_| Ok(measure_apart(row, Some(size), &our_library(), true)?[0]));
    Ok(median(&mut times.collect::<Result<Vec<_>>>()?))
}

fn our_library() -> PathBuf {
    this().with_file_name(libloading::library_filename("gua_runtime"))
}

fn measure_apart(row: &str, size: Option<usize>, library: &Path, is_cold: bool) -> Result<Printed> {
    // The user's tools must not mistake the benchmark for their running game.
    let discovery = tempfile::tempdir()?;
    let mut command = Command::new(this());
    command.args(["--measure", row]).arg(library).args(size.map(|size| format!("--size={size}")));
    command.args(is_cold.then_some("--cold"));
    figures_of(command.env(environment::DISCOVERY_DIR, discovery.path()))
}
