#!/usr/bin/env bash
# Makes sure that the tools of `make test` are at hand: install.sh [TOOL...], by default all of them.
#
# A tool that is already there is used as it is. The others go into the user's cache folder, from
# Debian or conda-forge where those are at hand, else from their makers. Whatever could not be
# installed is listed at the end, all at once. env.sh then puts the tools to use.
set -euo pipefail

here=$(dirname "${BASH_SOURCE[0]}")
# shellcheck source=tools/toolchain/env.sh
. "$here/env.sh"
# shellcheck source=tools/toolchain/godot.sh
. "$here/godot.sh"

DOTNET_VERSION=8.0.408
MONO_VERSION=6.12.0.199
GDTOOLKIT_VERSION=4.5.0
PYTHON_PACKAGES=(clang-format==23.1.3 hatchling==1.33.0 jsonschema==4.26.0 markdown-it-py==4.0.0 mypy==2.5.0 pytest==9.2.0 pytest-xdist==3.9.0 ruff==0.17.8
    websockets==17.4)
SHELLCHECK_VERSION=0.11.0
CROSS_RUST_VERSION=1.96.0
read -ra RUST_TARGETS <<<"$GUA_CROSS_TARGETS wasm32-unknown-unknown"
NODE_VERSION=22
ALL_TOOLS=(godot godot-templates dotnet mono gdtoolkit python shellcheck xvfb rust-components cross-rust
    node node-packages chromium c-tools valgrind)

missing=()

# Ends a way of installing, with a plain reason, unless the command after $1 succeeds.
require() {
    "${@:2}" >/dev/null || { echo "this needs $1" && exit 1; }
}

download() {
    require curl command -v curl
    curl --fail --location --silent --show-error --connect-timeout 20 --output "$2" "$1"
}

from_conda_forge() {
    local client
    client=$(command -v micromamba || command -v mamba || command -v conda) || require "micromamba or conda" false
    rmdir "$1" # The client makes the folder, and refuses one that is there.
    "$client" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}

# Puts only the named programs on PATH, and not the Python or compilers that came with them.
expose() {
    local folder=$1 program
    mkdir "$folder/commands"
    for program in "${@:2}"; do
        ln -s "$folder/$program" "$folder/commands/"
        "$folder/$program" --version
    done
}

# Tries each way (a function of the empty folder) to install $1, until one works.
# Most of these folders cannot be moved once filled, so a marker written last says that one is whole.
install_by() {
    local name=$1 folder=$GUA_TOOLCHAIN_DIR/$1 log=$GUA_TOOLCHAIN_DIR/$1.log way status
    # Every folder that is made here has a log beside it.
    if [ -e "$folder" ] && [ ! -e "$log" ]; then
        failure="$name could not be installed, because $folder is in the way."
        return
    fi
    mkdir -p "$GUA_TOOLCHAIN_DIR"
    : >"$log"
    for way in "${@:2}"; do
        echo "Installing ${way//_/ }" | tee -a "$log"
        rm -rf "$folder"
        mkdir "$folder"
        # Not `if way`: bash would then carry on past the errors inside it.
        set +e
        (set -e; "$way" "$folder") >>"$log" 2>&1
        status=$?
        set -e
        if [ $status = 0 ]; then
            touch "$folder/.finished"
            return
        fi
        echo "  failed: $(tail -n 1 "$log")"
    done
    rm -rf "$folder"
    failure="$name could not be installed (see $log)."
}

dotnet_from_conda_forge() { from_conda_forge "$1" "dotnet-sdk=$DOTNET_VERSION"; }

dotnet_from_its_makers() {
    download https://dot.net/v1/dotnet-install.sh "$1/dotnet-install.sh"
    bash "$1/dotnet-install.sh" --version "$DOTNET_VERSION" --install-dir "$1/lib/dotnet" --no-path
}

mono_from_conda_forge() {
    from_conda_forge "$1" "mono=$MONO_VERSION"
    expose "$1" bin/mono
}

gdtoolkit_from_its_makers() {
    require python3 command -v python3
    python3 -m venv "$1"
    "$1/bin/python" -m pip install --quiet --disable-pip-version-check "gdtoolkit==$GDTOOLKIT_VERSION"
    expose "$1" bin/gdlint bin/gdformat
}

python_tools_from_their_makers() {
    require "Python 3.11 or later" python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'
    python3 -m venv "$1"
    "$1/bin/python" -m pip install --quiet --disable-pip-version-check "${PYTHON_PACKAGES[@]}"
    mkdir "$1/commands"
    ln -s "$1"/bin/{clang-format,hatchling,mypy,pytest,ruff} "$1/commands/"
    echo "${PYTHON_PACKAGES[*]}" >"$1/packages"
}

shellcheck_from_conda_forge() {
    from_conda_forge "$1" shellcheck
    expose "$1" bin/shellcheck
}

shellcheck_from_its_makers() {
    local name=shellcheck-v$SHELLCHECK_VERSION platform
    platform=$(uname -s | tr '[:upper:]' '[:lower:]').$(uname -m | sed s/arm64/aarch64/)
    download "https://github.com/koalaman/shellcheck/releases/download/v$SHELLCHECK_VERSION/$name.$platform.tar.xz" \
        "$1/shellcheck.tar.xz"
    tar -xf "$1/shellcheck.tar.xz" -C "$1"
    expose "$1" "$name/shellcheck"
}

# For programs that look for their parts under /usr, and so cannot live in the cache.
into_debian() {
    require apt-get command -v apt-get
    require root test "$(id -u)" = 0
    apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@"
}

xvfb_from_debian() { into_debian xvfb xauth; }

chromium_from_debian() { into_debian chromium fonts-dejavu-core; }

valgrind_from_debian() { into_debian valgrind; }

c_tools_from_conda_forge() {
    from_conda_forge "$1" cmake json-c=0.18 cppcheck=2.20.1
    expose "$1" bin/cmake bin/cppcheck
}

c_tools_from_debian() { into_debian cmake libjson-c-dev cppcheck; }

node_from_conda_forge() {
    from_conda_forge "$1" "nodejs=$NODE_VERSION"
    PATH="$1/bin:$PATH" expose "$1" bin/node bin/npm bin/npx
}

rust_components_from_rustup() { rustup component add clippy rustfmt; }

# A standard library fits one compiler only, and conda-forge lacks some releases, so this brings its own compiler.
cross_rust_from_conda_forge() {
    local target packages=("rust=$CROSS_RUST_VERSION")
    for target in "$(rustc --print host-tuple)" "${RUST_TARGETS[@]}"; do
        packages+=("rust-std-$target=$CROSS_RUST_VERSION")
    done
    from_conda_forge "$1" --no-deps "${packages[@]}"
    has_cross_targets "$1/bin/rustc"
}

cross_rust_from_rustup() { rustup target add "${RUST_TARGETS[@]}"; }

has_cross_targets() {
    local target
    for target in "${RUST_TARGETS[@]}"; do
        [ -d "$("$1" --print target-libdir --target "$target")" ] || return
    done
}

# Each need_TOOL returns at once if the tool is there. If it cannot be had, it leaves the reason in $failure.

need_godot() {
    advice="Set GODOT_EXECUTABLE to Godot 4.5 or later."
    if [ -z "$GODOT_EXECUTABLE" ]; then
        install_by godot godot_from_debian godot_from_its_makers
        GODOT_EXECUTABLE=$(gua_find_godot)
    elif ! gua_godot_is_recent "$GODOT_EXECUTABLE"; then
        failure="$GODOT_EXECUTABLE does not run, or is too old."
    fi
}

need_godot_templates() {
    advice="Install them from Godot's editor, or set GODOT_TEMPLATE_DEBUG and GODOT_TEMPLATE_RELEASE."
    if gua_godot_is_recent "$GODOT_EXECUTABLE" && [ -z "${GODOT_TEMPLATE_RELEASE:-$(gua_find_template release)}" ]; then
        install_by "godot-templates-$(gua_godot_release)" godot_templates_from_their_makers
    fi
}

need_dotnet() {
    advice="Put the .NET 8 SDK on PATH."
    grep -q '^8\.' <(dotnet --list-sdks 2>/dev/null) || install_by dotnet dotnet_from_conda_forge dotnet_from_its_makers
}

need_mono() {
    advice="Put Mono 6.12 on PATH."
    command -v mono >/dev/null || install_by mono mono_from_conda_forge
}

need_gdtoolkit() {
    advice="Put gdlint and gdformat $GDTOOLKIT_VERSION on PATH."
    # Another version would format differently.
    [ "$(gdformat --version 2>/dev/null)" = "gdformat $GDTOOLKIT_VERSION" ] ||
        install_by gdtoolkit gdtoolkit_from_its_makers
}

need_python() {
    advice="Install Python 3.11 or later, with its venv module."
    { gua_installed python && grep -sqxF "${PYTHON_PACKAGES[*]}" "$GUA_TOOLCHAIN_DIR/python/packages"; } ||
        install_by python python_tools_from_their_makers
}

need_shellcheck() {
    advice="Put shellcheck on PATH."
    command -v shellcheck >/dev/null || install_by shellcheck shellcheck_from_conda_forge shellcheck_from_its_makers
}

need_xvfb() {
    advice="Install your system's xvfb and xauth packages."
    [ "$(uname -s)" != Linux ] || hash xvfb-run xauth 2>/dev/null || install_by xvfb xvfb_from_debian
}

need_node() {
    advice="Put Node.js 20 or later on PATH."
    node --eval 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null ||
        install_by node node_from_conda_forge
}

# These go into tools/node_modules, where Node looks for them.
need_node_packages() {
    advice="Run: npm ci --prefix tools"
    # shellcheck source=tools/toolchain/env.sh
    . "$here/env.sh" # Node may just have been installed.
    [ "$here/../node_modules/.package-lock.json" -nt "$here/../package-lock.json" ] ||
        (cd "$here/.." && npm ci --silent --ignore-scripts --no-audit --no-fund) ||
        failure="The npm packages could not be installed."
}

need_chromium() {
    advice="Put chromium on PATH, or set CHROMIUM_EXECUTABLE."
    [ -n "$CHROMIUM_EXECUTABLE" ] || install_by chromium chromium_from_debian
}

need_c_tools() {
    advice="Install CMake, cppcheck, pkg-config and json-c with its headers."
    gua_installed c-tools || { hash cmake cppcheck && pkg-config --exists json-c; } 2>/dev/null ||
        install_by c-tools c_tools_from_conda_forge c_tools_from_debian
}

need_valgrind() {
    advice="Install your system's valgrind package."
    [ "$(uname -s)" != Linux ] || command -v valgrind >/dev/null || install_by valgrind valgrind_from_debian
}

need_rust_components() {
    advice="Install clippy and rustfmt for your Rust."
    { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 ||
        install_by rust-components rust_components_from_rustup
}

need_cross_rust() {
    advice="Run: rustup target add ${RUST_TARGETS[*]}"
    has_cross_targets "$GUA_CROSS_RUSTC" || install_by cross-rust cross_rust_from_conda_forge cross_rust_from_rustup
}

[ $# -gt 0 ] || set -- "${ALL_TOOLS[@]}"
for tool in "$@"; do
    [[ " ${ALL_TOOLS[*]} " = *" $tool "* ]] || { echo "No such tool: $tool. Choose from: ${ALL_TOOLS[*]}" >&2 && exit 2; }
    failure=
    "need_${tool//-/_}"
    if [ -n "$failure" ]; then missing+=("$failure $advice"); fi
done

if [ ${#missing[@]} -gt 0 ]; then
    printf '\nThese tools are missing:\n' >&2
    printf -- '- %s\n' "${missing[@]}" >&2
    exit 1
fi
