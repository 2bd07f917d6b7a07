//! Reviews the games that players have a side in, one after another, behind all other work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::timeout;

use crate::club::study::Source;
use crate::computer::study::review;
use crate::room::scheduler::Priority;
use crate::room::{Interest, Rooms};
use crate::store::{Db, ReviewKey, TableId};
use crate::words::Language;

#[derive(Default)]
pub struct Backlog {
    /// Whether a room has been used since this was last looked at.
    was_used: AtomicBool,
    wanted: Notify,
}

impl Backlog {
    pub fn note_use(&self) {
        self.was_used.store(true, Ordering::Relaxed);
    }

    /// Someone has come to wait for a review.
    pub fn hurry(&self) {
        self.wanted.notify_one();
    }
}

pub async fn work_off_backlog(rooms: Rooms) {
    let (backlog, mut last, mut is_idle) = (&rooms.0.backlog, None, false);
    loop {
        is_idle &= !backlog.was_used.swap(false, Ordering::Relaxed);
        match rooms.read(move |db| db.unreviewed(last, is_idle)).await {
            Some((club, source)) => {
                rooms.review_for_players(club, source).await;
                last = Some(club);
            }
            None => {
                let quiet = rooms.0.settings.idle_after.unwrap_or(Duration::MAX);
                is_idle = timeout(quiet, backlog.wanted.notified()).await.is_err();
            }
        }
    }
}

impl Rooms {
    async fn review_for_players(&self, club: TableId, source: Source) {
        let table = self.read(move |db| db.studied(club, source, Language::default())).await;
        let mut reviewed = None;
        if let Some(table_game) = table.as_ref().and_then(|it| it.table_game()) {
            let (game, key) = (table_game.game().clone(), ReviewKey::of(table_game.game()));
            let report = match self.read(move |db| db.review(&key)).await {
                None => self
                    .think(club, Priority::Idle, move |engine| review(&game, &engine, drop))
                    .await
                    .flatten(),
                stored => stored,
            };
            reviewed = report.map(|it| {
                Arc::new((table_game.game().clone(), it, table_game.whole_record().times))
            });
        }
        let keep = move |db: &Db| {
            let reviewed =
                reviewed.as_deref().map(|(game, report, times)| (game, report, &times[..]));
            reviewed
                .iter()
                .try_for_each(|(game, report, _)| db.keep_review(&ReviewKey::of(game), report))?;
            db.keep_findings(club, source, reviewed)
        };
        self.read(keep).await;
        self.tell_pages(club, Interest::Findings);
    }
}
