//! The protocol's reference pages, in Markdown. They list; the rules that they link to explain.

mod catalog;
mod types;

use crate::doc::Doc;
use crate::model::Model;
use crate::output::{NOTICE, Output};

/// From the pages' folder to the spec's.
const SPEC: &str = "../../../spec";

/// The pages of `docs/protocol/generated`.
pub fn pages(model: &Model) -> Output {
    let mut output = Output::default();
    output.add("README.md", index(model));
    output.add("commands.md", catalog::commands(model));
    output.add("keys.md", catalog::keys(model));
    output.add("limits.md", catalog::limits(model));
    output.add("rules.md", catalog::rules(model));
    for module in &model.modules {
        output.add(types::page_of(module), types::page(model, module));
    }
    output
}

fn index(model: &Model) -> String {
    let mut page = Page::new("Protocol reference");
    page.block(format!("These pages are made from the [spec]({SPEC}/README.md)."));
    let topics = [
        ["[Commands](commands.md)", "Each command's request, result and errors."],
        ["[Rules](rules.md)", "What a runtime and an adapter must do, by id."],
        ["[Keys](keys.md)", "The key names of `press_key`, with their aliases."],
        ["[Limits](limits.md)", "Sizes, timeouts, defaults and environment variables."],
    ];
    page.table(["Page", "Lists"], topics.map(|row| row.map(str::to_owned)));
    page.block("## Types");
    let modules = model.modules.iter().map(|module| {
        [
            format!("[{}]({})", module.title.markdown(), types::page_of(module)),
            module.doc.markdown(),
        ]
    });
    page.table(["Page", "Describes"], modules);
    page.0
}

struct Page(String);

impl Page {
    fn new(title: &str) -> Self {
        Self(format!("<!-- {NOTICE} -->\n\n# {title}\n"))
    }

    fn block(&mut self, text: impl AsRef<str>) {
        self.0 += &format!("\n{}\n", text.as_ref());
    }

    fn table<const N: usize>(
        &mut self,
        head: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let mut lines = vec![format!("| {} |", head.join(" | ")), format!("|{}", "---|".repeat(N))];
        lines.extend(rows.into_iter().map(|row| format!("| {} |", row.join(" | "))));
        self.block(lines.join("\n"));
    }
}

fn prose(description: &str) -> String {
    Doc::new(description).markdown()
}

/// Any one line of text as code, in a table's cell.
fn code(text: &str) -> String {
    let text = text.replace('|', "\\|");
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    match "`".repeat(longest_run + 1) {
        fence if longest_run == 0 => format!("{fence}{text}{fence}"),
        fence => format!("{fence} {text} {fence}"),
    }
}

fn listed(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}
