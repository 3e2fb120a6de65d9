//! Comparing a game's screen with a baseline.

use gua_client::protocol::{Bounds, Locator};
use gua_client::text::printable;
use gua_client::visual::{self, Check, Folders, VisualError};

use crate::client::Connection;
use crate::error::{GuaError, Result, duration, from_json, to_json};

/// Which baseline to compare with, and how closely. These are the options of `gua compare`.
#[derive(uniffi::Record)]
pub struct ScreenshotCheck {
    name: String,
    variant: Option<String>,
    threshold: f64,
    max_ratio: f64,
    /// A JSON list of `Bounds`.
    masked_areas: String,
    /// A JSON list of `Locator`s.
    masked_nodes: String,
    update: bool,
    baselines: String,
    artifacts: String,
    /// In seconds.
    timeout: f64,
}

/// How a comparison ended.
#[derive(uniffi::Record)]
pub struct ScreenshotOutcome {
    /// The `ScreenshotComparison`, as JSON.
    manifest: String,
    /// The same for people.
    account: String,
}

/// Takes screenshots until one matches or the time is up. A mismatch is no error.
#[uniffi::export]
pub fn compare_screen(
    connection: &Connection,
    given: ScreenshotCheck,
) -> Result<ScreenshotOutcome> {
    let areas: Vec<Bounds> = from_json(&given.masked_areas)?;
    let nodes: Vec<Locator> = from_json(&given.masked_nodes)?;
    let check = Check {
        name: given.name,
        variant: given.variant.unwrap_or_else(|| visual::DEFAULT_VARIANT.to_owned()),
        pixel_threshold: given.threshold,
        max_different_pixel_ratio: given.max_ratio,
        masks: areas.into_iter().map(visual::mask_over).collect(),
        update_baseline: given.update || visual::updates_baselines(),
    };
    let folders = Folders { baselines: given.baselines.into(), artifacts: given.artifacts.into() };
    let timeout = duration(given.timeout)?;
    match connection.with(|game| Ok(check.run_on(game, &nodes, timeout, &folders)))? {
        Ok(comparison) => Ok(ScreenshotOutcome {
            manifest: to_json(&comparison)?,
            account: printable(&visual::account_with_advice(&comparison)),
        }),
        Err(VisualError::Game(error)) => Err(error.into()),
        Err(error) => Err(GuaError::invalid(error)),
    }
}
