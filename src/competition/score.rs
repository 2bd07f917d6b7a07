//! The result of one pairing.

use std::cmp::Ordering;

use super::Problem;

/// Each pair of figures is by side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The games won in each duel. Two players have one duel, and two teams one for each board.
    pub duels: Vec<[u32; 2]>,
    /// The totals over all the games.
    pub points: Option<[u32; 2]>,
    /// A side that stays away loses.
    pub absent: [bool; 2],
    /// The side that goes on in a bracket, where that is not the winner.
    pub advances: Option<usize>,
}

impl Score {
    /// The games that win a duel.
    pub fn needed(best_of: u32) -> u32 {
        best_of / 2 + 1
    }

    /// A pairing that was not played, and that counts for nothing.
    pub fn void(boards: usize) -> Self {
        Self { duels: vec![[0, 0]; boards], ..Self::default() }
    }

    /// Gives every duel that is still open against the side that is `absent`.
    pub fn forfeited(mut self, absent: [bool; 2], best_of: u32) -> Self {
        let needed = Self::needed(best_of);
        if absent[0] != absent[1] {
            let open = self.duels.iter_mut().filter(|duel| !duel.contains(&needed));
            open.for_each(|duel| duel[usize::from(absent[0])] = needed);
        }
        Self { absent, ..self }
    }

    pub fn games(&self) -> [u32; 2] {
        [0, 1].map(|side| self.duels.iter().map(|duel| duel[side]).sum())
    }

    pub fn duels_won(&self) -> [u32; 2] {
        [0, 1].map(|side| self.duels.iter().filter(|it| it[side] > it[1 - side]).count() as u32)
    }

    /// Teams with as many duels each are parted by their games.
    pub fn winner(&self) -> Option<usize> {
        let (duels, games) = (self.duels_won(), self.games());
        let merit = |side: usize| (!self.absent[side], duels[side], games[side]);
        match merit(0).cmp(&merit(1)) {
            _ if self.absent == [true; 2] => None,
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    pub fn has_lost(&self, side: usize) -> bool {
        self.absent[side] || self.winner() == Some(1 - side)
    }

    /// Whether the loser has gone on in a bracket, since a correction came too late.
    pub fn is_overruled(&self) -> bool {
        self.advances.is_some_and(|side| self.winner() == Some(1 - side))
    }

    pub fn is_void(&self) -> bool {
        self.games() == [0, 0] && self.absent == [false; 2]
    }

    pub fn check(&self, best_of: u32, boards: usize) -> Result<(), (Problem, u32)> {
        let needed = Self::needed(best_of);
        let is_whole = |&[a, b]: &[u32; 2]| {
            let is_given_up = [a, b] == [0, 0] || self.absent == [true; 2] && a.max(b) < needed;
            is_given_up || a.max(b) == needed && a != b
        };
        if self.duels.len() != boards {
            Err((Problem::DuelCount, boards as u32))
        } else if !self.duels.iter().all(is_whole) {
            Err((Problem::Score, best_of))
        } else {
            Ok(())
        }
    }
}
