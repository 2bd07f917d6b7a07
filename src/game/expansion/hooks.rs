//! The moments at which the expansions have a say, in the order of a turn.

use rand::Rng;

use super::dragon::Figures;
use super::king::Titles;
use super::river::{self, River};
use super::traders::{self, Trade};
use super::{Expansion, abbot, dragon};
use crate::game::state::Opening;
use crate::game::{
    Award, Event, FeatureId, Follower, IllegalMove, Laid, Piece, Placement, Rotation, Rules, State,
    Tile, TileAction,
};

/// What the expansions remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) struct Extras {
    pub river: Option<River>,
    pub trade: Trade,
    pub figures: Figures,
    pub titles: Titles,
}

impl Extras {
    pub fn new(rules: Rules) -> Self {
        Self {
            river: rules.has(Expansion::River).then_some(River::FROM_SOURCE),
            trade: Trade::default(),
            figures: Figures::default(),
            titles: Titles::default(),
        }
    }
}

/// A tile that fits, before it is laid.
#[derive(Clone, Copy)]
pub(in crate::game) struct PlacedTile<'a> {
    pub tile: Tile,
    pub rotation: Rotation,
    pub opening: &'a Opening,
}

impl State {
    /// Whether any expansion is in play. Without one, no hook needs to be called.
    #[inline]
    pub(in crate::game) fn is_expanded(&self) -> bool {
        self.rules().bits() != 0
    }

    /// Puts a shuffled deck in an order in which it could be drawn.
    pub(in crate::game) fn order_deck(&self, deck: &mut [Tile], rng: &mut impl Rng) {
        if self.extras.river.is_some() {
            deck.sort_by_key(|&tile| river::stage(tile));
        }
        self.shuffle_dragons_in(deck, rng);
    }

    #[inline]
    pub(in crate::game) fn check_order(&self, tile: Tile) -> Result<(), IllegalMove> {
        if self.extras.river.is_some_and(|river| river.stage() != river::stage(tile)) {
            return Err(IllegalMove::TileOutOfOrder);
        }
        self.check_dragon_lets_draw(tile)
    }

    /// Narrows and widens the positions open to each piece, which begin as the free ones.
    pub(in crate::game) fn offer_pieces(&self, fit: PlacedTile, offered: &mut [u8; 8]) {
        let free = offered[Piece::Follower as usize];
        offered[Piece::Big as usize] = free;
        self.offer_helpers(fit, free, offered);
        abbot::offer(fit.tile, offered);
        dragon::offer(fit.tile, offered);
    }

    /// What the expansions have against a piece on the tile being laid, whoever else is there.
    pub(in crate::game) fn check_piece(
        &self,
        fit: PlacedTile,
        follower: Follower,
    ) -> Result<(), IllegalMove> {
        dragon::check_no_volcano(fit.tile)?;
        abbot::check_place(follower.piece, fit.tile.segments()[follower.position.index()])?;
        if follower.piece.strength() == 0 {
            let feature = self.would_be(fit, follower.position);
            traders::check_helper(follower.piece, self.to_move(), &feature)?;
        }
        Ok(())
    }

    /// The legal tile actions other than placing a piece on the tile.
    pub(in crate::game) fn other_tile_actions<'a>(
        &'a self,
        fit: PlacedTile<'a>,
    ) -> impl Iterator<Item = TileAction> {
        let recall = self.check_recall(fit).is_ok().then_some(TileAction::Recall);
        recall.into_iter().chain(self.dragon_tile_actions(fit))
    }

    #[inline(always)]
    pub(in crate::game) fn check_tile_action(
        &self,
        fit: PlacedTile,
        tile_action: TileAction,
    ) -> Result<(), IllegalMove> {
        match tile_action {
            TileAction::Place(follower) => self.check_follower(fit, follower),
            TileAction::Recall => self.check_recall(fit),
            TileAction::Fairy(site) => self.check_fairy(site),
            TileAction::Princess(site) => self.check_princess(fit, site),
            TileAction::Portal(cell, follower) => self.check_portal(fit, cell, follower),
        }
    }

    /// The tile is laid, and nothing else is done yet.
    pub(in crate::game) fn on_laid(&mut self, laid: Laid, sink: &mut impl FnMut(Event)) {
        let at = Placement { cell: laid.cell, rotation: laid.rotation };
        if let Some(river) = self.extras.river {
            self.extras.river = river.extended(laid.tile, at).expect("the placement was checked");
        }
        self.pay_fairy_point(sink);
        self.see_to_builder(laid);
        self.call_dragon(laid);
    }

    #[inline(always)]
    pub(in crate::game) fn do_tile_action(
        &mut self,
        laid: Laid,
        tile_action: TileAction,
        sink: &mut impl FnMut(Event),
    ) {
        match tile_action {
            TileAction::Place(follower) => self.place(laid, follower),
            TileAction::Recall => self.recall(sink),
            TileAction::Fairy(site) => self.move_fairy(site),
            TileAction::Princess(site) => self.banish(site, sink),
            TileAction::Portal(cell, follower) => self.travel(cell, follower),
        }
    }

    /// A finished feature is paid, and its pieces are still on it.
    pub(in crate::game) fn on_scored(&mut self, id: FeatureId, sink: &mut impl FnMut(Event)) {
        self.pay_fairy_bonus(id, sink);
        let (seat, feature) = (self.to_move(), self.feature(id));
        self.extras.trade.collect(seat, &feature, sink);
    }

    /// All that the tile finished has been scored.
    pub(in crate::game) fn on_finished(
        &mut self,
        finished: &[FeatureId],
        sink: &mut impl FnMut(Event),
    ) {
        self.hand_out_titles(finished, sink);
    }

    /// Whether the player lays another tile.
    pub(in crate::game) fn goes_again(&mut self) -> bool {
        self.extras.trade.end_turn()
    }

    pub(in crate::game) fn on_discarded(&mut self) {
        self.owe_last_fairy_point();
    }

    pub(in crate::game) fn extra_final_awards(&self, sink: &mut impl FnMut(Award)) {
        self.extras.trade.final_awards(sink);
        self.final_fairy_awards(sink);
        self.extras.titles.final_awards(sink);
    }
}
