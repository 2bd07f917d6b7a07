use std::time::Duration;

use tokio::time::Instant;

use super::turns::{Outcome, Turns};
use crate::store::Urgency::{Chatter, Game, Reaction};

const SECOND: Duration = Duration::from_secs(1);
const PAUSE: Duration = Duration::from_secs(5);

/// Every room that may begin at `now`.
fn begun(turns: &mut Turns<char>, now: Instant) -> String {
    std::iter::from_fn(|| turns.begin(now)).collect()
}

/// Room `z` has just been told to wait, and is owed nothing more.
fn throttled(now: Instant) -> Turns<char> {
    let mut turns = Turns::new();
    turns.wake('z', Game, now);
    turns.begin(now);
    turns.end('z', Outcome::Throttled(PAUSE), now);
    turns
}

#[test]
fn rooms_send_side_by_side_but_each_one_message_at_a_time() {
    let (mut turns, now) = (Turns::new(), Instant::now());
    for room in ['a', 'b', 'a'] {
        turns.wake(room, Game, now);
    }
    assert_eq!(begun(&mut turns, now), "ab");

    turns.wake('a', Chatter, now);
    assert_eq!(begun(&mut turns, now), "");
    turns.end('a', Outcome::Done(None), now);
    turns.end('b', Outcome::Done(None), now);
    assert_eq!(begun(&mut turns, now), "a", "what was queued during a send is not forgotten");
}

#[test]
fn nothing_is_sent_during_a_pause_and_the_refused_room_keeps_its_turn() {
    let now = Instant::now();
    let mut turns = throttled(now);
    turns.wake('a', Game, now + SECOND);
    assert_eq!(begun(&mut turns, now + PAUSE - SECOND), "");
    assert_eq!(turns.next_change(now + SECOND), Some(now + PAUSE));
    assert_eq!(begun(&mut turns, now + PAUSE), "z");
}

#[test]
fn when_throttled_games_go_before_chatter_and_chatter_before_reactions() {
    let now = Instant::now();
    let mut turns = throttled(now);
    for (room, urgency) in [('a', Reaction), ('b', Chatter), ('c', Game)] {
        turns.wake(room, urgency, now + SECOND);
    }
    let mut order = String::new();
    while let Some(room) = turns.begin(now + PAUSE) {
        order.push(room);
        turns.end(room, Outcome::Done(None), now + PAUSE);
    }
    assert_eq!(order, "zcba");
    assert_eq!(turns.owed(), 0);
}

#[test]
fn chatter_that_has_waited_long_goes_before_a_new_move() {
    let (mut turns, now) = (Turns::new(), Instant::now());
    let later = now + 20 * SECOND;
    turns.wake('b', Chatter, now);
    turns.wake('a', Game, later);
    assert_eq!(begun(&mut turns, later), "ba");
}

#[test]
fn a_send_that_hangs_after_a_pause_holds_the_others_for_seconds_only() {
    let now = Instant::now();
    let mut turns = throttled(now);
    turns.wake('a', Game, now + SECOND);
    assert_eq!(begun(&mut turns, now + PAUSE), "z");
    let change = turns.next_change(now + PAUSE).unwrap();
    assert_eq!((change, &*begun(&mut turns, change)), (now + PAUSE + 2 * SECOND, "a"));
}

#[test]
fn a_room_that_keeps_failing_rests_ever_longer_up_to_half_a_minute() {
    let (mut turns, mut now) = (Turns::new(), Instant::now());
    turns.wake('a', Game, now);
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
    assert_eq!(rests.last(), Some(&30_000));
}

#[test]
fn a_muted_room_is_tried_again_as_soon_as_something_changes() {
    let (mut turns, now) = (Turns::new(), Instant::now());
    turns.wake('a', Game, now);
    turns.begin(now);
    turns.end('a', Outcome::Muted, now);
    let later = now + 60 * SECOND;
    assert_eq!(begun(&mut turns, later), "");
    turns.wake('a', Game, later);
    assert_eq!(begun(&mut turns, later), "a");
}
