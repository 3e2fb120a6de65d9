//! The trace as one HTML page, which has no script and loads nothing. Every text goes through the
//! template's escaping, and through [`Page::text`].

use std::collections::BTreeMap;
use std::fs::File;
use std::iter;

use gua_protocol::{LogEntry, LogLevel, ScreenshotComparison, TraceRequest};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::camera::repeats_a_secret;
use super::figure::{Figure, data_uri};
use super::story::{Kind, Step, Story};
use super::wording::{Scrub, counted, findings, time, title};
use crate::outline::{Detail, outline};
use crate::text::printable;
use crate::visual::read_png;

const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
const LONGEST_TEXT: usize = 8000;
/// Of the outline and of the state at the end.
const MOST_LINES: usize = 500;
/// The game's last errors are repeated at the top.
const MOST_ERRORS: usize = 5;

pub(super) fn render(story: &Story, request: &TraceRequest, scrub: Scrub) -> String {
    Page { story, request, scrub }.whole().into_string()
}

struct Page<'a> {
    story: &'a Story,
    request: &'a TraceRequest,
    scrub: Scrub<'a>,
}

impl Page<'_> {
    /// Without secrets, characters that reorder their neighbours, or a length that nobody reads.
    fn text(&self, text: &str) -> String {
        let mut text = printable(&(self.scrub)(text));
        if text.len() > LONGEST_TEXT {
            text.replace_range(text.floor_char_boundary(LONGEST_TEXT).., "…");
        }
        text
    }

    fn whole(&self) -> Markup {
        let steps = &self.story.steps;
        let name = self.text(&self.request.title);
        let has_failed = self.request.failure.is_some();
        let count = steps.back().map_or(0, |step| step.number);
        let span = Span::of(self.story);
        // For each step, the latest figure up to it.
        let mut latest = None;
        let figures = steps.iter().map(|step| {
            latest = Figure::of(step).or(latest);
            latest
        });
        let figures: Vec<_> = figures.collect();
        let befores = iter::once(None).chain(figures.iter().copied());
        let definitions: BTreeMap<_, _> =
            figures.iter().flatten().map(|it| (it.id(), it)).collect();
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (name) " · Gua trace" }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    header {
                        span.verdict.failed[has_failed] { @if has_failed { "Failed" } @else { "Trace" } }
                        h1 { (name) }
                        span.faint { (counted(count, "step")) " in " (time(span.length)) }
                    }
                    main {
                        (self.causes())
                        (self.ending(latest))
                        h2 { "Steps" }
                        @if let Some(first) = steps.front().filter(|first| first.number > 0) {
                            p.faint { "The steps before " (first.number) " are left out." }
                        }
                        div.steps {
                            @for (step, before) in steps.iter().zip(befores) { (self.step(step, span, before)) }
                        }
                    }
                    svg.definitions aria-hidden="true" {
                        defs {
                            @for figure in definitions.values() { (figure.define(self.scrub)) }
                        }
                    }
                }
            }
        }
    }

    /// What someone who has never seen the test should read first.
    fn causes(&self) -> Markup {
        let steps = &self.story.steps;
        let errors: Vec<_> = (steps.iter())
            .flat_map(|step| step.logs.iter().map(move |entry| (step, entry)))
            .filter(|(_, entry)| entry.level == LogLevel::Error)
            .collect();
        let last = steps.iter().rfind(|step| step.kind != Kind::Read);
        html! {
            @if let Some(failure) = &self.request.failure {
                section.cause #failure {
                    pre { (self.text(failure.trim_end())) }
                    @if let Some(step) = last.filter(|step| step.kind != Kind::Start) {
                        p {
                            @if step.error.is_some() { "In " } @else { "After " }
                            (link(step.number)) ": " code { (self.title(step)) }
                        }
                    }
                }
            }
            @if !errors.is_empty() {
                section.cause #errors {
                    h2 { "The game logged " (counted(errors.len(), "error")) }
                    @for (step, entry) in &errors[errors.len().saturating_sub(MOST_ERRORS)..] {
                        div.logged { (link(step.number)) pre { (self.text(entry.message.trim_end())) } }
                    }
                }
            }
            @if let Some(comparison) = &self.request.comparison { (self.comparison(comparison)) }
        }
    }

    fn comparison(&self, comparison: &ScreenshotComparison) -> Markup {
        let mut nodes = self.story.tree.iter().flat_map(|tree| &tree.nodes);
        if self.story.secrets_sent > 0 || nodes.any(|it| it.visible && repeats_a_secret(it)) {
            return html! { p.faint { "The compared images are left out, as they may show a secret." } };
        }
        let images = [
            ("Expected", &comparison.expected_path),
            ("Actual", &comparison.actual_path),
            ("Difference", &comparison.diff_path),
        ];
        html! {
            div.figures #comparison {
                @for (caption, path) in images {
                    @if let Some(png) = path.as_ref().and_then(|it| read_png(File::open(it).ok()?).ok()) {
                        figure { img.screen src=(data_uri(&png)) alt=(caption); figcaption { (caption) } }
                    }
                }
            }
        }
    }

    fn title(&self, step: &Step) -> Markup {
        let (verb, rest) = title(step, self.scrub);
        html! { b { (self.text(&verb)) } " " (self.text(&rest)) }
    }

    fn step(&self, step: &Step, span: Span, before: Option<Figure>) -> Markup {
        let at_least = |level| step.logs.iter().filter(|entry| entry.level >= level).count();
        let (errors, warnings) = (at_least(LogLevel::Error), at_least(LogLevel::Warn));
        let has_failed = step.error.is_some();
        let before = before.filter(|_| step.target.is_some());
        let after = Figure::of(step);
        html! {
            details.step.failed[has_failed].read[step.kind == Kind::Read]
                id={ "step-" (step.number) } open[has_failed || errors > 0] {
                summary {
                    span.number { (step.number) }
                    code.title { (self.title(step)) }
                    span.tags {
                        @if step.repeats > 0 { span.tag { "×" (step.repeats + 1) } }
                        @if has_failed { span.tag.error { "failed" } }
                        @if errors > 0 { span.tag.error { (counted(errors, "error")) } }
                        @if warnings > errors { span.tag.warn { (counted(warnings - errors, "warning")) } }
                        @if !step.changes.is_empty() { span.tag { (counted(step.changes.len(), "change")) } }
                        @if let Some(later) = step.shared_with { span.tag { "changes in step " (later) } }
                    }
                    @if step.kind != Kind::Start {
                        (span.bar(step))
                        span.time { (time(step.duration_ms)) }
                    }
                }
                div.body {
                    div.account { (self.account(step, span)) }
                    div.figures {
                        @if let Some(figure) = before { (figure.show(step.target)) }
                        @if let Some(figure) = after { (figure.show(None)) }
                    }
                }
            }
        }
    }

    fn account(&self, step: &Step, span: Span) -> Markup {
        let found = findings(step);
        html! {
            @if step.kind != Kind::Start {
                p.note {
                    "Began at " (time(step.started_ms.saturating_sub(span.start)))
                    " and took " (time(step.duration_ms))
                    @if let Some(allowed) = step.fields["timeoutMs"].as_u64() { " of the " (time(allowed)) " allowed" }
                    @if let Some(frames) = step.result["frames"].as_u64() { ", for " (counted(frames as usize, "frame")) }
                    @if let Some(frame) = step.result["frameSequence"].as_u64() { ", until frame " (frame) }
                    "."
                    @if let Some(id) = step.result["nodeId"].as_str() { " Its target was " code { (self.text(id)) } "." }
                }
            }
            @if let Some(error) = &step.error { pre.error { (self.text(error)) } }
            @if !found.is_empty() { h3 { "Found" } (self.lines(&found)) }
            @if let Some(first) = step.shared_from {
                p.faint { "What follows happened since " (link(first)) " began." }
            }
            @if !step.changes.is_empty() {
                h3 { "Changed since the step before" }
                ul.lines.changes {
                    @for line in &step.changes {
                        li.came[line.starts_with('+')].left[line.starts_with('-')] { (self.text(line)) }
                    }
                }
            }
            @if !step.logs.is_empty() {
                h3 { "Logged" }
                ul.lines.logs {
                    @for LogEntry { level, message, .. } in &step.logs {
                        li class=(level) { b { (level) } span { (self.text(message.trim_end())) } }
                    }
                }
            }
            @if step.left_out > 0 { p.faint { "Left out: " (counted(step.left_out, "earlier line")) "." } }
        }
    }

    fn ending(&self, figure: Option<Figure>) -> Markup {
        let Story { tree, state, unreadable, no_picture, .. } = self.story;
        let lines = tree.iter().flat_map(|tree| outline(tree, Detail::default()));
        let lines: Vec<_> = lines.map(|line| line.to_string()).collect();
        html! {
            h2 { "The game at the end" }
            section.body #end {
                div.account {
                    @if let Some(cause) = unreadable {
                        pre.error { "This is the last that was seen of it, since " (self.text(cause)) }
                    }
                    @if let Some(tree) = tree {
                        h3 { "Screen " code { (self.text(&tree.screen)) } }
                        (self.lines(&lines))
                    }
                    @if !state.is_empty() { h3 { "Observed values and World objects" } (self.lines(state)) }
                }
                div {
                    @if let Some(figure) = figure { (figure.show(None)) }
                    @if let Some(cause) = no_picture.as_ref().filter(|_| unreadable.is_none()) {
                        p.note { (self.text(cause)) }
                    }
                }
            }
        }
    }

    fn lines(&self, lines: &[String]) -> Markup {
        html! {
            ul.lines {
                @for line in lines.iter().take(MOST_LINES) { li { (self.text(line)) } }
                @if lines.len() > MOST_LINES { li.faint { "and " (lines.len() - MOST_LINES) " more" } }
            }
        }
    }
}

fn link(step: usize) -> Markup {
    html! { a href={ "#step-" (step) } { "step " (step) } }
}

/// The time that the steps cover, in milliseconds.
#[derive(Clone, Copy)]
struct Span {
    start: u64,
    length: u64,
}

impl Span {
    fn of(story: &Story) -> Self {
        let steps = story.steps.iter().filter(|step| step.kind != Kind::Start);
        let start = steps.clone().map(|step| step.started_ms).min().unwrap_or_default();
        let end = steps.map(|step| step.started_ms + step.duration_ms).max().unwrap_or_default();
        Self { start, length: end - start }
    }

    /// Where in that time a step lies.
    fn bar(self, step: &Step) -> Markup {
        let percent = |time: u64| time as f64 * 99.0 / self.length.max(1) as f64;
        let (left, width) =
            (percent(step.started_ms - self.start), percent(step.duration_ms) + 1.0);
        html! {
            svg.bar aria-hidden="true" {
                rect x=(format!("{left:.1}%")) width=(format!("{width:.1}%")) height="100%" {}
            }
        }
    }
}
