//! Whole games, from `!join` to the final score.

use crate::support::{Bot, Room, Turn, patiently};

const LARGEST_PICTURE: usize = 150_000;
/// What is left of an event's 64 KB once it is encrypted.
const LARGEST_ENCRYPTED_CONTENT: usize = 47_000;

/// Plays a game of people alone. Each turn must cost one message: a small picture that pings its
/// player, and that any client shows with its caption.
async fn play_and_check_pictures(room: &mut Room, start: &str) -> Turn {
    let first = room.begin(start).await;
    let last = room.play_to_end(first.clone()).await;
    let sent = room.sent_after(&first.event);
    assert_eq!(sent.len(), last.moves());
    for (moves, event) in [&first.event].into_iter().chain(sent).enumerate() {
        let turn = Turn::new(event.clone());
        assert_eq!(turn.moves(), moves);
        if !turn.finished {
            assert_eq!(event.mentions(), [turn.player()]);
        }
        let filename = event.content["filename"].as_str().unwrap();
        assert!(filename.ends_with(".png") && filename != event.body());

        let (bytes, info) = (room.download(event).await, &event.content["info"]);
        assert!(bytes.len() <= LARGEST_PICTURE, "{} bytes after {moves} moves", bytes.len());
        assert_eq!(info["size"], bytes.len());
        assert_eq!(info["mimetype"], "image/png");
        let png = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let (width, height) = png.info().size();
        assert_eq!([&info["w"], &info["h"]], [width, height]);
        assert!(height <= width, "clients shrink a tall picture");
    }
    last
}

#[tokio::test]
async fn five_people_play_a_whole_game_while_an_encrypted_room_plays_its_own() {
    let bot = Bot::running().await;
    let (mut plain, _) = Room::plain::<5>(&bot).await;
    let (mut encrypted, _) = Room::encrypted::<2>(&bot).await;
    let (five, two) = tokio::join!(
        play_and_check_pictures(&mut plain, "/start"),
        play_and_check_pictures(&mut encrypted, "/start"),
    );
    assert_eq!((five.scores.len(), two.scores.len()), (5, 2));
    assert_eq!((five.record.deck.len(), two.record.deck.len()), (71, 71));
    assert_ne!(five.game, two.game);
}

#[tokio::test]
async fn a_whole_game_is_played_by_the_old_rules_with_the_river() {
    let bot = Bot::running().await;
    let (mut room, _) = Room::plain::<3>(&bot).await;
    let last = play_and_check_pictures(&mut room, "/start old river").await;
    assert_eq!(last.record.rules, "old");
    assert_eq!(last.record.expansions, ["river"]);

    let asked = room.people[0].clone();
    let file = room.ask(&asked, "!record").await;
    let record = bastide::game::Record::from_bytes(&room.download(&file).await).unwrap();
    assert_eq!(record, last.record);
}

#[tokio::test]
async fn six_people_play_with_everything_on_and_the_last_event_fits_an_encrypted_room() {
    let bot = Bot::running().await;
    let (mut room, [ada, ..]) = Room::encrypted::<6>(&bot).await;
    // The sixth seat comes with the inns, and only a seated player may turn them on.
    room.say(&ada, "!join").await;
    room.say(&ada, "!option inns").await;
    let last = play_and_check_pictures(&mut room, "!start modern river traders").await;
    assert_eq!((last.scores.len(), last.record.expansions.len()), (6, 3));
    assert_eq!(last.record.deck.len(), 125);
    let size = last.event.content.to_string().len();
    assert!(size <= LARGEST_ENCRYPTED_CONTENT, "{size} bytes");
}

/// Kills the bot once it has saved a move after `turn`. Says whether a computer was thinking.
async fn kill_after_the_move(bot: &mut Bot, turn: &Turn) -> bool {
    let database = bot.database();
    let number = |sql| database.query_one(sql, [], |row| row.get::<_, usize>(0)).unwrap();
    patiently("the move to be saved", async {
        while number("SELECT json_array_length(record, '$.moves') FROM games") == turn.moves() {
            tokio::time::sleep(std::time::Duration::from_millis(1)).await;
        }
    })
    .await;
    bot.kill().await;
    number("SELECT thinking FROM tables") == 1
}

#[tokio::test]
async fn one_person_plays_two_computers_and_the_bot_is_killed_while_one_thinks() {
    let mut bot = Bot::running().await;
    let (mut room, [ada]) = Room::plain(&bot).await;
    room.say(&ada, "!join").await;
    room.say(&ada, "!add easy").await;
    room.say(&ada, "!add hard").await;
    room.say(&ada, "!start").await;
    let first = room.next_turn().await;
    let (mut turn, mut caught) = (room.play(&first).await, false);
    while !caught {
        room.type_move(&turn).await;
        caught = kill_after_the_move(&mut bot, &turn).await;
        bot.start();
        turn = room.turn_after(&turn).await;
    }
    let last = room.play_to_end(turn).await;
    let mut players = last.record.players.clone();
    players.sort();
    assert_eq!(players, [&ada.id, "computer:easy", "computer:hard"]);
    let game = last.record.replay().unwrap();
    let hers = game.turns().iter().filter(|turn| Some(turn.seat.index()) == first.seat).count();
    assert_eq!(room.sent_after(&first.event).len(), hers, "computers' moves cost no message");
}
