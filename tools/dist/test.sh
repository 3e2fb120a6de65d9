#!/bin/sh
# Uses the archive, the addon and `make install` as their users do, in an empty folder: test.sh BUILD
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/my folder"
cd "$scratch/my folder"
export GUA_DISCOVERY_DIR="$scratch/games" XDG_CACHE_HOME="$scratch/cache" XDG_DATA_HOME="$scratch/data"

new_project() {
    mkdir "$1"
    printf 'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n' >"$1/project.godot"
    printf '[gd_scene format=3]\n[node name="Main" type="CheckBox"]\ntext = "Ready"\n' >"$1/main.tscn"
}

# Starts a game with the command after $1, and ticks its box with the gua that $1 names.
drive() (
    gua=$1
    shift
    "$@" >log 2>&1 &
    game=$!
    trap 'kill "$game"; wait "$game" 2>/dev/null || true' EXIT
    tries=0
    until "$gua" tree >/dev/null 2>&1; do
        [ $((tries += 1)) -lt 300 ] || { cat log && exit 1; }
        sleep 0.2
    done
    "$gua" check --name Ready
)

drive_with_addon() {
    "$GODOT_EXECUTABLE" --headless --quiet --path "$2" --import
    drive "$1" "$GODOT_EXECUTABLE" --headless --path "$2"
}

runs_and_installs() {
    new_project "$2"
    drive "$1" "$1" run --headless "$2"
    "$1" install godot "$2"
    drive_with_addon "$1" "$2"
}

echo "The archive"
"$root/tools/dist/collect.sh" "$build" native
"$root/tools/dist/archives.sh" native packages
rm -r native
mkdir unpacked
tar -xzf packages/gua-*.tar.gz -C unpacked --strip-components 1
# Each file that its README links to is in it.
grep -o ']([^):#]*[)#]' unpacked/README.md | tr -d ']()#' | (cd unpacked && xargs ls >/dev/null)
runs_and_installs unpacked/gua archive-game

echo "make install"
make --silent -C "$root" install-files BUILD="$1" PREFIX="$PWD/prefix"
runs_and_installs prefix/bin/gua installed-game

echo "The addon"
new_project addon-game
python3 -m zipfile --extract packages/gua-godot-*.zip addon-game
printf '[editor_plugins]\nenabled=PackedStringArray("res://addons/gua/plugin.cfg")\n' >>addon-game/project.godot
drive_with_addon unpacked/gua addon-game

echo "A newer addon in its place, whose scripts get new UIDs"
grep -F 'Gua="*res://' addon-game/project.godot
# The editor may write the autoload in this way at any time.
sed "s|res://addons/gua/gua.gd|$(cat addon-game/addons/gua/gua.gd.uid)|" addon-game/project.godot >settings
mv settings addon-game/project.godot
rm -r addon-game/addons/gua
python3 -m zipfile --extract packages/gua-godot-*.zip addon-game
echo '# Newer.' >>addon-game/addons/gua/gua.gd
drive_with_addon unpacked/gua addon-game

echo "gua with no library beside it, as cargo install leaves it"
cp unpacked/gua gua
./gua conformance --filter bounds/ >log || { cat log && exit 1; }
./gua run --headless archive-game 2>&1 | grep 'release archive'
./gua install godot archive-game 2>&1 | grep 'release archive'
./gua bindings c --out bindings
echo "Every package works."
