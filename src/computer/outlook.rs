//! What a state promises each player, in chances that can be taken at their word.

use super::evaluate::{self, Totals};
use crate::game::{Seat, State};

/// By seat.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    pub chances: Totals,
    pub leads: Totals,
}

impl Outlook {
    pub fn of(state: &State, totals: &Totals) -> Self {
        let mut leads = Totals::default();
        state.seats().for_each(|seat| leads[seat.index()] = evaluate::lead(state, totals, seat));
        Self { chances: evaluate::chances(state, totals), leads }
    }

    /// Moves a mean towards a new outlook, which has this `share` of the weight.
    pub fn blend(&mut self, other: &Self, share: f32) {
        let means = self.chances.iter_mut().chain(&mut self.leads);
        for (mean, value) in means.zip(other.chances.iter().chain(&other.leads)) {
            *mean += share * (value - *mean);
        }
    }

    /// This one, less what `more` has over `less`.
    pub fn shifted(mut self, more: &Self, less: &Self) -> Self {
        for seat in 0..Seat::MAX {
            self.chances[seat] =
                (self.chances[seat] - more.chances[seat] + less.chances[seat]).max(0.0);
            self.leads[seat] -= more.leads[seat] - less.leads[seat];
        }
        let sum: f32 = self.chances.iter().sum();
        Self { chances: self.chances.map(|it| it / sum), ..self }
    }

    /// To a tenth of a percent, so that in a decided game it is the points that tell moves apart.
    pub fn chance(&self, seat: Seat) -> f32 {
        (self.chances[seat.index()] * 1000.0).round() / 1000.0
    }

    /// Orders outlooks as a player likes them, the best last.
    pub fn compare(&self, other: &Self, seat: Seat) -> std::cmp::Ordering {
        let leads = self.leads[seat.index()].total_cmp(&other.leads[seat.index()]);
        self.chance(seat).total_cmp(&other.chance(seat)).then(leads)
    }
}
