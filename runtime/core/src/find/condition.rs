//! What `wait` waits for, and how a frame falls short of it.

use std::fmt;
use std::sync::Arc;

use gua_protocol::Condition;

use super::linear::Steps;
use super::locator::Matches;
use super::pattern::Pattern;
use super::state::{self, Found, Sighting};
use super::wording::{comparison, quote};
use super::{Finder, Miss, near};
use crate::tree::{Content, Node};

/// A condition with its patterns compiled.
pub(crate) struct Expectation {
    pub finder: Option<Finder>,
    /// Without its locator, which is `finder`.
    condition: Condition,
    text: Option<Pattern>,
    value: Option<Pattern>,
    screen: Option<Pattern>,
}

/// A yes-or-no state: what was asked of it, its name, and how a node shows it.
type Flag = (Option<bool>, &'static str, fn(&Node) -> Option<bool>);

impl Expectation {
    pub fn new(mut condition: Condition) -> Result<Self, String> {
        let finder = condition.locator.take().map(Finder::new).transpose()?;
        let steps = &mut Steps::default();
        let mut compile = |text: &Option<String>| {
            text.as_deref().map(|text| Pattern::new(text, condition.match_, steps)).transpose()
        };
        let (value, screen) = (compile(&condition.value)?, compile(&condition.screen)?);
        let text = condition
            .text
            .as_deref()
            .map(|it| Pattern::for_reading(it, condition.match_, steps))
            .transpose()?;
        let mut this = Self { finder, condition, text, value, screen };

        let Condition { present, visible, count, .. } = this.condition;
        let asks_nothing = (present, visible, count) == (None, None, None) && !this.needs_a_node();
        if asks_nothing && this.finder.is_some() {
            this.condition.visible = Some(true);
        }
        Ok(this)
    }

    /// What met the condition, if all of it holds.
    pub fn check(&self, sighting: &Sighting) -> Result<Found, Miss> {
        let Condition { observed, object, .. } = &self.condition;
        let objects = |it| state::check_objects(it, &sighting.scene);
        Ok(Found {
            nodes: self.check_nodes(sighting.ui)?,
            observed: observed
                .as_ref()
                .map(|it| state::check_observed(it, sighting))
                .transpose()?,
            objects: object.as_ref().map_or(Ok(Vec::new()), objects)?,
        })
    }

    /// Whether it can come to hold while the UI tree stays as it is.
    pub fn is_about_state(&self) -> bool {
        self.condition.observed.is_some() || self.condition.object.is_some()
    }

    /// The values and objects that a misspelt condition may have meant. Only the returned call is
    /// slow, and it needs no session.
    pub fn near_state(&self, sighting: &Sighting) -> impl FnOnce() -> Vec<String> + Send + use<> {
        near::state(&self.condition, sighting)
    }

    fn check_nodes(&self, content: &Arc<Content>) -> Result<Vec<usize>, Miss> {
        if rejects(self.screen.as_ref(), &content.screen)? {
            return Err(Miss::NotYet(format!("the screen was {}", quote(&content.screen))));
        }
        let Some(finder) = &self.finder else { return Ok(Vec::new()) };
        let matches = finder.find(content)?;
        self.check_numbers(&matches)?;
        if self.needs_a_node() {
            let node = content.node_at(matches.only()?);
            if let Some(shortfall) = self.shortfall(node)? {
                return Err(Miss::NotYet(format!("matched {}, but {shortfall}", quote(&node.id))));
            }
        }
        Ok(matches.indices)
    }

    fn needs_a_node(&self) -> bool {
        self.condition.visible == Some(true)
            || self.flags().iter().any(|(wanted, ..)| wanted.is_some())
            || self.text.is_some()
            || self.value.is_some()
    }

    fn flags(&self) -> [Flag; 4] {
        [
            (self.condition.enabled, "enabled", |node| Some(node.enabled)),
            (self.condition.checked, "checked", |node| node.state.checked),
            (self.condition.focused, "focused", |node| node.state.focused),
            (self.condition.selected, "selected", |node| node.state.selected),
        ]
    }

    fn check_numbers(&self, matches: &Matches) -> Result<(), Miss> {
        let Condition { present, visible, count, .. } = self.condition;
        let (total, shown) = (matches.indices.len(), matches.visible_count());
        if present.is_none_or(|wanted| wanted == (total > 0))
            && visible.is_none_or(|wanted| wanted == (shown > 0))
            && count.is_none_or(|wanted| wanted as usize == shown)
        {
            return Ok(());
        }
        let kind = if shown > 0 { "visible" } else { "hidden" };
        Err(Miss::NotYet(match total {
            0 => "no node matched".to_owned(),
            1 => format!("1 {kind} node matched"),
            _ => format!("{total} {kind} nodes matched"),
        }))
    }

    fn shortfall(&self, node: &Node) -> Result<Option<String>, Miss> {
        let of_flags =
            self.flags().into_iter().find_map(|(wanted, name, read)| match (wanted?, read(node)) {
                (_, None) => Some(format!("it does not say whether it is {name}")),
                (true, Some(false)) => Some(format!("it was not {name}")),
                (false, Some(true)) => Some(format!("it was {name}")),
                _ => None,
            });
        if of_flags.is_some() {
            return Ok(of_flags);
        }
        if rejects(self.text.as_ref(), node.shown_text())? {
            return Ok(Some(format!("its text was {}", quote(node.shown_text()))));
        }
        Ok(match &node.value {
            None if self.value.is_some() => Some("it publishes no value".to_owned()),
            Some(value) if rejects(self.value.as_ref(), value)? => {
                Some(format!("its value was {}", quote(value)))
            }
            _ => None,
        })
    }
}

fn rejects(pattern: Option<&Pattern>, text: &str) -> Result<bool, Miss> {
    Ok(!pattern.map_or(Ok(true), |pattern| pattern.test(text)).map_err(Miss::TooCostly)?)
}

/// Reads like `checkbox "Music" to be visible and not be checked`.
impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Condition { present, visible, count, text, value, screen, match_: mode, .. } =
            &self.condition;
        let states = [(*present, "present"), (*visible, "visible")]
            .into_iter()
            .chain(self.flags().map(|(wanted, name, _)| (wanted, name)))
            .filter_map(|(wanted, name)| {
                Some(format!("{}be {name}", if wanted? { "" } else { "not " }))
            });
        let asked: Vec<String> = states
            .chain(count.map(|count| format!("match {count} visible nodes")))
            .chain(text.iter().map(|text| format!("have text {}", comparison(text, *mode))))
            .chain(value.iter().map(|value| format!("have value {}", comparison(value, *mode))))
            .collect();

        let of_node = self.finder.iter().map(|it| format!("{it} to {}", asked.join(" and ")));
        let of_screen = screen.iter().map(|it| format!("a screen {}", comparison(it, *mode)));
        let parts: Vec<String> = of_node.chain(of_screen).collect();
        let of_ui = (!parts.is_empty()).then(|| parts.join(" on "));
        let of_value = self.condition.observed.as_ref().map(state::wanted_of_observed);
        let of_objects = self.condition.object.as_ref().map(state::wanted_of_objects);
        let parts: Vec<String> = [of_ui, of_value, of_objects].into_iter().flatten().collect();
        if parts.is_empty() { f.write_str("a frame") } else { f.write_str(&parts.join(", and ")) }
    }
}
