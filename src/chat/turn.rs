//! The one message of a turn: what just happened, who is next, and the picture.

use super::Voice;
use super::turn_field::turn_field;
use super::voice::clock_face;
use crate::game::{Event, Seat, Turn};
use crate::picture::{Scene, Subject};
use crate::post::Post;
use crate::table::{Mover, Sitting, Topic};
use crate::words::{Line, say};

impl Voice<'_> {
    pub(super) fn turn(&self, from: usize, opening: bool) -> Option<Post> {
        let sitting = self.table.sitting()?;
        let mut post = self.current_turn(sitting, from, opening);
        if opening {
            let order = sitting.game().state().seats().map(|seat| self.seat(sitting, seat));
            post.story.push(say!(self.language, "game-begins", order = Line::join(order, ", ")));
            post.story.extend(self.in_force());
        }
        post.story
            .extend((from..sitting.movers().len()).flat_map(|index| self.story(sitting, index)));
        let pinged = |seat: &Seat| sitting.turn().is_none_or(|(on_turn, _)| on_turn == *seat);
        let pinged = sitting.game().state().seats().filter(pinged).map(|seat| sitting.player(seat));
        let people = pinged.filter(|player| !player.has_forfeited());
        post.answers_a_move = sitting.movers()[from..].contains(&Mover::Person);
        post.mentions = people.filter_map(|it| it.who.member_id()).map(str::to_owned).collect();
        Some(post)
    }

    /// The current turn again, without its story and its ping.
    pub(super) fn board(&self) -> Option<Post> {
        let sitting = self.table.sitting()?;
        let moves = sitting.movers().len();
        Some(self.current_turn(sitting, moves.saturating_sub(1), moves == 0))
    }

    /// What the move of that index did.
    pub fn story(&self, sitting: &Sitting, index: usize) -> Vec<Line> {
        let (language, turn) = (self.language, &sitting.game().turns()[index]);
        let mut lines = vec![self.what_was_played(sitting, turn, sitting.movers()[index])];
        lines.extend(self.havoc(sitting, turn));
        let mut traded = Vec::new();
        let mut again = None;
        for event in &turn.events {
            match *event {
                Event::Scored(award) => lines.push(self.award(sitting, &award)),
                Event::Traded { goods, count, .. } => traded.push(self.goods(goods, count)),
                Event::ExtraTurn(seat) => again = Some(self.seat(sitting, seat)),
                Event::Titled(title, holder) => {
                    let (title, name) = (title.name(), self.seat(sitting, holder.seat));
                    lines.push(say!(
                        language,
                        "titled",
                        name = name,
                        title = title,
                        tiles = holder.tiles
                    ));
                }
                Event::Stepped { .. }
                | Event::Eaten(_)
                | Event::Banished(_)
                | Event::Stranded(_) => {}
            }
        }
        if !traded.is_empty() {
            let (name, goods) = (self.seat(sitting, turn.seat), language.all_of(traded));
            lines.push(say!(language, "traded", name = name, goods = goods));
        }
        lines.extend(again.map(|name| say!(language, "extra-turn", name = name)));
        if !turn.discarded.is_empty() {
            lines.push(say!(language, "discarded", count = turn.discarded.len()));
        }
        lines
    }

    pub fn tiles_left(&self, sitting: &Sitting) -> Line {
        say!(self.language, "tiles-left", count = tiles_to_draw(sitting))
    }

    fn what_was_played(&self, sitting: &Sitting, turn: &Turn, mover: Mover) -> Line {
        let (language, name) = (self.language, self.seat(sitting, turn.seat));
        let name = match mover {
            Mover::StandIn => say!(language, "by-stand-in", name = name),
            Mover::Clock => say!(language, "by-clock", name = name),
            Mover::Person | Mover::Computer => name,
        };
        if let Some(line) = self.deed(sitting, turn, name.clone()) {
            return line;
        }
        let Some(follower) = turn.played.follower else {
            return say!(language, "played-tile", name = name);
        };
        let kind = turn.tile.segments()[follower.position.index()].kind.name();
        say!(language, format!("played-{}", follower.piece.name()), name = name, kind = kind)
    }

    fn current_turn(&self, sitting: &Sitting, news_from: usize, opening: bool) -> Post {
        let (lines, scene) = match sitting.turn() {
            Some((seat, _)) => {
                (self.call_to_move(sitting, seat), self.turn_scene(sitting, news_from, opening))
            }
            None => (self.result(sitting), self.last_scene(sitting)),
        };
        Post {
            lines,
            attachment: Some(scene.into()),
            topic: Some(Topic::Turn(self.table.stamp())),
            turn: Some(turn_field(sitting, self.now)),
            ..Post::default()
        }
    }

    pub(super) fn turn_scene(
        &self,
        sitting: &Sitting,
        news_from: usize,
        with_rules: bool,
    ) -> Scene {
        let state = sitting.game().state();
        let name = self.pictured(sitting, state.decider()).shown_name();
        let id = if state.walk().is_some() { "title-step" } else { "title-turn" };
        let title = say!(self.language, id, name = &*name);
        let rules = with_rules.then(|| self.rules_name(state.rules()));
        let left = match state.tiles_left() {
            1 => say!(self.language, "last-tile"),
            _ => self.tiles_left(sitting),
        };
        let subtitle = Line::join([left].into_iter().chain(rules), " · ");
        self.scene(sitting, title, subtitle, Subject::Turn { news_from })
    }

    fn call_to_move(&self, sitting: &Sitting, seat: Seat) -> Vec<Line> {
        let (language, name) = (self.language, self.seat(sitting, seat));
        if sitting.is_paused() {
            return vec![say!(language, "paused")];
        } else if sitting.is_deserted() && !sitting.player(seat).is_present() {
            return vec![say!(language, "waiting-for-return")];
        } else if !sitting.player(seat).is_present() {
            return vec![say!(language, "computer-thinks", name = name)];
        }
        let mut lines = vec![match self.table.options().clock {
            Some(limit) => {
                say!(language, "your-turn-clock", name = name, time = self.duration(limit))
            }
            None => say!(language, "your-turn", name = name),
        }];
        lines.extend(self.clocks(sitting));
        let mut moves = sitting.game().turns().iter().zip(sitting.movers());
        if !moves.any(|(turn, &mover)| turn.seat == seat && mover == Mover::Person) {
            lines.extend(self.how_to_move(sitting));
        }
        lines
    }

    fn clocks(&self, sitting: &Sitting) -> Option<Line> {
        let stopped = sitting.are_clocks_stopped().then(|| say!(self.language, "clocks-stopped"));
        let clocks = sitting.clocks(self.now).map(|clocks| {
            let people =
                sitting.game().state().seats().filter(|&it| sitting.player(it).is_person());
            let face = |seat: Seat| {
                Line::join(
                    [self.seat(sitting, seat), Line::text(&clock_face(clocks[seat.index()]))],
                    " ",
                )
            };
            say!(self.language, "clocks", clocks = Line::join(people.map(face), " · "))
        });
        clocks
            .into_iter()
            .chain(stopped)
            .reduce(|clocks, stopped| Line::join([clocks, stopped], "\n"))
    }

    pub(super) fn how_to_move(&self, sitting: &Sitting) -> Option<Line> {
        let example = self.example(sitting)?;
        let spots = sitting.game().state().spots(sitting.game().hand()?);
        Some(say!(
            self.language,
            "how-to-move",
            example = self.spell(sitting, example)?,
            spot = 1 + spots.iter().position(|spot| spot.cell == example.placement.cell)?,
        ))
    }
}

/// The tile in hand is not one of them.
pub fn tiles_to_draw(sitting: &Sitting) -> usize {
    sitting.game().state().tiles_left() - usize::from(sitting.game().hand().is_some())
}
