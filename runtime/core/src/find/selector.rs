//! Gua's selectors, as `query_nodes` takes them.

use gua_protocol::{
    MatchMode, QueryMatch, QueryResult, Role, Selector, SelectorFault, StateFilter, limits,
};

use super::pattern::Pattern;
use crate::tree::{Content, Node, Tree};

impl Tree {
    /// The nodes that the selector matches. A bad selector gives `valid: false`.
    pub fn query(&self, selector: &Selector) -> QueryResult {
        let content = &*self.content;
        match Query::compile(selector, content).and_then(|query| query.run(content)) {
            Ok(matches) => QueryResult { valid: true, error: None, matches },
            Err(error) => QueryResult { valid: false, error: Some(error), matches: Vec::new() },
        }
    }
}

struct Query<'a> {
    id: Option<Pattern>,
    /// One bit per role that the criterion accepts, so that a pattern runs once per role.
    roles: u64,
    name: Option<Pattern>,
    text: Option<Pattern>,
    parent_id: Option<&'a str>,
    children_only: bool,
    visible: Option<bool>,
    enabled: Option<bool>,
}

impl<'a> Query<'a> {
    fn compile(selector: &'a Selector, content: &Content) -> Result<Self, String> {
        let steps = limits::MAX_REGEX_STEPS / content.entries.len().max(Role::ALL.len());
        let criterion = |text: &Option<String>, mode: Option<u32>| {
            set(text).map(|text| pattern(text, mode, steps)).transpose()
        };
        Ok(Self {
            id: criterion(&selector.selector_id, selector.id_match)?,
            roles: match criterion(&selector.role, selector.role_match)? {
                Some(pattern) => accepted_roles(&pattern)?,
                None => u64::MAX,
            },
            name: criterion(&selector.name, selector.name_match)?,
            text: criterion(&selector.text, selector.text_match)?,
            parent_id: set(&selector.parent_id),
            children_only: selector.direct_child.unwrap_or(0) != 0,
            visible: filter(selector.visible)?,
            enabled: filter(selector.enabled)?,
        })
    }

    fn run(&self, content: &Content) -> Result<Vec<QueryMatch>, String> {
        let shape = &content.shape;
        let label = self.name.as_ref().and_then(Pattern::only_text);
        let candidates = content.entries.candidates(|role| self.roles & bit(role) != 0, label);
        match self.parent_id.map(|id| content.index_of(id)) {
            None => self.collect(candidates.map(|index| content.node_at(index))),
            Some(None) => Ok(Vec::new()),
            Some(Some(parent)) => {
                let descendants = shape.descendants(parent);
                let in_scope = candidates.filter(|&index| {
                    descendants.contains(&shape.rank(index))
                        && (!self.children_only || shape.parent(index) == Some(parent))
                });
                self.collect(in_scope.map(|index| content.node_at(index)))
            }
        }
    }

    fn collect<'n>(
        &self,
        nodes: impl Iterator<Item = &'n Node>,
    ) -> Result<Vec<QueryMatch>, String> {
        let mut matches = Vec::new();
        for node in nodes {
            if self.accepts(node)? {
                matches.push(QueryMatch {
                    id: node.id.to_string(),
                    role: node.role,
                    label: node.wire_label(),
                    parent_id: node.parent_id.as_deref().map(str::to_owned),
                });
            }
        }
        Ok(matches)
    }

    #[inline]
    fn accepts(&self, node: &Node) -> Result<bool, String> {
        let meets = |criterion: &Option<Pattern>, text| match criterion {
            Some(pattern) => pattern.test(text),
            None => Ok(true),
        };
        Ok(self.visible.is_none_or(|wanted| wanted == node.visible)
            && self.enabled.is_none_or(|wanted| wanted == node.enabled)
            && meets(&self.name, &node.label)?
            && meets(&self.id, &node.id)?
            && meets(&self.text, node.shown_text())?)
    }
}

fn set(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.is_empty())
}

fn pattern(text: &str, mode: Option<u32>, steps: usize) -> Result<Pattern, String> {
    match MatchMode::from_code(mode.unwrap_or(0).cast_signed()) {
        Some(mode) => Pattern::of_selector(text, mode, || steps),
        None => Err(SelectorFault::UnknownMatchMode.to_string()),
    }
}

fn filter(code: Option<u32>) -> Result<Option<bool>, String> {
    match StateFilter::from_code(code.unwrap_or(0).cast_signed()) {
        Some(StateFilter::Any) => Ok(None),
        Some(StateFilter::MustBeFalse) => Ok(Some(false)),
        Some(StateFilter::MustBeTrue) => Ok(Some(true)),
        None => Err(SelectorFault::UnknownStateFilter.to_string()),
    }
}

fn accepted_roles(pattern: &Pattern) -> Result<u64, String> {
    let accepted = |&role: &Role| Ok(if pattern.test(role.name())? { bit(role) } else { 0 });
    Role::ALL.iter().map(accepted).sum()
}

fn bit(role: Role) -> u64 {
    1 << role as u32
}
