//! What makes a game one of a duel or a tournament: it allows no help, and never ends in a tie.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    /// The club's number for it.
    pub fixture: u32,
    /// In a duel: by seat, the games won before this one.
    pub wins: Option<[u32; 2]>,
    /// None for a game that was booked before version 3 of the database.
    pub occasion: Option<Occasion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Duel {
        best_of: u32,
    },
    /// Rounds count from 1.
    Round {
        format: Format,
        round: u32,
        rounds: u32,
    },
}

/// That of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    League,
    Swiss,
    Knockout,
}

impl Format {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Contest {
    /// Whether winning this game from that seat wins the whole duel or knockout.
    pub fn is_decided_by(&self, seat: usize) -> bool {
        match (self.occasion, self.wins) {
            (Some(Occasion::Duel { best_of }), Some(wins)) => 2 * (wins[seat] + 1) > best_of,
            (Some(Occasion::Round { format: Format::Knockout, round, rounds }), _) => {
                round == rounds
            }
            _ => false,
        }
    }
}
