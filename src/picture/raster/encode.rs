//! Palette indexes to a PNG.

use zlib_rs::{DeflateConfig, compress_bound, compress_slice};

const QUICK_DEFLATE: i32 = 2;
const CAREFUL_DEFLATE: i32 = 6;
/// Public servers meter uploads.
const MOST_BYTES: usize = 150_000;

/// Compresses quickly, and again with care in the rare case that the result is too large.
///
/// The compression is done here, since choosing the `png` crate's would change that of every
/// other crate.
pub fn png(
    pixels: &[u8],
    width: u32,
    height: u32,
    palette: &[u8],
) -> Result<Vec<u8>, png::EncodingError> {
    let mut rows = Vec::with_capacity(pixels.len() + height as usize);
    for row in pixels.chunks_exact(width.max(1) as usize) {
        // No filter: differences between indexes mean nothing.
        rows.push(0);
        rows.extend_from_slice(row);
    }
    let mut buffer = vec![0; compress_bound(rows.len())];
    let mut at_level = |level| {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
        let mut writer = encoder.write_header()?;
        let (compressed, _) = compress_slice(&mut buffer, &rows, DeflateConfig::new(level));
        writer.write_chunk(png::chunk::IDAT, compressed)?;
        writer.finish().map(|()| png)
    };
    let quick = at_level(QUICK_DEFLATE)?;
    if quick.len() > MOST_BYTES { at_level(CAREFUL_DEFLATE) } else { Ok(quick) }
}
