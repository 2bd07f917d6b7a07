//! What a table says. The words are chosen in `chat`, from these and the table as it then is.

use super::{Direction, Motion, Person, Progress, Request, Seconds};
use crate::game::{Action, Colour, IllegalMove, Kind, Piece, Placement, Reach, Rotation, Seat};

#[derive(Clone, Debug)]
pub enum Reply {
    /// The seats and options of the next game.
    Lobby {
        seats_changed: bool,
    },
    /// A person is on turn, or the game is over. What came after `from` is not yet told.
    Turn {
        from: Progress,
        opening: bool,
    },
    News(News),
    Reminder(Reminder),
    /// A proposal was made, and waits for votes.
    Proposed,
    Hint(Action),
    Answer {
        to: Person,
        answer: Answer,
    },
}

impl Reply {
    pub fn is_close_up(&self) -> bool {
        matches!(self, Self::Answer { answer: Answer::CloseUp { .. } | Answer::Choices { .. }, .. })
    }
}

/// Something that the whole table should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    LobbyCleared,
    LobbyExpired,
    Resigned(Seat),
    StandIn(Seat),
    /// With how long the game waits for them, if it cannot go on without.
    Left {
        seat: Seat,
        awaited: Option<Seconds>,
    },
    /// A move was made, and no turn follows until someone who has left is back.
    PlayedAlone,
    /// Only the clock has been moving.
    Stalled,
    OutOfTime(Seat),
    /// A contest has waited long enough for their move.
    Absent(Seat),
    /// The clock took their step of the dragon.
    LateStep(Seat),
    ClocksStopped,
    /// The game was given against this seat.
    Adjudged(Seat),
    Gone(Seat),
    Roused,
    WentBack,
    Back(Seat),
    Paused,
    Accepted(Seat),
    VoteWithdrawn(Seat),
    Rejected(Seat),
    ProposalLapsed,
    Undone(Seat),
    Dropped,
    LessonLeft,
    /// Its learner has asked for a real game.
    LessonClosed,
    LessonExpired,
    Damaged,
}

/// A ping for the player on turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reminder {
    LongWait,
    ClockRunsOut(Seconds),
    FlagFalls(Seconds),
    StandInComes(Seconds),
}

/// What one person asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Refused(Refusal),
    Show(Request),
    /// `unclear` if they meant to play, but their words fit several moves.
    CloseUp {
        spot: usize,
        rotation: Option<Rotation>,
        unclear: bool,
    },
    /// Where the fairy, the princess or a portal may reach, with the tile laid so.
    Choices {
        at: Placement,
        reach: Reach,
    },
    /// After those, a number could mean one of them or a spot.
    ChoiceOrSpot {
        at: Placement,
        reach: Reach,
        number: usize,
        piece: Option<Piece>,
    },
    ConfirmResign,
    /// To a player who had left the room, and is in it again.
    SeatIsKept,
    /// Dropping this game would be a resignation.
    ConfirmReset,
    /// The real answer follows when its job is done.
    Thinking,
    Flooding,
    /// They have been warned of their flood, and the room gets no answer.
    Silenced,
}

impl Answer {
    pub fn to(self, person: &Person) -> Reply {
        Reply::Answer { to: person.clone(), answer: self }
    }
}

/// A person's mistake, which is no fault of the bot's.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    UnknownCommand {
        suggestion: Option<&'static str>,
    },
    Misused {
        command: &'static str,
        word: String,
    },
    NotMember,
    NotModerator,
    /// `ready` from someone for whom no game waits.
    NotCalled,
    NoGame,
    GameRunning,
    /// Someone wants a seat while a game is under way.
    TableBusy,
    /// Others play at this table, or wait to.
    LessonNeedsTable,
    NotSeated,
    AlreadySeated,
    AlreadyPlaying,
    NotPlaying,
    HasResigned,
    IsAway,
    TableFull,
    ColourTaken(Colour),
    TooFewPlayers,
    TooManyWithoutInns,
    RuleSetNeeded,
    ClockOutOfRange,
    ChessClockOutOfRange,
    NoClock,
    AlreadyPaused,
    NotPaused,
    PauseWhileWaiting,
    /// Not in a game of a duel or a tournament.
    InContest,
    /// The table is kept for such a game.
    Reserved,
    NoSuchComputer,
    NoRematch,
    LobbyInUse,
    NotYourTurn,
    StaleTurn,
    TooLate,
    UnreadableMove,
    NoCloseUp,
    NoSuchSpot {
        spot: usize,
    },
    WrongRotation {
        spot: usize,
        rotation: Rotation,
    },
    NoSuchSquare {
        at: Placement,
        square: usize,
    },
    NoSuchSegment {
        at: Placement,
        kind: Kind,
        direction: Option<Direction>,
    },
    /// There are `count` far choices, and theirs is not one.
    NoSuchChoice {
        at: Placement,
        reach: Reach,
        count: usize,
    },
    /// `at` is where the tile was to go, unless it is a step of the dragon.
    Illegal {
        at: Option<Placement>,
        why: IllegalMove,
    },
    AidsOff,
    HintsOff,
    NothingToUndo,
    TooLateToUndo,
    /// With tiles drawn ahead, a move that made someone draw again cannot be taken back.
    DrawnAgain,
    ProposalPending(Motion),
    NoProposal,
    AlreadyAgreed,
    UnseatWithClock,
    UnseatNotOnTurn,
    UnseatPending(Seconds),
}
