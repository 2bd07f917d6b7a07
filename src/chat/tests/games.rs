//! Games from the first word to the last, and what a turn's message holds.

use serde_json::json;

use super::assert_transcript;
use super::conversation::{Conversation, person};
use crate::game::{Game, Record};
use crate::post::Attachment;
use crate::table::{Input, Person, Points, Topic};

fn after(moves: usize) -> impl Fn(&Game) -> bool {
    move |game| game.turns().len() >= moves
}

#[test]
fn a_whole_game() {
    let mut room = Conversation::new();
    room.greet();
    room.script(
        "Ada> shall we play?
        Ada> !help
        Ada> /join",
    );
    room.react("Bo", "✋", Topic::Lobby);
    room.script(
        "Bo> !rules
        Bo> !start
        Ada> !help
        Ada> 1",
    );
    room.play_until(after(40));
    room.script(
        "Bo> !score
        Bo> !tiles
        Ada> !fields",
    );
    room.play_to_end();
    room.script(
        "Ada> !help
        Ada> !record
        Bo> !ratings
        Bo> !stats",
    );
    assert!(room.game().is_finished());
    assert_transcript!(room);
}

#[test]
fn a_whole_game_in_french() {
    let mut room = Conversation::new();
    room.say("Zoé", "!language français");
    room.greet();
    room.script(
        "Zoé> !join bleu
        Zoé> !help
        Luc> !join
        Luc> !option
        Luc> !option fleuve
        Luc> !add difficile
        Luc> !clock 2j
        Luc> !rules
        Luc> !start
        Luc> !help
        Luc> 1
        Luc> 99a chevalier
        Zoé> !place 1a moine",
    );
    room.play_until(after(50));
    room.script(
        "Zoé> !score
        Zoé> !tiles
        Zoé> !fields",
    );
    room.play_to_end();
    room.script(
        "Luc> !ratings
        Luc> !stats Ordinateur difficile",
    );
    assert!(room.game().is_finished());
    assert_transcript!(room);
}

#[test]
fn a_game_with_the_expansions_in_german() {
    let mut room = Conversation::new();
    room.say("Uta", "!language de");
    room.greet();
    room.script(
        "Uta> !join
        Jörg> !join grün
        Uta> !option
        Uta> !start alt wirtshauser Händler
        Uta> !rules
        Uta> !help
        Uta> 1
        Uta> 1a Schwein",
    );
    room.play_until(after(12));
    room.note("most of the game");
    room.quietly(|room| room.play_until(after(100)));
    room.play_to_end();
    room.say("Uta", "!stats");
    assert_transcript!(room);
}

#[test]
fn six_players_with_everything_on() {
    let mut room = Conversation::playing(
        &["Ada", "Bo"],
        "!start modern river inns traders easy hard hard normal",
        &[],
    );
    room.say("Bo", "!rules");
    room.play_to_end();
    assert_transcript!(room);
}

#[test]
fn every_way_to_type_a_move() {
    let deck = ["E", "V", "W", "B", "V", "inns-o"];
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start inns traders", &deck);
    room.script(
        "# the form that is taught; no letter where one rotation fits
        Ada> 1 knight
        # a close-up never plays, and then a square does
        Bo> 1
        Bo> 1b
        Bo> b1
        # an ambiguous word gets the close-up, and a side settles it
        Ada> 1a road
        Ada> 1a road w
        Bo> /place 1 Monk.
        Ada> `1b none`
        # an expansion's piece
        Bo> 1b2 big",
    );
    assert_eq!(room.game().turns().len(), 6);
    assert_transcript!(room);
}

#[test]
fn a_move_answers_the_picture_that_its_sender_saw() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &["U", "U", "U"]);
    let first = room.last().topic;
    room.delivers = false;
    room.play();
    room.note("that picture is still on its way");
    room.refused("Bo> 1b none");
    room.note("it arrives");
    room.input(Input::Shown(room.table.turn_id()));
    room.send(&person("Bo"), "1b none", first);
    assert_eq!(room.game().turns().len(), 1);
    room.send(&person("Bo"), "1b none", Some(Topic::Turn(room.table.turn_id())));
    assert_eq!(room.game().turns().len(), 2);
    assert_transcript!(room);
}

#[test]
fn a_discard_is_announced_and_the_turn_is_kept() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &["E", "C", "B"]);
    room.say("Ada", "1c none");
    assert!(room.last().plain().contains("fitted nowhere"), "{}", room.last().plain());
    assert_eq!(room.last().mentions, [person("Bo").id]);
    assert_eq!(room.turn_field()["record"]["deck"], json!(["E", "C", "B"]));
}

#[test]
fn a_two_tile_city_says_why_it_pays_what_it_does() {
    for (start, caption) in
        [("!start", "+2: city, 2 tiles × 1 ("), ("!start modern", "+4: city, 2 tiles × 2 (")]
    {
        let mut room = Conversation::playing(&["Ada", "Bo"], start, &["E"]);
        room.say("Ada", "1c city");
        assert!(room.last().plain().contains(caption), "{}", room.last().plain());
    }
}

#[test]
fn the_turn_field_is_on_the_board_and_the_last_picture_but_no_close_up() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &["U", "P"]);
    room.say("Ada", "2b none");
    let turn = room.turn_field();
    let mut record = turn["record"].clone();
    assert_eq!(record["deck"], json!(["U", "P"]));
    room.say("Ada", "!board");
    assert_eq!(room.turn_field(), turn);
    room.say("Bo", "1");
    assert_eq!(room.last().turn, None);
    room.say("Bo", "!record");
    let Some(Attachment::File { text, .. }) = &room.last().attachment else { panic!() };
    (record["colours"], record["times"]) = (json!(["red", "blue"]), json!([7_000]));
    assert_eq!(json!(Record::from_bytes(text.as_bytes()).unwrap()), record);

    room.quietly(Conversation::play_to_end);
    let last = room.turn_field();
    let ended = [&last["finished"], &last["seat"], &last["tile"], &last["spots"], &last["scores"]];
    assert_eq!(json!(ended), json!([true, null, null, [], *room.game().state().final_scores()]));
}

#[test]
fn the_parts_of_the_last_message_add_up_and_it_fits_an_encrypted_event() {
    /// What is left of 64 KB once an event is encrypted, less the picture's keys.
    const MOST_BYTES: usize = 45_000;
    for set in ["classic", "old", "modern"] {
        let mut room = Conversation { draws: false, ..Conversation::new() };
        let longest = |letter: char| Person {
            id: format!("@{}:example.org", letter.to_string().repeat(242)),
            name: "🎲".repeat(200),
        };
        for letter in 'a'..='f' {
            room.send(&longest(letter), "!join", None);
            room.send(&longest(letter), "!option inns", None);
        }
        room.send(&longest('a'), &format!("!start {set} river traders"), None);
        room.play_to_end();
        let (post, state) = (room.last(), room.game().state());
        let bytes = json!([post.plain(), post.html(), post.turn, post.mentions]).to_string().len();
        assert!(bytes <= MOST_BYTES, "{set}: {bytes} bytes");
        let totals = state.seats().map(|seat| Points::of(seat, &room.game().awards()).total());
        assert!(totals.eq(state.final_scores().iter().map(|&it| u32::from(it))));
    }
}

#[test]
fn hints() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &[]);
    room.refused("Ada> !hint");
    room.script("Mod> !reset");
    room.deck = vec!["E"];
    room.script(
        "# one person against computers may always ask
        Ada> !start hard
        Ada> !hint
        Ada> 1c city
        Ada> !resign
        Ada> !resign
        Ada> !ratings",
    );
    room.deck = vec!["E"];
    room.script(
        "Ada> !join
        Bo> !join
        Bo> !start hints
        Ada> !hint",
    );
    room.refused("Bo> !hint");
    assert!(!room.table_game().is_rated());
    assert_transcript!(room);
}
