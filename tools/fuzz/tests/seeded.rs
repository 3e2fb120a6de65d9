//! A short run of each target, the same every time.

use std::panic;
use std::sync::atomic::{AtomicUsize, Ordering};

use gua_fuzz::{Dice, TARGETS};

const RUNS: u64 = 300;

/// The C ABI catches a panic, so only the hook learns of it.
static PANICS: AtomicUsize = AtomicUsize::new(0);

fn fuzz(name: &str) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        PANICS.fetch_add(1, Ordering::Relaxed);
        report(panic);
    }));
    for seed in 0..RUNS {
        let mut bytes = [0; 1024];
        fastrand::Rng::with_seed(seed).fill(&mut bytes);
        gua_fuzz::target(name).unwrap()(&mut Dice::new(&bytes));
        assert_eq!(PANICS.load(Ordering::Relaxed), 0, "{name} panicked with seed {seed}");
    }
    if name == "abi" {
        assert_every_export_was_called();
    }
}

fn assert_every_export_was_called() {
    let header = include_str!("../../../runtime/ffi/generated/gua_runtime.h");
    let heads = header.lines().filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next());
    let exports = heads.filter(|name| name.starts_with("gua_runtime_"));
    let (called, left_out): (Vec<_>, Vec<_>) = exports.partition(|it| gua_fuzz::was_called(it));
    assert!(left_out.is_empty() && !called.is_empty(), "never called: {left_out:?}");
}

#[test]
fn no_target_breaks_a_promise() {
    let only = std::env::var("FUZZ_TARGET").ok();
    let wanted = TARGETS.iter().filter(|(name, _)| only.as_ref().is_none_or(|only| only == name));
    assert_ne!(wanted.map(|(name, _)| fuzz(name)).count(), 0);
}
