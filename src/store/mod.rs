//! Everything that must outlive the process: SQLite, on one thread.
//!
//! A transaction survives `kill -9` as soon as it returns, and a power cut after [`Store::flush`].

mod clock;
mod clubs;
mod competitions;
mod damage;
mod exercises;
mod folder;
mod forget;
mod form;
mod guarded;
mod inbox;
mod migrations;
mod outbox;
mod people;
mod problems;
mod results;
mod reviews;
mod room_tasks;
mod schema;
#[cfg(test)]
mod scratch;
mod sent;
mod sessions;
mod sides;
mod stored;
mod tables;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

pub use clock::{BEAT, Clock};
pub use clubs::ActorMessageId;
pub use damage::troubles;
pub use folder::{DATABASE, Folder};
pub use forget::NotForgotten;
pub use form::{Form, Wording};
pub use guarded::GuardedBoard;
pub use inbox::{Arrival, InboxItem, Receipt, Whom};
#[cfg(all(test, feature = "matrix"))]
pub use migrations::to_3::upgrade_entry;
#[cfg(test)]
pub use migrations::to_3::upgrade_post;
pub use outbox::{Body, Claim, OutgoingMessage, Urgency};
pub use reviews::ReviewKey;
pub use room_tasks::{PendingRoomTask, RoomTaskId};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode, Params, Row};
pub use schema::examine;
#[cfg(test)]
pub use scratch::Scratch;
pub use sent::{Prompt, Reaction, Sent};

pub use tables::{Saved, Snapshot, TableId, TableRef};
use tokio::sync::{mpsc, oneshot};

use crate::health::{Health, Part};
use crate::stored::Stored;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the data folder {0} is in use by another bastide process: stop that one first")]
    InUse(PathBuf),
    #[error("cannot use {0}: {1}. {remedy}", remedy = crate::disk::remedy(.1))]
    Folder(PathBuf, std::io::Error),
    #[error(
        "{path} was written by a newer bastide (database version {found}, and this one reads up \
         to {known}). It is untouched: upgrade bastide, or restore a backup"
    )]
    Newer { path: PathBuf, found: i64, known: usize },
    #[error("{0} is not a bastide database: set data_dir to another folder")]
    Foreign(PathBuf),
    #[error(
        "{0} is {1}. Nothing was changed: restore a backup. To go on without the games, move that \
         file and session.json out of the data folder"
    )]
    Lost(PathBuf, String),
    #[error("cannot open {0}: {1}. Make room if the disk is full; otherwise restore a backup")]
    Database(PathBuf, String),
}

/// A transaction failed, and changed nothing.
#[derive(Clone, Debug, thiserror::Error)]
#[error("cannot save: {0}")]
pub struct Unsaved(String);

impl Unsaved {
    pub fn stopping() -> Self {
        Self("the bot is stopping".into())
    }
}

impl From<rusqlite::Error> for Unsaved {
    fn from(error: rusqlite::Error) -> Self {
        Self(match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => "its disk is full".into(),
            // A quota, or a journal that cannot grow, gives no more than this.
            Some(ErrorCode::SystemIoFailure) => format!("its disk is full or failing ({error})"),
            Some(ErrorCode::DatabaseCorrupt) => format!("{error}: stop, and restore a backup"),
            _ => error.to_string(),
        })
    }
}

type Task = Box<dyn FnOnce(&mut Connection) + Send>;

#[derive(Clone)]
pub struct Store {
    tasks: mpsc::UnboundedSender<Task>,
    clock: Clock,
    health: Health,
}

/// An open transaction.
pub struct Db<'a>(&'a Connection);

impl Store {
    /// The caller keeps `folder`, and so its lock, for as long as it uses the store.
    pub fn open(folder: &Folder) -> Result<Self, OpenError> {
        let path = folder.path().join(DATABASE);
        Self::start(schema::open(&path)?, &path)
    }

    pub fn in_memory() -> Result<Self, OpenError> {
        let path = Path::new(":memory:");
        Self::start(schema::connect(path)?, path)
    }

    fn start(mut connection: Connection, path: &Path) -> Result<Self, OpenError> {
        let now = Db(&connection).saved_time().map_err(|error| schema::failed(path, error))?;
        let (tasks, mut queue) = mpsc::unbounded_channel::<Task>();
        let serve = move || {
            std::iter::from_fn(|| queue.blocking_recv()).for_each(|task| task(&mut connection))
        };
        std::thread::Builder::new()
            .name("store".into())
            .spawn(serve)
            .map_err(|error| schema::failed(path, error))?;
        Ok(Self { tasks, clock: Clock::stopped_at(now), health: Health::default() })
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn health(&self) -> &Health {
        &self.health
    }

    /// Runs `work` as one transaction.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Unsaved> {
        self.on_thread(|connection| {
            let transaction = connection.transaction()?;
            let value = work(&Db(&transaction))?;
            transaction.commit().map(|()| value)
        })
        .await
    }

    /// Saves the clock, and waits until every transaction so far is on the disk itself.
    pub async fn flush(&self) -> Result<(), Unsaved> {
        let now = self.clock.now();
        self.on_thread(move |connection| {
            connection.pragma_update(None, "synchronous", "FULL")?;
            // SQLite syncs nothing for a row that is set to what it holds, so replace the row.
            let flushed = Db(connection).execute(
                "REPLACE INTO progress SELECT id, max(clock, ?), cursor FROM progress",
                [now.0],
            );
            connection.pragma_update(None, "synchronous", "NORMAL").and(flushed).map(drop)
        })
        .await
    }

    async fn on_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Unsaved> {
        let (answer, answered) = oneshot::channel();
        let health = self.health.clone();
        let task = move |connection: &mut Connection| {
            let changes = connection.total_changes();
            let result = match catch_unwind(AssertUnwindSafe(|| work(connection))) {
                Ok(result) => result.map_err(Unsaved::from),
                Err(_) => Err(Unsaved("the transaction panicked".into())),
            };
            let wrote = connection.total_changes() != changes;
            match &result {
                Err(Unsaved(cause)) => health.fail(Part::Saving, cause),
                Ok(_) if wrote => health.mend(Part::Saving),
                Ok(_) => {}
            }
            let _ = answer.send(result);
        };
        self.tasks.send(Box::new(task)).map_err(|_| Unsaved::stopping())?;
        answered.await.map_err(|_| Unsaved::stopping())?
    }
}

impl Db<'_> {
    fn execute(&self, sql: &str, params: impl Params) -> rusqlite::Result<usize> {
        self.0.prepare_cached(sql)?.execute(params)
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        self.0.prepare_cached(sql)?.query_map(params, read)?.collect()
    }

    fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Option<T>> {
        self.0.prepare_cached(sql)?.query_map(params, read)?.next().transpose()
    }
}

/// Reads whatever a column holds as text, so that damage shows in the parser, for that row alone.
fn text(row: &Row, column: usize) -> rusqlite::Result<Option<String>> {
    Ok(match row.get_ref(column)? {
        ValueRef::Null => None,
        value => Some(String::from_utf8_lossy(value.as_bytes().unwrap_or_default()).into_owned()),
    })
}

/// None for null, and for what cannot be read, which is logged.
fn json<T: Stored>(row: &Row, column: usize) -> rusqlite::Result<Option<T>> {
    let bytes = match row.get_ref(column)? {
        ValueRef::Null => return Ok(None),
        value => value.as_bytes().unwrap_or_default(),
    };
    let name = || row.as_ref().column_name(column).unwrap_or_default();
    Ok(T::from_json(bytes).inspect_err(|error| damage::log(name(), bytes, error)).ok())
}
