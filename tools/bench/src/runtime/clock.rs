//! The virtual clock, through the C ABI.

use anyhow::{Result, ensure};
use gua_runtime::structs::gua_clock_step_t;
use gua_runtime::*;

use crate::gauges::{cost_of_rounds, seconds};
use crate::report::Cost;

/// One `run_for`, until the adapter has taken its last step.
pub fn steps(count: usize) -> Result<Cost> {
    let runtime = gua_runtime_t::default();
    let runtime = Some(&runtime);
    gua_runtime_clock_install(runtime, 0.0, 1.0);
    gua_runtime_clock_pause(runtime);
    let struct_size = size_of::<gua_clock_step_t>() as u32;
    let mut step = gua_clock_step_t { struct_size, ..Default::default() };
    let mut run = || {
        gua_runtime_clock_run_for(runtime, count as f64, 1.0);
        // SAFETY: the step is a whole local.
        let take = |_: &usize| unsafe { gua_runtime_clock_consume_step(runtime, &mut step) } == 1;
        ensure!((0..).take_while(take).count() == count, "a step was lost");
        Ok(())
    };
    cost_of_rounds(|| seconds(&mut run))
}
