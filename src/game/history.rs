//! A game with its deck and its moves.

use rand::Rng;

use super::{Award, Event, IllegalMove, Move, Rules, Seat, SeatsError, State, Tile};

/// One move of a game, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who moved.
    pub seat: Seat,
    /// The tile they laid.
    pub tile: Tile,
    /// Their move, at one of the tile's [`Tile::rotations`].
    pub played: Move,
    /// What it brought.
    pub events: Vec<Event>,
    /// The tiles drawn after it that fitted nowhere.
    pub discarded: Vec<Tile>,
}

/// A [`State`], with the order of the deck and the moves so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    state: Box<State>,
    /// In the order drawn. That of a record may stop early.
    pub(super) deck: Vec<Tile>,
    /// How many of the deck are laid or discarded.
    pub(super) used: usize,
    turns: Vec<Turn>,
}

impl Game {
    /// A new game with a shuffled deck.
    pub fn shuffled(rules: Rules, seats: usize, rng: &mut impl Rng) -> Result<Self, SeatsError> {
        let state = State::new(rules, seats)?;
        let deck = state.shuffled_deck(rng);
        Ok(Self::dealt(state, deck))
    }

    /// Every tile fits beside the first one, so a game never begins with a discard.
    pub(super) fn dealt(start: State, deck: Vec<Tile>) -> Self {
        Self { state: Box::new(start), deck, used: 0, turns: Vec::new() }
    }

    /// What every player can see.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The tile that the player on turn must lay, unless the deck has run out.
    pub fn hand(&self) -> Option<Tile> {
        self.deck.get(self.used).copied()
    }

    /// The moves so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Whether the whole box has been drawn and played.
    pub fn is_finished(&self) -> bool {
        self.state.tiles_left() == 0
    }

    /// Plays the tile in hand, then draws until a tile fits.
    pub fn play(&mut self, played: Move) -> Result<&Turn, IllegalMove> {
        let (seat, tile) = (self.state.to_move(), self.hand().ok_or(IllegalMove::NoTile)?);
        let played = played.canonical(tile);
        let mut turn = Turn { seat, tile, played, events: Vec::new(), discarded: Vec::new() };
        self.state.play(tile, played, |event| turn.events.push(event))?;
        self.used += 1;
        while let Some(drawn) = self.hand()
            && self.state.discard(drawn).is_ok()
        {
            turn.discarded.push(drawn);
            self.used += 1;
        }
        Ok(self.turns.push_mut(turn))
    }

    /// This game as it stood after its first `moves` moves, with the same deck.
    #[must_use]
    pub fn rewound(&self, moves: usize) -> Self {
        let start = State::new(self.state.rules(), self.state.scores().len());
        let mut game = Self::dealt(start.expect("this game began so"), self.deck.clone());
        for turn in self.turns.iter().take(moves) {
            game.play(turn.played).expect("it was legal the first time");
        }
        game
    }

    /// Forgets the order of the tiles not yet drawn, so that the game can be shown to anyone.
    pub fn forget_deck(&mut self) {
        self.deck.truncate(self.used + 1);
    }

    /// Every award if the game ended now: those paid so far, then the final ones.
    pub fn awards(&self) -> Vec<Award> {
        let paid =
            self.turns.iter().flat_map(|turn| &turn.events).filter_map(|event| match event {
                Event::Scored(award) => Some(*award),
                _ => None,
            });
        let mut awards: Vec<Award> = paid.collect();
        self.state.final_awards(|award| awards.push(award));
        awards
    }
}
