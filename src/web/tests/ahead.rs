//! A tile that is drawn ahead is for its player's page alone.

use serde_json::Value;

use super::{first_move, site};

#[tokio::test]
async fn only_its_players_page_has_it_and_it_is_the_tile_that_they_then_get() {
    let (site, place) = site().await;
    let (mut mover, mut view, mut other) = place.begin("start ahead").await;
    for moves in 0..12 {
        let stamp = view["table"]["stamp"].clone();
        let is_now = |it: &Value| it["table"]["stamp"] == stamp;
        let waiting = place.open_with(&other.cookie).await.view_where(is_now).await;
        let watching = place.open().await.view_where(is_now).await;
        assert_eq!([&view["you"]["next"], &watching["you"]["next"]], [&Value::Null; 2]);
        assert_eq!(waiting["table"]["game"]["hand"], watching["table"]["game"]["hand"]);
        let record = site.json(&format!("{}/record", place.path)).await;
        let drawn = place
            .table()
            .await
            .table_game()
            .unwrap()
            .game()
            .turns()
            .iter()
            .map(|it| 1 + it.discarded.len())
            .sum::<usize>();
        assert_eq!(record["deck"].as_array().unwrap().len(), drawn + 1, "after {moves} moves");
        assert!(
            site.posts()
                .await
                .iter()
                .flat_map(|post| &post.turn)
                .all(|it| it.record.deck.len() <= drawn + 1)
        );

        mover.post("move", &first_move(&view)).await;
        view = other.view_where(|it| it["you"]["turn"].is_object() && !is_now(it)).await;
        let is_discarded =
            !place.table().await.table_game().unwrap().game().turns()[moves].discarded.is_empty();
        assert!(
            is_discarded
                || waiting["you"]["next"][0]["art"]
                    == view["table"]["game"]["hand"]["faces"][0]["art"]
        );
        std::mem::swap(&mut mover, &mut other);
    }
}

#[tokio::test]
async fn without_the_option_nobody_has_one() {
    let (_site, place) = site().await;
    let (_, _, mut other) = place.begin("start").await;
    assert_eq!(
        other.view_where(|it| it["table"]["game"].is_object()).await["you"]["next"],
        Value::Null
    );
}
