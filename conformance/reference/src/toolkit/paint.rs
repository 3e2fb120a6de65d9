//! Draws the window in software: flat boxes, and captions in an 8 by 8 font.

use font8x8::legacy::BASIC_LEGACY;
use gua_host::protocol::Role;
use kurbo::{Point, Rect};

use super::{HEIGHT, Handle, Ui, WIDTH};

type Color = [u8; 3];

const BACKGROUND: [u8; 4] = [24, 26, 32, u8::MAX];
const SURFACE: Color = [44, 48, 58];
const CONTROL: Color = [70, 76, 92];
const ACCENT: Color = [74, 120, 190];
const INK: Color = [225, 228, 235];
const FAINT_INK: Color = [130, 134, 145];

const GLYPH: f64 = 8.0;
const LINE_PITCH: f64 = 12.0;
const MARGIN: f64 = 8.0;

impl Ui {
    /// The window as rows of red, green, blue and alpha, top row first.
    pub fn paint(&self) -> Vec<u8> {
        let mut pixels = BACKGROUND.repeat((WIDTH * HEIGHT) as usize);
        for &widget in self.stacking.iter().filter(|&&widget| self.is_visible(widget)) {
            self.paint_widget(widget, &mut pixels);
        }
        pixels
    }

    fn paint_widget(&self, widget: Handle, pixels: &mut [u8]) {
        let (own, area) = (&self[widget], self.area(widget));
        if let Some(color) = own.plan.color.as_deref().and_then(parse_color) {
            return self.fill(widget, area, color, pixels, |_| true);
        }
        if let Some(color) = self.face(widget) {
            self.fill(widget, area, color, pixels, |_| true);
        }
        if let Some(range) = own.plan.range {
            let share = (own.number - range.min) / (range.max - range.min);
            self.fill(
                widget,
                area.with_size((area.width() * share, area.height())),
                ACCENT,
                pixels,
                |_| true,
            );
        }
        let ink = if self.is_enabled(widget) { INK } else { FAINT_INK };
        let lines = (area.height() / LINE_PITCH) as usize;
        for (row, line) in self.shown_text(widget).lines().take(lines).enumerate() {
            let glyphs: Vec<_> =
                line.chars().take((area.width() / GLYPH) as usize).map(glyph).collect();
            let corner = Point::new(MARGIN, MARGIN + row as f64 * LINE_PITCH);
            let strip = Rect::from_origin_size(corner, (glyphs.len() as f64 * GLYPH, GLYPH));
            self.fill(widget, strip.intersect(area), ink, pixels, |point| {
                let (x, y) = ((point.x - corner.x) as usize, (point.y - corner.y) as usize);
                glyphs.get(x / 8).is_some_and(|rows| rows[y % 8] >> (x % 8) & 1 == 1)
            });
        }
    }

    fn face(&self, widget: Handle) -> Option<Color> {
        let own = &self[widget];
        match own.role() {
            _ if own.checked == Some(true) || self.is_chosen(widget) == Some(true) => Some(ACCENT),
            Role::Text => None,
            Role::Panel => own.stops_pointer().then_some(SURFACE),
            _ if own.takes_focus() => Some(CONTROL),
            _ => Some(SURFACE),
        }
    }

    /// For a row or tab, whether it is its owner's chosen one.
    pub fn is_chosen(&self, item: Handle) -> Option<bool> {
        let owner = self[item].owner.filter(|_| self[item].role() != Role::Menuitem)?;
        Some(self[owner].chosen.and_then(|index| self.items(owner).nth(index)) == Some(item))
    }

    /// The caption of the chosen item of a combobox, list or tablist.
    pub fn choice(&self, owner: Handle) -> Option<&str> {
        self.caption(self.items(owner).nth(self[owner].chosen?)?)
    }

    /// The caption that a widget displays, if it is of a kind that has one.
    pub fn caption(&self, widget: Handle) -> Option<&str> {
        use Role::{Button, Checkbox, Dialog, Listitem, Menuitem, Radio, Tab, Text};
        let own = &self[widget];
        let captioned = matches!(
            own.role(),
            Button | Checkbox | Radio | Text | Tab | Listitem | Menuitem | Dialog
        );
        captioned.then(|| self.translate(&own.label))
    }

    fn shown_text(&self, widget: Handle) -> String {
        let own = &self[widget];
        match own.role() {
            Role::Textbox if own.is_secret() => "*".repeat(own.text.chars().count()),
            Role::Textbox => own.text.clone(),
            Role::Combobox => self.choice(widget).unwrap_or_default().to_owned(),
            _ => self.caption(widget).unwrap_or_default().to_owned(),
        }
    }

    /// Blends `color` over the points of `part`, in the widget's coordinates, that are `inked`.
    fn fill(
        &self,
        widget: Handle,
        part: Rect,
        color: Color,
        pixels: &mut [u8],
        inked: impl Fn(Point) -> bool,
    ) {
        let (transform, opacity) = (self.transform(widget), self.opacity(widget));
        let to_local = transform.inverse();
        let reach =
            transform.transform_rect_bbox(part).intersect(self.visible_bounds(widget)).round();
        for y in reach.y0 as usize..(reach.y1 as usize).min(HEIGHT as usize) {
            for x in reach.x0 as usize..(reach.x1 as usize).min(WIDTH as usize) {
                let local = to_local * Point::new(x as f64 + 0.5, y as f64 + 0.5);
                if part.contains(local) && inked(local) {
                    let pixel = &mut pixels[(y * WIDTH as usize + x) * 4..];
                    for (old, new) in pixel.iter_mut().zip(color) {
                        *old = (f64::from(*old) * (1.0 - opacity) + f64::from(new) * opacity)
                            .round() as u8;
                    }
                }
            }
        }
    }
}

fn glyph(character: char) -> [u8; 8] {
    BASIC_LEGACY.get(character as usize).copied().unwrap_or(BASIC_LEGACY[usize::from(b'?')])
}

fn parse_color(text: &str) -> Option<Color> {
    let [_, red, green, blue] =
        u32::from_str_radix(text.strip_prefix('#')?, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}
