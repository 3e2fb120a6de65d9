//! The text of a file or of standard input, however it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gua_client::text::decode;

/// The name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// The file of this name, or standard input.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == STANDARD_INPUT { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// All of its text, without a byte order mark.
pub fn text(path: impl AsRef<Path>) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    open(path.as_ref())?.read_to_end(&mut bytes)?;
    Ok(decode(&bytes)?.into_owned())
}
