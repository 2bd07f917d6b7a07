//! The flags that say how a computer thinks.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::computer::study::Depth;
use crate::computer::{Budget, Level};

#[derive(clap::Args)]
pub struct Thinking {
    /// Think for at most this long a move [default: the level's own limit]
    #[arg(long, value_name = "MS", conflicts_with = "effort")]
    think: Option<u32>,
    /// Count work instead of time: 1000 is up to 10 ms, and with --seed it is repeatable
    #[arg(long, value_name = "N")]
    effort: Option<u32>,
    /// Seed the random choices [default: a new seed each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Thinking {
    pub fn budget(&self, level: Level) -> Budget {
        self.given().unwrap_or(level.budget())
    }

    /// What is not given is as `usual`, so that a study is the same each time.
    pub fn depth(&self, usual: Depth) -> Depth {
        Depth {
            budget: self.given().unwrap_or(usual.budget),
            seed: self.seed.unwrap_or(usual.seed),
        }
    }

    fn given(&self) -> Option<Budget> {
        let time = self.think.map(|ms| Budget::Time(Duration::from_millis(ms.into())));
        time.or(self.effort.map(Budget::Effort))
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }
}

/// The help of these flags, for a command whose defaults are a [`Depth`].
pub fn with_fixed_defaults(flag: clap::Arg) -> clap::Arg {
    match flag.get_id().as_str() {
        "think" => flag.help("Think for this long a move [default: a fixed effort]"),
        "seed" => flag.help("Seed the imagined draws [default: 0]"),
        _ => flag,
    }
}

/// Reads a level, and lets help, errors and completions list them.
pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name()))
        .try_map(|name| name.parse::<Level>())
}
