//! The runtime's core for a game in a web page, fixed at the Player profile.
//!
//! JavaScript writes one JSON message into the mailbox, calls [`gua_call`], and reads the JSON
//! reply from the same place. Three plain exports need no generator of bindings.

mod client;
mod edit;
mod frame;
mod page;
mod port;
mod random;
mod request;

use std::cell::RefCell;
use std::time::Duration;

use page::Page;

thread_local! {
    static MAILBOX: RefCell<Vec<u8>> = RefCell::default();
    static PAGE: RefCell<Page> = RefCell::new(Page::new());
}

/// Makes the mailbox this many bytes long, and keeps as much of its content as fits.
// SAFETY: the module is linked with nothing else, so no name can clash. The same holds below.
#[unsafe(no_mangle)]
pub extern "C" fn gua_reserve(length: usize) {
    MAILBOX.with_borrow_mut(|mailbox| mailbox.resize(length, 0));
}

/// Where the mailbox is, until the next call of another export.
#[unsafe(no_mangle)]
pub extern "C" fn gua_mailbox() -> *mut u8 {
    MAILBOX.with_borrow_mut(Vec::as_mut_ptr)
}

/// Replaces the message in the mailbox with its reply, and returns the length of that.
#[unsafe(no_mangle)]
pub extern "C" fn gua_call(now_ms: f64) -> usize {
    let now = Duration::try_from_secs_f64(now_ms / 1000.0).unwrap_or_default();
    MAILBOX.with_borrow_mut(|mailbox| {
        *mailbox = PAGE.with_borrow_mut(|page| page.answer(mailbox, now));
        mailbox.len()
    })
}
