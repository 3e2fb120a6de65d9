//! Which pixels of two pictures differ, and the picture that shows it.

use gua_protocol::{Bounds, PixelMask};

use super::Picture;

const DIFFERENT: [u8; 4] = [255, 0, 80, 255];
const SAME_ALPHA: u8 = 72;
const MASKED_ALPHA: u8 = 80;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
enum Verdict {
    Same,
    Masked,
    Different,
}

pub(super) struct Difference {
    verdicts: Vec<Verdict>,
    pub compared: u64,
    pub different: u64,
}

impl Difference {
    /// The pictures have one size. `threshold` is a share of a channel's range.
    pub fn between(
        actual: &Picture,
        expected: &Picture,
        threshold: f64,
        masks: &[PixelMask],
    ) -> Self {
        // The margin keeps n/255 from rounding to just below n, even as a 32-bit float.
        let allowed = (threshold * 255.0 + 1e-4) as u8;
        let (width, height) = actual.size();
        let mut verdicts = vec![Verdict::Same; actual.pixels().len()];
        let (mut compared, mut different) = (0, 0);
        let length = width as usize;
        let rows = actual.pixels().chunks(length).zip(expected.pixels().chunks(length));
        for ((y, row), (ours, theirs)) in (0..height).zip(verdicts.chunks_mut(length)).zip(rows) {
            compared += u64::from(width) - cover(row, y, masks);
            if ours.as_flattened() == theirs.as_flattened() {
                continue;
            }
            for ((verdict, ours), theirs) in row.iter_mut().zip(ours).zip(theirs) {
                if *verdict == Verdict::Same && ours != theirs && distance(ours, theirs) > allowed {
                    *verdict = Verdict::Different;
                    different += 1;
                }
            }
        }
        Self { verdicts, compared, different }
    }

    /// For a picture that has nothing to be compared with: no pixel is counted, and all are shown.
    pub fn incomparable(actual: &Picture) -> Self {
        let verdicts = vec![Verdict::Different; actual.pixels().len()];
        Self { verdicts, compared: 0, different: 0 }
    }

    pub fn ratio(&self) -> f64 {
        self.different as f64 / self.compared.max(1) as f64
    }

    pub fn paint(&self, mut actual: Picture) -> Picture {
        for (pixel, verdict) in actual.pixels_mut().iter_mut().zip(&self.verdicts) {
            match verdict {
                Verdict::Same => pixel[3] = SAME_ALPHA,
                Verdict::Masked => pixel[3] = MASKED_ALPHA,
                Verdict::Different => *pixel = DIFFERENT,
            }
        }
        actual
    }
}

/// The mask over every pixel that the bounds touch.
pub fn mask_over(bounds: Bounds) -> PixelMask {
    // The casts saturate, which cuts off what lies above or to the left of the picture.
    let span = |start: f64, length: f64| {
        let first = start.floor() as u32;
        (first, ((start + length).ceil() as u32).saturating_sub(first))
    };
    let ((x, width), (y, height)) = (span(bounds.x, bounds.w), span(bounds.y, bounds.h));
    PixelMask { x, y, width, height }
}

/// Marks the masked pixels of a row, and counts them.
fn cover(row: &mut [Verdict], y: u32, masks: &[PixelMask]) -> u64 {
    let mut spans: Vec<_> = (masks.iter())
        .filter(|mask| (mask.y..mask.y.saturating_add(mask.height)).contains(&y))
        .map(|mask| [mask.x, mask.x.saturating_add(mask.width)].map(|x| row.len().min(x as usize)))
        .collect();
    spans.sort_unstable();
    let (mut count, mut done) = (0, 0);
    for [start, end] in spans {
        let fresh = start.max(done)..end.max(done);
        count += fresh.len() as u64;
        done = fresh.end;
        row[fresh].fill(Verdict::Masked);
    }
    count
}

fn distance([r, g, b, a]: &[u8; 4], other: &[u8; 4]) -> u8 {
    let colour = r.abs_diff(other[0]).max(g.abs_diff(other[1])).max(b.abs_diff(other[2]));
    colour.max(a.abs_diff(other[3]))
}
