#!/bin/sh
# Builds the npm package into target/webmcp/package, and the demo beside it: build.sh debug|release
# Source tools/toolchain/env.sh first.
set -eu

cd "$(dirname "$0")"
root=../..
package=$root/target/webmcp/package
demo=$root/target/webmcp/demo
rm -rf "$package" "$demo"
mkdir -p "$package" "$demo"

bundle() { ../node_modules/.bin/esbuild --bundle --format=esm --target=es2022 --log-level=warning "$@"; }

wasm/build.sh "$1" "$package/gua.wasm"
bundle index=src/index.ts runtime=src/runtime/index.ts --outdir="$package"
../node_modules/.bin/tsc --project tsconfig.types.json --outDir "$package/types"
cp package.json "$root/LICENSE" "$package/"
# The package has no other page of the manual to link to.
sed -E 's/\[([^]]+)\]\([^):]+\.md[^)]*\)/\1/g' "$root/docs/webmcp.md" >"$package/README.md"
version=$(sed -n 's/^version = "\(.*\)".*/\1/p' "$root/Cargo.toml")
(cd "$package" && npm pkg set "version=$version")

bundle demo/main.ts --outdir="$demo"
cp demo/index.html demo/style.css "$package/gua.wasm" "$demo/"
