//! What one move has over another, in the game's own terms.

use super::{Change, Why, explain, sequel};
use crate::computer::evaluate::worth;
use crate::game::{Action, Event, Kind, Piece, Play, Seat, Standing, State, Tile};

/// A merit that is worth fewer points than this is not worth telling.
const SLIGHT: f32 = 1.0;
const MOST_MERITS: usize = 2;
/// Roughly the points that a follower in supply is worth.
const FOLLOWER: f32 = 4.0;

/// Counts of tiles are of those left. A pair has the better move's figure first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant tells of its fields")]
pub enum Merit {
    /// It finishes a feature of the player's, and brings so many followers home.
    Frees { kind: Kind, points: u16, followers: u8 },
    /// It takes, or moves in on, fields that would pay so much more.
    WinsField { points: u16 },
    /// It gets a share of a rival's feature: at once, or with one of so many tiles.
    Joins { kind: Kind, tiles: Option<u8> },
    /// So many tiles can go on with a rival's feature at its worst cell.
    Blocks { kind: Kind, tiles: [u8; 2] },
    /// So many can close the player's own at its worst cell.
    Eases { kind: Kind, tiles: [u8; 2] },
    /// It leaves a rival less of a way into the player's feature.
    ShutsOut { kind: Kind },
    /// The other move adds so much more to a rival's total.
    Denies { points: u16 },
    /// It places no follower where the other does, and leaves so many in supply.
    Keeps { followers: u8 },
    /// What it does, where the other has another aim.
    Does(Why),
    /// It has the same aim as the other, and goes about it better.
    Outdoes(Why),
}

/// The one or two main things that the `better` of two legal actions has over the `worse`.
pub fn contrast(state: &State, hand: Option<Tile>, better: Action, worse: Action) -> Vec<Merit> {
    let [why, other] = [better, worse].map(|action| explain(state, hand, action));
    let mut merits = match (better, worse, hand) {
        (Action::Tile(better), Action::Tile(worse), Some(tile)) => {
            weighed(state, tile, [better, worse])
        }
        _ => Vec::new(),
    };
    // No other merit tells of these.
    let is_untold = !matches!(
        why,
        Why::Finishes { .. } | Why::Joins(_) | Why::Blocks(_) | Why::Farms { .. } | Why::Quiet
    );
    merits.extend((is_untold && why != other).then_some((1.5 * SLIGHT, Merit::Does(why))));
    merits.retain(|&(weight, _)| weight >= SLIGHT);
    merits.sort_by(|a, b| b.0.total_cmp(&a.0));
    merits.truncate(MOST_MERITS);
    if merits.is_empty() {
        let is_alike = why == other && why != Why::Quiet;
        return vec![if is_alike { Merit::Outdoes(why) } else { Merit::Does(why) }];
    }
    merits.into_iter().map(|(_, merit)| merit).collect()
}

type Weighed = Option<(f32, Merit)>;

/// Each merit, with roughly the points that it is worth.
fn weighed(state: &State, tile: Tile, plays: [Play; 2]) -> Vec<(f32, Merit)> {
    let sequels = plays.map(|play| sequel(state, tile, play));
    let [better, worse] = sequels.each_ref().map(|(after, _)| Change::new(state, after));
    let pair = Pair { seat: state.to_move(), better, worse };
    let merits = [
        pair.frees(&sequels[0].1),
        pair.wins_field(plays[0]),
        pair.heaviest(false, Pair::joins),
        pair.heaviest(false, Pair::blocks),
        pair.heaviest(true, Pair::eases),
        pair.heaviest(true, Pair::shuts_out),
        pair.denies(),
        pair.keeps(plays),
    ];
    let mut merits: Vec<_> = merits.into_iter().flatten().collect();
    // What a rival loses by the player's moving in is the same thing told twice.
    if merits.iter().any(|it| matches!(it.1, Merit::WinsField { .. } | Merit::Joins { .. })) {
        merits.retain(|it| !matches!(it.1, Merit::Denies { .. }));
    }
    merits
}

struct Pair<'a> {
    seat: Seat,
    better: Change<'a>,
    worse: Change<'a>,
}

impl Pair<'_> {
    fn after<T>(&self, read: impl Fn(&State) -> T) -> [T; 2] {
        [&self.better, &self.worse].map(|it| read(it.after.state))
    }

    fn supply(&self) -> [u8; 2] {
        self.after(|it| it.supply(self.seat, Piece::Follower) + it.supply(self.seat, Piece::Big))
    }

    /// The greatest merit among the pieces on the features that the player `held`, or did not.
    fn heaviest(&self, held: bool, merit: fn(&Self, &Standing) -> Weighed) -> Weighed {
        let merits = self.better.pieces(held).filter_map(|piece| merit(self, piece));
        merits.max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn stake(&self, piece: &Standing) -> f32 {
        worth(self.better.before.state, piece.feature)
    }

    fn frees(&self, events: &[Event]) -> Weighed {
        let Why::Finishes { kind, points } = super::earnings(self.seat, events)? else {
            return None;
        };
        let [ours, theirs] = self.after(|it| it.scores()[self.seat.index()]);
        let (before, after) = (self.better.before.state, self.better.after.state);
        let is_freed = |it: &&Standing| it.seat == self.seat && !after.standing().contains(it);
        let followers = before.standing().iter().filter(is_freed).count() as u8;
        let gain = ours.checked_sub(theirs).filter(|&gain| gain > 0)?;
        let weight = f32::from(gain) + FOLLOWER * f32::from(followers);
        Some((weight, Merit::Frees { kind, points, followers }))
    }

    fn wins_field(&self, better: Play) -> Weighed {
        let is_farmer = matches!(self.better.piece_placed(better), Some(Why::Farms { .. }));
        let is_ours = |it: &Standing| self.better.after.under(it).holders().contains(self.seat);
        let mut rivals = self.better.pieces(false);
        let moves_in = rivals.any(|it| self.better.kind_under(it) == Kind::Field && is_ours(it));
        let [ours, theirs] = self.after(|state| {
            let mut points = 0;
            state.final_awards(|award| {
                let counts =
                    award.reason.kind() == Some(Kind::Field) && award.to.contains(self.seat);
                points += if counts { award.points } else { 0 };
            });
            points
        });
        let points = ours.checked_sub(theirs).filter(|_| is_farmer || moves_in)?;
        Some((points.into(), Merit::WinsField { points }))
    }

    /// How far `seat` is into the feature under a piece after each move, from 0 to 1, with the
    /// tiles that would take them the rest of the way.
    fn inroads(&self, piece: &Standing, seat: Seat) -> [(f32, Option<u8>); 2] {
        [&self.better, &self.worse].map(|Change { after, .. }| {
            match after.ways_in(piece, seat).filter(|_| after.state.tiles_left() > 0) {
                _ if after.under(piece).holders().contains(seat) => (1.0, None),
                Some(tiles) => (0.8 * (1.0 - 0.6f32.powi(tiles.into())), Some(tiles)),
                None => (0.0, None),
            }
        })
    }

    fn joins(&self, piece: &Standing) -> Weighed {
        let ([(ours, tiles), (theirs, _)], kind) =
            (self.inroads(piece, self.seat), self.better.kind_under(piece));
        let is_told = kind == Kind::Field && tiles.is_none();
        (!is_told).then(|| ((ours - theirs) * self.stake(piece), Merit::Joins { kind, tiles }))
    }

    fn shuts_out(&self, piece: &Standing) -> Weighed {
        let rivals = self.better.before.state.seats().filter(|&it| it != self.seat);
        let gains =
            rivals.map(|it| self.inroads(piece, it)).map(|[ours, theirs]| theirs.0 - ours.0);
        let kind = self.better.kind_under(piece);
        // A feature that is finished has nobody in it.
        self.better.after.find(piece)?;
        Some((gains.fold(0.0, f32::max) * self.stake(piece), Merit::ShutsOut { kind }))
    }

    /// How much likelier the better move makes it that the feature under a piece is finished, in
    /// points. With the fewest tiles that fit one of its cells, and that close it at one.
    fn prospects(&self, piece: &Standing) -> Option<(f32, [[u8; 2]; 2])> {
        let [ours, theirs] = [&self.better.after, &self.worse.after];
        let gain = ours.chance_of_finishing(piece)? - theirs.chance_of_finishing(piece)?;
        let fewest = [ours.find(piece)?.1.fewest, theirs.find(piece)?.1.fewest];
        let is_counted = fewest.as_flattened().iter().all(|&tiles| tiles < u8::MAX);
        is_counted.then(|| (gain * (self.stake(piece) / 2.0 + FOLLOWER), fewest))
    }

    fn blocks(&self, piece: &Standing) -> Weighed {
        let (gain, [[ours, _], [theirs, _]]) = self.prospects(piece)?;
        let kind = self.better.kind_under(piece);
        (ours < theirs).then_some((-gain, Merit::Blocks { kind, tiles: [ours, theirs] }))
    }

    fn eases(&self, piece: &Standing) -> Weighed {
        let (gain, [[_, ours], [_, theirs]]) = self.prospects(piece)?;
        let kind = self.better.kind_under(piece);
        (ours > theirs).then_some((gain, Merit::Eases { kind, tiles: [ours, theirs] }))
    }

    fn denies(&self) -> Weighed {
        let [ours, theirs] = self.after(State::final_scores);
        let rivals = self.better.before.state.seats().filter(|&it| it != self.seat);
        let points = rivals.map(|it| theirs[it.index()].saturating_sub(ours[it.index()])).max()?;
        Some((f32::from(points) * 0.75, Merit::Denies { points }))
    }

    fn keeps(&self, [better, worse]: [Play; 2]) -> Weighed {
        let [ours, theirs] = self.supply();
        let turns = self.better.after.state.tiles_left() / self.better.after.state.scores().len();
        let is_spared =
            better.tile_action.is_none() && worse.tile_action.is_some() && ours > theirs;
        let weight = SLIGHT + FOLLOWER / f32::from(ours.max(1));
        (is_spared && turns > 0).then_some((weight, Merit::Keeps { followers: ours }))
    }
}
