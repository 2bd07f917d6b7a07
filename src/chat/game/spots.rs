//! Closer looks at a turn: its spots and the features in words, and a part of the board enlarged.

use crate::chat::{Voice, answer};
use crate::game::Seat;
use crate::picture::{Subject, reads_on_a_phone};
use crate::post::Post;
use crate::table::{Person, TableGame, Topic};
use crate::words::{Line, say};

impl Voice<'_> {
    pub(in crate::chat) fn spots(&self, asker: &Person) -> Option<Post> {
        let table_game = self.table.table_game()?;
        let (game, name) = (table_game.game(), self.seat(table_game, table_game.decider()?));
        let mut lines = match game.state().walk() {
            Some(walk) => self.call_to_step(table_game, name, walk),
            None => vec![say!(self.language, "spots-for", name = name)],
        };
        lines.extend(self.describer(table_game, table_game.seat_of(&asker.id)).decision(game));
        Some(self.about_this_turn(lines))
    }

    pub(in crate::chat) fn features(&self, asker: &Person) -> Option<Post> {
        let table_game = self.table.table_game()?;
        let hand = table_game.turn().map(|(_, tile)| tile);
        Some(answer(self.describer(table_game, table_game.seat_of(&asker.id)).features(hand)))
    }

    /// With no spot, round the dragon if it walks, or else the last tile.
    pub(in crate::chat) fn zoom(&self, number: Option<usize>, asker: &Person) -> Option<Post> {
        let (language, table_game) = (self.language, self.table.table_game()?);
        let state = table_game.game().state();
        let (centre, title, line) = match number {
            Some(number) => {
                let (_, tile) = table_game.turn()?;
                let spot = state.spots(tile).into_iter().nth(number.checked_sub(1)?)?;
                let describer = self.describer(table_game, table_game.seat_of(&asker.id));
                let title = say!(language, "title-close-up", spot = number);
                (spot.cell, title, describer.spot(tile, number, spot))
            }
            None => {
                let centre = state.walk().map_or(state.laid().last()?.cell, |walk| walk.head());
                let line = say!(language, "zoomed", dragon = state.walk().is_some());
                (centre, say!(language, "title-zoom"), line)
            }
        };
        let scene =
            self.scene(table_game, title, self.tiles_left(table_game), Subject::Zoom { centre });
        Some(Post { attachment: Some(scene.into()), ..self.about_this_turn(vec![line]) })
    }

    /// Whether a seat's player has asked for their turns in words.
    pub(in crate::chat) fn is_reader(&self, table_game: &TableGame, seat: Seat) -> bool {
        let player = table_game.player(seat);
        player.is_present() && player.who.user_id().is_some_and(|id| self.readers.contains(id))
    }

    /// What a caption adds for a player who cannot see the picture, or cannot make it out.
    pub(in crate::chat) fn beyond_the_picture(
        &self,
        table_game: &TableGame,
        seat: Seat,
    ) -> Vec<Line> {
        let (game, state) = (table_game.game(), table_game.game().state());
        if self.is_reader(table_game, seat) {
            return self
                .describer(table_game, Some(seat))
                .turn(game, table_game.tiles_to_come(game));
        }
        let is_crowded = !reads_on_a_phone(state) && table_game.player(seat).is_present();
        let offer = || say!(self.language, "board-is-large", walk = state.walk().is_some());
        is_crowded.then(offer).into_iter().collect()
    }

    fn about_this_turn(&self, lines: Vec<Line>) -> Post {
        Post { topic: Some(Topic::CloseUp(self.table.turn_id())), ..answer(lines) }
    }
}
