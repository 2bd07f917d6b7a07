//! A club's tables, tournaments, ratings and finished games.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::Serialize;

use super::Named;
use crate::chat::competition::Teller;
use crate::chat::{self, name_of};
use crate::club::{Career, Club, Competition, Finish, Listing, TableNumber};
use crate::room::{Overview, Played};
use crate::table::Who;
use crate::web::view::Runs;
use crate::words::{Language, fold, say};

const LONGEST_NAME: usize = 80;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Club"))]
pub struct ClubView {
    tournaments: Vec<TournamentRow>,
    /// Those with a rating first, and then the other members.
    players: Vec<PlayerRow>,
    games: Vec<GameRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct TournamentRow {
    number: u32,
    name: String,
    dates: Option<String>,
    state: String,
    is_active: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct PlayerRow {
    #[serde(flatten)]
    pub who: Named,
    /// With a question mark while it is provisional.
    pub rating: Option<String>,
    pub games: u32,
    pub wins: u32,
    pub titles: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct GameRow {
    number: u32,
    /// In RFC 3339.
    ended: Option<String>,
    /// The best first.
    seats: Vec<FinishView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Finish"))]
struct FinishView {
    #[serde(flatten)]
    who: Named,
    points: u32,
    won: bool,
    /// Why they rank last whatever their points.
    note: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TableRow {
    number: u32,
    name: String,
    /// The duel or the tournament.
    occasion: Option<String>,
    state: Runs,
    is_playing: bool,
    /// What it waits for from the reader: the word for their button.
    awaits: Option<&'static str>,
}

pub fn club_name(language: Language, room_name: Option<&str>) -> String {
    let name = room_name.map(str::trim).filter(|name| !name.is_empty());
    name.map_or_else(
        || say!(language, "ui-club").plain(),
        |it| it.chars().take(LONGEST_NAME).collect(),
    )
}

pub fn club(
    language: Language,
    club: &Club,
    overview: &Overview,
    tournaments: &[Arc<Competition>],
    played: Vec<Played>,
) -> ClubView {
    ClubView {
        tournaments: tournaments.iter().map(|it| tournament_row(language, it)).collect(),
        players: players(language, club, overview),
        games: games(language, &overview.careers, played),
    }
}

pub(super) fn tournament_row(language: Language, tournament: &Competition) -> TournamentRow {
    let teller = Teller::new(language, tournament);
    TournamentRow {
        number: tournament.number.unwrap_or_default(),
        name: teller.name_alone().plain(),
        dates: teller.dates().map(|it| it.plain()),
        state: teller.outlook().plain(),
        is_active: tournament.is_active(),
    }
}

pub(super) fn players(
    language: Language,
    club: &Club,
    Overview { members, careers, .. }: &Overview,
) -> Vec<PlayerRow> {
    let row = |who: &Who, career: Option<&Career>| PlayerRow {
        who: named(language, who),
        rating: career.filter(|it| it.rated_games > 0).map(|it| chat::rating(it).plain()),
        games: career.map_or(0, |it| it.games),
        wins: career.map_or(0, |it| it.wins),
        titles: club.titles.get(&who.id()).copied().unwrap_or(0),
    };
    let mut careers: Vec<&Career> = careers.iter().collect();
    careers.sort_by_key(|it| Reverse((it.rated_games > 0, it.rating())));
    let known: std::collections::HashSet<String> = careers.iter().map(|it| it.who.id()).collect();
    let mut others: Vec<Who> = members
        .iter()
        .filter(|it| !known.contains(&it.person.id))
        .map(|it| Who::from(&it.person))
        .collect();
    others.sort_by_cached_key(|who| fold(&name_of(language, who)));
    careers
        .into_iter()
        .map(|it| row(&it.who, Some(it)))
        .chain(others.iter().map(|who| row(who, None)))
        .collect()
}

pub(super) fn games(language: Language, careers: &[Career], played: Vec<Played>) -> Vec<GameRow> {
    let finish = |it: &Finish| FinishView {
        who: named(language, &it.player.who),
        points: it.points.total(),
        won: it.place == 1,
        note: it
            .player
            .status
            .cause()
            .map(|it| say!(language, "site-forfeit", cause = it.name()).plain()),
    };
    let row = |Played { number, mut result, ended }| {
        result.rename(careers);
        GameRow { number, ended, seats: result.ranked().into_iter().map(finish).collect() }
    };
    played.into_iter().map(row).collect()
}

fn named(language: Language, who: &Who) -> Named {
    let has_page = !who.is_guest() && !matches!(who, Who::Anonymous(_));
    Named { name: name_of(language, who), id: has_page.then(|| who.id()) }
}

pub fn is_at(listing: &Listing, user_id: &str) -> bool {
    let mut party = listing.side_table.iter().flat_map(|it| &it.party);
    listing.summary.players.iter().any(|it| it.is(user_id)) || party.any(|it| it.id == user_id)
}

/// What waits for the reader comes first, and idle tables last. One that a duel or a tournament has
/// done with is left out.
pub fn tables<'a>(
    language: Language,
    listings: impl Iterator<Item = &'a Listing>,
    reader: Option<&str>,
) -> Vec<TableRow> {
    let row = |listing: &Listing| {
        let (side_table, summary) = (listing.side_table.as_ref(), &listing.summary);
        let (call, is_playing) =
            (side_table.and_then(|it| it.call.as_deref()), summary.on_turn.is_some());
        let (rank, awaits) = match reader {
            Some(id) if call.is_some_and(|it| it.needs_page_of(id)) => (0, Some("called-go")),
            Some(id) if summary.awaits() == Some(id) => (1, Some("your-turn")),
            _ if is_playing => (2, None),
            _ if call.is_some() || !summary.players.is_empty() => (3, None),
            _ if listing.number == TableNumber::CLUB || side_table?.opener.is_some() => (4, None),
            _ => return None,
        };
        let contest = side_table.and_then(|it| it.contest.as_ref()).filter(|_| is_playing);
        let row = TableRow {
            number: listing.number.0,
            name: say!(language, "page-table", number = listing.number.0).plain(),
            occasion: contest.map(|it| chat::occasion(language, it).plain()),
            state: chat::table_state(language, listing).into(),
            is_playing,
            awaits,
        };
        Some((rank, row))
    };
    let mut rows: Vec<_> = listings.filter_map(row).collect();
    rows.sort_by_key(|row| row.0);
    rows.into_iter().map(|row| row.1).collect()
}
