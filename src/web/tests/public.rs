//! A tournament's public address.

use serde_json::Value;

use super::client::person;
use super::{first_move, site};
use crate::network::ChatEvent;
use crate::table::Person;

#[tokio::test]
async fn it_shows_the_tournament_and_its_games_and_nothing_else_until_it_is_taken_away() {
    let (site, club) = site().await;
    let pages = [club.linked("ada").await, club.linked("bo").await];
    for (name, text) in [
        ("mod", "!tournament league \"<b>Cup</b>\""),
        ("ada", "!enter"),
        ("bo", "!enter"),
        ("outsider", "!join"),
        ("ada", "!tournament public"),
    ] {
        club.say(name, text).await;
    }
    assert!(site.last_words().await.contains("referee"));
    club.say("mod", "!tournament public").await;
    let path = site.last_words().await.split("http://site").nth(1).unwrap().to_owned();
    assert!(site.get(&path).await.text().await.contains("<title>&lt;b&gt;Cup&lt;/b&gt;</title>"));
    club.say("mod", "!tournament start").await;
    let unnamed = Person { name: person("bo").id, ..person("bo") };
    club.room.hear(ChatEvent::Renamed(unnamed), None).await.unwrap();

    let table = club.table_numbered(1).await;
    let mut players = Vec::new();
    for page in &pages {
        players.push(table.open_with(&page.cookie).await);
        assert_eq!(players.last().unwrap().press("ready").await.status, 204);
    }
    let mut public = site.follow(&format!("{path}/events?language=fr")).await;
    let first = public.view_where(Value::is_object).await;
    assert_eq!(first["tournament"]["state"], "Ronde 1 sur 1");
    let text = first.to_string();
    for secret in ["example.org", "outsider", &club.path[7..], &table.path[7..]] {
        assert!(!text.contains(secret), "{secret} in {text}");
    }
    for player in &mut players {
        let view = player.view_where(|view| view["table"]["game"].is_object()).await;
        if view["you"]["turn"].is_object() {
            player.post("move", &first_move(&view)).await;
            break;
        }
    }
    let next = public.view_where(|it| it["board-1"]["tiles"][1].is_array()).await;
    assert!(!next.to_string().contains("example.org"));
    for route in ["club", "tables/1", "record"] {
        assert_eq!(
            site.get(&format!("{}/{route}", path.replace("public", "table"))).await.status,
            404
        );
    }

    club.say("mod", "!tournament private").await;
    public.ends().await;
    site.get(&path).await.assert_refused(404, "No tournament is public").await;
    club.say("mod", "!tournament stop").await;
    club.say("mod", "!accept").await;
    site.chat.posts.lock().unwrap().clear();
    club.say("mod", "!tournament public").await;
    let again =
        site.words_with("http://site/public").await.split("http://site").nth(1).unwrap().to_owned();
    assert!(again != path && site.get(&again).await.status == 200);
}
