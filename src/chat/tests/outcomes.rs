//! One outcome for each game: in the room, the record and the ratings.

use super::competition::rating;
use super::conversation::{Conversation, legal_moves, person};
use crate::game::{ForfeitCause, Outcome, PlaceReason, Record, Ties};
use crate::post::Attachment;
use crate::table::{Contest, Input, Options, Seconds};

fn contest() -> Conversation {
    let mut room = Conversation { draws: false, ..Conversation::new() };
    room.input(Input::Contest {
        has_newcomer: false,
        players: [person("Ada"), person("Bo")],
        options: Options::default(),
        contest: Contest { fixture: 1, wins: Some([0, 0]), occasion: None },
    });
    room
}

/// By seat, from the file that `!record 1` gives. The room's own game must agree.
fn places(room: &mut Conversation) -> Vec<(usize, PlaceReason)> {
    room.say("Dee", "!record 1");
    let Some(Attachment::File { text, .. }) = &room.last().attachment else { panic!() };
    let record = Record::from_bytes(text.as_bytes()).unwrap();
    let outcome = Outcome::of(record.replay().unwrap().state(), &record.forfeits);
    assert_eq!(outcome, room.table_game().outcome());
    outcome.by_seat().iter().map(|place| (place.rank, place.reason)).collect()
}

fn ratings(room: &Conversation) -> [i64; 2] {
    ["Ada", "Bo"].map(|name| rating(room, name).unwrap())
}

#[test]
fn of_two_who_drop_out_the_first_ranks_last() {
    let leave: fn(&mut Conversation) = |room| room.leave_room("Bo");
    for follow in [leave, |room| room.script("Bo> !resign\nBo> !resign"), |_| {}] {
        let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &["E"]);
        room.say("Ada", "1c city");
        room.leave_room("Ada");
        follow(&mut room);
        room.wait(Seconds::HOUR);
        assert!(!room.transcript.contains("share the win"), "{}", room.transcript);
        let left = PlaceReason::Forfeit(ForfeitCause::Left);
        assert_eq!(places(&mut room), [(2, left), (1, PlaceReason::Outlasted)]);
        assert_eq!(ratings(&room), [1342, 1658]);
    }
}

#[test]
fn a_contests_game_with_no_points_is_lost_by_its_starter_everywhere() {
    let mut room = contest();
    while let Some(tile) = room.game().hand() {
        room.type_move(legal_moves(room.game().state(), tile)[0]);
    }
    assert_eq!(*room.game().state().final_scores(), [0, 0]);
    assert!(room.last().plain().contains("Bo wins"), "{}", room.last().plain());
    assert_eq!(room.last().turn.as_ref().unwrap().record.ties, Ties::StarterLoses);
    assert_eq!(places(&mut room), [(2, PlaceReason::StarterLoses), (1, PlaceReason::StarterLoses)]);
    assert_eq!(ratings(&room), [1342, 1658]);
}

#[test]
fn a_game_that_is_given_against_a_player_has_its_true_cause() {
    for (cause, words) in [
        (ForfeitCause::Ruling, "(by a ruling)"),
        (ForfeitCause::Left, "(left"),
        (ForfeitCause::Absent, "(stayed away)"),
    ] {
        let mut room = contest();
        room.play_until(|game| game.turns().len() == 2);
        match cause {
            ForfeitCause::Absent => room.wait(Seconds(3 * Seconds::DAY.0)),
            _ => room.input(Input::Adjudge { loser: person("Ada").id, cause }),
        }
        room.say("Dee", "!games");
        assert!(room.last().plain().contains(words), "{}", room.last().plain());
        assert_eq!(places(&mut room)[0], (2, PlaceReason::Forfeit(cause)));
    }
}

#[test]
fn a_contests_game_that_is_lost_before_the_losers_first_move_counts_but_is_unrated() {
    for (moves, expected) in [(0, [1500, 1500]), (1, [1500, 1500]), (2, [1658, 1342])] {
        let mut room = contest();
        room.play_until(|game| game.turns().len() == moves);
        room.script("Bo> !resign\nBo> !resign");
        assert!(room.last().plain().contains("Duel: Ada 1 – Bo 0"), "{}", room.last().plain());
        assert_eq!(ratings(&room), expected, "after {moves} moves");
    }
}

#[test]
fn whoever_comes_back_after_a_stand_in_has_moved_for_them_gains_nothing() {
    for (leaves, gains) in [(false, true), (true, false)] {
        let mut room = Conversation::playing(&["Ada", "Bo", "Cy"], "!start", &[]);
        if leaves {
            room.leave_room("Ada");
            room.say("Ada", "!join");
        }
        room.play_until(|game| game.turns().len() == 6);
        room.script("Bo> !resign\nBo> !resign\nCy> !resign\nCy> !resign");
        assert_eq!(rating(&room, "Ada").unwrap() > 1500, gains);
    }
}
