//! Judging a record: names become the game's types, and every move is played.

use super::{FORMAT, Record, RecordError, RecordedMove, SETUP_FORMAT};
use crate::game::expansion::river;
use crate::game::{Action, Expansion, Game, IllegalMove, Mark, RuleSet, Rules, State, Tile};

impl Record {
    /// Plays every move, and gives the game as it then stands.
    pub fn replay(&self) -> Result<Game, RecordError> {
        let start = self.start()?;
        let (deck, mut deck_error) = self.sound_part_of_deck(&start);
        let mut game = Game::beginning(start, self.setup.as_ref().map(|_| start.into()), deck);
        for (number, recorded) in (1..).zip(self.moves.iter().chain(&self.pending)) {
            let played = match game.hand() {
                Some(tile) => game.replay(tile, recorded, number <= self.moves.len()),
                None => Err(deck_error.take().unwrap_or(IllegalMove::NoTile.into())),
            };
            played.map_err(|cause| RecordError::Move { number, cause: Box::new(cause) })?;
        }
        deck_error.map_or(Ok(game), Err)
    }

    fn start(&self) -> Result<State, RecordError> {
        if !(FORMAT..=SETUP_FORMAT).contains(&self.format) {
            return Err(RecordError::Format(self.format));
        }
        let mut rules = Rules::new(named("rules", RuleSet::ALL, RuleSet::name, &self.rules)?);
        for name in &self.expansions {
            rules = rules.with(named("expansion", Expansion::ALL, Expansion::name, name)?);
        }
        let players = self.players.len();
        let mut start = match &self.setup {
            None => State::new(rules, players)?,
            Some(_) if self.format != SETUP_FORMAT => return Err(RecordError::SetupFormat),
            Some(_) if !self.expansions.is_empty() => return Err(RecordError::SetupExpansion),
            Some(setup) if setup.scores.len() != players => {
                return Err(RecordError::SetupScores { scores: setup.scores.len(), players });
            }
            Some(setup) => setup.read()?.state(rules.set)?,
        };
        start.set_ties(self.ties);
        Ok(start)
    }

    /// The deck up to its first wrong tile, so that the move which draws it can be named.
    fn sound_part_of_deck(&self, start: &State) -> (Vec<Tile>, Option<RecordError>) {
        let mut deck = Vec::new();
        for (number, id) in (1..).zip(&self.deck) {
            match tile(id).and_then(|tile| check_next(start, &deck, tile)) {
                Ok(tile) => deck.push(tile),
                Err(cause) => {
                    return (deck, Some(RecordError::Deck { number, cause: Box::new(cause) }));
                }
            }
        }
        (deck, None)
    }
}

fn check_next(start: &State, drawn: &[Tile], tile: Tile) -> Result<Tile, RecordError> {
    let is_left = |tile| drawn.iter().filter(|&&it| it == tile).count() < start.left(tile).into();
    if let Some(twin) = Tile::all().find(|&it| it.twin_of() == Some(tile) && start.left(it) > 0)
        && !is_left(tile)
    {
        Err(RecordError::TileHasGarden { tile, twin })
    } else if start.rules().copies(tile) == 0 {
        Err(RecordError::TileNotInPlay(tile))
    } else if !is_left(tile) {
        Err(IllegalMove::TileNotLeft.into())
    } else if Tile::all().any(|other| river::stage(other) < river::stage(tile) && is_left(other)) {
        Err(IllegalMove::TileOutOfOrder.into())
    } else if tile.mark() == Some(Mark::Dragon)
        && drawn.iter().all(|it| it.mark() != Some(Mark::Volcano))
    {
        Err(IllegalMove::DragonBeforeVolcano.into())
    } else {
        Ok(tile)
    }
}

impl Game {
    /// A `whole` move lists every step of its walk.
    fn replay(
        &mut self,
        drawn: Tile,
        recorded: &RecordedMove,
        whole: bool,
    ) -> Result<(), RecordError> {
        self.take(Action::Tile(recorded.read_play(self.state(), drawn)?))?;
        for side in recorded.read_steps() {
            self.take(Action::Dragon(side?))?;
        }
        if whole && self.turn_under_way().is_some() {
            return Err(RecordError::WalkCutShort { steps: recorded.dragon.len() });
        }
        self.take_forced_steps();
        Ok(())
    }
}

pub(super) fn tile(id: &str) -> Result<Tile, RecordError> {
    Tile::from_id(id.trim()).ok_or_else(|| RecordError::UnknownTile(id.to_owned()))
}

pub(super) fn named<T: Copy>(
    what: &'static str,
    all: &[T],
    name_of: fn(T) -> &'static str,
    name: &str,
) -> Result<T, RecordError> {
    let found = all.iter().copied().find(|&it| name_of(it).eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| RecordError::UnknownName {
        what,
        name: name.to_owned(),
        choices: all.iter().map(|&it| name_of(it)).collect::<Vec<_>>().join(", "),
    })
}
