//! Checks a node's bounds against where its colour really is in a screenshot.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use png::{Decoder, Transformations};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::failure::{Checked, failure};

/// How far an edge may be off, in pixels: the tip of a turned corner covers no whole pixel.
const EDGE_TOLERANCE: f64 = 2.0;
/// How far a colour channel may be off, for renderers that convert between colour spaces.
const CHANNEL_TOLERANCE: u8 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rect {
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
}

impl Rect {
    fn edges(self) -> [f64; 4] {
        [self.x, self.y, self.x + self.w, self.y + self.h]
    }
}

/// A screenshot, and the bounds that a report draws over it.
#[derive(Debug, Clone)]
pub(crate) struct Picture {
    pub data_uri: String,
    pub width: u32,
    pub height: u32,
    pub bounds: Rect,
    /// What they should be, if that is known.
    pub expected: Option<Rect>,
}

impl Picture {
    fn new(capture: &Value, image: &Image, bounds: Rect, expected: Option<Rect>) -> Self {
        // The type is ours, so that a page shows these bytes as a PNG whatever the game called them.
        let data_uri = format!("data:image/png;base64,{}", base64_of(capture));
        Self { data_uri, width: image.width, height: image.height, bounds, expected }
    }

    /// Shows a node whose bounds do not match `pattern`.
    pub fn of_mismatch(capture: &Value, node: &Value, pattern: &Value) -> Option<Self> {
        let number = |name: &str| pattern[name].as_f64().or(pattern[name]["$near"].as_f64());
        let bounds = Rect::deserialize(&node["bounds"]).ok()?;
        let expected = match ["x", "y", "w", "h"].map(number) {
            [Some(x), Some(y), Some(w), Some(h)] => Some(Rect { x, y, w, h }),
            _ => None,
        };
        Some(Self::new(capture, &Image::of(capture).ok()?, bounds, expected))
    }
}

/// Fails unless the box around `color` (`#rrggbb`) in `capture` is the bounds of `node`.
pub(crate) fn check(capture: &Value, node: &Value, color: &str) -> Checked {
    let bounds = Rect::deserialize(&node["bounds"])
        .map_err(|error| failure(format!("the node's bounds: {error}")).received(node))?;
    let image = Image::of(capture)?;
    let id = &node["id"];
    let close = |(painted, stated): (f64, f64)| (painted - stated).abs() <= EDGE_TOLERANCE;
    let painted = image.box_around(color);
    let mut fault = match painted {
        Some(painted) if painted.edges().into_iter().zip(bounds.edges()).all(close) => {
            return Ok(());
        }
        Some(painted) => failure(format!("the bounds of {id} are not where it is drawn"))
            .expected(&json!(painted))
            .received(&node["bounds"]),
        None => failure(format!("the screenshot has none of the {color} of {id}")),
    };
    fault.picture = Some(Picture::new(capture, &image, bounds, painted));
    Err(fault)
}

fn base64_of(capture: &Value) -> &str {
    let uri = capture["dataUri"].as_str().unwrap_or_default();
    uri.split_once(',').map_or("", |(_, base64)| base64)
}

pub(crate) struct Image {
    width: u32,
    height: u32,
    channels: usize,
    samples: Vec<u8>,
}

impl Image {
    /// The image in a `Screenshot`, which must be a PNG of the stated size.
    pub fn of(capture: &Value) -> Checked<Self> {
        let image = Self::decode(base64_of(capture))
            .map_err(|error| failure(format!("the screenshot is not a PNG: {error}")))?;
        let (width, height) = (image.width, image.height);
        if capture["width"] == width && capture["height"] == height {
            return Ok(image);
        }
        let stated = format!("{} by {}", capture["width"], capture["height"]);
        Err(failure(format!("the screenshot is {width} by {height}, but is said to be {stated}")))
    }

    fn decode(base64: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let mut decoder = Decoder::new(Cursor::new(BASE64_STANDARD.decode(base64)?));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut samples = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
        let frame = reader.next_frame(&mut samples)?;
        Ok(Self {
            width: frame.width,
            height: frame.height,
            channels: frame.color_type.samples(),
            samples,
        })
    }

    fn box_around(&self, color: &str) -> Option<Rect> {
        let [_, red, green, blue] = u32::from_str_radix(color.get(1..)?, 16).ok()?.to_be_bytes();
        let is_color = |pixel: &[u8]| {
            matches!(*pixel, [r, g, b, ..] if r.abs_diff(red) <= CHANNEL_TOLERANCE
                && g.abs_diff(green) <= CHANNEL_TOLERANCE
                && b.abs_diff(blue) <= CHANNEL_TOLERANCE)
        };
        let rows = self.samples.chunks_exact(self.width as usize * self.channels);
        let spans = rows.enumerate().filter_map(|(y, row)| {
            let pixels = || row.chunks_exact(self.channels);
            let (first, last) = (pixels().position(is_color)?, pixels().rposition(is_color)?);
            Some([first, y, last + 1, y + 1])
        });
        let union = |a: [usize; 4], b: [usize; 4]| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]];
        let [left, top, right, bottom] = spans.reduce(union)?.map(|edge| edge as f64);
        Some(Rect { x: left, y: top, w: right - left, h: bottom - top })
    }
}
