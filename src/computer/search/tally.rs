//! What a move's futures add up to.
//!
//! A few futures hold some tiles too often and others too seldom. So what each turn gains is kept
//! by the tile drawn, and weighed by the copies that are really left.

use super::draws::MOST_TURNS;
use crate::game::Tile;

pub(super) struct Tally {
    /// By turn and tile: how often it was drawn, and its mean gain.
    gains: Vec<[(f32, f32); Tile::KINDS]>,
    /// By turn: the copies of the tiles drawn so far, and the sum of their mean gains.
    sums: [(f32, f32); MOST_TURNS],
}

impl Tally {
    pub fn new(turns: usize) -> Self {
        Self { gains: vec![[(0.0, 0.0); _]; turns], sums: [(0.0, 0.0); _] }
    }

    pub fn add(&mut self, turn: usize, (tile, copies): (Tile, u8), gain: f32) {
        let ((draws, mean), (weight, sum)) =
            (&mut self.gains[turn][tile.index()], &mut self.sums[turn]);
        *weight += if *draws == 0.0 { copies.into() } else { 0.0 };
        *draws += 1.0;
        let change = (gain - *mean) / *draws;
        *mean += change;
        *sum += f32::from(copies) * change;
    }

    /// The gain to expect of a whole future.
    pub fn gain(&self) -> f32 {
        self.sums.iter().map(|&(weight, sum)| sum / weight.max(1.0)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_counts_by_its_copies_however_often_it_is_drawn() {
        let (mut tally, rare, common) =
            (Tally::new(2), (Tile::named("C"), 1), (Tile::named("V"), 9));
        for (tile, gain) in [(rare, 8.0), (rare, 12.0), (rare, 10.0), (common, 0.0)] {
            tally.add(0, tile, gain);
        }
        assert_eq!(tally.gain(), 1.0);
        tally.add(1, common, -3.0);
        assert_eq!(tally.gain(), -2.0);
    }
}
