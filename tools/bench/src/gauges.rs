//! How time and memory are measured.

use std::cell::RefCell;
use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::report::Cost;

const ENOUGH_ROUNDS: usize = 40;
const ENOUGH_TIME: Duration = Duration::from_millis(400);
/// Slow work gets fewer rounds.
const FEWEST_ROUNDS: usize = 3;
const MOST_TIME: Duration = Duration::from_millis(1500);
const MOST_ROUNDS: usize = 20_000;
/// Several times the last cache of a desktop processor.
pub const BALLAST_BYTES: usize = 128 << 20;
const CACHE_LINE: usize = 64;

thread_local! {
    static BALLAST: RefCell<Vec<u8>> = RefCell::default();
}

pub fn median(figures: &mut [f64]) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// From now on, this thread empties the processor's caches before all that it times, as the rest
/// of a game's frame would.
pub fn measure_cold() {
    BALLAST.set(vec![1; BALLAST_BYTES]);
}

pub fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    BALLAST.with_borrow_mut(|ballast| {
        black_box(ballast).iter_mut().step_by(CACHE_LINE).for_each(|byte| *byte ^= 1);
    });
    let began = Instant::now();
    work().map(|_| began.elapsed().as_secs_f64())
}

/// The median of the times that `round` gives. The first quarter of the rounds only warm up.
pub fn median_round(mut round: impl FnMut() -> Result<f64>) -> Result<f64> {
    let (start, mut times) = (Instant::now(), Vec::new());
    loop {
        times.push(round()?);
        let (rounds, spent) = (times.len(), start.elapsed());
        if (rounds >= ENOUGH_ROUNDS && spent >= ENOUGH_TIME)
            || (rounds >= FEWEST_ROUNDS && spent >= MOST_TIME)
            || rounds == MOST_ROUNDS
        {
            return Ok(median(&mut times[rounds / 4..]));
        }
    }
}

/// The median time of `work`.
pub fn median_time<T>(mut work: impl FnMut() -> Result<T>) -> Result<f64> {
    median_round(|| seconds(&mut work))
}

/// [`median_round`], and how much this process's memory grows meanwhile.
pub fn cost_of_rounds(round: impl FnMut() -> Result<f64>) -> Result<Cost> {
    let (seconds, bytes) = with_memory_taken(|| median_round(round))?;
    Ok(Cost { bytes: Some(bytes), ..seconds.into() })
}

/// What `work` gives, and how much this process's resident memory grows meanwhile.
pub fn with_memory_taken<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, f64)> {
    let resident = || memory_stats::memory_stats().context("cannot read this process's memory");
    // The first reading pages in the code that reads.
    resident()?;
    let before = resident()?.physical_mem;
    let result = work()?;
    Ok((result, resident()?.physical_mem.saturating_sub(before) as f64))
}
