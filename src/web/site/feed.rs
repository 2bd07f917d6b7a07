//! The sections of a page that all its readers share. One task keeps them up to date.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serde::Serialize;
use tokio::sync::watch;

use super::Subject;
use crate::club::{Club, Code, Competition, Listing, TableNumber};
use crate::room::{ClubReader, Interest, Overview, RoomStateView, Rooms, View};
use crate::table::Table;
use crate::web::events::Part;
use crate::web::view::site::{self as view, Reader};
use crate::web::{files, limits};
use crate::words::Language;

/// A move reaches its own table first, and a crowd gets many moves in one write.
const AFTER_A_MOVE: Duration = Duration::from_millis(400);
/// Short, since it may be the answer to a reader's own tap.
const AFTER_NEWS: Duration = Duration::from_millis(40);

pub type Sections = BTreeMap<String, Arc<Part>>;

/// With what a reader's own sections are made from.
#[derive(Clone, Default)]
pub struct Published {
    pub sections: Sections,
    pub language: Language,
    pub club: Arc<Club>,
    pub overview: Arc<Overview>,
    pub listings: Arc<[Listing]>,
    pub applications: Arc<[Code]>,
    pub tournament: Option<Arc<Competition>>,
}

/// With no language, it speaks the club's.
type Key = (i64, Subject, Option<Language>);

#[derive(Clone, Default)]
pub struct Feeds(Arc<Mutex<HashMap<Key, watch::Sender<Arc<Published>>>>>);

impl Feeds {
    /// It has no sections at first, and is closed if the subject goes.
    pub(super) fn follow(
        &self,
        rooms: &Rooms,
        club_reader: &ClubReader,
        subject: &Subject,
        language: Option<Language>,
    ) -> watch::Receiver<Arc<Published>> {
        let key = (club_reader.club_id(), subject.clone(), language);
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(feed) = all.get(&key) {
            return feed.subscribe();
        }
        let (sender, receiver) = watch::channel(Arc::default());
        all.insert(key.clone(), sender.clone());
        let feed = Feed {
            club_reader: club_reader.clone(),
            subject: subject.clone(),
            language,
            now: Published::default(),
            boards: BTreeMap::new(),
        };
        let feeds = self.clone();
        rooms.spawn(async move {
            // A reader who comes just as it ends finds it closed, and their page asks again.
            tokio::select! {
                _ = feed.run(&sender) => {}
                () = sender.closed() => {}
            }
            feeds.0.lock().unwrap_or_else(PoisonError::into_inner).remove(&key);
        });
        receiver
    }
}

struct Feed {
    club_reader: ClubReader,
    subject: Subject,
    language: Option<Language>,
    now: Published,
    /// The tables that it draws, each as it was last drawn.
    boards: BTreeMap<TableNumber, (View, Option<Arc<Table>>)>,
}

impl Feed {
    async fn run(mut self, sender: &watch::Sender<Arc<Published>>) -> Option<()> {
        let interest = if let Subject::Insights(_) = self.subject {
            Interest::Findings
        } else {
            Interest::Club
        };
        let (mut news, mut moves) =
            (self.club_reader.watch(interest), self.club_reader.watch(Interest::Tables));
        let own_table = self.club_reader.club.watch().await.ok()?;
        let mut state: RoomStateView = self.club_reader.club.watch_room_state().await.ok()?;
        let mut has_news = true;
        loop {
            moves.mark_unchanged();
            let language = self.language.unwrap_or_else(|| own_table.borrow().language());
            has_news |= news.has_changed().ok()? || state.has_changed().ok()?;
            if has_news || language != self.now.language {
                news.mark_unchanged();
                (self.now.language, self.now.club) =
                    (language, state.borrow_and_update().club().cloned()?);
                self.boards.values_mut().for_each(|board| board.1 = None);
                self.read_news().await?;
            }
            self.read_tables().await?;
            sender.send_replace(Arc::new(self.now.clone()));
            has_news = tokio::select! {
                changed = news.changed() => changed.ok().map(|()| true)?,
                changed = state.changed() => changed.ok().map(|()| true)?,
                changed = moves.changed() => changed.ok().map(|()| false)?,
            };
            tokio::time::sleep(if has_news { AFTER_NEWS } else { AFTER_A_MOVE }).await;
        }
    }

    /// A section that is as it was keeps its part, and is not sent again.
    fn set(&mut self, name: &str, section: &impl Serialize) {
        let part = match self.subject {
            Subject::Public(..) => Part::of(&view::anonymised(serde_json::json!(section))),
            _ => Part::of(section),
        };
        let kept = self.now.sections.entry(name.into()).or_insert_with(|| part.clone());
        if *kept != part {
            *kept = part;
        }
    }

    async fn read_news(&mut self) -> Option<()> {
        let (club_reader, language, subject) =
            (self.club_reader.clone(), self.now.language, self.subject.clone());
        self.set("words", &crate::web::view::words(language, files::version()));
        if let Subject::Public(number, key) = &subject {
            let found = club_reader.tournament(*number).await.ok()?;
            let tournament = found.filter(|it| it.public_key.as_ref() == Some(key))?;
            self.set("tournament", &view::tournament(language, &tournament, Reader::Anyone));
            self.now.tournament = Some(tournament);
            return Some(());
        }
        let (overview, club) =
            (Arc::new(club_reader.overview().await.ok()?), self.now.club.clone());
        self.now.overview = overview.clone();
        self.set("clubName", &view::club_name(language, overview.name.as_deref()));
        match subject {
            Subject::Home => self.now.applications = club_reader.applications().await.ok()?.into(),
            Subject::Club(before) => {
                let played = club_reader.played(None, before, limits::GAMES_LISTED).await.ok()?;
                let tournaments = club_reader.tournaments().await.ok()?;
                self.set("club", &view::club(language, &club, &overview, &tournaments, played));
            }
            Subject::Member(id, before) => {
                let played = club_reader
                    .played(Some(id.clone()), before, limits::GAMES_LISTED)
                    .await
                    .ok()?;
                let profile = club_reader.profile(id.clone()).await.ok()?;
                self.set("member", &view::member(language, &club, &overview, &id, profile, played));
            }
            Subject::Insights(id) => {
                let (who, summary) =
                    (club_reader.student(id.clone()).await.ok()?, club_reader.summary(id).await);
                self.set("insights", &who.map(|it| view::insights(language, &it, &summary)));
            }
            Subject::Tournament(number) | Subject::Public(number, _) => {
                let tournament = club_reader.tournament(number).await.ok()?;
                self.set(
                    "tournament",
                    &tournament.as_ref().map(|it| view::tournament(language, it, Reader::Club)),
                );
                self.now.tournament = tournament;
            }
        }
        Some(())
    }

    async fn read_tables(&mut self) -> Option<()> {
        // Each with the fixture that its game must be for, if any must.
        let wanted: BTreeMap<TableNumber, Option<u32>> = match self.subject {
            Subject::Member(..) | Subject::Insights(_) => BTreeMap::new(),
            Subject::Tournament(_) | Subject::Public(..) => {
                let meetings = self.now.tournament.iter().flat_map(|it| &it.meetings);
                meetings.flat_map(|it| it.slots()).map(|it| (it.table, Some(it.fixture))).collect()
            }
            Subject::Home | Subject::Club(_) => {
                self.now.listings = self.club_reader.listings().await.ok()?.into();
                let playing = self.now.listings.iter().filter(|it| it.summary.on_turn.is_some());
                playing.take(limits::LIVE_BOARDS).map(|it| (it.number, None)).collect()
            }
        };
        if matches!(self.subject, Subject::Club(_)) {
            self.set("tables", &view::tables(self.now.language, self.now.listings.iter(), None));
        }
        for (number, _) in self.boards.extract_if(.., |number, _| !wanted.contains_key(number)) {
            self.now.sections.remove(&board_section(number));
        }
        for (number, fixture) in wanted {
            if !self.boards.contains_key(&number) {
                let Some(view) = self.club_reader.watch_table(number).await.ok()? else { continue };
                self.boards.insert(number, (view, None));
            }
            let (view, drawn) = self.boards.get_mut(&number)?;
            let table = view.borrow().clone();
            if drawn.replace(table.clone()).is_none_or(|it| !Arc::ptr_eq(&it, &table)) {
                self.set(
                    &board_section(number),
                    &view::live_board(self.now.language, &table, fixture),
                );
            }
        }
        Some(())
    }
}

pub fn board_section(number: TableNumber) -> String {
    format!("board-{}", number.0)
}
