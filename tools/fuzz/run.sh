#!/bin/sh
# Fuzzes under libFuzzer, which needs a C++ compiler: run.sh SECONDS TARGET...
# What it has learnt, and any input that breaks a promise, stay in target/fuzz.
set -eu
cd "$(dirname "$0")/../.."

seconds=$1
shift
host=$(rustc --print host-tuple)
coverage="-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 -Cllvm-args=-sanitizer-coverage-inline-8bit-counters"
RUSTFLAGS="$coverage -Cllvm-args=-sanitizer-coverage-pc-table" CARGO_PROFILE_DEV_OPT_LEVEL=1 CARGO_INCREMENTAL=0 \
    cargo build --locked -p gua-fuzz --features libfuzzer --target "$host" --target-dir target/fuzz

for target in "$@"; do
    mkdir -p "target/fuzz/corpus/$target"
    FUZZ_TARGET=$target "target/fuzz/$host/debug/gua-fuzz" "target/fuzz/corpus/$target" -artifact_prefix="target/fuzz/$target-" \
        -max_total_time="$seconds" -max_len=1024 -len_control=0 -timeout=20 -rss_limit_mb=1024 -print_final_stats=1
done
