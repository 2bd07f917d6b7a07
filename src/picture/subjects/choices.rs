//! The far choices: where the fairy, the princess or a portal may reach, numbered on the map.

use kurbo::Point;

use super::Stage;
use super::close_up::ease_apart;
use crate::game::{IllegalMove, Kind, Move, Placement, Reach, Site, State};
use crate::picture::DrawError;
use crate::picture::art::{Figure, Look};
use crate::picture::board::{Board, piece_side};
use crate::picture::colours::{BLACK, CITY_LABEL, FIELD_LABEL, GOLD, MONASTERY_LABEL, Rgb, WHITE};
use crate::picture::raster::{Area, Canvas, Text, legible_capitals};

pub fn paint(stage: &Stage, placement: Placement, reach: Reach) -> Result<Canvas, DrawError> {
    let (before, tile) = (stage.game.state(), stage.game.hand().ok_or(IllegalMove::NoTile)?);
    let mut after = *before;
    after.play(Some(tile), Move { placement, follower: None }, |_| ())?;
    let (mut canvas, grid, tray) = stage.page_with_cards([placement.cell]);
    if let [hand, beside] = tray.slots(2).collect::<Vec<_>>()[..] {
        let side = hand.height.min(hand.width);
        let look = Look::in_hand(tile, placement.rotation);
        canvas.tile(look, Area::around(hand.centre(), side, side));
        canvas.figure(sign(reach), beside.centre(), side);
    }

    let board = Board { state: &after, players: stage.players, grid };
    board.draw_tiles(&mut canvas);
    board.outline(&mut canvas, placement.cell, before.to_move(), true);
    board.draw_pieces(&mut canvas, before.standing());
    board.draw_figures(&mut canvas, before);

    // A follower's number stands at its shoulder; a free position's stands on it.
    let size = legible_capitals(canvas.width);
    let (aside, size) = match reach {
        Reach::Portal => (0, size.min(grid.side * 2 / 3)),
        Reach::Fairy | Reach::Princess => (piece_side(grid.side) * 3 / 5, size + 2),
    };
    let side = size * 9 / 8;
    let (sites, mut centres) = (before.choices(tile, placement, reach), Vec::new());
    for &site in &sites {
        if reach != Reach::Portal {
            board.ring(&mut canvas, site, GOLD);
        }
        centres.extend(
            board.pixel_of(site).map(|(x, y)| Point::new((x + aside).into(), (y - aside).into())),
        );
    }
    ease_apart(&mut centres, side.into());
    for ((number, Point { x, y }), site) in (1..).zip(centres).zip(sites) {
        let (ground, ink) =
            if reach == Reach::Portal { (ground(before, site), WHITE) } else { (WHITE, BLACK) };
        let text = Text::new(&u32::to_string(&number), size, ink).condensed(side - 4);
        let centre = ((x as i32).clamp(side / 2, canvas.width - side / 2), y as i32);
        let label = Area::around(centre, side, side);
        canvas.rounded(label, 7, ink);
        canvas.rounded(label.inset(1), 6, ground);
        text.draw_centred(&mut canvas, centre);
    }
    Ok(canvas)
}

/// On a small tile a number covers more than its feature, so its colour says which is meant.
fn ground(state: &State, Site { cell, position }: Site) -> Rgb {
    match state.feature_at(cell, position).map(|id| state.feature(id).kind()) {
        Some(Kind::City) => CITY_LABEL,
        Some(Kind::Field) => FIELD_LABEL,
        Some(Kind::Monastery | Kind::Garden) => MONASTERY_LABEL,
        Some(Kind::Road) | None => BLACK,
    }
}

pub fn sign(reach: Reach) -> Figure {
    match reach {
        Reach::Fairy => Figure::Fairy,
        Reach::Princess | Reach::Portal => Figure::Sign(reach.name()),
    }
}
