//! Traders & Builders: goods, the builder's extra turn, and the pig.

use serde::{Deserialize, Serialize};

use super::PlacedTile;
use crate::game::{
    Award, Event, Feature, IllegalMove, Kind, Laid, Piece, Reason, Seat, Seats, State,
};

pub(crate) const MOST_GOODS_POINTS: u8 = 10;
/// What a pig adds for each city that its field feeds.
pub(crate) const PIG_BONUS: u8 = 1;

/// What a city may trade in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the game's own words")]
#[strum(serialize_all = "lowercase")]
pub enum Goods {
    Wine,
    Grain,
    Cloth,
}

impl Goods {
    /// Every kind of goods.
    pub const ALL: [Self; 3] = [Self::Wine, Self::Grain, Self::Cloth];

    /// How many cities in the box have them.
    pub(crate) const fn in_box(self) -> u8 {
        [9, 6, 5][self as usize]
    }

    /// `wine`, `grain` or `cloth`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Whether `seat` may put their builder or pig on `feature`, as it is once the tile is laid.
pub(crate) fn check_helper(piece: Piece, seat: Seat, feature: &Feature) -> Result<(), IllegalMove> {
    let kind = feature.kind();
    let belongs = match piece {
        Piece::Builder => matches!(kind, Kind::Road | Kind::City),
        _ => kind == Kind::Field,
    };
    if !belongs {
        Err(IllegalMove::WrongFeature { piece, kind })
    } else if feature.strength(seat) == 0 {
        Err(IllegalMove::NeedsOwnFollower { piece, kind })
    } else if feature.is_finished() {
        Err(IllegalMove::BuilderOnFinished(kind))
    } else {
        Ok(())
    }
}

impl State {
    /// Whether the player on turn earned this turn with their builder.
    pub fn is_extra_turn(&self) -> bool {
        self.extras.trade.extra_turn
    }

    /// How many of those goods a player holds.
    pub fn goods(&self, seat: Seat, goods: Goods) -> u8 {
        self.extras.trade.held(seat, goods)
    }

    /// A builder or a pig needs a follower beside it, so the `free` positions are not tried.
    pub(super) fn offer_helpers(&self, fit: PlacedTile, free: u8, offered: &mut [u8; 8]) {
        for piece in [Piece::Builder, Piece::Pig] {
            if self.supply(self.to_move(), piece) > 0 {
                for (position, _) in fit.tile.positions().filter(|(at, _)| free & 1 << at.0 == 0) {
                    let allowed =
                        check_helper(piece, self.to_move(), &self.would_be(fit, position));
                    offered[piece as usize] |= u8::from(allowed.is_ok()) << position.0;
                }
            }
        }
    }

    /// Settles whether a tile earns another turn. That stands even if the builder is then eaten.
    pub(super) fn see_to_builder(&mut self, laid: Laid) {
        let builder = self.feature_under(self.to_move(), Piece::Builder);
        self.extras.trade.joined_builder = self.tiles_left() > 0
            && builder.is_some_and(|id| laid.segments().any(|segment| self.whole(segment).0 == id));
    }
}

/// What this expansion remembers between turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trade {
    held: [[u8; 3]; Seat::MAX],
    /// Whether the turn under way was earned by a builder.
    extra_turn: bool,
    /// Whether its tile has joined the feature of the player's builder.
    joined_builder: bool,
}

impl Trade {
    fn held(&self, seat: Seat, goods: Goods) -> u8 {
        self.held[seat.index()][goods as usize]
    }

    /// Gives a city's goods to the player who finished it, knight or no knight.
    pub fn collect(&mut self, seat: Seat, city: &Feature, sink: &mut impl FnMut(Event)) {
        for goods in Goods::ALL {
            let count = city.goods(goods);
            if count > 0 {
                self.held[seat.index()][goods as usize] += count;
                sink(Event::Traded { seat, goods, count });
            }
        }
    }

    /// Ends a turn, and says whether the same player has another. There is never a third.
    pub fn end_turn(&mut self) -> bool {
        self.extra_turn = std::mem::take(&mut self.joined_builder) && !self.extra_turn;
        self.extra_turn
    }

    pub fn final_awards(&self, sink: &mut impl FnMut(Award)) {
        for goods in Goods::ALL {
            let leaders = Seats::with_most(|seat| self.held(seat, goods));
            if let Some(leader) = leaders.iter().next() {
                let reason = Reason::Goods { goods, count: self.held(leader, goods) };
                sink(Award::new(leaders, reason, None));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Goods;
    use crate::game::Tile;

    #[test]
    fn the_goods_in_the_box_are_those_on_the_tiles() {
        for goods in Goods::ALL {
            let has = |tile: &Tile| tile.segments().iter().any(|it| it.goods == Some(goods));
            assert_eq!(
                Tile::all()
                    .filter(|tile| tile.twin_of().is_none())
                    .filter(has)
                    .map(Tile::count)
                    .sum::<u8>(),
                goods.in_box()
            );
        }
    }
}
