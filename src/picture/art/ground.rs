//! The flat parts of a tile, which turn with it: water, roads, city ground and walls.

use kurbo::{Affine, BezPath};

use super::layout::Layout;
use super::markup::{fill, stroke, stroke_with};
use super::symbols::symbol;
use crate::picture::colours::{
    BANK, EARTH, INK, PAVING, RIPPLE, ROAD, SHADE, VERGE, WALL_FACE, WALL_TOP, WATER,
};

pub const ROAD_WIDTH: f64 = 11.0;
pub const RIVER_WIDTH: f64 = 19.0;

pub fn river(course: &BezPath) -> String {
    let ripples = |drift: f64, dashes: &str| {
        let attributes =
            format!(r#"stroke-dasharray="{dashes}" stroke-dashoffset="-9" stroke-linecap="round""#);
        stroke_with(&(Affine::translate((drift, -drift)) * course), RIPPLE, 1.1, &attributes)
    };
    let water =
        stroke(course, BANK, RIVER_WIDTH) + stroke(course, WATER, RIVER_WIDTH - 3.0).as_str();
    [water, ripples(2.6, "8 27"), ripples(-2.6, "3 14 6 30")].concat()
}

pub fn roads(layout: &Layout) -> String {
    let paths = || layout.lanes.iter().chain(&layout.roads).map(|road| &road.path);
    let mut svg: String = paths().map(|path| stroke(path, VERGE, ROAD_WIDTH)).collect();
    svg.extend(paths().map(|path| stroke(path, ROAD, ROAD_WIDTH - 2.8)));
    svg.extend(layout.bridge.map(|place| laid_flat("bridge", place)));
    svg
}

/// A street of one city that passes over another.
pub fn viaduct(place: Affine, finished: bool) -> String {
    format!(
        r#"<g color="{}">{}</g>"#,
        if finished { PAVING } else { EARTH },
        laid_flat("viaduct", place)
    )
}

fn laid_flat(name: &str, place: Affine) -> String {
    let [a, b, c, d, e, f] = place.as_coeffs();
    format!(r#"<g transform="matrix({a} {b} {c} {d} {e} {f})">{}</g>"#, symbol(name))
}

pub fn city(outline: &BezPath, finished: bool) -> String {
    fill(outline, if finished { PAVING } else { EARTH })
}

/// The shadow that a wall casts on the grass south of it.
pub fn wall_shadow(line: &BezPath) -> String {
    stroke(&lowered(line, 4.5), SHADE, 7.0)
}

/// A wall seen from the south: its face below, its battlements above.
pub fn wall(line: &BezPath) -> String {
    let (foot, top) = (lowered(line, 1.5), lowered(line, -1.5));
    let long = r#"stroke-linecap="square""#;
    [
        stroke_with(&foot, INK, 6.4, long),
        stroke_with(&top, INK, 5.4, long),
        stroke_with(&foot, WALL_FACE, 4.4, long),
        stroke_with(&lowered(line, -2.5), INK, 7.4, r#"stroke-dasharray="5 2.5""#),
        stroke_with(&top, WALL_TOP, 3.6, long),
        stroke_with(
            &lowered(line, -2.5),
            WALL_TOP,
            5.6,
            r#"stroke-dasharray="3.2 4.3" stroke-dashoffset="-.9""#,
        ),
    ]
    .concat()
}

fn lowered(line: &BezPath, by: f64) -> BezPath {
    Affine::translate((0.0, by)) * line
}
