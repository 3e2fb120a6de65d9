//! Figures as people read them.

/// What a figure counts.
#[derive(Clone, Copy)]
pub enum Unit {
    Seconds,
    Bytes,
    BytesPerSecond,
    Things,
}

impl Unit {
    pub fn format(self, figure: f64) -> String {
        let scales: &[(f64, &str)] = match self {
            Self::Things => return grouped(figure as u64),
            _ if figure == 0.0 => return "none".to_owned(),
            Self::Seconds => &[(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")],
            Self::Bytes => &[(1e6, "MB"), (1e3, "kB"), (1.0, "B")],
            Self::BytesPerSecond => &[(1e6, "MB/s"), (1e3, "kB/s"), (1.0, "B/s")],
        };
        let fitting = scales.iter().find(|(scale, _)| figure >= *scale);
        let (scale, name) = fitting.unwrap_or(&scales[scales.len() - 1]);
        format!("{} {name}", three_digits(figure / scale))
    }
}

pub fn times(ratio: f64) -> String {
    format!("{}x", three_digits(ratio))
}

fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

fn three_digits(figure: f64) -> String {
    let decimals = match figure {
        100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{figure:.decimals$}")
}
