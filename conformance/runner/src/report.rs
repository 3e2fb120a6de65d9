//! The outcome of a run, and its renderings: terminal, JSON, JUnit and HTML.

mod html;
mod junit;
mod terminal;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::case::{Case, Level, Subject};
use crate::failure::Failure;
use crate::json::strings;
use crate::suite::Suite;

/// How one case ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Every step held.
    Passed,
    /// A step did not hold.
    Failed,
    /// It did not run, for the stated reason.
    Skipped,
    /// It failed, as the list of known failures said that it would.
    KnownFailing,
}

/// One case's result.
#[derive(Debug, Clone, Serialize)]
pub struct CaseResult {
    /// The case's id.
    pub id: String,
    /// How it ended.
    pub status: Status,
    /// The id of the rule that it checks.
    pub rule: String,
    /// Whose code it tests.
    pub tests: Subject,
    /// Who makes the promise.
    pub level: Level,
    /// How long it ran.
    pub seconds: f64,
    /// Why it was skipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Why it failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Failure>,
}

impl CaseResult {
    pub(crate) fn ran(
        case: &Case,
        status: Status,
        took: Duration,
        failure: Option<Failure>,
    ) -> Self {
        Self {
            id: case.id.clone(),
            status,
            rule: case.rule.clone(),
            tests: case.tests,
            level: case.level,
            seconds: seconds(took),
            reason: None,
            failure,
        }
    }

    pub(crate) fn skipped(case: &Case, reason: String) -> Self {
        Self { reason: Some(reason), ..Self::ran(case, Status::Skipped, Duration::ZERO, None) }
    }

    /// The first part of its id.
    pub fn area(&self) -> &str {
        area(&self.id)
    }
}

/// How many cases ended in each way.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// Cases that passed.
    pub passed: usize,
    /// Cases that failed, and were not known to.
    pub failed: usize,
    /// Cases that did not run.
    pub skipped: usize,
    /// Cases that failed, and were known to.
    pub known_failing: usize,
}

impl Summary {
    /// Counts one more case.
    pub fn count(&mut self, status: Status) {
        *match status {
            Status::Passed => &mut self.passed,
            Status::Failed => &mut self.failed,
            Status::Skipped => &mut self.skipped,
            Status::KnownFailing => &mut self.known_failing,
        } += 1;
    }

    fn of<'a>(results: impl IntoIterator<Item = &'a CaseResult>) -> Self {
        let mut summary = Self::default();
        results.into_iter().for_each(|result| summary.count(result.status));
        summary
    }
}

/// Something that fails a run, whatever its cases did: a crash, a hang, a missed requirement.
#[derive(Debug, Clone, Serialize)]
pub struct Problem {
    /// What happened.
    pub message: String,
    /// The end of what the fixture printed.
    pub output: String,
}

/// Everything that a run found.
#[derive(Debug, Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Whether the run as a whole passed.
    pub ok: bool,
    /// The adapter's name, from its fixture's manifest; else the program's.
    pub adapter: String,
    /// The adapter's reply to `get_version` in the Debug profile; null if it gave none.
    pub version: Value,
    /// The version of the suite.
    pub suite_version: &'static str,
    /// How long the run took.
    pub seconds: f64,
    /// The counts.
    pub summary: Summary,
    /// For each capability that the adapter lists, the counts of the cases that need it.
    pub capabilities: BTreeMap<String, Summary>,
    /// What fails the run apart from its cases.
    pub problems: Vec<Problem>,
    /// The areas of the suite in which no case ran.
    pub unchecked_areas: Vec<String>,
    /// The rules for which no case ran.
    pub unchecked_rules: Vec<String>,
    /// The chosen cases, in the order in which they ran.
    pub cases: Vec<CaseResult>,
}

impl Report {
    pub(crate) fn new(adapter: String) -> Self {
        Self { adapter, suite_version: env!("CARGO_PKG_VERSION"), ..Self::default() }
    }

    /// Works out the totals and the verdict.
    pub(crate) fn close(mut self, suite: &Suite, took: Duration) -> Self {
        self.seconds = seconds(took);
        self.summary = Summary::of(&self.cases);
        if self.summary.passed + self.summary.failed == 0 && self.problems.is_empty() {
            self.problems.push(Problem { message: "no case passed".into(), output: String::new() });
        }
        self.ok = self.summary.failed == 0 && self.problems.is_empty();

        let needs: BTreeMap<_, _> = suite.cases().iter().map(|it| (&it.id, &it.needs)).collect();
        for name in strings(&self.version["capabilities"]) {
            let needs_it = |it: &&CaseResult| needs[&it.id].capabilities().any(|own| own == name);
            self.capabilities.insert(name.into(), Summary::of(self.cases.iter().filter(needs_it)));
        }

        let mut areas: BTreeSet<_> = suite.cases().iter().map(|case| area(&case.id)).collect();
        let mut rules: BTreeSet<_> = suite.cases().iter().map(|case| &case.rule).collect();
        for ran in self.cases.iter().filter(|c| c.status != Status::Skipped) {
            areas.remove(area(&ran.id));
            rules.remove(&ran.rule);
        }
        let areas = areas.into_iter().map(str::to_owned).collect();
        (self.unchecked_areas, self.unchecked_rules) =
            (areas, rules.into_iter().cloned().collect());
        self
    }

    /// The report for programs.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a report is plain data") + "\n"
    }

    fn by_area(&self) -> BTreeMap<&str, Vec<&CaseResult>> {
        let mut areas = BTreeMap::<_, Vec<_>>::new();
        for case in &self.cases {
            areas.entry(area(&case.id)).or_default().push(case);
        }
        areas
    }

    /// The adapter, with the versions that it gave.
    fn title(&self) -> String {
        let versions = self.version["adapterVersions"].as_object().into_iter();
        let versions: Vec<_> = versions
            .flatten()
            .map(|(name, version)| format!("{name} {}", version.as_str().unwrap_or_default()))
            .collect();
        match versions.as_slice() {
            [] => self.adapter.clone(),
            _ => format!("{} ({})", self.adapter, versions.join(", ")),
        }
    }

    fn verdict(&self) -> String {
        let verb = if self.ok { "passes" } else { "FAILS" };
        let (title, suite) = (self.title(), self.suite_version);
        let (summary, seconds) = (self.summary, self.seconds);
        format!("{title} {verb} suite {suite}: {summary} in {seconds:.1} s")
    }
}

fn area(id: &str) -> &str {
    id.split_once('/').map_or(id, |(area, _)| area)
}

fn seconds(duration: Duration) -> f64 {
    duration.as_millis() as f64 / 1000.0
}
