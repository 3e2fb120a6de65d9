//! Pictures: a game that has one to give, and comparing one with its baseline.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use gua_client::visual::Picture;
use gua_host::{BridgeOptions, Image, Runtime};

use crate::programs::{cost_of, gua, output_of};
use crate::report::{Cost, Report};

const FULL_HD: usize = 1920 * 1080;

/// Gradients with grain, which compress about as badly as a 3D scene does.
fn scene(pixels: usize, shift: usize) -> Picture {
    let height = (pixels * 9 / 16).isqrt();
    let width = pixels / height;
    let mut picture = Picture::filled(width as u32, height as u32, [0; 4]);
    for (index, pixel) in picture.pixels_mut().iter_mut().enumerate() {
        let grain = (index.wrapping_mul(2_654_435_761) >> 13) % 16;
        *pixel = [index % width / 8 + shift, index / width / 5, grain, 255].map(|it| it as u8);
    }
    picture
}

/// Gives `client` the URL of a game with no renderer to wait for, so that a screenshot's time is
/// all Gua's.
pub fn in_a_still_game<T>(client: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let (runtime, picture, is_over) = (Runtime::new(), scene(FULL_HD, 0), AtomicBool::new(false));
    let url = runtime
        .start_bridge(BridgeOptions { discovery_dir: None, ..BridgeOptions::from_env(0)? })?;
    let (width, height) = picture.size();
    let image = || Image::rgba(width, height, picture.pixels().as_flattened().to_vec());
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Ordering::Relaxed) {
                runtime.begin_frame("still");
                runtime.end_frame().expect("an empty frame is valid");
                if let Some(capture) = runtime.take_capture() {
                    runtime.complete_capture(capture.request_id, Ok(image().expect("it is whole")));
                }
                runtime.rest(Duration::from_millis(16));
            }
        });
        let result = client(&url);
        is_over.store(true, Ordering::Relaxed);
        result
    })
}

pub fn growth(report: &mut Report) {
    for (outcome, shift) in [("match", 0), ("all differ", 3)] {
        let work = format!("`gua compare` pixels that {outcome}, up to 1080p");
        report.growth(&work, [FULL_HD / 10, FULL_HD], |pixels| compare(pixels, shift));
    }
}

/// From the PNG to the verdict and its files.
fn compare(pixels: usize, shift: usize) -> Result<Cost> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("scene.png");
    let command = || {
        let mut command = gua();
        command.args(["compare", "scene"]).arg(&file);
        for option in ["baselines", "artifacts"] {
            command.arg(format!("--{option}")).arg(folder.path().join(option));
        }
        command
    };
    fs::write(&file, scene(pixels, 0).encode()?)?;
    output_of(command().arg("--update"))?;
    fs::write(&file, scene(pixels, shift).encode()?)?;
    cost_of(&mut command(), (shift > 0).into())
}
