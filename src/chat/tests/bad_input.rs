//! Mistakes, floods and hostile names.

use super::assert_transcript;
use super::conversation::{Conversation, person};
use crate::table::{Person, Seconds};

#[test]
fn mistakes_before_a_game() {
    let mut room = Conversation::new();
    room.refused(
        "Ada> !start
        Ada> !leave
        Ada> !board
        Ada> !score
        Ada> !place 1a city
        Ada> !option river
        Ada> !rematch
        Ada> !jion
        Ada> Bastide: hello
        Ada> !join purple",
    );
    room.script(
        "# conversation, and other bots' commands
        Ada> join me for a game?
        Ada> 9b city
        Ada> !weather Paris
        Ada> /usr/bin is full
        Ada> Bastide: join",
    );
    room.refused(
        "Ada> //join
        Ada> !start
        Ada> !start rivr
        Bo> !join red
        Ada> !option dragons
        Ada> !option classic off
        Ada> !clock 5s
        Ada> !clock soon
        Ada> !add expert
        Ada> !unseat Bo
        Ada> !language klingon
        Ada> !link
        Ada> !link ABCD
        Ada> !stats
        Ada> !stats Bo
        Ada> !undo
        Ada> !help me",
    );
    room.note("four more join");
    room.quietly(|room| ["Bo", "Cy", "Dee", "Eve"].iter().for_each(|it| room.say(it, "!join")));
    room.refused("Finn> !join\nAda> !add\nAda> !start hard");
    room.script("Ada> !option inns\nFinn> !join");
    room.refused("Gus> !join\nAda> !option inns off");
    assert_transcript!(room);
}

#[test]
fn mistakes_in_a_game() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &["U", "V"]);
    room.say("Ada", "2b road");
    room.refused(
        "Ada> /place 1a road
        Cy> /place 1a road
        Bo> 12a road
        Bo> 0
        Bo> 1a road
        Bo> 2d road
        Bo> 2d city
        Bo> 2d road w
        Bo> 2d7
        Bo> b2
        Bo> 2d feeld
        Bo> 2do
        Bo> 2d my follower
        Bo> !place
        Bo> 2d field n big
        Bo> 2d builder
        Bo> 2d2 pig
        Ada> !start
        Ada> !join
        Cy> !join
        Ada> !add
        Ada> !option river
        Ada> !clock 2m
        Ada> !rematch
        Ada> !accept
        Cy> !language fr
        Cy> !resign",
    );
    let posts = room.posts.len();
    room.script(
        "# conversation
        Ada> 1a road
        Cy> 1a road
        Bo> 2 minutes, I am thinking
        Bo> maybe 1a road?
        Bo> a city",
    );
    assert_eq!((room.posts.len(), room.game().turns().len()), (posts, 1));
    assert_transcript!(room);
}

#[test]
fn pieces_that_cannot_be_placed() {
    let deck = ["U", "B", "U", "B", "W", "B", "U", "B", "U"];
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start inns traders", &deck);
    room.refused(
        "Ada> 2b road builder
        Ada> 2b field n builder
        Ada> 2b road pig
        Ada> 2b pig",
    );
    room.script("Ada> 2b road big\nBo> 1a none\nAda> 4");
    room.refused("Ada> 4b field n big");
    room.script("Ada> 4b builder\nBo> 1a none");
    room.refused("Ada> 1c road e builder");
    room.deck = vec!["F", "B", "E"];
    room.note("another game, in which Ada has a knight");
    room.quietly(|room| {
        room.script("Mod> !reset\nAda> !join\nBo> !join\nAda> !start\nAda> 1b city\nBo> 1a none");
    });
    room.refused("Ada> 2c city builder\nAda> 2c city");
    assert_transcript!(room);
}

#[test]
fn no_follower_left() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &[]);
    room.note("Ada places all seven");
    room.quietly(|room| {
        let is_spent = |room: &Conversation| room.turn_field()["supply"][0] == 0;
        while !(is_spent(room) && room.on_turn().name == "Ada") {
            let moves =
                super::conversation::legal_moves(room.game().state(), room.game().hand().unwrap());
            room.type_move(*moves.iter().rfind(|it| it.follower.is_some()).unwrap_or(&moves[0]));
        }
    });
    let turn = room.turn_field();
    let letter = turn["spots"][0]["rotations"].as_object().unwrap().keys().next().unwrap();
    room.refused(&format!("Ada> 1{letter}1"));
    room.script("Ada> 1\nAda> !board");
    assert_transcript!(room);
}

#[test]
fn a_flood_loses_its_answers_but_never_a_move() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &["U", "U", "U"]);
    room.pause = Seconds(1);
    room.note("ten requests");
    room.quietly(|room| (0..10).for_each(|_| room.say("Ada", "!help")));
    room.script(
        "Ada> !help
        Ada> !board
        Ada> 99a road
        Bo> !clock
        Ada> 2
        Ada> b0",
    );
    assert_eq!(room.game().turns()[0].play.placement.cell.x, 1);
    room.quietly(|room| (0..30).for_each(|_| room.say("Cy", "!join")));
    room.note("Cy has asked thirty times");
    room.say("Cy", "!clock");
    room.wait(Seconds::MINUTE);
    room.say("Cy", "!clock");
    assert_transcript!(room);
}

#[test]
fn past_the_flood_limit_a_command_still_takes_effect_and_is_answered() {
    let flooded = |name: &str| {
        let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &[]);
        room.play();
        room.say("Ada", "!undo");
        (room.pause, room.posts) = (Seconds(0), Vec::new());
        (0..13).for_each(|_| room.say(name, "!clock"));
        assert!(room.posts.len() < 13 && room.last().plain().contains("a lot of requests"));
        room
    };
    let mut room = flooded("Bo");
    room.say("Bo", "!accept");
    assert!(room.game().turns().is_empty() && room.last().turn.is_some());

    let mut room = flooded("Ada");
    room.say("Ada", "!resign");
    assert!(room.last().plain().contains("`!resign` again"), "{}", room.last().plain());
    room.say("Ada", "!resign");
    assert!(room.table_game().is_over());

    let mut lobby = Conversation { pause: Seconds(0), ..Conversation::new() };
    (0..50).for_each(|_| lobby.script("Ada> !join\nAda> !leave"));
    lobby.say("Ada", "!join");
    assert!(lobby.table.lobby().len() == 1 && lobby.last().plain().contains("Ada"));
}

#[test]
fn no_follower_may_be_said_in_two_words() {
    for words in ["no follower", "no meeple", "without meeple", "sans meeple", "kein Meeple"] {
        let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &["U"]);
        room.say("Ada", &format!("2b {words}"));
        let [turn] = room.game().turns() else { panic!("{words}: {}", room.last().plain()) };
        assert_eq!(turn.play.follower(), None);
    }
}

#[test]
fn hostile_names() {
    let names = ["@Room", "<b>x</b> *`y`*", &"🎲".repeat(200), "Ada", "ADA\u{202e}\n", "\u{3164}"];
    let named = |(id, name): (&str, &str)| Person { name: name.into(), ..person(id) };
    let people = ["a", "b", "c", "d", "e", "f"].into_iter().zip(names).map(named);
    let mut room = Conversation::new();
    room.quietly(|room| {
        for from in people.clone() {
            room.send(&from, "!join", None);
            room.send(&from, "!option inns", None);
        }
    });
    let first = people.clone().next().unwrap();
    room.send(&first, "!start", None);
    room.send(&first, "!help @room <i>\u{202e}", None);
    room.send(&first, "!stats @ROOM", None);
    room.play_until(|game| game.turns().len() == 5);
    for post in &room.posts {
        let text = [post.plain(), post.html()].concat().to_lowercase();
        assert!(!text.contains("@room") && !text.contains('\u{202e}'), "{text}");
        assert!(!post.html().contains("<b>x") && !post.html().contains("<i>"), "{text}");
    }
    assert_transcript!(room);
}

#[test]
fn a_display_name_cannot_take_over_anothers_id() {
    let mut room = Conversation::new();
    let impostor = Person { name: person("Zed").id, ..person("Abe") };
    room.send(&impostor, "!join", None);
    room.script(
        "Zed> !join\nZed> !start\nZed> !resign\nZed> !resign\nZed> !stats @zed:example.org",
    );
    assert!(room.last().plain().starts_with("Zed: 1 game, 0 wins"), "{}", room.last().plain());
}
