# shellcheck shell=bash
# What a `<!-- run: … -->` mark may call, beside `example`, which runs the block itself.

surroundings=$REPOSITORY/tools/docs/surroundings
with_addon=$SHARED/game

# Waits until the game that was last put in the background has run a frame, or fails when it ends.
wait_for_game() {
    until gua wait --screen . --match regex --timeout 60 >/dev/null 2>&1; do
        kill -0 $!
        sleep 0.1
    done
}

# Starts the demo, with any further arguments of `gua run`.
start() {
    gua run --headless --quiet my-game "$@" &
    wait_for_game
}

# For a block whose lines are alternatives: each must print an address, and is then ended.
each_line_serves() {
    while read -r line; do
        exec 3< <(eval "exec $line" </dev/null)
        read -r address <&3
        [[ $address == *://127.0.0.1:* ]]
        kill $!
    done <example.sh
}

# Runs Godot on a copy of the demo that has the addon and example.gd.
godot_with_addon() {
    if [ ! -e "$with_addon" ]; then
        cp -RH my-game "$with_addon"
        gua install godot "$with_addon"
        HOME=$SHARED "$GODOT_EXECUTABLE" --headless --quiet --path "$with_addon" --import
    fi
    cp example.gd "$with_addon"
    HOME=$SHARED "$GODOT_EXECUTABLE" --headless --path "$with_addon" "$@"
}

run_gdscript() { godot_with_addon --script example.gd; }

# Starts a scene of the demo, and gives example.gd to a new node in it.
attach_to() {
    godot_with_addon --script "$surroundings/attach.gd" ++ "$1" &
    wait_for_game
}

run_rust() {
    local build=$REPOSITORY/target/debug
    printf 'fn main() -> Result<(), Box<dyn std::error::Error>> {\n%s\nOk(()) }' "$(cat example.rs)" |
        rustc - --edition 2024 -o example -C strip=debuginfo \
            --extern "gua_client=$build/libgua_client.rlib" -L "dependency=$build/deps"
    ./example
}

compile_c() {
    cc -fsyntax-only -Wall -Werror -I . -I "$REPOSITORY/runtime/ffi/generated" "$surroundings/frame.c"
}
