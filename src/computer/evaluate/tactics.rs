//! The inputs that tell of the struggle: blocked cells, fights for a feature, and the next turn.
//!
//! They follow a term's other inputs, and the weights of `easy` and `normal` take no notice of them.

use super::network::Term;
use super::odds::Tiles;
use super::survey::{Link, Prospect};
use super::terms::{Facts, flag, share};
use crate::game::{Kind, Seat};

/// What each seat is after.
pub(super) struct Interests([Interest; Seat::MAX]);

#[derive(Clone, Copy, Default)]
struct Interest {
    /// The cells that their features need, and those that two of them need.
    cells: u128,
    twice: u128,
    /// The cities that their fields border.
    farmed: u128,
    /// The followers that they have in supply, or can expect to come home.
    mobile: f32,
}

/// One player's interest beside that of all their rivals.
pub(super) struct View {
    pub seat: Seat,
    own: Interest,
    rivals: Interest,
    /// The inputs that end each of the player's terms.
    means: [f32; 8],
}

impl Interests {
    #[inline]
    pub fn of(facts: &Facts) -> Self {
        let mut all = [Interest::default(); Seat::MAX];
        for held in facts.survey.watched().iter().filter(|it| it.feature.is_occupied()) {
            if held.feature.kind() == Kind::Field {
                held.feature.holders().iter().for_each(|it| all[it.index()].farmed |= held.cities);
                continue;
            }
            let home = (held.end_chance + held.fill_chance) / (1.5 + f32::from(held.cells) / 2.0);
            for seat in facts.state.seats().filter(|&it| held.feature.strength(it) > 0) {
                let it = &mut all[seat.index()];
                (it.twice, it.cells) = (it.twice | it.cells & held.needed, it.cells | held.needed);
                it.mobile += f32::from(held.feature.strength(seat)) * home;
            }
        }
        facts.state.seats().for_each(|it| all[it.index()].mobile += f32::from(facts.followers(it)));
        Self(all)
    }

    #[inline]
    pub fn view(&self, facts: &Facts, seat: Seat) -> View {
        let (own, mut rivals, mut supplies) = (self.0[seat.index()], Interest::default(), [0.0; 2]);
        let each = 1.0 / (facts.state.scores().len() - 1) as f32;
        for rival in facts.rivals(seat) {
            let (it, supply) = (&self.0[rival.index()], facts.followers(rival));
            (rivals.cells, rivals.farmed) = (rivals.cells | it.cells, rivals.farmed | it.farmed);
            rivals.mobile += each * it.mobile;
            supplies =
                [supplies[0] + each * share(supply, 2), supplies[1] + each * share(supply, 7)];
        }
        let (supply, turns) = (facts.followers(seat), facts.turns(seat).1);
        let means = [
            share(turns, 4),
            share(turns, 20),
            share(supply, 2),
            share(supply.saturating_sub(turns / 2), 3),
            supplies[0],
            supplies[1],
            own.mobile / 5.0,
            rivals.mobile / 5.0,
        ];
        View { seat, own, rivals, means }
    }
}

/// The joins that could change who holds a feature.
#[derive(Default)]
pub(super) struct Fight {
    /// For and against the player: the points at stake in the joins that a tile which merely fits
    /// is unlikely to spoil, in those with two cells to happen at, and in the greatest.
    joins: [[f32; 3]; 2],
    /// The followers that could come in, for and against: at once, and through a free feature.
    followers: [[f32; 2]; 2],
    /// The free features beside it that a follower could still be put on.
    back_doors: f32,
}

impl Fight {
    /// `swing` is the points that the player would gain, and `majority` theirs on the other feature.
    #[inline]
    pub fn add_join(&mut self, link: &Link, chance: f32, swing: f32, majority: i8) {
        let (tiles, stake) = (link.tiles.count(), chance * swing.abs() / 10.0);
        let [sure, twofold, greatest] = &mut self.joins[usize::from(swing < 0.0)];
        *sure += stake * f32::from(tiles) / f32::from(link.fitting.max(tiles));
        *twofold += stake * flag(link.cells > 1);
        *greatest = greatest.max(stake);
        self.followers[usize::from(majority < 0)][0] += chance * f32::from(majority.abs()) / 2.0;
    }

    #[inline]
    pub fn add_back_door(
        &mut self,
        facts: &Facts,
        seat: Seat,
        [held, free]: [usize; 2],
        chance: f32,
    ) {
        let prospects = &facts.survey.prospects;
        self.back_doors += chance * share(prospects[free].cells.saturating_sub(1), 2) / 2.0;
        for (beyond, link) in facts.survey.links(free).filter(|it| it.0 != held) {
            let majority = facts.majority(seat, &[&prospects[beyond].feature]);
            let both = chance * facts.odds.ever(link.tiles.count());
            self.followers[usize::from(majority < 0)][1] += both * f32::from(majority.abs()) / 2.0;
        }
    }

    #[inline]
    pub fn tell(self, term: &mut Term) {
        self.joins.into_iter().for_each(|it| term.add(it));
        self.followers.into_iter().for_each(|it| term.add(it));
        term.add([self.back_doors]);
    }
}

impl Facts<'_> {
    /// Who else wants the cells of a road, city or monastery, and what they could do to them.
    #[inline]
    pub(super) fn siege(&self, view: &View, held: &Prospect, term: &mut Term) {
        let among = |cells: u128| match held.needed & cells {
            0 => 0.0,
            both => both.count_ones() as f32 / f32::from(held.cells),
        };
        let city = if held.feature.kind() == Kind::City { held.feature.city_bit() } else { 0 };
        term.add(view.means);
        term.add([
            held.peril.block.min(1.5),
            held.peril.choke.min(2.0),
            held.peril.delay.min(2.0),
            held.peril.intrusion.min(2.0),
            among(view.rivals.cells),
            among(view.own.twice),
            flag(view.own.farmed & city != 0),
            flag(view.rivals.farmed & city != 0),
            flag(held.cells == 1),
            flag(held.cells == 2),
            share(held.fewest[0], 5),
            share(held.fewest[1], 5),
            share(held.feature.tiles(), 8),
            flag(held.feature.occupants().len() > 1),
            self.odds.sorts[if held.feature.kind() == Kind::Road { 3 } else { 1 }] * 2.0,
            held.peril.choke.min(1.0) * held.wait.min(1.0) * 3.0,
        ]);
    }

    /// The unfinished `cities` of a field, by who wants them finished, and the ways into the field.
    #[inline]
    pub(super) fn crops(&self, view: &View, held: &Prospect, cities: u128, term: &mut Term) {
        let (mut crops, mut peril) = ([[0.0; 3]; 3], 0.0);
        for city in self.survey.unfinished(cities) {
            let is_own = city.feature.holders().contains(view.seat);
            let crop = &mut crops[usize::from(city.feature.is_occupied()) + usize::from(is_own)];
            crop[usize::from(city.cells > 1)] += city.end_chance / f32::from(city.cells.max(1));
            crop[2] += city.end_chance / (1.0 + 4.0 * city.wait);
            peril += if city.feature.is_occupied() { city.peril.choke } else { 0.0 };
        }
        term.add(view.means);
        crops.into_iter().for_each(|it| term.add(it));
        let contested = (held.cities & view.rivals.farmed).count_ones() as f32;
        term.add([peril, share(held.exposure, 4), share(held.exposure, 24), contested / 4.0]);
        let (caps, room) =
            (self.odds.sorts[1] * self.state.tiles_left() as f32 / 20.0, share(held.cells, 12));
        let strongest = held.feature.holders().iter().map(|it| held.feature.strength(it)).max();
        term.add([caps, caps * room, share(strongest.unwrap_or(0), 4), share(held.cells, 2)]);
    }

    /// The chances that the player's next tile scores at once, the followers that are lost, and the
    /// free fields that would bring them new cities.
    #[inline]
    pub(super) fn tempo(&self, view: &View, term: &mut Term) {
        const GAINS: [f32; 3] = [0.0, 3.5, 7.5];
        let (mut scoring, mut freeing, mut lost) = ([Tiles::NONE; 3], Tiles::NONE, [0.0; 3]);
        let (has_follower, mut fields) = (self.followers(view.seat) > 0, [0.0f32; 3]);
        for it in &self.survey.prospects {
            let (kind, strength) = (it.feature.kind(), it.feature.strength(view.seat));
            if kind == Kind::Field {
                lost[0] += f32::from(strength) / 4.0;
                let new = it.cities & !view.own.farmed;
                if new != 0 && it.cells > 0 && !it.feature.is_occupied() {
                    let crop = self.survey.harvest(new) / 3.0;
                    let within_reach = crop * share(it.cells + 1, 5);
                    let [best, second, greatest] = fields;
                    fields = [
                        best.max(within_reach),
                        second.max(best.min(within_reach)),
                        greatest.max(crop),
                    ];
                }
                continue;
            }
            lost[1] += f32::from(strength) * (1.0 - it.fill_chance) / 2.0;
            lost[2] += f32::from(strength) * flag(it.cells > 2) / 2.0;
            if it.cells != 1 || strength == 0 && (it.feature.is_occupied() || !has_follower) {
                continue;
            }
            let enders = self.odds.enders(it.gap.0.into(), it.gap.1.map(usize::from));
            let had = if strength > 0 { self.state.points_with(&it.feature, 0, false) } else { 0 };
            let gain = self.promise(it) - f32::from(had);
            freeing |= if strength > 0 { enders } else { Tiles::NONE };
            for (tiles, least) in scoring.iter_mut().zip(GAINS) {
                *tiles |= if gain > least { enders } else { Tiles::NONE };
            }
        }
        term.add(view.means);
        term.add(scoring.map(|tiles| self.odds.next(tiles.count()) * 2.0));
        term.add([self.odds.next(freeing.count()) * 2.0]);
        term.add(lost);
        term.add(fields);
        let [_, caps, great, ends] = self.odds.sorts;
        term.add([caps * 2.0, great * 4.0, ends * 3.0, self.state.frontier().len() as f32 / 40.0]);
    }
}
