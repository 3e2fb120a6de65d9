#!/bin/sh
# Checks that Kotlin and Swift bindings generate, and hold the host and the client: check-bindings.sh LIBRARY
set -eu

out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT

for language in kotlin swift; do
    cargo run --locked --quiet -p gua-uniffi-bindgen --features generator -- \
        generate "$1" --language $language --out-dir "$out/$language" --no-format --metadata-no-deps
    for class in Connection GameProcess Host; do
        grep -rqE "class ${class}[: ]" "$out/$language" || { echo "The $language bindings lack $class." >&2 && exit 1; }
    done
done
echo "The Kotlin and Swift bindings generate."
