//! One painter for each subject of a scene.

mod choices;
mod close_up;
mod contents;
mod end;
mod example;
mod fields;
mod review;
mod tiles;
mod turn;
mod walk;

use super::board::Board;
use super::header::{Header, Tray};
use super::page::{self, Extent, Grid, MARGIN};
use super::players::Players;
use super::raster::Canvas;
use super::{DrawError, Scene, Subject};
use crate::game::{Cell, Game};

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
        Subject::Zoom { centre } => Ok(turn::zoom(&stage, *centre)),
        Subject::Example(payment) => Ok(example::paint(&stage, *payment)),
        Subject::Contents(expansion) => Ok(contents::paint(&stage, *expansion)),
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
        Subject::Moves { moves } => review::paint_moves(&stage, moves),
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

    fn header(&self) -> Header<'_> {
        Header {
            game: &self.game,
            players: self.players,
            title: self.title,
            subtitle: self.subtitle,
        }
    }

    /// A canvas with its header drawn, and room for the map with the `empty` cells.
    fn page_with_cards(&self, empty: impl IntoIterator<Item = Cell>) -> (Canvas, Grid, Tray) {
        let state = self.game.state();
        let (mut canvas, layout) =
            self.header().lay_out(Extent::of(state, empty), state.laid().len());
        let tray = self.header().draw(&mut canvas, &layout);
        (canvas, layout.grid, tray)
    }
}
