use std::time::Duration;

use tokio::time::Instant;

use super::turns::{Outcome, Turns};
use crate::store::Claim;
use crate::store::Urgency::{self, Chatter, Game, Move, Reaction};

const SECOND: Duration = Duration::from_secs(1);
const PAUSE: Duration = Duration::from_secs(5);

fn claim(urgency: Urgency) -> Claim {
    Claim { urgency, asker: None }
}

/// Every room that may begin at `now`.
fn begun(turns: &mut Turns<char>, now: Instant) -> String {
    std::iter::from_fn(|| turns.begin(now)).collect()
}

/// Room `z` has just been told to wait, and is owed nothing more.
fn throttled(now: Instant) -> Turns<char> {
    let mut turns = Turns::new();
    turns.wake('z', claim(Game), now);
    turns.begin(now);
    turns.end('z', Outcome::Throttled(PAUSE), now);
    turns
}

#[test]
fn rooms_send_side_by_side_but_each_one_message_at_a_time() {
    let (mut turns, now) = (Turns::new(), Instant::now());
    for room in ['a', 'b', 'a'] {
        turns.wake(room, claim(Game), now);
    }
    assert_eq!(begun(&mut turns, now), "ab");

    turns.wake('a', claim(Chatter), now);
    assert_eq!(begun(&mut turns, now), "");
    turns.end('a', Outcome::Done(None), now);
    turns.end('b', Outcome::Done(None), now);
    assert_eq!(begun(&mut turns, now), "a", "what was queued during a send is not forgotten");
}

#[test]
fn nothing_is_sent_during_a_pause_and_the_refused_room_keeps_its_turn() {
    let now = Instant::now();
    let mut turns = throttled(now);
    turns.wake('a', claim(Game), now + SECOND);
    assert_eq!(begun(&mut turns, now + PAUSE - SECOND), "");
    assert_eq!(turns.next_change(now + SECOND), Some(now + PAUSE));
    assert_eq!(begun(&mut turns, now + PAUSE), "z");
}

#[test]
fn when_throttled_games_go_before_chatter_and_chatter_before_reactions() {
    let now = Instant::now();
    let mut turns = throttled(now);
    for (room, urgency) in [('a', Reaction), ('b', Chatter), ('c', Game)] {
        turns.wake(room, claim(urgency), now + SECOND);
    }
    let mut order = String::new();
    while let Some(room) = turns.begin(now + PAUSE) {
        order.push(room);
        turns.end(room, Outcome::Done(None), now + PAUSE);
    }
    assert_eq!(order, "zcba");
    assert_eq!(turns.owed(), 0);
}

/// Who gets each slot, if every room in `eager` is owed the same again at once.
fn slots(
    turns: &mut Turns<char>,
    mut now: Instant,
    eager: &[(char, Claim)],
    count: usize,
) -> String {
    let slot = |_| {
        now += PAUSE;
        eager.iter().for_each(|(room, claim)| turns.wake(*room, claim.clone(), now - SECOND));
        let room = turns.begin(now).unwrap();
        turns.end(room, Outcome::Done(None), now);
        let refused = turns.begin(now).unwrap();
        turns.end(refused, Outcome::Throttled(PAUSE), now);
        room
    };
    (0..count).map(slot).collect()
}

#[test]
fn moves_go_before_a_backlog_which_still_gets_one_slot_in_five() {
    let now = Instant::now();
    let mut turns = throttled(now);
    "abcd".chars().for_each(|room| turns.wake(room, claim(Chatter), now));
    assert_eq!(
        slots(&mut turns, now, &[('m', Claim { urgency: Move, asker: Some("ada".into()) })], 10),
        "mmmmzmmmma"
    );
}

#[test]
fn one_person_in_many_rooms_gets_no_more_slots_than_another_in_one() {
    let now = Instant::now();
    let by = |asker: &str| Claim { urgency: Move, asker: Some(asker.into()) };
    let mut eager: Vec<_> = "abcde".chars().map(|room| (room, by("eve"))).collect();
    eager.push(('m', by("ada")));
    assert_eq!(slots(&mut throttled(now), now, &eager, 4), "ambm");
}

#[test]
fn a_wait_for_a_join_or_an_invite_holds_up_no_message() {
    let (mut turns, now) = (Turns::new(), Instant::now());
    turns.wake('j', claim(Game), now);
    turns.begin(now);
    turns.end('j', Outcome::Deferred(2 * SECOND), now);
    turns.wake('a', claim(Game), now);
    assert_eq!(begun(&mut turns, now), "a");
}

#[test]
fn a_send_that_hangs_after_a_pause_holds_the_others_for_seconds_only() {
    let now = Instant::now();
    let mut turns = throttled(now);
    turns.wake('a', claim(Game), now + SECOND);
    assert_eq!(begun(&mut turns, now + PAUSE), "z");
    let change = turns.next_change(now + PAUSE).unwrap();
    assert_eq!((change, &*begun(&mut turns, change)), (now + PAUSE + 2 * SECOND, "a"));
}

#[test]
fn a_room_that_keeps_failing_rests_ever_longer_up_to_ten_seconds() {
    let (mut turns, mut now) = (Turns::new(), Instant::now());
    turns.wake('a', claim(Game), now);
    let mut rests = Vec::new();
    for _ in 0..40 {
        assert_eq!(begun(&mut turns, now), "a");
        turns.end('a', Outcome::Failed, now);
        assert_eq!(begun(&mut turns, now), "");
        let next = turns.next_change(now).unwrap();
        rests.push((next - now).as_millis());
        now = next;
    }
    assert_eq!(rests[..3], [200, 400, 800]);
    assert_eq!(rests.last(), Some(&10_000));
}

#[test]
fn a_muted_room_is_tried_again_as_soon_as_something_changes() {
    let (mut turns, now) = (Turns::new(), Instant::now());
    turns.wake('a', claim(Game), now);
    turns.begin(now);
    turns.end('a', Outcome::Postponed(600 * SECOND), now);
    let later = now + 60 * SECOND;
    assert_eq!(begun(&mut turns, later), "");
    turns.wake('a', claim(Game), later);
    assert_eq!(begun(&mut turns, later), "a");
}
