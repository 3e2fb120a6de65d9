#!/usr/bin/env bash
# Tests install.sh on a bare PATH, with a stand-in for the conda client, so nothing is downloaded.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/bin"
for program in bash chmod dirname grep ln mkdir rm rmdir sed tail tee touch tr uname; do
    ln -s "$(command -v "$program")" "$scratch/bin/"
done

bare() { env -i HOME="$scratch/home folder" PATH="$scratch/bin" "$@"; }

found_by_env() { bare bash -c ". '$here/env.sh' && command -v $1"; }

# The client installs a working shellcheck, then runs $1.
stand_in_client() {
    cat >"$scratch/bin/micromamba" <<EOF
#!$scratch/bin/bash
mkdir -p "\$5/bin" && echo '#!$scratch/bin/bash' >"\$5/bin/shellcheck" && chmod +x "\$5/bin/shellcheck"
$1
EOF
    chmod +x "$scratch/bin/micromamba"
}

fail() { echo "FAILED: $1" >&2 && exit 1; }

report=$(bare "$here/install.sh" dotnet gdtoolkit shellcheck 2>&1) && fail "missing tools fail the install"
[ "$(grep -c '^- .* could not be installed' <<<"$report")" = 3 ] || fail "all missing tools are listed at once"

stand_in_client "exit 1"
bare "$here/install.sh" shellcheck &>/dev/null && fail "an error partway fails the install"

# shellcheck disable=SC2016 # The stand-in expands it: its parent is the shell that installs.
stand_in_client 'mkdir "$5/commands"; ln -s "$5/bin/shellcheck" "$5/commands/"; kill -KILL $PPID "$INSTALLER"'
# shellcheck disable=SC2016
(bare bash -c 'INSTALLER=$$ exec "$0" shellcheck' "$here/install.sh") &>/dev/null && fail "a killed install fails"
found_by_env shellcheck && fail "an interrupted install does not look finished"

stand_in_client ""
bare "$here/install.sh" shellcheck >/dev/null || fail "an interrupted install is done again"
found_by_env shellcheck >/dev/null || fail "an installed tool is on PATH, though the cache's path has a space"

stand_in_client "exit 1"
bare "$here/install.sh" shellcheck || fail "a tool that is there is not installed again"

mkdir -p "$scratch/tools/shellcheck" && touch "$scratch/tools/shellcheck/notes"
for _ in 1 2; do
    bare GUA_TOOLCHAIN_DIR="$scratch/tools" "$here/install.sh" shellcheck &>/dev/null && fail "a folder in the way fails"
    [ -e "$scratch/tools/shellcheck/notes" ] || fail "a folder that is the user's own is not deleted"
done

echo "toolchain: all checks passed"
