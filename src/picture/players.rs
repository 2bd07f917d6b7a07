//! The players as a picture names them, and their cards at its top right.

use bastide::game::{Colour, Expansion, Goods, Piece, Seat, State};

use super::Player;
use super::art::Figure;
use super::colours::{CARD, GOLD, MUTED, TABLE, WHITE, on_page};
use super::page::MARGIN;
use super::raster::{Area, Canvas, Text, can_draw};

/// The most characters of a name, so that the rest of a title stays in sight.
const LONGEST_NAME: usize = 20;
const ROWS: usize = 3;
const CARD_HEIGHT: i32 = 62;
const GAP: i32 = 4;
/// The room that the cards take.
pub const CARDS_WIDTH: i32 = 488;
pub const CARDS_HEIGHT: i32 = ROWS as i32 * (CARD_HEIGHT + GAP) + 12;

/// One player for each seat.
#[derive(Clone, Copy)]
pub struct Players<'a>(pub &'a [Player]);

impl Players<'_> {
    pub fn colour(self, seat: Seat) -> Colour {
        self.0[seat.index()].colour
    }

    pub fn name(self, seat: Seat) -> String {
        shown_name(&self.0[seat.index()])
    }

    /// A label, with each player's name as it is shown.
    pub fn legible(self, label: &str) -> String {
        let mut players: Vec<&Player> =
            self.0.iter().filter(|player| !player.name.trim().is_empty()).collect();
        // One name may be part of another.
        players.sort_by_key(|player| std::cmp::Reverse(player.name.len()));
        let (mut legible, mut rest) = (String::new(), label);
        while let Some(character) = rest.chars().next() {
            let named = players.iter().find(|player| rest.starts_with(&player.name));
            legible += &named.map_or_else(|| character.to_string(), |player| shown_name(player));
            rest = &rest[named.map_or(character.len_utf8(), |player| player.name.len())..];
        }
        legible
    }

    /// Each player's name, points, supply and goods, in one column or two.
    pub fn draw_cards(self, canvas: &mut Canvas, state: &State, on_turn: Option<Seat>) {
        let columns = self.0.len().div_ceil(ROWS) as i32;
        let width = if columns == 1 { 400 } else { (CARDS_WIDTH - GAP) / 2 };
        let left = canvas.width - MARGIN / 2 - columns * (width + GAP) + GAP;
        let rows = self.0.len().div_ceil(columns as usize) as i32;
        for (index, seat) in (0..).zip(state.seats()) {
            let (x, y) =
                (left + index / rows * (width + GAP), 8 + index % rows * (CARD_HEIGHT + GAP));
            self.draw_card(
                canvas,
                Area::new(x, y, width, CARD_HEIGHT),
                state,
                seat,
                on_turn == Some(seat),
            );
        }
    }

    fn draw_card(self, canvas: &mut Canvas, card: Area, state: &State, seat: Seat, on_turn: bool) {
        canvas.rounded(card, 10, if on_turn { CARD } else { TABLE });
        if on_turn {
            canvas.frame(card, 10, 3, GOLD);
        }
        let (wide, colour) = (card.width > 300, self.colour(seat));
        let (top, bottom) = (card.y + 21, card.y + 47);
        // A narrow card gives its whole second line to the supply.
        let (middle, figure, indent) = if wide { (card.centre().1, 62, 64) } else { (top, 38, 40) };
        canvas.figure(
            Figure::Standing(Piece::Follower, colour),
            (card.x + indent / 2 + 2, middle),
            figure,
        );
        let points =
            Text::new(&state.scores()[seat.index()].to_string(), if wide { 42 } else { 30 }, WHITE);
        let points_left = points.draw_up_to(canvas, card.right() - 10, middle);
        let name = Text::new(
            &self.name(seat),
            if wide { 27 } else { 24 },
            if on_turn { GOLD } else { WHITE },
        );
        name.within(points_left - card.x - indent - 8).draw(canvas, card.x + indent, top);

        let trading = state.rules().has(Expansion::Traders);
        let pitch = if !trading {
            21
        } else if wide {
            16
        } else {
            13
        };
        let left = card.x + if wide { indent } else { 8 };
        let end = draw_supply(canvas, state, seat, colour, (left, bottom), pitch);
        for (x, goods) in (end + 2..).step_by(31).zip(Goods::ALL).filter(|_| trading) {
            let held = state.goods(seat, goods);
            canvas.figure(Figure::Goods(goods), (x + 9, bottom), 18);
            Text::new(&held.to_string(), 16, if held > 0 { WHITE } else { MUTED }).draw(
                canvas,
                x + 19,
                bottom,
            );
        }
    }
}

fn shown_name(player: &Player) -> String {
    let name = if can_draw(&player.name) { &player.name } else { &player.id };
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", name[..end].trim_end()),
        None => name.clone(),
    }
}

/// A row of pieces, with a dot for each that is out. Returns where it ends.
fn draw_supply(
    canvas: &mut Canvas,
    state: &State,
    seat: Seat,
    colour: Colour,
    (mut x, y): (i32, i32),
    pitch: i32,
) -> i32 {
    for &piece in Piece::ALL {
        let step = if matches!(piece, Piece::Big | Piece::Pig) { pitch * 5 / 4 } else { pitch };
        for index in 0..state.rules().pieces(piece) {
            let centre = (x + step / 2, y);
            if index < state.supply(seat, piece) {
                canvas.figure(Figure::Silhouette(piece, on_page(colour)), centre, pitch * 8 / 5);
            } else {
                canvas.rounded(Area::around(centre, 4, 4), 2, CARD.mix(MUTED, 96));
            }
            x += step;
        }
    }
    x
}
