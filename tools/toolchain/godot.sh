# shellcheck shell=bash
# The ways to install Godot and its export templates. Each fills the empty folder that it is given.

GODOT_VERSION=4.6.3.stable

# Prints the Debian mirror that this machine already uses, if it uses one.
debian_mirror() {
    grep -rhoP '^(URIs:|deb\b.*?) \K\S+/debian(?=/?(\s|$))' /etc/apt/sources.list* 2>/dev/null | sed -n 1p
}

# Downloads packages of Debian sid, with all that they need, and unpacks them under $1.
# apt gets a state of its own, so this needs no root and the system never learns of sid.
unpack_from_sid() {
    local root=$1 apt=$1/apt package
    shift
    mkdir -p "$apt"/{lists,archives}/partial
    touch "$apt/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) sid main" >"$apt/sid.list"
    cat >"$apt/conf" <<EOF
#clear APT::Update; #clear DPkg;
Dir::Etc::SourceList "$apt/sid.list"; Dir::Etc::SourceParts "-";
Dir::State "$apt"; Dir::State::status "$apt/status"; Dir::Cache "$apt";
EOF
    apt-get -qq -c "$apt/conf" update
    apt-get -qq -c "$apt/conf" install --download-only --no-install-recommends "$@"
    for package in "$apt"/archives/*.deb; do dpkg --extract "$package" "$root"; done
    rm -r "$apt"
}

# Only sid has Godot 4, and it needs sid's C library. The programs are patched to load that one:
# LD_LIBRARY_PATH would break their child processes, and starting them through the loader
# would break OS.get_executable_path().
godot_from_debian() {
    require "a Debian mirror in apt's sources" test -n "$(debian_mirror)"
    local root=$1/root libraries loader
    unpack_from_sid "$root" godot godot-template-{debug,release} libgl1 patchelf
    libraries=$root/usr/lib/$(uname -m)-linux-gnu
    loader=$(echo "$libraries"/ld-linux-*.so.?)
    local patchelf=("$loader" --library-path "$libraries" "$root/usr/bin/patchelf")
    "${patchelf[@]}" --remove-rpath "$libraries/libpulse.so.0" "$libraries"/libLLVM.so.*
    "${patchelf[@]}" --set-interpreter "$loader" --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" \
        "$root"/usr/bin/godot*
    ln -s "$root/usr/bin/godot" "$1/godot"
    ln -s "$root/usr/bin/godot-template-debug" "$1/debug"
    ln -s "$root/usr/bin/godot-template-release" "$1/release"
    gua_godot_is_recent "$1/godot"
}

# Saves the file of release $1 (such as 4.6.3.stable) whose name ends in $2, as $3.
download_godot_file() {
    local tag="${1%.*}-${1##*.}"
    download "https://github.com/godotengine/godot-builds/releases/download/$tag/Godot_v${tag}_$2" "$3"
}

godot_from_its_makers() {
    require unzip command -v unzip
    local build program
    case $(uname -s) in
        Darwin) build=macos.universal program=Godot.app/Contents/MacOS/Godot ;;
        *) build=linux.$(gua_godot_architecture) program=Godot_v${GODOT_VERSION%.*}-stable_$build ;;
    esac
    download_godot_file "$GODOT_VERSION" "$build.zip" "$1/godot.zip"
    unzip -q "$1/godot.zip" -d "$1"
    rm "$1/godot.zip"
    ln -s "$1/$program" "$1/godot"
    gua_godot_is_recent "$1/godot"
}

godot_templates_from_their_makers() {
    require unzip command -v unzip
    local kind
    download_godot_file "$(gua_godot_release)" export_templates.tpz "$1/templates.zip"
    for kind in debug release; do
        unzip -p "$1/templates.zip" "templates/linux_$kind.$(gua_godot_architecture)" >"$1/$kind"
        chmod +x "$1/$kind"
    done
    rm "$1/templates.zip"
}
