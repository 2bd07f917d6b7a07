//! The turn: the tile in hand, where it fits, and what just happened.

use super::{Stage, walk};
use crate::game::{Cell, Event, Rotation, Spot, Tile};
use crate::picture::art::Look;
use crate::picture::board::Board;
use crate::picture::colours::{CARD, FIRE, GOLD, MUTED, WHITE};
use crate::picture::header::Tray;
use crate::picture::page::Extent;
use crate::picture::raster::{Area, Canvas, Text, legible_small_letters};

/// How many cells a zoom shows on each side of its centre.
const ZOOM_REACH: i16 = 2;
const MOST_DISCARDS: usize = 2;

pub fn paint(stage: &Stage, news_from: usize) -> Canvas {
    let (game, spots) = (&stage.game, spots(stage));
    let (mut canvas, grid, tray) = stage.page_with_cards(spots.iter().map(|spot| spot.cell));
    let discarded = game.turns().iter().skip(news_from).flat_map(|turn| &turn.discarded);
    let discarded: Vec<Tile> = discarded.copied().take(MOST_DISCARDS).collect();
    draw_hand(&mut canvas, tray, game.hand(), &spots, &discarded);

    let board = stage.board(grid);
    board.draw_tiles(&mut canvas);
    draw_spots(&mut canvas, board, &spots);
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
    label_spots(&mut canvas, board, &spots);
    for (feature, award) in scored {
        board.tag(&mut canvas, feature, award.to, &format!("+{}", award.points));
    }
    canvas
}

pub fn zoom(stage: &Stage, centre: Cell) -> Canvas {
    let (cells, spots) = (i32::from(2 * ZOOM_REACH + 1), spots(stage));
    let first = Cell::new(centre.x.saturating_sub(ZOOM_REACH), centre.y.saturating_sub(ZOOM_REACH));
    // Parts of two more columns show at the sides.
    let tiles = (cells * (cells + 1)) as usize;
    let (mut canvas, layout) =
        stage.header().lay_out(Extent { first, columns: cells, rows: cells }, tiles);
    let board = stage.board(layout.grid);
    board.draw_tiles(&mut canvas);
    draw_spots(&mut canvas, board, &spots);
    outline_last_tiles(&mut canvas, stage, board);
    if let Some(walk) = board.state.walk() {
        board.draw_trail(&mut canvas, walk.path());
    }
    board.draw_all_pieces(&mut canvas);
    label_spots(&mut canvas, board, &spots);
    if board.state.at(centre).is_none() {
        canvas.frame(layout.grid.area(centre), layout.grid.side / 7, 5, GOLD);
    }
    let tray = stage.header().draw(&mut canvas, &layout);
    draw_hand(&mut canvas, tray, stage.game.hand(), &spots, &[]);
    canvas
}

fn spots(stage: &Stage) -> Vec<Spot> {
    stage.game.hand().map(|tile| stage.game.state().spots(tile)).unwrap_or_default()
}

/// The letter of a rotation that fits nowhere is dimmed. A discarded tile is crossed out.
fn draw_hand(
    canvas: &mut Canvas,
    tray: Tray,
    hand: Option<Tile>,
    spots: &[Spot],
    discarded: &[Tile],
) {
    let rotations = hand.into_iter().flat_map(|it| it.rotations().iter().map(move |&at| (it, at)));
    let mut slots = tray.slots(rotations.clone().count() + discarded.len());
    let size = legible_small_letters(canvas.width) + 1;
    let square = |slot: Area| {
        let side = slot.height.min(slot.width - size * 4 / 5);
        Area::new(slot.right() - side, slot.centre().1 - side / 2, side, side)
    };
    for ((tile, rotation), slot) in rotations.zip(&mut slots) {
        let area = square(slot);
        canvas.tile(Look::in_hand(tile, rotation), area);
        let fits = spots.iter().any(|spot| spot.rotations().contains(&rotation));
        let colour = if fits { GOLD } else { CARD.mix(MUTED, 96) };
        let letter = Text::new(&rotation.letter().to_string(), size, colour);
        letter.draw_up_to(canvas, area.x - 2, area.centre().1);
    }
    for (&tile, slot) in discarded.iter().zip(slots) {
        let area = square(slot);
        canvas.tile(Look::in_hand(tile, Rotation::R0), area);
        for (colour, thickness) in [(WHITE, 8.0), (FIRE, 14.0)] {
            canvas.cross(area.inset(area.width / 8), f64::from(area.width) / thickness, colour);
        }
    }
}

fn card_of(board: Board, spot: &Spot) -> Area {
    board.grid.area(spot.cell).inset((board.grid.side / 32).max(1))
}

fn draw_spots(canvas: &mut Canvas, board: Board, spots: &[Spot]) {
    spots.iter().for_each(|spot| canvas.rounded(card_of(board, spot), board.grid.side / 8, CARD));
}

/// Last, so that no piece hides them. The letters take the height that a phone needs, and narrow
/// to fit. The number has the rest.
fn label_spots(canvas: &mut Canvas, board: Board, spots: &[Spot]) {
    let side = board.grid.side;
    let size = legible_small_letters(canvas.width).clamp(side * 42 / 100, side * 70 / 100);
    for (number, spot) in (1..).zip(spots) {
        let card = card_of(board, spot);
        let letters: String = spot.rotations().iter().map(|rotation| rotation.letter()).collect();
        let letters = Text::new(&letters, size, GOLD).condensed(card.width - 2);
        let digits = (side * 62 / 100).min(side * 124 / 100 - size);
        let number = Text::new(&usize::to_string(&number), digits, WHITE).condensed(card.width);
        let gap = (card.height - number.cap_height() - letters.cap_height()) / 3;
        let x = card.centre().0;
        number.draw_centred(canvas, (x, card.y + gap + number.cap_height() / 2 + 1));
        letters.draw_centred(canvas, (x, card.bottom() - gap - letters.cap_height() / 2 - 2));
    }
}

fn outline_last_tiles(canvas: &mut Canvas, stage: &Stage, board: Board) {
    let turns = stage.game.turns();
    let Some(newest) = turns.last() else { return };
    for seat in board.state.seats().filter(|&seat| seat != newest.seat) {
        if let Some(turn) = turns.iter().rfind(|turn| turn.seat == seat) {
            board.outline(canvas, turn.play.placement.cell, seat, false);
        }
    }
    board.outline(canvas, newest.play.placement.cell, newest.seat, true);
}
