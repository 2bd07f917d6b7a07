//! A turn, decision by decision: lay the tile, do a tile action, walk the dragon, score, pass the turn.

use std::iter::once;

use arrayvec::ArrayVec;

use super::{FeatureId, Laid, State};
use crate::game::{Action, Award, Decision, Event, IllegalMove, Play, Seat, Tile};

impl State {
    /// What the game waits for, or none once it is over.
    #[inline]
    pub fn decision(&self) -> Option<Decision> {
        match self.walk() {
            Some(_) => Some(Decision::Dragon),
            None => (self.tiles_left > 0).then_some(Decision::Tile),
        }
    }

    /// Who makes that decision: the player on turn, except for some of the dragon's steps.
    #[inline]
    pub fn decider(&self) -> Seat {
        self.walk().map_or(self.to_move, |walk| self.walker(walk))
    }

    /// Every distinct legal action, in no stated order. Only a tile's decision needs the `hand`.
    pub fn actions(&self, hand: Option<Tile>) -> impl Iterator<Item = Action> {
        let steps = self.walk().into_iter().flat_map(|walk| self.open_sides(*walk));
        let plays = hand.into_iter().flat_map(|tile| self.plays(tile));
        steps.map(Action::Dragon).chain(plays.map(Action::Tile))
    }

    pub(crate) fn plays(&self, tile: Tile) -> impl Iterator<Item = Play> {
        let placements = self.can_draw(tile).then(|| self.placements(tile)).into_iter().flatten();
        placements.flat_map(move |placement| {
            let tile_actions = once(None).chain(self.tile_actions(tile, placement).map(Some));
            tile_actions.map(move |tile_action| Play { placement, tile_action })
        })
    }

    /// Whether the decider may take this action.
    pub fn check(
        &self,
        hand: impl Into<Option<Tile>>,
        action: impl Into<Action>,
    ) -> Result<(), IllegalMove> {
        match action.into() {
            Action::Tile(play) => self.check_play(self.in_hand(hand.into())?, play).map(|_| ()),
            Action::Dragon(side) => {
                self.check_step(self.walk().ok_or(IllegalMove::DragonIsNotWalking)?, side)
            }
        }
    }

    /// Takes one action for the decider, and tells `sink` what it brings.
    #[inline]
    pub fn play(
        &mut self,
        hand: impl Into<Option<Tile>>,
        action: impl Into<Action>,
        mut sink: impl FnMut(Event),
    ) -> Result<(), IllegalMove> {
        match action.into() {
            Action::Tile(play) => self.begin_turn(self.in_hand(hand.into())?, play, &mut sink),
            Action::Dragon(side) => {
                if !self.step(side, &mut sink)? {
                    let laid = self.board.laid[self.board.laid.len() - 1];
                    self.score_finished(laid, &mut sink);
                    self.pass_turn(&mut sink);
                }
                Ok(())
            }
        }
    }

    /// Throws away a tile that fits nowhere. The same player draws again.
    pub fn discard(&mut self, tile: Tile) -> Result<(), IllegalMove> {
        self.check_draw(tile)?;
        if self.placements(tile).next().is_some() {
            return Err(IllegalMove::TileFits);
        }
        self.take_from_box(tile);
        self.on_discarded();
        Ok(())
    }

    #[inline]
    fn in_hand(&self, hand: Option<Tile>) -> Result<Tile, IllegalMove> {
        hand.ok_or_else(|| {
            self.walk().map_or(IllegalMove::NoTile, |_| IllegalMove::DragonIsWalking)
        })
    }

    /// Plays a turn up to the dragon's walk, or to its end if there is none.
    #[inline(always)]
    fn begin_turn(
        &mut self,
        tile: Tile,
        play: Play,
        sink: &mut impl FnMut(Event),
    ) -> Result<(), IllegalMove> {
        let opening = self.check_play(tile, play)?;
        let (laid, finishes) = self.lay(tile, play.placement.rotation, opening);
        if self.is_expanded() {
            self.on_laid(laid, sink);
        }
        if let Some(tile_action) = play.tile_action {
            self.do_tile_action(laid, tile_action, sink);
        }
        if self.is_expanded() && self.rouse_dragon(tile) {
            return Ok(());
        }
        if finishes {
            self.score_finished(laid, sink);
        }
        self.pass_turn(sink);
        Ok(())
    }

    #[inline]
    fn pass_turn(&mut self, sink: &mut impl FnMut(Event)) {
        if self.is_expanded() && self.goes_again() {
            sink(Event::ExtraTurn(self.to_move));
        } else {
            let next = self.to_move.0 + 1;
            self.to_move = Seat(if next == self.seats { 0 } else { next });
        }
    }

    /// The features that the tile finished, each once: its own, and the monasteries round it.
    fn finished_by(&self, laid: Laid) -> ArrayVec<FeatureId, { Tile::MOST_SEGMENTS + 8 }> {
        let near = self.monasteries.iter().filter(move |(cell, _)| cell.is_near(laid.cell));
        let mut finished = ArrayVec::new();
        laid.segments().chain(near.map(|&(_, id)| id)).for_each(|segment| {
            let (id, feature) = self.whole(segment);
            if feature.is_finished() && !finished.contains(&id) {
                finished.push(id);
            }
        });
        finished
    }

    /// Scores what the tile finished, and sends the pieces there home.
    fn score_finished(&mut self, laid: Laid, sink: &mut impl FnMut(Event)) {
        let finished = self.finished_by(laid);
        for &id in &finished {
            let award = self.award(id);
            if let Some(award) = award {
                self.pay(award, sink);
            }
            if self.is_expanded() {
                self.on_scored(id, sink);
            }
            if award.is_some() {
                self.send_home(|state, piece| state.features.root(piece.feature) == id, |_| ());
            }
        }
        if self.is_expanded() {
            self.on_finished(&finished, sink);
        }
    }

    pub(in crate::game) fn pay(&mut self, award: Award, sink: &mut impl FnMut(Event)) {
        award.to.iter().for_each(|seat| self.scores[seat.index()] += award.points);
        sink(Event::Scored(award));
    }
}
