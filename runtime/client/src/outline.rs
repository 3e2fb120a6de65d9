//! A tree as a short indented text, with what one needs to write a locator and no more.

mod view;

use std::collections::{HashMap, HashSet};
use std::fmt;

use gua_protocol::{Role, UiNode, UiTree};

pub use self::view::{View, with_choices};
use crate::text::{quoted, word};

/// Longer text is cut, unless everything is asked for.
const LONGEST_TEXT: usize = 120;
/// Deeper nodes are indented no further, so that the text grows linearly with the tree.
const DEEPEST_INDENT: usize = 32;
const FOCUSED: &str = "focused";

/// What an outline shows beyond the visible controls.
#[derive(Debug, Clone, Copy, Default)]
pub struct Detail {
    /// Hidden nodes, containers and whole texts.
    pub all: bool,
    /// Every id. Otherwise a node that shares its role and name with others shows its `nth`.
    pub ids: bool,
    /// Each node's rectangle.
    pub bounds: bool,
}

/// One node of an outline. Every part of it is printable.
#[derive(Debug, Clone, PartialEq)]
pub struct Line<'a> {
    /// The node.
    pub node: &'a UiNode,
    /// How many of its ancestors the outline shows.
    pub depth: usize,
    /// Its label, in quotes.
    pub name: String,
    /// Its text, value and states.
    pub facts: Vec<String>,
    /// What singles it out: ` id=…`, ` nth=…` or nothing.
    pub mark: String,
}

impl<'a> Line<'a> {
    /// Describes one node, with no indentation.
    pub fn new(node: &'a UiNode, detail: Detail) -> Self {
        let mark = if detail.ids { format!(" id={}", word(&node.id)) } else { String::new() };
        Self {
            node,
            depth: 0,
            name: quoted(&cut(label(node), detail)),
            facts: facts(node, detail),
            mark,
        }
    }

    /// Its facts, each after a space.
    pub fn spaced_facts(&self) -> String {
        self.facts.iter().flat_map(|fact| [" ", fact]).collect()
    }

    /// The spaces before it.
    pub fn indent(&self) -> String {
        "  ".repeat(self.depth.min(DEEPEST_INDENT))
    }
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{} {}{}{}",
            self.indent(),
            self.node.role,
            self.name,
            self.spaced_facts(),
            self.mark
        )
    }
}

/// The nodes worth showing, each followed by its descendants.
pub fn outline(tree: &UiTree, detail: Detail) -> Vec<Line<'_>> {
    let roots: Vec<_> = tree.nodes.iter().filter(|node| node.parent_id.is_none()).collect();
    outline_from(tree, &roots, detail)
}

/// Like [`outline`], for these nodes of the tree and their descendants.
pub fn outline_from<'a>(tree: &'a UiTree, roots: &[&'a UiNode], detail: Detail) -> Vec<Line<'a>> {
    let mut children: HashMap<&str, Vec<&UiNode>> = HashMap::new();
    for node in &tree.nodes {
        children.entry(node.parent_id.as_deref().unwrap_or_default()).or_default().push(node);
    }
    let places = places_among_namesakes(tree);

    let mut lines = Vec::new();
    let mut seen = HashSet::new();
    let mut pending: Vec<_> = roots.iter().rev().map(|&root| (root, 0, true)).collect();
    while let Some((node, depth, is_root)) = pending.pop() {
        if !seen.insert(&node.id) {
            continue;
        }
        let was_asked_for = is_root && node.parent_id.is_some();
        let is_shown = detail.all || was_asked_for || (node.visible && says_something(node));
        if is_shown {
            let mut line = Line { depth, ..Line::new(node, detail) };
            if let Some(nth) = places.get(node.id.as_str()).filter(|_| !detail.ids) {
                line.mark = format!(" nth={nth}");
            }
            if node.role == Role::Combobox && !detail.all {
                line.facts.extend(options(node, &children));
            }
            lines.push(line);
        }
        let below = children.get(node.id.as_str()).into_iter().flatten().rev();
        pending.extend(below.map(|&child| (child, depth + usize::from(is_shown), false)));
    }
    lines
}

/// How one line of an outline differs between two trees.
#[derive(Debug, Clone, PartialEq)]
pub enum Difference<'a> {
    /// It is gone or hidden.
    Left(Line<'a>),
    /// It is new, or was hidden.
    Came(Line<'a>),
    /// It reads differently.
    Changed {
        /// As it is now.
        line: Line<'a>,
        /// The name and the facts that it no longer has.
        was: Vec<String>,
    },
}

impl<'a> Difference<'a> {
    /// The line that it is about.
    pub fn line(&self) -> &Line<'a> {
        match self {
            Self::Left(line) | Self::Came(line) | Self::Changed { line, .. } => line,
        }
    }
}

/// What a player would see differ: first what left, then the rest in the later tree's order.
pub fn differences<'a>(before: &'a UiTree, after: &'a UiTree) -> Vec<Difference<'a>> {
    let [before, after] = [before, after].map(|tree| outline(tree, Detail::default()));
    let [earlier, later] = [&before, &after]
        .map(|lines| lines.iter().map(|line| (&line.node.id, line)).collect::<HashMap<_, _>>());
    let left = before
        .iter()
        .filter(|line| !later.contains_key(&line.node.id))
        .cloned()
        .map(Difference::Left);
    let rest = after.iter().filter_map(|line| match earlier.get(&line.node.id) {
        Some(old) => change(old, line),
        None => Some(Difference::Came(line.clone())),
    });
    left.chain(rest).collect()
}

fn change<'a>(old: &Line, line: &Line<'a>) -> Option<Difference<'a>> {
    // Nearly every click takes the focus from somewhere. Where it went is news enough.
    let lost = old.facts.iter().filter(|&fact| fact != FOCUSED && !line.facts.contains(fact));
    let old_name = (old.name != line.name).then_some(&old.name);
    let was: Vec<_> = old_name.into_iter().chain(lost).cloned().collect();
    let has_gained = line.facts.iter().any(|fact| !old.facts.contains(fact));
    (has_gained || !was.is_empty()).then(|| Difference::Changed { line: line.clone(), was })
}

/// The `nth` of each visible node that its role and name do not single out. Ids would do, but can
/// be very long.
fn places_among_namesakes(tree: &UiTree) -> HashMap<&str, usize> {
    let mut namesakes: HashMap<(Role, &str), Vec<&str>> = HashMap::new();
    for node in tree.nodes.iter().filter(|node| node.visible) {
        namesakes.entry((node.role, label(node))).or_default().push(&node.id);
    }
    namesakes
        .into_values()
        .filter(|ids| ids.len() > 1)
        .flat_map(|ids| ids.into_iter().zip(0..))
        .collect()
}

/// What `select` takes, which is otherwise hidden in the combobox's closed menu.
fn options(combobox: &UiNode, children: &HashMap<&str, Vec<&UiNode>>) -> Option<String> {
    let below = |node: &UiNode| children.get(node.id.as_str()).into_iter().flatten();
    let items =
        below(combobox).flat_map(|menu| below(menu)).filter(|item| item.role == Role::Menuitem);
    let names = items.map(|item| label(item)).collect::<Vec<_>>().join("|");
    (!names.is_empty()).then(|| format!("options={}", word(&cut(&names, Detail::default()))))
}

fn label(node: &UiNode) -> &str {
    node.label.as_deref().unwrap_or_default()
}

/// Containers and empty labels are most of a tree, and a player sees nothing of them.
fn says_something(node: &UiNode) -> bool {
    let has_focus = node.state.is_some_and(|state| state.focused == Some(true));
    match node.role {
        Role::Panel => {
            has_focus
                || [&node.text, &node.value].into_iter().flatten().any(|text| !text.is_empty())
        }
        Role::Text => !node.text.as_deref().unwrap_or(label(node)).trim().is_empty(),
        _ => true,
    }
}

fn cut(text: &str, detail: Detail) -> String {
    match text.char_indices().nth(LONGEST_TEXT) {
        Some((end, _)) if !detail.all => format!("{}…", &text[..end]),
        _ => text.to_owned(),
    }
}

fn facts(node: &UiNode, detail: Detail) -> Vec<String> {
    let state = node.state.unwrap_or_default();
    let text = node
        .text
        .as_deref()
        .filter(|&text| !text.is_empty() && text != label(node) && node.text != node.value);
    let value =
        node.value.as_deref().filter(|&value| state.checked.is_none() && value != label(node));
    let flag = |is_set: bool, name: &str| is_set.then(|| name.to_owned());
    let scroll = |name, at: Option<f64>, end: Option<f64>| {
        at.zip(end)
            .filter(|&(_, end)| end > 0.0)
            .map(|(at, end)| format!("{name}={at:.0}/{end:.0}"))
    };
    let bounds = node.bounds.complete().filter(|_| detail.bounds);
    let facts = [
        text.map(|text| format!("text={}", quoted(&cut(text, detail)))),
        value.map(|value| format!("value={}", word(&cut(value, detail)))),
        state.range_min.zip(state.range_max).map(|(least, most)| format!("range={least}..{most}")),
        scroll("scroll-x", state.scroll_x, state.scroll_max_x),
        scroll("scroll-y", state.scroll_y, state.scroll_max_y),
        flag(state.checked == Some(true), "checked"),
        flag(state.selected == Some(true), "selected"),
        flag(state.focused == Some(true), FOCUSED),
        flag(!node.enabled && !node.role.actions().is_empty(), "disabled"),
        flag(!node.visible, "hidden"),
        bounds.map(|bounds| {
            format!("at={:.0},{:.0} size={:.0}x{:.0}", bounds.x, bounds.y, bounds.w, bounds.h)
        }),
    ];
    facts.into_iter().flatten().collect()
}
