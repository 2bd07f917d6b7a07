//! What roads, cities and monasteries are worth, and the count at the end.

use arrayvec::ArrayVec;

use super::{Feature, FeatureId, MOST_STANDING, State};
use crate::game::expansion::inns;
use crate::game::{Award, Kind, Reason, RuleSet, Seat};

impl State {
    /// Tells `sink` what would be paid, on top of the scores, if the game ended now.
    pub fn final_awards(&self, mut sink: impl FnMut(Award)) {
        let mut fields = ArrayVec::<FeatureId, MOST_STANDING>::new();
        let mut is_counted = [false; FeatureId::COUNT];
        for standing in self.standing.iter() {
            let (id, feature) = self.whole(standing.feature);
            if std::mem::replace(&mut is_counted[id.index()], true) {
                continue;
            }
            match feature.kind() {
                Kind::Field => fields.push(id),
                _ => self.award(id).into_iter().for_each(&mut sink),
            }
        }
        self.field_awards(&fields, &mut sink);
        if self.is_expanded() {
            self.extra_final_awards(&mut sink);
        }
    }

    /// Each player's total if the game ended now.
    pub fn final_scores(&self) -> impl std::ops::Deref<Target = [u16]> + use<> {
        let mut totals: ArrayVec<u16, { Seat::MAX }> = self.scores().iter().copied().collect();
        self.final_awards(|award| {
            award.to.iter().for_each(|seat| totals[seat.index()] += award.points);
        });
        totals
    }

    /// What a road, city or monastery pays as it stands, if it has followers.
    #[inline]
    pub(super) fn award(&self, id: FeatureId) -> Option<Award> {
        let feature = &self.features[id];
        if feature.strengths == 0 {
            return None;
        }
        let reason = self.reason(feature, feature.tiles(), feature.is_finished())?;
        Some(Award::new(feature.holders(), reason, Some(id)))
    }

    /// What a road or city would pay with `more` plain tiles, finished or not.
    #[inline]
    pub(crate) fn points_with(&self, feature: &Feature, more: u8, finished: bool) -> u16 {
        self.reason(feature, feature.tiles() + more, finished).map_or(0, Reason::points)
    }

    #[inline]
    fn reason(&self, feature: &Feature, tiles: u8, finished: bool) -> Option<Reason> {
        Some(match feature.kind() {
            Kind::Road => {
                let inn = feature.has_inn();
                let rate = if inn { inns::inn_rate(finished) } else { 1 };
                Reason::Road { tiles, rate, finished, inn }
            }
            Kind::City => {
                let cathedral = feature.has_cathedral();
                let small = tiles == 2 && self.rules.set != RuleSet::Modern;
                let plain_rate = if finished && !small { 2 } else { 1 };
                let rate = if cathedral { inns::cathedral_rate(finished) } else { plain_rate };
                Reason::City { tiles, shields: feature.shields(), rate, finished, cathedral }
            }
            Kind::Garden => Reason::Garden { tiles },
            Kind::Monastery => Reason::Monastery { tiles },
            Kind::Field => return None,
        })
    }
}
