//! One position on the analysis board: the map, the tiles left, and what fits each hole.

use std::borrow::Cow;

use serde::Serialize;

use super::trials::{Trial, trial};
use crate::chat::{Voice, describe, study};
use crate::game::{Action, Cell, Game, Opening, Rotation, Seat, State, Tile};
use crate::table::Table;
use crate::web::study::step;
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

pub fn position_view(table: &Table, game: &Game, played: Option<Action>) -> Option<PositionView> {
    let (language, table_game, state) = (table.language(), table.table_game()?, game.state());
    let decider = game.decision().map(|_| state.decider());
    let status = match decider {
        Some(seat) => say!(
            language,
            "page-to-decide",
            number = game.turns().len() + 1,
            name = Voice::new(table).seat(table_game, seat),
            step = state.walk().is_some(),
        ),
        None => say!(language, "page-line-ends"),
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
    Some(PositionView {
        board: Moment { table, table_game, game: Cow::Borrowed(game) }.board(),
        scores: if game.is_finished() {
            state.final_scores().to_vec()
        } else {
            state.scores().into()
        },
        status: status.into(),
        decider,
        hand: game.hand().map(|tile| tile.id().to_owned()),
        tiles: Tile::all().filter(|&tile| state.left(tile) > 0).map(kept).collect(),
        gaps: openings.into_iter().map(|it| gap(language, state, game.hand(), it)).collect(),
        steps: state.actions(None).filter_map(|action| trial(table, game, action)).collect(),
        played: played.and_then(|action| step::write(state, game.hand(), action)),
    })
}

fn gap(language: Language, state: &State, hand: Option<Tile>, opening: &Opening) -> Gap {
    let to_draw = |tile: Tile| usize::from(state.left(tile)) - usize::from(hand == Some(tile));
    let fits = |tile: Tile| tile.rotations().iter().any(|&it| opening.fits(tile.face(it).sides));
    let fitting: Vec<Tile> = Tile::all().filter(|&tile| to_draw(tile) > 0 && fits(tile)).collect();
    let count: usize = fitting.iter().copied().map(to_draw).sum();
    let left = state.tiles_left() - usize::from(hand.is_some());
    let share = |draws| study::percent(language, chance_of_one(count, left, draws));
    let odds = say!(
        language,
        "page-odds",
        count = count,
        left = left,
        next = share(1),
        ever = share(left / state.scores().len()),
    );
    Gap {
        cell: opening.cell,
        label: describe::place(language, opening.cell).plain(),
        takes: hand.is_some_and(|tile| state.placements(tile).any(|it| it.cell == opening.cell)),
        fitting: fitting.into_iter().map(Tile::id).collect(),
        odds: odds.into(),
    }
}

/// The chance that so many `draws` from the tiles `left` bring one of `count`.
fn chance_of_one(count: usize, left: usize, draws: usize) -> f32 {
    let miss = |drawn: usize| (left - count).saturating_sub(drawn) as f32 / (left - drawn) as f32;
    1.0 - (0..draws.min(left)).map(miss).product::<f32>()
}

#[cfg(test)]
mod tests {
    use super::chance_of_one;

    #[test]
    fn tiles_are_drawn_without_being_put_back() {
        let percent = |count, left, draws| (chance_of_one(count, left, draws) * 100.0).round();
        assert_eq!([percent(1, 4, 1), percent(1, 4, 2), percent(2, 4, 2)], [25.0, 50.0, 83.0]);
        assert_eq!([percent(0, 4, 2), percent(3, 4, 2), percent(0, 0, 1)], [0.0, 100.0, 0.0]);
    }
}
