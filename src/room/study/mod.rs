//! Reviews, coaching and the day's problem in a room: what is asked, what waits, and what is then told.

mod analysis_task;
mod backlog;
mod coaching;
mod pages;
mod questions;

use std::time::Duration;

pub use analysis_task::AnalysisTask;
pub use backlog::{Backlog, work_off_backlog};
use rand::Rng;

use super::Rooms;
use super::step::Step;
use crate::club::study::{AnalysisRequest, Day, MOST_REQUESTS, Progress, Refusal, StudyReply};
use crate::club::{self, ActorMessage, Effect, Origin, Request, RoomState, TableNumber};
use crate::table::{Answer, Person};

const CALENDAR_TICK: Duration = Duration::from_secs(30);

pub enum Study {
    AnalysisRequest(Person, AnalysisRequest),
    /// In the thread of the command.
    Tell(Vec<StudyReply>),
    /// Of a request that is still worked on.
    News(AnalysisRequest, Progress),
    Done(AnalysisRequest, Box<StudyReply>),
}

impl Step {
    pub(super) fn study(
        &mut self,
        study: Study,
        room_state: &mut RoomState,
        origin: Origin,
        rng: &mut impl Rng,
    ) {
        let (thread, told) = match study {
            Study::AnalysisRequest(_, analysis_request)
                if room_state.studies.contains(&analysis_request) =>
            {
                return;
            }
            Study::AnalysisRequest(from, _) if room_state.studies.len() >= MOST_REQUESTS => (
                origin.thread.clone(),
                vec![StudyReply::Refused(Some(from), Refusal::TooManyRequests)],
            ),
            Study::AnalysisRequest(from, analysis_request) => {
                // The first is worked on. A review that it displaces goes on in the queue meanwhile.
                let slow = room_state
                    .studies
                    .iter()
                    .position(|it| it.task.is_slow() && !analysis_request.task.is_slow());
                room_state
                    .studies
                    .insert(slow.unwrap_or(room_state.studies.len()), analysis_request);
                return self.replies.push(Answer::Thinking.to(&from));
            }
            Study::Tell(told) => (origin.thread.clone(), told),
            Study::News(analysis_request, progress) => {
                (analysis_request.thread, vec![StudyReply::Progress(progress)])
            }
            Study::Done(analysis_request, told) => {
                room_state.studies.retain(|it| *it != analysis_request);
                if let StudyReply::Review(_, source, _) | StudyReply::Move(_, source, _) = *told {
                    room_state.reviewed = Some(source);
                }
                (analysis_request.thread, vec![*told])
            }
        };
        for told in told {
            let origin = Origin { thread: thread.clone(), ..origin.clone() };
            if let StudyReply::Plan(from, read) = told {
                self.effects.push(match read.map(Request::Open) {
                    Ok(request) => Effect::Send(
                        TableNumber::CLUB,
                        ActorMessage::Asked { from, request, origin, is_silenced: false },
                    ),
                    Err(refusal) => Effect::Answer(origin, club::Reply::Refused(from, refusal)),
                });
                continue;
            }
            let has_page = matches!(
                told,
                StudyReply::Review(..)
                    | StudyReply::Move(..)
                    | StudyReply::Problem(_)
                    | StudyReply::Insights(..)
                    | StudyReply::Exercise(..)
                    | StudyReply::Attempted(..)
                    | StudyReply::FairPlayPage(..)
                    | StudyReply::Editor
            );
            let key = has_page.then(|| room_state.open_to_web(rng).to_owned());
            self.effects.push(Effect::Answer(origin, club::Reply::Study(told.into(), key)));
        }
    }
}

/// The bot's own clock stops with it, so days are told by the machine's.
pub async fn keep_calendar(rooms: Rooms) {
    loop {
        rooms.clock().running().await;
        // What cannot be saved is still due at the next tick.
        let _ = rooms.0.store.run(|db| db.turn_calendar(Day::today())).await;
        tokio::time::sleep(CALENDAR_TICK).await;
    }
}
