#!/bin/sh
# Builds the wheel from what stage.sh has staged: wheel.sh OUTPUT_FOLDER
set -eu

mkdir -p "$1"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")"
hatchling build --target wheel --directory "$out"
