//! `easy` and `normal`: they judge a move at first sight, and err as people do.

use rand::{Rng, RngExt};

use super::evaluate::STEADY;
use super::lookahead::{Lookahead, Rated};
use super::walk;
use crate::game::{Cell, Play, Side, State, Tile};

pub(super) struct NoisyPlayer {
    /// The chance of noticing a spot that is not beside one of the player's own pieces.
    attention: f64,
    /// The most points by which a move is overrated.
    misjudgement: f32,
}

impl NoisyPlayer {
    pub const EASY: Self = Self { attention: 0.35, misjudgement: 7.5 };
    pub const NORMAL: Self = Self { attention: 0.7, misjudgement: 3.0 };

    pub fn choose(&self, state: &State, tile: Tile, rng: &mut impl Rng) -> Option<Play> {
        let ranked = Lookahead::new(&STEADY, state).ranked(state, tile);
        // Anyone can count the last move.
        if state.tiles_left() == 1 {
            return ranked.first().map(|rated| rated.chosen);
        }
        let own = || state.standing().iter().filter(|it| it.seat == state.to_move());
        let noticed: Vec<Cell> = (state.frontier().iter().map(|opening| opening.cell))
            .filter(|&cell| {
                own().any(|it| it.cell.is_near(cell)) || rng.random_bool(self.attention)
            })
            .collect();
        let judged = ranked.into_iter().map(|Rated { chosen, lead, .. }| {
            let seen = noticed.contains(&chosen.placement.cell);
            (seen, lead + self.misjudgement * rng.random::<f32>(), chosen)
        });
        judged.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., chosen)| chosen)
    }

    pub fn step(&self, state: &State, rng: &mut impl Rng) -> Option<Side> {
        let ranked = walk::ranked(&mut Lookahead::new(&STEADY, state), state);
        let error = if state.tiles_left() == 0 { 0.0 } else { self.misjudgement };
        let judged =
            ranked.into_iter().map(|(side, lead)| (side, lead + error * rng.random::<f32>()));
        judged.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(side, _)| side)
    }
}
