//! Calling players to a game of a duel or a tournament.

use crate::chat::ClubVoice;
use crate::chat::competition::{phase_name, title_of};
use crate::chat::parse::message::READY;
use crate::chat::voice::duration;
use crate::club::Call;
use crate::post::{CallField, Post, Route};
use crate::table::{Contest, Occasion, Person, Round, Seconds, Topic};
use crate::words::{Language, Line, say};

/// "Duel, game 1 of 3", or "Winter Cup, final".
pub fn occasion(language: Language, contest: &Contest) -> Line {
    let Some(Occasion { best_of, round }) = &contest.occasion else {
        return say!(language, "occasion-unknown", duel = contest.wins.is_some());
    };
    let mut parts = match round {
        Some(Round { title, format, phase, number, of, .. }) => {
            vec![
                title_of(language, title.as_deref(), *format),
                phase_name(language, *phase, *number, *of),
            ]
        }
        None => vec![say!(language, "occasion-unknown", duel = true)],
    };
    parts.extend(
        round
            .as_ref()
            .and_then(|it| it.board)
            .map(|board| say!(language, "occasion-board", board = board)),
    );
    parts.extend(contest.wins.map(|[won, lost]| {
        say!(language, "occasion-game", game = 1 + won + lost, games = *best_of)
    }));
    Line::join(parts, ", ")
}

/// A post that programs can read as the call, and that takes a ✅.
pub(super) fn as_call(call: &Call, post: Post) -> Post {
    let players = call.fixture.players.iter().map(|player| player.id.clone()).collect();
    let topic = Some(Topic::Call(call.fixture.contest.fixture));
    Post { call: Some(CallField { players }), topic, route: Route::Room, ..post }
}

impl ClubVoice<'_> {
    /// In the table's room.
    pub(super) fn called(&self, call: &Call, pinged: &[String]) -> Post {
        let (language, awaited) = (self.language, call.awaited());
        let heading = say!(
            language,
            "call",
            occasion = occasion(language, &call.fixture.contest),
            names = self.people(&call.fixture.players)
        );
        let time = self.roughly(call.fixture.patience());
        let how = (!awaited.is_empty())
            .then(|| say!(language, "call-how", names = self.people(&awaited), time = time));
        let is_for_someone_here = awaited.iter().any(|person| pinged.contains(&person.id));
        let post = Post {
            lines: [heading].into_iter().chain(how).collect(),
            mentions: pinged.to_vec(),
            reactions: is_for_someone_here.then(|| READY.into()).into_iter().collect(),
            ..Post::default()
        };
        as_call(call, post)
    }

    /// In the club's room.
    pub(super) fn summons(
        &self,
        call: &Call,
        players: &[Person],
        left: Option<Seconds>,
        has_room: bool,
    ) -> Post {
        let line = say!(
            self.language,
            "summons",
            names = self.people(players),
            occasion = occasion(self.language, &call.fixture.contest),
            time = self.roughly(left.unwrap_or(call.fixture.patience())),
            link = self.way_to_table(has_room),
        );
        let mentions = players.iter().map(|person| person.id.clone()).collect();
        as_call(call, Post { lines: vec![line], mentions, ..Post::default() })
    }

    pub(super) fn ready(&self, awaited: &[Person], has_room: bool, is_here: bool) -> Line {
        let language = self.language;
        let mut parts =
            vec![say!(language, "ready", any = !awaited.is_empty(), names = self.people(awaited))];
        if !has_room {
            parts.push(say!(language, "ready-no-room"));
            parts.extend(self.page().map(|link| say!(language, "ready-on-page", link = link)));
        } else if !is_here {
            parts.push(say!(language, "ready-where", link = self.link(self.around.room)));
        }
        Line::join(parts, " ")
    }

    pub(super) fn invite_declined(
        &self,
        person: &Person,
        left: Option<Seconds>,
        is_duel: bool,
    ) -> Line {
        let language = self.language;
        let first = say!(
            language,
            "invite-declined",
            name = self.person(person),
            link = self.link(self.around.room)
        );
        let waits = left.map(|left| {
            say!(language, "invite-declined-waits", time = self.roughly(left), duel = is_duel)
        });
        Line::join([first].into_iter().chain(waits), "\n")
    }

    /// The address of this room's page, if there is one.
    pub(super) fn page(&self) -> Option<Line> {
        self.page_at(self.around.web_key?)
    }

    pub(in crate::chat) fn page_at(&self, key: &str) -> Option<Line> {
        Some(Line::text(&format!("{}/table/{key}", self.site()?)))
    }

    pub(in crate::chat) fn site(&self) -> Option<&str> {
        Some(self.around.public_url?.trim_end_matches('/'))
    }

    fn way_to_table(&self, has_room: bool) -> Line {
        if has_room { self.link(self.around.room) } else { self.page().unwrap_or_default() }
    }

    fn roughly(&self, Seconds(time): Seconds) -> Line {
        duration(self.language, Seconds(time.next_multiple_of(Seconds::MINUTE.0)).rounded_down())
    }
}
