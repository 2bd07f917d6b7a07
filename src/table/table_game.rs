//! One game at a table: the engine's game, and all that surrounds it.

use std::collections::{BTreeMap, BTreeSet};

use super::clock::Stopwatch;
use super::{Contest, Player, Proposal, Time, Who};
use crate::computer::Level;
use crate::computer::study::Report;
use crate::game::{Action, Forfeit, Game, Outcome, Placement, Reach, Record, Seat, Tile, Turn};

const STAND_IN: Level = Level::Normal;

#[derive(Clone, Debug, PartialEq)]
pub struct TableGame {
    pub(super) info: GameInfo,
    pub(super) game: Game,
    /// By seat, the tiles that are drawn ahead. Only a table without its deck needs and has them.
    pub(super) held: Vec<Option<Tile>>,
}

/// What the record does not hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameInfo {
    pub id: String,
    /// By seat.
    pub players: Vec<Player>,
    /// Who made each move, one whose dragon still walks included.
    pub movers: Vec<Mover>,
    /// How many moves the room has been told of; none before the first picture.
    pub told: Option<usize>,
    /// And of how many actions of the move after those.
    pub told_actions: usize,
    /// Who chose a step of the dragon and before what, if no person has acted since.
    pub last_step: Option<(Seat, Progress)>,
    pub over: bool,
    pub rated: bool,
    pub turn_state: TurnState,
    pub proposal: Option<Proposal>,
    /// Who has typed `resign` once, and when.
    pub resigning: BTreeMap<String, Time>,
    pub left_room: BTreeSet<String>,
    /// When a game that too few are left to play stops waiting for the others.
    pub awaited_until: Option<Time>,
    /// Under a chess clock: by seat, the milliseconds left when its last turn ended.
    pub time_left: Vec<u64>,
    /// When the clocks were stopped.
    pub stopped: Option<Time>,
    /// Whether the bot is out of the room, or waits to follow its upgrade.
    pub is_suspended: bool,
    /// In the order that they happened.
    pub forfeits: Vec<Forfeit>,
    /// The milliseconds that each of `movers` took, unless the game began before they were kept.
    pub times: Option<Vec<u64>>,
    /// The seats that had a hint, an undo that no other person agreed to, or a stand-in's move
    /// after leaving the room.
    pub aided: Vec<Seat>,
    /// The most moves that the game has had, whatever was taken back.
    pub longest: usize,
    pub contest: Option<Contest>,
    /// In RFC 3339.
    pub ended: Option<String>,
    pub is_lesson: bool,
    /// Whether someone plays who was not in this table's last game.
    pub has_newcomer: bool,
}

/// A point in a game: so many whole moves, and so many actions of the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    pub moves: usize,
    pub actions: usize,
}

impl Progress {
    pub(super) fn of(game: &Game) -> Self {
        let actions = game.turn_under_way().map_or(0, |turn| turn.actions().count());
        Self { moves: game.turns().len(), actions }
    }

    pub(super) fn tiles_laid(self) -> usize {
        self.moves + usize::from(self.actions > 0)
    }
}

/// What holds for the current turn alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TurnState {
    pub posted: bool,
    /// When its first picture reached the room.
    pub shown: Option<Time>,
    /// The spot of the player's last close-up.
    pub close_up: Option<usize>,
    pub hint_wanted: bool,
    pub hinted: Option<Action>,
    pub reminded: bool,
    pub stand_in_at: Option<Time>,
    pub timed_out: bool,
    /// Whether it has reached the room in words alone, for which no clock runs.
    pub unpictured: bool,
    pub attention: Attention,
    pub stopwatch: Stopwatch,
    /// The far choices that the player was last shown, and may mean by a number.
    pub choices: Option<(Placement, Reach)>,
    pub set_aside: Option<u16>,
}

/// Whether anyone still follows a game in which the clock makes the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attention {
    #[default]
    Unknown,
    /// The game is paused.
    Stalled,
    /// A player has asked for it to go on.
    Roused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Person,
    Computer,
    StandIn,
    Clock,
}

impl TableGame {
    pub(super) fn new(id: String, players: Vec<Player>, game: Game, rated: bool) -> Self {
        let times = Some(Vec::new());
        Self {
            info: GameInfo { id, players, rated, times, ..GameInfo::default() },
            game,
            held: Vec::new(),
        }
    }

    pub fn id(&self) -> &str {
        &self.info.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// By seat.
    pub fn players(&self) -> &[Player] {
        &self.info.players
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.info.players[seat.index()]
    }

    /// Who made each of [`Self::moves`].
    pub fn movers(&self) -> &[Mover] {
        &self.info.movers
    }

    /// Each move with who made it. The dragon of the last may still be walking.
    pub fn moves(&self) -> impl Iterator<Item = (&Turn, Mover)> {
        let turns = self.game.turns().iter().chain(self.game.turn_under_way());
        turns.zip(self.info.movers.iter().copied())
    }

    pub fn proposal(&self) -> Option<&Proposal> {
        self.info.proposal.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.info.over
    }

    /// A win with help gains nothing and costs nobody anything, and neither does a game of a
    /// contest that is lost before the loser has moved.
    pub fn is_rated(&self) -> bool {
        let is_void = || {
            let winners = self.outcome().winners();
            let mut losers = self.game.state().seats().filter(|seat| !winners.contains(seat));
            winners.iter().any(|&seat| self.is_aided(seat))
                || self.contest().is_some() && losers.any(|seat| !self.has_moved(seat))
        };
        self.info.rated && !(self.is_over() && is_void())
    }

    /// Whether its person has made a move themselves.
    pub fn has_moved(&self, seat: Seat) -> bool {
        self.moves().any(|(turn, mover)| turn.seat == seat && mover == Mover::Person)
    }

    pub fn is_aided(&self, seat: Seat) -> bool {
        self.info.aided.contains(&seat)
    }

    pub(super) fn aid(&mut self, seat: Seat) {
        self.info.aided.extend((!self.is_aided(seat)).then_some(seat));
    }

    pub fn contest(&self) -> Option<&Contest> {
        self.info.contest.as_ref()
    }

    pub fn has_newcomer(&self) -> bool {
        self.info.has_newcomer
    }

    pub fn are_clocks_stopped(&self) -> bool {
        self.info.stopped.is_some() && !self.is_over()
    }

    /// Whether every person has left their seat to a computer.
    pub fn is_paused(&self) -> bool {
        !self.is_over() && !self.is_deserted() && !self.players().iter().any(Player::is_present)
    }

    /// Whether it is no contest without those who have left the room.
    pub fn is_deserted(&self) -> bool {
        !is_contest(self.players().iter().filter(|player| !player.has_forfeited()))
    }

    /// Who is to lay a tile or to choose the dragon's step, unless the game is over.
    pub fn decider(&self) -> Option<Seat> {
        self.game.decision().filter(|_| !self.is_over()).map(|_| self.game.state().decider())
    }

    /// The seat on turn and its tile, unless the game is over or the dragon walks.
    pub fn turn(&self) -> Option<(Seat, Tile)> {
        let tile = self.game.hand().filter(|_| !self.is_over())?;
        Some((self.game.state().to_move(), tile))
    }

    /// The tile that a seat has drawn ahead. It is for that player's eyes alone.
    pub fn held_by(&self, seat: Seat) -> Option<Tile> {
        *self.held.get(seat.index())?
    }

    /// Whether the clock has paused the game, since nobody follows it.
    pub fn is_stalled(&self) -> bool {
        self.info.turn_state.attention == Attention::Stalled && !self.is_over()
    }

    pub fn seat_of(&self, user_id: &str) -> Option<Seat> {
        self.game.state().seats().find(|&seat| self.player(seat).is(user_id))
    }

    /// The record that anyone may see.
    pub fn record(&self) -> Record {
        self.game.record(self.ids())
    }

    /// The same, with all that is known of the game beyond its moves.
    pub fn whole_record(&self) -> Record {
        self.completed(self.record())
    }

    pub(super) fn completed(&self, mut record: Record) -> Record {
        record.colours = self.players().iter().map(|player| player.colour).collect();
        record.forfeits.clone_from(&self.info.forfeits);
        record.times = self.info.times.iter().flatten().take(record.moves.len()).copied().collect();
        record.ended.clone_from(&self.info.ended);
        record
    }

    /// A review of this game. One that ended before its tiles did ends with its result too.
    pub fn with_result(&self, report: Report) -> Report {
        if self.is_over() { report.ending_in(&self.outcome()) } else { report }
    }

    /// The places, if the game ended now.
    pub fn outcome(&self) -> Outcome {
        self.outcome_of(&self.game)
    }

    /// The same, for this game as it stood earlier.
    pub fn outcome_of(&self, earlier: &Game) -> Outcome {
        let mut forfeits = self.info.forfeits.clone();
        forfeits.retain(|forfeit| forfeit.after <= earlier.turns().len());
        Outcome::of(earlier.state(), &forfeits)
    }

    pub(super) fn told(&self) -> Progress {
        Progress { moves: self.info.told.unwrap_or(0), actions: self.info.told_actions }
    }

    pub(super) fn tell(&mut self, told: Progress) {
        (self.info.told, self.info.told_actions) = (Some(told.moves), told.actions);
    }

    pub(super) fn ids(&self) -> Vec<String> {
        self.players().iter().map(|player| player.who.id()).collect()
    }

    pub(super) fn on_turn(&self) -> &Player {
        self.player(self.game.state().decider())
    }

    /// Who is to make the current move.
    pub(super) fn mover(&self) -> Mover {
        match self.on_turn() {
            player if !player.is_person() => Mover::Computer,
            _ if self.info.turn_state.timed_out => Mover::Clock,
            player if !player.is_present() => Mover::StandIn,
            _ => Mover::Person,
        }
    }

    /// The level to think at for the current turn, if anyone waits for a computer's move.
    pub(super) fn thinker(&self) -> Option<Level> {
        match (&self.on_turn().who, self.mover()) {
            _ if self.is_over() || self.is_paused() => None,
            (_, Mover::Person) => self.info.turn_state.hint_wanted.then_some(Level::Hard),
            (_, mover) if self.is_deserted() && mover != Mover::Clock => None,
            (Who::Computer(level), _) => Some(*level),
            _ => Some(STAND_IN),
        }
    }

    pub(super) fn has_run_its_course(&self) -> bool {
        self.game.is_finished()
            || self.is_lesson_over()
            || !is_contest(self.players().iter().filter(|player| player.is_contender()))
            || self.is_deserted() && self.info.awaited_until.is_none()
    }

    pub(super) fn still_in_room(&self) -> Vec<Player> {
        let stayed = |player: &&Player| {
            !matches!(player.who, Who::Anonymous(_))
                && !self.info.left_room.contains(&player.who.id())
        };
        self.players().iter().filter(stayed).cloned().collect()
    }
}

pub(super) fn is_contest<'a>(mut players: impl Iterator<Item = &'a Player> + Clone) -> bool {
    players.clone().count() >= 2 && players.any(Player::is_person)
}
