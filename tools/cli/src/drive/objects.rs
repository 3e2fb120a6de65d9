//! `gua objects`: the game's World objects.

use anyhow::bail;
use clap::Args;
use gua_client::protocol::{Commands, WorldObject, WorldSelector};
use gua_client::summary::{self, rounded};

use super::{Common, Task};
use crate::{terminal, values};

pub const HELP: &str = "\
Examples:
  gua run --object Player --object 'Enemy*' path/to/project &
  gua objects --kind enemy --near Main/Player --radius 200
  gua wait --kind enemy --count 0";

#[derive(Args)]
pub struct Objects {
    /// Only the object with this id
    #[arg(long)]
    id: Option<String>,
    /// Only those of this kind
    #[arg(long)]
    kind: Option<String>,
    /// Only those with this tag
    #[arg(long)]
    tag: Option<String>,
    /// Only those below the object with this id
    #[arg(long, value_name = "ID")]
    parent: Option<String>,
    /// The others by their distance from the object with this id, nearest first
    #[arg(long, value_name = "ID")]
    near: Option<String>,
    /// No further from it than this
    #[arg(long, value_name = "DISTANCE", value_parser = values::number, requires = "near")]
    radius: Option<f64>,
    /// No more than this many of the nearest
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), requires = "near")]
    limit: Option<u32>,
}

impl Task for Objects {
    fn run(self, common: &Common) -> anyhow::Result<()> {
        let result = common.connect()?.query_world_objects(&WorldSelector {
            world_id: self.id,
            kind: self.kind,
            tag: self.tag,
            parent_id: self.parent,
            max_distance: self.near.as_ref().map(|_| self.radius.unwrap_or(f64::MAX)),
            relative_to_object_id: self.near,
            limit: self.limit,
            ..WorldSelector::default()
        })?;
        if !result.valid {
            bail!("the game has not enabled its World Object Tree");
        }
        if common.json {
            return Ok(terminal::print_json(&result)?);
        }
        if result.matches.is_empty() {
            terminal::note("No World object matches. Name some with `gua run --object NODE`.");
        }
        let mut distances = result.spatial.iter().flat_map(|it| &it.distances);
        let lines = result.matches.iter().map(|object| {
            let away = distances.next().map(|it| format!("  {} away", rounded(it.distance)));
            line(object) + &away.unwrap_or_default()
        });
        Ok(terminal::print_all(lines)?)
    }
}

pub fn line(object: &WorldObject) -> String {
    terminal::summary(&summary::object(object))
}
