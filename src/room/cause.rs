//! What sets a room's actor going, and what the store knows of the messages that it names.

use rusqlite::Result;

use super::step::{Asked, Step};
use crate::chat::{self, Notice};
use crate::network::{Echo, Heard, Message};
use crate::store::{Db, Sent, TableId};
use crate::table::{Command, Input, Topic};

pub enum Cause {
    Heard(Heard),
    Submitted(Input),
    /// A deadline, a computer's answer, or damage.
    Own(Input),
}

impl Cause {
    pub fn look_up(self, db: &Db, id: TableId) -> Result<Step> {
        match self {
            Self::Own(input) => Ok(Step::of(input)),
            Self::Submitted(input) => Ok(Step { asked: Asked::Outside, ..Step::of(input) }),
            Self::Heard(heard) => hear(heard, db, id),
        }
    }
}

fn hear(heard: Heard, db: &Db, id: TableId) -> Result<Step> {
    let mut step = Step::default();
    match heard {
        Heard::Joined { members } => {
            step = Step { notice: Some(Notice::Greeting), members, ..Step::of(Input::Resumed) };
            step.writes.present = Some(true);
        }
        Heard::Replaced => step.writes.replaced = Some(true),
        Heard::Moved { to, is_replaced } => {
            step = Step { asked: Asked::In(None), ..Step::of(Input::Resumed) };
            step.notice = (!is_replaced).then_some(Notice::Moved);
            (step.writes.moved_to, step.writes.thread) = (Some(to), Some(None));
            (step.writes.present, step.writes.replaced) = (Some(true), Some(is_replaced));
        }
        Heard::Removed => step.writes.present = Some(false),
        Heard::Left(user) => step = Step::of(Input::Left(user)),
        Heard::Renamed(person) => step = Step::of(Input::Renamed(person)),
        Heard::Unreadable { from, thread } => {
            (step.notice, step.asked) = (Some(Notice::Unreadable(from)), Asked::In(thread));
        }
        Heard::Command { from, command, message } => {
            let about = about(&command, &message, db, id)?;
            step = Step::of(Input::Command { from, command, about });
            (step.message, step.asked) = (message.id, Asked::In(message.thread));
        }
        Heard::Edit { from, of } => {
            if let Some((stamp, thread)) = db.asked(id, &of)? {
                (step.edit, step.asked) = (Some((from, stamp)), Asked::In(thread));
                step.writes.edited = Some(of);
            }
        }
        Heard::Reaction { from, emoji, target } => {
            let about = db.sent(id, &target)?.map(|sent| sent.topic);
            if let Some(command) = about.and_then(|topic| chat::reaction(&emoji, topic)) {
                step = Step::of(Input::Command { from, command, about });
            }
        }
        Heard::Echo(echo) => match settle(&echo, db, id)? {
            Some(Sent { topic: Topic::Turn(stamp), is_attached, .. }) => {
                step = Step::of(if is_attached { Input::Shown(stamp) } else { Input::Told(stamp) });
            }
            Some(_) => {}
            None => step.unknown_echo = Some(echo),
        },
    }
    Ok(step)
}

/// What the sender of a command had before their eyes, where that can be told.
fn about(command: &Command, message: &Message, db: &Db, id: TableId) -> Result<Option<Topic>> {
    let replied = message.reply_to.as_ref().map(|event| db.sent(id, event)).transpose()?;
    let replied = replied.flatten().map(|sent| sent.topic);
    let is_move = matches!(command, Command::Place { .. });
    Ok(match (replied.filter(|topic| !is_move || topic.stamp().is_some()), &message.thread) {
        (Some(topic), _) => Some(topic),
        _ if message.is_blind => Some(Topic::Bygone),
        (None, Some(root)) if is_move => db.topic_of_thread(id, root)?,
        (None, _) => None,
    })
}

/// Marks the letter behind an echo as sent.
fn settle(echo: &Echo, db: &Db, id: TableId) -> Result<Option<Sent>> {
    if let Some(key) = &echo.key {
        db.settle(id, key, &echo.id)?;
    }
    if let (None, Some(turn)) = (db.sent(id, &echo.id)?, &echo.turn) {
        db.settle_turn(id, turn, &echo.id)?;
    }
    db.mark_sent(&echo.id, echo.mark.as_deref())?;
    db.sent(id, &echo.id)
}
