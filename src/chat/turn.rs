//! The one message of a turn: what just happened, who is next, and the picture.

use super::Voice;
use super::turn_field::turn_field;
use super::voice::clock_face;
use crate::game::{Event, Seat, Turn};
use crate::picture::{Scene, Subject};
use crate::post::Post;
use crate::table::{Exercise, Mover, Progress, Sitting, Topic};
use crate::words::{Line, say};

impl Voice<'_> {
    pub(super) fn turn(&self, from: Progress, opening: bool) -> Vec<Post> {
        let Some(sitting) = self.table.sitting() else { return Vec::new() };
        let mut post = self.current_turn(sitting, from.moves, opening);
        if opening && !sitting.is_lesson() {
            let order = sitting.game().state().seats().map(|seat| self.seat(sitting, seat));
            post.story.push(say!(self.language, "game-begins", order = Line::join(order, ", ")));
            post.story.extend(self.in_force());
        }
        for (index, (turn, mover)) in sitting.moves().enumerate().skip(from.moves) {
            let told = if index == from.moves { from.actions } else { 0 };
            post.story.extend(self.story_after(sitting, turn, mover, told));
        }
        let pinged = |seat: &Seat| sitting.decider().is_none_or(|decider| decider == *seat);
        let pinged = sitting.game().state().seats().filter(pinged).map(|seat| sitting.player(seat));
        let people = pinged.filter(|player| !player.has_forfeited());
        post.answers_a_move =
            from.actions > 0 || sitting.movers()[from.moves..].contains(&Mover::Person);
        post.mentions = people.filter_map(|it| it.who.member_id()).map(str::to_owned).collect();
        if sitting.is_lesson() {
            return self.teach(sitting, post);
        }
        // Some clients show no caption, so a newcomer is told in a message of its own.
        let how = self.how_to_move(sitting).filter(|_| opening && sitting.has_newcomer());
        let primer = how.map(|how| {
            post.lines.retain(|line| *line != how);
            Post { lines: vec![say!(self.language, "primer", how = how)], ..Post::default() }
        });
        primer.into_iter().chain([post]).collect()
    }

    /// The current turn again, without its story and its ping.
    pub(super) fn board(&self) -> Option<Post> {
        let sitting = self.table.sitting()?;
        let moves = sitting.movers().len();
        Some(self.current_turn(sitting, moves.saturating_sub(1), moves == 0))
    }

    /// What the move of that index did.
    pub fn story(&self, sitting: &Sitting, index: usize) -> Vec<Line> {
        let told = sitting.moves().nth(index);
        told.map_or(Vec::new(), |(turn, mover)| self.story_after(sitting, turn, mover, 0))
    }

    /// What a move did after the first `told` of its actions.
    fn story_after(&self, sitting: &Sitting, turn: &Turn, mover: Mover, told: usize) -> Vec<Line> {
        let language = self.language;
        let (mut lines, steps, events) = match told.checked_sub(1) {
            None => {
                let mut lines = vec![self.what_was_played(sitting, turn, mover)];
                lines.extend(self.volcano(turn));
                (lines, &turn.dragon[..], &turn.events[..])
            }
            Some(steps) => {
                let events = turn.events.iter().enumerate();
                let next = events.filter(|(_, it)| matches!(it, Event::Stepped { .. })).nth(steps);
                let events = next.map_or(&[][..], |(index, _)| &turn.events[index..]);
                (Vec::new(), turn.dragon.get(steps..).unwrap_or_default(), events)
            }
        };
        lines.extend(self.havoc(sitting, steps, events));
        let mut traded = Vec::new();
        let mut again = None;
        for event in events {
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
        let Some(follower) = turn.play.follower() else {
            return say!(language, "played-tile", name = name);
        };
        let kind = turn.tile.segments()[follower.position.index()].kind.name();
        say!(language, format!("played-{}", follower.piece.name()), name = name, kind = kind)
    }

    fn current_turn(&self, sitting: &Sitting, news_from: usize, opening: bool) -> Post {
        let (lines, scene) = match sitting.decider() {
            Some(seat) => (
                [self.call_to_move(sitting, seat), self.beyond_the_picture(sitting, seat)].concat(),
                self.turn_scene(sitting, news_from, opening),
            ),
            None => (self.result(sitting), self.last_scene(sitting)),
        };
        Post {
            lines,
            attachment: Some(scene.into()),
            topic: Some(Topic::Turn(self.table.stamp())),
            turn: Some(turn_field(sitting, self.now)),
            is_described: sitting.decider().is_some_and(|seat| self.is_reader(sitting, seat)),
            lacks_aids: !self.table.has_aids(),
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
            _ if let Some((exercise, _)) = sitting.exercise() => {
                let (number, of) = (exercise as usize + 1, Exercise::ALL.len());
                say!(self.language, "subtitle-lesson", number = number, of = of)
            }
            1 if state.walk().is_none() => say!(self.language, "last-tile"),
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
        } else if let Some(typed) = self.move_to_type(sitting) {
            return vec![Line::join([say!(language, "your-turn", name = name), typed], " ")];
        }
        if let Some(walk) = sitting.game().state().walk() {
            let mut lines = self.call_to_step(sitting, name, walk);
            lines.extend(self.clocks(sitting));
            return lines;
        }
        let mut lines = vec![match self.table.options().clock {
            Some(limit) => {
                say!(language, "your-turn-clock", name = name, time = self.duration(limit))
            }
            None => say!(language, "your-turn", name = name),
        }];
        lines.extend(self.clocks(sitting));
        if !sitting.has_moved(seat) {
            lines.extend(self.how_to_move(sitting));
        }
        lines.extend(self.offers(sitting));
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
        let game = sitting.game();
        Some(say!(
            self.language,
            "how-to-move",
            example = self.spell(sitting, example.into())?,
            spot = game.state().spot_number(game.hand()?, example.placement.cell)?,
        ))
    }
}

/// The tile in hand is not one of them.
pub fn tiles_to_draw(sitting: &Sitting) -> usize {
    sitting.game().state().tiles_left() - usize::from(sitting.game().hand().is_some())
}
