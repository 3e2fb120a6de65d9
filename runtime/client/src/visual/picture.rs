//! A PNG as plain pixels, however it was saved; and for a file that is no sound PNG, what it is.

use std::io::{self, Cursor, Read};

use gua_protocol::{PixelMask, limits};
use png::{ColorType, DecodingError, Transformations};

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const LFS_POINTER: &[u8] = b"version https://git-lfs";
const OTHER_FORMATS: [(&[u8], &str); 4] =
    [(b"\xff\xd8\xff", "JPEG"), (b"RIFF", "WebP"), (b"GIF8", "GIF"), (b"BM", "BMP")];
/// The signature and the chunk that gives the size.
const HEADER_BYTES: u64 = 33;
/// The largest image, in 16 bits a channel and not compressed at all, with room to spare.
const MOST_BYTES: u64 = limits::MAX_COMPARED_PIXELS as u64 * 9;

/// What is wrong with an image. The message follows the image's name.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what the variants and their fields are")]
pub enum BadImage {
    #[error("could not be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("is empty")]
    Empty,
    #[error("is a Git LFS pointer, not the image; fetch that with `git lfs pull`")]
    LfsPointer,
    #[error("is a {0} image, not a PNG")]
    OtherFormat(&'static str),
    #[error("has had its line endings changed, as if it were text; tell Git `*.png binary`")]
    TreatedAsText,
    #[error("is not a PNG")]
    NotPng,
    #[error("is cut short")]
    CutShort,
    #[error("is a damaged PNG: {0}")]
    Damaged(String),
    #[error("is {0} by {1} pixels, and the limit is {most} in all", most = limits::MAX_COMPARED_PIXELS)]
    TooLarge(u32, u32),
}

impl From<DecodingError> for BadImage {
    fn from(error: DecodingError) -> Self {
        match error {
            // Reading from memory fails only at its end.
            DecodingError::IoError(_) => Self::CutShort,
            error => Self::Damaged(error.to_string()),
        }
    }
}

/// An image in 8-bit RGBA.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl Picture {
    /// A picture of one colour.
    pub fn filled(width: u32, height: u32, color: [u8; 4]) -> Self {
        Self { width, height, rgba: color.repeat(width as usize * height as usize) }
    }

    /// Takes every colour type and bit depth. Colour profiles are not applied.
    pub fn decode(png: &[u8]) -> Result<Self, BadImage> {
        let (width, height) = size_of(png)?;
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let mut rgba = vec![0; reader.output_buffer_size().ok_or(DecodingError::LimitsExceeded)?];
        if reader.next_frame(&mut rgba)?.color_type == ColorType::GrayscaleAlpha {
            let greys = rgba.as_chunks().0.iter();
            rgba = greys.flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
        }
        Ok(Self { width, height, rgba })
    }

    /// As a PNG file.
    pub fn encode(&self) -> io::Result<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.width, self.height);
        encoder.set_color(ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header()?.write_image_data(&self.rgba)?;
        Ok(png)
    }

    /// Its width and height.
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// Row by row, from the top left.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    /// Row by row, from the top left.
    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.rgba.as_chunks_mut().0
    }

    /// Paints the rectangle black, as far as it is in the picture.
    pub fn black_out(&mut self, mask: &PixelMask) {
        let width = self.width as usize;
        let rows = self.pixels_mut().chunks_mut(width).skip(mask.y as usize);
        for row in rows.take(mask.height as usize) {
            let pixels = row.iter_mut().skip(mask.x as usize).take(mask.width as usize);
            pixels.for_each(|pixel| *pixel = [0, 0, 0, 255]);
        }
    }
}

/// The bytes of a PNG. What is none, or is too large, is refused from its first few.
pub fn read_png(mut file: impl Read) -> Result<Vec<u8>, BadImage> {
    let mut png = Vec::new();
    file.by_ref().take(HEADER_BYTES).read_to_end(&mut png)?;
    size_of(&png)?;
    file.take(MOST_BYTES).read_to_end(&mut png)?;
    Ok(png)
}

fn size_of(png: &[u8]) -> Result<(u32, u32), BadImage> {
    if !png.starts_with(SIGNATURE) {
        return Err(diagnose(png));
    }
    let (width, height) = png::Decoder::new(Cursor::new(png)).read_header_info()?.size();
    if u64::from(width) * u64::from(height) > limits::MAX_COMPARED_PIXELS as u64 {
        return Err(BadImage::TooLarge(width, height));
    }
    Ok((width, height))
}

fn diagnose(file: &[u8]) -> BadImage {
    match OTHER_FORMATS.iter().find(|(start, _)| file.starts_with(start)) {
        Some((_, format)) => BadImage::OtherFormat(format),
        None if file.is_empty() => BadImage::Empty,
        None if SIGNATURE.starts_with(file) => BadImage::CutShort,
        None if file.starts_with(&SIGNATURE[..4]) => BadImage::TreatedAsText,
        None if file.starts_with(LFS_POINTER) => BadImage::LfsPointer,
        None => BadImage::NotPng,
    }
}
