#!/bin/sh
# Compiles the core to WebAssembly: build.sh debug|release OUT_FILE
# Source tools/toolchain/env.sh first, for a compiler that has the target.
set -eu

root=$(dirname "$0")/../../..
profile=$1
if [ "$profile" = debug ]; then profile=dev; fi

# The crate is a cdylib only here, so that native builds link nothing. src/random.rs is the backend.
RUSTC=$GUA_CROSS_RUSTC cargo rustc --locked --manifest-path "$root/Cargo.toml" --package gua-wasm \
    --crate-type cdylib --profile "$profile" --target wasm32-unknown-unknown --target-dir "$root/target/wasm" \
    --config "target.wasm32-unknown-unknown.rustflags=['--cfg', 'getrandom_backend=\"custom\"']" \
    --config "profile.release.opt-level='s'" --config profile.release.lto=true -- -C strip=symbols
cp "$root/target/wasm/wasm32-unknown-unknown/$1/gua_wasm.wasm" "$2"
