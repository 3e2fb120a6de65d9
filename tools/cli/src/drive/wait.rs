//! `gua wait`: one condition, which the game itself checks in every frame.

use anyhow::Context;
use clap::Args;
use gua_client::outline::{Detail, Line};
use gua_client::protocol::{Commands, WaitRequest};
use gua_client::text::word;

use super::condition::{ConditionArgs, INCOMPLETE};
use super::{Common, Task, objects, observed};
use crate::{terminal, values};

pub const HELP: &str = "\
Examples:
  gua wait --name Continue --enabled
  gua wait --role dialog --hidden
  gua wait --id score --has-text \"Gems: 3\" --timeout 30
  gua wait --screen level --match contains
  gua wait --observed health --below 10
  gua wait --object hero --field position.x --above 400
  gua wait --kind enemy --count 0";

#[derive(Args)]
pub struct Wait {
    /// How long to wait, in seconds [default: 5]
    #[arg(long, value_name = "TIME", value_parser = values::milliseconds, allow_negative_numbers = true)]
    timeout: Option<u32>,
    #[command(flatten)]
    until: ConditionArgs,
}

impl Task for Wait {
    fn run(self, common: &Common) -> anyhow::Result<()> {
        let until = self.until.into_condition()?.context(INCOMPLETE)?;
        let awaits_screen = until.screen.is_some();
        let result = common.connect()?.wait(&WaitRequest { until, timeout_ms: self.timeout })?;
        if common.json {
            return Ok(terminal::print_json(&result)?);
        }
        if awaits_screen {
            terminal::print(format!("the screen is {}", word(&result.screen)))?;
        }
        let values = result.observed.iter().map(observed::entry);
        let objects = result.objects.iter().map(objects::line);
        let detail = Detail { ids: true, ..Detail::default() };
        let nodes = result.nodes.iter().map(|node| terminal::node(&Line::new(node, detail)));
        Ok(terminal::print_all(values.chain(objects).chain(nodes))?)
    }
}
