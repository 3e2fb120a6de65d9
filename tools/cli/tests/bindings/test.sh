#!/usr/bin/env bash
# Follows docs/adding-a-command.md with the gua in BUILD: test.sh BUILD. Each language's bindings
# must then have the new command, build on their own, and exchange messages with a running game.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../../../.." && pwd)
guide=$root/docs/adding-a-command.md
build=$(cd "$1" && pwd)
PATH="$build:$PATH"
scratch=$(mktemp -d)
trap 'kill "${game:-}" 2>/dev/null && wait; rm -rf "$scratch"' EXIT
mkdir "$scratch/my folder"
cd "$scratch/my folder"
export GUA_DISCOVERY_DIR="$scratch/games"

fail() { echo "FAILED: $1" >&2 && exit 1; }

# Prints the guide's code block number $1.
block() { awk -v wanted="$1" '/^```/ { fences++; next } fences == 2 * wanted - 1' "$guide"; }

block 1 | bash -e
block 2 >my-spec/schemas/counting.schema.json
block 3 | python3 -c '
import json, sys
catalog = json.load(open("my-spec/commands.json"))
catalog["commands"].append(json.load(sys.stdin))
json.dump(catalog, open("my-spec/commands.json", "w"))'
block 4 | bash -e

# shellcheck disable=SC2016 # The backticks are Markdown's.
sed -nE 's/^\| `(\w+)` \| `([^`]+)` \|.*/\1 \2/p' "$guide" >names
[ "$(wc -l <names)" = 6 ] || fail "the guide shows six languages"
while read -r language name; do
    grep -rqF -- "$name" "bindings/$language" || fail "the $language bindings have $name"
done <names

gua run --headless "$root/tools/cli/tests/form" >url &
game=$!
until [ -s url ]; do kill -0 "$game" && sleep 0.1; done

unticks() {
    gua check --name Music >/dev/null
    [ "$(timeout 120 "$@" "$(head -n 1 url)")" = "Music false" ] || fail "$* unticks the box"
}

echo Rust
cat >Cargo.toml <<EOF
[package]
name = "bindings-client"
edition = "2024"
[[bin]]
name = "bindings-client"
path = "$here/client.rs"
[dependencies]
gua-protocol.path = "bindings/rust"
serde = "1"
serde_json = "1"
tungstenite = "*"
[profile.dev]
debug = false
EOF
cp "$root/Cargo.lock" .
cargo build --offline --quiet --target-dir "$build/.."
unticks "$build/../debug/bindings-client"

echo "C#"
mkdir csharp && cp "$here/Client.cs" "$root/sdk-csharp/nuget.config" csharp/
cat >csharp/Client.csproj <<EOF
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup><OutputType>Exe</OutputType><TargetFramework>net8.0</TargetFramework></PropertyGroup>
  <ItemGroup><ProjectReference Include="../bindings/csharp/Gua.Protocol.csproj" /></ItemGroup>
</Project>
EOF
dotnet build csharp --configfile csharp/nuget.config -warnaserror --verbosity quiet --output csharp/out >log || fail "$(cat log)"
unticks dotnet csharp/out/Client.dll

echo GDScript
"$GODOT_EXECUTABLE" --headless --no-header --script "$root/tools/lint/compile_scripts.gd" -- "$PWD"/bindings/gdscript/*.gd
sed 's|"[./]*sdk-gdscript/addons/gua/generated|"bindings/gdscript|' "$here/client.gd" >client.gd
unticks "$GODOT_EXECUTABLE" --headless --no-header --script "$PWD/client.gd" --

echo TypeScript
sed 's|"[./]*web/generated|"./bindings/typescript|' "$here/client.ts" >client.mts
"$root/tools/node_modules/.bin/tsc" --strict --noEmit --types node --typeRoots "$root/tools/node_modules/@types" \
    --module preserve --target es2022 --allowImportingTsExtensions --skipLibCheck client.mts
unticks "$root/tools/node_modules/.bin/tsx" --experimental-websocket --no-warnings client.mts

echo Python
cp -r bindings/python protocol && cp "$here/client.py" .
mypy --strict --no-error-summary --cache-dir "$root/target/mypy" client.py protocol
unticks "$GUA_TOOLS_PYTHON" client.py

# The adapter in examples/c-adapter is what exchanges messages through this header.
echo C
cc -fsyntax-only -Wall -Werror -x c bindings/c/gua_runtime.h
c++ -fsyntax-only -Wall -Werror -x c++ bindings/c/gua_runtime.h

grep -r 'make generate' bindings && fail "no file names a command that its user lacks"

echo "Writing again"
for added in rust/src/types/counting.rs csharp/CountingTypes.g.cs gdscript/counting.gd; do
    language=${added%%/*}
    added=bindings/$added
    copy=${added%.*}2.${added##*.}
    cp "$added" "$copy"
    gua bindings "$language" --out "bindings/$language"
    [ ! -e "$added" ] || fail "the types of an earlier spec are removed"
    [ -e "$copy" ] || fail "the user's copy of a generated file stays"

    gua bindings "$language" --spec my-spec --out "bindings/$language"
    echo >>"$added"
    gua bindings "$language" --out "bindings/$language"
    [ -e "$added" ] || fail "a file that the user has edited stays"
done
gua bindings c --out bindings/typescript
[ -e bindings/typescript/gua.ts ] || fail "another language's files stay"
cp "$root/runtime/ffi/generated/gua_runtime.h" bindings/c/
gua bindings c --out bindings/c
diff <(tail -n +2 bindings/c/gua_runtime.h) <(tail -n +2 "$root/runtime/ffi/generated/gua_runtime.h") ||
    fail "the built-in spec gives the library's own header"
echo mine >bindings/rust/Cargo.toml
gua bindings rust --out bindings/rust 2>log && fail "a file that is in the way stops it"
grep -q 'did not generate' log || fail "it says what is in the way"
grep -qx mine bindings/rust/Cargo.toml || fail "a file that is in the way is kept"
echo "Every language's bindings work."
