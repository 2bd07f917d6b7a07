use crate::club::{CODE_LIFE, Code, PeopleChange};
use rand::{SeedableRng, rngs::StdRng};
use rusqlite::Connection;

use super::*;
use crate::chat;
use crate::game::{Game, Rules};
use crate::post::{Post, Route, TurnField};
use crate::table::{Table, Time, Topic, TurnId, plain_action};
use crate::words::Line;

const ROOM: &str = "!room";

/// Runs `test` on a new database with one table, in a room that the bot is in.
fn with_table(test: impl FnOnce(&Db, TableId) -> rusqlite::Result<()>) {
    let connection = schema::connect(Path::new(":memory:")).unwrap();
    let db = Db(&connection);
    let table = db.table_in_or_new(ROOM).unwrap();
    db.set_present(table, true).unwrap();
    test(&db, table).unwrap();
}

/// That of a game after so many moves.
fn field(moves: usize) -> TurnField {
    let mut game = Game::shuffled(Rules::default(), 2, &mut StdRng::seed_from_u64(1)).unwrap();
    for _ in 0..moves {
        game.play(plain_action(game.state(), game.hand()).unwrap()).unwrap();
    }
    let record = game.record(vec!["Ada".into(), "Bo".into()]);
    chat::turn_field(Table::showing(game, &record).table_game().unwrap(), None)
}

fn turn(turn_id: u64) -> Post {
    Post {
        story: vec![Line::text(&format!("scored {turn_id}"))],
        lines: vec![Line::text(&format!("turn {turn_id}"))],
        topic: Some(Topic::Turn(TurnId(turn_id))),
        turn: Some(field(turn_id as usize)),
        ..Post::default()
    }
}

fn chatter(text: &str) -> Post {
    Post { lines: vec![Line::text(text)], route: Route::Answer, ..Post::default() }
}

/// Sends all that the table owes, and gives each message's text.
fn send_all(db: &Db, table: TableId, by_urgency: bool) -> rusqlite::Result<Vec<String>> {
    let mut sent = Vec::new();
    while let Some(OutgoingMessage { key, body, .. }) = db.freeze_next(table, by_urgency)? {
        db.settle(table, &key, &format!("${key}"))?;
        sent.push(match body {
            Body::Post(post) => post.plain(),
            Body::Reaction { emoji, .. } => emoji,
        });
    }
    Ok(sent)
}

impl InboxItem for String {}

fn arrival(event: &str) -> Arrival<String> {
    Arrival { room: ROOM.into(), event: Some(event.into()), body: event.into() }
}

fn read_all(db: &Db) -> rusqlite::Result<Vec<String>> {
    let mut read = Vec::new();
    while let Some((receipt, body)) = db.first_entry(ROOM)? {
        db.consume(receipt)?;
        read.push(body);
    }
    Ok(read)
}

#[test]
fn a_superseded_picture_is_dropped_and_its_scoring_lines_are_kept() {
    with_table(|db, table| {
        (1..=3).try_for_each(|turn_id| db.enqueue(table, None, None, turn(turn_id)))?;
        assert_eq!(send_all(db, table, false)?, ["scored 1\nscored 2\nscored 3\nturn 3"]);
        Ok(())
    });
}

#[test]
fn a_frozen_message_keeps_its_key_and_its_content() {
    with_table(|db, table| {
        db.enqueue(table, None, None, turn(1))?;
        let frozen = db.freeze_next(table, false)?;
        db.enqueue(table, None, None, turn(2))?;
        assert_eq!(db.freeze_next(table, true)?, frozen);
        assert_eq!(send_all(db, table, false)?, ["scored 1\nturn 1", "scored 2\nturn 2"]);
        Ok(())
    });
}

#[test]
fn moves_overtake_chatter_only_when_the_bot_is_throttled() {
    for (by_urgency, first) in [(false, "help"), (true, "scored 1\nturn 1")] {
        with_table(|db, table| {
            db.enqueue(table, None, None, chatter("help"))?;
            db.enqueue(table, None, None, turn(1))?;
            assert_eq!(send_all(db, table, by_urgency)?[0], first);
            Ok(())
        });
    }
}

#[test]
fn a_flood_drops_the_oldest_chatter_and_never_a_move() {
    with_table(|db, table| {
        db.enqueue(table, None, None, turn(1))?;
        (0..100)
            .try_for_each(|number| db.enqueue(table, None, None, chatter(&number.to_string())))?;
        let sent = send_all(db, table, false)?;
        assert_eq!((sent.len(), &*sent[0], &*sent[1]), (21, "scored 1\nturn 1", "80"));
        Ok(())
    });
}

#[test]
fn reactions_go_only_under_the_latest_message() {
    let lobby = || Post { topic: Some(Topic::Lobby), reactions: vec!["+".into()], ..turn(0) };
    with_table(|db, table| {
        db.enqueue(table, None, None, lobby())?;
        assert_eq!(send_all(db, table, false)?, ["scored 0\nturn 0", "+"]);
        db.enqueue(table, None, None, lobby())?;
        db.enqueue(table, None, None, turn(1))?;
        assert_eq!(send_all(db, table, false)?, ["scored 0\nturn 0", "scored 1\nturn 1"]);
        Ok(())
    });
}

#[test]
fn an_echo_with_no_known_key_settles_the_message_with_the_same_turn() {
    with_table(|db, table| {
        db.enqueue(table, None, None, turn(1))?;
        db.settle_turn(table, &turn(2).turn.unwrap(), "$other")?;
        assert_eq!(db.claim(table)?.unwrap().urgency, Urgency::Game);
        db.settle_turn(table, &turn(1).turn.unwrap(), "$echo")?;
        assert_eq!(db.claim(table)?, None);
        assert_eq!(db.sent(table, "$echo")?.map(|sent| sent.topic), turn(1).topic);
        Ok(())
    });
}

#[test]
fn messages_and_deadlines_wait_while_their_room_has_more_to_hear() {
    with_table(|db, table| {
        db.enqueue(table, None, None, turn(1))?;
        db.execute("UPDATE tables SET deadline = 5", [])?;
        db.receive(&[arrival("$1")], Some("cursor"), Time(5))?;
        let now = Time(5);
        assert_eq!((db.freeze_next(table, false)?, db.due_tables(now)?), (None, vec![]));
        read_all(db)?;
        assert!(db.freeze_next(table, false)?.is_some());
        assert_eq!(db.due_tables(now)?, [table]);
        Ok(())
    });
}

#[test]
fn an_event_enters_the_inbox_once() {
    with_table(|db, _| {
        db.receive(&[arrival("$1"), arrival("$2")], Some("first"), Time(5))?;
        assert_eq!(read_all(db)?, ["$1", "$2"]);
        db.receive(&[arrival("$2"), arrival("$3")], Some("second"), Time(5))?;
        assert_eq!((read_all(db)?, db.cursor()?), (vec!["$3".into()], Some("second".into())));
        Ok(())
    });
}

#[test]
fn what_fills_a_gap_is_read_before_what_followed_it() {
    with_table(|db, _| {
        db.receive(&[arrival("gap"), arrival("$3")], Some("cursor"), Time(5))?;
        let (gap, _) = db.first_entry::<String>(ROOM)?.unwrap();
        db.replace(gap, &[arrival("$1"), arrival("$2")])?;
        assert_eq!(read_all(db)?, ["$1", "$2", "$3"]);
        Ok(())
    });
}

#[test]
fn paging_that_runs_past_its_gap_keeps_the_servers_order() {
    with_table(|db, _| {
        db.receive(&[arrival("gap"), arrival("$2"), arrival("$3")], Some("cursor"), Time(5))?;
        let (gap, _) = db.first_entry::<String>(ROOM)?.unwrap();
        db.replace(gap, &["$1", "$2", "$3", "$4"].map(arrival))?;
        db.receive(&[arrival("$4"), arrival("$5")], Some("later"), Time(6))?;
        assert_eq!(read_all(db)?, ["$1", "$2", "$3", "$4", "$5"]);
        Ok(())
    });
}

#[test]
fn a_live_game_is_known_by_its_position_whatever_the_order_of_its_moves() {
    let game = |moves: &[(i16, i16)]| {
        let lay = |&(x, y)| serde_json::json!({"tile": "U", "x": x, "y": y, "rotation": 90});
        let record = serde_json::json!({
            "format": 1, "players": ["@ada:example.org", "@bo:example.org"],
            "deck": vec!["U"; moves.len() + 1], "moves": moves.iter().map(lay).collect::<Vec<_>>(),
        });
        serde_json::from_value::<crate::game::Record>(record).unwrap()
    };
    let live = game(&[(1, 0), (-1, 0), (2, 0), (-2, 0), (3, 0)]);
    let table = Table::resumed(live, Default::default(), &mut StdRng::seed_from_u64(1)).unwrap();
    with_table(|db, id| {
        db.guard(id, GuardedBoard::of(&table).as_ref())?;
        let is_guarded = |moves| db.is_being_played(&game(moves).replay().unwrap());
        assert!(is_guarded(&[(-1, 0), (1, 0), (2, 0), (-2, 0), (3, 0)])?);
        assert!(is_guarded(&[(1, 0), (2, 0), (3, 0), (-1, 0), (-2, 0), (4, 0)])?);
        assert!(!is_guarded(&[(1, 0), (0, 1), (1, 1), (2, 1), (3, 1)])?);
        Ok(())
    });
}

#[test]
fn a_damaged_row_of_the_inbox_or_the_outbox_costs_that_row_alone() {
    with_table(|db, table| {
        db.receive(&[arrival("$1"), arrival("$2")], Some("cursor"), Time(5))?;
        db.enqueue(table, None, None, chatter("one"))?;
        db.enqueue(table, None, None, chatter("two"))?;
        db.execute("UPDATE inbox SET body = x'ff' WHERE id = 1", [])?;
        db.execute("UPDATE outbox SET body = 7 WHERE id = 1", [])?;
        assert_eq!(read_all(db)?, ["$2"]);
        assert_eq!(send_all(db, table, false)?, ["two"]);
        Ok(())
    });
}

#[tokio::test]
async fn a_transaction_that_fails_or_panics_changes_nothing() {
    let store = Store::in_memory().unwrap();
    let failing = store.run(|db| db.table_in_or_new(ROOM).and(db.execute("not SQL", [])));
    assert!(failing.await.is_err());
    let panicking = store.run(|db| db.table_in_or_new(ROOM).map(|_| panic!("on purpose")));
    assert!(panicking.await.is_err() && store.health().trouble().is_some());
    assert_eq!(store.run(|db| db.table_in(ROOM)).await.unwrap(), None);

    store.run(|db| db.table_in_or_new(ROOM)).await.unwrap();
    assert!(store.health().trouble().is_none());
}

#[test]
fn a_file_that_is_not_our_database_is_refused_untouched() {
    let (theirs, noise) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let connection = Connection::open(theirs.path().join(DATABASE)).unwrap();
    connection.execute("CREATE TABLE recipes (name)", []).unwrap();
    std::fs::write(noise.path().join(DATABASE), [7; 5000]).unwrap();
    for (folder, cause) in [(theirs, "not a bastide database"), (noise, "restore a backup")] {
        let bytes = || std::fs::read(folder.path().join(DATABASE)).unwrap();
        let before = bytes();
        let error = Store::open(&Folder::lock(folder.path()).unwrap()).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(bytes() == before);
    }
}

#[test]
fn a_migration_that_is_cut_short_leaves_the_first_version_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(DATABASE);
    std::fs::write(&path, include_bytes!("../../tests/fixtures/games-1.sqlite3")).unwrap();
    let spy = Connection::open(&path).unwrap();
    let count = |sql| spy.query_row(sql, [], |row| row.get::<_, i64>(0)).unwrap();
    // The careers have been moved by the time that a game is saved again.
    spy.execute_batch(
        "CREATE TRIGGER cut BEFORE UPDATE ON games BEGIN SELECT raise(ABORT, 'cut'); END",
    )
    .unwrap();
    assert!(schema::connect(&path).is_err());
    assert_eq!(count("SELECT user_version FROM pragma_user_version"), 1);
    assert_eq!(
        count("SELECT count(*) FROM tables WHERE document -> '$.table.careers' IS NOT NULL"),
        2
    );

    spy.execute_batch("DROP TRIGGER cut").unwrap();
    schema::connect(&path).unwrap();
    assert_eq!(count("SELECT count(*) FROM careers"), 2);
}

/// A backup has a rollback journal until it is first opened.
#[test]
fn a_database_that_was_killed_with_a_rollback_journal_opens() {
    let folder = tempfile::tempdir().unwrap();
    let [running, killed] = ["running", "killed"].map(|name| folder.path().join(name));
    let connection = schema::open(&running).unwrap();
    Db(&connection).table_in_or_new(ROOM).unwrap();
    let half_done = "PRAGMA journal_mode = DELETE; BEGIN; DELETE FROM tables";
    connection.execute_batch(half_done).and_then(|()| connection.cache_flush()).unwrap();
    for name in
        ["", "-journal"].map(|suffix| ["running", "killed"].map(|it| it.to_owned() + suffix))
    {
        std::fs::copy(folder.path().join(&name[0]), folder.path().join(&name[1])).unwrap();
    }
    let rooms =
        schema::open(&killed).unwrap().query_one("SELECT room FROM tables", [], |row| row.get(0));
    assert_eq!(rooms, Ok(ROOM.to_owned()));
}

#[test]
fn a_club_keeps_its_latest_codes_until_they_expire() {
    with_table(|db, table| {
        let at = db.load_table(table)?.table_ref;
        for number in 0..=sessions::MOST_CODES as u64 {
            let (text, browser, expires) = (number.to_string(), number.to_string(), Time(number));
            let code = Code { text, browser, table: at.number, guest: None, joins: false, expires };
            db.change_people(at, &PeopleChange::Offer(code))?;
        }
        let kept = || ["0", "1", "9"].map(|text| db.code(at, text).unwrap().is_some());
        assert_eq!(kept(), [false, true, true]);
        db.drop_expired_codes(Time(9) + CODE_LIFE)?;
        assert_eq!(kept(), [false; 3]);
        Ok(())
    });
}
