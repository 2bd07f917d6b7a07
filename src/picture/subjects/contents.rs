//! What an expansion brings: its figures, and each of its kinds of tile.

use super::Stage;
use crate::game::{Colour, Expansion, Goods, Piece, Rotation, Rules, Tile, Title};
use crate::picture::art::{Figure, Look};
use crate::picture::page::{self, MARGIN, TITLES_HEIGHT};
use crate::picture::raster::{Area, Canvas};

const GAP: i32 = 10;

pub fn paint(stage: &Stage, expansion: Expansion) -> Canvas {
    let (base, figures) = (Rules::default(), figures(expansion));
    let is_new = |&tile: &Tile| base.copies(tile) == 0 && base.with(expansion).copies(tile) > 0;
    let tiles: Vec<Tile> = Tile::all().filter(is_new).collect();
    let count = figures.len() + tiles.len();
    let (columns, side) = if count > 20 { (7, 96) } else { (5, 128) };
    let length = |count: usize| count as i32 * (side + GAP) - GAP + 2 * MARGIN;
    let height = TITLES_HEIGHT + length(count.div_ceil(columns));
    let mut canvas = page::blank(length(columns), height, TITLES_HEIGHT);
    stage.draw_titles(&mut canvas);
    let mut areas = canvas.whole().split(TITLES_HEIGHT).1.inset(MARGIN).parts(count, columns, GAP);
    for (figure, area) in figures.into_iter().zip(&mut areas) {
        canvas.figure(figure, area.centre(), side);
    }
    for (tile, area) in tiles.into_iter().zip(areas) {
        canvas.tile(Look::in_hand(tile, Rotation::R0), Area::around(area.centre(), side, side));
    }
    canvas
}

fn figures(expansion: Expansion) -> Vec<Figure> {
    let pieces = Piece::ALL.iter().filter(|piece| piece.expansion() == Some(expansion));
    let others = match expansion {
        Expansion::River | Expansion::Inns | Expansion::Abbot => Vec::new(),
        Expansion::Traders => Goods::ALL.map(Figure::Goods).into(),
        Expansion::Dragon => vec![Figure::Dragon, Figure::Fairy],
        Expansion::King => Title::ALL.iter().copied().map(Figure::Title).collect(),
    };
    pieces.map(|&piece| Figure::Standing(piece, Colour::Red)).chain(others).collect()
}
