//! The forms of a club's types, as of version 3 of the database.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::call::Attendance;
use super::competition::{Order, PairingKey, ResultEntry};
use super::room_state::Greeting;
use super::study::{AnalysisRequest, Day, Source, Task};
use super::*;
use crate::competition::Plan;
use crate::game::{Action, ForfeitCause, Seat, Ties};
use crate::stored::{stored, stored_as_is};
use crate::table::{Contest, Options, Player, Points, Term, TurnId, Who};
use crate::words::Language;

stored_as_is!(TableNumber, Day);

stored! {
    struct RoomState {
        "web_key" => web_key: Option<String>,
        "studies" => studies: Vec<AnalysisRequest>,
        "reviewed" => reviewed: Option<Source>,
        "greeting" => greeting: Option<Greeting>,
        "role" => kind: RoomKind,
    }
    struct Greeting {
        "next_at" => next_at: Time,
        "stamp" => turn_id: TurnId,
        "is_owed" => is_owed: bool,
    }
    enum RoomKind { "club" => Club(club: Arc<Club>), "table" => Table(side_table: Box<SideTable>) }
    struct Club {
        "tables_opened" => tables_opened: u32,
        "games_ended" => games_ended: u32,
        "renames" => renames: u32,
        "titles" => titles: BTreeMap<String, u32>,
        "fixtures_made" => fixtures_made: u32,
        "competitions_made" => competitions_made: u32,
        "tournaments_opened" => tournaments_opened: u32,
        "proposals" => proposals: Vec<Proposal>,
        "proposals_made" => proposals_made: u32,
        "told_of_delay" => told_of_delay: Option<Time>;
        competitions
    }
    struct Proposal {
        "number" => number: u32,
        "from" => from: Person,
        "rival" => rival: Option<Person>,
        "subject" => subject: Subject,
        "origin" => origin: Origin,
        "made" => made: Time,
    }
    enum Subject {
        "duel" => Duel { "best_of" => best_of: u32, "options" => options: Options },
        "time" => Time {
            "competition" => competition: u32,
            "key" => key: PairingKey,
            "at" => at: Option<Timestamp>,
        },
        "result" => Result { "competition" => competition: u32, "entry" => entry: ResultEntry },
        "stop" => Stop { "competition" => competition: u32 },
    }
    struct Fixture {
        "players" => players: [Person; 2],
        "options" => options: Options,
        "contest" => contest: Contest,
        "wait" => wait: Option<Seconds>,
    }
    struct Slot { "fixture" => fixture: u32, "table" => table: TableNumber, "is_reused" => is_reused: bool }
    enum Ruling {
        "lose" => Lose { "loser" => loser: String, "cause" => cause: ForfeitCause },
        "release" => Release,
        "wait" => Wait(time: Seconds),
    }
    struct SideTable {
        "opener" => opener: Option<String>,
        "party" => party: Vec<Person>,
        "origin" => origin: Origin,
        "call" => call: Option<Box<Call>>,
        "contest" => contest: Option<Contest>,
        "invited" => invited: BTreeSet<String>,
        "ask_again_at" => ask_again_at: Option<Time>,
        "is_room_dropped" => is_room_dropped: bool,
        "stage" => stage: Stage,
        "inside" => inside: BTreeSet<String>,
        "used" => used: Time,
    }
    enum Stage { "planned" => Planned, "open" => Open, "closed" => Closed }
    struct Call {
        "fixture" => fixture: Fixture,
        "attendance" => attendance: [Attendance; 2],
        "is_posted" => is_posted: bool,
    }
    struct Attendance {
        "called" => called: Option<Time>,
        "ready" => ready: Option<Via>,
        "is_reminded" => is_reminded: bool,
        "awaits_invite" => awaits_invite: bool,
    }
    enum Via { "chat" => Chat, "page" => Page }
    enum Unlinked {
        "asked" => Asked,
        "left_room" => LeftClub,
        "replaced" => Replaced,
        "sent_away" => SentAway,
        "table_closed" => TableClosed,
    }
    struct Summary {
        "players" => players: Vec<Player>,
        "scores" => scores: Vec<u16>,
        "on_turn" => on_turn: Option<Seat>,
    }
    struct GameResult {
        "game" => game: String,
        "seats" => seats: Vec<Finish>,
        "rated" => rated: bool,
        "fixture" => fixture: Option<u32>,
    }
    struct Finish {
        "player" => player: Player,
        "place" => place: usize,
        "points" => points: Points,
        "aided" => aided: bool,
    }
    struct Career {
        "who" => who: Who,
        "games" => games: u32,
        "rated_games" => rated_games: u32,
        "wins" => wins: u32,
        "best" => best: u32,
        "points" => points: Points,
        "skill" => skill: f32,
        "uncertainty" => uncertainty: f32,
    }
    struct AnalysisRequest { "task" => task: Task, "thread" => thread: Option<String> }
    enum Task {
        "review" => Review {
            "file" => file: Option<String>,
            "game" => game: Option<u32>,
            "number" => number: Option<usize>,
            "follows_review" => follows_review: bool,
            "ties" => ties: Option<Ties>,
        },
        "insights" => Insights(of: Person),
        "train" => Train(from: Person),
        "attempt" => Attempt { "from" => from: Person, "exercise" => exercise: u32, "action" => action: Action },
        "upload" => Upload { "file" => file: String, "from" => from: Person, "name" => name: String, "ties" => ties: Option<Ties> },
        "problem" => Problem(day: Day),
        "solution" => Solution(day: Day),
        "plan" => Plan { "file" => file: String, "from" => from: Person },
    }
    enum Source { "game" => Game(number: u32), "upload" => Upload(number: u32) }
    struct Origin {
        "table" => table: TableNumber,
        "thread" => thread: Option<String>,
        "message" => message: Option<String>,
        "language" => language: Language,
        "elsewhere" => elsewhere: Option<i64>,
    }
    enum ActorMessage {
        "asked" => Asked {
            "from" => from: Person,
            "request" => request: Request,
            "origin" => origin: Origin,
            "is_silenced" => is_silenced: bool,
        },
        "started" => Started(table_number: TableNumber),
        "ended" => Ended {
            "table" => table: TableNumber,
            "number" => number: u32,
            "result" => result: GameResult,
        },
        "book" => Book(side_table: SideTable),
        "declined" => Declined(side_table: SideTable),
        "call" => Rule(fixture: u32, ruling: Ruling),
        "guest_gone" => GuestGone(id: String),
        "left_club" => LeftClub(id: String),
        "invited" => Invited(id: String),
        "already_invited" => AlreadyInvited(person: Person),
        "called" => Called(fixture: u32, id: String),
        "ready" => Ready { "from" => from: Person, "via" => via: Via, "origin" => origin: Origin },
        "forget_web_key" => ForgetWebKey(key: String),
        "settled" => Settled(fixture: u32, winner: Option<usize>),
        "opened" => Opened,
        "seat" => Seat(person: Person),
        "resume" => Resume,
        "study" => Study(analysis_request: AnalysisRequest),
        "club_moved" => ClubMoved,
        "hindered" => Hindered(room_task_error: RoomTaskError),
    }
    enum RoomTask {
        "make" => Make,
        "invite" => Invite(person: Person),
        "remove" => Remove(id: String),
        "tie" => Tie,
        "rename" => Rename,
        "set_powers" => SetPowers,
        "leave" => Leave,
    }
    enum RoomTaskError {
        "room" => Room(seconds: Option<Seconds>),
        "invite" => Invite(person: Person, seconds: Option<Seconds>),
    }
    enum Request {
        "table" => Table(others: Vec<Person>),
        "duel" => Duel {
            "rival" => rival: Option<Person>,
            "best_of" => best_of: u32,
            "terms" => terms: Vec<Term>,
        },
        "answer" => Answer { "accepts" => accepts: bool, "to" => to: ProposalRef },
        "withdraw" => Withdraw,
        "open" => Open(plan: Box<Plan>),
        "order" => Order(order: Order),
    }
    enum ProposalRef {
        "any" => Any,
        "numbered" => Numbered(number: u32),
        "with" => With(name: String),
    }
}
