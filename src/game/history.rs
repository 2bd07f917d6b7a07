//! A game with its deck and its moves.

use std::sync::Arc;

use rand::Rng;

use super::{
    Action, Award, Decision, Event, IllegalMove, Play, Reason, Rules, Seat, SeatsError, Side,
    State, Ties, Tile,
};

/// One move of a game, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who moved.
    pub seat: Seat,
    /// The tile they laid.
    pub tile: Tile,
    /// Where they laid it, at one of its [`Tile::rotations`], and what they did then.
    pub play: Play,
    /// The steps of the dragon's walk.
    pub dragon: Vec<Side>,
    /// What it brought.
    pub events: Vec<Event>,
    /// The tiles drawn after it that fitted nowhere.
    pub discarded: Vec<Tile>,
}

impl Turn {
    /// The cells of the dragon's walk, from where it stood before.
    #[cfg(feature = "cli")]
    pub(crate) fn dragons_path(&self) -> Vec<super::Cell> {
        let entered =
            |event: &Event| if let Event::Stepped { to, .. } = event { Some(*to) } else { None };
        let entered = self.events.iter().filter_map(entered);
        let start =
            entered.clone().zip(&self.dragon).next().map(|(to, side)| to.beside(side.opposite()));
        start.into_iter().chain(entered).collect()
    }

    /// Its actions in order, forced steps included, as [`State::play`] takes them.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        std::iter::once(Action::Tile(self.play))
            .chain(self.dragon.iter().copied().map(Action::Dragon))
    }
}

/// A [`State`], with the order of the deck and the moves so far.
///
/// [`Game::play`] takes one decision. That is a whole turn, unless the dragon walks: then the players
/// choose its steps in turn. This loop plays any game to its end:
///
/// ```
/// use bastide::game::{Expansion, Game, Rules};
/// use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
///
/// let mut rng = StdRng::seed_from_u64(1);
/// let mut game = Game::shuffled(Rules::default().with(Expansion::Dragon), 3, &mut rng)?;
/// while game.decision().is_some() {
///     let action = game.actions().choose(&mut rng).expect("a decision has an answer");
///     game.play(action)?;
/// }
/// assert!(game.turns().iter().any(|turn| turn.dragon.len() == 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    state: Box<State>,
    /// Where it began, if that was set up by hand.
    pub(super) setup: Option<Arc<State>>,
    /// In the order drawn. That of a record may stop early.
    pub(super) deck: Vec<Tile>,
    /// How many of the deck are discarded, or laid in a turn that is over.
    pub(super) used: usize,
    turns: Vec<Turn>,
    under_way: Option<Turn>,
}

impl Game {
    /// A new game with a shuffled deck.
    pub fn shuffled(rules: Rules, seats: usize, rng: &mut impl Rng) -> Result<Self, SeatsError> {
        let state = State::new(rules, seats)?;
        let deck = state.shuffled_deck(rng);
        Ok(Self::dealt(state, deck))
    }

    /// A game that begins in a position such as [`super::Setup::state`] gives. The tiles come in the
    /// order of `deck`, which may stop early. None if it has a tile that is not left, or an expansion.
    pub fn set_up(start: State, deck: Vec<Tile>) -> Option<Self> {
        let is_left =
            |&tile: &Tile| deck.iter().filter(|&&it| it == tile).count() <= start.left(tile).into();
        (!start.is_expanded() && deck.iter().all(is_left))
            .then(|| Self::beginning(start, Some(start.into()), deck))
    }

    pub(crate) fn dealt(start: State, deck: Vec<Tile>) -> Self {
        Self::beginning(start, None, deck)
    }

    pub(super) fn beginning(start: State, setup: Option<Arc<State>>, deck: Vec<Tile>) -> Self {
        let mut game = Self {
            state: Box::new(start),
            setup,
            deck,
            used: 0,
            turns: Vec::new(),
            under_way: None,
        };
        game.discard_until_one_fits(0);
        game
    }

    /// Whether it began in a position that was set up by hand.
    pub fn is_set_up(&self) -> bool {
        self.setup.is_some()
    }

    /// Says what equal totals come to.
    pub fn set_ties(&mut self, ties: Ties) {
        self.state.set_ties(ties);
        self.setup.iter_mut().for_each(|start| Arc::make_mut(start).set_ties(ties));
    }

    /// Whether its deck has all the tiles that are left.
    #[cfg(feature = "cli")]
    pub(crate) fn has_whole_deck(&self) -> bool {
        self.deck.len()
            == self.used + usize::from(self.under_way.is_some()) + self.state.tiles_left()
    }

    /// Puts the tiles that its deck lacks behind those that it has, in a random order.
    #[cfg(feature = "cli")]
    pub(crate) fn complete_deck(&mut self, rng: &mut impl Rng) {
        let mut undrawn = self.start().shuffled_deck(rng);
        for drawn in &self.deck {
            undrawn
                .iter()
                .position(|it| it == drawn)
                .into_iter()
                .for_each(|at| _ = undrawn.remove(at));
        }
        self.deck.extend(undrawn);
        self.draw_again();
    }

    /// What every player can see.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The tile that the player on turn must lay, unless the deck has run out or the dragon walks.
    pub fn hand(&self) -> Option<Tile> {
        self.deck.get(self.used).copied().filter(|_| self.under_way.is_none())
    }

    /// What the game waits for from [`State::decider`], unless it is over or the deck has run out.
    pub fn decision(&self) -> Option<Decision> {
        self.state.decision().filter(|_| self.used < self.deck.len())
    }

    /// Every distinct legal action, in no stated order.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.state.actions(self.hand())
    }

    /// The turn whose tile is laid and whose dragon still walks.
    pub fn turn_under_way(&self) -> Option<&Turn> {
        self.under_way.as_ref()
    }

    /// The whole moves so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The tile in hand is not one of them.
    #[cfg(feature = "cli")]
    pub(crate) fn tiles_to_come(&self) -> usize {
        self.state.tiles_left() - usize::from(self.hand().is_some())
    }

    /// Whether the whole box has been drawn and played.
    pub fn is_finished(&self) -> bool {
        self.state.decision().is_none()
    }

    /// Takes an action for [`State::decider`], and then any steps of the dragon that leave no
    /// choice. Gives the turn so far. Once that is over, it draws until a tile fits.
    pub fn play(&mut self, action: impl Into<Action>) -> Result<&Turn, IllegalMove> {
        self.take(action.into())?;
        self.take_forced_steps();
        Ok(self.latest())
    }

    /// The same, where every seat has drawn its next tile already. Whoever must draw again, after a
    /// discard or for a builder's turn, draws from behind those. The deck stays in the order of play.
    #[cfg(feature = "cli")]
    pub(crate) fn play_ahead(&mut self, action: Action) -> Result<(), IllegalMove> {
        let mut next = Some(action);
        while let Some(action) = next {
            self.take_with(action, self.state.scores().len() - 1)?;
            next = self.forced_step();
        }
        Ok(())
    }

    /// By seat, the tile that each would lay next after the one in hand, if they drew ahead.
    #[cfg(feature = "cli")]
    pub(crate) fn next_tiles(&self) -> Vec<Option<Tile>> {
        let (seats, to_move) = (self.state.scores().len(), self.state.to_move().index());
        let turns_away = |seat: usize| Some((seat + seats - to_move) % seats).filter(|&it| it > 0);
        (0..seats).map(|seat| self.deck.get(self.used + turns_away(seat)?).copied()).collect()
    }

    /// Takes exactly one action.
    pub(super) fn take(&mut self, action: Action) -> Result<(), IllegalMove> {
        self.take_with(action, 0)
    }

    /// The others hold so many tiles.
    fn take_with(&mut self, action: Action, held: usize) -> Result<(), IllegalMove> {
        let (seat, hand, mut events) = (self.state.to_move(), self.hand(), Vec::new());
        let action = match (action, hand) {
            (Action::Tile(play), Some(tile)) => Action::Tile(play.canonical(tile)),
            _ => action,
        };
        self.state.play(hand, action, |event| events.push(event))?;
        let mut turn = match action {
            Action::Tile(play) => Turn {
                seat,
                tile: self.deck[self.used],
                play,
                dragon: Vec::new(),
                events: Vec::new(),
                discarded: Vec::new(),
            },
            Action::Dragon(side) => {
                let mut turn = self.under_way.take().expect("a walk is part of a turn");
                turn.dragon.push(side);
                turn
            }
        };
        turn.events.append(&mut events);
        if self.state.walk().is_some() {
            self.under_way = Some(turn);
        } else {
            self.draw(&mut turn, held);
            self.turns.push(turn);
        }
        Ok(())
    }

    pub(super) fn take_forced_steps(&mut self) {
        while let Some(step) = self.forced_step() {
            self.take(step).expect("it was listed as legal");
        }
    }

    fn forced_step(&self) -> Option<Action> {
        let mut steps = self.state.actions(None);
        steps.next().filter(|_| steps.next().is_none())
    }

    fn draw(&mut self, turn: &mut Turn, held: usize) {
        self.used += 1;
        if self.state.to_move() == turn.seat {
            self.draw_behind(held);
        }
        turn.discarded = self.discard_until_one_fits(held);
    }

    fn discard_until_one_fits(&mut self, held: usize) -> Vec<Tile> {
        let mut discarded = Vec::new();
        while let Some(drawn) = self.hand()
            && self.state.discard(drawn).is_ok()
        {
            discarded.push(drawn);
            self.used += 1;
            self.state.put_off_dragons(&mut self.deck[self.used..]);
            self.draw_behind(held);
        }
        discarded
    }

    /// For a deck that had run out, and has more tiles now.
    #[cfg(feature = "cli")]
    fn draw_again(&mut self) {
        let discarded = self.discard_until_one_fits(0);
        self.turns.last_mut().into_iter().for_each(|turn| turn.discarded.extend(&discarded));
    }

    /// With no tile there that may come next, the held ones each pass to the seat before.
    fn draw_behind(&mut self, held: usize) {
        let tiles = self.deck.get_mut(self.used..=self.used + held);
        let tiles = tiles.filter(|tiles| held > 0 && self.state.can_draw(tiles[held]));
        tiles.into_iter().for_each(|tiles| tiles.rotate_right(1));
    }

    fn latest(&self) -> &Turn {
        self.under_way.as_ref().or(self.turns.last()).expect("an action was just taken")
    }

    /// This game as it stood after its first `moves` whole moves, with the same deck.
    /// A turn under way is always taken back.
    #[must_use]
    pub fn rewound(&self, moves: usize) -> Self {
        let mut game = Self::beginning(self.start(), self.setup.clone(), self.deck.clone());
        for action in self.turns.iter().take(moves).flat_map(Turn::actions) {
            game.take(action).expect("it was legal the first time");
        }
        game
    }

    fn start(&self) -> State {
        let usual = || {
            State::new(self.state.rules(), self.state.scores().len()).expect("this game began so")
        };
        let mut start = self.setup.as_deref().copied().unwrap_or_else(usual);
        start.set_ties(self.state.ties());
        start
    }

    /// Forgets the order of the tiles not yet drawn, so that the game can be shown to anyone.
    pub fn forget_deck(&mut self) {
        self.deck.truncate(self.used + 1);
    }

    /// Puts another tile in hand, in place of the rest of the deck. False unless it could be played.
    #[cfg(feature = "cli")]
    pub(crate) fn deal(&mut self, tile: Tile) -> bool {
        let fits = self.state.walk().is_none() && self.state.moves(tile).next().is_some();
        if fits {
            self.deck.truncate(self.used);
            self.deck.push(tile);
        }
        fits
    }

    /// Draws a tile that fits: the `wanted` one if it can, or else the commonest. If none fits, they
    /// are all discarded.
    #[cfg(feature = "cli")]
    pub(crate) fn deal_any(&mut self, wanted: Option<Tile>) {
        while self.hand().is_none() && self.state.decision() == Some(Decision::Tile) {
            let fits = |tile| self.state.moves(tile).next().is_some();
            let likeliest = self
                .state
                .drawable()
                .min_by_key(|&(tile, copies)| (!fits(tile), Some(tile) != wanted, !copies));
            let Some((tile, _)) = likeliest else { return };
            self.deck.push(tile);
            self.draw_again();
        }
    }

    /// Every award if the game ended now: those paid so far, then the final ones.
    pub fn awards(&self) -> Vec<Award> {
        let paid =
            self.turns.iter().chain(&self.under_way).flat_map(|turn| &turn.events).filter_map(
                |event| match event {
                    Event::Scored(award) => Some(*award),
                    _ => None,
                },
            );
        let earlier = self.setup.iter().flat_map(|start| start.seats().zip(start.scores()));
        let earlier = earlier
            .map(|(seat, &points)| Award::new(seat.into(), Reason::Earlier { points }, None));
        let mut awards: Vec<Award> = earlier.chain(paid).collect();
        self.state.final_awards(|award| awards.push(award));
        awards
    }
}

#[cfg(test)]
#[cfg(feature = "cli")]
mod tests {
    use rand::seq::IteratorRandom;
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::Expansion;

    /// Of a few random actions, one that earns another turn or places the builder, if one does.
    fn eager_to_build(game: &Game, rng: &mut StdRng) -> Option<Action> {
        game.actions().sample(rng, 30).into_iter().max_by_key(|&action| {
            let (seat, mut after) = (game.state().to_move(), *game.state());
            after.play(game.hand(), action, |_| ()).unwrap();
            (after.to_move() == seat, after.supply(seat, crate::game::Piece::Builder) == 0)
        })
    }

    /// Near the end, and while the river or the first volcano is to come, there may be none to draw.
    #[test]
    fn a_tile_that_is_drawn_ahead_stays_with_its_seat_through_discards_and_extra_turns() {
        let mut draws_again = 0;
        for seed in 0..60 {
            let (rng, seats) = (&mut StdRng::seed_from_u64(seed), 2 + seed as usize % 4);
            let rules = Expansion::ALL.iter().fold(Rules::default(), |rules, &it| rules.with(it));
            let mut game = Game::shuffled(rules, seats, rng).unwrap();
            while let Some(action) = eager_to_build(&game, rng) {
                let (held, moves, mover) =
                    (game.next_tiles(), game.turns().len(), game.state().to_move());
                let is_free =
                    game.state().dragon().is_some() && game.state().tiles_left() > seats + 3;
                game.play_ahead(action).unwrap();
                let Some(turn) = game.turns().get(moves).filter(|_| is_free) else { continue };
                let (next, mut now) = (game.state().to_move(), game.next_tiles());
                now[next.index()] = turn.discarded.first().copied().or(game.hand());
                now[mover.index()] = None;
                assert_eq!(now, held, "seed {seed}, move {moves}");
                draws_again += usize::from(next == mover || !turn.discarded.is_empty());
            }
            let record = game.record(vec![String::new(); seats]);
            assert!(game.is_finished() && record.replay().unwrap().state() == game.state());
        }
        assert!(draws_again > 20, "{draws_again}");
    }
}
