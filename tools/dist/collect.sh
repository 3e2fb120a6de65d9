#!/bin/sh
# Copies gua and its libraries from a build folder to NATIVE/PLATFORM, named as in .NET: collect.sh BUILD NATIVE
set -eu

case $(uname -s) in
    Linux) system=linux program=gua prefix=lib suffix=so ;;
    Darwin) system=osx program=gua prefix=lib suffix=dylib ;;
    *) system=win program=gua.exe prefix='' suffix=dll ;;
esac
platform=$2/$system-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')

rm -rf "$platform"
mkdir -p "$platform"
cp "$1/$program" "$1/${prefix}gua_runtime.$suffix" "$1/${prefix}gua_godot.$suffix" "$platform/"
