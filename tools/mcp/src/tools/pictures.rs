//! Fresh screenshots, and their comparison with baselines in the artifact folder.

use anyhow::Result;
use gua_client::artifacts::write_atomically;
use gua_client::protocol::{CaptureOptions, PixelMask};
use gua_client::visual::{self, Check, DEFAULT_VARIANT, Folders};
use serde::Deserialize;
use serde_json::Value;

use crate::call::{Arguments, Call, Reply, parse};

const SCREENSHOTS: &str = "screenshots";
const BASELINES: &str = "baselines";
const FAILURES: &str = "visual";

pub fn screenshot(call: &Call, arguments: Arguments) -> Result<Reply> {
    let file = |name| call.session.folder.file(&[SCREENSHOTS], name, "png");
    let path = name_in(&arguments).map(file).transpose()?;
    let png = call.game()?.capture_png(&CaptureOptions::default())?;
    let caption = match path {
        Some(path) => {
            write_atomically(&path, &png).map(|()| format!("Saved as {}", path.display()))?
        }
        None => "Its pixels are those of `bounds` in `outline`.".to_owned(),
    };
    Ok(Reply::Picture { png, caption })
}

pub fn compare(call: &Call, arguments: Arguments) -> Result<Reply> {
    #[derive(Default, Deserialize)]
    #[serde(default, rename_all = "camelCase", deny_unknown_fields)]
    struct Options {
        name: String,
        variant: Option<String>,
        pixel_threshold: f64,
        max_different_pixel_ratio: f64,
        masks: Vec<PixelMask>,
        update_baseline: bool,
    }
    let options: Options = parse(arguments)?;
    let check = Check {
        variant: options.variant.unwrap_or_else(|| DEFAULT_VARIANT.to_owned()),
        pixel_threshold: options.pixel_threshold / f64::from(u8::MAX),
        max_different_pixel_ratio: options.max_different_pixel_ratio,
        masks: options.masks,
        update_baseline: options.update_baseline,
        ..Check::named(options.name)
    };
    // Neither way may hold a link.
    call.session.folder.file(&[BASELINES, &check.name], &check.variant, "png")?;
    call.session.folder.folder(&[FAILURES, &check.name, &check.variant])?;
    let png = call.game()?.capture_png(&CaptureOptions::default())?;
    Reply::json(&check.run(&png, &folders(call)?)?)
}

pub fn artifacts(call: &Call, arguments: Arguments) -> Result<Reply> {
    let name = name_in(&arguments);
    name.map(|name| call.session.folder.folder(&[FAILURES, name])).transpose()?;
    Reply::json(&visual::stored(&folders(call)?, name)?)
}

fn folders(call: &Call) -> Result<Folders> {
    let folder = |name| call.session.folder.folder(&[name]);
    Ok(Folders { baselines: folder(BASELINES)?, artifacts: folder(FAILURES)? })
}

pub fn name_in(arguments: &Arguments) -> Option<&str> {
    arguments.get("name").and_then(Value::as_str)
}
