//! What each of Godot's controls is in Gua's terms: its role, words, state and parts.

mod buttons;
pub mod custom;
mod lists;
mod menus;
mod ranges;
pub mod scrolling;
mod tabs;
mod text;
mod tree_view;
mod windows;

use std::rc::Rc;

use godot::classes::node::AutoTranslateMode;
use godot::classes::{
    BaseButton, Control, FoldableContainer, ItemList, Label, LineEdit, MenuBar, NinePatchRect,
    OptionButton, PopupMenu, Range, RichTextLabel, ScrollContainer, TabBar, TabContainer, TextEdit,
    TextureRect, Tree, TreeItem, VideoStreamPlayer, Window,
};
use godot::prelude::*;
use gua_host::protocol::{AgentPolicy, NodeState, Role};

use crate::policy;
use buttons::AnyButton;
pub use buttons::option_text;
use ranges::AnyRange;
pub use ranges::number_text;

/// A control or window, already cast to the class that decides how it is read and operated.
#[derive(Clone)]
pub enum Widget {
    Button(AnyButton),
    Options(Gd<OptionButton>),
    Label(Gd<Label>),
    RichText(Gd<RichTextLabel>),
    LineEdit(Gd<LineEdit>),
    TextEdit(Gd<TextEdit>),
    Range(AnyRange),
    List(Gd<ItemList>),
    Tree(Gd<Tree>),
    TabBar(Gd<TabBar>),
    Tabs(Gd<TabContainer>),
    MenuBar(Gd<MenuBar>),
    Foldable(Gd<FoldableContainer>),
    Scroll(Gd<ScrollContainer>),
    Image,
    Panel,
    Menu(Gd<PopupMenu>),
    Window(Gd<Window>),
}

/// What is published of a node, apart from where it is.
#[derive(Clone)]
pub struct Description {
    pub role: Role,
    /// The words on it that name it. Never what a player typed or chose.
    pub caption: String,
    pub text: Option<String>,
    pub value: Option<String>,
    pub enabled: bool,
    pub secret: bool,
    pub state: NodeState,
}

/// Something that a player sees as a control, but that is no node of the engine's: a row, a tab, a
/// menu's item.
#[derive(Clone)]
pub struct Part {
    /// What its id adds to the widget's.
    pub suffix: String,
    /// The part that holds it, if the widget does not hold it directly.
    pub parent: Option<usize>,
    pub kind: PartKind,
    pub description: Description,
    /// In the widget's own coordinates.
    pub rect: Rect2,
    pub shown: bool,
    /// The mirror fills it in.
    pub policy: Option<Rc<AgentPolicy>>,
}

#[derive(Clone)]
pub enum PartKind {
    /// The row, tab or menu item with this index.
    Item(i32),
    TreeRow(Gd<TreeItem>),
    /// The fold arrow, check box or button of a row.
    TreeCell(Gd<TreeItem>),
    Title,
    /// The scrolling of a widget whose own role has none.
    Scroller,
    CloseButton,
    Custom(usize),
}

pub struct Content {
    pub description: Description,
    pub parts: Vec<Part>,
}

impl Widget {
    pub fn of_control(control: &Gd<Control>) -> Self {
        match_class! { control.clone(),
            options @ OptionButton => Self::Options(options),
            button @ BaseButton => Self::Button(AnyButton::new(button)),
            label @ Label => Self::Label(label),
            label @ RichTextLabel => Self::RichText(label),
            edit @ LineEdit => Self::LineEdit(edit),
            edit @ TextEdit => Self::TextEdit(edit),
            range @ Range => Self::Range(AnyRange::new(range)),
            list @ ItemList => Self::List(list),
            tree @ Tree => Self::Tree(tree),
            bar @ TabBar => Self::TabBar(bar),
            tabs @ TabContainer => Self::Tabs(tabs),
            bar @ MenuBar => Self::MenuBar(bar),
            foldable @ FoldableContainer => Self::Foldable(foldable),
            scroll @ ScrollContainer => Self::Scroll(scroll),
            _ @ TextureRect => Self::Image,
            _ @ NinePatchRect => Self::Image,
            _ @ VideoStreamPlayer => Self::Image,
            _ => Self::Panel,
        }
    }

    pub fn of_window(window: &Gd<Window>) -> Self {
        window.clone().try_cast().map_or_else(Self::Window, Self::Menu)
    }

    /// Whether its internal children are mere machinery, such as scroll bars. A dialog's buttons
    /// are not.
    pub fn hides_internals(&self) -> bool {
        !matches!(self, Self::Panel | Self::Foldable(_) | Self::Window(_))
    }

    /// Whether `content` may be out of date although the engine has not drawn the control again.
    /// Most setters make it draw; these are the ones that do not.
    pub fn may_have_changed(&self, content: &Content) -> bool {
        let state = &content.description.state;
        match self {
            Self::Button(button) => button.toggles() != state.checked.is_some(),
            Self::Range(range) => range.may_have_changed(state),
            Self::List(list) => lists::may_have_changed(list, &content.parts),
            Self::Tree(tree) => tree_view::may_have_changed(tree, &content.parts),
            Self::TabBar(_) | Self::Tabs(_) | Self::MenuBar(_) | Self::Scroll(_) => true,
            Self::Menu(_) | Self::Window(_) => true,
            _ => false,
        }
    }

    /// Parts get no rectangles unless the widget is `shown`, since the engine lays them out when it
    /// draws.
    pub fn read(&self, shown: bool) -> Content {
        match self {
            Self::Button(button) => button.read(shown).into(),
            Self::Options(options) => buttons::options(options).into(),
            Self::Label(label) => text::label(label).into(),
            Self::RichText(label) => text::rich_label(label),
            Self::LineEdit(edit) => text::line_edit(edit).into(),
            Self::TextEdit(edit) => text::text_edit(edit).into(),
            Self::Range(range) => range.read().into(),
            Self::List(list) => lists::read(list),
            Self::Tree(tree) => tree_view::read(tree, shown),
            Self::TabBar(bar) => tabs::read(bar, Vector2::ZERO),
            Self::Tabs(tabs) => tabs::read_container(tabs),
            Self::MenuBar(bar) => menus::read_bar(bar),
            Self::Foldable(foldable) => windows::read_foldable(foldable),
            Self::Scroll(scroll) => {
                Description::new(Role::Scrollarea).with(scrolling::state(scroll)).into()
            }
            Self::Image => Description::new(Role::Image).into(),
            Self::Panel => Description::new(Role::Panel).into(),
            Self::Menu(menu) => menus::read(menu, shown),
            Self::Window(window) => windows::read(window, shown),
        }
    }
}

impl Description {
    pub fn new(role: Role) -> Self {
        let state = NodeState::default();
        Self {
            role,
            caption: String::new(),
            text: None,
            value: None,
            enabled: true,
            secret: false,
            state,
        }
    }

    /// A node that is named by the text that it displays.
    fn showing(role: Role, text: GString) -> Self {
        let caption = owned(&text);
        let text = (role == Role::Text || !caption.is_empty()).then(|| caption.clone());
        Self { caption, text, ..Self::new(role) }
    }

    fn with(self, state: NodeState) -> Self {
        Self { state, ..self }
    }

    fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    fn selected(mut self, selected: bool) -> Self {
        self.state.selected = Some(selected);
        self
    }

    /// Names an item that shows only an icon.
    fn or_caption(mut self, caption: impl FnOnce() -> GString) -> Self {
        if self.caption.is_empty() {
            self.caption = caption().to_string();
        }
        self
    }
}

impl Part {
    fn item(prefix: &str, index: i32, description: Description, rect: Rect2) -> Self {
        let suffix = format!("${prefix}:{index}");
        let kind = PartKind::Item(index);
        Self { suffix, parent: None, kind, description, rect, shown: true, policy: None }
    }

    /// Whether a Player who sees the widget sees this too.
    pub fn is_seen(&self) -> bool {
        self.shown && !self.policy.as_deref().is_some_and(policy::is_private)
    }

    /// Whether that Player may also read it.
    pub fn shows_words(&self) -> bool {
        self.shown && self.policy.as_deref().is_none_or(policy::leaves_words)
    }
}

impl Content {
    /// A list or tablist, whose value is its first selected part.
    fn choosing(mut description: Description, parts: Vec<Part>) -> Self {
        let choices = parts
            .iter()
            .map(|part| &part.description)
            .filter(|choice| choice.state.selected.is_some());
        let chosen = choices.enumerate().find(|(_, choice)| choice.state.selected == Some(true));
        description.state.selected_index = Some(chosen.map_or(-1, |(index, _)| index as i64));
        description.value =
            Some(chosen.map(|(_, choice)| choice.caption.clone()).unwrap_or_default());
        Self { description, parts }
    }
}

impl From<Description> for Content {
    fn from(description: Description) -> Self {
        Self { description, parts: Vec::new() }
    }
}

/// Several times quicker than `to_string`, which formats one character after another.
pub fn owned(text: &GString) -> String {
    text.chars().iter().collect()
}

/// A control's text as it is displayed.
fn displayed(owner: &Node, text: GString) -> GString {
    if text.is_empty() { text } else { owner.atr(&text) }
}

/// An item's text as it is displayed. An item may overrule its control's choice to translate.
fn translated(owner: &Node, mode: AutoTranslateMode, text: &GString) -> GString {
    match mode {
        AutoTranslateMode::ALWAYS => owner.tr(&StringName::from(text)),
        AutoTranslateMode::DISABLED => text.clone(),
        _ => owner.atr(text),
    }
}

/// The first child of a class, be it internal or not.
pub fn child_of_class<T: Inherits<Node>>(parent: &Node) -> Option<Gd<T>> {
    parent
        .get_children_ex()
        .include_internal(true)
        .done()
        .iter_shared()
        .find_map(|child| child.try_cast().ok())
}
