// Generated from the spec by `make generate`. Do not edit.

//! The outcome of comparing a screenshot with its baseline. Clients write it; no game does.

#[allow(unused_imports)]
use {super::*, serde::{Deserialize, Serialize}};

/// One comparison, as its `comparison.json` holds it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ScreenshotComparison {
    /// The version of this document. Always `1`.
    #[serde(rename = "schemaVersion")]
    pub schema_version: u32,
    /// What the screenshot shows. Not empty.
    pub name: String,
    /// Which of that name's baselines it was compared with. Not empty.
    pub variant: String,
    /// Whether it passed. It does when it becomes the baseline.
    pub matched: bool,
    /// Whether it was written as the baseline.
    #[serde(rename = "baselineCreated")]
    pub baseline_created: bool,
    /// Why it failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<ComparisonReason>,
    /// Of the screenshot, in pixels. At least 0.
    pub width: u32,
    /// Of the screenshot, in pixels. At least 0.
    pub height: u32,
    /// Of the baseline, if its size differs. At least 0.
    #[serde(
        rename = "expectedWidth",
        skip_serializing_if = "Option::is_none"
    )]
    pub expected_width: Option<u32>,
    /// Of the baseline, if its size differs. At least 0.
    #[serde(
        rename = "expectedHeight",
        skip_serializing_if = "Option::is_none"
    )]
    pub expected_height: Option<u32>,
    /// The pixels that no mask covers; 0 with no baseline of the same size. At least 0.
    #[serde(rename = "comparedPixels")]
    pub compared_pixels: u64,
    /// Those of them in which a channel differs by more than the threshold. At least 0.
    #[serde(rename = "differentPixels")]
    pub different_pixels: u64,
    /// The different pixels as a share of the compared ones; 0 if none was compared. At least
    /// 0, at most 1.
    #[serde(rename = "differentPixelRatio")]
    pub different_pixel_ratio: f64,
    /// How far a channel may differ, as a share of its range. At least 0, at most 1.
    #[serde(
        rename = "pixelThreshold",
        skip_serializing_if = "Option::is_none"
    )]
    pub pixel_threshold: Option<f64>,
    /// The greatest `differentPixelRatio` that matches. At least 0, at most 1.
    #[serde(
        rename = "maxDifferentPixelRatio",
        skip_serializing_if = "Option::is_none"
    )]
    pub max_different_pixel_ratio: Option<f64>,
    /// What was left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub masks: Vec<PixelMask>,
    /// Where the baseline is, or would be.
    #[serde(rename = "baselinePath")]
    pub baseline_path: String,
    /// After a failure, the folder that holds the files below.
    #[serde(
        rename = "artifactDirectory",
        skip_serializing_if = "Option::is_none"
    )]
    pub artifact_directory: Option<String>,
    /// The screenshot.
    #[serde(
        rename = "actualPath",
        skip_serializing_if = "Option::is_none"
    )]
    pub actual_path: Option<String>,
    /// A copy of the baseline, if there is one.
    #[serde(
        rename = "expectedPath",
        skip_serializing_if = "Option::is_none"
    )]
    pub expected_path: Option<String>,
    /// The screenshot, faded, with the different pixels in red.
    #[serde(rename = "diffPath", skip_serializing_if = "Option::is_none")]
    pub diff_path: Option<String>,
    /// This document.
    #[serde(
        rename = "comparisonPath",
        skip_serializing_if = "Option::is_none"
    )]
    pub comparison_path: Option<String>,
}

impl ScreenshotComparison {
    /// What `schema_version` always is.
    pub const SCHEMA_VERSION: u32 = 1;
}

impl Default for ScreenshotComparison {
    fn default() -> Self {
        Self {
            schema_version: Self::SCHEMA_VERSION,
            name: Default::default(),
            variant: Default::default(),
            matched: Default::default(),
            baseline_created: Default::default(),
            reason: Default::default(),
            width: Default::default(),
            height: Default::default(),
            expected_width: Default::default(),
            expected_height: Default::default(),
            compared_pixels: Default::default(),
            different_pixels: Default::default(),
            different_pixel_ratio: Default::default(),
            pixel_threshold: Default::default(),
            max_different_pixel_ratio: Default::default(),
            masks: Default::default(),
            baseline_path: Default::default(),
            artifact_directory: Default::default(),
            actual_path: Default::default(),
            expected_path: Default::default(),
            diff_path: Default::default(),
            comparison_path: Default::default(),
        }
    }
}

/// Why a comparison ended as it did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize)]
pub enum ComparisonReason {
    /// There is no baseline of this name and variant.
    #[serde(rename = "baseline_missing")]
    BaselineMissing,
    /// The baseline has another size. Nothing is resized.
    #[serde(rename = "dimension_mismatch")]
    DimensionMismatch,
    /// Too many pixels differ.
    #[serde(rename = "pixel_difference")]
    PixelDifference,
    /// It passed. Gua's .NET package writes this; we leave the reason out.
    #[serde(rename = "matched")]
    Matched,
}

impl ComparisonReason {
    /// Every member, in the spec's order.
    pub const ALL: [Self; 4] = [
        Self::BaselineMissing,
        Self::DimensionMismatch,
        Self::PixelDifference,
        Self::Matched,
    ];
    /// The member's name in the spec.
    pub const fn name(self) -> &'static str {
        match self {
            Self::BaselineMissing => "baseline_missing",
            Self::DimensionMismatch => "dimension_mismatch",
            Self::PixelDifference => "pixel_difference",
            Self::Matched => "matched",
        }
    }
    /// The member with this name.
    #[inline]
    pub const fn from_name(name: &str) -> Option<Self> {
        Self::from_bytes(name.as_bytes())
    }
    /// The member with this name, which need not be checked to be UTF-8 first.
    #[inline]
    pub const fn from_bytes(name: &[u8]) -> Option<Self> {
        match name {
            b"baseline_missing" => Some(Self::BaselineMissing),
            b"dimension_mismatch" => Some(Self::DimensionMismatch),
            b"pixel_difference" => Some(Self::PixelDifference),
            b"matched" => Some(Self::Matched),
            _ => None,
        }
    }
}

impl std::fmt::Display for ComparisonReason {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// A rectangle that is not compared. It may reach beyond the image.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct PixelMask {
    /// The left edge. At least 0.
    pub x: u32,
    /// The top edge. At least 0.
    pub y: u32,
    /// In pixels. At least 0.
    pub width: u32,
    /// In pixels. At least 0.
    pub height: u32,
}
