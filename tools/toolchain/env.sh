# shellcheck shell=sh
# Source this to use the tools that install.sh found or installed. It installs nothing.
#
# Exports PATH, GODOT_EXECUTABLE, GODOT_TEMPLATE_DEBUG, GODOT_TEMPLATE_RELEASE, CHROMIUM_EXECUTABLE,
# GUA_TOOLS_PYTHON (the Python that has the tests' packages) and .NET's settings.
# A value that is already set is kept. A tool in the cache counts only once its install has finished.

export GUA_TOOLCHAIN_DIR="${GUA_TOOLCHAIN_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/gua/toolchain}"

gua_installed() { [ -e "$GUA_TOOLCHAIN_DIR/$1/.finished" ]; }

# The adapter needs 4.5, which added Logger.
gua_godot_is_recent() { "$1" --version 2>/dev/null | grep -Eq '^4\.([5-9]|[1-9][0-9])\.'; }

gua_add_to_path() {
    case ":$PATH:" in
        *":$1:"*) ;;
        *) export PATH="$1:$PATH" ;;
    esac
}

gua_find_godot() {
    for gua_name in godot godot4; do
        if gua_godot_is_recent "$gua_name"; then
            command -v "$gua_name"
            return
        fi
    done
    if gua_installed godot; then echo "$GUA_TOOLCHAIN_DIR/godot/godot"; fi
}

# Prints "4.6.3.stable": the name under which Godot files its export templates.
gua_godot_release() { "$GODOT_EXECUTABLE" --version 2>/dev/null | grep -Eo '^[0-9.]+[a-z]+[0-9]*'; }

gua_godot_architecture() { uname -m | sed s/aarch64/arm64/; }

# Prints the path of the export template ($1: debug or release) that matches GODOT_EXECUTABLE.
gua_find_template() (
    release=$(gua_godot_release) || return 0
    own="${XDG_DATA_HOME:-$HOME/.local/share}/godot/export_templates/$release/linux_$1.$(gua_godot_architecture)"
    if [ "$GODOT_EXECUTABLE" = "$GUA_TOOLCHAIN_DIR/godot/godot" ] && [ -e "$GUA_TOOLCHAIN_DIR/godot/$1" ]; then
        echo "$GUA_TOOLCHAIN_DIR/godot/$1"
    elif [ -e "$own" ]; then
        echo "$own"
    elif gua_installed "godot-templates-$release"; then
        echo "$GUA_TOOLCHAIN_DIR/godot-templates-$release/$1"
    fi
)

GODOT_EXECUTABLE="${GODOT_EXECUTABLE:-$(gua_find_godot)}"
GODOT_TEMPLATE_DEBUG="${GODOT_TEMPLATE_DEBUG:-$(gua_find_template debug)}"
GODOT_TEMPLATE_RELEASE="${GODOT_TEMPLATE_RELEASE:-$(gua_find_template release)}"
export GODOT_EXECUTABLE GODOT_TEMPLATE_DEBUG GODOT_TEMPLATE_RELEASE

for gua_name in mono gdtoolkit python shellcheck node c-tools; do
    if gua_installed "$gua_name"; then gua_add_to_path "$GUA_TOOLCHAIN_DIR/$gua_name/commands"; fi
done

if gua_installed c-tools; then export CMAKE_PREFIX_PATH="${CMAKE_PREFIX_PATH:-$GUA_TOOLCHAIN_DIR/c-tools}"; fi

CHROMIUM_EXECUTABLE="${CHROMIUM_EXECUTABLE:-$(command -v chromium || command -v chromium-browser || command -v google-chrome || true)}"
export CHROMIUM_EXECUTABLE GUA_TOOLS_PYTHON="$GUA_TOOLCHAIN_DIR/python/bin/python"

# The systems for which `make check-cross` checks the code, and a compiler that has their standard libraries
# and WebAssembly's.
export GUA_CROSS_TARGETS="x86_64-pc-windows-msvc aarch64-apple-darwin" GUA_CROSS_RUSTC=rustc
if gua_installed cross-rust && [ -e "$GUA_TOOLCHAIN_DIR/cross-rust/bin/rustc" ]; then
    GUA_CROSS_RUSTC="$GUA_TOOLCHAIN_DIR/cross-rust/bin/rustc"
fi

if gua_installed dotnet; then
    export DOTNET_ROOT="$GUA_TOOLCHAIN_DIR/dotnet/lib/dotnet"
    gua_add_to_path "$DOTNET_ROOT"
fi
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_LTTNG=0 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
# Build servers would outlive the command that started them.
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
