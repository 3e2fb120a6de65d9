//! The report as one HTML page that needs no script and no other file.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{CaseResult, Report, Status, Summary};
use crate::failure::Failure;
use crate::pixels::{Picture, Rect};
use crate::spec::rule_text;

/// A game's text is escaped. Even so, the page may run nothing and fetch nothing.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
/// Later failures start folded, so that the page stays a list.
const MAX_OPEN_FAILURES: usize = 5;

impl Report {
    /// The report for people.
    pub fn to_html(&self) -> String {
        let failed = self.cases.iter().filter(|c| c.status == Status::Failed);
        let areas = self.by_area();
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "Conformance: " (self.adapter) }
                    style { (PreEscaped(include_str!("report.css"))) }
                }
                body {
                    h1 { "Conformance: " (self.adapter) }
                    p.verdict.passed[self.ok].failed[!self.ok] { (self.verdict()) }
                    @for problem in &self.problems {
                        p.problem.failed { "Problem: " (problem.message) }
                        @if !problem.output.is_empty() { pre { (problem.output) } }
                    }
                    nav aria-label="Areas" {
                        @for (area, cases) in &areas {
                            @let summary = Summary::of(cases.iter().copied());
                            a href={ "#" (area) } class=(tone(summary)) {
                                b { (area) } small { (summary) }
                            }
                        }
                    }
                    @if self.summary.failed > 0 {
                        h2 { "Failures" }
                        @for (index, case) in failed.enumerate() {
                            details.failure id=(case.id) open[index < MAX_OPEN_FAILURES] {
                                (account(case))
                            }
                        }
                    }
                    h2 { "Coverage" }
                    (self.coverage())
                    @for (area, cases) in &areas {
                        h2 id=(area) { (area) " " small { (Summary::of(cases.iter().copied())) } }
                        @for case in cases { (row(case)) }
                    }
                }
            }
        };
        page.into_string()
    }

    fn coverage(&self) -> Markup {
        let unchecked = [("areas", &self.unchecked_areas), ("rules", &self.unchecked_rules)];
        html! {
            details {
                summary { "Capabilities: " (self.capabilities.len()) }
                table {
                    @for (name, summary) in &self.capabilities {
                        tr { td { code { (name) } } td class=(tone(*summary)) { (summary) } }
                    }
                }
            }
            @for (what, names) in unchecked.into_iter().filter(|(_, names)| !names.is_empty()) {
                details {
                    summary.skipped { "Unchecked " (what) ": " (names.len()) }
                    p { (names.join(", ")) }
                }
            }
        }
    }
}

/// A part that was mostly skipped must not look certified.
fn tone(summary: Summary) -> &'static str {
    match summary {
        Summary { failed: 1.., .. } => "failed",
        Summary { passed, skipped, .. } if passed > skipped => "passed",
        _ => "skipped",
    }
}

/// A failure's story is told once, under Failures.
fn row(case: &CaseResult) -> Markup {
    html! {
        @if case.status == Status::Failed {
            a.row href={ "#" (case.id) } { (heading(case)) }
        } @else {
            details { (account(case)) }
        }
    }
}

fn heading(case: &CaseResult) -> Markup {
    let (class, word) = match case.status {
        Status::Passed => ("passed", "passed"),
        Status::Failed => ("failed", "failed"),
        Status::Skipped => ("skipped", "skipped"),
        Status::KnownFailing => ("skipped", "known"),
    };
    html! {
        b.status.(class) { (word) }
        code { (case.id) }
        @if let Some(reason) = &case.reason { " " small { (reason) } }
    }
}

fn account(case: &CaseResult) -> Markup {
    html! {
        summary { (heading(case)) }
        @if let Some(failure) = &case.failure { p.failed { (failure.message) } }
        dl {
            dt { "Rule" }
            dd { b { code { (case.rule) } } " " (prose(&rule_text(&case.rule))) }
            @if let Some(failure) = &case.failure { (facts(failure)) }
        }
    }
}

/// A rule's text, with what is between backticks as code.
fn prose(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

fn facts(failure: &Failure) -> Markup {
    let fact = |name: &str, text: Option<&String>| {
        html! {
            @if let Some(text) = text.filter(|text| !text.is_empty()) {
                dt { (name) }
                dd { pre { (text) } }
            }
        }
    };
    html! {
        (fact("Step", failure.step.as_ref()))
        (fact("Expected", failure.expected.as_ref()))
        (fact("Received", failure.received.as_ref()))
        @if let Some(picture) = &failure.picture {
            dt { "Picture" }
            dd { (figure(picture)) }
        }
        @if !failure.wire.is_empty() {
            dt { "Wire log" }
            dd { pre.wire { @for line in &failure.wire { span { (line) "\n" } } } }
        }
        (fact("Output", Some(&failure.output)))
        (fact("Scene", Some(&failure.scene)))
    }
}

fn figure(picture: &Picture) -> Markup {
    let Picture { width, height, .. } = *picture;
    let outline = |class: &str, Rect { x, y, w, h }| {
        html! { rect class=(class) x=(x) y=(y) width=(w) height=(h) {} }
    };
    html! {
        figure {
            svg viewBox={ "0 0 " (width) " " (height) } width=(width) role="img"
                aria-label="The game's screenshot" {
                image href=(picture.data_uri) width=(width) height=(height) {}
                @if let Some(expected) = picture.expected { (outline("expected", expected)) }
                (outline("reported", picture.bounds))
            }
            figcaption {
                "Dashed: the bounds that the adapter reported."
                @if picture.expected.is_some() { " Solid: what they should be." }
            }
        }
    }
}
