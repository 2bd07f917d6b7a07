//! Writes SVG, and turns it into pixels.

use std::fmt::Display;

use kurbo::BezPath;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

pub fn document(view_box: &str, body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" stroke-linejoin="round">{body}</svg>"#
    )
}

/// A document that shows one tile's square.
pub fn tile_document(body: &str) -> String {
    document("0 0 100 100", body)
}

pub fn fill(path: &BezPath, colour: impl Display) -> String {
    format!(r#"<path d="{}" fill="{colour}"/>"#, path.to_svg())
}

pub fn stroke(path: &BezPath, colour: impl Display, width: f64) -> String {
    stroke_with(path, colour, width, "")
}

pub fn stroke_with(path: &BezPath, colour: impl Display, width: f64, attributes: &str) -> String {
    format!(
        r#"<path d="{}" fill="none" stroke="{colour}" stroke-width="{width}" {attributes}/>"#,
        path.to_svg()
    )
}

/// Renders one of the art's own square documents, `side` pixels across.
pub fn render(svg: &str, side: u32) -> Pixmap {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())
        .expect("the art composes to valid SVG");
    let mut pixmap = Pixmap::new(side.max(1), side.max(1)).expect("sprites are small");
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}
