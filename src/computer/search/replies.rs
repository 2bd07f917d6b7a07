//! The best move at first sight, found quickly by recalling the other futures of a search.
//!
//! Futures differ by a few tiles, so most moves gain in one what they gained in another. Only the
//! moves whose surroundings are new, and the few that did best before, need to be rated.

use crate::computer::budget::cost;
use crate::computer::evaluate;
use crate::computer::lookahead::{Lookahead, Rated};
use crate::computer::options::{self, Scope};
use crate::game::{Kind, Opening, Piece, Play, State, Tile, ones};

/// A table of 2 to this power moves, in which a newcomer evicts the one before.
const SLOT_BITS: u32 = 15;
/// How many of the moves recalled are rated again.
const RECHECKED: usize = 4;

pub(super) struct Replies {
    /// The rest of a move's key, and the lead that it last gained.
    gains: Vec<(u32, f32)>,
    recalled: Vec<(f32, u64, Play)>,
}

impl Replies {
    pub fn new() -> Self {
        Self { gains: vec![(0, 0.0); 1 << SLOT_BITS], recalled: Vec::new() }
    }

    /// None if the tile fits nowhere. All futures share their first `shared` tiles.
    pub fn best(
        &mut self,
        lookahead: &mut Lookahead,
        state: &State,
        tile: Tile,
        shared: usize,
    ) -> Option<Rated> {
        let seat = state.to_move();
        let before = evaluate::lead(state, &lookahead.totals(state), seat);
        let (mut trial, mut best) = (lookahead.trial(state, tile), None::<Rated>);
        let mut rate = |key: u64, chosen: Play| {
            let rated = trial.rate(chosen);
            best = best.filter(|best| best.lead >= rated.lead).or(Some(rated));
            (key as u32, rated.lead - before)
        };
        let turn = [seat.0, tile.index() as u8, state.supply(seat, Piece::Follower).min(3)];
        let turn = turn.into_iter().map(u64::from).fold(0, mix);
        self.recalled.clear();
        for opening in state.frontier() {
            let mut here = None;
            for chosen in state.moves_at(tile, opening) {
                let here =
                    *here.get_or_insert_with(|| mix(turn, surroundings(state, opening, shared)));
                let piece = chosen.follower.map_or(0, |it| 1 + it.position.0 + 8 * it.piece as u8);
                let key = mix(here, u64::from(piece) << 2 | chosen.placement.rotation as u64);
                match self.gains[slot(key)] {
                    (rest, gain) if rest == key as u32 => {
                        self.recalled.push((gain, key, chosen.into()))
                    }
                    _ => self.gains[slot(key)] = rate(key, chosen.into()),
                }
            }
        }
        let recalls = self.recalled.len();
        if recalls > RECHECKED {
            self.recalled.select_nth_unstable_by(RECHECKED, |a, b| b.0.total_cmp(&a.0));
        }
        for &(_, key, chosen) in self.recalled.iter().take(RECHECKED) {
            self.gains[slot(key)] = rate(key, chosen);
        }
        if let Some(plain) = best.filter(|_| Scope::All.is_wide(state)) {
            let banishments =
                state.frontier().iter().flat_map(|at| options::banishments(state, tile, at));
            let others = banishments.chain(options::errands(state, tile, plain.chosen.placement));
            let rated = others.map(|play| trial.rate(play));
            best = Some(
                rated.fold(plain, |best, other| if other.lead > best.lead { other } else { best }),
            );
        }
        lookahead.work += cost::RECALL * recalls as u64;
        best
    }
}

/// A hash of what bears most on a move at an opening: the features that it touches, and the tiles
/// that this future has laid within two steps.
fn surroundings(state: &State, opening: &Opening, shared: usize) -> u64 {
    let cell = opening.cell;
    let mut hash = mix(u64::from(cell.x as u16), u64::from(cell.y as u16) << 16);
    for port in ones(opening.ports) {
        let (_, feature) = state.whole(opening.waiting[port]);
        let size = if feature.kind() == Kind::Field { 0 } else { feature.tiles() };
        hash = mix(hash, u64::from(feature.strengths()) << 8 | u64::from(size));
    }
    for laid in &state.laid()[shared..] {
        let (dx, dy) = (laid.cell.x - cell.x, laid.cell.y - cell.y);
        if dx.abs() + dy.abs() <= 2 {
            let piece = state.standing().iter().find(|it| it.cell == laid.cell);
            let piece = piece.map_or(0, |it| 1 + it.position.0);
            let (tile, rotation) = (laid.tile.index() as u8, laid.rotation as u8);
            hash =
                mix(hash, u64::from_le_bytes([dx as u8, dy as u8, tile, rotation, piece, 0, 0, 0]));
        }
    }
    hash
}

fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(29) ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn slot(key: u64) -> usize {
    (key >> (u64::BITS - SLOT_BITS)) as usize
}
