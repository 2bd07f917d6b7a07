//! News of duels and tournaments.

use super::standings;
use crate::chat::voice::duration;
use crate::chat::{ClubVoice, Voice};
use crate::club::{Duel, Fixture, Pairing, Tournament};
use crate::post::{Post, Route};
use crate::table::{Options, Person, Seconds, Table};
use crate::words::{Line, say};

impl ClubVoice<'_> {
    fn terms(&self, first: Line, options: Options) -> Vec<Line> {
        let rules = Voice::new(&Table::with(options, self.language)).in_force();
        let patience = say!(
            self.language,
            "patience",
            time = duration(self.language, Fixture::patience(&options))
        );
        [first].into_iter().chain(rules).chain([patience]).collect()
    }

    pub(in crate::chat) fn challenge(&self, duel: &Duel) -> Post {
        let [name, rival] = duel.players.each_ref().map(|person| self.person(person));
        let first =
            say!(self.language, "challenge", name = name, rival = rival, games = duel.best_of);
        let mentions = vec![duel.players[1].id.clone()];
        Post {
            lines: self.terms(first, duel.options),
            mentions,
            route: Route::Room,
            ..Post::default()
        }
    }

    pub(in crate::chat) fn duel_ended(&self, duel: &Duel, winner: Option<usize>) -> Line {
        let Some(winner) = winner else {
            return say!(self.language, "duel-dropped", names = self.people(&duel.players));
        };
        let ([name, rival], loser) =
            ([winner, 1 - winner].map(|it| self.person(&duel.players[it])), 1 - winner);
        let is_whole = 2 * duel.wins[winner] > duel.best_of;
        say!(
            self.language,
            "duel-won",
            name = name,
            rival = rival,
            won = duel.wins[winner],
            lost = duel.wins[loser],
            whole = is_whole
        )
    }

    pub(in crate::chat) fn entries_open(&self, runner: &Person, tournament: &Tournament) -> Post {
        let format = standings::format(self.language, tournament);
        let first =
            say!(self.language, "entries-open", name = self.person(runner), format = format);
        Post { lines: self.terms(first, tournament.options), ..Post::default() }
    }

    /// The pairings of a new round, or the winner with the last standings.
    pub(in crate::chat) fn round(&self, tournament: &Tournament) -> Post {
        let (language, name) = (self.language, |seed| standings::name(tournament, seed));
        if tournament.is_finished {
            let champions = tournament.champions();
            let (count, names) =
                (champions.len(), language.all_of(champions.into_iter().map(name)));
            let story = vec![say!(language, "champion", count = count, names = names)];
            return Post { story, ..standings::post(language, tournament) };
        }
        let pairing = |pairing: &Pairing| match (pairing.second, pairing.verdict) {
            (None, _) => say!(language, "pairing-bye", name = name(pairing.first)),
            (Some(second), None) => {
                say!(language, "pairing", first = name(pairing.first), second = name(second))
            }
            (Some(second), Some(verdict)) => self.walkover(
                &[pairing.first, second].map(|it| tournament.entrants[it].person.clone()),
                verdict.winner,
            ),
        };
        let heading = say!(
            language,
            "round-begins",
            round = tournament.rounds.len(),
            rounds = tournament.planned_rounds
        );
        let pairings = tournament.rounds.last().into_iter().flatten().map(pairing);
        Post { lines: [heading].into_iter().chain(pairings).collect(), ..Post::default() }
    }

    pub(in crate::chat) fn walkover(&self, players: &[Person], winner: Option<usize>) -> Line {
        match winner.and_then(|seat| players.get(seat).zip(players.get(seat ^ 1))) {
            Some((winner, loser)) => say!(
                self.language,
                "walkover",
                name = self.person(winner),
                rival = self.person(loser)
            ),
            None => say!(self.language, "nobody-came", names = self.people(players)),
        }
    }

    pub(in crate::chat) fn awaiting(&self, fixture: &Fixture) -> Line {
        say!(
            self.language,
            "awaiting",
            names = self.people(&fixture.players),
            link = self.link(self.around.club)
        )
    }

    pub(in crate::chat) fn summons(&self, absent: &[Person], Seconds(left): Seconds) -> Post {
        let time = duration(
            self.language,
            Seconds(left.next_multiple_of(Seconds::MINUTE.0)).rounded_down(),
        );
        let line = say!(
            self.language,
            "summons",
            names = self.people(absent),
            time = time,
            link = self.link(self.around.room)
        );
        let mentions = absent.iter().map(|person| person.id.clone()).collect();
        Post { lines: vec![line], mentions, route: Route::Room, ..Post::default() }
    }
}
