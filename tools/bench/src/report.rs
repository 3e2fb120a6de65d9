//! The tables, as Markdown that also lines up in a terminal, and the list of missed targets.

use std::fmt;

use anyhow::Result;

use crate::units::{Unit, times};

/// Ten times the input may cost fifteen times as much, since a larger one also outgrows a cache.
const GROWTH_ALLOWANCE: f64 = 1.5;
/// Less than this is lost in the allocator's own reserves, and counts as this much.
const LEAST_MEMORY: f64 = 1e6;

pub const FIGURES: &[&str] = &["Work", "Ours", "Gua", "Ratio", "Target", "Holds"];
pub const GROWTH: &[&str] = &[
    "Work",
    "Sizes",
    "Small",
    "Large",
    "Time grows",
    "From cold caches",
    "Memory grows",
    "Gua, large",
    "Ratio",
    "Holds",
];

/// What a row should reach.
#[derive(Clone, Copy)]
pub enum Target {
    /// This many times less than the other library.
    Faster(f64),
    /// No more than this, in the row's unit.
    AtMost(f64),
    /// The row is there to compare with its neighbours.
    Unset,
}

/// What some work took.
#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// Its time when none of its memory is in the processor's caches.
    pub cold: Option<f64>,
    pub bytes: Option<f64>,
    /// The other library's time for it.
    pub other: Option<f64>,
}

impl From<f64> for Cost {
    fn from(seconds: f64) -> Self {
        Self { seconds, cold: None, bytes: None, other: None }
    }
}

/// Measures the rows that are wanted, and keeps them. One that fails does not stop the rest.
#[derive(Default)]
pub struct Report {
    only: String,
    tables: Vec<Table>,
    misses: Vec<String>,
}

struct Table {
    title: &'static str,
    /// The heading comes first.
    lines: Vec<Vec<String>>,
}

impl Report {
    /// A report of the tables and rows whose names hold this text.
    pub fn of(only: &str) -> Self {
        Self { only: only.to_owned(), ..Self::default() }
    }

    pub fn begin_table(&mut self, title: &'static str, heading: &[&str]) {
        let heading = heading.iter().map(ToString::to_string).collect();
        self.tables.push(Table { title, lines: vec![heading] });
    }

    pub fn add_line(&mut self, cells: impl IntoIterator<Item = String>) {
        self.tables.last_mut().expect("a table has begun").lines.push(Vec::from_iter(cells));
    }

    pub fn wants(&self, work: &str) -> bool {
        work.contains(&self.only)
            || self.tables.last().is_some_and(|it| it.title.contains(&self.only))
    }

    /// None if the work is not wanted, or fails.
    pub fn attempt<T>(&mut self, work: &str, measure: impl FnOnce() -> Result<T>) -> Option<T> {
        self.wants(work).then(|| eprintln!("{work}"))?;
        let failed = |error| {
            eprintln!("{error:#}");
            self.misses.push(format!("{work}: could not be measured"));
        };
        measure().map_err(failed).ok()
    }

    /// A row of a [`FIGURES`] table that only we have.
    pub fn figure(
        &mut self,
        work: &str,
        unit: Unit,
        target: Target,
        ours: impl FnOnce() -> Result<f64>,
    ) {
        self.comparison(work, unit, target, || Ok((ours()?, None)));
    }

    /// A row of a [`FIGURES`] table, with the other library's figure if there is one.
    pub fn comparison(
        &mut self,
        work: &str,
        unit: Unit,
        target: Target,
        measure: impl FnOnce() -> Result<(f64, Option<f64>)>,
    ) {
        let Some((ours, other)) = self.attempt(work, measure) else { return };
        let aim = match target {
            Target::Faster(factor) => format!("{factor}x"),
            Target::AtMost(limit) => unit.format(limit),
            Target::Unset => String::new(),
        };
        let verdict = self.judge(work, unit, target, ours, other);
        let [others, ratio] = beside(unit, ours, other);
        self.add_line([work.to_owned(), unit.format(ours), others, ratio, aim, verdict]);
    }

    /// A row of a [`GROWTH`] table.
    pub fn growth(
        &mut self,
        work: &str,
        sizes: [usize; 2],
        measure: impl Fn(usize) -> Result<Cost>,
    ) {
        let both = || Ok((measure(sizes[0])?, measure(sizes[1])?));
        let Some((small, large)) = self.attempt(work, both) else { return };
        let time = large.seconds / small.seconds;
        let cold = large.cold.zip(small.cold).map(|(large, small)| large / small);
        let memory = large.bytes.zip(small.bytes);
        let memory = memory.map(|(large, small)| large.max(LEAST_MEMORY) / small.max(LEAST_MEMORY));
        let holds = self.judge_growth(work, "time", time, sizes)
            & cold.is_none_or(|cold| self.judge_growth(work, "time from cold caches", cold, sizes))
            & memory.is_none_or(|memory| self.judge_growth(work, "memory", memory, sizes));
        let [others, ratio] = beside(Unit::Seconds, large.seconds, large.other);
        let [cold, memory] = [cold, memory].map(|growth| growth.map(times).unwrap_or_default());
        let rest = [cold, memory, others, ratio, verdict(holds)];
        self.add_growth(work, sizes, [small.seconds, large.seconds], rest);
    }

    /// A row of a [`GROWTH`] table that times the machine, and so is not judged.
    pub fn floor(&mut self, work: &str, sizes: [usize; 2], measure: fn(usize) -> Result<f64>) {
        if let Some(both) = self.attempt(work, || Ok([measure(sizes[0])?, measure(sizes[1])?])) {
            self.add_growth(work, sizes, both, Default::default());
        }
    }

    fn add_growth(
        &mut self,
        work: &str,
        sizes: [usize; 2],
        [small, large]: [f64; 2],
        rest: [String; 5],
    ) {
        let sizes = sizes.map(|size| Unit::Things.format(size as f64)).join(" → ");
        let took = [Unit::Seconds.format(small), Unit::Seconds.format(large), times(large / small)];
        self.add_line([work.to_owned(), sizes].into_iter().chain(took).chain(rest));
    }

    /// The verdict, which is empty if there is no target or nothing to judge it by.
    pub fn judge(
        &mut self,
        work: &str,
        unit: Unit,
        target: Target,
        ours: f64,
        other: Option<f64>,
    ) -> String {
        let (holds, reached, aim) = match (target, other) {
            (Target::Faster(factor), Some(other)) => {
                (ours * factor <= other, times(other / ours), format!("{factor}x"))
            }
            (Target::AtMost(limit), _) => (ours <= limit, unit.format(ours), unit.format(limit)),
            _ => return String::new(),
        };
        if !holds {
            self.misses.push(format!("{work}: {reached}, against {aim}"));
        }
        verdict(holds)
    }

    pub fn judge_growth(
        &mut self,
        work: &str,
        what: &str,
        growth: f64,
        [small, large]: [usize; 2],
    ) -> bool {
        let input = large as f64 / small as f64;
        let holds = growth <= input * GROWTH_ALLOWANCE;
        if !holds {
            self.misses.push(format!(
                "{work}: {} the {what} for {} the input",
                times(growth),
                times(input)
            ));
        }
        holds
    }

    pub fn is_empty(&self) -> bool {
        self.misses.is_empty() && !self.tables.iter().any(Table::has_rows)
    }

    pub fn has_misses(&self) -> bool {
        !self.misses.is_empty()
    }
}

fn beside(unit: Unit, ours: f64, other: Option<f64>) -> [String; 2] {
    let ratio = other.filter(|_| ours > 0.0).map(|other| times(other / ours));
    [other.map(|other| unit.format(other)), ratio].map(Option::unwrap_or_default)
}

fn verdict(holds: bool) -> String {
    if holds { "yes" } else { "**no**" }.to_owned()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for table in self.tables.iter().filter(|table| table.has_rows()) {
            writeln!(f, "### {}\n\n{table}", table.title)?;
        }
        writeln!(f, "### Missed targets\n")?;
        if self.misses.is_empty() {
            writeln!(f, "None.")?;
        }
        self.misses.iter().try_for_each(|miss| writeln!(f, "- {miss}"))
    }
}

impl Table {
    fn has_rows(&self) -> bool {
        self.lines.len() > 1
    }
}

/// A column with no figures is left out.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let widths =
            |column: usize| self.lines.iter().map(move |line| line[column].chars().count());
        let columns: Vec<(usize, usize)> = (0..self.lines[0].len())
            .filter(|&column| widths(column).skip(1).any(|width| width > 0))
            .map(|column| (column, widths(column).max().unwrap_or_default()))
            .collect();
        for (index, line) in self.lines.iter().enumerate() {
            columns
                .iter()
                .try_for_each(|&(column, width)| write!(f, "| {:width$} ", line[column]))?;
            writeln!(f, "|")?;
            if index == 0 {
                columns.iter().try_for_each(|&(_, width)| write!(f, "| {:-<width$} ", ""))?;
                writeln!(f, "|")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(heading: &[&str]) -> Report {
        let mut report = Report::default();
        report.begin_table("Table", heading);
        report
    }

    #[test]
    fn a_ratio_is_judged_only_against_another_library() {
        let mut report = report(FIGURES);
        for (work, other) in [("Alone", None), ("Slow", Some(24.0)), ("Quick", Some(26.0))] {
            report.comparison(work, Unit::Seconds, Target::Faster(25.0), || Ok((1.0, other)));
        }
        assert_eq!(report.misses, ["Slow: 24.0x, against 25x"]);
    }

    #[test]
    fn a_missed_target_stands_out_and_is_named() {
        let mut report = report(FIGURES);
        report.figure("Rays", Unit::Seconds, Target::AtMost(0.000_1), || Ok(0.000_25));
        let expected = [
            "### Table\n",
            "| Work | Ours   | Target | Holds  |",
            "| ---- | ------ | ------ | ------ |",
            "| Rays | 250 µs | 100 µs | **no** |\n",
            "### Missed targets\n",
            "- Rays: 250 µs, against 100 µs\n",
        ];
        assert_eq!(report.to_string(), expected.join("\n"));
    }

    #[test]
    fn time_or_memory_that_grows_with_the_square_is_a_miss() {
        let mut report = report(GROWTH);
        let rows = [
            ("Linear", [1; 3]),
            ("Slow", [2, 1, 1]),
            ("Scattered", [1, 2, 1]),
            ("Greedy", [1, 1, 2]),
        ];
        for (work, powers) in rows {
            report.growth(work, [1_000, 10_000], |size| {
                let [seconds, cold, bytes] = powers.map(|power| (size as f64).powi(power));
                Ok(Cost { cold: Some(cold), bytes: Some(bytes * 1e3), ..seconds.into() })
            });
        }
        let misses = [
            "Slow: 100x the time",
            "Scattered: 100x the time from cold caches",
            "Greedy: 100x the memory",
        ];
        assert_eq!(report.misses, misses.map(|miss| format!("{miss} for 10.0x the input")));
    }

    #[test]
    fn a_row_that_fails_is_a_miss() {
        let mut report = report(FIGURES);
        report.figure("Click", Unit::Seconds, Target::Unset, || anyhow::bail!("no game"));
        assert_eq!(report.misses, ["Click: could not be measured"]);
    }
}
