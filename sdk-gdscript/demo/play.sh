#!/bin/sh
# Starts the demo game and takes it through journey.sh, showing each command and its answer.
#
#   play.sh [ROUNDS [OPTIONS OF gua run...]]
#
# Each round starts the game afresh, and only the first is shown, unless a later one fails.
# GUA names the gua to use; by default it is this checkout's release build.
set -eu

demo=$(dirname "$0")
program=${GUA:-$demo/../../target/release/gua}
rounds=${1:-1}
[ $# -eq 0 ] || shift
if [ $# -eq 0 ] && [ "$(uname)" = Linux ] && [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    set -- --headless
fi

gua() {
    printf '$ gua'
    for word; do
        case $word in *" "*) printf ' "%s"' "$word" ;; *) printf ' %s' "$word" ;; esac
    done
    echo
    command "$program" "$@"
}

play() (
    env "$program" run --quiet --physics --action move_left,move_right,jump,dash,bag \
        "$@" "$demo" >"$scratch/url" &
    game=$!
    trap 'kill "$game" 2>/dev/null && wait "$game"' EXIT
    trap 'exit 130' INT TERM
    read -r GUA_BRIDGE_URL <"$scratch/url"
    export GUA_BRIDGE_URL

    gua tree
    # The gem on the title screen has a face where x / 0.75 + y + z / 0.75 = 1.
    gua ray --from 0.15,5,0.15 --to 0.15,-5,0.15 | tee "$scratch/ray"
    grep -q "distance 4.4 " "$scratch/ray"
    # shellcheck source=sdk-gdscript/demo/journey.sh
    . "$demo/journey.sh"
    gua logs
)

scratch=$(mktemp -d)
trap 'cat "$scratch/unseen"; rm -rf "$scratch"' EXIT
: >"$scratch/unseen"
mkfifo "$scratch/url"

play "$@"
round=1
while [ "$round" -lt "$rounds" ]; do
    round=$((round + 1))
    echo "Round $round:" >"$scratch/unseen"
    play "$@" >>"$scratch/unseen" 2>&1
    : >"$scratch/unseen"
done
echo
echo "The journey passed $round of $rounds times. To try it by hand: gua run $demo"
