//! A club's tables and its finished games.

use super::calls::occasion;
use crate::chat::voice::{duration, label, name};
use crate::chat::{ClubVoice, LONGEST_ROOM_NAME, name_of};
use crate::club::{Finish, GameResult, Listing, RoomTaskError, SideTable, Summary, TableNumber};
use crate::table::{Person, Player, Seconds, Who};
use crate::words::{Language, Line, say};

/// With their links, more would not fit an encrypted message.
const MOST_LISTED: usize = 40;
const MOST_IN_A_NAME: usize = 4;

/// The players come first, since a list of rooms shows only the start of each name.
pub fn room_name(language: Language, side_table: &SideTable) -> String {
    let names = side_table.party.iter().take(MOST_IN_A_NAME).map(|person| person.tidy_name());
    let more = (side_table.party.len() > MOST_IN_A_NAME).then(|| "…".to_owned());
    let names = Line::join(names.chain(more).map(|name| Line::text(&name)), ", ");
    let what =
        side_table.contest.as_ref().map_or(Line::text("Carcassonne"), |it| occasion(language, it));
    Line::join([names, what], " · ").plain()
}

pub fn room_topic(language: Language, club: Option<&str>) -> String {
    let name: String = club.unwrap_or_default().chars().take(LONGEST_ROOM_NAME).collect();
    say!(language, "room-topic", named = club.is_some(), club = &*name).plain()
}

/// Who plays, the score, and whose turn it is.
pub fn table_state(language: Language, listing: &Listing) -> Line {
    let Summary { players, scores, on_turn } = &listing.summary;
    let people = |people: &[Person]| {
        language.all_of(people.iter().map(|it| Line::text(&name_of(language, &it.into()))))
    };
    let label = |player: &Player| label(language, player, players);
    match (on_turn.and_then(|seat| players.get(seat.index())), &listing.side_table) {
        (Some(player), _) => {
            let score = |(player, score): (&Player, &u16)| {
                Line::join([label(player), Line::text(&score.to_string())], " ")
            };
            let scores = Line::join(players.iter().zip(scores).map(score), ", ");
            say!(
                language,
                "table-playing",
                scores = scores,
                name = &*name(language, player, players)
            )
        }
        _ if !players.is_empty() => {
            say!(language, "table-seated", names = Line::join(players.iter().map(label), ", "))
        }
        (_, Some(SideTable { call: Some(call), .. })) => {
            let (names, awaited) = (people(&call.fixture.players), call.awaited());
            let occasion = occasion(language, &call.fixture.contest);
            say!(
                language,
                "table-calling",
                names = names,
                occasion = occasion,
                any = !awaited.is_empty(),
                awaited = people(&awaited)
            )
        }
        (_, Some(side_table)) => {
            say!(
                language,
                if side_table.opener.is_some() { "table-kept" } else { "table-idle" },
                names = people(&side_table.party)
            )
        }
        (_, None) => say!(language, "table-free"),
    }
}

impl ClubVoice<'_> {
    pub(in crate::chat) fn task_error(&self, task_error: &RoomTaskError) -> Line {
        let language = self.language;
        match task_error {
            RoomTaskError::Room(None) => say!(language, "room-refused"),
            RoomTaskError::Room(Some(Seconds(wait))) => {
                let time = duration(language, Seconds(wait.next_multiple_of(Seconds::MINUTE.0)));
                say!(language, "room-delayed", time = time)
            }
            RoomTaskError::Invite(person, wait) => {
                let (name, link) = (self.person(person), self.link(self.around.room));
                say!(language, "invite-failed", name = name, refused = wait.is_none(), link = link)
            }
        }
    }

    pub(in crate::chat) fn tables(&self, listings: &[Listing], waiting: &[Listing]) -> Vec<Line> {
        let language = self.language;
        let mut listed: Vec<&Listing> = listings.iter().collect();
        listed.sort_by_key(|it| (it.number != TableNumber::CLUB, it.summary.on_turn.is_none()));
        let line = |listing: &Listing| {
            let (number, state) = (listing.number.0, table_state(language, listing));
            match &listing.room {
                Some(room) => say!(
                    language,
                    "table-line",
                    number = number,
                    state = state,
                    link = self.link(room)
                ),
                None => say!(language, "table-planned", number = number, state = state),
            }
        };
        let mut lines = vec![say!(language, "tables-heading")];
        lines.extend(listed.into_iter().take(MOST_LISTED).map(line));
        let more = listings.len().saturating_sub(MOST_LISTED);
        lines.extend((more > 0).then(|| say!(language, "tables-more", count = more)));
        lines.push(say!(language, "tables-how"));
        lines.extend((!waiting.is_empty()).then(|| say!(language, "tables-waiting")));
        let elsewhere = |it: &Listing| {
            Some(Line::join([table_state(language, it), self.link(it.room.as_ref()?)], " · "))
        };
        lines.extend(waiting.iter().filter_map(elsewhere));
        lines
    }

    pub(in crate::chat) fn started(&self, listing: &Listing) -> Line {
        let (language, players) = (self.language, &listing.summary.players);
        let names =
            language.all_of(players.iter().map(|it| Line::text(&name(language, it, players))));
        let link = self.link(listing.room.as_deref().unwrap_or_default());
        say!(language, "table-started", number = listing.number.0, names = names, link = link)
    }

    pub(in crate::chat) fn ended(&self, number: u32, result: &GameResult) -> Line {
        say!(self.language, "table-ended", number = number, result = self.result(result))
    }

    pub(in crate::chat) fn games(&self, of: &[Who], games: &[(u32, GameResult)]) -> Vec<Line> {
        let language = self.language;
        let names = language.all_of(of.iter().map(|who| Line::text(&name_of(language, who))));
        let heading = match (games, of) {
            ([], _) => return vec![say!(language, "games-none")],
            (_, []) => say!(language, "games-heading"),
            _ => say!(language, "games-of", names = names),
        };
        let line = |(number, result): &(u32, GameResult)| {
            say!(language, "game-line", number = *number, result = self.result(result))
        };
        let how = say!(language, "games-how", number = games[0].0);
        [heading].into_iter().chain(games.iter().map(line)).chain([how]).collect()
    }

    /// The players with their points, the best first.
    fn result(&self, result: &GameResult) -> Line {
        let (language, players) = (self.language, result.players());
        let finish = |finish: &Finish| {
            let (name, status) =
                (name(language, &finish.player, &players), finish.player.status.name());
            say!(
                language,
                "game-finish",
                name = &*name,
                won = finish.place == 1,
                points = finish.points.total(),
                status = status
            )
        };
        Line::join(result.ranked().into_iter().map(finish), ", ")
    }
}
