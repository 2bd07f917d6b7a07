//! King & Robber: titles for finishing the largest city and the longest road, paid at the end.

use serde::{Deserialize, Serialize};

use super::Expansion;
use crate::game::{Award, Event, FeatureId, Kind, Reason, Seat, State};

/// What a player holds for having finished the largest feature of a kind.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Title {
    /// For the largest city.
    King,
    /// For the longest road.
    Robber,
}

impl Title {
    /// Every title.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// `king` or `robber`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The kind of feature that wins it, and that it pays for.
    pub const fn kind(self) -> Kind {
        [Kind::City, Kind::Road][self as usize]
    }
}

/// Who holds a [`Title`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holder {
    /// The player.
    pub seat: Seat,
    /// The tiles of the city or road that won it. A larger one takes it away.
    pub tiles: u8,
}

/// By title.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Titles {
    holders: [Option<Holder>; Title::ALL.len()],
    finished: [u8; Title::ALL.len()],
}

impl Titles {
    pub fn final_awards(&self, sink: &mut impl FnMut(Award)) {
        for &title in Title::ALL {
            if let Some(Holder { seat, .. }) = self.holders[title as usize] {
                let reason = Reason::Title { title, finished: self.finished[title as usize] };
                sink(Award::new(seat.into(), reason, None));
            }
        }
    }
}

impl State {
    /// Who holds the king or the robber.
    pub fn holder(&self, title: Title) -> Option<Holder> {
        self.extras.titles.holders[title as usize]
    }

    /// What a title would pay its holder if the game ended now.
    pub fn title_points(&self, title: Title) -> u8 {
        self.extras.titles.finished[title as usize]
    }

    pub(super) fn hand_out_titles(&mut self, finished: &[FeatureId], sink: &mut impl FnMut(Event)) {
        if !self.rules().has(Expansion::King) {
            return;
        }
        for &title in Title::ALL {
            let features = finished.iter().map(|&id| self.feature(id));
            let sizes = features.filter(|it| it.kind() == title.kind()).map(|it| it.tiles());
            let (count, tiles) =
                sizes.fold((0, 0), |(count, most), size| (count + 1, size.max(most)));
            self.extras.titles.finished[title as usize] += count;
            if tiles > self.holder(title).map_or(0, |holder| holder.tiles) {
                let holder = Holder { seat: self.to_move(), tiles };
                self.extras.titles.holders[title as usize] = Some(holder);
                sink(Event::Titled(title, holder));
            }
        }
    }
}
