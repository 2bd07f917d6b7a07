//! Times and time zones as people type them.

use crate::competition::{When, zone, zone_called};

/// On Thursday, three days before summer time begins in Paris.
fn in_paris(text: &str) -> Option<String> {
    let now = "2027-03-25T20:30:00+01:00".parse().unwrap();
    Some(
        When::parse(text)?
            .after(now, &zone(Some("Europe/Paris")))?
            .strftime("%m-%d %H:%M")
            .to_string(),
    )
}

#[test]
fn a_time_is_the_next_that_fits_in_the_senders_zone() {
    for (typed, utc) in [
        ("21:00", "03-25 20:00"),
        ("8pm", "03-26 19:00"),
        ("Thursday 20:00", "04-01 18:00"),
        ("tomorrow at 8:15 PM", "03-26 19:15"),
        ("samedi à 20h30", "03-27 19:30"),
        ("dimanche 20 h", "03-28 18:00"),
        ("Mo. um 20 Uhr", "03-29 18:00"),
        ("20.30 heute", "03-25 19:30"),
        ("monday, 2027-03-29 09:05", "03-29 07:05"),
        ("29.03.2027 20:00", "03-29 18:00"),
    ] {
        assert_eq!(in_paris(typed).as_deref(), Some(utc), "{typed}");
    }
    for unclear in [
        "thursday",
        "25:00",
        "sunday 02:30",
        "03/04/2027 20:00",
        "friday 2027-03-29 20:00",
        "monday 8",
    ] {
        assert_eq!(in_paris(unclear), None, "{unclear}");
    }
}

#[test]
fn a_zone_goes_by_its_name_or_its_city() {
    for (typed, name) in [
        ("europe/paris", "Europe/Paris"),
        ("New York", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("utc", "UTC"),
    ] {
        assert_eq!(zone_called(typed).as_deref(), Some(name));
    }
    assert_eq!([zone_called("Mars"), zone_called("../../etc/passwd")], [None, None]);
}
