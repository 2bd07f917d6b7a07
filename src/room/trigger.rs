//! What sets a room's actor going, and what the store knows of the messages that it names.

use rusqlite::Result;

use super::questions::Question;
use super::step::{Act, Asked, Step};
use crate::chat::{self, Intent, Notice};
use crate::club;
use crate::network::{ChatEvent, Echo, Message};
use crate::store::{Db, Reaction, Sent, TableId, TableRef};
use crate::table::{Command, Input, Person, Stamp, Table, Topic};
use crate::words::Language;

pub enum Trigger {
    ChatEvent(ChatEvent),
    /// From a page.
    Submitted(Act),
    /// A computer's answer, or something that the bot has noticed.
    Own(Act),
    Deadline,
    /// The oldest that waits, if any does.
    ActorMessage,
}

/// The little that a look-up needs of the table.
#[derive(Clone, Copy)]
pub struct Outline {
    language: Language,
    has_proposal: bool,
    stamp: Stamp,
}

impl Outline {
    pub fn of(table: &Table) -> Self {
        let has_proposal =
            table.table_game().is_some_and(|table_game| table_game.proposal().is_some());
        Self { language: table.language(), has_proposal, stamp: table.stamp() }
    }
}

impl Trigger {
    /// Whether it takes its place among what the room has said, however late the bot gets to it.
    pub fn is_in_rooms_order(&self) -> bool {
        matches!(self, Self::ChatEvent(_) | Self::Deadline)
    }

    pub fn look_up(self, db: &Db, table_ref: TableRef, table: Outline) -> Result<Step> {
        let mut step = match self {
            Self::Own(act) => Step::of([act]),
            Self::Deadline => {
                Step::of([Act::Table(Input::Deadline), Act::RoomState(club::Input::Deadline)])
            }
            Self::Submitted(act) => {
                let from = if let Act::Table(Input::Command { from, .. }) = &act {
                    Some(from.clone())
                } else {
                    None
                };
                Step {
                    asked: Asked::Outside,
                    sender: from.map(|from| (from, None)),
                    ..Step::of([act])
                }
            }
            Self::ActorMessage => {
                let (id, actor_message) = db.first_actor_message(table_ref.table)?.unzip();
                let mut step =
                    Step::of(actor_message.flatten().map(|actor_message| {
                        Act::RoomState(club::Input::ActorMessage(actor_message))
                    }));
                step.writes.actor_message = id;
                step
            }
            Self::ChatEvent(heard) => hear(heard, db, table_ref, table)?,
        };
        let needs_listings = |act: &Act| {
            matches!(
                act,
                Act::Ask(..) | Act::RoomState(club::Input::ActorMessage(_) | club::Input::Moved)
            )
        };
        if table_ref.table == table_ref.club && step.acts.iter().any(needs_listings) {
            step.listings = db.listings(table_ref.club)?;
        } else if table_ref.table != table_ref.club && !step.acts.is_empty() {
            step.club = db.club(table_ref.club)?;
        }
        Ok(Step { number: table_ref.number, ..step })
    }
}

fn hear(heard: ChatEvent, db: &Db, table_ref: TableRef, table: Outline) -> Result<Step> {
    let Outline { language, has_proposal, stamp } = table;
    let (id, mut step) = (table_ref.table, Step::default());
    let (resumed, joined) = (Act::Table(Input::Resumed), Act::RoomState(club::Input::Joined));
    match heard {
        ChatEvent::Joined { members } => {
            step.writes.renamed = members.clone().unwrap_or_default();
            step.acts.extend(members.map(Act::RollCall));
            step.acts.extend([resumed, joined, Act::Notice(Notice::Greeting)]);
            step.writes.present = Some(true);
        }
        ChatEvent::Made(room) => {
            step = Step::of([joined]);
            (step.writes.moved_to, step.writes.present) = (Some(room), Some(true));
        }
        ChatEvent::Replaced => {
            step = Step::of([Act::Table(Input::Suspended)]);
            step.writes.replaced = Some(true);
        }
        ChatEvent::Moved { to, is_replaced } => {
            step = Step {
                asked: Asked::In(None),
                ..Step::of([resumed, Act::RoomState(club::Input::Moved)])
            };
            step.acts.extend((!is_replaced).then_some(Act::Notice(Notice::Moved)));
            (step.writes.moved_to, step.writes.thread) = (Some(to), Some(None));
            (step.writes.present, step.writes.replaced) = (Some(true), Some(is_replaced));
        }
        ChatEvent::Removed => {
            step = Step::of([Act::RoomState(club::Input::Removed), Act::Table(Input::Suspended)]);
            step.writes.present = Some(false);
        }
        ChatEvent::Left(user) => step = Step::of(Act::left(&user)),
        ChatEvent::Came(person) => {
            step = Step::of(Act::renamed(&person));
            step.acts.push(Act::Table(Input::Came(person.clone())));
            step.acts.push(Act::RoomState(club::Input::Came(person.clone())));
            step.writes.renamed.push(person);
        }
        ChatEvent::Renamed(person) => {
            step = Step::of(Act::renamed(&person));
            step.writes.renamed.push(person);
        }
        ChatEvent::Unreadable { from, thread } => {
            step = Step {
                asked: Asked::In(thread),
                ..Step::of([Act::Notice(Notice::Unreadable(from))])
            };
        }
        ChatEvent::Command { from, intent, message } => {
            step = Step::of([match intent {
                Intent::Table(Command::Vote(accepts))
                    if !has_proposal && db.club(table_ref.club)?.has_challenge_for(&from.id) =>
                {
                    Act::Ask(from.clone(), club::Request::Answer(accepts))
                }
                Intent::Table(command) => order(&from, about(&command, &message, db, id)?, command),
                Intent::Club(command) => {
                    Question { db, table_ref, from: &from, message: &message, language }
                        .act(command)?
                }
            }]);
            (step.sender, step.asked) = (Some((from, message.id)), Asked::In(message.thread));
        }
        ChatEvent::Edit { from, of } => {
            if let Some((stamp, thread)) = db.asked(id, &of)? {
                step = Step { asked: Asked::In(thread), ..Step::of([Act::Edit(from, stamp)]) };
                step.writes.edited = Some(of);
            }
        }
        ChatEvent::Reaction { from, emoji, target, id: event } => {
            let about = db.sent(id, &target)?.map(|sent| sent.topic);
            let command = about.and_then(|topic| chat::reaction(&emoji, topic));
            let can_be_removed = matches!(command, Some(Command::Join(_) | Command::Vote(true)));
            step = Step::of(command.map(|command| order(&from, about, command)));
            step.writes.reaction = (event.zip(about).filter(|_| can_be_removed))
                .map(|(event, topic)| Reaction { event, user: from.id.clone(), topic, stamp });
            step.sender = Some((from, None));
        }
        ChatEvent::Redacted(event) => {
            let current = db.reaction(id, &event)?;
            let current = current.filter(|it| it.topic != Topic::Lobby || it.stamp == stamp);
            let retract = |it: Reaction| Input::Retracted { user: it.user, about: it.topic };
            step = Step::of(current.map(retract).map(Act::Table));
        }
        ChatEvent::HeldUp(user) => step = Step::of([Act::Table(Input::HeldUp(user))]),
        ChatEvent::TableLost(name) => step = Step::of([Act::Notice(Notice::TableLost(name))]),
        ChatEvent::Echo(echo) => step.acts.extend(match settle(&echo, db, id)? {
            Some(Sent { topic: Topic::Turn(stamp), is_attached, .. }) => {
                Some(Act::Table(if is_attached { Input::Shown(stamp) } else { Input::Told(stamp) }))
            }
            Some(Sent { topic: Topic::CloseUp(stamp), .. }) => {
                Some(Act::Table(Input::Delivered(stamp)))
            }
            Some(_) => None,
            None => Some(Act::Echo(echo)),
        }),
    }
    Ok(step)
}

fn order(from: &Person, about: Option<Topic>, command: Command) -> Act {
    Act::Table(Input::Command { from: from.clone(), command, about })
}

/// What the sender of a command had before their eyes, where that can be told.
fn about(command: &Command, message: &Message, db: &Db, id: TableId) -> Result<Option<Topic>> {
    let replied = message.reply_to.as_ref().map(|event| db.sent(id, event)).transpose()?;
    let replied = replied.flatten().map(|sent| sent.topic);
    let is_move = command.is_move();
    Ok(match (replied.filter(|topic| !is_move || topic.stamp().is_some()), &message.thread) {
        (Some(topic), _) => Some(topic),
        _ if message.sent_before_prompt => Some(Topic::Bygone),
        (None, Some(root)) if is_move => {
            db.topics_of_thread(id, root)?.into_iter().find(|topic| topic.stamp().is_some())
        }
        (None, _) => None,
    })
}

/// Marks the message behind an echo as sent.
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
