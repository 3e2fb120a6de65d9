//! The pages for the catalog's tables, and the index of the rules.

use gua_spec::Rule;
use gua_spec::catalog::{Command, Profile, WhileFrozen};

use super::types::link;
use super::{Page, SPEC, code, listed, prose};
use crate::model::{KEY, Model, REFUSAL};

pub fn commands(model: &Model) -> String {
    let mut page = Page::new("Commands");
    page.block(format!(
        "A request is one flat object: `id`, `type` (the command's name) and the request's fields. \
         The [rules](rules.md) say how it is answered, and each error starts with a {}.",
        link(model, REFUSAL)
    ));
    let overview = model.catalog.commands.iter().map(|command| {
        [format!("[{}](#{})", code(&command.name), command.name), prose(&command.description)]
    });
    page.table(["Command", "Does"], overview);
    for command in &model.catalog.commands {
        page.block(format!("## {}", command.name));
        page.block(prose(&command.description));
        page.block(facts(model, command));
    }
    page.0
}

fn facts(model: &Model, command: &Command) -> String {
    let errors = listed(command.errors.iter().map(|error| code(error.trim_end())));
    let profile = match command.profile {
        Profile::Any => "any",
        Profile::Debug => "Debug only",
    };
    let while_frozen = match command.while_frozen {
        WhileFrozen::Answers => "answers without running a frame",
        WhileFrozen::RunsFrames => "runs the frames that it needs",
        WhileFrozen::Refuses => "is refused",
    };
    let order =
        if command.in_order { "in order" } else { "when it ends; later requests do not wait" };
    let mention = format!("`{}`", command.name);
    let rules = model.spec.rules.iter().filter(|rule| rule.text.contains(&mention));
    let guarded = command.guarded_name().zip(command.guarded_request.as_ref());
    let guarded =
        guarded.map(|(name, request)| format!("{}, with {}", code(&name), link(model, request)));
    let facts = [
        ("Request", link(model, &command.request)),
        ("Result", link(model, &command.result)),
        ("Guarded form", guarded.unwrap_or_default()),
        ("Errors", errors),
        ("Capability", code(&command.capability)),
        ("Profile", profile.to_owned()),
        ("Replies", order.to_owned()),
        ("While the engine is frozen", while_frozen.to_owned()),
        ("Rules that name it", listed(rules.map(rule_link))),
    ];
    let known = facts.iter().filter(|(_, fact)| !fact.is_empty());
    let lines: Vec<_> = known.map(|(name, fact)| format!("- {name}: {fact}")).collect();
    lines.join("\n")
}

fn rule_link(rule: &Rule) -> String {
    format!("[{}]({SPEC}/{})", rule.id, rule.link())
}

pub fn rules(model: &Model) -> String {
    let mut page = Page::new("Rules");
    page.block("Each rule has a stable id, which conformance cases and reports cite.");
    let areas = model.spec.rules.chunk_by(|a, b| a.file == b.file).map(|rules| {
        let file = &rules[0].file;
        [format!("[{file}]({SPEC}/{file})"), listed(rules.iter().map(rule_link))]
    });
    page.table(["File", "Rules"], areas);
    page.0
}

pub fn keys(model: &Model) -> String {
    let mut page = Page::new("Keys");
    page.block(model.definition(KEY).doc.markdown());
    let rows = model.enumeration(KEY).members.iter().map(|member| {
        let key = model.catalog.keys.get(&member.name);
        let aliases = key.iter().flat_map(|key| &key.aliases).map(|alias| code(alias));
        let typed = key.and_then(|key| key.typed());
        let (plain, shifted) = typed.map(|(a, b)| (character(a), character(b))).unwrap_or_default();
        [code(&member.name), listed(aliases), plain, shifted]
    });
    page.table(["Key", "Aliases", "Types (US layout)", "With Shift"], rows);
    page.0
}

fn character(letter: char) -> String {
    match letter {
        _ if letter.is_whitespace() || letter.is_control() => {
            format!("U+{:04X}", u32::from(letter))
        }
        _ => code(&letter.to_string()),
    }
}

pub fn limits(model: &Model) -> String {
    let mut page = Page::new("Limits and defaults");
    let limits = model.catalog.limits.iter();
    let limits = limits
        .map(|(name, limit)| [code(name), limit.value.to_string(), prose(&limit.description)]);
    page.table(["Name", "Value", "Meaning"], limits);
    page.block("## Environment variables");
    let variables = model.catalog.environment.values();
    page.table(["Variable", "Meaning"], variables.map(|v| [code(&v.name), prose(&v.description)]));
    page.0
}
