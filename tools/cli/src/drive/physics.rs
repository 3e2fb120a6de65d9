//! `gua ray`, `gua overlap` and `gua sweep`: one question to the game's physics engine.

use anyhow::bail;
use clap::{ArgGroup, Args};
use gua_client::physics::Query;
use gua_client::protocol::{
    SpatialBasis, SpatialHit, SpatialOutcome, SpatialRelation, SpatialResult, SpatialShape,
    SpatialVector,
};

use super::{Common, Task};
use crate::{terminal, values};

pub const HELP: &str = "\
Example:
  gua ray --from 0,5,0 --to 0,-5,0
  gua overlap --at 0,1,0 --radius 0.5
  gua sweep --at 0,0.5,0 --end 0,1.5,0 --radius 0.5 --by 0,0,-10

The game must grant physics queries; `gua run --physics` does that for it. `gua call get_spatial_info` \
lists its policies. A miss is an answer, and exits with 0.";

#[derive(Args)]
pub struct Ray {
    /// Where the ray starts
    #[arg(long, value_name = "X,Y,Z", value_parser = vector, allow_hyphen_values = true)]
    from: SpatialVector,
    /// Where it ends
    #[arg(long, value_name = "X,Y,Z", value_parser = vector, allow_hyphen_values = true)]
    to: SpatialVector,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Args)]
pub struct Overlap {
    #[command(flatten)]
    shape: Shape,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Args)]
pub struct Sweep {
    #[command(flatten)]
    shape: Shape,
    /// How far the shape slides
    #[arg(long, value_name = "X,Y,Z", value_parser = vector, allow_hyphen_values = true)]
    by: SpatialVector,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Args)]
#[command(group(ArgGroup::new("extent").args(["radius", "size"]).required(true)))]
struct Shape {
    /// The centre of the sphere, of the box, or of one of the capsule's caps
    #[arg(long, value_name = "X,Y,Z", value_parser = vector, allow_hyphen_values = true)]
    at: SpatialVector,
    /// Makes it a sphere, or with --end a capsule
    #[arg(long, value_parser = values::number)]
    radius: Option<f64>,
    /// The centre of the capsule's other cap
    #[arg(long, value_name = "X,Y,Z", value_parser = vector, allow_hyphen_values = true, conflicts_with = "size")]
    end: Option<SpatialVector>,
    /// Makes it a box along the axes, with sides of these lengths
    #[arg(long, value_name = "X,Y,Z", value_parser = vector)]
    size: Option<SpatialVector>,
}

#[derive(Args)]
struct Filter {
    /// One of the game's collision filters [default: its first]
    #[arg(long)]
    policy: Option<String>,
    /// List at most this many colliders
    #[arg(long, value_name = "N")]
    max_hits: Option<u32>,
}

impl Task for Ray {
    fn run(self, common: &Common) -> anyhow::Result<()> {
        self.filter.ask(Query::ray(self.from, self.to), common)
    }
}

impl Task for Overlap {
    fn run(self, common: &Common) -> anyhow::Result<()> {
        self.filter.ask(Query::overlap(self.shape.to_wire()?), common)
    }
}

impl Task for Sweep {
    fn run(self, common: &Common) -> anyhow::Result<()> {
        self.filter.ask(Query::sweep(self.shape.to_wire()?, self.by), common)
    }
}

impl Shape {
    fn to_wire(&self) -> anyhow::Result<SpatialShape> {
        Ok(match (self.radius, self.end, self.size) {
            (Some(radius), None, _) => SpatialShape::Sphere { center: self.at, radius },
            (Some(radius), Some(point_b), _) => {
                SpatialShape::Capsule { point_a: self.at, point_b, radius }
            }
            (None, _, Some(size)) => SpatialShape::Box {
                center: self.at,
                half_extents: <[f64; 3]>::from(size).map(|side| side / 2.0).into(),
                basis: SpatialBasis::IDENTITY,
            },
            (None, _, None) => bail!("give --radius or --size"),
        })
    }
}

impl Filter {
    fn ask(self, mut query: Query, common: &Common) -> anyhow::Result<()> {
        (query.policy, query.max_hits) = (self.policy, self.max_hits);
        let result = common.connect()?.query_physics(query)?;
        if common.json {
            return Ok(terminal::print_json(&result)?);
        }
        Ok(lines(&result).into_iter().try_for_each(terminal::print)?)
    }
}

fn lines(result: &SpatialResult) -> Vec<String> {
    let verdict = match result.outcome {
        SpatialOutcome::Hit => "hit",
        SpatialOutcome::NoHit => "no hit",
        SpatialOutcome::Detected => "touching",
        SpatialOutcome::NotDetected => "touching nothing",
        SpatialOutcome::InitialOverlap => "touching at the start",
        SpatialOutcome::Blocked => "blocked",
        SpatialOutcome::Clear => "clear",
        SpatialOutcome::Indeterminate => "no telling",
    };
    let doubt =
        result.coverage.reason.as_ref().map(|why| format!("not all of it is loaded ({why})"));
    let more = result.truncated.then(|| "and perhaps more".to_owned());
    let details = result.hits.iter().map(describe).chain(more).chain(doubt);
    [verdict.to_owned()].into_iter().chain(details.map(|line| format!("  {line}"))).collect()
}

fn describe(hit: &SpatialHit) -> String {
    let shown = |it: SpatialVector| <[f64; 3]>::from(it).map(rounded).join(",");
    let name = match (&hit.world_object_id, &hit.collision_ref) {
        (Some(id), _) => format!("object {id:?}"),
        (None, Some(name)) => format!("collider {}", name.escape_debug()),
        (None, None) => "a collider".to_owned(),
    };
    let details = [
        Some(name),
        (hit.relation == SpatialRelation::Penetration).then(|| "from inside".to_owned()),
        hit.distance.map(|distance| format!("distance {}", rounded(distance))),
        hit.position.map(|position| format!("at {}", shown(position))),
        hit.normal.map(|normal| format!("normal {}", shown(normal))),
    ];
    details.into_iter().flatten().collect::<Vec<_>>().join("  ")
}

/// Adding zero turns -0 into 0.
fn rounded(number: f64) -> String {
    ((number * 1e3).round() / 1e3 + 0.0).to_string()
}

fn vector(text: &str) -> Result<SpatialVector, &'static str> {
    let parts = text.split(',').map(values::number).collect::<Result<Vec<_>, _>>()?;
    Ok(<[f64; 3]>::try_from(parts).map_err(|_| "expected three numbers, such as 0,1.5,-8")?.into())
}
