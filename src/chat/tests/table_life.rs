//! Options, proposals, absent players, clocks and ratings.

use serde_json::json;

use super::assert_transcript;
use super::conversation::{Conversation, person};
use crate::network::ChatEvent;
use crate::table::{Input, Person, Seconds, Topic};
use crate::words::Language;

const fn minutes(count: u64) -> Seconds {
    Seconds(count * Seconds::MINUTE.0)
}

#[test]
fn seats_and_options() {
    let mut room = Conversation::new();
    room.script(
        "Ada> !join green
        Ada> !join pink
        Ada> !add hard
        Ada> !add hard
        Ada> !add
        Ada> !unseat Hard computer 2
        Ada> !unseat
        Ada> !option
        Ada> !option old
        Ada> !option Fleuve
        Ada> !option aids off
        Ada> !clock 90 min
        Ada> !clock
        Bo> !board
        Ada> !leave
        # the room remembers its options
        Bo> !join
        Cy> !join",
    );
    room.react("Cy", "▶", Topic::Lobby);
    room.say("Cy", "!rules");
    room.refused("Bo> !score\nBo> !tiles\nBo> !fields");
    room.quietly(Conversation::play_to_end);
    room.note("the game is played to its end");
    room.script("Bo> !fields\nBo> !score\nBo> !web");
    assert_transcript!(room);
}

#[test]
fn a_lobby_that_never_starts_clears_itself() {
    let mut room = Conversation::new();
    room.say("Ada", "!join");
    room.wait(Seconds(23 * Seconds::HOUR.0));
    room.say("Bo", "!join");
    room.wait(Seconds(23 * Seconds::HOUR.0));
    assert_eq!(room.table.lobby().len(), 2);
    room.wait(Seconds::HOUR);
    assert_eq!((room.table.lobby().len(), room.table.next_deadline()), (0, None));
    assert_transcript!(room);
}

#[test]
fn undo() {
    let mut room = Conversation::playing(&["Ada", "Bo", "Cy"], "!start", &["E"]);
    room.refused("Ada> !undo");
    room.script("Ada> 1c city\nAda> !undo");
    let refused = room.last().topic.unwrap();
    room.refused("Ada> !accept\nBo> !reset\nDee> !accept");
    room.script("Bo> !refuse\nAda> !undo");
    let open = room.last().topic.unwrap();
    room.note("on the first proposal");
    room.react("Bo", "👍", refused);
    room.note("on the second");
    room.react("Bo", "👍🏽", open);
    room.say("Cy", "!accept");
    assert_eq!(room.turn_field()["scores"], json!([0, 0, 0]));
    room.say("Ada", "1c city");
    assert_eq!(room.game().state().scores(), [2, 0, 0], "the city is paid once");
    room.script("# a move cancels a proposal\nAda> !undo");
    room.play();
    room.refused("Cy> !accept\nAda> !undo");
    room.quietly(Conversation::play_to_end);
    room.note("after the end");
    room.refused("Bo> !undo");
    assert_transcript!(room);
}

#[test]
fn undo_goes_back_through_the_computers_moves() {
    let mut room = Conversation::playing(&["Ada"], "!start easy hard", &[]);
    let first = room.last().turn.clone();
    room.play();
    room.say("Ada", "!undo");
    assert_eq!(room.last().turn, first);

    room.note("while a computer thinks");
    room.thinks = false;
    room.play();
    let (turn_id, state) = (room.table.turn_id(), *room.game().state());
    let chosen = super::conversation::plain_action(&state, room.game().hand());
    room.script("Ada> !board\nAda> !undo");
    room.play();
    room.input(Input::Chose { turn_id, chosen });
    assert_eq!(room.game().turns().len(), 1, "an answer from before the undo is dropped");
    assert_transcript!(room);
}

#[test]
fn reset() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start easy", &[]);
    room.refused("Cy> !reset");
    room.script(
        "Ada> !reset
        Bo> !help
        Bo> !accept
        Ada> !ratings
        Ada> !start easy
        # a moderator need not ask
        Mod> !reset
        Ada> !join
        Mod> !reset",
    );
    assert!(room.table.table_game().is_none() && room.careers().is_empty());
    assert_transcript!(room);
}

#[test]
fn a_stand_in() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &[]);
    room.refused("Ada> !unseat Bo\nCy> !unseat Ada");
    room.say("Bo", "!unseat ada");
    room.wait(minutes(4));
    room.refused("Bo> !unseat");
    room.play();
    room.wait(minutes(20));
    room.say("Ada", "!unseat @bo:example.org");
    room.wait(minutes(10));
    room.play();
    room.script("# a stand-in never votes\nAda> !undo");
    assert!(room.table_game().proposal().is_some());
    room.refused("Bo> /place 1a none");
    room.script("Bo> !refuse\n# with no person left playing\nBo> !unseat red");
    room.wait(minutes(10));
    assert_eq!((room.table.job(), room.table.next_deadline()), (None, None));
    room.script("Cy> !board\nBo> !join\nAda> !join");
    room.play();
    assert_transcript!(room);
}

#[test]
fn a_turn_that_waits_a_day_gets_one_reminder() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &[]);
    room.wait(Seconds(23 * Seconds::HOUR.0));
    room.wait(Seconds::HOUR);
    room.wait(Seconds(30 * Seconds::DAY.0));
    assert_eq!(room.table.next_deadline(), None);
    assert_transcript!(room);
}

#[test]
fn a_clock() {
    let mut room = Conversation::new();
    room.quietly(|room| room.script("Ada> !join\nBo> !join"));
    room.script("Ada> !clock 10m\nAda> !start");
    room.refused("Bo> !unseat");
    room.wait(minutes(7));
    room.delivers = false;
    room.play();
    room.note("that picture is held up, and the clock waits for it");
    assert_eq!(room.table.next_deadline(), None);
    room.wait(Seconds::HOUR);
    room.delivers = true;
    room.input(Input::Shown(room.table.turn_id()));
    room.script("# it has arrived, and asking for it again wins no time\nBo> !board");
    room.wait(minutes(9));
    room.wait(Seconds(53));
    assert_eq!(room.game().turns().len(), 2);
    assert_transcript!(room);
}

#[test]
fn the_time_that_the_bot_spent_out_of_the_room_is_charged_to_nobody() {
    for (clock, unseat) in [("!clock 10m", ""), ("!clock off", "Bo> !unseat")] {
        let mut room = Conversation::new();
        room.script(&format!("Ada> !join\nBo> !join\nAda> {clock}\nAda> !start\n{unseat}"));
        room.input(Input::Suspended);
        room.now = room.now + Seconds::HOUR;
        room.input(Input::Resumed);
        room.input(Input::Shown(room.table.turn_id()));
        room.wait(minutes(9));
        assert_eq!(room.game().turns().len(), 0, "{clock}");
        room.wait(minutes(1));
        assert_eq!(room.game().turns().len(), 1, "{clock}");
    }
}

#[test]
fn resigning() {
    let mut room = Conversation::playing(&["Ada", "Bo", "Cy"], "!start", &["E"]);
    room.script("Ada> 1c city\nAda> /leave");
    room.wait(minutes(6));
    room.script("Ada> !resign\nAda> !resign");
    room.refused("Ada> !join");
    room.play();
    room.play();
    room.leave_room("Cy");
    room.wait(minutes(10));
    room.script("Bo> !ratings\nBo> !rematch");
    assert_transcript!(room);
}

#[test]
fn leaving_the_room_and_coming_back() {
    let mut room = Conversation::playing(&["Ada", "Bo", "Cy"], "!start", &["E"]);
    room.say("Ada", "1c city");
    room.leave_room("Bo");
    room.script("# Bo is in the room again\nBo> !join");
    assert!(room.table_game().players().iter().all(|player| player.is_present()));
    room.leave_room("Ada");
    room.leave_room("Cy");
    room.wait(minutes(9));
    assert_eq!((room.game().turns().len(), room.table.job()), (2, None), "nobody moves for Cy");
    room.say("Cy", "!join");
    room.wait(Seconds::HOUR);
    room.note("the game is played to its end");
    room.quietly(Conversation::play_to_end);
    room.say("Bo", "!score");
    assert_eq!(room.table_game().outcome().order()[2].index(), 0, "Ada is still away");
    assert_transcript!(room);
}

#[test]
fn a_game_in_which_only_the_clock_moves_pauses() {
    let mut room = Conversation::new();
    room.quietly(|room| room.script("Ada> !join\nBo> !join\nAda> !clock 30s\nAda> !start"));
    room.wait(Seconds::DAY);
    assert_eq!((room.game().turns().len(), room.table.next_deadline()), (2, None));
    room.say("Bo", "!join");
    room.wait(Seconds(30));
    assert_eq!(room.game().turns().len(), 3, "Bo is here, so Ada's clock runs out");
    room.play();
    assert_transcript!(room);
}

#[test]
fn no_clock_runs_until_a_picture_of_the_turn_has_come() {
    let mut room = Conversation { delivers: false, ..Conversation::new() };
    room.script("Ada> !join\nBo> !join\nAda> !clock 30s\nAda> !start");
    room.input(Input::Told(room.table.turn_id()));
    assert_eq!(room.table.next_deadline(), None);
    room.play();
    room.input(Input::Told(room.table.turn_id()));
    room.wait(Seconds::HOUR);
    room.input(Input::Shown(room.table.turn_id()));
    assert_eq!(
        (room.game().turns().len(), room.table.clock_ends()),
        (1, Some(room.now + Seconds(30)))
    );
}

#[test]
fn a_new_name_is_understood_and_a_shared_one_shows_both() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &[]);
    room.quietly(|room| room.script("Bo> !resign\nBo> !resign"));
    room.transcript.clear();
    for who in ["Ada", "Bo"] {
        room.note(&format!("{who} is now called Sam"));
        room.hear(ChatEvent::Renamed(Person { name: "Sam".into(), ..person(who) }));
        room.script("Cy> !stats sam\nCy> !ratings");
    }
    assert_transcript!(room);
}

#[test]
fn ratings_stats_and_a_rematch() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start easy", &[]);
    room.note("the game is played to its end");
    room.quietly(Conversation::play_to_end);
    room.script("Ada> !ratings\nAda> !stats\nAda> !stats bo\nAda> !stats easy");
    room.refused("Cy> !rematch");
    room.say("Cy", "!join");
    room.refused("Ada> !rematch");
    room.script("Cy> !leave\nBo> !rematch\n# a second game, with hints");
    let rating = |room: &Conversation| room.careers()[0].rating();
    let before = rating(&room);
    room.quietly(|room| {
        room.say("Bo", "!start hints");
        room.play_to_end();
    });
    room.say("Ada", "!stats");
    assert_eq!(rating(&room), before);
    assert_transcript!(room);
}

#[test]
fn help_on_each_command() {
    let mut room = Conversation::new();
    super::command_names().iter().for_each(|command| room.say("Ada", &format!("!help {command}")));
    assert_transcript!(room);
}

#[test]
fn help_stays_under_fifteen_lines() {
    for language in Language::ALL {
        let mut room = Conversation { draws: false, ..Conversation::new() };
        let language = format!("!language {}", language.code());
        // Up to the moments with most to say: an open proposal, and a lobby after a game.
        let steps = [&*language, "!join", "!start hints", "!reset", "!resign", "!resign", "!join"];
        for step in steps {
            room.say("Ada", step);
            if step == "!join" {
                room.say("Bo", step);
            }
            room.say("Bo", "!help");
            assert!((4..15).contains(&room.last().plain().lines().count()), "after {step}");
        }
    }
}

#[test]
fn with_aids_off_no_list_counts_a_fields_cities() {
    for (option, counts) in [("aids", true), ("aids off", false)] {
        let mut room = Conversation { deck: vec!["E"], ..Conversation::new() };
        room.script(&format!("Ada> !join\nBo> !join\nAda> !option {option}\nAda> !start"));
        room.script("Ada> 1c field\nBo> !features");
        let list = room.last().plain();
        assert!(list.contains("field") && list.contains("Ada"), "{list}");
        assert_eq!(list.contains("city"), counts, "{list}");
    }
}

#[test]
fn a_move_after_which_the_game_waits_for_a_leaver_is_answered() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &[]);
    room.leave_room("Bo");
    room.play();
    assert!(room.last().plain().starts_with("That move is played"), "{}", room.last().plain());
}
