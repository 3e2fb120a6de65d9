#!/usr/bin/env bash
# A scene that someone wrote by hand has no journal, and its buttons must still work:
# test-no-journal.sh FIXTURE [ARGUMENT...]. gua must be on PATH.
set -euo pipefail

scene=$(dirname "$0")/../conformance/scenes/buttons.json
exec 3< <(GUA_FIXTURE_SCENE=$scene exec gua run -- "$@")
fixture=$!
trap 'kill "$fixture"' EXIT
read -r url <&3
gua click --url "$url" --id start
