//! Draws the bounds of nodes over a screenshot.

use gua_client::protocol::UiNode;
use gua_client::visual::Picture;

const CONTROL: [u8; 4] = [0, 255, 96, 255];
const DISABLED: [u8; 4] = [255, 64, 64, 255];
const OTHER: [u8; 4] = [64, 176, 255, 255];

/// Colours the outermost pixels of the node, as far as they are in the picture.
pub fn outline(picture: &mut Picture, node: &UiNode) {
    let Some(bounds) = node.bounds.complete().filter(|bounds| bounds.w >= 1.0 && bounds.h >= 1.0)
    else {
        return;
    };
    let (width, height) = picture.size();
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
        (span(bounds.x, bounds.w, width), span(bounds.y, bounds.h, height));
    let across = (left..=right).flat_map(|x| [(x, top), (x, bottom)]);
    for (x, y) in across.chain((top..=bottom).flat_map(|y| [(left, y), (right, y)])) {
        if (0..width.into()).contains(&x) && (0..height.into()).contains(&y) {
            picture.pixels_mut()[y as usize * width as usize + x as usize] = color;
        }
    }
}

#[test]
fn a_box_is_drawn_on_its_outermost_pixels_and_cut_at_the_edge_of_the_picture() {
    let mut picture = Picture::filled(5, 5, [0; 4]);
    let button = serde_json::json!({
        "id": "a", "role": "button", "visible": true, "enabled": true, "actions": [],
        "bounds": { "x": 1, "y": 1, "w": 1e12, "h": 3 },
    });
    outline(&mut picture, &serde_json::from_value(button).unwrap());

    let row = |pixels: &[[u8; 4]]| {
        pixels.iter().map(|&pixel| if pixel == CONTROL { '#' } else { '.' }).collect()
    };
    assert_eq!(
        picture.pixels().chunks(5).map(row).collect::<Vec<String>>(),
        [".....", ".####", ".#...", ".####", "....."]
    );
}
