//! The page's random numbers.
//!
//! The schema validator seeds its hash maps through `getrandom`, whose own way to a browser needs
//! wasm-bindgen's generator. The build selects the custom backend below instead.

/// Tells one run of the game from another, and guards nothing.
pub fn source_id() -> String {
    [(); 2].map(|()| format!("{:016x}", getrandom::u64().unwrap_or_default())).concat()
}

#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn fill_random(bytes: *mut u8, length: usize);
}

// SAFETY: `getrandom` declares this name with this signature, and nothing else defines it.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
unsafe extern "Rust" fn __getrandom_v03_custom(
    bytes: *mut u8,
    length: usize,
) -> Result<(), getrandom::Error> {
    // SAFETY: `getrandom` lends `length` writable bytes, and the page writes no others.
    unsafe { fill_random(bytes, length) };
    Ok(())
}
