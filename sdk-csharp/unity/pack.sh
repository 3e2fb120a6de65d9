#!/bin/sh
# Writes the UPM tarball into OUT, and prints its path. It is what `gua install unity` installs.
# LIBRARIES holds a folder for each platform; without it, the library beside GUA is the only one.
set -eu
gua=${1:?usage: pack.sh GUA OUT [LIBRARIES]}
out=${2:?usage: pack.sh GUA OUT [LIBRARIES]}

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
mkdir -p "$project/Assets" "$project/ProjectSettings" "$out"
"$gua" install unity "$project" ${3:+--libraries "$3"} >/dev/null
mv "$project/Packages/com.gua.unity" "$project/package"
tarball="$out/com.gua.unity-$("$gua" --version | cut -d ' ' -f 2).tgz"
tar -czf "$tarball" -C "$project" package
echo "$tarball"
