//! The facts that the networks are given, each scaled to about the range from 0 to 1.
//!
//! The weights fit these inputs in this order: a new one goes last, in [`super::tactics`].

use super::network::{Term, Topic};
use super::odds::Odds;
use super::survey::{Prospect, Survey};
use super::tactics::{Fight, Interests, View};
use crate::game::{Expansion, Feature, Goods, Kind, Piece, RuleSet, Seat, State};

/// Everything that terms are made from.
pub(in crate::computer) struct Facts<'a> {
    pub state: &'a State,
    pub survey: &'a Survey,
    pub odds: &'a Odds,
}

pub(super) fn flag(set: bool) -> f32 {
    u8::from(set).into()
}

/// A count as a share of `most`, and no more than 1.
pub(super) fn share(count: u8, most: u8) -> f32 {
    f32::from(count.min(most)) * (1.0 / f32::from(most))
}

impl Facts<'_> {
    /// Gives `sink` each term, with the player whom it concerns. A finished game has none.
    #[inline]
    pub fn terms(&self, mut sink: impl FnMut(Seat, &Term)) {
        if self.state.tiles_left() == 0 {
            return;
        }
        let (unclaimed, interests) = (self.unclaimed(), Interests::of(self));
        for seat in self.state.seats() {
            let (mut term, view) = (self.situation(seat), interests.view(self, seat));
            let shared = term.inputs.len();
            for (index, held) in self.survey.watched().iter().enumerate() {
                if held.feature.strength(seat) > 0 {
                    match held.feature.kind() {
                        Kind::Road | Kind::City => self.road_or_city(&view, index, &mut term),
                        Kind::Monastery | Kind::Garden => self.monastery(&view, held, &mut term),
                        Kind::Field => self.field(&view, index, &mut term),
                    }
                    sink(seat, &term);
                    term.inputs.truncate(shared);
                }
            }
            self.supply(seat, unclaimed, &mut term);
            self.tempo(&view, &mut term);
            sink(seat, &term);
            if self.state.rules().has(Expansion::Traders) {
                for goods in Goods::ALL {
                    term.inputs.truncate(shared);
                    self.goods(seat, goods, &mut term);
                    sink(seat, &term);
                }
            }
        }
    }

    pub(super) fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.state.seats().filter(move |&rival| rival != seat)
    }

    pub(super) fn followers(&self, seat: Seat) -> u8 {
        self.state.supply(seat, Piece::Follower) + self.state.supply(seat, Piece::Big)
    }

    /// The turns before a player's next, and how many of their own are left.
    pub(super) fn turns(&self, seat: Seat) -> (u8, u8) {
        let (seats, left) = (self.state.scores().len() as u8, self.state.tiles_left() as u8);
        let wait = (seat.0 + seats - self.state.to_move().0) % seats;
        (wait, (left + seats - 1 - wait) / seats)
    }

    /// The inputs that all of a player's terms begin with.
    pub(super) fn situation(&self, seat: Seat) -> Term {
        let state = self.state;
        let (seats, (wait, turns)) = (state.scores().len() as u8, self.turns(seat));
        let (own, each_rival) = (self.followers(seat), 1.0 / f32::from(seats - 1));
        let theirs =
            |most| self.rivals(seat).map(|it| share(self.followers(it), most)).sum::<f32>();
        let mut term = Term { topic: Topic::Supply, stake: 0.0, inputs: Default::default() };
        term.add([
            1.0,
            share(turns, 2),
            share(turns, 10),
            share(turns, 40),
            flag(wait == 0),
            1.0 - each_rival,
            share(own, 1),
            share(own, 4),
            theirs(1) * each_rival,
            theirs(4) * each_rival,
            flag(state.rules().set != RuleSet::Modern),
        ]);
        term
    }

    /// By how much a player's followers outnumber any rival's, on one feature or on two joined.
    pub(super) fn majority(&self, seat: Seat, features: &[&Feature]) -> i8 {
        let strength = |seat| features.iter().map(|it| it.strength(seat)).sum::<u8>() as i8;
        strength(seat) - self.rivals(seat).map(strength).max().unwrap_or(0)
    }

    /// What a road or city would pay if it were finished with the fewest tiles.
    pub(super) fn promise(&self, prospect: &Prospect) -> f32 {
        self.state.points_with(&prospect.feature, prospect.cells, true).into()
    }

    /// The chance that the next tile finishes it.
    pub(super) fn imminence(&self, prospect: &Prospect) -> f32 {
        flag(prospect.cells == 1) * self.odds.next(prospect.fewest[1])
    }

    fn road_or_city(&self, view: &View, index: usize, term: &mut Term) {
        let (seat, held) = (view.seat, &self.survey.watched()[index]);
        let feature = &held.feature;
        let now = f32::from(self.state.points_with(feature, 0, false));
        let promise = self.promise(held);
        term.topic = if feature.kind() == Kind::Road { Topic::Road } else { Topic::City };
        term.stake = promise / 10.0;
        self.standing(seat, held, Piece::Builder, term);
        self.completion(held, term);
        term.add([
            now / 10.0,
            (promise - now) * held.end_chance / 10.0,
            flag(feature.has_inn() | feature.has_cathedral()),
            share(Goods::ALL.iter().map(|&goods| feature.goods(goods)).sum(), 4),
            share(held.exposure, 4),
            self.odds.next(held.fewest[1]) * 2.0,
            held.end_chance,
        ]);
        let worth = |it: &Prospect| {
            let now = f32::from(self.state.points_with(&it.feature, 0, false));
            now + (self.promise(it) - now) * it.end_chance / 2.0
        };
        let own = worth(held);
        self.joins(seat, index, term, |other| [own, worth(other), own + worth(other)]);
        self.siege(view, held, term);
    }

    fn monastery(&self, view: &View, held: &Prospect, term: &mut Term) {
        let missing = 9 - held.feature.tiles();
        (term.topic, term.stake) = (Topic::Monastery, f32::from(missing) / 10.0);
        self.completion(held, term);
        term.add([share(missing, 8), share(missing, 3), share(missing - held.cells, 4)]);
        self.siege(view, held, term);
    }

    fn field(&self, view: &View, index: usize, term: &mut Term) {
        let (seat, survey, set) = (view.seat, self.survey, self.state.rules().set);
        let (held, rate) = (&survey.watched()[index], f32::from(self.state.field_rate()));
        // Unless fields pay one by one, the other fields round a city bear on what it pays.
        let (mut own, mut theirs) = (0, 0);
        if set != RuleSet::Modern {
            let is_other =
                |it: &&Prospect| it.cities != 0 && it.id != held.id && it.feature.is_occupied();
            for other in survey.watched().iter().filter(is_other) {
                let ours = self.majority(seat, &[&other.feature]) >= 0;
                *if ours { &mut own } else { &mut theirs } |= other.cities;
            }
        }
        let worth = |cities: u128| rate * survey.harvest(cities & !own);
        let (all, now) = (worth(held.cities), worth(held.cities & survey.finished));
        let mut unfinished = [0.0; 3];
        for city in survey.unfinished(held.cities & !own) {
            unfinished[0] += city.fill_chance / 4.0;
            unfinished[1] += self.imminence(city);
            unfinished[2] += flag(city.feature.strength(seat) > 0) * city.hope();
        }
        (term.topic, term.stake) = (Topic::Field, all / 10.0);
        self.standing(seat, held, Piece::Pig, term);
        term.add(unfinished);
        term.add([
            now / 10.0,
            (all - now) / 5.0,
            share(held.cells, 1),
            share(held.cells, 5),
            share(held.cells, 20),
            survey.harvest(held.cities & own) / 3.0,
            flag(set == RuleSet::Old),
            flag(set == RuleSet::Old) * survey.harvest(held.cities & theirs) / 3.0,
            flag(self.state.supply(seat, Piece::Pig) > 0),
        ]);
        self.joins(seat, index, term, |other| {
            [all, worth(other.cities), worth(held.cities | other.cities)]
        });
        self.crops(view, held, held.cities & !own, term);
    }

    /// Who holds a feature, and with what.
    fn standing(&self, seat: Seat, held: &Prospect, helper: Piece, term: &mut Term) {
        let majority = self.majority(seat, &[&held.feature]);
        let under = |piece| self.state.feature_under(seat, piece) == Some(held.id);
        term.add([
            flag(majority < 0),
            flag(majority == 0),
            flag(majority > 1),
            f32::from(held.feature.strength(seat) - 1),
            flag(under(Piece::Big)),
            flag(under(helper)),
        ]);
    }

    /// How hard a road, city or monastery is to finish.
    fn completion(&self, held: &Prospect, term: &mut Term) {
        term.add([
            share(held.cells, 6) * 2.0,
            self.imminence(held) * 2.0,
            share(held.cramped[0], 2),
            share(held.cramped[1], 2),
            flag(held.fewest[0] == 0),
            self.odds.next(held.fewest[0]),
            held.fill_chance,
            held.wait.min(2.0),
        ]);
    }

    /// What one tile could win or lose by joining a feature to another.
    /// `worth` gives the points of this one, of the other, and of the two as one.
    fn joins(
        &self,
        seat: Seat,
        index: usize,
        term: &mut Term,
        worth: impl Fn(&Prospect) -> [f32; 3],
    ) {
        let held = &self.survey.watched()[index].feature;
        let lead = |features: &[&Feature]| f32::from(self.majority(seat, features).signum());
        let (mut inputs, mut fight) = ([0.0; 9], Fight::default());
        for (partner, link) in self.survey.links(index) {
            let (other, tiles) = (&self.survey.prospects[partner], link.tiles.count());
            let [ours, theirs, both] = worth(other);
            let swing = lead(&[held, &other.feature]) * both
                - lead(&[held]) * ours
                - lead(&[&other.feature]) * theirs;
            let (ever, next) = (self.odds.ever(tiles), self.odds.next(tiles));
            if !other.feature.is_occupied() {
                inputs[0] += ever * (both - ours) / 10.0;
                inputs[1] += next * (both - ours) / 4.0;
                fight.add_back_door(self, seat, [index, partner], ever);
                continue;
            }
            fight.add_join(link, ever, swing, self.majority(seat, &[&other.feature]));
            let (first, swing) = if swing > 0.0 { (2, swing) } else { (4, -swing) };
            inputs[first] += ever * swing / 10.0;
            inputs[first + 1] += next * swing / 4.0;
            if other.feature.strength(seat) > 0 {
                inputs[6] += ever;
            } else {
                inputs[7] += ever * ours / 10.0;
                inputs[8] += ever * theirs / 10.0;
            }
        }
        term.add(inputs);
        fight.tell(term);
    }

    /// What the features that nobody holds offer to whoever has a follower.
    fn unclaimed(&self) -> [f32; 8] {
        let mut inputs = [0.0f32; 8];
        for free in
            self.survey.prospects.iter().filter(|it| it.cells > 0 && !it.feature.is_occupied())
        {
            let (first, points, soon) = match free.feature.kind() {
                Kind::Monastery | Kind::Garden => continue,
                Kind::Field if free.cities == 0 => continue,
                Kind::Field => {
                    let points = 3.0 * self.survey.harvest(free.cities);
                    (0, points * share(free.cells + 1, 4), points * points / 100.0)
                }
                kind => {
                    let (now, promise) = (f32::from(free.feature.tiles()), self.promise(free));
                    let points = now + (promise - now) * free.end_chance / f32::from(free.cells);
                    let reach = share(free.fewest[0], 1) * self.odds.next(free.fewest[0]).sqrt();
                    let first = if kind == Kind::City { 2 } else { 4 };
                    let soon = self.imminence(free) * promise;
                    inputs[6] = inputs[6].max(soon / 2.0);
                    inputs[7] += flag(kind == Kind::City) * points * reach / 20.0;
                    (first, points * reach * 2.0, soon)
                }
            };
            inputs[first] = inputs[first].max(points / 10.0);
            inputs[first + 1] += soon / 4.0;
        }
        inputs
    }

    /// The pieces that a player has in supply, those on their way home, and the work that awaits.
    fn supply(&self, seat: Seat, unclaimed: [f32; 8], term: &mut Term) {
        let own = self.followers(seat);
        let mut returning = [0.0; 4];
        let returns =
            |it: &&Prospect| it.feature.kind() != Kind::Field && it.feature.strength(seat) > 0;
        for held in self.survey.watched().iter().filter(returns) {
            let strength = f32::from(held.feature.strength(seat));
            returning[0] += strength * self.imminence(held);
            returning[1] += strength * held.end_chance / f32::from(held.cells.max(1)) / 2.0;
            returning[2] += strength * held.fill_chance / 4.0;
            returning[3] += flag(held.feature.kind() == Kind::City) / 2.0;
        }
        let monasteries = self.odds.sorts[0];
        (term.topic, term.stake) = (Topic::Supply, self.state.tiles_left() as f32 / 50.0);
        term.add([share(own, 2), share(own, 3), share(own, 8), monasteries * 5.0]);
        term.add(
            [Piece::Big, Piece::Builder, Piece::Pig].map(|it| self.state.supply(seat, it).into()),
        );
        term.add([flag(self.state.is_extra_turn() && self.state.to_move() == seat)]);
        term.add(returning);
        term.add(unclaimed);
    }

    /// The race for one kind of goods.
    fn goods(&self, seat: Seat, goods: Goods, term: &mut Term) {
        let held = |seat| self.state.goods(seat, goods);
        let (own, best) = (held(seat), self.rivals(seat).map(held).max().unwrap_or(0));
        let open = goods.in_box() - self.state.seats().map(held).sum::<u8>();
        let lead = f32::from(own) - f32::from(best);
        (term.topic, term.stake) = (Topic::Goods, flag(own > 0 && own >= best));
        term.add([lead / 3.0, lead / f32::from(open + 1), flag(own == best), share(open, 9)]);
    }
}
