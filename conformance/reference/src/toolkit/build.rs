//! Builds widgets from a scene. Rows, tabs and menu items become widgets like any other.

use gua_host::protocol::{Role, Scene, SceneFeature, SceneItem, SceneRect, SceneWidget};
use kurbo::{Rect, Vec2};
use serde_json::json;

use super::{HEIGHT, Handle, LINE, Ui, Widget};

const TAB_WIDTH: f64 = 90.0;
const MENU_WIDTH: f64 = 120.0;
const MAX_MENU_HEIGHT: f64 = HEIGHT as f64 / 2.0;

impl Ui {
    /// The widgets of `scene`, with nothing focused, hovered or pressed.
    pub fn new(scene: &Scene) -> Self {
        let translations = scene.translations.iter();
        let mut ui = Self {
            zoom: scene.zoom.unwrap_or(1.0),
            translations: translations.map(|t| (t.key.clone(), t.text.clone())).collect(),
            ..Self::default()
        };
        for plan in &scene.widgets {
            ui.add_with_contents(plan.clone(), None);
        }
        let mut stacking: Vec<_> = ui.all().collect();
        stacking
            .sort_by_key(|&widget| ui.lineage(widget).filter(|&step| ui[step].floats()).count());
        ui.stacking = stacking;
        ui
    }

    fn add_with_contents(&mut self, mut plan: SceneWidget, parent: Option<Handle>) {
        let (children, items) = (std::mem::take(&mut plan.children), plan.items.clone());
        let widget = self.add(plan, parent, None);
        let size = self[widget].rect.size();
        match self[widget].role() {
            Role::List => {
                self.add_rows(&items, widget, widget);
                self.lay_out_rows(widget, 0.0);
            }
            Role::Menu => self.add_menu_items(&items, widget, widget),
            Role::Tablist => {
                for (index, item) in items.iter().enumerate() {
                    let rect = rect(index as f64 * TAB_WIDTH, 0.0, TAB_WIDTH, size.height);
                    self.add(item_plan(item, Role::Tab, rect), Some(widget), Some(widget));
                }
            }
            role if role == Role::Combobox || self[widget].is(SceneFeature::Dropdown) => {
                self.add_menu(&items, widget, widget, Vec2::new(0.0, size.height));
            }
            _ => {}
        }
        for child in children {
            self.add_with_contents(child, Some(widget));
        }
    }

    fn add_rows(&mut self, items: &[SceneItem], parent: Handle, list: Handle) {
        let width = self[list].rect.width();
        let end = rect(width - LINE, 0.0, LINE, LINE);
        for item in items {
            let plan = item_plan(item, Role::Listitem, rect(0.0, 0.0, width, LINE));
            let row = self.add(SceneWidget { checked: None, ..plan }, Some(parent), Some(list));
            if item.checked.is_some() {
                self.add(
                    item_plan(item, Role::Checkbox, SceneRect { x: end.x - LINE, ..end }),
                    Some(row),
                    None,
                );
            }
            if !item.items.is_empty() {
                let arrow = SceneWidget { label: Some("Fold".into()), ..bare(Role::Button, end) };
                self.add(arrow, Some(row), None);
                self.add_rows(&item.items, row, list);
            }
            if item.collapsed == Some(true) {
                self.fold(row);
            }
        }
    }

    fn add_menu(&mut self, items: &[SceneItem], opener: Handle, owner: Handle, at: Vec2) {
        let height = (items.len() as f64 * LINE).min(MAX_MENU_HEIGHT);
        let plan = SceneWidget {
            hidden: Some(true),
            ..bare(Role::Menu, rect(at.x, at.y, MENU_WIDTH, height))
        };
        let menu = self.add(plan, Some(opener), None);
        self.add_menu_items(items, menu, owner);
    }

    fn add_menu_items(&mut self, items: &[SceneItem], menu: Handle, owner: Handle) {
        let width = self[menu].rect.width();
        for (index, item) in items.iter().enumerate() {
            let plan = item_plan(item, Role::Menuitem, rect(0.0, index as f64 * LINE, width, LINE));
            let entry = self.add(plan, Some(menu), Some(owner));
            if !item.items.is_empty() {
                self.add_menu(&item.items, entry, owner, Vec2::new(width, 0.0));
            }
        }
    }

    fn add(&mut self, plan: SceneWidget, parent: Option<Handle>, owner: Option<Handle>) -> Handle {
        let index = self.widgets.iter().filter(|sibling| sibling.parent == parent).count();
        let prefix = parent.map_or("", |parent| &self[parent].path);
        let text = plan.value.clone().unwrap_or_default();
        let toggles = matches!(plan.role, Role::Checkbox | Role::Radio);
        let always_chosen =
            matches!(plan.role, Role::Combobox | Role::Tablist) && !plan.items.is_empty();
        self.widgets.push(Widget {
            path: format!("{prefix}/{}[{index}]", plan.role),
            parent,
            owner,
            rect: Rect::from_origin_size((plan.rect.x, plan.rect.y), (plan.rect.w, plan.rect.h)),
            label: plan.label.clone().unwrap_or_default(),
            caret: text.chars().count(),
            text,
            number: plan.range.map_or(0.0, |range| range.value),
            checked: plan.checked.or(toggles.then_some(false)),
            chosen: plan.selected.map(|index| index as usize).or(always_chosen.then_some(0)),
            scroll: Vec2::ZERO,
            alpha: plan.alpha.unwrap_or(1.0),
            hidden: plan.hidden == Some(true),
            disabled: plan.disabled == Some(true),
            removed: false,
            plan,
        });
        Handle(self.widgets.len() - 1)
    }
}

fn rect(x: f64, y: f64, w: f64, h: f64) -> SceneRect {
    SceneRect { x, y, w, h }
}

/// A part that the toolkit makes itself, and which so has no id.
fn bare(role: Role, rect: SceneRect) -> SceneWidget {
    let plan = json!({ "id": "", "role": role, "rect": rect, "anonymous": true });
    serde_json::from_value(plan).expect("these are all of a widget's required members")
}

fn item_plan(item: &SceneItem, role: Role, rect: SceneRect) -> SceneWidget {
    SceneWidget {
        label: Some(item.label.clone()),
        disabled: item.disabled,
        checked: item.checked,
        ..bare(role, rect)
    }
}
