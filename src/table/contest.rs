//! What makes a game one of a duel or a tournament: it allows no help, and never ends in a tie.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    /// The club's number for it.
    pub fixture: u32,
    /// In a duel: by seat, the games won before this one.
    pub wins: Option<[u32; 2]>,
    /// None for a game that was booked before version 3 of the database.
    pub occasion: Option<Occasion>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occasion {
    pub best_of: u32,
    /// None for a duel that is no part of a tournament.
    pub round: Option<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub title: Option<String>,
    /// The tournament's number in its club.
    pub tournament: u32,
    pub format: Format,
    pub phase: Phase,
    /// From 1.
    pub number: u32,
    pub of: u32,
    /// In a match of teams, from 1.
    pub board: Option<u32>,
    /// Whether its winner wins the tournament.
    pub is_decisive: bool,
}

/// That of a stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    League,
    Swiss,
    #[default]
    Knockout,
    Double,
}

/// What a pairing is within its round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    Round,
    QuarterFinal,
    SemiFinal,
    Final,
    /// For third place.
    Third,
    /// The two sides of a double elimination.
    Winners,
    Losers,
}

impl Format {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_bracket(self) -> bool {
        matches!(self, Self::Knockout | Self::Double)
    }
}

impl Contest {
    pub fn round(&self) -> Option<&Round> {
        self.occasion.as_ref()?.round.as_ref()
    }

    /// Whether it is the first game of a duel that is no part of a tournament.
    pub fn opens_duel(&self) -> bool {
        self.wins == Some([0, 0]) && self.round().is_none()
    }

    /// Whether winning this game from that seat wins the duel or the tournament.
    pub fn is_decided_by(&self, seat: usize) -> bool {
        match (&self.occasion, self.wins) {
            (Some(occasion), Some(wins)) => 2 * (wins[seat] + 1) > occasion.best_of,
            _ => self.round().is_some_and(|round| round.is_decisive),
        }
    }
}
