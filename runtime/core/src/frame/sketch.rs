//! A compact copy of what an adapter said of a node, for telling quickly that it says the same again.
//!
//! A published node is several hundred bytes and points at each of its texts, so comparing a large
//! tree with those waits mostly for memory. A sketch is a third of that, and its texts lie in order.

use gua_protocol::{Bounds, NodeState, Role};

use super::NodeView;
use super::texts::{Place, Texts};
use crate::{count, prefetch, prefetch_bytes, same_bytes};

/// The length of no text, and of one that is too long to count and so never compares as equal.
const ABSENT: u32 = u32::MAX;
/// Two cache lines, which hold most ids and labels. The processor follows a longer text by itself.
const FIRST_BYTES: usize = 65;

pub(super) struct Sketch {
    traits: Traits,
    /// As they were given. They change far more often than the rest, and are compared apart.
    pub bounds: Bounds,
    /// The id, and then the other texts.
    pub place: Place,
    id_length: usize,
    lengths: [u32; 4],
    /// The addresses of the adapter's id and label, where most adapters keep them for the next frame.
    lent_from: [usize; 2],
}

#[derive(PartialEq)]
struct Traits {
    role: Role,
    /// A byte for each yes, no or unknown, so that all are compared in one step.
    flags: [u8; 8],
    has_details: bool,
}

impl Sketch {
    /// The sketch that is `outdated` may lose its texts to this one.
    pub fn of<Text: AsRef<[u8]> + ?Sized>(
        view: &NodeView<Text>,
        outdated: Option<&Self>,
        texts: &mut Texts,
    ) -> Self {
        let (id, others) = (view.id.as_ref(), other_texts(view));
        let [parent_id, label, text, value] = others.map(Option::unwrap_or_default);
        Self {
            traits: traits(view),
            bounds: view.bounds,
            place: texts.store(&[id, parent_id, label, text, value], outdated.map(|it| &it.place)),
            id_length: id.len(),
            lengths: others.map(|text| text.map_or(ABSENT, |it| count(it.len()))),
            lent_from: [id, label].map(|text| text.as_ptr().addr()),
        }
    }

    /// Asks for both sides of the next comparison.
    #[inline]
    pub fn prefetch(&self, texts: &Texts) {
        prefetch(texts.at(&self.place));
        for address in self.lent_from {
            prefetch_bytes(std::ptr::without_provenance(address), FIRST_BYTES);
        }
    }

    #[inline]
    pub fn id<'a>(&self, texts: &'a Texts) -> &'a [u8] {
        &texts.at(&self.place)[..self.id_length]
    }

    /// None on a root.
    pub fn parent_id<'a>(&self, texts: &'a Texts) -> Option<&'a [u8]> {
        let [length, ..] = self.lengths;
        texts.at(&self.place)[self.id_length..].get(..length as usize).filter(|id| !id.is_empty())
    }

    /// Whether the node has a policy or numbers in its state, which few do and a sketch leaves out.
    #[inline]
    pub fn lacks_details(&self) -> bool {
        self.traits.has_details
    }

    /// Whether a view with the same id has this sketch, apart from its bounds.
    #[inline(always)]
    pub fn is_of<Text: AsRef<[u8]> + ?Sized>(&self, view: &NodeView<Text>, texts: &Texts) -> bool {
        let mut rest = &texts.at(&self.place)[self.id_length..];
        for (text, &length) in other_texts(view).iter().zip(&self.lengths) {
            match (text, rest.split_at_checked(length as usize)) {
                (None, None) => {}
                (Some(text), Some((known, after))) if same_bytes(text, known) => rest = after,
                _ => return false,
            }
        }
        self.traits == traits(view)
    }
}

#[inline]
fn other_texts<'a, Text: AsRef<[u8]> + ?Sized>(view: &NodeView<'a, Text>) -> [Option<&'a [u8]>; 4] {
    let bytes = |text: Option<&'a Text>| text.map(Text::as_ref);
    [bytes(view.parent_id), Some(view.label.as_ref()), bytes(view.text), bytes(view.value)]
}

/// Every member of the state is named, so that a new one does not compile until it is compared.
#[inline]
fn traits<Text: ?Sized>(view: &NodeView<Text>) -> Traits {
    let state = &view.state;
    let has_numbers = !matches!(
        state,
        NodeState {
            focused: _,
            hovered: _,
            pressed: _,
            checked: _,
            selected: _,
            caret_position: None,
            selection_start: None,
            selection_end: None,
            scroll_x: None,
            scroll_y: None,
            scroll_max_x: None,
            scroll_max_y: None,
            range_value: None,
            range_min: None,
            range_max: None,
            selected_index: None,
        }
    );
    let byte = |flag: Option<bool>| flag.map_or(2, u8::from);
    Traits {
        role: view.role,
        flags: [
            view.visible.into(),
            view.enabled.into(),
            view.sensitive.into(),
            byte(state.focused),
            byte(state.hovered),
            byte(state.pressed),
            byte(state.checked),
            byte(state.selected),
        ],
        has_details: has_numbers || view.policy.is_some(),
    }
}
