//! The end: the whole board, and where each player's points came from.

use super::Stage;
use crate::game::{Award, Piece, Seat, Source};
use crate::picture::art::Figure;
use crate::picture::colours::{CARD, GOLD, MUTED, TABLE, WHITE};
use crate::picture::page::{self, MARGIN, TITLES_HEIGHT};
use crate::picture::raster::{Area, Canvas, Text};

const TABLE_TOP: i32 = TITLES_HEIGHT + 22;
const ROW_HEIGHT: i32 = 44;
const TOTAL_WIDTH: i32 = 84;

pub fn paint(stage: &Stage, ranking: &[Seat], winners: &[Seat], headings: &[String]) -> Canvas {
    let state = stage.game.state();
    let mut seats: Vec<Seat> = state.seats().collect();
    seats
        .sort_by_key(|seat| ranking.iter().position(|ranked| ranked == seat).unwrap_or(usize::MAX));
    let (mut canvas, grid) =
        page::with_map(TABLE_TOP + seats.len() as i32 * ROW_HEIGHT + 6, state, []);
    stage.draw_titles(&mut canvas);
    let board = stage.board(grid);
    board.draw_tiles(&mut canvas);
    board.draw_all_pieces(&mut canvas);

    let columns: Vec<Source> = Source::of(&stage.game).collect();
    let pitch = canvas.width * if columns.len() > 5 { 70 } else { 62 } / 100 / columns.len() as i32;
    let left = canvas.width - MARGIN - TOTAL_WIDTH - pitch * columns.len() as i32;
    let centres = || (left + pitch / 2..).step_by(pitch as usize);
    for (x, &source) in centres().zip(&columns) {
        let heading = headings.get(source as usize).map_or("", String::as_str);
        Text::new(heading, 24, MUTED)
            .condensed(pitch - 12)
            .draw_centred(&mut canvas, (x, TABLE_TOP - 14));
    }
    let awards = stage.game.awards();
    for (index, seat) in (0..).zip(seats) {
        let row = Area::new(
            MARGIN,
            TABLE_TOP + index * ROW_HEIGHT,
            canvas.width - 2 * MARGIN,
            ROW_HEIGHT - 3,
        );
        let (won, y) = (winners.contains(&seat), row.centre().1);
        let colour = if won { GOLD } else { WHITE };
        canvas.rounded(row, 10, if won { CARD } else { TABLE });
        if won {
            canvas.frame(row, 10, 3, GOLD);
        }
        canvas.figure(
            Figure::Standing(Piece::Follower, stage.players.colour(seat)),
            (row.x + 27, y),
            42,
        );
        Text::new(&stage.players.name(seat), 30, colour).within(left - row.x - 54).draw(
            &mut canvas,
            row.x + 52,
            y,
        );
        for (x, &source) in centres().zip(&columns) {
            let points = points(&awards, seat, source);
            let colour = if points > 0 { WHITE } else { MUTED };
            Text::new(&points.to_string(), 30, colour).draw_centred(&mut canvas, (x, y));
        }
        let total: u16 = columns.iter().map(|&source| points(&awards, seat, source)).sum();
        Text::new(&total.to_string(), 34, colour).draw_up_to(&mut canvas, row.right() - 14, y);
    }
    canvas
}

fn points(awards: &[Award], seat: Seat, source: Source) -> u16 {
    awards
        .iter()
        .filter(|award| award.to.contains(seat) && award.reason.source() == source)
        .map(|award| award.points)
        .sum()
}
