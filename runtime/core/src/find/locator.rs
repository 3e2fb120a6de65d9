//! Our locators: which nodes one matches, and whether that is exactly one.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use gua_protocol::{Locator, Role, TextMatch};

use super::linear::Steps;
use super::pattern::Pattern;
use super::verdicts::Verdicts;
use super::wording::{comparison, quote};
use crate::tree::{Content, Node};

/// A locator with its patterns compiled.
pub(crate) struct Finder {
    /// Without its scope, which is `within`.
    pub(super) locator: Locator,
    name: Option<Pattern>,
    text: Option<Pattern>,
    pub(super) within: Option<Box<Finder>>,
    /// Kept only for regular expressions: other comparisons are as quick as remembering them.
    last_look: Mutex<Option<Verdicts>>,
}

/// The visible matches in tree order; or, if there are none, the hidden ones.
pub(crate) struct Matches {
    pub indices: Vec<usize>,
    pub are_visible: bool,
    /// How many there were before `nth` picked one.
    candidates: usize,
}

/// Why a frame does not give a command what it needs.
pub(crate) enum Miss {
    /// A later frame may. The text says what this one showed.
    NotYet(String),
    /// These visible nodes all match where one was needed.
    Ambiguous(Vec<usize>),
    /// Several values or objects match where one was needed. The text lists them.
    Several(String),
    /// A regular expression ran out of steps. The text says so.
    TooCostly(String),
}

impl Matches {
    pub fn visible_count(&self) -> usize {
        if self.are_visible { self.indices.len() } else { 0 }
    }

    /// The one match, which may be hidden.
    pub fn only(&self) -> Result<usize, Miss> {
        match self.indices[..] {
            [index] => Ok(index),
            [] if self.candidates > 0 => {
                Err(Miss::NotYet(format!("nth was past the end of {} matches", self.candidates)))
            }
            [] => Err(Miss::NotYet("no node matched".to_owned())),
            _ if self.are_visible => Err(Miss::Ambiguous(self.indices.clone())),
            _ => Err(Miss::NotYet(format!("{} nodes matched, all hidden", self.indices.len()))),
        }
    }
}

impl Finder {
    pub fn new(locator: Locator) -> Result<Self, String> {
        Self::compile(locator, &mut Steps::default())
    }

    fn compile(mut locator: Locator, steps: &mut Steps) -> Result<Self, String> {
        let within = locator.within.take().map(|scope| Self::compile(*scope, steps)).transpose()?;
        let mut compile = |text: &Option<String>| {
            text.as_deref()
                .map(|text| Pattern::for_reading(text, locator.match_, steps))
                .transpose()
        };
        let (name, text) = (compile(&locator.name)?, compile(&locator.text)?);
        Ok(Self { locator, name, text, within: within.map(Box::new), last_look: Mutex::default() })
    }

    pub fn find(&self, content: &Arc<Content>) -> Result<Matches, Miss> {
        self.look(content, &mut Steps::default()).map_err(Miss::TooCostly)
    }

    fn look(&self, content: &Arc<Content>, steps: &mut Steps) -> Result<Matches, String> {
        let roots = self.within.as_ref().map(|within| within.look(content, steps)).transpose()?;
        let scope = roots.map(|roots| Scope::of(&roots, content));
        if self.locator.match_ != Some(TextMatch::Regex) {
            return self
                .find_by(content, scope, |index| self.accepts(content.node_at(index), steps));
        }
        let last_look = || self.last_look.lock().expect("nothing can panic under this lock");
        let (earlier, mut verdicts) = (last_look().take(), Verdicts::none_on(content));
        let accepts =
            |index| verdicts.judge(index, earlier.as_ref(), |node| self.accepts(node, steps));
        let matches = self.find_by(content, scope, accepts);
        *last_look() = Some(verdicts);
        matches
    }

    fn find_by(
        &self,
        content: &Content,
        scope: Option<Scope>,
        mut accepts: impl FnMut(usize) -> Result<bool, String>,
    ) -> Result<Matches, String> {
        let candidates = match &self.locator.id {
            Some(id) => Vec::from_iter(content.index_of(id)),
            None => {
                let is_wanted = |role| self.locator.role.is_none_or(|wanted| wanted == role);
                let label = self.name.as_ref().and_then(Pattern::only_text);
                content.entries.candidates(is_wanted, label).collect()
            }
        };
        let (mut visible, mut hidden) = (Vec::new(), Vec::new());
        for index in candidates {
            if scope.as_ref().is_none_or(|it| it.holds(content.shape.rank(index)))
                && accepts(index)?
            {
                if content.node_at(index).visible { &mut visible } else { &mut hidden }.push(index);
            }
        }

        let candidates = visible.len();
        let (indices, are_visible) = match self.locator.nth {
            Some(nth) => (Vec::from_iter(pick(&visible, nth)), true),
            None if visible.is_empty() => (hidden, false),
            None => (visible, true),
        };
        Ok(Matches { indices, are_visible, candidates })
    }

    #[inline]
    fn accepts(&self, node: &Node, steps: &mut Steps) -> Result<bool, String> {
        let mut meets = |pattern: &Option<Pattern>, text| {
            pattern.as_ref().map_or(Ok(true), |pattern| pattern.test_within(text, steps))
        };
        Ok(self.locator.role.is_none_or(|role| role == node.role)
            && meets(&self.name, &node.label)?
            && meets(&self.text, node.shown_text())?)
    }
}

/// Reads like `button "OK" within dialog "Quit?"`.
impl fmt::Display for Finder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Locator { id, role, name, text, match_: mode, nth, .. } = &self.locator;
        f.write_str(role.map_or("node", Role::name))?;
        if let Some(name) = name {
            let named =
                if mode.is_none_or(|it| it == TextMatch::Exact) { "" } else { " with name" };
            write!(f, "{named} {}", comparison(name, *mode))?;
        }
        if let Some(text) = text {
            write!(f, " with text {}", comparison(text, *mode))?;
        }
        if let Some(id) = id {
            write!(f, " with id {}", quote(id))?;
        }
        if let Some(nth) = nth {
            write!(f, " (nth {nth})")?;
        }
        self.within.as_ref().map_or(Ok(()), |scope| write!(f, " within {scope}"))
    }
}

fn pick(indices: &[usize], nth: i64) -> Option<usize> {
    let from_start = if nth < 0 { nth + i64::try_from(indices.len()).ok()? } else { nth };
    indices.get(usize::try_from(from_start).ok()?).copied()
}

/// The descendants of some nodes, as sorted ranges of ranks that do not overlap.
struct Scope(Vec<Range<u32>>);

impl Scope {
    fn of(roots: &Matches, content: &Content) -> Self {
        let mut ranges: Vec<_> =
            roots.indices.iter().map(|&root| content.shape.descendants(root)).collect();
        ranges.sort_by_key(|range| range.start);
        // Two subtrees are either apart or nested, and the outer one comes first.
        ranges.dedup_by(|inner, outer| inner.end <= outer.end);
        Self(ranges)
    }

    fn holds(&self, rank: u32) -> bool {
        let first_possible = self.0.partition_point(|range| range.end <= rank);
        self.0.get(first_possible).is_some_and(|range| range.contains(&rank))
    }
}
