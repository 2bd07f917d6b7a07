//! The players as a picture names them, and their cards at its top right.

use super::Player;
use super::art::Figure;
use super::colours::{CARD, GOLD, MUTED, Rgb, TABLE, WHITE, on_page};
use super::raster::{Area, Canvas, Text, can_draw};
use crate::game::{Colour, Expansion, Goods, Piece, Seat, State, Title};

/// The most characters of a name, so that the rest of a title stays in sight.
const LONGEST_NAME: usize = 20;
const MOST_ROWS: usize = 3;
const GOODS_PITCH: i32 = 31;
const GAP: i32 = 4;
/// The room that the cards take.
pub const CARDS_WIDTH: i32 = 492;
pub const CARDS_HEIGHT: i32 = 210;

/// One player for each seat.
#[derive(Clone, Copy)]
pub struct Players<'a>(pub &'a [Player]);

impl Players<'_> {
    pub fn colour(self, seat: Seat) -> Colour {
        self.0[seat.index()].colour
    }

    pub fn name(self, seat: Seat) -> String {
        self.0[seat.index()].shown_name()
    }

    /// Each player's name, titles, points, supply and goods, in one column or two.
    pub fn draw_cards(self, canvas: &mut Canvas, state: &State, on_turn: Option<Seat>) {
        let columns = self.0.len().div_ceil(MOST_ROWS) as i32;
        let rows = self.0.len().div_ceil(columns as usize) as i32;
        let (across, down) = (CARDS_WIDTH / columns, (CARDS_HEIGHT - 12) / rows);
        let left = canvas.width - CARDS_WIDTH - GAP;
        for (index, seat) in (0..).zip(state.seats()) {
            let (x, y) = (left + index / rows * across, 8 + index % rows * down);
            let area = Area::new(x, y, across - GAP, down - GAP);
            canvas.rounded(area, 10, TABLE);
            if on_turn == Some(seat) {
                canvas.frame(area, 10, 4, GOLD);
            }
            self.draw_card(
                canvas,
                area,
                state,
                seat,
                if on_turn == Some(seat) { GOLD } else { WHITE },
            );
        }
    }

    fn draw_card(self, canvas: &mut Canvas, card: Area, state: &State, seat: Seat, ink: Rgb) {
        let (wide, colour) = (card.width > CARDS_WIDTH / 2, self.colour(seat));
        let (top, bottom) = (card.y + card.height * 34 / 100, card.y + card.height * 73 / 100);
        // A narrow card gives its whole second line to the supply.
        let (middle, figure) = if wide { (card.centre().1, card.height) } else { (top, 38) };
        let indent = figure * 9 / 10 + 8;
        let follower = Figure::Standing(Piece::Follower, colour);
        canvas.figure(follower, (card.x + indent / 2 + 2, middle + 1), figure);
        let points = state.scores()[seat.index()].to_string();
        let points = Text::new(&points, if wide { 48 } else { (card.height / 2).min(38) }, WHITE);
        let points_left = points.draw_up_to(canvas, card.right() - 11, middle);
        let name = Text::new(
            &self.name(seat),
            (card.height * 42 / 100).min(if wide { 36 } else { 28 }),
            ink,
        );
        let holds = |title: &&Title| state.holder(**title).is_some_and(|it| it.seat == seat);
        let (titles, badge) = (Title::ALL.iter().filter(holds), if wide { 34 } else { 26 });
        let room = points_left - card.x - indent - 6 - badge * titles.clone().count() as i32;
        let end = name.within(room).draw(canvas, card.x + indent, top);
        for (index, &title) in (0..).zip(titles) {
            canvas.figure(Figure::Title(title), (end + 4 + index * badge + badge / 2, top), badge);
        }

        let (left, right) =
            if wide { (card.x + indent, points_left - 16) } else { (card.x + 8, card.right() - 6) };
        let clock = self.0[seat.index()]
            .clock
            .as_ref()
            .map(|it| Text::new(it, if wide { 32 } else { 22 }, GOLD));
        let right = clock.map_or(right, |clock| clock.draw_up_to(canvas, right, bottom) - 8);
        let trading = state.rules().has(Expansion::Traders);
        let goods_left = right - if trading { 3 * GOODS_PITCH } else { 0 };
        let row = Area::new(left, bottom - card.height / 6, goods_left - left, card.height / 3);
        draw_supply(canvas, row, state, seat, on_page(colour));
        for (x, goods) in (goods_left..right).step_by(GOODS_PITCH as usize).zip(Goods::ALL) {
            let held = state.goods(seat, goods);
            canvas.figure(Figure::Goods(goods), (x + 10, bottom), 18);
            let count = Text::new(&held.to_string(), 16, if held > 0 { WHITE } else { MUTED });
            count.draw(canvas, x + 20, bottom);
        }
    }
}

impl Player {
    pub fn shown_name(&self) -> String {
        shown_name(&self.name, &self.id)
    }
}

/// A name as a picture shows it, for titles and labels too.
pub fn shown_name(name: &str, id: &str) -> String {
    let name = if can_draw(name) { name } else { id };
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", name[..end].trim_end()),
        None => name.to_owned(),
    }
}

/// A row of pieces, with a dot for each that is out.
fn draw_supply(canvas: &mut Canvas, row: Area, state: &State, seat: Seat, colour: Rgb) {
    // In quarters of a follower's width.
    let quarters = |piece| if matches!(piece, Piece::Big | Piece::Pig) { 5 } else { 4 };
    let all =
        Piece::ALL.iter().map(|&piece| quarters(piece) * i32::from(state.rules().pieces(piece)));
    let pitch = (row.width * 4 / all.sum::<i32>()).min(row.height);
    let mut x = row.x;
    for &piece in Piece::ALL {
        let step = pitch * quarters(piece) / 4;
        for index in 0..state.rules().pieces(piece) {
            let centre = (x + step / 2, row.centre().1);
            if index < state.supply(seat, piece) {
                canvas.figure(Figure::Silhouette(piece, colour), centre, pitch * 3 / 2);
            } else {
                canvas.rounded(Area::around(centre, 4, 4), 2, CARD.mix(MUTED, 96));
            }
            x += step;
        }
    }
}
