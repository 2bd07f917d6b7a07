//! News of duels and tournaments.

use super::standings;
use crate::chat::parse::message::JOIN;
use crate::chat::voice::duration;
use crate::chat::{ClubVoice, Voice};
use crate::club::{Challenge, ChallengeEnd, Duel, Fixture, Pairing, Tournament};
use crate::post::{Post, Route};
use crate::table::{Options, Person, Table, Topic};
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

    pub(in crate::chat) fn challenge(&self, challenge: &Challenge, replaces: bool) -> Post {
        let (language, name, games) =
            (self.language, self.person(&challenge.from), challenge.best_of);
        let first = match &challenge.rival {
            Some(rival) => {
                say!(language, "challenge", name = name, rival = self.person(rival), games = games)
            }
            None => say!(language, "challenge-open", name = name, games = games),
        };
        let mut lines = self.terms(first, challenge.options);
        lines.extend(replaces.then(|| say!(language, "challenge-replaces")));
        Post {
            lines,
            mentions: challenge.rival.iter().map(|rival| rival.id.clone()).collect(),
            topic: Some(Topic::Challenge(challenge.number)),
            route: Route::Room,
            ..Post::default()
        }
    }

    pub(in crate::chat) fn challenge_ended(
        &self,
        challenge: &Challenge,
        end: ChallengeEnd,
    ) -> Line {
        let (language, name) = (self.language, self.person(&challenge.from));
        let rival = challenge.rival.as_ref().map(|rival| self.person(rival));
        let id = match end {
            ChallengeEnd::Refused => "challenge-refused",
            ChallengeEnd::TakenBack => "challenge-taken-back",
            ChallengeEnd::Unanswered => "challenge-unanswered",
            ChallengeEnd::LeftClub => "challenge-lapsed",
        };
        let which = say!(
            language,
            "challenge-which",
            name = name,
            open = rival.is_none(),
            rival = rival.unwrap_or_default()
        );
        say!(language, id, challenge = which)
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

    pub(in crate::chat) fn entries_open(
        &self,
        runner: &Person,
        tournament: &Tournament,
        number: u32,
    ) -> Post {
        let format = standings::format(self.language, tournament);
        let first =
            say!(self.language, "entries-open", name = self.person(runner), format = format);
        let (topic, reactions) = (Some(Topic::Entries(number)), vec![JOIN.into()]);
        Post { lines: self.terms(first, tournament.options), topic, reactions, ..Post::default() }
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
        let pairing = |pairing: &Pairing| match (pairing.second, pairing.result) {
            (None, _) => say!(language, "pairing-bye", name = name(pairing.first)),
            (Some(second), None) => {
                say!(language, "pairing", first = name(pairing.first), second = name(second))
            }
            (Some(second), Some(result)) => self.walkover(
                &[pairing.first, second].map(|it| tournament.entrants[it].person.clone()),
                result.winner,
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
}
