//! The trace of what one connection does.

use std::path::Path;
use std::sync::Arc;

use gua_client::artifacts::write_atomically;
use gua_client::protocol::CaptureOptions;
use gua_client::trace::capture_without_secrets;
use parking_lot::Mutex;

use crate::client::Connection;
use crate::error::{GuaError, Result, from_json};

/// Saves a fresh PNG with its secrets blacked out, as in a trace.
#[uniffi::export]
pub fn save_screenshot_without_secrets(connection: &Connection, path: &str) -> Result<()> {
    let png = connection.with(|game| capture_without_secrets(game, &CaptureOptions::default()))?;
    write_atomically(Path::new(path), &png).map_err(GuaError::invalid)
}

/// Follows a connection from now on, and can write what it did as an HTML page.
#[derive(uniffi::Object)]
pub struct Tracer(Mutex<Option<gua_client::trace::Tracer>>);

#[uniffi::export]
impl Tracer {
    /// Starts to follow.
    #[uniffi::constructor]
    pub fn new(connection: &Connection) -> Result<Arc<Self>> {
        let tracer = connection.with(|game| {
            let tracer = gua_client::trace::Tracer::start(game)?;
            game.keep_journal(tracer.journal().clone());
            Ok(tracer)
        })?;
        Ok(Arc::new(Self(Mutex::new(Some(tracer)))))
    }

    /// Writes the page that a `TraceRequest` asks for.
    pub fn save(&self, request: &str) -> Result<()> {
        let tracer = self.0.lock();
        let tracer = tracer.as_ref().ok_or(GuaError::Closed("trace"))?;
        tracer.save(&from_json(request)?).map_err(GuaError::invalid)
    }

    /// Stops following, and forgets what was not saved.
    pub fn stop(&self, connection: &Connection) {
        if let Some(tracer) = self.0.lock().take() {
            // A connection that is closed has dropped its journals already.
            let _ = connection.with(|game| {
                game.drop_journal(tracer.journal());
                Ok(())
            });
        }
    }
}
