//! Writes the Python, Kotlin or Swift bindings of a built `libgua_uniffi`.

fn main() {
    uniffi::uniffi_bindgen_main();
}
