//! The report as one HTML page that needs no script and no other file.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{CaseResult, Report, Status, Summary};
use crate::failure::Failure;
use crate::pixels::Picture;

impl Report {
    /// The report for people.
    pub fn to_html(&self) -> String {
        let failed = self.cases.iter().filter(|c| c.status == Status::Failed);
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "Conformance of " (self.adapter) }
                    style { (PreEscaped(include_str!("report.css"))) }
                }
                body {
                    h1 { "Conformance of " (self.adapter) }
                    p.verdict.passed[self.ok].failed[!self.ok] { (self.verdict()) }
                    @for problem in &self.problems {
                        p.failed { "Problem: " (problem.message) }
                        @if !problem.output.is_empty() { pre { (problem.output) } }
                    }
                    (unchecked("areas", &self.unchecked_areas))
                    (unchecked("rules", &self.unchecked_rules))
                    @if self.summary.failed > 0 {
                        h2 { "Failures" }
                        @for case in failed { (row(case, true)) }
                    }
                    @for (area, cases) in self.by_area() {
                        h2 { (area) " " small { (Summary::of(cases.iter().copied())) } }
                        @for case in cases { (row(case, false)) }
                    }
                }
            }
        };
        page.into_string()
    }
}

fn unchecked(what: &str, names: &[String]) -> Markup {
    html! { @if !names.is_empty() { p.skipped { "Unchecked " (what) ": " (names.join(", ")) } } }
}

fn row(case: &CaseResult, open: bool) -> Markup {
    let (class, word) = match case.status {
        Status::Passed => ("passed", "passed"),
        Status::Failed => ("failed", "failed"),
        Status::Skipped => ("skipped", "skipped"),
        Status::KnownFailing => ("skipped", "known"),
    };
    html! {
        details open[open] {
            summary {
                b class=(class) { (word) }
                code { (case.id) }
                @if let Some(reason) = &case.reason { " " small { (reason) } }
            }
            p { code { (case.rule) } ": " (case.rule_text()) }
            @if let Some(failure) = &case.failure { (story(failure)) }
        }
    }
}

fn story(failure: &Failure) -> Markup {
    let wire = failure.wire.join("\n");
    let facts = [
        ("Step", failure.step.as_ref()),
        ("Expected", failure.expected.as_ref()),
        ("Received", failure.received.as_ref()),
        ("Wire log", Some(&wire)),
        ("The fixture's output", Some(&failure.output)),
    ];
    html! {
        p.failed { (failure.message) }
        @if let Some(picture) = &failure.picture { (figure(picture)) }
        dl {
            @for (name, fact) in facts {
                @if let Some(fact) = fact.filter(|fact| !fact.is_empty()) {
                    dt { (name) }
                    dd { pre { (fact) } }
                }
            }
        }
    }
}

fn figure(picture: &Picture) -> Markup {
    let Picture { width, height, .. } = *picture;
    let bounds = picture.bounds;
    html! {
        figure {
            svg viewBox={ "0 0 " (width) " " (height) } width=(width) role="img" {
                image href=(picture.data_uri) width=(width) height=(height) {}
                rect x=(bounds.x) y=(bounds.y) width=(bounds.w) height=(bounds.h) {}
            }
            figcaption { "The dashed box is the bounds that the adapter reported." }
        }
    }
}
