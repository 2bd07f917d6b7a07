//! Table life: who came and went, reminders and proposals.

use crate::chat::Voice;
use crate::chat::parse::message::{ACCEPT, REFUSE};
use crate::post::Post;
use crate::table::{News, Reminder, Topic};
use crate::words::{Line, say};

impl Voice<'_> {
    pub(in crate::chat) fn news(&self, news: News) -> Option<Line> {
        let language = self.language;
        let table_game = self.table.table_game();
        let name = |seat| table_game.map(|table_game| self.seat(table_game, seat));
        Some(match news {
            News::LobbyCleared => say!(language, "lobby-cleared"),
            News::LobbyExpired => say!(language, "lobby-expired"),
            News::Resigned(seat) => {
                say!(language, "resigned", name = name(seat)?, over = table_game?.is_over())
            }
            News::StandIn(seat) => say!(language, "stand-in", name = name(seat)?),
            News::Left { seat, awaited: None } => say!(language, "left", name = name(seat)?),
            News::Left { seat, awaited: Some(time) } => {
                say!(language, "left-waiting", name = name(seat)?, time = self.duration(time))
            }
            News::OutOfTime(seat) => {
                say!(language, "out-of-time", name = name(seat)?, over = table_game?.is_over())
            }
            News::Absent(seat) => say!(language, "absent", name = name(seat)?),
            News::LateStep(seat) => say!(language, "late-step", name = name(seat)?),
            News::Gone(seat) => say!(language, "gone", name = name(seat)?),
            News::Adjudged(seat) => say!(language, "adjudged", name = name(seat)?),
            News::ClocksStopped => say!(language, "clocks-stopped"),
            News::PlayedAlone => say!(language, "played-alone"),
            News::Stalled => say!(language, "stalled"),
            News::Roused => say!(language, "roused"),
            News::WentBack => say!(language, "went-back"),
            News::Back(seat) => say!(language, "back", name = name(seat)?),
            News::Paused => say!(language, "paused"),
            News::Accepted(seat) => {
                let awaited = self.seats(table_game?, table_game?.awaited_votes());
                say!(language, "accepted", name = name(seat)?, awaited = awaited)
            }
            News::VoteWithdrawn(seat) => {
                let awaited = self.seats(table_game?, table_game?.awaited_votes());
                say!(language, "vote-withdrawn", name = name(seat)?, awaited = awaited)
            }
            News::Rejected(seat) => say!(language, "rejected", name = name(seat)?),
            News::ProposalLapsed => say!(language, "proposal-lapsed"),
            News::Undone(seat) => say!(language, "undone", name = name(seat)?),
            News::Dropped => say!(language, "dropped"),
            News::LessonLeft => say!(language, "lesson-left"),
            News::LessonClosed => say!(language, "lesson-closed"),
            News::LessonExpired => say!(language, "lesson-expired"),
            News::Damaged => say!(language, "damaged"),
        })
    }

    pub(in crate::chat) fn reminder(&self, reminder: Reminder) -> Option<Post> {
        let (language, table_game) = (self.language, self.table.table_game()?);
        let seat = table_game.decider()?;
        let name = self.seat(table_game, seat);
        let line = match reminder {
            Reminder::LongWait => say!(language, "remind-long-wait", name = name),
            Reminder::ClockRunsOut(left) => {
                say!(language, "remind-clock", name = name, time = self.duration(left))
            }
            Reminder::FlagFalls(left) => {
                say!(language, "remind-flag", name = name, time = self.duration(left))
            }
            Reminder::StandInComes(left) => {
                say!(language, "remind-stand-in", name = name, time = self.duration(left))
            }
        };
        let mentions =
            table_game.player(seat).who.member_id().map(Into::into).into_iter().collect();
        // Like a close-up, it is pointless once the turn has passed.
        let topic = Some(Topic::CloseUp(self.table.turn_id()));
        Some(Post { lines: vec![line], mentions, topic, ..Post::default() })
    }

    pub(in crate::chat) fn proposal(&self) -> Option<Post> {
        let (language, table_game) = (self.language, self.table.table_game()?);
        let (proposal, awaited) = (table_game.proposal()?, table_game.awaited_votes());
        let id = format!("propose-{}", proposal.motion.name());
        let are_away = awaited.iter().all(|&seat| !table_game.player(seat).is_present());
        let unopposed =
            are_away.then(|| say!(language, "unopposed", motion = proposal.motion.name()));
        Some(Post {
            mentions: awaited
                .iter()
                .filter_map(|&it| table_game.player(it).who.member_id())
                .map(Into::into)
                .collect(),
            lines: [
                say!(language, id, name = self.seat(table_game, proposal.by)),
                say!(language, "please-vote", awaited = self.seats(table_game, awaited)),
            ]
            .into_iter()
            .chain(unopposed)
            .collect(),
            reactions: vec![ACCEPT.to_owned(), REFUSE.to_owned()],
            topic: Some(Topic::Proposal(proposal.id)),
            ..Post::default()
        })
    }
}
