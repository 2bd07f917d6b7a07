//! One position on the analysis board: the map, the tiles left, and what fits each hole.

use std::borrow::Cow;

use serde::Serialize;

use super::trials::{Trial, trial};
use crate::chat::{Voice, describe, study};
use crate::game::{Cell, Game, Opening, Rotation, Seat, State, Tile};
use crate::table::Table;
use crate::web::study::{Layout, Position, step};
use crate::web::view::board::{self, Board};
use crate::web::view::{Figure, Moment, Runs};
use crate::words::{Language, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PositionView {
    board: Board,
    /// A line may end sooner or later than its game.
    scores: Vec<u16>,
    status: Runs,
    decider: Option<Seat>,
    /// The id of the tile in hand.
    hand: Option<String>,
    /// With the one in hand.
    tiles: Vec<Kept>,
    gaps: Vec<Gap>,
    /// Those open to the dragon.
    steps: Vec<Trial>,
    /// The step that the game itself took from here.
    played: Option<String>,
    /// What names it in the editor's address.
    layout: Option<String>,
}

/// A kind of tile that is left.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Kept {
    id: &'static str,
    #[serde(flatten)]
    figure: Figure,
    count: u8,
    /// Whether it could be drawn and laid now.
    playable: bool,
}

/// An empty cell beside the map.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Gap {
    cell: Cell,
    label: String,
    /// Whether the tile in hand fits.
    takes: bool,
    /// The ids of the tiles still to be drawn that fit.
    fitting: Vec<&'static str>,
    odds: Runs,
}

pub fn position_view(table: &Table, position: &Position, is_open: bool) -> Option<PositionView> {
    let Position { ref game, played, is_early_end } = *position;
    let (language, table_game, state) = (table.language(), table.table_game()?, game.state());
    let decider = game.decision().filter(|_| !is_early_end).map(|_| state.decider());
    let status = match decider {
        Some(seat) => say!(
            language,
            "page-to-decide",
            number = game.turns().len() + 1,
            name = Voice::new(table).seat(table_game, seat),
            step = state.walk().is_some(),
        ),
        None => Voice::new(table)
            .early_end()
            .filter(|_| is_early_end)
            .unwrap_or_else(|| say!(language, "page-line-ends")),
    };
    let kept = |tile: Tile| Kept {
        id: tile.id(),
        figure: board::face(language, tile, Rotation::R0),
        count: state.left(tile),
        playable: state.moves(tile).next().is_some(),
    };
    let mut openings: Vec<&Opening> =
        state.frontier().iter().filter(|_| decider.is_some()).collect();
    openings.sort_by_key(|it| it.cell);
    let to_draw = ToDraw::after(game);
    Some(PositionView {
        board: Moment { table, table_game, game: Cow::Borrowed(game) }.board(),
        scores: if game.is_finished() {
            state.final_scores().to_vec()
        } else {
            state.scores().into()
        },
        status: status.into(),
        decider,
        hand: game.hand().filter(|_| !is_early_end).map(|tile| tile.id().to_owned()),
        tiles: Tile::all().filter(|&tile| state.left(tile) > 0).map(kept).collect(),
        gaps: openings.into_iter().map(|it| gap(language, game, &to_draw, it)).collect(),
        steps: state.actions(None).filter_map(|action| trial(table, game, action)).collect(),
        played: played.and_then(|action| step::write(state, game.hand(), action)),
        layout: Layout::query_of(game).filter(|_| is_open),
    })
}

/// What can be drawn once the tile in hand is laid.
struct ToDraw {
    /// Each tile that can come next, with its copies.
    next: Vec<(Tile, u8)>,
    /// False while some tiles are held back, as they are until the river is laid.
    is_all: bool,
}

impl ToDraw {
    fn after(game: &Game) -> Self {
        let mut state: State = *game.state();
        if let Some(action) = game.actions().next().filter(|_| game.hand().is_some()) {
            state.play(game.hand(), action, |_| ()).expect("it was listed as legal");
        }
        let next: Vec<(Tile, u8)> = state.drawable().collect();
        Self { is_all: copies(&next) == state.tiles_left(), next }
    }
}

fn copies(tiles: &[(Tile, u8)]) -> usize {
    tiles.iter().map(|it| usize::from(it.1)).sum()
}

fn gap(language: Language, game: &Game, to_draw: &ToDraw, opening: &Opening) -> Gap {
    let fits = |(tile, _): &(Tile, u8)| {
        tile.rotations().iter().any(|&it| opening.fits(tile.face(it).sides))
    };
    let fitting: Vec<(Tile, u8)> = to_draw.next.iter().copied().filter(fits).collect();
    let (count, left, seats) =
        (copies(&fitting), copies(&to_draw.next), game.state().scores().len());
    let share = |draws| study::percent(language, chance_of_one(count, left, draws));
    let odds = say!(
        language,
        if to_draw.is_all { "page-odds" } else { "page-odds-next" },
        count = count,
        left = left,
        next = share(1),
        ever = share(left / seats),
        first = study::percent(language, chance_of_first(count, left, seats)),
    );
    Gap {
        cell: opening.cell,
        label: describe::place(language, opening.cell).plain(),
        takes: game
            .hand()
            .is_some_and(|tile| game.state().placements(tile).any(|it| it.cell == opening.cell)),
        fitting: fitting.into_iter().map(|it| it.0.id()).collect(),
        odds: odds.into(),
    }
}

/// The chance that the first of `count` among the tiles `left` goes to the last of so many `seats` to draw.
fn chance_of_first(count: usize, left: usize, seats: usize) -> f32 {
    let at = |draw| chance_of_one(count, left, draw) - chance_of_one(count, left, draw - 1);
    (seats..=left).step_by(seats).map(at).fold(0.0, |sum, it| sum + it)
}

/// The chance that so many `draws` from the tiles `left` bring one of `count`.
fn chance_of_one(count: usize, left: usize, draws: usize) -> f32 {
    let miss = |drawn: usize| (left - count).saturating_sub(drawn) as f32 / (left - drawn) as f32;
    1.0 - (0..draws.min(left)).map(miss).product::<f32>()
}

#[cfg(test)]
mod tests {
    use super::{chance_of_first, chance_of_one};

    #[test]
    fn tiles_are_drawn_without_being_put_back() {
        let percent = |count, left, draws| (chance_of_one(count, left, draws) * 100.0).round();
        assert_eq!([percent(1, 4, 1), percent(1, 4, 2), percent(2, 4, 2)], [25.0, 50.0, 83.0]);
        assert_eq!([percent(0, 4, 2), percent(3, 4, 2), percent(0, 0, 1)], [0.0, 100.0, 0.0]);
    }

    #[test]
    fn whoever_is_on_turn_draws_after_the_others() {
        let percent = |count, left, seats| (chance_of_first(count, left, seats) * 100.0).round();
        assert_eq!([percent(1, 4, 2), percent(1, 3, 2), percent(2, 4, 2)], [50.0, 33.0, 33.0]);
        assert_eq!([percent(4, 4, 2), percent(1, 6, 3), percent(0, 4, 2)], [0.0, 33.0, 0.0]);
    }
}
