#!/usr/bin/env bash
# Checks that the code in the guide to writing an adapter is the examples' own, and follows the guide
# in an empty folder. gua must be on PATH.
set -euo pipefail

examples=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Each block goes into a file named LINE.LANGUAGE.
mkdir "$scratch/blocks" "$scratch/my engine"
cd "$scratch/blocks"
awk '/^```/ { block = /^```./ ? sprintf("%04d.%s", NR, substr($0, 4)) : ""; next } block { print >block }' \
    "$examples/../docs/writing-an-adapter.md"

sources=$(cat "$examples"/c-adapter/{*.[ch],CMakeLists.txt} "$examples"/csharp-adapter/{*.cs,*.csproj})
for block in *.c *.cmake *.csharp; do
    code=$(cat "$block")
    if [[ $sources != *"$code"* ]]; then
        echo "docs/writing-an-adapter.md:$((10#${block%.*})): this block is in none of the examples" >&2
        exit 1
    fi
done

cat ./*.sh >../steps.sh
cp -R "$examples/c-adapter" "../my engine"
cd "../my engine"
sh -eux ../steps.sh
"$examples/test-no-journal.sh" build/fixture
