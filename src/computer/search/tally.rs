//! What a move's rollouts add up to.
//!
//! A few rollouts hold some tiles too often and others too seldom. The first turn gains the same
//! whenever its tile comes, so each tile counts there by the copies that are really left.

use crate::game::Tile;

pub(super) struct Tally {
    is_seen: [bool; Tile::KINDS],
    /// The copies of the tiles seen in a first turn, and the sum of their gains.
    first: (f32, f32),
    /// The rollouts, and the sum of what they gained after their first turn.
    later: (f32, f32),
}

impl Tally {
    pub fn new() -> Self {
        Self { is_seen: [false; _], first: (0.0, 0.0), later: (0.0, 0.0) }
    }

    /// Adds a rollout that began with `tile`.
    pub fn add(&mut self, (tile, copies): (Tile, u8), first: f32, later: f32) {
        if !std::mem::replace(&mut self.is_seen[tile.index()], true) {
            let copies = f32::from(copies);
            self.first = (self.first.0 + copies, self.first.1 + copies * first);
        }
        self.later = (self.later.0 + 1.0, self.later.1 + later);
    }

    pub fn rollouts(&self) -> f32 {
        self.later.0
    }

    /// The gain to expect of a whole rollout.
    pub fn gain(&self) -> f32 {
        [self.first, self.later].iter().map(|&(count, sum)| sum / count.max(1.0)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_tile_counts_by_its_copies_however_often_it_is_drawn() {
        let (mut tally, rare, common) =
            (Tally::new(), (Tile::named("C"), 1), (Tile::named("V"), 9));
        for (tile, gain) in [(rare, 10.0), (rare, 10.0), (rare, 10.0), (common, 0.0)] {
            tally.add(tile, gain, 0.0);
        }
        assert_eq!(tally.gain(), 1.0);
        tally.add(common, 0.0, -15.0);
        assert_eq!(tally.gain(), -2.0);
    }
}
