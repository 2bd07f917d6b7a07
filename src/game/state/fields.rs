//! What farmers earn at the end, under each rule set.

use super::{FeatureId, State};
use crate::game::expansion::traders::PIG_BONUS;
use crate::game::{Award, Piece, Reason, RuleSet, Seat, Seats};

const RATE: u8 = 3;
const OLD_RATE: u8 = 4;

impl State {
    /// What a finished city pays a farmer who has no pig.
    pub(crate) fn field_rate(&self) -> u8 {
        if self.rules.set == RuleSet::Old { OLD_RATE } else { RATE }
    }

    pub(super) fn field_awards(&self, fields: &[FeatureId], sink: &mut impl FnMut(Award)) {
        match self.rules.set {
            RuleSet::Old => self.pay_city_by_city(fields, sink),
            RuleSet::Classic | RuleSet::Modern => {
                self.seats().for_each(|seat| self.pay_field_by_field(seat, fields, sink));
            }
        }
    }

    fn pay_field_by_field(&self, seat: Seat, fields: &[FeatureId], sink: &mut impl FnMut(Award)) {
        // The pig's field goes first, so that a city which pays once pays at the better rate.
        let pigs = self.feature_under(seat, Piece::Pig);
        let others = fields.iter().copied().filter(|&field| Some(field) != pigs);
        let mut paid = 0u128;
        for id in pigs.into_iter().chain(others) {
            let field = &self.features[id];
            if field.strength(seat) == 0 || !field.holders().contains(seat) {
                continue;
            }
            let (fed, pig) = (self.features.fed_cities(field), Some(id) == pigs);
            let reason = Reason::Field {
                cities: (fed & !paid).count_ones() as u8,
                already_paid: (fed & paid).count_ones() as u8,
                rate: RATE + PIG_BONUS * u8::from(pig),
                pig,
            };
            sink(Award::new(seat.into(), reason, Some(id)));
            if self.rules.set == RuleSet::Classic {
                paid |= fed;
            }
        }
    }

    fn pay_city_by_city(&self, fields: &[FeatureId], sink: &mut impl FnMut(Award)) {
        let fed = |field: FeatureId| self.features.fed_cities(&self.features[field]);
        for city in self.features.cities(fields.iter().fold(0, |all, &field| all | fed(field))) {
            let feeds = |field: FeatureId| fed(field) & self.features[city].city_bit() != 0;
            let mut farmers = [0; Seat::MAX];
            for &field in fields.iter().filter(|&&field| feeds(field)) {
                for seat in self.seats() {
                    farmers[seat.index()] += self.features[field].strength(seat);
                }
            }
            for seat in Seats::with_most(|seat| farmers[seat.index()]).iter() {
                let pig = self.feature_under(seat, Piece::Pig).is_some_and(feeds);
                let rate = OLD_RATE + PIG_BONUS * u8::from(pig);
                let reason = Reason::FedCity { farmers: farmers[seat.index()], rate, pig };
                sink(Award::new(seat.into(), reason, Some(city)));
            }
        }
    }
}
