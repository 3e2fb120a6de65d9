//! A screenshot, encoded by its first reader rather than by the game.

use std::sync::{Arc, LazyLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use gua_protocol::Screenshot;

type Encode = Box<dyn FnOnce() -> String + Send>;

/// An image of the game. Clones share it.
#[derive(Clone)]
pub struct Image {
    width: u32,
    height: u32,
    data_uri: Arc<LazyLock<String, Encode>>,
}

/// The pixels do not fill the stated size, or that size is empty.
#[derive(Debug, thiserror::Error)]
#[error("{bytes} bytes are not an RGBA image of {width} by {height} pixels")]
pub struct BadImage {
    width: u32,
    height: u32,
    bytes: usize,
}

impl Image {
    /// From rows of 8-bit red, green, blue and alpha, top row first.
    pub fn rgba(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, BadImage> {
        let needed = u128::from(width) * u128::from(height) * 4;
        if needed == 0 || needed != pixels.len() as u128 {
            return Err(BadImage { width, height, bytes: pixels.len() });
        }
        Ok(Self::lazy(width, height, move || {
            let mut uri = String::from("data:image/png;base64,");
            let png = encode_png(width, height, &pixels).expect("the size was checked");
            BASE64_STANDARD.encode_string(png, &mut uri);
            uri
        }))
    }

    /// From a PNG that the adapter has encoded as a data URI.
    pub fn data_uri(uri: String, width: u32, height: u32) -> Self {
        Self::lazy(width, height, move || uri)
    }

    /// The wire form of a stored image, or of the lack of one. This may encode a PNG.
    pub fn to_wire(image: Option<&Self>) -> Screenshot {
        image.map_or_else(Screenshot::default, |image| Screenshot {
            data_uri: String::clone(&image.data_uri),
            width: image.width,
            height: image.height,
        })
    }

    fn lazy(width: u32, height: u32, encode: impl FnOnce() -> String + Send + 'static) -> Self {
        Self { width, height, data_uri: Arc::new(LazyLock::new(Box::new(encode))) }
    }
}

fn encode_png(width: u32, height: u32, pixels: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(png)
}
