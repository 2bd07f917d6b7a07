//! Why a command was refused, and what would work.

use crate::chat::game::spelling::spell_special;
use crate::chat::parse::vocabulary;
use crate::chat::{Voice, describe};
use crate::game::{
    Colour, Edge, Expansion, IllegalMove, Kind, Piece, Placement, Rotation, Side, Tile,
};
use crate::table::{Direction, Refusal, Seconds, SpecialAction, TableGame};
use crate::words::{Line, say};

impl Voice<'_> {
    pub fn refusal(&self, refusal: &Refusal) -> Line {
        let language = self.language;
        let id = match refusal {
            Refusal::UnknownCommand { suggestion: Some(command) } => {
                return say!(language, "did-you-mean", command = *command);
            }
            Refusal::Misused { command, word } => {
                let (usage, any) = (self.help_on(command), !word.is_empty());
                return say!(language, "misused", word = word.as_str(), any = any, usage = usage);
            }
            Refusal::TableFull => {
                return say!(
                    language,
                    "table-full",
                    most = self.table.options().rules.most_seats()
                );
            }
            Refusal::ColourTaken(colour) => return self.colour_taken(*colour),
            Refusal::ProposalPending(motion) => {
                return say!(language, "proposal-pending", motion = motion.name());
            }
            Refusal::UnseatPending(Seconds(left)) => {
                let time = self.duration(Seconds(left.max(&1).next_multiple_of(Seconds::MINUTE.0)));
                return say!(language, "unseat-pending", time = time);
            }
            Refusal::NotYourTurn
            | Refusal::UnseatNotOnTurn
            | Refusal::UnreadableMove
            | Refusal::NoCloseUp
            | Refusal::NoSuchSpot { .. }
            | Refusal::WrongRotation { .. }
            | Refusal::NoSuchSquare { .. }
            | Refusal::NoSuchSegment { .. }
            | Refusal::NoSuchChoice { .. }
            | Refusal::Illegal { .. } => {
                match self
                    .table
                    .table_game()
                    .and_then(|table_game| self.about_the_turn(table_game, refusal))
                {
                    Some(line) => return line,
                    None => "no-game",
                }
            }
            Refusal::UnknownCommand { suggestion: None } => "unknown-command",
            Refusal::NotMember => "not-member",
            Refusal::NotModerator => "not-moderator",
            Refusal::NotCalled => "not-called",
            Refusal::NoGame => "no-game",
            Refusal::GameRunning => "game-running",
            Refusal::TableBusy => "table-busy",
            Refusal::LessonNeedsTable => "lesson-needs-table",
            Refusal::NotSeated => "not-seated",
            Refusal::AlreadySeated => "already-seated",
            Refusal::AlreadyPlaying => "already-playing",
            Refusal::NotPlaying => "not-playing",
            Refusal::HasResigned => "has-resigned",
            Refusal::IsAway => "is-away",
            Refusal::TooFewPlayers => "too-few-players",
            Refusal::TooManyWithoutInns => "too-many-without-inns",
            Refusal::RuleSetNeeded => "rule-set-needed",
            Refusal::ClockOutOfRange => "clock-out-of-range",
            Refusal::ChessClockOutOfRange => "chess-clock-out-of-range",
            Refusal::NoClock => "no-clock",
            Refusal::AlreadyPaused => "already-paused",
            Refusal::NotPaused => "not-paused",
            Refusal::PauseWhileWaiting => "pause-while-waiting",
            Refusal::InContest => "in-contest",
            Refusal::Reserved => "reserved",
            Refusal::NoSuchComputer => "no-such-computer",
            Refusal::NoRematch => "no-rematch",
            Refusal::LobbyInUse => "lobby-in-use",
            Refusal::StaleTurn => "stale-turn",
            Refusal::TooLate => "too-late",
            Refusal::AidsOff => "aids-off",
            Refusal::HintsOff => "hints-off",
            Refusal::DrawnAgain => "drawn-again",
            Refusal::NothingToUndo => "nothing-to-undo",
            Refusal::TooLateToUndo => "too-late-to-undo",
            Refusal::NoProposal => "no-proposal",
            Refusal::AlreadyAgreed => "already-agreed",
            Refusal::UnseatWithClock => "unseat-with-clock",
        };
        say!(language, id)
    }

    fn colour_taken(&self, wished: Colour) -> Line {
        let word = |colour: Colour| vocabulary::first_word(self.language, colour.name());
        let is_free = |&colour: &Colour| self.table.lobby().iter().all(|it| it.colour != colour);
        let free = Colour::ALL.iter().copied().filter(is_free).map(|it| Line::code(&word(it)));
        let free: Vec<Line> = free.collect();
        let (count, free) = (free.len(), self.language.one_of(free));
        say!(self.language, "colour-taken", colour = &*word(wished), count = count, free = free)
    }

    fn about_the_turn(&self, table_game: &TableGame, refusal: &Refusal) -> Option<Line> {
        let (language, seat, game) = (self.language, table_game.decider()?, table_game.game());
        let spots = game.hand().map(|tile| game.state().spots(tile)).unwrap_or_default();
        Some(match *refusal {
            Refusal::NotYourTurn => {
                say!(language, "not-your-turn", name = self.seat(table_game, seat))
            }
            Refusal::UnseatNotOnTurn => {
                say!(language, "unseat-not-on-turn", name = self.seat(table_game, seat))
            }
            Refusal::UnreadableMove => {
                say!(language, "unreadable-move", how = self.how_to_move(table_game)?)
            }
            Refusal::NoCloseUp => {
                say!(language, "no-close-up", how = self.how_to_move(table_game)?)
            }
            Refusal::NoSuchSpot { spot } => {
                say!(language, "no-such-spot", spot = spot, count = spots.len())
            }
            Refusal::WrongRotation { spot, rotation } => {
                let typed = |it: &Rotation| Line::code(&format!("{spot}{}", it.letter()));
                let fitting = language.one_of(spots.get(spot - 1)?.rotations().iter().map(typed));
                say!(language, "wrong-rotation", typed = typed(&rotation), fitting = fitting)
            }
            Refusal::NoSuchSquare { at, square } => {
                self.with_choices(table_game, at, say!(language, "no-such-square", square = square))
            }
            Refusal::NoSuchSegment { at, kind, direction } => self.with_choices(
                table_game,
                at,
                self.no_such_segment(table_game.game().hand()?, at.rotation, kind, direction),
            ),
            Refusal::NoSuchChoice { at, reach, count: 0 } => self.with_choices(
                table_game,
                at,
                say!(language, format!("no-choice-{}", reach.name())),
            ),
            Refusal::NoSuchChoice { at, reach, count } => {
                let special = SpecialAction::Far(reach, None);
                let typed = spell_special(language, game.state(), game.hand()?, at, special)?;
                say!(language, "no-such-choice", count = count, typed = typed)
            }
            Refusal::Illegal { why, .. } if game.state().walk().is_some() => {
                let (why, choices) = (self.illegal(table_game, why), self.open_steps(table_game));
                say!(language, "try-instead", why = why, choices = language.one_of(choices))
            }
            Refusal::Illegal { at: Some(at), why } => {
                self.with_choices(table_game, at, self.illegal(table_game, why))
            }
            Refusal::Illegal { at: None, why } => self.illegal(table_game, why),
            _ => return None,
        })
    }

    fn no_such_segment(
        &self,
        tile: Tile,
        rotation: Rotation,
        kind: Kind,
        typed: Option<Direction>,
    ) -> Line {
        let language = self.language;
        let has_it = |side: &Direction| {
            tile.segments().iter().any(|&it| it.kind == kind && side.means(it, rotation))
        };
        let sides =
            Side::ALL.map(|side| Direction::Edge(Edge::Side(side))).into_iter().filter(has_it);
        let sides: Vec<Line> =
            sides.map(|it| Line::code(&describe::direction(language, it).plain())).collect();
        match typed.filter(|_| tile.segments().iter().any(|it| it.kind == kind)) {
            Some(typed) => say!(
                language,
                "no-such-side",
                what = Line::join(
                    [
                        say!(language, "said-kind", kind = kind.name()),
                        describe::direction(language, typed)
                    ],
                    " "
                ),
                count = sides.len(),
                sides = language.one_of(sides),
            ),
            None => say!(language, "no-such-segment", kind = kind.name()),
        }
    }

    fn with_choices(&self, table_game: &TableGame, at: Placement, why: Line) -> Line {
        let (state, choices) = (table_game.game().state(), self.choices(table_game, at));
        let fits =
            table_game.game().hand().is_some_and(|tile| state.placements(tile).any(|it| it == at));
        if !fits {
            return why;
        }
        say!(self.language, "try-instead", why = why, choices = self.language.one_of(choices))
    }

    fn illegal(&self, table_game: &TableGame, why: IllegalMove) -> Line {
        let language = self.language;
        let needs = |expansion: Expansion| {
            let option = vocabulary::first_word(language, expansion.name());
            say!(language, "needs-option", option = &*option)
        };
        match why {
            IllegalMove::Occupied { kind, by } => {
                say!(
                    language,
                    "occupied",
                    kind = kind.name(),
                    names = self.seats(table_game, by.iter())
                )
            }
            IllegalMove::NeedsExpansion(it) => needs(it),
            IllegalMove::NotInPlay(Piece::Abbot) => needs(Expansion::Abbot),
            IllegalMove::NotInSupply(Piece::Abbot) => say!(language, "abbot-is-out"),
            IllegalMove::WrongFeature { piece: Piece::Abbot, .. } => {
                say!(language, "abbot-keeps-to")
            }
            IllegalMove::GardenNeedsAbbot => say!(language, "garden-needs-abbot"),
            IllegalMove::NoAbbotToRecall => say!(language, "no-abbot-to-recall"),
            IllegalMove::AbbotSurrounded => say!(language, "abbot-surrounded"),
            IllegalMove::DragonsTile => say!(language, "dragons-tile"),
            IllegalMove::NoPortal => say!(language, "no-portal"),
            IllegalMove::PortalToNowhere => say!(language, "portal-to-nowhere"),
            IllegalMove::CannotTravel(_) => say!(language, "cannot-travel"),
            IllegalMove::PortalToFinished(_) => say!(language, "portal-to-finished"),
            IllegalMove::NoFollowerThere => say!(language, "no-follower-there"),
            IllegalMove::NotOwnFollower => say!(language, "not-own-follower"),
            IllegalMove::FairyAlreadyThere => say!(language, "fairy-already-there"),
            IllegalMove::NoPrincess => say!(language, "no-princess"),
            IllegalMove::NotInPrincessCity => say!(language, "not-in-princess-city"),
            IllegalMove::DragonIsWalking => say!(language, "dragon-is-walking"),
            IllegalMove::DragonIsNotWalking => say!(language, "dragon-is-not-walking"),
            IllegalMove::StepOffMap(_) => say!(language, "step-off-map"),
            IllegalMove::StepRetraced(_) => say!(language, "step-retraced"),
            IllegalMove::StepOntoFairy(_) => say!(language, "step-onto-fairy"),
            IllegalMove::NotInPlay(piece) => say!(language, "not-in-play", piece = piece.name()),
            IllegalMove::NotInSupply(piece) => {
                say!(language, "not-in-supply", piece = piece.name())
            }
            IllegalMove::WrongFeature { piece, .. } => {
                say!(language, "wrong-feature", piece = piece.name())
            }
            IllegalMove::NeedsOwnFollower { piece, .. } => {
                say!(language, "needs-own-follower", piece = piece.name())
            }
            IllegalMove::BuilderOnFinished(_) => say!(language, "builder-on-finished"),
            IllegalMove::NoSuchPosition => say!(language, "no-such-position"),
            IllegalMove::NoTile
            | IllegalMove::TileNotLeft
            | IllegalMove::TileOutOfOrder
            | IllegalMove::DragonBeforeVolcano
            | IllegalMove::TileFits
            | IllegalMove::CellTaken
            | IllegalMove::Detached
            | IllegalMove::Mismatch { .. }
            | IllegalMove::AwayFromRiver
            | IllegalMove::RiverDoublesBack => say!(language, "does-not-fit"),
        }
    }
}
