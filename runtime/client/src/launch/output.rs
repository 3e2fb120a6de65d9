//! Reads what a process writes, line by line: passes it on, and keeps the latest for error
//! messages.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Excerpt;

const KEPT_LINES: usize = 40;
const LONGEST_LINE: u64 = 64 * 1024;
const CATCH_UP_TIMEOUT: Duration = Duration::from_secs(2);
/// Written into the pipe by us. Once the reader meets it, it has read all that the process wrote
/// before.
const BOOKMARK: &str = "\0gua bookmark\0";

/// Called on a thread of its own with each line.
pub(crate) type Listener = Box<dyn FnMut(&str) + Send>;

/// The standard output and error of a process, merged.
pub(crate) struct Output {
    writer: Option<PipeWriter>,
    latest: Arc<Mutex<VecDeque<String>>>,
    bookmarks: mpsc::Receiver<()>,
}

impl Output {
    /// Returns the pipe for the process to write to. `secret` is masked wherever it appears.
    pub fn open(secret: Option<String>, mut listener: Listener) -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let (reached, bookmarks) = mpsc::channel();
        let output = Self { writer: Some(writer.try_clone()?), latest: Arc::default(), bookmarks };
        let latest = Arc::clone(&output.latest);
        thread::Builder::new().name("gua-output".into()).spawn(move || {
            for line in lines(reader) {
                let before_bookmark = line.strip_suffix(BOOKMARK);
                if before_bookmark != Some("") {
                    let text = before_bookmark.unwrap_or(&line);
                    let text = secret
                        .as_ref()
                        .map_or_else(|| text.to_owned(), |secret| text.replace(secret, "***"));
                    listener(&text);
                    keep(&mut latest.lock(), text);
                }
                if before_bookmark.is_some() {
                    let _ = reached.send(());
                }
            }
        })?;
        Ok((output, writer))
    }

    /// Returns once the listener has seen everything that was written so far.
    pub fn catch_up(&self) {
        if let Some(mut writer) = self.writer.as_ref()
            && writer.write_all(format!("{BOOKMARK}\n").as_bytes()).is_ok()
        {
            let _ = self.bookmarks.recv_timeout(CATCH_UP_TIMEOUT);
        }
    }

    /// Returns once every process that could write has ended, or at the deadline.
    pub fn drain(&mut self, deadline: Instant) {
        self.writer = None;
        while self
            .bookmarks
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            .is_ok()
        {}
    }

    /// The last lines that were written.
    pub fn excerpt(&self) -> Excerpt {
        self.catch_up();
        Excerpt(self.latest.lock().iter().cloned().collect())
    }
}

fn keep(latest: &mut VecDeque<String>, line: String) {
    if latest.len() == KEPT_LINES {
        latest.pop_front();
    }
    latest.push_back(line);
}

fn lines(reader: PipeReader) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(reader);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
        (length > 0)
            .then(|| String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned())
    })
}
