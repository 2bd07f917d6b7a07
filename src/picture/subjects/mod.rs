//! One painter for each subject of a scene.

mod choices;
mod close_up;
mod end;
mod fields;
mod review;
mod tiles;
mod turn;
mod walk;

use super::board::Board;
use super::page::{self, Grid, MARGIN, WIDTH};
use super::players::{CARDS_HEIGHT, CARDS_WIDTH, Players};
use super::raster::Canvas;
use super::{DrawError, Scene, Subject};
use crate::game::{Cell, Game};

const LINE_HEIGHT: i32 = 36;

/// What every painter works from.
struct Stage<'a> {
    game: Game,
    players: Players<'a>,
    title: &'a str,
    subtitle: &'a str,
}

pub fn paint(scene: &Scene) -> Result<Canvas, DrawError> {
    let (game, players) = (scene.record.replay()?, Players(&scene.players));
    let seats = game.state().seats().count();
    if scene.players.len() != seats {
        return Err(DrawError::Players { players: scene.players.len(), seats });
    }
    let stage = Stage { game, players, title: &scene.title, subtitle: &scene.subtitle };
    match &scene.subject {
        Subject::Turn { news_from } => Ok(match stage.game.state().walk() {
            Some(under_way) => walk::paint(&stage, under_way),
            None => turn::paint(&stage, *news_from),
        }),
        Subject::Choices { placement, reach } => choices::paint(&stage, *placement, *reach),
        Subject::CloseUp { spot, rotation, no_follower } => {
            close_up::paint(&stage, *spot, *rotation, no_follower)
        }
        Subject::End { ranking, winners, headings } => {
            Ok(end::paint(&stage, ranking, winners, headings))
        }
        Subject::Tiles => Ok(tiles::paint(&stage)),
        Subject::Fields => Ok(fields::paint(&stage)),
        Subject::Review { chances, mistakes, played, better } => {
            review::paint(&stage, chances, mistakes, [played, better])
        }
    }
}

impl Stage<'_> {
    fn board(&self, grid: Grid) -> Board<'_> {
        Board { state: self.game.state(), players: self.players, grid }
    }

    /// Titles that may take the whole width.
    fn draw_titles(&self, canvas: &mut Canvas) {
        page::titles(canvas, self.title, self.subtitle, canvas.width - 2 * MARGIN);
    }

    /// The map with the `empty` cells, under titles at the left and the players' cards at the right.
    fn page_with_cards(&self, empty: impl IntoIterator<Item = Cell>) -> (Canvas, Grid) {
        let (state, room) = (self.game.state(), WIDTH - CARDS_WIDTH - 2 * MARGIN);
        // A subtitle that lists the rules is too long to stand beside the cards, and goes under them.
        let subtitle = page::subtitle(self.subtitle);
        let long = subtitle.width() > room;
        let header = CARDS_HEIGHT + if long { LINE_HEIGHT } else { 0 };
        let (mut canvas, grid) = page::with_map(header, state, empty);
        page::titles(&mut canvas, self.title, if long { "" } else { self.subtitle }, room);
        if long {
            subtitle.within(canvas.width - 2 * MARGIN).draw(
                &mut canvas,
                MARGIN,
                header - LINE_HEIGHT / 2,
            );
        }
        self.players.draw_cards(
            &mut canvas,
            state,
            (!self.game.is_finished()).then(|| state.decider()),
        );
        (canvas, grid)
    }
}
