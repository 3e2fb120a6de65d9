#!/bin/sh
# Packs the debug build, installs the packages in an empty folder, and runs the README's examples there.
#
#   test-packages.sh FOLDER_OF_GUA_AND_ITS_LIBRARIES
set -eu

sdk=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

native=$scratch/native/$(dotnet --info | sed -n 's/^ *RID: *//p')
mkdir -p "$native" "$scratch/my tests"
find "$1" -maxdepth 1 \( -name gua -o -name '*gua_godot.*' -o -name '*gua_runtime.*' \) ! -name '*.d' ! -name '*.rlib' -exec cp {} "$native" \;
dotnet pack "$sdk/Gua.sln" --no-build --configuration Debug --output "$scratch/feed" "-p:GuaNativeDir=$scratch/native" --verbosity quiet
rm -r "$scratch/native"

cd "$scratch/my tests"
cp -R "$sdk/../sdk-gdscript/demo" demo
cat >Example.csproj <<'END'
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net8.0</TargetFramework>
    <UseAppHost>false</UseAppHost>
    <RestoreSources>../feed</RestoreSources>
    <RestorePackagesPath>../packages</RestorePackagesPath>
  </PropertyGroup>
  <ItemGroup>
    <PackageReference Include="Gua.Runtime;Gua.Testing.Godot;Gua.Testing.Unity" Version="*" />
  </ItemGroup>
</Project>
END
awk '/^```/ { is_code = /csharp/; next } is_code' "$sdk/README.md" >examples.txt
{ grep '^using [A-Z]' examples.txt | sort -u && grep -v '^using [A-Z]' examples.txt; } >Program.cs

unset GUA_EXECUTABLE GUA_RUNTIME_NATIVE_DIR GUA_NATIVE_DIR
XDG_CACHE_HOME=$scratch/cache dotnet run >printed.txt || { cat printed.txt && exit 1; }
grep -x res://level/level.tscn printed.txt
grep '"label":"Start"' printed.txt
echo "The README's examples ran on the installed packages."
