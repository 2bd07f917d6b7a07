//! Palette indexes to a PNG.

use std::io;

use zlib_rs::{Deflate, DeflateFlush, Status};

const QUICK_DEFLATE: i32 = 2;
const CAREFUL_DEFLATE: i32 = 6;
/// Public servers meter uploads.
const MOST_BYTES: usize = 150_000;
/// Rows go through in bands, since fresh memory for a whole picture costs as much as drawing it.
const BAND: usize = 32 << 10;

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
    let at_level = |level| {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &compress(pixels, width.max(1) as usize, level)?)?;
        writer.finish().map(|()| png)
    };
    let quick = at_level(QUICK_DEFLATE)?;
    if quick.len() > MOST_BYTES { at_level(CAREFUL_DEFLATE) } else { Ok(quick) }
}

fn compress(pixels: &[u8], width: usize, level: i32) -> io::Result<Vec<u8>> {
    let (mut deflate, mut compressed) = (Deflate::new(level, true, 15), Vec::new());
    let (mut rows, mut output) = (Vec::new(), vec![0; BAND]);
    let mut bands = pixels.chunks(BAND.next_multiple_of(width));
    let mut taken = 0;
    loop {
        if taken == rows.len() {
            rows.clear();
            taken = 0;
            for row in bands.next().unwrap_or_default().chunks_exact(width) {
                // No filter: differences between indexes mean nothing.
                rows.push(0);
                rows.extend_from_slice(row);
            }
        }
        let flush = if rows.is_empty() { DeflateFlush::Finish } else { DeflateFlush::NoFlush };
        let (read, written) = (deflate.total_in(), deflate.total_out());
        let status = deflate.compress(&rows[taken..], &mut output, flush);
        taken += (deflate.total_in() - read) as usize;
        compressed.extend_from_slice(&output[..(deflate.total_out() - written) as usize]);
        if status.map_err(|error| io::Error::other(error.as_str()))? == Status::StreamEnd {
            return Ok(compressed);
        }
    }
}
