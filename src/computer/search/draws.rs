//! The tiles that a search imagines being drawn.

use rand::{Rng, RngExt};

use crate::game::{State, Tile};

/// How many turns the longest rollout has.
const MOST_TURNS: usize = 6;
/// The fractional parts of the golden ratio and of the roots of 2, 3, 7, 11 and 13, in 32 bits.
const STEPS: [u32; MOST_TURNS] =
    [0x9e37_79b9, 0x6a09_e667, 0xbb67_ae85, 0xa54f_f53a, 0x510e_527f, 0x9b05_688c];

/// For each turn to come, a point in the box of tiles left. Moving each by an irrational step
/// covers the box more evenly than chance would, so fewer rollouts are needed.
pub(super) struct Draws([u32; MOST_TURNS]);

impl Draws {
    pub fn new(rng: &mut impl Rng) -> Self {
        Self(STEPS.map(|_| rng.random()))
    }

    /// Those of the rollout with this number.
    pub fn nth(&self, rollout: u32) -> Self {
        Self(std::array::from_fn(|turn| {
            self.0[turn].wrapping_add(STEPS[turn].wrapping_mul(rollout))
        }))
    }

    /// The tile drawn `turn` turns from now, in the state that the rollout has reached by then.
    pub fn tile(&self, state: &State, turn: usize) -> Option<Tile> {
        let count: u64 = state.drawable().map(|(_, copies)| u64::from(copies)).sum();
        let (point, mut passed) = ((u64::from(self.0[turn]) * count) >> 32, 0);
        state.drawable().find_map(|(tile, copies)| {
            passed += u64::from(copies);
            (passed > point).then_some(tile)
        })
    }
}
