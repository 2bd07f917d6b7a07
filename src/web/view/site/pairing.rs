//! One pairing of a competition: its sides, its score, its time and its boards.

use serde::Serialize;

use super::{Named, Reader};
use crate::chat::competition::{Teller, phase_heading};
use crate::club::Competition;
use crate::club::competition::{Meeting, PairingKey};
use crate::competition::{Pairing, Phase, Seed};
use crate::table::Person;
use crate::words::{Language, say};

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Pairing"))]
#[serde(rename_all = "camelCase")]
pub(super) struct PairingView {
    /// One alone has a bye.
    sides: Vec<Named>,
    score: Option<[u32; 2]>,
    /// The side that has won, or goes on.
    winner: Option<usize>,
    notes: Vec<String>,
    /// In RFC 3339.
    time: Option<String>,
    is_live: bool,
    /// One for each duel of a match, or else one while it is being played.
    boards: Vec<Duel>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Duel {
    players: [Named; 2],
    wins: [u32; 2],
    /// That of its current game.
    table: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Pairings<'a> {
    pub language: Language,
    pub competition: &'a Competition,
    pub reader: Reader,
}

impl Pairings<'_> {
    pub fn entrant(self, seed: Seed) -> Named {
        let (plan, entrant) = (&self.competition.plan, &self.competition.plan.entrants[seed]);
        let player = entrant.captain().filter(|_| plan.boards.is_none());
        Named { name: entrant.name.clone(), id: player.and_then(|it| self.person(it).id) }
    }

    pub fn person(self, person: &Person) -> Named {
        let id = Some(person.id.clone()).filter(|id| !id.is_empty() && self.reader == Reader::Club);
        Named { name: person.tidy_name(), id }
    }

    pub fn of(self, stage: usize, pairing: &Pairing) -> PairingView {
        let Some(key) = PairingKey::of(stage, pairing) else {
            let notes = vec![say!(self.language, "site-bye").plain()];
            return PairingView {
                sides: vec![self.entrant(pairing.first)],
                winner: Some(0),
                notes,
                ..PairingView::default()
            };
        };
        if let Some(meeting) = self.competition.meetings.iter().find(|it| it.key.is(key)) {
            return self.under_way(meeting);
        }
        let (plan, score) = (&self.competition.plan, pairing.score.as_ref());
        let note = score.and_then(|score| match score.absent {
            _ if score.is_overruled() => Some("corrected"),
            [false, false] => score.is_void().then_some("void"),
            [true, true] => Some("both"),
            _ => Some("forfeit"),
        });
        let lineups = pairing.listed.map(|it| &plan.stages[stage].results[it].lineups);
        let player = |side: usize, board: usize| {
            lineups.and_then(|it| it[side].get(board)).map(|it| self.person(it)).unwrap_or_default()
        };
        let duels = score
            .filter(|_| plan.boards.is_some())
            .into_iter()
            .flat_map(|it| &it.duels)
            .enumerate();
        PairingView {
            sides: key.sides.map(|seed| self.entrant(seed)).into(),
            score: score.map(|it| Teller::new(self.language, self.competition).figures(it)),
            winner: pairing.advancing().and_then(|seed| key.side_of(seed)),
            notes: self
                .phase(pairing.phase, key.round)
                .into_iter()
                .chain(note.map(|it| say!(self.language, "site-result", note = it).plain()))
                .collect(),
            boards: duels
                .map(|(board, &wins)| Duel {
                    players: [0, 1].map(|side| player(side, board)),
                    wins,
                    table: None,
                })
                .collect(),
            ..PairingView::default()
        }
    }

    /// A line-up that is still secret is no part of it.
    pub fn under_way(self, meeting: &Meeting) -> PairingView {
        let state = match meeting.time {
            Some(_) => (!meeting.is_agreed).then_some("site-default-time"),
            None if meeting.is_on && meeting.boards.is_empty() => Some("site-awaits-lineups"),
            None if meeting.is_on => {
                meeting.slots().next().is_none().then_some("meeting-elsewhere")
            }
            None => Some(if meeting.is_overdue { "meeting-overdue" } else { "meeting-no-time" }),
        };
        let duels = meeting.boards.iter().map(|board| Duel {
            players: board.players.each_ref().map(|it| self.person(it)),
            wins: board.wins,
            table: board.slot.map(|slot| slot.table.0),
        });
        PairingView {
            sides: meeting.key.sides.map(|seed| self.entrant(seed)).into(),
            score: Teller::new(self.language, self.competition).so_far(meeting),
            winner: None,
            notes: self
                .phase(meeting.phase, meeting.key.round)
                .into_iter()
                .chain(state.map(|id| say!(self.language, id).plain()))
                .collect(),
            time: meeting.time.map(|at| at.to_string()),
            is_live: meeting.slots().next().is_some(),
            boards: duels.collect(),
        }
    }

    /// The name of a part of a round that is not its main one.
    fn phase(self, phase: Phase, round: u32) -> Option<String> {
        matches!(phase, Phase::Third | Phase::Losers)
            .then(|| phase_heading(self.language, phase, round, 0).plain())
    }
}
