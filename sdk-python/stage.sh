#!/bin/sh
# Puts the native libraries of a build folder, and uniffi's bindings, into the package: stage.sh target/release
set -eu

build=$1
native=$(dirname "$0")/src/gua/_native

case $(uname -s) in
    Linux) prefix=lib suffix=so ;;
    Darwin) prefix=lib suffix=dylib ;;
    *) prefix='' suffix=dll ;;
esac

for name in gua_uniffi gua_godot; do
    # A running Python may have the old file mapped.
    rm -f "$native/$prefix$name.$suffix"
    cp "$build/$prefix$name.$suffix" "$native/"
done
cargo run --locked --quiet -p gua-uniffi-bindgen --features generator -- \
    generate "$native/${prefix}gua_uniffi.$suffix" --language python --out-dir "$native" --no-format --metadata-no-deps
