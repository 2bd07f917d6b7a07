//! A first game, taught: one person against the other half of a script.

use std::sync::LazyLock;

use rand::{Rng, RngExt};

use super::{
    Command, Mover, News, Obeyed, Person, Player, Refusal, Reply, Seconds, Status, Table,
    TableGame, Time, Who,
};
use crate::computer::Level;
use crate::game::{
    Action, Colour, Event, Game, IllegalMove, Kind, Placement, Play, Record, RuleSet, Rules, Seats,
    Tile, Turn,
};

/// A lesson that is left for so long, or has been over for so long, is deleted.
const PATIENCE: Seconds = Seconds(30 * Seconds::MINUTE.0);

/// The script under each rule set, played to its end, with the rest of the box as its deck.
static MODELS: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let model = |&set: &RuleSet| {
        let mut record = Record::from_bytes(include_bytes!("../../assets/lesson.json"))?;
        record.rules = set.name().to_owned();
        let state = *record.replay()?.state();
        let rest = Tile::up_to_last_of(Rules::new(set))
            .flat_map(|tile| vec![tile.id().to_owned(); state.left(tile).into()]);
        record.deck.extend(rest);
        record.replay()
    };
    RuleSet::ALL.iter().map(model).collect::<Result<_, _>>().expect("the script is a legal game")
});

/// What the learner does, move by move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Exercise {
    Lay,
    Road,
    City,
    Monk,
    Rival,
    Share,
    Farmer,
    Monastery,
}

impl Exercise {
    #[rustfmt::skip]
    pub const ALL: [Self; 8] = [
        Self::Lay, Self::Road, Self::City, Self::Monk, Self::Rival, Self::Share, Self::Farmer,
        Self::Monastery,
    ];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The lesson's game once this is done, which also serves as an example of the rules.
    pub fn done(self, set: RuleSet) -> Game {
        model(set).rewound(2 * self as usize + 1)
    }
}

fn model(set: RuleSet) -> &'static Game {
    &MODELS[set as usize]
}

/// The script's moves from where a game stands.
fn rest_of_script(game: &Game) -> &'static [Turn] {
    model(game.state().rules().set).turns().get(game.turns().len()..).unwrap_or_default()
}

/// Whether the script can go on from here, and would still pay all that it teaches.
fn keeps_to_script(mut game: Game) -> bool {
    let payments = |game: &Game| -> Vec<Vec<(Seats, u16)>> {
        let paid =
            |it: &Event| if let Event::Scored(it) = it { Some((it.to, it.points)) } else { None };
        game.turns().iter().map(|turn| turn.events.iter().filter_map(paid).collect()).collect()
    };
    let harvest = |game: &Game| {
        let fields = game.awards().into_iter().filter(|it| it.reason.kind() == Some(Kind::Field));
        fields.map(|it| it.points).sum::<u16>()
    };
    let model = model(game.state().rules().set);
    // A page's copy of the game has no deck.
    rest_of_script(&game)
        .iter()
        .all(|turn| game.deal(turn.tile) && game.play(Action::Tile(turn.play)).is_ok())
        && payments(&game) == payments(model)
        && harvest(&game) >= harvest(model)
}

impl TableGame {
    pub fn is_lesson(&self) -> bool {
        self.info.is_lesson
    }

    /// In a lesson: what the learner is to do now, and the move that does it.
    pub fn exercise(&self) -> Option<(Exercise, Action)> {
        let turn =
            rest_of_script(&self.game).first().filter(|_| self.is_lesson() && !self.is_over())?;
        Some((*Exercise::ALL.get(self.game.turns().len() / 2)?, Action::Tile(turn.play)))
    }

    /// Of this game, now or as it stood earlier. The tile in hand is not one of them.
    pub fn tiles_to_come(&self, game: &Game) -> usize {
        if self.is_lesson() {
            rest_of_script(game).len().saturating_sub(1)
        } else {
            game.tiles_to_come()
        }
    }

    /// Whether a move would do what a lesson's words say, and yet be overruled. A page offers none such.
    pub fn misleads(&self, play: Play) -> bool {
        let Some((_, Action::Tile(taught))) = self.exercise() else { return false };
        let kind =
            |play: Play| Some(self.game.hand()?.segments()[play.follower()?.position.index()].kind);
        let mut tried = self.game.clone();
        (play.placement.cell, kind(play)) == (taught.placement.cell, kind(taught))
            && !(tried.play(Action::Tile(play)).is_ok() && keeps_to_script(tried))
    }

    /// The same, for a way to lay the tile on the lesson's spot from which no move would stand.
    pub fn misleads_at(&self, placement: Placement) -> bool {
        let Some((_, Action::Tile(taught))) = self.exercise() else { return false };
        let stands = |action: &Action| {
            let mut tried = self.game.clone();
            matches!(action, Action::Tile(it) if it.placement == placement)
                && tried.play(*action).is_ok()
                && keeps_to_script(tried)
        };
        placement.cell == taught.placement.cell && !self.game.actions().any(|it| stands(&it))
    }

    /// If the learner's last move gave way to the script's: the points that it would have scored.
    pub fn set_aside(&self) -> Option<u16> {
        self.info.turn_state.set_aside
    }

    pub(super) fn is_lesson_over(&self) -> bool {
        self.is_lesson() && rest_of_script(&self.game).is_empty()
    }
}

impl Table {
    pub(super) fn begin_lesson(&mut self, from: &Person, rng: &mut impl Rng) -> Obeyed {
        if self.is_playing() || self.lobby().iter().any(|it| it.is_person() && !it.is(&from.id)) {
            return Err(Refusal::LessonNeedsTable);
        }
        self.lobby.players.clear();
        let players = [(from.into(), Colour::Red), (Who::Computer(Level::Easy), Colour::Blue)]
            .map(|(who, colour)| Player { who, colour, status: Status::Playing });
        let (id, game) = (format!("{:032x}", rng.random::<u128>()), model(self.options.rules.set));
        self.table_game
            .insert(TableGame::new(id, players.into(), game.rewound(0), false))
            .info
            .is_lesson = true;
        self.turn_id.0 += 1;
        Ok(Vec::new())
    }

    pub(super) fn is_learning(&self, user_id: &str) -> bool {
        self.running().is_ok_and(|it| it.is_lesson() && it.seat_of(user_id).is_some())
    }

    /// What a learner's command comes to, where that differs from a game. Asking for a real game
    /// ends the lesson, and the command then takes its usual course.
    pub(super) fn obey_learner(&mut self, command: &Command) -> Option<Obeyed> {
        match command {
            Command::Leave | Command::Reset => Some(Ok(self.drop_game(News::LessonLeft))),
            Command::Learn => {
                self.drop_game(News::LessonLeft);
                None
            }
            Command::Hint => {
                let table_game = self.table_game.as_mut()?;
                let (_, action) = table_game.exercise()?;
                table_game.info.turn_state.hinted = Some(action);
                Some(Ok(vec![Reply::Hint(action)]))
            }
            Command::Pause => Some(Err(Refusal::NoClock)),
            Command::Unseat(_) => Some(Err(Refusal::GameRunning)),
            _ => None,
        }
    }

    /// Any legal move will do. It stands if the script can go on from it, and else gives way to
    /// the script's. The computer answers at once.
    pub(super) fn play_lesson(&mut self, chosen: Action, now: Time) -> Result<(), IllegalMove> {
        let table_game = self.table_game().ok_or(IllegalMove::NoTile)?;
        let (_, scripted) = table_game.exercise().ok_or(IllegalMove::NoTile)?;
        let (mut tried, learner) =
            (table_game.game.clone(), table_game.game.state().decider().index());
        tried.play(chosen)?;
        let points = tried.state().scores()[learner] - table_game.game.state().scores()[learner];
        let (answer, stands) = (rest_of_script(&tried).first(), keeps_to_script(tried));
        self.play(if stands { chosen } else { scripted }, Mover::Person, now)?;
        if let Some(turn) = answer {
            self.play(Action::Tile(turn.play), Mover::Computer, now)?;
        }
        self.table_game
            .iter_mut()
            .for_each(|it| it.info.turn_state.set_aside = (!stands).then_some(points));
        Ok(())
    }

    pub(super) fn lesson_expiry(&self) -> Option<Time> {
        let lesson = self.table_game().filter(|it| it.is_lesson())?;
        Some(lesson.info.turn_state.shown? + PATIENCE)
    }
}
