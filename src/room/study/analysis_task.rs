//! Works on a room's request, beside its actor, so that the room's game goes on meanwhile.

use crate::club;
use crate::club::competition::Reason;
use crate::competition::{Plan, file};
use std::time::Duration;

use backon::Retryable;
use tokio::time::{Instant, sleep};

use super::Study;
use crate::club::coach::Summary;
use crate::club::study::{AnalysisRequest, Progress, Refusal, Source, StudyReply, Task};
use crate::game::{Record, Ties};
use crate::import::{self, ImportError};
use crate::network::{Download, Failure};
use crate::retry;
use crate::room::{Act, Rooms, Status, Trigger, Unsaved, until_saved};
use crate::store::TableRef;
use crate::table::Person;
use crate::words::Language;

const POLL: Duration = Duration::from_millis(250);
/// Messages are scarce: the room first hears of progress after so long, and then ever more seldom.
const FIRST_NEWS: Duration = Duration::from_secs(20);
const DOWNLOAD_ATTEMPTS: usize = 6;
/// A player's insights wait for so many of their games to be reviewed, and for so long.
const AWAITED: (usize, Duration) = (3, Duration::from_secs(60));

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
            Task::Review { file, game, number, follows_review, ties } => {
                let source = self.reviewed.filter(|_| follows_review).or(game.map(Source::Game));
                self.review(file.map(|it| (it, ties)), source, number).await
            }
            Task::Insights(of) => {
                let summary = self.summary(&of).await;
                Ok(StudyReply::Insights(of, summary))
            }
            Task::Train(from) => return addressed(from.clone(), self.exercise(from).await),
            Task::Attempt { from, exercise, action } => {
                let attempted = self
                    .rooms
                    .attempt(club, (from.id.clone(), exercise), action, self.language)
                    .await;
                return addressed(
                    from.clone(),
                    attempted.map(|(table, it, reviewed)| {
                        StudyReply::Attempted(from, table, it, reviewed)
                    }),
                );
            }
            Task::Upload { file, from, name, ties } => {
                let upload = async {
                    let bytes = self.bytes(file).await?.ok_or(Refusal::NoFile)?;
                    self.rooms.upload(club, &from, bytes, (&name, ties)).await
                };
                return addressed(
                    from.clone(),
                    upload.await.map(|it| StudyReply::Uploaded(from.clone(), it)),
                );
            }
            Task::Plan { file, from } => Ok(StudyReply::Plan(from, self.plan(file).await)),
            Task::Problem(day) => {
                self.wait_for(|| self.rooms.problem(club, day)).await.map(StudyReply::Problem)
            }
            Task::Solution(day) => {
                let daily_problem = self.rooms.read(move |db| db.problem(club, day)).await;
                daily_problem.map(StudyReply::Solution).ok_or(Refusal::NoSolution)
            }
        };
        told.unwrap_or_else(|refusal| StudyReply::Refused(None, refusal))
    }

    async fn summary(&self, of: &Person) -> Summary {
        let began = Instant::now();
        loop {
            let summary = self.rooms.summary(self.table_ref.club, of.id.clone()).await;
            if !(1..=AWAITED.0).contains(&summary.unreviewed) || began.elapsed() > AWAITED.1 {
                return summary;
            }
            sleep(POLL).await;
        }
    }

    async fn exercise(&self, from: Person) -> Result<StudyReply, Refusal> {
        let (club, language) = (self.table_ref.club, self.language);
        let set = || self.rooms.set_exercise(club, from.id.clone());
        let exercise = match set().await {
            Err(Refusal::NoExercise(_, 1..)) => {
                self.summary(&from).await;
                set().await?
            }
            found => found?,
        };
        let whole = self.rooms.read(move |db| db.studied(club, exercise.source, language)).await;
        Ok(StudyReply::Exercise(
            from,
            whole.and_then(|it| it.earlier(exercise.turn)).ok_or(Refusal::Failed)?,
            exercise,
        ))
    }

    async fn review(
        &self,
        file: Option<(String, Option<Ties>)>,
        source: Option<Source>,
        number: Option<usize>,
    ) -> Result<StudyReply, Refusal> {
        let (club, language) = (self.table_ref.club, self.language);
        let ties = file.as_ref().and_then(|it| it.1);
        let sent = if let Some((message, _)) = file { self.download(message).await? } else { None };
        let (table, source) = match (sent, source) {
            (Some(record), _) => {
                let (table, number) = self.rooms.keep_upload(club, record, ties, language).await?;
                (table, Source::Upload(number))
            }
            (None, Some(source)) => {
                let table = self.rooms.read(move |db| db.studied(club, source, language)).await;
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
                let reviewed = self.rooms.reviewed_move(club, &game, number - 1).await;
                Ok(StudyReply::Move(table, source, reviewed.ok_or(Refusal::Failed)?))
            }
            (Some(_), moves) => Err(Refusal::NoSuchMove(moves)),
        }
    }

    /// None if it cannot be had.
    async fn fetch(&self, message: String) -> Option<Download> {
        let table = self.table_ref.table;
        let room = self.rooms.read(move |db| db.room_of(table)).await;
        let attempt = async || {
            self.rooms.clock().running().await;
            (self.rooms.0.download)(room.clone(), message.clone()).await
        };
        let pauses = retry::POLICY.with_max_times(DOWNLOAD_ATTEMPTS - 1);
        let fetched = attempt.retry(pauses).when(|it: &Failure| !it.is_final()).await;
        fetched.inspect_err(|error| tracing::warn!(room, %error, "cannot download a file")).ok()
    }

    /// None if the message has no file.
    async fn bytes(&self, message: String) -> Result<Option<Vec<u8>>, Refusal> {
        match self.fetch(message).await.ok_or(Refusal::NotDownloaded)? {
            Download::NoFile => Ok(None),
            Download::TooLarge => Err(Refusal::Unreadable(ImportError::TooLarge.into())),
            Download::File(bytes) => Ok(Some(bytes)),
        }
    }

    async fn download(&self, message: String) -> Result<Option<Record>, Refusal> {
        let Some(bytes) = self.bytes(message).await? else { return Ok(None) };
        let read = self.rooms.analyse(self.table_ref.club, move |_| import::read(&bytes)).await;
        read.ok_or(Refusal::Failed)?.map(Some).map_err(|error| Refusal::Unreadable(error.into()))
    }

    async fn plan(&self, message: String) -> Result<Box<Plan>, club::Refusal> {
        match self.fetch(message).await.ok_or(Reason::NotDownloaded)? {
            Download::NoFile => Err(Reason::NoFile.into()),
            Download::TooLarge => Err(file::too_large().into()),
            Download::File(bytes) => {
                let read =
                    self.rooms.analyse(self.table_ref.club, move |_| file::read(&bytes)).await;
                Ok(read.ok_or(Reason::NotDownloaded)??.into())
            }
        }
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
}

fn addressed(to: Person, told: Result<StudyReply, Refusal>) -> StudyReply {
    told.unwrap_or_else(|refusal| StudyReply::Refused(Some(to), refusal))
}
