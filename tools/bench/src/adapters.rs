//! The rows for adapters in C# and Python, which programs in those languages measure.

use anyhow::Result;

use crate::programs::{csharp, figures_of, python};
use crate::report::{Report, Target};
use crate::units::Unit;

const NODES: [usize; 2] = [1_000, 10_000];

pub fn figures(report: &mut Report) {
    let work = "C#: managed allocation in an unchanged frame";
    report
        .figure(work, Unit::Bytes, Target::AtMost(0.0), || Ok(csharp_frame(NODES[0], "still")?[1]));
}

pub fn growth(report: &mut Report) {
    for behaviour in ["still", "moving"] {
        let work = format!("C#: publish nodes, all {behaviour}");
        report.growth(&work, NODES, |nodes| Ok(csharp_frame(nodes, behaviour)?[0].into()));
    }
    report.growth("Python: publish nodes, all still", NODES, |nodes| {
        Ok(figures_of::<f64>(python("publish.py").arg(nodes.to_string()))?.into())
    });
}

/// The seconds and the managed bytes of a frame.
fn csharp_frame(nodes: usize, behaviour: &str) -> Result<[f64; 2]> {
    figures_of(csharp()?.args(["publish", &nodes.to_string(), behaviour]))
}
