//! The table: each row's figures, its target, and whether the target holds.

use std::fmt::Write;

/// What a figure counts. Less is always better.
#[derive(Clone, Copy)]
pub enum Unit {
    Seconds,
    Bytes,
    BytesPerSecond,
}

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

/// One kind of work, measured.
pub struct Row {
    pub work: String,
    pub unit: Unit,
    pub ours: f64,
    pub other: Option<f64>,
    pub target: Target,
}

impl Row {
    /// Whether the target holds, if there is one and it can be judged.
    pub fn holds(&self) -> Option<bool> {
        match self.target {
            Target::Faster(times) => self.other.map(|other| self.ours * times <= other),
            Target::AtMost(limit) => Some(self.ours <= limit),
            Target::Unset => None,
        }
    }

    fn cells(&self) -> [String; 6] {
        let ratio = match self.other {
            Some(other) if self.ours > 0.0 => format!("{}x", three_digits(other / self.ours)),
            _ => String::new(),
        };
        let target = match self.target {
            Target::Faster(times) => format!("{times}x"),
            Target::AtMost(limit) => self.unit.format(limit),
            Target::Unset => String::new(),
        };
        let verdict = self.holds().map(|holds| if holds { "yes" } else { "NO" });
        [
            self.work.clone(),
            self.unit.format(self.ours),
            self.other.map(|other| self.unit.format(other)).unwrap_or_default(),
            ratio,
            target,
            verdict.unwrap_or_default().to_owned(),
        ]
    }
}

impl Unit {
    fn format(self, figure: f64) -> String {
        let scales: &[(f64, &str)] = match self {
            Self::Seconds => &[(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")],
            Self::Bytes => &[(1e6, "MB"), (1e3, "kB"), (1.0, "B")],
            Self::BytesPerSecond => &[(1e6, "MB/s"), (1e3, "kB/s"), (1.0, "B/s")],
        };
        let fitting = scales.iter().find(|(scale, _)| figure >= *scale);
        let (scale, name) = fitting.unwrap_or(&scales[scales.len() - 1]);
        format!("{} {name}", three_digits(figure / scale))
    }
}

fn three_digits(figure: f64) -> String {
    let decimals = match figure {
        0.0 | 100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{figure:.decimals$}")
}

/// The rows as a Markdown table that also lines up in a terminal.
pub fn table(rows: &[Row]) -> String {
    let heading = ["Work", "Ours", "Other", "Ratio", "Target", "Holds"].map(String::from);
    let mut lines: Vec<[String; 6]> = vec![heading];
    lines.extend(rows.iter().map(Row::cells));
    let widths: [usize; 6] = std::array::from_fn(|column| {
        let widths = lines.iter().map(|line| line[column].chars().count());
        widths.max().unwrap_or_default()
    });
    lines.insert(1, widths.map(|width| "-".repeat(width)));

    let mut table = String::new();
    for line in lines {
        for (cell, width) in line.iter().zip(widths) {
            let _ = write!(table, "| {cell:width$} ");
        }
        table.push_str("|\n");
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(ours: f64, other: Option<f64>, target: Target) -> Row {
        Row { work: "Publish".into(), unit: Unit::Seconds, ours, other, target }
    }

    #[test]
    fn a_ratio_is_judged_only_against_another_library() {
        assert_eq!(row(1.0, None, Target::Faster(25.0)).holds(), None);
        assert_eq!(row(1.0, Some(24.0), Target::Faster(25.0)).holds(), Some(false));
        assert_eq!(row(1.0, Some(26.0), Target::Faster(25.0)).holds(), Some(true));
    }

    #[test]
    fn a_missed_target_stands_out() {
        let table = table(&[row(0.000_25, Some(0.002_4), Target::AtMost(0.000_1))]);
        let last = "| Publish | 250 µs | 2.40 ms | 9.60x | 100 µs | NO    |";
        assert_eq!(table.lines().last(), Some(last));
    }
}
