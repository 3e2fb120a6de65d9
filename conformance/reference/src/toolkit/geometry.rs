//! Where widgets are in the window: transforms, clipping, scrolling and the hit test.

use kurbo::{Affine, Point, Rect, Vec2};

use super::{HEIGHT, Handle, Ui, WIDTH};

pub(super) const WINDOW: Rect = Rect::new(0.0, 0.0, WIDTH as f64, HEIGHT as f64);

impl Ui {
    /// From the widget's own coordinates to the window's physical pixels.
    pub fn transform(&self, widget: Handle) -> Affine {
        let own = &self[widget];
        let outer = own.parent.map_or(Affine::scale(self.zoom), |parent| {
            self.transform(parent) * Affine::translate(-self[parent].scroll)
        });
        outer
            * Affine::translate(own.rect.origin().to_vec2())
            * Affine::rotate(own.plan.rotation.unwrap_or(0.0).to_radians())
            * Affine::scale(own.plan.scale.unwrap_or(1.0))
    }

    /// The widget's rectangle in its own coordinates.
    pub fn area(&self, widget: Handle) -> Rect {
        self[widget].rect.size().to_rect()
    }

    /// The upright box around its four corners, in the window.
    pub fn bounds(&self, widget: Handle) -> Rect {
        self.transform(widget).transform_rect_bbox(self.area(widget))
    }

    /// The ancestors that cut the widget off at their edges, innermost first.
    fn clippers(&self, widget: Handle) -> impl Iterator<Item = Handle> {
        let attached = self.lineage(widget).take_while(|&step| !self[step].floats());
        let ancestors = attached.filter_map(|step| self[step].parent);
        ancestors.filter(|&step| self[step].scrolls() || self[step].plan.clip == Some(true))
    }

    /// The upright box around what can be seen of it.
    pub fn visible_bounds(&self, widget: Handle) -> Rect {
        let clips = self.clippers(widget).map(|clipper| self.bounds(clipper));
        clips.fold(self.bounds(widget).intersect(WINDOW), |seen, clip| seen.intersect(clip))
    }

    /// Whether the widget is drawn at this point of the window.
    pub fn is_at(&self, widget: Handle, point: Point) -> bool {
        let local = self.transform(widget).inverse() * point;
        self.area(widget).contains(local) && self.visible_bounds(widget).contains(point)
    }

    /// Front to back, the widgets that would take the pointer at `point`. A modal takes it anywhere.
    fn stack_at(&self, point: Point) -> impl Iterator<Item = (usize, Handle)> {
        self.stacking.iter().copied().enumerate().rev().filter(move |&(_, widget)| {
            let own = &self[widget];
            own.stops_pointer()
                && self.is_shown(widget)
                && (own.is_modal() || self.is_at(widget, point))
        })
    }

    /// The widget that gets the pointer at `point`.
    pub fn hit(&self, point: Point) -> Option<Handle> {
        self.stack_at(point).next().map(|(_, widget)| widget)
    }

    /// What lies over `target` at `point` and stops the pointer. Its own parts do not count.
    pub fn cover(&self, target: Handle, point: Point) -> Option<Handle> {
        let (height, top) = self.stack_at(point).next()?;
        (self.stacking[..height].contains(&target) && !self.is_within(top, target)).then_some(top)
    }

    /// The modal dialog that keeps the keyboard from `target`.
    pub fn modal_over(&self, target: Handle) -> Option<Handle> {
        let mut above = self.stacking.iter().copied().rev().take_while(|&widget| widget != target);
        above.find(|&widget| self[widget].is_modal() && self.is_shown(widget))
    }

    fn is_within(&self, widget: Handle, ancestor: Handle) -> bool {
        self.lineage(widget).any(|step| step == ancestor)
    }

    /// From the widget's coordinates to those of an ancestor.
    fn relative(&self, widget: Handle, ancestor: Handle) -> Rect {
        (self.transform(ancestor).inverse() * self.transform(widget))
            .transform_rect_bbox(self.area(widget))
    }

    /// How far the widget's content can be scrolled.
    pub fn scroll_limit(&self, widget: Handle) -> Vec2 {
        let own = &self[widget];
        let stated = own.plan.content.map_or(Vec2::ZERO, |size| Vec2::new(size.w, size.h));
        let items = self.all().filter(|&item| self[item].owner.is_some() && !self[item].hidden);
        let items = items.filter(|&item| self.clippers(item).next() == Some(widget));
        let corners = items.map(|item| self.relative(item, widget) + own.scroll);
        let content = corners
            .fold(own.rect.size().to_rect().union_pt(stated.to_point()), |all, item| {
                all.union(item)
            });
        Vec2::new(content.x1, content.y1) - own.rect.size().to_vec2()
    }

    /// Scrolls its content, and stops at the ends.
    pub fn scroll_by(&mut self, widget: Handle, by: Vec2) {
        let (wanted, limit) = (self[widget].scroll + by, self.scroll_limit(widget));
        self[widget].scroll =
            Vec2::new(wanted.x.min(limit.x).max(0.0), wanted.y.min(limit.y).max(0.0));
    }

    /// Scrolls each ancestor by as little as shows the widget.
    pub fn reveal(&mut self, widget: Handle) {
        let areas: Vec<_> = self.clippers(widget).filter(|&area| self[area].scrolls()).collect();
        for area in areas {
            let (target, view) = (self.relative(widget, area), self.area(area));
            let shift = |start: f64, end: f64, size: f64| (end - size).max(0.0).min(start);
            let by = Vec2::new(
                shift(target.x0, target.x1, view.x1),
                shift(target.y0, target.y1, view.y1),
            );
            self.scroll_by(area, by);
        }
    }
}
