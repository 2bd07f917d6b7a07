//! The one message of a turn: what just happened, who is next, and the picture.

use bastide::game::{Event, Seat, Turn};

use super::Voice;
use super::turn_field::turn_field;
use crate::picture::{Scene, Subject};
use crate::post::Post;
use crate::table::{Mover, Round, Topic};
use crate::words::{Line, say};

impl Voice<'_> {
    pub(super) fn turn(&self, from: usize, opening: bool) -> Option<Post> {
        let round = self.table.round()?;
        let mut post = self.current_turn(round, from, opening);
        if opening {
            let order = round.game().state().seats().map(|seat| self.seat(round, seat));
            post.story.push(say!(self.language, "game-begins", order = Line::join(order, ", ")));
            post.story.extend(self.in_force());
        }
        post.story.extend((from..round.movers().len()).flat_map(|index| self.story(round, index)));
        let pinged = |seat: &Seat| round.turn().is_none_or(|(on_turn, _)| on_turn == *seat);
        let pinged = round.game().state().seats().filter(pinged).map(|seat| round.player(seat));
        let people = pinged.filter(|player| player.is_contender());
        post.mentions = people.filter_map(|it| it.who.user_id()).map(str::to_owned).collect();
        Some(post)
    }

    /// The current turn again, without its story and its ping.
    pub(super) fn board(&self) -> Option<Post> {
        let round = self.table.round()?;
        let moves = round.movers().len();
        Some(self.current_turn(round, moves.saturating_sub(1), moves == 0))
    }

    /// What the move of that index did.
    pub fn story(&self, round: &Round, index: usize) -> Vec<Line> {
        let (language, turn) = (self.language, &round.game().turns()[index]);
        let mut lines = vec![self.what_was_played(round, turn, round.movers()[index])];
        let mut traded = Vec::new();
        let mut again = None;
        for event in &turn.events {
            match *event {
                Event::Scored(award) => lines.push(self.award(round, &award)),
                Event::Traded { goods, count, .. } => traded.push(self.goods(goods, count)),
                Event::ExtraTurn(seat) => again = Some(self.seat(round, seat)),
                _ => {}
            }
        }
        if !traded.is_empty() {
            let (name, goods) = (self.seat(round, turn.seat), language.all_of(traded));
            lines.push(say!(language, "traded", name = name, goods = goods));
        }
        lines.extend(again.map(|name| say!(language, "extra-turn", name = name)));
        if !turn.discarded.is_empty() {
            lines.push(say!(language, "discarded", count = turn.discarded.len()));
        }
        lines
    }

    pub fn tiles_left(&self, round: &Round) -> Line {
        say!(self.language, "tiles-left", count = tiles_to_draw(round))
    }

    fn what_was_played(&self, round: &Round, turn: &Turn, mover: Mover) -> Line {
        let (language, name) = (self.language, self.seat(round, turn.seat));
        let name = match mover {
            Mover::StandIn => say!(language, "by-stand-in", name = name),
            Mover::Clock => say!(language, "by-clock", name = name),
            Mover::Person | Mover::Computer => name,
        };
        let Some(follower) = turn.played.follower else {
            return say!(language, "played-tile", name = name);
        };
        let kind = turn.tile.segments()[follower.position.index()].kind.name();
        say!(language, format!("played-{}", follower.piece.name()), name = name, kind = kind)
    }

    fn current_turn(&self, round: &Round, news_from: usize, opening: bool) -> Post {
        let (lines, scene) = match round.turn() {
            Some((seat, _)) => {
                (self.call_to_move(round, seat), self.turn_scene(round, news_from, opening))
            }
            None => (self.result(round), self.last_scene(round)),
        };
        Post {
            lines,
            attachment: Some(scene.into()),
            topic: Some(Topic::Turn(self.table.stamp())),
            turn: Some(turn_field(round)),
            ..Post::default()
        }
    }

    pub(super) fn turn_scene(&self, round: &Round, news_from: usize, with_rules: bool) -> Scene {
        let state = round.game().state();
        let name = self.name(round.player(state.to_move()), round.players());
        let title = say!(self.language, "title-turn", name = &*name);
        let rules = with_rules.then(|| self.rules_name(state.rules()));
        let left = match state.tiles_left() {
            1 => say!(self.language, "last-tile"),
            _ => self.tiles_left(round),
        };
        let subtitle = Line::join([left].into_iter().chain(rules), " · ");
        self.scene(round, title, subtitle, Subject::Turn { news_from })
    }

    fn call_to_move(&self, round: &Round, seat: Seat) -> Vec<Line> {
        let (language, name) = (self.language, self.seat(round, seat));
        if round.is_paused() {
            return vec![say!(language, "paused")];
        } else if !round.player(seat).is_present() {
            return vec![say!(language, "computer-thinks", name = name)];
        }
        let mut lines = vec![match self.table.options().clock {
            Some(limit) => {
                say!(language, "your-turn-clock", name = name, time = self.duration(limit))
            }
            None => say!(language, "your-turn", name = name),
        }];
        let mut moves = round.game().turns().iter().zip(round.movers());
        if !moves.any(|(turn, &mover)| turn.seat == seat && mover == Mover::Person) {
            lines.extend(self.how_to_move(round));
        }
        lines
    }

    pub(super) fn how_to_move(&self, round: &Round) -> Option<Line> {
        let example = self.example(round)?;
        let spots = round.game().state().spots(round.game().hand()?);
        Some(say!(
            self.language,
            "how-to-move",
            example = self.spell(round, example)?,
            spot = 1 + spots.iter().position(|spot| spot.cell == example.placement.cell)?,
        ))
    }
}

/// The tile in hand is not one of them.
pub fn tiles_to_draw(round: &Round) -> usize {
    round.game().state().tiles_left() - usize::from(round.game().hand().is_some())
}
