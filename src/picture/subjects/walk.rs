//! The dragon's walk: its path so far, the steps left, and what each open step would eat.

use std::cmp::Ordering;

use super::Stage;
use crate::game::{Event, Standing, Step, Walk};
use crate::picture::art::Figure;
use crate::picture::board::Board;
use crate::picture::colours::{BLACK, CARD, FIRE, GOLD, MUTED, TABLE, WHITE};
use crate::picture::header::Tray;
use crate::picture::raster::{Area, Canvas, Text, legible_capitals};

pub fn paint(stage: &Stage, walk: &Walk) -> Canvas {
    let (mut canvas, grid, tray) = stage.page_with_cards([]);
    let (board, steps) = (stage.board(grid), stage.game.state().steps());
    let (count, area) = tray.area.split(tray.scale.of(32));
    draw_count(&mut canvas, count, walk);
    for (card, step) in (Tray { area, ..tray }).slots(steps.len()).zip(&steps) {
        draw_card(&mut canvas, board, card, step);
    }

    board.draw_tiles(&mut canvas);
    if let Some(turn) = stage.game.turn_under_way() {
        board.draw_trail(&mut canvas, walk.path());
        draw_losses(&mut canvas, board, &turn.events);
    }
    for step in &steps {
        canvas.frame(grid.area(step.to), 6, (grid.side / 14).max(4), GOLD);
    }
    board.draw_all_pieces(&mut canvas);
    for step in &steps {
        step.eats
            .iter()
            .chain(&step.strands)
            .for_each(|piece| board.ring(&mut canvas, piece.site(), FIRE));
        draw_letter(&mut canvas, board, step);
    }
    canvas
}

/// The pieces that the dragon or the princess sent home, crossed out where they stood.
pub fn draw_losses<'e>(
    canvas: &mut Canvas,
    board: Board,
    events: impl IntoIterator<Item = &'e Event>,
) {
    for event in events {
        if let Some(piece) = &event.sent_home()
            && board.state.standing().iter().all(|it| it.site() != piece.site())
        {
            board.draw_pieces(canvas, [piece]);
            board.cross_out(canvas, piece.site());
        }
    }
}

/// A numbered disc for each of the six steps: those taken are dark, and this one is gold.
fn draw_count(canvas: &mut Canvas, row: Area, walk: &Walk) {
    let side = row.height * 7 / 8;
    let taken = walk.path().len() - 1;
    for step in 0..taken + walk.steps_left() {
        let disc = Area::new(row.x + step as i32 * (row.height + 2), row.y, side, side);
        let (ground, ink) = match step.cmp(&taken) {
            Ordering::Less => (TABLE, CARD.mix(MUTED, 96)),
            Ordering::Equal => (GOLD, BLACK),
            Ordering::Greater => (FIRE, WHITE),
        };
        canvas.rounded(disc, side / 2, ground);
        Text::new(&(step + 1).to_string(), side * 3 / 4, ink).draw_centred(canvas, disc.centre());
    }
}

/// A step's letter, and the pieces that it would send home.
fn draw_card(canvas: &mut Canvas, board: Board, card: Area, step: &Step) {
    let (size, y) = (legible_capitals(canvas.width) + 2, card.centre().1);
    canvas.rounded(card, 10, CARD);
    let left = Text::new(step.side.name(), size, GOLD).draw(canvas, card.x + size / 4, y);
    let (x, side) = (left.midpoint(card.right()), size * 3 / 2);
    let prey: Vec<&Standing> = step.eats.iter().chain(&step.strands).collect();
    if prey.is_empty() {
        canvas.rounded(Area::around((x, y), 24, 4), 2, MUTED);
    }
    let gaps = prey.len() as i32 - 1;
    let pitch = ((card.right() - left - size) / gaps.max(1)).min(size);
    for (index, piece) in (0..).zip(prey) {
        let figure = Figure::Standing(piece.piece, board.players.colour(piece.seat));
        canvas.figure(figure, (x - pitch * gaps / 2 + index * pitch, y), side);
    }
}

/// On the far side of the tile, so that the dragon stays in sight.
fn draw_letter(canvas: &mut Canvas, board: Board, step: &Step) {
    let [(x, y), (far_x, far_y)] =
        [step.to, step.to.beside(step.side)].map(|cell| board.grid.area(cell).centre());
    let side = legible_capitals(canvas.width) * 5 / 4 + 2;
    let within = |at: i32, length: i32| at.clamp(side / 2 + 2, length - side / 2 - 2);
    let centre =
        (within(x.midpoint(far_x), canvas.width), within(y.midpoint(far_y), canvas.height));
    let label = Area::around(centre, side, side);
    canvas.rounded(label.inset(-2), 10, BLACK);
    canvas.rounded(label, 8, GOLD);
    Text::new(step.side.name(), side * 4 / 5, BLACK).draw_centred(canvas, centre);
}
