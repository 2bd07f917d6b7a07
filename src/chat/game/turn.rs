//! The one message of a turn: what just happened, who is next, and the picture.

use super::turn_field::turn_field;
use crate::chat::Voice;
use crate::chat::occasion;
use crate::chat::voice::clock_face;
use crate::game::{Event, Seat, Turn};
use crate::picture::{Scene, Subject};
use crate::post::Post;
use crate::table::{Exercise, Mover, Progress, TableGame, Topic};
use crate::words::{Line, say};

impl Voice<'_> {
    pub(in crate::chat) fn turn(&self, from: Progress, opening: bool) -> Vec<Post> {
        let Some(table_game) = self.table.table_game() else { return Vec::new() };
        let mut post = self.current_turn(table_game, from.moves, opening);
        if opening && !table_game.is_lesson() {
            let order = table_game.game().state().seats().map(|seat| self.seat(table_game, seat));
            post.story.extend(table_game.contest().map(|it| occasion(self.language, it)));
            post.story.push(say!(self.language, "game-begins", order = Line::join(order, ", ")));
            post.story.extend(self.in_force());
        }
        for (index, (turn, mover)) in table_game.moves().enumerate().skip(from.moves) {
            let told = if index == from.moves { from.actions } else { 0 };
            post.story.extend(self.story_after(table_game, turn, mover, told));
        }
        let pinged = |seat: &Seat| table_game.decider().is_none_or(|decider| decider == *seat);
        let pinged =
            table_game.game().state().seats().filter(pinged).map(|seat| table_game.player(seat));
        let people = pinged.filter(|player| !player.has_forfeited());
        post.answers_a_move =
            from.actions > 0 || table_game.movers()[from.moves..].contains(&Mover::Person);
        post.mentions = people.filter_map(|it| it.who.member_id()).map(str::to_owned).collect();
        if table_game.is_lesson() {
            return self.teach(table_game, post);
        }
        // Some clients show no caption, so a newcomer is told in a message of its own.
        let how = self.how_to_move(table_game).filter(|_| opening && table_game.has_newcomer());
        let primer = how.map(|how| {
            post.lines.retain(|line| *line != how);
            Post { lines: vec![say!(self.language, "primer", how = how)], ..Post::default() }
        });
        primer.into_iter().chain([post]).collect()
    }

    /// The current turn again, without its story and its ping.
    pub(in crate::chat) fn board(&self) -> Option<Post> {
        let table_game = self.table.table_game()?;
        let moves = table_game.movers().len();
        Some(self.current_turn(table_game, moves.saturating_sub(1), moves == 0))
    }

    /// What the move of that index did.
    pub fn story(&self, table_game: &TableGame, index: usize) -> Vec<Line> {
        let told = table_game.moves().nth(index);
        told.map_or(Vec::new(), |(turn, mover)| self.story_after(table_game, turn, mover, 0))
    }

    /// What a move did after the first `told` of its actions.
    fn story_after(
        &self,
        table_game: &TableGame,
        turn: &Turn,
        mover: Mover,
        told: usize,
    ) -> Vec<Line> {
        let language = self.language;
        let (mut lines, steps, events) = match told.checked_sub(1) {
            None => {
                let mut lines = vec![self.what_was_played(table_game, turn, mover)];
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
        lines.extend(self.havoc(table_game, steps, events));
        let mut traded = Vec::new();
        let mut again = None;
        for event in events {
            match *event {
                Event::Scored(award) => lines.push(self.award(table_game, &award)),
                Event::Traded { goods, count, .. } => traded.push(self.goods(goods, count)),
                Event::ExtraTurn(seat) => again = Some(self.seat(table_game, seat)),
                Event::Titled(title, holder) => {
                    let (title, name) = (title.name(), self.seat(table_game, holder.seat));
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
            let (name, goods) = (self.seat(table_game, turn.seat), language.all_of(traded));
            lines.push(say!(language, "traded", name = name, goods = goods));
        }
        lines.extend(again.map(|name| say!(language, "extra-turn", name = name)));
        if !turn.discarded.is_empty() {
            lines.push(say!(language, "discarded", count = turn.discarded.len()));
        }
        lines
    }

    pub fn tiles_left(&self, table_game: &TableGame) -> Line {
        say!(self.language, "tiles-left", count = table_game.tiles_to_come(table_game.game()))
    }

    fn what_was_played(&self, table_game: &TableGame, turn: &Turn, mover: Mover) -> Line {
        let (language, name) = (self.language, self.seat(table_game, turn.seat));
        let name = match mover {
            Mover::StandIn => say!(language, "by-stand-in", name = name),
            Mover::Clock => say!(language, "by-clock", name = name),
            Mover::Person | Mover::Computer => name,
        };
        if let Some(line) = self.tile_action(table_game, turn, name.clone()) {
            return line;
        }
        let Some(follower) = turn.play.follower() else {
            return say!(language, "played-tile", name = name);
        };
        let kind = turn.tile.segments()[follower.position.index()].kind.name();
        say!(language, format!("played-{}", follower.piece.name()), name = name, kind = kind)
    }

    fn current_turn(&self, table_game: &TableGame, news_from: usize, opening: bool) -> Post {
        let (lines, scene) = match table_game.decider() {
            Some(seat) => (
                [self.call_to_move(table_game, seat), self.beyond_the_picture(table_game, seat)]
                    .concat(),
                self.turn_scene(table_game, news_from, opening),
            ),
            None => (self.result(table_game), self.last_scene(table_game)),
        };
        Post {
            lines,
            attachment: Some(scene.into()),
            topic: Some(Topic::Turn(self.table.turn_id())),
            turn: Some(turn_field(table_game, self.now)),
            is_described: table_game.decider().is_some_and(|seat| self.is_reader(table_game, seat)),
            lacks_aids: !self.table.has_aids(),
            ..Post::default()
        }
    }

    pub(in crate::chat) fn turn_scene(
        &self,
        table_game: &TableGame,
        news_from: usize,
        with_rules: bool,
    ) -> Scene {
        let state = table_game.game().state();
        let name = self.pictured(table_game, state.decider()).shown_name();
        let id = if state.walk().is_some() { "title-step" } else { "title-turn" };
        let title = say!(self.language, id, name = &*name);
        let contest = table_game.contest().map(|it| occasion(self.language, it));
        let rules = contest.or_else(|| with_rules.then(|| self.rules_name(state.rules())));
        let left = match state.tiles_left() {
            _ if let Some((exercise, _)) = table_game.exercise() => {
                let (number, of) = (exercise as usize + 1, Exercise::ALL.len());
                say!(self.language, "subtitle-lesson", number = number, of = of)
            }
            1 if state.walk().is_none() => say!(self.language, "last-tile"),
            _ => self.tiles_left(table_game),
        };
        let subtitle = Line::join([left].into_iter().chain(rules), " · ");
        self.scene(table_game, title, subtitle, Subject::Turn { news_from })
    }

    fn call_to_move(&self, table_game: &TableGame, seat: Seat) -> Vec<Line> {
        let (language, name) = (self.language, self.seat(table_game, seat));
        if table_game.is_paused() {
            return vec![say!(language, "paused")];
        } else if table_game.is_deserted() && !table_game.player(seat).is_present() {
            return vec![say!(language, "waiting-for-return")];
        } else if !table_game.player(seat).is_present() {
            return vec![say!(language, "computer-thinks", name = name)];
        } else if let Some(typed) = self.move_to_type(table_game) {
            return vec![Line::join([say!(language, "your-turn", name = name), typed], " ")];
        }
        if let Some(walk) = table_game.game().state().walk() {
            let mut lines = self.call_to_step(table_game, name, walk);
            lines.extend(self.clocks(table_game));
            return lines;
        }
        let mut lines = vec![match self.table.options().clock {
            Some(limit) => {
                say!(language, "your-turn-clock", name = name, time = self.duration(limit))
            }
            None => say!(language, "your-turn", name = name),
        }];
        lines.extend(self.clocks(table_game));
        if !table_game.has_moved(seat) {
            lines.extend(self.how_to_move(table_game));
        }
        lines.extend(self.offers(table_game));
        lines
    }

    fn clocks(&self, table_game: &TableGame) -> Option<Line> {
        let stopped =
            table_game.are_clocks_stopped().then(|| say!(self.language, "clocks-stopped"));
        let clocks = table_game.clocks(self.now).map(|clocks| {
            let people =
                table_game.game().state().seats().filter(|&it| table_game.player(it).is_person());
            let face = |seat: Seat| {
                Line::join(
                    [self.seat(table_game, seat), Line::text(&clock_face(clocks[seat.index()]))],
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

    pub(in crate::chat) fn how_to_move(&self, table_game: &TableGame) -> Option<Line> {
        let example = self.example(table_game)?;
        let game = table_game.game();
        Some(say!(
            self.language,
            "how-to-move",
            example = self.spell(table_game, example.into())?,
            spot = game.state().spot_number(game.hand()?, example.placement.cell)?,
        ))
    }
}
