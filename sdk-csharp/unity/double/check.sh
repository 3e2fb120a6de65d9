#!/bin/sh
# Compiles an unpacked UPM package against the test double, as Unity would: one assembly for each asmdef, C# 9 on
# netstandard2.1. Then runs Lifecycle.cs and Scenery.cs, and leaves OUT/full/Player.dll for `gua conformance`.
set -eu
package=$(cd "${1:?usage: check.sh PACKAGE OUT}" && pwd)
double=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${2:?usage: check.sh PACKAGE OUT}"
cd "$2"
mkdir -p full release player-only

sdk=$(dotnet --list-sdks | sed -n 's/^\(8\.[^ ]*\) \[\(.*\)\]$/\2\/\1/p' | tail -n 1)
standard=$sdk/../../packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll
analyzers=$sdk/Sdks/Microsoft.NET.Sdk/analyzers

# compile OUTPUT [OPTION or SOURCE]...
compile() {
    output=$1
    shift
    dotnet "$sdk/Roslyn/bincore/csc.dll" -nologo -noconfig -nostdlib -langversion:9.0 -warnaserror -debug:embedded \
        -r:"$standard" -out:"$output" -target:library "$@"
}

# script OUTPUT FOLDER [OPTION]...: the package's code in one folder, against the double beside the output,
# with the analyzers that Directory.Build.props gives the other C# code. Unity's Inspector edits only fields (CA1051),
# and Unity gives an assembly no version (CA1016).
script() {
    output=$1 folder=$2
    shift 2
    compile "$output" -nullable:enable -lib:"$(dirname "$output")" -r:UnityDouble.dll,Gua.Core.dll,Gua.Runtime.dll \
        -analyzer:"$analyzers/Microsoft.CodeAnalysis.NetAnalyzers.dll" \
        -analyzer:"$analyzers/Microsoft.CodeAnalysis.CSharp.NetAnalyzers.dll" \
        -analyzerconfig:"$analyzers/build/config/analysislevel_8_recommended.globalconfig" -nowarn:CA1016,CA1051 \
        -recurse:"$package/$folder/*.cs" "$@"
}

program() {
    compile "full/$1.dll" -target:exe -nullable:enable -lib:full \
        -r:UnityDouble.dll,Gua.Core.dll,Gua.Runtime.dll,Gua.Unity.dll,Gua.Unity.Editor.dll \
        "$double/$1.cs" "$double/Promises.cs"
    echo '{"runtimeOptions":{"rollForward":"Major","framework":{"name":"Microsoft.NETCore.App","version":"8.0.0"}}}' \
        >"full/$1.runtimeconfig.json"
}

compile full/Gua.Core.dll -nullable:enable -recurse:"$package/Sdk/Gua.Core/*.cs"
compile full/Gua.Runtime.dll -nullable:enable -unsafe -r:full/Gua.Core.dll -recurse:"$package/Sdk/Gua.Runtime/*.cs"
compile full/UnityDouble.dll "$double"/Engine/*.cs "$double"/Packages/*.cs
script full/Gua.Unity.dll Runtime -define:DEVELOPMENT_BUILD,GUA_TMP,GUA_INPUT_SYSTEM,ENABLE_INPUT_SYSTEM,GUA_PHYSICS
script full/Gua.Unity.Editor.dll Editor
script full/Gua.Unity.Conformance.dll Samples~/Conformance -r:Gua.Unity.dll
program Player
program Lifecycle
program Scenery

# A project without TextMeshPro, the Input System or physics. Its release build gets no native library.
cp full/* release/
rm -f release/libgua_runtime.*
compile release/UnityDouble.dll "$double"/Engine/*.cs
script release/Gua.Unity.dll Runtime
cp "$package"/Plugins/*/libgua_runtime.so full/ 2>/dev/null || cp "$package"/Plugins/*/libgua_runtime.dylib full/
cp release/* full/libgua_runtime.* player-only/
script player-only/Gua.Unity.dll Runtime -define:GUA_PLAYER_ONLY

export GUA_DISCOVERY_DIR="$PWD/games"
for build in full release player-only; do
    dotnet "$build/Lifecycle.dll" "$build" -guaScene Main.unity -guaOutput 'my game'
done
dotnet full/Scenery.dll
