//! What a table's page is told, and what its being open does to a clock.

use std::time::Duration;

use serde_json::Value;

use super::assert_says;
use crate::support::{Bot, Fault, Room, Turn, WebClient, meet};

#[tokio::test]
async fn a_turn_on_a_players_open_page_is_charged_although_its_picture_is_held_up() {
    let mut bot = Bot::new().await;
    let proxy = bot.put_behind_proxy().await;
    bot.start_with_web().await;
    let (mut room, _) = Room::plain::<2>(&bot).await;
    let turn = room.begin_with_clock("1h+0", "!start").await;
    let second = room.waiting(&turn);
    let mut page = WebClient::linked(&mut room, &second).await.open().await;
    proxy.set_rule(|path| path.contains("/upload").then(|| Fault::error(500, "M_UNKNOWN")));
    room.type_move(&turn).await;
    let runs = |game: &Value| game["seat"] == 1 && game["clockEnds"].is_number();
    page.view_where(|view| runs(&view["table"]["game"])).await;
    bot.restart_after(Duration::from_mins(10)).await;
    proxy.heal();
    let next = room.turn_after(&turn).await;
    let clocks = room.play(&next).await.event.content[Turn::FIELD]["clocks"].take();
    assert!(clocks[1].as_u64().unwrap() <= 50 * 60_000, "{clocks}");
}

#[tokio::test]
async fn with_aids_off_the_pages_list_counts_no_fields_cities() {
    let mut bot = Bot::new().await;
    bot.start_with_web().await;
    for (option, counts) in [("aids", true), ("aids off", false)] {
        let (mut room, [ada, _]) = Room::plain(&bot).await;
        room.say(&ada, "!join").await;
        room.say(&ada, &format!("!option {option}")).await;
        let mut turn = room.begin("!start").await;
        while !turn
            .record
            .moves
            .iter()
            .any(|it| it.follower.as_ref().is_some_and(|at| at.starts_with("field")))
        {
            turn = room.play(&turn).await;
        }
        let mut page = WebClient::new(&mut room).await.open().await;
        let view = page.view_where(|view| view["table"]["game"].is_object()).await;
        let lines = view["table"]["game"]["features"].as_array().unwrap().iter();
        let field = lines.map(Value::to_string).find(|line| line.contains("field")).unwrap();
        assert_eq!(field.contains("cit"), counts, "{field}");
    }
}

#[tokio::test]
async fn the_page_of_a_duels_game_with_equal_points_names_the_rooms_winner() {
    let mut bot = Bot::new().await;
    bot.start_with_web().await;
    let (club, pair) = Room::plain::<2>(&bot).await;
    club.say(&pair[0], &format!("!duel {} 1", pair[1].id)).await;
    club.say(&pair[1], "!accept").await;
    let mut table = meet(&bot, &pair).await;
    let mut turn = table.next_turn().await;
    while !turn.finished {
        let typed = format!("{} none", turn.choice().typed.split(' ').next().unwrap());
        table.say(&table.on_turn(&turn), &typed).await;
        turn = table.next_turn().await;
    }
    let wins = format!("{} wins", turn.record.players[1][1..].split(':').next().unwrap());
    assert_says(&turn.event, &wins);
    let page = WebClient::new(&mut table).await;
    let replay = page.json("games/1").await.to_string();
    assert!(replay.contains("the starter loses") && !replay.contains("share the win"), "{replay}");
    assert_eq!(page.json("record").await["ties"], "starter_loses");
}
