#!/bin/sh
# Certifies the package in real Unity: installs it in PROJECT, builds its conformance sample there, and runs the suite
# on uGUI, TextMeshPro and UI Toolkit. docs/unity.md says what the project needs. This has not been run with Unity.
set -eu
project=$(cd "${1:?usage: UNITY_EXECUTABLE=PATH certify.sh PROJECT}" && pwd)
gua=${GUA:-gua}
sample=Assets/GuaConformance

case $(uname -s) in
    Darwin) output=Fixture.app program=Fixture.app/Contents/MacOS ;;
    Linux) output=Fixture program=Fixture ;;
    *) output=Fixture.exe program=Fixture.exe ;;
esac

"$gua" install unity "$project"
mkdir -p "$project/$sample"
cp -R "$project/Packages/com.gua.unity/Samples~/Conformance/." "$project/$sample"
"${UNITY_EXECUTABLE:?names the Unity editor}" -batchmode -projectPath "$project" -logFile - \
    -executeMethod Gua.Unity.Editor.GuaUnityEditorCommands.BuildPlayer \
    -guaScene "$sample/Empty.unity" -guaOutput "$project/Build/$output"

player=$(find "$project/Build/$program" -type f | head -n 1)
status=0
for ui in ugui tmp toolkit; do
    "$gua" conformance --html "$project/Build/$ui.html" --known-failures "$(dirname "$0")/known-failures.txt" \
        -- "$player" -screen-fullscreen 0 -screen-width 640 -screen-height 480 -guaUi "$ui" || status=1
done
exit "$status"
