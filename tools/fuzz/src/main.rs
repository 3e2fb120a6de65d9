//! One target under libFuzzer. `run.sh` builds and starts it.

#![no_main]

use std::sync::LazyLock;

use gua_fuzz::{Dice, Target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").unwrap_or_default();
    gua_fuzz::target(&name).expect("FUZZ_TARGET names a target")
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(&mut Dice::new(bytes)));
