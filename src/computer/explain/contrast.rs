//! What one move has over another, in the game's own terms.

use super::{Change, Why, explain, holes, sequel};
use crate::computer::evaluate::worth;
use crate::game::{
    Action, Award, Cell, Event, Kind, Mark, Piece, Play, Seat, Standing, State, Tile,
};

/// A merit that is worth fewer points than this is not worth telling.
const SLIGHT: f32 = 1.0;
const MOST_REASONS: usize = 2;
/// Roughly the points that a follower in supply is worth.
const FOLLOWER: f32 = 4.0;

/// A merit of the better of two moves, and where on the map it is to be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// What the move has over the other.
    pub merit: Merit,
    /// The empty cell that its tiles are counted for, or else the tile of the piece or the move that it is about.
    pub at: Cell,
}

impl Reason {
    /// The empty cell that its tiles are counted for, if it counts any.
    pub fn hole(self) -> Option<Cell> {
        matches!(
            self.merit,
            Merit::Joins { tiles: Some(_), .. } | Merit::Blocks { .. } | Merit::Eases { .. }
        )
        .then_some(self.at)
    }
}

/// Counts of tiles are of those left. A cell that they are counted for lies beside the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant tells of its fields")]
pub enum Merit {
    /// It finishes a feature of the player's for so many points, and brings so many followers home.
    Frees { kind: Kind, points: u16, followers: u8 },
    /// It takes, or moves in on, fields that would pay so much more if the game ended now.
    WinsField { points: u16 },
    /// It gets a share of a rival's feature: at once, or with one of so many tiles.
    Joins { kind: Kind, tiles: Option<u8> },
    /// So many tiles then fit a cell that a rival's feature needs, and so many after the other move.
    Blocks { kind: Kind, tiles: u8, other: Option<u8> },
    /// The same, for a cell that the player's own feature needs.
    Eases { kind: Kind, tiles: u8, other: Option<u8> },
    /// It leaves a rival less of a way into the player's feature.
    ShutsOut { kind: Kind },
    /// The other move adds so much more to a rival's total, if the game ended now.
    Denies { points: u16 },
    /// It places no follower where the other does, and leaves so many in supply.
    Keeps { followers: u8 },
    /// It adds so much more to the player's own total, if the game ended now.
    Gains { points: u16 },
    /// What it does, where the other has another aim.
    Does(Why),
    /// It has the same aim as the other, and goes about it better.
    Outdoes(Why),
}

/// The one or two main things that the `better` of two legal actions has over the `worse`.
pub fn contrast(state: &State, hand: Option<Tile>, better: Action, worse: Action) -> Vec<Reason> {
    let [why, other] = [better, worse].map(|action| explain(state, hand, action));
    let (at, mut reasons) = match (better, worse, hand) {
        // No figure is certain before the dragon has walked.
        (Action::Tile(better), Action::Tile(worse), Some(tile))
            if tile.mark() != Some(Mark::Dragon) =>
        {
            (better.placement.cell, weighed(state, tile, [better, worse]))
        }
        (Action::Tile(better), ..) => (better.placement.cell, Vec::new()),
        (Action::Dragon(side), ..) => (state.dragon().unwrap_or_default().beside(side), Vec::new()),
    };
    // No other merit tells of these.
    let is_untold = !matches!(
        why,
        Why::Finishes { .. } | Why::Joins(_) | Why::Blocks(_) | Why::Farms { .. } | Why::Quiet
    );
    reasons.extend(
        (is_untold && why != other)
            .then_some((1.5 * SLIGHT, Reason { merit: Merit::Does(why), at })),
    );
    reasons.retain(|&(weight, _)| weight >= SLIGHT);
    reasons.sort_by(|a, b| b.0.total_cmp(&a.0));
    reasons.truncate(MOST_REASONS);
    if reasons.is_empty() {
        let is_alike = why == other && why != Why::Quiet;
        return vec![Reason {
            merit: if is_alike { Merit::Outdoes(why) } else { Merit::Does(why) },
            at,
        }];
    }
    reasons.into_iter().map(|(_, reason)| reason).collect()
}

type Weighed = Option<(f32, Reason)>;

/// Each reason, with roughly the points that it is worth.
fn weighed(state: &State, tile: Tile, plays: [Play; 2]) -> Vec<(f32, Reason)> {
    let sequels = plays.map(|play| sequel(state, tile, play));
    let [better, worse] = sequels.each_ref().map(|(after, _)| Change::new(state, after));
    let pair = Pair { seat: state.to_move(), plays, better, worse };
    let reasons = [
        pair.frees(&sequels[0].1),
        pair.wins_field(),
        pair.heaviest(false, Pair::joins),
        pair.heaviest(false, Pair::blocks),
        pair.heaviest(true, Pair::eases),
        pair.heaviest(true, Pair::shuts_out),
        pair.denies(),
        pair.keeps(),
    ];
    let mut reasons: Vec<_> = reasons.into_iter().flatten().filter(|it| it.0 >= SLIGHT).collect();
    // What a rival loses by the player's moving in is the same thing told twice.
    if reasons.iter().any(|it| matches!(it.1.merit, Merit::WinsField { .. } | Merit::Joins { .. }))
    {
        reasons.retain(|it| !matches!(it.1.merit, Merit::Denies { .. }));
    }
    reasons.extend(pair.gains().filter(|_| reasons.is_empty()));
    reasons
}

struct Pair<'a> {
    seat: Seat,
    plays: [Play; 2],
    better: Change<'a>,
    worse: Change<'a>,
}

impl Pair<'_> {
    fn after<T>(&self, read: impl Fn(&State) -> T) -> [T; 2] {
        [&self.better, &self.worse].map(|it| read(it.after.state))
    }

    /// A merit that is to be seen at the better move's own tile.
    fn here(&self, weight: f32, merit: Merit) -> Weighed {
        Some((weight, Reason { merit, at: self.plays[0].placement.cell }))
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
        let ours = |event: &Event| match *event {
            Event::Scored(award) if award.to.contains(self.seat) => {
                Some((award.reason.kind()?, award))
            }
            _ => None,
        };
        let (before, after) = (self.better.before.state, self.better.after.state);
        let is_finished =
            |it: &(Kind, Award)| it.1.feature.is_some_and(|id| after.feature(id).is_finished());
        let (kind, Award { points, feature, .. }) =
            events.iter().filter_map(ours).filter(is_finished).max_by_key(|it| it.1.points)?;
        let is_freed = |it: &&Standing| {
            it.seat == self.seat
                && it.piece.strength() > 0
                && Some(after.whole(it.feature).0) == feature
        };
        let followers = before.standing().iter().filter(is_freed).count() as u8;
        let [ours, theirs] = self.after(|it| it.scores()[self.seat.index()]);
        let gain = ours.checked_sub(theirs).filter(|&gain| gain > 0)?;
        self.here(
            f32::from(gain) + FOLLOWER * f32::from(followers),
            Merit::Frees { kind, points, followers },
        )
    }

    fn wins_field(&self) -> Weighed {
        let is_farmer = matches!(self.better.piece_placed(self.plays[0]), Some(Why::Farms { .. }));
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
        self.here(points.into(), Merit::WinsField { points })
    }

    /// How far `seat` is into the feature under a piece after each move, from 0 to 1.
    fn inroads(&self, piece: &Standing, seat: Seat) -> [f32; 2] {
        [&self.better, &self.worse].map(|Change { after, .. }| {
            match after.ways_in(piece, seat).filter(|_| after.state.tiles_left() > 0) {
                _ if after.under(piece).holders().contains(seat) => 1.0,
                Some(tiles) => 0.8 * (1.0 - 0.6f32.powi(tiles.into())),
                None => 0.0,
            }
        })
    }

    fn holes(&self, piece: &Standing) -> impl Iterator<Item = Cell> {
        holes::beside(self.better.after.state, piece, self.plays[0].placement.cell)
    }

    fn joins(&self, piece: &Standing) -> Weighed {
        let ([ours, theirs], kind) =
            (self.inroads(piece, self.seat), self.better.kind_under(piece));
        let weight = Some((ours - theirs) * self.stake(piece)).filter(|&it| it >= SLIGHT)?;
        if ours == 1.0 {
            return (kind != Kind::Field).then_some((
                weight,
                Reason { merit: Merit::Joins { kind, tiles: None }, at: piece.cell },
            ));
        }
        let joining =
            |at| (holes::joining(self.better.after.state, at, piece.feature, self.seat), at);
        let (tiles, at) = self.holes(piece).map(joining).max().filter(|it| it.0 > 0)?;
        Some((weight, Reason { merit: Merit::Joins { kind, tiles: Some(tiles) }, at }))
    }

    fn shuts_out(&self, piece: &Standing) -> Weighed {
        let rivals = self.better.before.state.seats().filter(|&it| it != self.seat);
        let gain = rivals
            .map(|it| self.inroads(piece, it))
            .map(|[ours, theirs]| theirs - ours)
            .fold(0.0, f32::max);
        // A feature that is finished has nobody in it.
        self.better.after.find(piece)?;
        Some((
            gain * self.stake(piece),
            Reason {
                merit: Merit::ShutsOut { kind: self.better.kind_under(piece) },
                at: piece.cell,
            },
        ))
    }

    /// How much likelier the better move makes it that the feature under a piece is finished, in points.
    fn gain_in_prospects(&self, piece: &Standing) -> Option<f32> {
        let gain = self.better.after.chance_of_finishing(piece)?
            - self.worse.after.chance_of_finishing(piece)?;
        (self.better.kind_under(piece) != Kind::Field)
            .then(|| gain * (self.stake(piece) / 2.0 + FOLLOWER))
    }

    /// The cells beside the better move that a feature needs, with the tiles that fit after each move.
    fn fits(&self, piece: &Standing) -> impl Iterator<Item = (u8, Option<u8>, Cell)> {
        self.holes(piece).filter_map(|at| {
            let [tiles, other] = self.after(|state| holes::fitting(state, at));
            Some((tiles?, other, at))
        })
    }

    fn blocks(&self, piece: &Standing) -> Weighed {
        let (tiles, other, at) = self
            .fits(piece)
            .filter(|&(tiles, other, _)| other.is_none_or(|it| tiles < it))
            .min()?;
        let merit = Merit::Blocks { kind: self.better.kind_under(piece), tiles, other };
        Some((-self.gain_in_prospects(piece)?, Reason { merit, at }))
    }

    fn eases(&self, piece: &Standing) -> Weighed {
        let (tiles, other, at) = self.fits(piece).min()?;
        let merit = Merit::Eases {
            kind: self.better.kind_under(piece),
            tiles,
            other: other.filter(|&it| it < tiles),
        };
        Some((self.gain_in_prospects(piece).filter(|_| tiles > 0)?, Reason { merit, at }))
    }

    fn denies(&self) -> Weighed {
        let [ours, theirs] = self.after(State::final_scores);
        let rivals = self.better.before.state.seats().filter(|&it| it != self.seat);
        let points = rivals.map(|it| theirs[it.index()].saturating_sub(ours[it.index()])).max()?;
        Some((
            f32::from(points) * 0.75,
            Reason { merit: Merit::Denies { points }, at: self.plays[1].placement.cell },
        ))
    }

    fn gains(&self) -> Weighed {
        let [ours, theirs] = self.after(|it| it.final_scores()[self.seat.index()]);
        let points = ours.checked_sub(theirs).filter(|&it| it > 0)?;
        self.here(SLIGHT, Merit::Gains { points })
    }

    fn keeps(&self) -> Weighed {
        let [ours, theirs] = self
            .after(|it| it.supply(self.seat, Piece::Follower) + it.supply(self.seat, Piece::Big));
        let turns = self.better.after.state.tiles_left() / self.better.after.state.scores().len();
        let is_spared = self.plays[0].tile_action.is_none()
            && self.plays[1].tile_action.is_some()
            && ours > theirs;
        self.here(SLIGHT + FOLLOWER / f32::from(ours.max(1)), Merit::Keeps { followers: ours })
            .filter(|_| is_spared && turns > 0)
    }
}
