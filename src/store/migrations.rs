//! The steps from an empty database to this release's. A released one is never edited.
//!
//! They run as one transaction, so a kill leaves the database as it was.

use std::collections::BTreeMap;

use rusqlite::{Result, Transaction, params};
use rusqlite_migration::{HookResult, M};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Db, Snapshot, TableId};
use crate::club::study::{AnalysisRequest, Task};
use crate::club::{ActorMessage, Career, Club, GameResult, Links, Role, RoomState};
use crate::table::{action_of_move, fill_in};

pub(super) fn migrations() -> Vec<M<'static>> {
    vec![
        M::up(include_str!("schema-1.sql")),
        M::up_with_hook(include_str!("schema-2.sql"), found_clubs),
        M::up_with_hook(include_str!("schema-3.sql"), upgrade_outbox),
    ]
}

/// What the first version of a table's document held of its club.
#[derive(Deserialize)]
struct FirstDocument {
    table: FirstTable,
    play: Option<FirstPlay>,
}

#[derive(Deserialize)]
struct FirstPlay {
    #[serde(default)]
    review_wanted: bool,
}

#[derive(Deserialize)]
struct FirstTable {
    careers: BTreeMap<String, Career>,
    links: Links,
}

fn found_clubs(transaction: &Transaction) -> HookResult {
    let db = Db(transaction);
    let sql = "SELECT id, web_key, document FROM tables
               WHERE iif(json_valid(document), document ->> 'version' = 1, FALSE)";
    for (id, web_key, document) in
        db.all(sql, [], |row| Ok((row.get(0)?, row.get(1)?, super::json(row, 2)?)))?
    {
        // One that cannot be read is reported, and kept, when its table is loaded.
        if let Some(FirstDocument { table, play }) = document {
            found_club(&db, TableId(id), web_key, table)?;
            if play.is_some_and(|play| play.review_wanted) {
                let task =
                    Task::Review { file: None, game: Some(1), number: None, follows_review: false };
                db.send_actor_message(
                    TableId(id),
                    &ActorMessage::Study(AnalysisRequest { task, thread: None }),
                )?;
            }
        }
    }
    Ok(())
}

fn found_club(db: &Db, id: TableId, web_key: Option<String>, first: FirstTable) -> Result<()> {
    for (player, career) in &first.careers {
        let sql = "INSERT INTO careers (club_id, player, opening, career) VALUES (?1, ?2, ?3, ?3)";
        db.execute(sql, params![id.0, player, super::to_json(career)?])?;
    }
    let role = Role::Club(Club::with_links(first.links).into());
    db.save_room_state(id, &RoomState { web_key, role, ..RoomState::default() })?;
    let Some(Ok(table)) = db.load_table(id)?.table() else { return Ok(()) };
    db.save_table(id, &Snapshot::of(&table))?;
    match table.table_game().filter(|table_game| table_game.is_over()) {
        Some(last) => db.keep_result(id, &GameResult::of(last), false).map(drop),
        None => Ok(()),
    }
}

fn upgrade_outbox(transaction: &Transaction) -> HookResult {
    let db = Db(transaction);
    let read = |row: &rusqlite::Row| Ok((row.get::<_, i64>(0)?, super::json::<Value>(row, 1)?));
    for (id, mut body) in db.all("SELECT id, body FROM outbox", [], read)? {
        if let Some(post) = body.as_mut().and_then(|body| body.get_mut("post")) {
            upgrade_post(post);
            db.execute(
                "UPDATE outbox SET body = ? WHERE id = ?",
                params![super::to_json(&body)?, id],
            )?;
        }
    }
    Ok(())
}

/// From a post as the first two versions of the database held it.
pub fn upgrade_post(post: &mut Value) {
    fill_in(post, json!({"language": "en", "answers_a_move": false}));
    let mistakes = post.pointer_mut("/attachment/picture/subject/review/mistakes");
    for mistake in mistakes.and_then(Value::as_array_mut).into_iter().flatten() {
        let (action, better) = match &mistake["instead"] {
            Value::Null => (json!(0), action_of_move(&mistake["better"])),
            instead => (instead[0].clone(), instead[1].clone()),
        };
        *mistake = json!({"turn": mistake["turn"], "action": action, "better": better, "label": mistake["label"]});
    }
}
