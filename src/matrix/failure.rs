//! What an error of the SDK means for the one who asked.

use std::time::{Duration, SystemTime};

use matrix_sdk::Error;
use matrix_sdk::ruma::api::error::{ErrorKind, RetryAfter};

use crate::outbox::Failure;

const DEFAULT_PAUSE: Duration = Duration::from_secs(2);

pub fn failure(error: impl Into<Error>) -> Failure {
    let error = error.into();
    let text = describe(&error);
    match (&error, error.as_client_api_error()) {
        (Error::WrongRoomState(_), _) => Failure::Forbidden(text),
        (Error::Media(matrix_sdk::media::MediaError::MediaTooLargeToUpload { .. }), _) => {
            Failure::Refused(text)
        }
        (_, Some(answer)) => {
            let kind = answer.error_kind();
            let pause = match kind {
                Some(ErrorKind::LimitExceeded(limit)) => limit.retry_after.and_then(pause),
                _ => None,
            };
            of_status(answer.status_code.as_u16(), kind.is_some(), pause, text)
        }
        _ => Failure::Unreachable(text),
    }
}

/// `from_homeserver` is false for an answer with no error code, such as that of a proxy whose
/// homeserver is restarting.
pub fn of_status(
    status: u16,
    from_homeserver: bool,
    pause: Option<Duration>,
    text: String,
) -> Failure {
    match status {
        429 => {
            let pause = pause.unwrap_or(DEFAULT_PAUSE);
            Failure::Throttled(pause.clamp(Duration::from_millis(50), Duration::from_secs(600)))
        }
        413 => Failure::Refused(text),
        // A new login will mend the first.
        401 | 408 => Failure::Unreachable(text),
        403 if from_homeserver => Failure::Forbidden(text),
        400..500 if from_homeserver => Failure::Refused(text),
        _ => Failure::Unreachable(text),
    }
}

fn pause(retry_after: RetryAfter) -> Option<Duration> {
    match retry_after {
        RetryAfter::Delay(delay) => Some(delay),
        RetryAfter::DateTime(time) => time.duration_since(SystemTime::now()).ok(),
    }
}

/// The deepest cause, which is the one that says "connection refused".
pub fn describe(error: &(dyn std::error::Error + 'static)) -> String {
    let causes = std::iter::successors(Some(error), |error| error.source());
    causes.last().unwrap_or(error).to_string().chars().take(300).collect()
}

/// Growing pauses between attempts.
pub struct Patience {
    pub failures: u32,
    longest: Duration,
}

impl Patience {
    pub fn up_to_seconds(longest: u64) -> Self {
        Self { failures: 0, longest: Duration::from_secs(longest) }
    }

    pub async fn wait(&mut self, failure: &Failure) {
        let pause = if let Failure::Throttled(pause) = failure {
            *pause
        } else {
            self.failures += 1;
            (Duration::from_millis(50) * (1 << self.failures.min(16))).min(self.longest)
        };
        tokio::time::sleep(pause).await;
    }

    /// True for the first few failures and then ever more rarely, so that an outage fills no log.
    pub fn is_worth_logging(&self) -> bool {
        (self.failures + 1).is_power_of_two()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_homeserver_itself_can_refuse_for_good() {
        let of = |status, from_homeserver| of_status(status, from_homeserver, None, String::new());
        assert_eq!(of(400, true), Failure::Refused(String::new()));
        assert_eq!(of(403, true), Failure::Forbidden(String::new()));
        assert_eq!(of(413, false), Failure::Refused(String::new()));
        assert_eq!(of(429, false), Failure::Throttled(DEFAULT_PAUSE));
        for (status, from_homeserver) in [(404, false), (403, false), (401, true), (500, true)] {
            assert_eq!(of(status, from_homeserver), Failure::Unreachable(String::new()));
        }
    }
}
