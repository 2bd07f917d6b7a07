//! One player's rating, titles and results.

use serde::Serialize;

use super::club::{GameRow, PlayerRow, TournamentRow, games, players, tournament_row};
use crate::club::{Club, Competition};
use crate::room::{Overview, Played, Profile};
use crate::words::Language;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Member"))]
#[serde(rename_all = "camelCase")]
pub struct MemberView {
    #[serde(flatten)]
    player: PlayerRow,
    /// By rating, from 1.
    rank: Option<usize>,
    best: u32,
    /// False for a computer, and for someone who has left.
    is_member: bool,
    /// After each of their latest rated games.
    ratings: Vec<i64>,
    tournaments: Vec<Entered>,
    results: Vec<GameRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Entered {
    #[serde(flatten)]
    tournament: TournamentRow,
    /// From 1, if they were among its first three.
    place: Option<usize>,
}

/// None if the club knows nobody with this id.
pub fn member(
    language: Language,
    club: &Club,
    overview: &Overview,
    id: &str,
    profile: Profile,
    played: Vec<Played>,
) -> Option<MemberView> {
    let (rank, player) = (1..)
        .zip(players(language, club, overview))
        .find(|it| it.1.who.id.as_deref() == Some(id))?;
    let entered = |tournament: &Competition| {
        let podium = || {
            tournament
                .progress()?
                .podium
                .iter()
                .position(|&it| tournament.plan.entrants[it].has(id))
        };
        let is_champion = tournament.champions.iter().any(|it| it == id);
        let place =
            if is_champion { Some(1) } else { podium().filter(|&it| it > 0).map(|it| it + 1) };
        Entered { tournament: tournament_row(language, tournament), place }
    };
    Some(MemberView {
        rank: player.rating.as_ref().map(|_| rank),
        player,
        best: overview.careers.iter().find(|it| it.who.id() == id).map_or(0, |it| it.best),
        is_member: overview.members.iter().any(|it| it.person.id == id),
        ratings: profile.ratings,
        tournaments: profile.tournaments.iter().map(|it| entered(it)).collect(),
        results: games(language, &overview.careers, played),
    })
}
