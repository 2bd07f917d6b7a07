//! What the pages of a club show, each read in one visit to the store.

use std::sync::Arc;

use super::{ClubReader, Unsaved};
use crate::club::{Career, Code, Competition, GameResult, Member};
use crate::store::{Db, TableId};

const TOURNAMENTS: usize = 40;
const CHARTED_GAMES: usize = 200;

/// A club's people.
#[derive(Default)]
pub struct Overview {
    /// That of its room.
    pub name: Option<String>,
    pub members: Vec<Member>,
    pub careers: Vec<Career>,
}

pub struct Played {
    pub number: u32,
    pub result: GameResult,
    /// In RFC 3339.
    pub ended: Option<String>,
}

/// One player's past.
pub struct Profile {
    /// After each of their latest rated games.
    pub ratings: Vec<i64>,
    pub tournaments: Vec<Arc<Competition>>,
}

impl ClubReader {
    async fn of_club<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Db, TableId) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Unsaved> {
        let club = self.table_ref.club;
        self.rooms.0.store.run(move |db| read(db, club)).await
    }

    pub async fn club_name(&self) -> Result<Option<String>, Unsaved> {
        self.of_club(name).await
    }

    pub async fn overview(&self) -> Result<Overview, Unsaved> {
        self.of_club(|db, club| {
            Ok(Overview {
                name: name(db, club)?,
                members: db.members(club)?,
                careers: db.careers(club)?,
            })
        })
        .await
    }

    /// The latest games with a number below `before`, of one player or of all.
    pub async fn played(
        &self,
        player: Option<String>,
        before: u32,
        most: usize,
    ) -> Result<Vec<Played>, Unsaved> {
        self.of_club(move |db, club| {
            let dated = |(number, result)| Ok(Played { number, ended: db.ended(&result)?, result });
            db.results(club, player.as_deref(), before, most)?.into_iter().map(dated).collect()
        })
        .await
    }

    /// Those under way come first, and then the latest.
    pub async fn tournaments(&self) -> Result<Vec<Arc<Competition>>, Unsaved> {
        self.of_club(|db, club| db.tournaments(club, TOURNAMENTS)).await
    }

    pub async fn tournament(&self, number: u32) -> Result<Option<Arc<Competition>>, Unsaved> {
        self.of_club(move |db, club| db.tournament(club, Some(number), "")).await
    }

    pub async fn profile(&self, player: String) -> Result<Profile, Unsaved> {
        self.of_club(move |db, club| {
            Ok(Profile {
                ratings: db.ratings_over_time(club, &player, CHARTED_GAMES)?,
                tournaments: db.tournaments_of(club, &player, TOURNAMENTS)?,
            })
        })
        .await
    }

    /// The open requests to be a member.
    pub async fn applications(&self) -> Result<Vec<Code>, Unsaved> {
        let (at, now) = (self.table_ref, self.rooms.clock().now());
        let all = self.of_club(move |db, _| db.applications(at)).await?;
        Ok(all.into_iter().filter(|code| now < code.expires).collect())
    }
}

fn name(db: &Db, club: TableId) -> rusqlite::Result<Option<String>> {
    Ok(db.club_room(club)?.and_then(|room| room.name))
}
