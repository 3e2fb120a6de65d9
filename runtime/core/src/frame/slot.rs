//! What the builder remembers of one node: what the adapter said, and what was published for it.

use std::sync::Arc;

use gua_protocol::{Bounds, NodeState};

use super::sketch::Sketch;
use super::texts::Texts;
use super::{FrameError, NodeView};
use crate::policy::Policy;
use crate::prefetch;
use crate::secrets::Secrets;
use crate::tree::{Entry, Node, Room};

pub(super) struct Slot {
    pub entry: Arc<Entry>,
    /// The node as described, when secrets make the published one differ.
    original: Option<Box<Node>>,
    pub sketch: Sketch,
    pub is_masked: bool,
    /// Whether the game has it focused, and whether a Player sees that: kept here so that building
    /// a frame need not visit every entry.
    pub focus: [bool; 2],
}

impl Slot {
    pub fn new<Text: AsRef<[u8]> + ?Sized>(
        view: &NodeView<Text>,
        before: Option<&Slot>,
        secrets: &Secrets,
        texts: &mut Texts,
        room: Room,
    ) -> Result<Self, FrameError> {
        let described = view.to_node(before.map(Slot::described))?;
        let is_masked = view.sensitive || secrets.masks(&described.id);
        let earlier = before.map(Slot::described_and_published);
        let censored = (is_masked || described.needs_scrubbing(earlier, secrets))
            .then(|| censor(&described, before, is_masked, secrets))
            .filter(|censored| *censored != described);
        let (published, original) = match censored {
            Some(censored) => (censored, Some(Box::new(described))),
            None => (described, None),
        };
        let known_policy = before.and_then(|slot| slot.entry.policy.as_ref());
        let policy = match (view.policy, known_policy) {
            (Some(given), Some(known)) if *given == known.source => Some(Arc::clone(known)),
            (given, _) => {
                given.map(Policy::for_node).transpose().map_err(|it| view.fault(it))?.map(Arc::new)
            }
        };
        let entry = match before.map(|slot| &slot.entry) {
            Some(old)
                if (old.is_secret, &old.node, &old.policy)
                    == (view.sensitive, &published, &policy) =>
            {
                old.clone()
            }
            _ => room.fill(Entry::new(published, view.sensitive, policy)),
        };
        let focus = [Some(&entry), entry.for_players()]
            .map(|entry| entry.is_some_and(|entry| entry.node.state.focused == Some(true)));
        let sketch = Sketch::of(view, before.map(|slot| &slot.sketch), texts);
        Ok(Self { entry, original, sketch, is_masked, focus })
    }

    /// Asks for what [`Self::holds`] will read.
    #[inline]
    pub fn prefetch(&self, texts: &Texts) {
        self.sketch.prefetch(texts);
        if self.sketch.lacks_details() {
            prefetch::<Entry>(&self.entry);
        }
    }

    /// Whether the view says the same of the node, wherever it is now.
    #[inline(always)]
    pub fn holds<Text: AsRef<[u8]> + ?Sized>(&self, view: &NodeView<Text>, texts: &Texts) -> bool {
        self.sketch.is_of(view, texts) && (!self.sketch.lacks_details() || self.holds_details(view))
    }

    #[inline]
    pub fn is_at(&self, bounds: Bounds) -> bool {
        self.sketch.bounds == bounds
    }

    /// Takes the bounds of a view that it [holds](Self::holds). The rest is already checked.
    pub fn follow<Text: AsRef<[u8]> + ?Sized>(
        &mut self,
        view: &NodeView<Text>,
        room: Room,
    ) -> Result<(), FrameError> {
        let bounds = view.rounded_bounds()?;
        self.sketch.bounds = view.bounds;
        if bounds != self.entry.node.bounds {
            self.entry = room.fill_with_moved(&self.entry, bounds);
            if let Some(original) = &mut self.original {
                original.bounds = bounds;
            }
        }
        Ok(())
    }

    fn holds_details<Text: ?Sized>(&self, view: &NodeView<Text>) -> bool {
        view.state == self.described().state
            && view.policy == self.entry.policy.as_ref().map(|policy| &policy.source)
    }

    /// The node's id with each text that is withheld, so that copies can be found.
    pub fn withheld_texts(&self) -> impl Iterator<Item = (Arc<str>, Arc<str>)> {
        self.original.iter().filter(|_| self.is_masked).flat_map(|node| {
            node.text.iter().chain(&node.value).map(|text| (node.id.clone(), text.clone()))
        })
    }

    #[inline]
    fn described_and_published(&self) -> (&Node, &Node) {
        (self.described(), &self.entry.node)
    }

    #[inline]
    fn described(&self) -> &Node {
        self.original.as_deref().unwrap_or(&self.entry.node)
    }
}

fn censor(node: &Node, before: Option<&Slot>, is_masked: bool, secrets: &Secrets) -> Node {
    let scrubbed = node.scrubbed(before.map(Slot::described_and_published), secrets);
    if !is_masked {
        return scrubbed;
    }
    let label = if [&node.text, &node.value].iter().any(|it| it.as_ref() == Some(&node.label)) {
        let unchanged = before.filter(|it| it.is_masked && it.described().label == node.label);
        unchanged.map(|slot| Arc::clone(&slot.entry.node.label)).unwrap_or_default()
    } else {
        Arc::clone(&scrubbed.label)
    };
    let state = NodeState {
        caret_position: None,
        selection_start: None,
        selection_end: None,
        range_value: None,
        selected_index: None,
        ..node.state
    };
    Node { label, text: None, value: None, state, ..scrubbed }
}
