//! A club's commands, as far as the store can answer them. So they get the same answer in every
//! room of the club, and no room waits for another.

use rusqlite::Result;

use super::step::Act;
use crate::club::{self, Career, Command, Query, Refusal, Reply, Request};
use crate::network::Message;
use crate::store::{Db, Home};
use crate::table::{Person, Table};
use crate::words::Language;

const LATEST_GAMES: usize = 10;

pub struct Question<'a> {
    pub db: &'a Db<'a>,
    pub home: Home,
    pub from: &'a Person,
    pub message: &'a Message,
    pub language: Language,
}

type Answered<T> = Result<std::result::Result<T, Refusal>>;

impl Question<'_> {
    pub fn act(&self, command: Command) -> Result<Act> {
        let from = self.from.clone();
        let act = match command {
            Command::Look(query) => self.look(query)?.map(Act::Tell),
            Command::Ask(request) => Ok(Act::Ask(from, request)),
            Command::Table(names) => club::members_named(&names, &self.message.members)
                .map(|it| Act::Ask(from, Request::Table(it))),
            Command::Review(number) => self.past_game(number)?.map(|_| Act::Review(from, number)),
            Command::Web => Ok(Act::Web(from)),
        };
        Ok(act.unwrap_or_else(|refusal| Act::Tell(Reply::Refused(self.from.clone(), refusal))))
    }

    fn look(&self, query: Query) -> Answered<Reply> {
        let (db, club) = (self.db, self.home.club);
        Ok(match query {
            Query::Ratings => Ok(Reply::Ratings(db.careers(club)?)),
            Query::Stats(name) => {
                let careers = db.careers(club)?;
                let own =
                    || careers.iter().position(|it| it.who.id() == self.from.id).map(|it| vec![it]);
                let found = name.map_or_else(
                    || own().ok_or(Refusal::NoCareer(None)),
                    |it| club::called(&careers, &it),
                );
                found.map(|found| Reply::Stats(found, careers))
            }
            Query::Games(name) => {
                let careers = db.careers(club)?;
                match name.map(|name| club::called(&careers, &name)).transpose() {
                    Ok(of) => Ok(self.games(&careers, &of.unwrap_or_default())?),
                    Err(refusal) => Err(refusal),
                }
            }
            Query::Record(number) => {
                self.past_game(number)?.map(|table| Reply::Record(table.into()))
            }
            Query::Tables => {
                // Others may walk into a table's room, and read what was said there.
                let is_private = self.message.is_private && self.home.table == club;
                let waiting =
                    if is_private { db.awaiting(&self.from.id, club)? } else { Vec::new() };
                Ok(Reply::Tables { listings: db.listings(club)?, waiting })
            }
        })
    }

    /// Those of the careers at the indexes `of`, or everyone's.
    fn games(&self, careers: &[Career], of: &[usize]) -> Result<Reply> {
        let latest =
            |player: Option<&str>| self.db.results(self.home.club, player, u32::MAX, LATEST_GAMES);
        let mut games = if of.is_empty() { latest(None)? } else { Vec::new() };
        for &index in of {
            games.extend(latest(Some(&careers[index].who.id()))?);
        }
        games.sort_by_key(|&(number, _)| std::cmp::Reverse(number));
        games.dedup_by_key(|(number, _)| *number);
        games.truncate(LATEST_GAMES);
        games.iter_mut().for_each(|(_, result)| result.rename(careers));
        Ok(Reply::Games { of: of.iter().map(|&index| careers[index].who.clone()).collect(), games })
    }

    fn past_game(&self, number: u32) -> Answered<Table> {
        let ended = self.db.games_ended(self.home.club)?;
        Ok(self
            .db
            .past_game(self.home.club, number, self.language)?
            .ok_or(Refusal::NoSuchGame(ended)))
    }
}
