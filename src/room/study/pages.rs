//! What the analysis board may read of a club, and the answer that it may give.

use super::coaching::evidence;
use crate::club::coach::{Evidence, Exercise, Summary, Uploaded};
use crate::club::study::{DailyProblem, Day, GradedAnswer, Refusal, Source};
use crate::computer::Engine;
use crate::computer::study::{Problem, Report, ReviewedMove};
use crate::game::{Action, Game, Record, Ties};
use crate::room::{Act, ClubReader, Rooms, Status, Trigger, Unsaved};
use crate::store::{Db, ReviewKey};
use crate::table::{Person, Table};
use crate::words::Language;

impl ClubReader {
    pub async fn studied(
        &self,
        source: Source,
        language: Language,
    ) -> Result<Option<Table>, Unsaved> {
        let club = self.table_ref.club;
        self.read(move |db| db.studied(club, source, language)).await
    }

    /// The number of this table's game, once it has ended.
    pub async fn last_game(&self) -> Result<Option<u32>, Unsaved> {
        let table = self.table_ref.table;
        self.read(move |db| db.last_game(table)).await
    }

    pub async fn is_being_played(&self, game: Game) -> Result<bool, Unsaved> {
        self.read(move |db| db.is_being_played(&game)).await
    }

    pub async fn review(&self, game: &Game) -> Result<Status<Report>, Unsaved> {
        self.rooms.review(self.table_ref.club, game).await
    }

    /// Thinks about one position, in the club's turn. None after a panic.
    pub async fn analyse<T: Send + 'static>(
        &self,
        think: impl FnOnce(Engine) -> T + Send + 'static,
    ) -> Option<T> {
        self.rooms.analyse(self.table_ref.club, think).await
    }

    /// The number of the club's game with this id, once it has ended.
    pub async fn game_numbered(&self, id: String) -> Result<Option<u32>, Unsaved> {
        let club = self.table_ref.club;
        self.read(move |db| db.game_numbered(club, &id)).await
    }

    pub async fn stored_move(
        &self,
        game: &Game,
        turn: usize,
    ) -> Result<Option<ReviewedMove>, Unsaved> {
        self.rooms.stored_move(game, turn).await
    }

    /// None if the club knows nobody with this id.
    pub async fn student(&self, id: String) -> Result<Option<Person>, Unsaved> {
        let club = self.table_ref.club;
        self.read(move |db| Ok(db.students(club)?.remove(&id).map(|name| Person { id, name })))
            .await
    }

    pub async fn summary(&self, player: String) -> Summary {
        self.rooms.summary(self.table_ref.club, player).await
    }

    pub async fn evidence(
        &self,
        referee: String,
        player: Person,
    ) -> Result<Option<Evidence>, Unsaved> {
        let club = self.table_ref.club;
        self.read(move |db| evidence(db, club, &referee, &player)).await
    }

    /// With no `id`, a player's next is set.
    pub async fn exercise(&self, player: String, id: Option<u32>) -> Result<Exercise, Refusal> {
        let club = self.table_ref.club;
        match id {
            Some(_) => self
                .rooms
                .read(move |db| db.exercise(club, &player, id))
                .await
                .ok_or(Refusal::NoneSet),
            None => self.rooms.set_exercise(club, player).await,
        }
    }

    pub async fn attempt(
        &self,
        player: String,
        exercise: u32,
        action: Action,
    ) -> Result<(), Refusal> {
        self.rooms
            .attempt(self.table_ref.club, (player, exercise), action, Language::default())
            .await?;
        self.rooms.flush().await.map_err(|_| Refusal::Failed)
    }

    pub async fn upload(
        &self,
        from: &Person,
        bytes: Vec<u8>,
        side: (&str, Option<Ties>),
    ) -> Result<Uploaded, Refusal> {
        let uploaded = self.rooms.upload(self.table_ref.club, from, bytes, side).await?;
        self.rooms.flush().await.map(|()| uploaded).map_err(|_| Refusal::Failed)
    }

    /// Gives the day that it is set for, unless too many wait already.
    pub async fn queue_problem(&self, problem: Problem) -> Result<Option<Day>, Unsaved> {
        let club = self.table_ref.club;
        let day = self.read(move |db| db.queue_problem(club, Day::today(), &problem)).await?;
        self.rooms.flush().await.map(|()| day)
    }

    /// Only today's is made if there is none, and one that is yet to come is not shown.
    pub async fn problem(&self, day: Day) -> Result<Option<Status<DailyProblem>>, Unsaved> {
        let club = self.table_ref.club;
        if day == Day::today() {
            return self.rooms.problem(club, day).await.map(Some);
        }
        Ok(self
            .read(move |db| db.problem(club, day))
            .await?
            .filter(|_| day < Day::today())
            .map(Status::Ready))
    }

    pub async fn last_problem_before(&self, day: Day) -> Result<Option<Day>, Unsaved> {
        let club = self.table_ref.club;
        self.read(move |db| db.last_problem_before(club, day)).await
    }

    pub async fn marked(
        &self,
        daily_problem: DailyProblem,
        player: String,
    ) -> Result<Option<GradedAnswer>, Unsaved> {
        let club = self.table_ref.club;
        self.read(move |db| db.marked(club, &daily_problem, &player)).await
    }

    /// False if they have answered before.
    pub async fn answer(
        &self,
        to: DailyProblem,
        from: Person,
        action: Action,
    ) -> Result<bool, Unsaved> {
        let club = self.table_ref.club;
        let is_first = self.read(move |db| db.answer(club, &to, &from, action)).await?;
        if is_first {
            self.rooms.flush().await?;
        }
        Ok(is_first)
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Unsaved> {
        self.rooms.0.store.run(work).await
    }
}

impl Rooms {
    /// Puts a game and its review on the analysis board of a room. Gives the room's web key.
    pub async fn exhibit(
        &self,
        room: &str,
        (record, game): (Record, &Game),
        report: Report,
    ) -> Result<(Option<String>, Source), Unsaved> {
        let (address, key) = (room.to_owned(), ReviewKey::of(game));
        let keep = move |db: &Db| {
            let club = db.table_in_or_new(&address)?;
            db.set_present(club, true)?;
            db.keep_review(&key, &report)?;
            db.keep_upload(club, &record)
        };
        let (number, room) = (self.0.store.run(keep).await?, self.at(room).await?);
        room.step(Trigger::Submitted(Act::Watched), None).await?;
        let key = room.watch_room_state().await?.borrow().web_key.clone();
        Ok((key, Source::Upload(number)))
    }
}
