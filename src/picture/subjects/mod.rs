//! One painter for each subject of a scene.

mod close_up;
mod end;
mod fields;
mod review;
mod tiles;
mod turn;

use bastide::game::Game;

use super::board::Board;
use super::page::{self, Grid, MARGIN};
use super::players::{CARDS_WIDTH, Players};
use super::raster::Canvas;
use super::{DrawError, Scene, Subject};

/// What every painter works from.
struct Sitting<'a> {
    game: Game,
    players: Players<'a>,
    title: String,
    subtitle: &'a str,
}

pub fn paint(scene: &Scene) -> Result<Canvas, DrawError> {
    let (game, players) = (scene.record.replay()?, Players(&scene.players));
    let seats = game.state().seats().count();
    if scene.players.len() != seats {
        return Err(DrawError::Players { players: scene.players.len(), seats });
    }
    let sitting =
        Sitting { game, players, title: players.legible(&scene.title), subtitle: &scene.subtitle };
    match &scene.subject {
        Subject::Turn { news_from } => Ok(turn::paint(&sitting, *news_from)),
        Subject::CloseUp { spot, rotation, no_follower } => {
            close_up::paint(&sitting, *spot, *rotation, no_follower)
        }
        Subject::End { ranking, winners, headings } => {
            Ok(end::paint(&sitting, ranking, winners, headings))
        }
        Subject::Tiles => Ok(tiles::paint(&sitting)),
        Subject::Fields => Ok(fields::paint(&sitting)),
        Subject::Review { chances, mistakes, played, better } => {
            review::paint(&sitting, chances, mistakes, [played, better])
        }
    }
}

impl Sitting<'_> {
    fn board(&self, grid: Grid) -> Board<'_> {
        Board { state: self.game.state(), players: self.players, grid }
    }

    /// Titles that may take the whole width.
    fn draw_titles(&self, canvas: &mut Canvas) {
        page::titles(canvas, &self.title, self.subtitle, canvas.width - 2 * MARGIN);
    }

    /// Titles at the left, and the players' cards at the right.
    fn draw_titles_and_cards(&self, canvas: &mut Canvas) {
        let state = self.game.state();
        page::titles(canvas, &self.title, self.subtitle, canvas.width - CARDS_WIDTH - 2 * MARGIN);
        self.players.draw_cards(canvas, state, (!self.game.is_finished()).then(|| state.to_move()));
    }
}
