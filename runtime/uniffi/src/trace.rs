//! The trace of what one connection does.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::client::Connection;
use crate::error::{GuaError, Result, from_json};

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
