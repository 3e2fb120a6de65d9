//! Picks the scripts that failed to load out of Godot's output.

use crate::launch::Excerpt;

const SIGNS: [&str; 3] =
    ["SCRIPT ERROR: Parse Error:", "SCRIPT ERROR: Compile Error:", "ERROR: Failed to load script"];
/// Later errors mostly follow from the first.
const KEPT_LINES: usize = 12;

#[derive(Default)]
pub(crate) struct ScriptErrors {
    lines: Vec<String>,
    place_follows: bool,
}

impl ScriptErrors {
    pub fn read(&mut self, line: &str) {
        let is_error = SIGNS.iter().any(|sign| line.starts_with(sign));
        let is_place = self.place_follows && line.contains("res://");
        if (is_error || is_place) && self.lines.len() < KEPT_LINES {
            self.lines.push(line.to_owned());
        }
        self.place_follows = is_error;
    }

    /// Godot writes an error and its place apart, and may be caught between the two.
    pub fn lacks_a_place(&self) -> bool {
        self.place_follows
    }

    pub fn found(&self) -> Option<Excerpt> {
        (!self.lines.is_empty()).then(|| Excerpt(self.lines.clone()))
    }
}
