//! The abbot, the dragon and the king at a table.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::json;

use super::assert_transcript;
use super::conversation::{Conversation, person};
use crate::game::{Action, Cell, Rotation, Side, TileAction};
use crate::table::{Input, Seconds, Topic};

const DECK: &[&str] =
    &["B", "U", "dragon-a", "B", "B", "B", "dragon-l", "dragon-t", "dragon-z", "dragon-k"];

impl Conversation {
    /// The player on turn types these words after the spot and the letter of a placement.
    fn lay(&mut self, (x, y, degrees): (i16, i16, i64), words: &str) {
        let spots = self.game().state().spots(self.game().hand().unwrap());
        let spot = 1 + spots.iter().position(|it| it.cell == Cell::new(x, y)).unwrap();
        let letter = Rotation::from_degrees(degrees).unwrap().letter();
        self.send(&self.on_turn(), format!("{spot}{letter} {words}").trim(), None);
    }

    fn steps_taken(&self) -> Option<Vec<Side>> {
        self.game().turn_under_way().map(|turn| turn.dragon.clone())
    }
}

/// Ada has laid a dragon tile. The dragon may go north, east or south, and after north it is
/// for Bo to choose between east and west.
pub fn walking(setup: &str) -> Conversation {
    let mut room = Conversation { deck: DECK.to_vec(), draws: false, ..Conversation::new() };
    room.script(&format!("Ada> !join\nBo> !join\nCy> !join\n{setup}\nAda> !start dragon"));
    room.lay((0, 1, 0), "monastery");
    room.lay((1, 0, 90), "road");
    room.lay((1, 1, 0), "none");
    room.lay((0, 2, 0), "fairy 1");
    room.lay((2, 1, 0), "monastery");
    room.lay((1, 2, 0), "none");
    room.transcript.clear();
    room.lay((2, 0, 0), "none");
    assert_eq!(room.steps_taken(), Some(vec![]));
    room
}

fn a_dragons_game(language: &str) -> Conversation {
    let mut room = Conversation { deck: DECK.to_vec(), ..Conversation::new() };
    room.quietly(|room| {
        room.script(&format!("Ada> !language {language}\nAda> !join\nBo> !join\nCy> !join"));
        room.say("Ada", "!start dragon");
        room.lay((0, 1, 0), "monastery");
    });
    room.lay((1, 0, 90), "road");
    for words in ["field", "fairy", "princess", "portal", "recall", "none"] {
        room.lay((1, 1, 0), words);
    }
    for words in ["", "fairy", "fairy 2", "fairy 1,0 road:E", "fairy 1"] {
        room.lay((0, 2, 0), words);
    }
    room.quietly(|room| room.lay((2, 1, 0), "monastery"));
    room.lay((1, 2, 0), "none");
    room.refused("Ada> n");
    room.lay((2, 0, 0), "none");
    room.refused("Ada> w\nAda> 1a none\nBo> !place n");
    room.script("Bo> e\nAda> N\nBo> !board");
    room.refused("Bo> s\nBo> north");
    room.say("Bo", "!place e");
    room.lay((0, -1, 90), "portal");
    room.lay((0, -1, 90), "portal 0,0 city:N");
    room.lay((1, -1, 0), "princess");
    room.lay((1, -1, 0), "princess 1");
    room.script("Ada> !score\nAda> !rules");
    room
}

#[test]
fn the_dragon() {
    assert_transcript!(a_dragons_game("en"));
}

#[test]
fn the_dragon_in_french() {
    assert_transcript!(a_dragons_game("fr"));
}

#[test]
fn the_dragon_in_german() {
    assert_transcript!(a_dragons_game("de"));
}

#[test]
fn the_abbot_and_the_king() {
    let deck = ["E-garden", "B", "U", "U"];
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start abbot king", &deck);
    for words in ["", "recall", "monastery", "city abbot", "garden"] {
        room.lay((0, -1, 180), words);
    }
    for words in ["", "garden", "monastery abbot"] {
        room.lay((0, 1, 0), words);
    }
    room.lay((1, 0, 90), "recall");
    room.script("Bo> n\nBo> !score\nBo> !rules");
    assert_transcript!(room);
}

#[test]
fn each_step_of_a_person_has_a_turn_event_and_a_forced_one_has_none() {
    let mut room = walking("");
    let (posts, so_far) =
        (room.posts.len(), json!({"tile": "dragon-l", "x": 2, "y": 0, "rotation": 0}));
    let decision = json!({"kind": "dragon", "steps": ["N", "E", "S"], "move": so_far});
    assert_eq!(room.turn_field()["decision"], decision);
    room.say("Ada", "n");
    let turn = room.turn_field();
    assert_eq!((&turn["seat"], &turn["spots"]), (&json!(1), &json!([])));
    assert_eq!(turn["decision"]["move"]["dragon"], json!(["N"]));
    assert_eq!(turn["record"]["moves"].as_array().unwrap().len(), 6);
    assert_eq!(room.last().mentions, [person("Bo").id]);
    room.say("Bo", "e");
    assert_eq!(room.turn_field()["decision"], json!({"kind": "tile"}));
    assert_eq!(room.turn_field()["record"]["moves"][6]["dragon"], json!(["N", "E", "S"]));
    let [first, second, last] =
        [0, 1, 2].map(|it| room.posts[posts - 1 + it].turn.clone().unwrap());
    assert_eq!(room.posts.len(), posts + 2);
    assert!(!first.is_same_turn(&second) && !second.leads_to(&first));
    assert!(first.leads_to(&second) && second.leads_to(&last));
}

#[test]
fn a_late_step_is_never_played_as_another() {
    let mut room = walking("");
    let first = Some(Topic::Turn(room.table.turn_id()));
    room.delivers = false;
    room.script("Ada> n\nAda> e\nBo> e");
    room.input(Input::Shown(room.table.turn_id()));
    for about in [first, Some(Topic::Bygone)] {
        room.send(&person("Bo"), "e", about);
        assert!(room.last().plain().contains("earlier picture"));
    }
    assert_eq!(room.steps_taken(), Some(vec![Side::N]));
}

#[test]
fn an_undo_takes_back_a_step_or_the_whole_move() {
    let mut room = walking("");
    room.say("Ada", "n");
    let before = room.game().clone();
    room.script("Cy> !undo\nBo> !undo\nBo> e\nBo> !undo\nAda> !accept\nCy> !accept");
    assert_eq!(*room.game(), before);
    room.script("Ada> !undo\nBo> !accept\nCy> !accept");
    assert_eq!(*room.game(), before.rewound(6));
    assert_transcript!(room);
}

#[test]
fn the_clock_a_stand_in_and_a_resignation_each_finish_a_walk() {
    let mut transcript = String::new();
    for (setup, script, wait) in [
        ("Ada> !clock 2m", "", 120),
        ("", "Cy> !unseat", 600),
        ("", "Bo> !resign\nBo> !resign", 1),
        ("", "Cy> !resign\nCy> !resign\nAda> !resign\nAda> !resign\nBo> !record", 1),
    ] {
        let mut room = walking(setup);
        room.quietly(|room| room.say("Ada", "n"));
        (room.transcript, room.draws) = (String::new(), true);
        room.script(script);
        room.wait(Seconds(wait));
        assert!(room.steps_taken().is_none() || room.table_game().is_over());
        transcript.push_str(&room.transcript);
    }
    assert_transcript!(Conversation { transcript, ..Conversation::new() });
}

#[test]
fn a_step_is_charged_to_its_chooser_and_adds_no_time() {
    let mut room = walking("Ada> !clock 1m+5s");
    let before = room.table_game().clocks(None).unwrap();
    room.script("Ada> n\nBo> e");
    let spent = room.pause.millis();
    assert_eq!(
        room.table_game().clocks(None).unwrap(),
        [before[0] - spent, before[1] - spent, before[2]]
    );
}

#[test]
fn a_hint_names_a_step() {
    let mut room = walking("Ada> !option hints");
    room.say("Ada", "!hint");
    assert!(room.last().plain().contains("hint: `n` feeds a rival's piece to the dragon"));
}

#[test]
fn every_kind_of_action_is_played_by_the_words_that_spell_it() {
    let kind = |action: &Action| match *action {
        Action::Tile(play) => play.tile_action.map(|tile_action| match tile_action {
            TileAction::Place(follower) => follower.piece.name(),
            tile_action => tile_action.reach().map_or("recall", |(reach, _)| reach.name()),
        }),
        Action::Dragon(_) => Some("step"),
    };
    let (rng, mut played) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), Vec::new());
    for (set, language) in [("classic", "en"), ("old", "fr"), ("modern", "de")] {
        let mut room = Conversation { draws: false, ..Conversation::new() };
        room.script(&format!("Ada> !language {language}\nAda> !join\nBo> !join"));
        room.say("Ada", &format!("!start {set} river inns traders abbot dragon king"));
        while room.table.is_playing() {
            let (mut expected, posts) = (room.game().clone(), room.posts.len());
            let actions: Vec<Action> = expected.actions().collect();
            let mut kinds: Vec<_> = actions.iter().map(kind).collect();
            kinds.sort_unstable();
            kinds.dedup();
            let wanted = *kinds.choose(rng).unwrap();
            let action = *actions.iter().filter(|it| kind(it) == wanted).choose(rng).unwrap();
            expected.play(action).unwrap();
            room.type_move(action);
            assert!(*room.game() == expected, "{action:?}: {}", room.last().plain());
            assert_eq!(room.posts.len(), posts + 1);
            played.extend(wanted);
        }
    }
    played.sort_unstable();
    played.dedup();
    let all = "abbot big builder fairy follower pig portal princess recall step";
    assert_eq!(played.join(" "), all);
}

#[test]
fn a_number_from_a_list_of_choices_is_not_taken_for_a_spot() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start dragon abbot", &["B", "dragon-t"]);
    room.lay((0, 1, 0), "none");
    room.lay((0, -1, 90), "portal");
    assert!(room.last().plain().contains("`5`: monastery"), "{}", room.last().plain());
    room.say("Bo", "5 abbot");
    assert_eq!(room.game().turns().len(), 1);
    let question = room.last().plain();
    assert!(question.contains("could be a choice or a spot"), "{question}");
    room.say("Bo", question.split('`').nth(1).unwrap());
    let tile_action = room.game().turns()[1].play.tile_action;
    assert!(
        matches!(tile_action, Some(TileAction::Portal(cell, _)) if cell == Cell::new(0, 1)),
        "{tile_action:?}"
    );
}

#[test]
fn a_garden_is_called_a_garden_and_may_be_typed_as_a_monastery() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start abbot", &["U-garden"]);
    let (state, tile) = (*room.game().state(), room.game().hand().unwrap());
    let is_abbot =
        |it: &crate::game::Move| it.follower.is_some_and(|it| it.piece.name() == "abbot");
    let why = crate::computer::explain(&state, tile, state.moves(tile).find(is_abbot).unwrap());
    assert_eq!(why, crate::computer::Why::Claims(crate::game::Kind::Garden));
    room.say("Ada", "2b monastery abbot");
    assert!(room.last().plain().contains("in a garden"), "{}", room.last().plain());
}
