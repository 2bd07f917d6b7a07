//! Chess clocks, ratings that cannot be gamed, and records that tell how a game ended.

use super::assert_transcript;
use super::conversation::{Conversation, person};
use crate::club::{Finish, GameResult, count};
use crate::game::{Colour, ForfeitCause, Record};
use crate::post::Attachment;
use crate::table::{Contest, Input, Options, Player, Seconds, Table};

pub fn timed(names: &[&str], clock: &str) -> Conversation {
    let mut room = Conversation { pause: Seconds(0), ..Conversation::new() };
    room.quietly(|room| names.iter().for_each(|name| room.say(name, "!join")));
    room.script(&format!("Ada> !clock {clock}\nAda> !start"));
    room
}

pub fn seconds_left(room: &Conversation) -> Vec<u64> {
    let clocks = room.table_game().clocks(Some(room.now)).unwrap();
    assert!(clocks.iter().all(|millis| millis % 1000 == 0));
    clocks.into_iter().map(|millis| millis / 1000).collect()
}

/// Every step of a conversation is also a restart.
#[test]
fn a_chess_clock() {
    let mut room = timed(&["Ada", "Bo"], "5m+10s");
    room.wait(Seconds(40));
    room.delivers = false;
    room.play();
    assert_eq!(room.turn_field()["clocks"], serde_json::json!([270_000, 300_000]));
    room.note("that picture is held up");
    room.wait(Seconds::HOUR);
    room.delivers = true;
    room.input(Input::Shown(room.table.turn_id()));
    room.wait(Seconds(20));
    room.script("Ada> !undo\nBo> !accept");
    assert_eq!(seconds_left(&room), [260, 280], "used time stays used, and the increment goes");

    room.wait(Seconds(15));
    room.refused("Bo> !resume");
    room.script("Bo> !pause\nAda> !accept");
    room.wait(Seconds::WEEK);
    room.say("Bo", "!resume");
    room.wait(Seconds(5));
    assert_eq!(seconds_left(&room), [240, 280]);

    room.note("a move at the last moment");
    room.now = room.now + Seconds(240);
    room.play();
    assert_eq!(seconds_left(&room), [10, 280]);
    room.wait(Seconds(279));
    assert!(room.table.is_playing());
    room.wait(Seconds(1));
    assert_eq!(
        room.turn_field()["record"]["forfeits"],
        serde_json::json!([{"seat": 1, "after": 1, "cause": "time"}])
    );
    assert_transcript!(room);
}

#[test]
fn at_a_larger_table_a_computer_finishes_the_seat_of_whoever_runs_out() {
    let mut room = timed(&["Ada", "Bo", "Cy"], "30s+0");
    room.draws = false;
    room.wait(Seconds(30));
    assert_eq!((room.game().turns().len(), room.on_turn().name), (1, "Bo".into()));
    room.play_to_end();
    assert_eq!(room.table_game().outcome().order()[2].index(), 0);
}

#[test]
fn neither_a_pause_nor_leaving_the_room_wins_time() {
    let mut room = timed(&["Ada", "Bo"], "2m");
    room.wait(Seconds(50));
    room.script("Ada> !pause\nBo> !accept");
    room.wait(Seconds::DAY);
    room.say("Ada", "!resume");
    assert_eq!(room.table.clock_ends(), Some(room.now + Seconds(70)));

    let mut room = timed(&["Ada", "Bo"], "5m+0");
    room.leave_room("Ada");
    room.wait(Seconds(100));
    room.say("Ada", "!join");
    assert_eq!(seconds_left(&room), [200, 300]);
}

pub fn rating(room: &Conversation, name: &str) -> Option<i64> {
    room.careers().iter().find(|it| it.who.id() == person(name).id).map(|it| it.rating())
}

/// Ada against a computer, some moves in.
fn solo() -> Conversation {
    let mut room = Conversation { draws: false, ..Conversation::new() };
    room.say("Ada", "!start easy");
    room.play_until(|game| game.turns().len() >= 8);
    room
}

#[test]
fn a_win_after_a_hint_or_an_undo_of_ones_own_gains_nothing() {
    for (help, gains) in [("!board", true), ("!undo", false), ("!hint", false)] {
        let mut room = solo();
        room.say("Ada", help);
        room.thinks = false;
        while room.table.is_playing() {
            room.play_or_blunder();
        }
        assert_eq!(room.careers()[0].wins, 1, "{help}");
        assert_eq!(rating(&room, "Ada"), Some(if gains { 1658 } else { 1500 }), "{help}");
    }
}

#[test]
fn a_loss_counts_after_a_hint_and_a_reset_is_one() {
    let mut room = solo();
    room.script("Ada> !hint\nAda> !resign\nAda> !resign");
    assert_eq!(rating(&room, "Ada"), Some(1342));

    let mut room = solo();
    room.script(&"Ada> !undo\n".repeat(4));
    room.say("Ada", "!reset");
    assert!(room.table.is_playing() && room.last().plain().contains("counts as resigning"));
    room.say("Ada", "!reset");
    assert_eq!(rating(&room, "Ada"), Some(1342));
}

#[test]
fn a_seated_moderator_needs_consent_like_anyone() {
    let mut room = Conversation::playing(&["Mod", "Bo"], "!start", &[]);
    room.say("Mod", "!reset");
    assert!(room.table.is_playing() && room.last().mentions == [person("Bo").id]);
}

#[test]
fn an_absent_player_blocks_a_proposal_for_ten_minutes_only() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &[]);
    room.play();
    room.say("Ada", "!unseat");
    room.wait(Seconds(600));
    for (proposal, is_playing) in [("!undo", true), ("!reset", false)] {
        room.say("Ada", proposal);
        room.wait(Seconds(599));
        assert!(room.table_game().proposal().is_some());
        room.wait(Seconds(1));
        assert_eq!(room.table.table_game().map(|it| it.movers().len()), is_playing.then_some(0));
    }
}

#[test]
fn a_contest_allows_no_help_and_on_equal_points_its_starter_loses() {
    let mut room = Conversation::new();
    let (players, contest) =
        ([person("Ada"), person("Bo")], Contest { fixture: 1, wins: Some([1, 0]), occasion: None });
    room.input(Input::Contest {
        has_newcomer: false,
        players,
        options: Options { hints: true, ..Options::default() },
        contest,
    });
    room.refused("Ada> !hint\nAda> !undo\nAda> !reset\nMod> !reset\nBo> !unseat");
    assert_eq!(
        room.table_game().outcome().by_seat().iter().map(|it| it.rank).collect::<Vec<_>>(),
        [2, 1]
    );
    room.wait(Seconds(3 * Seconds::DAY.0));
    assert!(room.last().plain().ends_with("Duel: Bo 1 – Ada 1"), "{}", room.last().plain());
}

#[test]
fn a_resigned_games_record_replays_with_its_result_and_its_colours() {
    let mut room = Conversation::new();
    room.script("Ada> !join green\nBo> !join black\nAda> !start");
    room.play_until(|game| game.turns().len() >= 5);
    room.script("Ada> !resign\nAda> !resign");
    for command in ["!record", "!record 1"] {
        room.say("Cy", command);
        let Some(Attachment::File { text, .. }) = &room.last().attachment else { panic!() };
        let record = Record::from_bytes(text.as_bytes()).unwrap();
        let forfeits: Vec<_> =
            record.forfeits.iter().map(|it| (it.seat.index(), it.after, it.cause)).collect();
        assert_eq!(
            (&*record.colours, &*forfeits),
            (&[Colour::Green, Colour::Black][..], &[(0, 5, ForfeitCause::Resigned)][..])
        );
        let shown = Table::showing(record.replay().unwrap(), &record);
        assert!(
            !shown.is_playing()
                && shown.table_game().unwrap().outcome() == room.table_game().outcome()
        );
    }
}

#[test]
fn a_chess_clock_does_not_count_while_a_close_up_or_its_warning_is_held_up() {
    let mut room = Conversation { pause: Seconds(0), draws: false, ..Conversation::new() };
    room.script("Ada> !join\nBo> !join\nAda> !clock 1m+0\nAda> !start");
    let (turn_id, left) =
        (room.table.turn_id(), |room: &Conversation| room.table_game().clocks(Some(room.now)));
    room.delivers = false;
    room.wait(Seconds(5));
    room.say("Ada", "1");
    room.wait(Seconds(30));
    room.input(Input::Delivered(turn_id));
    assert_eq!(left(&room).unwrap(), [55_000, 60_000]);
    room.wait(Seconds(300));
    assert!(room.table.is_playing() && room.last().plain().contains("10 seconds left"));
    room.input(Input::Delivered(turn_id));
    assert_eq!(left(&room).unwrap(), [10_000, 60_000]);
    room.wait(Seconds(10));
    assert!(room.table_game().is_over());
}

#[test]
fn a_first_win_among_six_is_one_games_step_and_a_regulars_rating_still_moves() {
    let game = |order: &[&str]| {
        let finish = |(place, name): (usize, &&str)| Finish {
            player: Player {
                who: (&person(name)).into(),
                colour: Colour::Red,
                status: Default::default(),
            },
            place,
            points: Default::default(),
            aided: false,
        };
        GameResult {
            game: String::new(),
            seats: (1..).zip(order).map(finish).collect(),
            rated: true,
            fixture: None,
        }
    };
    let mut careers = Default::default();
    let mut after = |order: &[&str]| {
        count(&mut careers, &game(order));
        careers[&person(order[0]).id].rating()
    };
    assert_eq!(after(&["A", "B", "C", "D", "E", "F"]), 1658);
    let level = (0..100).map(|_| after(&["Bo", "Ada"]).min(after(&["Ada", "Bo"]))).last().unwrap();
    let improved = (0..10).map(|_| after(&["Ada", "Bo"])).last().unwrap();
    assert!((120..220).contains(&(improved - level)), "{level} to {improved}");
}
