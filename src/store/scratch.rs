//! A database in memory, for tests that look into it.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::mpsc;

use super::{Clock, Db, Store, Task, schema};
use crate::health::Health;

pub struct Scratch(Connection);

impl Scratch {
    pub fn new() -> Self {
        Self(schema::connect(Path::new(":memory:")).unwrap())
    }

    /// A store whose transactions run on the current runtime, each after a `pause`.
    pub fn store(
        scratch: &Arc<Mutex<Self>>,
        mut pause: impl FnMut() -> Duration + Send + 'static,
    ) -> Store {
        let (scratch, (tasks, mut queue)) = (scratch.clone(), mpsc::unbounded_channel::<Task>());
        let clock = Clock::stopped_at(scratch.lock().unwrap().db().saved_time().unwrap());
        tokio::spawn(async move {
            while let Some(task) = queue.recv().await {
                if let Some(pause) = Some(pause()).filter(|it| !it.is_zero()) {
                    tokio::time::sleep(pause).await;
                }
                task(&mut scratch.lock().unwrap().0);
            }
        });
        Store { tasks, clock, health: Health::default() }
    }

    pub fn connection(&self) -> &Connection {
        &self.0
    }

    pub fn db(&self) -> Db<'_> {
        Db(&self.0)
    }
}
