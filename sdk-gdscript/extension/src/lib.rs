//! libgua_godot: the Godot adapter.
