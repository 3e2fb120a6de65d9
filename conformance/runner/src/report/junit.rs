//! The report as JUnit XML, with a test suite for each area.

use std::time::Duration;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{CaseResult, Report, Status};

impl Report {
    /// The report for CI systems. A problem is an error in the suite `run`, so that none is lost.
    pub fn to_junit(&self) -> String {
        let mut report = quick_junit::Report::new(self.title());
        report.set_time(Duration::from_secs_f64(self.seconds));
        for (area, cases) in self.by_area() {
            let mut suite = TestSuite::new(area);
            suite.add_test_cases(cases.into_iter().map(|case| test_case(area, case)));
            report.add_test_suite(suite);
        }
        if !self.problems.is_empty() {
            let mut suite = TestSuite::new("run");
            for problem in &self.problems {
                let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
                status.set_message(&*problem.message);
                status.set_description(&*problem.output);
                suite.add_test_case(TestCase::new(&*problem.message, status));
            }
            report.add_test_suite(suite);
        }
        report.to_string().expect("writing to a string cannot fail")
    }
}

fn test_case(area: &str, case: &CaseResult) -> TestCase {
    let mut status = match case.status {
        Status::Passed => TestCaseStatus::success(),
        Status::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Status::Skipped | Status::KnownFailing => TestCaseStatus::skipped(),
    };
    if let Some(reason) = &case.reason {
        status.set_message(&**reason);
    }
    if let Some(failure) = &case.failure {
        status.set_message(&*failure.message);
        status.set_description(format!("{case}\n{}", failure.wire.join("\n")));
    }
    let mut test = TestCase::new(&*case.id, status);
    test.set_classname(area);
    test.set_time(Duration::from_secs_f64(case.seconds));
    test
}
