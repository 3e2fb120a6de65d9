#!/bin/sh
# Installs the addon in a copy of the demo game, and runs journey.gd there. GUA names the gua to use.
set -eu

tests=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
game="$scratch/demo game"
cp -R "$tests/../demo" "$game"
cp -R "$tests" "$game/tests"
"$GUA" install godot "$game"

godot() { HOME=$scratch GUA_DISCOVERY_DIR=$scratch "$GODOT_EXECUTABLE" --headless --path "$game" "$@"; }
godot --quiet --import
# A script that stops at an error would leave the engine running.
godot --quit-after 20000 --script tests/journey.gd | tee "$scratch/output"
grep -q "The journey passed" "$scratch/output"
