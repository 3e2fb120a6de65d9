//! Draws the bounds of nodes over a screenshot.

use std::io::Cursor;

use gua_client::protocol::UiNode;
use png::{ColorType, Transformations};

const CONTROL: [u8; 3] = [0, 255, 96];
const DISABLED: [u8; 3] = [255, 64, 64];
const OTHER: [u8; 3] = [64, 176, 255];

pub struct Picture {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn decode(png: &[u8]) -> Result<Self, png::DecodingError> {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut bytes =
            vec![0; reader.output_buffer_size().ok_or(png::DecodingError::LimitsExceeded)?];
        let frame = reader.next_frame(&mut bytes)?;
        let pixels = bytes.chunks_exact(frame.color_type.samples()).map(|pixel| match *pixel {
            [red, green, blue, ..] => [red, green, blue],
            _ => [pixel[0]; 3],
        });
        Ok(Self { width: frame.width, height: frame.height, pixels: pixels.collect() })
    }

    pub fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.width, self.height);
        encoder.set_color(ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(png)
    }

    /// Colours the outermost pixels of the node, as far as they are in the picture.
    pub fn outline(&mut self, node: &UiNode) {
        let Some(bounds) =
            node.bounds.complete().filter(|bounds| bounds.w >= 1.0 && bounds.h >= 1.0)
        else {
            return;
        };
        let color = match (node.role.actions(), node.enabled) {
            ([], _) => OTHER,
            (_, true) => CONTROL,
            (_, false) => DISABLED,
        };
        // One past each side of the picture is as good as further out, and bounds the loops.
        let span = |start: f64, length: f64, size: u32| {
            [start, start + length - 1.0].map(|edge| (edge.round() as i64).clamp(-1, size.into()))
        };
        let ([left, right], [top, bottom]) =
            (span(bounds.x, bounds.w, self.width), span(bounds.y, bounds.h, self.height));
        let across = (left..=right).flat_map(|x| [(x, top), (x, bottom)]);
        for (x, y) in across.chain((top..=bottom).flat_map(|y| [(left, y), (right, y)])) {
            if (0..self.width.into()).contains(&x) && (0..self.height.into()).contains(&y) {
                self.pixels[y as usize * self.width as usize + x as usize] = color;
            }
        }
    }
}

#[test]
fn a_box_is_drawn_on_its_outermost_pixels_and_cut_at_the_edge_of_the_picture() {
    let mut picture = Picture { width: 5, height: 5, pixels: vec![[0; 3]; 25] };
    let button = serde_json::json!({
        "id": "a", "role": "button", "visible": true, "enabled": true, "actions": [],
        "bounds": { "x": 1, "y": 1, "w": 1e12, "h": 3 },
    });
    picture.outline(&serde_json::from_value(button).unwrap());

    let pixels = Picture::decode(&picture.encode().unwrap()).unwrap().pixels;
    let row = |pixels: &[[u8; 3]]| {
        pixels.iter().map(|&pixel| if pixel == CONTROL { '#' } else { '.' }).collect()
    };
    assert_eq!(
        pixels.chunks(5).map(row).collect::<Vec<String>>(),
        [".....", ".####", ".#...", ".####", "....."]
    );
}
