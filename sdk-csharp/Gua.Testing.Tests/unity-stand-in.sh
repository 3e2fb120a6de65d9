#!/bin/sh
# Stands in for Unity in the tests of its host: it "builds" a copy of itself, and "plays" the C# fixture.
set -eu

arguments=$*
scene='' output='' log=''
while [ $# -gt 0 ]; do
    case $1 in
        -guaScene) scene=$2 ;;
        -guaOutput) output=$2 ;;
        -logFile) log=$2 ;;
    esac
    shift
done

if [ -z "$output" ]; then
    echo "$arguments; configuration in ${XDG_CONFIG_HOME:-}"
    exec dotnet "$FIXTURE"
elif [ "$scene" = Assets/Main.unity ]; then
    cp "$0" "$output"
else
    echo "error CS1002: ; expected" >"$log"
    exit 1
fi
