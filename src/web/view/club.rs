//! A club's tables, finished games and ratings.

use serde::Serialize;

use super::{Runs, Words, lines, words};
use crate::chat::{self, ClubVoice, Surroundings};
use crate::club::{Career, GameResult, Listing, TableNumber};
use crate::words::{Language, say};

/// What was read of a club.
pub struct ClubHistory {
    /// The table whose address the page has.
    pub here: TableNumber,
    pub listings: Vec<Listing>,
    /// The latest first.
    pub results: Vec<(u32, GameResult)>,
    pub careers: Vec<Career>,
    pub tournament: Option<std::sync::Arc<crate::club::Competition>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Club"))]
pub struct ClubView {
    words: Words,
    tables: Vec<Entry>,
    here: u32,
    games: Vec<Entry>,
    /// A heading, then a line for each player.
    ratings: Vec<Runs>,
    /// The same, of the current or last tournament. Empty if there has been none.
    standings: Vec<Runs>,
}

/// A table or a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Entry {
    number: u32,
    name: String,
    about: Runs,
}

impl ClubHistory {
    pub fn view(mut self, language: Language, version: &'static str) -> ClubView {
        // Nothing here leads to a room.
        let nowhere = Surroundings {
            public_url: None,
            room: "",
            club: "",
            web_key: None,
            now: Default::default(),
            date: Default::default(),
            link_to: &|_| String::new(),
        };
        let voice = ClubVoice::new(language, &nowhere);

        self.listings.sort_by_key(|it| (it.number != self.here, it.summary.on_turn.is_none()));
        let table = |listing: &Listing| Entry {
            number: listing.number.0,
            name: say!(language, "page-table", number = listing.number.0).plain(),
            about: voice.state(listing).into(),
        };
        let game = |(number, mut result): (u32, GameResult)| {
            result.rename(&self.careers);
            let name = say!(language, "page-game", number = number).plain();
            Entry { number, name, about: voice.result(&result).into() }
        };
        let mut words = words(language, version);
        words.words.retain(|&id, _| id.starts_with("club") || id == "offline");
        ClubView {
            words,
            tables: self.listings.iter().map(table).collect(),
            here: self.here.0,
            games: self.results.into_iter().map(game).collect(),
            ratings: lines(chat::ratings(language, &self.careers)),
            standings: lines(
                self.tournament
                    .iter()
                    .flat_map(|it| chat::competition::Teller::new(language, it).in_lines()),
            ),
        }
    }
}
