//! Comparing a running game's screen, which may still be fading in.

use std::time::{Duration, Instant};

use gua_protocol::{CaptureOptions, Locator, PixelMask, ScreenshotComparison};

use super::store::Image;
use super::{Check, Folders, VisualError, mask_over};
use crate::{Error, Game};

const BETWEEN_CAPTURES: Duration = Duration::from_millis(100);

/// A mask over each visible node that matches. It waits for there to be a match, visible or not.
pub fn masks_of(game: &mut Game, locator: &Locator) -> Result<Vec<PixelMask>, Error> {
    let nodes = game.matches(locator.clone())?;
    let visible = nodes.iter().filter(|node| node.visible);
    Ok(visible.filter_map(|node| node.bounds.complete()).map(mask_over).collect())
}

impl Check {
    /// Takes screenshots until one matches or the time is up, with these nodes masked as well. A
    /// new baseline is the first that matches the screenshot before it, or else the last.
    pub fn run_on(
        &self,
        game: &mut Game,
        masked: &[Locator],
        timeout: Duration,
        folders: &Folders,
    ) -> Result<ScreenshotComparison, VisualError> {
        let baseline = self.baseline(folders)?;
        let started = Instant::now();
        let mut previous: Option<Image> = None;
        loop {
            let mut check = self.clone();
            for locator in masked {
                check.masks.extend(masks_of(game, locator)?);
            }
            let png = game.capture_png(&CaptureOptions::default())?;
            let actual = Image::decode(png).map_err(VisualError::Screenshot)?;
            let matches = |other: &Option<Image>| check.judge(&actual, other.as_ref()).0.is_none();
            let is_settled = matches(&baseline)
                || if self.update_baseline { matches(&previous) } else { baseline.is_none() };
            if is_settled || started.elapsed() >= timeout {
                return check.conclude(actual, baseline, folders);
            }
            previous = Some(actual);
            game.idle(BETWEEN_CAPTURES)?;
        }
    }
}
