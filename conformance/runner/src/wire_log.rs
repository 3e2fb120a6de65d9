//! What a case sent and received, kept short enough to read.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::excerpt::shorten;

const MAX_LINES: usize = 60;
const MAX_LINE_CHARS: usize = 600;

/// One log, shared by all the connections of a case.
#[derive(Debug, Clone, Default)]
pub(crate) struct WireLog(Rc<RefCell<Lines>>);

#[derive(Debug, Default)]
struct Lines {
    newest: VecDeque<String>,
    written: usize,
}

impl WireLog {
    /// `direction` is `>` for sent, `<` for received and `-` for anything else.
    pub fn write(&self, connection: &str, direction: char, text: &str) {
        let mut lines = self.0.borrow_mut();
        if lines.newest.len() == MAX_LINES {
            lines.newest.pop_front();
        }
        let text = shorten(text, MAX_LINE_CHARS);
        let line = format!("{connection} {direction} {text}");
        lines.newest.push_back(line);
        lines.written += 1;
    }

    /// A place to [`rewind`](Self::rewind) to.
    pub fn mark(&self) -> usize {
        self.0.borrow().written
    }

    /// Forgets what was written since `mark`, so that polling leaves only its last attempt.
    pub fn rewind(&self, mark: usize) {
        let mut lines = self.0.borrow_mut();
        let kept = lines.newest.len().saturating_sub(lines.written - mark);
        lines.newest.truncate(kept);
        lines.written = mark;
    }

    pub fn lines(&self) -> Vec<String> {
        self.0.borrow().newest.iter().cloned().collect()
    }
}
