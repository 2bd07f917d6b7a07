//! The turn: the tile in hand, where it fits, and what just happened.

use super::{Stage, walk};
use crate::game::{Event, Spot, Tile};
use crate::picture::art::Look;
use crate::picture::board::Board;
use crate::picture::colours::{CARD, GOLD, MUTED, WHITE};
use crate::picture::page::{MARGIN, TITLES_HEIGHT};
use crate::picture::raster::{Area, Canvas, Text};

const HAND_SIDE: i32 = 104;

pub fn paint(stage: &Stage, news_from: usize) -> Canvas {
    let (game, state) = (&stage.game, stage.game.state());
    let spots = game.hand().map(|tile| state.spots(tile)).unwrap_or_default();
    let (mut canvas, grid) = stage.page_with_cards(spots.iter().map(|spot| spot.cell));
    if let Some(tile) = game.hand() {
        draw_hand(&mut canvas, tile, &spots);
    }

    let board = stage.board(grid);
    board.draw_tiles(&mut canvas);
    for (number, spot) in (1..).zip(&spots) {
        draw_spot(&mut canvas, grid.area(spot.cell), number, spot);
    }
    let news = game.turns().iter().skip(news_from).flat_map(|turn| &turn.events);
    let scored: Vec<_> = news
        .clone()
        .filter_map(|event| match event {
            Event::Scored(award) => Some((award.feature?, award)),
            Event::Traded { .. }
            | Event::ExtraTurn(_)
            | Event::Stepped { .. }
            | Event::Eaten(_)
            | Event::Banished(_)
            | Event::Stranded(_)
            | Event::Titled(..) => None,
        })
        .collect();
    scored.iter().for_each(|&(feature, _)| board.light(&mut canvas, feature));
    outline_last_tiles(&mut canvas, stage, board);
    if let Some(turn) = game.turns().iter().skip(news_from).rfind(|turn| !turn.dragon.is_empty()) {
        board.draw_trail(&mut canvas, &turn.dragons_path());
    }
    walk::draw_losses(&mut canvas, board, news);
    board.draw_all_pieces(&mut canvas);
    for (feature, award) in scored {
        board.tag(&mut canvas, feature, award.to, &format!("+{}", award.points));
    }
    canvas
}

/// The letter of a rotation that fits nowhere is dimmed.
fn draw_hand(canvas: &mut Canvas, tile: Tile, spots: &[Spot]) {
    for (index, &rotation) in (0..).zip(tile.rotations()) {
        let area = Area::new(MARGIN + index * (HAND_SIDE + 8), TITLES_HEIGHT, HAND_SIDE, HAND_SIDE);
        canvas.tile(Look::in_hand(tile, rotation), area);
        let fits = spots.iter().any(|spot| spot.rotations().contains(&rotation));
        Text::new(
            &rotation.letter().to_string(),
            32,
            if fits { GOLD } else { CARD.mix(MUTED, 96) },
        )
        .draw_centred(canvas, (area.centre().0, area.bottom() + 16));
    }
}

fn draw_spot(canvas: &mut Canvas, area: Area, number: usize, spot: &Spot) {
    let (side, x) = (area.width, area.centre().0);
    let card = area.inset((side / 20).max(1));
    canvas.rounded(card, side / 7, CARD);
    let letters: Vec<String> =
        spot.rotations().iter().map(|rotation| rotation.letter().to_string()).collect();
    let letters = letters.join(if letters.len() > 2 { "" } else { " " });
    let number = Text::new(&number.to_string(), side * 64 / 100, WHITE);
    number.within(card.width).draw_centred(canvas, (x, area.y + side * 35 / 100));
    Text::new(&letters, side * 36 / 100, GOLD)
        .within(card.width - 2)
        .draw_centred(canvas, (x, area.y + side * 77 / 100));
}

fn outline_last_tiles(canvas: &mut Canvas, stage: &Stage, board: Board) {
    let turns = stage.game.turns();
    let Some(newest) = turns.last() else { return };
    for seat in board.state.seats().filter(|&seat| seat != newest.seat) {
        if let Some(turn) = turns.iter().rfind(|turn| turn.seat == seat) {
            board.outline(canvas, turn.played.placement.cell, seat, false);
        }
    }
    board.outline(canvas, newest.played.placement.cell, newest.seat, true);
}
