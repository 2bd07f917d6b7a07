//! The Princess & the Dragon: volcanoes, the dragon's walk, the fairy, the princess and portals.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rand::{Rng, seq::SliceRandom};

use super::{Expansion, PlacedTile, abbot};
use crate::game::{
    Award, Cell, Event, FeatureId, Follower, IllegalMove, Laid, Mark, Move, Piece, Placement,
    Position, Reach, Reason, Seat, Side, Site, Standing, State, Tile, TileAction,
};

const STEPS: usize = 6;
pub(crate) const FAIRY_BONUS: u8 = 3;

/// Where the fairy is. She keeps the dragon off her whole tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fairy {
    /// The position of the follower that she was last moved to.
    pub site: Site,
    /// That follower's owner, until the follower leaves.
    pub beside: Option<Seat>,
}

/// A walk of the dragon that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    cells: [Cell; STEPS + 1],
    taken: u8,
}

impl Walk {
    /// The cells that the dragon has stood on, from where it began to where it is.
    pub fn path(&self) -> &[Cell] {
        &self.cells[..=self.taken.into()]
    }

    /// The most steps still to come. A dead end stops the walk sooner.
    pub fn steps_left(&self) -> usize {
        STEPS - usize::from(self.taken)
    }

    /// Where the dragon is.
    pub fn head(&self) -> Cell {
        self.cells[usize::from(self.taken)]
    }

    /// This walk after one more step, which must be legal.
    pub(crate) fn extended(mut self, side: Side) -> Self {
        self.cells[usize::from(self.taken) + 1] = self.head().beside(side);
        self.taken += 1;
        self
    }
}

/// A step that the dragon may take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The side that it crosses.
    pub side: Side,
    /// The cell that it enters.
    pub to: Cell,
    /// The pieces that it eats there.
    pub eats: Vec<Standing>,
    /// The builders and pigs elsewhere that then go home too.
    pub strands: Vec<Standing>,
}

/// The dragon and the fairy, who belong to nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Figures {
    dragon: Option<Cell>,
    fairy: Option<Fairy>,
    pub walk: Option<Walk>,
    /// Whether the last turn began with the fairy's point, and then had only discards.
    owes_point: bool,
}

impl Figures {
    /// The fairy stays where she is when her follower leaves.
    #[inline]
    pub fn see_off(&mut self, piece: &Standing) {
        if let Some(fairy) = &mut self.fairy
            && fairy.site == piece.site()
        {
            fairy.beside = None;
        }
    }
}

fn is_volcano(tile: Tile) -> bool {
    tile.mark() == Some(Mark::Volcano)
}

pub(super) fn check_no_volcano(tile: Tile) -> Result<(), IllegalMove> {
    if is_volcano(tile) { Err(IllegalMove::DragonsTile) } else { Ok(()) }
}

pub(super) fn offer(tile: Tile, offered: &mut [u8; 8]) {
    if is_volcano(tile) {
        *offered = [0; 8];
    }
}

/// The draw.
impl State {
    /// Whether the tiles with a dragon are kept out of the draw.
    fn awaits_volcano(&self) -> bool {
        self.dragon().is_none() && Tile::all().any(|tile| is_volcano(tile) && self.left(tile) > 0)
    }

    #[inline]
    pub(super) fn check_dragon_lets_draw(&self, tile: Tile) -> Result<(), IllegalMove> {
        if self.walk().is_some() {
            Err(IllegalMove::DragonIsWalking)
        } else if tile.mark() == Some(Mark::Dragon) && self.awaits_volcano() {
            Err(IllegalMove::DragonBeforeVolcano)
        } else {
            Ok(())
        }
    }

    pub(super) fn shuffle_dragons_in(&self, deck: &mut [Tile], rng: &mut impl Rng) {
        if let Some(volcano) = self.put_off_dragons(deck) {
            deck[volcano + 1..].shuffle(rng);
        }
    }

    /// Moves any dragon tile that would come too early to just after the next volcano, and gives
    /// that volcano's index. A deck needs it again whenever a volcano is discarded.
    pub(crate) fn put_off_dragons(&self, deck: &mut [Tile]) -> Option<usize> {
        if !self.rules().has(Expansion::Dragon) || self.dragon().is_some() {
            return None;
        }
        let volcano = |deck: &[Tile]| deck.iter().copied().position(is_volcano);
        let early = volcano(deck)?;
        deck[..=early].sort_by_key(|tile| tile.mark() == Some(Mark::Dragon));
        volcano(deck)
    }
}

/// The dragon.
impl State {
    /// Where the dragon is, once a volcano has been laid.
    pub fn dragon(&self) -> Option<Cell> {
        self.extras.figures.dragon
    }

    /// The dragon's walk, while it waits for a step.
    #[inline]
    pub fn walk(&self) -> Option<&Walk> {
        self.extras.figures.walk.as_ref()
    }

    /// The steps open to the dragon now, clockwise from the north, each with what it would eat.
    pub fn steps(&self) -> Vec<Step> {
        let Some(walk) = self.walk() else { return Vec::new() };
        let step = |side| {
            let (to, mut eats, mut strands) = (walk.head().beside(side), Vec::new(), Vec::new());
            { *self }.devour(to, &mut |event| match event {
                Event::Eaten(piece) => eats.push(piece),
                Event::Stranded(piece) => strands.push(piece),
                _ => (),
            });
            Step { side, to, eats, strands }
        };
        self.open_sides(*walk).map(step).collect()
    }

    /// The sides that the dragon could cross next, if it had walked so.
    pub(crate) fn open_sides(&self, walk: Walk) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.check_step(&walk, side).is_ok())
    }

    /// Who chooses the next step of a walk: the player on turn first, then each seat in order.
    pub(crate) fn walker(&self, walk: &Walk) -> Seat {
        Seat((self.to_move().0 + walk.taken) % self.scores().len() as u8)
    }

    pub(in crate::game) fn check_step(&self, walk: &Walk, side: Side) -> Result<(), IllegalMove> {
        let to = walk.head().beside(side);
        // A cell beside a tile is either laid or on the frontier.
        if walk.steps_left() == 0 {
            Err(IllegalMove::DragonIsNotWalking)
        } else if self.opening_at(to).is_some() {
            Err(IllegalMove::StepOffMap(side))
        } else if walk.path().contains(&to) {
            Err(IllegalMove::StepRetraced(side))
        } else if self.fairy().is_some_and(|fairy| fairy.site.cell == to) {
            Err(IllegalMove::StepOntoFairy(side))
        } else {
            Ok(())
        }
    }

    pub(super) fn call_dragon(&mut self, laid: Laid) {
        if is_volcano(laid.tile) {
            self.extras.figures.dragon = Some(laid.cell);
        }
    }

    /// Begins a walk if the tile calls for one and the dragon can move, and says whether it did.
    pub(in crate::game) fn rouse_dragon(&mut self, tile: Tile) -> bool {
        let from = self.dragon().filter(|_| tile.mark() == Some(Mark::Dragon));
        from.is_some_and(|from| self.walk_on(Walk { cells: [from; _], taken: 0 }))
    }

    /// Takes a step, and says whether the walk goes on.
    pub(in crate::game) fn step(
        &mut self,
        side: Side,
        sink: &mut impl FnMut(Event),
    ) -> Result<bool, IllegalMove> {
        let walk = *self.walk().ok_or(IllegalMove::DragonIsNotWalking)?;
        self.check_step(&walk, side)?;
        let to = walk.head().beside(side);
        sink(Event::Stepped { seat: self.walker(&walk), to });
        self.extras.figures.dragon = Some(to);
        self.devour(to, sink);
        Ok(self.walk_on(walk.extended(side)))
    }

    fn walk_on(&mut self, walk: Walk) -> bool {
        let goes_on = self.open_sides(walk).next().is_some();
        self.extras.figures.walk = goes_on.then_some(walk);
        goes_on
    }

    fn devour(&mut self, cell: Cell, sink: &mut impl FnMut(Event)) {
        self.send_home(|_, piece| piece.cell == cell, |piece| sink(Event::Eaten(piece)));
        self.send_stranded_home(sink);
    }

    fn send_stranded_home(&mut self, sink: &mut impl FnMut(Event)) {
        let alone =
            |state: &Self, piece: &Standing| state.whole(piece.feature).1.strength(piece.seat) == 0;
        self.send_home(alone, |piece| sink(Event::Stranded(piece)));
    }
}

/// The fairy.
impl State {
    /// Where the fairy is, once someone has moved her.
    pub fn fairy(&self) -> Option<Fairy> {
        self.extras.figures.fairy
    }

    /// Whether the player on turn gets the fairy's point. It is paid as they lay their tile.
    pub fn earns_fairy_point(&self) -> bool {
        self.fairy().is_some_and(|fairy| fairy.beside == Some(self.to_move()))
            && !self.is_extra_turn()
    }

    pub(super) fn check_fairy(&self, site: Site) -> Result<(), IllegalMove> {
        if !self.rules().has(Expansion::Dragon) {
            Err(IllegalMove::NeedsExpansion(Expansion::Dragon))
        } else if self.follower_at(site)?.seat != self.to_move() {
            Err(IllegalMove::NotOwnFollower)
        } else if self.fairy().is_some_and(|fairy| fairy.site == site && fairy.beside.is_some()) {
            Err(IllegalMove::FairyAlreadyThere)
        } else {
            Ok(())
        }
    }

    pub(super) fn move_fairy(&mut self, site: Site) {
        self.extras.figures.fairy = Some(Fairy { site, beside: Some(self.to_move()) });
    }

    pub(super) fn pay_fairy_point(&mut self, sink: &mut impl FnMut(Event)) {
        if self.earns_fairy_point() {
            self.pay(Award::new(self.to_move().into(), Reason::FairyTurn, None), sink);
        }
    }

    pub(super) fn owe_last_fairy_point(&mut self) {
        self.extras.figures.owes_point = self.tiles_left() == 0 && self.earns_fairy_point();
    }

    pub(super) fn pay_fairy_bonus(&mut self, scored: FeatureId, sink: &mut impl FnMut(Event)) {
        if let Some(Fairy { site, beside: Some(seat) }) = self.fairy()
            && self.follower_at(site).is_ok_and(|it| self.whole(it.feature).0 == scored)
        {
            self.pay(Award::new(seat.into(), Reason::FairyBonus, None), sink);
        }
    }

    pub(super) fn final_fairy_awards(&self, sink: &mut impl FnMut(Award)) {
        if let Some(seat) = self.fairy().and_then(|fairy| fairy.beside) {
            if self.extras.figures.owes_point {
                sink(Award::new(seat.into(), Reason::FairyTurn, None));
            }
            sink(Award::new(seat.into(), Reason::FairyBonus, None));
        }
    }

    fn follower_at(&self, site: Site) -> Result<&Standing, IllegalMove> {
        let found = self.standing().iter().find(|it| it.site() == site && it.piece.strength() > 0);
        found.ok_or(IllegalMove::NoFollowerThere)
    }
}

/// The princess and the portals.
impl State {
    /// The sites on offer after a legal placement, in reading order. Players number them from 1.
    ///
    /// A portal lists each feature once, on its tile that is furthest from the dragon.
    /// [`State::tile_actions`] has the other tiles too.
    pub fn choices(&self, tile: Tile, at: Placement, reach: Reach) -> Vec<Site> {
        let offered = self.tile_actions_elsewhere(tile, at).filter_map(TileAction::reach);
        let mut sites: Vec<Site> =
            offered.filter(|it| it.0 == reach).map(|(_, site)| site).collect();
        if reach == Reach::Portal {
            // The tile may join two features. If it does not fit, there are no sites.
            let mut after = *self;
            _ = after.play(Some(tile), Move { placement: at, follower: None }, |_| ());
            let mut seen = BTreeSet::new();
            sites.sort_by_key(|site| Reverse(self.dragon().map(|it| it.distance(site.cell))));
            sites.retain(|site| seen.insert(after.feature_at(site.cell, site.position)));
            sites.sort_unstable();
        }
        sites
    }

    /// The fairy's, the princess's and the portal's, each in reading order.
    pub(super) fn dragon_tile_actions(&self, fit: PlacedTile) -> Vec<TileAction> {
        if !self.rules().has(Expansion::Dragon) {
            return Vec::new();
        }
        let mut held: Vec<Site> = self.standing().iter().map(Standing::site).collect();
        held.sort_unstable();
        let mut tile_actions: Vec<TileAction> =
            held.iter().copied().map(TileAction::Fairy).collect();
        tile_actions.extend(
            fit.tile.princess().iter().flat_map(|_| held.iter().copied().map(TileAction::Princess)),
        );
        tile_actions.retain(|&tile_action| self.check_tile_action(fit, tile_action).is_ok());
        if fit.tile.mark() == Some(Mark::Portal) {
            let mut tiles = self.laid().to_vec();
            tiles.sort_unstable_by_key(|laid| laid.cell);
            for laid in tiles {
                let open =
                    laid.tile.positions().filter(|&(at, _)| self.check_exit(fit, laid, at).is_ok());
                for (position, segment) in open {
                    let pieces = Piece::ALL.iter().copied().filter(|&piece| {
                        self.check_traveller(piece).and(abbot::check_place(piece, segment)).is_ok()
                    });
                    tile_actions.extend(
                        pieces.map(|piece| {
                            TileAction::Portal(laid.cell, Follower { position, piece })
                        }),
                    );
                }
            }
        }
        tile_actions
    }

    pub(super) fn check_princess(&self, fit: PlacedTile, site: Site) -> Result<(), IllegalMove> {
        let city = fit.tile.princess().ok_or(IllegalMove::NoPrincess)?;
        let theirs = self.whole(self.follower_at(site)?.feature).0;
        if self.would_join(fit, city, theirs) {
            Ok(())
        } else {
            Err(IllegalMove::NotInPrincessCity)
        }
    }

    pub(super) fn banish(&mut self, site: Site, sink: &mut impl FnMut(Event)) {
        self.send_home(|_, piece| piece.site() == site, |piece| sink(Event::Banished(piece)));
        self.send_stranded_home(sink);
    }

    pub(super) fn check_portal(
        &self,
        fit: PlacedTile,
        cell: Cell,
        Follower { position, piece }: Follower,
    ) -> Result<(), IllegalMove> {
        if fit.tile.mark() != Some(Mark::Portal) {
            return Err(IllegalMove::NoPortal);
        }
        let laid = *self.at(cell).ok_or(IllegalMove::PortalToNowhere)?;
        let segment =
            laid.tile.segments().get(position.index()).ok_or(IllegalMove::NoSuchPosition)?;
        self.check_traveller(piece)?;
        abbot::check_place(piece, *segment)?;
        self.check_exit(fit, laid, position)
    }

    fn check_traveller(&self, piece: Piece) -> Result<(), IllegalMove> {
        if piece.strength() == 0 {
            Err(IllegalMove::CannotTravel(piece))
        } else {
            self.check_supply(piece)
        }
    }

    /// Whether a portal may lead to a position.
    fn check_exit(
        &self,
        fit: PlacedTile,
        laid: Laid,
        position: Position,
    ) -> Result<(), IllegalMove> {
        let feature = self.would_become(fit, laid.cell, laid.segment(position.index()));
        if self.dragon() == Some(laid.cell) {
            Err(IllegalMove::DragonsTile)
        } else if feature.is_occupied() {
            Err(IllegalMove::Occupied { kind: feature.kind(), by: feature.occupants() })
        } else if feature.is_finished() {
            Err(IllegalMove::PortalToFinished(feature.kind()))
        } else {
            Ok(())
        }
    }

    pub(super) fn travel(&mut self, cell: Cell, follower: Follower) {
        self.place(*self.at(cell).expect("the portal was checked"), follower);
    }
}
