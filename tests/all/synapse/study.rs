//! Reviews of files that people send.

use bastide::computer::Level;

use super::{assert_says, keep_picture};
use crate::computer::played;
use crate::support::{Account, Bot, Event, Room, eventually};

/// As Board Game Arena has it: Sam closes the first city, and Kim lays a road.
const PAGE: &str = r#"<html><script>g_gamelogs = {"data": {"data": [{"data": [
    {"type": "playTile", "args": {"player_id": "7", "player_name": "Sam", "type": "11", "x": "0", "y": "-1", "ori": "3"}},
    {"type": "playTile", "args": {"player_id": "8", "player_name": "Kim", "type": "16", "x": "1", "y": "0", "ori": "2"}}
]}]}};</script></html>"#;

impl Room {
    async fn review_file(&mut self, person: &Account, bytes: &[u8], size: usize) -> Event {
        let file = self.attach(person, bytes, size, "game.json").await;
        self.reply(person, &file, "!review").await;
        self.verdict().await
    }

    /// A refusal, or the words that follow a review's picture. It skips word of progress.
    async fn verdict(&mut self) -> Event {
        let is_verdict = |it: &Event| it.is_picture() || it.body().starts_with("No luck");
        let first = self.next_from_bot("a review or a refusal", is_verdict).await;
        if first.is_picture() { self.next_message().await } else { first }
    }

    fn last_picture(&self) -> &Event {
        self.sent_by_bot().filter(|it| it.is_picture()).last().unwrap()
    }
}

#[tokio::test]
async fn an_encrypted_record_is_reviewed_through_a_crash_and_the_same_when_asked_again() {
    let mut bot = Bot::running().await;
    let (mut room, [ada]) = Room::encrypted(&bot).await;
    let game = played(&[Level::Normal, Level::Random], 4, 57);
    let record = serde_json::to_vec(&game.record(vec!["Sam".into(), "Kim".into()])).unwrap();
    let file = room.attach(&ada, &record, record.len(), "!review").await;
    let kept = || bot.database().query_row("SELECT count(*) FROM uploads", [], |row| row.get(0));
    eventually("the review to begin", async || kept() == Ok(1)).await;
    bot.restart().await;
    let review = room.verdict().await;
    assert_says(&review, "Kim: luck of the tiles ");
    keep_picture(&room, room.last_picture(), "review").await;

    room.reply(&ada, &file, "!review").await;
    assert_eq!(room.verdict().await.body(), review.body());
    room.reply(&ada, &file, "!review move 12").await;
    let one = room.verdict().await;
    assert_says(&one, "Move 12, 🔵 Kim");
    keep_picture(&room, room.last_picture(), "review-move").await;
    room.say(&ada, "!review move 12").await;
    assert_eq!(room.verdict().await.body(), one.body(), "it means the file that was last reviewed");
}

#[tokio::test]
async fn a_saved_page_is_reviewed_and_a_wrong_file_is_refused_with_its_cause() {
    let (bot, proxy) = Bot::behind_proxy().await;
    let (mut room, [ada, bo]) = Room::plain(&bot).await;
    let huge = vec![b' '; (8 << 20) + 1];
    assert_says(&room.review_file(&ada, &huge, huge.len()).await, "up to 8 MiB");
    assert_eq!(proxy.answers("/media/download").len(), 0);
    assert_says(&room.review_file(&ada, &huge, 100).await, "up to 8 MiB");
    for (file, words) in [
        (&PAGE[..200], "cut short"),
        ("<html>Sign in</html>", "holds no game"),
        (r#"{"appVersion": "5.9", "replay": []}"#, "Board Game Arena"),
        (&format!(r#"{{"format": 1, "moves": []{}}}"#, " ".repeat(1 << 20)), "at most 1 MiB"),
        (&PAGE.replace("\"16\"", "\"31\""), "has an expansion"),
        (PAGE, "The better move finishes your city for 4"),
    ] {
        assert_says(&room.review_file(&bo, file.as_bytes(), file.len()).await, words);
    }
}

#[tokio::test]
async fn the_record_of_a_game_under_way_is_not_reviewed() {
    let bot = Bot::running().await;
    let (mut room, [ada, _]) = Room::plain(&bot).await;
    let first = room.begin("!start").await;
    let record = serde_json::to_vec(&room.play_moves(first, 5).await.record).unwrap();
    assert_says(&room.review_file(&ada, &record, record.len()).await, "still being played");
}
