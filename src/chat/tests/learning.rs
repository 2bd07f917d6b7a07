//! The lesson, and the rules by topic.

use rand::seq::IteratorRandom;
use rand::{SeedableRng, rngs::StdRng};

use super::assert_transcript;
use super::conversation::Conversation;
use crate::game::{Action, Kind, RuleSet};
use crate::table::{Chapter, Seconds, Switch};

impl Conversation {
    /// Types the move that the last message spells.
    fn do_as_told(&mut self) {
        let caption = self.last().plain();
        self.say("Ada", caption.split('`').nth(1).unwrap());
    }

    fn learners_points(&self) -> Vec<(Option<Kind>, u16, usize)> {
        let learner = self.game().state().seats().next().unwrap();
        let awards = self.game().awards().into_iter().filter(|it| it.to.contains(learner));
        awards.map(|it| (it.reason.kind(), it.points, it.to.len())).collect()
    }
}

fn lesson(language: &str, mut step: impl FnMut(&mut Conversation)) -> Conversation {
    let mut room = Conversation::new();
    room.quietly(|room| room.say("Ada", &format!("!language {language}")));
    room.say("Ada", "!learn");
    (0..8).for_each(|_| step(&mut room));
    assert!(room.table_game().is_over() && room.careers().is_empty());
    let (road, city, monastery) = (Some(Kind::Road), Some(Kind::City), Some(Kind::Monastery));
    let taught =
        [(road, 4, 1), (city, 8, 1), (city, 6, 2), (monastery, 9, 1), (Some(Kind::Field), 6, 1)];
    assert!(taught.iter().all(|it| room.learners_points().contains(it)));
    room
}

/// The last legal move, in reading order, that is not the lesson's.
fn stray(room: &mut Conversation) {
    let (_, taught) = room.table_game().exercise().unwrap();
    let key = |action: &Action| match action {
        Action::Tile(play) => (play.placement, play.follower().map(|it| it.position)),
        Action::Dragon(_) => unreachable!(),
    };
    let other = room.game().actions().filter(|&it| it != taught).max_by_key(key).unwrap();
    room.type_move(other);
}

macro_rules! lessons {
    ($($name:ident: $language:literal, $step:expr;)*) => {$(
        #[test]
        fn $name() {
            assert_transcript!(lesson($language, $step));
        }
    )*};
}

lessons! {
    the_lesson: "en", Conversation::do_as_told;
    the_lesson_in_french: "fr", Conversation::do_as_told;
    the_lesson_in_german: "de", Conversation::do_as_told;
    the_lesson_with_other_moves: "en", stray;
    the_lesson_with_other_moves_in_french: "fr", stray;
    the_lesson_with_other_moves_in_german: "de", stray;
}

#[test]
fn any_legal_move_leads_through_the_whole_lesson_and_a_harmless_one_stands() {
    let (rng, mut kept) = (&mut StdRng::seed_from_u64(1), 0);
    for _ in 0..12 {
        lesson("en", |room| {
            let (moves, (_, taught)) =
                (room.game().turns().len(), room.table_game().exercise().unwrap());
            let Action::Tile(play) = taught else { unreachable!() };
            let near = |it: &Action| matches!(it, Action::Tile(it) if it.placement.cell == play.placement.cell);
            let chosen = room.game().actions().filter(near).choose(rng).unwrap();
            room.draws = false;
            room.type_move(chosen);
            let stands = Action::Tile(room.game().turns()[moves].play) == chosen;
            assert_eq!(stands, room.table_game().set_aside().is_none());
            kept += usize::from(stands && chosen != taught);
        });
    }
    assert!(kept > 0);
}

#[test]
fn the_lesson_follows_the_rule_set_and_leaves_out_expansions_and_the_clock() {
    for (set, scores) in RuleSet::ALL.iter().zip([[33, 10], [35, 10], [33, 12]]) {
        let mut room = Conversation { draws: false, ..Conversation::new() };
        room.script(&format!("Ada> !join\nAda> !option {}\nAda> !option river", set.name()));
        room.script("Ada> !clock 30s\nAda> !learn");
        room.wait(Seconds(600));
        (0..8).for_each(|_| room.do_as_told());
        assert_eq!(*room.game().state().final_scores(), scores, "{set:?}");
        assert!(room.transcript.contains(if *set == RuleSet::Old { "× 4." } else { "× 3." }));
    }
}

#[test]
fn a_lesson_gives_the_table_back() {
    let mut room = Conversation::new();
    room.script("Bo> !join\nAda> !learn\nBo> !leave");
    room.quietly(|room| room.say("Ada", "!learn"));
    room.script("Bo> !join\nBo> !learn\nAda> !hint");
    room.quietly(|room| room.script("Ada> !board\nAda> 2b road"));
    room.script("Ada> !undo\nAda> !leave");
    room.quietly(|room| room.say("Ada", "!learn"));
    room.wait(Seconds::HOUR);
    room.quietly(|room| room.say("Ada", "!learn"));
    room.leave_room("Ada");
    room.quietly(|room| room.say("Bo", "!learn"));
    room.script("Bo> !start easy\nBo> !games");
    assert!(room.table.is_playing() && !room.table_game().is_lesson());
    assert_transcript!(room);
}

#[test]
fn every_topic_of_the_rules_has_a_picture() {
    let mut room = Conversation::new();
    let topics = || Chapter::BASE.into_iter().chain(Switch::all().map(Chapter::Option));
    for language in ["de", "fr", "en"] {
        room.quietly(|room| room.say("Ada", &format!("!language {language}")));
        room.transcript.clear();
        room.draws = language == "en";
        for topic in topics() {
            room.say("Ada", &format!("!rules {}", topic.name()));
            assert!(room.last().attachment.is_some(), "{topic:?}");
        }
    }
    room.say("Ada", "!rules towers");
    assert_transcript!(room);
}

#[test]
fn starting_a_game_in_a_lesson_says_that_the_lesson_has_ended() {
    let mut room = Conversation::new();
    room.say("Ada", "!learn");
    room.transcript.clear();
    room.say("Ada", "!start easy");
    assert!(room.transcript.contains("I have ended the lesson"), "{}", room.transcript);
    assert!(room.table.is_playing() && !room.table_game().is_lesson());
}

#[test]
fn a_page_offers_no_move_that_follows_a_steps_words_and_is_overruled() {
    let mut hidden = 0;
    lesson("en", |room| {
        let table_game = room.table_game();
        let (step, Action::Tile(taught)) = table_game.exercise().unwrap() else { unreachable!() };
        assert!(!table_game.misleads(taught) && !table_game.misleads_at(taught.placement));
        assert_eq!(table_game.tiles_to_come(room.game()), 14 - 2 * step as usize);
        let is_hidden = |it: &Action| matches!(it, Action::Tile(it) if table_game.misleads(*it) || table_game.misleads_at(it.placement));
        hidden += room.game().actions().filter(is_hidden).count();
        room.draws = false;
        room.type_move(taught);
    });
    assert!(hidden > 0);
}
