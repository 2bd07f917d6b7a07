//! The players as a picture names them, and their cards in its header.

use super::Player;
use super::art::Figure;
use super::colours::{CARD, GOLD, MUTED, Rgb, TABLE, WHITE, on_page};
use super::layout::Scale;
use super::raster::{Area, Canvas, Text, can_draw};
use crate::game::{Colour, Expansion, Goods, Piece, Seat, State, Title};

/// The most characters of a name, so that the rest of a title stays in sight.
const LONGEST_NAME: usize = 20;
const GOODS_PITCH: i32 = 31;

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

    /// A player's name, titles, points, supply and goods.
    pub fn draw_card(
        self,
        canvas: &mut Canvas,
        card: Area,
        scale: Scale,
        state: &State,
        seat: Seat,
        is_on_turn: bool,
    ) {
        canvas.rounded(card, scale.of(10), TABLE);
        if is_on_turn {
            canvas.frame(card, scale.of(10), scale.of(3), GOLD);
        }
        let (wide, colour) = (card.width > scale.of(300), self.colour(seat));
        let (top, bottom) = (card.y + card.height * 33 / 100, card.y + card.height * 74 / 100);
        let share = |percent: i32, most: i32| (card.height * percent / 100).min(scale.of(most));
        // A narrow card gives its whole second line to the supply.
        let (middle, figure) =
            if wide { (card.centre().1, card.height) } else { (top, share(60, 38)) };
        let indent = figure * 9 / 10 + scale.of(8);
        let follower = Figure::Standing(Piece::Follower, colour);
        canvas.figure(follower, (card.x + indent / 2 + 2, middle + 1), figure);
        let points = state.scores()[seat.index()].to_string();
        let points = Text::new(&points, if wide { share(75, 48) } else { share(60, 36) }, WHITE);
        let points_left = points.draw_up_to(canvas, card.right() - scale.of(10), middle);
        let name =
            Text::new(&self.name(seat), share(48, 30), if is_on_turn { GOLD } else { WHITE });
        let holds = |title: &&Title| state.holder(**title).is_some_and(|it| it.seat == seat);
        let (titles, badge) =
            (Title::ALL.iter().filter(holds), share(50, if wide { 34 } else { 26 }));
        let room = points_left - card.x - indent - 6 - badge * titles.clone().count() as i32;
        let end = name.within(room).draw(canvas, card.x + indent, top);
        for (index, &title) in (0..).zip(titles) {
            canvas.figure(Figure::Title(title), (end + 4 + index * badge + badge / 2, top), badge);
        }

        let (left, right) = if wide {
            (card.x + indent, points_left - scale.of(16))
        } else {
            (card.x + scale.of(8), card.right() - scale.of(6))
        };
        let clock = self.0[seat.index()].clock.as_ref();
        let clock = clock.map(|it| Text::new(it, share(44, if wide { 32 } else { 22 }), GOLD));
        let right = clock.map_or(right, |clock| clock.draw_up_to(canvas, right, bottom) - 8);
        let (trading, pitch) = (state.rules().has(Expansion::Traders), scale.of(GOODS_PITCH));
        let goods_left = right - if trading { 3 * pitch } else { 0 };
        let row = Area::new(left, bottom - card.height / 6, goods_left - left, card.height / 3);
        draw_supply(canvas, row, state, seat, on_page(colour));
        for (x, goods) in (goods_left..right).step_by(pitch as usize).zip(Goods::ALL) {
            let held = state.goods(seat, goods);
            canvas.figure(Figure::Goods(goods), (x + pitch / 3, bottom), scale.of(18));
            Text::new(&held.to_string(), scale.of(16), if held > 0 { WHITE } else { MUTED }).draw(
                canvas,
                x + pitch * 2 / 3,
                bottom,
            );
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
    let pitch = (row.width * 4 / all.sum::<i32>()).min(row.height).max(1);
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
