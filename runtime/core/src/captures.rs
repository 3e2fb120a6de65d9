//! Requests for a fresh screenshot, from their arrival to their delivery.

use std::collections::BTreeMap;

use gua_protocol::{CaptureFailure, CaptureUnavailable, CapturedScreenshot, limits};

use crate::image::Image;
use crate::tree::Stamp;

/// Asks the adapter for one image, on behalf of every capture that is ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CaptureRequest {
    /// The id to complete.
    pub request_id: u64,
    /// The epoch in which it was taken.
    pub session_epoch: u64,
    /// The latest frame that any of the captures had to wait for.
    pub after_frame_sequence: u64,
}

/// How one capture ended.
#[derive(Clone)]
pub struct Capture {
    request_id: u64,
    stamp: Stamp,
    outcome: Result<Image, CaptureUnavailable>,
}

impl Capture {
    /// The wire form. This may encode a PNG.
    pub fn to_wire(&self) -> Result<CapturedScreenshot, CaptureFailure> {
        let (request_id, session_epoch, frame_sequence) =
            (self.request_id, self.stamp.epoch, self.stamp.frame);
        match &self.outcome {
            Ok(image) => {
                let image = Image::to_wire(Some(image));
                Ok(CapturedScreenshot {
                    request_id,
                    session_epoch,
                    frame_sequence,
                    width: image.width,
                    height: image.height,
                    data_uri: image.data_uri,
                })
            }
            &Err(unavailable) => {
                Err(CaptureFailure { request_id, session_epoch, frame_sequence, unavailable })
            }
        }
    }
}

enum Stage {
    Queued { after_frame: u64 },
    Taken { batch: u64 },
    Ended(Capture),
}

#[derive(Default)]
pub(crate) struct Captures {
    open: BTreeMap<u64, Stage>,
    last_id: u64,
    pub stored: Option<Image>,
}

impl Captures {
    pub fn enqueue(&mut self, after_frame: u64) -> Option<u64> {
        if self.open.len() >= limits::MAX_OPEN_REQUESTS {
            return None;
        }
        self.last_id += 1;
        self.open.insert(self.last_id, Stage::Queued { after_frame });
        Some(self.last_id)
    }

    pub fn last_id(&self) -> u64 {
        self.last_id
    }

    pub fn needs_the_game(&self) -> bool {
        self.open.values().any(|stage| !matches!(stage, Stage::Ended(_)))
    }

    pub fn awaits_a_later_frame(&self, frame: u64) -> bool {
        let is_early =
            |stage: &Stage| matches!(*stage, Stage::Queued { after_frame } if after_frame >= frame);
        self.open.values().any(is_early)
    }

    pub fn take(&mut self, stamp: Stamp) -> Option<CaptureRequest> {
        let mut request = None;
        for (&id, stage) in &mut self.open {
            if let Stage::Queued { after_frame } = *stage
                && stamp.frame > after_frame
            {
                let batch = request.get_or_insert(CaptureRequest {
                    request_id: id,
                    session_epoch: stamp.epoch,
                    after_frame_sequence: after_frame,
                });
                batch.after_frame_sequence = batch.after_frame_sequence.max(after_frame);
                *stage = Stage::Taken { batch: batch.request_id };
            }
        }
        request
    }

    /// False if nobody is waiting any more. The image is then dropped, as it may predate a reset.
    pub fn complete(
        &mut self,
        request_id: u64,
        outcome: Result<Image, CaptureUnavailable>,
        stamp: Stamp,
    ) -> bool {
        let mut was_awaited = false;
        for (&id, stage) in &mut self.open {
            if matches!(*stage, Stage::Taken { batch } if batch == request_id) {
                *stage = Stage::Ended(Capture { request_id: id, stamp, outcome: outcome.clone() });
                was_awaited = true;
            }
        }
        if was_awaited && let Ok(image) = outcome {
            self.stored = Some(image);
        }
        was_awaited
    }

    pub fn result(&self, id: u64) -> Option<Capture> {
        match self.open.get(&id)? {
            Stage::Ended(capture) => Some(capture.clone()),
            _ => None,
        }
    }

    pub fn close(&mut self, id: u64) -> bool {
        self.open.remove(&id).is_some()
    }

    pub fn make_stale(&mut self, stamp: Stamp) {
        for (&request_id, stage) in &mut self.open {
            let outcome = Err(CaptureUnavailable::StaleSession);
            *stage = Stage::Ended(Capture { request_id, stamp, outcome });
        }
    }
}
