//! Taking seats, and starting a game.

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{
    Contest, Name, News, Obeyed, Options, Person, Player, Refusal, Reply, Seconds, Status, Switch,
    Table, TableGame, Time, Who,
};
use crate::computer::Level;
use crate::game::{Colour, Game, Record, Ties};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lobby {
    pub players: Vec<Player>,
    pub(super) changed: Time,
}

impl Lobby {
    pub fn expiry(&self) -> Option<Time> {
        (!self.players.is_empty()).then(|| self.changed + Seconds::DAY)
    }

    pub fn clear(&mut self, why: News) -> Vec<Reply> {
        self.players.clear();
        vec![Reply::News(why)]
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.players.iter().position(|player| player.is(id))
    }

    fn is_taken(&self, colour: Colour) -> bool {
        self.players.iter().any(|player| player.colour == colour)
    }

    fn show_change(&mut self, now: Time) -> Vec<Reply> {
        self.changed = now;
        vec![Reply::Lobby { seats_changed: true }]
    }
}

impl Table {
    pub(super) fn join(&mut self, from: &Person, colour: Option<Colour>, now: Time) -> Obeyed {
        match (self.lobby.index_of(&from.id), colour) {
            (None, _) => self.seat(from.into(), colour)?,
            (Some(index), Some(colour)) if self.lobby.players[index].colour != colour => {
                if self.lobby.is_taken(colour) {
                    return Err(Refusal::ColourTaken(colour));
                }
                self.lobby.players[index].colour = colour;
            }
            (Some(_), _) => return Err(Refusal::AlreadySeated),
        }
        Ok(self.lobby.show_change(now))
    }

    pub(super) fn stand_up(&mut self, id: &str, now: Time) -> Obeyed {
        let index = self.lobby.index_of(id).ok_or(Refusal::NotSeated)?;
        self.free_seat(index, now)
    }

    fn free_seat(&mut self, index: usize, now: Time) -> Obeyed {
        self.lobby.players.remove(index);
        if self.lobby().iter().any(Player::is_person) {
            Ok(self.lobby.show_change(now))
        } else {
            Ok(self.lobby.clear(News::LobbyCleared))
        }
    }

    pub(super) fn add_computer(&mut self, from: &Person, level: Level, now: Time) -> Obeyed {
        self.seat_with_computers(from, &[level])?;
        Ok(self.lobby.show_change(now))
    }

    pub(super) fn remove_player(&mut self, from: &Person, name: Option<Name>, now: Time) -> Obeyed {
        self.check_seated(from)?;
        // A guest may have closed the page, and has no other way to leave.
        let named = |player: &Player| match &name {
            Some(name) => player.who.member_id().is_none() && player.is_called(name),
            None => !player.is_person(),
        };
        let index = self.lobby().iter().rposition(named).ok_or(Refusal::NoSuchComputer)?;
        self.free_seat(index, now)
    }

    pub(super) fn start(
        &mut self,
        from: &Person,
        switches: &[Switch],
        levels: &[Level],
        rng: &mut impl Rng,
    ) -> Obeyed {
        switches.iter().try_for_each(|&switch| self.options.set(switch, true))?;
        if !levels.is_empty() {
            self.seat_with_computers(from, levels)?;
        }
        self.check_seated(from)?;
        self.lobby.players.shuffle(rng);
        self.deal(None, rng)
    }

    /// The sender is on turn, and computers have the other seats.
    pub(super) fn start_from(
        &mut self,
        from: &Person,
        record: &Record,
        level: Level,
        rng: &mut impl Rng,
    ) -> Obeyed {
        self.check_no_game()?;
        if self.lobby().iter().any(|it| it.is_person() && !it.is(&from.id)) {
            return Err(Refusal::LobbyInUse);
        }
        let mut game = record.replay().map_err(|_| Refusal::UnreadableMove)?;
        game.complete_deck(rng);
        self.options.rules = game.state().rules();
        self.lobby.players.clear();
        for seat in game.state().seats() {
            self.seat(
                if seat == game.state().to_move() { from.into() } else { Who::Computer(level) },
                None,
            )?;
        }
        let replies = self.deal(None, rng)?;
        let table_game = self.running_mut()?;
        (table_game.game, table_game.info.rated) = (game, false);
        Ok(replies)
    }

    /// Starts a game of a duel or a tournament, in the place of any that was being set up.
    pub(super) fn begin_contest(
        &mut self,
        players: &[Person; 2],
        options: Options,
        contest: Contest,
        has_newcomer: bool,
        rng: &mut impl Rng,
    ) -> Obeyed {
        self.check_no_game()?;
        self.options = Options { hints: false, ..options };
        self.lobby.players.clear();
        // The players of a duel take turns to start, and each keeps their colour.
        let games_played = contest.wins.map_or(0, |[one, other]| (one + other) as usize);
        for (seat, person) in players.iter().enumerate() {
            self.seat(person.into(), Some(Colour::ALL[(seat + games_played) % 2]))?;
        }
        let replies = self.deal(Some(contest), rng)?;
        self.running_mut()?.info.has_newcomer = has_newcomer;
        Ok(replies)
    }

    fn deal(&mut self, contest: Option<Contest>, rng: &mut impl Rng) -> Obeyed {
        let id = format!("{:032x}", rng.random::<u128>());
        let players = std::mem::take(&mut self.lobby.players);
        let game = Game::shuffled(self.options.rules, players.len(), rng);
        let game = game.map_err(|_| Refusal::TooFewPlayers)?;
        let rated = !self.options.hints && !players.iter().any(|player| player.who.is_guest());
        let time_left = self.options.chess.map(|clock| vec![clock.budget.millis(); players.len()]);
        let is_new = |id: &str| self.table_game().is_none_or(|last| last.seat_of(id).is_none());
        let has_newcomer = players.iter().filter_map(|it| it.who.member_id()).any(is_new);
        let table_game = self.table_game.insert(TableGame::new(id, players, game, rated));
        table_game.info.has_newcomer = has_newcomer;
        table_game.game.set_ties(if contest.is_some() { Ties::StarterLoses } else { Ties::Shared });
        (table_game.info.time_left, table_game.info.contest) =
            (time_left.unwrap_or_default(), contest);
        self.turn_id.0 += 1;
        Ok(Vec::new())
    }

    pub(super) fn rematch(&mut self, from: &Person, now: Time) -> Obeyed {
        self.check_no_game()?;
        let again = self.table_game().map(TableGame::still_in_room).unwrap_or_default();
        if !again.iter().any(|player| player.is(&from.id)) {
            return Err(Refusal::NoRematch);
        }
        let played = |id: &str| again.iter().any(|player| player.is(id));
        if !self.lobby().iter().filter_map(|player| player.who.user_id()).all(played) {
            return Err(Refusal::LobbyInUse);
        }
        self.lobby.players.clear();
        again.into_iter().try_for_each(|player| self.seat(player.who, Some(player.colour)))?;
        Ok(self.lobby.show_change(now))
    }

    pub(super) fn check_seated(&self, from: &Person) -> Result<(), Refusal> {
        self.check_no_game()?;
        self.lobby.index_of(&from.id).map(|_| ()).ok_or(Refusal::NotSeated)
    }

    fn check_no_game(&self) -> Result<(), Refusal> {
        if self.is_playing() { Err(Refusal::GameRunning) } else { Ok(()) }
    }

    /// Whoever asks for a computer means to play it, so they are seated too.
    fn seat_with_computers(&mut self, from: &Person, levels: &[Level]) -> Result<(), Refusal> {
        self.check_no_game()?;
        if self.lobby.index_of(&from.id).is_none() {
            self.seat(from.into(), None)?;
        }
        levels.iter().try_for_each(|&level| self.seat(Who::Computer(level), None))
    }

    fn seat(&mut self, who: Who, wish: Option<Colour>) -> Result<(), Refusal> {
        let has_room = self.lobby().len() < self.options.rules.most_seats();
        let free = Colour::ALL.iter().copied().find(|&colour| !self.lobby.is_taken(colour));
        let colour = wish.or(free).filter(|_| has_room).ok_or(Refusal::TableFull)?;
        if self.lobby.is_taken(colour) {
            return Err(Refusal::ColourTaken(colour));
        }
        self.lobby.players.push(Player { who, colour, status: Status::Playing });
        Ok(())
    }
}
