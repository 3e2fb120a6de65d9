//! The rows for adapters in C# and Python, which programs in those languages measure.

use anyhow::Result;

use crate::programs::{csharp, figures_of, python};
use crate::report::{Report, Target};
use crate::units::Unit;

const NODES: [usize; 2] = [1_000, 10_000];
/// The larger all but fills a list that has grown by doubling.
const NEARLY_FULL: [usize; 2] = [1_638, 16_380];

pub fn figures(report: &mut Report) {
    let work = "C#: managed allocation in an unchanged frame";
    report
        .figure(work, Unit::Bytes, Target::AtMost(0.0), || Ok(csharp_frame(NODES[0], "still")?[1]));
}

pub fn growth(report: &mut Report) {
    for (work, sizes, behaviour) in [
        ("publish nodes, all still", NODES, "still"),
        ("publish nodes, all moving", NODES, "moving"),
        ("publish World objects and observed values, all moving", NODES, "objects"),
        ("replace each of so many observed values", NEARLY_FULL, "replacing"),
    ] {
        let measure = |count| Ok(csharp_frame(count, behaviour)?[0].into());
        report.growth(&format!("C#: {work}"), sizes, measure);
    }
    report.growth("Python: publish nodes, all still", NODES, |nodes| {
        Ok(figures_of::<f64>(python("publish.py").arg(nodes.to_string()))?.into())
    });
    for behaviour in ["still", "moving"] {
        let work = format!("Python: publish World objects and observed values, all {behaviour}");
        report.growth(&work, NODES, |count| {
            Ok(figures_of::<f64>(python("state.py").args([&count.to_string(), behaviour]))?.into())
        });
    }
}

/// The seconds and the managed bytes of a frame.
fn csharp_frame(count: usize, behaviour: &str) -> Result<[f64; 2]> {
    figures_of(csharp()?.args(["publish", &count.to_string(), behaviour]))
}
