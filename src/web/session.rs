//! Whom an open page moves for, kept up to date.

use tokio::sync::watch;

use super::browser::Browser;
use crate::club::{Call, Session, TableNumber};
use crate::room::{ClubReader, Interest, Rooms, Unsaved};
use crate::table::Person;

pub struct LiveSession {
    club_reader: ClubReader,
    browser: Browser,
    pub session: Session,
    sessions: watch::Receiver<()>,
    turns: Option<(String, watch::Receiver<()>)>,
    is_stale: bool,
    /// The calls to other tables that they know this page to have shown.
    noted: Vec<(TableNumber, u32)>,
}

impl LiveSession {
    pub fn new(club_reader: ClubReader, browser: Browser) -> Self {
        let sessions = club_reader.watch(Interest::Sessions);
        Self {
            club_reader,
            browser,
            session: Session::default(),
            sessions,
            turns: None,
            is_stale: true,
            noted: Vec::new(),
        }
    }

    /// Nothing is lost if this or [`Self::refresh`] is cut short.
    pub async fn changed(&mut self) {
        let turns = async { self.turns.as_mut()?.1.changed().await.ok() };
        tokio::select! {
            _ = self.sessions.changed() => {}
            Some(()) = turns => {}
        }
        self.is_stale = true;
    }

    pub async fn refresh(&mut self) -> Result<(), Unsaved> {
        while self.is_stale {
            self.session = self.club_reader.session(&self.browser.0).await?;
            let id = self.session.person.as_ref().map(|person| &person.id);
            // A turn may have come before it was watched for.
            self.is_stale = id != self.turns.as_ref().map(|it| &it.0);
            if self.is_stale {
                self.turns =
                    id.map(|id| (id.clone(), self.club_reader.watch(Interest::Turns(id.clone()))));
            }
        }
        Ok(())
    }

    /// A player's wait begins when a page of theirs shows the call. `here` is that of a table's own
    /// page, which knows better than the session.
    pub fn note_called(&mut self, rooms: &Rooms, here: Option<(TableNumber, Option<&Call>)>) {
        let Some(Person { id, .. }) = &self.session.person else { return };
        let mut calls = self.session.calls.clone();
        calls.retain(|call| here.is_none_or(|it| it.0 != call.0) && !self.noted.contains(call));
        calls.extend(here.and_then(|(number, call)| {
            Some((number, call.filter(|it| it.is_uncalled(id))?.fixture.contest.fixture))
        }));
        self.noted.clone_from(&self.session.calls);
        for call in calls {
            let (club_reader, id) = (self.club_reader.clone(), id.clone());
            rooms.spawn(async move { drop(club_reader.note_called(call, id).await) });
        }
    }
}
