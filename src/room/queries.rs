//! Questions about a club, answered from the store. So they get the same answer in every room of
//! the club, and no room waits for another.

use rusqlite::Result;

use super::questions::{Answered, Question};
use crate::club::competition::Reason;
use crate::club::{self, Aspect, Career, Findings, Profile, Query, Refusal};
use crate::table::{Name, Table};

const LATEST_GAMES: usize = 10;
const LATEST_TOURNAMENTS: usize = 40;
const CHARTED_GAMES: usize = 100;

impl Question<'_> {
    pub(super) fn look(&self, query: Query) -> Answered<Findings> {
        let (db, club) = (self.db, self.table_ref.club);
        Ok(match query {
            Query::Ratings => Ok(Findings::Ratings(db.careers(club)?)),
            Query::Stats(name) => self.stats(name, db.careers(club)?)?,
            Query::Versus(whole, splits) => self.versus(whole, &splits)?,
            Query::Tournament(number, aspect) => self.tournament(number, aspect)?,
            Query::Tournaments => {
                Ok(Findings::Tournaments(db.tournaments(club, LATEST_TOURNAMENTS)?))
            }
            Query::Games(name) => {
                let careers = db.careers(club)?;
                match name.map(|name| club::called(&careers, &name)).transpose() {
                    Ok(of) => Ok(self.games(&careers, &of.unwrap_or_default())?),
                    Err(refusal) => Err(refusal),
                }
            }
            Query::Record(number) => {
                self.past_game(number)?.map(|table| Findings::Record(table.into()))
            }
            Query::Members => Ok(Findings::Members(db.members(club)?, db.guests(club)?)),
            Query::Tables => {
                // Others may walk into a table's room, and read what was said there.
                let is_private = self.message.is_private && self.table_ref.table == club;
                let waiting =
                    if is_private { db.awaiting(&self.from.id, club)? } else { Vec::new() };
                Ok(Findings::Tables { listings: db.listings(club)?, waiting })
            }
        })
    }

    fn tournament(&self, number: Option<u32>, aspect: Aspect) -> Answered<Findings> {
        let (db, club) = (self.db, self.table_ref.club);
        let Some(competition) = db.tournament(club, number, &self.from.id)? else {
            return Ok(Err(number.map_or(Reason::NoTournament.into(), |it| {
                Reason::NoSuchTournament.limit(it as usize)
            })));
        };
        let stages = competition.plan.stages.len();
        if matches!(aspect, Aspect::Standings(Some(stage)) | Aspect::CrossTable(Some(stage)) if !(1..=stages).contains(&stage))
        {
            return Ok(Err(Reason::NoSuchStage.limit(stages)));
        }
        let zone = db.zones(club)?.remove(&self.from.id).or(competition.plan.zone.clone());
        Ok(Ok(Findings::Tournament { competition, aspect, zone, listings: db.listings(club)? }))
    }

    fn stats(&self, name: Option<Name>, careers: Vec<Career>) -> Answered<Findings> {
        let own = || careers.iter().position(|it| it.who.id() == self.from.id).map(|it| vec![it]);
        let found = match name
            .map_or_else(|| own().ok_or(Refusal::NoCareer(None)), |it| club::called(&careers, &it))
        {
            Ok(found) => found,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let club = self.db.club(self.table_ref.club)?;
        let profile = |career: usize| {
            let id = careers[career].who.id();
            let ratings = self.db.ratings_over_time(self.table_ref.club, &id, CHARTED_GAMES)?;
            Ok(Profile { career, titles: club.titles.get(&id).copied().unwrap_or(0), ratings })
        };
        let profiles = found.into_iter().map(profile).collect::<Result<_>>()?;
        Ok(Ok(Findings::Stats(profiles, careers)))
    }

    fn versus(&self, whole: Name, splits: &[[Name; 2]]) -> Answered<Findings> {
        let careers = self.db.careers(self.table_ref.club)?;
        let both = |[a, b]: &[Name; 2]| {
            Some([club::called(&careers, a).ok()?, club::called(&careers, b).ok()?])
        };
        let split = splits.iter().find_map(|names| Some((names, both(names)?)));
        let Some((names, found)) = split.filter(|_| club::called(&careers, &whole).is_err()) else {
            return self.stats(Some(whole), careers);
        };
        if let Some((name, several)) = names.iter().zip(&found).find(|(_, found)| found.len() > 1) {
            let ids = several.iter().map(|&it| careers[it].who.id()).collect();
            return Ok(Err(Refusal::AmbiguousName(name.text.clone(), ids)));
        }
        let who = found.map(|found| careers[found[0]].who.clone());
        let (wins, games) =
            self.db.head_to_head(self.table_ref.club, [&who[0].id(), &who[1].id()])?;
        Ok(Ok(Findings::Versus { who, wins, games }))
    }

    /// Those of the careers at the indexes `of`, or everyone's.
    fn games(&self, careers: &[Career], of: &[usize]) -> Result<Findings> {
        let latest = |player: Option<&str>| {
            self.db.results(self.table_ref.club, player, u32::MAX, LATEST_GAMES)
        };
        let mut games = if of.is_empty() { latest(None)? } else { Vec::new() };
        for &index in of {
            games.extend(latest(Some(&careers[index].who.id()))?);
        }
        games.sort_by_key(|&(number, _)| std::cmp::Reverse(number));
        games.dedup_by_key(|(number, _)| *number);
        games.truncate(LATEST_GAMES);
        games.iter_mut().for_each(|(_, result)| result.rename(careers));
        Ok(Findings::Games {
            of: of.iter().map(|&index| careers[index].who.clone()).collect(),
            games,
        })
    }

    fn past_game(&self, number: u32) -> Answered<Table> {
        let ended = self.db.games_ended(self.table_ref.club)?;
        Ok(self
            .db
            .past_game(self.table_ref.club, number, self.table.language)?
            .ok_or(Refusal::NoSuchGame(ended)))
    }
}
