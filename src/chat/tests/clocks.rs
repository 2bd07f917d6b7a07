//! Nothing that a player does takes from the time that they are charged.

use super::competition::{seconds_left, timed};
use super::conversation::{Conversation, person};
use crate::club::Member;
use crate::game::ForfeitCause;
use crate::network::ChatEvent;
use crate::table::{Contest, Input, Options, Seconds};

fn forfeits(room: &Conversation) -> Vec<(usize, ForfeitCause)> {
    let record = room.table.saved_game().unwrap().record;
    record.forfeits.iter().map(|it| (it.seat.index(), it.cause)).collect()
}

#[test]
fn a_close_up_after_a_flood_gives_no_time_back() {
    for (flood, gets_close_up) in [("!clock", true), ("999", false)] {
        let mut room = timed(&["Ada", "Bo"], "5m+0");
        (0..14).for_each(|_| room.say("Ada", flood));
        room.say("Ada", "1");
        assert_eq!(room.last().attachment.is_some(), gets_close_up);
        room.wait(Seconds::MINUTE);
        room.say("Ada", "!spots");
        assert_eq!(seconds_left(&room), [240, 300]);
    }
}

#[test]
fn whoever_is_back_in_the_room_is_told_how_to_go_on_and_may_simply_move() {
    let mut room = timed(&["Ada", "Bo"], "5m+0");
    room.leave_room("Ada");
    room.refused("Bo> !pause");
    room.hear(ChatEvent::Came(Member { person: person("Ada"), is_moderator: false }));
    assert!(room.last().plain().contains("`!join`"), "{}", room.last().plain());
    room.play();
    assert!(room.game().turns().len() == 1 && forfeits(&room).is_empty());
}

#[test]
fn only_a_turns_first_close_up_is_waited_for_at_the_bots_expense() {
    let mut room = Conversation { delivers: false, ..timed(&["Ada", "Bo"], "5m+0") };
    for _ in 0..3 {
        room.say("Ada", "1");
        room.wait(Seconds(20));
        room.input(Input::Delivered(room.table.turn_id()));
    }
    assert_eq!(seconds_left(&room), [260, 300]);
}

#[test]
fn the_time_for_a_move_runs_on_while_its_player_leaves_and_comes_back() {
    let mut room = Conversation { pause: Seconds(0), ..Conversation::new() };
    room.input(Input::Contest {
        has_newcomer: false,
        players: [person("Ada"), person("Bo")],
        options: Options { clock: Some(Seconds(30)), ..Options::default() },
        contest: Contest { fixture: 1, wins: Some([0, 0]), occasion: None },
    });
    for _ in 0..3 {
        assert!(room.game().turns().is_empty());
        room.leave_room("Ada");
        room.wait(Seconds(10));
        room.say("Ada", "!join");
    }
    assert_eq!(room.game().turns().len(), 1);
}

#[test]
fn the_clock_of_whoever_has_left_runs_on_and_that_of_whoever_waits_for_them_stands() {
    let mut room = timed(&["Ada", "Bo"], "1m+0");
    room.leave_room("Ada");
    room.wait(Seconds::MINUTE);
    assert!(room.table_game().is_over());
    assert_eq!(forfeits(&room), [(0, ForfeitCause::Time)]);

    let mut room = timed(&["Ada", "Bo"], "1m+0");
    room.play();
    room.leave_room("Ada");
    room.wait(Seconds(599));
    assert_eq!(seconds_left(&room), [60, 60]);
    room.wait(Seconds(1));
    assert!(room.table_game().is_over());
    assert_eq!(forfeits(&room), [(0, ForfeitCause::Left)]);
}

#[test]
fn a_turn_that_an_open_page_has_shown_is_charged_before_its_picture_comes() {
    let mut room = Conversation { delivers: false, ..timed(&["Ada", "Bo"], "5m+0") };
    room.play();
    for (name, left) in [("Ada", 300), ("Bo", 290)] {
        room.input(Input::Seen { turn_id: room.table.turn_id(), user: person(name).id });
        room.wait(Seconds(10));
        assert_eq!(seconds_left(&room), [300, left]);
    }
    room.input(Input::Shown(room.table.turn_id()));
    room.wait(Seconds(5));
    room.play();
    assert_eq!(room.table.saved_game().unwrap().record.times, [0, 15_000]);
}
