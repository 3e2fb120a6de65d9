#!/usr/bin/env bash
# Checks every GDScript file: its style with gdtoolkit, and its types with Godot, inside its own project.
set -euo pipefail
cd "$(dirname "$0")/../.."

sources() { find "$@" -not -path '*/.godot/*' -not -path '*/node_modules/*' -print0; }

# Runs a command with every handwritten script as its arguments.
on_handwritten() { sources "${folders[@]}" -name '*.gd' -not -path '*/generated/*' | xargs -0 "$@"; }

compile() { xargs -0 -r "$GODOT_EXECUTABLE" --headless --no-header "$@" -s "$PWD/tools/lint/compile_scripts.gd" --; }

folders=("$PWD"/{codegen,conformance,sdk-gdscript,tools})
on_handwritten gdformat --check
on_handwritten gdlint

# Godot cannot compile the script that it is running.
outside_projects=(-not -name compile_scripts.gd)
while IFS= read -r -d '' file; do
    project=$(dirname "$file")
    sources "$project" -name '*.gd' | compile --path "$project"
    outside_projects+=(-not -path "$project/*")
done < <(sources "${folders[@]}" -name project.godot)
sources "${folders[@]}" -name '*.gd' "${outside_projects[@]}" | compile
