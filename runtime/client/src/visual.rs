//! Compares a screenshot with its baseline, for every tool and SDK. Nothing is resized, no variant
//! is guessed, and a missing baseline fails.

mod difference;
mod live;
mod picture;
mod store;

use std::path::PathBuf;
use std::{env, io};

use gua_protocol::{ComparisonReason, PixelMask, ScreenshotComparison, environment};

use self::difference::Difference;
pub use self::difference::mask_over;
pub use self::live::masks_of;
pub use self::picture::{BadImage, Picture, read_png};
pub use self::store::{Folders, Stored, stored};
use self::store::{Image, keep_failure, text_of};
use crate::artifacts::{BadName, write_atomically};
use crate::text::quoted;

/// The variant of a game that looks the same everywhere.
pub const DEFAULT_VARIANT: &str = "default";

/// Why a comparison could not be made. A mismatch is no error.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what the variants and their fields are")]
pub enum VisualError {
    #[error(transparent)]
    Name(#[from] BadName),
    #[error("the {0} is a share, from 0 to 1, and {1} is not")]
    NotAShare(&'static str, f64),
    #[error("the screenshot {0}")]
    Screenshot(BadImage),
    #[error("the baseline {0} {1}")]
    Baseline(PathBuf, BadImage),
    #[error("could not read {0}: {1}")]
    Manifest(PathBuf, io::Error),
    #[error(transparent)]
    Write(#[from] io::Error),
    #[error(transparent)]
    Game(#[from] crate::Error),
}

/// Which baseline to compare with, and how closely.
#[derive(Debug, Clone)]
pub struct Check {
    /// What the screenshot shows.
    pub name: String,
    /// Which of that name's baselines to take, such as one for each system or language.
    pub variant: String,
    /// How far any channel of a pixel may differ, from 0 to 1.
    pub pixel_threshold: f64,
    /// The share of the compared pixels that may differ by more.
    pub max_different_pixel_ratio: f64,
    /// What is not compared.
    pub masks: Vec<PixelMask>,
    /// A screenshot that does not match becomes the baseline, and so passes.
    pub update_baseline: bool,
}

impl Check {
    /// An exact comparison with the default variant.
    pub fn named(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            variant: DEFAULT_VARIANT.to_owned(),
            pixel_threshold: 0.0,
            max_different_pixel_ratio: 0.0,
            masks: Vec::new(),
            update_baseline: false,
        }
    }

    /// Compares a PNG. A failure leaves its images and manifest in a new folder.
    pub fn run(&self, png: &[u8], folders: &Folders) -> Result<ScreenshotComparison, VisualError> {
        let baseline = self.baseline(folders)?;
        let actual = Image::decode(png.to_vec()).map_err(VisualError::Screenshot)?;
        self.conclude(actual, baseline, folders)
    }

    /// Checks the options, and reads the baseline if there is one.
    fn baseline(&self, folders: &Folders) -> Result<Option<Image>, VisualError> {
        let shares = [
            ("pixel threshold", self.pixel_threshold),
            ("ratio of different pixels", self.max_different_pixel_ratio),
        ];
        if let Some((what, share)) = shares.into_iter().find(|it| !(0.0..=1.0).contains(&it.1)) {
            return Err(VisualError::NotAShare(what, share));
        }
        let path = folders.baseline(&self.name, &self.variant)?;
        match Image::open(&path) {
            Err(_) if self.update_baseline => Ok(None),
            baseline => baseline.map_err(|cause| VisualError::Baseline(path, cause)),
        }
    }

    /// Why the two do not match, if they do not.
    fn judge(
        &self,
        Image { picture: actual, .. }: &Image,
        expected: Option<&Image>,
    ) -> (Option<ComparisonReason>, Difference) {
        let reason = match expected {
            None => ComparisonReason::BaselineMissing,
            Some(it) if it.picture.size() != actual.size() => ComparisonReason::DimensionMismatch,
            Some(Image { picture, .. }) => {
                let found = Difference::between(actual, picture, self.pixel_threshold, &self.masks);
                let is_too_much = found.ratio() > self.max_different_pixel_ratio;
                return (is_too_much.then_some(ComparisonReason::PixelDifference), found);
            }
        };
        (Some(reason), Difference::incomparable(actual))
    }

    fn conclude(
        &self,
        actual: Image,
        expected: Option<Image>,
        folders: &Folders,
    ) -> Result<ScreenshotComparison, VisualError> {
        let (mismatch, difference) = self.judge(&actual, expected.as_ref());
        let baseline = folders.baseline(&self.name, &self.variant)?;
        let (width, height) = actual.picture.size();
        let other_size = expected.as_ref().map(|it| it.picture.size());
        let (expected_width, expected_height) =
            other_size.filter(|&size| size != (width, height)).unzip();
        let reason = mismatch.filter(|_| !self.update_baseline);
        let mut manifest = ScreenshotComparison {
            schema_version: ScreenshotComparison::SCHEMA_VERSION,
            name: self.name.clone(),
            variant: self.variant.clone(),
            matched: reason.is_none(),
            baseline_created: mismatch.is_some() && self.update_baseline,
            reason,
            width,
            height,
            expected_width,
            expected_height,
            compared_pixels: difference.compared,
            different_pixels: difference.different,
            different_pixel_ratio: difference.ratio(),
            pixel_threshold: Some(self.pixel_threshold),
            max_different_pixel_ratio: Some(self.max_different_pixel_ratio),
            masks: self.masks.clone(),
            baseline_path: text_of(&baseline),
            artifact_directory: None,
            actual_path: None,
            expected_path: None,
            diff_path: None,
            comparison_path: None,
        };
        if manifest.baseline_created {
            write_atomically(&baseline, &actual.png)?;
        } else if !manifest.matched {
            let expected = expected.as_ref().map(|it| &*it.png);
            let diff = difference.paint(actual.picture);
            keep_failure(folders, &mut manifest, &actual.png, expected, &diff)?;
        }
        Ok(manifest)
    }
}

/// Whether the environment asks for baselines to be written.
pub fn updates_baselines() -> bool {
    env::var_os(environment::UPDATE_BASELINES).is_some_and(|value| value == "1")
}

/// The outcome for people: a sentence, and after a failure the files to look at.
pub fn account(comparison: &ScreenshotComparison) -> String {
    let ScreenshotComparison { width, height, baseline_path: baseline, .. } = comparison;
    let (different, compared) = (comparison.different_pixels, comparison.compared_pixels);
    let counts = format!("{different} of {compared} pixels differ");
    let outcome = match comparison.reason {
        _ if comparison.baseline_created => format!("is now the baseline {baseline}"),
        None | Some(ComparisonReason::Matched) => format!("matches {baseline}: {counts}"),
        Some(ComparisonReason::BaselineMissing) => format!("has no baseline at {baseline}"),
        Some(ComparisonReason::DimensionMismatch) => format!(
            "is {width}x{height}, but {baseline} is {}x{}",
            comparison.expected_width.unwrap_or_default(),
            comparison.expected_height.unwrap_or_default(),
        ),
        Some(ComparisonReason::PixelDifference) => format!(
            "does not match {baseline}: {counts}, a ratio of {:.6} where {} is allowed",
            comparison.different_pixel_ratio,
            comparison.max_different_pixel_ratio.unwrap_or_default(),
        ),
    };
    let files = [
        ("expected", &comparison.expected_path),
        ("actual", &comparison.actual_path),
        ("diff", &comparison.diff_path),
    ];
    let mut text = format!("the screenshot {} {outcome}", quoted(&comparison.name));
    for (what, path) in files {
        text.extend(path.as_ref().map(|path| format!("\n  {what:8} {path}")));
    }
    text
}

/// The [`account`], and after a failure how a test accepts the new picture.
pub fn account_with_advice(comparison: &ScreenshotComparison) -> String {
    let variable = environment::UPDATE_BASELINES;
    let advice = format!("\nIf the actual image is right, run again with {variable}=1.");
    account(comparison) + if comparison.matched { "" } else { &advice }
}
