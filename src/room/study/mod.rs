//! Reviews and the day's problem in a room: what is asked, what waits, and what is then told.

mod pages;
mod questions;
mod student;

use std::time::Duration;

use rand::Rng;
pub use student::Student;

use super::Rooms;
use super::step::Step;
use crate::club::study::{Day, MOST_WISHES, Progress, Refusal, Told, Wish};
use crate::club::{self, Effect, Origin, Venue};
use crate::table::{Answer, Person};

const CALENDAR_TICK: Duration = Duration::from_secs(30);

pub enum Study {
    Wish(Person, Wish),
    /// In the thread of the command.
    Tell(Vec<Told>),
    /// Of a wish that is still worked on.
    News(Wish, Progress),
    Done(Wish, Box<Told>),
}

impl Step {
    pub(super) fn study(
        &mut self,
        study: Study,
        venue: &mut Venue,
        origin: Origin,
        rng: &mut impl Rng,
    ) {
        let (thread, told) = match study {
            Study::Wish(_, wish) if venue.studies.contains(&wish) => return,
            Study::Wish(from, _) if venue.studies.len() >= MOST_WISHES => {
                (origin.thread.clone(), vec![Told::Refused(Some(from), Refusal::TooManyWishes)])
            }
            Study::Wish(from, wish) => {
                venue.studies.push(wish);
                return self.replies.push(Answer::Thinking.to(&from));
            }
            Study::Tell(told) => (origin.thread.clone(), told),
            Study::News(wish, progress) => (wish.thread, vec![Told::Progress(progress)]),
            Study::Done(wish, told) => {
                venue.studies.retain(|it| *it != wish);
                if let Told::Review(_, source, _) | Told::Move(_, source, _) = *told {
                    venue.reviewed = Some(source);
                }
                (wish.thread, vec![*told])
            }
        };
        for told in told {
            let has_page = matches!(told, Told::Review(..) | Told::Move(..) | Told::Problem(_));
            let key = has_page.then(|| venue.open_to_web(rng).to_owned());
            let origin = Origin { thread: thread.clone(), ..origin.clone() };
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
