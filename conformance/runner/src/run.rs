//! Runs a suite against one command: chooses the cases, keeps a fixture alive, and grades.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::case::{Case, Level, Profile};
use crate::excerpt::mask;
use crate::failure::{Checked, Failure};
use crate::fixture::{Fixture, with_journal};
use crate::needs::{self, Need, Offer};
use crate::options::{AfterFailures, Options};
use crate::report::{CaseResult, Problem, Report, Status};
use crate::session::Session;
use crate::steps::{granting_input, granting_scene};
use crate::suite::Suite;

/// After this many crashes and hangs, more of them would teach nothing.
const MAX_BREAKDOWNS: usize = 3;
/// A process closes its sockets before it can be seen to have ended.
const EXIT_NOTICE: Duration = Duration::from_millis(500);
/// Each failure costs a wait and a restart, so after this many only a new rule is worth one.
const MANY_FAILURES: usize = 20;
/// From then on the fair time is divided by this. The fair frames stay, for a busy machine's sake.
const HASTE: u32 = 4;
const SECRET: &str = "[secret]";

/// Why a run could not be tried.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// There is no command.
    #[error("the command that starts the fixture is empty")]
    NoCommand,
    /// The filters leave nothing to run.
    #[error("no case has an id that contains {0:?}")]
    NoCase(Vec<String>),
    /// The filters leave only cases that the level leaves out.
    #[error("the cases whose id contains {0:?} are all of the level strict")]
    OnlyStrict(Vec<String>),
    /// A known failure is not in the suite.
    #[error("the known failure `{0}` is not the id of a case")]
    UnknownCase(String),
    /// The command could not be started.
    #[error("could not start {0:?}: {1}")]
    Spawn(OsString, std::io::Error),
}

/// The cases that the filters and the level choose; at least one.
pub fn choose<'a>(suite: &'a Suite, options: &Options) -> Result<Vec<&'a Case>, RunError> {
    let Options { filters, level, .. } = options;
    let is_named =
        |case: &&Case| filters.is_empty() || filters.iter().any(|it| case.id.contains(it));
    let mut cases: Vec<_> = suite.cases().iter().filter(is_named).collect();
    if cases.is_empty() {
        return Err(RunError::NoCase(filters.clone()));
    }
    cases.retain(|case| *level == Level::Strict || case.level == Level::Gua);
    if cases.is_empty() {
        return Err(RunError::OnlyStrict(filters.clone()));
    }
    Ok(cases)
}

/// Runs the suite. `progress` gets each result as it comes, with the number of chosen cases.
pub fn run(
    suite: &Suite,
    options: &Options,
    mut progress: impl FnMut(&CaseResult, usize),
) -> Result<Report, RunError> {
    let started = Instant::now();
    let program = options.command.first().ok_or(RunError::NoCommand)?;
    let is_case = |id: &&String| suite.cases().iter().any(|case| case.id == **id);
    if let Some(id) = options.known_failures.iter().find(|id| !is_case(id)) {
        return Err(RunError::UnknownCase(id.clone()));
    }
    let mut cases = choose(suite, options)?;
    // A change of profile costs a new process, so it happens once.
    cases.sort_by_key(|case| case.profile);
    let fixture =
        Fixture::spawn(options, Profile::Debug).map_err(|e| RunError::Spawn(program.clone(), e))?;
    let mut run = Run {
        options,
        secrets: cases.iter().flat_map(|case| case.secrets()).collect(),
        fixture: None,
        offer: Offer::new(),
        breakdowns: 0,
        failures: 0,
        broken_rules: BTreeSet::new(),
        report: Report::new(program.to_string_lossy().into()),
    };
    run.adopt(fixture);
    if run.fixture.is_some() {
        run.check_required(&cases);
    }
    for case in &cases {
        let result = run.judge(case);
        progress(&result, cases.len());
        run.report.cases.push(result);
    }
    run.retire("the last case");
    if options.is_interrupted() {
        run.problem("the run was interrupted".into(), String::new());
    }
    Ok(run.report.close(suite, started.elapsed()))
}

struct Run<'a> {
    options: &'a Options,
    /// Of every case, as a crash or a hang belongs to none.
    secrets: Vec<&'a str>,
    /// None once there is no point in going on.
    fixture: Option<Fixture>,
    offer: Offer,
    breakdowns: usize,
    failures: usize,
    broken_rules: BTreeSet<String>,
    report: Report,
}

impl Run<'_> {
    fn problem(&mut self, message: String, output: String) {
        let [message, output] = [message, output].map(|it| mask(&it, &self.secrets, SECRET));
        self.report.problems.push(Problem { message, output });
    }

    /// Takes a fixture into use once it has said what it offers, and has shown a scene.
    fn adopt(&mut self, mut fixture: Fixture) {
        match greet(&mut fixture, self.options) {
            Ok((version, manifest)) => {
                self.offer = needs::offer(&version, &manifest);
                self.report.adapter = manifest["name"].as_str().unwrap_or_default().into();
                // A Player is offered less, so the report keeps what Debug was.
                if fixture.profile == Profile::Debug {
                    self.report.version = version;
                }
                self.fixture = Some(fixture);
            }
            Err(_) if self.options.is_interrupted() => {}
            Err(failure) => {
                let message = match (fixture.await_exit(EXIT_NOTICE), failure.received) {
                    (Some(status), _) if !failure.message.contains(&status.to_string()) => {
                        format!("the fixture crashed ({status}) as it started: {}", failure.message)
                    }
                    (_, Some(received)) => format!("{}; it sent {received}", failure.message),
                    _ => failure.message,
                };
                self.problem(message, fixture.output());
            }
        }
    }

    fn check_required(&mut self, cases: &[&Case]) {
        let mut enough = self.offer.clone();
        enough.extend(self.options.excused.iter().map(|name| Need::named(name)));
        for need in self.options.required.iter().map(|name| Need::named(name)) {
            let skipped = cases.iter().filter(|case| case.needs.includes(&need));
            let mut skipped = skipped.filter_map(|c| Some((c, c.needs.lacking(&enough)?)));
            let message = if !self.offer.contains(&need) {
                format!("{need} is required, but the adapter does not offer it")
            } else if let Some((case, why)) = skipped.next() {
                format!("{need} is required, but its case {} {why}", case.id)
            } else {
                continue;
            };
            self.problem(message, String::new());
        }
    }

    fn judge(&mut self, case: &Case) -> CaseResult {
        let options = self.options;
        // A fixture that offers no other profile may refuse to start in one.
        let switches = self.fixture.as_ref().is_some_and(|it| it.profile != case.profile);
        if switches && case.needs.unmet(&self.offer).is_none() {
            self.retire("the last case of its profile");
            self.start_afresh(case.profile);
        }
        let not_reached = || CaseResult::skipped(case, "was not reached".into());
        let Some(fixture) = self.fixture.as_mut().filter(|_| !options.is_interrupted()) else {
            return not_reached();
        };
        if let Some(why) = case.needs.unmet(&self.offer) {
            return CaseResult::skipped(case, why);
        }
        if case.slow && !options.slow {
            return CaseResult::skipped(
                case,
                "sits out a timeout, so runs only with --slow".into(),
            );
        }
        let known = options.known_failures.contains(&case.id);
        let is_selective = options.after_failures == AfterFailures::SkipBrokenRules
            && self.failures >= MANY_FAILURES;
        if is_selective && !known && self.broken_rules.contains(&case.rule) {
            let why = "its rule has already failed, so it runs only with --keep-going";
            return CaseResult::skipped(case, why.into());
        }
        let hasty = (is_selective && !known)
            .then(|| Options { fair_time: options.fair_time / HASTE, ..options.clone() });
        let started = Instant::now();
        let failure = Session::new(fixture, hasty.as_ref().unwrap_or(options)).play(case).err();
        let took = started.elapsed();
        if failure.is_some() && options.is_interrupted() {
            return not_reached();
        }
        let failure = failure.map(|failure| for_the_report(*failure, case, fixture));
        let status = match (&failure, known) {
            (Some(_), true) => Status::KnownFailing,
            (Some(_), false) => Status::Failed,
            (None, _) => Status::Passed,
        };
        if status == Status::Passed && known {
            let message = format!("{} passes: take it off the known failures", case.id);
            self.problem(message, String::new());
        }
        if status == Status::Failed {
            self.failures += 1;
            self.broken_rules.insert(case.rule.clone());
        }
        if status == Status::Failed && options.after_failures == AfterFailures::Stop {
            self.retire(&case.id);
        } else if failure.is_some() && options.restarts {
            self.retire(&case.id);
            self.start_afresh(case.profile);
        }
        CaseResult::ran(case, status, took, failure)
    }

    /// Ends the fixture, after noting whether it had crashed or hung.
    fn retire(&mut self, during: &str) {
        let Some(mut fixture) = self.fixture.take() else { return };
        let Err(failure) = Session::new(&mut fixture, self.options).pass_frames(1) else {
            return;
        };
        if self.options.is_interrupted() {
            return;
        }
        let message = match fixture.await_exit(EXIT_NOTICE) {
            Some(status) => format!("the fixture crashed ({status}) during {during}"),
            None => format!("the fixture hung during {during}: {}", failure.message),
        };
        self.problem(message, fixture.output());
        self.breakdowns += 1;
    }

    fn start_afresh(&mut self, profile: Profile) {
        if self.options.is_interrupted() {
            return;
        }
        if self.breakdowns == MAX_BREAKDOWNS {
            let message = format!("gave up after {MAX_BREAKDOWNS} crashes or hangs");
            return self.problem(message, String::new());
        }
        match Fixture::spawn(self.options, profile) {
            Ok(fixture) => self.adopt(fixture),
            Err(error) => self.problem(format!("could not restart: {error}"), String::new()),
        }
    }
}

/// Adds the scene and the fixture's output, and masks the case's secrets.
fn for_the_report(failure: Failure, case: &Case, fixture: &Fixture) -> Failure {
    let scene = with_journal(&case.scene, "").to_string();
    let mut failure = Failure { output: fixture.output(), scene, ..failure };
    failure.mask(&case.secrets(), SECRET);
    failure
}

/// The fixture's `Version` and manifest.
fn greet(fixture: &mut Fixture, options: &Options) -> Checked<(Value, Value)> {
    fixture.await_listener(options)?;
    let manifest = fixture.await_manifest(options)?;
    let mut session = Session::new(fixture, options);
    let offer = needs::offer(&session.call("get_version", &json!({}))?, &manifest);
    session.await_first_frame()?;
    // A game lists physics queries, input and the clock only while it grants them.
    let builds = |feature| offer.contains(&Need::named(feature));
    let empty = json!({ "sceneVersion": 1, "widgets": [] });
    let mut granting = if builds("physics") { granting_scene() } else { empty.clone() };
    for (feature, grant) in [("input", granting_input()), ("clock", true.into())] {
        if builds(feature) {
            granting[feature] = grant;
        }
    }
    session.set_up(&granting)?;
    let version = session.call("get_version", &json!({}))?;
    session.set_up(&empty)?;
    Ok((version, manifest))
}
