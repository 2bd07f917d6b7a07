//! Closer looks at a turn: its spots and the features in words, and a part of the board enlarged.

use super::{Voice, answer};
use crate::game::Seat;
use crate::picture::{Subject, reads_on_a_phone};
use crate::post::Post;
use crate::table::{Person, Sitting, Topic};
use crate::words::{Line, say};

impl Voice<'_> {
    pub(super) fn spots(&self, asker: &Person) -> Option<Post> {
        let sitting = self.table.sitting()?;
        let (game, name) = (sitting.game(), self.seat(sitting, sitting.decider()?));
        let mut lines = match game.state().walk() {
            Some(walk) => self.call_to_step(sitting, name, walk),
            None => vec![say!(self.language, "spots-for", name = name)],
        };
        lines.extend(self.describer(sitting, sitting.seat_of(&asker.id)).decision(game));
        Some(self.about_this_turn(lines))
    }

    pub(super) fn features(&self, asker: &Person) -> Option<Post> {
        let sitting = self.table.sitting()?;
        let hand = sitting.turn().map(|(_, tile)| tile);
        Some(answer(self.describer(sitting, sitting.seat_of(&asker.id)).features(hand)))
    }

    /// With no spot, round the dragon if it walks, or else the last tile.
    pub(super) fn zoom(&self, number: Option<usize>, asker: &Person) -> Option<Post> {
        let (language, sitting) = (self.language, self.table.sitting()?);
        let state = sitting.game().state();
        let (centre, title, line) = match number {
            Some(number) => {
                let (_, tile) = sitting.turn()?;
                let spot = state.spots(tile).into_iter().nth(number.checked_sub(1)?)?;
                let describer = self.describer(sitting, sitting.seat_of(&asker.id));
                let title = say!(language, "title-close-up", spot = number);
                (spot.cell, title, describer.spot(tile, number, spot))
            }
            None => {
                let centre = state.walk().map_or(state.laid().last()?.cell, |walk| walk.head());
                let line = say!(language, "zoomed", dragon = state.walk().is_some());
                (centre, say!(language, "title-zoom"), line)
            }
        };
        let scene = self.scene(sitting, title, self.tiles_left(sitting), Subject::Zoom { centre });
        Some(Post { attachment: Some(scene.into()), ..self.about_this_turn(vec![line]) })
    }

    /// Whether a seat's player has asked for their turns in words.
    pub(super) fn is_reader(&self, sitting: &Sitting, seat: Seat) -> bool {
        let player = sitting.player(seat);
        player.is_present() && player.who.user_id().is_some_and(|id| self.readers.contains(id))
    }

    /// What a caption adds for a player who cannot see the picture, or cannot make it out.
    pub(super) fn beyond_the_picture(&self, sitting: &Sitting, seat: Seat) -> Vec<Line> {
        let (game, state) = (sitting.game(), sitting.game().state());
        if self.is_reader(sitting, seat) {
            return self.describer(sitting, Some(seat)).turn(game);
        }
        let is_crowded = !reads_on_a_phone(state) && sitting.player(seat).is_present();
        let offer = || say!(self.language, "board-is-large", walk = state.walk().is_some());
        is_crowded.then(offer).into_iter().collect()
    }

    fn about_this_turn(&self, lines: Vec<Line>) -> Post {
        Post { topic: Some(Topic::CloseUp(self.table.stamp())), ..answer(lines) }
    }
}
