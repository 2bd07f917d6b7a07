//! Version 2 moves what a table's document held of its club into rows and a document of its own.

use std::collections::BTreeMap;

use rusqlite::{Result, Row, Transaction, params};
use rusqlite_migration::HookResult;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::club::{Career, GameResult};
use crate::game::Record;
use crate::store::{Db, Snapshot, TableId, json};
use crate::stored::Stored;
use crate::table::Table;

#[derive(Deserialize)]
struct FirstTable {
    careers: BTreeMap<String, <Career as Stored>::Form>,
    links: Value,
}

pub fn migrate(transaction: &Transaction) -> HookResult {
    let db = Db(transaction);
    let sql =
        "SELECT tables.id, web_key, document, record FROM tables LEFT JOIN games ON games.id = game
               WHERE iif(json_valid(document), document ->> 'version' = 1, FALSE)";
    let read =
        |row: &Row| Ok((TableId(row.get(0)?), row.get(1)?, json::<Value>(row, 2)?, json(row, 3)?));
    for (id, web_key, document, record) in db.all(sql, [], read)? {
        // One that cannot be read is reported, and kept, when its table is loaded.
        let document = document.unwrap_or_default();
        if let Ok(first) = FirstTable::deserialize(&document["table"]) {
            found_club(&db, id, web_key, first)?;
            keep_game(&db, id, &document, record)?;
        }
    }
    Ok(())
}

fn found_club(db: &Db, id: TableId, web_key: Option<String>, first: FirstTable) -> Result<()> {
    for (player, career) in first.careers {
        let sql = "INSERT INTO careers (club_id, player, opening, career) VALUES (?1, ?2, ?3, ?3)";
        db.execute(sql, params![id.0, player, json!(career).to_string()])?;
    }
    let venue =
        json!({"web_key": web_key, "studies": [], "role": {"club": {"links": first.links}}});
    db.execute("UPDATE tables SET venue = ? WHERE id = ?", params![venue.to_string(), id.0])
        .map(drop)
}

fn keep_game(db: &Db, id: TableId, document: &Value, record: Option<Record>) -> Result<()> {
    if document["play"]["review_wanted"] == true {
        let review = json!({"study": {"task": {"review": {"game": 1}}}});
        db.execute(
            "INSERT INTO memos (table_id, body) VALUES (?, ?)",
            params![id.0, review.to_string()],
        )?;
    }
    let Ok(table) = Table::load(&document.to_string(), record.as_ref()) else { return Ok(()) };
    db.save_table(id, &Snapshot::of(&table))?;
    match table.table_game().filter(|table_game| table_game.is_over()) {
        Some(last) => db.keep_result(id, &GameResult::of(last), false).map(drop),
        None => Ok(()),
    }
}
