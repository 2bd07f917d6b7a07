//! The forms of version 3 of a table's document, and of a table's types in the database's rows.

use std::collections::{BTreeMap, BTreeSet};

use super::clock::{CloseUpWait, Stopwatch};
use super::table_game::{Attention, GameInfo, TurnState};
use super::*;
use crate::game::{Expansion, Forfeit, Placement, Reach, RuleSet, Rules, Seat};
use crate::stored::{Stored, stored, stored_as_is};

stored_as_is!(Time, Seconds, TurnId, Language);

stored! {
    struct Lobby { "players" => players: Vec<Player>, "changed" => changed: Time }
    struct Options {
        "rules" => rules: Rules,
        "aids" => aids: bool,
        "hints" => hints: bool,
        "ahead" => ahead: bool,
        "clock" => clock: Option<Seconds>,
        "chess" => chess: Option<ChessClock>,
    }
    struct ChessClock { "budget" => budget: Seconds, "increment" => increment: Seconds }
    enum Who {
        "person" => Person { "id" => id: String, "name" => name: String },
        "computer" => Computer(level: Level),
        "anonymous" => Anonymous(number: u32),
    }
    enum Status {
        "playing" => Playing,
        "away" => Away,
        "left" => Left,
        "left_club" => LeftClub,
        "resigned" => Resigned,
        "out_of_time" => OutOfTime,
        "absent" => Absent,
        "ruled_out" => RuledOut,
    }
    struct Player { "who" => who: Who, "colour" => colour: Colour, "status" => status: Status }
    struct GameInfo {
        "id" => id: String,
        "players" => players: Vec<Player>,
        "movers" => movers: Vec<Mover>,
        "told" => told: Option<usize>,
        "told_actions" => told_actions: usize,
        "last_step" => last_step: Option<(Seat, Progress)>,
        "over" => over: bool,
        "rated" => rated: bool,
        "waiting" => turn_state: TurnState,
        "proposal" => proposal: Option<Proposal>,
        "resigning" => resigning: BTreeMap<String, Time>,
        "left_room" => left_room: BTreeSet<String>,
        "awaited_until" => awaited_until: Option<Time>,
        "time_left" => time_left: Vec<u64>,
        "stopped" => stopped: Option<Time>,
        "is_suspended" => is_suspended: bool,
        "forfeits" => forfeits: Vec<Forfeit>,
        "times" => times: Option<Vec<u64>>,
        "aided" => aided: Vec<Seat>,
        "longest" => longest: usize,
        "contest" => contest: Option<Contest>,
        "ended" => ended: Option<String>,
        "is_lesson" => is_lesson: bool,
        "has_newcomer" => has_newcomer: bool,
    }
    struct Progress { "moves" => moves: usize, "actions" => actions: usize }
    struct Contest {
        "fixture" => fixture: u32,
        "wins" => wins: Option<[u32; 2]>,
        "occasion" => occasion: Option<Occasion>,
    }
    struct Occasion { "best_of" => best_of: u32, "round" => round: Option<Round> }
    struct Round {
        "title" => title: Option<String>,
        "tournament" => tournament: u32,
        "format" => format: Format,
        "phase" => phase: Phase,
        "number" => number: u32,
        "of" => of: u32,
        "board" => board: Option<u32>,
        "is_decisive" => is_decisive: bool,
    }
    enum Format { "league" => League, "swiss" => Swiss, "knockout" => Knockout, "double" => Double }
    enum Phase {
        "round" => Round,
        "quarter_final" => QuarterFinal,
        "semi_final" => SemiFinal,
        "final" => Final,
        "third" => Third,
        "winners" => Winners,
        "losers" => Losers,
    }
    enum Term {
        "switch" => Switch(switch: Switch, on: bool),
        "clock" => Clock(limit: Option<Seconds>),
        "chess" => Chess(clock: ChessClock),
    }
    enum Switch {
        "rule_set" => RuleSet(set: RuleSet),
        "expansion" => Expansion(expansion: Expansion),
        "aids" => Aids,
        "hints" => Hints,
        "ahead" => Ahead,
    }
    struct TurnState {
        "posted" => posted: bool,
        "shown" => shown: Option<Time>,
        "close_up" => close_up: Option<usize>,
        "hint_wanted" => hint_wanted: bool,
        "hinted" => hinted: Option<Action>,
        "reminded" => reminded: bool,
        "stand_in_at" => stand_in_at: Option<Time>,
        "timed_out" => timed_out: bool,
        "unpictured" => unpictured: bool,
        "attention" => attention: Attention,
        "stopwatch" => stopwatch: Stopwatch,
        "choices" => choices: Option<(Placement, Reach)>,
        "set_aside" => set_aside: Option<u16>,
    }
    enum Attention { "unknown" => Unknown, "stalled" => Stalled, "roused" => Roused }
    enum Mover {
        "person" => Person,
        "computer" => Computer,
        "stand_in" => StandIn,
        "clock" => Clock,
    }
    struct Stopwatch {
        "reached" => reached: Option<Time>,
        "spent" => spent: u64,
        "running_since" => running_since: Option<Time>,
        "held_until" => held_until: Option<Time>,
        "close_up" => close_up: CloseUpWait,
    }
    enum CloseUpWait { "bot" => Bot, "player" => Player, "own_fault" => OwnFault }
    enum Motion {
        "undo" => Undo(number: usize),
        "undo_step" => UndoStep(progress: Progress),
        "reset" => Reset,
        "pause" => Pause,
    }
    struct Proposal {
        "id" => id: u64,
        "motion" => motion: Motion,
        "by" => by: Seat,
        "agreed" => agreed: Vec<Seat>,
        "made" => made: Time,
    }
    enum Topic {
        "turn" => Turn(turn_id: TurnId),
        "close_up" => CloseUp(turn_id: TurnId),
        "lobby" => Lobby,
        "proposal" => Proposal(number: u64),
        "problem" => Problem(number: u32),
        "challenge" => ClubProposal(number: u32),
        "entries" => Entries(number: u32),
        "call" => Call(fixture: u32),
        "bygone" => Bygone,
    }
    struct Resumable {
        "language" => language: Language,
        "options" => options: Options,
        "clocks" => clocks: Vec<u64>,
    }
    struct Person { "id" => id: String, "name" => name: String }
    struct BareTable {
        "language" => language: Language,
        "options" => options: Options,
        "lobby" => lobby: Lobby,
        "stamp" => turn_id: TurnId,
        "proposals_made" => proposals_made: u64,
        "went_back" => went_back: bool,
    }
}

/// A table without its game, which is saved in two parts beside it.
pub struct BareTable {
    language: Language,
    options: Options,
    lobby: Lobby,
    turn_id: TurnId,
    proposals_made: u64,
    went_back: bool,
}

impl Stored for Table {
    type Form = <BareTable as Stored>::Form;

    fn store(&self) -> Self::Form {
        let Self {
            language,
            options,
            ref lobby,
            turn_id,
            proposals_made,
            went_back,
            table_game: _,
        } = *self;
        BareTable { language, options, lobby: lobby.clone(), turn_id, proposals_made, went_back }
            .store()
    }

    fn restore(form: Self::Form) -> Self {
        let BareTable { language, options, lobby, turn_id, proposals_made, went_back } =
            Stored::restore(form);
        Self { language, options, lobby, turn_id, proposals_made, went_back, table_game: None }
    }
}

/// By the name of each source.
impl Stored for Points {
    type Form = BTreeMap<String, u32>;

    fn store(&self) -> Self::Form {
        Self::SOURCES.into_iter().map(Into::into).zip(self.0).collect()
    }

    fn restore(form: Self::Form) -> Self {
        Self(Self::SOURCES.map(|source| form.get(source).copied().unwrap_or(0)))
    }
}
