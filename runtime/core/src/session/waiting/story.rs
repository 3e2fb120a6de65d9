//! What a wait saw, frame by frame, for its timeout to tell.

use std::fmt;

/// A value that changes every frame would make a line per frame. The start and the end explain most.
const FIRST_LINES: usize = 3;
const LAST_LINES: usize = 5;

#[derive(Clone, Default)]
pub(super) struct Story {
    lines: Vec<Line>,
    lines_left_out: usize,
}

#[derive(Clone)]
struct Line {
    first_frame: u64,
    last_frame: u64,
    seen: String,
}

impl Story {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn last_seen(&self) -> Option<&str> {
        self.lines.last().map(|line| line.seen.as_str())
    }

    pub fn note(&mut self, frame: u64, seen: String) {
        if self.last_seen() == Some(&seen) {
            return self.note_the_same(frame);
        }
        if self.lines.len() == FIRST_LINES + LAST_LINES {
            self.lines.remove(FIRST_LINES);
            self.lines_left_out += 1;
        }
        self.lines.push(Line { first_frame: frame, last_frame: frame, seen });
    }

    pub fn note_the_same(&mut self, frame: u64) {
        if let Some(line) = self.lines.last_mut() {
            line.last_frame = frame;
        }
    }
}

impl fmt::Display for Story {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let when = |line: &Line| match (line.first_frame, line.last_frame) {
            (first, last) if first == last => format!("frame {first}"),
            (first, last) => format!("frames {first}-{last}"),
        };
        let width = self.lines.iter().map(|line| when(line).len()).max().unwrap_or(0);
        for (index, line) in self.lines.iter().enumerate() {
            if index == FIRST_LINES && self.lines_left_out > 0 {
                write!(f, "\n  ({} more changes)", self.lines_left_out)?;
            }
            write!(f, "\n  {:width$}  {}", when(line), line.seen)?;
        }
        Ok(())
    }
}
