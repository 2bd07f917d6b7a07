//! One step of a room. Pure: it changes a copy of the room, and says what came of that.

use crate::store::TableId;
use std::collections::BTreeSet;

use jiff::Timestamp;
use rand::Rng;

use super::flood::{Budget, Cost, Flood, FloodVerdict};
use super::study::Study;
use super::writes::Writes;
use crate::chat::{self, Notice};
use crate::club::study::StudyReply;
use crate::club::{
    self, ActorMessage, Context, Effect, Facts, Origin, PeopleChange, Request, RoomState,
    TableNumber, Via,
};
use crate::network::Echo;
use crate::table::{
    Answer, Command, Input, Person, Refusal, Reply, Table, TableGame, Time, TurnId, has_account,
};

/// All that an actor owns and saves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Room {
    pub table: Table,
    pub room_state: RoomState,
}

/// Where answers go.
#[derive(Default)]
pub enum Asked {
    /// In the chat: in this thread, or in none.
    In(Option<String>),
    /// To the table's own thread.
    #[default]
    AtTable,
    /// Back to the caller alone.
    Outside,
}

pub enum Act {
    Table(Input),
    RoomState(club::Input),
    /// For the club, whichever of its rooms this is.
    Ask(Person, Request),
    /// For another club, from a room in which its member is alone with the bot.
    AskElsewhere {
        club: TableId,
        here: TableId,
        from: Person,
        request: Request,
    },
    /// What the store had to say to a question.
    Tell(club::Reply),
    Refuse(Person, Refusal),
    ChangePeople(Vec<PeopleChange>, club::Reply),
    /// One that a page asks for, of which the room hears nothing.
    ChangeSession(PeopleChange),
    /// Puts a member with no account out of the club.
    Expel(Person),
    /// For the game at this table.
    Ready(TableNumber, Person, Via),
    Web {
        from: Person,
        resets: bool,
    },
    /// Someone on the club's page wants to watch this table.
    Watched,
    Study(Study),
    /// Who has edited a command, and in which turn they had sent it.
    Edit(Person, TurnId),
    /// Everyone who is in the room, by their present names.
    Refresh(Vec<Person>),
    /// One that answers to no message.
    Echo(Echo),
    Notice(Notice),
}

/// A cause with all that it names looked up, and then what came of it.
#[derive(Default)]
pub struct Step {
    pub acts: Vec<Act>,
    pub asked: Asked,
    /// Whose command it is, and the id of the message that carried it.
    pub sender: Option<(Person, Option<String>)>,
    /// Whether they had flooded before this.
    pub is_silenced: bool,
    pub number: TableNumber,
    pub date: Option<Timestamp>,
    pub facts: Facts,
    /// The ids of those whose turns come in words too.
    pub readers: BTreeSet<String>,
    pub replies: Vec<Reply>,
    /// The club's, for a page.
    pub refusal: Option<club::Refusal>,
    pub notice: Option<Notice>,
    pub effects: Vec<Effect>,
    pub writes: Writes,
}

impl Step {
    pub fn of(acts: impl IntoIterator<Item = Act>) -> Self {
        Self { acts: acts.into_iter().collect(), ..Self::default() }
    }

    /// The step without all that would read or change the table.
    pub fn for_newer_table(self) -> Self {
        let wants_answer = |act: &Act| match act {
            Act::Table(Input::Command { command, .. }) => !command.is_bare(),
            act => self.sender.is_some() || matches!(act, Act::Notice(_)),
        };
        let notice = self.acts.iter().any(wants_answer).then_some(Notice::Newer);
        Self { acts: Vec::new(), notice, ..self }
    }

    pub fn take(
        &mut self,
        before: &Room,
        flood: &mut Flood,
        now: Time,
        rng: &mut impl Rng,
    ) -> Room {
        let mut room = before.clone();
        let (acts, sender) = (std::mem::take(&mut self.acts), self.sender.clone());
        let budget = match self.asked {
            Asked::Outside => Budget::Page,
            _ if acts.iter().any(Act::is_move) => Budget::Moves,
            _ => Budget::Chat,
        };
        let user = sender.as_ref().map(|(from, _)| &*from.id);
        self.is_silenced |= user.is_some_and(|it| flood.is_silenced(it, budget, now));
        let (is_question, has_written) =
            (acts.iter().any(Act::is_question), acts.iter().any(Act::has_written));
        acts.into_iter().for_each(|act| self.act(&mut room, act, now, rng));
        let verdict = match (user, self.cost()) {
            (Some(user), _) if room.table.turn_id() != before.table.turn_id() => {
                flood.forgive(user);
                FloodVerdict::Answer
            }
            (Some(user), Some(cost)) => flood.count(user, budget, cost, now),
            _ => FloodVerdict::Answer,
        };
        if let Some((from, _)) = sender.filter(|_| verdict != FloodVerdict::Answer) {
            let warning =
                if verdict == FloodVerdict::Warn { Answer::Flooding } else { Answer::Silenced };
            let is_sent_on = self.effects.iter().any(|effect| matches!(effect, Effect::Send(..)));
            let has_effect = !is_question && (room != *before || is_sent_on || has_written);
            // A page is told that it was refused. In the room, nothing takes effect in silence.
            if !has_effect || matches!(self.asked, Asked::Outside) {
                (self.replies, self.effects) = (vec![warning.to(&from)], Vec::new());
                (self.writes.people, self.writes.resets_web) = (Vec::new(), false);
                return before.clone();
            }
            // A close-up's spot is kept for the move that follows, but nobody waits for its picture.
            if self.replies.pop_if(|reply| reply.is_close_up()).is_some() {
                room.table.handle(Input::Delivered(room.table.turn_id()), now, rng);
            }
            self.replies.push(warning.to(&from));
        }
        self.observe(&before.table, &mut room, now, rng);
        room
    }

    /// What a page is answered on the page costs the room nothing.
    fn cost(&self) -> Option<Cost> {
        let is_answer = |reply: &Reply| matches!(reply, Reply::Answer { .. });
        match self.replies.first() {
            _ if matches!(self.asked, Asked::Outside) && self.replies.iter().all(is_answer) => None,
            Some(reply) if !is_answer(reply) => Some(Cost::Change),
            None if self.effects.is_empty() => None,
            None if matches!(self.effects[0], Effect::Announce(_)) => Some(Cost::Change),
            _ => Some(Cost::Answer),
        }
    }

    fn act(&mut self, room: &mut Room, act: Act, now: Time, rng: &mut impl Rng) {
        let thread = if let Asked::In(thread) = &self.asked { thread.clone() } else { None };
        let message = self.sender.as_ref().and_then(|(_, message)| message.clone());
        let origin = Origin {
            table: self.number,
            thread,
            message,
            language: room.table.language(),
            elsewhere: None,
        };
        let mut next = Vec::new();
        match act {
            Act::Table(Input::Command {
                from,
                command:
                    Command::Join(_)
                    | Command::Add(_)
                    | Command::Start { .. }
                    | Command::StartFrom(..)
                    | Command::Rematch
                    | Command::Learn,
                ..
            }) if room.room_state.call().is_some() => {
                self.replies.push(Answer::Refused(Refusal::Reserved).to(&from));
            }
            Act::Table(input) => self.replies.extend(room.table.handle(input, now, rng)),
            Act::RoomState(input) => {
                let context = Context {
                    table: &room.table,
                    facts: &self.facts,
                    now,
                    date: self.date.unwrap_or_default(),
                };
                for effect in room.room_state.handle(input, context) {
                    match effect {
                        Effect::Table(input) => next.push(Act::Table(input)),
                        effect => self.effects.push(effect),
                    }
                }
            }
            Act::Ask(from, request) => {
                let actor_message =
                    ActorMessage::Asked { from, request, origin, is_silenced: self.is_silenced };
                match room.room_state.club() {
                    Some(_) => next.push(Act::RoomState(club::Input::ActorMessage(actor_message))),
                    None => self.effects.push(Effect::Send(TableNumber::CLUB, actor_message)),
                }
            }
            Act::AskElsewhere { club, here, from, request } => {
                let origin = Origin { elsewhere: Some(here.into()), ..origin };
                self.writes.sent_elsewhere.push((
                    club,
                    ActorMessage::Asked { from, request, origin, is_silenced: self.is_silenced },
                ));
            }
            Act::Tell(reply) => self.effects.push(Effect::Answer(origin, reply)),
            Act::Refuse(from, refusal) => self.replies.push(Answer::Refused(refusal).to(&from)),
            Act::ChangePeople(changes, reply) => {
                self.writes.people.extend(changes);
                next.push(Act::Tell(reply));
            }
            Act::ChangeSession(change) => self.writes.people.push(change),
            Act::Expel(member) => {
                self.effects.push(Effect::Send(
                    TableNumber::CLUB,
                    ActorMessage::LeftClub(member.id.clone()),
                ));
                let change = PeopleChange::Leave(member.id.clone());
                next.push(Act::ChangePeople(vec![change], club::Reply::Dismissed(member)));
            }
            Act::Ready(table, from, via) => match (ActorMessage::Ready { from, via, origin }) {
                message if table == self.number => {
                    next.push(Act::RoomState(club::Input::ActorMessage(message)))
                }
                message => self.effects.push(Effect::Send(table, message)),
            },
            Act::Web { from, resets } => {
                room.room_state.web_key.take_if(|_| resets);
                self.writes.resets_web = resets;
                room.room_state.open_to_web(rng);
                next.push(Act::Tell(club::Reply::Web { to: from, is_reset: resets }));
            }
            Act::Watched => _ = room.room_state.open_to_web(rng),
            Act::Study(study) => self.study(study, &mut room.room_state, origin, rng),
            Act::Edit(from, turn_id) => {
                self.notice = (turn_id == room.table.turn_id()).then_some(Notice::Edited(from))
            }
            Act::Refresh(mut people) => {
                let known: BTreeSet<&str> =
                    room.table.people().chain(room.room_state.people()).collect();
                people.retain(|person| known.contains(&*person.id));
                next.extend(people.iter().flat_map(Act::renamed));
                self.writes.renamed.extend(people);
            }
            Act::Echo(echo) => next.extend(self.recognise(echo, &room.table).map(Act::Table)),
            Act::Notice(notice) => self.notice = Some(notice),
        }
        next.into_iter().for_each(|act| self.act(room, act, now, rng));
    }

    /// Tells the side table and the club what has happened at the table.
    fn observe(&mut self, before: &Table, room: &mut Room, now: Time, rng: &mut impl Rng) {
        // Their home page has it, as a room would have its picture.
        let unseen = room.table.people().find(|id| !has_account(id) && room.table.is_unseen_by(id));
        if let Some(user) = unseen.map(String::from) {
            let seen = Input::Seen { turn_id: room.table.turn_id(), user };
            room.table.handle(seen, now.max(self.facts.present), rng);
        }
        if room.table != *before {
            self.act(room, Act::RoomState(club::Input::Used), now, rng);
        }
        // A lesson is no game of the club's.
        let Some(table_game) = room.table.table_game().filter(|it| !it.is_lesson()) else { return };
        let earlier = before.table_game().filter(|it| it.id() == table_game.id());
        if earlier.is_none() && self.number != TableNumber::CLUB {
            self.effects.push(Effect::Send(TableNumber::CLUB, ActorMessage::Started(self.number)));
        }
        if table_game.is_over() && !earlier.is_some_and(TableGame::is_over) {
            self.writes.result = Some((
                club::GameResult::of(table_game),
                club::coach::Circumstances::of(table_game),
            ));
            room.room_state.reviewed = None;
            room.table.date_the_end(self.date.map(|it| format!("{it:.0}")));
        }
    }

    /// A message that this store knows nothing of was sent twice, or after the backup that it is.
    fn recognise(&mut self, echo: Echo, table: &Table) -> Option<Input> {
        if echo.turn.is_none() && !(echo.is_locked && echo.key.is_some()) {
            return None;
        }
        match (&echo.turn, table.table_game().map(|it| chat::turn_field(it, None))) {
            (Some(shown), Some(current)) if shown.is_same_turn(&current) => {
                self.writes.shown = Some((echo, table.turn_id()));
                Some(Input::Shown(table.turn_id()))
            }
            (Some(shown), Some(current)) if shown.leads_to(&current) => None,
            _ => {
                // All that was typed before it has had its answer.
                self.writes.drops_chatter = true;
                Some(Input::WentBack)
            }
        }
    }
}

impl Act {
    fn is_move(&self) -> bool {
        matches!(self, Self::Table(Input::Command { command, .. }) if command.is_move())
    }

    /// Whether it only asks for something, although the room keeps a note of that.
    fn is_question(&self) -> bool {
        matches!(
            self,
            Self::Table(Input::Command { command: Command::Hint, .. })
                | Self::Web { resets: false, .. }
                | Self::Study(Study::AnalysisRequest(..))
        )
    }

    /// Whether it changes rows of the store, and not the room.
    fn has_written(&self) -> bool {
        let is_change = |told: &StudyReply| {
            matches!(told, StudyReply::GradedAnswer { is_repeat: false, .. } | StudyReply::Daily(_))
        };
        matches!(self, Self::Study(Study::Tell(told)) if told.iter().any(is_change))
            || matches!(self, Self::ChangePeople(..) | Self::Expel(_))
    }

    pub fn renamed(person: &Person) -> [Self; 2] {
        [
            Self::Table(Input::Renamed(person.clone())),
            Self::RoomState(club::Input::Renamed(person.clone())),
        ]
    }
}
