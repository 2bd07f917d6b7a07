//! What sets a room's actor going, and what the store knows of the messages that it names.

use rusqlite::Result;

use super::membership;
use super::questions::Question;
use super::step::{Act, Asked, Step};
use crate::chat::{self, Command, Notice};
use crate::club::competition::{Action, Order};
use crate::club::{self, ActorMessage, Request};
use crate::network::{ChatEvent, Echo, Message};
use crate::store::{Db, Reaction, Sent, TableId, TableRef};
use crate::table::{self, Input, Person, Table, Time, Topic, TurnId};
use crate::words::Language;

pub enum Trigger {
    ChatEvent(ChatEvent),
    /// A command from a page, and what that showed.
    Page {
        from: Person,
        command: Command,
        about: Option<Topic>,
    },
    /// Anything else from outside the chat.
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
    pub language: Language,
    pub has_proposal: bool,
    pub turn_id: TurnId,
}

impl Outline {
    pub fn of(table: &Table) -> Self {
        let has_proposal =
            table.table_game().is_some_and(|table_game| table_game.proposal().is_some());
        Self { language: table.language(), has_proposal, turn_id: table.turn_id() }
    }
}

impl Trigger {
    /// Whether it takes its place among what the room has said, however late the bot gets to it.
    pub fn is_in_rooms_order(&self) -> bool {
        matches!(self, Self::ChatEvent(_) | Self::Deadline)
    }

    pub fn look_up(self, db: &Db, table_ref: TableRef, table: Outline, now: Time) -> Result<Step> {
        let mut step = match self {
            Self::Own(act) => Step::of([act]),
            // The table comes last: a game that ends now must not count as having left it idle.
            Self::Deadline => {
                Step::of([Act::RoomState(club::Input::Deadline), Act::Table(Input::Deadline)])
            }
            Self::Submitted(act) => Step { asked: Asked::Outside, ..Step::of([act]) },
            Self::Page { from, command, about } => {
                let message = &Message::default();
                let question = Question {
                    db,
                    table_ref,
                    table,
                    from: &from,
                    message,
                    about,
                    is_on_page: true,
                    now,
                };
                Step { asked: Asked::Outside, ..question.step(command)? }
            }
            Self::ActorMessage => {
                let (id, message) = db.first_actor_message(table_ref.table)?.unzip();
                let mut step = Step::default();
                if let Some(Some(ActorMessage::Asked { from, .. })) = &message {
                    step.facts.role = db.role(table_ref, &from.id)?;
                }
                step.acts.extend(
                    message.flatten().map(|it| Act::RoomState(club::Input::ActorMessage(it))),
                );
                step.writes.actor_message = id;
                step
            }
            Self::ChatEvent(heard) => hear(heard, db, table_ref, table, now)?,
        };
        let is_for_club =
            step.acts.iter().any(|act| matches!(act, Act::Ask(..) | Act::RoomState(_)));
        if is_for_club && table_ref.is_club() {
            step.facts.listings = db.listings(table_ref.club)?;
            step.facts.zones = db.zones(table_ref.club)?;
            look_up_request(db, table_ref.club, &mut step)?;
            step.facts.is_encrypted =
                db.club_room(table_ref.club)?.is_some_and(|it| it.is_encrypted);
        } else if is_for_club {
            step.facts.is_live = db.is_live(table_ref.table)?;
            step.facts.has_newcomer = db.calls_newcomer(table_ref)?;
        }
        if !step.acts.is_empty() {
            step.readers = db.readers(table_ref.club)?;
        }
        Ok(Step { number: table_ref.number, ..step })
    }
}

/// A request about a tournament may name any member, and one that is over.
fn look_up_request(db: &Db, club: TableId, step: &mut Step) -> Result<()> {
    let Some((from, request)) = step.acts.iter().find_map(|act| match act {
        Act::Ask(from, request)
        | Act::RoomState(club::Input::ActorMessage(ActorMessage::Asked {
            from, request, ..
        })) => Some((from, request)),
        _ => None,
    }) else {
        return Ok(());
    };
    step.facts.archived = match request {
        Request::Order(Order { number, action })
            if number.is_some() || action.outlasts_the_end() =>
        {
            db.archived(club, None, *number)?
        }
        Request::Answer { accepts, to } => {
            let state = db.club(club)?;
            let meant = state.proposal_meant(&from.id, *accepts, to).ok();
            let id = meant.and_then(|index| state.proposals[index].subject.competition());
            id.map(|id| db.archived(club, Some(id), None)).transpose()?.flatten()
        }
        _ => None,
    };
    if matches!(request, Request::Order(_) | Request::Open(_)) {
        step.facts.members = db.members(club)?.into_iter().map(|member| member.person).collect();
    }
    Ok(())
}

fn hear(heard: ChatEvent, db: &Db, table_ref: TableRef, table: Outline, now: Time) -> Result<Step> {
    let ask = |from: &Person, message: &Message, about, command| {
        Question { db, table_ref, table, from, message, about, is_on_page: false, now }
            .step(command)
    };
    let (id, mut step) = (table_ref.table, Step::default());
    let (resumed, joined) = (Act::Table(Input::Resumed), Act::RoomState(club::Input::Joined));
    match heard {
        ChatEvent::Joined(roster) => {
            step = roster.map_or(Ok(step), |it| membership::roll_call(db, table_ref, it))?;
            step.acts.extend([resumed, joined, Act::Notice(Notice::Greeting)]);
            step.writes.present = Some(true);
        }
        ChatEvent::Roster(roster) => step = membership::roll_call(db, table_ref, roster)?,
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
            step.writes.people.extend(table_ref.is_club().then_some(club::PeopleChange::CarryOver));
            (step.writes.moved_to, step.writes.thread) = (Some(to), Some(None));
            (step.writes.present, step.writes.replaced) = (Some(true), Some(is_replaced));
        }
        ChatEvent::Removed => {
            step = Step::of([Act::RoomState(club::Input::Removed), Act::Table(Input::Suspended)]);
            step.writes.present = Some(false);
        }
        ChatEvent::Left(user) => step = membership::left(db, table_ref, user)?,
        ChatEvent::Declined(user) => step = membership::declined(db, table_ref, user)?,
        ChatEvent::Invited { person, by } => {
            step = membership::invited(db, table_ref, person, &by)?
        }
        ChatEvent::Came(member) => step = membership::came(db, table_ref, member)?,
        ChatEvent::Renamed(person) => step = membership::renamed(db, table_ref, person)?,
        ChatEvent::Unreadable { from, thread } => {
            step = Step {
                asked: Asked::In(thread),
                ..Step::of([Act::Notice(Notice::Unreadable(from))])
            };
        }
        ChatEvent::Command { from, command, message } => {
            step = ask(&from, &message, about(&command, &message, db, id)?, command)?;
            step.asked = Asked::In(message.thread);
        }
        ChatEvent::Edit { from, of } => {
            if let Some((turn_id, thread)) = db.asked(id, &of)? {
                step = Step { asked: Asked::In(thread), ..Step::of([Act::Edit(from, turn_id)]) };
                step.writes.edited = Some(of);
            }
        }
        ChatEvent::Reaction { from, emoji, target, id: event } => {
            let about = db.sent(id, &target)?.map(|sent| sent.topic);
            let Some((topic, command)) =
                about.and_then(|it| Some((it, chat::reaction(&emoji, it)?)))
            else {
                return Ok(step);
            };
            let can_be_removed = matches!(topic, Topic::Entries(_))
                || matches!(
                    command.for_table(),
                    Some(table::Command::Join(_) | table::Command::Vote(true))
                );
            step = ask(&from, &Message::default(), about, command)?;
            let reaction = |event| Reaction { event, user: from.id, topic, turn_id: table.turn_id };
            step.writes.reaction = event.filter(|_| can_be_removed).map(reaction);
        }
        ChatEvent::Redacted(event) => match db.reaction(id, &event)? {
            Some(Reaction { user, topic: Topic::Entries(number), .. }) => {
                let member = db.member(table_ref.club, &user)?;
                step = Step::of(member.map(|it| {
                    Act::Ask(
                        it.person,
                        Request::Order(Order { number: Some(number), action: Action::Retract }),
                    )
                }));
                (step.facts.role, step.is_silenced) = (db.role(table_ref, &user)?, true);
            }
            Some(Reaction { user, topic, turn_id, .. })
                if topic != Topic::Lobby || turn_id == table.turn_id =>
            {
                step = Step::of([Act::Table(Input::Retracted { user, about: topic })]);
            }
            _ => {}
        },
        ChatEvent::HeldUp(user) => step = Step::of([Act::Table(Input::HeldUp(user))]),
        ChatEvent::TableLost(name) => step = Step::of([Act::Notice(Notice::TableLost(name))]),
        ChatEvent::Echo(echo) => step.acts.extend(match settle(&echo, db, id)? {
            Some(Sent { topic: Topic::Turn(turn_id), is_attached, .. }) => {
                Some(Act::Table(if is_attached {
                    Input::Shown(turn_id)
                } else {
                    Input::Told(turn_id)
                }))
            }
            Some(Sent { topic: Topic::CloseUp(turn_id), .. }) => {
                Some(Act::Table(Input::Delivered(turn_id)))
            }
            Some(_) => None,
            None => Some(Act::Echo(echo)),
        }),
    }
    Ok(step)
}

/// What the sender of a command had before their eyes, where that can be told.
fn about(command: &Command, message: &Message, db: &Db, id: TableId) -> Result<Option<Topic>> {
    let replied = message.reply_to.as_ref().map(|event| db.sent(id, event)).transpose()?;
    let replied = replied.flatten().map(|sent| sent.topic);
    let is_move = command.for_table().is_some_and(table::Command::is_move);
    Ok(match (replied.filter(|topic| !is_move || topic.turn_id().is_some()), &message.thread) {
        (Some(topic), _) => Some(topic),
        _ if message.sent_before_prompt => Some(Topic::Bygone),
        (None, Some(root)) if is_move => {
            db.topics_of_thread(id, root)?.into_iter().find(|topic| topic.turn_id().is_some())
        }
        (None, Some(root)) => db
            .topics_of_thread(id, root)?
            .into_iter()
            .find(|topic| matches!(topic, Topic::ClubProposal(_))),
        (None, None) => None,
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
