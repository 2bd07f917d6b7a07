//! What is wrong at this moment, for the log and for `/healthz`.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Saving,
    Hearing,
    Speaking,
    Uploading,
    Signing,
}

#[derive(Clone, Default)]
pub struct Health(Arc<Mutex<BTreeMap<Part, String>>>);

impl Part {
    fn verb(self) -> &'static str {
        match self {
            Self::Saving => "save to the data folder",
            Self::Hearing => "hear the homeserver",
            Self::Speaking => "send messages",
            Self::Uploading => "upload pictures",
            Self::Signing => "cross-sign the bot's device",
        }
    }

    fn consequence(self) -> &'static str {
        match self {
            Self::Saving | Self::Hearing => "Games pause, and go on when that works again",
            Self::Speaking => "Messages wait, and go out when that works again",
            Self::Uploading => "Turns are told in words, with no clock, until that works again",
            Self::Signing => "Games go on meanwhile",
        }
    }
}

impl Health {
    /// Logs a cause once, however often it recurs.
    pub fn fail(&self, part: Part, cause: impl ToString) {
        let cause = cause.to_string();
        if self.troubles().insert(part, cause.clone()).as_ref() != Some(&cause) {
            tracing::error!("cannot {}: {cause}. {}", part.verb(), part.consequence());
        }
    }

    pub fn mend(&self, part: Part) {
        if self.troubles().remove(&part).is_some() {
            tracing::info!("can {} again", part.verb());
        }
    }

    /// One line for each part that fails.
    pub fn trouble(&self) -> Option<String> {
        let line = |(part, cause): (&Part, &String)| format!("cannot {}: {cause}", part.verb());
        let lines: Vec<String> = self.troubles().iter().map(line).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    fn troubles(&self) -> MutexGuard<'_, BTreeMap<Part, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
