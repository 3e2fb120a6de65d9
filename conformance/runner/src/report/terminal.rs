//! The report as plain text. It quotes the game, so whoever prints it must escape it.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use super::{CaseResult, Report, Status, Summary};
use crate::excerpt::shorten;
use crate::spec::rule_text;

const MAX_LINE_CHARS: usize = 400;
const MAX_OUTPUT_LINES: usize = 12;
/// More kinds of skip, or more rules, than this are counted rather than listed.
const MAX_LISTED: usize = 8;

impl Display for Summary {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} passed", self.passed)?;
        let others = [
            (self.failed, "failed"),
            (self.known_failing, "known to fail"),
            (self.skipped, "skipped"),
        ];
        let mut others = others.into_iter().filter(|(count, _)| *count > 0);
        others.try_for_each(|(count, word)| write!(f, ", {count} {word}"))
    }
}

/// A failed case's story, without its wire log.
impl Display for CaseResult {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.id)?;
        let Some(failure) = &self.failure else {
            return Ok(());
        };
        writeln!(f, "  {}", failure.message)?;
        let facts = [
            ("step", &failure.step),
            ("expected", &failure.expected),
            ("received", &failure.received),
        ];
        for (name, fact) in facts {
            if let Some(fact) = fact {
                writeln!(f, "  {name:<9} {}", shorten(fact, MAX_LINE_CHARS))?;
            }
        }
        writeln!(f, "  {:<9} {}: {}", "rule", self.rule, rule_text(&self.rule))?;
        write_output(f, &failure.output)
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for case in self.cases.iter().filter(|c| c.status == Status::Failed) {
            writeln!(f, "FAILED {case}")?;
        }
        if self.summary.skipped < self.cases.len() {
            for (area, cases) in self.by_area() {
                writeln!(f, "  {area:<14}{}", Summary::of(cases))?;
            }
            writeln!(f)?;
            self.write_gaps(f)?;
        }
        for problem in &self.problems {
            writeln!(f, "PROBLEM {}", problem.message)?;
            write_output(f, &problem.output)?;
        }
        writeln!(f, "{}", self.verdict())
    }
}

impl Report {
    fn write_gaps(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut reasons = BTreeMap::<_, usize>::new();
        for reason in self.cases.iter().filter_map(|case| case.reason.as_ref()) {
            *reasons.entry(reason).or_default() += 1;
        }
        let mut reasons: Vec<_> = reasons.into_iter().collect();
        reasons.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        let rest = reasons.split_off(reasons.len().min(MAX_LISTED));
        for (reason, count) in reasons {
            writeln!(f, "Skipped {count:>2}: {reason}")?;
        }
        if !rest.is_empty() {
            let count: usize = rest.iter().map(|(_, count)| count).sum();
            writeln!(f, "Skipped {count:>2}: for reasons that the reports list")?;
        }
        if !self.unchecked_areas.is_empty() {
            writeln!(f, "Unchecked areas: {}", self.unchecked_areas.join(", "))?;
        }
        match self.unchecked_rules.len() {
            0 => Ok(()),
            1..=MAX_LISTED => writeln!(f, "Unchecked rules: {}", self.unchecked_rules.join(", ")),
            count => writeln!(f, "Unchecked rules: {count}"),
        }
    }
}

fn write_output(f: &mut Formatter<'_>, output: &str) -> fmt::Result {
    let lines: Vec<_> = output.lines().filter(|l| !l.trim().is_empty()).collect();
    let mut last = lines[lines.len().saturating_sub(MAX_OUTPUT_LINES)..].iter();
    last.try_for_each(|line| writeln!(f, "  | {line}"))
}
