//! Version 3 gives the JSON in each row its present form. What cannot be read is left as it is.

use rusqlite::{Result, Transaction, params};
use rusqlite_migration::HookResult;
use serde_json::{Value, json};

use super::to_3_clubs;
use crate::store::{Db, json};
use crate::table::{action_of_move, fill_in, upgrade_options};

pub fn migrate(transaction: &Transaction) -> HookResult {
    let db = Db(transaction);
    rewrite(&db, "outbox", "body", |body| body.get_mut("post").into_iter().for_each(upgrade_post))?;
    rewrite(&db, "outbox", "form", |form| {
        fill_in(form, json!({"is_attachment_refused": false, "lean": false}))
    })?;
    rewrite(&db, "inbox", "body", upgrade_entry)?;
    rewrite(&db, "tables", "room_state", upgrade_options)?;
    rewrite(&db, "actor_messages", "body", upgrade_options)?;
    to_3_clubs::migrate(&db)?;
    rewrite(&db, "room_tasks", "body", |task| {
        if let Some(kind) = ["make", "tie"].into_iter().find(|&kind| task.get(kind).is_some()) {
            *task = json!(kind);
        }
    })?;
    Ok(())
}

/// Each row's id, and the JSON in one of its columns.
pub(super) fn read(db: &Db, list: &str, column: &str) -> Result<Vec<(i64, Value)>> {
    let sql = format!("SELECT id, {column} FROM {list} ORDER BY id");
    let rows = db.all(&sql, [], |row| Ok(Some(row.get(0)?).zip(json(row, 1)?)))?;
    Ok(rows.into_iter().flatten().collect())
}

pub(super) fn write(db: &Db, list: &str, column: &str, id: i64, value: &Value) -> Result<()> {
    db.execute(
        &format!("UPDATE {list} SET {column} = ? WHERE id = ?"),
        params![value.to_string(), id],
    )
    .map(drop)
}

fn rewrite(db: &Db, list: &str, column: &str, upgrade: impl Fn(&mut Value)) -> Result<()> {
    read(db, list, column)?.into_iter().try_for_each(|(id, mut value)| {
        upgrade(&mut value);
        write(db, list, column, id, &value)
    })
}

/// Gives the object at a path, if there is one, those of the `defaults` that it lacks.
pub(super) fn fill_in_at(value: &mut Value, path: &str, defaults: Value) {
    value.pointer_mut(path).into_iter().for_each(|it| fill_in(it, defaults.clone()));
}

pub fn upgrade_entry(entry: &mut Value) {
    fill_in_at(entry, "/command", json!({"alone": false}));
    fill_in_at(entry, "/echo", json!({"is_locked": false}));
}

pub fn upgrade_post(post: &mut Value) {
    let defaults = json!({
        "language": "en", "answers_a_move": false, "is_described": false, "lacks_aids": false,
        "is_unformatted": false,
    });
    fill_in(post, defaults);
    if let Some(bracket) = post.pointer_mut("/attachment/sheet/content/bracket") {
        *bracket = json!({"headings": [], "rounds": bracket});
    }
    let mistakes = post.pointer_mut("/attachment/picture/subject/review/mistakes");
    for mistake in mistakes.and_then(Value::as_array_mut).into_iter().flatten() {
        let (action, better) = match &mistake["instead"] {
            Value::Null => (json!(0), action_of_move(&mistake["better"])),
            instead => (instead[0].clone(), instead[1].clone()),
        };
        *mistake = json!({"turn": mistake["turn"], "action": action, "better": better, "label": mistake["label"]});
    }
}
