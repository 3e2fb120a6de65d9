//! `gua compare`: a game's screen, or a PNG file, against its baseline.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use clap::{Args, ValueHint};
use gua_client::Error;
use gua_client::protocol::{Bounds, CaptureUnavailable, PixelMask, ScreenshotComparison, limits};
use gua_client::text::printable;
use gua_client::visual::{self, BadImage, Check, Folders, VisualError};

use crate::drive::failure;
use crate::drive::locator::LocatorArgs;
use crate::game::Common;
use crate::{reading, terminal, values};

const DEFAULT_TIMEOUT: Duration = Duration::from_millis(limits::DEFAULT_WAIT_TIMEOUT_MS);
const HELP: &str = "\
The baseline is BASELINES/NAME/VARIANT.png. A locator masks the nodes that it matches.

Examples:
  gua compare title --update
  gua compare title --threshold 0.02 --mask 0,0,200,40 --id clock
  gua compare title shot.png";

/// Compare the screen, or a PNG file, with a baseline
#[derive(Args)]
#[command(after_help = HELP)]
pub struct CompareArgs {
    #[command(flatten)]
    comparison: Comparison,
    #[command(flatten)]
    common: Common,
}

#[derive(Args)]
struct Comparison {
    /// What the picture shows
    #[arg(id = "baseline", value_name = "NAME")]
    name: String,
    /// A PNG file, or - for standard input [default: the running game]
    #[arg(value_hint = ValueHint::FilePath, conflicts_with_all = ["url", "pid", "timeout"])]
    file: Option<PathBuf>,
    /// Which of the name's baselines, such as one for each system or language
    #[arg(long, default_value = visual::DEFAULT_VARIANT)]
    variant: String,
    /// How far any channel of a pixel may differ, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, allow_negative_numbers = true)]
    threshold: f64,
    /// The share of the pixels that may differ by more, from 0 to 1
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, allow_negative_numbers = true)]
    max_ratio: f64,
    /// Leave out this rectangle; may be repeated
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = mask, allow_hyphen_values = true)]
    mask: Vec<PixelMask>,
    /// Make the picture the baseline, unless it matches [also: GUA_UPDATE_BASELINES=1]
    #[arg(long)]
    update: bool,
    /// Where the baselines are
    #[arg(long, value_name = "FOLDER", default_value = "baselines", value_hint = ValueHint::DirPath)]
    baselines: PathBuf,
    /// Where a failure leaves its images
    #[arg(long, value_name = "FOLDER", default_value = "gua-artifacts", value_hint = ValueHint::DirPath)]
    artifacts: PathBuf,
    /// How long the game's screen has to come to match, in seconds [default: 5]
    #[arg(long, value_name = "TIME", value_parser = values::duration, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    #[command(flatten)]
    locator: LocatorArgs,
}

pub fn run(CompareArgs { comparison, common }: CompareArgs) -> anyhow::Result<ExitCode> {
    let outcome = comparison.run(&common).inspect_err(|error| common.print_error(error))?;
    let account = visual::account_with_advice(&outcome);
    if outcome.matched {
        common.print(&outcome, || printable(&account))?;
        return Ok(ExitCode::SUCCESS);
    }
    if common.json {
        let _ = terminal::print_json(&outcome);
    }
    Ok(terminal::report(&anyhow!(account), terminal::FAILED))
}

impl Comparison {
    fn run(self, common: &Common) -> anyhow::Result<ScreenshotComparison> {
        let check = Check {
            name: self.name,
            variant: self.variant,
            pixel_threshold: self.threshold,
            max_different_pixel_ratio: self.max_ratio,
            masks: self.mask,
            update_baseline: self.update || visual::updates_baselines(),
        };
        let folders = Folders { baselines: self.baselines, artifacts: self.artifacts };
        let masked = self.locator.into_locator();
        let outcome = match &self.file {
            Some(file) => {
                ensure!(masked.is_none(), "a file has no nodes to mask; use --mask");
                read(file).map_err(VisualError::Screenshot).and_then(|it| check.run(&it, &folders))
            }
            None => common.connect().map_err(VisualError::Game).and_then(|mut game| {
                let timeout = self.timeout.unwrap_or(DEFAULT_TIMEOUT);
                check.run_on(&mut game, masked.as_slice(), timeout, &folders)
            }),
        };
        outcome.map_err(|error| match (error, self.file) {
            (VisualError::Screenshot(cause), Some(file)) => anyhow!("{} {cause}", file.display()),
            (VisualError::Game(cause), _) => {
                let is_headless =
                    matches!(cause, Error::NoScreenshot(CaptureUnavailable::Headless));
                let advice = is_headless.then_some("Start it without --headless, or name a file.");
                anyhow!(failure::account(&cause, "screenshots", advice))
            }
            (error, _) => error.into(),
        })
    }
}

fn read(file: &Path) -> Result<Vec<u8>, BadImage> {
    visual::read_png(reading::open(file)?)
}

/// It may have fractions and lie partly off the screen, as a node's bounds do.
fn mask(text: &str) -> Result<PixelMask, &'static str> {
    match text.split(',').map(values::number).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[x, y, w, h]) if w >= 0.0 && h >= 0.0 => Ok(visual::mask_over(Bounds { x, y, w, h })),
        _ => Err("expected a corner and a size, such as 0,0,200,40"),
    }
}
