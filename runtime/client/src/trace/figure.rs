//! The game's screen on the page: a picture where there is one, else a sketch of the tree's boxes.

use base64::prelude::{BASE64_STANDARD, Engine};
use gua_protocol::{Bounds, Role, UiTree};
use maud::{Markup, html};

use super::camera::Shot;
use super::story::Step;
use super::wording::Scrub;
use crate::outline::{Detail, outline};
use crate::text::printable;

const MOST_SHAPES: usize = 120;
/// Longer text is left out of a sketch. Cutting it could leave half of a secret.
const LONGEST_TEXT: usize = 200;

pub(super) struct Sketch {
    size: (f64, f64),
    shapes: Vec<Shape>,
}

struct Shape {
    bounds: Bounds,
    class: &'static str,
    text: String,
}

impl Sketch {
    pub fn of(tree: &UiTree) -> Self {
        let visible = tree.nodes.iter().filter(|node| node.visible);
        let roots = visible.clone().filter(|node| node.parent_id.is_none());
        let extent = |nodes: &mut dyn Iterator<Item = Option<Bounds>>| {
            let reach = |(w, h): (f64, f64), it: Bounds| (w.max(it.x + it.w), h.max(it.y + it.h));
            Some(nodes.flatten().fold((0.0, 0.0), reach)).filter(|&(w, h)| w * h > 0.0)
        };
        let size = extent(&mut roots.map(|node| node.bounds.complete()))
            .or_else(|| extent(&mut visible.map(|node| node.bounds.complete())))
            .unwrap_or((16.0, 9.0));
        let shapes = outline(tree, Detail::default()).into_iter().filter_map(|line| {
            let node = line.node;
            let class = match (node.role, node.role.actions(), node.enabled) {
                (Role::Text, ..) => "words",
                (_, [], _) => "area",
                (.., true) => "control",
                (.., false) => "control disabled",
            };
            let text = [&node.text, &node.label].into_iter().flatten().find(|it| !it.is_empty());
            let text = text.filter(|text| class != "area" && text.len() <= LONGEST_TEXT);
            Some(Shape {
                bounds: node.bounds.complete()?,
                class,
                text: text.cloned().unwrap_or_default(),
            })
        });
        Self { size, shapes: shapes.take(MOST_SHAPES).collect() }
    }

    fn draw(&self, scrub: Scrub) -> Markup {
        html! {
            @for Shape { bounds: Bounds { x, y, w, h }, class, text } in &self.shapes {
                // An inner svg clips its text to the node.
                svg class=(class) x=(x) y=(y) width=(w) height=(h) {
                    rect width="100%" height="100%" {}
                    text x="50%" y="50%" font-size=(font_size(text, *w, *h)) {
                        (printable(&scrub(text)))
                    }
                }
            }
        }
    }
}

/// About as large as fits, within what can be read.
fn font_size(text: &str, width: f64, height: f64) -> f64 {
    let fitting = width / (0.7 * text.chars().count().max(1) as f64);
    (height * 0.6).min(fitting).clamp(10.0, 32.0).round()
}

/// The screen as one step left it. It is defined once on the page, and may be shown often.
#[derive(Clone, Copy)]
pub(super) struct Figure<'a> {
    step: usize,
    content: Content<'a>,
}

#[derive(Clone, Copy)]
enum Content<'a> {
    Shot(&'a Shot),
    Sketch(&'a Sketch),
}

impl<'a> Figure<'a> {
    pub fn of(step: &'a Step) -> Option<Self> {
        let shot = step.shot.as_deref().map(Content::Shot);
        let content = shot.or(step.sketch.as_deref().map(Content::Sketch))?;
        Some(Self { step: step.number, content })
    }

    /// Steps that left the same picture share it.
    pub fn id(self) -> String {
        match self.content {
            Content::Shot(shot) => format!("picture-{}", shot.number),
            Content::Sketch(_) => format!("sketch-{}", self.step),
        }
    }

    pub fn define(self, scrub: Scrub) -> Markup {
        html! {
            g id=(self.id()) {
                @match self.content {
                    Content::Shot(Shot { png, size: (width, height), .. }) => {
                        image href=(data_uri(png)) width=(width) height=(height) {}
                    }
                    Content::Sketch(sketch) => (sketch.draw(scrub)),
                }
            }
        }
    }

    /// Its caption says when it was seen, as the step before may have had no sight of its own.
    pub fn show(self, target: Option<Bounds>) -> Markup {
        let mut caption = match self.step {
            0 => "At the start".to_owned(),
            step => format!("After step {step}"),
        };
        caption.extend(matches!(self.content, Content::Sketch(_)).then_some(", sketched"));
        caption.extend(target.map(|_| ", with the target"));
        let (width, height) = match self.content {
            Content::Shot(shot) => (shot.size.0.into(), shot.size.1.into()),
            Content::Sketch(sketch) => sketch.size,
        };
        html! {
            figure {
                svg.screen role="img" aria-label=(caption) viewBox={ "0 0 " (width) " " (height) } {
                    use href={ "#" (self.id()) } {}
                    @if let Some(Bounds { x, y, w, h }) = target {
                        rect.target x=(x) y=(y) width=(w) height=(h) {}
                    }
                }
                figcaption { (caption) }
            }
        }
    }
}

pub(super) fn data_uri(png: &[u8]) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
}
