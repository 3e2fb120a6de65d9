//! `Tree`: nested rows, and the fold arrows, check boxes and buttons in them.

use godot::classes::tree_item::TreeCellMode;
use godot::classes::{Tree, TreeItem};
use godot::prelude::*;
use gua_host::protocol::{NodeState, Role};

use super::{Content, Description, Part, PartKind, number_text, scrolling, translated};

struct Row {
    item: Gd<TreeItem>,
    /// Its index under each of its ancestors, such as `2.0`.
    path: String,
    parent: Option<usize>,
    depth: usize,
    shown: bool,
    rect: Rect2,
}

pub fn read(tree: &Gd<Tree>, shown: bool) -> Content {
    let mut rows = rows(tree);
    if shown {
        place(tree, &mut rows);
    }
    let mut parts = Vec::new();
    let mut part_of_row = Vec::new();
    for row in &rows {
        let index = parts.len();
        part_of_row.push(index);
        let suffix = format!("$item:{}", row.path);
        parts.push(Part {
            suffix: suffix.clone(),
            parent: row.parent.map(|parent| part_of_row[parent]),
            kind: PartKind::TreeRow(row.item.clone()),
            description: describe(tree, &row.item),
            rect: row.rect,
            shown: row.shown,
            policy: None,
        });
        parts.extend(cells(tree, row).into_iter().map(|(name, description, rect)| Part {
            suffix: format!("{suffix}${name}"),
            parent: Some(index),
            kind: PartKind::TreeCell(row.item.clone()),
            description,
            rect,
            shown: row.shown,
            policy: None,
        }));
    }
    Content::choosing(Description::new(Role::List).with(scrolling::state(tree)), parts)
}

pub fn may_have_changed(tree: &Gd<Tree>, parts: &[Part]) -> bool {
    let columns = tree.get_columns();
    parts.iter().any(|Part { kind, description, .. }| match kind {
        PartKind::TreeRow(item) => {
            let named_by_tooltip = description.text.as_ref().is_some_and(String::is_empty);
            named_by_tooltip
                || !item.is_instance_valid()
                || (0..columns).any(|column| item.is_selectable(column)) != description.enabled
        }
        _ => false,
    })
}

fn rows(tree: &Gd<Tree>) -> Vec<Row> {
    let top = match tree.get_root() {
        Some(root) if tree.is_root_hidden() => root.get_children().iter_shared().collect(),
        root => Vec::from_iter(root),
    };
    let mut waiting: Vec<_> =
        top.into_iter().enumerate().rev().map(|(index, item)| (item, index, None)).collect();
    let mut rows: Vec<Row> = Vec::new();
    while let Some((item, index, parent)) = waiting.pop() {
        let above = parent.map(|parent: usize| &rows[parent]);
        let row = Row {
            path: above.map_or(index.to_string(), |above| format!("{}.{index}", above.path)),
            depth: above.map_or(0, |above| above.depth + 1),
            shown: item.is_visible()
                && above.is_none_or(|above| above.shown && !above.item.is_collapsed()),
            rect: Rect2::default(),
            parent,
            item,
        };
        let children: Vec<_> = row.item.get_children().iter_shared().collect();
        waiting.extend(
            children
                .into_iter()
                .enumerate()
                .rev()
                .map(|(index, child)| (child, index, Some(rows.len()))),
        );
        rows.push(row);
    }
    rows
}

/// The engine finds a row by adding up all those above it. So it is asked only about the rows in
/// view, and those that are scrolled away are taken to be as high as the nearest row that is not.
fn place(tree: &Gd<Tree>, rows: &mut [Row]) {
    let mut rows: Vec<&mut Row> = rows.iter_mut().filter(|row| row.shown).collect();
    let first = rows
        .partition_point(|row| tree.get_item_area_rect(&row.item).end().y <= 0.0)
        .saturating_sub(1);
    let bottom = tree.get_size().y;
    let mut above = Rect2::default();
    for row in &mut rows[first..] {
        let below = Rect2::new(Vector2::new(above.position.x, above.end().y), above.size);
        row.rect =
            if above.position.y > bottom { below } else { tree.get_item_area_rect(&row.item) };
        above = row.rect;
    }
    for index in (0..first).rev() {
        rows[index].rect = rows[index + 1].rect;
        rows[index].rect.position.y -= rows[index].rect.size.y;
    }
}

fn cell_text(tree: &Gd<Tree>, item: &Gd<TreeItem>, column: i32) -> String {
    let text = item.get_text(column);
    let translate =
        |text: &GString| translated(tree, item.get_auto_translate_mode(column), text).to_string();
    match item.get_cell_mode(column) {
        TreeCellMode::RANGE if text.is_empty() => number_text(item.get_range(column)),
        TreeCellMode::RANGE => {
            // The text lists the choices as `name` or `name:number`.
            let chosen = item.get_range(column) as i64;
            let choices = text.to_string();
            let named = (0..).zip(choices.split(',')).find_map(|(index, choice)| {
                let (name, number) = choice.split_once(':').unwrap_or((choice, ""));
                (number.parse().unwrap_or(index) == chosen).then_some(name)
            });
            translate(&named.unwrap_or_default().into())
        }
        _ => translate(&text),
    }
}

fn describe(tree: &Gd<Tree>, item: &Gd<TreeItem>) -> Description {
    let columns = 0..tree.get_columns();
    let mut texts: Vec<_> = columns.clone().map(|column| cell_text(tree, item, column)).collect();
    texts.retain(|text| !text.is_empty());
    let caption = texts.first().cloned().unwrap_or_default();
    Description { caption, text: Some(texts.join("\t")), ..Description::new(Role::Listitem) }
        .or_caption(|| tree.atr(&item.get_tooltip_text(0)))
        .enabled(columns.clone().any(|column| item.is_selectable(column)))
        .selected(columns.clone().any(|column| item.is_selected(column)))
}

/// What can be clicked in a row, each with the end of its id.
fn cells(tree: &Gd<Tree>, row: &Row) -> Vec<(String, Description, Rect2)> {
    let item = &row.item;
    let in_view =
        row.rect.has_area() && row.rect.end().y > 0.0 && row.rect.position.y < tree.get_size().y;
    let area = |column, button| match in_view {
        true => tree.get_item_area_rect_ex(item).column(column).button_index(button).done(),
        false => row.rect,
    };
    // The stretch of the first cell between two depths of indentation.
    let indented = |from: usize, width: Option<f32>| {
        let (cell, step) = (area(0, -1), tree.get_theme_constant("item_margin") as f32);
        let start = step * from as f32;
        let width = width.map_or(cell.size.x - start, |steps| steps * step).max(0.0);
        let x = if tree.is_layout_rtl() {
            cell.end().x - start - width
        } else {
            cell.position.x + start
        };
        Rect2::from_components(x, cell.position.y, width, cell.size.y)
    };
    let mut cells = Vec::new();
    if item.get_first_child().is_some() && !item.is_folding_disabled() && !tree.is_folding_hidden()
    {
        let caption = if item.is_collapsed() { "Expand" } else { "Collapse" };
        let arrow =
            Description::showing(Role::Button, GString::new()).or_caption(|| caption.into());
        cells.push(("fold:0".into(), arrow, indented(row.depth, Some(1.0))));
    }
    for column in 0..tree.get_columns() {
        if item.get_cell_mode(column) == TreeCellMode::CHECK {
            let state =
                NodeState { checked: Some(item.is_checked(column)), ..NodeState::default() };
            let check = Description {
                caption: cell_text(tree, item, column),
                state,
                ..Description::new(Role::Checkbox)
            }
            .or_caption(|| tree.atr(&tree.get_column_title(column)))
            .enabled(item.is_editable(column));
            let rect = if column == 0 { indented(row.depth + 1, None) } else { area(column, -1) };
            cells.push((format!("check:{column}"), check, rect));
        }
        for index in 0..item.get_button_count(column) {
            let button = Description::new(Role::Button)
                .or_caption(|| tree.atr(&item.get_button_tooltip_text(column, index)))
                .enabled(!item.is_button_disabled(column, index));
            cells.push((format!("button:{column}.{index}"), button, area(column, index)));
        }
    }
    cells
}
