//! A step's `waitCondition`, such as `visible:play` or `text:score:10%20gems`, and the runtime's
//! conditions that it can stand for.

use gua_protocol::{Condition, Locator, Role, TextMatch, UiNode};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::journal::REDACTED;

/// Slashes stay, as ids are full of them and any decoder leaves them alone.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');

type Flag = fn(&mut Condition) -> &mut Option<bool>;
type Text = fn(&mut Condition) -> &mut Option<String>;

/// The kinds that ask for a state to be on, and off.
const FLAGS: [(&str, &str, Flag); 4] = [
    ("visible", "hidden", |it| &mut it.visible),
    ("enabled", "disabled", |it| &mut it.enabled),
    ("focused", "unfocused", |it| &mut it.focused),
    ("checked", "unchecked", |it| &mut it.checked),
];
const TEXTS: [(&str, Text); 2] = [("text", |it| &mut it.text), ("value", |it| &mut it.value)];

pub(super) fn parse(text: &str) -> Option<Condition> {
    let decode = |part| percent_decode_str(part).decode_utf8().ok().map(String::from);
    let mut parts = text.splitn(3, ':');
    let (kind, id) = (parts.next()?, decode(parts.next().filter(|id| !id.is_empty())?)?);
    let locator = Some(Locator { id: Some(id), ..Locator::default() });
    let mut condition = Condition { locator, ..Condition::default() };
    if let Some(expected) = parts.next() {
        let (_, member) = TEXTS.iter().find(|(name, _)| *name == kind)?;
        *member(&mut condition) = Some(decode(expected)?);
    } else {
        let (on, _, member) = FLAGS.iter().find(|(on, off, _)| [*on, *off].contains(&kind))?;
        *member(&mut condition) = Some(*on == kind);
    }
    Some(condition)
}

/// The wait conditions that stand for a condition which `nodes` met, and whether they say all of
/// it.
pub(super) fn write(mut condition: Condition, nodes: &[UiNode]) -> (Vec<String>, bool) {
    let Some(locator) = condition.locator.take() else {
        return (Vec::new(), condition == Condition::default());
    };
    let node = if let [node] = nodes { Some(node) } else { None };
    let Some(id) = locator.id.as_ref().or(node.map(|node| &node.id)) else {
        return (Vec::new(), false);
    };
    let is_exact = |mode: Option<TextMatch>| mode.is_none_or(|it| it == TextMatch::Exact);
    let has_exact_texts = is_exact(condition.match_.take());
    if condition == Condition::default()
        || node.is_some_and(|node| node.visible) && condition.present.take().is_some()
    {
        condition.visible = Some(true);
    }

    let id = utf8_percent_encode(id, ESCAPED);
    let with_text = |kind, text| format!("{kind}:{id}:{}", utf8_percent_encode(text, ESCAPED));
    // A label is found by what it says, and its id alone would let it say anything.
    let said = node.and_then(|node| node.text.as_ref().or(node.label.as_ref()));
    let is_found_by_text = locator.text.is_some()
        || locator.name.is_some() && node.is_some_and(|it| it.role == Role::Text);
    let said = said.filter(|_| is_found_by_text && is_exact(locator.match_));
    let mut is_whole = said.is_some() || !is_found_by_text;
    let said = said.filter(|_| condition.text.is_none()).cloned();

    let mut written = Vec::new();
    for (on, off, member) in FLAGS {
        let kind = member(&mut condition).take().map(|is_on| if is_on { on } else { off });
        written.extend(kind.map(|kind| format!("{kind}:{id}")));
    }
    let asked =
        TEXTS.map(|(kind, member)| (kind, member(&mut condition).take_if(|_| has_exact_texts)));
    for (kind, text) in asked.iter().chain([&(TEXTS[0].0, said)]) {
        match text {
            Some(text) if text.contains(REDACTED) => is_whole = false,
            Some(text) => written.push(with_text(kind, text)),
            None => {}
        }
    }
    (written, is_whole && condition == Condition::default())
}
