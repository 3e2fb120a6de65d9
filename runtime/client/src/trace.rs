//! A test's trace: one HTML page with each step, its wait, what it changed, pictures and logs.
//!
//! The steps come from the test's journal. All else is read on connections and threads of the
//! tracer's own, so no step waits for it, and only with commands that run no frame of a frozen game.

mod camera;
mod figure;
mod page;
mod story;
#[cfg(test)]
mod tests;
mod watcher;
mod wording;

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use gua_protocol::{Commands, TraceRequest};
use parking_lot::Mutex;

pub use self::camera::capture_without_secrets;
use self::story::{Occasion, Story};
use self::watcher::Watcher;
use crate::artifacts::write_atomically;
use crate::journal::{Journal, REDACTED};
use crate::{Error, Game, summary};

/// A game that hangs must not hold up the report of it for long.
const PATIENCE: Duration = Duration::from_secs(5);

/// Follows one test. It keeps everything in memory, within bounds, until it is asked to save.
pub struct Tracer {
    journal: Journal,
    story: Arc<Mutex<Story>>,
    watchers: Arc<[Watcher; 2]>,
    token: String,
}

impl Tracer {
    /// Reads what the game shows now, and starts to watch it.
    pub fn start(game: &Game) -> Result<Self, Error> {
        let connect = || {
            let mut own = game.reconnect()?;
            own.set_patience(PATIENCE);
            Ok::<_, Error>(own)
        };
        let (mut reader, mut viewer) = (connect()?, connect()?);
        let story = Arc::new(Mutex::new(Story::new()));
        read(&mut reader, Occasion::START, &story);

        let [for_reader, for_viewer, for_journal] = [(); 3].map(|()| story.clone());
        let mut has_pictures = true;
        let watchers = Arc::new([
            Watcher::spawn(move |occasion| read(&mut reader, occasion, &for_reader)),
            Watcher::spawn(move |occasion| {
                has_pictures = has_pictures && camera::shoot(&mut viewer, occasion, &for_viewer);
            }),
        ]);
        watchers[1].wake(Occasion::START);
        // The game may keep the journal for longer than the watchers are wanted.
        let wanted = Arc::downgrade(&watchers);
        let journal = Journal::tapped(move |entry| {
            if let Some(watchers) = wanted.upgrade()
                && let Some(occasion) = for_journal.lock().note_step(entry)
            {
                watchers.iter().for_each(|watcher| watcher.wake(occasion));
            }
        });
        let path = game.url().and_then(|url| url.splitn(4, '/').nth(3));
        Ok(Self { journal, story, watchers, token: path.unwrap_or_default().to_owned() })
    }

    /// The journal that the test's connection is to keep.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Takes a last look at the game, if it still answers, and writes the page.
    pub fn save(&self, request: &TraceRequest) -> io::Result<()> {
        self.journal.settle();
        let end = self.story.lock().end();
        for looked in self.watchers.each_ref().map(|watcher| watcher.wake_now(end)) {
            looked.wait();
        }
        let story = self.story.lock().clone();
        let page = page::render(&story, request, &|text| self.scrub(text));
        write_atomically(Path::new(&request.save_as), page.as_bytes())
    }

    fn scrub(&self, text: &str) -> String {
        let text = self.journal.scrub(text);
        if self.token.is_empty() { text } else { text.replace(&self.token, REDACTED) }
    }
}

/// Reads the tree and the log, and at the end the game's state too.
fn read(game: &mut Game, occasion: Occasion, story: &Mutex<Story>) {
    let tree = match game.get_ui_tree() {
        Ok(tree) => tree,
        Err(error) => return story.lock().unreadable = Some(error.to_string()),
    };
    // A game may withhold the rest, or have none of it.
    let logs = game.get_logs().unwrap_or_default();
    let before = story.lock().tree.clone();
    let look = story::Look::between(before.as_deref(), tree, logs);
    story.lock().note_look(occasion, look);
    if occasion.is_end {
        let values = game.get_observe_snapshot().map(|it| it.document.entries).unwrap_or_default();
        let objects = game.get_world_object_tree().map(|it| it.objects).unwrap_or_default();
        let lines = values.iter().map(summary::observed).chain(objects.iter().map(summary::object));
        story.lock().state = lines.map(|line| line.to_string()).collect();
    }
}
