#!/bin/sh
# Plays level.timeline in a frozen game, and checks that every run ends in the very same place.
#
#   speedrun.sh [RUNS]
#
# GUA names the gua to use; by default it is this checkout's release build.
set -eu

demo=$(dirname "$0")
gua=${GUA:-$demo/../../target/release/gua}
runs=${1:-3}

# Prints the frame and the hero as JSON, whose numbers have every bit.
speedrun() (
    "$gua" run --quiet --headless --frozen --raw-input --action move_left,move_right,jump,dash,bag \
        "$demo" res://level/level.tscn >"$scratch/url" &
    game=$!
    trap 'kill "$game" 2>/dev/null && wait "$game"' EXIT
    trap 'exit 130' INT TERM
    read -r GUA_BRIDGE_URL <"$scratch/url"
    export GUA_BRIDGE_URL

    "$gua" play --file "$demo/level.timeline"
    "$gua" step --text "Gems: 5 of 5"
    "$gua" objects --id hero --json
    "$gua" values velocity
)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkfifo "$scratch/url"

speedrun >"$scratch/first"
cat "$scratch/first"
run=1
while [ "$run" -lt "$runs" ]; do
    run=$((run + 1))
    speedrun >"$scratch/run $run"
    diff -u "$scratch/first" "$scratch/run $run"
done
echo "All $runs runs found every gem, and ended in the same place on the same frame."
