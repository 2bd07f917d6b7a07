//! Works on a room's request, beside its actor, so that the room's game goes on meanwhile.

use crate::club;
use crate::club::competition::Reason;
use crate::competition::{Plan, file};
use std::time::Duration;

use backon::Retryable;
use tokio::time::{Instant, sleep};

use super::Study;
use crate::club::study::{self, AnalysisRequest, Progress, Refusal, Source, StudyReply, Task};
use crate::computer::study::analyse_move;
use crate::game::Record;
use crate::import::{self, ImportError};
use crate::network::{Download, Failure};
use crate::retry;
use crate::room::{Act, Rooms, Status, Trigger, Unsaved, until_saved};
use crate::store::{Db, TableRef};
use crate::table::Table;
use crate::words::Language;

const POLL: Duration = Duration::from_millis(250);
/// Messages are scarce: the room first hears of progress after so long, and then ever more seldom.
const FIRST_NEWS: Duration = Duration::from_secs(20);
const DOWNLOAD_ATTEMPTS: usize = 6;
/// That of a Matrix id.
const LONGEST_NAME: usize = 255;

pub struct AnalysisTask {
    pub rooms: Rooms,
    pub table_ref: TableRef,
    pub language: Language,
    pub analysis_request: AnalysisRequest,
    /// What the room last had reviewed.
    pub reviewed: Option<Source>,
}

impl AnalysisTask {
    pub async fn work(self) -> StudyReply {
        let club = self.table_ref.club;
        let told = match self.analysis_request.task.clone() {
            Task::Review { file, game, number, follows_review } => {
                let source = self.reviewed.filter(|_| follows_review).or(game.map(Source::Game));
                self.review(file, source, number).await
            }
            Task::Plan { file, from } => Ok(StudyReply::Plan(from, self.plan(file).await)),
            Task::Problem(day) => {
                self.wait_for(|| self.rooms.problem(club, day)).await.map(StudyReply::Problem)
            }
            Task::Solution(day) => {
                let daily_problem = self.read(move |db| db.problem(club, day)).await;
                daily_problem.map(StudyReply::Solution).ok_or(Refusal::NoSolution)
            }
        };
        told.unwrap_or_else(|refusal| StudyReply::Refused(None, refusal))
    }

    async fn review(
        &self,
        file: Option<String>,
        source: Option<Source>,
        number: Option<usize>,
    ) -> Result<StudyReply, Refusal> {
        let (club, language) = (self.table_ref.club, self.language);
        let sent = if let Some(message) = file { self.download(message).await? } else { None };
        let (table, source) = match (sent, source) {
            (Some(record), _) => self.keep(record).await?,
            (None, Some(source)) => {
                let table = self.read(move |db| db.studied(club, source, language)).await;
                (table.ok_or(Refusal::Failed)?, source)
            }
            (None, None) => return Err(Refusal::NothingToReview),
        };
        let game = table.table_game().ok_or(Refusal::Failed)?.game().clone();
        match (number, game.turns().len()) {
            (_, 0) => Err(Refusal::NoSuchMove(0)),
            (None, _) => {
                let report = self.wait_for(|| self.rooms.review(club, &game)).await?;
                Ok(StudyReply::Review(table, source, report))
            }
            (Some(number), moves) if (1..=moves).contains(&number) => {
                let depth = self.rooms.depth();
                let think = move || analyse_move(&game, number - 1, depth);
                Ok(StudyReply::Move(
                    table,
                    source,
                    self.rooms.analyse(club, think).await.ok_or(Refusal::Failed)?,
                ))
            }
            (Some(_), moves) => Err(Refusal::NoSuchMove(moves)),
        }
    }

    /// None if it cannot be had.
    async fn fetch(&self, message: String) -> Option<Download> {
        let table = self.table_ref.table;
        let room = self.read(move |db| db.room_of(table)).await;
        let attempt = async || {
            self.rooms.clock().running().await;
            (self.rooms.0.download)(room.clone(), message.clone()).await
        };
        let pauses = retry::POLICY.with_max_times(DOWNLOAD_ATTEMPTS - 1);
        let fetched = attempt.retry(pauses).when(|it: &Failure| !it.is_final()).await;
        fetched.inspect_err(|error| tracing::warn!(room, %error, "cannot download a file")).ok()
    }

    /// None if the message has no file.
    async fn download(&self, message: String) -> Result<Option<Record>, Refusal> {
        let read = match self.fetch(message).await.ok_or(Refusal::NotDownloaded)? {
            Download::NoFile => return Ok(None),
            Download::TooLarge => Err(ImportError::TooLarge),
            Download::File(bytes) => self
                .rooms
                .analyse(self.table_ref.club, move || import::read(&bytes))
                .await
                .ok_or(Refusal::Failed)?,
        };
        read.map(Some).map_err(|error| Refusal::Unreadable(error.into()))
    }

    async fn plan(&self, message: String) -> Result<Box<Plan>, club::Refusal> {
        match self.fetch(message).await.ok_or(Reason::NotDownloaded)? {
            Download::NoFile => Err(Reason::NoFile.into()),
            Download::TooLarge => Err(file::too_large().into()),
            Download::File(bytes) => {
                let read =
                    self.rooms.analyse(self.table_ref.club, move || file::read(&bytes)).await;
                Ok(read.ok_or(Reason::NotDownloaded)??.into())
            }
        }
    }

    async fn keep(&self, mut record: Record) -> Result<(Table, Source), Refusal> {
        for name in &mut record.players {
            *name = name.chars().take(LONGEST_NAME).collect();
        }
        let table = study::table_of(&record, self.language).ok_or(Refusal::Failed)?;
        let game = table.table_game().ok_or(Refusal::Failed)?.game().clone();
        // Written anew, it is of a bounded size.
        let Record { players, colours, forfeits, ties, .. } = record;
        let record = Record { colours, forfeits, ties, ..game.record(players) };
        let club = self.table_ref.club;
        let keep = move |db: &Db| match db.is_being_played(&game)? {
            true => Ok(Err(Refusal::BeingPlayed)),
            false => db.keep_upload(club, &record).map(Ok),
        };
        Ok((table, Source::Upload(self.read(keep).await?)))
    }

    async fn wait_for<T, F>(&self, ask: impl Fn() -> F) -> Result<T, Refusal>
    where
        F: Future<Output = Result<Status<T>, Unsaved>>,
    {
        let (began, mut next_news, mut is_first) = (Instant::now(), FIRST_NEWS, true);
        loop {
            let progress = match until_saved(&ask).await {
                Status::Ready(result) => return Ok(result),
                Status::Failed => return Err(Refusal::Failed),
                Status::Pending(progress) => progress,
            };
            let must_queue =
                std::mem::take(&mut is_first) && matches!(progress, Progress::Waiting { .. });
            let is_due = began.elapsed() >= next_news;
            next_news *= if is_due { 3 } else { 1 };
            if (must_queue || is_due) && matches!(self.analysis_request.task, Task::Review { .. }) {
                let news = Study::News(self.analysis_request.clone(), progress);
                let room = self.rooms.wake(self.table_ref.table);
                let _ = room.step(Trigger::Own(Act::Study(news)), None).await;
            }
            sleep(POLL).await;
        }
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> rusqlite::Result<T> + Clone + Send + Sync + 'static,
    ) -> T {
        until_saved(|| self.rooms.0.store.run(work.clone())).await
    }
}
