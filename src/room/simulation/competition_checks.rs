//! What must hold of a competition after every step that has changed it.

use std::collections::BTreeMap;

use jiff::SignedDuration;

use crate::club::competition::{PairingKey, Ruled, Status};
use crate::club::{Competition, GameResult};
use crate::competition::{Format, zone};

/// That of a step, and of the alarm.
const SLACK: SignedDuration = SignedDuration::from_mins(3);

#[derive(Default)]
pub struct CompetitionChecks {
    /// By club and fixture: the competition's id, the pairing, and the ids of its players by side.
    fixtures: BTreeMap<(usize, u32), (u32, PairingKey, [String; 2])>,
}

impl CompetitionChecks {
    /// Gives what the step has covered.
    pub fn check(
        &mut self,
        club: usize,
        old: Option<&Competition>,
        new: &Competition,
        results: &[(usize, GameResult)],
    ) -> Vec<&'static str> {
        for (meeting, board) in
            new.meetings.iter().flat_map(|it| it.boards.iter().map(move |board| (it, board)))
        {
            let players = board.players.clone().map(|it| it.id);
            self.fixtures.extend(
                board.slot.map(|slot| ((club, slot.fixture), (new.id, meeting.key, players))),
            );
        }
        if new.status == Status::Entries || new.started.is_none() {
            return Vec::new();
        }
        let progress =
            new.plan.progress().expect("a plan that was started never contradicts itself");
        assert!(
            new.status == Status::Stopped
                || progress.is_finished == (new.status == Status::Finished)
        );
        let was_entered = new.decisions.iter().any(|it| matches!(it.what, Ruled::Result { .. }));
        for (index, (stage, shown)) in new.plan.stages.iter().zip(&progress.stages).enumerate() {
            let mut wins = BTreeMap::<usize, u32>::new();
            for pairing in &shown.pairings {
                let is_counted = pairing.second.is_some() || stage.format != Format::Double;
                pairing
                    .winner()
                    .filter(|_| is_counted)
                    .into_iter()
                    .for_each(|it| *wins.entry(it).or_default() += 1);
                let Some((key, score)) = PairingKey::of(index, pairing).zip(pairing.score.as_ref())
                else {
                    continue;
                };
                let is_whole =
                    !was_entered && score.absent == [false; 2] && new.plan.boards.is_none();
                assert!(
                    !is_whole || score.games() == self.recount(club, new.id, key, results),
                    "{key:?} has {score:?}"
                );
                let is_forfeited = score.absent == [true; 2]
                    && pairing.listed.is_some()
                    && stage.withdrawn.is_empty();
                assert!(
                    !is_forfeited
                        || stage.every.is_none()
                        || stage.sits_out.len() + new.decisions.len() > 0,
                    "both lose in a window"
                );
            }
            shown
                .rows
                .iter()
                .for_each(|row| assert_eq!(row.wins, wins.get(&row.seed).copied().unwrap_or(0)));
        }
        let (has_ended, has_windows) =
            (new.status == Status::Finished && !new.is_duel(), new.plan.stages[0].every.is_some());
        let is_correction = |it: &crate::club::competition::Decision| {
            matches!(it.what, Ruled::Result { was: Some(_), .. })
        };
        let has_played_match = new.plan.boards.is_some()
            && new.meetings.iter().any(|it| it.boards.iter().any(|it| it.points.is_some()));
        let covered = [
            (has_ended, "a finished tournament"),
            (has_ended && has_windows, "a finished season"),
            (has_played_match, "a game of a team match"),
            (new.decisions.last().is_some_and(is_correction), "a correction"),
            (new.plan.stages.iter().any(|it| !it.joins.is_empty()), "a late entry"),
        ];
        covered
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1)
            .chain(old.and_then(|old| check_window(old, new)))
            .collect()
    }

    /// The games that each side has won at the pairing's tables.
    fn recount(
        &self,
        club: usize,
        id: u32,
        key: PairingKey,
        results: &[(usize, GameResult)],
    ) -> [u32; 2] {
        let mut wins = [0; 2];
        for (_, result) in results.iter().filter(|it| it.0 == club) {
            let known = result.fixture.and_then(|fixture| self.fixtures.get(&(club, fixture)));
            if let Some((_, _, players)) = known.filter(|it| (it.0, it.1) == (id, key)) {
                wins[usize::from(players[1] == result.ranked()[0].player.who.id())] += 1;
            }
        }
        wins
    }
}

/// A round ends at its deadline, by the wall clock, and never after an outage over that.
fn check_window(old: &Competition, new: &Competition) -> Option<&'static str> {
    let (now, zone) = (crate::ambient::now(), zone(new.plan.zone.as_deref()));
    let is_ruled = new.decisions.len() > old.decisions.len();
    let was_in_time =
        |key| old.meetings.iter().any(|it| it.key == key && !it.is_overdue && !it.is_on);
    if let Some(window) = old
        .window
        .filter(|_| !is_ruled && new.meetings.iter().any(|it| it.is_overdue && was_in_time(it.key)))
    {
        assert!(
            (window.closes..window.closes + SLACK).contains(&now),
            "a round ends at {now}, in {window:?}"
        );
    }
    let window = new.window.filter(|it| Some(*it) != old.window)?;
    if old.window.is_some_and(|old| old.opened == window.opened) {
        return (!is_ruled && window.closes > old.window?.closes)
            .then_some("an outage over a deadline");
    }
    let hour = |at| zone.to_datetime(at).time();
    let is_skipped = zone.to_datetime(window.closes).date() == jiff::civil::date(2027, 3, 28)
        && hour(window.closes).hour() == 3;
    assert!(
        is_skipped
            || old
                .window
                .map(|it| it.planned)
                .into_iter()
                .chain([window.opened])
                .any(|from| hour(from) == hour(window.closes)),
        "{window:?}"
    );
    (zone.to_offset(window.opened) != zone.to_offset(window.closes))
        .then_some("a round into summer time")
}
