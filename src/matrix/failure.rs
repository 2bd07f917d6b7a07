//! What an error of the SDK means for the one who asked.

use std::time::{Duration, SystemTime};

use matrix_sdk::ruma::api::error::{Error as Answer, ErrorBody, ErrorKind, RetryAfter};
use matrix_sdk::{Error, HttpError};

use crate::network::Failure;

const DEFAULT_PAUSE: Duration = Duration::from_secs(2);

pub fn failure(error: impl Into<Error>) -> Failure {
    let error = error.into();
    let text = describe(&error);
    let Some(answer) = answer_in(&error) else {
        let is_out = matches!(error, Error::WrongRoomState(_));
        return if is_out { Failure::Muted(text) } else { Failure::Unreachable(text) };
    };
    let pause = match answer.error_kind() {
        Some(ErrorKind::LimitExceeded(limit)) => limit.retry_after.and_then(pause),
        _ => None,
    };
    of_status(answer.status_code.as_u16(), code_of(answer).as_deref(), pause, text)
}

/// The homeserver's error code, such as `M_NOT_FOUND`.
pub fn code(error: &Error) -> Option<String> {
    code_of(answer_in(error)?)
}

fn answer_in(error: &Error) -> Option<&Answer> {
    match error {
        Error::Http(error) => match &**error {
            HttpError::Cached(error) => error.as_client_api_error(),
            error => error.as_client_api_error(),
        },
        _ => None,
    }
}

fn code_of(answer: &Answer) -> Option<String> {
    match &answer.body {
        // One that lacks a field which the SDK expects of that code.
        ErrorBody::Json(body) => body["errcode"].as_str().map(str::to_owned),
        _ => answer.error_kind().map(|kind| kind.errcode().to_string()),
    }
}

/// An answer with no `code` is not the homeserver's, but that of a proxy before it.
fn of_status(status: u16, code: Option<&str>, pause: Option<Duration>, text: String) -> Failure {
    let barred =
        |what: &str, code| Failure::Barred(format!("{what} ({code}): ask the homeserver's admin"));
    match (status, code) {
        (429, _) => {
            let pause = pause.unwrap_or(DEFAULT_PAUSE);
            Failure::Throttled(pause.clamp(Duration::from_millis(50), Duration::from_secs(600)))
        }
        (_, Some(code @ "M_USER_LOCKED")) => barred("the account is locked", code),
        (_, Some(code @ "M_USER_SUSPENDED")) => barred("the account is suspended", code),
        (_, Some(code @ "M_CONSENT_NOT_GIVEN")) => {
            barred("the account must accept new terms", code)
        }
        (_, Some(code @ ("M_RESOURCE_LIMIT_EXCEEDED" | "M_USER_LIMIT_EXCEEDED"))) => {
            barred("the homeserver has reached a limit", code)
        }
        (413, _) => Failure::Refused(text),
        // A new login will mend the first.
        (401 | 408, _) => Failure::Unreachable(text),
        (403, Some(_)) => Failure::Forbidden(text),
        (400..500, Some(_)) => Failure::Refused(text),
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

/// Bounds a call of the SDK, which may be several requests or wait for a lock.
pub async fn within<T>(
    time: Duration,
    call: impl IntoFuture<Output = Result<T, impl Into<Error>>>,
) -> Result<T, Failure> {
    let late = |_| Failure::Unreachable(format!("no answer in {time:?}"));
    tokio::time::timeout(time, call).await.map_err(late)?.map_err(failure)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(status: u16, code: Option<&str>) -> Failure {
        of_status(status, code, None, String::new())
    }

    #[test]
    fn only_the_homeserver_itself_can_refuse_for_good() {
        assert_eq!(of(400, Some("M_UNKNOWN")), Failure::Refused(String::new()));
        assert_eq!(of(403, Some("M_FORBIDDEN")), Failure::Forbidden(String::new()));
        assert_eq!(of(413, None), Failure::Refused(String::new()));
        assert_eq!(of(429, None), Failure::Throttled(DEFAULT_PAUSE));
        for (status, code) in
            [(404, None), (403, None), (401, Some("M_UNKNOWN_TOKEN")), (500, Some("M_UNKNOWN"))]
        {
            assert_eq!(of(status, code), Failure::Unreachable(String::new()));
        }
    }

    #[test]
    fn what_bars_the_account_is_no_fault_of_one_message() {
        for code in ["M_USER_SUSPENDED", "M_CONSENT_NOT_GIVEN", "M_RESOURCE_LIMIT_EXCEEDED"] {
            assert!(matches!(of(403, Some(code)), Failure::Barred(cause) if cause.contains(code)));
        }
    }
}
