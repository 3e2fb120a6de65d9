//! `gua screenshot`: a fresh picture, with the nodes' bounds drawn over it if asked.

use std::mem;
use std::path::PathBuf;

use anyhow::ensure;
use clap::{Args, ValueHint};
use gua_client::artifacts::write_atomically;
use gua_client::outline::{Detail, View};
use gua_client::protocol::{CaptureOptions, CaptureUnavailable, Locator};
use gua_client::text::printable;
use gua_client::trace::capture_without_secrets;
use gua_client::visual::{Picture, VisualError};
use gua_client::{Error, Game};
use serde_json::json;

use super::locator::LocatorArgs;
use super::{Common, Task, failure, overlay};
use crate::{terminal, values};

const ATTEMPTS: u32 = 3;

#[derive(Args)]
pub struct Screenshot {
    /// The PNG file to write, or - for standard output
    #[arg(default_value = "screenshot.png", value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Draw the bounds of what `gua tree` shows: controls in green, disabled ones in red, the rest
    /// in blue
    #[arg(long, short)]
    bounds: bool,
    /// Black out password fields and each node that repeats a secret, as a trace does
    #[arg(long, conflicts_with = "bounds")]
    hide_secrets: bool,
    /// How long to wait for a picture, in seconds [default: 10]
    #[arg(long, value_name = "TIME", value_parser = values::milliseconds, allow_negative_numbers = true)]
    timeout: Option<u32>,
    #[command(flatten)]
    locator: LocatorArgs,
}

impl Task for Screenshot {
    const NEEDS: &str = "screenshots";

    fn run(self, common: &Common) -> anyhow::Result<()> {
        let locator = self.locator.into_locator();
        ensure!(
            self.bounds || locator.is_none(),
            "a locator chooses whose bounds are drawn, so it needs --bounds"
        );
        ensure!(
            self.file.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("png")),
            "a screenshot is a PNG, so its name must end in .png"
        );
        let mut game = common.connect()?;
        let options = CaptureOptions { timeout_ms: self.timeout, ..CaptureOptions::default() };
        let png = if self.bounds {
            with_bounds(&mut game, &options, locator)?
        } else if self.hide_secrets {
            capture_without_secrets(&mut game, &options)?
        } else {
            game.capture_png(&options)?
        };

        if self.file.as_os_str() == "-" {
            return Ok(terminal::print_bytes(&png)?);
        }
        write_atomically(&self.file, &png)?;
        let file = self.file.display().to_string();
        common.print(&json!({ "file": file }), || format!("saved {}", printable(&file)))
    }

    fn advice(error: &Error) -> Option<&'static str> {
        if failure::is_withheld(error) {
            return Some(
                "A Player gets them only if the game allows it. Start it without --player.",
            );
        }
        matches!(error, Error::NoScreenshot(CaptureUnavailable::Headless))
            .then_some("Start it without --headless. Where there is no display, use xvfb-run.")
    }
}

/// The picture and the tree are two requests, so they agree only if nothing moved between them.
fn with_bounds(
    game: &mut Game,
    options: &CaptureOptions,
    locator: Option<Locator>,
) -> anyhow::Result<Vec<u8>> {
    let places = |view: &View| -> Vec<_> {
        view.lines(Detail::default()).iter().map(|line| line.node.bounds).collect()
    };
    let mut view = View::read(game, locator.clone())?;
    let mut png = Vec::new();
    for attempt in 1..=ATTEMPTS {
        png = game.capture_png(options)?;
        let before = mem::replace(&mut view, View::read(game, locator.clone())?);
        if places(&before) == places(&view) {
            break;
        } else if attempt == ATTEMPTS {
            terminal::note("note: the screen kept changing, so the bounds may be a few frames off");
        }
    }
    let mut picture = Picture::decode(&png).map_err(VisualError::Screenshot)?;
    view.lines(Detail::default()).iter().for_each(|line| overlay::outline(&mut picture, line.node));
    Ok(picture.encode()?)
}
