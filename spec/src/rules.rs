//! The rules in prose. Each `## area.slug` heading in `rules/area.md` starts one.

use crate::{Files, Location, SpecError};

/// One rule, which conformance cases cite by id.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rule {
    /// The stable id, such as `actions.disabled`.
    pub id: String,
    /// The file that holds it, such as `rules/actions.md`.
    pub file: String,
    /// What it says, in Markdown.
    pub text: String,
}

impl Rule {
    /// The rule's file and the anchor that Markdown renderers give its heading.
    pub fn link(&self) -> String {
        format!("{}#{}", self.file, self.id.replace('.', ""))
    }
}

pub(crate) fn parse(files: &Files) -> Result<Vec<Rule>, SpecError> {
    let mut rules: Vec<Rule> = Vec::new();
    for (path, text) in files.matching("rules/", ".md") {
        let area = &path["rules/".len()..path.len() - ".md".len()];
        for section in format!("\n{text}").split("\n## ").skip(1) {
            let (id, body) = section.split_once('\n').unwrap_or((section, ""));
            let id = id.trim();
            let refuse = |why: &str| Err(Location::new(path).error(format!("rule `{id}` {why}")));
            match id.split_once('.') {
                Some((prefix, slug)) if prefix == area && is_slug(slug) => {}
                _ => return refuse(&format!("must be named like `{area}.some-words`")),
            }
            if rules.iter().any(|rule| rule.id == id) {
                return refuse("appears twice");
            }
            rules.push(Rule {
                id: id.to_owned(),
                file: path.to_owned(),
                text: body.trim().to_owned(),
            });
        }
    }
    Ok(rules)
}

fn is_slug(text: &str) -> bool {
    let allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    !text.is_empty() && text.bytes().all(allowed)
}
