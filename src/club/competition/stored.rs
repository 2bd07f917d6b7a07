//! The form of a club's competition, as of version 3 of the database.

use std::collections::BTreeMap;

use super::*;
use crate::competition::Seed;
use crate::stored::stored;
use crate::table::{Phase, Seconds};

stored! {
    struct Competition {
        "id" => id: u32,
        "number" => number: Option<u32>,
        "plan" => plan: Plan,
        "status" => status: Status,
        "referees" => referees: Vec<Person>,
        "takes_entries" => takes_entries: bool,
        "opened" => opened: Option<Timestamp>,
        "started" => started: Option<Timestamp>,
        "ended" => ended: Option<Timestamp>,
        "origin" => origin: Origin,
        "round" => round: Option<(usize, u32)>,
        "window" => window: Option<Window>,
        "is_paused" => is_paused: bool,
        "is_held" => is_held: bool,
        "meetings" => meetings: Vec<Meeting>,
        "announce_by" => announce_by: Option<Time>,
        "is_round_told" => is_round_told: bool,
        "decisions" => decisions: Vec<Decision>,
        "champions" => champions: Vec<String>,
        "public_key" => public_key: Option<String>,
    }
    enum Status { "entries" => Entries, "running" => Running, "finished" => Finished, "stopped" => Stopped }
    struct Window {
        "opened" => opened: Timestamp,
        "closes" => closes: Timestamp,
        "planned" => planned: Timestamp,
        "chased" => chased: usize,
        "is_over" => is_over: bool,
    }
    struct PairingKey { "stage" => stage: usize, "round" => round: u32, "sides" => sides: [Seed; 2] }
    struct Meeting {
        "key" => key: PairingKey,
        "phase" => phase: Phase,
        "best_of" => best_of: u32,
        "boards" => boards: Vec<Board>,
        "is_on" => is_on: bool,
        "is_announced" => is_announced: bool,
        "time" => time: Option<Timestamp>,
        "is_agreed" => is_agreed: bool,
        "is_reminded" => is_reminded: bool,
        "is_overdue" => is_overdue: bool,
        "lineups" => lineups: [Vec<Person>; 2],
        "lineups_due" => lineups_due: Option<Timestamp>,
    }
    struct Board {
        "players" => players: [Person; 2],
        "wins" => wins: [u32; 2],
        "points" => points: Option<[u32; 2]>,
        "absent" => absent: [bool; 2],
        "slot" => slot: Option<Slot>,
        "has_begun" => has_begun: bool,
        "is_done" => is_done: bool,
        "is_put_off" => is_put_off: bool,
    }
    struct Decision { "at" => at: Timestamp, "by" => by: Person, "what" => what: Ruled }
    enum Ruled {
        "result" => Result {
            "round" => round: (usize, u32),
            "sides" => sides: [String; 2],
            "duels" => duels: Vec<[u32; 2]>,
            "was" => was: Option<Vec<[u32; 2]>>,
            "is_agreed" => is_agreed: bool,
        },
        "decided" => Decided(sides: [String; 2]),
        "entered" => Entered(name: String),
        "withdrew" => Withdrew(name: String),
        "paired" => Paired(sides: [String; 2], round: u32),
        "wait" => Wait(time: Seconds),
        "extended" => Extended(until: Timestamp),
        "paused" => Paused,
        "resumed" => Resumed,
        "next_round" => NextRound,
        "referee" => Referee(name: String),
        "stopped" => Stopped,
    }
    struct ResultEntry {
        "key" => key: PairingKey,
        "board" => board: Option<usize>,
        "names" => names: [String; 2],
        "duels" => duels: Vec<[u32; 2]>,
    }
    struct Order { "number" => number: Option<u32>, "action" => action: Action }
    enum Action {
        "enter" => Enter,
        "retract" => Retract,
        "team" => Team(text: String),
        "lineup" => Lineup(text: String),
        "schedule" => Schedule(text: String),
        "result" => Result(text: String),
        "withdraw" => Withdraw,
        "start" => Start(ratings: BTreeMap<String, i64>, draw: u64),
        "stop" => Stop,
        "enter_other" => EnterOther(text: String),
        "withdraw_other" => WithdrawOther(text: String),
        "decide" => Decide(text: String),
        "pair" => Pair(text: String),
        "wait" => Wait(time: Seconds),
        "extend" => Extend(time: Seconds),
        "pause" => Pause,
        "resume" => Resume,
        "referee" => Referee(text: String),
        "publish" => Publish(key: Option<String>),
    }
}
