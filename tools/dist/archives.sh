#!/bin/sh
# Makes an archive for each platform in NATIVE, and one Godot addon for them all: archives.sh NATIVE OUT
set -eu

root=$(dirname "$0")/../..
version=$(sed -n 's/^version = "\(.*\)".*/\1/p' "$root/Cargo.toml")
mkdir -p "$2"
out=$(cd "$2" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

zip_folder() (cd "$stage" && python3 -m zipfile --create "$out/$2.zip" "$1")

for platform in "$1"/*; do
    name=gua-$version-$(basename "$platform")
    cp -R "$platform" "$stage/$name"
    cp "$root/runtime/ffi/generated/gua_runtime.h" "$stage/$name/"
    cp -R "$root/LICENSE" "$root/README.md" "$root/CHANGELOG.md" "$root/docs" "$stage/$name/"
    case $name in
        *-win-*) zip_folder "$name" "$name" ;;
        *) tar -czf "$out/$name.tar.gz" -C "$stage" "$name" ;;
    esac
done

mkdir "$stage/addons"
cp -R "$root/sdk-gdscript/addons/gua" "$stage/addons/"
cp "$root/LICENSE" "$stage/addons/gua/"
cp "$1"/*/*gua_godot.* "$stage/addons/gua/bin/"
zip_folder addons "gua-godot-$version"
